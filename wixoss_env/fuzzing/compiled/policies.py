"""The policies that play fuzzed games."""

from ...engine.bots.dispatch import Bot, select_bot_choice
from ...engine.card_tables import CardPool
from ...engine.jit.bitset import count_bits
from ...engine.jit.decorators import Enum, kernel
from ...engine.primitives.decisions import (
    count_choices,
    get_chosen_card,
    get_first_choice,
    get_nth_choice,
    is_offered,
)
from ...engine.rng import RngState, draw_random_int
from ...engine.state import State, get_card_bit, get_owner
from ...engine.types import CardMask, ChoiceId
from ...engine.vocabulary import NO_CARD, SPOTS, Action, Prompt, Step, Zone

_MAX_RETRIES = 2
_RANDOM_CHOICE_ONE_IN = 5
"""`PlayStyle.BEGINNER` chooses at random with probability 1 in this number."""
_LOW_LIFE = 2
_LATE_TURN = 24


class PlayStyle(Enum):
    """The policy of both players in a game."""

    UNIFORM = 0
    LONG_GAME = 1
    BEGINNER = 2


@kernel
def _is_pass_or_removal(game: State, choice: ChoiceId) -> bool:
    if choice == Action.PASS:
        return game.step != Step.MULLIGAN
    return game.decision.prompt == Prompt.MOVE and Action.REMOVE <= choice < Action.ACTIVATE


@kernel
def _select_long_game_choice(game: State, pool: CardPool, generator: RngState) -> ChoiceId:
    """Prefer active moves, but do not attack an opponent at `_LOW_LIFE` before `_LATE_TURN`."""
    if game.decision.prompt == Prompt.MOVE and game.step >= Step.SIGNI_ATTACK:
        life = count_bits(game.players[1 - game.turn_player].zones[Zone.LIFE])
        if life <= _LOW_LIFE and game.turn < _LATE_TURN and is_offered(game.decision, Action.PASS):
            return Action.PASS
    choice = select_bot_choice(game, pool, Bot.RANDOM, generator)
    for _ in range(_MAX_RETRIES):
        if _is_pass_or_removal(game, choice):
            choice = select_bot_choice(game, pool, Bot.RANDOM, generator)
    return choice


@kernel
def select_choice(game: State, pool: CardPool, style: int, generator: RngState) -> ChoiceId:
    if count_choices(game.decision) == 1:
        return get_first_choice(game.decision)
    if style == PlayStyle.LONG_GAME:
        return _select_long_game_choice(game, pool, generator)
    use_heuristic = (
        style == PlayStyle.BEGINNER and draw_random_int(generator, _RANDOM_CHOICE_ONE_IN) > 0
    )
    return select_bot_choice(game, pool, Bot.HEURISTIC if use_heuristic else Bot.RANDOM, generator)


@kernel
def _get_involved_card(game: State, choice: ChoiceId) -> int:
    """Return the card that `choice` picks, attacks with or activates, or NO_CARD."""
    units = game.players[game.decision.player].units
    if Action.ATTACK <= choice < Action.ATTACK + SPOTS:
        return units[choice - Action.ATTACK].card
    if Action.ACTIVATE <= choice < Action.ACTIVATE + SPOTS:
        return units[choice - Action.ACTIVATE].card
    return get_chosen_card(game, choice)


@kernel
def select_featured_choice(game: State, featured: CardMask, generator: RngState) -> ChoiceId:
    """Return a random choice that involves the `featured` cards of player 0, or else PASS."""
    decision, selected, count = game.decision, Action.PASS + 0, 0
    is_spending = decision.prompt == Prompt.PAY_ENER or game.step == Step.ENER
    for rank in range(0 if is_spending else count_choices(decision)):
        choice = get_nth_choice(decision, rank)
        card = decision.source + 0 if choice == Action.YES else _get_involved_card(game, choice)
        if card != NO_CARD and get_owner(card) == 0 and featured & get_card_bit(card):
            count += 1
            selected = selected if draw_random_int(generator, count) else choice
    return selected
