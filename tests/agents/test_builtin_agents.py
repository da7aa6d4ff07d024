"""The built-in agents are reproducible and independent of hidden cards."""

import numpy as np
import pytest
from support.scenario import Scenario

from wixoss_agents.search.ismcts import IsmctsAgent
from wixoss_env import STARTER_DECKS, Game, load_agent
from wixoss_env.agent import choose_action
from wixoss_env.batch import Batch

AGENTS = ["random", "heuristic", "ismcts:40", "policy", "champion"]


@pytest.fixture(scope="module")
def sampled_games():
    """Decisions sampled from a game with each starter deck, and with three modern ones."""
    heuristic, games = load_agent("heuristic"), []
    decks = [*STARTER_DECKS, "dxm", "card-jockey", "white-alt-hope"]
    for seed, deck in enumerate(decks):
        game = Game(deck, decks[seed - 1], seed)
        while not game.over:
            if len(game.legal_actions()) > 1:
                games.append(game.clone())
            game.step(choose_action(heuristic, game))
    return games[::23]


def create_pending_batch(size):
    batch = Batch(size, STARTER_DECKS, STARTER_DECKS)
    return batch, batch.get_decisions(batch.reset(seed=0))


@pytest.mark.slow
@pytest.mark.parametrize("name", AGENTS)
def test_actions_are_independent_of_hidden_cards(name, sampled_games):
    agent = load_agent(name)
    for seed, game in enumerate(sampled_games):
        resampled = game.resample(game.to_move, seed)
        assert resampled.position() != game.position()
        assert choose_action(agent, resampled, seed) == choose_action(agent, game, seed), (
            game.question
        )


@pytest.mark.slow
def test_resampling_detects_agent_that_reads_hidden_cards(sampled_games):
    class CheatingAgent:
        def act(self, decisions):
            top = decisions._games["players"]["piles"][0, 0, 0, 0]
            legal = np.flatnonzero(decisions.masks[0])
            return [legal[top % len(legal)]]

    assert any(
        choose_action(CheatingAgent(), game.resample(game.to_move, 0))
        != choose_action(CheatingAgent(), game)
        for game in sampled_games
    )


def test_determinization_keeps_observation_and_resamples_hidden_cards():
    batch, decisions = create_pending_batch(4)
    determinization = decisions[2:].sample(1, seed=7)
    assert np.array_equal(
        determinization.observe(determinization.to_move), decisions.observations[3]
    )
    assert determinization.position() != batch.copy_game(3).position()
    assert (
        determinization.position()
        == batch.copy_game(3).resample(determinization.to_move, 7).position()
    )


def test_decision_seeds_are_unique_and_independent_of_batch_size():
    large, small = create_pending_batch(6)[1], create_pending_batch(3)[1]
    first = large.seeds()
    assert np.array_equal(first[:3], small.seeds())
    assert len({*first, *large.seeds()}) == 12


def test_ismcts_is_independent_of_thread_count():
    alone, shared = (IsmctsAgent(60, threads).act(create_pending_batch(5)[1]) for threads in (1, 3))
    assert np.array_equal(alone, shared)


def test_choose_action_rejects_finished_game():
    game = Scenario.create(opponent={"life": []}, step="lrig_attack")
    game.play({"do": "attack"})
    with pytest.raises(ValueError, match="over"):
        choose_action(load_agent("random"), game)
