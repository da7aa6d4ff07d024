"""Confidence intervals and Elo ratings."""

import math

import numpy as np
import pytest
from scipy import stats

from wixoss_agents.arena import Match
from wixoss_agents.arena.paired_games import GAME_DTYPE
from wixoss_agents.statistics import fit_elo_ratings
from wixoss_agents.studies import mean_of, share_of


def make_match(scores):
    played = np.zeros(len(scores), GAME_DTYPE)
    played["score"], played["pair"] = scores, np.arange(len(scores)) // 2
    return Match(played)


def test_split_pairs_give_binomial_interval():
    expected = stats.binomtest(60, 100).proportion_ci()
    assert make_match([1, 0] * 40 + [1, 1] * 10).interval == pytest.approx(tuple(expected))


def test_identical_pairs_count_as_one_game():
    expected = stats.binomtest(30, 50).proportion_ci()
    assert make_match([1, 1] * 30 + [0, 0] * 20).interval == pytest.approx(tuple(expected))


def test_interval_has_nominal_coverage_with_correlated_pairs():
    generator = np.random.default_rng(0)
    probabilities = generator.choice([0.25, 0.95], (500, 100)).repeat(2, axis=1)
    intervals = [
        make_match(row).interval for row in generator.random(probabilities.shape) < probabilities
    ]
    assert 0.93 < np.mean([low <= 0.6 <= high for low, high in intervals]) < 0.985


def test_elo_intervals_have_nominal_coverage():
    generator, true_ratings = np.random.default_rng(0), np.array([200, 0, -50, -150])
    probabilities = 1 / (1 + 10 ** (-np.subtract.outer(true_ratings, true_ratings) / 400))
    covered = []
    for _ in range(200):
        won = np.triu(generator.binomial(300, probabilities), 1)
        ratings = fit_elo_ratings(won + np.tril(300 - won.T, -1))
        covered += [
            low < elo < high for elo, (_, (low, high)) in zip(true_ratings, ratings, strict=True)
        ]
    assert 0.93 < np.mean(covered) < 0.97


def test_undefeated_player_has_finite_rating():
    best, worst = fit_elo_ratings(np.array([[0, 10**6], [0, 0]]))
    assert best.elo == pytest.approx(-worst.elo)
    assert 0 < best.interval.low < best.elo < best.interval.high < 2000


@pytest.mark.parametrize("estimate", [mean_of, share_of])
def test_one_game_gives_no_interval(estimate):
    result = estimate([1, 0, 0, 0], [7] * 4)
    assert math.isnan(result.low)
    assert math.isnan(result.high)
    assert f"{result:.1%}" == "25.0%"


@pytest.mark.parametrize("estimate", [mean_of, share_of])
def test_no_games_format_as_no_data(estimate):
    assert f"{estimate([], []):.1%}" == "no data"


def test_one_sample_per_game_gives_student_t_interval():
    values = np.random.default_rng(0).normal(size=12)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert mean_of(values, range(12))[1:] == pytest.approx(tuple(expected))


@pytest.mark.parametrize("estimate", [mean_of, share_of])
def test_duplicated_samples_do_not_narrow_interval(estimate):
    values, games = np.arange(40) % 3 == 0, np.arange(40)
    assert estimate(values.repeat(5), games.repeat(5)) == pytest.approx(estimate(values, games))


def test_zero_rate_has_positive_upper_bound():
    assert f"{share_of([False] * 100, range(100)):.1%}" == "0.0% (0.0% to 3.6%)"
