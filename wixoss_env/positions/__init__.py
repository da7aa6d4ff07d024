"""Positions: a game's zones as plain data."""

import os
from collections.abc import Mapping
from typing import Any

from ..engine.vocabulary import Spot, Status, Zone

type PositionLike = Mapping[str, Any] | str | os.PathLike[str]

LISTED_ZONES = (
    Zone.HAND,
    Zone.ENER,
    Zone.TRASH,
    Zone.LIFE,
    Zone.DECK,
    Zone.LRIG_DECK,
    Zone.LRIG_TRASH,
    Zone.EXCLUDED,
)
"""The zones that a position stores as a list under the zone's name."""

ASSISTS = (Spot.LEFT_ASSIST, Spot.RIGHT_ASSIST)
STORED_STATUSES = (Status.AWAKE, Status.BLOOD_CRYSTAL_ARMED, Status.IN_DRIVE)

FORMAT_VERSION = 2
"""Version 2 added `STATE_KEY`."""
STATE_KEY = "state"
"""Holds everything that the board does not show."""

PENDING_CHOICE_KEY = "pending_choice"
"""Marks an export made during a nested choice, which a position cannot represent."""


class PositionError(ValueError):
    """A position that is unreadable or impossible."""
