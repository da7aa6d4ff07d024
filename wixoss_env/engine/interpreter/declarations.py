"""Handlers of DECLARE for a number, a color, a class or a card name.

A value with more choices than there are options is declared one decimal digit at a time.
`Frame.stored_value` then holds the digits so far, and `Frame.remaining_picks` counts the digits
after the one being asked for.
"""

from ..bytecode import Instruction
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.identity import matches_predicate
from ..evaluation.selection import select
from ..evaluation.selectors import get_colors, resolve_player
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import (
    get_chosen_card,
    is_answered,
    is_pending,
    offer_action,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.event_log import log_name
from ..state import Frame, PlayerState, State, drop_duplicates, get_owner, get_slot
from ..types import CardMask
from ..vocabulary import NO_CARD, OPTIONS, Action, Prompt
from .lane_declaration import declare_lanes

RADIX = 10


@kernel
def _has_declarable_value(pool: CardPool, instruction: Instruction, first: int, last: int) -> bool:
    """Return whether a value from `first` to `last` qualifies. A name is a row of `pool.cards`."""
    if instruction.mode != Prompt.NAME:
        return first <= last
    types = instruction.cards.types
    for row in range(first, last + 1):
        record = pool.cards[row]
        is_defined = record.features.type != 0 and (not types or has_bit(types, record.type))
        if is_defined and matches_predicate(record, instruction.cards.predicate):
            return True
    return False


@kernel
def _open_declaration(game: State, frame: Frame, instruction: Instruction) -> None:
    declarer = resolve_player(frame, instruction.who)
    open_decision(game, declarer, instruction.mode, frame.origin.source)
    game.decision.verb, game.decision.remaining_count = instruction.verb, frame.remaining_picks


@kernel
def _offer_digits(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Offer each next digit of a value from `instruction.operand` to `Frame.measured_value`."""
    _open_declaration(game, frame, instruction)
    maximum, width = frame.measured_value, 1
    for _ in range(frame.remaining_picks):
        width *= RADIX
    for digit in range(OPTIONS if maximum < OPTIONS else RADIX):
        first = (frame.stored_value * RADIX + digit) * width
        last = min(first + width - 1, maximum)
        if _has_declarable_value(pool, instruction, max(first, instruction.operand), last):
            offer_action(game, Action.OPTION + digit)


@kernel
def _offer_first_digit(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    maximum = max(instruction.operand, evaluate_amount(game, pool, frame, instruction.terms))
    frame.measured_value, frame.stored_value, frame.remaining_picks = maximum, 0, 0
    while frame.measured_value >= OPTIONS and maximum >= RADIX:
        maximum //= RADIX
        frame.remaining_picks += 1
    _offer_digits(game, pool, frame, instruction)


@kernel
def _get_deck_list_names(pool: CardPool, player: PlayerState, instruction: Instruction) -> CardMask:
    """Return the first copy of each card of `player` whose printed values qualify.

    Current values depend on the zones of unseen cards, so filtering by them would leak those.
    """
    cards = 0
    for slot in iterate_bits(player.card_index.first_copies):
        row = player.definition_ids[slot] + 0
        cards |= int(_has_declarable_value(pool, instruction, row, row)) << slot
    return cards


@kernel
def _offer_known_names(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Offer the declarer's cards and the opposing cards that they know; YES for any other name."""
    frame.remaining_picks = 0
    _open_declaration(game, frame, instruction)
    declarer, game.decision.secret = game.decision.player, True
    for owner in range(2):
        player = game.players[owner]
        if owner == declarer and not instruction.cards.registers:
            cards = _get_deck_list_names(pool, player, instruction)
        else:
            cards = player.known[declarer] & select(game, pool, frame, instruction.cards, owner)
        game.decision.cards[owner] = drop_duplicates(player, cards)
    last_row = evaluate_amount(game, pool, frame, instruction.terms)
    if last_row and _has_declarable_value(pool, instruction, 0, last_row):
        offer_action(game, Action.YES)
    if not is_pending(game.decision):
        offer_action(game, Action.PASS)


@kernel
def _select_colors(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Add one color of the selected cards, or if `operand` any, to the mask `stored_value`."""
    if is_answered(game):
        choice = take_answer(game)
        frame.stored_value |= 0 if choice == Action.PASS else 1 << choice - Action.OPTION
        if choice == Action.PASS or not instruction.operand:
            return True
    colors = 0
    for owner in range(2):
        for slot in iterate_bits(select(game, pool, frame, instruction.cards, owner)):
            colors |= get_colors(game.players[owner], slot)
    colors &= ~frame.stored_value if instruction.operand else -1
    if colors:
        frame.remaining_picks = 0
        _open_declaration(game, frame, instruction)
        offer_range(game, Action.OPTION, colors)
        if instruction.operand:
            offer_action(game, Action.PASS)
    return not colors


@kernel
def declare_value(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have a player declare a value of the kind `instruction.mode`, into `frame.stored_value`."""
    if instruction.mode == Prompt.ZONE:
        return declare_lanes(game, pool, frame, instruction)
    if instruction.mode == Prompt.COLOR and instruction.cards.owners:
        return _select_colors(game, pool, frame, instruction)
    is_name = instruction.mode == Prompt.NAME
    if is_name and not is_answered(game):
        _offer_known_names(game, pool, frame, instruction)
        return False
    choice = take_answer(game) if is_answered(game) else Action.YES
    if choice == Action.YES:
        _offer_first_digit(game, pool, frame, instruction)
        return False
    card = get_chosen_card(game, choice)
    if card != NO_CARD:
        frame.stored_value = game.players[get_owner(card)].definition_ids[get_slot(card)]
    elif choice == Action.PASS:
        frame.stored_value = -1
    else:
        frame.stored_value = frame.stored_value * RADIX + choice - Action.OPTION
    if frame.remaining_picks:
        frame.remaining_picks -= 1
        _offer_digits(game, pool, frame, instruction)
        return False
    if is_name and choice != Action.PASS:
        log_name(game, resolve_player(frame, instruction.who), frame.stored_value)
    return True
