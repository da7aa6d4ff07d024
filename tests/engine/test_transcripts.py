"""Golden-file tests: a change to the rules shows as a diff in the transcript of a whole game.

After a deliberate change, rewrite the files with `python tests/engine/test_transcripts.py`.
"""

import random
from pathlib import Path

import pytest

from wixoss_env import Game

TRANSCRIPT_DIRECTORY = Path(__file__).with_name("transcripts")
MATCHES = [("white-hope", "red-ambition"), ("green-wanna", "blue-appli")]


def generate_transcript(decks):
    """Both players choose at random, but seldom pass or remove. Forced decisions are left out."""
    rng, game = random.Random(0), Game(*decks, seed=0, log=True)
    lines = []
    while not game.over:
        actions_by_description = {game.describe(action): action for action in game.legal_actions()}
        weights = [
            1 if description.startswith(("Pass", "Remove")) else 20
            for description in sorted(actions_by_description)
        ]
        description = rng.choices(sorted(actions_by_description), weights)[0]
        if len(actions_by_description) > 1:
            lines.append(f"{game.to_move}> {description}")
        game.events.clear()
        game.step(actions_by_description[description])
        lines += [f"     {event}" for event in game.events]
    return "\n".join([*lines, f"Player {game.winner} wins.\n"])


def get_transcript_path(decks):
    return TRANSCRIPT_DIRECTORY / f"{decks[0]}-against-{decks[1]}.txt"


@pytest.mark.parametrize("decks", MATCHES)
def test_a_seeded_game_matches_its_transcript(decks):
    assert generate_transcript(decks) == get_transcript_path(decks).read_text("utf-8")


if __name__ == "__main__":
    for match in MATCHES:
        get_transcript_path(match).write_text(generate_transcript(match), "utf-8")
