"""The playing strength of the bundled policy."""

import pytest

from wixoss_agents.arena import match
from wixoss_agents.network import model_files
from wixoss_agents.network.model_files import POLICY_DIRECTORY
from wixoss_agents.policy_agent import PolicyAgent
from wixoss_env.decks.bundled import CLASSIC_DECKS, MODERN_DECKS


@pytest.mark.slow
def test_bundled_policy_beats_heuristic():
    assert match(PolicyAgent.load(), "heuristic", 150).interval[0] > 0.7


@pytest.mark.slow
def test_bundled_policy_beats_heuristic_on_held_out_decks():
    trained = model_files.read_metadata(POLICY_DIRECTORY).training["settings"]
    seen = trained["decks"] + trained["field"]
    unseen = [deck for deck in CLASSIC_DECKS + MODERN_DECKS if deck not in seen]
    assert len(unseen) == 3
    assert match(PolicyAgent.load(), "heuristic", 1440, unseen, unseen).interval[0] > 0.5
