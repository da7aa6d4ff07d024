"""Matching ener cards to cost symbols."""

from ..bytecode import Cost
from ..jit.bitset import count_bits, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..state import PlayerState, drop_duplicates, get_card_bit, get_copies, has_rule
from ..types import CardId, CardMask
from ..vocabulary import MAX_COUNT, Color, Rule, Symbol, Zone


@kernel
def get_multi_ener(player: PlayerState) -> CardMask:
    """Return the cards that have Multi Ener while in the ener zone."""
    is_all = has_rule(player, Rule.ALL_ENER_IS_MULTI)
    return player.card_index.cards if is_all else player.card_index.multi_ener


@kernel
def _get_symbol_ener(player: PlayerState, cost: Cost, symbol: int) -> CardMask:
    """Return the cards that could pay `symbol` of `cost` if they were ener."""
    if symbol == Symbol.ANY:
        return player.card_index.cards
    cards = get_multi_ener(player)
    for color in iterate_bits(cost.either if symbol == Symbol.EITHER else 1 << symbol):
        cards |= player.card_index.ener_colors[color]
    return cards


@kernel
def can_cover_cost(player: PlayerState, ener: CardMask, cost: Cost) -> bool:
    """Return whether `ener` pays `cost`, by Hall's condition on each subset of colored symbols."""
    if count_bits(ener) < cost.total or (cost.total and has_rule(player, Rule.CANNOT_PAY_ENER)):
        return False
    colored = 0
    for symbol in range(Symbol.ANY):
        colored |= int(cost.symbols[symbol] > 0) << symbol
    subset = colored
    while subset:
        cards = required = 0
        for symbol in iterate_bits(subset):
            cards |= _get_symbol_ener(player, cost, symbol)
            required += cost.symbols[symbol]
        if count_bits(cards & ener) + cost.wildcard_count < required:
            return False
        subset = subset - 1 & colored
    return True


@kernel
def count_payable_ener(player: PlayerState) -> int:
    """Return the largest colorless cost that `player` can pay."""
    return 0 if has_rule(player, Rule.CANNOT_PAY_ENER) else count_bits(player.zones[Zone.ENER])


@kernel
def can_pay(player: PlayerState, cost: Cost) -> bool:
    return cost.total == 0 or can_cover_cost(player, player.zones[Zone.ENER], cost)


@kernel
def get_next_symbol(cost: Cost) -> int:
    symbol = 0
    while not cost.symbols[symbol]:
        symbol += 1
    return symbol


@kernel
def add_symbols(cost: Cost, symbol: int, count: int) -> None:
    """Add `count` of `symbol` to `cost`. Counts saturate at 0 and at a total of MAX_COUNT."""
    count = max(min(count, MAX_COUNT - cost.total), -cost.symbols[symbol])
    cost.symbols[symbol] += count
    cost.total += count


@kernel
def _keep_plainest_copies(player: PlayerState, cards: CardMask) -> CardMask:
    """Return one copy of each of `cards`, without an added color or Multi Ener if there is one."""
    for color in range(-1, Color.COLORLESS):
        flexible = cards & (
            get_multi_ener(player) if color < 0 else player.card_index.ener_colors[color]
        )
        for slot in iterate_bits(flexible):
            if get_copies(player, slot) & cards & ~flexible:
                cards ^= 1 << slot
    return drop_duplicates(player, cards)


@kernel
def needs_wildcard(player: PlayerState, cost: Cost, card: CardId) -> bool:
    """Return whether `card` lacks the color of the next symbol of `cost`."""
    return not _get_symbol_ener(player, cost, get_next_symbol(cost)) & get_card_bit(card)


@kernel
def _get_wildcard_options(player: PlayerState, cost: Cost) -> CardMask:
    """Like `get_payment_options`, for a `cost` with a nonzero `wildcard_count`."""
    ener, symbol, cards = player.zones[Zone.ENER], get_next_symbol(cost), 0
    matching, wildcard_count = _get_symbol_ener(player, cost, symbol), cost.wildcard_count + 0
    add_symbols(cost, symbol, -1)
    for slot in iterate_bits(ener):
        cost.wildcard_count = wildcard_count - int(not matching & get_card_bit(slot))
        if can_cover_cost(player, ener ^ get_card_bit(slot), cost):
            cards |= get_card_bit(slot)
    add_symbols(cost, symbol, 1)
    cost.wildcard_count = wildcard_count
    return _keep_plainest_copies(player, cards)


@kernel
def get_payment_options(player: PlayerState, cost: Cost) -> CardMask:
    """Return the ener cards that pay the next symbol of `cost` and leave the rest payable."""
    if cost.wildcard_count:
        return _get_wildcard_options(player, cost)
    ener, symbol = player.zones[Zone.ENER], get_next_symbol(cost)
    cards = ener & _get_symbol_ener(player, cost, symbol)
    if not player.has_changed_colors:  # Otherwise copies of one card can differ in color.
        cards = drop_duplicates(player, cards)
    if symbol != Symbol.ANY and cost.symbols[symbol] + cost.symbols[Symbol.ANY] < cost.total:
        add_symbols(cost, symbol, -1)
        for slot in iterate_bits(cards):
            if not can_cover_cost(player, ener ^ get_card_bit(slot), cost):
                cards ^= get_card_bit(slot)
        add_symbols(cost, symbol, 1)
    return _keep_plainest_copies(player, cards) if player.has_changed_colors else cards


@kernel
def multiply_cost(product: Cost, cost: Cost, multiplier: int) -> None:
    """Write `cost` times `multiplier` to `product`."""
    clear_record(product)
    product.either = cost.either
    for symbol in range(Symbol.ANY + 1):
        add_symbols(product, symbol, multiplier * cost.symbols[symbol])


@kernel
def count_payments(player: PlayerState, ener: CardMask, cost: Cost, scratch: Cost) -> int:
    """Return how many times `ener` pays `cost`. Overwrites `scratch`."""
    for multiplier in range(count_bits(ener), 0, -1):
        multiply_cost(scratch, cost, multiplier)
        if can_cover_cost(player, ener, scratch):
            return multiplier
    return 0
