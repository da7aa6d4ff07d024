"""A run's own copies of the decks and the model that its settings name by path."""

from __future__ import annotations

from dataclasses import replace

from pydantic import BaseModel

from wixoss_env import Deck, load_agent, load_deck

from ..network.model import Network
from ..policy_agent import PolicyAgent


class DeckCopy(BaseModel):
    """A deck as card numbers, in the order of its list."""

    name: str
    main: list[str]
    lrig: list[str]

    @classmethod
    def from_source(cls, source: str) -> DeckCopy:
        """Read `source`, a bundled deck's name or a path."""
        deck = load_deck(source)
        main, lrig = ([card.number for card in part] for part in (deck.main, deck.lrig))
        return cls(name=deck.name, main=main, lrig=lrig)

    def to_deck(self) -> Deck:
        return replace(load_deck({"main": self.main, "lrig": self.lrig}), name=self.name)


def load_opponent_network(opponent: str | None) -> Network | None:
    """Return the network of `opponent`, or None unless it is a saved model."""
    agent = load_agent(opponent) if opponent else None
    return agent.network if isinstance(agent, PolicyAgent) else None
