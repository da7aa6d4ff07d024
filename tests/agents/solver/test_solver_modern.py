"""The solver on worked positions of the modern game."""

import pytest
from support.cards import (
    CARD_JOCKEY,
    DXM,
    ENDLESS_PUNCHLINE,
    FILLER,
    GLORY_GROW,
    KUKRI,
    NO_LIMIT,
    ROMAIL,
    SERVANT,
    SHIELD,
    SMASH,
)
from support.scenario import Scenario, get_prompt

from wixoss_agents.solver import best_action, solve
from wixoss_env import Action
from wixoss_env.engine.vocabulary import Prompt

FREEZING_TRAP, SOUI_KEY = "WX15-085", "WXK02-020"
REMEMBER = {"card": "WXDi-P06-031", "down": True}
"""While it is down, the opponent's Guards cost 1 ener."""
HALF_GUARDED = {"life": [], "hand": [FILLER], "deck": [SERVANT]}


def solve_exactly(game):
    solution = solve(game)
    assert solution.exact
    return solution


def create_signi_attack(count, step="pre_attack", **defender):
    me = {"signi": [KUKRI] * count, "lrig_down": True}
    return Scenario.create(me, DXM | {"life": []} | defender, step)


def create_lrig_attack_after_piece(card, me, opponent):
    """The position at the LRIG's attack, after a PIECE in the main phase."""
    game = Scenario.create(me | {"lrig_deck": [card]}, opponent)
    game.make_move("use", card)
    while game.position()["step"] != "lrig_attack":
        game.step(Action.PASS)
        game.skip_forced_choices()
    return game


@pytest.mark.parametrize(
    ("attackers", "ener", "lethal"),
    [(1, 0, 1), (1, 1, 0), (2, 1, 1), (2, 3, 0), (3, 3, 1), (3, 4, 0)],
)
def test_defender_grows_affordable_assists(attackers, ener, lethal):
    game = create_signi_attack(attackers, ener=[KUKRI] * ener, lrig_deck=[SHIELD, SMASH])
    assert solve_exactly(game).lethal == lethal


def test_end_of_turn_mill_is_not_searched():
    deck = [f"WD01-0{number:02}" for number in range(9, 15)] * 2
    defender = DXM | {"life": [], "ener": [KUKRI] * 3, "lrig_deck": [SHIELD], "deck": deck}
    solution = solve_exactly(Scenario.create(DXM | {"signi": [KUKRI]}, defender, "pre_attack"))
    assert solution.lethal == 0
    assert solution.nodes < 1000


def test_plan_names_defending_assist():
    game = create_signi_attack(1, ener=[KUKRI], lrig_deck=[SMASH])
    assert "they use Machina Smash, stopping Kukri" in str(solve_exactly(game).plan)


def test_attacker_grows_assist_to_open_lane():
    me = DXM | {"signi": [KUKRI], "ener": [KUKRI], "lrig_deck": [SMASH], "lrig_down": True}
    solution = solve_exactly(Scenario.create(me, {"signi": [FILLER], "life": []}, "pre_attack"))
    lines = [(line.move, line.lethal) for line in solution.lines]
    assert lines == [({"do": "grow", "card": SMASH}, 1), ({"do": "pass"}, 0)]


def test_either_player_uses_piece(ambush):
    me = DXM | {"signi": [KUKRI], "lrig_deck": [ambush], "lrig_down": True}
    attacking = solve_exactly(Scenario.create(me, {"signi": [FILLER], "life": []}, "pre_attack"))
    assert (attacking.best.move["do"], attacking.lethal) == ("use", 1)
    assert solve_exactly(create_signi_attack(1, lrig_deck=[ambush])).lethal == 0


def test_defender_uses_key():
    solution = solve_exactly(create_signi_attack(1, key=SOUI_KEY))
    assert (solution.lethal, solution.plan.branches[0].responses) == (0, ("Soui=Key's ability",))


@pytest.mark.parametrize(("barriers", "lethal"), [("signi_barriers", 0), ("lrig_barriers", 1)])
def test_barrier_stops_only_matching_attacker_type(barriers, lethal):
    assert solve_exactly(create_signi_attack(1, **{barriers: 1})).lethal == lethal


def test_single_crush_consumes_barrier_before_double_crush():
    me = {"signi": [{"card": ROMAIL, "keywords": ["double_crush"]}, KUKRI], "lrig_down": True}
    solution = solve_exactly(Scenario.create(me, {"signi_barriers": 1}, "signi_attack"))
    assert [(line.move.get("zone"), line.crushed) for line in solution.lines[:2]] == [
        (1, 2),
        (0, 1),
    ]


@pytest.mark.parametrize(("ener", "lethal"), [([], 1), ([KUKRI], 0.5)])
def test_taxed_guard_needs_ener(ener, lethal):
    game = Scenario.create({"signi": [REMEMBER]}, HALF_GUARDED | {"ener": ener}, "lrig_attack")
    assert solve_exactly(game).lethal == lethal


def test_forbidding_guards_makes_lethal_certain():
    assert (
        solve_exactly(create_lrig_attack_after_piece(GLORY_GROW, NO_LIMIT, HALF_GUARDED)).lethal
        == 1
    )


@pytest.mark.parametrize(
    ("deck", "crushed"), [([FILLER] * 2, 3), ([KUKRI] * 2, 1), ([KUKRI, FILLER], 2)]
)
def test_piece_sets_lrig_attack_count(deck, crushed):
    me = CARD_JOCKEY | {"life": [], "deck": deck}
    assert (
        solve_exactly(create_lrig_attack_after_piece(ENDLESS_PUNCHLINE, me, {})).crushed == crushed
    )


def test_second_lrig_attack_needs_second_guard():
    me = CARD_JOCKEY | {"life": [], "deck": ["WD01-012"]}
    opponent = {"life": [], "hand": [FILLER] * 2, "deck": [SERVANT] * 2}
    assert solve_exactly(
        create_lrig_attack_after_piece(ENDLESS_PUNCHLINE, me, opponent)
    ).lethal == pytest.approx(5 / 6)


def test_cheer_clears_lane_for_weaker_signi():
    me = {"signi": [None, KUKRI], "cheer": ROMAIL, "lrig_down": True}
    solution = solve_exactly(
        Scenario.create(me, {"signi": [KUKRI, FILLER], "life": []}, "signi_attack")
    )
    assert solution.best.move == {"do": "attack", "zone": "cheer", "target": 1}
    assert [line.lethal for line in solution.lines] == [1, 0, 0, 0, 0]


def test_unseen_trap_is_sampled_only_in_attacked_lane():
    attacked_lane, other_lane = (
        {"signi": [None] * lane + [{"trap": FREEZING_TRAP}]} for lane in (0, 2)
    )
    solution = solve(create_signi_attack(1, "signi_attack", **attacked_lane))
    assert (solution.exact, solution.lethal) == (False, 1)
    assert solve_exactly(create_signi_attack(1, "signi_attack", **other_lane)).lethal == 1


def test_defender_decides_on_actual_trap():
    game = create_signi_attack(1, "signi_attack", signi=[{"trap": FREEZING_TRAP}])
    game.play({"do": "attack", "zone": 0})
    assert get_prompt(game) == Prompt.TRAP
    assert [line.lethal for line in solve_exactly(game).lines] == [1, 1]
    assert best_action(game) in game.legal_actions()


@pytest.mark.parametrize(("under", "lethal"), [([KUKRI], 0), ([], 1)])
def test_a_replaced_vanish_stops_a_lethal_s_lancer(under, lethal):
    me = {"signi": [{"card": FILLER, "keywords": ["s_lancer"]}], "lrig_down": True}
    opponent = {"life": [], "signi": [{"card": "WX22-034", "under": under}]}
    assert solve_exactly(Scenario.create(me, opponent, "signi_attack")).lethal == lethal


@pytest.mark.parametrize(("collabolivers", "lethal"), [(1, 0), (0, 1)])
def test_the_defender_guards_with_a_collaboliver(collabolivers, lethal):
    opponent = {"lrig": ["WXDi-CP01-005"], "life": [], "ener": [KUKRI]}
    game = Scenario.create({}, opponent | {"collabolivers": collabolivers}, "lrig_attack")
    assert solve_exactly(game).lethal == lethal


@pytest.mark.parametrize(("attacker_count", "lethal"), [(1, 0), (2, 1)])
def test_the_defender_may_replace_one_damage(attacker_count, lethal):
    me = {"lrig": ["SPDi44-12"], "life": [], "ener": [KUKRI]}
    game = Scenario.create(
        me, {"signi": [KUKRI] * attacker_count, "lrig_down": True, "lrig_frozen": True}
    )
    game.make_move("activate", "SPDi44-12", ability=1).pass_until_turn(5, "signi_attack")
    assert solve_exactly(game).lethal == lethal
