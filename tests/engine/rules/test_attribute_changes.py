"""Changes to levels, limits, colors, classes, names and LRIG types."""

import pytest
from support.actions import THEIR_LANE
from support.cards import (
    BLUE,
    CALIBURN,
    FLAMBER,
    HANAYO_4,
    IRON,
    KUKRI,
    MISUZAKU,
    SEIRYU,
    TAMA_3,
    TAMA_4,
)
from support.own_cards import SCOUT, start_with_action, start_with_signi
from support.scenario import Scenario
from support.sides import make_ener

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, CardError, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

DAYS_MIKO, PAST_DAYS_MIKO = "WX24-P1-011", "WX24-P4-011"


def get_limit(game, player):
    return int(game.record[0].players[player].limit)


def reload(game):
    """Return `game` after a round trip through its position."""
    return Scenario.from_position(game.position())


def count_matches(cards, me=None, opponent=None):
    """Return the number of `cards`, as a Const of an own card reads it."""
    game = start_with_signi(c.const(c.base_power(THIS, 1000 * c.count(cards) + 1)), me, opponent)
    return game.get_powers(0)[0] // 1000


def test_a_raised_limit_lasts_through_the_next_ener_phase():
    game = Scenario.create({"lrig": [TAMA_3], "lrig_deck": ["WX24-P3-001"]})
    printed_limit = get_limit(game, 0)
    game = reload(game.make_move("use", "WX24-P3-001").resolve_choices())
    assert get_limit(game.pass_until_turn(6, "ener"), 0) == printed_limit + 1
    assert get_limit(game.make_move("pass"), 0) == printed_limit


def test_a_lowered_limit_trashes_signi_in_the_opponents_main_phase():
    opponent = {"lrig": [TAMA_3], "signi": [CALIBURN, CALIBURN, KUKRI]}
    game = Scenario.create({"lrig": ["WX25-P2-014"]}, opponent)
    game.make_move("activate", "WX25-P2-014", ability=0).pass_until_turn(5, "grow")
    assert game.count_cards(1, "field") == 3
    assert game.make_move("pass").resolve_choices().count_cards(1, "field") == 2


def test_level_changes_add_to_the_base_level_and_stop_at_zero():
    changes = [c.change_level(OPPONENT.signi, -2), c.base_level(OPPONENT.signi.level(1), 3)]
    game = reload(start_with_action(changes, opponent={"signi": [CALIBURN, KUKRI]}))
    assert [game.get_lane(1, lane)["level"] for lane in range(2)] == [1, 0]


def test_a_const_changes_the_level_of_cards_in_the_deck_and_the_trash():
    me = {"signi": ["WXDi-P01-039"], "deck": [FLAMBER], "trash": [CALIBURN], "hand": [FLAMBER]}
    assert count_matches(YOU.deck.or_in(Zone.TRASH).or_in(Zone.HAND).level(1), me) == 2


@pytest.mark.parametrize(("level", "expected"), [(1, 1), (4, 1), (2, 0)])
def test_a_card_may_be_treated_as_another_level(level, expected):
    assert count_matches(YOU.trash.level(level), {"trash": ["WX18-069"]}) == expected


def test_an_opponent_cannot_use_the_other_level():
    assert count_matches(OPPONENT.trash.level(4), {}, {"trash": ["WX18-069"]}) == 0


@pytest.mark.parametrize("zone", ["hand", "ener", "trash"])
def test_a_card_without_its_team_is_colorless_in_every_zone(zone):
    assert count_matches(YOU.cards.of(c.COLORLESS), {zone: ["WXDi-P16-090"]}) == 1


def test_a_signi_has_the_colors_of_other_cards():
    game = Scenario.create({"lrig": ["WD04-001"], "signi": ["WX11-032"], "ener": [BLUE, IRON]})
    assert game.get_powers(0)[0] == 12000


def test_an_immune_signi_does_not_become_black():
    immunity = c.cannot(c.is_affected(THIS, by=OPPONENT.cards))
    power = c.const(c.base_power(THIS, 1000 * c.count(YOU.signi.of(c.BLACK))))
    game = start_with_signi([immunity, power], {"signi": [KUKRI]}, {"lrig": ["WX05-005"]})
    assert game.get_powers(0)[0] == 1000


def test_a_later_const_in_the_trash_overrides_an_earlier_color():
    text = [
        c.in_zone(Zone.TRASH, c.const(c.set_color(YOU.signi, c.BLUE))),
        c.action(FREE, c.set_color(YOU.signi, c.RED), c.trash(THIS)),
        c.in_zone(Zone.TRASH, c.const(c.power(YOU.signi.of(c.BLUE), 1000))),
    ]
    game = start_with_signi(text, {"signi": [KUKRI]}).make_move(
        "activate", SCOUT, ability=0, zone=0
    )
    assert game.get_powers(0)[1] == reload(game).get_powers(0)[1] == 4000


def test_a_replaced_class_is_seen_by_class_filters():
    changes = [c.lose_classes(OPPONENT.signi), c.gain_class(OPPONENT.signi, c.DEVIL)]
    for kind, delta in ((c.ARM, -1000), (c.DEVIL, -2000)):
        changes.append(c.power(OPPONENT.signi.of(kind), delta))
    changes.append(c.power(OPPONENT.signi.not_of(c.ARM), -4000))
    assert start_with_action(changes, opponent={"signi": [CALIBURN]}).get_powers(1)[0] == 4000


def test_a_spell_has_its_class_in_the_deck():
    cards = YOU.deck.of(c.SigniClass.BLUE_ARCHIVE)
    assert count_matches(cards, {"deck": ["WXDi-CP02-103", KUKRI]}) == 1


@pytest.mark.parametrize(("trash", "power"), [([DAYS_MIKO], 15000), ([TAMA_3], 12000)])
def test_a_lrig_has_the_name_of_a_card_in_the_lrig_trash(trash, power):
    me = {"lrig": [PAST_DAYS_MIKO], "lrig_trash": trash, "signi": ["WX24-P1-039"]}
    assert Scenario.create(me).get_powers(0)[0] == power


def test_a_lrig_has_every_lrig_name_and_grows_from_any_type():
    me = {"lrig": [TAMA_3], "lrig_deck": ["WX25-P3-037"], "signi": ["WX24-P1-039"]} | make_ener(5)
    game = Scenario.create(me, step="grow").make_move("grow", "WX25-P3-037").resolve_choices()
    assert game.get_powers(0)[0] == 15000


def test_a_borrowed_lrig_type_meets_limiting_conditions_until_it_ends():
    borrow = c.this_turn(c.const(c.borrow_lrig_types(OPPONENT.lrig, to=c.YOUR_LRIG)))
    game = start_with_action(borrow, me={"hand": [SEIRYU]}, opponent={"lrig": ["WD04-001"]})
    game.make_move("summon", SEIRYU, zone=1).pass_to_next_turn().assert_zones(0, trash=[SEIRYU])


def test_ignored_limiting_conditions_apply_to_the_selected_cards_only():
    me = {"lrig": [HANAYO_4], "hand": [SEIRYU, MISUZAKU]}
    game = start_with_signi(c.const(c.ignore_limiting(YOU.cards.level(4))), me)
    assert game.get_playable_cards("summon") == {SEIRYU}


def test_a_signi_becomes_servant_zero_until_the_turn_ends():
    me = {"lrig": ["WXDi-P09-005"]}
    game = Scenario.create(me, {"lrig": ["WD04-001"], "signi": ["WX24-P4-058"]})
    game = reload(game.make_move("activate", "WXDi-P09-005", ability=1).choose(THEIR_LANE[0]))
    lane = game.get_lane(1, 0)
    assert (lane["power"], lane["level"]) == (1000, 1)
    assert game.record[0].players[1].units[0].keywords == 0
    assert game.pass_to_next_turn().get_powers(1)[0] == 5000


def test_a_copy_has_the_class_and_the_abilities_of_its_model():
    model = c.target(YOU.trash.signi)
    effects = [model, c.become(THIS, model), c.power(YOU.signi.of(c.EARTH_BEAST), 3000)]
    game = start_with_action(effects, me={"lrig": [TAMA_4], "trash": [MISUZAKU]})
    assert game.record[0].players[0].units[0].keywords == 1 << c.LANCER


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("public zone", lambda: c.enter(c.base_level(YOU.deck, 1))),
        ("on THIS", lambda: c.everywhere(c.const(c.power(YOU.signi, 1000)))),
        ("only a Const", lambda: c.enter(c.borrow_names(YOU.trash))),
    ],
)
def test_an_unsupported_change_is_refused(message, text):
    with pytest.raises(CardError, match=message):
        start_with_signi(text())


def test_a_spell_may_be_treated_as_a_level_1_signi_in_the_trash():
    me = {"trash": ["WXDi-P05-086"], "ener": ["WXDi-P05-086"]}
    assert count_matches(YOU.trash.or_in(Zone.ENER).level(1), me) == 1


@pytest.mark.parametrize("make_ability", [c.const, lambda change: c.action(FREE, change)])
def test_each_signi_is_weakened_by_its_own_level(make_ability):
    change = c.power_of_each(OPPONENT.signi, lambda card: -1000 * c.level_of(card))
    game = start_with_signi(make_ability(change), {}, {"signi": [KUKRI, CALIBURN]})
    for move in game.get_moves("activate"):
        game.play(move)
    assert game.get_powers(1)[:2] == [2000, 7000]


@pytest.mark.parametrize(("total", "power"), [(1, 3000), (2, 4000), (4, 4000), (5, 3000)])
def test_a_wisdom_condition_reads_any_level_of_a_range(total, power):
    levels = c.const(c.gain_class(THIS, c.SigniClass.WISDOM), c.wisdom_levels(THIS, 2, 4))
    game = start_with_signi([levels, c.const(c.power(THIS, 1000), when=c.wisdom(total))])
    assert game.get_powers(0)[0] == power
