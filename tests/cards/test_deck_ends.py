"""Putting cards on top of a deck or at its bottom, and effects that the opponent performs."""

import pytest
from support.actions import NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import BLUE, FILLER, IRON, KUKRI, SERVANT
from support.own_cards import start_with_action
from support.scenario import Scenario

from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_one_seen_card_stays_on_top_and_the_others_go_to_the_bottom():
    deck = [KUKRI, IRON, BLUE, FILLER]
    game = Scenario.create({"hand": ["WX24-P3-078"], "deck": deck})
    game.make_move("summon", "WX24-P3-078", zone=0).choose(IRON, BLUE)
    assert game.get_cards(0, "deck") == [IRON, FILLER, BLUE, KUKRI]


def test_a_found_card_put_on_top_is_known_only_to_its_owner():
    game = Scenario.create({"lrig_deck": ["WD23-013-A"], "deck": [FILLER] * 5 + [IRON]})
    game.make_move("use", "WD23-013-A").choose(IRON)
    assert game.get_visible_cards(0, 0, "deck")[0] == IRON
    assert game.get_visible_cards(1, 0, "deck") == [None] * 6


@pytest.mark.parametrize(("move", "index"), [(c.to_top, 0), (c.to_bottom, 10)])
def test_the_opponent_orders_their_signi_at_an_end_of_their_deck(move, index):
    game = start_with_action(move(c.OPPONENT.signi), opponent={"signi": [KUKRI, IRON]})
    assert game.to_move == 1
    assert game.choose(IRON).get_cards(1, "deck")[index : index + 2] == [IRON, KUKRI]
    assert game.get_visible_cards(0, 1, "deck")[index : index + 2] == [None, None]


def test_the_opponent_chooses_a_mode_and_puts_their_own_signi_onto_the_field():
    put = c.put_on_field(c.choose(c.OPPONENT.hand.signi, by=c.OPPONENT), by=c.OPPONENT)
    game = start_with_action(c.either(c.draw(2), put, by=c.OPPONENT), opponent={"hand": [IRON]})
    assert game.to_move == 1
    assert game.choose(SECOND_OPTION).resolve_choices().get_cards(1, "field") == [IRON]


@pytest.mark.parametrize(("ener", "is_offered"), [([SERVANT] * 3, True), ([SERVANT] * 2, False)])
def test_a_payment_is_multiplied_by_an_amount(ener, is_offered):
    signi = c.target(c.OPPONENT.signi)
    effect = c.may_pay(c.pay_times(c.G, c.level_of(signi)), c.vanish(signi))
    game = start_with_action(effect, me={"ener": ener}, opponent={"signi": [FILLER, KUKRI]})
    assert game.choose(THEIR_LANE[0]).is_offered(YES) == is_offered
    assert game.resolve_choices().count_cards(0, "trash") == 3 * is_offered


def test_an_effect_repeats_while_the_player_wishes():
    game = start_with_action(c.repeatable(c.draw(1), c.may(c.AGAIN))).choose(YES, YES, NO)
    assert game.count_cards(0, "hand") == 3
