"""Handlers of the instructions that open a decision. Each returns whether it has finished."""

from ..abilities.event_matching import timed_ability_matches, unit_ability_matches
from ..abilities.static_abilities import is_prohibited, query_abilities
from ..abilities.triggers import dispatch_event, emit_event
from ..bytecode import CardSetRegister, Instruction, InstructionFlag, PickMode, Role
from ..card_tables import CardPool
from ..evaluation.choice_constraints import can_stop_picking, count_max_picks, filter_by_group
from ..evaluation.ener import can_pay
from ..evaluation.expressions import evaluate_amount, evaluate_condition
from ..evaluation.identity import can_grow_by_type
from ..evaluation.selection import select
from ..evaluation.selectors import get_scope, resolve_player, set_context
from ..jit.bitset import count_bits, find_lowest_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import pick_random_card
from ..primitives.decisions import (
    get_chosen_card,
    is_answered,
    offer_action,
    offer_cards,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.face_down_options import (
    get_face_down_card,
    is_face_down_choice,
    offer_face_down_cards,
)
from ..primitives.frames import has_free_frame, push_frame, store_cards
from ..primitives.visibility import find_pile_index, show_zone, untrack_cards
from ..rules.card_use import filter_playable, get_permitted_cards, get_unrestricted_cards, use_card
from ..rules.costs import can_pay_any_price, can_pay_price, count_max_options
from ..rules.field import is_resona
from ..rules.player_events import announce_ability, apply_burst_ability, dispatch_activation
from ..rules.resonas import filter_resona_payments
from ..rules.zones import move_card, move_to_deck_bottom, move_to_pile_top
from ..state import (
    MAX_CARDS,
    SLOTS,
    Frame,
    State,
    get_card_bit,
    get_card_record,
    get_first_card,
    get_owner,
    get_slot,
    get_unit,
    get_zone,
)
from ..types import CardId, CardMask, PlayerId
from ..vocabulary import (
    NO_ABILITY,
    NO_CARD,
    AbilityKind,
    Action,
    CardType,
    Event,
    Keyword,
    Prompt,
    Spot,
    Targeter,
    Zone,
)


@kernel
def _open_instruction_decision(
    game: State, frame: Frame, instruction: Instruction, prompt: int
) -> None:
    open_decision(game, resolve_player(frame, instruction.who), prompt, frame.origin.source)
    game.decision.verb = instruction.verb
    game.decision.remaining_count = frame.remaining_picks


@kernel
def _begin_burst(game: State, pool: CardPool, frame: Frame) -> None:
    """Emit BURSTS, and start the timed abilities that apply before a Life Burst resolves."""
    owner, card = frame.origin.controller, frame.origin.source
    emit_event(game, pool, Event.BURSTS, owner, card, NO_CARD)
    if apply_burst_ability(game, pool, Role.REQUIREMENT, card, NO_CARD):  # It activates twice.
        emit_event(game, pool, Event.BURSTS, owner, card, NO_CARD)
        push_frame(game, pool, frame.origin.ability, owner, card).instruction = (
            frame.instruction + 1
        )
    for index in range(game.timed_effect_count):
        if timed_ability_matches(game, pool, index, Event.WOULD_BURST, owner, card, NO_CARD, 0):
            effect, frame.interrupted = game.timed_effects[index], True
            push_frame(game, pool, effect.amount, effect.controller, effect.source)


@kernel
def _offer_yes_or_no(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Offer YES if it is payable, and PASS unless that leaves an unpayable price."""
    ability, source, payer = frame.origin.ability, frame.origin.source, game.decision.player
    if has_bit(instruction.flag_mask, InstructionFlag.CHANGES_PRICE):
        paid_count, is_free = frame.paid_extra + 0, bool(frame.is_free)
        max_count = count_max_options(game, pool, ability, payer, source, paid_count)
        can_accept = max_count > paid_count and can_pay_price(
            game, pool, ability, payer, source, max_count, is_free
        )
        can_decline = can_pay_price(game, pool, ability, payer, source, paid_count, is_free)
    else:
        can_decline = True
        can_accept = can_pay(game.players[payer], instruction.cost) and evaluate_condition(
            game, pool, frame, instruction.terms
        )
    if can_accept:
        offer_action(game, Action.YES)
    if can_decline or not can_accept:
        offer_action(game, Action.PASS)


@kernel
def execute_may(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Ask whether to run the optional block that follows. Jump past it if declined or unpayable."""
    origin = frame.origin
    code = pool.abilities[origin.ability].code
    is_first = frame.instruction == code.start
    is_burst = is_first and pool.abilities[origin.ability].kind == AbilityKind.BURST
    if (
        is_burst
        and not frame.in_progress
        and apply_burst_ability(game, pool, Role.PROHIBITION, origin.source, NO_CARD)
    ):
        frame.instruction = instruction.operand - 1
        return True
    if not is_answered(game):
        _open_instruction_decision(
            game, frame, instruction, Prompt.LIFE_BURST if is_burst else Prompt.MAY
        )
        game.decision.remaining_count = instruction.cost.total
        game.decision.secret = has_bit(instruction.flag_mask, InstructionFlag.SECRET)
        _offer_yes_or_no(game, pool, frame, instruction)
        return False
    if take_answer(game) == Action.PASS:
        frame.instruction = instruction.operand - 1
        is_auto = pool.abilities[origin.ability].kind == AbilityKind.AUTO
        if is_first and is_auto and instruction.operand < code.stop:  # Later steps still resolve.
            dispatch_activation(game, pool, frame)
        return True
    frame.paid_extra += int(has_bit(instruction.flag_mask, InstructionFlag.EXTRA_COST))
    if is_first:
        announce_ability(game, pool, frame)
    if is_burst:
        _begin_burst(game, pool, frame)
    return True


@kernel
def _has_shadow_against(game: State, pool: CardPool, card: CardId, source: CardId) -> bool:
    keywords = get_unit(game, card).keywords
    return has_bit(keywords, Keyword.SHADOW) or (
        has_bit(keywords, Keyword.NARROW_SHADOW)
        and unit_ability_matches(game, pool, card, Event.WOULD_BE_TARGETED, source)
    )


@kernel
def _get_targeter(game: State, pool: CardPool, frame: Frame) -> int:
    if pool.abilities[frame.origin.ability].kind == AbilityKind.BURST:
        return Targeter.LIFE_BURST
    is_assist = get_card_record(game, pool, frame.origin.source).type == CardType.ASSIST
    return Targeter.ASSIST if is_assist else Targeter.OTHER


@kernel
def _get_choosable_cards(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, owner: PlayerId
) -> CardMask:
    cards = select(game, pool, frame, instruction.cards, owner)
    controller, source = frame.origin.controller, frame.origin.source
    if has_bit(instruction.flag_mask, InstructionFlag.TARGETING):
        for card in iterate_bits(cards & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
            targeter = _get_targeter(game, pool, frame)
            has_shadow = owner != controller and _has_shadow_against(game, pool, card, source)
            if has_shadow or is_prohibited(
                game, pool, Event.IS_TARGETED, controller, card, source, targeter
            ):
                cards ^= get_card_bit(card)
    return cards


@kernel
def _get_candidates(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, owner: PlayerId
) -> CardMask:
    picked = frame.registers[instruction.output_register][owner]
    cards = _get_choosable_cards(game, pool, frame, instruction, owner) & ~picked
    source, player = frame.origin.source, game.players[owner]
    is_play = pool.abilities[frame.origin.ability].kind == AbilityKind.PLAY
    allowed = filter_by_group(game, pool, frame, instruction, owner, cards)
    if is_play and source != NO_CARD and get_owner(source) == owner and is_resona(player, source):
        allowed &= filter_resona_payments(game, pool, frame, picked, cards)
    return allowed


@kernel
def _filter_required_targets(
    game: State, pool: CardPool, frame: Frame, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the `cards` of `owner` that an ability requires `frame` to target."""
    controller, source, required = frame.origin.controller, frame.origin.source, 0
    for card in iterate_bits(cards & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
        targeter = _get_targeter(game, pool, frame)
        ability = query_abilities(
            game, pool, Role.REQUIREMENT, Event.IS_TARGETED, controller, card, source, targeter
        )
        required |= get_card_bit(card) if ability != NO_ABILITY else 0
    return required


@kernel
def _is_search(instruction: Instruction) -> bool:
    return has_bit(instruction.cards.zones, Zone.DECK) and not (
        instruction.cards.registers or has_bit(instruction.flag_mask, InstructionFlag.NOT_A_SEARCH)
    )


@kernel
def _take_card(game: State) -> CardId:
    """Return the card of the answer to `offer_picks`, or NO_CARD for PASS."""
    choice = take_answer(game)
    if is_face_down_choice(game, choice):
        return get_face_down_card(game, choice)
    return get_chosen_card(game, choice)


@kernel
def take_pick(game: State, instruction: Instruction) -> CardId:
    """Return the picked card. A deck search moves it to the top, to hide its depth."""
    card = _take_card(game)
    if card != NO_CARD and _is_search(instruction) and get_zone(game, card) == Zone.DECK:
        move_to_pile_top(game.players[get_owner(card)], get_slot(card))
    return card


@kernel
def show_deck_for_search(game: State, frame: Frame, instruction: Instruction) -> None:
    if _is_search(instruction):
        owner = resolve_player(frame, find_lowest_bit(instruction.cards.owners))
        searcher = resolve_player(frame, instruction.who)
        has_both_owners = count_bits(instruction.cards.owners) > 1
        show_zone(game, searcher if has_both_owners else owner, Zone.DECK, searcher)


@kernel
def offer_picks(
    game: State, frame: Frame, instruction: Instruction, cards_0: CardMask, cards_1: CardMask
) -> None:
    """Offer `cards_0` and `cards_1`, by owner, and PASS if the pick is optional or impossible."""
    _open_instruction_decision(game, frame, instruction, Prompt.PICK)
    offer_cards(game, 0, offer_face_down_cards(game, 0, cards_0))
    offer_cards(game, 1, offer_face_down_cards(game, 1, cards_1))
    if instruction.mode == PickMode.UP_TO or not cards_0 | cards_1:
        offer_action(game, Action.PASS)
    for owner in range(2):
        unseen = ~game.players[owner].tracked[1 - game.decision.player]
        game.decision.secret |= get_scope(game, frame, instruction.cards, owner) & unseen != 0


@kernel
def _begin_choice(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    frame.remaining_picks = max(
        0, min(evaluate_amount(game, pool, frame, instruction.terms), MAX_CARDS)
    )
    available = 0
    for owner in range(2):
        frame.registers[instruction.output_register][owner] = 0
        cards = _get_choosable_cards(game, pool, frame, instruction, owner)
        available += count_max_picks(game, pool, frame, instruction, owner, cards)
    if instruction.mode == PickMode.ALL_OR_NONE and available < frame.remaining_picks:
        frame.remaining_picks = 0
    show_deck_for_search(game, frame, instruction)


@kernel
def execute_choose(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have a player pick cards, one at a time, into the output register of `instruction`."""
    if not frame.in_progress:
        _begin_choice(game, pool, frame, instruction)
        is_too_few = instruction.mode == PickMode.ALL_OR_NONE and frame.remaining_picks == 0
        # The decision opens even with too few cards, since skipping it would leak the hand.
        if is_too_few and has_bit(instruction.cards.zones, Zone.HAND):
            offer_picks(game, frame, instruction, 0, 0)
            return False
    elif is_answered(game):
        card = take_pick(game, instruction)
        if card == NO_CARD:
            return True
        frame.registers[instruction.output_register][get_owner(card)] |= get_card_bit(card)
        frame.remaining_picks -= 1
        if (
            has_bit(instruction.flag_mask, InstructionFlag.TARGETING)
            and get_zone(game, card) == Zone.FIELD
        ):
            origin, targeter = frame.origin, _get_targeter(game, pool, frame)
            dispatch_event(
                game, pool, Event.IS_TARGETED, origin.controller, card, origin.source, targeter
            )
    if frame.remaining_picks == 0:
        return True
    cards_0 = _get_candidates(game, pool, frame, instruction, 0)
    cards_1 = _get_candidates(game, pool, frame, instruction, 1)
    if has_bit(game.queried_events, Event.IS_TARGETED) and has_bit(
        instruction.flag_mask, InstructionFlag.TARGETING
    ):
        required_0 = _filter_required_targets(game, pool, frame, 0, cards_0)
        required_1 = _filter_required_targets(game, pool, frame, 1, cards_1)
        if required_0 | required_1:
            cards_0, cards_1 = required_0, required_1
    offer_picks(game, frame, instruction, cards_0, cards_1)
    is_constrained = instruction.constraint.group != 0 and cards_0 | cards_1 != 0
    if is_constrained and not can_stop_picking(game, pool, frame, instruction):
        game.decision.actions &= ~(1 << Action.PASS)
    return False


@kernel
def execute_modes(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have a player choose distinct modes one at a time. With UP_TO they may stop early."""
    local = instruction.output_register
    if not frame.in_progress:
        frame.locals[local] = 0
    elif is_answered(game):
        choice = take_answer(game)
        if choice == Action.PASS:
            return True
        frame.locals[local] |= 1 << choice - Action.OPTION
    remaining_modes = (1 << instruction.group) - 1 & ~frame.locals[local]
    if has_bit(instruction.flag_mask, InstructionFlag.FILTERED_MODES):
        remaining_modes &= frame.measured_value
    pick_count = evaluate_amount(game, pool, frame, instruction.terms)
    if has_bit(instruction.flag_mask, InstructionFlag.CHANGES_PRICE):
        origin, frame.paid_extra = frame.origin, count_bits(frame.locals[local])
        remaining_modes *= can_pay_price(
            game,
            pool,
            origin.ability,
            origin.controller,
            origin.source,
            frame.paid_extra + 1,
            frame.is_free,
        )
    # A secret decision opens even with no payable mode, since skipping it would leak the hand.
    is_secret = has_bit(instruction.flag_mask, InstructionFlag.SECRET)
    if not (remaining_modes or is_secret) or count_bits(frame.locals[local]) >= pick_count:
        return True
    _open_instruction_decision(game, frame, instruction, Prompt.MODE)
    game.decision.secret = is_secret
    offer_range(game, Action.OPTION, remaining_modes)
    has_minimum = has_bit(instruction.flag_mask, InstructionFlag.MEASURED_MINIMUM)
    is_below_minimum = has_minimum and count_bits(frame.locals[local]) < frame.measured_value
    if not remaining_modes or (instruction.mode == PickMode.UP_TO and not is_below_minimum):
        offer_action(game, Action.PASS)
    return False


@kernel
def pick_next_card(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, owner: PlayerId
) -> bool:
    """Take the next of the selected cards of `owner` into `frame.card`, which must be NO_CARD.

    The output register holds the cards not yet taken, and the player picks among several. Returns
    False while that decision is pending. `frame.card` stays NO_CARD when no card is left.
    """
    remaining = frame.registers[instruction.output_register]
    if not frame.in_progress:
        frame.in_progress = True
        remaining[owner] = select(game, pool, frame, instruction.cards, owner)
        store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
    if is_answered(game):
        frame.card = _take_card(game)
    elif count_bits(remaining[owner]) > 1:
        offer_picks(game, frame, instruction, 0 if owner else remaining[0], remaining[1] * owner)
        return False
    elif remaining[owner]:
        frame.card = get_first_card(remaining[owner], owner)
    remaining[owner] &= ~get_card_bit(frame.card) if frame.card != NO_CARD else 0
    return True


@kernel
def _position_card(
    game: State, pool: CardPool, instruction: Instruction, card: CardId, remaining: CardMask
) -> None:
    """Put `card` at the bottom of the deck, or else above the cards `remaining` in its pile."""
    player, slot = game.players[get_owner(card)], get_slot(card)
    if has_bit(instruction.flag_mask, InstructionFlag.AT_THE_BOTTOM):
        if get_zone(game, card) != Zone.DECK:
            move_card(game, pool, card, Zone.DECK)
        if get_zone(game, card) == Zone.DECK:
            move_to_deck_bottom(game, card)
        return
    pile, index = player.piles[player.zone[slot]], find_pile_index(player, slot)
    top_index = index
    for other in iterate_bits(remaining):
        top_index = max(top_index, find_pile_index(player, other))
    pile[index], pile[top_index] = pile[top_index], pile[index]


@kernel
def execute_arrange(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have a player order cards of one owner, topmost first, in a pile or at the deck bottom."""
    owner = resolve_player(frame, instruction.operand)
    unordered, arranged = (
        frame.registers[instruction.output_register],
        frame.registers[CardSetRegister.AFFECTED],
    )
    if not frame.in_progress:
        unordered[owner] = select(game, pool, frame, instruction.cards, owner)
        others = select(game, pool, frame, instruction.cards, 1 - owner)
        arranged[owner], arranged[1 - owner] = unordered[owner], others
    is_shuffled = has_bit(instruction.flag_mask, InstructionFlag.SHUFFLED)
    while unordered[owner] and (is_answered(game) or is_shuffled):
        if is_shuffled:
            card = pick_random_card(game, owner, unordered[owner])
        else:
            card = get_chosen_card(game, take_answer(game))
        unordered[owner] ^= get_card_bit(card)
        _position_card(game, pool, instruction, card, unordered[owner])
    for viewer in range(2 if count_bits(arranged[owner]) > 1 else 0):
        if viewer != resolve_player(frame, instruction.who) or is_shuffled:
            piles = game.players[owner].zones[Zone.DECK] | game.players[owner].zones[Zone.LIFE]
            untrack_cards(game, owner, arranged[owner] & piles, viewer)
    game.shuffled_mask |= int(is_shuffled and game.halts_at_shuffles) << owner
    frame.remaining_picks = count_bits(unordered[owner])
    if not frame.remaining_picks:
        return True
    _open_instruction_decision(game, frame, instruction, Prompt.PICK)
    game.decision.secret = frame.remaining_picks > 1
    offer_cards(game, owner, unordered[owner])
    return False


@kernel
def _get_free_use_cards(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, owner: PlayerId
) -> CardMask:
    user, player = frame.origin.controller, game.players[owner]
    cards = select(game, pool, frame, instruction.cards, owner)
    cards &= get_unrestricted_cards(player, game.players[user])
    cards = filter_playable(game, pool, user, owner, cards)
    if not has_bit(instruction.flag_mask, InstructionFlag.IGNORING_LIMITING):
        cards &= get_permitted_cards(player)
    center = player.units[Spot.LRIG].card
    for card in iterate_bits(cards, owner * SLOTS):
        record = get_card_record(game, pool, card)
        is_usable = record.type == CardType.SPELL or record.type == CardType.ARTS
        is_usable |= record.type == CardType.KEY and owner == user
        if record.type == CardType.LRIG and center != NO_CARD and owner == user:
            is_usable = card != center and can_grow_by_type(game, pool, center, card)
        if is_usable and has_bit(instruction.flag_mask, InstructionFlag.PAYING):
            game.scratch.use_address = frame.instruction
            is_usable = can_pay_any_price(game, pool, record.play, user, card)
            game.scratch.use_address = 0
        context = set_context(game, user, card)
        if not (
            is_usable
            and evaluate_condition(game, pool, context, pool.abilities[record.play].condition)
        ):
            cards ^= get_card_bit(card)
    return cards


@kernel
def execute_use(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have a player use a spell or an ARTS, or grow, without paying ener. It resolves at once."""
    if not has_free_frame(game):
        return True
    if not is_answered(game):
        frame.remaining_picks = 1
        cards_0 = _get_free_use_cards(game, pool, frame, instruction, 0)
        offer_picks(
            game,
            frame,
            instruction,
            cards_0,
            _get_free_use_cards(game, pool, frame, instruction, 1),
        )
        return False
    card = get_chosen_card(game, take_answer(game))
    if card != NO_CARD:
        is_free = not has_bit(instruction.flag_mask, InstructionFlag.PAYING)
        started = use_card(game, pool, frame.origin.controller, card)
        started.is_free, started.use_address = is_free, frame.instruction
    return True


@kernel
def execute_activate(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Start the Life Burst, Trap ability or Song Fragment of the first selected card.

    The source of a Song Fragment is the card whose effect uses it.
    """
    controller, kind = frame.origin.controller, instruction.mode
    for owner in range(2):
        cards = select(game, pool, frame, instruction.cards, owner)
        if not cards:
            continue
        card = get_first_card(cards, owner)
        record = get_card_record(game, pool, card)
        ability = record.trap if kind == AbilityKind.TRAP else record.burst
        if kind == AbilityKind.SONG:
            ability, card = record.song, frame.origin.source + 0
        if ability != NO_ABILITY and has_free_frame(game):
            started = push_frame(game, pool, ability, controller, card)
            if kind == AbilityKind.TRAP:
                dispatch_event(game, pool, Event.TRAP_ACTIVATES, controller, card, NO_CARD, 0)
            elif kind == AbilityKind.BURST:
                started.instruction += 1  # Skip its MAY: this activation is mandatory.
                announce_ability(game, pool, started)
                _begin_burst(game, pool, started)
        break
    return True
