"""A reinforcement-learning environment for the card game WIXOSS.

Importing it registers `Wixoss-v0` with Gymnasium, and never imports torch.
"""

import importlib
from types import ModuleType

import gymnasium

from .agent import Agent, Decisions, choose_action, load_agent
from .cards import Card, CardError
from .cards.feature_table import get_card_features
from .decks import BUNDLED_DECKS, STARTER_DECKS, Deck, DeckError, check_deck, load_deck
from .engine.vocabulary import Action
from .envs.base import IllegalActionWarning
from .game import Game, IllegalActionError
from .positions import PositionError
from .spaces import decode

__all__ = [
    "BUNDLED_DECKS",
    "STARTER_DECKS",
    "Action",
    "Agent",
    "Card",
    "CardError",
    "Decisions",
    "Deck",
    "DeckError",
    "Game",
    "IllegalActionError",
    "IllegalActionWarning",
    "PositionError",
    "check_deck",
    "choose_action",
    "decode",
    "get_card_features",
    "load_agent",
    "load_deck",
]

for _name, _module in {"Wixoss": "game_env", "WixossAttack": "attack_env"}.items():
    # The envs check the order of calls themselves, and the tests run Gymnasium's checker.
    gymnasium.register(
        f"{_name}-v0",
        entry_point=f"{__name__}.envs.{_module}:{_name}Env",
        vector_entry_point=f"{__name__}.envs.{_module}:{_name}VectorEnv",
        order_enforce=False,
        disable_env_checker=True,
    )


def __getattr__(name: str) -> ModuleType:
    """Import the `sb3` and `pettingzoo` adapters lazily, because `sb3` imports torch."""
    if name not in ("sb3", "pettingzoo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f".{name}", __name__)
