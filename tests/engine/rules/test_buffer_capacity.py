"""Long turns and repeated effects that must not overflow a buffer of the game record."""

import pytest
from support.cards import FILLER, KUKRI
from support.own_cards import SCOUT, start_with_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, Cause, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

ALSO_LEVELS = ["WX17-059", "WX17-061", "WX18-067"]


def test_the_history_keeps_exact_counts_in_a_turn_with_many_kinds_of_move():
    zones = {"hand": [KUKRI] * 8, "ener": [KUKRI] * 8, "life": [FILLER] * 6, "trash": [KUKRI] * 8}
    effects = [
        move(cards())
        for player in (YOU, OPPONENT)
        for move in (c.trash, c.to_hand, c.to_ener)
        for cards in (
            lambda player=player: c.top(player.deck),
            lambda player=player: c.top(player.life),
            lambda player=player: c.at_random(player.hand),
        )
    ]
    paid = c.caused_by(c.arrives(YOU.trash), YOU, Cause.COST)
    text = [
        c.action(c.discard(1), *effects),
        c.const(c.power(THIS, 1000 * c.times_this_turn(paid))),
        c.const(c.power(THIS, 10_000 * c.times_this_turn(c.arrives(OPPONENT.ener)))),
        c.const(c.power(THIS, 100_000 * c.times_this_turn(c.arrives(YOU.hand, Zone.LIFE)))),
    ]
    game = start_with_signi(text, zones, zones)
    for _ in range(2):
        game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    assert not game.record[0].overflowed
    assert game.get_powers(0)[0] == 3000 + 2 * (1000 + 3 * 10_000 + 100_000)


def test_a_keyword_can_be_granted_more_often_than_a_card_has_ability_slots():
    text = c.action(FREE, c.grant(THIS, c.const(c.grant(THIS, c.LANCER), when=c.YOUR_TURN)))
    game = start_with_signi(text)
    for _ in range(15):
        game.make_move("activate", SCOUT, ability=0, zone=0)
    assert not game.record[0].overflowed


def test_copies_in_hidden_and_public_zones_share_one_override():
    side = {"hand": ALSO_LEVELS, "trash": ALSO_LEVELS}
    state = Scenario.create(side, side).record[0]
    assert not state.overflowed
    assert state.override_count == 2 * len(ALSO_LEVELS)


def test_every_opposing_signi_can_lose_four_keywords():
    keywords = (c.SHADOW, c.ASSASSIN, c.LANCER, c.DOUBLE_CRUSH)
    text = c.action(FREE, c.lose_keywords(OPPONENT.signi, *keywords), c.power(THIS, 1000))
    game = start_with_signi(text, None, {"signi": [KUKRI] * 3})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    assert not game.record[0].overflowed


def test_an_unlimited_action_can_be_granted_more_often_than_a_card_has_ability_slots():
    game = start_with_signi(c.action(FREE, c.grant(THIS, c.action(FREE, c.draw(1)))))
    for _ in range(15):
        game.make_move("activate", SCOUT, ability=0, zone=0)
    assert not game.record[0].overflowed
