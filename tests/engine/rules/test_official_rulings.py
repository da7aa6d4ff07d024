"""Official rulings on time order, object identity, hidden zones and rule processing."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, YES
from support.cards import (
    BLACK,
    CALIBURN,
    CALL_OUT,
    FLAMBER,
    IRON,
    KUKRI,
    PIRULUK_4,
    TAMA_2,
    ULITH_4,
)
from support.own_cards import SCOUT, define_signi, start_with_action
from support.scenario import Scenario
from support.sides import make_signi

from wixoss_env import cards as c

LOUVRE = "WX05-019"  # The SIGNI in front of it loses its abilities.
IONA = {"lrig": ["WDK07-Y01"]}


def test_a_later_const_removes_a_gained_assassin():
    me = {"lrig": ["WX24-D2-04"], "signi": [None, "WD02-012"], "hand": [IRON]}
    opponent = IONA | {"life": ["WX04-029", CALIBURN, CALIBURN], "deck": [LOUVRE, CALIBURN]}
    game = Scenario.create(me, opponent).make_move("activate", "WX24-D2-04", ability=1)
    game.resolve_choices().make_move("summon", IRON, zone=0).pass_until("signi_attack")
    game.make_move("attack", zone=0).choose(YES, LOUVRE, FIRST_OPTION + 1, MY_LANE[1])
    assert game.make_move("attack", zone=1).count_life(1) == 2


def test_a_later_const_grants_an_ability_after_a_loss():
    me = {"signi": ["WX16-049"], "hand": ["WX16-049"]}
    game = Scenario.create(me, IONA | {"signi": [LOUVRE]})
    assert game.get_powers(0)[0] == 7000
    assert game.make_move("summon", "WX16-049", zone=1).get_powers(0)[:2] == [9000, 9000]


@pytest.mark.usefixtures("forget_own_cards")
def test_the_later_of_two_base_powers_applies():
    setter = define_signi(c.const(c.base_power(c.YOU.signi, 7000)), "MY-002")
    game = start_with_action(c.base_power(c.THIS, 5000), me={"hand": [setter]})
    assert game.make_move("summon", setter, zone=1).get_powers(0)[0] == 7000
    assert game.make_move("activate", SCOUT, ability=0, zone=0).get_powers(0)[0] == 5000


@pytest.mark.usefixtures("forget_own_cards")
def test_harmony_applies_without_enter_abilities():
    effect = c.put_on_field(c.YOU.hand, enter=False)
    game = start_with_action(effect, me={"hand": ["WXDi-D09-P16"]}).choose(MY_LANE[1], NO)
    assert game.find_lanes(0, "down") == [1]


@pytest.mark.parametrize("is_silenced", [True, False])
def test_a_lost_ability_does_not_trigger_from_the_trash(is_silenced):
    me = {"lrig": [ULITH_4], "hand": [CALL_OUT, "WXDi-D09-H18"]}
    game = Scenario.create(me, {"signi": ["WXDi-P09-043"], "ener": [KUKRI]})
    if is_silenced:
        game.make_move("use", CALL_OUT).resolve_choices()
    game.make_move("summon", "WXDi-D09-H18", zone=0).resolve_choices()
    assert game.get_cards(1, "trash" if is_silenced else "hand") == ["WXDi-P09-043"]


@pytest.mark.parametrize(("ener_count", "is_usable"), [(2, False), (3, True)])
def test_an_action_surcharge_applies_in_the_trash(ener_count, is_usable):
    me = {"lrig": [ULITH_4], "trash": ["WX02-069"], "ener": [BLACK] * ener_count}
    game = Scenario.create(me, {"signi": ["WXDi-P06-031"]})
    assert bool(game.get_usable_abilities("WX02-069")) == is_usable


@pytest.mark.parametrize(("choice", "zone"), [(NO, "ener"), (MY_LANE[0], "trash")])
def test_the_owner_orders_simultaneous_rule_processing(choice, zone):
    game = Scenario.create({"lrig": [TAMA_2], "signi": [make_signi(0, FLAMBER, level=3)]})
    assert game.choose(choice).get_cards(0, zone) == [FLAMBER]


def test_a_pending_trigger_ignores_a_card_that_left_and_returned():
    malphas = {"signi": [{"card": "WXDi-P05-079", "frozen": True}], "hand": [BLACK] * 2}
    game = Scenario.create({"lrig": [PIRULUK_4], "signi": ["WXDi-P02-041"] * 2}, malphas)
    for lane in range(2):
        game.make_move("activate", "WXDi-P02-041", ability=0, zone=lane)
    game.make_move("pass").choose(FIRST_OPTION + 1).resolve_choices()
    game.assert_zones(1, field=["WXDi-P05-079"], hand=[])


@pytest.mark.parametrize(("choice", "accessory"), [("WDK07-E15", "WDK07-E15"), (NO, None)])
def test_decorate_may_fail_to_find(choice, accessory):
    me = {"lrig": ["WXK04-016"], "signi": ["WX15-100"], "hand": ["WDK07-E15"]}
    game = Scenario.create(me).make_move("activate", "WXK04-016", ability=0).choose(choice)
    assert game.get_lane(0, 0).get("accessory") == accessory


def test_a_soul_action_can_target_a_signi_that_has_one():
    lane = {"card": IRON, "soul": "WXDi-D07-002"}
    game = Scenario.create({"lrig": ["WXDi-D07-003", "WXDi-D07-004"], "signi": [lane]})
    game.make_move("activate", "WXDi-D07-004", ability=0)
    assert game.get_lane(0, 0)["soul"] == "WXDi-D07-002"
    assert game.count_cards(0, "lrig") == 2
