"""Resonas: paying the play condition must empty the chosen lane and respect the limit."""

from ..bytecode import Op
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.selection import select
from ..evaluation.selectors import set_context
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.lanes import get_card_lanes
from ..state import Frame, PlayerState, State, get_card_bit, get_card_record, get_owner
from ..types import Bitmask, CardId, CardMask, SpotMask
from ..vocabulary import ALL_LANES, MAX_LEVEL, Zone
from .field import get_allowed_signi, get_signi_lanes, get_total_level, restrict_lanes

# An "outcomes" mask has bit `lanes` set if a payment can take the SIGNI of exactly `lanes`.
_NO_PAYMENT = 1


@kernel
def _add_payment(
    player: PlayerState, outcomes: Bitmask, payable: CardMask, pick_count: int
) -> Bitmask:
    """Return the outcomes after also paying up to `pick_count` of the cards `payable`."""
    payable_lanes = get_card_lanes(player, payable & player.zones[Zone.FIELD])
    extended = 0
    for lanes in range(ALL_LANES + 1):
        if not lanes & ~payable_lanes and count_bits(lanes) <= pick_count:
            for earlier_lanes in iterate_bits(outcomes):
                extended |= 1 << (earlier_lanes | lanes)
    return extended


@kernel
def _get_outcomes(game: State, pool: CardPool, card: CardId, first_address: int) -> Bitmask:
    """Return the outcomes of the play condition of `card`, from `first_address` to its end."""
    owner, outcomes = get_owner(card), _NO_PAYMENT + 0
    code = pool.abilities[get_card_record(game, pool, card).play].code
    for address in range(max(code.start, first_address), code.stop):
        instruction = pool.code[address]
        if instruction.op == Op.CHOOSE:
            frame = set_context(game, owner, card)
            payable = select(game, pool, frame, instruction.cards, owner)
            pick_count = evaluate_amount(game, pool, frame, instruction.terms)
            outcomes = _add_payment(game.players[owner], outcomes, payable, pick_count)
    return outcomes


@kernel
def _get_free_lanes(player: PlayerState, level: int, outcomes: Bitmask, paid: SpotMask) -> SpotMask:
    """Return the lanes that a Resona of `level` can enter after `paid` and any of `outcomes`."""
    free_lanes = 0
    for lanes in iterate_bits(outcomes):
        total_level = get_total_level(player) + level
        for lane in iterate_bits(lanes | paid):
            total_level -= player.units[lane].level
        remaining_lanes = get_signi_lanes(player) & ~(lanes | paid)
        if total_level <= player.limit and count_bits(remaining_lanes) < player.max_signi:
            free_lanes |= ALL_LANES & ~remaining_lanes
    return free_lanes


@kernel
def get_resona_lanes(game: State, pool: CardPool, card: CardId) -> SpotMask:
    """Return the legal lanes for the Resona `card`, assuming that its play condition is payable."""
    owner, level = get_owner(card), get_card_record(game, pool, card).level
    player = game.players[owner]
    if not get_allowed_signi(player, MAX_LEVEL) & get_card_bit(card):
        return 0
    lanes = _get_free_lanes(player, level, _get_outcomes(game, pool, card, 0), 0)
    return restrict_lanes(game, pool, card, lanes)


@kernel
def filter_resona_payments(
    game: State, pool: CardPool, frame: Frame, paid: CardMask, payable: CardMask
) -> CardMask:
    """Return the cards of `payable` that may follow `paid` in the current choice of `frame`."""
    card, cards = frame.origin.source, 0
    player, level = game.players[get_owner(card)], get_card_record(game, pool, card).level
    later_outcomes = _get_outcomes(game, pool, card, frame.instruction + 1)
    for slot in iterate_bits(payable):
        others = payable ^ 1 << slot
        outcomes = _add_payment(player, later_outcomes, others, frame.remaining_picks - 1)
        paid_lanes = get_card_lanes(player, (paid | 1 << slot) & player.zones[Zone.FIELD])
        if has_bit(_get_free_lanes(player, level, outcomes, paid_lanes), frame.lane):
            cards |= 1 << slot
    return cards
