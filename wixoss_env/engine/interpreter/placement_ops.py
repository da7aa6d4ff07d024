"""Handlers of the instructions that put SIGNI onto the field. Each returns whether it finished."""

from ..abilities.timed_effects import add_timed_change
from ..bytecode import (
    FIRST_MARKER_GROUP,
    CardSetRegister,
    Change,
    Duration,
    Instruction,
    InstructionFlag,
)
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.selection import select
from ..evaluation.selectors import resolve_player
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import is_answered, open_decision
from ..primitives.event_log import log_move
from ..primitives.frames import is_source_on_field, store_cards
from ..primitives.visibility import reveal_card, untrack_cards
from ..rules.card_slots import allocate_card
from ..rules.field import (
    complete_entry,
    enter_field,
    filter_enterable,
    filter_placeable,
    get_empty_lanes,
    get_replacing_signi,
    get_summon_lanes,
    occupy_spot,
    offer_summon_lanes,
    take_summon_lane,
)
from ..rules.zones import move_card, set_zone
from ..state import (
    MAX_CARDS,
    SLOTS,
    Frame,
    State,
    get_card_bit,
    get_marked_lanes,
    get_slot,
    get_spot,
    get_unit,
    get_zone,
)
from ..types import CardId, CardMask, DefinitionId, PlayerId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    LANES,
    NO_CARD,
    NO_SPOT,
    Action,
    Event,
    Prompt,
    Status,
    Step,
    Verb,
    Zone,
)
from .card_ops import select_affected
from .choice_ops import offer_picks, pick_next_card, show_deck_for_search, take_pick
from .lane_ops import get_reference_lanes


@kernel
def _offer_own_cards(
    game: State, frame: Frame, instruction: Instruction, owner: PlayerId, cards: CardMask
) -> None:
    offer_picks(game, frame, instruction, 0 if owner else cards, cards if owner else 0)


@kernel
def _get_allowed_lanes(game: State, frame: Frame, instruction: Instruction) -> SpotMask:
    if instruction.operand:
        return get_reference_lanes(game, frame, instruction.operand)
    if instruction.group >= FIRST_MARKER_GROUP:
        player = game.players[resolve_player(frame, instruction.who)]
        return get_marked_lanes(player, instruction.group - FIRST_MARKER_GROUP)
    return instruction.group if instruction.group else ALL_LANES


@kernel
def _filter_by_summon_lanes(
    game: State, pool: CardPool, owner: PlayerId, cards: CardMask, lanes: SpotMask
) -> CardMask:
    """Return the subset of the placeable `cards` that can enter one of `lanes`."""
    for card in iterate_bits(0 if lanes == ALL_LANES else cards, owner * SLOTS):
        if not get_summon_lanes(game, pool, card) & lanes:
            cards ^= get_card_bit(card)
    return cards


@kernel
def execute_put_on_field(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction
) -> bool:
    """Have a player put SIGNI onto their field, choosing a card and then a lane, while any fits."""
    owner, depth = resolve_player(frame, instruction.who), game.depth
    player = game.players[owner]
    if not frame.in_progress:
        frame.remaining_picks = min(
            evaluate_amount(game, pool, frame, instruction.terms), MAX_CARDS
        )
        store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
        show_deck_for_search(game, frame, instruction)
    elif is_answered(game) and frame.card == NO_CARD:
        frame.card = take_pick(game, instruction)
        if frame.card == NO_CARD:
            return True
        reveal_card(game, frame.card)
    elif is_answered(game):
        if game.decision.answer >= Action.THEIR_SPOT:  # The controller chose the opponent's lane.
            game.decision.answer -= Action.THEIR_SPOT - Action.MY_SPOT
        lane = take_summon_lane(game, pool, frame.card)
        if lane == NO_SPOT:
            offer_summon_lanes(game, pool, frame.card)
            return False
        occupy_spot(game, pool, frame.card, lane)
        get_unit(game, frame.card).down = has_bit(instruction.flag_mask, InstructionFlag.DOWNED)
        if has_bit(instruction.flag_mask, InstructionFlag.AS_THE_ATTACKER):
            is_attack_step = game.step == Step.SIGNI_ATTACK and owner == game.turn_player
            if is_attack_step and game.attack.attacker == NO_CARD:
                game.attack.attacker = frame.card
        if has_bit(instruction.flag_mask, InstructionFlag.WITHOUT_ABILITIES):
            controller = frame.origin.controller
            add_timed_change(
                game, frame.card, Change.LOSE_ABILITIES, 0, controller, Duration.THIS_GAME
            )
        complete_entry(
            game,
            pool,
            frame.card,
            not has_bit(instruction.flag_mask, InstructionFlag.WITHOUT_ENTER),
        )
        frame.registers[CardSetRegister.AFFECTED][owner] |= get_card_bit(frame.card)
        frame.card = NO_CARD
        frame.remaining_picks -= 1
        if game.depth != depth:
            return False
    lanes = _get_allowed_lanes(game, frame, instruction)
    if frame.card != NO_CARD:
        offer_summon_lanes(game, pool, frame.card)
        if not game.rise_lane:
            game.decision.actions &= lanes << Action.MY_SPOT
            if has_bit(instruction.flag_mask, InstructionFlag.LANE_BY_CONTROLLER):
                open_decision(game, frame.origin.controller, Prompt.ZONE, frame.card)
                game.decision.verb = Verb.PUT_ON_FIELD
                game.decision.actions <<= Action.THEIR_SPOT - Action.MY_SPOT
        return False
    if frame.remaining_picks <= 0 or not (get_empty_lanes(player) or player.card_index.rise_cards):
        return True
    cards = select_affected(game, pool, frame, instruction, owner) & ~player.zones[Zone.FIELD]
    cards = filter_placeable(game, pool, owner, cards)
    cards = _filter_by_summon_lanes(game, pool, owner, cards, lanes)
    _offer_own_cards(game, frame, instruction, owner, cards)
    return False


@kernel
def _create_off_field(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Store a new Craft in AFFECTED. It goes to the LRIG deck, or stays OUTSIDE for a next step."""
    owner = frame.origin.controller
    card = allocate_card(game, pool, owner, instruction.operand)
    store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
    if card == NO_CARD:
        return
    frame.registers[CardSetRegister.AFFECTED][owner] = get_card_bit(card)
    if has_bit(instruction.flag_mask, InstructionFlag.SECRET):
        untrack_cards(game, owner, get_card_bit(card), 1 - owner)
        game.players[owner].known[1 - owner] &= ~get_card_bit(card)
    if instruction.mode == Zone.LRIG_DECK:
        log_move(game, Event.MOVES, card, Zone.LRIG_DECK)
        set_zone(game, card, Zone.LRIG_DECK)


@kernel
def execute_create(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Create a Craft on the field or in the LRIG deck, or a puppet of each selected SIGNI."""
    opponent, depth = 1 - frame.origin.controller, game.depth
    if instruction.mode == Zone.LRIG_DECK or instruction.mode == Zone.OUTSIDE:
        _create_off_field(game, pool, frame, instruction)
        return True
    if not instruction.cards.owners:
        store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
        return _create_signi(game, pool, frame, instruction.operand, NO_CARD)
    while frame.card != NO_CARD or pick_next_card(game, pool, frame, instruction, opponent):
        if frame.card == NO_CARD:
            return True
        definition_id = game.players[opponent].definition_ids[get_slot(frame.card)]
        if not _create_signi(game, pool, frame, definition_id, frame.card):
            return False
        frame.card = NO_CARD
        if game.depth != depth:
            break
    return False


@kernel
def execute_exchange(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Swap the effect's source SIGNI with one that is off the field."""
    owner, source = frame.origin.controller, frame.origin.source
    player, lane = game.players[owner], get_spot(game, source)
    if not is_source_on_field(game, frame) or lane >= LANES:
        return True
    if not is_answered(game):
        cards = select(game, pool, frame, instruction.cards, owner) & ~player.card_index.rise_cards
        _offer_own_cards(
            game,
            frame,
            instruction,
            owner,
            filter_enterable(game, pool, owner, cards & get_replacing_signi(player, 1 << lane)),
        )
        return False
    card = take_pick(game, instruction)
    if card != NO_CARD and move_card(game, pool, source, get_zone(game, card)):
        enter_field(game, pool, card, lane, True)
    return True


@kernel
def _create_signi(
    game: State, pool: CardPool, frame: Frame, definition_id: DefinitionId, original: CardId
) -> bool:
    """Put a new SIGNI onto the field if it fits. Returns False while its lane is being chosen."""
    owner = frame.origin.controller
    card = allocate_card(game, pool, owner, definition_id)
    if card == NO_CARD or not filter_placeable(game, pool, owner, get_card_bit(card)):
        return True
    lane = take_summon_lane(game, pool, card) if is_answered(game) else NO_SPOT
    if lane == NO_SPOT:
        offer_summon_lanes(game, pool, card)
        return False
    occupy_spot(game, pool, card, lane)
    if original != NO_CARD:
        unit = get_unit(game, card)
        unit.original, unit.origin = original, get_zone(game, original)
        unit.statuses |= 1 << Status.PUPPET
        set_zone(game, original, Zone.LENT)
    frame.registers[CardSetRegister.AFFECTED][owner] |= get_card_bit(card)
    complete_entry(game, pool, card, True)
    return True
