"""The main loop, which runs a game from one decision to the next."""

from .abilities.continuous_effects import apply_continuous_effects
from .abilities.triggers import start_next_trigger
from .card_tables import CardPool
from .interpreter.dispatch import is_between_cut_ins, resolve_effect
from .jit.decorators import kernel
from .primitives.decisions import (
    NO_ANSWER,
    clear_offers,
    count_choices,
    get_first_choice,
    is_pending,
)
from .rules.attack import resolve_attack
from .rules.legal_moves import continue_step
from .rules.repetition import has_reached_choice_limit, record_choice, restrict_offers
from .rules.rule_processing import process_rules
from .rules.turn import advance_step
from .state import MAX_ITERATIONS_PER_TURN, Ending, State, end_game
from .types import ChoiceId
from .vocabulary import NO_CARD, NOBODY, Action, Prompt, Step


@kernel
def _run_iteration(game: State, pool: CardPool) -> None:
    if game.stale:
        apply_continuous_effects(game, pool)
    between_effects = game.depth == 0 or is_between_cut_ins(game, pool)
    if game.step == Step.OVER or (between_effects and process_rules(game, pool)):
        return
    if game.depth:
        resolve_effect(game, pool)
    elif game.trigger_count:
        start_next_trigger(game, pool)
    elif game.attack.attacker != NO_CARD:
        resolve_attack(game, pool)
    else:
        continue_step(game, pool)


@kernel
def _apply_forced_choice(game: State, pool: CardPool) -> None:
    decision = game.decision
    choice = get_first_choice(decision)
    clear_offers(decision)
    if decision.prompt == Prompt.MOVE and choice == Action.PASS:  # Most steps offer nothing else.
        advance_step(game, pool)
    else:
        decision.answer = choice


@kernel
def run_until_decision(game: State, pool: CardPool, choice: ChoiceId, skip_forced: bool) -> None:
    """Apply the offered `choice`, unless it is NO_ANSWER, and run to the next decision or the end.

    With `skip_forced`, a decision with one choice is made automatically. Otherwise the game also
    stops at each top-level move, and wherever skipping would leak hidden cards to the opponent.
    """
    decision = game.decision
    if choice != NO_ANSWER:
        record_choice(game)
    clear_offers(decision)
    decision.answer = choice
    game.shuffled_mask = 0
    while game.step != Step.OVER:
        if game.shuffled_mask:
            return
        _run_iteration(game, pool)
        game.iteration_count += 1
        if game.iteration_count > MAX_ITERATIONS_PER_TURN and game.step != Step.OVER:
            end_game(game, NOBODY, Ending.ENDLESS_TURN)
        elif is_pending(decision) and game.step != Step.OVER:
            if has_reached_choice_limit(game, decision.player):
                restrict_offers(game)
            must_stop = not skip_forced and (decision.secret or decision.prompt == Prompt.MOVE)
            if must_stop or count_choices(decision) > 1:
                if game.stale:
                    apply_continuous_effects(game, pool)
                return
            _apply_forced_choice(game, pool)
    close_decision(game)


@kernel
def close_decision(game: State) -> None:
    """Clear the decision of a finished game."""
    clear_offers(game.decision)
    game.decision.answer = NO_ANSWER
    game.decision.prompt = Prompt.NONE
    game.decision.source = NO_CARD
