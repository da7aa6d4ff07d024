"""Const abilities that skip a part of the turn, or require or allow an attack or a placement."""

from dataclasses import replace

from ...engine.bytecode import Duration, InstructionFlag, Op, Role
from ...engine.vocabulary import MAX_COUNT, AbilityKind, AttackVariant, Event, Step, Verb
from ..errors import CardError
from ..formatting import join_words
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..model.ener import Ener
from ..model.expressions import ALWAYS, CardOperand, CardSelector, Condition, to_amount
from ..model.triggers import EventFilter
from ..text.ability_text import describe_effect
from ..text.noun_phrases import format_possessive, format_subject
from ..text.sentences import DURATION_ENDS, EffectFormatter
from .abilities import auto
from .effects import pay_times
from .expressions import could_pay
from .lane_declarations import in_declared_lanes
from .modifiers import during, this_turn
from .selectors import THIS, YOU, PlayerReference
from .static_abilities import cannot
from .triggers import changes_lane, enters, format_card
from .turn_events import format_step, places_signi_in_declared_lanes

__all__ = [
    "AttackVariant",
    "also_attacks_adjacent_lanes",
    "at_end_of_attack",
    "attracts_attacks",
    "before_attacking",
    "can_attack",
    "does_not_block",
    "double_bursts",
    "end_phase",
    "extra_attack_phase",
    "must",
    "nullify_abilities",
    "remembering",
    "repeats_damage",
    "skip",
    "tax_declared_lanes",
]

_PERMISSION_PHRASES = {
    AttackVariant.ADJACENT_LANE: "can also attack a lane next to the one that it faces",
    AttackVariant.FAR_LANE: "can also attack any lane that it does not face",
    AttackVariant.WHILE_DOWN: "can attack while it is down",
    AttackVariant.DAMAGING_IN_ANY_LANE: "deals damage when it attacks any empty lane",
    AttackVariant.WHILE_IN_DRIVE: "can attack while it is in [Drive]",
    AttackVariant.BY_AN_ASSIST: "can attack even if it is an assist",
}


def _make_const(role: Role, occasion: EventFilter, when: Condition) -> Ability:
    return Ability(AbilityKind.CONST, (), None, when, occasion, role=role)


def skip(
    player: PlayerReference,
    step: Step | None = None,
    *,
    when: Condition = ALWAYS,
    once: bool = False,
) -> Ability:
    """Skip `step` of `player`: `PRE_ATTACK` is the attack phase, and in `during` None is the turn.

    A timed one on a phase can apply only `once`.
    """
    if step is not None and (not Step.ENER <= step <= Step.LRIG_ATTACK or step == Step.DEFENSE):
        raise CardError(f"step must be from ENER to LRIG_ATTACK, but not DEFENSE, got {step!r}")
    if once and (step is None or step > Step.PRE_ATTACK):
        raise CardError(f"with once=True, step must be from ENER to PRE_ATTACK, got {step!r}")
    period = "turn" if step is None else format_step(step)
    occasion = EventFilter(
        Event.TURN_STARTS if step is None else Event.STEP_STARTS,
        f"{format_possessive(player.who)} {period} is skipped",
        event_players=(player.who,),
        qualifiers=() if step is None else (step,),
    )
    return replace(_make_const(Role.PROHIBITION, occasion, when), once=once)


def must(occasion: EventFilter, *, when: Condition = ALWAYS) -> Ability:
    """`occasion`, which is `attacks`, `places_signi` or `is_targeted`, is chosen if possible."""
    is_supported = occasion.event == Event.IS_TARGETED or (
        occasion.event in (Event.ATTACKS, Event.WOULD_ENTER_LANE) and not occasion.causes
    )
    if not (is_supported and occasion.negation) or occasion.alternatives:
        raise CardError(f"must() does not support the event '{occasion.text}'")
    text = occasion.negation.replace(" cannot ", " must, if possible, ", 1)
    qualifiers = (AttackVariant.FACING,) if occasion.event == Event.ATTACKS else occasion.qualifiers
    return _make_const(Role.REQUIREMENT, replace(occasion, text=text, qualifiers=qualifiers), when)


def can_attack(cards: CardSelector, variant: AttackVariant, *, when: Condition = ALWAYS) -> Ability:
    """`cards` can attack as `variant` says. `FAR_LANE` includes `ADJACENT_LANE`."""
    if variant not in _PERMISSION_PHRASES:
        names = join_words([item.name for item in _PERMISSION_PHRASES], "or")
        raise CardError(f"variant must be {names}, got {variant!r}")
    variants = (AttackVariant.ADJACENT_LANE,) * (variant == AttackVariant.FAR_LANE) + (variant,)
    text = f"{format_card(cards)} {_PERMISSION_PHRASES[variant]}"
    return _make_const(
        Role.PERMISSION, EventFilter(Event.ATTACKS, text, cards, qualifiers=variants), when
    )


def also_attacks_adjacent_lanes(
    cards: CardSelector = THIS, *, against: CardSelector | None = None, when: Condition = ALWAYS
) -> Ability:
    """`cards` that attack the facing lane also battle the SIGNI next to it, or those `against`."""
    text = f"{format_card(cards)} attacks the lane that it faces and those next to it at once"
    text += f", if they hold {format_card(against)}" if against else ""
    variants = (AttackVariant.ALSO_ADJACENT_LANES,)
    occasion = EventFilter(Event.ATTACKS, text, cards, against, qualifiers=variants)
    return _make_const(Role.REQUIREMENT, occasion, when)


def attracts_attacks(attackers: CardSelector, *, when: Condition = ALWAYS) -> Ability:
    """If one of `attackers` would attack the lane that it faces, it attacks this card's instead."""
    text = f"if {format_card(attackers)} would attack the lane that it faces, "
    text += "it attacks the lane of this card instead"
    occasion = EventFilter(
        Event.ATTACKS, text, attackers, THIS, qualifiers=(AttackVariant.REDIRECTED,)
    )
    return _make_const(Role.REQUIREMENT, occasion, when)


def at_end_of_attack(*effects: Effect) -> Operation:
    """Resolve `effects` when the current attack ends. `THAT` is the attacker."""
    occasion = EventFilter(Event.ATTACK_ENDS, "when this attack ends")
    ability = auto(occasion, *effects)
    return replace(during(Duration.THIS_ATTACK, ability), text=describe_effect(ability))


def does_not_block(cards: CardSelector = THIS, *, when: Condition = ALWAYS) -> Ability:
    """`cards` do not battle the SIGNI that attacks from in front of them, which deals damage."""
    text = f"{format_card(cards)} does not battle a SIGNI that attacks from in front of it"
    occasion = EventFilter(Event.ATTACKS, text, other=cards, qualifiers=(AttackVariant.UNBLOCKED,))
    return _make_const(Role.PERMISSION, occasion, when)


def extra_attack_phase() -> Operation:
    """Add an attack phase after this turn's current or next one."""
    occasion = EventFilter(Event.ATTACK_PHASE_ENDS, "another attack phase follows the attack phase")
    return this_turn(replace(_make_const(Role.PERMISSION, occasion, ALWAYS), once=True))


def double_bursts(player: PlayerReference, *, once: bool = False) -> Ability:
    """Each Life Burst that `player` uses activates twice. A timed one can apply only `once`."""
    text = f"{format_possessive(player.who)} Life Burst activates twice"
    occasion = EventFilter(Event.BURSTS, text, event_players=(player.who,))
    return replace(_make_const(Role.REQUIREMENT, occasion, ALWAYS), once=once)


def remembering(card: CardOperand, duration: Duration, ability: Ability) -> Operation:
    """Have the Auto `ability` for `duration`, with `card` as `THE_OTHER` until that card moves."""
    occasion = ability.trigger
    is_supported = ability.role in (Role.TRIGGER, Role.SCALING)
    if occasion is None or not is_supported or occasion.other or occasion.alternatives:
        raise CardError(
            "remembering() takes an Auto or multiply() on one event that has no second card"
        )
    operation = during(
        duration, replace(ability, trigger=replace(occasion, selects_other=True)), about=card
    )
    return replace(operation, text=operation.text.replace("for {}", "with {} as the other card", 1))


def before_attacking(*effects: Effect, when: Condition = ALWAYS) -> Ability:
    """When this card attacks, resolve `effects` as a part of that, before any trigger."""
    occasion = EventFilter(Event.ATTACKS, "as a part of this card's attack", THIS)
    return Ability(
        AbilityKind.CONST, flatten_effects(*effects), None, when, occasion, role=Role.REPLACEMENT
    )


def repeats_damage(lrigs: CardSelector, times: int) -> Ability:
    """The attack of one of `lrigs` deals damage `times` times. Each can be Guarded."""
    if times not in range(2, MAX_COUNT):
        raise CardError(f"times must be from 2 to {MAX_COUNT - 1}, got {times!r}")
    text = f"the attack of {format_card(lrigs)}, if it is a LRIG, deals damage {times} times"
    return replace(
        _make_const(Role.SCALING, EventFilter(Event.ATTACKS, text, lrigs), ALWAYS), factor=times
    )


def nullify_abilities(cards: CardSelector, cost: Effect) -> Ability:
    """You may pay `cost` so that an opposing Enter, Auto or Action of `cards` does nothing."""
    costs = flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    text = "if your opponent's [Enter], [Auto] or [Action] ability of "
    text += f"{format_card(cards)} activates, you may {payment} so that it does nothing"
    occasion = EventFilter(Event.RESOLVES, text, other=cards, event_players=(YOU.who,))
    return Ability(
        AbilityKind.CONST, (), costs, trigger=occasion, role=Role.REPLACEMENT, is_optional=True
    )


def end_phase() -> Operation:
    """End the current main or attack phase, once the pending effects have resolved."""
    return Operation(Op.END_PHASE, Verb.COUNTER, "end this phase")


def tax_declared_lanes(player: PlayerReference, ener: Ener, duration: Duration) -> Effect:
    """For `duration`, `player` must pay `ener` to put a SIGNI in a lane of `declare_lanes`."""
    prohibition = cannot(places_signi_in_declared_lanes(player), when=~could_pay(player.ener, ener))
    arrivals = in_declared_lanes(player.signi)
    payment = replace(pay_times(ener, to_amount(1), player), flags=(InstructionFlag.AS_A_COST,))
    trigger = replace(auto(enters(arrivals) | changes_lane(arrivals), payment), is_immediate=True)
    if duration not in DURATION_ENDS:
        raise CardError(f"duration must start now, got {duration!r}")
    text = f"{DURATION_ENDS[duration]}, {format_subject(player.who)} cannot put SIGNI"
    return [
        replace(
            during(duration, prohibition), text=f"{text} in a declared lane without paying {ener}"
        ),
        replace(during(duration, trigger), text=""),
    ]
