"""Handlers of the instructions that act on cards or a player's piles without a decision."""

from ..abilities.immunity import is_unaffected
from ..abilities.static_abilities import is_prohibited
from ..abilities.timed_effects import end_timed_change
from ..abilities.triggers import dispatch_event, dispatch_off_field
from ..bytecode import CardSetRegister, Change, Instruction, InstructionFlag, Op
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.groups import reaches_min_total
from ..evaluation.selection import matches_selector, select
from ..evaluation.selectors import read_registers, resolve_player
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import pick_random_card, resolve_charm
from ..primitives.event_log import log_detail
from ..primitives.visibility import (
    get_moving_top_card,
    get_pile_card,
    reveal_card,
    show_card,
    shuffle_deck,
)
from ..rules.attack import queue_lancers
from ..rules.damage import deal_damage
from ..rules.face_down import dispatch_box_opening, is_magic_box
from ..rules.field import down_card, up_card
from ..rules.lrigs import return_assist
from ..rules.player_events import CRUSH_FLAGS, change_counter, crush_life_cloth, draw_cards
from ..rules.replacements import replace_departures
from ..rules.vanish import filter_vanishable, get_unit_mask, store_units, vanish_units
from ..rules.zones import (
    HOSTED_ZONES,
    insert_top_card,
    move_card,
    move_card_to_host,
    move_to_deck_bottom,
    move_to_pile_top,
    move_top_cards,
)
from ..state import (
    SLOTS,
    Frame,
    State,
    get_card_bit,
    get_card_record,
    get_cards_in_zones,
    get_charm,
    get_first_card,
    get_hosted_cards,
    get_owner,
    get_slot,
    get_spot,
    get_unit,
    get_zone,
    is_silenced,
)
from ..types import CardId, CardMask, PlayerId
from ..vocabulary import (
    HIDDEN_ZONES,
    LRIG_SPOTS,
    NO_CARD,
    NOBODY,
    CardType,
    Event,
    Spot,
    Vanishing,
    Verb,
    Zone,
)
from .change_ops import execute_change


@kernel
def select_affected(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, owner: PlayerId
) -> CardMask:
    """Return the cards of `owner` that `instruction` selects, except those immune to it."""
    cards, origin = select(game, pool, frame, instruction.cards, owner), frame.origin
    if game.cause != NOBODY:
        candidates = game.players[owner].zones[Zone.FIELD]
        if has_bit(game.queried_events, Event.IS_AFFECTED):
            candidates = ~get_cards_in_zones(game.players[owner], HIDDEN_ZONES)
        for card in iterate_bits(cards & candidates, owner * SLOTS):
            if is_unaffected(game, pool, card, origin.controller, origin.source):
                cards ^= get_card_bit(card)
    return cards


@kernel
def dispatch_affected(
    game: State, pool: CardPool, frame: Frame, owner: PlayerId, cards: CardMask
) -> None:
    if game.cause != NOBODY:
        for card in iterate_bits(cards & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
            dispatch_event(game, pool, Event.IS_AFFECTED, game.cause, card, frame.origin.source, 0)


@kernel
def _affect_unit(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId, value: int
) -> bool:
    """Apply `instruction` to a unit. Returns False for a no-op, such as downing a down card."""
    op = instruction.op
    if op == Op.CHANGE:
        return execute_change(game, pool, frame, instruction, card, value)
    if get_zone(game, card) != Zone.FIELD:
        return False
    unit = get_unit(game, card)
    game.stale = True
    if op == Op.GIVE_STATUS and has_bit(instruction.flag_mask, InstructionFlag.REMOVING):
        unit.statuses &= ~(1 << instruction.mode)
        return True
    if op == Op.GIVE_STATUS:
        if not instruction.operand:
            end_timed_change(game, card, Change.STATUS, instruction.mode)
        if not has_bit(unit.statuses, instruction.mode):
            unit.statuses |= 1 << instruction.mode
            event = Event.GAINS_STATUS
            dispatch_event(game, pool, event, game.cause, card, NO_CARD, instruction.mode)
    elif op == Op.FREEZE:
        if is_prohibited(game, pool, Event.IS_FROZEN, game.cause, card, NO_CARD, 0):
            return False
        was_frozen, unit.frozen = bool(unit.frozen), True
        if not was_frozen:
            dispatch_event(game, pool, Event.IS_FROZEN, game.cause, card, NO_CARD, 0)
    elif op == Op.UP:
        if not (unit.down and up_card(game, pool, card)):
            return False
    elif unit.down or is_prohibited(
        game, pool, Event.IS_DOWNED, game.cause, card, NO_CARD, game.step
    ):
        return False
    else:
        down_card(game, pool, card)
    log_detail(game, Event.IS_AFFECTED, get_owner(card), card, instruction.verb, instruction.mode)
    return True


@kernel
def _move_to_host(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId
) -> bool:
    """Put `card` under a unit of its owner, or attach it to one with none of its kind."""
    owner, zone = get_owner(card), instruction.mode
    player = game.players[owner]
    hosts = (
        read_registers(game, frame, instruction.operand, owner)
        & ~get_card_bit(card)
        & player.zones[Zone.FIELD]
    )
    if not hosts:
        return False
    host = get_first_card(hosts, owner)
    spot = get_spot(game, host)
    capacity = 1
    if zone == Zone.ACCESSORY and not is_silenced(game, host):
        capacity = get_card_record(game, pool, host).max_accessories + 0
    attached = get_hosted_cards(player, spot) & player.zones[zone]
    if zone != Zone.UNDER and count_bits(attached) >= capacity:
        return False
    is_signi_or_spell = CardType.SIGNI <= get_card_record(game, pool, card).type <= CardType.SPELL
    if zone != Zone.SOUL and is_signi_or_spell == has_bit(LRIG_SPOTS, spot):
        return False
    has_arrived = move_card_to_host(game, pool, card, zone, spot) and get_zone(game, card) == zone
    if has_arrived and (zone == Zone.SOUL or zone == Zone.ACCESSORY):
        event = Event.GETS_A_SOUL if zone == Zone.SOUL else Event.GETS_AN_ACCESSORY
        dispatch_event(game, pool, event, owner, host, card, 0)
    return True


@kernel
def _apply_move(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId
) -> bool:
    zone = instruction.mode
    if has_bit(HOSTED_ZONES, zone):
        return _move_to_host(game, pool, frame, instruction, card)
    if zone == Zone.LRIG_DECK and get_zone(game, card) == Zone.FIELD:
        return return_assist(game, pool, card) or move_card(game, pool, card, zone)
    if (
        is_magic_box(game, card)
        and zone == Zone.TRASH
        and get_owner(card) == frame.origin.controller
    ):
        dispatch_box_opening(game, pool, get_owner(card))
    moved = True
    if zone != Zone.DECK or get_zone(game, card) != Zone.DECK:
        moved = move_card(game, pool, card, zone)
    elif has_bit(instruction.flag_mask, InstructionFlag.ON_TOP):
        move_to_pile_top(game.players[get_owner(card)], get_slot(card))
    if zone == Zone.SEED and get_zone(game, card) == zone:
        game.players[get_owner(card)].spot[get_slot(card)] = Spot.LRIG
    if instruction.group and get_zone(game, card) == Zone.DECK:
        insert_top_card(game.players[get_owner(card)], instruction.group)
    if (
        has_bit(instruction.flag_mask, InstructionFlag.AT_THE_BOTTOM)
        and get_zone(game, card) == Zone.DECK
    ):
        move_to_deck_bottom(game, card)
    return moved


@kernel
def _affect_card(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId, value: int
) -> bool:
    op = instruction.op
    if op == Op.MOVE:
        return _apply_move(game, pool, frame, instruction, card)
    if op == Op.REVEAL:
        reveal_card(game, card)
        log_detail(game, Event.IS_AFFECTED, get_owner(card), card, Verb.LOOK, 0)
        if get_zone(game, card) == Zone.HAND:
            dispatch_off_field(game, pool, Event.IS_REVEALED, card, 0, True)
    elif op == Op.LOOK:
        show_card(game, card, resolve_player(frame, instruction.who))
    else:
        return _affect_unit(game, pool, frame, instruction, card, value)
    return True


@kernel
def _resolve_moving_charms(game: State, frame: Frame) -> None:
    """Under a chance script, fix the identity of each Charm in AFFECTED before it moves."""
    for owner in range(2 if game.script.active else 0):
        for spot in iterate_bits(game.players[owner].occupied):
            charm = get_charm(game.players[owner], spot)
            if charm & frame.registers[CardSetRegister.AFFECTED][owner]:
                resolve_charm(game, owner, spot)


@kernel
def execute_card_op(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Apply `instruction` to all selected cards, which are determined before any is changed.

    Returns False while a replacement of a move is pending.
    """
    affected, value = frame.registers[CardSetRegister.AFFECTED], 0
    if not frame.in_progress:
        value = evaluate_amount(game, pool, frame, instruction.terms)
        cards_0 = select_affected(game, pool, frame, instruction, 0)
        affected[0], affected[1] = cards_0, select_affected(game, pool, frame, instruction, 1)
    if instruction.op == Op.MOVE:
        if not replace_departures(game, pool, frame, -1, instruction.mode):
            return False
        _resolve_moving_charms(game, frame)
    for owner in range(2):
        dispatch_affected(game, pool, frame, owner, affected[owner])
    for owner in range(2):
        for card in iterate_bits(affected[owner], owner * SLOTS):
            if not _affect_card(game, pool, frame, instruction, card, value):
                affected[owner] ^= get_card_bit(card)
    return True


@kernel
def execute_vanish(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Vanish the selected SIGNI. Returns False while a replacement is pending."""
    affected, source = frame.registers[CardSetRegister.AFFECTED], frame.origin.source
    vanishing, unit_mask = instruction.mode, 0
    if not frame.in_progress:
        cards_0 = select_affected(game, pool, frame, instruction, 0)
        cards_1 = select_affected(game, pool, frame, instruction, 1)
        dispatch_affected(game, pool, frame, 0, cards_0)
        dispatch_affected(game, pool, frame, 1, cards_1)
        unit_mask = get_unit_mask(game, 0, cards_0) | get_unit_mask(game, 1, cards_1)
        store_units(game, frame, filter_vanishable(game, pool, unit_mask, source, vanishing))
    if not replace_departures(game, pool, frame, vanishing, Zone.ENER):
        return False
    unit_mask = get_unit_mask(game, 0, affected[0]) | get_unit_mask(game, 1, affected[1])
    if vanishing == Vanishing.IN_BATTLE:
        queue_lancers(game, pool, unit_mask, source)
    vanish_units(game, pool, unit_mask, source, vanishing)
    return True


@kernel
def _get_top_cards(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, count: int
) -> CardMask:
    """Return `count` cards at one end of a pile, or with PICK_UNTIL those down to a match."""
    owner, pile = resolve_player(frame, instruction.who), instruction.operand
    cards, matches, size = 0, 0, count_bits(game.players[owner].zones[pile])
    is_bottom = has_bit(instruction.flag_mask, InstructionFlag.AT_THE_BOTTOM)
    for depth in range(min(count, size)):
        if instruction.mode == Zone.ATTACHED:
            return get_card_bit(get_moving_top_card(game, owner, pile, Zone.ATTACHED))
        card = get_pile_card(game, owner, pile, size - 1 - depth if is_bottom else depth)
        cards |= get_card_bit(card)
        if instruction.op == Op.PICK_UNTIL:
            reveal_card(game, card)
            log_detail(game, Event.IS_AFFECTED, owner, card, Verb.LOOK, 0)
            if matches_selector(game, pool, frame, instruction.cards, card):
                matches |= get_card_bit(card)
                if reaches_min_total(game, pool, frame, instruction.constraint, owner, matches):
                    break
    return cards


@kernel
def execute_player_op(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Apply `instruction` to a player, and store the affected cards in its output register."""
    op, owner = instruction.op, resolve_player(frame, instruction.who)
    count = evaluate_amount(game, pool, frame, instruction.terms)
    cards, source = 0, frame.origin.source
    if op == Op.SHUFFLE:
        shuffle_deck(game, owner)
        dispatch_event(game, pool, Event.SHUFFLES, owner, NO_CARD, NO_CARD, 0)
        return
    if op == Op.ADD_COUNTERS:
        change_counter(game, pool, owner, instruction.mode, count)
        return
    if op == Op.MOVE_TOP and instruction.verb == Verb.DRAW:
        cards = draw_cards(game, pool, owner, count)
    elif op == Op.MOVE_TOP:
        cards = move_top_cards(game, pool, owner, instruction.operand, count, instruction.mode)
    elif op == Op.CRUSH:
        cards = crush_life_cloth(
            game, pool, owner, count, source, instruction.flag_mask & CRUSH_FLAGS
        )
    elif op == Op.DAMAGE:
        deal_damage(game, pool, owner, 1, source)
    elif op == Op.PICK_AT_RANDOM:
        candidates = select(game, pool, frame, instruction.cards, owner)
        for _ in range(min(count, count_bits(candidates))):
            cards |= get_card_bit(pick_random_card(game, owner, candidates & ~cards))
    else:
        cards = _get_top_cards(game, pool, frame, instruction, count)
    frame.registers[instruction.output_register][owner] = cards
    frame.registers[instruction.output_register][1 - owner] = 0
