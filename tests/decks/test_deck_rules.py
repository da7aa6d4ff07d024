"""PIECEs, Crafts, starting LRIGs and the formats' card pools."""

import json

import pytest
from support.reference_data import SHARED, needs_shared

from wixoss_env import Deck, DeckError, Game, load_deck
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks import Format, check_deck
from wixoss_env.decks.bundled import CLASSIC_DECKS, MODERN_DECKS
from wixoss_env.decks.formats import is_level_0

DXM = load_deck("dxm")
EX, EX_ONE, DEUS, DEUS_DRIVE, MACHINA = (f"WXDi-D07-00{suffix}" for suffix in (1, 2, 5, 6, 8))
TEAM = [EX, DEUS, MACHINA]
TAMA, TAMA_1, TAMA_2, BLACK_UMR, BLUE_UMR = (
    "WD01-005",
    "WD01-004",
    "WD01-003",
    "WD08-005",
    "WXDi-D01-008",
)
TEAM_PIECE, DREAM_TEAM_PIECE = "WXDi-D07-011", "WXDi-P14-001"
PIECES = ["WXDi-D07-012", "WXDi-D08-011", "WXDi-D08-012"]
ARTS = [f"WD0{deck}-00{suffix}" for deck in (1, 2, 3) for suffix in (6, 7, 8)]


def list_problems(lrig, main=DXM.main):
    return [problem.message for problem in check_deck({"main": main, "lrig": lrig}).problems]


def list_starting_lrigs(*numbers):
    deck = Deck(DXM.main, tuple(map(get_card_registry().find_card, numbers)))
    return [card.number for card in deck.starting_lrigs]


@pytest.mark.parametrize(
    ("lrig", "problem"),
    [
        ([*TEAM, *ARTS[:7], TEAM_PIECE, PIECES[0]], None),
        ([*TEAM, *ARTS[:8], PIECES[0]], "has 11 cards besides its PIECEs; at most 10"),
        ([*TEAM, *ARTS[:9]], "has 12 cards; at most 10"),
        ([EX, DEUS, PIECES[0]], "PIECEs need 3 level 0 LRIGs, and there are 2"),
        ([*TEAM, *PIECES], "there are 3 PIECEs; at most 2"),
        ([*TEAM, PIECES[0], PIECES[0]], "has 2 copies"),
        ([*TEAM, TEAM_PIECE, DREAM_TEAM_PIECE], "2 Team or Dream Team PIECEs"),
        ([EX, DEUS, "Nonesuch", PIECES[0]], "unknown card"),
        ([*TEAM, *ARTS[:7], "Nonesuch", PIECES[0]], "unknown card"),
        ([*TEAM, TAMA, "WXDi-D08-001"], "has 2 copies"),
    ],
)
def test_the_lrig_deck_has_exactly_this_problem(lrig, problem):
    assert [problem in message for message in list_problems(lrig)] == ([True] if problem else [])


def test_a_craft_is_not_listed():
    (problem,) = list_problems(TEAM, [*DXM.main[1:], "Servant ZERO"])
    assert "Servant ZERO is a Craft" in problem


def test_the_center_is_the_lrig_that_grows_highest():
    assert list_starting_lrigs(DEUS, MACHINA, EX, EX_ONE) == TEAM
    assert list_starting_lrigs(EX, EX_ONE, DEUS, TAMA, TAMA_1, TAMA_2) == [TAMA, EX, DEUS]


def test_the_first_lrig_without_assist_cards_is_the_center_if_none_grows():
    assert list_starting_lrigs(DEUS, DEUS_DRIVE, MACHINA, EX) == [MACHINA, EX, DEUS]


def test_of_more_than_three_lrigs_those_with_assist_cards_start():
    assert list_starting_lrigs(EX, EX_ONE, TAMA, MACHINA, DEUS, DEUS_DRIVE) == [EX, TAMA, DEUS]


def test_a_deck_without_three_types_starts_with_one_lrig():
    assert list_starting_lrigs(EX, DEUS) == list_starting_lrigs(EX, BLACK_UMR, BLUE_UMR) == [EX]


def test_the_order_of_an_unambiguous_list_makes_no_difference():
    reversed_game = Game(Deck(DXM.main[::-1], DXM.lrig[::-1]), seed=0)
    assert reversed_game.position() == Game("dxm", seed=0).position()
    assert [assist["lrig"] for assist in reversed_game.position()["players"][0]["assists"]] == [
        [DEUS],
        [MACHINA],
    ]


@pytest.mark.parametrize(
    ("number", "newest"),
    [
        ("WD01-013", "all-star"),
        ("WXEX1-26", "all-star"),
        ("WXK02-020", "key"),
        ("WD04-017", "key"),  # Reprinted in WXK01.
        ("WDK16-07", "key"),
        (BLACK_UMR, "diva"),
        ("WD06-005", "diva"),  # A level 0 with the color and type of one that has the mark.
        ("WX24-D1-09", "diva"),
        (DEUS_DRIVE, "diva"),
    ],
)
def test_a_card_is_allowed_up_to_its_newest_format(number, newest):
    allowing = [format for format in Format if format.allows(get_card_registry().find_card(number))]
    assert allowing == list(Format)[: list(Format).index(Format.from_name(newest)) + 1]


def test_the_modern_starters_are_legal_everywhere_and_the_classic_ones_in_all_star():
    for format in Format:
        assert all(check_deck(name, format=format).legal for name in MODERN_DECKS)
    for name in CLASSIC_DECKS:
        with pytest.raises(DeckError, match="not in the card pool of Key Selection"):
            load_deck(name, format="Key Selection")


@needs_shared
def test_level_0_lrigs_are_in_diva_selection_as_the_whole_games_cards_imply():
    with (SHARED / "cards" / "cards.jsonl").open(encoding="utf-8") as file:
        rows = {row["number"]: row for row in map(json.loads, file)}
    marked = [
        (row["colors"], row["classes"])
        for row in rows.values()
        if (row["type"], row["level"]) == ("lrig", 0)
        and any(
            number.startswith(("WXDi", "WX24", "WX25", "WX26"))
            for number in (row["number"], *row["reprints"])
        )
    ]
    for card in filter(is_level_0, get_card_registry()):
        row = rows[card.number]
        assert Format.DIVA_SELECTION.allows(card) == ((row["colors"], row["classes"]) in marked)
