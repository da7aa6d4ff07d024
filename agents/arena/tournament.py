"""Matches and round robins, run as seeded shards."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from wixoss_env import STARTER_DECKS, Agent, load_agent, load_deck
from wixoss_env.agent import AgentLike
from wixoss_env.decks import DeckLike
from wixoss_env.serialization.player_records import normalize_seed
from wixoss_env.shards import run_shards, split_range

from ..saved_games import Recording
from ..saved_games.output_directory import format_file_name, generate_file_prefix, prepare_directory
from .paired_games import Competitor, RecordedGame, play_games, schedule_games
from .results import Match, Standings

MAX_GAMES = 10_000_000
MAX_ENTRANTS = 64
DEFAULT_SAVED_GAMES = 10
DEFAULT_SHARD_SIZE = 512
"""Games per shard, unless an agent sets its own `games_at_once`."""


class Entrant(NamedTuple):
    """An agent and the decks that it plays."""

    agent: AgentLike
    decks: Sequence[DeckLike] = STARTER_DECKS
    name: str | None = None


class _MatchShard(NamedTuple):
    first: int
    second: int
    schedule: Any
    record_count: int
    """The number of its games to record for saving."""


class _SaveRequest(NamedTuple):
    recorded: RecordedGame
    scheduled: Any
    first: int
    second: int


class _Arena(NamedTuple):
    """Sent to a cluster once, so that a shard refers to its competitors by index."""

    competitors: list[Competitor]

    def play_shard(self, shard: _MatchShard) -> tuple[Any, list[RecordedGame]]:
        return play_games(
            self.competitors[shard.first],
            self.competitors[shard.second],
            shard.schedule,
            shard.record_count,
        )


def match(
    agent: AgentLike,
    opponent: AgentLike,
    games: int = 1000,
    decks: Sequence[DeckLike] = STARTER_DECKS,
    opponent_decks: Sequence[DeckLike] | None = None,
    **options: Any,
) -> Match:
    """Play paired games with seats and decks swapped. Results are from the side of `agent`.

    With `opponent_decks`, each side uses only its own decks. `options` go to `round_robin`.
    """
    second_decks = decks if opponent_decks is None else opponent_decks
    entrants = [Entrant(agent, decks), Entrant(opponent, second_decks)]
    return round_robin(entrants, games, **options).matches[0, 1]


def round_robin(
    entrants: Sequence[Entrant | AgentLike],
    games: int = 1000,
    *,
    seed: int | None = 0,
    workers: int | None = None,
    ray: str | None = None,
    progress: str | None = None,
    save: str | os.PathLike[str] | None = None,
    save_games: int = DEFAULT_SAVED_GAMES,
) -> Standings:
    """Play a match of `games` games between every pair of `entrants`.

    `workers`, `ray` and `progress` go to `run_shards` and do not affect the results. An agent
    passed as an object is called from one thread unless `workers` is set. The first `save_games`
    games of each matchup are written to the directory `save`, for `wixoss replay`.
    """
    participants = [item if isinstance(item, Entrant) else Entrant(item) for item in entrants]
    if not 2 <= len(participants) <= MAX_ENTRANTS:
        raise ValueError(f"expected 2 to {MAX_ENTRANTS} entrants, got {len(participants)}")
    matchups = list(itertools.combinations(range(len(participants)), 2))
    max_games = MAX_GAMES // len(matchups)
    if not 1 <= games <= max_games:
        raise ValueError(f"games must be from 1 to {max_games}, got {games}")
    if save_games < 1:
        raise ValueError(f"save_games must be at least 1, got {save_games}")
    if workers is None and any(isinstance(item.agent, Agent) for item in participants):
        workers = 1
    seeds = np.random.SeedSequence(normalize_seed(seed)).spawn(len(matchups))
    competitors = [_load_competitor(item) for item in participants]
    directory = None if save is None else prepare_directory(save)
    schedules, shards = [], []
    for matchup_index, (first, second) in enumerate(matchups):
        match_schedule = schedule_games(
            games, competitors[first], competitors[second], seeds[matchup_index]
        )
        match_schedule["pair"] += matchup_index * ((games + 1) // 2)
        shard_size = min(
            getattr(competitors[i].agent, "games_at_once", DEFAULT_SHARD_SIZE)
            for i in (first, second)
        )
        for chunk in split_range(games, shard_size):
            record_count = len(range(chunk.start, min(chunk.stop, save_games))) if directory else 0
            shards.append(
                _MatchShard(first, second, match_schedule[chunk.start : chunk.stop], record_count)
            )
        schedules.append(match_schedule)
    shard_results = run_shards(
        _Arena(competitors).play_shard, shards, workers=workers, ray=ray, progress=progress
    )
    for shard, (scores, _) in zip(shards, shard_results, strict=True):
        shard.schedule["score"] = scores
    names = [_get_entrant_name(item) for item in participants]
    if directory:
        save_requests = [
            _SaveRequest(game, scheduled, shard.first, shard.second)
            for shard, (_, recorded_games) in zip(shards, shard_results, strict=True)
            for game, scheduled in zip(recorded_games, shard.schedule, strict=False)
        ]
        _save_games(save_requests, names, competitors, directory, progress and "Saving")
    matches = dict(zip(matchups, map(Match, schedules), strict=True))
    matches |= {(second, first): item.swap_sides() for (first, second), item in matches.items()}
    return Standings(names, dict(sorted(matches.items())))


def _save_games(
    requests: list[_SaveRequest],
    names: list[str],
    competitors: list[Competitor],
    directory: Path,
    progress: str | None,
) -> None:
    prefix = generate_file_prefix()

    def save_one_game(index: int) -> None:
        recorded, scheduled, first, second = requests[index]
        seat_order = slice(None, None, -1 if scheduled["seat"] else 1)
        decks = (
            competitors[first].decks[scheduled["deck"]],
            competitors[second].decks[scheduled["opponent_deck"]],
        )
        players = names[first], names[second]
        recording = Recording(
            recorded.initial_game, players[seat_order], [deck.name for deck in decks[seat_order]]
        )
        recording.replay_actions(recorded.actions)
        recording.save(directory / format_file_name(prefix, index + 1))

    run_shards(save_one_game, range(len(requests)), workers=1, progress=progress)


def _load_competitor(entrant: Entrant) -> Competitor:
    if isinstance(entrant.decks, str) or not entrant.decks:
        raise ValueError(f"decks must be a list of at least one deck, got {entrant.decks!r}")
    decks = [load_deck(deck) for deck in entrant.decks]
    return Competitor(load_agent(entrant.agent), decks)


def _get_entrant_name(entrant: Entrant) -> str:
    agent = entrant.agent
    return entrant.name or (type(agent).__name__ if isinstance(agent, Agent) else os.fspath(agent))
