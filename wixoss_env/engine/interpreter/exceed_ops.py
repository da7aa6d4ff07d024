"""Handler of the instruction that uses an Exceed ability without its cost."""

from ..abilities.static_abilities import NOT_TIMED, add_replacement, clear_replacements
from ..bytecode import Instruction
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..primitives.decisions import is_answered, offer_range, open_decision, take_answer
from ..primitives.frames import has_free_frame, push_frame
from ..primitives.use_limits import has_uses_left, record_use
from ..state import Frame, State
from ..vocabulary import Action, Prompt, Spot, Verb


@kernel
def execute_use_exceed(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have the controller choose and start an Exceed Action of their center LRIG.

    `game.replacements` holds the options, because a decision describes its entries.
    """
    owner = frame.origin.controller
    lrig = game.players[owner].units[Spot.LRIG]
    if not (has_bit(game.players[owner].occupied, Spot.LRIG) and has_free_frame(game)):
        return True
    maximum = evaluate_amount(game, pool, frame, instruction.terms)
    clear_replacements(game)
    for index in range(lrig.ability_count):
        ability = lrig.abilities[index]
        is_other = ability != frame.origin.ability and 0 < pool.abilities[ability].exceed <= maximum
        if is_other and has_uses_left(game, pool, lrig.card, ability):
            add_replacement(game, ability, owner, lrig.card, NOT_TIMED)
    if not game.replacement_count:
        return True
    if not is_answered(game):
        open_decision(game, owner, Prompt.PREVENTION, lrig.card)
        game.decision.verb = Verb.USE
        offer_range(game, Action.OPTION, (1 << game.replacement_count) - 1)
        return False
    ability = game.replacements[take_answer(game) - Action.OPTION].ability
    clear_replacements(game)
    record_use(game, pool, lrig.card, ability)
    push_frame(game, pool, ability, owner, lrig.card).is_free = True
    return True
