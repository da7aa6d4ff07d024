"""Declaring numbers, classes, kinds of card and names that the declarer has not seen."""

import pytest
from support.actions import SECOND_OPTION, YES
from support.cards import FLAMBER, GET_BIBLE, IRON, KUKRI
from support.own_cards import start_with_action
from support.scenario import Scenario

from wixoss_env import Action
from wixoss_env import cards as c
from wixoss_env.cards import NOTED, OPPONENT, YOU, Likeness
from wixoss_env.cards.index.card_index import get_card_index

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def get_digits(game):
    return [action - Action.OPTION for action in game.legal_actions()]


def test_a_large_number_is_declared_digit_by_digit():
    effects = c.declare_number(21, at_least=2), c.power(c.THIS, 1000 * NOTED)
    game = start_with_action(*effects)
    assert game.describe_actions()[1] == "Declare a number in the range 10-19"
    assert get_digits(game.clone().choose(Action.OPTION)) == list(range(2, 10))
    assert get_digits(game.choose(Action.OPTION + 2)) == [0, 1]
    assert game.choose(SECOND_OPTION).get_powers(0)[0] == 3000 + 21000


def test_only_signi_of_the_declared_class_are_taken():
    assists = [["WXDi-D03-005"], ["WXDi-D03-008"]]
    me = {"lrig_deck": ["WX24-P1-035"], "assists": assists, "deck": [KUKRI, IRON, GET_BIBLE] * 2}
    game = Scenario.create(me).make_move("use", "WX24-P1-035").choose(Action.OPTION)
    assert game.describe_actions()[0] == "Declare <Arm>"
    assert game.choose(Action.OPTION).filter_offered(KUKRI, IRON, GET_BIBLE) == [KUKRI]


def test_a_declared_kind_filters_cards():
    kinds = c.ANY_CARD.odd_level, c.ANY_CARD.even_level
    effects = c.declare_kind(kinds), c.down(c.of_declared_kind(OPPONENT.signi, kinds))
    game = start_with_action(*effects, opponent={"signi": [KUKRI, FLAMBER]})
    assert game.choose(SECOND_OPTION).find_lanes(1, "down") == [1]


def test_the_name_of_an_unseen_card_can_be_declared():
    effects = c.declare_name(), c.trash(OPPONENT.hand.sharing(Likeness.NOTED_NAME))
    game = start_with_action(*effects, opponent={"hand": [IRON, KUKRI]})
    assert not game.is_offered(IRON)
    game.step(YES)
    for digit in f"{get_card_index().rows_by_number[IRON]:04}":
        game.step(Action.OPTION + int(digit))
    assert game.get_cards(1, "hand") == [KUKRI]


def test_a_name_for_your_own_cards_is_one_of_theirs():
    game = start_with_action(c.declare_name(), c.take(YOU.deck.sharing(Likeness.NOTED_NAME)))
    assert not game.is_offered(YES)


def test_only_the_colors_of_the_cards_can_be_selected():
    effects = c.select_color(YOU.ener, any_number=True), c.when(c.is_selected(c.RED), c.draw(1))
    game = start_with_action(*effects, me={"ener": [KUKRI, IRON]})
    assert game.describe_actions()[1:] == ["Declare white", "Declare red"]
    assert game.choose(SECOND_OPTION, Action.PASS).count_cards(0, "hand") == 1
