"""Game pairs that one player cannot distinguish, built without the engine's visibility masks.

Both start from a position, in which nobody has seen a hidden card, and differ only in hidden cards.
They take the same choices until the rules entitle the viewer to see a difference.
"""

import copy
import random
from typing import NamedTuple

from support.scenario import Scenario, get_prompt
from wixoss_env import BUNDLED_DECKS, Game
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.cards.text.ability_text import describe_effect
from wixoss_env.engine.vocabulary import Event, Prompt
from wixoss_env.fuzzing import random_deck

COMMON_PREFIX_LENGTHS = {"hand": 2, "life": 3, "deck": 8}
"""How many leading cards of each zone are equal in both games, so that they diverge later."""
FACE_DOWN = ("trap", "seed")
TRAPS = ("WX15-085", "WX19-059")
MAX_STEPS = 60


class GamePair(NamedTuple):
    viewer: int
    one: Game
    other: Game
    same_lists: bool
    """Otherwise even the opponent's deck list differs."""


def create_random_game(seed):
    """Use bundled decks if `seed` is even, and random decks if it is odd."""
    rng = random.Random(seed)
    decks = [
        random_deck(rng.getrandbits(32)) if seed % 2 else rng.choice(BUNDLED_DECKS)
        for _ in range(2)
    ]
    return Game(*decks, seed=seed)


def sample_action(rng, actions):
    """Sample one of `actions`, with a low probability for the first, which is PASS."""
    return max(rng.choice(actions), rng.choice(actions[:2]))


def _sample_midgame_position(rng, seed):
    game, turn = create_random_game(seed), rng.randint(1, 9)
    position = None
    while not game.over and game.record["turn"] <= turn:
        if get_prompt(game) == Prompt.MOVE and (
            position is None or game.record["turn"] > position["turn"]
        ):
            position = game.position()
            position.pop("state", None)  # It refers to the hidden cards that a pair shuffles.
        game.step(sample_action(rng, game.legal_actions()))
    return position


def _set_cards_face_down(rng, position):
    """Few decks set Traps or Seeds, so they are put into lanes, two with Trap abilities."""
    for side in position["players"]:
        for lane in side["signi"]:
            lane |= {
                key: side["deck"].pop()
                for key in FACE_DOWN
                if side["deck"][1:] and rng.random() < 0.5
            }
        for trap, lane in zip(TRAPS, rng.sample(side["signi"], 2), strict=True):
            lane["trap"] = trap


def _shuffle_hidden_cards(rng, position, viewer, same_lists):
    changed = copy.deepcopy(position)
    for owner, side in enumerate(changed["players"]):
        rng.shuffle(side["hand"])
        zones = [zone for zone in COMMON_PREFIX_LENGTHS if zone != "hand" or owner != viewer]
        cards = [card for zone in zones for card in side[zone][COMMON_PREFIX_LENGTHS[zone] :]]
        lanes = side["signi"] if owner != viewer else []
        face_down = [(lane, key) for lane in lanes for key in FACE_DOWN if key in lane]
        cards += [lane[key] for lane, key in face_down]
        if owner != viewer and not same_lists:
            other_deck = random_deck(rng.getrandbits(32))
            cards = [card.number for card in other_deck.main]
            side["lrig_deck"][-1:] = [other_deck.lrig[-1].number for _ in side["lrig_deck"][-1:]]
        rng.shuffle(cards)
        for zone in zones:
            top = COMMON_PREFIX_LENGTHS[zone]
            side[zone][top:] = [cards.pop() for _ in side[zone][top:]]
        for lane, key in face_down:
            lane[key] = cards.pop()
    return changed


def _get_visible_position(game, viewer):
    position = game.position()
    for key in ("pending_choice", "format_version", "state"):
        position.pop(key, None)
    for owner, side in enumerate(position["players"]):
        for zone in ("deck", "life", *(("hand", "lrig_deck") if owner != viewer else ())):
            side[zone] = len(side[zone])
        for lane in side["signi"]:
            lane["charm"] = "charm" in lane
            lane |= {key: key in lane for key in FACE_DOWN if owner != viewer}
    return position


def _step(game, action, viewer):
    """Take `action`. Return whether `viewer` may have seen a card that is hidden now."""
    state = game.record[0]
    state.log["event"] = Event.TURN_STARTS
    running = [
        (frame.origin.ability, frame.origin.controller) for frame in state.frames[: state.depth]
    ]
    game.step(action)
    running += [
        (entry.amount, entry.player) for entry in state.log if entry.event == Event.RESOLVES
    ]
    for ability, controller in running:
        printed = get_card_registry().get_ability(ability)
        text = describe_effect(printed).lower() if printed.main_effect else ""
        if "search" in text or "look" in text:
            if controller == viewer:
                return True
        elif "reveal" in text:
            return True
    return Event.REFRESHES in state.log["event"]


def get_player_view(game, viewer):
    """Return everything that `game` exposes to `viewer`."""
    view = [game.observe(viewer).tobytes(), game.position(viewer), game.events, game.to_move]
    if game.to_move == viewer and not game.over:
        actions = game.legal_actions()
        view += [game.question, actions, list(map(game.describe, actions)), game.legal_moves()]
    return view


def generate_game_pairs(seed):
    """Yield the pair at each decision. The last pair may have diverged because of a leak."""
    rng = random.Random(seed)
    viewer, same_lists = seed // 2 % 2, seed // 4 % 2 == 0
    position = _sample_midgame_position(rng, seed)
    if seed % 3 == 0:
        _set_cards_face_down(rng, position)
    positions = position, _shuffle_hidden_cards(rng, position, viewer, same_lists)
    games = one, other = [Scenario.from_position(each, seed, log=True) for each in positions]
    for _ in range(MAX_STEPS):
        if _get_visible_position(one, viewer) != _get_visible_position(other, viewer):
            return
        yield GamePair(viewer, one.clone(), other.clone(), same_lists)
        actions_by_description = [
            {game.describe(action): action for action in game.legal_actions()} for game in games
        ]
        common = [
            description
            for description in actions_by_description[0]
            if description in actions_by_description[1]
        ]
        if not common:
            return
        description = common[sample_action(rng, range(len(common)))]
        may_have_revealed = [
            _step(game, actions[description], viewer)
            for game, actions in zip(games, actions_by_description, strict=True)
        ]
        if any(may_have_revealed) and get_player_view(one, viewer) != get_player_view(
            other, viewer
        ):
            return
