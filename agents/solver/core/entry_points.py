"""The search's entry point: exact values, with Monte Carlo rollouts as the fallback."""

from typing import Any

from wixoss_env.engine.bots.heuristic import select_heuristic_choice
from wixoss_env.engine.bytecode import CardSetRegister
from wixoss_env.engine.card_tables import CardPool
from wixoss_env.engine.determinization import resample_state
from wixoss_env.engine.encoding.actions import action_to_choice, choice_to_action
from wixoss_env.engine.jit.bitset import count_bits
from wixoss_env.engine.jit.decorators import entry, kernel
from wixoss_env.engine.jit.records import clear_record, copy_record
from wixoss_env.engine.main_loop import run_until_decision
from wixoss_env.engine.primitives.chance import get_unseen_cards
from wixoss_env.engine.rng import draw_seed, seed_generator
from wixoss_env.engine.state import State, get_face_down_cards, get_spot
from wixoss_env.engine.types import ActionId, ChoiceId, PlayerId, Seed
from wixoss_env.engine.vocabulary import Prompt, Step, Zone

from .chance_nodes import (
    compute_expected_score,
    get_counted_guards,
    get_unseen_hand,
    is_better_for_attacker,
)
from .expectiminimax import accumulate_reward, get_defender_ener, search_root
from .move_generation import is_terminal
from .search_records import RootLine, Score, SearchResult, SolverTask, SolverWorkspace
from .transposition_table import build_equivalence_classes

MIN_NODES_PER_DECISION = 200
"""The node budget of a decision in a rollout once the total budget is used."""


@kernel
def _determinize(
    search: SolverWorkspace,
    pool: CardPool,
    game: State,
    original: State,
    keep_hand: bool,
    seed: Seed,
) -> None:
    """Copy `original` to `game`, resampling what the attacker has not seen.

    With `keep_hand`, the defender's hand is not resampled. The legal choices of a secret decision
    of the defender reveal cards, so those cards are marked as known.
    """
    attacker, owner, revealed = search.attacker, 1 - search.attacker, search.probe
    copy_record(revealed, original)
    defender, decision = revealed.players[owner], revealed.decision
    mover, unseen = decision.player, get_unseen_cards(defender, attacker)
    face_up = 0
    if decision.prompt == Prompt.TRAP:
        face_up = get_face_down_cards(
            defender, Zone.TRAP, get_spot(revealed, revealed.attack.attacker)
        )
    elif mover == owner and (decision.secret or decision.cards[owner] & unseen):
        face_up = defender.zones[Zone.HAND] | decision.cards[owner]
        for depth in range(revealed.depth):
            for register in range(CardSetRegister.THIS):
                face_up |= revealed.frames[depth].registers[register][owner]
    kept = unseen & defender.zones[Zone.HAND] & ~face_up if keep_hand else 0
    defender.known[attacker] |= face_up | kept
    decision.player = attacker  # Makes `resample_state` preserve the legal choices.
    resample_state(game, revealed, pool, attacker, seed)
    game.players[owner].known[attacker] &= ~kept
    game.decision.player = mover
    game.logging, game.halts_at_shuffles, game.turn_limit = True, False, game.turn


@kernel
def _search_as_attacker(search: SolverWorkspace, pool: CardPool, game: State, budget: int) -> bool:
    """Search `game` from the attacker's view. Return whether every choice was evaluated."""
    _determinize(search, pool, search.plies[0].game, game, False, draw_seed(search.generator))
    return search_root(search, pool, True, budget)


@kernel
def _count_actual_guards(search: SolverWorkspace, game: State) -> int:
    """Return the defender's actual Guard count in `game`, from which the root was built."""
    return min(
        count_bits(get_unseen_hand(game) & get_counted_guards(search)),
        search.plies[0].guard_buckets - 1,
    )


@kernel
def _is_better(search: SolverWorkspace, mover: PlayerId, score: Score, other: Score) -> bool:
    return (
        is_better_for_attacker(score, other)
        if mover == search.attacker
        else is_better_for_attacker(other, score)
    )


@kernel
def _select_rollout_choice(
    search: SolverWorkspace, pool: CardPool, game: State, node_limit: int
) -> ChoiceId:
    """Return the best choice in `game`, or the heuristic bot's if the node budget runs out."""
    root = search.plies[0]
    is_move = game.decision.prompt == Prompt.MOVE
    if not _search_as_attacker(
        search, pool, game, max((node_limit - search.nodes) // 2, MIN_NODES_PER_DECISION)
    ):
        is_ordered = search.order.fixed and is_move and game.step >= Step.SIGNI_ATTACK
        return root.choices[0] if is_ordered else select_heuristic_choice(game, pool)
    return root.choices[root.chosen[_count_actual_guards(search, game)]]


@kernel
def _run_rollout(
    search: SolverWorkspace, pool: CardPool, action: ActionId, node_limit: int, total: Score
) -> None:
    """Apply `action` to `search.determinization`, then follow the solver to a terminal state."""
    game = search.determinization
    choice = action_to_choice(game, action)
    clear_record(total)
    while True:
        game.log_count = 0
        ener = get_defender_ener(game)
        run_until_decision(game, pool, choice, True)
        accumulate_reward(game, ener, total)
        if is_terminal(game, pool):
            return
        choice = _select_rollout_choice(search, pool, game, node_limit)


@kernel
def _sample_inexact_lines(
    search: SolverWorkspace, pool: CardPool, result: SearchResult, keep_hand: bool
) -> None:
    """Evaluate every inexact line by rollouts on the same determinizations."""
    node_limit, total = search.nodes + search.budget, search.rollout_return
    for sample in range(search.samples):
        if search.cancelled:
            return
        for index in range(result.count):
            line = result.lines[index]
            if line.samples:
                _determinize(
                    search,
                    pool,
                    search.determinization,
                    search.root,
                    keep_hand,
                    search.seed + sample,
                )
                _run_rollout(search, pool, line.action, node_limit, total)
                _add_sample(line, total)


@kernel
def _add_sample(line: RootLine, sample: Score) -> None:
    line.mean.lethal += sample.lethal / line.samples
    line.mean.crushed += sample.crushed / line.samples
    line.mean.ener += sample.ener / line.samples
    line.mean_square.crushed += sample.crushed * sample.crushed / line.samples
    line.mean_square.ener += sample.ener * sample.ener / line.samples


@kernel
def _solve_position(
    search: SolverWorkspace, pool: CardPool, game: State, task: int, result: SearchResult
) -> None:
    root, mover = search.plies[0], game.decision.player
    keep_hand = task == SolverTask.SOLVE_FOR_MOVER and mover != search.attacker
    _search_as_attacker(search, pool, game, search.budget)
    search.approximate = root.cursor < root.count or root.value.is_inexact
    is_exact = not (search.approximate or task == SolverTask.PLAY_OUT)
    result.count, result.best = root.count, 0
    for index in range(root.count):
        line = result.lines[index]
        clear_record(line)
        line.action = choice_to_action(game, root.choices[index])
        value = search.lines[index]
        if index >= root.cursor or value.is_inexact or task == SolverTask.PLAY_OUT:
            line.samples = search.samples
        elif keep_hand:
            copy_record(line.mean, value.scores[_count_actual_guards(search, game)])
        else:
            compute_expected_score(root, value, line.mean)
    compute_expected_score(root, root.value, result.mean)
    if not is_exact:
        _sample_inexact_lines(search, pool, result, keep_hand)
    for index in range(result.count):
        if _is_better(search, mover, result.lines[index].mean, result.lines[result.best].mean):
            result.best = index
    if keep_hand or not is_exact:
        copy_record(result.mean, result.lines[result.best].mean)


@kernel
def _reset_search(search: SolverWorkspace, pool: CardPool, game: State) -> None:
    search.attacker = game.turn_player
    search.approximate = search.tracing = False
    search.nodes = search.entry_count = 0
    seed_generator(search.generator, search.seed)
    copy_record(search.root, game)
    for owner in range(2):
        build_equivalence_classes(search.classes[owner], game.players[owner], pool, True)


@kernel
def _trace_position(
    search: SolverWorkspace, pool: CardPool, game: State, is_continuation: bool
) -> bool:
    search.tracing = True
    for attempt in range(2):
        search.approximate = attempt == 1
        if is_continuation:
            copy_record(search.plies[0].game, game)
        else:
            _determinize(search, pool, search.plies[0].game, game, False, search.seed)
        if search_root(search, pool, not is_continuation, search.budget):
            return True
    return False


@entry("the attack solver")
def run_tasks(searches: Any, pools: Any, task: int, games: Any, orders: Any, results: Any) -> None:
    """Run the `SolverTask` `task` on each of `games` under `orders`, writing to `results`.

    A trace's result has no lines if it exceeded the node budget.
    """
    search, pool = searches[0], pools[0]
    for index in range(len(results)):
        if search.cancelled:
            return
        game, result = games[index], results[index]
        copy_record(search.order, orders[index])
        if task != SolverTask.CONTINUE_TRACE:
            _reset_search(search, pool, game)
        if task < SolverTask.TRACE:
            _solve_position(search, pool, game, task, result)
        else:
            is_done = _trace_position(search, pool, game, task == SolverTask.CONTINUE_TRACE)
            result.count = search.plies[0].count if is_done else 0
        result.nodes = search.nodes
