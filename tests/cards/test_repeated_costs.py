"""Optional costs that are paid several times, forced payments, and other uncommon costs."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, YES
from support.cards import BIG_SERVANT, FILLER, KUKRI, SERVANT
from support.scenario import Scenario
from support.sides import make_ener

DISCOUNTED_ARTS = "WX24-P3-008"  # 4 green, less 1 for each of up to 3 large SIGNI discarded.


def start_with_discount(ener_count, hand_size):
    me = {"lrig_deck": [DISCOUNTED_ARTS], "hand": [BIG_SERVANT] * hand_size}
    return Scenario.create(me | make_ener(ener_count), step="pre_attack")


@pytest.mark.parametrize(
    ("ener_count", "hand_size", "is_usable"), [(1, 3, True), (1, 2, False), (0, 4, False)]
)
def test_a_repeated_discount_makes_a_card_usable(ener_count, hand_size, is_usable):
    assert bool(start_with_discount(ener_count, hand_size).get_moves("use")) == is_usable


def test_a_repeated_discount_cannot_stop_before_the_price_is_payable():
    game = start_with_discount(2, 4).make_move("use", DISCOUNTED_ARTS)
    assert game.count_cards(0, "hand") == 2
    assert game.choose(YES).is_resolved()
    game.assert_zones(0, hand=[BIG_SERVANT], ener=[SERVANT])


def test_the_number_of_modes_follows_the_times_paid():
    me = {"lrig": ["WX15-004"], "lrig_deck": ["WX16-023"]} | make_ener(1)
    game = Scenario.create(me, {"signi": [{"markers": ["virus"]}] * 2})
    game.make_move("use", "WX16-023").choose(YES)
    game.choose(game.legal_actions()[0], NO, FIRST_OPTION)
    assert game.is_offered(SECOND_OPTION)
    assert game.choose(SECOND_OPTION).is_resolved()


def test_an_ability_can_make_more_choices_than_there_are_registers():
    game = Scenario.create({"lrig_deck": ["WX25-P1-043"]}, {"signi": [KUKRI]})
    game.make_move("use", "WX25-P1-043").resolve_choices()
    assert game.get_cards(1, "field") == []
    game.assert_zones(0, trash=[FILLER], deck=[FILLER] * 9)
