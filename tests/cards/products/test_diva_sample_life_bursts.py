"""The Life Bursts of a random sample of Diva-era cards."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    FILLER,
    FLAMBER,
    KUKRI,
    RED,
    SERVANT,
)
from support.diva_sample import (
    BOOSTED,
    STUDENT,
    advance_to,
    get_attack_zones,
    make_row,
    resolve_with,
)
from support.setups import (
    declare_attack,
    use_life_burst,
)
from support.sides import make_downed, make_ener, make_field

MIXED = {"signi": [KUKRI, make_downed(FLAMBER), CALIBURN]}


def crush_with_signi(card, opponent=None):
    me = {"life": [card, KUKRI, KUKRI, KUKRI]}
    return declare_attack(me, opponent or make_row(), turn_player=1).choose(YES)


@pytest.mark.parametrize(
    ("card", "bound", "me", "cost"),
    [
        ("WX24-P1-043", 10000, {}, []),
        ("WXDi-P00-055", 10000, {}, []),
        ("WX24-P3-071", 8000, {}, []),
        ("WX24-P2-071", 10000, {}, []),
        ("WX24-P1-062", 12000, {"ener": [BLUE]}, [BLUE]),
        ("WXDi-P03-057", 12000, {"ener": [BLUE, RED]}, [BLUE, RED]),
        ("WXDi-P03-059", 12000, {"hand": [BLUE]}, [BLUE]),
    ],
)
def test_a_burst_vanishes_up_to_a_power(card, bound, me, cost):
    game = use_life_burst(card, me, make_field(bound, bound + 1000, 1000))
    assert game.get_target_lanes() == [0, 2]
    assert resolve_with(game, THEIR_LANE[0]).get_cards(1, "ener") == [KUKRI]
    game.assert_zones(0, trash=cost)


@pytest.mark.parametrize(
    ("card", "me"),
    [
        ("WX24-P1-062", {}),
        ("WXDi-P03-057", {"ener": [BLUE, BLUE]}),
        ("WXDi-P03-059", {}),
        ("WX24-P3-092", {}),
    ],
)
def test_a_burst_does_nothing_without_its_payment(card, me):
    assert resolve_with(use_life_burst(card, me, make_field(3000))).get_powers(1)[0] == 3000


@pytest.mark.parametrize(("ener", "field", "trash"), [(3, [KUKRI], 3), (2, [], 0)])
def test_the_opponent_pays_three_ener_against_guriana(ener, field, trash):
    game = resolve_with(use_life_burst("WX24-P2-071", opponent=make_field(3000) | make_ener(ener)))
    assert (game.get_cards(1, "field"), game.count_cards(1, "trash")) == (field, trash)


@pytest.mark.parametrize(
    ("card", "amount"),
    [
        ("WX24-P3-092", 12000),
        ("WX24-P4-089", 15000),
        ("WX25-CP1-088", 8000),
        ("WXDi-P04-080", 8000),
    ],
)
def test_a_burst_reduces_power(card, amount):
    game = resolve_with(use_life_burst(card, {"ener": [BLUE]}, make_field(20000)))
    assert game.get_powers(1)[0] == 20000 - amount


@pytest.mark.parametrize(
    ("card", "lanes", "zone"),
    [
        ("WX24-P4-089", [0, 2], "ener"),
        ("WX25-P2-071", [0, 2], "hand"),
        ("WXDi-P05-060", [0, 2], "ener"),
        ("WXDi-P14-044", [0, 2], "deck"),
        ("WXDi-P00-066", [0, 1], "deck"),
        ("WXDi-P16-051", [0, 2], "ener"),
    ],
)
def test_a_burst_removes_a_matching_signi(card, lanes, zone):
    game = use_life_burst(card, opponent=MIXED)
    if card == "WXDi-P16-051":
        game.choose(FIRST_OPTION)
    assert game.get_target_lanes() == lanes
    assert game.choose(THEIR_LANE[0]).get_cards(1, zone)[-1] == KUKRI


@pytest.mark.parametrize(
    ("card", "choices", "hand", "charged"),
    [
        ("WXDi-P16-051", [SECOND_OPTION], 0, 1),
        ("WXDi-P10-038", [SECOND_OPTION], 1, 0),
        (STUDENT, [SECOND_OPTION], 2, 0),
        ("WXDi-P13-052", [], 1, 2),
        ("WXDi-P09-052", [], 1, 0),
        ("WXDi-CP02-087", [FILLER], 1, 1),
        ("WXDi-CP02-087", [NO], 0, 2),
        ("WXDi-P02-075", [NO], 0, 1),
        ("WXDi-CP02-091", [], 0, 1),
    ],
)
def test_a_burst_draws_or_charges(card, choices, hand, charged):
    game = resolve_with(use_life_burst(card, opponent=MIXED), *choices)
    game.assert_zones(0, hand=[FILLER] * hand, ener=[FILLER] * charged + [card])


@pytest.mark.parametrize(
    ("mode", "destination"), [(FIRST_OPTION, "hand"), (SECOND_OPTION, "field")]
)
@pytest.mark.parametrize(
    ("card", "zone", "valid", "invalid"),
    [
        ("WX24-P1-085", "trash", KUKRI, SERVANT),
        ("WXDi-P03-087", "trash", KUKRI, SERVANT),
        ("WXDi-CP01-050", "trash", "WXDi-P00-047", KUKRI),
        ("WXDi-CP02-091", "ener", "WXDi-CP02-088", KUKRI),
        ("WXDi-P02-075", "ener", KUKRI, CALL_OUT),
    ],
)
def test_a_burst_adds_a_signi_to_the_hand_or_field(card, zone, valid, invalid, mode, destination):
    game = use_life_burst(card, {zone: [valid, invalid, CALL_OUT]})
    assert not game.filter_offered(invalid, CALL_OUT)
    resolve_with(game, *game.filter_offered(valid), mode)
    assert game.get_cards(0, destination) == [valid]


@pytest.mark.parametrize("card", ["WX24-P4-060", "WX25-P3-067", "WXDi-P06-047"])
def test_a_burst_stops_a_signi_and_draws(card):
    game = crush_with_signi(card).choose(THEIR_LANE[1])
    assert (get_attack_zones(game), game.get_cards(0, "hand")) == ([2], [FILLER])


def test_scale_insect_stops_a_lrig():
    assert not get_attack_zones(advance_to(crush_with_signi("WX25-P2-069"), "lrig_attack"))


@pytest.mark.parametrize(
    ("card", "after_signi", "after_lrig"),
    [
        ("WXDi-P08-071", 2, 1),
        ("WXDi-P15-069", 2, 1),
        ("WXDi-P11-074", 1, 1),
        ("WXDi-P15-093", 1, 1),
    ],
)
def test_a_burst_charges_and_prevents_one_damage(card, after_signi, after_lrig):
    game = crush_with_signi(card)
    game.assert_zones(0, ener=[FILLER, card])
    assert game.make_move("attack", zone=1).make_move("attack", zone=2).count_life(0) == after_signi
    assert advance_to(game, "lrig_attack").make_move("attack").count_life(0) == after_lrig


@pytest.mark.parametrize(("card", "choices"), [(STUDENT, [FIRST_OPTION]), ("WXDi-P09-052", [])])
def test_a_burst_removes_all_opposing_abilities(card, choices):
    game = use_life_burst(card, {"signi": [BOOSTED]}, make_row(BOOSTED)).choose(*choices)
    assert (game.get_powers(0)[0], game.get_powers(1)) == (8000, [3000] * 3)


def test_water_gun_downs_freezes_and_forces_a_discard():
    game = resolve_with(
        use_life_burst("WX24-P2-078", opponent=make_row() | {"hand": [RED, BLUE]}),
        THEIR_LANE[1],
        BLUE,
    )
    assert game.find_lanes(1, "down") == game.find_lanes(1, "frozen") == [1]
    game.assert_zones(1, trash=[BLUE])


def test_hibiki_downs_two_signi():
    game = use_life_burst("WXDi-P10-038", opponent=make_row())
    assert resolve_with(game, FIRST_OPTION).find_lanes(1, "down") == [0, 1]


def test_ose_takes_three_of_five():
    game = use_life_burst("WXDi-P06-048", {"deck": [KUKRI, RED, BLUE, BLACK, CALL_OUT, FLAMBER]})
    resolve_with(game, CALL_OUT, RED, BLUE).assert_zones(0, hand=[CALL_OUT, RED, BLUE])
    assert game.get_cards(0, "deck")[0] == FLAMBER
