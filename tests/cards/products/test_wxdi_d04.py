"""The cards of WXDi-D04, each as its Japanese text has it."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, YES
from support.cards import (
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    GET_BIBLE,
    GREEN,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SERVANT,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    attack_with,
    grow_center,
    grow_in_team,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_field, make_mixed_team, make_team

LION, SCRATCH, MIX = "WXDi-D04-004", "WXDi-D04-006", "WXDi-D04-007"
CUE, SYNC, PUNCHLINE = "WXDi-D04-009", "WXDi-D04-010", "WXDi-D04-011"
F_LITE, MICHAEL, AMAZONESS = "WXDi-D04-012", "WXDi-D04-013", "WXDi-D04-014"
ATHENA, CHANDELIER, FLOPSY = "WXDi-D04-015", "WXDi-D04-016", "WXDi-D04-017"
GOOD_DIG = "WXDi-D04-021"

SHAKE = "WXDi-D06-010"  # Negates two attacks.


def test_lion_takes_any_two_of_the_top_four_and_trashes_the_rest():
    deck = [KUKRI, GET_BIBLE, IRON, FLAMBER, BLUE]
    game = grow_center(LION, make_team("D04", center=2) | {"ener": [WHITE] * 2, "deck": deck})
    assert game.filter_offered(*deck) == deck[:4]
    game.choose(GET_BIBLE, IRON)
    game.assert_zones(0, hand=[GET_BIBLE, IRON], trash=[WHITE, WHITE, KUKRI, FLAMBER], deck=[BLUE])


def test_lion_looks_at_nothing_without_her_team():
    game = grow_center(LION, make_mixed_team("D04", center=2) | {"ener": [WHITE] * 2})
    assert game.is_resolved()
    game.assert_zones(0, hand=[], deck=[FILLER] * 10)


def attack_with_lion(lrigs, guards):
    game = Scenario.create(lrigs, {"hand": [SERVANT] * guards})
    game.make_move("activate", LION, ability=0)
    assert not game.get_moves("activate")
    game.pass_until("lrig_attack")
    game.make_move("attack")
    return game


def test_lion_attacks_again_after_a_guard_for_each_level_2_lrig_that_she_downs():
    game = attack_with_lion(make_team("D04", left=2, right=2), guards=3)
    game.choose(SERVANT, YES, MIX)
    game.make_move("attack")
    game.choose(SERVANT, YES)
    game.make_move("attack")
    game.choose(SERVANT)
    assert game.is_resolved()
    assert not game.get_moves("attack")


def test_lion_stays_down_once_she_has_dealt_damage():
    game = attack_with_lion(make_team("D04", left=2), guards=0)
    assert (game.count_life(1), game.is_resolved(), game.get_moves("attack")) == (2, True, [])


def test_lion_attacks_again_after_a_negated_attack():
    opponent = make_team("D06") | {"lrig_deck": [SHAKE], "ener": [RED] * 2}
    game = Scenario.create(make_team("D04", left=2), opponent)
    game.make_move("activate", LION, ability=0)
    game.pass_until("defense")
    game.make_move("grow", SHAKE)
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.choose(YES)
    assert (game.count_life(1), game.get_side(0)["lrig_down"]) == (3, False)


def test_lion_cannot_down_a_level_1_lrig():
    game = attack_with_lion(make_team("D04"), guards=1)
    game.choose(SERVANT)
    assert (game.is_resolved(), game.get_moves("attack")) == (True, [])


@pytest.mark.parametrize(
    ("card", "inside", "outside"), [(SCRATCH, 10000, 11000), (CUE, 7000, 6000)]
)
def test_a_level_1_assist_vanishes_a_signi_within_its_bound(card, inside, outside):
    game = grow_in_team(card, opponent=make_field(inside, outside))
    assert (game.get_powers(1), game.get_side(1)["ener"]) == ([None, outside, None], [KUKRI])


def test_mix_vanishes_up_to_8000_and_gives_one_signi_assassin_and_another_lancer():
    me = {"ener": [RED] * 3, "signi": [KUKRI, CALIBURN]}
    game = grow_in_team(MIX, me, make_field(9000, 9000, 8000))
    game.choose(FIRST_OPTION, KUKRI, CALIBURN)
    assert game.get_powers(1) == [9000, 9000, None]
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.count_life(1), game.get_powers(1)) == (2, [9000, 9000, None])
    game.make_move("attack", zone=1)
    assert (game.count_life(1), game.get_powers(1)) == (1, [9000, None, None])


def test_sync_shows_the_top_life_cloth_to_its_owner_and_adds_one():
    game = grow_in_team(SYNC, {"ener": [RED] * 4, "life": [KUKRI, IRON]}, step="defense")
    assert [game.position(viewer)["players"][0]["life"][0] for viewer in (0, 1)] == [KUKRI, None]
    game.choose(FIRST_OPTION)
    assert game.get_side(0)["life"] == [FILLER, KUKRI, IRON]


def test_sync_exchanges_the_top_life_cloth_for_two_cards_of_the_deck():
    game = grow_in_team(SYNC, {"ener": [RED] * 4, "life": [KUKRI, IRON]})
    game.choose(SECOND_OPTION)
    *added, bottom = game.get_side(0)["life"]
    assert (len(added), bottom) == (2, IRON)
    assert sorted(added + game.get_side(0)["deck"]) == [FILLER] * 10 + [KUKRI]
    assert game.position(0)["players"][0]["life"] == [None] * 3


def test_sync_has_nothing_to_exchange_without_life_cloth():
    game = grow_in_team(SYNC, {"ener": [RED] * 4, "life": []})
    game.choose(SECOND_OPTION)
    assert game.count_life(0) == 0


@pytest.mark.parametrize(
    ("top", "attacks"), [(KUKRI, 1), (FLAMBER, 2), (CALIBURN, 3), (GET_BIBLE, 3)]
)
def test_endless_punchline_allows_attacks_by_the_card_revealed_at_the_first(top, attacks):
    game = use_arts(PUNCHLINE, make_team("D04") | {"deck": [top] * 5}, {"life": [FILLER] * 5})
    game.pass_until("lrig_attack")
    for _ in range(attacks):
        game.make_move("attack")
    assert (game.count_life(1), game.get_moves("attack")) == (5 - attacks, [])


def test_endless_punchline_gives_a_level_2_center_nothing():
    game = use_arts(PUNCHLINE, make_team("D04", center=2))
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert not game.get_moves("attack")


@pytest.mark.parametrize(
    ("piece", "deck"),
    [(PUNCHLINE, "D04"), ("WXDi-D05-011", "D05"), ("WXDi-D06-011", "D06"), ("WXDi-D07-011", "D07")],
)
def test_a_team_piece_needs_its_whole_team_at_level_1_or_more(piece, deck):
    def is_usable(lrigs):
        return piece in Scenario.create(
            lrigs | {"lrig_deck": [piece], "ener": [RED]}
        ).get_playable_cards("use")

    assert is_usable(make_team(deck, center=1))
    assert not is_usable(make_team(deck, right=0))
    assert not is_usable(make_mixed_team(deck))


def test_f_lite_takes_a_spell_of_the_top_three_and_orders_the_rest_at_the_bottom():
    deck = [KUKRI, GET_BIBLE, IRON, JETTING_KNOWLEDGE]
    game = attack_with(F_LITE, {"deck": deck})
    assert game.filter_offered(*deck) == [GET_BIBLE]
    game.choose(GET_BIBLE, IRON)
    assert game.position(1)["players"][0]["hand"] == [GET_BIBLE]
    assert game.get_side(0)["deck"] == [JETTING_KNOWLEDGE, IRON, KUKRI]


@pytest.mark.parametrize(
    ("signi", "expected"),
    [
        ([MICHAEL, KUKRI, KUKRI], [8000, 6000, 3000]),
        ([MICHAEL, KUKRI, MICHAEL], [8000, 9000, 8000]),
        ([KUKRI, MICHAEL, KUKRI], [3000, 8000, 3000]),
    ],
)
def test_michael_buffs_your_center_lane_from_a_side_lane(signi, expected):
    game = Scenario.create({"signi": signi}, {"signi": [KUKRI] * 3})
    assert (game.get_powers(0), game.get_powers(1)) == (expected, [3000] * 3)


def test_the_burst_of_amazoness_vanishes_a_signi_of_7000_or_more():
    game = use_life_burst(AMAZONESS, opponent={"signi": [FLAMBER, {"card": KUKRI, "power": 6000}]})
    assert (game.get_lane_cards(1), game.get_side(1)["ener"]) == ([None, KUKRI, None], [FLAMBER])


def test_athena_recovers_a_guard_for_white_and_two_more():
    game = summon_signi(ATHENA, {"ener": [WHITE, RED, RED], "trash": [SERVANT, FLAMBER]})
    game.choose(YES)
    game.assert_zones(0, hand=[SERVANT], ener=[])


@pytest.mark.parametrize("ener", [[RED] * 3, [WHITE] * 2])
def test_athena_recovers_nothing_without_her_cost(ener):
    assert summon_signi(ATHENA, {"ener": ener, "trash": [SERVANT]}).is_resolved()


def test_chandelier_adds_one_ener_to_the_opponents_spells_only():
    spell = {"hand": [JETTING_KNOWLEDGE]}
    assert Scenario.create(spell | {"signi": [CHANDELIER]}).get_playable_cards("use")
    assert not Scenario.create(spell, {"signi": [CHANDELIER]}).get_playable_cards("use")
    game = use_spell(JETTING_KNOWLEDGE, {"ener": [RED] * 2}, {"signi": [CHANDELIER]})
    game.assert_zones(0, hand=[FILLER], ener=[RED])


@pytest.mark.parametrize(
    ("trashed", "power", "zone"), [(GET_BIBLE, 13000, "trash"), (KUKRI, 10000, "ener")]
)
def test_with_a_spell_in_your_trash_chandelier_gains_power_and_trashes(trashed, power, zone):
    game = attack_with(CHANDELIER, {"trash": [trashed]}, {"signi": [IRON]})
    assert (game.get_powers(0)[0], game.get_side(1)[zone]) == (power, [IRON])


@pytest.mark.parametrize(
    ("choices", "hand"), [([KUKRI, GET_BIBLE], [KUKRI, GET_BIBLE]), ([NO, GET_BIBLE], [GET_BIBLE])]
)
def test_the_burst_of_chandelier_recovers_up_to_a_signi_and_a_spell(choices, hand):
    game = use_life_burst(CHANDELIER, {"trash": [KUKRI, IRON, GET_BIBLE, JETTING_KNOWLEDGE]})
    game.choose(*choices)
    assert game.is_resolved()
    game.assert_zones(0, hand=hand)


@pytest.mark.parametrize(
    ("mode", "hand", "ener"),
    [(FIRST_OPTION, [KUKRI], [GET_BIBLE]), (SECOND_OPTION, [], [KUKRI, GET_BIBLE, FILLER])],
)
def test_flopsy_attacks_and_takes_a_signi_from_the_ener_or_charges(mode, hand, ener):
    game = attack_with(FLOPSY, {"ener": [KUKRI, GET_BIBLE]})
    game.choose(mode)
    game.assert_zones(0, hand=hand, ener=ener)


@pytest.mark.parametrize("card", [FLOPSY, "WXDi-D06-015", "WXDi-D07-018", "WXDi-D07-022"])
def test_the_first_mode_of_a_burst_vanishes_an_up_signi(card):
    game = use_life_burst(card, opponent={"signi": [CALIBURN, {"card": KUKRI, "down": True}]})
    game.choose(FIRST_OPTION)
    assert (game.get_lane_cards(1), game.get_side(1)["ener"]) == ([None, KUKRI, None], [CALIBURN])


@pytest.mark.parametrize("card", [FLOPSY, "WXDi-D06-015"])
def test_the_second_mode_of_a_green_burst_charges(card):
    game = use_life_burst(card, opponent={"signi": [KUKRI]})
    game.choose(SECOND_OPTION)
    game.assert_zones(0, ener=[card, FILLER])
    assert game.get_lane_cards(1)[0] == KUKRI


CLASSIC_DECKS = {"white": "WD01", "red": "WD02", "blue": "WD03", "green": "WD04", "black": "WD05"}


@pytest.mark.parametrize(
    ("card", "colors"),
    [
        ("WXDi-D04-018", {"white", "green"}),
        ("WXDi-D04-019", {"white", "green"}),
        ("WXDi-D05-018", {"white", "blue"}),
        ("WXDi-D05-019", {"white", "blue"}),
        ("WXDi-D06-018", {"green", "black"}),
        ("WXDi-D06-019", {"blue", "black"}),
        ("WXDi-D07-020", {"red", "black"}),
    ],
)
def test_a_signi_of_two_colors_pays_for_either(card, colors):
    def can_grow(deck):
        me = {"lrig": [f"{deck}-004"], "lrig_deck": [f"{deck}-003"], "ener": [card]}
        return bool(Scenario.create(me, step="grow").get_moves("grow"))

    assert {color for color, deck in CLASSIC_DECKS.items() if can_grow(deck)} == colors


SEVEN_AND_ONE = [KUKRI, GET_BIBLE, IRON, FILLER, FILLER, FILLER, FLAMBER, BLUE]


@pytest.mark.parametrize(
    ("card", "lrigs"), [(GOOD_DIG, make_mixed_team("D04")), ("WXDi-D08-022", {})]
)
def test_a_spell_reveals_two_signi_of_the_top_seven_and_bottom_decks_the_rest(card, lrigs):
    game = use_spell(card, lrigs | {"ener": [WHITE, GREEN], "deck": SEVEN_AND_ONE})
    assert game.filter_offered(GET_BIBLE, FLAMBER, BLUE) == [FLAMBER]
    game.choose(FLAMBER, IRON)
    assert game.position(1)["players"][0]["hand"] == [FLAMBER, IRON]
    assert game.get_side(0)["deck"][0] == BLUE
    assert game.position(0)["players"][0]["deck"] == [None] * 6


def test_with_its_team_good_dig_takes_any_two_cards_unseen():
    game = use_spell(GOOD_DIG, make_team("D04") | {"ener": [WHITE, GREEN], "deck": SEVEN_AND_ONE})
    assert game.filter_offered(GET_BIBLE, FLAMBER, BLUE) == [GET_BIBLE, FLAMBER]
    game.choose(GET_BIBLE, IRON)
    game.assert_zones(0, hand=[GET_BIBLE, IRON])
    assert game.position(1)["players"][0]["hand"] == [None] * 2
    assert game.get_side(0)["deck"][0] == BLUE


@pytest.mark.parametrize("card", [GOOD_DIG, "WXDi-D08-014"])
@pytest.mark.parametrize(
    ("choices", "hand", "placed"),
    [([FIRST_OPTION], [CALIBURN], None), ([SECOND_OPTION, MY_LANE[0]], [], CALIBURN)],
)
def test_a_burst_takes_or_places_a_signi_of_the_top_three(card, choices, hand, placed):
    deck = [KUKRI, GET_BIBLE, CALIBURN, IRON]
    game = use_life_burst(card, {"deck": deck})
    assert game.filter_offered(*deck) == [KUKRI, CALIBURN]
    game.choose(CALIBURN, *choices, GET_BIBLE)
    assert (game.get_side(0)["hand"], game.get_lane_cards(0)[0]) == (hand, placed)
    assert game.get_side(0)["deck"] == [IRON, GET_BIBLE, KUKRI]
