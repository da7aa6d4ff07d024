"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse).

Each playout samples a determinization, descends one tree shared by all determinizations, and
ends with a rollout of the heuristic bot in both seats. Two techniques save playouts:

- The root evaluates all remaining candidates in the same determinization (common random numbers),
  and drops the worse half after each round (sequential halving).
- Below the root, PUCT uses the heuristic's choice as its prior.
"""

import math
from typing import Annotated, Any

from wixoss_env.engine.bots.dispatch import Bot, run_playout
from wixoss_env.engine.bots.heuristic import select_heuristic_choice
from wixoss_env.engine.card_tables import CardPool
from wixoss_env.engine.determinization import resample_state
from wixoss_env.engine.encoding.actions import ACTIONS, action_to_choice, choice_to_action
from wixoss_env.engine.jit.bitset import find_lowest_bit
from wixoss_env.engine.jit.decorators import entry, kernel
from wixoss_env.engine.jit.records import (
    Flag,
    Int8,
    Int16,
    Int32,
    Record,
    clear_record,
    copy_record,
)
from wixoss_env.engine.main_loop import run_until_decision
from wixoss_env.engine.primitives.decisions import count_choices, get_nth_choice
from wixoss_env.engine.rng import RngState, draw_seed, seed_generator
from wixoss_env.engine.state import SLOTS, State, get_copies, get_owner, get_slot
from wixoss_env.engine.types import ActionId, ChoiceId, PlayerId
from wixoss_env.engine.vocabulary import NOBODY, Action, Prompt, Step

PROMPT_COUNT = len(Prompt)
MAX_NODES = 2**16
ROOT = 0
NO_NODE = 0
"""Shares index 0 with the root, which is never a child or a sibling."""

WIN_POINTS = 2
"""The reward for a win. A truncated game gives each player half of it."""
HEURISTIC_BONUS = 3 * WIN_POINTS
"""The points by which a root action must beat the heuristic's action, to exceed noise."""
PUCT_CONSTANT = 1.0
HEURISTIC_PRIOR = 0.8
PRIOR_VISITS = 4
"""A node's mean value starts at its parent's, weighted as this many playouts."""


class MctsNode(Record):
    """A tree node: one choice, reached through the choices of its ancestors."""

    parent: Int32
    first_child: Int32
    next_sibling: Int32
    visits: Int32
    availability: Annotated[Int32, "playouts in which it was legal"]
    points: Annotated[Int32, "total reward of `mover`"]
    key: Annotated[Int32, "see `_get_choice_key`; in the root's children, the action"]
    mover: Int8


class MctsWorkspace(Record):
    generator: RngState
    determinization: State
    game: State
    cancelled: Annotated[Flag, "set by another thread to abandon the search"]
    node_count: Int32
    candidate_count: Int16
    candidates: Annotated[list[Int32], ACTIONS, "the root's children, best first"]
    nodes: Annotated[list[MctsNode], MAX_NODES]


@kernel
def _get_choice_key(game: State, choice: ChoiceId) -> int:
    """Return a key for `choice` that is equal across determinizations.

    It encodes the step, the prompt, the player and the choice; copies of a card share a key.
    """
    if choice >= Action.CARD:
        card = choice - Action.CARD
        first_copy = find_lowest_bit(get_copies(game.players[get_owner(card)], get_slot(card)))
        choice = Action.CARD + get_owner(card) * SLOTS + first_copy
    context = (game.step * PROMPT_COUNT + game.decision.prompt) * 2 + game.decision.player
    return context * (Action.CARD + 2 * SLOTS) + choice


@kernel
def _add_child(search: MctsWorkspace, parent: int, key: int, mover: PlayerId) -> int:
    index = search.node_count
    search.node_count += 1
    node = search.nodes[index]
    clear_record(node)
    node.parent, node.key, node.mover = parent, key, mover
    node.next_sibling = search.nodes[parent].first_child
    search.nodes[parent].first_child = index
    return index


@kernel
def _find_child(search: MctsWorkspace, parent: int, key: int) -> int:
    index = search.nodes[parent].first_child
    while index != NO_NODE and search.nodes[index].key != key:
        index = search.nodes[index].next_sibling
    return index


@kernel
def _select_choice(search: MctsWorkspace, pool: CardPool, parent: int) -> ChoiceId:
    """Return the legal choice with the highest PUCT score at node `parent`."""
    game, parent_node = search.game, search.nodes[parent]
    mean = (parent_node.points + WIN_POINTS / 2) / (WIN_POINTS * (parent_node.visits + 1))
    if parent_node.mover != game.decision.player:
        mean = 1 - mean
    count, bot_choice = count_choices(game.decision), select_heuristic_choice(game, pool)
    best, best_score = bot_choice, -1.0
    for rank in range(count):
        choice = get_nth_choice(game.decision, rank)
        index = _find_child(search, parent, _get_choice_key(game, choice))
        visits, points, availability = 0, 0, parent_node.visits
        if index != NO_NODE:
            node = search.nodes[index]
            node.availability += 1
            visits, points, availability = node.visits, node.points, node.availability
        prior = (1 - HEURISTIC_PRIOR) / count + HEURISTIC_PRIOR * (choice == bot_choice)
        score = (points / WIN_POINTS + PRIOR_VISITS * mean) / (visits + PRIOR_VISITS)
        score += PUCT_CONSTANT * prior * math.sqrt(availability) / (1 + visits)
        if score > best_score:
            best, best_score = choice, score
    return best


@kernel
def _run_playout(search: MctsWorkspace, pool: CardPool, index: int) -> None:
    """Simulate the root's child `index` in the current determinization, and expand one node."""
    game = search.game
    copy_record(game, search.determinization)
    run_until_decision(game, pool, action_to_choice(game, search.nodes[index].key), True)
    while game.step != Step.OVER and search.nodes[index].visits:
        choice = _select_choice(search, pool, index)
        child = _find_child(search, index, _get_choice_key(game, choice))
        if child == NO_NODE:
            if search.node_count == MAX_NODES:
                break
            child = _add_child(search, index, _get_choice_key(game, choice), game.decision.player)
            search.nodes[child].availability = search.nodes[index].visits
        run_until_decision(game, pool, choice, True)
        index = child
    run_playout(game, pool, Bot.HEURISTIC, Bot.HEURISTIC, search.generator)
    while index != ROOT:
        node = search.nodes[index]
        node.visits += 1
        node.points += (
            WIN_POINTS // 2 if game.winner == NOBODY else WIN_POINTS * (game.winner == node.mover)
        )
        index = node.parent


@kernel
def _get_root_score(search: MctsWorkspace, index: int, bot_action: ActionId) -> int:
    node = search.nodes[index]
    return node.points + (HEURISTIC_BONUS if node.key == bot_action else 0)


@kernel
def _drop_worse_half(search: MctsWorkspace, bot_action: ActionId) -> None:
    candidates = search.candidates
    for last in range(1, search.candidate_count):
        for index in range(last, 0, -1):
            previous, current = candidates[index - 1], candidates[index]
            previous_score = _get_root_score(search, previous, bot_action)
            if previous_score >= _get_root_score(search, current, bot_action):
                break
            candidates[index - 1], candidates[index] = current, previous
    search.candidate_count = (search.candidate_count + 1) // 2


@kernel
def _count_halving_rounds(candidate_count: int) -> int:
    rounds = 0
    while 1 << rounds < candidate_count:
        rounds += 1
    return rounds


@kernel
def _find_best_action(
    search: MctsWorkspace, game: State, pool: CardPool, playouts: int
) -> ActionId:
    mover = game.decision.player
    bot_action = choice_to_action(game, select_heuristic_choice(game, pool))
    clear_record(search.nodes[ROOT])
    search.node_count, search.candidate_count = 1, count_choices(game.decision)
    for rank in range(search.candidate_count):
        action = choice_to_action(game, get_nth_choice(game.decision, rank))
        search.candidates[rank] = _add_child(search, ROOT, action, mover)
    while search.candidate_count > 1:
        count = search.candidate_count
        for _ in range(playouts // (_count_halving_rounds(count) * count)):
            if search.cancelled:
                return bot_action
            resample_state(search.determinization, game, pool, mover, draw_seed(search.generator))
            for index in range(count):
                _run_playout(search, pool, search.candidates[index])
            playouts -= count
        _drop_worse_half(search, bot_action)
    return search.nodes[search.candidates[0]].key


@entry("the tree search")
def search_games(
    workspaces: Any, games: Any, pools: Any, playouts: int, seeds: Any, actions: Any
) -> None:
    """Write the best action of each non-terminal game to `actions`, using `workspaces[0]`."""
    for index in range(len(games)):
        seed_generator(workspaces[0].generator, seeds[index])
        actions[index] = _find_best_action(workspaces[0], games[index], pools[0], playouts)
