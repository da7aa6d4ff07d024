"""Effects that use a card at a changed cost or from another zone, and that put a back face."""

import pytest
from support.cards import BAROQUE_DEFENSE, DRAW_TWO, FILLER, KUKRI
from support.own_cards import start_with_action
from support.scenario import Scenario
from support.sides import make_ener, make_team

from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")

BOUQUET_KEY, ONE_ENER_SPELL, STUDENT = "WXK11-016", "WD01-015", "WXDi-CP02-058"


@pytest.mark.parametrize(("ener_count", "remaining_count"), [(1, 1), (2, 0), (3, 1)])
def test_a_doubled_cost_is_paid_twice_or_the_spell_is_not_used(ener_count, remaining_count):
    effect = c.use(c.target(c.YOU.trash.spells), multiplier=2)
    game = start_with_action(effect, me={"trash": [ONE_ENER_SPELL]} | make_ener(ener_count))
    assert game.resolve_choices().count_cards(0, "ener") == remaining_count


@pytest.mark.parametrize("options", [{"multiplier": 0}, {"multiplier": 2, "discount": c.W}])
def test_an_invalid_multiplier_is_refused(options):
    with pytest.raises(c.CardError, match="multiplier"):
        c.use(c.target(c.YOU.trash.spells), **options)


@pytest.mark.parametrize(("arts", "is_used"), [(DRAW_TWO, True), (BAROQUE_DEFENSE, False)])
def test_an_opposing_arts_is_used_only_at_its_timing(arts, is_used):
    game = Scenario.create({"key": BOUQUET_KEY} | make_ener(3), {"lrig_trash": [arts]})
    game.make_move("activate", BOUQUET_KEY, ability=0).resolve_choices()
    assert game.get_cards(1, "excluded") == [arts] * is_used


def test_a_bond_is_gained_with_any_copy_of_the_revealed_card():
    me = make_team("D04") | {"lrig_deck": ["WXDi-CP02-005"], "trash": [STUDENT]}
    game = Scenario.create(me | {"deck": [FILLER, STUDENT, KUKRI, STUDENT]})
    game.make_move("use", "WXDi-CP02-005").resolve_choices()
    assert game.get_cards(0, "hand") == [STUDENT]
    assert len(game.position()["state"]["effects"]) == 1


def test_a_piece_puts_its_back_face_onto_the_field():
    game = Scenario.create(make_team("D04") | {"lrig_deck": ["WXDi-P13-004A"]})
    game.make_move("use", "WXDi-P13-004A").resolve_choices()
    assert game.get_cards(0, "field") == ["WXDi-P13-004B"]
