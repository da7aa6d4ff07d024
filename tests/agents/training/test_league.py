"""The league environment, the advantage estimator and the optimizer."""

import numpy as np
import pytest
import torch

from wixoss_agents.training.league import LeagueEnv, build_deck_pool
from wixoss_agents.training.optimizer import orthogonalize_matrix
from wixoss_agents.training.rollout_buffer import compute_seat_advantages
from wixoss_env import decode, load_agent
from wixoss_env.engine.vocabulary import Color


def test_advantages_bootstrap_from_same_seat():
    # Seats 0, 1, 0 decide and seat 0 wins; then seats 1, 0, 1 decide in a game that goes on.
    columns = (
        [0.1, 0.2, 0.4, 0.3, 0.5, 0.7],
        [0, 1, 0, 1, 0, 1],
        [0, 0, 1, 0, 0, 0],
        [False, False, True, False, False, False],
    )
    values, movers, rewards, dones = (torch.tensor(one)[:, None] for one in columns)
    advantages, known = compute_seat_advantages(values, movers, rewards.float(), dones, 0.5)
    assert known[:, 0].tolist() == [True, True, True, True, False, False]
    assert np.allclose(advantages[:4, 0].numpy(), [0.3 + 0.5 * 0.6, -1.2, 0.6, 0.4])


def test_opponent_plays_field_deck_with_one_call_per_step():
    class RedOpponent:
        calls = 0

        def act(self, decisions):
            self.calls += 1
            assert (decode(decisions.observations).cards.face.colors[:, 0] == 1 << Color.RED).all()
            return load_agent("heuristic").act(decisions)

    env, opponent, wins = LeagueEnv(16, "white-hope", "red-ambition"), RedOpponent(), []
    env.assign_opponents([(opponent, 0.5)])
    generator = torch.Generator().manual_seed(0)
    env.seed(0)
    env.reset()
    for _ in range(400):
        assert not env.is_opponent_to_move[8:].any()
        opponent_seats = 1 - env._learner_seats
        actions = torch.multinomial(env.action_masks().float(), 1, generator=generator)[:, 0]
        _, rewards, dones, _ = env.step(actions)
        wins += (rewards == 1 - 2 * opponent_seats)[:8][dones[:8]].tolist()
    assert 0 < opponent.calls <= 400
    assert len(wins) > 8
    assert np.mean(wins) > 0.8


@pytest.mark.slow
def test_random_share_sets_fraction_of_deck_pool():
    names = [deck.name for deck in build_deck_pool(["white-hope", "blue-appli"], 0.25)]
    assert names.count("white-hope") == names.count("blue-appli") == 0.375 * len(names)


@pytest.mark.parametrize("shape", [(16, 40), (40, 16)])
def test_orthogonalization_equalizes_singular_values(shape):
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalize_matrix(torch.randn(shape) * 100).float())
    assert 0.6 < values.min() <= values.max() < 1.3
