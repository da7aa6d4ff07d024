"""Cards whose steps depend on an earlier step, on last-known power or on a keyword."""

import pytest
from support.cards import KUKRI
from support.own_cards import start_with_action, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import YOU

pytestmark = pytest.mark.usefixtures("forget_own_cards")

KAIZUKA, TAKARA_TOMY, COSMOS = "PR-309", "PR-422", "WX09-050"


def test_kaizuka_stays_in_the_trash_if_no_lane_is_empty():
    revive = c.put_on_field(YOU.trash.level(1))
    game = start_with_action(revive, me={"signi": [KUKRI], "trash": [KUKRI, KAIZUKA]})
    game.resolve_choices().pass_to_next_turn()
    assert game.get_cards(0, "trash") == [KAIZUKA]


def test_takara_tomy_loses_the_game_when_vanished_with_no_power():
    game = start_with_action(c.power(YOU.signi.other, -8000), me={"signi": [TAKARA_TOMY]})
    assert game.resolve_choices().winner == 1


def test_moving_the_top_card_to_the_ener_zone_is_not_an_ener_charge():
    trigger = c.auto(c.YOU_ENER_CHARGE, c.draw(1))
    game = start_with_signi(trigger, {"signi": [COSMOS], "hand": [COSMOS]})
    game.make_move("activate", COSMOS, ability=0, zone=1).resolve_choices()
    assert (game.count_cards(0, "ener"), game.count_cards(0, "hand")) == (1, 0)
