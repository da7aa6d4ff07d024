"""The causes of events, this turn's history, object identity and last-known values."""

import pytest
from support.actions import MY_LANE
from support.cards import CALIBURN, JETTING_KNOWLEDGE, KUKRI
from support.own_cards import SCOUT, start_with_action, start_with_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, CardError, Cause, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

DISCARD = c.arrives(YOU.trash, Zone.HAND)


@pytest.mark.parametrize(
    ("causes", "agent", "expected"),
    [
        ((), YOU, 2),
        ((Cause.COST,), YOU, 1),
        ((Cause.COST, Cause.EFFECT), YOU, 3),
        ((), OPPONENT, 0),
        ((), YOU.cards.signi, 2),
        ((), YOU.cards.spells, 0),
    ],
)
def test_triggers_and_the_history_agree_on_a_cause(causes, agent, expected):
    occasion = c.caused_by(DISCARD, agent, *causes)
    text = [
        c.action(c.discard(1), c.discard(2)),
        c.auto(occasion, c.ener_charge(1)),
        c.const(c.power(THIS, 1000 * c.times_this_turn(occasion))),
    ]
    game = start_with_signi(text, {"hand": [KUKRI] * 3})
    game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    assert game.count_cards(0, "ener") == expected
    assert game.get_powers(0)[0] == 3000 + 1000 * expected


def test_a_const_follows_the_history_and_resets_with_the_turn():
    game = start_with_action(c.discard(1), me={"signi": ["WDK06-R13"], "hand": [KUKRI]})
    assert game.get_powers(0)[1] == 15000
    assert game.pass_to_next_turn().get_powers(0)[1] == 8000


@pytest.mark.parametrize(("spell_count", "hand"), [(2, [KUKRI]), (3, [])])
def test_uses_are_counted(spell_count, hand):
    me = {"signi": ["WX21-037"], "hand": [JETTING_KNOWLEDGE] * spell_count}
    game = Scenario.create(me, {"hand": [KUKRI]})
    for _ in range(spell_count):
        game.make_move("use", JETTING_KNOWLEDGE)
    game.make_move("pass").assert_zones(1, hand=hand)


@pytest.mark.parametrize("attacks", [True, False])
def test_a_crush_is_remembered_until_the_turn_ends(attacks):
    opponent = {"lrig": ["WD02-001"], "signi": [None, "WX18-064"]}
    game = Scenario.create({"signi": [KUKRI]}, opponent, "signi_attack")
    if attacks:
        game.make_move("attack", zone=0)
    assert game.pass_to_next_turn().count_cards(1, "hand") == 2 + attacks


def test_each_copy_has_its_own_history():
    game = Scenario.create({"signi": ["WX12-048"] * 2, "hand": [KUKRI]}, {}, "signi_attack")
    game.make_move("attack", zone=0).make_move("pass").make_move("pass").resolve_choices()
    assert game.count_cards(0, "hand") == 1


@pytest.mark.parametrize(("zone", "ener_count"), [("ener", 1), ("trash", 0)])
def test_the_origin_of_an_entry_is_remembered(zone, ener_count):
    effect = c.put_on_field(c.choose(getattr(YOU, zone)))
    game = start_with_action(effect, me={zone: ["WXDi-P06-070"]}).choose(MY_LANE[1])
    game.pass_until("signi_attack").make_move("attack", zone=1)
    assert game.count_cards(0, "ener") == ener_count


@pytest.mark.parametrize(("discards", "hand_size"), [(0, 2), (1, 3)])
def test_a_discard_by_the_opponent_is_remembered(discards, hand_size):
    assists = [["WXDi-P05-011"], ["WXDi-D03-005"]]
    opponent = {"assists": assists, "lrig_deck": ["WXDi-P07-023"], "hand": [CALIBURN]}
    game = start_with_action(c.discard(discards, OPPONENT), opponent=opponent)
    game.pass_until("defense").make_move("grow", "WXDi-P07-023")
    assert game.count_cards(1, "hand") == hand_size


@pytest.mark.parametrize(("uses_spell", "field"), [(True, []), (False, [KUKRI])])
def test_the_opponents_spell_is_remembered(uses_spell, field):
    assists = [["SP06-005", "WXDi-P14-023"], ["WXDi-D03-005"]]
    opponent = {"assists": assists, "lrig_deck": ["WXDi-P14-025"]}
    game = Scenario.create({"signi": [KUKRI], "hand": [JETTING_KNOWLEDGE]}, opponent)
    if uses_spell:
        game.make_move("use", JETTING_KNOWLEDGE)
    game.pass_until("defense").make_move("grow", "WXDi-P14-025").assert_zones(0, field=field)


def test_the_subjects_of_an_event_can_be_selected():
    effect = c.power(c.subjects_this_turn(c.enters(YOU.signi)), 1000)
    game = start_with_signi(c.action(FREE, effect), {"signi": [KUKRI], "hand": [KUKRI]})
    game.make_move("summon", KUKRI, zone=2).make_move("activate", SCOUT, ability=0, zone=0)
    assert game.get_powers(0) == [3000, 3000, 4000]


def test_a_card_that_returns_has_no_history():
    was_downed = c.subjects_this_turn(c.is_downed(YOU.signi))
    effects = [c.down(YOU.signi), c.trash(YOU.signi.other), c.put_on_field(YOU.trash)]
    game = start_with_action(effects, c.power(was_downed, 1000), me={"signi": [KUKRI]})
    assert game.choose(MY_LANE[1]).get_powers(0)[:2] == [4000, 3000]


def test_cards_put_into_a_hidden_zone_are_counted():
    game = start_with_action(c.draw(3), c.ener_charge(c.times_this_turn(c.draws(YOU))))
    assert game.count_cards(0, "ener") == 3


@pytest.mark.parametrize(("level", "is_offered"), [(1, False), (3, True)])
def test_a_trigger_reads_the_last_known_level(level, is_offered):
    c.define(
        c.signi("MY-002", "Sway", c.BLACK, c.DEVIL, level=1, power=1000, ja="小悪 ユラギ"),
        c.lrig("MY-003", "Alfou V", c.BLACK, "Alfou", level=5, limit=12),
    )
    lanes = [{"card": "MY-002", "level": level}, "WXEX2-51"]
    opponent = {"lrig": ["MY-003"], "signi": lanes, "trash": ["MY-002"]}
    game = Scenario.create({"signi": [CALIBURN]}, opponent, "signi_attack")
    assert game.make_move("attack", zone=0).is_offered("MY-002") == is_offered


def test_a_choice_has_a_last_known_power():
    foe = c.target(OPPONENT.signi)
    effects = [c.power(foe, 2000), c.vanish(foe), c.power(THIS, c.last_power_of(foe))]
    assert start_with_action(effects, opponent={"signi": [KUKRI]}).get_powers(0)[0] == 8000


@pytest.mark.parametrize(
    ("message", "occasion"),
    [
        ("can be filtered by", c.attacks(YOU.signi.power(at_least=1))),
        ("cannot count", c.YOUR_TURN_ENDS),
        ("hidden zone", c.arrives(YOU.hand.signi)),
    ],
)
def test_a_query_that_the_history_cannot_answer_is_refused(message, occasion):
    with pytest.raises(CardError, match=message):
        c.times_this_turn(occasion)
