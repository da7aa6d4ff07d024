"""Lane operations other than entering: moving SIGNI, markers, Traps and Seeds."""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.triggers import dispatch_event, emit_event
from ..bytecode import CardSetRegister, Instruction, InstructionFlag
from ..card_tables import CardPool
from ..evaluation.selectors import read_references, resolve_player
from ..jit.bitset import count_bits, find_lowest_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import swap_records
from ..primitives.chance import record_placeholder_use
from ..primitives.decisions import (
    is_answered,
    offer_action,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.event_log import log_detail
from ..primitives.frames import store_cards
from ..primitives.lanes import filter_by_lanes, get_card_lanes
from ..rules.face_down import turn_face_up
from ..rules.field import get_empty_lanes, get_open_lanes
from ..rules.zones import move_card, move_without_triggers
from ..state import (
    Frame,
    State,
    get_card_bit,
    get_charm,
    get_face_down_cards,
    get_first_card,
    get_marked_lanes,
    get_slot,
    get_spot,
    get_zone,
)
from ..types import ActionId, Bitmask, PlayerId, SpotId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    LANES,
    NO_CARD,
    Action,
    Event,
    Marker,
    Prompt,
    Spot,
    Zone,
)
from .card_ops import select_affected
from .choice_ops import pick_next_card

_BYTE_BITS, _BYTE_MASK = 8, 0xFF


@kernel
def swap_spots(game: State, pool: CardPool, owner: PlayerId, first: SpotId, second: SpotId) -> None:
    """Swap the units in spots `first` and `second`. The SIGNI remain the same objects."""
    if first == second:
        return
    player = game.players[owner]
    swap_records(player.units[first], player.units[second])
    for slot in iterate_bits(get_charm(player, first) | get_charm(player, second)):
        player.spot[slot] ^= first ^ second
    for spot in (first, second):
        unit = player.units[spot]
        player.occupied &= ~(1 << spot)
        if unit.card != NO_CARD:
            player.occupied |= 1 << spot
            for slot in iterate_bits(unit.under | 1 << get_slot(unit.card)):
                player.spot[slot] = spot
    game.needs_full_reset = True
    apply_continuous_effects(game, pool)
    for lane in iterate_bits(player.occupied & ALL_LANES & (1 << first | 1 << second)):
        emit_event(game, pool, Event.CHANGES_LANE, owner, player.units[lane].card, NO_CARD)


@kernel
def _get_first_spot_action(frame: Frame, owner: PlayerId) -> ActionId:
    return Action.MY_SPOT if owner == frame.origin.controller else Action.THEIR_SPOT


@kernel
def _open_lane_decision(
    game: State, frame: Frame, instruction: Instruction, prompt: int, lanes: SpotMask
) -> None:
    """Have the controller choose among `lanes` of the player `instruction.who`."""
    open_decision(game, frame.origin.controller, prompt, frame.origin.source)
    game.decision.verb = instruction.verb
    game.decision.remaining_count = frame.remaining_picks
    offer_range(game, _get_first_spot_action(frame, resolve_player(frame, instruction.who)), lanes)


@kernel
def execute_rearrange(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Ask, for each lane in order, which remaining lane or the Cheer Zone supplies its SIGNI."""
    owner = resolve_player(frame, instruction.who)
    player = game.players[owner]
    if not frame.in_progress:
        frame.remaining_picks = LANES
        frame.measured_value = 0  # A byte per lane: the slot of its SIGNI before any move, plus 1.
        for lane in iterate_bits(player.occupied & ALL_LANES):
            frame.measured_value |= get_slot(player.units[lane].card) + 1 << _BYTE_BITS * lane
    elif is_answered(game):
        lane, spot = (
            LANES - frame.remaining_picks,
            take_answer(game) - _get_first_spot_action(frame, owner),
        )
        if spot == Spot.CHEER:  # Any SIGNI in `lane` first moves to a later, empty lane.
            swap_spots(
                game, pool, owner, lane, find_lowest_bit(get_empty_lanes(player) >> lane) + lane
            )
        swap_spots(game, pool, owner, lane, spot)
        frame.remaining_picks -= 1
    spots = (1 << LANES) - (1 << LANES - frame.remaining_picks)
    if spots & get_empty_lanes(player):
        spots |= player.occupied & 1 << Spot.CHEER
    if count_bits(spots) <= 1 or not player.occupied & spots:
        store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
        for lane in iterate_bits(player.occupied & ALL_LANES):
            slot = get_slot(player.units[lane].card)
            has_moved = frame.measured_value >> _BYTE_BITS * lane & _BYTE_MASK != slot + 1
            frame.registers[CardSetRegister.AFFECTED][owner] |= int(has_moved) << slot
        return True
    _open_lane_decision(game, frame, instruction, Prompt.REARRANGE, spots)
    return False


@kernel
def execute_rearrange_traps(game: State, frame: Frame, instruction: Instruction) -> bool:
    """Ask, for each lane in order, which remaining lane supplies its Trap."""
    player = game.players[frame.origin.controller]
    if not frame.in_progress:
        frame.remaining_picks = LANES
    elif is_answered(game):
        first, second = LANES - frame.remaining_picks, take_answer(game) - Action.MY_SPOT
        traps = filter_by_lanes(player, player.zones[Zone.TRAP], 1 << first | 1 << second)
        for slot in iterate_bits(traps):
            player.spot[slot] = first + second - player.spot[slot]
        frame.remaining_picks -= 1
        game.stale = True
    lanes = (1 << LANES) - (1 << LANES - frame.remaining_picks)
    if count_bits(lanes) <= 1 or not get_card_lanes(player, player.zones[Zone.TRAP]) & lanes:
        return True
    _open_lane_decision(game, frame, instruction, Prompt.REARRANGE, lanes)
    return False


@kernel
def execute_relocate(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Move the first selected SIGNI to an empty lane of its player, which the controller picks."""
    cards_0 = select_affected(game, pool, frame, instruction, 0)
    owner = 0 if cards_0 else 1
    player = game.players[owner]
    cards = cards_0 if cards_0 else select_affected(game, pool, frame, instruction, 1)
    store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
    if not get_card_lanes(player, cards):
        return True
    card, first_action = get_first_card(cards, owner), _get_first_spot_action(frame, owner)
    lanes = get_open_lanes(game, pool, card)
    if not lanes:
        return True
    if not is_answered(game):
        open_decision(game, frame.origin.controller, Prompt.ZONE, frame.origin.source)
        game.decision.verb = instruction.verb
        offer_range(game, first_action, lanes)
        return False
    frame.registers[CardSetRegister.AFFECTED][owner] = get_card_bit(card)
    swap_spots(game, pool, owner, get_spot(game, card), take_answer(game) - first_action)
    return True


@kernel
def get_reference_lanes(game: State, frame: Frame, registers: Bitmask) -> SpotMask:
    """Return the lanes that either player's cards in the mask `registers` are or were last in."""
    lanes = 0
    for owner in range(2):
        cards = read_references(game, frame, registers, owner)
        lanes |= get_card_lanes(game.players[owner], cards)
    return lanes


@kernel
def execute_mark_lane(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Put a marker on a lane that has none of its kind, or with REMOVING take one off."""
    owner, marker = resolve_player(frame, instruction.who), instruction.mode
    player = game.players[owner]
    is_removing = has_bit(instruction.flag_mask, InstructionFlag.REMOVING)
    if is_answered(game):
        lane = take_answer(game) - _get_first_spot_action(frame, owner)
        player.markers[lane] = (
            player.markers[lane] & ~(1 << marker) | int(not is_removing) << marker
        )
        game.stale = True
        if not is_removing:
            log_detail(game, Event.LANE_IS_MARKED, owner, NO_CARD, marker, lane)
        event = Event.MARKER_IS_REMOVED if is_removing else Event.LANE_IS_MARKED
        dispatch_event(game, pool, event, owner, NO_CARD, NO_CARD, marker)
        return True
    lanes = get_marked_lanes(player, marker)
    if not is_removing:
        lanes = ALL_LANES if marker == Marker.NO_ATTACKS else ALL_LANES & ~lanes
    if instruction.group:
        lanes &= instruction.group
    if instruction.operand:
        lanes &= get_reference_lanes(game, frame, instruction.operand)
    _open_lane_decision(game, frame, instruction, Prompt.ZONE, lanes)
    return not lanes


@kernel
def execute_set_face_down(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction
) -> bool:
    """Set each card in a lane as a Trap or a Seed, and trash any that it replaces."""
    owner, zone = frame.origin.controller, instruction.mode
    if frame.card != NO_CARD and is_answered(game):
        player, lane = game.players[owner], take_answer(game) - Action.MY_SPOT
        card, frame.card = frame.card, NO_CARD
        replaced = get_face_down_cards(player, zone, lane) & ~get_card_bit(card)
        if replaced:
            record_placeholder_use(game, owner, replaced)
            move_without_triggers(game, get_first_card(replaced, owner), Zone.TRASH)
        move_card(game, pool, card, zone)
        if get_zone(game, card) == zone:
            player.spot[get_slot(card)] = lane
            player.markers[lane] |= instruction.group << Marker.MAGIC_BOX
            frame.registers[CardSetRegister.AFFECTED][owner] |= get_card_bit(card)
    if frame.card == NO_CARD and not pick_next_card(game, pool, frame, instruction, owner):
        return False
    if frame.card != NO_CARD:
        lanes = get_reference_lanes(game, frame, instruction.operand)
        _open_lane_decision(game, frame, instruction, Prompt.ZONE, lanes if lanes else ALL_LANES)
    return frame.card == NO_CARD


@kernel
def execute_bloom(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Reveal Seeds in empty lanes, one at a time. Rule processing checks level and limit later."""
    owner = frame.origin.controller
    player = game.players[owner]
    if is_answered(game):
        choice = take_answer(game)
        if choice == Action.PASS:
            return True
        seeds = get_face_down_cards(player, Zone.SEED, choice - Action.MY_SPOT)
        turn_face_up(game, pool, get_first_card(seeds, owner))
    lanes = get_card_lanes(player, player.zones[Zone.SEED])
    lanes &= ~get_marked_lanes(player, Marker.MAGIC_BOX)
    _open_lane_decision(game, frame, instruction, Prompt.ZONE, lanes & get_empty_lanes(player))
    offer_action(game, Action.PASS)
    return False
