"""Scheduling of paired games between two agents, and batched play of one shard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Agent, Decisions, Deck, Game, IllegalActionError
from wixoss_env.agent import BotAgent
from wixoss_env.batch import Batch
from wixoss_env.engine.vocabulary import NOBODY
from wixoss_env.serialization.player_records import SEED_COUNT
from wixoss_env.utils.cancellation import raise_if_cancelled

GAME_DTYPE = np.dtype(
    [
        ("pair", np.int64),
        ("seed", np.int64),
        ("seat", np.int8),
        ("deck", np.int16),
        ("opponent_deck", np.int16),
        ("score", np.float64),
    ]
)
"""One game from the first agent's side. `score` is 1 for a win, 0 for a loss, 0.5 if truncated."""

WIN_SCORE, TRUNCATED_SCORE, LOSS_SCORE = 1.0, 0.5, 0.0


class Competitor(NamedTuple):
    agent: Agent
    decks: Sequence[Deck]


class RecordedGame(NamedTuple):
    """A game's state at its first decision, and its action history."""

    initial_game: Game
    actions: list[int]


def schedule_games(
    game_count: int, first: Competitor, second: Competitor, seed: np.random.SeedSequence
) -> Any:
    """Return `game_count` `GAME_DTYPE` records, in pairs that share a seed and swap seats.

    Pairs cycle through the deck matchups. Competitors with equal deck lists also swap decks, so
    each plays both sides of the same deal.
    """
    records = np.zeros(game_count, GAME_DTYPE)
    pairs, seats = np.divmod(np.arange(game_count), 2)
    seeds = seed.generate_state(pairs[-1] + 1, np.uint64) % np.uint64(SEED_COUNT)
    # Traversing the matchup matrix by diagonals balances the decks in a partial cycle.
    row_count, column_count = len(first.decks), len(second.decks)
    first_decks = pairs % row_count
    second_decks = (first_decks + pairs // row_count + 1) % column_count
    is_swapped = (seats == 1) & (first.decks == second.decks)
    records["pair"], records["seed"], records["seat"] = pairs, seeds[pairs], seats
    records["deck"], records["opponent_deck"] = np.where(
        is_swapped, (second_decks, first_decks), (first_decks, second_decks)
    )
    return records


def play_games(
    first: Competitor, second: Competitor, schedule: Any, record_count: int = 0
) -> tuple[NDArray[np.float64], list[RecordedGame]]:
    """Play every game of `schedule` in one batch.

    Returns the score of `first` in each game, and recordings of the first `record_count` games.
    """
    engine_bot = second.agent if isinstance(second.agent, BotAgent) and not record_count else None
    batch = Batch(len(schedule), first.decks, second.decks, engine_bot, threads=1)
    batch.set_matchups(schedule["seat"], schedule["deck"], schedule["opponent_deck"])
    scores, active = np.empty(len(schedule)), np.arange(len(schedule))
    results = batch.reset(schedule["seed"].tolist())
    recorded = [RecordedGame(batch.copy_game(env_index), []) for env_index in range(record_count)]
    while True:
        raise_if_cancelled()
        outcomes, decisions = results.outcomes, batch.get_decisions(results, active)
        seats, movers = schedule["seat"][active], outcomes["to_move"]
        if (ended := outcomes["terminated"] | outcomes["truncated"]).any():
            winners = outcomes["winner"][ended]
            scores[active[ended]] = np.where(
                winners == NOBODY, TRUNCATED_SCORE, winners == seats[ended]
            )
            if ended.all():
                return scores, recorded
        actions = np.zeros(len(active), np.int64)
        for competitor, is_to_move in ((first, movers == seats), (second, movers != seats)):
            if (rows := is_to_move & ~ended).any():
                actions[rows] = _get_validated_actions(competitor.agent, decisions[rows])
        active, actions = active[~ended], actions[~ended]
        for env_index, action in zip(active[active < record_count], actions, strict=False):
            recorded[env_index].actions.append(int(action))
        results = batch.step(actions, active)


def _get_validated_actions(agent: Agent, decisions: Decisions) -> NDArray[np.int64]:
    """Return the actions of `agent`. An invalid one raises instead of counting as a loss."""
    actions, (count, action_count) = np.asarray(agent.act(decisions)), decisions.masks.shape
    if actions.shape != (count,) or actions.dtype.kind not in "iu":
        raise ValueError(f"{agent!r} must return {count} integers, got {actions!r}")
    is_legal = (
        (actions >= 0)
        & (actions < action_count)
        & decisions.masks[np.arange(count), actions % action_count]
    )
    if not is_legal.all():
        raise IllegalActionError(f"{agent!r} chose the illegal action {actions[~is_legal][0]}")
    return actions
