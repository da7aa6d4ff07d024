"""English noun phrases for selectors and choices."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...engine.bytecode import (
    CardSetRegister,
    FaceDownKind,
    Group,
    Likeness,
    PickMode,
    Relation,
    RelativePlayer,
)
from ...engine.vocabulary import CardType, Color, Status, Zone
from ..formatting import format_enum_name, join_words
from ..index.card_index import get_card_index
from ..model.expressions import CardChoice, CardSelector, GroupConstraint, Number
from ..model.predicates import CardPredicate
from ..model.printed_values import LRIG_TYPES, SIGNI_TYPES, STACK_TYPES

THOSE_CARDS = "those cards"
"""The text of `THIS_WAY`: the cards that were last paid or moved."""
_TYPE_NOUNS = {
    (): "card",
    SIGNI_TYPES: "SIGNI",
    (CardType.SIGNI,): "non-Resona SIGNI",
    (CardType.RESONA,): "Resona",
    (CardType.LRIG,): "LRIG",
    (CardType.LRIG, *SIGNI_TYPES): "center LRIG or SIGNI",
    LRIG_TYPES: "LRIG",
    STACK_TYPES: "card",
    (*LRIG_TYPES, *SIGNI_TYPES): "LRIG or SIGNI",
    (CardType.PIECE,): "PIECE",
    (CardType.ASSIST,): "assist LRIG",
    (CardType.KEY,): "Key",
    (CardType.SPELL,): "spell",
    (CardType.ARTS,): "ARTS",
}
_ZONE_NAMES = {
    Zone.LIFE: "Life Cloth",
    Zone.ENER: "ener zone",
    Zone.ATTACHED: "[Charms]",
    Zone.CHECK: "check zone",
    Zone.BEAT: "[Beat]",
    Zone.TRAP: "[Traps]",
    Zone.SEED: "[Seeds]",
    Zone.FACE_DOWN: "face-down SIGNI",
    Zone.UNDER: "stacks on the field",
}
_FACE_DOWN_NAMES = {
    FaceDownKind.MAGIC_BOX: "[Magic Boxes]",
    FaceDownKind.SET_ASIDE: "cards set aside",
}
_LOCATION_TEMPLATES: dict[tuple[Zone, ...], str] = {
    (Zone.EXCLUDED,): "among {} excluded cards",
    (Zone.ACCESSORY,): "attached to {} SIGNI as an [Accessory]",
    (Zone.SOUL,): "attached to {} SIGNI as a [Soul]",
    (Zone.FACE_DOWN,): "face down in {} SIGNI zones",
}
_ATTACHMENT_PHRASES = {(Zone.ACCESSORY,): "as an [Accessory]", (Zone.SOUL,): "as a [Soul]"}
_PRONOUNS = {
    CardSetRegister.THIS: "this card",
    CardSetRegister.SUBJECT: "that card",
    CardSetRegister.OTHER: "the other card",
    CardSetRegister.LRIG: "your center LRIG",
    CardSetRegister.OPPONENTS_LRIG: "your opponent's center LRIG",
    CardSetRegister.AFFECTED: THOSE_CARDS,
    CardSetRegister.CANDIDATE: "it",
    CardSetRegister.LEFT_ASSIST: "your left assist LRIG",
    CardSetRegister.RIGHT_ASSIST: "your right assist LRIG",
}
_RELATION_PREPOSITIONS = {
    Relation.SAME: "among",
    Relation.FACING: "in front of",
    Relation.UNDER: "under",
    Relation.ATTACHED: "attached to",
    Relation.HOST: "hosting",
    Relation.LAST_UNDER: "formerly under",
}
_STATUS_PHRASES = {
    Status.CHARMED: "with a Charm",
    Status.WITHOUT_ABILITIES: "with no abilities",
    Status.IN_THE_CENTER_LANE: "in the center lane",
    Status.IN_A_SIDE_LANE: "in a side lane",
    Status.WITH_AN_ACCESSORY: "with an [Accessory]",
    Status.WITHOUT_A_SOUL: "with no [Soul]",
    Status.CROSSED: "in a [Cross]",
    Status.INFECTED: "in a lane with a [Virus]",
    Status.AT_A_GATE: "in a lane with a [Gate]",
    Status.AT_HASTALYK: "in a lane with [Hastalyk]",
    Status.BLOOD_CRYSTAL_ARMED: "with a [Blood Crystal Arm]",
    Status.IN_DRIVE: "in [Drive]",
    Status.PUPPET: "as a [Puppet]",
    Status.FROM_THE_TRASH: "(put there from the trash)",
    Status.NOT_FROM_THE_HAND: "(put there from anywhere but the hand)",
}
_LIKENESS_TEMPLATES = {
    Likeness.COLOR: "sharing a color with {}",
    Likeness.NAME: "with the same name as {}",
    Likeness.LRIG_TYPES: "with exactly the LRIG types of {}",
    Likeness.CLASS_OF_THREE: "of a class that three of {} share",
    Likeness.NO_COLOR: "sharing no color with {}",
    Likeness.NOTED_LANE: "in a declared lane",
    Likeness.NOTED_COLOR: "of the declared color",
    Likeness.NOTED_NAME: "with the declared name",
    Likeness.CLASS: "sharing a class with {}",
    Likeness.NO_CLASS: "sharing no class with {}",
    Likeness.LEVEL: "with the same level as {}",
    Likeness.LIMITING: "limited to a LRIG type of {}",
    Likeness.POWER: "with the same power as {}",
    Likeness.CROSS_PARTNER: "named in the [Cross] condition of {}",
    Likeness.LRIG_TYPE: "sharing a LRIG type with {}",
    Likeness.NOTED_CLASS: "of the declared class",
}
_GROUP_TEMPLATES = {
    Group.DIFFERENT_NAMES: "with different names",
    Group.DIFFERENT_LEVELS: "with different levels",
    Group.DIFFERENT_CLASSES: "(no two sharing a class)",
    Group.SAME_CLASS: "(all of one class)",
    Group.DIFFERENT_COLORS: "(no two sharing a color)",
    Group.SAME_COLOR: "(all of one color)",
    Group.SAME_LEVEL: "(all of one level)",
    Group.SAME_POWER: "(all of one power)",
    Group.DIFFERENT_POWERS: "with different powers",
    Group.DIFFERENT_COSTS: "with different total costs",
    Group.SAME_NAME: "(all of one name)",
    Group.PAID_COLORS: "of different colors, each the color of its own ener paid for this",
}
_VERB_PHRASE_REWRITES = {
    r"^is an? (\w+) card$": r"is \1",
    "^is a card in ": "is in ",
    "^is a card with ": "has ",
    "^is a card without an? ": "has no ",
    r"^is a card \(put there (.*)\)$": r"came \1",
}


def format_possessive(*players: RelativePlayer) -> str:
    if len(players) > 1:
        return "either player's"
    return "your" if RelativePlayer.YOU in players else "your opponent's"


def format_subject(player: RelativePlayer) -> str:
    return "you" if player == RelativePlayer.YOU else "your opponent"


def format_zone(zone: Zone) -> str:
    return _ZONE_NAMES.get(zone, zone.name.lower().replace("lrig_", "LRIG "))


def format_pronoun(card_set: CardSetRegister | CardChoice) -> str:
    if isinstance(card_set, CardSetRegister):
        return _PRONOUNS[card_set]
    return "it" if card_set.is_single else "them"


def format_reference(card_sets: tuple[CardSetRegister | CardChoice, ...]) -> str:
    """Return the pronouns for `card_sets`: "this card and it"."""
    if len(card_sets) > 1 and all(isinstance(card_set, CardChoice) for card_set in card_sets):
        return "them"
    return join_words([format_pronoun(card_set) for card_set in card_sets], "and")


def _format_bounds(name: str, minimum: Number | None, maximum: Number | None) -> str:
    if minimum is None and maximum is None:
        return ""
    if minimum is maximum or (isinstance(minimum, int) and minimum == maximum):
        return f"with {name} {'' if isinstance(minimum, int) else 'equal to '}{minimum}"
    bounds = {"at least": minimum, "at most": maximum}
    phrases = [f"{relation} {bound}" for relation, bound in bounds.items() if bound is not None]
    return f"with {name} {' and '.join(phrases)}"


def _format_colors(colors: tuple[Color, ...]) -> str:
    return join_words([color.name.lower() for color in colors] or [""], "or")


def _format_location(cards: CardSelector) -> str:
    if cards.is_single_reference:
        return ""
    if cards.zones in _ATTACHMENT_PHRASES and cards.relation == Relation.UNDER:
        return f"attached to {format_reference(cards.card_sets)} {_ATTACHMENT_PHRASES[cards.zones]}"
    zone_name = _FACE_DOWN_NAMES.get(cards.face_down_kind) or format_zone(cards.zones[0])
    if cards.relation == Relation.SAME_LANE:
        location = "" if cards.zones == (Zone.FIELD,) else f"among the {zone_name} "
        return f"{location}in the lane of {format_reference(cards.card_sets)}"
    if cards.face_down_kind and not cards.card_sets:
        return f"in {format_possessive(*cards.owners)} {zone_name}"
    if cards.card_sets:
        location = f"{_RELATION_PREPOSITIONS[cards.relation]} {format_reference(cards.card_sets)}"
        is_in_one_zone = cards.relation == Relation.LAST_UNDER and len(cards.zones) == 1
        return f"in the {format_zone(cards.zones[0])} {location}" if is_in_one_zone else location
    if len(cards.zones) == len(Zone) - 1:
        (excluded,) = set(Zone) - set(cards.zones)
        return f"outside {format_possessive(*cards.owners)} {format_zone(excluded)}"
    if len(cards.zones) == len(Zone):
        if len(cards.owners) > 1:
            return ""
        return "of yours" if RelativePlayer.YOU in cards.owners else "of your opponent's"
    return _get_location_template(cards).format(format_possessive(*cards.owners))


def _get_location_template(cards: CardSelector) -> str:
    """Return the phrase for the zones of `cards`, with a placeholder for their owner."""
    if _spans_signi_zones(cards):
        return "in {} SIGNI zones"
    if cards.zones == (Zone.UNDER,):
        is_under_lrig = set(cards.types) <= set(STACK_TYPES)
        hosts = ("LRIGs" if is_under_lrig else "SIGNI") if cards.types else "SIGNI or LRIGs"
        return f"under {{}} {hosts}"
    zones = join_words([format_zone(zone) for zone in cards.zones], "or")
    preposition = "on" if cards.zones[0] == Zone.FIELD else "in"
    return _LOCATION_TEMPLATES.get(cards.zones, f"{preposition} {{}} {zones}")


def _spans_signi_zones(cards: CardSelector) -> bool:
    """Return whether `cards` are in the zones of `in_signi_zones`."""
    zones = set(cards.zones)
    return {Zone.FIELD, Zone.UNDER, Zone.ACCESSORY} <= zones and Zone.TRASH not in zones


def is_center_lrig(cards: CardSelector) -> bool:
    """Return whether `cards` selects one player's center LRIG, with or without filters."""
    is_lrig_on_field = cards.types == (CardType.LRIG,) and cards.zones == (Zone.FIELD,)
    return is_lrig_on_field and len(cards.owners) == 1 and not cards.card_sets


def _is_assist(cards: CardSelector) -> bool:
    return cards.types == LRIG_TYPES and cards.excluded_sets == (CardSetRegister.LRIG,)


def _get_noun(cards: CardSelector) -> str:
    if cards.relation == Relation.ATTACHED:
        return "Charm"
    if is_center_lrig(cards):
        return "center LRIG"
    if _is_assist(cards):
        return "assist LRIG"
    return _TYPE_NOUNS[cards.types]


def translate_card_name(name: str) -> str:
    """Return the English name for the Japanese card name `name`, or `name` if it is not one."""
    entries = get_card_index().find_entries(name)
    return next((entry.name for entry in entries if entry.name_ja == name), name)


def _format_clauses(cards: CardSelector) -> Iterator[str]:
    for prefix, selectors in (("each", cards.alternatives), ("not", cards.exclusions)):
        if selectors:
            yield f"({prefix} {join_words(list(map(format_noun_phrase, selectors)), 'or')})"
    yield from map(str, cards.event_counts)
    for likeness, references in cards.comparisons:
        yield _LIKENESS_TEMPLATES[likeness].format(_describe_references(references))
    yield from map(str, cards.conditions)


def _describe_references(cards: CardSelector | CardChoice) -> str:
    if isinstance(cards, CardChoice):
        return format_pronoun(cards)
    return re.sub("^all ", "any of the ", describe_selector(cards))


def _format_predicate(predicate: CardPredicate) -> str:
    """Return the text of `predicate`, with the English name for each Japanese card name."""
    text = predicate.text
    for name in predicate.card_names:
        text = text.replace(f'"{name}"', f'"{translate_card_name(name)}"')
    return text


def describe_group(constraint: GroupConstraint) -> str:
    """Return the phrase for `constraint`, or the empty string if it constrains nothing."""
    if constraint.kinds:
        kinds = join_words([format_noun_phrase(kind) for kind in constraint.kinds], "and")
        return f"(a different one each for {kinds})"
    if not constraint.group.name.startswith("TOTAL"):
        return _GROUP_TEMPLATES.get(constraint.group, "")
    name, (minimum, maximum) = format_enum_name(constraint.group).lower(), constraint.total_bounds
    if constraint.group == Group.TOTAL_COUNT:
        return f"(at least {minimum})"
    if minimum is None and isinstance(maximum, int):
        return f"with {name} {maximum} or less"
    text = _format_bounds(name, minimum, maximum)
    return text if isinstance(minimum or maximum, int) else f"({text})"


def _merge_signi_zone_cards(alternatives: Iterable[CardSelector]) -> Iterator[CardSelector]:
    """Yield `alternatives`, with one selector for the SIGNI and spells of `in_signi_zones`."""
    for cards in alternatives:
        if not _spans_signi_zones(cards):
            yield cards
        elif cards.types != (CardType.SPELL,):
            yield replace(cards, types=())


def format_noun_phrase(
    cards: CardSelector, quantity: str = "a", *, plural: bool = False, constraint: str = ""
) -> str:
    """Return the phrase for `quantity` of `cards`: "up to 2 white SIGNI in your deck".

    `constraint` is the text of a constraint on the cards as a group.
    """
    if quantity == "a" and cards.is_plain_reference and cards.is_single_reference:
        return format_reference(cards.card_sets)
    is_filtered = cards.colors or cards.excluded_sets or cards.has_filters
    if quantity in ("a", "") and is_center_lrig(cards) and not is_filtered:
        return describe_selector(cards)
    if cards.is_plain_union:
        first, *others = _merge_signi_zone_cards(cards.alternatives)
        phrases = [format_noun_phrase(first, quantity, plural=plural)]
        phrases += [format_noun_phrase(other, "", plural=plural) for other in others]
        return " ".join(filter(None, (join_words(phrases, "or"), constraint)))
    predicates: dict[str, list[str]] = {"adjective": [], "noun": [], "clause": []}
    for predicate in cards.predicates:
        predicates[predicate.part_of_speech].append(_format_predicate(predicate))
    noun = _get_noun(cards)
    if plural and noun in ("card", "spell", "Resona", "LRIG", "assist LRIG", "PIECE", "Charm"):
        noun += "s"
    min_level, max_level = cards.level_bounds
    has_exact_level = isinstance(min_level, int) and min_level == max_level
    bounds = [
        "" if has_exact_level else _format_bounds("level", *cards.level_bounds),
        _format_bounds("power", *cards.power_bounds),
    ]
    # A variable bound can name other cards. It comes last, so the location is not read as theirs.
    are_constant = all(
        isinstance(bound, int | None) for bound in (*cards.level_bounds, *cards.power_bounds)
    )
    is_parenthetical = constraint.startswith("(")
    compared_with = format_reference(cards.reference_sets) if cards.reference_sets else ""
    words = [
        quantity,
        "other" if cards.excluded_sets and not _is_assist(cards) else "",
        *(status.name.lower() for status in cards.statuses if status not in _STATUS_PHRASES),
        f"level {min_level}" if has_exact_level else "",
        _format_colors(cards.colors),
        *([f"and {_format_colors(cards.second_colors)}"] if cards.second_colors else ()),
        *(f"non-{color.name.lower()}" for color in cards.excluded_colors),
        *predicates["adjective"],
        *(predicates["noun"] or [noun]),
        *predicates["clause"],
        *(bounds if are_constant else ()),
        *(_STATUS_PHRASES.get(status) for status in cards.statuses),
        *(f"with [{format_enum_name(keyword)}]" for keyword in cards.keywords),
        {True: "with a Life Burst", False: "without a Life Burst", None: ""}[cards.life_burst],
        _LIKENESS_TEMPLATES.get(cards.likeness, "").format(compared_with),
        "" if is_parenthetical else constraint,
        _format_location(cards),
        *(() if are_constant else bounds),
        constraint if is_parenthetical else "",
        *_format_clauses(cards),
    ]
    text = " ".join(filter(None, words)).replace("a other", "another")
    return re.sub(r"^a (?=<?[aeiouAEIO])", "an ", text)


def format_verb_phrase(cards: CardSelector) -> str:
    """Return the filters of `cards` as a verb phrase: "is a white SIGNI", "has [Lancer]"."""
    text = f"is {format_noun_phrase(cards)}"
    for pattern, replacement in _VERB_PHRASE_REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return text


def describe_selector(cards: CardSelector) -> str:
    """Return the phrase for all cards that match `cards`."""
    if cards.is_plain_reference and cards.is_single_reference and cards.zones == (Zone.FACE_DOWN,):
        return f"{format_reference(cards.card_sets)} (if it is face down)"
    if cards.is_plain_reference:
        is_off_field = cards.card_sets == (CardSetRegister.THIS,) and cards.zones != (Zone.FIELD,)
        zones = join_words(list(map(format_zone, cards.zones)), "or")
        location = f" in the {zones}" if is_off_field and len(cards.zones) < len(Zone) else ""
        return format_reference(cards.card_sets) + location
    if cards.is_single_reference:
        return f"{format_reference(cards.card_sets)} (if it {format_verb_phrase(cards)})"
    if cards.types == (CardType.LRIG,) and cards.zones == (Zone.FIELD,):
        center = f"{format_possessive(*cards.owners)} center LRIG"
        is_filtered = cards.colors or cards.has_filters
        return f"{center} (if it {format_verb_phrase(cards)})" if is_filtered else center
    if cards.types == (CardType.LRIG, *SIGNI_TYPES) and not cards.has_filters:
        return f"{format_possessive(*cards.owners)} center LRIG and all their SIGNI"
    if cards.relation in (Relation.FACING, Relation.ATTACHED, Relation.HOST):
        return format_noun_phrase(cards, "the")
    return format_noun_phrase(cards, "all", plural=True)


def describe_choice(choice: CardChoice) -> str:
    """Return the phrase for the first mention of `choice`."""
    cards = choice.cards
    pile = f"{format_possessive(*cards.owners)} {format_zone(cards.zones[0])}"
    if choice.method in ("top", "bottom"):
        if not isinstance(choice.count, int):
            return f"cards equal to {choice.count} from the {choice.method} of {pile}"
        noun = "card" if choice.is_single else f"{choice.count} cards"
        return f"the {choice.method} {noun} of {pile}"
    if choice.method == "until":
        phrase = format_noun_phrase(cards)
        if choice.group:
            constraint = describe_group(choice.constraint)
            phrase = format_noun_phrase(cards, "", plural=True, constraint=constraint)
        last_card = phrase.replace(f" in {pile}", "", 1)
        return f"the cards from the top of {pile} as far as {last_card}"
    if choice.method == "all":
        return describe_selector(cards)
    if cards.is_single_reference:
        suffix = " if you wish" if choice.pick_mode == PickMode.UP_TO else ""
        return describe_selector(cards) + suffix
    quantity = "any number of" if choice.count is None else str(choice.count)
    if not isinstance(choice.count, int | None):
        quantity = f"({quantity})"
    if choice.pick_mode == PickMode.UP_TO and choice.count is not None:
        quantity = f"up to {quantity}"
    if choice.method == "target" and choice.pick_mode == PickMode.AS_MANY_AS_POSSIBLE:
        quantity += " (or as many as possible)"
    quantity += {"target": " target", "random": " random"}.get(choice.method, "")
    constraint = describe_group(choice.constraint)
    text = format_noun_phrase(cards, quantity, plural=not choice.is_single, constraint=constraint)
    return f"{text} (their choice)" if choice.chooser == RelativePlayer.OPPONENT else text
