"""Random games with invariant checks at every decision, and a random deck generator."""

from .random_decks import random_deck
from .replays import replay
from .runner import Failure, FuzzReport, fuzz
from .targeted.runner import fuzz_abilities

__all__ = ["Failure", "FuzzReport", "fuzz", "fuzz_abilities", "random_deck", "replay"]
