"""Vectorized classification of each lane's attack."""

import enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wixoss_env.engine.vocabulary import LANES, NO_CARD, Action, Keyword

from .datasets import get_mover_and_opponent


class Lane(enum.IntEnum):
    NO_ATTACK = 0
    OPEN = 1
    """The attacker is unblocked or has Assassin."""
    WINS_BATTLE = 2
    LOSES_BATTLE = 3


def get_lane_powers(records: Any) -> NDArray[np.int64]:
    """Return the power of the SIGNI of the player to move, of shape (positions, lanes)."""
    mover, _ = get_mover_and_opponent(records)
    powers: NDArray[np.int64] = mover["units"]["power"][:, :LANES].astype(int)
    return powers


def get_legal_attacks(actions: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Return, by position and lane, whether the bitmasks `actions` include that lane's attack."""
    is_legal: NDArray[np.bool_] = (
        actions[:, np.newaxis] >> Action.ATTACK + np.arange(LANES) & 1 == 1
    )
    return is_legal


def classify_lanes(records: Any) -> NDArray[np.int64]:
    """Return the current `Lane` value of each lane, of shape (positions, lanes)."""
    own, opposing = (players["units"][:, :LANES] for players in get_mover_and_opponent(records))
    cases = {
        Lane.NO_ATTACK: ~get_legal_attacks(records["decision"]["actions"]),
        Lane.OPEN: (opposing["card"] == NO_CARD) | (own["keywords"] >> Keyword.ASSASSIN & 1 == 1),
        Lane.WINS_BATTLE: own["power"] >= opposing["power"],
    }
    return np.select(list(cases.values()), list(cases), Lane.LOSES_BATTLE)
