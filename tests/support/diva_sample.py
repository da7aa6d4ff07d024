"""Cards and helpers that the `test_diva_sample_*` modules share."""

from support.actions import NO
from support.cards import KUKRI
from support.scenario import Scenario
from support.setups import grow_assist
from support.sides import make_ener

DISSONA = "WXDi-P12-083"  # Level 1, 3000.
STUDENT = "WXDi-CP02-064"  # Blue Archive, level 1, 2000.
BOOSTED = {"card": "WXDi-P13-083", "under": [DISSONA]}
"""A level 1 SIGNI with 8000 power, or 3000 without its abilities."""
_BOND_ARTS = "WX25-CP1-034"


def resolve_with(game, *choices):
    """Resolve all nested decisions, taking each of `choices` in order as soon as it is offered.

    Any other decision takes its first action other than `NO`. All `choices` must be consumed.
    """
    pending = list(choices)
    while not game.is_resolved() and not game.over:
        if pending and game.is_offered(pending[0]):
            game.step(game.find_actions(pending.pop(0))[0])
        else:
            actions = game.legal_actions()
            game.step(next((action for action in actions if action != NO), NO))
    assert not pending, f"choices {pending} were never offered"
    return game


def activate_ability(game, card, ability=0, gained=False):
    """Activate the printed Action of `card` with index `ability`, or a `gained` one."""
    (move,) = [
        move
        for move in game.get_moves("activate")
        if (move["card"], move["ability"], "from" in move) == (card, ability, gained)
    ]
    game.play(move)
    return game.skip_forced_choices()


def activate_signi(card, me=None, opponent=None, ability=0):
    game = Scenario.create({"signi": [card]} | (me or {}), opponent)
    return activate_ability(game, card, ability)


def activate_lrig(card, me=None, opponent=None, ability=0):
    game = Scenario.create({"lrig": [card]} | (me or {}), opponent)
    return activate_ability(game, card, ability)


def grow_funded_assist(card, below, me=None, opponent=None, step="main"):
    return grow_assist(card, below, make_ener(8) | (me or {}), opponent, step)


def start_with_bond(card, me, opponent=None):
    """Start in the main phase with a Bond with `card`."""
    me = me | {"lrig_deck": [_BOND_ARTS, *me.get("lrig_deck", [])]}
    return resolve_with(Scenario.create(me, opponent).make_move("use", _BOND_ARTS), card)


def advance_to(game, step, turn=4):
    """Pass until `step` of `turn`, resolving each trigger with its first action."""
    while (resolve_with(game).position()["turn"], game.get_step()) != (turn, step):
        game.make_move("pass")
    return game


def get_attack_zones(game):
    return [move.get("zone") for move in game.get_moves("attack")]


def get_keywords(game):
    """Return the keywords that timed effects give to the SIGNI in lane 0 of player 0."""
    return [
        effect["value"]
        for effect in game.position().get("state", {}).get("effects", [])
        if effect["change"] == "keyword"
        and (effect["target"]["player"], effect["target"]["spot"]) == (0, "lane_0")
    ]


def make_row(card=KUKRI):
    return {"signi": [card] * 3}
