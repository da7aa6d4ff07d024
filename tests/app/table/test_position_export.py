"""Export of the table's game as a position."""

import json
import random

import pytest

from wixoss_app.table.position_export import export_position
from wixoss_env import BUNDLED_DECKS, Game, load_deck


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_export_keeps_the_observation_and_moves_of_its_seat(seed):
    rng = random.Random(seed)
    decks = [load_deck(name) for name in rng.sample(list(BUNDLED_DECKS), 2)]
    game = Game(*decks, seed)
    while not game.over:
        for seat in (0, 1) if game.legal_moves() else ():
            position = json.loads(json.dumps(export_position(game, seat, decks)))
            restored = Game.from_position(position, seed)
            assert restored.observe(seat).tobytes() == game.observe(seat).tobytes()
            if seat == game.to_move:
                assert restored.legal_moves() == game.legal_moves()
        actions = game.legal_actions()
        game.step(max(rng.choice(actions), rng.choice(actions[:2])))
