"""Encode a batch of observations as the network's inputs.

Each distinct card of the batch is encoded once, and only the legal actions are: about 4 of 183.
"""

import math
from typing import Annotated, Any, NamedTuple

import numpy as np
import torch
from numba import int64
from torch import Tensor

from wixoss_env.engine.encoding.observation import (
    DESCRIBED_OPTIONS,
    Observation,
)
from wixoss_env.engine.jit.decorators import entry, kernel
from wixoss_env.engine.jit.records import (
    Record,
    allocate_records,
    clear_record,
    copy_record,
    get_dtype,
)
from wixoss_env.engine.vocabulary import Action
from wixoss_env.spaces import ACTIONS, OBSERVATION_DTYPE
from wixoss_env.tensors.records import upload_records

from .card_catalog import NULL_CARD_INDEX, Catalog, intern_card
from .features import (
    ActionInputs,
    CardInputs,
    StateInputs,
    encode_action_features,
    encode_card,
    encode_state,
)
from .input_slots import INPUT_SLOT_COUNT, MAX_TERMS, GameScratch, SparseTerm, fill_slots

_ROW_COUNT_PRECISION_BITS = 4


class EncodedBatch(NamedTuple):
    """The three matrices, and `env_indices` with them, may end in rows of zeros."""

    cards: Tensor
    """`CardInputs`, a row per distinct card."""
    states: Tensor
    """`StateInputs`, a row per game."""
    slot_terms: Tensor
    """`SparseTerm`s that fill `INPUT_SLOT_COUNT` rows per game from the tokens and the cards."""
    actions: Tensor
    """`ActionInputs`, a row per legal action."""
    action_card_terms: Tensor
    """`SparseTerm`s that give each of them its card."""
    env_indices: Tensor
    """The game of each legal action."""
    action_ranks: Tensor
    """The index of each legal action among those of its game."""
    action_ids: Tensor


@kernel
def _encode_action(
    catalog: Catalog,
    scratch: GameScratch,
    observation: Observation,
    action: int,
    inputs: ActionInputs,
) -> int:
    """Fill `inputs` and return the action's catalog index. An option is a card of one ability."""
    row, option = encode_action_features(observation, action, inputs), action - Action.OPTION
    if not 0 <= option < DESCRIBED_OPTIONS:
        return scratch.rows[row]
    copy_record(scratch.option.abilities[0], observation.decision.options[option].ability)
    return intern_card(catalog, scratch.option)


@kernel
def encode_game(
    game: int,
    catalogs: Annotated[Any, Catalog],
    scratch: GameScratch,
    observation: Observation,
    state: StateInputs,
    action_offsets: Annotated[Any, int64[::1]],
    action_ids: Annotated[Any, int64[::1]],
    actions: Annotated[Any, ActionInputs],
    action_card_terms: Annotated[Any, SparseTerm],
) -> None:
    """Encode one game's state and legal actions, and leave its slots' terms in `scratch`."""
    catalog = catalogs[0]
    encode_state(observation, state)
    fill_slots(catalog, scratch, observation)
    for index in range(action_offsets[game], action_offsets[game + 1]):
        card = action_card_terms[index]
        card.source = _encode_action(
            catalog, scratch, observation, action_ids[index], actions[index]
        )
        card.target, card.weight = index, 1


@kernel
def copy_terms(
    game: int, scratch: GameScratch, slots: Annotated[Any, SparseTerm], offset: int
) -> None:
    """Copy the terms of `game` from `scratch` into `slots`, starting at `offset`."""
    for index in range(scratch.term_count):
        copy_record(slots[offset + index], scratch.terms[index])
        slots[offset + index].target += game * INPUT_SLOT_COUNT


@entry("the network's inputs")
def _encode_games(
    catalogs: Any,
    scratches: Any,
    observations: Any,
    action_offsets: Any,
    action_ids: Any,
    states: Any,
    slots: Any,
    actions: Any,
    action_card_terms: Any,
) -> int:
    """Fill the last four arrays, given the legal actions by game. Returns the term count."""
    scratch, term_count = scratches[0], 0
    for game in range(len(observations)):
        observation, state = observations[game], states[game]
        encode_game(
            game,
            catalogs,
            scratch,
            observation,
            state,
            action_offsets,
            action_ids,
            actions,
            action_card_terms,
        )
        copy_terms(game, scratch, slots, term_count)
        term_count += scratch.term_count
    return term_count


@entry()
def _encode_cards(catalogs: Any, cards: Any) -> None:
    clear_record(cards[NULL_CARD_INDEX])
    for index in range(NULL_CARD_INDEX + 1, len(cards)):
        encode_card(catalogs[0].faces[index], cards[index])


def get_input_width(inputs: type[Record]) -> int:
    return get_dtype(inputs).itemsize // np.dtype(np.float32).itemsize


def _allocate_padded_rows(inputs: type[Record], count: int) -> tuple[Any, Tensor]:
    """Return `count` records of type `inputs`, and a matrix whose first rows they are.

    The matrix is padded to one of a few heights, as torch compiles a product for each new shape.
    """
    step = 1 << max(0, count.bit_length() - _ROW_COUNT_PRECISION_BITS)
    matrix = np.empty((math.ceil(count / step) * step, get_input_width(inputs)), np.float32)
    matrix[count:] = 0
    return np.ndarray(count, get_dtype(inputs), matrix), torch.from_numpy(matrix)


def encode_catalog(catalogs: Any) -> Tensor:
    """Return the `CardInputs` of each entry of the one `Catalog` in `catalogs`."""
    cards, card_rows = _allocate_padded_rows(CardInputs, 1 + int(catalogs["count"][0]))
    _encode_cards(catalogs, cards)
    return card_rows


def encode_batch(observations: Tensor, masks: Tensor) -> EncodedBatch:
    """Encode contiguous `uint8` `observations` and their `masks` on the CPU."""
    count = len(observations)
    records = np.ndarray(count, OBSERVATION_DTYPE, observations.numpy())
    games, action_ids = np.divmod(np.flatnonzero(masks.numpy()), ACTIONS)
    offsets = np.searchsorted(games, np.arange(count + 1))
    catalogs, action_ranks = allocate_records(Catalog), np.arange(len(games)) - offsets[games]
    states, state_rows = _allocate_padded_rows(StateInputs, count)
    actions, action_rows = _allocate_padded_rows(ActionInputs, len(games))
    slots, action_card_terms = (
        np.empty(size, get_dtype(SparseTerm)) for size in (count * MAX_TERMS, len(games))
    )
    term_count = _encode_games(
        catalogs,
        allocate_records(GameScratch),
        records,
        offsets,
        action_ids,
        states,
        slots,
        actions,
        action_card_terms,
    )
    games = np.concatenate([games, np.zeros(len(action_rows) - len(games), games.dtype)])
    return EncodedBatch(
        encode_catalog(catalogs),
        state_rows,
        upload_records(slots[:term_count], observations.device),
        action_rows,
        upload_records(action_card_terms, observations.device),
        *map(torch.from_numpy, (games, action_ranks, action_ids)),
    )
