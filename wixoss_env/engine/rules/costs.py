"""Cost modifiers and ener payment for cards and Action abilities."""

from ..abilities.event_matching import is_active_in_zone
from ..abilities.timed_effects import is_active_ability
from ..bytecode import CardSetRegister, Change, Cost, Instruction, InstructionFlag, Layer
from ..card_tables import CardPool
from ..evaluation.ener import (
    add_symbols,
    can_pay,
    get_next_symbol,
    get_payment_options,
    multiply_cost,
    needs_wildcard,
)
from ..evaluation.expressions import evaluate_amount, evaluate_condition
from ..evaluation.selection import matches_selector
from ..evaluation.selectors import resolve_player, set_context, set_timed_context
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record, copy_record
from ..primitives.decisions import is_answered, offer_cards, open_decision, take_answer
from ..primitives.event_log import trace_ability
from ..primitives.frames import store_cards
from ..state import (
    MAX_INDEXED_ENER,
    SLOTS,
    Frame,
    PlayerState,
    State,
    get_card_bit,
    get_card_record,
    get_owner,
    has_rule,
)
from ..types import AbilityId, CardId, CardMask, PlayerId
from ..vocabulary import AbilityKind, Action, Prompt, Rule, Symbol, Zone
from .zones import move_card

_RESTRICTED_BIT = 1 << Symbol.ANY
"""In `Cost.either` while a cost is computed: only those colors pay the colorless symbols."""


@kernel
def _restrict_colorless(cost: Cost) -> None:
    """Turn the colorless symbols of `cost` into EITHER symbols, after all other changes."""
    cost.either ^= _RESTRICTED_BIT
    cost.symbols[Symbol.EITHER] += cost.symbols[Symbol.ANY]
    cost.symbols[Symbol.ANY] = 0


@kernel
def _add_cost(total: Cost, cost: Cost, multiplier: int) -> None:
    total.either |= cost.either if multiplier > 0 else 0
    for symbol in range(Symbol.ANY + 1):
        add_symbols(total, symbol, multiplier * cost.symbols[symbol])


@kernel
def _apply_cost_modifier(
    game: State,
    pool: CardPool,
    ability_id: AbilityId,
    layer: int,
    user: PlayerId,
    card: CardId,
    is_action: bool,
    use_frame: Frame,
) -> bool:
    """Apply a Const, with its context set, to the cost of `card` or of its Action if `is_action`.

    Returns whether it applied.
    """
    ability, frame, applied = pool.abilities[ability_id], game.scratch, False
    if not (
        has_bit(ability.layers, layer) and evaluate_condition(game, pool, frame, ability.condition)
    ):
        return False
    for address in range(ability.code.start, ability.code.stop):
        instruction = pool.code[address]
        if (
            instruction.layer != layer
            or has_bit(instruction.flag_mask, InstructionFlag.FOR_ACTIONS) != is_action
            or not matches_selector(game, pool, frame, instruction.cards, card)
            or (instruction.mode == Change.WILDCARD and user != frame.origin.controller)
        ):
            continue
        applied = True
        trace_ability(game, ability_id)
        if instruction.mode == Change.SET_COST:
            copy_record(use_frame.remaining_cost, instruction.cost)
        elif instruction.mode == Change.UNCOUNTERABLE:
            use_frame.uncounterable = True
        elif instruction.mode == Change.WILDCARD:
            use_frame.remaining_cost.wildcard_count += 1
        elif instruction.mode == Change.RESTRICT_COST:
            colors = evaluate_amount(game, pool, frame, instruction.terms)
            use_frame.remaining_cost.either = colors | _RESTRICTED_BIT
        else:
            multiplier = evaluate_amount(game, pool, frame, instruction.terms)
            _add_cost(use_frame.remaining_cost, instruction.cost, multiplier)
    return applied


@kernel
def _apply_cost_layer(
    game: State,
    pool: CardPool,
    layer: int,
    user: PlayerId,
    card: CardId,
    is_action: bool,
    use_frame: Frame,
) -> None:
    for owner in range(2):
        player = game.players[owner]
        for spot in iterate_bits(player.ability_spots[AbilityKind.CONST]):
            unit = player.units[spot]
            set_context(game, owner, unit.card)
            for index in range(unit.ability_count):
                const = unit.abilities[index] + 0
                if not pool.abilities[const].zones:
                    _apply_cost_modifier(game, pool, const, layer, user, card, is_action, use_frame)
        for source in iterate_bits(player.card_index.zone_abilities, owner * SLOTS):
            abilities = get_card_record(game, pool, source).abilities
            set_context(game, owner, source)
            for const in range(abilities.start, abilities.stop):
                if is_active_in_zone(game, pool, source, const):
                    _apply_cost_modifier(game, pool, const, layer, user, card, is_action, use_frame)
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if is_active_ability(effect):
            set_timed_context(game, effect)
            const = effect.amount + 0
            applied = _apply_cost_modifier(
                game, pool, const, layer, user, card, is_action, use_frame
            )
            if applied and use_frame.in_progress and pool.abilities[const].once:
                effect.ended = game.stale = True


@kernel
def _may_have_cost_modifier(user: PlayerState, card: CardId) -> bool:
    return has_rule(user, Rule.COSTS_CHANGE) or user.card_index.off_field & get_card_bit(card) != 0


@kernel
def get_unaffordable_cards(user: PlayerState) -> CardMask:
    """Return cards whose printed cost exceeds the ener; a cheap prefilter for `can_afford`."""
    if has_rule(user, Rule.COSTS_CHANGE):
        return 0
    expensive = user.card_index.cost_above[min(count_bits(user.zones[Zone.ENER]), MAX_INDEXED_ENER)]
    return (
        expensive & ~user.card_index.off_field
        if count_bits(user.zones[Zone.ENER]) <= MAX_INDEXED_ENER
        else 0
    )


@kernel
def compute_cost(
    game: State,
    pool: CardPool,
    ability_id: AbilityId,
    user: PlayerId,
    card: CardId,
    use_frame: Frame,
) -> None:
    """Write the modified ener cost of `ability_id` to `use_frame.remaining_cost`.

    It includes the ener of a price-changing option if `use_frame.paid_extra`. A one-time modifier
    is consumed only if `use_frame.in_progress`.
    """
    ability = pool.abilities[ability_id]
    copy_record(use_frame.remaining_cost, ability.cost)
    own_abilities = get_card_record(game, pool, card).abilities
    has_modifiers = has_rule(game.players[user], Rule.COSTS_CHANGE)
    is_action, paid_count = ability.kind != AbilityKind.PLAY, use_frame.paid_extra + 0
    if _may_have_cost_modifier(game.players[user], card):
        game.scratch.paid_extra = paid_count
        for layer in range(Layer.SET_COST, Layer.ADD_COST + 1):
            for const in range(own_abilities.start, own_abilities.stop):
                if pool.abilities[const].off_field and not pool.abilities[const].zones:
                    set_context(game, user, card)
                    _apply_cost_modifier(game, pool, const, layer, user, card, is_action, use_frame)
            if has_modifiers:
                _apply_cost_layer(game, pool, layer, user, card, is_action, use_frame)
        game.scratch.paid_extra = 0
    if use_frame.use_address:
        use, cost = pool.code[use_frame.use_address], use_frame.remaining_cost
        _add_cost(cost, use.cost, -1)
        _add_cost(cost, cost, use.operand + 0)
        if has_bit(use.flag_mask, InstructionFlag.IN_ANY_COLORS):
            total = cost.total + 0
            clear_record(cost)
            add_symbols(cost, Symbol.ANY, total)
    if use_frame.remaining_cost.either & _RESTRICTED_BIT:
        _restrict_colorless(use_frame.remaining_cost)
    if use_frame.is_free:
        clear_record(use_frame.remaining_cost)
    if paid_count and ability.price_option:
        _add_cost(use_frame.remaining_cost, pool.code[ability.price_option].cost, 1)


@kernel
def can_pay_price(
    game: State,
    pool: CardPool,
    ability_id: AbilityId,
    user: PlayerId,
    card: CardId,
    option_count: int,
    is_free: bool,
) -> bool:
    """Return whether `user` can pay the ener, if its option is paid `option_count` times."""
    frame = game.scratch
    frame.paid_extra, frame.is_free = option_count, is_free
    compute_cost(game, pool, ability_id, user, card, frame)
    frame.paid_extra, frame.is_free = 0, False
    return can_pay(game.players[user], frame.remaining_cost)


@kernel
def count_max_options(
    game: State, pool: CardPool, ability_id: AbilityId, user: PlayerId, card: CardId, paid: int
) -> int:
    """Return how often the `price_option`, ignoring its ener, can be paid, with the `paid` times.

    The condition of a repeatable option is one sum: the number of remaining payments minus 1.
    """
    address = pool.abilities[ability_id].price_option
    option, frame = pool.code[address], set_context(game, user, card)
    if not (address and evaluate_condition(game, pool, frame, option.terms)):
        return paid
    if option.group == 1:
        return 1
    return min(option.group + 0, paid + 1 + evaluate_amount(game, pool, frame, option.terms))


@kernel
def can_pay_any_price(
    game: State, pool: CardPool, ability_id: AbilityId, user: PlayerId, card: CardId
) -> bool:
    """Return whether `user` can pay the modified ener cost, with or without its `price_option`."""
    if can_pay_price(game, pool, ability_id, user, card, 0, False):
        return True
    option_count = count_max_options(game, pool, ability_id, user, card, 0)
    return option_count > 0 and can_pay_price(
        game, pool, ability_id, user, card, option_count, False
    )


@kernel
def can_afford(
    game: State, pool: CardPool, ability_id: AbilityId, user: PlayerId, card: CardId
) -> bool:
    """Return whether the condition of `ability_id` holds and `user` can pay all its costs."""
    player, ability = game.players[user], pool.abilities[ability_id]
    if _may_have_cost_modifier(player, card):
        is_payable = can_pay_any_price(game, pool, ability_id, user, card)
    else:
        is_payable = can_pay(player, ability.cost)
    return is_payable and evaluate_condition(
        game, pool, set_context(game, user, card), ability.condition
    )


@kernel
def _spend_ener(game: State, pool: CardPool, frame: Frame, card: CardId) -> None:
    frame.registers[CardSetRegister.AFFECTED][get_owner(card)] |= get_card_bit(card)
    move_card(game, pool, card, Zone.TRASH)


@kernel
def execute_pay(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Ask for the next ener card of a payable cost. Returns whether the payment has finished."""
    origin, cost, payer = frame.origin, frame.remaining_cost, resolve_player(frame, instruction.who)
    player = game.players[payer]
    if not frame.in_progress:
        frame.in_progress = True
        store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
        copy_record(cost, instruction.cost)
        if has_bit(instruction.flag_mask, InstructionFlag.MODIFIABLE_COST):
            compute_cost(game, pool, origin.ability, origin.controller, origin.source, frame)
        elif has_bit(instruction.flag_mask, InstructionFlag.STORED_AMOUNT):
            add_symbols(cost, Symbol.ANY, frame.stored_value)
        elif instruction.terms.start < instruction.terms.stop:
            multiplier = evaluate_amount(game, pool, frame, instruction.terms)
            multiply_cost(cost, instruction.cost, multiplier)
    elif is_answered(game):
        paid = take_answer(game) - Action.CARD
        if cost.wildcard_count and needs_wildcard(player, cost, paid):
            cost.wildcard_count -= 1
        _spend_ener(game, pool, frame, paid)
        add_symbols(cost, get_next_symbol(cost), -1)
    if cost.total == 0:
        return True
    if not can_pay(player, cost):  # An earlier part of the cost took the ener that this needs.
        frame.instruction = (instruction.operand or frame.instruction + 1) - 1
        return True
    if cost.total == count_bits(player.zones[Zone.ENER]):
        for card in iterate_bits(player.zones[Zone.ENER], payer * SLOTS):
            _spend_ener(game, pool, frame, card)
        return True
    open_decision(game, payer, Prompt.PAY_ENER, origin.source)
    game.decision.remaining_count = cost.total
    offer_cards(game, payer, get_payment_options(player, cost))
    return False
