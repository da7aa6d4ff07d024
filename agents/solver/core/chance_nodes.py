"""Exact probabilities over the unseen cards, and value backups at chance nodes."""

from wixoss_env.engine.jit.bitset import count_bits, has_bit
from wixoss_env.engine.jit.decorators import kernel
from wixoss_env.engine.jit.records import clear_record
from wixoss_env.engine.primitives.chance import ChanceSource, get_unseen_cards
from wixoss_env.engine.state import State, get_slot
from wixoss_env.engine.types import CardId, CardMask
from wixoss_env.engine.vocabulary import Zone

from .search_records import (
    GUARD_BUCKETS,
    TOLERANCE,
    NodeValue,
    Score,
    SolverNode,
    SolverWorkspace,
    TraceLeaf,
)
from .transposition_table import get_equivalent_cards


@kernel
def get_unseen_hand(game: State) -> CardMask:
    """Return the cards in the defender's hand that the attacker has not seen."""
    defender = game.players[1 - game.turn_player]
    return defender.zones[Zone.HAND] & ~defender.known[game.turn_player]


@kernel
def get_counted_guards(search: SolverWorkspace) -> CardMask:
    """Return the cards that the Guard count includes: the defender's usable Guards at the root."""
    return search.root.players[1 - search.attacker].guards


@kernel
def compute_guard_belief(search: SolverWorkspace, node: SolverNode) -> None:
    """Set `node.belief` to the hypergeometric distribution of the Guard count."""
    defender, binomials = node.game.players[1 - search.attacker], search.constants.binomials
    unseen = get_unseen_cards(defender, search.attacker)
    hand_size = count_bits(get_unseen_hand(node.game))
    guard_total = count_bits(unseen & get_counted_guards(search))
    other_total = count_bits(unseen) - guard_total
    node.guard_buckets = min(hand_size + 1, guard_total + 1, GUARD_BUCKETS)
    node.value.is_inexact |= min(hand_size, guard_total) >= GUARD_BUCKETS
    for count in range(GUARD_BUCKETS):
        hands = (
            binomials[guard_total][count] * binomials[other_total][hand_size - count]
            if count <= hand_size
            else 0.0
        )
        node.belief[count] = hands / binomials[count_bits(unseen)][hand_size]


@kernel
def compute_transition(search: SolverWorkspace, node: SolverNode, card: CardId) -> None:
    """Set `node.transition` for the chance outcome that `card` represents."""
    pick, transition, slot = node.pick, node.transition, get_slot(card)
    clear_record(transition)
    guards = pick.unseen & get_counted_guards(search)
    outside_count = max(count_bits(pick.unseen) - pick.unseen_in_hand, 1)
    if pick.source == ChanceSource.DRAW:
        transition.delta = 1
        for guard_count in range(node.guard_buckets):
            transition.changed[guard_count] = min(
                (count_bits(guards) - guard_count) / outside_count, 1.0
            )
            transition.unchanged[guard_count] = 1 - transition.changed[guard_count]
        return
    outside_hand = pick.source < ChanceSource.HAND
    is_seen, is_guard = has_bit(pick.seen, slot), has_bit(guards, slot)
    group = guards if is_guard else pick.unseen & ~guards
    if is_seen or pick.owner == search.attacker:
        group = pick.seen if is_seen else pick.unseen
    equivalent = group & get_equivalent_cards(search, pick.owner, slot)
    probability = count_bits(equivalent) / count_bits(group)
    probability *= (count_bits(pick.seen) if is_seen else pick.unseen_count) / (
        count_bits(pick.seen) + pick.unseen_count
    )
    for guard_count in range(node.guard_buckets):
        guard_probability = 1.0 if pick.source == ChanceSource.GUARD_IN_HAND else 0.0
        if outside_hand:
            guard_probability = min((count_bits(guards) - guard_count) / outside_count, 1.0)
        elif pick.source == ChanceSource.HAND:
            guard_probability = guard_count / max(pick.unseen_in_hand, 1)
        if is_seen or pick.owner == search.attacker:
            transition.unchanged[guard_count] = probability
        elif not is_guard:
            transition.unchanged[guard_count] = probability * (1 - guard_probability)
        elif outside_hand:
            transition.unchanged[guard_count] = probability * guard_probability
        else:
            transition.delta = -1
            transition.changed[guard_count] = probability * guard_probability


@kernel
def mark_sampled(node: SolverNode) -> None:
    """Give the current outcome probability 1, and mark the value of `node` inexact."""
    clear_record(node.transition)
    node.value.is_inexact = node.is_sampled = True
    for guard_count in range(node.guard_buckets):
        node.transition.unchanged[guard_count] = 1


@kernel
def _get_next_guard_count(node: SolverNode, guard_count: int) -> int:
    return max(0, min(guard_count + node.transition.delta, GUARD_BUCKETS - 1))


@kernel
def accumulate_outcome(node: SolverNode, value: NodeValue) -> None:
    for guard_count in range(node.guard_buckets):
        unchanged = node.transition.unchanged[guard_count]
        changed = node.transition.changed[guard_count]
        total = node.value.scores[guard_count]
        score = value.scores[guard_count]
        changed_score = value.scores[_get_next_guard_count(node, guard_count)]
        total.lethal += unchanged * score.lethal + changed * changed_score.lethal
        total.crushed += unchanged * score.crushed + changed * changed_score.crushed
        total.ener += unchanged * score.ener + changed * changed_score.ener


@kernel
def compute_reach_probabilities(search: SolverWorkspace, ply: int, leaf: TraceLeaf) -> None:
    """Set `leaf.reach` to the product of the transitions between the root and `ply`."""
    for initial_count in range(GUARD_BUCKETS):
        reach = leaf.reach[initial_count]
        for guard_count in range(GUARD_BUCKETS):
            reach[guard_count] = 1.0 if guard_count == initial_count else 0.0
        for ancestor_ply in range(1, ply):
            node = search.plies[ancestor_ply]
            # Iterate opposite to `delta`, so that no probability mass is moved twice.
            for rank in range(GUARD_BUCKETS):
                guard_count = GUARD_BUCKETS - 1 - rank if node.transition.delta > 0 else rank
                moved = reach[guard_count] * node.transition.changed[guard_count]
                reach[guard_count] *= node.transition.unchanged[guard_count]
                reach[_get_next_guard_count(node, guard_count)] += moved


@kernel
def compute_expected_score(node: SolverNode, value: NodeValue, mean: Score) -> None:
    """Write the expectation of `value` under `node.belief` to `mean`."""
    clear_record(mean)
    for guard_count in range(node.guard_buckets):
        mean.lethal += node.belief[guard_count] * value.scores[guard_count].lethal
        mean.crushed += node.belief[guard_count] * value.scores[guard_count].crushed
        mean.ener += node.belief[guard_count] * value.scores[guard_count].ener


@kernel
def is_better_for_attacker(score: Score, other: Score) -> bool:
    """Return whether `score` exceeds `other`: by lethal probability, then Life Cloth crushed."""
    if abs(score.lethal - other.lethal) > TOLERANCE:
        return score.lethal > other.lethal
    return score.crushed > other.crushed + TOLERANCE
