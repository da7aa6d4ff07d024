"""An observation as weighted sums of token and card embeddings, one for each input slot."""

from typing import Annotated

from wixoss_env.engine.card_tables import (
    CardFeatures,
)
from wixoss_env.engine.encoding.observation import (
    COUNTER_CAPACITY,
    DESCRIBED_TIMED_EFFECTS,
    ROWS,
    Observation,
    SeenLane,
    SeenPlayer,
    SeenUnit,
)
from wixoss_env.engine.jit.bitset import iterate_bits
from wixoss_env.engine.jit.decorators import Enum, kernel
from wixoss_env.engine.jit.records import (
    Float,
    Int32,
    Int64,
    Record,
)
from wixoss_env.engine.vocabulary import LANES, SPOTS, CardType, Spot, Zone

from .card_catalog import Catalog, intern_card
from .features import (
    BITS_PER_BYTE,
    ENUM_CAPACITY,
    clamp_enum_value,
    get_lane_rank,
    get_other_keywords,
)

_ATTACK_TAX_TOKEN = 3 * BITS_PER_BYTE
"""The marker token of a unit whose attack costs ener."""


class EmbeddingTable(Enum):
    """The enums whose members have embeddings. Each has `ENUM_CAPACITY` rows."""

    STEP = 0
    PROMPT = 1
    VERB = 2
    KEYWORD = 3
    MARKER = 4
    """Eight bits each for a unit's statuses, a lane's markers and its face-down cards."""
    RULE = 5
    COUNTER = 6


class InputSlot(Enum):
    """The inputs that are each a weighted sum of token and card embeddings."""

    STEP = 0
    PROMPT = 1
    VERB = 2
    SOURCE = 3
    DECK_TOP = 4
    HAND = 5
    LRIG_DECK = 6
    UNSEEN = 7
    OPPONENT_HAND = 8
    OPPONENT_LRIG_CARDS = 9
    OPPONENT_SPENT = 10
    LRIGS = 11
    """From here on, each is a pair: the viewer's, then the opponent's."""
    SUPPORT = LRIGS + 2
    """The assists, the Key and the cheer girl."""
    EFFECTS = SUPPORT + 2
    """Counters, changed rules, and the sources of timed effects."""
    SIGNI = EFFECTS + 2
    """A pair per lane: the SIGNI, its attachments and the lane's markers and face-down cards."""


INPUT_SLOT_COUNT = InputSlot.SIGNI + 2 * LANES
TOKEN_EMBEDDING_COUNT = len(EmbeddingTable) * ENUM_CAPACITY
"""The embedding table starts with these tokens; the catalog's cards follow."""
MAX_TERMS = 2 * ROWS + INPUT_SLOT_COUNT + 2 * (SPOTS + 2 * ENUM_CAPACITY)
"""Terms per game: far more than a game needs. Further ones are dropped."""


class SparseTerm(Record):
    """One addend of a sparse sum: `output[target] += weight * table[source]`."""

    target: Int32
    source: Int32
    weight: Float


class GameScratch(Record):
    """Working memory for the game that is being encoded."""

    option: Annotated[CardFeatures, "a card with only the ability behind an OPTION action"]
    rows: Annotated[list[Int32], 256, "the catalog index of each `Row` of the observation"]
    term_count: Int64
    terms: Annotated[list[SparseTerm], MAX_TERMS, "with an `InputSlot` as the target"]


@kernel
def _add_term(scratch: GameScratch, slot: int, embedding: int, eighths: int) -> None:
    """Add `eighths` / 8 of the row `embedding` to `slot`, unless `eighths` is 0."""
    term = scratch.terms[scratch.term_count]
    term.target, term.source, term.weight = slot, embedding, eighths * 0.125
    scratch.term_count += (eighths != 0) & (scratch.term_count < MAX_TERMS - 1)


@kernel
def _add_card(scratch: GameScratch, slot: int, row: int, eighths: int) -> None:
    """Add the card in the observation's `row`, unless that is 0."""
    _add_term(scratch, slot, TOKEN_EMBEDDING_COUNT + scratch.rows[row], eighths * (row != 0))


@kernel
def _add_token(scratch: GameScratch, slot: int, table: int, value: int, eighths: int) -> None:
    _add_term(scratch, slot, table * ENUM_CAPACITY + clamp_enum_value(value), eighths)


@kernel
def _add_tokens(scratch: GameScratch, slot: int, table: int, values: int) -> None:
    for value in iterate_bits(values):
        _add_token(scratch, slot, table, value, 8)


@kernel
def _add_unit(scratch: GameScratch, slot: int, unit: SeenUnit) -> None:
    _add_card(scratch, slot, unit.card, 8)
    _add_card(scratch, slot, unit.accessory, 4)
    _add_card(scratch, slot, unit.soul, 4)
    _add_tokens(scratch, slot, EmbeddingTable.KEYWORD, get_other_keywords(unit))
    _add_tokens(scratch, slot, EmbeddingTable.MARKER, unit.statuses)
    _add_token(scratch, slot, EmbeddingTable.MARKER, _ATTACK_TAX_TOKEN, 4 * int(unit.attack_tax))


@kernel
def _add_lane(scratch: GameScratch, slot: int, lane: SeenLane) -> None:
    markers = int(lane.markers) << BITS_PER_BYTE | int(lane.face_down) << 2 * BITS_PER_BYTE
    _add_tokens(scratch, slot, EmbeddingTable.MARKER, markers)
    for kind in range(len(lane.cards) if lane.face_down else 0):
        _add_card(scratch, slot, lane.cards[kind], 4)


@kernel
def _add_effects(scratch: GameScratch, slot: int, player: SeenPlayer) -> None:
    for index in range(DESCRIBED_TIMED_EFFECTS):
        _add_card(scratch, slot, player.lasting[index], 8)
    for byte in range(len(player.rules)):
        _add_tokens(
            scratch, slot, EmbeddingTable.RULE, int(player.rules[byte]) << BITS_PER_BYTE * byte
        )
    for counter in range(COUNTER_CAPACITY):
        count = player.counters[counter]
        if count:  # Coins go up to 5, and subscribers to 127.
            _add_token(
                scratch, slot, EmbeddingTable.COUNTER, counter, min(2 + 2 * count, 12 + count // 8)
            )


@kernel
def _add_zone_counts(
    catalog: Catalog, scratch: GameScratch, observation: Observation, row: int
) -> None:
    card = observation.cards[row]
    scratch.rows[1 + row] = intern_card(catalog, card.face)
    in_main_deck = (card.face.type == 1 + CardType.SIGNI) | (card.face.type == 1 + CardType.SPELL)
    hand, spent = int(card.hand), int(card.ener) + int(card.trash)
    if row < observation.my_rows:
        _add_card(
            scratch, InputSlot.HAND if in_main_deck else InputSlot.LRIG_DECK, 1 + row, 4 * hand
        )
        _add_card(scratch, InputSlot.UNSEEN, 1 + row, int(card.unseen))
    elif in_main_deck:
        _add_card(scratch, InputSlot.OPPONENT_HAND, 1 + row, 4 * hand)
        _add_card(scratch, InputSlot.OPPONENT_SPENT, 1 + row, spent)
    else:
        _add_card(scratch, InputSlot.OPPONENT_LRIG_CARDS, 1 + row, 4 * spent)


@kernel
def fill_slots(catalog: Catalog, scratch: GameScratch, observation: Observation) -> None:
    scratch.term_count = 0
    for row in range(min(int(observation.rows), ROWS)):
        _add_zone_counts(catalog, scratch, observation, row)
    _add_token(scratch, InputSlot.STEP, EmbeddingTable.STEP, observation.step, 8)
    _add_token(scratch, InputSlot.PROMPT, EmbeddingTable.PROMPT, observation.decision.prompt, 8)
    _add_token(scratch, InputSlot.VERB, EmbeddingTable.VERB, observation.decision.verb, 8)
    _add_card(scratch, InputSlot.SOURCE, observation.decision.source, 8)
    _add_card(scratch, InputSlot.DECK_TOP, observation.players[0].tops[Zone.DECK][0], 8)
    for spot in range(SPOTS):
        slot: int = InputSlot.LRIGS if spot == Spot.LRIG else InputSlot.SUPPORT
        slot = InputSlot.SIGNI + 2 * get_lane_rank(observation, spot) if spot < LANES else slot
        for side in range(2):
            if observation.players[side].units[spot].card:
                _add_unit(scratch, slot + side, observation.players[side].units[spot])
            if spot < LANES:
                _add_lane(scratch, slot + side, observation.players[side].lanes[spot])
    for side in range(2):
        _add_effects(scratch, InputSlot.EFFECTS + side, observation.players[side])
