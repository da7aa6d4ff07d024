"""The interpreter of the card language."""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.static_abilities import is_prohibited
from ..abilities.timed_effects import add_timed_ability
from ..abilities.triggers import emit_event
from ..bytecode import (
    FIRST_CARD_OP,
    FIRST_DECISION_OP,
    FIRST_PLAYER_OP,
    CardSetRegister,
    Instruction,
    InstructionFlag,
    Op,
    Role,
)
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount, evaluate_condition
from ..evaluation.selection import select
from ..evaluation.selectors import read_registers, resolve_player
from ..jit.bitset import count_bits, find_lowest_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import record_placeholder_use
from ..primitives.decisions import is_answered, offer_range, open_decision, take_answer
from ..primitives.event_log import TRACING, trace_ability
from ..primitives.frames import has_free_frame, is_source_on_field
from ..primitives.visibility import untrack_hands
from ..rules.attack import activate_trap, negate_attack
from ..rules.card_use import execute_cut_in
from ..rules.costs import execute_pay
from ..rules.damage import execute_prevent
from ..rules.field import enter_field, filter_enterable
from ..rules.lrigs import get_assist_spots, grow_lrig, play_key
from ..rules.player_events import announce_ability
from ..rules.taxes import execute_pay_taxes
from ..rules.turn import abort_turn, end_phase
from ..rules.zones import move_card
from ..state import (
    MAX_INT16,
    MAX_ITERATIONS_PER_TURN,
    SLOTS,
    Ending,
    Frame,
    State,
    clamp_magnitude,
    clear_cause,
    end_game,
    get_card_bit,
    get_card_record,
    get_first_card,
    get_owner,
    get_spot,
    get_zone,
    set_cause,
)
from ..vocabulary import (
    LANES,
    NO_CARD,
    AbilityKind,
    Action,
    CardType,
    Cause,
    Event,
    Prompt,
    Spot,
    Step,
    Verb,
    Zone,
)
from .card_ops import (
    execute_card_op,
    execute_player_op,
    execute_vanish,
    select_affected,
)
from .choice_ops import (
    execute_activate,
    execute_arrange,
    execute_choose,
    execute_may,
    execute_modes,
    execute_use,
)
from .declarations import declare_value
from .exceed_ops import execute_use_exceed
from .lane_ops import (
    execute_bloom,
    execute_mark_lane,
    execute_rearrange,
    execute_rearrange_traps,
    execute_relocate,
    execute_set_face_down,
    swap_spots,
)
from .placement_ops import execute_create, execute_exchange, execute_put_on_field
from .position_ops import execute_swap, execute_turn_over


@kernel
def _has_use_flag(pool: CardPool, frame: Frame, flag: int) -> bool:
    """Return whether a USE with the `InstructionFlag` `flag` has started `frame`."""
    return frame.use_address != 0 and has_bit(pool.code[frame.use_address].flag_mask, flag)


@kernel
def _execute_enter(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    owner, card = frame.origin.controller, frame.origin.source + 0
    if instruction.cards.owners:
        keys = filter_enterable(
            game, pool, owner, select(game, pool, frame, instruction.cards, owner)
        )
        keys &= game.players[owner].permitted & game.players[owner].card_index.types[CardType.KEY]
        if not keys:
            return
        card = get_first_card(keys, owner)
    if get_card_record(game, pool, card).type == CardType.KEY:
        play_key(game, pool, card)
    elif game.players[get_owner(card)].units[frame.lane].card == NO_CARD:
        enter_field(game, pool, card, frame.lane, True)


@kernel
def _release_played_card(game: State, pool: CardPool, frame: Frame) -> None:
    """Move the card that `frame` uses out of the check zone. This is never an effect."""
    source = frame.origin.source
    is_played = pool.abilities[frame.origin.ability].kind >= AbilityKind.PLAY
    if is_played and get_zone(game, source) == Zone.CHECK:
        clear_cause(game)
        is_excluded = _has_use_flag(pool, frame, InstructionFlag.THEN_EXCLUDED)
        move_card(game, pool, source, Zone.EXCLUDED if is_excluded else Zone.TRASH)


@kernel
def _execute_grow(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Grow into the selected card or the source. Returns False while an assist is being chosen."""
    owner, card = frame.origin.controller, frame.origin.source + 0
    if instruction.cards.owners:
        cards = select(game, pool, frame, instruction.cards, owner)
        cards = filter_enterable(game, pool, owner, cards)
        if not (cards and has_bit(game.players[owner].occupied, Spot.LRIG)):
            return True
        card = get_first_card(cards, owner)
    spots = 1 << Spot.LRIG
    if get_card_record(game, pool, card).type == CardType.ASSIST:
        spots = get_assist_spots(game, pool, card, frame.lane != 0)
    if frame.lane and count_bits(spots) > 1:
        if not is_answered(game):
            open_decision(game, owner, Prompt.PICK, card)
            game.decision.verb = Verb.ATTACH
            offer_range(game, Action.MY_SPOT, spots)
            return False
        spots = 1 << take_answer(game) - Action.MY_SPOT
    if spots:
        has_enter = not _has_use_flag(pool, frame, InstructionFlag.WITHOUT_ENTER)
        grow_lrig(game, pool, card, find_lowest_bit(spots), has_enter)
    return True


@kernel
def _counter_spell(game: State, pool: CardPool) -> None:
    """Skip the remaining instructions of the spell or Life Burst that this ability interrupted."""
    countered = game.frames[game.depth - 1].registers[CardSetRegister.AFFECTED]
    countered[0] = countered[1] = 0
    if game.depth == 1:
        return
    spell = game.frames[game.depth - 2]
    if spell.interrupted and not spell.uncounterable:
        spell.instruction = pool.abilities[spell.origin.ability].code.stop
        spell.in_progress = False
        origin = spell.origin
        emit_event(game, pool, Event.IS_COUNTERED, origin.controller, origin.source, NO_CARD)
        _release_played_card(game, pool, spell)
        countered[get_owner(origin.source)] = get_card_bit(origin.source)


@kernel
def _execute_add_timed_ability(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction
) -> None:
    """Add one timed ability, or one per card if `instruction` has a selector."""
    ability, duration = instruction.operand, instruction.mode
    if not instruction.cards.owners:
        controller = frame.origin.controller + 0
        frame.origin.controller = resolve_player(frame, instruction.who)
        add_timed_ability(game, pool, frame, ability, duration, NO_CARD)
        frame.origin.controller = controller
    for owner in range(2):
        for card in iterate_bits(
            select(game, pool, frame, instruction.cards, owner), owner * SLOTS
        ):
            add_timed_ability(game, pool, frame, ability, duration, card)


@kernel
def _execute_move_lane(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    """Move the selected SIGNI to a reference SIGNI's lane, swapping with any SIGNI there."""
    for reference_owner in range(2):
        references = read_registers(game, frame, instruction.operand, reference_owner)
        references &= game.players[reference_owner].zones[Zone.FIELD]
        for owner in range(2 if references else 0):
            lane = get_spot(game, get_first_card(references, reference_owner))
            for card in iterate_bits(
                select_affected(game, pool, frame, instruction, owner), owner * SLOTS
            ):
                if get_zone(game, card) == Zone.FIELD and max(get_spot(game, card), lane) < LANES:
                    swap_spots(game, pool, owner, get_spot(game, card), lane)


@kernel
def _execute_cheer(game: State, pool: CardPool, frame: Frame) -> None:
    source = frame.origin.source
    is_empty = game.players[get_owner(source)].units[Spot.CHEER].card == NO_CARD
    if is_empty and is_source_on_field(game, frame):
        swap_spots(game, pool, get_owner(source), get_spot(game, source), Spot.CHEER)


@kernel
def _execute_basic_op(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> None:
    op = instruction.op
    if op == Op.JUMP or (
        op == Op.JUMP_UNLESS and not evaluate_condition(game, pool, frame, instruction.terms)
    ):
        game.iteration_count += int(instruction.operand <= frame.instruction)
        frame.instruction = instruction.operand - 1
    elif op == Op.MEASURE:
        frame.measured_value = evaluate_amount(game, pool, frame, instruction.terms)
    elif op == Op.STORE_VALUE:
        frame.stored_value = evaluate_amount(game, pool, frame, instruction.terms)
    elif op == Op.STORE_LOCAL or op == Op.RESET_MODES:
        value = evaluate_amount(game, pool, frame, instruction.terms)
        frame.locals[instruction.output_register] = clamp_magnitude(value, MAX_INT16)
    elif op == Op.STORE_CARDS:
        for owner in range(2):
            frame.registers[instruction.output_register][owner] = select(
                game, pool, frame, instruction.cards, owner
            )
    elif op == Op.NEGATE_ATTACK:
        attacker = game.attack.attacker
        if attacker != NO_CARD:
            affected = select_affected(game, pool, frame, instruction, get_owner(attacker))
            if affected & get_card_bit(attacker):
                negate_attack(game, pool)
    elif op == Op.COUNTER_SPELL:
        _counter_spell(game, pool)
    elif op == Op.ENTER:
        _execute_enter(game, pool, frame, instruction)
    elif op == Op.EXTRA_TURN:
        game.extra_turn = True
    elif op == Op.END_PHASE:
        end_phase(game)
    elif op == Op.END_TURN:
        abort_turn(game, pool)
    elif op == Op.MOVE_LANE:
        _execute_move_lane(game, pool, frame, instruction)
    elif op == Op.CHEER:
        _execute_cheer(game, pool, frame)
    elif op == Op.ADD_TIMED_ABILITY:
        _execute_add_timed_ability(game, pool, frame, instruction)
    elif op == Op.ACTIVATE_TRAP:
        owner = frame.origin.controller
        traps = select(game, pool, frame, instruction.cards, owner)
        if traps and has_free_frame(game):
            record_placeholder_use(game, owner, traps)
            activate_trap(game, pool, get_first_card(traps, owner))


@kernel
def _execute_decision_op(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction
) -> bool:
    """Start or resume an instruction that may open a decision. Returns whether it has finished."""
    op = instruction.op
    if op == Op.PAY:
        return execute_pay(game, pool, frame, instruction)
    if op == Op.MAY:
        return execute_may(game, pool, frame, instruction)
    if op == Op.CHOOSE:
        return execute_choose(game, pool, frame, instruction)
    if op == Op.CUT_IN:
        return execute_cut_in(game, pool, frame)
    if op == Op.VANISH:
        return execute_vanish(game, pool, frame, instruction)
    if op == Op.MODES:
        return execute_modes(game, pool, frame, instruction)
    if op == Op.DECLARE:
        return declare_value(game, pool, frame, instruction)
    if op == Op.ARRANGE:
        return execute_arrange(game, pool, frame, instruction)
    if op == Op.REARRANGE and instruction.mode == Zone.TRAP:
        return execute_rearrange_traps(game, frame, instruction)
    if op == Op.REARRANGE:
        return execute_rearrange(game, pool, frame, instruction)
    if op == Op.USE:
        return execute_use(game, pool, frame, instruction)
    if op == Op.PAY_TAXES:
        return execute_pay_taxes(game, pool, frame, instruction.mode != 0)
    if op == Op.PREVENT:
        return execute_prevent(game, pool, frame)
    if op == Op.CREATE:
        return execute_create(game, pool, frame, instruction)
    if op == Op.EXCHANGE:
        return execute_exchange(game, pool, frame, instruction)
    if op == Op.MARK_LANE:
        return execute_mark_lane(game, pool, frame, instruction)
    if op == Op.SET_FACE_DOWN:
        return execute_set_face_down(game, pool, frame, instruction)
    if op == Op.ACTIVATE:
        return execute_activate(game, pool, frame, instruction)
    if op == Op.RELOCATE:
        return execute_relocate(game, pool, frame, instruction)
    if op == Op.SWAP:
        return execute_swap(game, pool, frame, instruction)
    if op == Op.TURN_FACE_DOWN or op == Op.TURN_FACE_UP:
        return execute_turn_over(game, pool, frame, instruction)
    if op == Op.SKIP_COST:
        frame.instruction = instruction.operand - 1 if frame.is_free else frame.instruction
        return True
    if op == Op.USE_EXCEED:
        return execute_use_exceed(game, pool, frame, instruction)
    if op == Op.LOSE_GAME:
        loser = resolve_player(frame, instruction.who)
        if not is_prohibited(game, pool, Event.WOULD_LOSE_GAME, loser, NO_CARD, NO_CARD, 0):
            end_game(game, 1 - loser, Ending.EFFECT)
        return True
    if op == Op.BLOOM:
        return execute_bloom(game, pool, frame, instruction)
    return execute_put_on_field(game, pool, frame, instruction)


@kernel
def _pop_frame(game: State, pool: CardPool, frame: Frame) -> None:
    game.depth -= 1
    untrack_hands(game)
    _release_played_card(game, pool, frame)


@kernel
def is_between_cut_ins(game: State, pool: CardPool) -> bool:
    """Return whether a cut-in has resolved and the interrupted spell is the only frame."""
    frame = game.frames[0]
    is_open = game.depth == 1 and frame.interrupted and frame.in_progress
    return is_open and pool.code[frame.instruction].op == Op.CUT_IN


@kernel
def _get_cause(pool: CardPool, frame: Frame, instruction: Instruction) -> int:
    if frame.origin.source == NO_CARD:
        return Cause.RULE
    if has_bit(instruction.flag_mask, InstructionFlag.AS_A_COST):
        return Cause.COST
    if has_bit(instruction.flag_mask, InstructionFlag.IN_BATTLE):
        return Cause.ATTACK
    is_burst = pool.abilities[frame.origin.ability].kind == AbilityKind.BURST
    return Cause.LIFE_BURST if is_burst else Cause.EFFECT


@kernel
def _run_instruction(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    origin = frame.origin
    set_cause(game, _get_cause(pool, frame, instruction), origin.controller, origin.source)
    finished = True
    if instruction.op >= FIRST_DECISION_OP:
        finished = _execute_decision_op(game, pool, frame, instruction)
    elif instruction.op >= FIRST_PLAYER_OP:
        execute_player_op(game, pool, frame, instruction)
    elif instruction.op >= FIRST_CARD_OP:
        finished = execute_card_op(game, pool, frame, instruction)
    elif instruction.op == Op.GROW:
        finished = _execute_grow(game, pool, frame, instruction)
    else:
        _execute_basic_op(game, pool, frame, instruction)
    clear_cause(game)
    return finished


@kernel
def _trace_resolution(game: State, pool: CardPool, frame: Frame, last_address: int) -> None:
    """Trace the ability of `frame`, which ended at `last_address`, if it got past its cost."""
    ability = pool.abilities[frame.origin.ability]
    if last_address >= ability.code.stop:  # It was countered, or resumed after a nested ability.
        is_resolved = not frame.interrupted
    else:
        instruction = pool.code[last_address]
        is_prompt = last_address == ability.code.start and instruction.op == Op.MAY
        is_cost = is_prompt or has_bit(instruction.flag_mask, InstructionFlag.AS_A_COST)
        is_resolved = not is_cost or last_address + 1 == ability.code.stop
    if is_resolved or ability.role == Role.TAX:
        trace_ability(game, frame.origin.ability)


@kernel
def resolve_effect(game: State, pool: CardPool) -> None:
    """Run the innermost ability until it ends, needs a decision or starts another."""
    depth = game.depth
    frame = game.frames[depth - 1]
    code = pool.abilities[frame.origin.ability].code
    is_optional = code.start < code.stop and pool.code[code.start].op == Op.MAY
    if frame.instruction == code.start and not (
        frame.in_progress or is_optional or frame.interrupted
    ):
        announce_ability(game, pool, frame)
        if game.depth != depth:
            return
    stop = pool.abilities[frame.origin.ability].effect_start if frame.is_nullified else code.stop
    address = frame.instruction + 0
    while frame.instruction < stop:
        address = frame.instruction + 0
        instruction = pool.code[address]
        finished = _run_instruction(game, pool, frame, instruction)
        if instruction.op == Op.END_TURN:
            trace_ability(game, frame.origin.ability)
            return
        frame.in_progress = not finished
        frame.instruction += finished
        if not finished or game.depth != depth or game.shuffled_mask:
            return
        if game.stale:
            apply_continuous_effects(game, pool)
        if game.step == Step.OVER or game.iteration_count > MAX_ITERATIONS_PER_TURN:
            _trace_resolution(game, pool, frame, address)
            return
    if game.logging == TRACING:
        _trace_resolution(game, pool, frame, address)
    _pop_frame(game, pool, frame)
