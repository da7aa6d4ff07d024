"""Optional costs that change a price, and costs whose parts compete for the same cards."""

import pytest
from support.actions import MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import BLUE, CALIBURN, FLAMBER, KUKRI
from support.own_cards import SCOUT, start_with_signi
from support.scenario import Scenario
from support.sides import make_downed, make_ener

from wixoss_env import cards as c
from wixoss_env.cards import ANY, THIS, YOU

pytestmark = pytest.mark.usefixtures("forget_own_cards")

BARRIER = "WDK15-007"  # 3 black ener, or 1 with a Bet.


def start_with_barrier(ener_count, coins):
    me = {"lrig": ["WX22-015"], "lrig_deck": [BARRIER], "coins": coins}
    return Scenario.create(me | make_ener(ener_count))


@pytest.mark.parametrize(("answer", "ener_left", "coins"), [(YES, 2, 0), (NO, 0, 1)])
def test_a_bet_is_declared_before_the_price(answer, ener_left, coins):
    game = start_with_barrier(3, 1).make_move("use", BARRIER).choose(answer).resolve_choices()
    assert game.count_cards(0, "ener") == ener_left
    assert game.get_side(0).get("coins", 0) == coins


def test_a_card_that_only_its_option_makes_affordable_must_take_it():
    assert start_with_barrier(1, 0).get_moves("use") == []
    game = start_with_barrier(1, 1)
    game.play({"do": "use", "card": BARRIER})
    assert not game.get_side(0).get("coins")


def test_discards_make_a_spell_free():
    me = {"hand": ["WX21-071", BLUE, "WX21-037"]}
    assert Scenario.create(me).get_moves("use") == []
    black = c.signi("MY-002", "Relay", c.BLACK, c.ELECTRIC_MACHINE, level=1, power=1000)
    c.define(black)
    game = Scenario.create({"hand": ["WX21-071", BLUE, "MY-002"]}, {"signi": [FLAMBER]})
    game.make_move("use", "WX21-071").assert_zones(0, hand=[CALIBURN])
    game.assert_zones(1, ener=[FLAMBER])


def test_another_arts_pays_for_an_attack_cost_effect():
    game = Scenario.create(
        {"signi": [KUKRI, FLAMBER, CALIBURN]}, {"lrig_deck": ["WX24-P2-010", "WD05-008"]}, "defense"
    )
    game.make_move("use", "WX24-P2-010").choose(THEIR_LANE[0], NO).pass_until("signi_attack")
    game.make_move("attack", zone=0).choose(MY_LANE[1]).assert_zones(0, trash=[FLAMBER, CALIBURN])


@pytest.mark.parametrize(
    ("cost", "me"),
    [
        ([c.coins(1), c.coins(1)], {"coins": 1}),
        ([ANY, c.trash(c.choose(YOU.ener))], make_ener(1)),
        ([c.down(THIS), c.down(c.choose(YOU.signi))], {}),
        ([c.discard(1), c.to_ener(c.choose(YOU.hand))], {"hand": [KUKRI]}),
    ],
)
def test_two_parts_of_a_cost_cannot_share_one_resource(cost, me):
    assert start_with_signi(c.action(cost, c.draw(1)), me).get_moves("activate") == []


def test_a_down_cost_offers_only_up_signi():
    text = c.action(c.down(c.choose(YOU.signi)), c.draw(1))
    game = start_with_signi(text, {"signi": [make_downed(KUKRI), KUKRI]})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    assert list(game.legal_actions()) == [MY_LANE[0], MY_LANE[2]]


def test_an_effect_is_skipped_if_one_part_of_its_cost_takes_what_another_needs():
    text = c.action([c.trash(c.choose(YOU.ener)), c.W], c.draw(1))
    game = start_with_signi(text, {"ener": [KUKRI, BLUE]})
    game.make_move("activate", SCOUT, ability=0, zone=0).choose(KUKRI).assert_zones(0, hand=[])


@pytest.mark.parametrize(
    ("me", "option_count"),
    [({}, 0), ({"hand": [KUKRI]}, 1), (make_ener(1), 1), ({"hand": [KUKRI]} | make_ener(1), 2)],
)
def test_only_payable_alternatives_of_a_cost_are_offered(me, option_count):
    game = start_with_signi(c.action(c.either(c.discard(1), ANY), c.crush(1)), me)
    assert bool(game.get_moves("activate")) == bool(option_count)
    if option_count:
        game.make_move("activate", SCOUT, ability=0, zone=0)
        assert game.is_resolved() == (option_count == 1)
        assert game.resolve_choices().count_cards(0, "trash") == 1
        assert game.count_life(1) == 2


def test_a_granted_replacement_is_paid_in_either_way_once():
    me = {"lrig": ["SPDi44-12"], "hand": [KUKRI], "ener": [BLUE]}
    game = Scenario.create(me, {"signi": [FLAMBER, FLAMBER]})
    game.make_move("activate", "SPDi44-12", ability=1).pass_until_turn(5, "signi_attack")
    game.make_move("attack", zone=0).choose(YES, SECOND_OPTION).assert_zones(0, trash=[BLUE])
    assert game.make_move("attack", zone=1).count_life(0) == 2
