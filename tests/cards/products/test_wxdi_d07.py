"""The cards of WXDi-D07, each as its Japanese text has it."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    GET_BIBLE,
    IRON,
    KUKRI,
    RED,
    SERVANT,
    TRETT,
    WHITE,
)
from support.scenario import Scenario
from support.setups import grow_in_team, summon_signi, use_arts, use_life_burst, use_spell
from support.sides import make_field, make_mixed_team, make_team

EX_ONE, EX_TWO, EX_THREE = "WXDi-D07-002", "WXDi-D07-003", "WXDi-D07-004"
DRIVE, SHIELD, WING_SLASH, SMASH = "WXDi-D07-006", "WXDi-D07-007", "WXDi-D07-009", "WXDi-D07-010"
TRIGGER, CHIME, CARGO = "WXDi-D07-011", "WXDi-D07-012", "WXDi-D07-013"
BAPHOMET, MUSCA, GULL_WING = "WXDi-D07-014", "WXDi-D07-016", "WXDi-D07-017"
STINGER, OBELISK, CALAMITY = "WXDi-D07-018", "WXDi-D07-019", "WXDi-D07-022"


def give_soul(soul, me=None, opponent=None):
    game = Scenario.create(make_team("D07") | {"signi": [KUKRI]} | (me or {}), opponent)
    game.make_move("activate", EX_THREE, ability=0)
    game.choose(soul)
    return game


@pytest.mark.parametrize(("mode", "zone"), [(FIRST_OPTION, "hand"), (SECOND_OPTION, "ener")])
def test_a_signi_with_ex_one_as_its_soul_draws_or_charges_as_it_attacks(mode, zone):
    game = give_soul(EX_ONE)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.choose(mode)
    assert (game.get_side(0)[zone], len(game.get_side(0)["deck"])) == ([FILLER], 9)


def test_a_signi_with_ex_two_as_its_soul_vanishes_up_to_12000_as_it_attacks():
    game = give_soul(EX_TWO, opponent=make_field(12000, 13000))
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_powers(1), game.count_life(1)) == ([None, 13000, None], 2)


def test_a_soul_triggers_once_a_turn():
    me = {"signi": [{"card": KUKRI, "keywords": ["attacks_while_down"]}]}
    game = give_soul(EX_TWO, me, {"signi": [None, IRON, BLUE]})
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.choose(IRON)
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(1), game.count_life(1)) == ([None, None, BLUE], 1)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ex_does_not_have_what_she_grants_as_a_soul(level):
    game = Scenario.create(make_team("D07", center=level), {"signi": [KUKRI]}, step="lrig_attack")
    game.make_move("attack")
    assert (game.is_resolved(), game.get_lane_cards(1)[0], len(game.get_side(0)["deck"])) == (
        True,
        KUKRI,
        10,
    )


def test_a_signi_takes_one_soul_which_leaves_for_the_lrig_trash():
    game = give_soul(EX_ONE)
    game.make_move("activate", EX_THREE, ability=0).resolve_choices()
    assert game.get_side(0)["lrig"] == ["WXDi-D07-001", EX_TWO, EX_THREE]
    game.make_move("remove", zones=[0])
    game.assert_zones(0, trash=[KUKRI], lrig_trash=[EX_ONE])


@pytest.mark.parametrize(("response", "hand"), [(YES, FILLER), (NO, IRON)])
def test_ex_three_may_discard_to_draw_when_a_signi_gets_a_soul(response, hand):
    game = give_soul(EX_ONE, {"hand": [IRON]})
    game.choose(response)
    game.assert_zones(0, hand=[hand])


@pytest.mark.parametrize(("pieces", "life_left"), [([CHIME], 1), ([], 3)])
def test_ex_three_exceeds_and_excludes_a_piece_to_give_two_red_signi_assassin(pieces, life_left):
    me = make_team("D07", left=0, right=0) | {"signi": [IRON, CARGO, BAPHOMET], "lrig_deck": pieces}
    game = Scenario.create(me, {"signi": [CALIBURN] * 3})
    game.make_move("activate", EX_THREE, ability=1)
    game.choose(EX_ONE, EX_TWO)
    assert game.filter_offered(IRON, CARGO, BAPHOMET) == [IRON, CARGO]
    game.choose(IRON, CARGO)
    game.assert_zones(0, lrig=[EX_THREE], excluded=pieces)
    game.pass_until("signi_attack")
    for attacker in range(3):
        game.make_move("attack", zone=attacker)
    assert game.count_life(1) == life_left


def test_ex_three_exceeds_from_under_assists_too_but_only_once_a_game():
    game = Scenario.create(make_team("D07", left=2, right=2))
    game.make_move("activate", EX_THREE, ability=1)
    game.choose(DRIVE, WING_SLASH, EX_ONE)
    game.assert_zones(0, lrig_trash=[DRIVE, WING_SLASH, EX_ONE])
    assert 1 not in game.get_usable_abilities(EX_THREE)


def test_deus_drive_vanishes_a_signi_of_level_2_or_less():
    game = grow_in_team(DRIVE, opponent={"signi": [FLAMBER, CALIBURN]})
    assert (game.get_lane_cards(1), game.get_side(1)["ener"]) == ([None, CALIBURN, None], [FLAMBER])


@pytest.mark.parametrize(
    ("response", "signi", "life_left", "milled"), [(NO, 0, 3, 5), (NO, 3, 1, 10), (YES, 3, 2, 15)]
)
def test_deus_shield_stops_two_or_three_damages_for_five_cards_each(
    response, signi, life_left, milled
):
    me = {"ener": [BLACK] * 6, "deck": [FLAMBER] * 20}
    game = grow_in_team(SHIELD, me, {"signi": [KUKRI] * signi}, "defense")
    game.choose(FIRST_OPTION, response)
    game.pass_until("signi_attack")
    for attacker in range(signi):
        game.make_move("attack", zone=attacker)
        game.resolve_choices()
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert (game.count_life(0), game.get_side(0)["trash"].count(FLAMBER)) == (life_left, 0)
    game.make_move("pass")
    game.resolve_choices()
    assert game.get_side(0)["trash"].count(FLAMBER) == milled


def test_wing_slash_vanishes_a_level_1_and_recovers_a_level_1_without_guard():
    game = grow_in_team(
        WING_SLASH, {"trash": [IRON, SERVANT, FLAMBER]}, {"signi": [KUKRI, FLAMBER]}
    )
    game.choose(FIRST_OPTION)
    assert (game.get_lane_cards(1), game.get_side(0)["hand"]) == ([None, FLAMBER, None], [IRON])


def test_smash_reduces_power_by_12000_and_recovers_a_signi_without_guard_for_one_black():
    me = {"ener": [BLACK] * 2, "trash": [FLAMBER, SERVANT, GET_BIBLE]}
    game = grow_in_team(SMASH, me, make_field(13000), "defense")
    game.choose(FIRST_OPTION, YES)
    assert game.filter_offered(FLAMBER, SERVANT, GET_BIBLE) == [FLAMBER]
    game.choose(FLAMBER)
    assert game.get_powers(1)[0] == 1000
    game.assert_zones(0, hand=[FLAMBER], ener=[])


def test_trigger_of_victory_crushes_and_recovers_a_signi_before_the_burst():
    me = make_team("D07") | {"ener": [GET_BIBLE], "trash": [KUKRI, SERVANT]}
    game = use_arts(TRIGGER, me, {"life": [TRETT]})
    game.assert_zones(0, hand=[KUKRI], excluded=[TRIGGER])
    game.choose(YES)
    game.assert_zones(1, life=[], ener=[TRETT], hand=[FILLER])


def test_trigger_of_victory_does_not_win_but_still_recovers_without_life_cloth():
    game = use_arts(TRIGGER, make_team("D07") | {"ener": [KUKRI]}, {"life": []})
    assert (game.over, game.get_side(0)["hand"]) == (False, [KUKRI])


def test_chime_draws_three_and_then_discards_two():
    game = use_arts(
        CHIME, make_mixed_team("D07") | {"hand": [KUKRI], "deck": [IRON, BLUE, BLACK, FILLER]}
    )
    game.choose(KUKRI, BLACK)
    game.assert_zones(0, hand=[IRON, BLUE], trash=[KUKRI, BLACK])


def test_chime_needs_three_lrigs():
    assert not Scenario.create({"lrig_deck": [CHIME]}).get_playable_cards("use")


@pytest.mark.parametrize(
    ("responses", "ener"),
    [([YES, YES], [BLUE, FILLER]), ([YES, NO], [BLUE]), ([NO], [BLUE, WHITE])],
)
def test_cargo_may_trash_an_ener_which_the_opponent_may_replace(responses, ener):
    game = summon_signi(CARGO, opponent={"ener": [WHITE, BLUE]})
    game.choose(WHITE)
    for player, answer in enumerate(responses):
        assert game.to_move == player
        game.choose(answer)
    assert game.is_resolved()
    game.assert_zones(1, ener=ener)


def test_cargo_gives_no_charge_when_there_is_no_ener_to_trash():
    game = summon_signi(CARGO)
    game.choose(YES)
    assert (game.is_resolved(), game.get_side(1)["ener"]) == (True, [])


@pytest.mark.parametrize(("response", "remaining"), [(YES, None), (NO, 8000)])
def test_the_burst_of_cargo_may_pay_one_red_to_vanish_up_to_8000(response, remaining):
    game = use_life_burst(CARGO, {"ener": [RED]}, make_field(8000, 9000))
    game.choose(response)
    assert game.get_powers(1) == [remaining, 9000, None]


def test_the_burst_of_cargo_cannot_pay_with_itself():
    game = use_life_burst(CARGO, opponent=make_field(8000))
    assert (game.is_resolved(), game.get_powers(1)[0]) == (True, 8000)


@pytest.mark.parametrize(("trashed", "power"), [(1, 3000), (2, 7000)])
def test_baphomet_mills_three_and_gains_power_at_five_cards_in_the_trash(trashed, power):
    game = summon_signi(BAPHOMET, {"trash": [KUKRI] * trashed})
    assert (len(game.get_side(0)["deck"]), game.get_powers(0)[0]) == (7, power)


def test_musca_discards_two_level_1_signi_to_recover_one_without_guard():
    game = summon_signi(MUSCA, {"hand": [KUKRI, SERVANT, FLAMBER], "trash": [CALIBURN, GET_BIBLE]})
    game.choose(YES, KUKRI)
    assert game.filter_offered(KUKRI, SERVANT, CALIBURN, GET_BIBLE) == [KUKRI, CALIBURN]
    game.choose(CALIBURN)
    game.assert_zones(0, hand=[FLAMBER, CALIBURN])


def test_musca_cannot_pay_with_one_level_1_signi():
    assert summon_signi(
        MUSCA, {"hand": [KUKRI, FLAMBER, GET_BIBLE], "trash": [CALIBURN]}
    ).is_resolved()


def trigger_gull_wing_after_discard(lrigs, ener, answer=YES):
    game = give_soul(EX_ONE, lrigs | {"signi": [GULL_WING], "hand": [IRON]}, {"ener": ener})
    game.choose(answer)
    game.make_move("pass")
    return game


def test_after_your_discard_gull_wing_has_the_opponent_trash_one_of_two_ener():
    game = trigger_gull_wing_after_discard(make_team("D07"), [WHITE, BLUE])
    assert game.to_move == 1
    game.choose(WHITE)
    game.assert_zones(1, ener=[BLUE], trash=[WHITE])


@pytest.mark.parametrize(
    ("lrigs", "ener", "discards"),
    [(make_mixed_team("D07"), 2, YES), (make_team("D07"), 1, YES), (make_team("D07"), 2, NO)],
)
def test_gull_wing_needs_its_team_two_ener_and_a_discard(lrigs, ener, discards):
    trigger_gull_wing_after_discard(lrigs, [WHITE] * ener, discards).assert_zones(
        1, ener=[WHITE] * ener
    )


def test_gull_wing_counts_a_discard_paid_as_a_cost_in_that_turn_only():
    me = make_team("D07") | {"signi": [None, GULL_WING], "hand": [KUKRI]}
    game = summon_signi(STINGER, me, {"ener": [WHITE] * 3})
    game.choose(YES, KUKRI)
    for _ in range(3):
        game.pass_until("signi_attack")
        game.assert_zones(1, ener=[WHITE] * 2)


def test_gull_wing_pays_for_double_crush():
    game = Scenario.create({"signi": [GULL_WING], "ener": [RED, RED, BLUE]})
    game.make_move("activate", GULL_WING, zone=0, ability=0)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.count_life(1), game.get_side(0)["ener"]) == (1, [])


@pytest.mark.parametrize(
    ("choices", "drawn"), [([NO], 0), ([KUKRI, NO], 1), ([KUKRI, IRON, GET_BIBLE], 3)]
)
def test_devil_stinger_discards_up_to_three_and_draws_as_many(choices, drawn):
    game = summon_signi(STINGER, {"hand": [KUKRI, IRON, GET_BIBLE, BLUE]})
    game.choose(YES, *choices)
    hand = game.get_side(0)["hand"]
    assert (game.is_resolved(), len(hand), hand.count(FILLER)) == (True, 4, drawn)


@pytest.mark.parametrize("card", [STINGER, "WXDi-D08-023"])
def test_the_second_mode_of_a_burst_draws(card):
    game = use_life_burst(card, opponent={"signi": [KUKRI]})
    game.choose(SECOND_OPTION)
    assert (game.get_side(0)["hand"], game.get_lane_cards(1)[0]) == ([FILLER], KUKRI)


@pytest.mark.parametrize(("mode", "decks"), [(FIRST_OPTION, [8, 10]), (SECOND_OPTION, [10, 8])])
def test_obelisk_mills_two_of_either_deck_when_it_gets_a_soul(mode, decks):
    game = give_soul(EX_ONE, {"signi": [OBELISK]})
    game.choose(OBELISK, mode)
    assert [len(game.get_side(player)["deck"]) for player in (0, 1)] == decks


def test_obelisk_ignores_the_soul_of_another_signi():
    game = Scenario.create(make_team("D07") | {"signi": [OBELISK, KUKRI]})
    game.make_move("activate", EX_THREE, ability=0)
    game.choose(KUKRI, EX_ONE)
    assert (game.is_resolved(), len(game.get_side(0)["deck"])) == (True, 10)


OBELISKS_COST = {"ener": [BLACK, RED, GET_BIBLE, GET_BIBLE]}


@pytest.mark.parametrize("placed", [FLAMBER, BAPHOMET])
def test_obelisk_places_a_signi_and_vanishes_one_weaker_than_it_is_on_the_field(placed):
    game = summon_signi(
        OBELISK, OBELISKS_COST | {"trash": [placed, GET_BIBLE]}, make_field(6000, 7000)
    )
    game.choose(YES, placed, MY_LANE[2])
    assert (game.get_lane_cards(0)[2], game.get_powers(1)) == (placed, [None, 7000, None])


def test_obelisk_vanishes_nothing_when_it_places_nothing():
    me = OBELISKS_COST | {"signi": [None, KUKRI, KUKRI], "trash": [FLAMBER]}
    game = summon_signi(OBELISK, me, make_field(1000))
    game.choose(YES, FLAMBER)
    assert (game.is_resolved(), game.get_powers(1)[0]) == (True, 1000)


@pytest.mark.parametrize(("mode", "decks"), [(FIRST_OPTION, [8, 10]), (SECOND_OPTION, [10, 8])])
def test_burning_calamity_vanishes_up_to_12000_and_mills_two_of_either_deck(mode, decks):
    game = use_spell(CALAMITY, {"ener": [RED, BLACK]}, make_field(12000, 13000))
    game.choose(mode)
    assert game.get_powers(1) == [None, 13000, None]
    assert [len(game.get_side(player)["deck"]) for player in (0, 1)] == decks


@pytest.mark.parametrize(("mode", "decks"), [(FIRST_OPTION, [6, 10]), (SECOND_OPTION, [10, 6])])
def test_the_burst_of_burning_calamity_mills_four_of_either_deck(mode, decks):
    game = use_life_burst(CALAMITY)
    game.choose(SECOND_OPTION, mode)
    assert [len(game.get_side(player)["deck"]) for player in (0, 1)] == decks
