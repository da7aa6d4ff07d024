"""Limits on what a player may repeat, so that no player can keep a turn from ending.

A top-level move is no longer offered once its card or spot has reached `REPEAT_LIMIT` for the turn.
Between two top-level moves, the engine answers for a player who has reached `CHOICE_LIMIT`.
"""

from ..jit.bitset import find_lowest_bit, has_bit
from ..jit.decorators import kernel
from ..primitives.decisions import clear_offers, count_choices, get_nth_choice, offer_action
from ..rng import draw_random_int
from ..state import State, get_card_bit, get_copies, get_owner, get_slot
from ..types import CardId, PlayerId, SpotId
from ..vocabulary import Action, Prompt

REPEAT_LIMIT = 100
CHOICE_LIMIT = 200
_DECLINE_LIMIT = 2 * CHOICE_LIMIT
"""The `choice_count` from which the engine chooses at random instead of declining."""


@kernel
def record_card_use(game: State, card: CardId) -> None:
    """Count a summon, use or Action of `card`. Copies share a count, so none is identified."""
    counts = game.repetitions[get_owner(card)]
    copies = get_copies(game.players[get_owner(card)], get_slot(card))
    first_slot = find_lowest_bit(copies)
    counts.use_counts[first_slot] = min(counts.use_counts[first_slot] + 1, REPEAT_LIMIT)
    if counts.use_counts[first_slot] == REPEAT_LIMIT:
        counts.exhausted_cards |= copies


@kernel
def record_attack(game: State, spot: SpotId) -> None:
    """Count an attack from the turn player's `spot`."""
    counts = game.repetitions[game.turn_player]
    counts.attack_counts[spot] += 1
    if counts.attack_counts[spot] == REPEAT_LIMIT:
        counts.exhausted_spots |= 1 << spot


@kernel
def record_choice(game: State) -> None:
    """Count an answer to the pending decision, if it offers several choices."""
    if count_choices(game.decision) > 1:
        game.repetitions[game.decision.player].choice_count += 1
        game.iteration_count = 0


@kernel
def reset_choice_counts(game: State) -> None:
    """Called at each top-level move, where every loop inside an effect has ended."""
    game.repetitions[0].choice_count = game.repetitions[1].choice_count = game.iteration_count = 0


@kernel
def has_reached_choice_limit(game: State, player: PlayerId) -> bool:
    return game.repetitions[player].choice_count >= CHOICE_LIMIT


@kernel
def restrict_offers(game: State) -> None:
    """Reduce the pending decision to one choice, for a player who has reached `CHOICE_LIMIT`.

    Declining ends most loops. Any other loop that a choice can end is ended by random choices.
    Guard and Trap decisions come once per attack, cannot loop and are left to the player.
    """
    decision = game.decision
    if decision.prompt == Prompt.GUARD or decision.prompt == Prompt.TRAP:
        return
    counts = game.repetitions[decision.player]
    counts.choice_count = min(counts.choice_count + 1, _DECLINE_LIMIT)
    choice = Action.PASS + 0
    if counts.choice_count == _DECLINE_LIMIT or not has_bit(decision.actions, Action.PASS):
        choice = get_nth_choice(decision, draw_random_int(game.generator, count_choices(decision)))
    clear_offers(decision)
    if choice < Action.CARD:
        offer_action(game, choice)
    else:
        decision.cards[get_owner(choice - Action.CARD)] = get_card_bit(choice - Action.CARD)
