"""Common scenario setups for player 0.

Each creates a `Scenario` from the sides `me` and `opponent`, makes the first move and returns it.
"""

from support.actions import YES
from support.cards import FILLER
from support.scenario import Scenario, get_prompt
from support.sides import make_ener, make_team
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import Prompt


def _play_from_lrig_deck(kind, card, me, opponent, step):
    """If `step` is "defense", the opponent is the turn player."""
    me = {"lrig_deck": [card]} | (me or {})
    game = Scenario.create(me, opponent, step, turn_player=int(step == "defense"))
    return game.make_move(kind, card)


def use_arts(card, me=None, opponent=None, step="main"):
    """Use `card`: an ARTS, a PIECE or a Key."""
    return _play_from_lrig_deck("use", card, me, opponent, step)


def defend_with(card, me=None, opponent=None):
    return use_arts(card, me, opponent, "defense")


def grow_center(card, me, opponent=None):
    return _play_from_lrig_deck("grow", card, me, opponent, "grow")


def grow_assist(card, below, me=None, opponent=None, step="main"):
    """Grow the only assist into `card` from `below`, a card or a stack."""
    return _play_from_lrig_deck("grow", card, {"assists": [below, {}]} | (me or {}), opponent, step)


def grow_in_team(card, me=None, opponent=None, step="main"):
    """Grow an assist into `card`, beside the other LRIGs of its team."""
    level = get_card_registry().find_card(card).level - 1
    me = make_team(card.split("-")[1], left=level, right=level) | (me or {})
    return _play_from_lrig_deck("grow", card, me, opponent, step)


def _add_to_hand(side, card):
    side = side or {}
    return side | {"hand": [card, *side.get("hand", [])]}


def use_spell(card, me=None, opponent=None):
    """Add `card` to the hand of `me` and use it."""
    return Scenario.create(_add_to_hand(me, card), opponent).make_move("use", card)


def summon_signi(card, me=None, opponent=None):
    """Add `card` to the hand of `me` and summon it into lane 0."""
    return Scenario.create(_add_to_hand(me, card), opponent).make_move("summon", card, zone=0)


def start_attack_phase(me=None, opponent=None, turn_player=0):
    return Scenario.create(me, opponent, turn_player=turn_player).make_move("pass")


def declare_attack(me=None, opponent=None, turn_player=0):
    """Attack with the SIGNI in lane 0 of `turn_player`."""
    game = Scenario.create(me, opponent, "signi_attack", turn_player=turn_player)
    return game.make_move("attack", zone=0)


def attack_with(card, me=None, opponent=None):
    return declare_attack({"signi": [card]} | (me or {}), opponent)


def use_life_burst(card, me=None, opponent=None):
    """Have the opponent's LRIG crush `card`, and use its Life Burst."""
    me = {"life": [card, FILLER]} | (me or {})
    game = Scenario.create(me, opponent, "lrig_attack", turn_player=1).make_move("attack")
    assert get_prompt(game) == Prompt.LIFE_BURST
    return game.choose(YES)


def can_use_piece(card, me):
    """Return whether the PIECE `card` can be used, given enough ener for any cost."""
    game = Scenario.create(make_ener(8) | {"lrig_deck": [card]} | me)
    return {"do": "use", "card": card} in game.legal_moves()
