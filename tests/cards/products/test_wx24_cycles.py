"""The texts that the five decks WX24-D1 to D5, and WXDi-D01 to D03, repeat in each color."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE
from support.cards import BLACK, BLUE, FILLER, GREEN, IRON, JETTING_KNOWLEDGE, KUKRI, RED, WHITE
from support.setups import defend_with, use_arts, use_life_burst
from support.sides import make_ener, make_field, make_signi, make_used_arts

GREY = JETTING_KNOWLEDGE
DOWN_THEN_UP = {"signi": [make_signi(15000, down=True), make_signi(15000, IRON)]}


@pytest.mark.parametrize(
    ("card", "color", "spell", "zone"),
    [
        ("WX24-D1-06", WHITE, "WD01-015", "hand"),
        ("WX24-D2-06", RED, "WD02-015", "ener"),
        ("WX24-D4-06", GREEN, "WX24-D4-25", "ener"),
    ],
)
def test_the_free_arts_removes_up_to_8000_and_takes_two_of_its_color(card, color, spell, zone):
    deck = [color, GREY, spell, color, BLUE]
    game = use_arts(card, {"deck": deck}, make_field(8000, 9000))
    assert len(game.legal_actions()) == 3
    game.choose(spell, color, GREY)
    assert (game.get_powers(1), game.get_cards(1, zone)) == ([None, 9000, None], [KUKRI])
    assert sorted(game.position(viewer=1)["players"][0]["hand"]) == sorted([color, spell])
    assert game.get_cards(0, "deck") == [BLUE, GREY, color]


@pytest.mark.parametrize(("card", "color"), [("WX24-D3-06", BLUE), ("WX24-D5-06", BLACK)])
def test_the_free_arts_weakens_by_8000_and_takes_two_of_its_color(card, color):
    game = use_arts(card, {"deck": [color, GREY, color, color, RED]}, make_field(9000))
    assert len(game.legal_actions()) == 2
    game.choose(color, color, GREY)
    assert (game.get_powers(1)[0], game.get_cards(0, "hand")) == (1000, [color] * 2)
    assert game.get_cards(0, "deck") == [RED, GREY, color]


@pytest.mark.parametrize("card", [f"WX24-D{deck}-06" for deck in range(1, 6)])
def test_the_free_arts_needs_no_target_and_may_take_nothing(card):
    game = use_arts(card, {"deck": ["WXDi-D02-26", "WXDi-D03-018", GREEN, GREY, FILLER]})
    game.choose(NO)
    game.resolve_choices()
    assert (game.get_cards(0, "hand"), game.get_cards(0, "deck")[0]) == ([], FILLER)


RECOLLECTING_REMOVALS = [
    ("WX24-D1-07", 1, "hand"),
    ("WX24-D2-07", 1, "ener"),
    ("WX24-D3-07", 2, "deck"),
    ("WX24-D4-07", 1, "ener"),
]


@pytest.mark.parametrize(("card", "cost", "zone"), RECOLLECTING_REMOVALS)
def test_as_the_fourth_arts_it_removes_only_up_to_8000(card, cost, zone):
    game = defend_with(card, make_ener(cost) | make_used_arts(3), make_field(8000, 9000))
    assert (game.get_powers(1), game.get_cards(1, zone)[-1]) == ([None, 9000, None], KUKRI)


@pytest.mark.parametrize(("card", "cost", "zone"), RECOLLECTING_REMOVALS)
def test_after_four_arts_it_removes_any_one_signi(card, cost, zone):
    game = defend_with(card, make_ener(cost) | make_used_arts(4), make_field(8000, 30000))
    game.choose(THEIR_LANE[1])
    assert (game.get_powers(1), game.get_cards(1, zone)[-1]) == ([8000, None, None], KUKRI)


@pytest.mark.parametrize(
    ("card", "is_a_vanish"),
    [("WX24-D2-06", True), ("WX24-D2-07", True), ("WX24-D4-06", False), ("WX24-D4-07", False)],
)
def test_red_vanishes_and_green_only_puts_into_ener(card, is_a_vanish):
    me = make_ener(1) | {"signi": ["WX24-D2-19"], "deck": [FILLER] * 10}
    game = use_arts(card, me, make_field(8000), "main" if card.endswith("6") else "pre_attack")
    game.resolve_choices()
    assert (game.get_cards(1, "ener"), FILLER in game.get_cards(0, "ener")) == (
        [KUKRI],
        is_a_vanish,
    )


@pytest.mark.parametrize(
    ("card", "arts", "zone", "gained"),
    [
        ("WX24-D3-11", "WX24-D3-06", "hand", 1),
        ("WX24-D3-11", "WX24-D4-06", "hand", 0),
        ("WX24-D4-11", "WX24-D4-06", "ener", 1),
        ("WX24-D4-11", "WX24-D3-06", "ener", 0),
    ],
)
def test_the_level_1_gains_a_card_on_attack_after_an_arts_of_its_color(card, arts, zone, gained):
    game = use_arts(arts, {"signi": [card]})
    game.resolve_choices()
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_cards(0, zone) == gained


@pytest.mark.parametrize(
    ("card", "zone"),
    [
        ("WX24-D1-25", "hand"),
        ("WX24-D2-25", "ener"),
        ("WX24-D5-25", "ener"),
        ("WXDi-D01-021", "ener"),
        ("WXDi-D03-021", "ener"),
    ],
)
def test_the_spells_life_burst_removes_an_up_signi(card, zone):
    game = use_life_burst(card, opponent=DOWN_THEN_UP)
    assert (game.get_lane_cards(1), game.get_cards(1, zone)) == ([KUKRI, None, None], [IRON])


CHOICE_BURSTS = [
    ("WX24-D1-20", "hand", "hand"),
    ("WX24-D2-20", "ener", "hand"),
    ("WX24-D4-20", "ener", "ener"),
    ("WX24-D5-20", "ener", "hand"),
    ("WXDi-D01-015", "ener", "hand"),
    ("WXDi-D03-016", "ener", "hand"),
]


@pytest.mark.parametrize(("card", "removed_to", "gained_in"), CHOICE_BURSTS)
def test_the_life_burst_either_removes_an_up_signi_or_gains_a_card(card, removed_to, gained_in):
    removing = use_life_burst(card, opponent=DOWN_THEN_UP)
    gaining = removing.clone()
    removing.choose(FIRST_OPTION)
    gaining.choose(SECOND_OPTION)
    assert (removing.get_lane_cards(1), removing.get_cards(1, removed_to)) == (
        [KUKRI, None, None],
        [IRON],
    )
    assert gaining.get_lane_cards(1) == [KUKRI, IRON, None]
    assert [game.get_cards(0, gained_in).count(FILLER) for game in (removing, gaining)] == [0, 1]


@pytest.mark.parametrize(("card", "modes"), [("WX24-D5-20", [FIRST_OPTION]), ("WX24-D5-25", [])])
def test_the_black_life_bursts_weaken_by_15000(card, modes):
    game = use_life_burst(card, opponent=make_field(16000))
    game.choose(*modes)
    assert game.get_powers(1)[0] == 1000
