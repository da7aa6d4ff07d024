"""Pickling game records together with the own cards that they hold.

A snapshot is for pickling between processes of one installation. To store a game, use a position.
"""

from typing import Any, NamedTuple

import numpy as np

from ..cards import CardError
from ..cards.own_cards import CardExport
from ..cards.registry import get_card_registry, get_pool_digest
from ..engine.jit.records import get_dtype, view_as_bytes
from ..engine.state import State


class Snapshot(NamedTuple):
    engine_digest: str
    state: bytes
    own_cards: list[CardExport]


def _list_own_card_indices(games: Any) -> list[int]:
    indices = games["players"]["definition_ids"]
    return sorted(set(indices[indices >= get_card_registry().bundled_count].tolist()))


def check_cards_are_loaded(games: Any) -> None:
    """Refuse `State` records that hold an own card which this process lacks."""
    if not all(map(get_card_registry().has_row, _list_own_card_indices(games))):
        raise CardError(
            "these records hold own cards that are not defined in this process: call define() "
            "first, or send the Game or PlayedPositions objects, which carry their cards"
        )


def create_snapshot(games: Any) -> Snapshot:
    check_cards_are_loaded(games)
    own_cards = get_card_registry().export_cards(_list_own_card_indices(games))
    return Snapshot(get_pool_digest(), view_as_bytes(games).tobytes(), own_cards)


def restore_snapshot(snapshot: Snapshot) -> Any:
    if snapshot.engine_digest != get_pool_digest():
        raise ValueError(
            "this game was pickled by another version of wixoss-env; store positions instead"
        )
    for export in snapshot.own_cards:
        get_card_registry().import_card(export)
    return np.frombuffer(bytearray(snapshot.state), get_dtype(State))
