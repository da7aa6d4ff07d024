"""The datasets of the attack-order and restraint studies."""

import numpy as np
import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_agents.solver import solve
from wixoss_agents.studies import ORDERS, Lane, order_study, restraint_study
from wixoss_agents.studies.lanes import classify_lanes
from wixoss_env import Action, load_deck
from wixoss_env.attack_phases import attack_phases

KUKRI = "Kukri, Small Sword"
DECKS = ["white-hope", "red-ambition"]


def test_lanes_are_classified():
    own_signi = [KUKRI] * 3
    game = Scenario.create(
        {"signi": own_signi}, {"signi": [None, KUKRI, FILLER]}, step="signi_attack"
    )
    assert classify_lanes(game.record).tolist() == [
        [Lane.OPEN, Lane.WINS_BATTLE, Lane.LOSES_BATTLE]
    ]
    game.step(Action.ATTACK + 2)
    assert classify_lanes(game.record)[0, 2] == Lane.NO_ATTACK


@pytest.mark.slow
def test_order_study_rows_match_solver():
    study = order_study(24, DECKS, seed=3)
    assert np.ptp(study["crushed_by_order"], axis=1).any()
    for row, game_index in enumerate(study["game"]):
        phases = attack_phases(1, DECKS, DECKS, start="signi_attack", seed=3 + game_index)
        [game] = [one for one in phases if one.position()["turn"] == study["turn"][row]]
        defender = game.position()["players"][1 - game.to_move]
        assert study["opponent_life"][row] == len(defender["life"])
        assert (
            defender["lrig"][0] == load_deck(study["opponent_deck"][row]).starting_lrigs[0].number
        )
        assert study["lethal"][row] == pytest.approx(solve(game).lethal)
        ready = [move["zone"] for move in game.legal_moves() if "zone" in move]
        crushed = [solve(game, order[np.isin(order, ready)].tolist()).crushed for order in ORDERS]
        assert study["crushed_by_order"][row] == pytest.approx(crushed)


@pytest.mark.slow
def test_restraint_study_matches_forced_outcomes():
    study = restraint_study(100, DECKS)
    gain = study["won_doing"] - study["won_passing"]
    last_guard = (study["choice"] == "Guard") & (study["life"] == 0)
    assert not study["won_passing"][last_guard].any()
    assert gain[last_guard].any()
    winning_hit = (study["choice"] == "open lane") & (study["opponent_life"] == 0)
    assert set(study["won_doing"][winning_hit]) == {1}
    assert (study["guards"][study["choice"] == "Guard"] > 0).all()
    # The two rollouts are paired, so an attack that does nothing seldom changes the result.
    assert np.mean(gain[study["choice"] == "losing battle"] == 0) > 0.95


def test_studies_accept_modern_decks():
    decks = ["no-limit", "double-heroines-hirana"]
    order, restraint = order_study(1, decks), restraint_study(10, decks)
    exact = order["exact"]
    assert (order["lethal_by_order"].max(axis=1)[exact] <= order["lethal"][exact] + 1e-9).all()
    assert exact.any()
    assert {"open lane", "Guard", "LRIG attack"} <= set(restraint["choice"])


def test_invalid_games_or_decks_raise():
    for games, decks, name in [(0, DECKS, "games"), (5, [], "decks"), (5, "white-hope", "decks")]:
        with pytest.raises(ValueError, match=f"{name} must be"):
            order_study(games, decks)
