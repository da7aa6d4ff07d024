"""The solver's values against closed forms and brute force, and its use of hidden information."""

import itertools
from math import comb

import numpy as np
import pytest
from scipy import stats
from support.cards import FILLER
from support.scenario import Scenario, get_prompt

from wixoss_agents.solver import best_action, solve, solve_many
from wixoss_env import STARTER_DECKS, Action, Game
from wixoss_env.attack_phases import attack_phases
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.cards.text.ability_text import describe_ability
from wixoss_env.decks.bundled import MODERN_DECKS
from wixoss_env.engine.vocabulary import Prompt, Step
from wixoss_env.fuzzing.random_decks import random_deck

KUKRI, ROMAIL, BAROQUE, SERVANT = "WD01-013", "WD01-009", "WD01-008", "WD01-016"
VOLCANO, GARNET, HANAYO = "WD02-009", "WD02-011", "WD02-001"
"""Volcano's Life Burst vanishes Kukri but not Romail. Garnet's draws a card."""
PLAIN_GUARD, RMN = "WD04-016", "WD03-009"


def create_attack(signi, step="signi_attack", me=None, **defender):
    zones = {"lrig": [HANAYO], "life": [], "deck": []} | defender
    return Scenario.create({"signi": signi} | (me or {}), zones, step)


def get_lines_by_lane(solution):
    return {line.move.get("zone", line.move["do"]): line for line in solution.lines}


def get_line_values(solution):
    return [(line.move, line.lethal, line.crushed, line.ener) for line in solution.lines]


@pytest.fixture(scope="module")
def phases():
    return attack_phases(30, STARTER_DECKS, STARTER_DECKS, seed=1).records


@pytest.fixture(scope="module")
def pool_phases():
    decks = [random_deck(seed) for seed in range(30)]
    return attack_phases(45, decks, decks, seed=1).records


@pytest.fixture(scope="module")
def modern_phases():
    return attack_phases(60, MODERN_DECKS, MODERN_DECKS, seed=1).records


def play_plan(game):
    """Play the solver's actions for both players. Return (lethal, crushed)."""
    turn = game.position()["turn"]
    while game.record[0].turn == turn and game.record[0].step <= Step.LRIG_ATTACK:
        game.step(best_action(game))
    return game.winner == 0, sum("Player 1's Life Cloth is crushed" in e for e in game.events)


@pytest.mark.parametrize(
    ("guards", "others", "hand_size"), [(1, 4, 1), (4, 20, 5), (3, 2, 3), (0, 4, 2)]
)
def test_lrig_lethal_equals_probability_of_no_guard(guards, others, hand_size):
    cards = [SERVANT] * guards + [FILLER] * others
    solution = solve(
        create_attack([], "lrig_attack", hand=cards[:hand_size], deck=cards[hand_size:])
    )
    assert solution.exact
    assert solution.lethal == pytest.approx(
        comb(others, hand_size) / comb(guards + others, hand_size)
    )


def test_weaker_signi_attacks_before_burst_can_vanish_it():
    game = create_attack(
        [KUKRI, ROMAIL], me={"lrig_down": True}, life=[FILLER], deck=[VOLCANO] * 2 + [FILLER] * 2
    )
    solution = solve(game)
    assert get_line_values(solution) == [
        ({"do": "attack", "zone": 0}, 1, 1, 1),
        ({"do": "attack", "zone": 1}, 0.6, 1, 1),
        ({"do": "pass"}, 0, 0, 0),
    ]
    assert "plays around Volcano's Life Burst: 100% lethal against 60%" in solution.why
    assert solve(game, [1, 0]).lethal == 0.6
    assert solve(game, [0]).lethal == 0


def test_drawing_burst_may_find_guard():
    game = create_attack([KUKRI], life=[FILLER], hand=[FILLER], deck=[GARNET, PLAIN_GUARD, FILLER])
    garnet, guard, plain = 1 / 5 * 2 / 4, 1 / 5 * 1, 3 / 5 * 3 / 4
    assert solve(game).lethal == pytest.approx(garnet + guard + plain)


def test_double_crush_samples_without_replacement():
    lanes = [{"card": ROMAIL, "keywords": ["double_crush"]}, KUKRI]
    game = create_attack(
        lanes, me={"lrig_down": True}, life=[FILLER] * 2, deck=[VOLCANO] * 2 + [FILLER]
    )
    assert get_lines_by_lane(solve(game))[0].lethal == pytest.approx(comb(3, 2) / comb(5, 2))


def test_battle_gives_ener_and_no_crush():
    game = Scenario.create(
        {"signi": [ROMAIL], "lrig_down": True}, {"signi": [KUKRI]}, "signi_attack"
    )
    assert get_line_values(solve(game)) == [
        ({"do": "attack", "zone": 0}, 0, 0, 1),
        ({"do": "pass"}, 0, 0, 0),
    ]


def test_defender_declines_burst_that_causes_refresh():
    game = create_attack(
        [KUKRI, ROMAIL], me={"lrig_down": True}, life=[GARNET] * 2, deck=[GARNET], trash=[FILLER]
    )
    solution = solve(game)
    assert (solution.lethal, solution.crushed) == (0, 2)


def test_defender_conditions_arts_on_own_hand():
    defender = {"lrig": ["WD01-001"], "lrig_deck": [BAROQUE], "ener": [FILLER] * 2}
    cards = {"life": [FILLER], "hand": [FILLER], "deck": [PLAIN_GUARD, ROMAIL]}
    game = create_attack([KUKRI, KUKRI], "pre_attack", **defender, **cards)
    # With the Guard they stop a SIGNI. Without it they stop the LRIG and hope for Romail's burst.
    assert solve(game).lethal == pytest.approx(3 / 4 - 1 / 4 * 2 / 3)


def test_revealed_guard_is_certain():
    game = Scenario.create(
        {"lrig_deck": ["WD01-006"], "ener": [FILLER] * 5}, {"signi": [SERVANT], "life": []}
    )
    game.make_move("use", "WD01-006")
    game.step(Action.THEIR_SPOT)
    while game.position()["step"] != "lrig_attack":
        game.step(Action.PASS)
    assert solve(game).lethal == 0


def test_charm_counts_as_unseen_card():
    blocker = {"card": KUKRI, "charm": SERVANT}
    game = Scenario.create(
        {"signi": [ROMAIL]},
        {"signi": [blocker], "life": [], "hand": [FILLER], "deck": [FILLER] * 2},
        "signi_attack",
    )
    solution = solve(game)
    assert solution.exact
    assert [line.lethal for line in solution.lines] == [0.75, 0.75]


@pytest.mark.parametrize(("hand_size", "lethal"), [(2, 1), (3, 0)])
def test_guard_by_discarding_requires_enough_cards_in_hand(hand_size, lethal):
    position = create_attack(
        [], "lrig_attack", hand=[FILLER] * hand_size, deck=[FILLER] * 3, excluded=["WXDi-P06-006"]
    ).position()
    position.setdefault("state", {})["effects"] = [
        {
            "controller": 1,
            "change": "ability",
            "ability": {"card": "WXDi-P06-006", "index": 1},
            "source": {"player": 1, "card": "WXDi-P06-006", "zone": "excluded"},
            "until": "end_of_game",
        }
    ]
    assert solve(position).lethal == lethal


def test_forced_attacker_cannot_pass():
    game = create_attack([KUKRI], lrig=["Iona, Crescent/Maiden"], life=[FILLER] * 2, deck=[FILLER])
    assert [line.move for line in solve(game).lines] == [{"do": "attack", "zone": 0}]
    assert solve(game, [], lrig=False).crushed == 1


def test_deck_search_is_sampled_only_if_guard_matches():
    pool = get_card_registry()
    for_any, for_arms = (
        next(
            card.number
            for card in pool
            if card.burst and f"] Search for up to 1 {kind} in" in describe_ability(card.burst)
        )
        for kind in ("SIGNI", "<Arm> SIGNI")
    )
    idle, useful = (
        solve(create_attack([KUKRI], life=[searcher], deck=[PLAIN_GUARD, FILLER]), samples=2000)
        for searcher in (for_arms, for_any)
    )
    assert (idle.exact, idle.lethal) == (True, 1)
    assert not useful.exact
    assert useful.lethal == pytest.approx(2 / 3, abs=0.04)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("life", "hand", "arts"), [(1, 1, []), (2, 1, []), (1, 2, [BAROQUE]), (2, 1, [BAROQUE])]
)
def test_value_equals_mean_return_over_all_deals(life, hand, arts):
    def create_deal(cards):
        zones = {
            "life": cards[:life],
            "hand": cards[life : life + hand],
            "deck": cards[life + hand :],
        }
        zones |= {"lrig_deck": arts, "ener": [FILLER] * 2}
        return create_attack([KUKRI, ROMAIL, KUKRI], "pre_attack", **zones)

    deals = [
        list(cards) for cards in itertools.permutations([VOLCANO, GARNET, SERVANT, RMN, FILLER])
    ]
    solution = solve(create_deal(deals[0]))
    lethal, crushed = np.mean([play_plan(create_deal(cards)) for cards in deals], axis=0)
    assert solution.exact
    assert (solution.lethal, solution.crushed) == pytest.approx((lethal, crushed))


@pytest.mark.slow
@pytest.mark.parametrize("source", ["phases", "pool_phases", "modern_phases"])
def test_exact_values_match_rollouts(source, request):
    records, samples = request.getfixturevalue(source), 300
    records = records[solve_many(records, budget=3000, samples=2).positions.exact]
    exact = solve_many(records).lines
    played = solve_many(records, play_out=True, samples=samples).lines
    wins = np.rint(played.lethal * samples)
    tails = (
        stats.binom.cdf(wins, samples, exact.lethal),
        stats.binom.sf(wins - 1, samples, exact.lethal),
    )
    assert len(records) > 60
    assert np.minimum(*tails).min() > 1e-5
    assert np.abs(played.crushed - exact.crushed).max() < 0.2
    assert np.mean(played.crushed - exact.crushed) == pytest.approx(0, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["phases", "pool_phases"])
def test_results_are_independent_of_unseen_card_locations(source, request):
    records, limits = request.getfixturevalue(source)[::2], {"budget": 2000, "samples": 20}
    games = [Game.from_record(records[index : index + 1]) for index in range(len(records))]
    resampled = [game.resample(game.to_move, 7) for game in games]
    lines = solve_many(games, **limits).lines
    assert not lines.exact.all()
    assert solve_many(resampled, **limits).lines.tolist() == lines.tolist()


@pytest.mark.slow
def test_exact_results_are_independent_of_seed(pool_phases):
    one, other = (solve_many(pool_phases, budget=5000, samples=2, seed=seed) for seed in (0, 1))
    is_exact = one.positions.exact & other.positions.exact
    assert is_exact.sum() > 60
    for name in ("lethal", "crushed", "ener"):
        assert one.positions[name][is_exact] == pytest.approx(other.positions[name][is_exact])


@pytest.mark.slow
def test_no_fixed_order_beats_best_plan():
    records = attack_phases(20, STARTER_DECKS, STARTER_DECKS, start="signi_attack", seed=2).records
    best = solve_many(records, budget=10_000, samples=2).positions
    records, best = records[best.exact], best[best.exact]
    lethal = [solve_many(records, one).positions.lethal for one in itertools.permutations(range(3))]
    assert (np.max(lethal, axis=0) <= best.lethal + 1e-9).all()
    assert (np.min(lethal, axis=0) < best.lethal - 1e-3).any()


def test_exceeding_budget_gives_sampled_intervals():
    game = create_attack(
        [KUKRI, ROMAIL], life=[FILLER] * 2, hand=[FILLER], deck=[VOLCANO, SERVANT, GARNET]
    )
    exact, sampled = get_lines_by_lane(solve(game)), solve(game, budget=3, samples=2000)
    assert not sampled.exact
    for lane, line in get_lines_by_lane(sampled).items():
        low, high = line.intervals["lethal"]
        assert low <= line.lethal <= high < low + 0.05
        assert line.lethal == pytest.approx(exact[lane].lethal, abs=0.04)


def test_defender_lines_are_sorted_best_first():
    game = create_attack([KUKRI], "defense", lrig_deck=[BAROQUE], ener=[FILLER] * 2, hand=[SERVANT])
    assert [(line.move["do"], line.lethal) for line in solve(game).lines] == [
        ("use", 0),
        ("pass", 1),
    ]


def test_nested_choice_is_solved_for_its_mover():
    game = create_attack([ROMAIL, KUKRI], me={"lrig_down": True}, life=[VOLCANO], deck=[FILLER])
    game.make_move("attack", zone=0)
    assert get_prompt(game) == Prompt.LIFE_BURST
    lines = [(line.move, line.actions, line.lethal) for line in solve(game).lines]
    assert lines == [(None, (Action.YES,), 0), (None, (Action.PASS,), 1)]


def test_own_hand_conditions_on_actual_guards():
    lethal = [
        solve(create_attack([], "defense", hand=[hand_size], deck=[other]), own_hand=looks).lethal
        for hand_size, other in ((SERVANT, FILLER), (FILLER, SERVANT))
        for looks in (True, False)
    ]
    assert lethal == [0, 0.5, 1, 0.5]


@pytest.mark.slow
def test_branch_values_sum_to_plan_value(phases):
    for index in range(0, len(phases), 6):
        solution = solve(Game.from_record(phases[index : index + 1]), budget=20_000, samples=2)
        if solution.exact:
            branches = solution.plan.branches
            assert sum(branch.probability for branch in branches) == pytest.approx(1)
            for name in ("lethal", "crushed"):
                total = sum(branch.probability * getattr(branch, name) for branch in branches)
                assert total == pytest.approx(getattr(solution, name), abs=1e-6)


@pytest.mark.slow
def test_batch_matches_single_solve_for_any_thread_count(phases):
    records, limits = np.tile(phases[:100], 3), {"budget": 2000, "samples": 10}
    one, two = (solve_many(records, threads=threads, **limits) for threads in (1, 2))
    single = solve(Game.from_record(records[299:]), **limits)
    assert one.lines.tolist() == two.lines.tolist()
    assert one.positions.lethal[299] == single.lethal
    for line in single.lines:
        assert one.by_action("crushed")[299, line.actions[0]] == line.crushed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"order": [0, 0]}, "each at most once"),
        ({"order": [3]}, "lanes 0 to 2"),
        ({"order": [1]}, "no SIGNI in lane 1"),
        ({"lrig": False}, "needs an order"),
        ({"budget": 0}, "budget must be"),
        ({"samples": 1}, "samples must be"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_invalid_arguments_raise(options, message):
    with pytest.raises(ValueError, match=message):
        solve(create_attack([KUKRI]), **options)


def test_position_outside_attack_phase_raises():
    with pytest.raises(ValueError, match="is at main"):
        solve(Scenario.create())
