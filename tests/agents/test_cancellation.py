"""Ctrl-C stops a long compiled call. Uninterrupted, each of these calls would run for minutes."""

import os
import signal
import threading

import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_agents.arena import match
from wixoss_agents.search.ismcts import MAX_PLAYOUTS, IsmctsAgent
from wixoss_agents.solver import solve, solve_many
from wixoss_agents.solver.batch_solver import SHARD_SIZE
from wixoss_agents.solver.search_driver import MAX_SAMPLES
from wixoss_env.playouts import playouts

SIGNAL_DELAY_SECONDS = 0.2


def assert_interrupted(call):
    timer = threading.Timer(SIGNAL_DELAY_SECONDS, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()


@pytest.mark.parametrize("shard_count", [1, 4])
def test_solver_stops_and_remains_usable(shard_count):
    game = Scenario.create({"signi": [FILLER] * 3}, step="signi_attack")
    expected = solve(game).to_dict()
    games = [game] * (shard_count * SHARD_SIZE)
    assert_interrupted(lambda: solve_many(games, play_out=True, samples=MAX_SAMPLES, threads=2))
    assert solve(game).to_dict() == expected


@pytest.mark.parametrize("worker_count", [1, 2])
def test_tree_search_stops_and_remains_usable(worker_count):
    expected = match(IsmctsAgent(4), "random", 2, seed=0).count_outcomes()
    agent = IsmctsAgent(MAX_PLAYOUTS, threads=2)
    assert_interrupted(lambda: match(agent, "random", 8, seed=0, workers=worker_count))
    assert match(IsmctsAgent(4), "random", 2, seed=0).count_outcomes() == expected


@pytest.mark.slow
def test_playouts_stop_and_remain_usable():
    expected = playouts(10, seed=0).winners.tolist()
    assert_interrupted(lambda: playouts(10**7, threads=2))
    assert playouts(10, seed=0).winners.tolist() == expected
