"""The abilities of the cards of WXDi-P09 to WXDi-P14."""

import pytest
from support.actions import MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DEVIL,
    FILLER,
    FIRE_PILLAR,
    GREEN,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    NEEDLEFISH,
    RED,
    SERVANT,
    WAFFLE_ICE,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    declare_attack,
    grow_assist,
    start_attack_phase,
    summon_signi,
    use_life_burst,
    use_spell,
)
from support.sides import make_lanes

CONTEMPORA = "WXDi-P09-043"
APEX = "WXDi-P09-048"
WOLF = "WXDi-P09-073"
OROCHI = "WXDi-P10-037"
MUZICA = "WXDi-P10-044"
CHIMERA = "WXDi-P11-047"
HESSONITE = "WXDi-P11-058"
SNOWSEC = "WXDi-P11-068"
BARBARIAN = "WXDi-P11-071"
LALARU = "WXDi-P14-055"
MIDORIKO = "WXDi-P14-063"

EARTH_BEAST = "WXDi-P04-073"
RECOVERY = "WXDi-D09-P26"  # A free spell: draw 2, discard 2.


def test_contempora_gives_its_side_shadow_against_levels_one_and_two():
    opponent = {"signi": [CONTEMPORA, KUKRI, KUKRI]}
    game = summon_signi(NEEDLEFISH, {"ener": [BLUE]}, opponent).choose(YES)
    assert (game.is_resolved(), game.get_powers(1)) == (True, [12000, 3000, 3000])
    assert start_attack_phase({"signi": [LALARU], "hand": [RED]}, opponent).get_target_lanes() == []
    assert summon_signi(WAFFLE_ICE, opponent=opponent).get_target_lanes() == [0, 1, 2]
    assert use_spell(CALL_OUT, opponent=opponent).get_target_lanes() == [0, 1, 2]


def test_contempora_has_shadow_against_an_assist_where_zhao_yun_does_not():
    for card, open_lanes in ((CONTEMPORA, []), ("WXDi-P01-046", [0, 1, 2])):
        game = grow_assist("WXDi-D09-H06", "WD01-005", opponent={"signi": [card, KUKRI, KUKRI]})
        assert (game.get_target_lanes(), game.get_cards(1, "hand")) == (open_lanes, [])


def test_contempora_gives_no_shadow_in_its_own_turn():
    assert use_life_burst(DEVIL, opponent={"signi": [CONTEMPORA, KUKRI]}).get_target_lanes() == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("mine", "responses", "zone_name"),
    [
        ({"signi": ["WXDi-D09-P18"]}, [], "hand"),
        ({"signi": ["WXDi-D09-H20"], "hand": [KUKRI]}, [YES], "ener"),
    ],
)
def test_contempora_returns_when_an_opposing_effect_trashes_it(mine, responses, zone_name):
    opponent = {"ener": [WHITE]}
    opponent[zone_name] = [CONTEMPORA, *opponent.get(zone_name, [])]
    game = start_attack_phase(mine, opponent).choose(*responses, YES)
    assert (game.get_cards(1, "hand"), game.get_cards(1, "trash")) == ([CONTEMPORA], [WHITE])


def test_contempora_returns_from_the_field_and_from_the_deck():
    game = use_life_burst("WXDi-P06-033", opponent={"signi": [CONTEMPORA], "ener": [WHITE]})
    assert game.choose(YES).get_cards(1, "hand") == [CONTEMPORA]
    game = declare_attack(
        {"signi": ["WXDi-P04-043"]}, {"deck": [CONTEMPORA] + [KUKRI] * 5, "ener": [WHITE]}
    )
    assert game.choose(SECOND_OPTION, YES).get_cards(1, "hand") == [CONTEMPORA]


def test_contempora_stays_in_the_trash_after_its_own_sides_effect():
    game = summon_signi("WXDi-P07-062", {"hand": [CONTEMPORA], "ener": [WHITE]})
    assert (game.is_resolved(), game.get_cards(0, "trash")) == (True, [CONTEMPORA])


def test_piruluk_apex_has_shadow_against_spells_only():
    opponent = {"signi": [APEX, KUKRI, KUKRI]}
    assert use_spell(CALL_OUT, opponent=opponent).get_target_lanes() == [1, 2]
    assert summon_signi(WAFFLE_ICE, opponent=opponent).get_target_lanes() == [0, 1, 2]


@pytest.mark.parametrize("ener", [BLUE, BLACK])
def test_piruluk_apex_reduces_power_by_8000_after_a_spell_once_a_turn(ener):
    me = {"signi": [APEX], "hand": [JETTING_KNOWLEDGE], "ener": [ener, ener, RED]}
    game = use_spell(JETTING_KNOWLEDGE, me, {"signi": [CALIBURN]}).choose(YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "ener")) == (2000, [RED, ener])
    assert game.make_move("use", JETTING_KNOWLEDGE).is_resolved()


def test_piruluk_apex_takes_a_spell_among_three_and_trashes_the_rest():
    game = summon_signi(APEX, {"deck": [KUKRI, IRON, CALL_OUT, BLUE]}).choose(CALL_OUT)
    assert (game.get_visible_cards(1, 0, "hand"), game.get_cards(0, "trash")) == (
        [CALL_OUT],
        [KUKRI, IRON],
    )


@pytest.mark.parametrize(("blocker", "ener"), [(KUKRI, [FILLER]), (CALIBURN, []), (None, [])])
def test_wolf_awakens_by_winning_a_battle_and_then_charges_as_its_turns_end(blocker, ener):
    game = declare_attack({"signi": [WOLF]}, {"signi": [blocker]})
    assert game.pass_to_next_turn().get_cards(0, "ener") == ener
    assert game.pass_to_next_turn().get_cards(0, "ener") == ener
    assert game.pass_to_next_turn().get_cards(0, "ener") == ener * 2


def test_wolf_does_not_awaken_on_another_signis_battle():
    game = declare_attack({"signi": [CALIBURN, WOLF]}, {"signi": [KUKRI]})
    assert game.pass_to_next_turn().get_cards(0, "ener") == []


@pytest.mark.parametrize(("moment", "needed"), [(start_attack_phase, 4), (declare_attack, 2)])
def test_orochi_makes_an_opponent_with_enough_ener_trash_one(moment, needed):
    me, ener = {"signi": [OROCHI]}, [KUKRI] * (needed - 1)
    game = moment(me, {"ener": [*ener, IRON]})
    assert game.to_move == 1
    assert game.choose(IRON).get_cards(1, "trash") == [IRON]
    assert moment(me, {"ener": ener}).get_cards(1, "trash") == []


@pytest.mark.parametrize("turn_player", [0, 1])
def test_muzica_weakens_what_it_faces_in_each_attack_phase(turn_player):
    game = Scenario.create({"signi": [MUZICA]}, {"signi": [KUKRI] * 2}, turn_player=turn_player)
    assert game.get_powers(1) == [3000, 3000, None]
    assert game.make_move("pass").get_powers(1) == [1000, 3000, None]


def test_what_muzica_faces_is_vanished_to_the_trash_in_the_attack_phase():
    game = declare_attack({"signi": [MUZICA, CALIBURN]}, {"signi": [KUKRI, IRON]})
    game.make_move("attack", zone=1)
    assert (game.get_cards(1, "trash"), game.get_cards(1, "ener")) == ([KUKRI], [IRON])


def test_what_muzica_weakens_to_zero_goes_to_the_trash():
    game = start_attack_phase({"signi": [MUZICA]}, {"signi": make_lanes(2000)})
    assert game.get_cards(1, "trash") == [CALIBURN]


def test_muzica_shuffles_in_up_to_two_signi_without_guard():
    game = declare_attack({"signi": [MUZICA], "trash": [KUKRI, IRON, BLUE, SERVANT, CALL_OUT]})
    assert len(game.legal_actions()) == len([KUKRI, IRON, BLUE, NO])
    game.choose(KUKRI, IRON)
    assert sorted(game.get_cards(0, "deck")) == [FILLER] * 10 + [KUKRI, IRON]
    assert game.get_visible_cards(0, 0, "deck") == [None] * 12


def test_chimera_keeps_up_to_two_earth_beasts_of_three():
    game = summon_signi(CHIMERA, {"deck": [EARTH_BEAST] * 3 + [IRON]})
    game.choose(EARTH_BEAST, EARTH_BEAST)
    assert game.get_lane(0, 0)["under"] == [EARTH_BEAST] * 2
    assert game.get_cards(0, "deck") == [IRON, EARTH_BEAST]


def test_chimera_keeps_nothing_else():
    game = summon_signi(CHIMERA, {"deck": [KUKRI] * 3 + [EARTH_BEAST]})
    assert game.get_cards(0, "deck") == [EARTH_BEAST] + [KUKRI] * 3
    assert not game.get_moves("activate")


def test_chimera_spends_a_card_under_it_for_3000_power():
    game = Scenario.create({"signi": [{"card": CHIMERA, "under": [IRON]}, KUKRI]})
    game.make_move("activate", CHIMERA, zone=0, ability=0).choose(MY_LANE[1])
    assert (game.get_powers(0), game.get_cards(0, "trash")) == ([10000, 6000, None], [IRON])


def test_chimera_spends_a_green_and_a_card_under_it_for_lancer():
    game = Scenario.create(
        {"signi": [{"card": CHIMERA, "under": [IRON]}], "ener": [GREEN]}, {"signi": [KUKRI]}
    )
    game.make_move("activate", CHIMERA, zone=0, ability=1).pass_until("signi_attack")
    assert (game.make_move("attack", zone=0).count_life(1), game.get_cards(0, "trash")) == (
        2,
        [IRON, GREEN],
    )


def test_hessonite_costs_its_targeter_an_ener_once_a_turn():
    me = {"hand": [WAFFLE_ICE], "ener": [KUKRI, IRON]}
    game = summon_signi(WAFFLE_ICE, me, {"signi": [HESSONITE]}).choose(THEIR_LANE[0])
    assert game.to_move == 0
    game.choose(IRON)
    assert game.make_move("summon", WAFFLE_ICE, zone=1).choose(THEIR_LANE[0]).get_cards(
        0, "ener"
    ) == [KUKRI]


def test_hessonite_ignores_other_targets_and_its_own_turn():
    game = use_spell(CALL_OUT, {"ener": [IRON]}, {"signi": [HESSONITE, KUKRI]}).choose(
        THEIR_LANE[1]
    )
    assert game.get_cards(0, "ener") == [IRON]
    game = use_life_burst("WXDi-P11-068", {"ener": [IRON]}, {"signi": [HESSONITE]})
    assert game.get_cards(0, "trash") == []


@pytest.mark.parametrize(("discards", "power"), [(0, 8000), (1, 8000), (2, 7000)])
def test_needlefish_reduces_power_more_after_two_discards(discards, power):
    me = {"hand": [NEEDLEFISH, SNOWSEC, SNOWSEC], "ener": [BLUE]}
    game = Scenario.create(me, {"signi": [CALIBURN]})
    for index in range(discards):
        game.make_move("summon", SNOWSEC, zone=index).choose(FILLER)
    game.make_move("summon", NEEDLEFISH, zone=2).choose(YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "ener")) == (power, [])


def test_snowsec_draws_and_then_discards_and_one_discard_is_not_enough():
    game = summon_signi(SNOWSEC, {"hand": [KUKRI]}).choose(KUKRI)
    assert (game.get_cards(0, "hand"), game.pass_to_next_turn().get_powers(0)[0]) == (
        [FILLER],
        8000,
    )


def test_two_discards_buff_snowsec_through_the_opponents_turn():
    game = use_spell(RECOVERY, {"signi": [SNOWSEC]})
    assert game.get_powers(0)[0] == 8000
    assert game.pass_to_next_turn().get_powers(0)[0] == 12000
    assert game.pass_to_next_turn().get_powers(0)[0] == 8000
    assert game.pass_to_next_turn().get_powers(0)[0] == 8000


@pytest.mark.parametrize(("blocker", "remaining"), [(3000, 2), (4000, 3)])
def test_barbarian_pays_for_lancer_against_3000(blocker, remaining):
    game = summon_signi(
        BARBARIAN,
        {"signi": [None, "WXDi-P00-039"], "ener": [GREEN]},
        {"signi": make_lanes(blocker)},
    )
    game.choose(YES).pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, remaining)


def test_lalaru_vanishes_5000_for_a_red_card_if_all_its_side_is_red():
    opponent = {"signi": make_lanes(5000, 6000, 1000)}
    game = start_attack_phase({"signi": [LALARU, RED], "hand": [FIRE_PILLAR, KUKRI]}, opponent)
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0], YES)
    assert (game.get_cards(1, "ener"), game.get_cards(0, "hand")) == ([CALIBURN], [KUKRI])
    assert start_attack_phase({"signi": [LALARU, WHITE], "hand": [RED]}, opponent).is_resolved()


@pytest.mark.parametrize(("third", "power"), [(GREEN, 7000), (SERVANT, 3000)])
def test_midoriko_gains_power_with_three_green_ener(third, power):
    assert (
        Scenario.create({"signi": [MIDORIKO], "ener": [GREEN, GREEN, third]}).get_powers(0)[0]
        == power
    )


def test_both_players_charge_when_midoriko_attacks():
    game = declare_attack({"signi": [MIDORIKO]}, {"signi": [BIG_SERVANT]})
    assert game.get_cards(0, "ener") == game.get_cards(1, "ener") == [FILLER]


@pytest.mark.parametrize(("card", "again"), [(BARBARIAN, False), (KUKRI, True)])
def test_barbarian_attacks_only_once_a_turn(card, again):
    game = declare_attack({"signi": [{"card": card, "keywords": ["attacks_while_down"]}]})
    assert ({"do": "attack", "zone": 0} in game.legal_moves()) == again
