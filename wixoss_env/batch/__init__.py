"""The batched simulator that every environment wraps."""

from ..serialization.player_records import Decks
from .state import MAX_GAMES, EnvIndices, KernelInputs
from .stepping import MIN_GAMES_PER_THREAD, Batch, StepResults

__all__ = [
    "MAX_GAMES",
    "MIN_GAMES_PER_THREAD",
    "Batch",
    "Decks",
    "EnvIndices",
    "KernelInputs",
    "StepResults",
]
