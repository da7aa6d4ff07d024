"""Matching an ability's event filter against an event, and finding abilities off the field."""

from ..bytecode import CauseDetail, Change, InstructionFlag, Role
from ..card_tables import AbilityRecord, CardPool
from ..evaluation.expressions import evaluate_condition
from ..evaluation.selection import matches_selector
from ..evaluation.selectors import (
    matches_cause,
    matches_event_player,
    set_context,
    set_timed_context,
)
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..primitives.event_log import TRACING, trace_ability
from ..primitives.overrides import has_lost_abilities
from ..state import (
    State,
    TimedEffect,
    get_card_bit,
    get_cards_in_zones,
    get_owner,
    get_unit,
    get_zone,
    is_silenced,
)
from ..types import AbilityId, Bitmask, CardId, PlayerId
from ..vocabulary import NO_CARD, Event, RuleAbility, Zone
from .timed_effects import is_active_ability


@kernel
def set_event_context(
    game: State, controller: PlayerId, source: CardId, subject: CardId, other: CardId
) -> None:
    origin = set_context(game, controller, source).origin
    origin.subject, origin.other = subject, other


@kernel
def get_cause_details(game: State, pool: CardPool) -> Bitmask:
    """Return the `AbilityKind` and `CauseDetail` bits of the instruction that is running."""
    depth = game.depth + 0
    while depth and game.frames[depth - 1].origin.ability == RuleAbility.PREVENTION:
        depth -= 1
    if not depth:
        return 0
    frame = game.frames[depth - 1]
    ability = frame.origin.ability
    if ability == RuleAbility.LANCER or ability == RuleAbility.S_LANCER:
        return 1 << CauseDetail.LANCER + ability - RuleAbility.LANCER
    is_named = has_bit(pool.code[frame.instruction].flag_mask, InstructionFlag.KEYWORD_ACTION)
    return 1 << pool.abilities[ability].kind | int(is_named) << CauseDetail.KEYWORD_ACTION


@kernel
def _matches_filter(
    game: State, pool: CardPool, ability: AbilityRecord, player: PlayerId, qualifier: int
) -> bool:
    frame = game.scratch
    subject, other, source = frame.origin.subject, frame.origin.other, game.cause_source
    return (
        matches_event_player(frame, ability.event_players, player)
        and (not ability.qualifiers or has_bit(ability.qualifiers, qualifier))
        and matches_cause(frame, ability.causes, game.cause_code)
        and (
            not ability.cause_details or ability.cause_details & get_cause_details(game, pool) != 0
        )
        and (
            not ability.subject.owners
            or matches_selector(game, pool, frame, ability.subject, subject)
        )
        and (
            not ability.other.owners
            or ability.selects_other
            or matches_selector(game, pool, frame, ability.other, other)
        )
        and (
            not ability.source.owners or matches_selector(game, pool, frame, ability.source, source)
        )
        and evaluate_condition(game, pool, frame, ability.condition)
    )


@kernel
def _applies_by_matching(ability: AbilityRecord, event: int) -> bool:
    """Return whether a match is the whole effect of `ability`, which then runs no code."""
    if ability.role == Role.TRIGGER:
        return ability.code.start == ability.code.stop or event >= Event.CHANGES_POWER
    return ability.role != Role.REPLACEMENT and ability.role != Role.TAX


@kernel
def matches_event(
    game: State, pool: CardPool, ability_id: AbilityId, event: int, player: PlayerId, qualifier: int
) -> bool:
    """Return whether a filter of `ability_id` passes `event`, set up in `game.scratch`."""
    first_id = ability_id
    while True:
        ability = pool.abilities[ability_id]
        if ability.event == event and _matches_filter(game, pool, ability, player, qualifier):
            if game.logging == TRACING and _applies_by_matching(pool.abilities[first_id], event):
                trace_ability(game, first_id)
            return True
        if not ability.alternative:
            return False
        ability_id = ability.alternative


@kernel
def set_timed_event_context(
    game: State, pool: CardPool, effect: TimedEffect, subject: CardId, other: CardId
) -> bool:
    """Set the context of `effect`, and return True, if it is an ability that concerns `subject`."""
    if not is_active_ability(effect):
        return False
    if (
        pool.abilities[effect.amount].selects_other
        and not pool.abilities[effect.amount].other.owners
    ):
        set_timed_context(game, effect)  # The remembered card is the other card, not the subject.
        game.scratch.origin.subject, game.scratch.origin.other = subject, effect.subject
        return True
    bound_subject = subject if effect.subject == NO_CARD else effect.subject
    if bound_subject != subject and pool.abilities[effect.amount].subject.owners:
        return False
    set_timed_context(game, effect)
    game.scratch.origin.subject, game.scratch.origin.other = bound_subject, other
    return True


@kernel
def timed_ability_matches(
    game: State,
    pool: CardPool,
    index: int,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> bool:
    """Return whether the timed effect at `index` is an active ability that matches `event`."""
    effect = game.timed_effects[index]
    return set_timed_event_context(game, pool, effect, subject, other) and matches_event(
        game, pool, effect.amount, event, player, qualifier
    )


@kernel
def unit_ability_matches(
    game: State, pool: CardPool, card: CardId, event: int, other: CardId
) -> bool:
    """Return whether an ability of the unit of `card` matches `event` between it and `other`."""
    unit = get_unit(game, card)
    set_event_context(game, get_owner(card), card, card, other)
    for index in range(unit.ability_count):
        ability = unit.abilities[index] + 0
        if not pool.abilities[ability].reads_stored_value:
            if matches_event(game, pool, ability, event, get_owner(card), 0):
                return True
            continue
        for timed_index in range(game.timed_effect_count):  # Each grant has its own stored value.
            effect = game.timed_effects[timed_index]
            game.scratch.stored_value = effect.stored_value
            is_grant = effect.card == card and effect.change == Change.ABILITY
            if (
                is_grant
                and effect.amount == ability
                and matches_event(game, pool, ability, event, get_owner(card), 0)
            ):
                return True
    return False


@kernel
def is_active_in_zone(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> bool:
    """Return whether `ability` has `zones`, and `card` is in one of them with its abilities."""
    cards = get_cards_in_zones(game.players[get_owner(card)], pool.abilities[ability].zones)
    if not cards & get_card_bit(card):
        return False
    if get_zone(game, card) == Zone.FIELD:
        return not is_silenced(game, card)
    return not has_lost_abilities(game, card)
