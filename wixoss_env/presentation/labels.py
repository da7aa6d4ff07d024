"""Display names and descriptions of the engine's enum values."""

from typing import NamedTuple

from ..cards.formatting import format_enum_name
from ..cards.registry import get_card_registry
from ..cards.text.ability_text import describe_ability
from ..engine.vocabulary import (
    HAND_LIMIT,
    LANES,
    LIMIT_UPPER_BONUS,
    LIMIT_UPPER_LEVEL,
    SUBSCRIBERS_PER_COUNT,
    Counter,
    Keyword,
    Marker,
    Rule,
    RuleAbility,
    Spot,
    Status,
    Zone,
)


class GlossaryEntry(NamedTuple):
    name: str
    meaning: str = ""


_SPOT_NAMES = {
    Spot.LRIG: "LRIG",
    Spot.LEFT_ASSIST: "left assist",
    Spot.RIGHT_ASSIST: "right assist",
    Spot.KEY: "Key",
    Spot.CHEER: "Cheer Zone",
}
ZONE_NAMES = {
    Zone.DECK: "deck",
    Zone.LIFE: "Life Cloth",
    Zone.HAND: "hand",
    Zone.TRAP: "Traps",
    Zone.SEED: "face-down cards",
    Zone.LRIG_DECK: "LRIG deck",
    Zone.ATTACHED: "Charms",
    Zone.ENER: "ener",
    Zone.TRASH: "trash",
    Zone.FIELD: "field",
    Zone.UNDER: "stack",
    Zone.ACCESSORY: "Accessories",
    Zone.SOUL: "Souls",
    Zone.CHECK: "check zone",
    Zone.LRIG_TRASH: "LRIG trash",
    Zone.BEAT: "Beat",
    Zone.LENT: "lent cards",
    Zone.OUTSIDE: "Crafts",
    Zone.EXCLUDED: "excluded cards",
    Zone.FACE_DOWN: "face-down SIGNI",
}
ATTACHMENT_NAMES = {Zone.ATTACHED: "Charm", Zone.ACCESSORY: "Accessory", Zone.SOUL: "Soul"}
FACE_DOWN_NAMES = {Zone.TRAP: "Trap", Zone.SEED: "Seed", Zone.FACE_DOWN: "Face down"}
_KEYWORD_NAMES = {
    Keyword.CANNOT_ATTACK: "Cannot attack",
    Keyword.CANNOT_BE_VANISHED: "Cannot be vanished",
    Keyword.NARROW_SHADOW: "Some Shadow",
    Keyword.NARROW_LANCER: "Some Lancer",
    Keyword.NARROW_ASSASSIN: "Some Assassin",
    Keyword.ATTACKS_WHILE_DOWN: "Attacks while down",
    Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS: "Resists vanishing",
    Keyword.TURNS_WEAKENING: "Reverses weakening",
    Keyword.TRASHES_WHAT_IT_VANISHES: "Vanishes to trash",
    Keyword.VANISHES_TO_THE_TRASH: "Trashed if vanished",
}
STATUS_NAMES = {
    Status.AWAKE: "Awake",
    Status.BLOOD_CRYSTAL_ARMED: "Blood Crystal Arm",
    Status.IN_DRIVE: "Drive",
    Status.PUPPET: "Puppet",
}
MARKER_LABELS = {
    Marker.VIRUS: GlossaryEntry("Virus", "A SIGNI in this lane is infected."),
    Marker.GATE: GlossaryEntry("Gate", "Some abilities work only for a SIGNI at a Gate."),
    Marker.HASTALYK: GlossaryEntry(
        "Hastalyk",
        "As the other player's attack phase starts, the SIGNI here is vanished unless its "
        "player pays 1 ener or discards 1.",
    ),
    Marker.MAGIC_BOX: GlossaryEntry("Magic Box", "The card shown as a Seed here is a Magic Box."),
    Marker.NO_ATTACKS: GlossaryEntry("No attacks", "A SIGNI in this lane cannot attack this turn."),
}
_COUNTER_LABELS = {
    Counter.COINS: GlossaryEntry("coin", "Coins pay some costs, and Bets."),
    Counter.LRIG_BARRIERS: GlossaryEntry("LRIG Barrier", "Each stops one damage from a LRIG."),
    Counter.SIGNI_BARRIERS: GlossaryEntry("SIGNI Barrier", "Each stops one damage from a SIGNI."),
    Counter.LIMIT_UPPERS: GlossaryEntry(
        "Limit Upper",
        f"A lone LRIG of level {LIMIT_UPPER_LEVEL} or more has {LIMIT_UPPER_BONUS} more limit.",
    ),
    Counter.SUBSCRIBERS: GlossaryEntry("subscriber", "Some abilities need enough of them."),
    Counter.COLLABOLIVERS: GlossaryEntry("CollaboLiver", "They pay some costs."),
    Counter.MIKOMIKO_BODYGUARDS: GlossaryEntry(
        "Mikomiko Bodyguard", "For each, its holder discards 1 as their turn ends, and loses it."
    ),
}
"""The other counters are internal event counts, and are not displayed."""
RULE_NAMES = {
    Rule.SKIP_ENER_PHASE: "Skips the ener phase",
    Rule.SKIP_GROW_PHASE: "Skips the grow phase",
    Rule.DRAW_ONLY_ONE: "Draws only 1",
    Rule.ONLY_ONE_SIGNI: "Only 1 SIGNI",
    Rule.MUST_ATTACK: "Must attack",
    Rule.CANNOT_TRASH_OWN_SIGNI: "Cannot remove",
    Rule.CANNOT_USE_SPELLS: "Cannot use spells",
    Rule.CANNOT_GAIN_CARDS: "Cannot gain cards",
    Rule.LIFE_CANNOT_BE_CRUSHED: "Life Cloth cannot be crushed",
    Rule.CANNOT_GUARD: "Cannot Guard",
    Rule.CANNOT_PAY_ENER: "Cannot pay ener",
}
"""The rules that restrict a player. The others are displayed on the cards that they affect."""
RULE_ABILITY_LABELS = {
    RuleAbility.MULLIGAN: GlossaryEntry(
        "Mulligan", "The cards that you choose are shuffled back, and you draw as many."
    ),
    RuleAbility.HAND_LIMIT: GlossaryEntry(
        "Hand limit", f"You can keep {HAND_LIMIT} cards at the end of your turn."
    ),
    RuleAbility.LANCER: GlossaryEntry(
        "Lancer", "It vanished a SIGNI in battle, so it crushes Life Cloth."
    ),
    RuleAbility.S_LANCER: GlossaryEntry(
        "S Lancer", "It vanished a SIGNI in battle, so it crushes Life Cloth or, with none, wins."
    ),
    RuleAbility.TAX: GlossaryEntry("Extra cost", "An effect makes this attack or Guard cost ener."),
    RuleAbility.PREVENTION: GlossaryEntry(
        "Damage", "One of these stops it, and the others remain."
    ),
    RuleAbility.BARRIER: GlossaryEntry("Barrier", "Spend a Barrier"),
    RuleAbility.BATTLE_VANISH: GlossaryEntry("Battle", "The defeated SIGNI is vanished."),
    RuleAbility.ZERO_POWER_VANISH: GlossaryEntry(
        "Zero power", "A SIGNI whose power is 0 or less is vanished."
    ),
    RuleAbility.TRASHING: GlossaryEntry("Trash", "The rules put a SIGNI into the trash."),
    RuleAbility.CHARGING: GlossaryEntry("Charge", "A SIGNI is put into the ener zone."),
    RuleAbility.HASTALYK: MARKER_LABELS[Marker.HASTALYK],
    RuleAbility.MIKOMIKO_BODYGUARD: _COUNTER_LABELS[Counter.MIKOMIKO_BODYGUARDS],
}


def get_spot_name(spot: int) -> str:
    return f"lane {spot}" if spot < LANES else _SPOT_NAMES[Spot(spot)]


def get_keyword_name(keyword: Keyword) -> str:
    """Return the display name of `keyword`. All immunities share one, as they occur together."""
    if keyword.name.startswith("UNAFFECTED"):
        return "Immunity"
    return _KEYWORD_NAMES.get(keyword) or format_enum_name(keyword)


def format_counter(counter: int, count: int) -> GlossaryEntry | None:
    """Return a label such as `2 coins`, or None if `counter` is not displayed."""
    if (label := _COUNTER_LABELS.get(Counter(counter))) is None:
        return None
    count = int(count) * (SUBSCRIBERS_PER_COUNT if counter == Counter.SUBSCRIBERS else 1)
    return GlossaryEntry(f"{count:,} {label.name}{'s' * (count != 1)}", label.meaning)


def get_rule_label(ability: int) -> GlossaryEntry | None:
    """Return the label of `ability` if it is a `RuleAbility`, otherwise None."""
    return RULE_ABILITY_LABELS[RuleAbility(ability)] if 0 <= ability < len(RuleAbility) else None


def get_ability_text(ability: int) -> str:
    rule = get_rule_label(ability)
    return rule.meaning if rule else describe_ability(get_card_registry().get_ability(ability))
