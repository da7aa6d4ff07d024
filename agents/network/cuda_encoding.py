"""The kernels of `encoding` on a GPU, one game a thread.

Threads cannot add cards to a shared catalog, so they read one that holds the whole card pool.
"""

import functools
from typing import Annotated, Any

import numpy as np
import torch
from numba import int64
from torch import Tensor

from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.card_tables import MAX_POOL_CARDS, CardFeatures
from wixoss_env.engine.encoding.observation import Observation
from wixoss_env.engine.jit.decorators import kernel
from wixoss_env.engine.jit.records import allocate_records
from wixoss_env.tensors import launcher
from wixoss_env.tensors.records import allocate_rows, upload_records, view_fields

from .card_catalog import Catalog, add_to_catalog
from .encoding import EncodedBatch, copy_terms, encode_catalog, encode_game
from .features import ActionInputs, StateInputs
from .input_slots import GameScratch, SparseTerm


@kernel
def encode_games(
    game: int,
    catalogs: Annotated[Any, Catalog],
    scratches: Annotated[Any, GameScratch],
    observations: Annotated[Any, Observation],
    states: Annotated[Any, StateInputs],
    action_offsets: Annotated[Any, int64[::1]],
    action_ids: Annotated[Any, int64[::1]],
    actions: Annotated[Any, ActionInputs],
    action_card_terms: Annotated[Any, SparseTerm],
) -> None:
    scratch, observation, state = scratches[game], observations[game], states[game]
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


@kernel
def gather_terms(
    game: int,
    scratches: Annotated[Any, GameScratch],
    term_offsets: Annotated[Any, int64[::1]],
    slots: Annotated[Any, SparseTerm],
) -> None:
    copy_terms(game, scratches[game], slots, term_offsets[game])


@functools.lru_cache(maxsize=8)
@torch.inference_mode(False)
def _build_catalog(device: torch.device, _pool_revision: int) -> tuple[Tensor, Tensor]:
    """Return a read-only `Catalog` of every card and ability, and its `CardInputs`."""
    pool, catalogs = get_card_registry().array[0], allocate_records(Catalog)
    options = allocate_records(CardFeatures, len(pool["abilities"]))
    options["abilities"][:, 0] = pool["abilities"]["features"]
    for faces in (np.ascontiguousarray(pool["cards"]["features"]), options):
        add_to_catalog(catalogs, faces)
    if catalogs["count"][0] == MAX_POOL_CARDS - 1:
        raise ValueError(
            f"the CUDA encoder holds {MAX_POOL_CARDS - 2} distinct cards and abilities"
        )
    cards = encode_catalog(catalogs).to(device)
    catalogs["count"] = MAX_POOL_CARDS - 1  # A full catalog is never written to.
    return upload_records(catalogs, device), cards


def _compute_offsets(counts: Tensor) -> Tensor:
    return torch.nn.functional.pad(counts.cumsum(0), (1, 0))


def can_encode_on(device: torch.device) -> bool:
    return device.type == "cuda" and launcher.is_available()


def encode_on_cuda(observations: Tensor, masks: Tensor) -> EncodedBatch:
    """Encode contiguous `uint8` `observations` and their `masks` on their GPU."""
    count, device = len(observations), observations.device
    catalogs, cards = _build_catalog(device, get_card_registry().revision)
    games, action_ids = (indices.contiguous() for indices in masks.nonzero(as_tuple=True))
    action_offsets = torch.searchsorted(games, torch.arange(count + 1, device=device))
    scratches, states = (
        allocate_rows(record, count, device) for record in (GameScratch, StateInputs)
    )
    actions, action_card_terms = (
        allocate_rows(record, len(games), device) for record in (ActionInputs, SparseTerm)
    )
    per_game, per_action = (
        (scratches, observations, states),
        (action_ids, actions, action_card_terms),
    )
    launcher.launch_threads(encode_games, count, catalogs, *per_game, action_offsets, *per_action)
    term_offsets = _compute_offsets(*view_fields(scratches, GameScratch, "term_count"))
    slots = allocate_rows(SparseTerm, int(term_offsets[-1]), device)
    launcher.launch_threads(gather_terms, count, scratches, term_offsets, slots)
    action_ranks = torch.arange(len(games), device=device) - action_offsets[games]
    states, actions = states.view(torch.float32), actions.view(torch.float32)
    return EncodedBatch(
        cards, states, slots, actions, action_card_terms, games, action_ranks, action_ids
    )
