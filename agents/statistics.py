"""Means, rates and Elo ratings, with 95% confidence intervals."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
import scipy  # Loads each submodule on first use, so an exact solve imports none.
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float64]

TAIL_PROBABILITY = 0.025
Z_SCORE = NormalDist().inv_cdf(1 - TAIL_PROBABILITY)
ELO_PER_LOGIT = 400 / np.log(10)
PRIOR_WINS = 0.5
"""A pseudo-count for each side of each matchup, which keeps an undefeated rating finite."""


class Interval(NamedTuple):
    low: float
    high: float


class Rating(NamedTuple):
    elo: float
    interval: Interval


def estimate_effective_sample_size(scores: Floats, pairs: NDArray[np.int64]) -> float:
    """Return the effective sample size of `scores`, clustered by the ids in `pairs`.

    It is capped at `len(scores)`, however much variance the pairing removes.
    """
    rate, game_count = scores.mean(), len(scores)
    variance = np.square(np.bincount(pairs, scores - rate)).sum() / game_count**2
    return float(min(game_count, rate * (1 - rate) / variance) if variance else game_count)


def compute_binomial_interval(rate: float, sample_size: float) -> Interval:
    """Return the Clopper-Pearson interval of `rate`.

    `sample_size` may be an effective sample size (Korn and Graubard).
    """
    wins, losses = rate * sample_size, (1 - rate) * sample_size
    return Interval(
        float(scipy.special.betaincinv(wins, losses + 1, TAIL_PROBABILITY)) if wins else 0.0,
        float(scipy.special.betaincinv(wins + 1, losses, 1 - TAIL_PROBABILITY)) if losses else 1.0,
    )


def compute_mean_interval(mean: float, mean_square: float, sample_count: int) -> Interval:
    """Return the normal interval of a mean count, widened to cover unobserved rare events."""
    standard_error = math.sqrt(max(mean_square - mean**2, 0) / (sample_count - 1))
    margin = max(Z_SCORE * standard_error, compute_binomial_interval(0, sample_count).high)
    return Interval(mean - margin, mean + margin)


def fit_elo_ratings(wins: Floats) -> list[Rating]:
    """Fit a Bradley-Terry model to `wins[winner, loser]`, on the Elo scale with a mean of 0."""
    wins = wins + PRIOR_WINS * (1 - np.eye(len(wins)))
    games = wins + wins.T

    def predict_wins(strengths: Floats) -> Floats:
        return np.asarray(scipy.special.expit(np.subtract.outer(strengths, strengths)))

    def compute_residuals(strengths: Floats) -> Floats:
        # `wins` determines only differences of strength, so their sum is constrained to 0.
        return np.asarray((wins - games * predict_wins(strengths)).sum(axis=1) - strengths.sum())

    strengths = scipy.optimize.root(compute_residuals, np.zeros(len(wins))).x
    weights = games * predict_wins(strengths) * predict_wins(-strengths)
    information = np.diag(weights.sum(axis=1)) - weights
    covariance = np.linalg.pinv(information, rcond=1e-12, hermitian=True)
    margins = Z_SCORE * np.sqrt(np.diag(covariance)) * ELO_PER_LOGIT
    return [
        Rating(elo, Interval(elo - margin, elo + margin))
        for elo, margin in zip((strengths * ELO_PER_LOGIT).tolist(), margins.tolist(), strict=True)
    ]


class Estimate(NamedTuple):
    """`low` and `high` are NaN with fewer than two games, and `mean` too with none."""

    mean: float
    low: float
    high: float

    def __format__(self, format_spec: str) -> str:
        """`f"{estimate:.1%}"` gives `12.0% (11.2% to 12.9%)`, or with no interval `12.0%`."""
        if math.isnan(self.mean):
            return "no data"
        if math.isnan(self.low):
            return format(self.mean, format_spec)
        return f"{self.mean:{format_spec}} ({self.low:{format_spec}} to {self.high:{format_spec}})"


_NAN_ESTIMATE = Estimate(math.nan, math.nan, math.nan)


def mean_of(values: ArrayLike, games: ArrayLike) -> Estimate:
    """Return the mean of `values`, with a Student's t interval clustered by `games`."""
    samples, (_, clusters) = np.asarray(values, float), np.unique(games, return_inverse=True)
    if not len(samples):
        return _NAN_ESTIMATE
    mean = float(samples.mean())
    residuals = np.bincount(clusters, samples - mean) / len(samples)
    if len(residuals) == 1:
        return Estimate(mean, math.nan, math.nan)
    variance = np.square(residuals).sum() * len(residuals) / (len(residuals) - 1)
    margin = float(-scipy.special.stdtrit(len(residuals) - 1, TAIL_PROBABILITY) * np.sqrt(variance))
    return Estimate(mean, mean - margin, mean + margin)


def share_of(flags: ArrayLike, games: ArrayLike) -> Estimate:
    """Return the fraction of true `flags`, with a binomial interval that suits rare events."""
    samples, (_, clusters) = np.asarray(flags, float), np.unique(games, return_inverse=True)
    if not len(samples):
        return _NAN_ESTIMATE
    fraction = float(samples.mean())
    if not clusters.any():
        return Estimate(fraction, math.nan, math.nan)
    return Estimate(
        fraction,
        *compute_binomial_interval(fraction, estimate_effective_sample_size(samples, clusters)),
    )
