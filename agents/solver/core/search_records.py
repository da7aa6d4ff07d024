"""The records of the solver's workspace.

Values are indexed by *Guard count*: the number of Guards among the cards in the defender's hand
that the attacker has not seen. It is the defender's private information.
"""

from typing import Annotated

import numpy as np

from wixoss_env.engine.jit.decorators import Enum
from wixoss_env.engine.jit.records import Flag, Int8, Int16, Int32, Int64, Record, get_dtype
from wixoss_env.engine.rng import RngState
from wixoss_env.engine.state import MAX_CARDS, ChanceNode, State
from wixoss_env.engine.vocabulary import LANES, Zone

GUARD_BUCKETS = 9
MAX_CHOICES = 2 * MAX_CARDS + 2
MAX_PLIES = 160
MAX_ENTRIES = 2**18
HASH_TABLE_SIZE = 2 * MAX_ENTRIES
MAX_LEAVES = 256
STATE_WORDS = get_dtype(State).itemsize // 8
LOCATION_COUNT = len(Zone) + MAX_CARDS
"""The locations of a card: a zone, or a known depth in a pile."""

TOLERANCE = 1e-10
"""Values that differ by at most this amount compare equal."""

Double = Annotated[float, np.float64]
ByGuardCount = Annotated[list[Double], GUARD_BUCKETS]


class SolverTask(Enum):
    SOLVE = 0
    SOLVE_FOR_MOVER = 1
    """As SOLVE, but a defender who is to move conditions on their actual hand."""
    PLAY_OUT = 2
    """As SOLVE, but every line is also evaluated by rollouts, which checks the exact values."""
    TRACE = 3
    """Search without sampling, and store the successor states of the root choices."""
    CONTINUE_TRACE = 4
    """As TRACE, from one of those states, reusing the last search's transposition table."""


class Score(Record):
    lethal: Double
    crushed: Double
    ener: Double


class NodeValue(Record):
    scores: Annotated[list[Score], GUARD_BUCKETS]
    is_inexact: Annotated[Flag, "whether it depends on an outcome that was not enumerated"]


class GuardTransition(Record):
    """By Guard count: an outcome's probability with the count unchanged, or changed by `delta`."""

    unchanged: ByGuardCount
    changed: ByGuardCount
    delta: Int8


class SolverNode(Record):
    """A decision node, or a chance node reached while applying the latest decision's choice."""

    game: State
    pick: Annotated[ChanceNode, "its source is NONE in a decision node"]
    decision_ply: Annotated[Int16, "of the latest decision node, possibly this one"]
    guard_buckets: Int8
    count: Int16
    cursor: Int16
    choices: Annotated[list[Int16], MAX_CHOICES, "in a chance node, one card per outcome"]
    key: Int64
    belief: Annotated[ByGuardCount, "the attacker's distribution over Guard counts"]
    is_sampled: Annotated[Flag, "one sampled outcome represents all outcomes"]
    transition: Annotated[GuardTransition, "of the current outcome"]
    reward: Annotated[Score, "accumulated since the previous decision"]
    is_reward_inexact: Flag
    chosen: Annotated[list[Int16], GUARD_BUCKETS, "the index in `choices` of the best so far"]
    best_score: Annotated[Score, "expected score of the attacker's best choice so far"]
    value: NodeValue


class TranspositionEntry(Record):
    key: Int64
    bucket: Annotated[Int32, "its index in `buckets`, which is never cleared"]
    value: NodeValue


class TraceLeaf(Record):
    """The successor state of a root choice under one sequence of chance outcomes."""

    game: State
    key: Int64
    line: Int16
    finished: Flag
    value: NodeValue
    reach: Annotated[list[ByGuardCount], GUARD_BUCKETS, "probability by old and new Guard count"]


class AttackOrder(Record):
    """The only spots that may attack, in attack order."""

    fixed: Flag
    spots: Annotated[list[Int8], LANES + 1, "negative entries are skipped"]


class RootLine(Record):
    action: Int16
    samples: Annotated[Int32, "0 if the value is exact"]
    mean: Score
    mean_square: Score


class SearchResult(Record):
    nodes: Int64
    mean: Score
    best: Int16
    count: Int16
    lines: Annotated[list[RootLine], MAX_CHOICES]


class EquivalenceClasses(Record):
    """The partition of a player's cards into classes that are interchangeable off the field."""

    merged: Annotated[Int64, "cards in classes with more than one definition"]
    representative: Annotated[list[Int8], MAX_CARDS, "by slot: its class's first slot"]
    members: Annotated[list[Int64], MAX_CARDS, "card masks, by representative"]


class SolverConstants(Record):
    binomials: Annotated[list[Annotated[list[Double], MAX_CARDS + 1]], MAX_CARDS + 1]
    card_keys: Annotated[list[Annotated[list[Int64], LOCATION_COUNT]], 2 * MAX_CARDS]
    word_count: Int32
    words: Annotated[list[Int32], STATE_WORDS, "indices of the hashed 64-bit words of a State"]
    masks: Annotated[list[Int64], STATE_WORDS]
    factors: Annotated[list[Int64], STATE_WORDS]


class SolverWorkspace(Record):
    budget: Int64
    samples: Int64
    seed: Int64
    order: AttackOrder
    attacker: Int8
    approximate: Annotated[Flag, "try one ener payment, and one outcome per deck pick"]
    tracing: Flag
    cancelled: Annotated[Flag, "set by another thread to abandon the search"]
    needs_restart: Annotated[Flag, "merged cards have been distinguished"]
    nodes: Int64
    entry_count: Int32
    leaf_count: Int32
    generator: RngState
    score: Annotated[Score, "of the choice being compared"]
    rollout_return: Annotated[Score, "of the current rollout"]
    classes: Annotated[list[EquivalenceClasses], 2]
    constants: SolverConstants
    root: Annotated[State, "the position passed to the solver"]
    determinization: Annotated[State, "the state of the current rollout"]
    probe: State
    lines: Annotated[list[NodeValue], MAX_CHOICES, "by root choice"]
    plies: Annotated[list[SolverNode], MAX_PLIES]
    leaves: Annotated[list[TraceLeaf], MAX_LEAVES]
    buckets: Annotated[list[Int32], HASH_TABLE_SIZE]
    entries: Annotated[list[TranspositionEntry], MAX_ENTRIES]
