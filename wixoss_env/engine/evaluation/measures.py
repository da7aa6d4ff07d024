"""The value of one term of an amount, given the cards that it selects."""

from ..bytecode import MAX_MODES, AmountTerm, Change, Measure, Operator
from ..card_tables import ERAS, MAX_LRIG_TYPES, CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import record_inspection
from ..primitives.overrides import get_override_value
from ..state import (
    MAX_CARDS,
    SLOTS,
    Frame,
    State,
    clamp_magnitude,
    drop_duplicates,
    get_marked_lanes,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
    has_rule,
    is_silenced,
)
from ..types import Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import LANES, NO_CARD, UNBOUNDED, Color, Rule, Zone
from .bonds import get_bonded_cards
from .ener import can_cover_cost, count_payments
from .groups import can_extend_group
from .history_queries import count_events, sum_last_values
from .identity import get_classes, get_current_definition
from .selectors import get_cards_by_color, get_level, get_power, match_name, resolve_player


@kernel
def apply_operator(operator: int, total: int, value: int) -> int:
    """Return `total` combined with `value` by the `Operator` `operator`."""
    if operator == Operator.ADD:
        return total + value
    if operator == Operator.MULTIPLY:
        return clamp_magnitude(total, UNBOUNDED) * clamp_magnitude(value, UNBOUNDED)
    if operator == Operator.DIVIDE:
        return total // max(1, value)
    if operator == Operator.MODULO:
        return total % max(1, value)
    if operator == Operator.ABSOLUTE:
        return abs(total)
    return max(total, value) if operator == Operator.MAXIMUM else min(total, value)


@kernel
def get_skip_count(term: AmountTerm, total: int) -> int:
    """Return the number of terms that a condition skips after `term`, whose result is `total`."""
    return term.skip_if_true if total >= 0 else term.skip_if_false


@kernel
def _get_level_mask(game: State, pool: CardPool, owner: PlayerId, cards: CardMask) -> Bitmask:
    """Return a bit for each level that occurs in `cards`."""
    levels = 0
    for card in iterate_bits(cards, owner * SLOTS):
        levels |= 1 << get_level(game, pool, card)
    return levels


@kernel
def _count_classes(
    game: State, pool: CardPool, cards_0: CardMask, cards_1: CardMask, shared: bool
) -> int:
    """Return the size of the intersection (if `shared`) or union of the cards' classes."""
    total = 0
    for era in range(ERAS if cards_0 | cards_1 else 0):
        union, intersection = 0, -1
        for owner in range(2):
            for card in iterate_bits(cards_1 if owner else cards_0, owner * SLOTS):
                union |= get_classes(game, pool, card, era)
                intersection &= get_classes(game, pool, card, era)
        total += count_bits(intersection if shared else union)
    return total


@kernel
def _count_distinct(
    game: State, pool: CardPool, measure: int, cards_0: CardMask, cards_1: CardMask
) -> int:
    """Return the `measure`, from NAMES to SHARED_CLASSES, of both players' cards together."""
    first, second, total = game.players[0], game.players[1], 0
    if measure == Measure.LEVELS:
        levels = _get_level_mask(game, pool, 0, cards_0) | _get_level_mask(game, pool, 1, cards_1)
        return count_bits(levels)
    if measure == Measure.COLORS:
        for color in range(Color.COLORLESS):
            cards = cards_0 & get_cards_by_color(first, 1 << color)
            total += cards | cards_1 & get_cards_by_color(second, 1 << color) != 0
        return total
    if measure == Measure.NAMES:
        for slot in iterate_bits(cards_0 if cards_1 else 0):
            cards_1 &= ~match_name(second, first.definition_ids[slot])
        total = count_bits(drop_duplicates(first, cards_0))
        return total + count_bits(drop_duplicates(second, cards_1))
    return _count_classes(game, pool, cards_0, cards_1, measure == Measure.SHARED_CLASSES)


@kernel
def _measure_unit(game: State, pool: CardPool, measure: int, card: CardId) -> int:
    """Return a `measure` that only a card on the field has."""
    spot, unit, count = get_spot(game, card), get_unit(game, card), 0
    if measure == Measure.SPOT:
        return spot + 1
    if measure == Measure.SILENCED:
        return int(is_silenced(game, card))
    if measure == Measure.FACING_MARKERS:
        return game.players[1 - get_owner(card)].markers[spot] if spot < LANES else 0
    if measure == Measure.LAYER_ABILITIES:
        for index in range(unit.ability_count):
            count += int(pool.abilities[unit.abilities[index]].has_layer_icon)
        return count
    return unit.attacks if measure == Measure.ATTACKS else unit.crushes


@kernel
def _get_ability_kinds(game: State, pool: CardPool, card: CardId) -> Bitmask:
    """Return the kinds of the abilities of `card`. Harmony is not an Enter ability."""
    is_on_field, kinds = get_zone(game, card) == Zone.FIELD, 0
    printed = pool.cards[get_current_definition(game, card)].abilities
    count = get_unit(game, card).ability_count if is_on_field else printed.stop - printed.start
    for index in range(count):
        row = get_unit(game, card).abilities[index] if is_on_field else printed.start + index
        kinds |= int(not pool.abilities[row].is_unsuppressible) << pool.abilities[row].kind
    return kinds


@kernel
def _measure_card(game: State, pool: CardPool, measure: int, card: CardId) -> int:
    """Return the `measure`, POWER or a later one, of `card`."""
    if measure == Measure.POWER:
        return get_power(game, pool, card)
    if measure == Measure.LEVEL:
        return get_level(game, pool, card)
    if measure == Measure.DEFINITION_ID:
        return 1 + get_current_definition(game, card)
    record = pool.cards[get_current_definition(game, card)]
    if measure == Measure.PRINTED_POWER:
        return record.power
    if measure == Measure.PRINTED_LEVEL:
        return record.level
    if measure == Measure.COST:
        return record.features.cost
    if measure == Measure.ABILITY_KINDS:
        return _get_ability_kinds(game, pool, card)
    if measure == Measure.TEAM:
        return record.team
    if measure == Measure.LRIG_TYPES:
        count = 0
        for index in range(MAX_LRIG_TYPES):
            count += int(record.lrig_types[index] != 0)
        return count
    return _measure_unit(game, pool, measure, card) if get_zone(game, card) == Zone.FIELD else 0


@kernel
def _fold_cards(
    game: State, pool: CardPool, term: AmountTerm, cards_0: CardMask, cards_1: CardMask
) -> int:
    """Combine each card's measure by the `Operator` `term.mode`. Returns 0 for no cards."""
    total, is_first = 0, True
    for owner in range(2):
        for card in iterate_bits(cards_1 if owner else cards_0, owner * SLOTS):
            value = _measure_card(game, pool, term.measure, card)
            total, is_first = value if is_first else apply_operator(term.mode, total, value), False
    return total


@kernel
def _has_level_sum(
    game: State, pool: CardPool, owner: PlayerId, cards: CardMask, total: int
) -> bool:
    """Return whether `cards` can total `total`, each with its level or one of its WISDOM_LEVELS."""
    sums = 1
    for card in iterate_bits(cards, owner * SLOTS):
        levels = get_override_value(
            game, card, Change.WISDOM_LEVELS, 1 << get_level(game, pool, card)
        )
        previous_sums, sums = sums, 0
        for level in iterate_bits(levels & (2 << total) - 1):
            sums |= previous_sums << level & (2 << total) - 1
    return has_bit(sums, total)


@kernel
def _measure_set(
    game: State, pool: CardPool, frame: Frame, term: AmountTerm, owner: PlayerId, cards: CardMask
) -> int:
    """Return a measure from CAN_PAY to before POWER, of the `cards` of `owner` together."""
    player, measure = game.players[owner], term.measure
    if measure == Measure.CAN_PAY:
        return int(can_cover_cost(player, cards, term.cost))
    if measure == Measure.PAYABLE_TIMES:
        return count_payments(player, cards, term.cost, game.scratch.remaining_cost)
    if measure == Measure.HAS_LEVEL_SUM:
        is_active = has_rule(player, Rule.WISDOM_IS_ACTIVE)
        return int(is_active or _has_level_sum(game, pool, owner, cards, term.mode))
    if measure == Measure.BONDED:
        return count_bits(cards & get_bonded_cards(game, pool, owner))
    size = count_bits(cards) if term.mode < 0 else term.mode
    constraint, max_size = term.constraint, size if size else MAX_CARDS
    return int(can_extend_group(game, pool, frame, constraint, owner, 0, cards, size, max_size))


@kernel
def measure_cards(
    game: State,
    pool: CardPool,
    frame: Frame,
    term: AmountTerm,
    cards_0: CardMask,
    cards_1: CardMask,
) -> int:
    """Return the measure of `term`, COUNT or a later one, for these cards of each player."""
    if term.measure == Measure.COUNT:
        return count_bits(cards_0) + count_bits(cards_1)
    for owner in range(2 if game.script.active else 0):
        record_inspection(game, owner, cards_1 if owner else cards_0)
    if term.measure >= Measure.POWER:
        return _fold_cards(game, pool, term, cards_0, cards_1)
    if term.measure <= Measure.SHARED_CLASSES:
        return _count_distinct(game, pool, term.measure, cards_0, cards_1)
    total = 0
    for owner in range(2):
        cards = cards_1 if owner else cards_0
        total += _measure_set(game, pool, frame, term, owner, cards) if cards else 0
    return total


@kernel
def measure_state(game: State, pool: CardPool, frame: Frame, term_index: int) -> int:
    """Return the measure of the term at `term_index`, which must precede COUNT."""
    term = pool.terms[term_index]
    measure = term.measure
    if measure == Measure.ONE:
        return 1
    if measure == Measure.STORED_VALUE:
        return frame.stored_value
    if measure == Measure.LOCAL:
        return frame.locals[term.mode]
    if measure == Measure.MODE_CHOSEN:
        return int(has_bit(frame.locals[term.mode // MAX_MODES], term.mode % MAX_MODES))
    if measure == Measure.YOUR_TURN:
        return int(game.turn_player == frame.origin.controller)
    if measure == Measure.IN_STEPS:
        return int(has_bit(term.mode, game.step))
    if measure == Measure.PAID_EXTRA:
        return int(frame.paid_extra)
    if measure == Measure.IS_EXTRA_TURN:
        return int(game.extra_turn_count > 0)
    if measure == Measure.IS_GUARD_STEP:
        return int(game.attack.is_guarded)
    if measure == Measure.ATTACK_DEALT_DAMAGE:
        return int(game.attack.dealt_damage)
    if measure == Measure.EVENT_COUNT:
        return count_events(game, pool, frame, term_index)
    if measure == Measure.ATTACKS_THIS_TURN:
        return game.attack.count
    if measure == Measure.LAST_POWER or measure == Measure.LAST_LEVEL:
        return sum_last_values(game, pool, frame, term)
    player = game.players[resolve_player(frame, term.who)]
    if measure == Measure.COUNTER:
        is_payment = term.qualifiers != 0 and frame.origin.source != NO_CARD
        if is_payment and get_override_value(game, frame.origin.source, Change.FORBID_COINS, 0):
            return 0
        return player.counters[term.mode]
    if measure == Measure.LIMIT:
        return player.limit
    return count_bits(get_marked_lanes(player, term.mode))
