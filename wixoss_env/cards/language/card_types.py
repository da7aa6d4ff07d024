"""Constructors for each card type."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from wixoss_env.engine.bytecode import Op

from ...engine.vocabulary import (
    AbilityKind,
    CardType,
    Color,
    Counter,
    Keyword,
    Timing,
    Verb,
    Zone,
)
from ..card import Card
from ..errors import CardError
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..model.ener import FREE
from ..model.expressions import ALWAYS, Amount, CardOperand, Condition, Summand
from ..model.signi_classes import SigniClass
from ..model.traversal import iterate_nodes
from .control_flow import optional, when
from .counters import gain
from .effects import to_lrig_deck
from .expressions import AN_ATTACK_PHASE, PAID_EXTRA
from .optional_costs import MODES_CHOSEN, TIMES_PAID
from .rise import check_rise, make_stacking_ability
from .selectors import THIS

__all__ = ["arts", "assist", "key", "lrig", "piece", "resona", "signi", "spell"]

type AbilityList = Ability | Keyword | Sequence[Ability | Keyword]
_ENCORE_EFFECT = when(PAID_EXTRA, to_lrig_deck(THIS.now_in(Zone.CHECK)))
_RELAY_EFFECT = replace(gain(Counter.RELAY_PIECES_USED), verb=Verb.NONE, text="")


class CardOptions(TypedDict, total=False):
    """The optional keyword arguments that every card constructor accepts."""

    ja: str
    aka: str | Sequence[str]
    reprints: str
    """Other card numbers, separated by spaces."""
    only: str | Sequence[str]
    """The limiting condition: the LRIG types that may play it."""
    burst: Effect
    trap: Effect
    """The effect when it is activated as a Trap."""
    song: Effect
    """Its Song Fragment."""


def _to_tuple(values: Any) -> tuple[Any, ...]:
    return tuple(values) if isinstance(values, list | tuple) else (values,)


def _reads_amount(abilities: Sequence[Ability | Keyword], amount: Amount) -> bool:
    """Return whether a Const in `abilities` depends on `amount`, which has one term."""
    (term,) = amount.terms
    consts = tuple(item for item in abilities if isinstance(item, Ability) and item.is_continuous)
    return any(
        isinstance(node, Summand) and (node.measure, node.mode) == (term.measure, term.mode)
        for node in iterate_nodes(consts)
    )


def _make_card(
    number: str,
    name: str,
    card_type: CardType,
    colors: Color | Sequence[Color],
    text: AbilityList,
    extras: CardOptions,
    **values: Any,
) -> Card:
    if unknown := set(extras) - set(CardOptions.__annotations__):
        raise CardError(f"{number} {name}: unexpected keyword argument {unknown.pop()!r}")
    abilities: tuple[Ability | Keyword, ...] = _to_tuple(text)
    burst = (
        Ability(AbilityKind.BURST, flatten_effects(extras["burst"])) if "burst" in extras else None
    )
    if values.get("play") and _reads_amount(abilities, TIMES_PAID):
        values["play"] = replace(values["play"], has_priced_option=True)
    if values.get("play") and _reads_amount(abilities, MODES_CHOSEN):
        values["play"] = replace(values["play"], has_priced_modes=True)
    trap = Ability(AbilityKind.TRAP, flatten_effects(extras["trap"])) if "trap" in extras else None
    song = Ability(AbilityKind.SONG, flatten_effects(extras["song"])) if "song" in extras else None
    return Card(
        number,
        name,
        card_type,
        _to_tuple(colors),
        name_ja=extras.get("ja", ""),
        aliases=_to_tuple(extras.get("aka", ())),
        reprints=tuple(extras.get("reprints", "").split()),
        limiting=_to_tuple(extras.get("only", ())),
        keywords=tuple(ability for ability in abilities if isinstance(ability, Keyword)),
        abilities=tuple(ability for ability in abilities if not isinstance(ability, Keyword)),
        burst=burst,
        trap=trap,
        song=song,
        **values,
    )


def _make_play_ability(
    cost: Effect, effects: Effect, timing: Timing | Sequence[Timing], when: Condition = ALWAYS
) -> Ability:
    return Ability(
        AbilityKind.PLAY,
        flatten_effects(effects),
        flatten_effects(cost),
        when,
        timings=_to_tuple(timing),
    )


def lrig(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    lrig_types: str | Sequence[str],
    *,
    level: int,
    limit: int,
    text: AbilityList = (),
    cost: Effect = FREE,
    when: Condition = ALWAYS,
    team: str = "",
    coins: int = 0,
    **extras: Unpack[CardOptions],
) -> Card:
    """A LRIG. `cost` is its grow cost, and `when` is the condition for growing into it."""
    play = _make_play_ability(cost, Operation(Op.GROW, Verb.NONE, ""), (), when)
    values = {"level": level, "limit": limit, "lrig_types": _to_tuple(lrig_types), "play": play}
    return _make_card(
        number, name, CardType.LRIG, colors, text, extras, team=team, coins=coins, **values
    )


def assist(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    lrig_types: str | Sequence[str],
    *,
    level: int,
    limit: int,
    text: AbilityList = (),
    cost: Effect = FREE,
    timing: Timing | Sequence[Timing] = Timing.MAIN_PHASE,
    team: str = "",
    **extras: Unpack[CardOptions],
) -> Card:
    """An assist LRIG, which grows at its `timing` and adds its `limit` to the center's."""
    play = _make_play_ability(cost, Operation(Op.GROW, Verb.NONE, ""), timing)
    values = {"level": level, "limit": limit, "lrig_types": _to_tuple(lrig_types), "play": play}
    return _make_card(number, name, CardType.ASSIST, colors, text, extras, team=team, **values)


def signi(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    classes: SigniClass | Sequence[SigniClass],
    *,
    level: int,
    power: int,
    text: AbilityList = (),
    rise: CardOperand | Sequence[CardOperand] | None = None,
    right_of: str | Sequence[str] = (),
    left_of: str | Sequence[str] = (),
    either_side: bool = False,
    max_accessories: int = 1,
    converts: Color | Sequence[Color] = (),
    is_craft: bool = False,
    **extras: Unpack[CardOptions],
) -> Card:
    """A SIGNI. `right_of` and `left_of` name Cross partners. `rise` selects what it is put on.

    `rise=choose(YOU.signi, 2)` puts it on two SIGNI. A list has several parts, and a part in the
    trash or the ener zone goes under it. With `either_side`, one Cross partner is enough.
    """
    parts = () if rise is None else _to_tuple(rise)
    check_rise(parts)
    values = {"level": level, "power": power, "classes": _to_tuple(classes), "rise": parts}
    values |= {"play": make_stacking_ability(parts), "needs_one_partner": either_side}
    values["max_accessories"] = max_accessories
    values |= {"right_of": _to_tuple(right_of or ()), "left_of": _to_tuple(left_of or ())}
    values |= {"converts": _to_tuple(converts), "is_craft": is_craft}
    return _make_card(number, name, CardType.SIGNI, colors, text, extras, **values)


def resona(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    classes: SigniClass | Sequence[SigniClass],
    *,
    level: int,
    power: int,
    text: AbilityList = (),
    cost: Effect,
    timing: Timing | Sequence[Timing] = Timing.MAIN_PHASE,
    **extras: Unpack[CardOptions],
) -> Card:
    """A SIGNI that is played from the LRIG deck by paying its play condition, `cost`."""
    play = _make_play_ability(cost, Operation(Op.ENTER, Verb.PUT_ON_FIELD, ""), timing)
    values = {"level": level, "power": power, "classes": _to_tuple(classes), "play": play}
    return _make_card(number, name, CardType.RESONA, colors, text, extras, **values)


def spell(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    *,
    cost: Effect,
    text: Effect,
    price: Ability | Sequence[Ability] = (),
    when: Condition = ALWAYS,
    **extras: Unpack[CardOptions],
) -> Card:
    """A spell, usable only if `when` is true. `price` is a Const that changes its own cost."""
    play = _make_play_ability(cost, text, Timing.MAIN_PHASE, when)
    return _make_card(number, name, CardType.SPELL, colors, price, extras, play=play)


def arts(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    *,
    cost: Effect,
    text: Effect,
    price: Ability | Sequence[Ability] = (),
    timing: Timing | Sequence[Timing] = Timing.MAIN_PHASE,
    when: Condition = ALWAYS,
    encore: Effect = (),
    attack_phase_when: Condition | None = None,
    **extras: Unpack[CardOptions],
) -> Card:
    """An ARTS, usable only if `when` is true. `price` is a Const that changes its own cost.

    It also has the attack phase timing while `attack_phase_when` is true.
    """
    if encore:
        cost, text = (cost, replace(optional(encore), keyword="Encore")), (text, _ENCORE_EFFECT)
    play = _make_play_ability(cost, text, timing, when)
    if attack_phase_when is not None:
        is_allowed = replace(
            ~AN_ATTACK_PHASE | attack_phase_when,
            text=f"at its timing, or in an attack phase if {attack_phase_when}",
        )
        play = replace(play, condition=when & is_allowed, gained_timings=(Timing.ATTACK_PHASE,))
    return _make_card(number, name, CardType.ARTS, colors, price, extras, play=play)


def piece(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    *,
    cost: Effect,
    text: Effect,
    price: Ability | Sequence[Ability] = (),
    timing: Timing | Sequence[Timing] = Timing.MAIN_PHASE,
    team: Condition = ALWAYS,
    when: Condition = ALWAYS,
    relay: bool = False,
    cuts_in: bool = False,
    **extras: Unpack[CardOptions],
) -> Card:
    """A PIECE. `team` is its Team or Dream Team condition, and `when` any other.

    With `cuts_in`, it can also be used when your opponent uses a Team PIECE.
    """
    play = _make_play_ability(cost, (_RELAY_EFFECT, text) if relay else text, timing, team & when)
    play = replace(play, answers_team_pieces=cuts_in)
    values = {"play": play, "is_relay": relay, "is_team_piece": team is not ALWAYS}
    return _make_card(number, name, CardType.PIECE, colors, price, extras, **values)


def key(
    number: str,
    name: str,
    colors: Color | Sequence[Color],
    *,
    cost: Effect,
    text: AbilityList,
    when: Condition = ALWAYS,
    **extras: Unpack[CardOptions],
) -> Card:
    """A Key, playable only if `when` is true. It stays on the field with the abilities `text`."""
    play = _make_play_ability(cost, Operation(Op.ENTER, Verb.NONE, ""), Timing.MAIN_PHASE, when)
    return _make_card(number, name, CardType.KEY, colors, text, extras, play=play)
