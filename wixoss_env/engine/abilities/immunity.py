"""Queries of the abilities that stop or scale an effect on a card."""

from ..bytecode import Role
from ..card_tables import CardPool
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..state import (
    State,
    clamp_magnitude,
    get_card_record,
    get_owner,
    get_unit,
    get_zone,
    set_cause,
)
from ..types import CardId, PlayerId
from ..vocabulary import (
    IMMUNITIES,
    NO_ABILITY,
    NO_CARD,
    UNBOUNDED,
    CardType,
    Cause,
    Event,
    Keyword,
    PowerVariant,
    Zone,
)
from .static_abilities import query_abilities


@kernel
def _has_immunity_keyword(
    game: State, pool: CardPool, card: CardId, controller: PlayerId, source: CardId
) -> bool:
    keywords = get_unit(game, card).keywords if get_zone(game, card) == Zone.FIELD else 0
    if not keywords & IMMUNITIES:
        return False
    card_type = get_card_record(game, pool, source).type
    if controller == get_owner(card):
        return card_type == CardType.ARTS and has_bit(keywords, Keyword.UNAFFECTED_BY_OWN_ARTS)
    if card_type == CardType.ARTS:
        return has_bit(keywords, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS)
    if card_type == CardType.SPELL:
        return has_bit(keywords, Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS)
    if card_type <= CardType.ASSIST:
        return has_bit(keywords, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS)
    return card_type <= CardType.RESONA and has_bit(keywords, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI)


@kernel
def _query_effect(
    game: State,
    pool: CardPool,
    role: int,
    event: int,
    card: CardId,
    controller: PlayerId,
    source: CardId,
    qualifier: int,
) -> bool:
    """Query `event` on `card` as an effect of `source`. Returns whether an ability prohibits it."""
    # A Const applies outside any instruction, or during the instruction of another effect.
    outer_code, outer_source = game.cause_code + 0, game.cause_source + 0
    if outer_source != source or game.cause != controller:
        set_cause(game, Cause.EFFECT, controller, source)
    ability = query_abilities(game, pool, role, event, controller, card, source, qualifier)
    set_cause(game, outer_code >> 1, outer_code & 1, outer_source)
    return ability != NO_ABILITY


@kernel
def is_effect_prohibited(
    game: State,
    pool: CardPool,
    event: int,
    card: CardId,
    controller: PlayerId,
    source: CardId,
    qualifier: int,
) -> bool:
    """Return whether an ability prohibits `event` on `card` by an effect of `controller`."""
    return has_bit(game.queried_events, event) and _query_effect(
        game, pool, Role.PROHIBITION, event, card, controller, source, qualifier
    )


@kernel
def is_unaffected(
    game: State, pool: CardPool, card: CardId, controller: PlayerId, source: CardId
) -> bool:
    """Return whether `card`, which is in a public zone, is immune to the effects of `source`."""
    return source != NO_CARD and (
        _has_immunity_keyword(game, pool, card, controller, source)
        or is_effect_prohibited(game, pool, Event.IS_AFFECTED, card, controller, source, 0)
    )


@kernel
def _get_power_variant(delta: int, is_const: bool) -> int:
    return int(delta >= 0) + PowerVariant.LOWERED_BY_A_CONST * int(is_const)


@kernel
def can_change_power(
    game: State, pool: CardPool, card: CardId, delta: int, controller: PlayerId, is_const: bool
) -> bool:
    """Return whether no ability prohibits an effect of `controller` from adding `delta`."""
    variant = _get_power_variant(delta, is_const)
    return not is_effect_prohibited(
        game, pool, Event.CHANGES_POWER, card, controller, NO_CARD, variant
    )


@kernel
def scale_power_change(
    game: State,
    pool: CardPool,
    card: CardId,
    delta: int,
    controller: PlayerId,
    source: CardId,
    is_const: bool,
) -> int:
    """Return the power `delta` for `card` times the factor of each matching SCALING ability."""
    if not has_bit(game.queried_events, Event.CHANGES_POWER):
        return delta
    game.scale_factor, variant = 1, _get_power_variant(delta, is_const)
    _query_effect(game, pool, Role.SCALING, Event.CHANGES_POWER, card, controller, source, variant)
    delta, game.scale_factor = clamp_magnitude(delta * game.scale_factor, UNBOUNDED), 0
    return delta
