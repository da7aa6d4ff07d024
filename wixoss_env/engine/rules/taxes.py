"""The costs that effects add to an attack, a Guard, an Auto ability, or upping in the up phase."""

from ..abilities.static_abilities import clear_replacements, query_abilities, truncate_replacements
from ..bytecode import Role
from ..card_tables import CardPool
from ..jit.decorators import kernel
from ..primitives.frames import is_source_on_field, push_frame
from ..state import Frame, State, clear_cause, get_owner, get_unit
from ..types import CardId
from ..vocabulary import NO_CARD, Event, RuleAbility, Step
from .field import up_card

_REMAINING_COUNT, _HAS_FAILED, _ABILITY_DEPTH = range(3)
"""The locals of a TAX frame. The last is 1 plus the frame index of a taxed ability, or 0."""


@kernel
def _list_taxes(game: State, pool: CardPool, event: int, card: CardId) -> int:
    """Append the taxes on `event` by `card` to `game.replacements`. Returns their first index."""
    first_index = game.replacement_count + 0
    query_abilities(game, pool, Role.TAX, event, get_owner(card), card, NO_CARD, 0)
    return first_index


@kernel
def count_taxes(game: State, pool: CardPool, event: int, card: CardId) -> int:
    """Return the number of TAX abilities that apply to `event` of `card`."""
    first_index = _list_taxes(game, pool, event, card)
    count = game.replacement_count - first_index
    truncate_replacements(game, first_index)
    return count


@kernel
def are_taxes_payable(game: State, pool: CardPool, event: int, card: CardId) -> bool:
    """Return whether each tax on the attack or Guard `event` of `card` could be paid alone."""
    first_index, are_payable = _list_taxes(game, pool, event, card), True
    for index in range(first_index, game.replacement_count):
        are_payable &= bool(game.replacements[index].is_payable)
    truncate_replacements(game, first_index)
    return are_payable


@kernel
def start_tax_payment(
    game: State, pool: CardPool, event: int, card: CardId, ener_count: int
) -> None:
    """Make the owner of `card` pay `ener_count` ener and the taxes on its attack or Guard."""
    if ener_count or count_taxes(game, pool, event, card):
        push_frame(game, pool, RuleAbility.TAX, get_owner(card), card).stored_value = ener_count


@kernel
def start_ability_tax(game: State, pool: CardPool, frame: Frame, depth: int) -> None:
    """Make the controller of the Auto in `frame`, which is at `depth`, pay the taxes on it."""
    source = frame.origin.source
    if source != NO_CARD and count_taxes(game, pool, Event.RESOLVES, source):
        frame.interrupted = True
        payment = push_frame(game, pool, RuleAbility.TAX, get_owner(source), source)
        payment.locals[_ABILITY_DEPTH] = depth


@kernel
def _get_taxed_event(game: State, frame: Frame) -> int:
    if frame.locals[_ABILITY_DEPTH]:
        return Event.RESOLVES
    if game.step == Step.DRAW:
        return Event.IS_UPPED
    return Event.ATTACKS if frame.origin.controller == game.turn_player else Event.GUARDS


@kernel
def _finish_payment(game: State, pool: CardPool, frame: Frame, event: int) -> None:
    """Cancel an attack, a Guard or an Auto with an unpaid tax, or up a card with none unpaid."""
    has_failed, card = frame.locals[_HAS_FAILED] != 0, frame.origin.source
    if event == Event.ATTACKS:
        game.attack.negated |= has_failed
    elif event == Event.RESOLVES:
        game.frames[frame.locals[_ABILITY_DEPTH] - 1].is_nullified |= has_failed
    elif event == Event.GUARDS:
        game.attack.is_guard_unpaid = has_failed and game.attack.is_guarded
    elif not has_failed and is_source_on_field(game, frame) and get_unit(game, card).down:
        clear_cause(game)
        up_card(game, pool, card)
        game.stale = True


@kernel
def execute_pay_taxes(game: State, pool: CardPool, frame: Frame, is_failure: bool) -> bool:
    """Start the payment of the next tax, last to first. Returns whether none is left.

    With `is_failure`, `frame` is that of a tax which was not paid, and that ends the payment.
    """
    if is_failure:
        payment = game.frames[game.depth - 2]
        payment.locals[_REMAINING_COUNT], payment.locals[_HAS_FAILED] = 0, 1
        return True
    card, event = frame.origin.source, _get_taxed_event(game, frame)
    _list_taxes(game, pool, event, card)
    count = game.replacement_count + 0
    count = min(count, frame.locals[_REMAINING_COUNT]) if frame.in_progress else count
    if count:
        frame.locals[_REMAINING_COUNT] = count - 1
        push_frame(game, pool, game.replacements[count - 1].ability, get_owner(card), card)
    clear_replacements(game)
    if not count:
        _finish_payment(game, pool, frame, event)
    return count == 0
