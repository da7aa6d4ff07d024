"""The table's available decks and opponents, which requests select by name, and its session."""

import functools
import secrets
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wixoss_agents.loading import AGENT_NAMES
from wixoss_env import BUNDLED_DECKS, Agent, Deck, Game, check_deck, load_agent, load_deck
from wixoss_env.decks.bundled import CLASSIC_DECKS
from wixoss_env.serialization.player_records import normalize_seed

from .coach import evaluate_decision
from .session import GameSession

if TYPE_CHECKING:
    from wixoss_agents.policy_agent import PolicyAgent

DEFAULT_OPPONENT = "policy"
MAX_CUSTOM_DECKS = 100
MAX_DECK_NAME_LENGTH = 60


class StaleRequestError(Exception):
    """A request's `version` does not match the table's current version."""


def _get_deck_group(deck: str) -> str:
    if deck not in BUNDLED_DECKS:
        return "Yours"
    return "Classic" if deck in CLASSIC_DECKS else "Modern"


def _format_lrig_types(deck: Deck) -> list[str]:
    return ["/".join(lrig.lrig_types) for lrig in deck.starting_lrigs]


class Lobby:
    def __init__(
        self,
        opponents: Mapping[str, Agent] | None = None,
        decks: Sequence[str] = (),
        coach_directory: Path | None = None,
        seed: int | None = None,
    ) -> None:
        """`opponents` and `decks` are available in addition to the built-in ones."""
        self._agents = dict(opponents or {})
        built_in = [name for name in AGENT_NAMES if ":" not in name]
        self._opponent_names = list(dict.fromkeys([*self._agents, DEFAULT_OPPONENT, *built_in]))
        self._decks = {name: load_deck(name) for name in BUNDLED_DECKS}
        for deck in decks:
            self._register_deck(load_deck(deck))
        self._coach_directory = coach_directory
        self._seed = None if seed is None else normalize_seed(seed)
        if coach_directory:
            _ = self._coach
        self._session: GameSession | None = None
        self._version = secrets.token_hex(8)

    @functools.cached_property
    def _coach(self) -> "PolicyAgent":
        from wixoss_agents.policy_agent import PolicyAgent  # noqa: PLC0415 (torch is slow to import)

        return (
            PolicyAgent.load(self._coach_directory) if self._coach_directory else PolicyAgent.load()
        )

    @property
    def has_game(self) -> bool:
        return self._session is not None

    @property
    def session(self) -> GameSession:
        if self._session is None:
            raise ValueError("No game has been started.")
        return self._session

    def _register_deck(self, deck: Deck) -> str:
        """Register `deck` and return its name, with a numeric suffix if the name is in use."""
        name, suffix = deck.name, 1
        while self._decks.get(name, deck) != deck:
            suffix += 1
            name = f"{deck.name} ({suffix})"
        if name not in self._decks and len(self._decks) >= len(BUNDLED_DECKS) + MAX_CUSTOM_DECKS:
            raise ValueError(f"The table holds at most {MAX_CUSTOM_DECKS} decks of your own.")
        self._decks[name] = replace(deck, name=name)
        return name

    def add_deck(self, name: str, data: bytes) -> dict[str, Any]:
        """Parse and register the deck list `data`, exactly as `wixoss deck check` parses it."""
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, "deck")
            path.write_bytes(data)
            report = check_deck(path)
        name = " ".join(name.split())[:MAX_DECK_NAME_LENGTH] or "my deck"
        report = replace(report, deck=replace(report.deck, name=name))
        if not report.legal:
            raise ValueError(report.error_message)
        added = self._register_deck(report.deck)
        return {"added": added, "notes": list(map(str, report.notes)), **self.get_options()}

    def get_options(self) -> dict[str, Any]:
        decks = [
            {"name": name, "group": _get_deck_group(name), "lrigs": _format_lrig_types(deck)}
            for name, deck in self._decks.items()
        ]
        return {"decks": decks, "opponents": self._opponent_names}

    def _get_agent(self, name: str) -> Agent:
        if name not in self._opponent_names:
            raise ValueError(f"Unknown opponent {name!r}; add it with --opponent.")
        if name not in self._agents:
            self._agents[name] = load_agent(name)
        return self._agents[name]

    def get_state(self, log_offset: int = 0) -> dict[str, Any]:
        game = self._session.get_state(log_offset) if self._session else None
        return {"version": self._version, "game": game}

    def _check_version(self, version: str) -> None:
        if version != self._version:
            raise StaleRequestError

    def start_game(
        self, version: str, deck: str, opponent_deck: str, opponent: str, seat: int | None
    ) -> dict[str, Any]:
        self._check_version(version)
        if unknown := {deck, opponent_deck} - self._decks.keys():
            raise ValueError(f"Unknown deck {min(unknown)!r}; upload or paste it.")
        seed = normalize_seed(self._seed)
        seat = seed % 2 if seat is None else seat
        decks = [self._decks[deck], self._decks[opponent_deck]][:: -1 if seat else 1]
        name = opponent.capitalize() if opponent in AGENT_NAMES else Path(opponent).name or opponent
        game = Game(decks[0], decks[1], seed)
        return self.set_session(
            GameSession(game, decks, seat, self._get_agent(opponent), name, seed)
        )

    def set_session(self, session: GameSession) -> dict[str, Any]:
        """Make `session` the current session, replacing any other."""
        self._session, self._version = session, secrets.token_hex(8)
        return self.get_state()

    def update_session(self, version: str, update: Callable[[GameSession], None]) -> dict[str, Any]:
        """Apply `update` if `version` is current, so that no request is applied twice."""
        self._check_version(version)
        log_offset = len(self.session.get_log())
        update(self.session)
        self._version = secrets.token_hex(8)
        return self.get_state(log_offset)

    def clone_game(self, version: str) -> Game:
        """Return a copy of the game, which `get_advice` can evaluate while play continues."""
        self._check_version(version)
        self.session.check_awaiting_input()
        return self.session.game.clone()

    def get_advice(self, version: str, game: Game) -> dict[str, Any]:
        self._check_version(version)
        return evaluate_decision(game, self._coach)
