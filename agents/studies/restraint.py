"""When to skip an attack or a Guard: paired rollouts of both options from one position."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wixoss_env import STARTER_DECKS, Action, load_agent
from wixoss_env.agent import AgentLike
from wixoss_env.attack_phases import collect_positions
from wixoss_env.batch import Batch, EnvIndices
from wixoss_env.decks import DeckLike
from wixoss_env.engine.vocabulary import NOBODY, Prompt, Spot, Step, Zone

from .datasets import Columns, StudyShard, build_context_columns, get_mover_and_opponent, run_study
from .lanes import Lane, classify_lanes, get_legal_attacks

_LANE_LABELS = {
    Lane.OPEN: "open lane",
    Lane.WINS_BATTLE: "winning battle",
    Lane.LOSES_BATTLE: "losing battle",
}


def _is_act_or_pass(records: Any, env_indices: EnvIndices) -> NDArray[np.bool_]:
    """Select optional Guards, LRIG attacks, and attacks of the last SIGNI that can attack."""
    prompts, steps = records["decision"]["prompt"][env_indices], records["step"][env_indices]
    legal = records["decision"]["actions"][env_indices]
    is_last = get_legal_attacks(legal).sum(axis=1) == 1
    is_last &= legal >> Action.ATTACK + Spot.CHEER & 1 == 0
    is_attack = (prompts == Prompt.MOVE) & (is_last | (steps == Step.LRIG_ATTACK))
    selected: NDArray[np.bool_] = (is_attack | (prompts == Prompt.GUARD)) & (
        legal >> Action.PASS & 1 == 1
    )
    return selected


def _label_decisions(records: Any) -> NDArray[np.str_]:
    kinds = classify_lanes(records).max(axis=1)
    cases = {name: kinds == kind for kind, name in _LANE_LABELS.items()}
    cases["Guard"] = records["decision"]["prompt"] == Prompt.GUARD
    return np.select(list(cases.values()), list(cases), "LRIG attack")


def _compute_rollout_scores(
    records: Any, agent: AgentLike, seed: int, *, passing: bool
) -> NDArray[np.float64]:
    """Act or pass, then play out with `agent`. Score 1 if the mover wins, 0.5 if truncated."""
    batch = Batch(len(records), opponent=None, threads=1)
    legal = batch.reset(seed, position=records).masks
    legal[:, Action.PASS] = passing
    results = batch.step(legal.argmax(axis=1))
    collect_positions(
        batch, results, agent, lambda _, env_indices: np.zeros(len(env_indices), bool)
    )
    winners = batch.records["winner"]
    return np.where(winners == NOBODY, 0.5, winners == records["decision"]["player"])


def _measure_shard(shard: StudyShard, agent: AgentLike) -> Columns:
    loaded_agent = load_agent(agent)
    batch = Batch(len(shard.games), shard.decks, shard.decks, None, threads=1)
    positions = collect_positions(batch, batch.reset(shard.seed), loaded_agent, _is_act_or_pass)
    records, (mover, _) = positions.records, get_mover_and_opponent(positions.records)
    guards = mover["zones"][:, Zone.HAND] & mover["card_index"]["guards"]
    seed = int(np.random.default_rng(shard.seed).integers(2**62))
    return build_context_columns(shard, positions) | {
        "choice": _label_decisions(records),
        "guards": np.bitwise_count(guards).astype(int),
        "agent_did": positions.actions != Action.PASS,
        "won_doing": _compute_rollout_scores(records, loaded_agent, seed, passing=False),
        "won_passing": _compute_rollout_scores(records, loaded_agent, seed, passing=True),
    }


def restraint_study(
    games: int,
    decks: Sequence[DeckLike] = STARTER_DECKS,
    agent: AgentLike = "heuristic",
    *,
    seed: int = 0,
    ray: str | None = None,
) -> Columns:
    """Return one row per decision of either player to Guard, or to make a step's last attack.

    `agent` plays both seats of `games` games, each between two of `decks`. From each such position
    it finishes the game twice, with the same hidden cards and seed: `won_doing` after the Guard or
    attack, and `won_passing` without it. `choice` is the kind of decision, `guards` the number of
    Guards in hand, and `agent_did` whether the agent acted in the original game.
    """
    return run_study(functools.partial(_measure_shard, agent=agent), games, decks, seed, ray)
