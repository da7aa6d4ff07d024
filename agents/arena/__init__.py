"""Evaluation of agents and decks in matches and round robins."""

from .results import Match, Standings
from .tournament import Entrant, match, round_robin

__all__ = ["Entrant", "Match", "Standings", "match", "round_robin"]
