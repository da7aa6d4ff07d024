"""Each invariant check detects a corrupted state."""

import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_env.engine.jit.bitset import iterate_bits
from wixoss_env.engine.vocabulary import Counter, Spot, Zone
from wixoss_env.fuzzing.compiled.faults import Fault
from wixoss_env.fuzzing.compiled.playout_loop import find_fault


def _put_card_in_two_zones(game):
    game.players[0].zones[Zone.TRASH] |= game.players[0].zones[Zone.HAND]


def _remove_card_from_all_zones(game):
    game.players[0].zones[Zone.HAND] = 0


def _duplicate_deck_card(game):
    deck = game.players[1].piles[Zone.DECK]
    deck[0] = deck[1]


def _put_card_in_two_lanes(game):
    game.players[0].units[1].card = game.players[0].units[0].card


def _hide_own_hand(game):
    game.players[0].tracked[0] &= ~game.players[0].zones[Zone.HAND]


def _clear_legal_actions(game):
    game.decision.actions = game.decision.cards[0] = 0


def _offer_hidden_card(game):
    game.decision.cards[1] = game.players[1].zones[Zone.DECK]


def _leave_answer_pending(game):
    game.decision.answer = 0


def _exceed_limit(game):
    game.players[0].limit = 2


def _exceed_lrig_level(game):
    game.players[0].units[Spot.LRIG].level = 2


def _set_stale_power(game):
    game.players[0].units[0].power += 2000


def _set_overflow_flag(game):
    game.overflowed = True


@pytest.mark.parametrize(
    ("corrupt", "fault"),
    [
        (_put_card_in_two_zones, Fault.ZONE),
        (_remove_card_from_all_zones, Fault.ZONE),
        (_duplicate_deck_card, Fault.PILE),
        (_put_card_in_two_lanes, Fault.FIELD),
        (_hide_own_hand, Fault.KNOWLEDGE),
        (_clear_legal_actions, Fault.NO_ACTION),
        (_offer_hidden_card, Fault.HIDDEN_OFFER),
        (_leave_answer_pending, Fault.UNFINISHED),
        (_exceed_limit, Fault.LEVEL_OR_LIMIT),
        (_exceed_lrig_level, Fault.LEVEL_OR_LIMIT),
        (_set_stale_power, Fault.STALE),
        (_set_overflow_flag, Fault.OVERFLOW),
    ],
)
def test_the_checks_catch_a_corrupted_game(corrupt, fault):
    game = Scenario.create({"signi": [FILLER], "hand": [FILLER]})
    assert find_fault(game) == Fault.NONE
    corrupt(game.record[0])
    assert find_fault(game) == fault


def _put_two_traps_in_a_lane(player):
    for slot in iterate_bits(int(player.zones[Zone.TRAP])):
        player.spot[slot] = 0


def _unlink_puppet(player):
    player.units[0].statuses = 0


def _exceed_max_coins(player):
    player.counters[Counter.COINS] = 6


def _raise_assist_above_center(player):
    player.units[Spot.LEFT_ASSIST].level = 5


def _reduce_limit(player):
    player.limit -= 1


def _detach_soul(player):
    player.units[0].under = 0


@pytest.mark.parametrize(
    ("corrupt", "fault"),
    [
        (_put_two_traps_in_a_lane, Fault.LANE),
        (_unlink_puppet, Fault.PUPPET),
        (_exceed_max_coins, Fault.COUNTER),
        (_raise_assist_above_center, Fault.ASSIST),
        (_reduce_limit, Fault.ASSIST),
        (_detach_soul, Fault.FIELD),
    ],
)
def test_the_checks_catch_a_corrupted_modern_board(corrupt, fault):
    puppet = {"card": FILLER, "puppet": True, "soul": "WXDi-D07-001", "trap": FILLER}
    game = Scenario.create(
        {"assists": ["WXDi-D07-007", "WXDi-D07-008"], "signi": [puppet, {"trap": FILLER}]}
    )
    assert find_fault(game) == Fault.NONE
    corrupt(game.record[0].players[0])
    assert find_fault(game) == fault
