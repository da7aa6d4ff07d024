"""The results of matches and round robins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..statistics import (
    Interval,
    Rating,
    compute_binomial_interval,
    estimate_effective_sample_size,
    fit_elo_ratings,
)
from .paired_games import LOSS_SCORE, TRUNCATED_SCORE, WIN_SCORE


@dataclass(frozen=True, eq=False, repr=False)
class Match:
    """Game results from one player's perspective. A truncated game counts as half a win."""

    played: Any
    """One `GAME_DTYPE` record per game: pair, seed, seat, deck, opponent_deck and score."""

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def win_rate(self) -> float:
        return float(self.played["score"].mean())

    @property
    def effective_sample_size(self) -> float:
        return estimate_effective_sample_size(self.played["score"], self.played["pair"])

    @property
    def interval(self) -> Interval:
        """The 95% confidence interval of the win rate."""
        return compute_binomial_interval(self.win_rate, self.effective_sample_size)

    def count_outcomes(self) -> dict[str, int]:
        scores = {"wins": WIN_SCORE, "losses": LOSS_SCORE, "truncated": TRUNCATED_SCORE}
        return {name: int(np.sum(self.played["score"] == score)) for name, score in scores.items()}

    def to_dict(self) -> dict[str, Any]:
        """Return the statistics as JSON-serializable data."""
        totals = {"games": self.games, "win_rate": self.win_rate, "interval": list(self.interval)}
        return totals | self.count_outcomes()

    def swap_sides(self) -> Match:
        """Return the same games from the opponent's perspective."""
        original, swapped = self.played, self.played.copy()
        swapped["seat"], swapped["score"] = 1 - original["seat"], WIN_SCORE - original["score"]
        swapped["deck"], swapped["opponent_deck"] = original["opponent_deck"], original["deck"]
        return Match(swapped)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"{self.win_rate:.1%} of {self.games} games (95% interval {low:.1%} to {high:.1%})"


@dataclass(frozen=True)
class Standings:
    """The results of a round robin."""

    names: list[str]
    matches: dict[tuple[int, int], Match]
    """Keyed by the indices in `names` of (player, opponent), in both orders."""

    def merge_matches(self, player: int) -> Match:
        """Return all games of `player` as one `Match`."""
        played = [match.played for (first, _), match in self.matches.items() if first == player]
        return Match(np.concatenate(played))

    def ratings(self) -> list[Rating]:
        """Return each player's Elo rating, normalized to a mean of 0."""
        wins = np.zeros((len(self.names),) * 2)
        for matchup, match in self.matches.items():
            wins[matchup] = match.win_rate * match.effective_sample_size
        return fit_elo_ratings(wins)

    def rank_players(self) -> list[tuple[int, Rating]]:
        """Return (index in `names`, rating) pairs in descending order of Elo."""
        return sorted(enumerate(self.ratings()), key=lambda entry: -entry[1].elo)
