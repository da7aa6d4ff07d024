"""Continuous changes to the rules of one player."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.bytecode import Change, Op
from ...engine.vocabulary import MAX_LEVEL, AbilityKind, Color, Rule, Verb, Zone
from ..errors import CardError
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..text.ability_text import describe_ability
from ..text.noun_phrases import format_possessive, format_subject
from .ability_changes import grant_burst, multiply, power_is_changed, power_is_lowered
from .attribute_changes import gain_color, set_color
from .causes import caused_by
from .constants import ANY
from .selectors import ALL_SIGNI, OPPONENT, YOU, PlayerReference
from .static_abilities import cannot

__all__ = [
    "arts_per_turn",
    "base_limit",
    "change_hand_limit",
    "extra_burst",
    "give_player",
    "guard_tax",
    "lowest_guard",
    "max_signi",
    "rule",
]

_RULE_TEMPLATES = {
    Rule.SKIP_ENER_PHASE: "{your} ener phase is skipped",
    Rule.SKIP_GROW_PHASE: "{your} grow phase is skipped",
    Rule.DRAW_ONLY_ONE: "{you} can draw only 1 card in the draw phase",
    Rule.ONLY_ONE_SIGNI: "{you} can have only 1 SIGNI on the field",
    Rule.MUST_ATTACK: "{your} SIGNI must attack if they can",
    Rule.CANNOT_TRASH_OWN_SIGNI: "{you} cannot remove SIGNI or trash them as a cost",
    Rule.CANNOT_USE_SPELLS: "{you} cannot use spells",
    Rule.CANNOT_GAIN_CARDS: "in {your} turn only the draw and grow phases add to {your} hand",
    Rule.LIFE_CANNOT_BE_CRUSHED: "{your} Life Cloth cannot be crushed",
    Rule.ALL_ENER_IS_MULTI: "all of {your} ener has [Multi Ener]",
    Rule.IGNORE_LIMITING: "the limiting conditions of {your} ARTS and spells are ignored",
    Rule.VANISHED_SIGNI_ARE_TRASHED: "{your} vanished SIGNI go to the trash instead",
    Rule.POWERLESS_SIGNI_ARE_TRASHED: "{your} SIGNI vanished at power 0 or less are trashed",
    Rule.SIGNI_WEAKEN_DOUBLY: "{your} SIGNI's effects lower opposing power twice as much",
    Rule.CANNOT_RAISE_OR_LOWER_POWER: "{your} effects do not raise or lower power",
    Rule.SIGNI_ARE_BLACK: "{your} SIGNI outside the ener zone are black",
    Rule.CANNOT_GUARD: "{you} cannot Guard",
    Rule.WISDOM_IS_ACTIVE: "{your} Wisdom abilities are active",
    Rule.CANNOT_PAY_ENER: "{you} cannot pay ener costs of 1 or more",
    Rule.EFFECTS_WEAKEN_DOUBLY: "{your} effects lower the power of opposing SIGNI twice as much",
    Rule.SIGNI_ARE_ALSO_BLACK: "{your} SIGNI on the field and in the ener zone are also black",
}


def _modify_player(
    change: Change, value: int | Ability, player: PlayerReference, text: str
) -> Operation:
    """Return a change to `player`. `text` can have the placeholders `{you}` and `{your}`."""
    text = text.replace("{you}", format_subject(player.who))
    text = text.replace("{your}", format_possessive(player.who))
    return Operation(Op.CHANGE, Verb.CHANGE_RULES, text, amount=value, who=player.who, mode=change)


def _give_player(ability: Ability, player: PlayerReference) -> Operation:
    """Return a change by which `player` has the prohibition or scaling `ability`."""
    return _modify_player(Change.PLAYER_ABILITY, ability, player, "")


_WEAKENING = power_is_lowered(OPPONENT.signi)
_RULE_EXPANSIONS: dict[Rule, Callable[[PlayerReference], Effect]] = {
    Rule.ONLY_ONE_SIGNI: lambda player: max_signi(player, 1),
    Rule.SIGNI_ARE_BLACK: lambda player: set_color(
        player.cards.signi.not_in(Zone.ENER), Color.BLACK
    ),
    Rule.SIGNI_ARE_ALSO_BLACK: lambda player: gain_color(
        player.signi.or_in(Zone.ENER), Color.BLACK
    ),
    Rule.SIGNI_WEAKEN_DOUBLY: lambda player: _give_player(
        multiply(caused_by(_WEAKENING, YOU.signi), 2), player
    ),
    Rule.EFFECTS_WEAKEN_DOUBLY: lambda player: _give_player(
        multiply(caused_by(_WEAKENING, YOU), 2), player
    ),
    Rule.CANNOT_RAISE_OR_LOWER_POWER: lambda player: _give_player(
        cannot(caused_by(power_is_changed(ALL_SIGNI), YOU)), player
    ),
}
"""The rules that only name other changes. Their bits are shown in the observation."""


def rule(player: PlayerReference, which: Rule) -> Effect:
    """In a Const: apply the `Rule` member `which` to `player`."""
    flag = _modify_player(Change.RULE, which, player, _RULE_TEMPLATES[which])
    if which not in _RULE_EXPANSIONS:
        return flag
    changes = flatten_effects(_RULE_EXPANSIONS[which](player))
    return [flag, *(replace(step, text="") for step in changes if isinstance(step, Operation))]


def change_hand_limit(player: PlayerReference, delta: int) -> Operation:
    """In a Const: add `delta` to the number of cards that `player` keeps as their turn ends."""
    text = f"{{your}} hand limit {'rises' if delta > 0 else 'falls'} by {abs(delta)}"
    return _modify_player(Change.HAND_LIMIT, delta, player, text)


def give_player(player: PlayerReference, ability: Ability) -> Operation:
    """In a Const: `player` has the Action `ability`, which their center LRIG offers."""
    if not (isinstance(ability, Ability) and ability.kind == AbilityKind.ACTION) or (
        ability.trigger or ability.works_off_field
    ):
        raise CardError(f"ability must be an Action with a timing and no zone, got {ability!r}")
    text = f'give {{you}} "{describe_ability(ability)}"'
    return _modify_player(Change.PLAYER_ABILITY, ability, player, text)


def max_signi(player: PlayerReference, most: int) -> Operation:
    """In a Const: `player` can have at most `most` SIGNI on the field, and trashes any excess."""
    text = f"{{you}} can have only {most} SIGNI on the field"
    return _modify_player(Change.MAX_SIGNI, most, player, text)


def base_limit(player: PlayerReference, value: int) -> Operation:
    """In a Const: set the base limit of the center LRIG of `player` to `value`."""
    text = f"the base limit of {{your}} center LRIG is {value}"
    return _modify_player(Change.BASE_LIMIT, value, player, text)


def arts_per_turn(player: PlayerReference, most: int) -> Operation:
    """In a Const: `player` can use at most `most` ARTS per turn."""
    text = f"{{you}} can use only {most} ARTS a turn" if most else "{you} cannot use ARTS"
    return _modify_player(Change.ARTS_PER_TURN, most, player, text)


def lowest_guard(player: PlayerReference, level: int) -> Operation:
    """In a Const: `player` can Guard only with SIGNI of at least `level`."""
    if level not in range(1, MAX_LEVEL + 1):
        raise CardError(f"level must be from 1 to {MAX_LEVEL}, got {level!r}")
    text = f"{{you}} cannot Guard with SIGNI of level {level - 1} or less"
    return _modify_player(Change.LOWEST_GUARD, level, player, text)


def guard_tax(player: PlayerReference, ener: int) -> Operation:
    """In a Const: each Guard of `player` costs an additional `ener` ener of any color."""
    return _modify_player(Change.GUARD_TAX, ener, player, f"{{your}} Guards cost {ener * ANY} more")


def extra_burst(player: PlayerReference, *effects: Effect) -> Operation:
    """In a Const: all cards of `player` have `effects` as an additional Life Burst."""
    change = grant_burst(player.cards, *effects)
    subject = f"all of {format_possessive(player.who)} cards have"
    return replace(change, text=change.text.replace("give {}", subject, 1))
