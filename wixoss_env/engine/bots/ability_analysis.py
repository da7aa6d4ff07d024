"""The heuristic bot's analysis of an ability's instructions: its effects, targets and drawbacks."""

from ..bytecode import (
    MEASURED_BOUND,
    CardSetRegister,
    Instruction,
    InstructionFlag,
    Likeness,
    Op,
    RelativePlayer,
    Selector,
)
from ..card_tables import AbilityRecord, CardPool
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..state import Frame
from ..vocabulary import Verb, Zone

REMOVAL_VERBS = 1 << Verb.VANISH | 1 << Verb.BOUNCE | 1 << Verb.TRASH | 1 << Verb.WEAKEN
REMOVAL_VERBS |= 1 << Verb.RETURN_TO_DECK | 1 << Verb.TO_ENER | 1 << Verb.EXCLUDE
HOSTILE_VERBS = 1 << Verb.CRUSH | 1 << Verb.DISCARD | 1 << Verb.FREEZE | 1 << Verb.COUNTER
HOSTILE_VERBS |= 1 << Verb.DAMAGE | 1 << Verb.SILENCE
_HARMFUL_VERBS = REMOVAL_VERBS | HOSTILE_VERBS | 1 << Verb.DOWN
_WRITABLE_REGISTERS = (1 << CardSetRegister.THIS) - 1
_NOTED_LIKENESSES = 1 << Likeness.NOTED_COLOR | 1 << Likeness.NOTED_NAME
_NOTED_LIKENESSES |= 1 << Likeness.NOTED_CLASS | 1 << Likeness.NOTED_LANE


@kernel
def can_preselect(cards: Selector) -> bool:
    """Return whether `cards` can be evaluated before its ability resolves."""
    registers = cards.registers | cards.excluded_registers | cards.reference_registers
    bound = min(cards.min_level, cards.max_level, cards.min_power, cards.max_power)
    return (
        cards.zones != 0
        and not registers & _WRITABLE_REGISTERS
        and bound != MEASURED_BOUND
        and not has_bit(_NOTED_LIKENESSES, cards.likeness)
        and cards.clauses.start == cards.clauses.stop
        and cards.condition.start == cards.condition.stop
    )


@kernel
def _affects_opponent(instruction: Instruction) -> bool:
    if instruction.cards.zones:
        return has_bit(instruction.cards.owners, RelativePlayer.OPPONENT) and not has_bit(
            instruction.cards.registers, CardSetRegister.THIS
        )
    return instruction.who == RelativePlayer.OPPONENT


@kernel
def is_benefit(instruction: Instruction) -> bool:
    """Return whether `instruction` starts an effect that is neither a cost nor a drawback.

    An effect on chosen cards starts at its CHOOSE, whose selector has the candidates.
    """
    if instruction.verb == Verb.NONE or has_bit(instruction.flag_mask, InstructionFlag.AS_A_COST):
        return False
    is_on_choice = instruction.cards.registers & _WRITABLE_REGISTERS != 0
    if instruction.op == Op.MAY or (is_on_choice and instruction.op != Op.CHOOSE):
        return False
    return not has_bit(_HARMFUL_VERBS, instruction.verb) or _affects_opponent(instruction)


@kernel
def has_benefit(pool: CardPool, ability: AbilityRecord, verb_mask: int) -> bool:
    """Return whether `ability` has a benefit whose verb is in `verb_mask`."""
    for address in range(ability.code.start, ability.code.stop):
        if has_bit(verb_mask, pool.code[address].verb) and is_benefit(pool.code[address]):
            return True
    return False


@kernel
def has_life_drawback(pool: CardPool, start: int, stop: int) -> bool:
    """Return whether an instruction from `start` to `stop` destroys its controller's Life Cloth."""
    for address in range(start, stop):
        instruction = pool.code[address]
        is_trashed = instruction.verb == Verb.TRASH and instruction.cards.zones == 1 << Zone.LIFE
        is_crushed = instruction.op == Op.CRUSH or instruction.op == Op.DAMAGE
        is_replaced = has_bit(instruction.flag_mask, InstructionFlag.RECYCLED)
        if (is_trashed or is_crushed) and not (is_replaced or _affects_opponent(instruction)):
            return True
    return False


@kernel
def has_field_drawback(pool: CardPool, start: int, stop: int) -> bool:
    """Return whether an instruction from `start` to `stop` removes its controller's SIGNI."""
    for address in range(start, stop):
        instruction = pool.code[address]
        if (
            has_bit(REMOVAL_VERBS & ~(1 << Verb.WEAKEN), instruction.verb)
            and instruction.op != Op.MAY
            and instruction.cards.zones == 1 << Zone.FIELD
            and not _affects_opponent(instruction)
        ):
            return True
    return False


@kernel
def lacks_chosen_target(pool: CardPool, frame: Frame) -> bool:
    """Return whether the optional block at the MAY of `frame` only benefits from empty choices."""
    start, lacks_target = pool.abilities[frame.origin.ability].code.start, False
    empty_registers = 0
    for address in range(start, frame.instruction):
        instruction = pool.code[address]
        if instruction.op == Op.CHOOSE:
            cards = frame.registers[instruction.output_register]
            empty_registers |= int(not cards[0] | cards[1]) << instruction.output_register
    for address in range(frame.instruction + 1, pool.code[frame.instruction].operand):
        if is_benefit(pool.code[address]):
            return False
        lacks_target |= pool.code[address].cards.registers & empty_registers != 0
    return lacks_target
