"""A minimal program for each shape that has compiled and then run wrongly."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, YES
from support.cards import FLAMBER, KUKRI
from support.own_cards import SCOUT, start_with_action, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import ANY, THIS, YOU

from .driver import check_program, define_program

pytestmark = pytest.mark.usefixtures("forget_own_cards")

EFFECTS_BY_SHAPE = {
    "repeated_filter": [
        "draw(count(ALL_SIGNI.level(at_least=2).level(at_most=2)))",
        "draw(count(ALL_SIGNI.power(at_least=7000).power(at_most=7000)))",
        "draw(count(ALL_SIGNI.of(RED).of(WHITE)))",
    ],
    "if_you_do_named_choice": [
        "reveal(it := top(YOU.deck, 2)), draw(2), if_you_do(trash(it), mill(1))",
    ],
    "if_you_do_power_change": ["if_you_do(power(THIS, 1000), draw(1))"],
    "if_you_do_in_part": [
        "down(THIS), if_you_do(down(choose(YOU.signi, 2)), draw(1))",
        "trash(choose(ALL_SIGNI)), if_you_do(vanish(target(ALL_SIGNI, 2)), draw(1))",
        "if_you_do(trash(top(YOU.deck, 30)), draw(1))",
    ],
    "target_if_unpaid": [
        "unless(OPPONENT, ANY, vanish(target(OPPONENT.signi)))",
        "may_pay(ANY, draw(1), otherwise=vanish(target(OPPONENT.signi)))",
    ],
    "depending_outcome_changes": [
        "down(THIS), depending(there_is(THIS.that_are(UP)), freeze(target(OPPONENT.signi)), "
        "otherwise=vanish(target(OPPONENT.signi)))",
    ],
    "returned_card": ["trash(it := choose(YOU.hand)), to_hand(YOU.trash), to_ener(it)"],
    "value_shared_by_players": [
        f"draw({measure}(ALL_SIGNI))"
        for measure in ("levels_among", "colors_among", "classes_among")
    ],
}


@pytest.mark.parametrize(
    "effects",
    [
        pytest.param(effects, id=f"{shape}-{index}")
        for shape, programs in EFFECTS_BY_SHAPE.items()
        for index, effects in enumerate(programs)
    ],
)
def test_a_program_matches_the_reference(effects):
    source = f"[action(FREE, {effects})]"
    define_program(source)
    for seed in range(6):
        check_program(source, seed)


def test_a_coin_cost_for_the_opponent_is_refused():
    with pytest.raises(c.CardError, match="only you can pay"):
        define_program("[action(FREE, unless(OPPONENT, coins(1), draw(1)))]")


@pytest.mark.parametrize(
    "cost",
    [
        pytest.param([c.coins(1), c.coins(1)], id="coins"),
        pytest.param([ANY, c.trash(c.choose(YOU.ener))], id="ener"),
        pytest.param([c.discard(1), c.to_ener(c.choose(YOU.hand))], id="hand"),
        pytest.param([c.down(THIS), c.down(c.choose(YOU.signi))], id="down"),
        pytest.param([c.trash(c.choose(YOU.signi)), c.trash(c.choose(YOU.signi))], id="signi"),
    ],
)
def test_one_resource_does_not_pay_two_parts_of_a_cost(cost):
    me = {"coins": 1, "ener": [KUKRI], "hand": [KUKRI]}
    assert start_with_signi(c.action(cost, c.draw(1)), me).get_usable_abilities(SCOUT) == set()


def test_the_cost_of_downing_offers_only_up_signi():
    ability = c.action(c.down(c.choose(YOU.signi)), c.draw(1))
    game = start_with_signi(ability, {"signi": [{"card": KUKRI, "down": True}, FLAMBER]})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    assert game.filter_offered(*MY_LANE) == [MY_LANE[0], MY_LANE[2]]


def test_modes_inside_an_optional_effect_are_chosen_when_reached():
    game = start_with_action(c.draw(1), c.may(c.one_of(c.ener_charge(1), c.mill(1))))
    assert game.count_cards(0, "hand") == 1
    game.choose(YES)
    assert game.is_offered(FIRST_OPTION)
