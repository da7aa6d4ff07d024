"""Scenarios around a SIGNI that a test defines. Use them with the `forget_own_cards` fixture."""

from support.scenario import Scenario
from wixoss_env.cards import ARM, FREE, WHITE, action, define, signi

SCOUT = "MY-001"


def define_signi(text, number=SCOUT, **options):
    """Define a white level 1 SIGNI with 3000 power and the abilities `text`. Return `number`."""
    define(signi(number, f"Scout {number}", WHITE, ARM, level=1, power=3000, text=text, **options))
    return number


def start_with_signi(text, me=None, opponent=None, **options):
    """Start with a SIGNI that has `text` in lane 0 of player 0, before any SIGNI of `me`."""
    me = me or {}
    lanes = [define_signi(text), *me.get("signi", [])]
    return Scenario.create(me | {"signi": lanes}, opponent, **options)


def start_with_action(*effects, me=None, opponent=None):
    """Like `start_with_signi`, then activate a free Action that has `effects`."""
    game = start_with_signi(action(FREE, *effects), me, opponent)
    return game.make_move("activate", SCOUT, ability=0, zone=0)
