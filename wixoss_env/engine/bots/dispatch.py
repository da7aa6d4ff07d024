"""The compiled bots."""

from ..card_tables import CardPool
from ..jit.decorators import Enum, kernel
from ..main_loop import run_until_decision
from ..primitives.decisions import count_choices, get_nth_choice
from ..rng import RngState, draw_random_int
from ..state import State
from ..types import ChoiceId
from ..vocabulary import Step
from .heuristic import select_heuristic_choice


class Bot(Enum):
    RANDOM = 0
    HEURISTIC = 1


@kernel
def select_bot_choice(game: State, pool: CardPool, bot: int, generator: RngState) -> ChoiceId:
    if bot == Bot.HEURISTIC:
        return select_heuristic_choice(game, pool)
    return get_nth_choice(game.decision, draw_random_int(generator, count_choices(game.decision)))


@kernel
def run_playout(
    game: State, pool: CardPool, first_bot: int, second_bot: int, generator: RngState
) -> int:
    """Finish `game` with two bots. Returns the number of decisions with more than one choice."""
    decision_count = 0
    while game.step != Step.OVER:
        bot = second_bot if game.decision.player else first_bot
        decision_count += count_choices(game.decision) > 1
        run_until_decision(game, pool, select_bot_choice(game, pool, bot, generator), True)
    return decision_count
