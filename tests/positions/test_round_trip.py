"""A position holds the whole game at every top-level decision."""

import json
import random

import pytest

from wixoss_env import BUNDLED_DECKS, Game
from wixoss_env.engine.entry_points.single_game import GameCommand
from wixoss_env.engine.jit.bitset import iterate_bits
from wixoss_env.engine.vocabulary import Zone
from wixoss_env.fuzzing.random_decks import random_deck

LOOKAHEAD_STEPS = 25


def create_game(seed):
    """Return a game between bundled decks for an even `seed`, and random decks for an odd one."""
    rng = random.Random(seed)
    if seed % 2:
        return Game(random_deck(rng.getrandbits(32)), random_deck(rng.getrandbits(32)), seed)
    return Game(*rng.choices(list(BUNDLED_DECKS), k=2), seed)


def sample_action(rng, game):
    """Sample a legal action, with a low probability for the first, which is PASS."""
    actions = game.legal_actions()
    return max(rng.choice(actions), rng.choice(actions[:2]))


def iterate_top_level_decisions(seed):
    game, rng = create_game(seed), random.Random(seed)
    while not game.over:
        if game.legal_moves():
            yield game
        game.step(sample_action(rng, game))


def get_observable_state(game):
    observations = [game.observe(seat).tobytes() for seat in (0, 1)]
    return game.to_move, game.winner, game.legal_actions(), observations


def step_with_fixed_shuffles(game, action):
    """Take `action`, with shuffle results that depend only on the contents of the deck.

    The generator alone does not fix them: its permutation applies to the earlier order, which
    depends on which of several equal copies a search has taken.
    """
    state = game.record[0]
    state.halts_at_shuffles = True
    game.step(action)
    while state.shuffled_mask:
        for owner in iterate_bits(int(state.shuffled_mask)):
            player = state.players[owner]
            deck = player.piles[Zone.DECK][: int(player.zones[Zone.DECK]).bit_count()]
            slots = sorted(deck.tolist())
            random.Random(0).shuffle(slots)
            deck[:] = slots
        game._load_state(game.record, int(GameCommand.RESUME))


def assert_round_trip(game, step_count=LOOKAHEAD_STEPS):
    position = game.position()
    original, restored = game.clone(), Game.from_position(json.loads(json.dumps(position)))
    assert restored.position() == position
    assert restored.legal_moves() == original.legal_moves()
    restored.record["generator"] = original.record["generator"]
    rng = random.Random(0)
    for step_index in range(step_count):
        assert get_observable_state(restored) == get_observable_state(original), step_index
        if original.over:
            break
        action = sample_action(rng, original)
        step_with_fixed_shuffles(original, action)
        step_with_fixed_shuffles(restored, action)
    assert restored.position()["players"] == original.position()["players"]


LOST_COPY_ORDER = pytest.mark.xfail(
    reason="a position omits the order of equal copies in the hand and the ener zone"
)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [*range(5), pytest.param(5, marks=LOST_COPY_ORDER), 17, 20])
def test_every_top_level_decision_round_trips(seed):
    for game in iterate_top_level_decisions(seed):
        assert_round_trip(game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_viewer_position_does_not_depend_on_hidden_cards(seed):
    for index, game in enumerate(iterate_top_level_decisions(seed)):
        for viewer in (0, 1):
            assert game.resample(viewer, index).position(viewer) == game.position(viewer)
