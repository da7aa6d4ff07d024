"""Step-by-step replay of one fuzzed game."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..cards import Card
from ..cards.registry import get_card_registry
from ..engine.jit.records import allocate_records
from ..game import Game
from ..serialization.player_records import normalize_seed
from .ability_keys import list_coverable_abilities
from .compiled.faults import Fault
from .compiled.playout_loop import FuzzWorkspace
from .compiled.policies import PlayStyle
from .game_batches import FuzzBatch, PlayerSetup
from .runner import Failure
from .targeted.runner import TargetedGames, split_game_number


class Replay(NamedTuple):
    setups: list[PlayerSetup]
    """Empty for a targeted game."""
    style: PlayStyle
    start: Game
    """The game at its first decision."""
    actions: list[int]
    failure: Failure | None
    """The failure after the last action, if any."""

    def iterate_transcript(self) -> Iterator[str]:
        """Yield lines for the decks, each decision, and the board before the last decision."""
        yield f"Style of play: {self.style.name.lower()}"
        for seat, (deck, stack, coins) in enumerate(self.setups):
            cards = Counter(card.number for card in (*deck.lrig, *deck.main))
            deck_list = ", ".join(f"{copies} {number}" for number, copies in cards.items())
            start = f", starting at level {stack[-1].level} with {coins} coins" if stack else ""
            yield f"Player {seat} ({deck.name}{start}): {deck_list}"
        game = self.start.clone()
        if not self.setups:
            yield game.render()
        for number, action in enumerate(self.actions, 1):
            is_last = number == len(self.actions)
            if is_last:
                yield game.render()
            yield f"{number}. Player {game.to_move}: {game.describe(action)}"
            if not (is_last and self.failure):
                game.events.clear()
                game.step(action)
                yield from (f"    {event}" for event in game.events)


def _record_game(
    workspaces: Any, play_game: Callable[[bool], Any], seed: int, game: int, card_number: str
) -> tuple[Any, Replay]:
    """Return the `FuzzTrial` and a `Replay` without setups. `play_game` takes `deal_only`."""
    play_game(True)
    workspaces[0].game.logging, workspaces[0].game.log_count = True, 0
    start = Game.from_record(workspaces["game"])
    trial = play_game(False)[0]
    decisions, fault = int(trial.decisions), Fault(trial.fault)
    failure = Failure(seed, game, decisions, fault, card_number) if fault else None
    actions = workspaces[0].actions[:decisions].tolist()
    return trial, Replay([], PlayStyle(trial.style), start, actions, failure)


def _replay_targeted_game(seed: int, game: int, card: Card) -> Replay:
    index, setup_index, offset = split_game_number(game)
    if index not in dict(list_coverable_abilities(card)):
        raise ValueError(f"game {game} is for ability {index}, which {card.number} does not have")
    games = TargetedGames(normalize_seed(seed), card, index, allocate_records(FuzzWorkspace))
    play_game = functools.partial(games.play_setup, setup_index, range(offset, offset + 1))
    return _record_game(games.workspaces, play_game, seed, game, card.number)[1]


def replay(seed: int, game: int, card: Card | str | None = None) -> Replay:
    """Replay game number `game` up to its end or its failure.

    It is a game of `fuzz(..., seed)`, or with `card` of `fuzz_abilities([card], seed)`.
    """
    if game < 0:
        raise ValueError(f"game must be at least 0, got {game}")
    if card is not None:
        card = get_card_registry().find_card(card) if isinstance(card, str) else card
        return _replay_targeted_game(seed, game, card)
    batch = FuzzBatch(normalize_seed(seed), game)
    play_game = functools.partial(batch.play_games, range(game, game + 1))
    trial, replayed = _record_game(batch.workspaces, play_game, seed, game, "")
    return replayed._replace(setups=[batch.setups[index] for index in trial.decks])
