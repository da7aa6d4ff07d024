"""The compiled loop: play random games, check every decision point and record fired abilities."""

from typing import Annotated, Any

from ...cards.registry import get_card_registry
from ...engine.abilities.continuous_effects import apply_continuous_effects
from ...engine.card_tables import CardPool
from ...engine.encoding.actions import choice_to_action
from ...engine.encoding.observation import Observation, encode_observation
from ...engine.jit.decorators import entry, kernel
from ...engine.jit.records import (
    Byte,
    Flag,
    Int8,
    Int16,
    Int32,
    Int64,
    Record,
    allocate_records,
    copy_record,
)
from ...engine.main_loop import run_until_decision
from ...engine.primitives.decisions import NO_ANSWER
from ...engine.primitives.event_log import TRACING
from ...engine.rng import RngState, draw_random_int, draw_seed, seed_generator
from ...engine.setup import deal_new_game
from ...engine.state import State
from ...engine.vocabulary import Action, Step
from ...game import Game
from .coverage import Coverage, record_traced_abilities
from .faults import Fault
from .information_leaks import ObservationPair, check_information_leak
from .invariants import check_action, check_continuous_effects, check_observation, check_state
from .location_invariants import get_deck_list_cards
from .policies import PlayStyle, select_choice, select_featured_choice
from .start_states import StartPlan, sample_start_state

MAX_ACTIONS = 2**16
_RESAMPLE_INTERVAL = 8
"""The mean number of decisions between information leak checks."""
_STYLE_COUNT = len(PlayStyle)
_FOCUS_LEVELS = 4
"""A targeted game takes a choice with its featured card in 0, 1, 2 or 3 of this many cases."""


class FuzzTrial(Record):
    """One game. `seed` and `decks` are inputs; the other fields are outputs."""

    seed: Int64
    decks: Annotated[list[Int16], 2]
    style: Int8
    decisions: Int32
    turns: Int16
    ending: Int8
    fault: Int8
    is_done: Flag


class FuzzWorkspace(Record):
    """The working memory of one thread."""

    game: State
    scratch: State
    generator: RngState
    observation: Observation
    leak_buffers: ObservationPair
    actions: Annotated[list[Byte], MAX_ACTIONS, "the actions of the latest game"]
    coverage: Coverage
    start: Annotated[State, "if its turn is not 0: the position that every game starts from"]
    plan: Annotated[StartPlan, "all zero for games from the deal"]


@kernel
def _check_invariants(game: State, pool: CardPool, workspace: FuzzWorkspace) -> int:
    fault = check_state(game, pool) or check_continuous_effects(game, pool, workspace.scratch)
    if fault:
        return fault
    encode_observation(game, pool, game.decision.player, workspace.observation)
    return check_observation(game, game.decision.player, workspace.observation)


@kernel
def _sample_leak_check(game: State, pool: CardPool, workspace: FuzzWorkspace) -> int:
    viewer = draw_random_int(workspace.generator, 2 * _RESAMPLE_INTERVAL)
    if viewer > 1:
        return Fault.NONE
    return check_information_leak(
        game,
        pool,
        workspace.scratch,
        workspace.leak_buffers,
        viewer,
        draw_seed(workspace.generator),
    )


@kernel
def _play_and_check(
    workspace: FuzzWorkspace, pool: CardPool, trial: FuzzTrial, deal_only: bool
) -> int:
    """Play a dealt game to its end or first `Fault`, checking wherever `Game` would stop."""
    game, generator, choice = workspace.game, workspace.generator, NO_ANSWER + 0
    focus = draw_random_int(generator, _FOCUS_LEVELS) if workspace.plan.ability else 0
    first_cards, second_cards = (
        get_deck_list_cards(game.players[0]),
        get_deck_list_cards(game.players[1]),
    )
    while True:
        run_until_decision(game, pool, choice, False)
        record_traced_abilities(game, workspace.coverage)
        fault = _check_invariants(game, pool, workspace) or _sample_leak_check(
            game, pool, workspace
        )
        if fault:
            return fault
        if (
            get_deck_list_cards(game.players[0]) != first_cards
            or get_deck_list_cards(game.players[1]) != second_cards
        ):
            return Fault.LOST_CARD
        if game.step == Step.OVER or deal_only:
            return Fault.NONE
        choice = Action.PASS + 0
        if focus and draw_random_int(generator, _FOCUS_LEVELS) < focus:
            choice = select_featured_choice(game, workspace.plan.featured, generator)
        if choice == Action.PASS:
            choice = select_choice(game, pool, trial.style, generator)
        game.log_count = 0  # The checks and the policy query abilities without applying them.
        if check_action(game, choice):
            return Fault.ACTION
        if trial.decisions < MAX_ACTIONS:
            workspace.actions[trial.decisions] = choice_to_action(game, choice)
        trial.decisions += 1


@entry("the WIXOSS rules for fuzzing")
def run_trials(workspaces: Any, pools: Any, decks: Any, trials: Any, deal_only: bool) -> None:
    """Play each of `trials` between two of `decks`, which are indexed `PlayerState` records.

    With a `StartPlan`, stop after the first trial in which its ability has fired.
    """
    workspace, pool = workspaces[0], pools[0]
    game, generator, plan = workspace.game, workspace.generator, workspace.plan
    for index in range(len(trials)):
        trial = trials[index]
        seed_generator(generator, trial.seed)
        trial.style = draw_random_int(generator, _STYLE_COUNT)
        first, second = decks[trial.decks[0]], decks[trial.decks[1]]
        if workspace.start.turn:
            copy_record(game, workspace.start)
            seed_generator(game.generator, draw_seed(generator))
        elif plan.ability:
            sample_start_state(game, pool, plan, first, second, generator)
        else:
            deal_new_game(game, pool, first, second, draw_seed(generator))
        game.logging = TRACING
        if plan.ability:
            apply_continuous_effects(game, pool)
        trial.fault = _play_and_check(workspace, pool, trial, deal_only)
        trial.turns, trial.ending, trial.is_done = game.turn, game.ending, True
        if plan.ability and workspace.coverage.fired[plan.ability]:
            return


@entry()
def _check_game(games: Any, pools: Any, workspaces: Any) -> int:
    return _check_invariants(games[0], pools[0], workspaces[0])


def find_fault(game: Game) -> Fault:
    """Return the first `Fault` of `game`, or `Fault.NONE`."""
    return Fault(
        _check_game(game.record, get_card_registry().array, allocate_records(FuzzWorkspace))
    )
