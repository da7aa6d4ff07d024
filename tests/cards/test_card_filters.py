"""Filters that depend on the game, and arithmetic on amounts."""

import pytest
from support.cards import BIG_SERVANT, BLUE, CALIBURN, FLAMBER, IRON, KUKRI, SERVANT
from support.own_cards import define_signi, start_with_action, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import OPPONENT, THIS, YOU, CardError, Likeness

pytestmark = pytest.mark.usefixtures("forget_own_cards")

OPPOSING_FIELD = {"signi": [KUKRI, FLAMBER, BIG_SERVANT]}  # Levels 1, 2, 4; 3000, 7000, 10000.


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (OPPONENT.signi.odd_level, [0]),
        (OPPONENT.signi.even_level, [1, 2]),
        (OPPONENT.signi.in_right_lane, [2]),
        (OPPONENT.signi.not_of(c.COLORLESS), [0, 1]),
        (OPPONENT.signi.power(at_most=c.highest_power(OPPONENT.signi) // 2), [0]),
        (OPPONENT.signi.level(at_least=c.count(YOU.hand), at_most=c.count(YOU.life)), [1]),
        (OPPONENT.signi.sharing(Likeness.LEVEL, YOU.hand), [0]),
        (OPPONENT.signi.sharing(Likeness.NO_CLASS, YOU.hand), [2]),
        (OPPONENT.signi.odd_level | OPPONENT.signi.of(c.COLORLESS), [0, 2]),
        (OPPONENT.signi.excluding(OPPONENT.signi.even_level.of(c.WHITE)), [0, 2]),
        (
            OPPONENT.signi.where(lambda card: c.power_of(card) > c.lowest_power(OPPONENT.signi)),
            [1, 2],
        ),
        (OPPONENT.signi.where(lambda card: c.there_is_no(c.facing(card))), [1, 2]),
    ],
)
def test_only_matching_signi_are_offered(cards, expected):
    effect = c.down(c.target(cards, up_to=1))
    game = start_with_action(effect, me={"hand": [KUKRI, IRON]}, opponent=OPPOSING_FIELD)
    assert game.get_target_lanes() == expected


_HAND, _LIFE = c.count(YOU.hand), c.count(YOU.life)  # 2 and 3.


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        (_HAND * _LIFE, 6),
        ((_HAND + _LIFE) // 2, 2),
        (7 - _LIFE // 2, 6),
        (_LIFE % 2 + _HAND, 3),
        (c.maximum(_HAND + 2, _LIFE - 1), 4),
        (c.minimum(_HAND, _LIFE, 1), 1),
        (2 * c.difference(_HAND, _LIFE), 2),
        (c.lowest_level(YOU.hand) + c.highest_level(YOU.hand), 4),
        (c.highest_level(YOU.trash), 0),
    ],
)
def test_arithmetic_on_amounts(amount, expected):
    game = start_with_action(c.draw(amount), me={"hand": [KUKRI, CALIBURN]})
    assert game.count_cards(0, "hand") == 2 + expected


def test_a_const_can_have_a_variable_bound():
    weaken = c.const(c.power(OPPONENT.signi.level(at_most=c.count(YOU.hand)), -1000))
    game = start_with_signi(weaken, {"hand": [KUKRI, SERVANT]}, OPPOSING_FIELD)
    assert game.get_powers(1) == [2000, 6000, 10000]
    assert game.make_move("summon", KUKRI, zone=1).get_powers(1) == [2000, 7000, 10000]


def test_a_second_color_filter_tests_present_colors():
    effects = (
        c.gain_color(OPPONENT.signi.of(c.RED), c.BLUE),
        c.down(OPPONENT.signi.of(c.RED).of(c.BLUE)),
    )
    game = start_with_action(*effects, opponent={"signi": [IRON, BLUE]})
    assert game.find_lanes(1, "down") == [0]


def test_a_condition_cannot_nest_in_another():
    cards = YOU.signi.where(lambda card: c.power_of(card) > c.count(OPPONENT.signi.odd_level))
    with pytest.raises(CardError, match="within where"):
        define_signi(c.enter(c.down(cards)))


def test_a_card_is_named_in_english():
    condition = c.there_is(YOU.signi.named("中槍 ハスタル").but(THIS))
    assert '"Hastall, Medium Spear"' in str(condition)


def test_a_card_off_the_field_has_its_printed_abilities():
    cards = YOU.trash.that_are(c.Status.WITHOUT_ABILITIES)
    game = start_with_action(c.to_hand(cards), me={"trash": [KUKRI, SERVANT, "WD01-014"]})
    game.assert_zones(0, hand=[KUKRI])
