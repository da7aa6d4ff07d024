"""A Const that protects the SIGNI which its card's Enter ability chose."""

import pytest
from support.actions import MY_LANE, YES
from support.cards import IRON, KUKRI
from support.own_cards import SCOUT, define_signi
from support.scenario import Scenario

from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")

RIL = "WXDi-P10-052"


def start_with_ril(*effects):
    """Summon Ril choosing `KUKRI`, and let the opponent resolve `effects` in the next turn."""
    opponent = {"signi": [define_signi(c.action(c.FREE, *effects))]}
    game = Scenario.create({"signi": [KUKRI, IRON], "hand": [RIL]}, opponent)
    game.make_move("summon", RIL, zone=2).choose(MY_LANE[0]).pass_until_turn(5, "main")
    return Scenario.from_position(game.position()).make_move("activate", SCOUT, ability=0, zone=0)


def test_the_chosen_signi_is_protected():
    game = start_with_ril(c.vanish(c.OPPONENT.signi.of(c.WHITE))).choose(YES)
    assert game.get_lane_cards(0) == [KUKRI, IRON, None]


@pytest.mark.parametrize("disable", [c.lose_abilities, c.to_hand])
def test_the_protection_ends_with_the_const(disable):
    game = start_with_ril(
        disable(c.OPPONENT.signi.in_right_lane), c.vanish(c.OPPONENT.signi.of(c.WHITE))
    )
    assert game.is_resolved()
    assert game.get_lane_cards(0)[0] is None
