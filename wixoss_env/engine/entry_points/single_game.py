"""Entry points for one game. Each array holds one record."""

from typing import Annotated, Any

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.timed_effects import add_timed_change
from ..bytecode import Duration
from ..card_tables import CardPool
from ..determinization import resample_state
from ..encoding.actions import (
    ILLEGAL_CHOICE,
    ActionMask,
    action_to_choice,
    choice_to_action,
    write_mask,
)
from ..encoding.observation import (
    Observation,
    encode_observation,
    get_option_ability,
    get_option_source,
    is_ability_prompt,
)
from ..jit.bitset import iterate_bits
from ..jit.decorators import Enum, entry
from ..main_loop import run_until_decision
from ..primitives.decisions import NO_ANSWER, get_chosen_card
from ..rules.attackers import get_attackable_lanes
from ..rules.card_use import (
    find_off_field_action,
    get_usable_abilities,
    get_usable_off_field_cards,
    options_depend_on_hand,
)
from ..rules.field import get_summon_lanes, is_resona
from ..rules.legal_moves import get_timing
from ..rules.resonas import get_resona_lanes
from ..setup import begin_mulligans, deal_new_game, index_cards, initialize_game
from ..state import SLOTS, State, drop_duplicates, get_owner
from ..types import ActionId, CardId, PlayerId, Seed, SpotId, SpotMask
from ..vocabulary import Action, Step


class GameCommand(Enum):
    ACT = 0
    """Apply the action `value`."""
    WRITE_MASK = 1
    RESUME = 2
    """Run a game that was just set up, or halted at a shuffle, to its next decision."""
    RESAMPLE_FOR_0 = 3
    RESAMPLE_FOR_1 = 4
    """Write a determinization of `originals[0]` for that viewer, seeded by `value`."""


@entry("the WIXOSS rules for single games")
def advance_game(
    games: Annotated[Any, State],
    originals: Annotated[Any, State],
    pools: Annotated[Any, CardPool],
    masks: Annotated[Any, ActionMask],
    command: int,
    value: int,
) -> bool:
    """Run `command` and write the mask. Returns False, changing nothing, for an illegal action."""
    game: State = games[0]
    if command >= GameCommand.RESAMPLE_FOR_0:
        resample_state(game, originals[0], pools[0], command - GameCommand.RESAMPLE_FOR_0, value)
    elif command == GameCommand.RESUME:
        run_until_decision(game, pools[0], NO_ANSWER, False)
    elif command == GameCommand.ACT:
        choice = action_to_choice(game, value)
        if choice == ILLEGAL_CHOICE:
            return False
        run_until_decision(game, pools[0], choice, False)
    write_mask(game, masks[0])
    return True


@entry()
def write_observation(
    games: Annotated[Any, State],
    pools: Annotated[Any, CardPool],
    viewer: PlayerId,
    observations: Annotated[Any, Observation],
) -> None:
    encode_observation(games[0], pools[0], viewer, observations[0])


@entry()
def index_player(players: Any, pools: Any, count: int) -> None:
    index_cards(pools[0], players[0], count)


@entry()
def deal_game(games: Any, pools: Any, first: Any, second: Any, seed: Seed) -> None:
    deal_new_game(games[0], pools[0], first[0], second[0], seed)


@entry()
def set_up_position(
    games: Any,
    pools: Any,
    first: Any,
    second: Any,
    seed: Seed,
    turn: int,
    player: PlayerId,
    step: int,
) -> None:
    game: State = games[0]
    initialize_game(game, pools[0], first[0], second[0], seed)
    game.turn, game.turn_player, game.step = turn, player, step
    game.turn_limit += turn - 1
    if step == Step.MULLIGAN:
        begin_mulligans(game, pools[0])
    apply_continuous_effects(game, pools[0])


@entry()
def apply_card_change(games: Any, pools: Any, card: CardId, change: int, value: int) -> None:
    """Change `card` on the field until the turn ends, as if before the last rule processing."""
    game: State = games[0]
    add_timed_change(game, card, change, value, get_owner(card), Duration.THIS_TURN)
    apply_continuous_effects(game, pools[0])
    for owner in range(2):
        for spot in range(len(game.players[owner].units)):
            unit = game.players[owner].units[spot]
            unit.checked_level = unit.level
    game.trigger_count = 0


@entry()
def decode_action(games: Any, pools: Any, action: ActionId, option: int) -> tuple[int, int]:
    """Return the card of the legal `action`, and its ability id if it is OPTION number `option`."""
    game: State = games[0]
    prompt = game.decision.prompt
    if option >= 0 and is_ability_prompt(prompt):
        return get_option_source(game, option), get_option_ability(game, pools[0], option)
    return get_chosen_card(game, action_to_choice(game, action)), -1


@entry()
def query_usable_abilities(games: Any, pools: Any, spot: SpotId) -> tuple[int, bool]:
    """Return the index mask of the usable Actions in `spot`, and whether it always prompts."""
    game, pool, user = games[0], pools[0], games[0].decision.player
    usable = get_usable_abilities(game, pool, user, spot, get_timing(game))
    return usable, options_depend_on_hand(game, pool, user, spot)


@entry()
def query_summon_lanes(games: Any, pools: Any, card: CardId) -> SpotMask:
    """Return the lanes that the SIGNI or Resona `card` can be summoned into."""
    game: State = games[0]
    if is_resona(game.players[get_owner(card)], card):
        return get_resona_lanes(game, pools[0], card)
    return get_summon_lanes(game, pools[0], card)


@entry()
def query_attackable_lanes(games: Any, pools: Any, spot: SpotId) -> SpotMask:
    """Return `get_attackable_lanes` of the turn player's unit in `spot`."""
    return get_attackable_lanes(games[0], pools[0], spot)


@entry()
def write_trash_actions(games: Any, pools: Any, output: Any) -> int:
    """Write (action, card, ability) per Action usable off the field. Returns the row count."""
    game: State = games[0]
    user, timing, count = game.decision.player, get_timing(game), 0
    cards = drop_duplicates(
        game.players[user], get_usable_off_field_cards(game, pools[0], user, timing)
    )
    for card in iterate_bits(cards, user * SLOTS):
        output[count, 0], output[count, 1] = choice_to_action(game, Action.CARD + card), card
        output[count, 2] = find_off_field_action(game, pools[0], card, timing)
        count += 1
    return count
