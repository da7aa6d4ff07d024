"""Triggers on a condition becoming true."""

import pytest
from support.own_cards import SCOUT, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import FREE, THIS

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_the_start_of_the_required_phase_is_not_the_event():
    is_strong = c.becomes_true(c.power_of(THIS) >= 5000)
    text = [
        c.auto(is_strong, c.draw(1), when=c.AN_ATTACK_PHASE),
        c.auto(is_strong, c.ener_charge(1), when=c.YOUR_MAIN_PHASE),
        c.action(FREE, c.power(THIS, 2000), timing=(c.MAIN_PHASE, c.ATTACK_PHASE)),
    ]
    game = start_with_signi(text).make_move("activate", SCOUT, ability=0, zone=0)
    game.pass_until("pre_attack").make_move("activate", SCOUT, ability=0, zone=0)
    assert game.count_cards(0, "ener") == 1
    assert game.count_cards(0, "hand") == 0
