"""Finding the prohibitions, replacements, redirections and taxes that apply to an event.

They can belong to units, to cards in other zones, to timed effects, or to a shorthand keyword or
rule. An event whose bit in `game.queried_events` is clear has none, and costs one bit test.
"""

from ..bytecode import Change, Role
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_condition
from ..evaluation.selectors import set_context
from ..jit.bitset import extract_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..primitives.use_limits import has_uses_left
from ..state import (
    MAX_INT16,
    MAX_REPLACEMENTS,
    SLOTS,
    State,
    clamp_magnitude,
    get_card_bit,
    get_card_record,
    get_owner,
    get_zone,
)
from ..types import AbilityId, Bitmask, CardId, CardMask, PlayerId, ZoneId
from ..vocabulary import (
    NO_ABILITY,
    NO_CARD,
    SHORTHAND_KEYWORDS,
    SHORTHAND_RULES,
    RuleAbility,
)
from .event_matching import (
    is_active_in_zone,
    matches_event,
    set_event_context,
    set_timed_event_context,
)
from .timed_effects import consume_ability

NOT_TIMED = -1
_FIRST_KEYWORD_ABILITY = len(RuleAbility)
_FIRST_RULE_ABILITY = _FIRST_KEYWORD_ABILITY + SHORTHAND_KEYWORDS.bit_count()


@kernel
def subscribe_shorthands(game: State, pool: CardPool, keywords: Bitmask, rules: Bitmask) -> None:
    """Enable the queries of the abilities that any of `keywords` and `rules` name."""
    if keywords & SHORTHAND_KEYWORDS or rules & SHORTHAND_RULES:
        abilities = extract_bits(keywords, SHORTHAND_KEYWORDS) << _FIRST_KEYWORD_ABILITY
        abilities |= extract_bits(rules, SHORTHAND_RULES) << _FIRST_RULE_ABILITY
        for ability in iterate_bits(abilities):
            game.queried_events |= pool.abilities[ability].events


@kernel
def add_replacement(
    game: State, ability: AbilityId, controller: PlayerId, source: CardId, timed_index: int
) -> None:
    """Append a payable option to `game.replacements`, unless the list is full."""
    if game.replacement_count == MAX_REPLACEMENTS:
        game.overflowed = True
        return
    option = game.replacements[game.replacement_count]
    game.replacement_count += 1
    option.ability, option.controller, option.source = ability, controller, source
    option.timed_index, option.is_payable = timed_index, True


@kernel
def truncate_replacements(game: State, count: int) -> None:
    """Keep only the first `count` entries of `game.replacements`."""
    for index in range(count, game.replacement_count):
        clear_record(game.replacements[index])
    game.replacement_count = count


@kernel
def clear_replacements(game: State) -> None:
    truncate_replacements(game, 0)


@kernel
def _is_new_option(game: State, ability: AbilityId, source: CardId, timed_index: int) -> bool:
    """Return whether a replacement is neither listed already nor resolving now."""
    for index in range(game.replacement_count):
        option = game.replacements[index]
        are_timed = option.timed_index != NOT_TIMED and timed_index != NOT_TIMED
        if option.ability == ability and (option.source == source or are_timed):
            return False
    for depth in range(game.depth):
        origin = game.frames[depth].origin
        if origin.ability == ability and origin.source == source:
            return False
    return True


@kernel
def _collect_option(game: State, pool: CardPool, ability_id: AbilityId, timed_index: int) -> None:
    """List the matching replacement or tax `ability_id`, whose context is in `game.scratch`."""
    ability, origin = pool.abilities[ability_id], game.scratch.origin
    controller, source, subject = origin.controller + 0, origin.source + 0, origin.subject + 0
    other = origin.other + 0
    if ability.role == Role.TAX:  # The attacker's player pays, and `THIS` is the attacker.
        set_context(game, get_owner(subject), subject)
    elif not (
        _is_new_option(game, ability_id, source, timed_index)
        and (ability.once or has_uses_left(game, pool, source, ability_id))
    ):
        return
    is_payable = evaluate_condition(game, pool, game.scratch, ability.payable)
    if is_payable or ability.has_secret_cost or ability.role == Role.TAX:
        add_replacement(game, ability_id, origin.controller, origin.source, timed_index)
        game.replacements[game.replacement_count - 1].is_payable &= is_payable
    set_event_context(game, controller, source, subject, other)


@kernel
def _collect_redirection(game: State, pool: CardPool, ability: AbilityId, timed_index: int) -> None:
    """List the matching redirection `ability`, unless one with its destination is listed."""
    for index in range(game.replacement_count):
        listed = pool.abilities[game.replacements[index].ability]
        if (
            listed.role == Role.REDIRECTION
            and listed.destination == pool.abilities[ability].destination
        ):
            return
    origin = game.scratch.origin
    add_replacement(game, ability, origin.controller, origin.source, timed_index)


@kernel
def _test_ability(
    game: State,
    pool: CardPool,
    ability: AbilityId,
    timed_index: int,
    role: int,
    event: int,
    player: PlayerId,
    qualifier: int,
) -> bool:
    """Return whether the search ends at `ability`. Other roles are listed or multiplied."""
    if pool.abilities[ability].role != role or not matches_event(
        game, pool, ability, event, player, qualifier
    ):
        return False
    if role == Role.PROHIBITION or role == Role.REQUIREMENT or role == Role.PERMISSION:
        return True
    if role == Role.SCALING:
        factor = game.scale_factor * pool.abilities[ability].factor
        game.scale_factor = clamp_magnitude(factor, MAX_INT16)
    elif role == Role.REDIRECTION:
        _collect_redirection(game, pool, ability, timed_index)
    else:
        _collect_option(game, pool, ability, timed_index)
    return False


@kernel
def _search_player(
    game: State,
    pool: CardPool,
    owner: PlayerId,
    role: int,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> AbilityId:
    """Test the abilities of the cards and rules of `owner`, and return the one that matches."""
    side = game.players[owner]
    for spot in iterate_bits(side.occupied):
        unit = side.units[spot]
        set_event_context(game, owner, unit.card, subject, other)
        for index in range(unit.ability_count):
            ability = unit.abilities[index] + 0
            if not pool.abilities[ability].zones and _test_ability(
                game, pool, ability, NOT_TIMED, role, event, player, qualifier
            ):
                return ability
        keywords = extract_bits(unit.keywords, SHORTHAND_KEYWORDS)
        for ability in iterate_bits(keywords, _FIRST_KEYWORD_ABILITY):
            if _test_ability(game, pool, ability, NOT_TIMED, role, event, player, qualifier):
                return ability
    for card in iterate_bits(side.card_index.zone_abilities, owner * SLOTS):
        abilities = get_card_record(game, pool, card).abilities
        set_event_context(game, owner, card, subject, other)
        for ability in range(abilities.start, abilities.stop):
            if is_active_in_zone(game, pool, card, ability) and _test_ability(
                game, pool, ability, NOT_TIMED, role, event, player, qualifier
            ):
                return ability
    set_event_context(game, owner, NO_CARD, subject, other)
    for ability in iterate_bits(extract_bits(side.rules, SHORTHAND_RULES), _FIRST_RULE_ABILITY):
        if _test_ability(game, pool, ability, NOT_TIMED, role, event, player, qualifier):
            return ability
    for index in range(game.override_count):
        entry = game.overrides[index]
        if (
            entry.change == Change.PLAYER_ABILITY
            and entry.owner == owner
            and _test_ability(game, pool, entry.value, NOT_TIMED, role, event, player, qualifier)
        ):
            return entry.value
    return NO_ABILITY


@kernel
def _search_abilities(
    game: State,
    pool: CardPool,
    role: int,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> AbilityId:
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if set_timed_event_context(game, pool, effect, subject, other) and _test_ability(
            game, pool, effect.amount, index, role, event, player, qualifier
        ):
            return effect.amount
    for owner in (game.turn_player ^ 0, game.turn_player ^ 1):
        ability = _search_player(game, pool, owner, role, event, player, subject, other, qualifier)
        if ability != NO_ABILITY:
            return ability
    return NO_ABILITY


@kernel
def query_abilities(
    game: State,
    pool: CardPool,
    role: int,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> AbilityId:
    """Return the first ability with `role` that matches `event`, or NO_ABILITY.

    For a replacement, a redirection or a tax, append all matches to `game.replacements`. The
    context in `game.scratch` is preserved, since continuous effects query immunities in it.
    """
    if not has_bit(game.queried_events, event):
        return NO_ABILITY
    origin, stored_value = game.scratch.origin, game.scratch.stored_value + 0
    controller, source = origin.controller + 0, origin.source + 0
    outer_subject, outer_other = origin.subject + 0, origin.other + 0
    ability = _search_abilities(game, pool, role, event, player, subject, other, qualifier)
    set_event_context(game, controller, source, outer_subject, outer_other)
    game.scratch.stored_value = stored_value
    return ability


@kernel
def apply_redirection(
    game: State,
    pool: CardPool,
    event: int,
    card: CardId,
    other: CardId,
    qualifier: int,
    zone: ZoneId,
) -> ZoneId:
    """Return the zone to which the first redirection of `event` sends `card`, or else `zone`."""
    first_index = game.replacement_count + 0
    query_abilities(game, pool, Role.REDIRECTION, event, get_owner(card), card, other, qualifier)
    if game.replacement_count > first_index:
        ability = game.replacements[first_index].ability + 0
        truncate_replacements(game, first_index)
        consume_ability(game, pool, ability)
        return pool.abilities[ability].destination
    return zone


@kernel
def is_prohibited(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> bool:
    """Return whether an ability prohibits `event`, whose arguments are as for `dispatch_event`."""
    return has_bit(game.queried_events, event) and (
        query_abilities(game, pool, Role.PROHIBITION, event, player, subject, other, qualifier)
        != NO_ABILITY
    )


@kernel
def filter_prohibited(
    game: State, pool: CardPool, event: int, player: PlayerId, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the `cards` of `owner` that can be the subject of `event` of `player`.

    The qualifier of the event is each card's zone.
    """
    for card in iterate_bits(cards if has_bit(game.queried_events, event) else 0, owner * SLOTS):
        if is_prohibited(game, pool, event, player, card, NO_CARD, get_zone(game, card)):
            cards ^= get_card_bit(card)
    return cards
