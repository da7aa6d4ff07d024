"""Abilities and changed attributes off the field, and compound selectors."""

import pytest
from support.actions import FIRST_OPTION, YES
from support.cards import BLACK, BLUE, CALIBURN, KUKRI, RED, STORM_WARNING
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario
from support.sides import make_ener

from wixoss_env import Action
from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, CardError, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_an_accessory_strengthens_its_host_until_it_is_trashed():
    me = {"signi": [{"card": KUKRI, "accessory": "WXK04-082"}, "WXK04-082"]}
    game = start_with_signi(c.action(FREE, c.trash(YOU.cards.now_in(Zone.ACCESSORY))), me)
    assert game.get_powers(0) == [3000, 6000, 2000]
    assert game.make_move("activate", SCOUT, ability=0, zone=0).get_powers(0)[1] == 3000


@pytest.mark.parametrize(("accessory", "field"), [("WDK17-015", [KUKRI]), ("WXK04-050", [])])
def test_an_accessory_grants_its_host_an_ability(accessory, field):
    opponent = {"signi": [{"card": KUKRI, "accessory": accessory}]}
    start_with_action(c.vanish(OPPONENT.signi), opponent=opponent).assert_zones(1, field=field)


def test_an_auto_triggers_from_the_trash():
    opponent = {"lrig": ["WD04-001"], "lrig_deck": [STORM_WARNING], "trash": ["WX13-040"]}
    game = Scenario.create({"signi": [KUKRI]}, opponent | make_ener(3), "defense")
    game.make_move("use", STORM_WARNING).pass_until("signi_attack").make_move("attack", zone=0)
    game.choose(YES).assert_zones(0, hand=[KUKRI])


def test_a_const_in_the_trash_does_not_apply_on_the_field():
    text = [c.in_zone(Zone.TRASH, c.const(c.power(YOU.signi, 1000))), c.action(FREE, c.trash(THIS))]
    game = start_with_signi(text, {"signi": [KUKRI]})
    assert game.get_powers(0)[1] == 3000
    assert game.make_move("activate", SCOUT, ability=0, zone=0).get_powers(0)[1] == 4000


def test_an_action_is_used_from_the_hand_only():
    game = Scenario.create({}, {"hand": ["WXK11-067"], "trash": ["WXK11-067"]}, "defense")
    game.play({"do": "activate", "card": "WXK11-067", "ability": 0})
    game.assert_zones(1, hand=[], ener=[CALIBURN])
    assert game.get_moves("activate") == []


def test_an_action_from_the_hand_returns_a_signi_that_cannot_regain_abilities():
    opponent = {"lrig": ["WD07-001"], "life": ["WX19-022"], "hand": ["WX19-022"]} | make_ener(3)
    crush = c.action(FREE, c.crush(1))
    gift = c.this_turn(c.const(c.grant(YOU.signi, c.LANCER)))
    lender = define_signi(c.enter(gift), "MY-002")
    game = start_with_signi(crush, {"hand": [lender]}, opponent)
    game.make_move("activate", SCOUT, ability=0, zone=0).choose(YES)
    game.make_move("summon", lender, zone=1).pass_until("defense")
    game.make_move("activate", "WX19-022", ability=1).resolve_choices()
    game.assert_zones(0, hand=[SCOUT])


def test_ener_gains_multi_ener_until_the_turn_ends():
    me = {"lrig": ["WXDi-P05-008"], "ener": [KUKRI] * 3}
    game = Scenario.create(me)
    assert game.get_usable_abilities("WXDi-P05-008") == {1}
    game.make_move("activate", "WXDi-P05-008", ability=1)
    assert game.get_usable_abilities("WXDi-P05-008") == {0}
    assert game.pass_until_turn(6, "main").get_usable_abilities("WXDi-P05-008") == set()


@pytest.mark.parametrize(("word", "white_count"), [(c.gain_color, 1), (c.set_color, 0)])
def test_a_card_in_the_ener_zone_changes_color(word, white_count):
    effects = [word(YOU.ener, c.RED), c.draw(c.count(YOU.ener.of(c.WHITE)))]
    game = start_with_action(effects, c.may_pay(c.R, c.crush(1)), me={"ener": [KUKRI]})
    assert game.count_cards(0, "hand") == white_count
    assert game.choose(YES).count_life(1) == 2


def test_a_union_of_selectors_matches_either():
    game = Scenario.create({"signi": ["WX09-034"], "trash": ["WX03-020"]})
    assert game.get_powers(0)[0] == 15000


def test_a_choice_spans_a_union_and_an_exclusion():
    cards = (YOU.ener.of(c.RED) | YOU.trash).excluding(YOU.trash.of(c.BLUE))
    me = {"ener": [RED, KUKRI], "trash": [BLUE, BLACK]}
    game = start_with_action(c.to_hand(c.choose(cards)), me=me)
    assert game.filter_offered(RED, KUKRI, BLUE, BLACK) == [RED, BLACK]


def test_a_piece_resolves_two_of_four_modes():
    me = {"lrig": ["WD02-001"], "assists": [["WXDi-D03-005"], ["WXDi-P05-011"]]}
    me |= {"lrig_deck": ["WXDi-P02-002"]} | make_ener(2)
    game = Scenario.create(me, {"signi": [KUKRI]})
    game.make_move("use", "WXDi-P02-002").choose(Action.OPTION + 3, FIRST_OPTION)
    game.assert_zones(0, hand=[CALIBURN])
    game.assert_zones(1, ener=[KUKRI])


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("public zone", lambda: c.const(c.set_color(YOU.hand, c.RED))),
        ("needs cards on the field", lambda: c.const(c.grant(YOU.trash, c.LANCER))),
        ("in_zone", lambda: c.in_zone(Zone.HAND, c.const(c.power(YOU.signi, 1)))),
        ("different timings", lambda: [c.action(FREE, c.draw(1), from_trash=True)] * 2),
    ],
)
def test_an_unsupported_ability_off_the_field_is_refused(message, text):
    with pytest.raises(CardError, match=message):
        define_signi(text())


def test_a_const_adds_a_color_after_an_earlier_set_color():
    painter = define_signi(c.const(c.gain_color(YOU.signi, c.BLUE)), "MY-002")
    bonus = c.const(c.power(YOU.signi.of(c.BLUE), 1000))
    game = start_with_signi([c.action(FREE, c.set_color(THIS, c.RED)), bonus], {"hand": [painter]})
    game.make_move("activate", SCOUT, ability=0, zone=0).make_move("summon", painter, zone=1)
    assert game.get_powers(0)[:2] == [4000, 4000]
