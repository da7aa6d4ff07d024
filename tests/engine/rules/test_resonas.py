"""Summoning Resonas, and where they go on leaving the field."""

from support.cards import (
    BIG_SERVANT,
    KUKRI,
    SASHE,
    TAMA_4,
    TANSAR_ONE,
    TANSAR_TWO,
    THE_EARTH,
)
from support.scenario import Scenario


def create_with_the_earth(**zones):
    return Scenario.create({"lrig": [SASHE], "lrig_deck": [THE_EARTH]} | zones)


def test_a_resona_needs_its_whole_play_condition_and_its_lrig():
    assert not create_with_the_earth(ener=[TANSAR_ONE] * 4 + [KUKRI]).get_moves("summon")
    assert not create_with_the_earth(ener=[TANSAR_ONE] * 5, lrig=[TAMA_4]).get_moves("summon")
    assert len(create_with_the_earth(ener=[TANSAR_ONE] * 5).get_moves("summon")) == 3


def test_a_resona_may_take_the_lane_of_a_signi_that_pays_for_it():
    game = create_with_the_earth(ener=[TANSAR_ONE] * 5, signi=[KUKRI, TANSAR_TWO, KUKRI])
    assert game.get_moves("summon") == [{"do": "summon", "card": THE_EARTH, "zone": 1}]
    game.make_move("summon", THE_EARTH, zone=1)
    game.choose(*[TANSAR_ONE] * 4)
    assert (game.get_lane_cards(0), game.get_side(0)["ener"]) == (
        [KUKRI, THE_EARTH, KUKRI],
        [TANSAR_ONE],
    )


def test_a_resona_must_fit_under_the_limit():
    assert not create_with_the_earth(ener=[TANSAR_ONE] * 5, signi=[BIG_SERVANT] * 2).get_moves(
        "summon"
    )


def test_a_resona_cannot_be_removed_and_leaves_to_the_lrig_deck():
    game = Scenario.create({"lrig": [TAMA_4, SASHE], "signi": [THE_EARTH]})
    assert not game.get_moves("remove")
    game.make_move("activate", SASHE, ability=0)
    assert (game.get_side(0)["lrig_deck"], game.get_side(0)["hand"]) == ([THE_EARTH], [])
