"""Constructors for the four kinds of ability."""

from dataclasses import replace

from ...engine.bytecode import Change, Measure, Op
from ...engine.state import MAX_TRIGGERS
from ...engine.vocabulary import AbilityKind, Event, Timing, Zone
from ..errors import CardError
from ..formatting import join_words
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..model.expressions import ALWAYS, Condition, Summand
from ..model.traversal import iterate_nodes
from ..model.triggers import EventFilter
from ..text.sentences import EffectFormatter
from .selectors import THIS

_QUERIED_EVENTS = (
    Event.CHANGES_POWER,
    Event.GAINS_ABILITY,
    Event.LOSES_ABILITY,
    Event.WOULD_TRIGGER_ENTER,
    Event.WOULD_LOSE_GAME,
    Event.WOULD_ENTER_LANE,
    Event.WOULD_TRIGGER_AUTO,
    Event.WOULD_PAY_REFRESH,
)
_ACTION_ZONES = (Zone.HAND, Zone.ENER, Zone.TRASH, Zone.LRIG_TRASH, Zone.TRAP, Zone.SEED)
_PUBLIC_ZONES = (Zone.ENER, Zone.TRASH, Zone.LRIG_TRASH, Zone.UNDER, Zone.ACCESSORY, Zone.SOUL)

__all__ = ["action", "auto", "const", "enter", "enter_when", "in_zone"]


def check_is_dispatched(occasion: EventFilter) -> None:
    """Raise `CardError` if the engine only queries `occasion`, and never reports it."""
    for variant in occasion.variants:
        is_off_field = variant.subject is not None and variant.subject.zones != (Zone.FIELD,)
        is_query = variant.event in _QUERIED_EVENTS or (
            variant.event == Event.BURSTS and variant.other
        )
        if is_query or (variant.event == Event.LEAVES and is_off_field):
            raise CardError(f"'{variant.text}' can be prohibited, but is not a trigger")
        if occasion.alternatives and (variant.event == Event.BECOMES_TRUE or variant.selects_other):
            raise CardError(f"'{variant.text}' cannot be an operand of |")


def const(*changes: Effect, when: Condition = ALWAYS, once: bool = False) -> Ability:
    """Apply `changes` while on the field and `when` is true. A timed one can apply only `once`."""
    steps = flatten_effects(*changes)
    for step in steps:
        is_change = isinstance(step, Operation) and step.op == Op.CHANGE and not step.choices
        if not is_change or getattr(step, "mode", None) in (
            Change.DOUBLE_POWER,
            Change.LOSE_ABILITY,
            Change.BECOME,
        ):
            text = EffectFormatter().format_sentences([step])
            raise CardError(f"a Const can only make continuous changes, got: {text}")
        if isinstance(step, Operation) and isinstance(step.amount, Ability) and step.amount.once:
            raise CardError("a Const cannot grant an ability with once=True")
    return Ability(AbilityKind.CONST, steps, condition=when, once=once)


def enter(*effects: Effect, cost: Effect | None = None, when: Condition = ALWAYS) -> Ability:
    """Resolve `effects` on entering while `when` is true. Any `cost` makes it optional."""
    for node in iterate_nodes(when):
        if isinstance(node, Summand) and (node.measure, node.mode) == (
            Measure.EVENT_COUNT,
            Event.ENTERS,
        ):
            raise CardError("when= is tested before this entry is recorded: use enter_when()")
    return Ability(
        AbilityKind.ENTER,
        flatten_effects(*effects),
        None if cost is None else flatten_effects(cost),
        when,
    )


def auto(
    occasion: EventFilter,
    *effects: Effect,
    when: Condition = ALWAYS,
    per_turn: int = 0,
    once: bool = False,
    grouped: bool = False,
    at_least: int = 0,
) -> Ability:
    """Resolve `effects` on `occasion` if `when` is true. A timed one can trigger only `once`.

    With `grouped`, it resolves once for simultaneous events; `THIS_WAY` starts as their cards
    and `NOTED` as their number. `at_least` also groups, and needs that many from one effect.
    """
    if not isinstance(occasion, EventFilter):
        raise CardError(f"occasion must be a trigger such as attacks(), got {occasion!r}")
    check_is_dispatched(occasion)
    if at_least not in range(MAX_TRIGGERS):
        raise CardError(f"at_least must be from 0 to {MAX_TRIGGERS - 1}, got {at_least!r}")
    return Ability(
        AbilityKind.AUTO,
        flatten_effects(*effects),
        condition=when,
        trigger=occasion,
        uses_per_turn=per_turn,
        once=once,
        grouped=grouped or at_least > 0,
        min_events=max(at_least, 1),
    )


def action(
    cost: Effect,
    *effects: Effect,
    timing: Timing | tuple[Timing, ...] | EventFilter = Timing.MAIN_PHASE,
    when: Condition = ALWAYS,
    per_turn: int = 0,
    per_game: bool = False,
    from_trash: bool = False,
) -> Ability:
    """Pay `cost` (ener, other costs or a list) to resolve `effects`. `timing` may be a trigger."""
    occasion = timing if isinstance(timing, EventFilter) else None
    timings = (
        ()
        if isinstance(timing, EventFilter)
        else timing
        if isinstance(timing, tuple)
        else (timing,)
    )
    return Ability(
        AbilityKind.ACTION,
        flatten_effects(*effects),
        flatten_effects(cost),
        condition=when,
        trigger=occasion,
        timings=timings,
        uses_per_turn=per_turn,
        zone=Zone.TRASH if from_trash else None,
        per_game=per_game,
    )


def in_zone(zone: Zone, ability: Ability) -> Ability:
    """`ability` works while its card is in `zone`, and not on the field. See `now_in`."""
    is_action = ability.kind == AbilityKind.ACTION and not ability.trigger
    allowed = _ACTION_ZONES if is_action else _PUBLIC_ZONES
    if zone not in allowed or ability.kind == AbilityKind.ENTER or ability.displayed_keywords:
        names = join_words([item.name for item in allowed], "or")
        raise CardError(f"in_zone() takes a Const, Auto or Action, here in {names}, got {zone!r}")
    if ability.trigger and ability.trigger.event == Event.BECOMES_TRUE:
        raise CardError("becomes_true() requires an ability of a card on the field")
    return replace(ability, zone=zone)


def enter_when(occasion: EventFilter, *effects: Effect, cost: Effect | None = None) -> Ability:
    """An Enter ability that triggers only on `occasion`: `caused_by(enters(THIS), ANY_CARD)`."""
    for variant in occasion.variants:
        if variant.event != Event.ENTERS or variant.subject is not THIS:
            raise CardError(f"occasion must be a form of enters(THIS), got '{occasion.text}'")
    return replace(enter(*effects, cost=cost), trigger=occasion)
