"""Game setup: a new game from two decks, or a position from its zones."""

from .abilities.unit_reset import reset_rules, reset_unit
from .bytecode import merge_tracking
from .card_tables import CardPool
from .jit.bitset import has_bit, iterate_bits
from .jit.decorators import kernel
from .jit.records import clear_record, copy_record
from .primitives.decisions import NO_ANSWER
from .primitives.frames import push_frame
from .primitives.visibility import is_visible, shuffle_deck, untrack_cards
from .rng import seed_generator
from .rules.card_slots import build_card_index
from .rules.card_use import NO_MOVE
from .rules.zones import HOSTED_ZONES, move_top_cards
from .state import SLOTS, TURN_LIMIT, PlayerState, State, clear_cause
from .types import PlayerId, Seed
from .vocabulary import (
    NO_CARD,
    NOBODY,
    SPOTS,
    STARTING_HAND,
    RuleAbility,
    Step,
    Zone,
)


@kernel
def index_cards(pool: CardPool, player: PlayerState, card_count: int) -> None:
    """Derive all other fields of `player` from `definition_ids`, `zone`, `spot` and `piles`."""
    for spot in range(SPOTS):
        player.units[spot].card = NO_CARD
    for slot in range(card_count):
        zone, unit = player.zone[slot], player.units[player.spot[slot]]
        player.zones[zone] |= 1 << slot
        if zone == Zone.FIELD:
            unit.card = slot
            player.occupied |= 1 << player.spot[slot]
        elif zone != Zone.ATTACHED and has_bit(HOSTED_ZONES, zone):
            unit.under |= 1 << slot
    build_card_index(pool, player, card_count)
    reset_rules(player)


@kernel
def _initialize_player(game: State, pool: CardPool, owner: PlayerId, template: PlayerState) -> None:
    player = game.players[owner]
    copy_record(player, template)
    for spot in iterate_bits(player.occupied):
        unit = player.units[spot]
        unit.card += owner * SLOTS
        reset_unit(game, pool, player, spot)
        unit.checked_level, unit.origin = unit.level, Zone.HAND
    for viewer in range(2):
        for zone in range(len(player.zones)):
            if is_visible(zone, owner, viewer):
                player.known[viewer] |= player.zones[zone]
        player.tracked[viewer] = player.known[viewer]


@kernel
def _merge_card_tracking(game: State, pool: CardPool, player: PlayerState) -> None:
    for slot in iterate_bits(player.card_index.first_copies):
        merge_tracking(game.tracking, pool.cards[player.definition_ids[slot]].tracking)


@kernel
def initialize_game(
    game: State, pool: CardPool, first: PlayerState, second: PlayerState, seed: Seed
) -> None:
    """Initialize `game` from two indexed players, at the mulligan of turn 1."""
    clear_record(game)
    seed_generator(game.generator, seed)
    game.turn = 1
    game.turn_limit = TURN_LIMIT
    game.winner = NOBODY
    clear_cause(game)
    _merge_card_tracking(game, pool, first)
    _merge_card_tracking(game, pool, second)
    game.subscribed_events = game.tracking.events
    game.pending_move = NO_MOVE
    game.attack.attacker = game.decision.source = NO_CARD
    game.decision.answer = NO_ANSWER
    game.stale = game.needs_field_check = True
    _initialize_player(game, pool, 0, first)
    _initialize_player(game, pool, 1, second)


@kernel
def begin_mulligans(game: State, pool: CardPool) -> None:
    """Hide the starting LRIGs, and start the mulligans of the first player, then the second."""
    game.step = Step.MULLIGAN
    for owner in (game.turn_player ^ 1, game.turn_player ^ 0):
        player = game.players[owner]
        player.known[1 - owner] &= ~player.zones[Zone.FIELD]
        untrack_cards(game, owner, player.zones[Zone.FIELD], 1 - owner)
        push_frame(game, pool, RuleAbility.MULLIGAN, owner, NO_CARD)


@kernel
def deal_new_game(
    game: State, pool: CardPool, first: PlayerState, second: PlayerState, seed: Seed
) -> None:
    """Start a game between two decks. `run_until_decision` then runs it to the first decision."""
    initialize_game(game, pool, first, second, seed)
    for owner in range(2):
        shuffle_deck(game, owner)
        move_top_cards(game, pool, owner, Zone.DECK, STARTING_HAND, Zone.HAND)
    begin_mulligans(game, pool)
