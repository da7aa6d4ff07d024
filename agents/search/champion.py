"""The `champion` agent: a policy network refined by the attack solver and by rollouts."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Decisions, decode
from wixoss_env.engine.vocabulary import Step
from wixoss_env.shards import split_range

from ..policy_agent import PolicyAgent
from ..solver import solve_many
from .lookahead import estimate_action_values

type Masks = NDArray[np.bool_]

SOLVER_NODE_BUDGET = 3000
LETHAL_TOLERANCE = 0.15
"""The largest allowed lethal regret, as a fraction of the probability that the game continues."""
ELIMINATION_Z_SCORE = 1.5
"""A candidate that trails the best by more standard errors than this is eliminated."""


@dataclass(frozen=True)
class ChampionAgent:
    """Plays the policy's top candidate action with the best mean value in policy rollouts."""

    policy: PolicyAgent
    candidate_count: int = 4
    min_prior_ratio: float = 0.02
    """Actions whose probability is below this fraction of the maximum are not candidates."""
    samples_per_round: tuple[int, ...] = (8, 24, 72)
    """The number of new determinizations in each round, for the remaining candidates."""
    prior_weight: float = 0.01
    """The weight of an action's log-probability, which is added to its rollout value."""
    solver_max_life: int = 3
    """The solver runs only when the defender has at most this many Life Cloth."""
    games_at_once: ClassVar[int] = 128

    def act(self, decisions: Decisions) -> NDArray[np.int64]:
        chunks = split_range(len(decisions), self.games_at_once)  # Bounds memory use.
        return np.concatenate([self._select_actions(decisions[chunk]) for chunk in chunks])

    def _select_actions(self, decisions: Decisions) -> NDArray[np.int64]:
        probabilities, _ = self.policy.evaluate(decisions.observations, decisions.masks)
        log_priors = np.log(np.maximum(probabilities, np.finfo(np.float32).tiny))
        log_priors[~prune_actions(decisions, self.solver_max_life)] = -np.inf
        actions = np.argsort(-log_priors, axis=1, kind="stable")[:, : self.candidate_count]
        log_priors = np.take_along_axis(log_priors, actions, axis=1)
        active = log_priors >= log_priors[:, :1] + np.log(self.min_prior_ratio)
        chosen = actions[:, 0].copy()
        rows = np.flatnonzero(active.sum(axis=1) > 1)
        # Shape (decisions, candidates, determinizations); includes the prior term.
        scores = np.zeros((len(rows), self.candidate_count, 0))
        for count in self.samples_per_round:
            if not len(rows):
                break
            values = self._evaluate_candidates(decisions[rows], actions[rows], active[rows], count)
            prior_terms = self.prior_weight * np.where(active[rows], log_priors[rows], 0)
            scores = np.concatenate([scores, values + prior_terms[..., np.newaxis]], axis=2)
            leaders = np.where(active[rows], scores.mean(axis=2), -np.inf).argmax(axis=1)
            chosen[rows] = actions[rows, leaders]
            gaps = scores[np.arange(len(rows)), leaders, np.newaxis] - scores
            standard_errors = gaps.std(axis=2, ddof=1) / np.sqrt(gaps.shape[2])
            active[rows] &= gaps.mean(axis=2) <= ELIMINATION_Z_SCORE * standard_errors
            undecided = active[rows].sum(axis=1) > 1
            rows, scores = rows[undecided], scores[undecided]
        return chosen

    def _evaluate_candidates(
        self, decisions: Decisions, actions: NDArray[np.int64], active: Masks, count: int
    ) -> NDArray[np.float64]:
        """Return rollout values of shape (decisions, candidates, `count`).

        The candidates of one decision share the same `count` determinizations.
        """
        seeds = decisions.seeds()[:, np.newaxis] ^ np.arange(count)
        states, values = decisions.worlds(seeds), np.zeros((*active.shape, count))
        rows, _ = np.nonzero(active)
        rollout_inputs = states[rows].ravel(), seeds[rows].ravel(), actions[active].repeat(count)
        values[active] = estimate_action_values(self.policy, *rollout_inputs).reshape(-1, count)
        return values


def prune_actions(decisions: Decisions, max_life: int) -> Masks:
    """Return the legal-action masks, minus actions proven to miss or allow a lethal attack.

    The solver runs only in attack phases where the defender has at most `max_life` Life Cloth.
    """
    decoded, masks = decode(decisions.observations), decisions.masks.copy()
    defender_life = decoded.players.life[np.arange(len(masks)), decoded.my_turn]
    in_attack_phase = (decoded.step >= Step.PRE_ATTACK) & (decoded.step <= Step.LRIG_ATTACK)
    rows = np.flatnonzero(in_attack_phase & (defender_life <= max_life))
    if len(rows):
        selected = decisions[rows]
        determinizations = selected.worlds(selected.seeds())
        solutions = solve_many(
            determinizations, own_hand=True, budget=SOLVER_NODE_BUDGET, samples=2, threads=1
        )
        best = solutions.positions[:, np.newaxis]
        regrets = np.abs(solutions.by_action("lethal") - best["lethal"])
        masks[rows] &= ~(best["exact"] & (regrets > LETHAL_TOLERANCE * (1 - best["lethal"])))
    return masks
