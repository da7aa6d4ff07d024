"""The compact observation: card ids in place of card features."""

from typing import Annotated

from ..bytecode import Change
from ..card_tables import CardPool
from ..jit.bitset import (
    count_bits,
    find_lowest_bit,
    iterate_bits,
    write_intersection_counts,
)
from ..jit.decorators import kernel
from ..jit.records import Byte, Record, copy_record, view_as_base, view_as_record
from ..primitives.decisions import get_chosen_card
from ..state import State, get_card_bit, get_owner, get_slot
from ..types import CardId, ChoiceId, PlayerId
from ..vocabulary import NO_CARD, Action, Prompt, Step, Zone
from .actions import get_row_cards
from .observation import (
    BYTE_MAX,
    DecisionSummary,
    GameSummary,
    PileTop,
    PlayerSummary,
    SeenOption,
    SeenPile,
    encode_decision_summary,
    encode_game_summary,
    encode_option,
    encode_pile,
    encode_player_summary,
    encode_tracked_card,
    get_ability_options,
    get_counted_masks,
    get_row_span,
)

COMPACT_ROWS = 84
COMPACT_OPTIONS = 4
COMPACT_TIMED_EFFECTS = 8
RECENT_MOVES = 8

EncodedId = Annotated[list[Byte], 2, "0 for none, else the card id: low byte, then high byte"]


class CompactPlayer(PlayerSummary):
    tops: Annotated[list[PileTop], 2, "the known cards of the deck, then the Life Cloth, top first"]


class CompactDecision(DecisionSummary):
    options: Annotated[list[SeenOption], COMPACT_OPTIONS, "the abilities behind `OPTION` actions"]


class CompactCard(Record):
    """All copies of one card. The counts are those of `SeenCard`."""

    id: EncodedId
    hand: Byte
    ener: Byte
    trash: Byte
    unseen: Byte
    life: Byte


class SeenMove(Record):
    """A top-level move or a cut-in, other than a pass."""

    id: EncodedId
    mine: Annotated[Byte, "1 if the viewer made it"]
    step: Annotated[Byte, "the `Step`"]
    action: Annotated[Byte, "0 for no move, else the action, or `Action.CARD` for any card"]


class SeenTimedAbility(Record):
    """An ability that an effect has given to a player or a card, such as a prohibition."""

    id: Annotated[EncodedId, "the card that prints it"]
    mine: Annotated[Byte, "1 if the viewer controls it"]
    card: Annotated[
        Byte, "0 for none, else 1 + the row of the card that has it or that it is about"
    ]
    role: Annotated[Byte, "its `Role`: 1 for a prohibition"]
    event: Annotated[Byte, "the `Event` that it prohibits, replaces or triggers on"]
    verb: Annotated[Byte, "its main `Verb`"]
    is_pending: Annotated[Byte, "1 if it starts in a later turn"]
    is_lasting: Annotated[Byte, "1 if it lasts beyond this turn"]


class CompactObservation(GameSummary):
    decision: CompactDecision
    players: Annotated[list[CompactPlayer], 2, "the viewer, then the opponent"]
    cards: Annotated[list[CompactCard], COMPACT_ROWS]
    timed_abilities: Annotated[list[SeenTimedAbility], COMPACT_TIMED_EFFECTS, "the latest first"]
    moves: Annotated[list[SeenMove], RECENT_MOVES, "the latest first"]


class MoveHistory(Record):
    """A ring buffer of the latest public moves. In it, `SeenMove.mine` holds the player."""

    next_index: Byte
    moves: Annotated[list[SeenMove], RECENT_MOVES]


class _CardIdBytes(Record):
    low: Byte
    high: Byte


@kernel
def _write_card_id(output: _CardIdBytes, definition_id: int) -> None:
    output.low, output.high = definition_id + 1 & BYTE_MAX, definition_id + 1 >> 8


@kernel
def record_move(game: State, choice: ChoiceId, history: MoveHistory) -> None:
    """Append `choice` to `history` if it is a move that both players see.

    A pass is left out: that a player was asked at all can depend on their hidden cards.
    """
    prompt = game.decision.prompt
    if choice <= Action.PASS or (prompt != Prompt.MOVE and prompt != Prompt.CUT_IN):
        return
    move, card = history.moves[history.next_index], get_chosen_card(game, choice)
    history.next_index = (history.next_index + 1) % RECENT_MOVES
    if Action.ATTACK <= choice < Action.ACTIVATE_ELSEWHERE:
        spot = (choice - Action.ATTACK) % (Action.REMOVE - Action.ATTACK)
        card = game.players[game.decision.player].units[spot].card
    definition_id = -1
    if card != NO_CARD:
        definition_id = game.players[get_owner(card)].definition_ids[get_slot(card)]
    _write_card_id(view_as_record(move.id, _CardIdBytes), definition_id)
    move.mine, move.step, move.action = game.decision.player, game.step, min(choice, Action.CARD)


@kernel
def _encode_moves(history: MoveHistory, viewer: PlayerId, observation: CompactObservation) -> None:
    for age in range(RECENT_MOVES):
        move = history.moves[(history.next_index + (RECENT_MOVES - 1 - age)) % RECENT_MOVES]
        copy_record(observation.moves[age], move)
        observation.moves[age].mine = move.action != 0 and move.mine == viewer


@kernel
def _encode_reference(game: State, viewer: PlayerId, card: CardId) -> int:
    if card == NO_CARD:
        return 0
    return encode_tracked_card(game, viewer, get_owner(card), get_card_bit(card))


@kernel
def _encode_timed_abilities(
    game: State, pool: CardPool, viewer: PlayerId, observation: CompactObservation
) -> None:
    count = 0
    for age in range(game.timed_effect_count):
        effect = game.timed_effects[game.timed_effect_count - 1 - age]
        is_ability = effect.card == NO_CARD or effect.change == Change.ABILITY
        if effect.ended or not is_ability or count == COMPACT_TIMED_EFFECTS:
            continue
        ability, output = pool.abilities[effect.amount], observation.timed_abilities[count]
        _write_card_id(view_as_record(output.id, _CardIdBytes), ability.card)
        output.mine = effect.controller == viewer
        card = effect.subject if effect.card == NO_CARD else effect.card
        output.card = _encode_reference(game, viewer, card)
        output.role, output.event = ability.role, ability.event
        output.verb = ability.features.effect.verb
        output.is_pending = effect.start_turn_mask != 0
        output.is_lasting = effect.end_turn_mask != 0
        count += 1


@kernel
def _encode_card_rows(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId, observation: CompactObservation
) -> None:
    masks, definition_ids = (
        get_counted_masks(game, pool, viewer, owner),
        game.players[owner].definition_ids,
    )
    row, row_cards = int(observation.rows), get_row_cards(game, viewer, owner)
    for _ in range(min(count_bits(row_cards), COMPACT_ROWS - row)):
        output = observation.cards[row]
        definition_id = definition_ids[find_lowest_bit(row_cards)]
        _write_card_id(view_as_record(output.id, _CardIdBytes), definition_id)
        write_intersection_counts(output, get_row_span(row_cards), masks)
        row, row_cards = row + 1, row_cards & row_cards - 1
    observation.rows = row


@kernel
def fill_compact_observation(
    game: State,
    pool: CardPool,
    viewer: PlayerId,
    history: MoveHistory,
    observation: CompactObservation,
) -> None:
    """Write what `viewer` sees to `observation`, which is already zeroed."""
    encode_game_summary(game, viewer, view_as_base(observation, GameSummary))
    for side in range(2):
        owner, output = viewer ^ side, observation.players[side]
        if encode_player_summary(game, pool, viewer, owner, view_as_base(output, PlayerSummary)):
            for pile in range(Zone.LIFE + 1):
                encode_pile(game, viewer, owner, pile, view_as_record(output.tops[pile], SeenPile))
        _encode_card_rows(game, pool, viewer, owner, observation)
    _encode_timed_abilities(game, pool, viewer, observation)
    _encode_moves(history, viewer, observation)
    if game.step != Step.OVER:
        decision = observation.decision
        encode_decision_summary(game, viewer, view_as_base(decision, DecisionSummary))
        for option in iterate_bits(get_ability_options(game, viewer, COMPACT_OPTIONS)):
            encode_option(game, pool, viewer, option, decision.options[option])
