"""The rules of each card type. A test of a card type has a name that begins with it."""

import pytest
from support.actions import NO
from support.cards import (
    ANTI_SPELL,
    BURNING_STONE,
    CALIBURN,
    FLAMBER,
    JETTING_KNOWLEDGE,
    KUKRI,
    SASHE,
    TAMA_1,
    TAMA_3,
    TANSAR_ONE,
    THE_EARTH,
)
from support.scenario import Scenario
from support.setups import attack_with, use_arts, use_spell
from support.sides import make_ener, make_signi

AT = ["WXDi-D01-001", "WXDi-D01-002", "WXDi-D01-003", "WXDi-D01-004"]
TAWIL = ["WXDi-D01-005", "WXDi-D01-006", "WXDi-D01-007"]
UMR = ["WXDi-D01-008", "WXDi-D01-009", "WXDi-D01-010"]
"""The three LRIGs of Ancient Surprise, by level."""
AKINO = ["WXDi-D03-005", "WXDi-D03-006"]
DEUS_0 = "WXDi-D07-005"
ASSISTS = {"assists": [TAWIL[0], UMR[0]]}
HARMONIC_CALL, CHIME, SPLASH_FIELD = "WXDi-D01-011", "WXDi-D07-012", "WXDi-P14-001"
AFTER_SCHOOL, MOON_NIGHT, CURIOSITY = "WXDi-CP01-001", "WXDi-CP01-002", "WXDi-D08-012"
LALARU_KEY, SOUI_KEY = "WXK01-014", "WXK02-020"
CARNIVAL, SERVANT_ZERO = "WXDi-P13-062", "WXDi-P07-TK01-A"


def get_assists(game, player=0):
    return [assist["lrig"] for assist in game.get_cards(player, "assists")]


def get_limit(game):
    return game.record[0].players[0].limit


def keep_both_hands(game):
    game.step(NO)
    game.step(NO)


def test_three_level_0_lrigs_start_face_down_and_the_one_that_grows_highest_is_the_center():
    game = Scenario("ancient-surprise", "white-alt-hope", seed=0)
    hidden = game.position(1)["players"][0]
    assert [hidden["lrig"], *(one["lrig"] for one in hidden["assists"])] == [[None]] * 3
    keep_both_hands(game)
    seen = game.position(1)["players"]
    assert [seen[0]["lrig"], *get_assists(game)] == [AT[:1], TAWIL[:1], UMR[:1]]
    assert (len(seen[0]["lrig_deck"]), game.count_life(0), "assists" in seen[1]) == (8, 7, False)


def test_lrig_grows_once_in_the_grow_phase_where_no_assist_does():
    me = {"lrig": AT[:2], "lrig_deck": [*AT[2:], UMR[1]]} | ASSISTS | make_ener(3)
    game = Scenario.create(me, step="grow")
    assert game.get_playable_cards("grow") == {AT[2]}
    game.make_move("grow", AT[2])
    assert (game.get_step(), game.get_playable_cards("grow")) == ("main", {UMR[1]})


def test_assist_grows_level_by_level_as_often_as_it_can_and_has_its_enter_ability():
    game = Scenario.create(
        {"lrig": AT[:3], "lrig_deck": [*UMR[1:], AKINO[1]]} | ASSISTS | make_ener(1)
    )
    assert game.get_playable_cards("grow") == {UMR[1]}
    game.make_move("grow", UMR[1])
    game.make_move("grow", UMR[2])
    game.resolve_choices()
    assert (get_assists(game), game.count_cards(0, "hand"), game.count_cards(0, "ener")) == (
        [TAWIL[:1], UMR],
        2,
        0,
    )


@pytest.mark.parametrize(("center", "grows"), [(AT[:2], set()), (AT[:3], {UMR[2]})])
def test_assist_never_grows_above_the_center(center, grows):
    me = {"lrig": center, "assists": [TAWIL[0], UMR[:2]], "lrig_deck": [UMR[2]]} | make_ener(1)
    assert Scenario.create(me).get_playable_cards("grow") == grows


@pytest.mark.parametrize(
    ("at", "turn_player", "grows"),
    [("main", 0, {TAWIL[2], UMR[2]}), ("pre_attack", 0, {UMR[2]}), ("defense", 1, {UMR[2]})],
)
def test_assist_grows_only_at_its_timing(at, turn_player, grows):
    me = {"assists": [TAWIL[:2], UMR[:2]], "lrig_deck": [TAWIL[2], UMR[2]]} | make_ener(1)
    assert Scenario.create(me, step=at, turn_player=turn_player).get_playable_cards("grow") == grows


def test_assist_that_is_down_stays_down_as_it_grows_and_ups_with_the_center():
    game = Scenario.create(
        {"assists": [TAWIL[0], {"lrig": UMR[:1], "down": True}], "lrig_deck": [UMR[1]]}
    )
    game.make_move("grow", UMR[1])
    assert game.get_cards(0, "assists")[1]["down"]
    game.pass_until_turn(6, "ener")
    assert not game.get_cards(0, "assists")[1]["down"]


def test_assist_never_attacks():
    game = Scenario.create({"assists": [TAWIL, UMR]}, step="lrig_attack")
    game.make_move("attack")
    assert (game.get_moves("attack"), game.count_life(1)) == ([], 2)


@pytest.mark.parametrize(("left", "right", "total"), [(2, 2, 6), (3, 2, 7), (3, 3, 8)])
def test_assist_of_level_2_adds_one_to_the_limit(left, right, total):
    me = {"lrig": AT, "assists": [TAWIL[:left], UMR[:right]], "signi": [CALIBURN, CALIBURN]}
    game = Scenario.create(me | {"hand": [KUKRI, FLAMBER]})
    assert (get_limit(game), game.get_playable_cards("summon")) == (
        total,
        {*[KUKRI, FLAMBER][: total - 6]},
    )


def test_signi_depend_only_on_the_centers_level_and_type():
    tawil_only = "WXK08-046"
    me = {"lrig": AT[:2], "assists": [TAWIL[:2], UMR[:2]], "hand": [KUKRI, FLAMBER, tawil_only]}
    game = Scenario.create(me)
    assert game.get_playable_cards("summon") == {KUKRI}
    game.make_move("summon", KUKRI, zone=2)
    assert game.get_lane_cards(0) == [None, None, KUKRI]


def test_arts_go_to_the_lrig_trash_and_need_no_assists():
    game = use_arts("WX24-D1-09")
    assert (game.get_cards(0, "lrig_trash"), game.count_cards(0, "hand")) == (["WX24-D1-09"], 2)


def test_spell_allows_a_cut_in_and_a_piece_does_not():
    opponent = {"lrig_deck": [ANTI_SPELL]} | make_ener(2)
    assert use_spell(JETTING_KNOWLEDGE, opponent=opponent).to_move == 1
    assert use_arts(CHIME, ASSISTS, opponent).count_cards(0, "hand") == 1


def test_resona_enters_from_the_lrig_deck_and_returns_there():
    me = {"lrig": [SASHE], "lrig_deck": [THE_EARTH], "ener": [TANSAR_ONE] * 5}
    game = Scenario.create(me, {"signi": [make_signi(15000)]}, "defense", turn_player=1)
    game.make_move("summon", THE_EARTH, zone=0)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_cards(0, "lrig_deck"), game.get_cards(0, "ener")) == ([THE_EARTH], [])


def test_piece_needs_three_lrigs_and_its_timing():
    me = {"lrig_deck": [CHIME]}
    assert Scenario.create(me).get_playable_cards("use") == set()
    assert Scenario.create(me | ASSISTS, step="pre_attack").get_playable_cards("use") == set()
    assert Scenario.create(me | ASSISTS).get_playable_cards("use") == {CHIME}


def test_piece_is_excluded_once_used_and_a_second_may_follow():
    game = use_arts(CHIME, ASSISTS | make_ener(1) | {"lrig_deck": [CHIME, CURIOSITY]})
    game.make_move("use", CURIOSITY)
    assert (game.get_cards(0, "excluded"), game.get_cards(0, "lrig_trash")) == (
        [CHIME, CURIOSITY],
        [],
    )


@pytest.mark.parametrize(
    ("me", "usable"),
    [
        ({"lrig": AT[:2], "assists": [TAWIL[:2], UMR[:2]]}, True),
        ({"lrig": AT, "assists": [TAWIL[:2], UMR[:1]]}, False),
        ({"lrig": AT, "assists": [TAWIL[:2], AKINO]}, False),
        ({"lrig": [TAMA_3], "assists": [TAWIL[:2], UMR[:2]]}, False),
    ],
)
def test_piece_of_a_team_needs_all_three_of_it_at_level_1(me, usable):
    assert (
        bool(
            Scenario.create(me | make_ener(8) | {"lrig_deck": [HARMONIC_CALL]}).get_playable_cards(
                "use"
            )
        )
        == usable
    )


@pytest.mark.parametrize(("beside", "usable"), [(UMR[0], True), (AKINO[0], False)])
def test_piece_of_a_dream_team_counts_the_colors_of_any_three_lrigs(beside, usable):
    me = {"assists": [TAWIL[0], beside], "lrig_deck": [SPLASH_FIELD]} | make_ener(1)
    assert bool(Scenario.create(me).get_playable_cards("use")) == usable


@pytest.mark.parametrize(
    ("team", "wins"), [(["WXDi-D03-008", AKINO[0]], True), ([UMR[0], AKINO[0]], False), ([], False)]
)
def test_a_team_ability_needs_the_team_at_any_level(team, wins):
    game = attack_with(
        KUKRI, {"lrig": ["WXDi-D03-004"], "assists": team}, {"signi": [make_signi(5000)]}
    )
    assert (game.get_lane_cards(1)[0] is None) == wins


@pytest.mark.parametrize(
    ("first", "beside", "usable"),
    [(AFTER_SCHOOL, DEUS_0, True), (CHIME, DEUS_0, False), (AFTER_SCHOOL, UMR[0], False)],
)
def test_relay_piece_meets_the_use_condition_for_the_rest_of_the_game(first, beside, usable):
    game = Scenario.create({"assists": [TAWIL[0], beside], "lrig_deck": [first, MOON_NIGHT]})
    assert game.get_playable_cards("use") == {first}
    game.make_move("use", first)
    game.resolve_choices()
    game.pass_until_turn(6, "main")
    assert (bool(game.get_playable_cards("use")), game.get_cards(0, "excluded")) == (
        usable,
        [first],
    )


def test_key_costs_its_coin_in_the_main_phase_has_its_enter_ability_and_stays():
    me = {"lrig_deck": [SOUI_KEY], "coins": 1}
    assert Scenario.create(me | {"coins": 0}).get_playable_cards("use") == set()
    assert Scenario.create(me, step="pre_attack").get_playable_cards("use") == set()
    game = use_arts(SOUI_KEY, me)
    assert (game.count_cards(0, "hand"), "coins" in game.get_side(0)) == (2, False)
    game.pass_until_turn(6, "main")
    assert game.get_cards(0, "key") == SOUI_KEY


def test_key_sends_the_earlier_one_to_the_lrig_trash_and_ends_its_const():
    game = use_arts(LALARU_KEY, {"key": "WXK05-013", "coins": 1, "signi": [KUKRI]})
    assert (game.get_cards(0, "key"), game.get_cards(0, "lrig_trash")) == (
        LALARU_KEY,
        ["WXK05-013"],
    )
    assert game.get_powers(0)[0] == 3000


def test_craft_comes_from_outside_the_game_each_time_while_there_is_a_lane():
    game = Scenario.create({"signi": [CARNIVAL]})
    for turn in (4, 6, 8):
        game.pass_until_turn(turn, "lrig_attack")
        game.make_move("pass")
        game.resolve_choices()
    assert (game.get_lane_cards(0), game.get_powers(0)[1]) == (
        [CARNIVAL, SERVANT_ZERO, SERVANT_ZERO],
        1000,
    )


def test_craft_needs_room_under_the_limit():
    game = Scenario.create({"lrig": [TAMA_1], "signi": [CARNIVAL, KUKRI]})
    game.pass_until_turn(5, "ener")
    assert game.get_lane_cards(0)[2] is None


@pytest.mark.parametrize(("arts", "at"), [(BURNING_STONE, "main"), ("WX24-D1-07", "pre_attack")])
def test_craft_that_leaves_the_field_reaches_no_zone(arts, at):
    game = use_arts(arts, make_ener(2), {"signi": [SERVANT_ZERO]}, at)
    assert SERVANT_ZERO not in str(game.position()["players"])
