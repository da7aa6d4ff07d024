"""The English text of prompts and of their options."""

from support.cards import (
    FLAMBER,
    SERVANT,
)
from support.scenario import Scenario
from support.setups import use_life_burst


def test_modes_are_described_by_their_text():
    game = Scenario.create({"lrig": ["WD07-001"], "hand": ["WD07-018"], "ener": [SERVANT] * 3})
    game.make_move("use", "WD07-018")
    assert [offer.split()[0] for offer in game.describe_actions()] == ["Search", "Give"]


def test_mode_descriptions_refer_to_an_already_chosen_card_as_the_target():
    game = use_life_burst("WXDi-P07-087", {"trash": [FLAMBER]})
    assert game.describe_actions() == [
        "Add the target to your hand.",
        "Put the target onto the field.",
    ]
