"""Entry points that run many games in one call."""

from typing import Annotated, Any

from numba import boolean, int64, uint8

from ..bots.dispatch import run_playout, select_bot_choice
from ..card_tables import CardPool
from ..encoding.actions import (
    ILLEGAL_CHOICE,
    ActionMask,
    action_to_choice,
    choice_to_action,
    write_mask,
)
from ..encoding.compact import (
    CompactObservation,
    MoveHistory,
    fill_compact_observation,
    record_move,
)
from ..encoding.observation import Observation, fill_observation
from ..jit.bitset import count_bits
from ..jit.decorators import Enum, entry, kernel
from ..jit.records import (
    Flag,
    Float,
    Int8,
    Int32,
    Record,
    clear_array,
    clear_record,
    get_dtype,
    prefetch_record,
    view_as_record,
)
from ..main_loop import close_decision, run_until_decision
from ..primitives.decisions import NO_ANSWER
from ..rng import RngState, draw_random_int, draw_seed, seed_generator
from ..setup import deal_new_game
from ..state import Ending, Frame, PlayerState, State, end_game
from ..types import ActionId, ChoiceId, PlayerId
from ..vocabulary import NOBODY, Step, Zone

RANDOM_INDEX = -1
NO_BOT = -1
NO_SEED = -1
_CLEAR_CHUNK_SIZE = 32
"""Observations zeroed per memset: the CPU zeroes a long range without first fetching it."""
_CACHE_LINE = 64
_COMPACT_SIZE = get_dtype(CompactObservation).itemsize
_STATE_DTYPE: Any = get_dtype(State)
_HOT_BYTES = _STATE_DTYPE.fields["frames"][1] + get_dtype(Frame).itemsize
"""The size of a `State` up to the end of its outermost frame."""
_LINES_PER_CHUNK = _HOT_BYTES // (3 * _CACHE_LINE) + 1


class BatchCommand(Enum):
    STEP = 0
    """Apply the action, or reset a game whose end has been reported."""
    RESET = 1
    """Start a new game, after reseeding unless the value is NO_SEED."""
    LOAD = 2
    """Like RESET, but continue from the state that the caller has written."""
    OBSERVE = 3
    """Only write the observation and the mask."""


class SubEnvState(Record):
    """The state of a sub-environment that persists across its games."""

    reset_generator: Annotated[RngState, "draws seats, decks and each game's seed"]
    bot_generator: RngState
    requested_seat: Annotated[Int8, "or RANDOM_INDEX"]
    requested_decks: Annotated[list[Int32], 2, "learner's, opponent's; or RANDOM_INDEX"]
    seat: Annotated[Int8, "the learner's; with `both_seats`, that of the last player to act"]
    life_lead: Annotated[Int8, "player 0's Life Cloth lead at the last reward"]
    end_reported: Annotated[Flag, "the end of this game has been returned to the caller"]
    move_history: Annotated[MoveHistory, "written only if `BatchSettings.records_moves`"]


class BatchSettings(Record):
    bot: Annotated[Int8, "the opponent's `Bot`, or NO_BOT if the caller acts for it"]
    both_seats: Flag
    records_moves: Flag
    skip_forced: Annotated[Flag, "passed to `run_until_decision`"]
    deck_counts: Annotated[list[Int32], 2, "numbers of learner and opponent decks"]
    life_reward: Float


class StepOutcome(Record):
    reward: Float
    terminated: Flag
    truncated: Flag
    illegal_action: Flag
    to_move: Annotated[Int8, "the player whose observation is returned"]
    seat: Int8
    winner: Int8


@kernel
def _prefetch_state(game: State, chunk: int) -> None:
    """Prefetch one third of the most used bytes of `game`, since a batch exceeds the cache.

    `chunk` is 0, 1 or 2: the CPU drops prefetch requests beyond a few dozen lines.
    """
    for line in range(_LINES_PER_CHUNK):
        prefetch_record(game, _CACHE_LINE * (chunk * _LINES_PER_CHUNK + line))
    if chunk == 0:
        prefetch_record(game.triggers[0], 0)
        prefetch_record(game.timed_effects[0], 0)
        prefetch_record(game.script, 0)


@kernel
def _resolve_index(generator: RngState, requested: int, count: int) -> int:
    drawn = draw_random_int(generator, count)
    return drawn if requested == RANDOM_INDEX else requested


@kernel
def _get_life_lead(game: State) -> int:
    """Return the reward shaping potential. It is 0 when `game` is over, so shaping sums to 0."""
    if game.step == Step.OVER:
        return 0
    return count_bits(game.players[0].zones[Zone.LIFE]) - count_bits(
        game.players[1].zones[Zone.LIFE]
    )


@kernel
def _advance_to_caller(
    game: State, pool: CardPool, sub_env: SubEnvState, settings: BatchSettings, choice: ChoiceId
) -> None:
    """Apply `choice`, then the bot's choices, until the caller must decide."""
    bot = settings.bot
    while True:
        if settings.records_moves:
            record_move(game, choice, sub_env.move_history)
        run_until_decision(game, pool, choice, settings.skip_forced)
        if game.step == Step.OVER or bot == NO_BOT or game.decision.player == sub_env.seat:
            return
        choice = select_bot_choice(game, pool, bot, sub_env.bot_generator)


@kernel
def _write_outcome(
    game: State, sub_env: SubEnvState, settings: BatchSettings, outcome: StepOutcome
) -> None:
    sub_env.end_reported = game.step == Step.OVER
    if not (sub_env.end_reported or settings.both_seats or game.decision.player == sub_env.seat):
        return
    reward = settings.life_reward * (_get_life_lead(game) - sub_env.life_lead)
    sub_env.life_lead = _get_life_lead(game)
    if game.winner != NOBODY:
        reward += 1 - 2 * game.winner
    outcome.reward = reward * (1 - 2 * sub_env.seat) + 0.0  # Adding 0 turns -0.0 into 0.0.
    outcome.terminated = game.winner != NOBODY
    outcome.truncated = sub_env.end_reported and game.winner == NOBODY


@kernel
def run_command(
    game: State,
    pool: CardPool,
    sub_env: SubEnvState,
    settings: BatchSettings,
    decks: Annotated[Any, PlayerState],
    command: int,
    value: int,
    outcome: StepOutcome,
) -> None:
    """Run `command` in one sub-environment. `value` is an action or a seed."""
    outcome.reward = 0
    outcome.terminated = outcome.truncated = outcome.illegal_action = False
    if command == BatchCommand.STEP and not sub_env.end_reported:
        outcome.illegal_action = not _apply_action(game, pool, sub_env, settings, value)
        _write_outcome(game, sub_env, settings, outcome)
    elif command != BatchCommand.OBSERVE:
        if command != BatchCommand.STEP and value != NO_SEED:
            seed_generator(sub_env.reset_generator, value)
        seed_generator(sub_env.bot_generator, draw_seed(sub_env.reset_generator))
        if command == BatchCommand.LOAD:
            seed_generator(game.generator, draw_seed(sub_env.reset_generator))
            sub_env.seat = game.decision.player
            if sub_env.requested_seat != RANDOM_INDEX:
                sub_env.seat = sub_env.requested_seat
        else:
            counts = settings.deck_counts
            sub_env.seat = _resolve_index(sub_env.reset_generator, sub_env.requested_seat, 2)
            learner_deck = _resolve_index(
                sub_env.reset_generator, sub_env.requested_decks[0], counts[0]
            )
            opponent_deck = counts[0] + _resolve_index(
                sub_env.reset_generator, sub_env.requested_decks[1], counts[1]
            )
            first, second = (
                (opponent_deck, learner_deck) if sub_env.seat else (learner_deck, opponent_deck)
            )
            deal_new_game(
                game, pool, decks[first], decks[second], draw_seed(sub_env.reset_generator)
            )
        sub_env.life_lead = _get_life_lead(game)
        sub_env.end_reported = False
        clear_record(sub_env.move_history)
        _advance_to_caller(game, pool, sub_env, settings, NO_ANSWER)
    _write_outcome_players(game, sub_env, outcome)


@kernel
def fill_observation_row(
    game: State,
    pool: CardPool,
    sub_env: SubEnvState,
    viewer: PlayerId,
    row: Annotated[Any, uint8[::1]],
) -> None:
    """Write to the zeroed `row` the observation whose layout has its length."""
    if len(row) == _COMPACT_SIZE:
        compact = view_as_record(row, CompactObservation)
        fill_compact_observation(game, pool, viewer, sub_env.move_history, compact)
    else:
        fill_observation(game, pool, viewer, view_as_record(row, Observation))


@entry("the WIXOSS rules for batches of games")
def run_batch(
    games: Annotated[Any, State],
    sub_envs: Annotated[Any, SubEnvState],
    settings: Annotated[Any, BatchSettings],
    pools: Annotated[Any, CardPool],
    decks: Annotated[Any, PlayerState],
    command: int,
    env_indices: Annotated[Any, int64[::1]],
    values: Annotated[Any, int64[::1]],
    observations: Annotated[Any, uint8[:, ::1]],
    masks: Annotated[Any, boolean[:, ::1]],
    outcomes: Annotated[Any, StepOutcome],
) -> None:
    """Run the `BatchCommand` `command` on the sub-environments `env_indices`.

    `values` (an action or a seed each) and the three outputs are parallel to `env_indices`.
    `settings` and `pools` hold one record each, and `decks` holds indexed `PlayerState` records.
    The width of `observations` selects their layout.
    """
    batch_settings, pool = settings[0], pools[0]
    for index in range(len(env_indices)):
        game, sub_env, outcome = (
            games[env_indices[index]],
            sub_envs[env_indices[index]],
            outcomes[index],
        )
        upcoming_game = games[env_indices[min(index + 2, len(env_indices) - 1)]]
        _prefetch_state(upcoming_game, 0)
        if index % _CLEAR_CHUNK_SIZE == 0:
            clear_array(observations[index : index + _CLEAR_CHUNK_SIZE])
        run_command(game, pool, sub_env, batch_settings, decks, command, values[index], outcome)
        _prefetch_state(upcoming_game, 1)
        fill_observation_row(game, pool, sub_env, outcome.to_move, observations[index])
        _prefetch_state(upcoming_game, 2)
        write_mask(game, view_as_record(masks[index], ActionMask))


@kernel
def _apply_action(
    game: State, pool: CardPool, sub_env: SubEnvState, settings: BatchSettings, action: ActionId
) -> bool:
    """Apply `action` and return whether it was legal. An illegal action loses the game."""
    if game.step == Step.OVER:  # A loaded position ended before the learner's first decision.
        return True
    if settings.both_seats:
        sub_env.seat = game.decision.player
    choice = action_to_choice(game, action)
    if choice == ILLEGAL_CHOICE:
        end_game(game, 1 - game.decision.player, Ending.ILLEGAL_ACTION)
        close_decision(game)
        return False
    _advance_to_caller(game, pool, sub_env, settings, choice)
    return True


@kernel
def _write_outcome_players(game: State, sub_env: SubEnvState, outcome: StepOutcome) -> None:
    outcome.to_move = sub_env.seat if game.step == Step.OVER else game.decision.player
    outcome.seat = sub_env.seat
    outcome.winner = game.winner


@entry()
def write_bot_actions(
    games: Any, sub_envs: Any, pools: Any, bot: int, env_indices: Any, actions: Any
) -> None:
    """Write to `actions` the action of `bot` in each of the unfinished games `env_indices`."""
    for index in range(len(env_indices)):
        game = games[env_indices[index]]
        actions[index] = choice_to_action(
            game, select_bot_choice(game, pools[0], bot, sub_envs[env_indices[index]].bot_generator)
        )


@entry("the WIXOSS rules for playouts")
def play_games(
    games: Any, generators: Any, pools: Any, decks: Any, bots: Any, seeds: Any, winners: Any
) -> int:
    """Play one game per seed between two decks and two bots, in a scratch game and generator.

    Returns the number of decisions that had more than one choice.
    """
    game, generator, pool = games[0], generators[0], pools[0]
    decision_count = 0
    for index in range(len(seeds)):
        seed_generator(generator, seeds[index])
        deal_new_game(game, pool, decks[0], decks[1], draw_seed(generator))
        run_until_decision(game, pool, NO_ANSWER, True)
        decision_count += run_playout(game, pool, bots[0], bots[1], generator)
        winners[index] = game.winner
    return decision_count
