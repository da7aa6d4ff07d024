"""WXDi-D01, the deck of Ancient Surprise."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, THEIR_LANE, YES
from support.cards import BLACK, BLUE, CALIBURN, FILLER, FLAMBER, GET_BIBLE, IRON, KUKRI, SERVANT
from support.scenario import Scenario
from support.setups import (
    attack_with,
    can_use_piece,
    grow_assist,
    grow_center,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_ener, make_field, make_lrigs, make_signi

AT_2, AT_3 = "WXDi-D01-003", "WXDi-D01-004"
TAWIL_0, SCREECH, RAINBOW = "WXDi-D01-005", "WXDi-D01-006", "WXDi-D01-007"
UMR_0, UMR_DRAW, UMR_DOWN = "WXDi-D01-008", "WXDi-D01-009", "WXDi-D01-010"
HARMONIC_CALL, LORIS, TOBIEL = "WXDi-D01-011", "WXDi-D01-014", "WXDi-D01-015"
ASSYLEN, ATALANTA, SERVANT_SHARP = "WXDi-D01-016", "WXDi-D01-017", "WXDi-D01-020"
WATER_BEAST, EARTH_BEAST = "WXDi-D01-018", "WXDi-D01-019"
GEM, BIG_GEM = "WXDi-D03-018", "WXDi-D03-019"
THREE_CLASSES = [WATER_BEAST, EARTH_BEAST, GEM]
TEAM = make_lrigs(AT_3, SCREECH, UMR_DRAW)
MIXED_TEAM = make_lrigs(AT_3, SCREECH, "WXDi-D03-009")


def test_at_buffs_three_signi_of_different_classes_once_a_turn():
    game = Scenario.create(TEAM | {"signi": THREE_CLASSES})
    game.make_move("activate", AT_3, ability=0)
    game.resolve_choices()
    assert (game.get_powers(0), game.get_usable_abilities(AT_3)) == ([8000, 13000, 8000], set())


@pytest.mark.parametrize("field", [[GEM, BIG_GEM, WATER_BEAST], [GEM, EARTH_BEAST]])
def test_at_buffs_none_without_three_different_classes(field):
    game = Scenario.create(TEAM | {"signi": field})
    game.make_move("activate", AT_3, ability=0)
    game.resolve_choices()
    assert game.get_powers(0)[:2] == [5000, 10000]


def test_ats_action_needs_the_team():
    assert (
        Scenario.create(MIXED_TEAM | {"signi": THREE_CLASSES}).get_usable_abilities(AT_3) == set()
    )


@pytest.mark.parametrize(
    ("top", "charged"),
    [
        ([GEM, BIG_GEM], 2),
        ([WATER_BEAST, EARTH_BEAST], 3),
        ([GEM, GET_BIBLE], 3),
        ([GET_BIBLE] * 2, 3),
    ],
)
def test_at_enters_to_charge_two_and_a_third_unless_they_share_a_class(top, charged):
    game = grow_center(AT_3, make_ener(2) | {"lrig": [AT_2], "deck": [*top, FILLER, FILLER]})
    assert game.count_cards(0, "ener") == charged


def test_screech_vanishes_up_to_8000_then_draws_and_discards():
    game = grow_assist(SCREECH, TAWIL_0, {"hand": [IRON]}, make_field(8000, 9000))
    game.choose(FILLER)
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, 9000, None], [KUKRI])
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == ([IRON], [FILLER])


@pytest.mark.parametrize(
    ("field", "remaining", "drawn", "charged"),
    [
        ([KUKRI], 10000, 0, 0),
        ([IRON], None, 0, 0),
        ([BLUE], 10000, 2, 0),
        (["WXDi-D01-013"], 10000, 0, 2),
        ([GEM, EARTH_BEAST], None, 2, 2),
    ],
)
def test_rainbow_does_one_thing_for_each_color_on_your_field(field, remaining, drawn, charged):
    opponent = {"signi": [make_signi(10000, GEM), make_signi(11000, EARTH_BEAST)]}
    game = grow_assist(RAINBOW, SCREECH, make_ener(1) | {"signi": field}, opponent)
    assert game.get_powers(1) == [remaining, 11000, None]
    assert (game.count_cards(0, "hand"), game.count_cards(0, "ener")) == (drawn, charged)


def test_umr_draw_draws_two():
    assert grow_assist(UMR_DRAW, UMR_0).count_cards(0, "hand") == 2


@pytest.mark.parametrize(
    ("responses", "second", "retained"), [([YES, THEIR_LANE[2]], True, 0), ([NO], False, 2)]
)
def test_umr_down_downs_a_signi_and_may_pay_two_for_another(responses, second, retained):
    game = grow_assist(UMR_DOWN, UMR_DRAW, make_ener(3), make_field(3000, 3000, 3000), "defense")
    game.choose(FIRST_OPTION, THEIR_LANE[0], *responses)
    assert (game.get_down_flags(1), game.count_cards(0, "ener")) == (
        [True, False, second],
        retained,
    )


@pytest.mark.parametrize(
    ("lrigs", "is_usable"),
    [(TEAM, True), (MIXED_TEAM, False), (make_lrigs(AT_3, SCREECH, UMR_0), False)],
)
def test_harmonic_call_needs_the_team_at_level_1_or_more(lrigs, is_usable):
    assert can_use_piece(HARMONIC_CALL, lrigs) == is_usable


def use_harmonic_call(opponent=None):
    deck = [KUKRI, FLAMBER, *[GET_BIBLE] * 5, CALIBURN, IRON]
    game = use_arts(HARMONIC_CALL, TEAM | make_ener(8) | {"deck": deck}, opponent)
    assert not game.is_offered(IRON)
    game.choose(KUKRI, MY_LANE[0], FLAMBER, MY_LANE[1], CALIBURN)
    return game


def test_harmonic_call_places_a_signi_of_each_level_from_eight():
    game = use_harmonic_call()
    assert game.get_lane_cards(0) == [KUKRI, FLAMBER, CALIBURN]
    assert game.get_cards(0, "deck") == [IRON, *[GET_BIBLE] * 5]


def test_harmonic_call_gives_assassin_double_crush_and_lancer_by_level():
    game = use_harmonic_call({"signi": [IRON, None, BLACK], "life": [FILLER] * 5})
    game.choose(MY_LANE[0])
    game.pass_until("signi_attack")
    left = []
    for zone in range(3):
        game.make_move("attack", zone=zone)
        left.append(game.count_life(1))
    assert (left, game.get_lane_cards(1)) == ([4, 2, 1], [IRON, None, None])


@pytest.mark.parametrize(("card", "gain"), [("WXDi-D01-012", 4000), (LORIS, 5000)])
@pytest.mark.parametrize(
    ("zone", "has_three"),
    [
        (THREE_CLASSES, True),
        ([GEM, WATER_BEAST, SERVANT_SHARP], True),
        ([GEM, BIG_GEM, WATER_BEAST, GET_BIBLE], False),
        ([GEM, "WD02-011", WATER_BEAST], True),  # A classic Gem is a class of its own.
    ],
)
def test_three_classes_in_the_ener_zone_give_power(card, gain, zone, has_three):
    assert (
        Scenario.create({"signi": [card], "ener": zone}).get_powers(0)[0] == 3000 + gain * has_three
    )


def test_sen_no_rikyus_life_burst_charges_three():
    assert use_life_burst("WXDi-D01-013").get_cards(0, "ener").count(FILLER) == 3


def test_loris_gives_lancer_to_another_signi_from_15000_once_a_turn():
    field = [make_signi(15000), make_signi(14000), make_signi(15000, LORIS)]
    game = Scenario.create(make_ener(6) | {"signi": field}, make_field(3000))
    game.make_move("activate", LORIS, zone=2, ability=0)
    assert (game.count_cards(0, "ener"), game.get_usable_abilities(LORIS)) == (3, set())
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2


def test_tobiel_buffs_another_signi_as_it_attacks():
    assert attack_with(TOBIEL, {"signi": [TOBIEL, KUKRI]}).get_powers(0) == [12000, 8000, None]


@pytest.mark.parametrize(
    ("hand", "responses", "after"),
    [(2, [YES], [FILLER] * 2), (2, [NO], [IRON] * 2), (1, [], [IRON])],
)
def test_tobiel_may_discard_two_to_draw_two(hand, responses, after):
    game = summon_signi(TOBIEL, {"hand": [IRON] * hand})
    game.choose(*responses)
    assert game.get_cards(0, "hand") == after


@pytest.mark.parametrize(
    ("power", "choices", "discarded"),
    [(14000, [], 0), (15000, [IRON], 1), (19000, [IRON], 1), (20000, [], 1)],
)
def test_assylen_forces_a_discard_from_15000_and_a_random_one_from_20000(power, choices, discarded):
    game = attack_with(make_signi(power, ASSYLEN), opponent={"hand": [KUKRI, IRON, BLACK]})
    assert game.to_move == len(choices)
    game.choose(*choices)
    assert (game.count_cards(1, "trash"), game.count_life(1)) == (discarded, 2)


def test_assylens_life_burst_downs_and_freezes_a_signi_and_draws():
    game = use_life_burst(ASSYLEN, opponent=make_field(3000))
    assert (
        game.get_down_flags(1)[0],
        game.get_lane(1, 0)["frozen"],
        game.count_cards(0, "hand"),
    ) == (True, True, 1)


def test_assylens_life_burst_draws_with_no_target():
    assert use_life_burst(ASSYLEN).count_cards(0, "hand") == 1


def test_atalanta_trashes_ener_of_three_classes_to_vanish_from_8000():
    game = summon_signi(
        ATALANTA, {"ener": [*THREE_CLASSES, BIG_GEM, GET_BIBLE]}, make_field(8000, 7000)
    )
    game.choose(YES, GEM)
    assert len(game.legal_actions()) == 2
    game.resolve_choices()
    assert (game.get_powers(1), game.get_cards(0, "ener")) == (
        [None, 7000, None],
        [GET_BIBLE, BIG_GEM],
    )
    assert game.get_cards(1, "ener") == [KUKRI]


def test_atalanta_cannot_pay_with_two_classes_and_a_spell():
    game = summon_signi(
        ATALANTA, {"ener": [GEM, BIG_GEM, WATER_BEAST, GET_BIBLE]}, make_field(8000)
    )
    assert game.legal_moves()
    assert (game.get_powers(1)[0], game.count_cards(0, "ener")) == (8000, 4)


ONE_ENER_SPELLS = {
    "white": "WX24-D1-25",
    "red": "WX24-D2-25",
    "blue": "WX24-D3-25",
    "green": "WX24-D4-25",
    "black": "WX24-D5-25",
}


@pytest.mark.parametrize(
    ("card", "colors"),
    [
        (WATER_BEAST, ["blue", "green"]),
        (EARTH_BEAST, ["red", "green"]),
        ("WXDi-D02-26", ["white", "black"]),
        ("WXDi-D02-27", ["white", "black"]),
        (GEM, ["red", "blue"]),
        (BIG_GEM, ["red", "blue"]),
        (SERVANT_SHARP, ONE_ENER_SPELLS),
    ],
)
def test_as_ener_a_card_pays_any_of_its_colors(card, colors):
    game = Scenario.create({"ener": [card], "hand": list(ONE_ENER_SPELLS.values())})
    assert game.get_playable_cards("use") == {ONE_ENER_SPELLS[color] for color in colors}


def test_servant_sharp_guards():
    game = Scenario.create(opponent={"hand": [SERVANT_SHARP]}, step="lrig_attack")
    game.make_move("attack")
    game.choose(SERVANT_SHARP)
    assert (game.count_life(1), game.get_cards(1, "trash")) == (3, [SERVANT_SHARP])


def test_servant_sharps_life_burst_recovers_a_signi():
    assert use_life_burst(SERVANT_SHARP, {"trash": [GET_BIBLE, IRON]}).get_cards(0, "hand") == [
        IRON
    ]


def use_polygenesis(lrigs):
    game = use_spell("WXDi-D01-021", lrigs | {"ener": [SERVANT, EARTH_BEAST, IRON, "WX24-D4-25"]})
    game.choose(SERVANT)
    return game


def test_polygenesis_takes_a_green_signi_from_the_ener_zone():
    assert use_polygenesis(MIXED_TEAM).get_cards(0, "hand") == [EARTH_BEAST]


def test_with_the_team_polygenesis_takes_any_signi():
    game = use_polygenesis(make_lrigs(AT_2, TAWIL_0, UMR_0))
    assert len(game.legal_actions()) == 2
    game.choose(IRON)
    assert game.get_cards(0, "hand") == [IRON]
