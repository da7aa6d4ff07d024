"""Choices whose cards must satisfy a constraint together, and choices from a deck's ends."""

import pytest
from support.actions import NO, THEIR_LANE
from support.cards import BIG_SERVANT, BLUE, BONYA, CALIBURN, FLAMBER, IRON, KUKRI, SERVANT
from support.own_cards import SCOUT, start_with_action, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import OPPONENT, YOU, Group

pytestmark = pytest.mark.usefixtures("forget_own_cards")

TRASH = [KUKRI, FLAMBER, CALIBURN, IRON, BLUE, BIG_SERVANT]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (c.target(YOU.trash, 2).together(Group.SAME_COLOR), [KUKRI, FLAMBER, CALIBURN]),
        (c.target(YOU.trash, 3).together(Group.SAME_LEVEL), [KUKRI, IRON, BLUE]),
        (c.target(YOU.trash, up_to=2).total_level(7), [CALIBURN, BIG_SERVANT]),
        (
            c.target(YOU.trash, 2).total_level(at_most=c.count(YOU.life)),
            [KUKRI, FLAMBER, IRON, BLUE],
        ),
        (c.target(YOU.trash, 2).together(Group.SAME_NAME), []),
    ],
)
def test_only_cards_that_complete_a_group_are_offered(choice, expected):
    game = start_with_action(c.to_hand(choice), me={"trash": TRASH})
    assert game.filter_offered(*TRASH) == expected


def test_a_choice_cannot_stop_below_its_total():
    effect = c.down(c.any_targets(OPPONENT.signi).total_level(3))
    game = start_with_action(effect, opponent={"signi": [KUKRI, FLAMBER, BIG_SERVANT]})
    assert game.is_offered(NO)
    assert game.choose(THEIR_LANE[0]).find_lanes(1, "down") == [0, 1]


@pytest.mark.parametrize(("hand", "expected"), [([KUKRI, BONYA], set()), ([KUKRI, IRON], {0})])
def test_a_cost_needs_a_whole_group(hand, expected):
    cost = c.trash(c.choose(YOU.hand, 2).together(Group.DIFFERENT_COLORS))
    game = start_with_signi(c.action(cost, c.draw(1)), {"hand": hand})
    assert game.get_usable_abilities(SCOUT) == expected


def test_a_cost_of_one_or_more_cards_takes_at_least_one():
    cost = c.trash(c.any_number(YOU.hand, at_least=1))
    game = start_with_signi(c.action(cost, c.draw(1)), {"hand": [KUKRI, IRON]})
    assert not game.make_move("activate", SCOUT, ability=0, zone=0).is_offered(NO)
    assert game.choose(KUKRI).is_offered(NO)


def test_a_constraint_holds_for_cards_put_onto_the_field():
    effect = c.put_on_field(c.choose(YOU.hand, 2).together(Group.DIFFERENT_LEVELS))
    game = start_with_action(effect, me={"hand": [KUKRI, IRON]}).resolve_choices()
    assert game.count_cards(0, "hand") == 1


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (c.bottom(YOU.deck, 2), [CALIBURN, SERVANT]),
        (c.top_until(YOU.deck.level(1), 2), [KUKRI, FLAMBER, IRON]),
        (c.top_until(YOU.deck.signi, total_level=3), [KUKRI, FLAMBER]),
    ],
)
def test_cards_are_taken_from_an_end_of_the_deck(choice, expected):
    deck = [KUKRI, FLAMBER, IRON, CALIBURN, SERVANT]
    start_with_action(c.trash(choice), me={"deck": deck}).assert_zones(0, trash=expected)


@pytest.mark.parametrize(("hand", "expected"), [([KUKRI, IRON], {0}), ([KUKRI, BLUE], set())])
def test_a_card_counts_for_one_kind_only(hand, expected):
    kinds = c.ANY_CARD.of(c.WHITE, c.RED), c.ANY_CARD.of(c.ARM)
    game = start_with_signi(
        c.action(c.trash(c.choose(YOU.hand, 2).one_each(*kinds)), c.draw(1)), {"hand": hand}
    )
    assert game.get_usable_abilities(SCOUT) == expected


def test_two_targets_need_the_same_power():
    effect = c.down(c.target(OPPONENT.signi, 2).together(Group.SAME_POWER))
    game = start_with_action(effect, opponent={"signi": [CALIBURN, KUKRI, BIG_SERVANT]})
    assert game.get_target_lanes() == [0, 2]


def test_as_many_targets_as_possible_are_chosen():
    kinds = [c.ANY_CARD.of(color) for color in (c.WHITE, c.RED, c.BLUE)]
    effect = c.down(c.target(OPPONENT.signi, 3).or_fewer.one_each(*kinds))
    game = start_with_action(effect, opponent={"signi": [KUKRI, IRON, FLAMBER]})
    assert game.resolve_choices().find_lanes(1, "down") == [0, 1]
