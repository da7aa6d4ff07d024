"""Ener substitutes, conditional timings and modes, and effects that place unusual cards."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, THEIR_LANE, YES
from support.cards import (
    AVON,
    BLUE,
    FILLER,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    TAMA_2,
    TAMA_3,
)
from support.own_cards import SCOUT, start_with_action, start_with_signi
from support.scenario import Scenario
from support.sides import make_ener, make_used_arts

from wixoss_env import Game
from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")


@pytest.mark.parametrize(("ener", "is_usable"), [("WX08-042", True), ("WD04-015", False)])
def test_a_green_card_pays_white_by_its_own_text(ener, is_usable):
    game = start_with_signi(c.action(c.W, c.draw(1)), {"ener": [ener]})
    assert bool(game.get_usable_abilities(SCOUT)) == is_usable


@pytest.mark.parametrize(("life_count", "is_usable"), [(2, True), (3, False)])
def test_an_arts_gains_the_attack_phase_timing(life_count, is_usable):
    me = {"lrig_deck": ["PR-208"], "life": [FILLER] * life_count} | make_ener(1)
    assert bool(Scenario.create(me, step="pre_attack").get_moves("use")) == is_usable
    assert Scenario.create(me).get_moves("use")


@pytest.mark.parametrize(("arts_count", "can_stop"), [(3, False), (4, True)])
def test_one_mode_is_mandatory_unless_more_are_allowed(arts_count, can_stop):
    modes = c.one_or_more_of(c.draw(1), c.mill(1), up_to=2, when=c.recollect(4))
    game = start_with_action(modes, me=make_used_arts(arts_count))
    assert game.is_offered(NO) == can_stop
    assert game.choose(FIRST_OPTION).is_resolved() != can_stop


def test_a_cost_spares_the_card_that_its_later_part_needs():
    cost = [c.discard(1), c.trash(c.choose(c.YOU.hand.of(c.RED)))]
    game = start_with_signi(c.action(cost, c.draw(1)), {"hand": [IRON, KUKRI, BLUE]})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    assert game.filter_offered(IRON, KUKRI, BLUE) == [KUKRI, BLUE]


@pytest.mark.parametrize(("amount", "is_usable"), [(-3000, True), (-4000, False)])
def test_a_power_cost_needs_that_much_power(amount, is_usable):
    game = start_with_signi(c.action(c.power(c.THIS, amount), c.draw(1)))
    assert bool(game.get_usable_abilities(SCOUT)) == is_usable


def test_a_resona_condition_of_two_parts_frees_either_lane():
    mirage = c.registry.get_card_registry().find_card("悪魔姫 アンナ・ミラージュ").number
    me = {"lrig": ["WD05-001"], "lrig_deck": ["WX09-014"], "signi": [mirage, "WD05-014", KUKRI]}
    game = Scenario.create(me)
    assert [move["zone"] for move in game.get_moves("summon")] == [0, 1]
    game.make_move("summon", "WX09-014", zone=0).resolve_choices()
    assert game.get_lane_cards(0) == ["WX09-014", None, KUKRI]


def test_an_effect_grows_the_center_by_one_level():
    game = start_with_action(c.grow(free=True), me={"lrig": [TAMA_2], "lrig_deck": [TAMA_3]})
    assert game.choose(TAMA_3).get_cards(0, "lrig") == [TAMA_2, TAMA_3]


def test_an_arts_under_the_lrig_pays_for_exceed():
    effect = c.put_under(c.YOUR_LRIG, c.YOU.lrig_trash)
    text = [c.action(c.FREE, effect), c.action(c.exceed(1), c.draw(1))]
    game = start_with_signi(text, {"lrig_trash": [AVON]})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    assert Game.from_position(game.position()).position() == game.position()
    game.make_move("activate", SCOUT, ability=1, zone=0)
    game.assert_zones(0, lrig_trash=[AVON], hand=[FILLER])


def test_a_signi_goes_third_from_the_top():
    game = start_with_action(c.to_depth(c.target(c.OPPONENT.signi), 3), opponent={"signi": [IRON]})
    assert game.get_visible_cards(0, 1, "deck")[:4] == [None, None, IRON, None]


def test_a_signi_holds_two_accessories_by_its_text():
    attach = c.attach_accessory(c.choose(c.YOU.signi.other), c.YOU.hand)
    me = {"lrig": ["WD18-001"], "signi": ["WX16-031"], "hand": [KUKRI] * 3}
    game = start_with_action(attach, me=me)
    assert game.count_cards(0, "hand") == 1
    assert Game.from_position(game.position()).position() == game.position()


def test_you_choose_the_lane_of_a_signi_that_you_give_to_the_opponent():
    effect = c.put_on_opponents_field(c.target(c.OPPONENT.trash.signi))
    game = start_with_action(effect, opponent={"trash": [IRON]})
    assert game.to_move == 0
    assert game.choose(THEIR_LANE[2]).get_lane_cards(1) == [None, None, IRON]


def test_a_new_signi_continues_the_attack():
    game = Scenario.create({"signi": ["WXK02-071"]}, step="signi_attack")
    game.make_move("attack", zone=0).choose(YES, MY_LANE[1])
    assert game.count_life(1) == 2
    assert game.get_down_flags(0) == [None, True, None]


def test_a_countered_spell_can_be_returned_from_the_trash():
    opponent = {"lrig_deck": ["WDK07-E08"]} | make_ener(1)
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE]}, opponent)
    game.make_move("use", JETTING_KNOWLEDGE).choose("WDK07-E08", FIRST_OPTION + 2)
    game.assert_zones(0, hand=[JETTING_KNOWLEDGE], trash=[])
    assert game.get_moves("use") == []


def test_a_use_by_an_effect_is_discounted():
    effect = c.use(c.choose(c.YOU.hand.spells), discount=c.U)
    game = start_with_action(effect, me={"hand": ["WD03-015"]}, opponent={"hand": [KUKRI]})
    game.assert_zones(0, trash=["WD03-015"])


def test_an_effect_makes_a_player_lose():
    game = start_with_action(c.lose_game(c.YOU))
    assert game.winner == 1
