"""Handler of CHANGE in a resolving effect, which adds a timed change to a card."""

from ..abilities.changes import get_card_value, is_change_prohibited
from ..abilities.immunity import scale_power_change
from ..abilities.timed_effects import add_timed_change, end_timed_change
from ..abilities.triggers import dispatch_event
from ..bytecode import ANY_ZONE_CHANGES, Change, Duration, Instruction
from ..card_tables import CardPool
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..primitives.event_log import log_change
from ..state import Frame, State, get_unit, get_zone
from ..types import AbilityId, CardId
from ..vocabulary import FIRST_PUBLIC_ZONE, NO_ABILITY, NO_CARD, AbilityKind, Event, Zone


@kernel
def _find_keyword_ability(game: State, pool: CardPool, card: CardId, keyword: int) -> AbilityId:
    """Return the last ability of `card` that stands for `keyword`, or NO_ABILITY."""
    if card != NO_CARD and get_zone(game, card) == Zone.FIELD:
        unit = get_unit(game, card)
        for index in range(unit.ability_count - 1, -1, -1):
            if has_bit(pool.abilities[unit.abilities[index]].keywords, keyword):
                return unit.abilities[index]
    return NO_ABILITY


@kernel
def _end_grants_of_kind(game: State, pool: CardPool, card: CardId, kind: int) -> None:
    """End the timed effects that give `card` an ability of `kind`. A keyword is a Const."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if effect.card == card and effect.change == Change.ABILITY:
            record = pool.abilities[effect.amount]
            effect.ended |= kind == (AbilityKind.CONST + 0 if record.keywords else record.kind + 0)
        elif effect.card == card and effect.change == Change.KEYWORD:
            effect.ended |= kind == AbilityKind.CONST


@kernel
def _is_in_range(game: State, instruction: Instruction, card: CardId) -> bool:
    """Return whether `card` is in a zone where the change of `instruction` applies."""
    zone, change = get_zone(game, card), instruction.mode
    if zone == Zone.FIELD or zone < FIRST_PUBLIC_ZONE or not has_bit(ANY_ZONE_CHANGES, change):
        return zone == Zone.FIELD
    return change >= Change.ADD_COLOR or not has_bit(instruction.cards.zones, Zone.FIELD)


@kernel
def execute_change(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId, value: int
) -> bool:
    """Apply the change of `instruction` with `value` to `card`. Returns whether it applied."""
    origin, change, duration = frame.origin, instruction.mode + 0, instruction.operand
    if not _is_in_range(game, instruction, card) or is_change_prohibited(
        game, pool, card, change, origin.controller, origin.source
    ):
        return False
    if change == Change.DOUBLE_POWER:
        change, value = Change.POWER + 0, get_unit(game, card).power + 0
    elif change == Change.POWER:
        value = get_card_value(game, pool, frame, instruction, card, value)
        value = scale_power_change(game, pool, card, value, origin.controller, origin.source, False)
    elif change == Change.SAME_KEYWORD:
        change, value = Change.ABILITY + 0, _find_keyword_ability(game, pool, origin.subject, value)
        if value == NO_ABILITY:
            return True
    elif change == Change.STATUS and has_bit(get_unit(game, card).statuses, value):
        return False
    elif change == Change.BECOME:
        value -= 1
        if value < 0:
            return False
    elif change == Change.LOSE_KIND:
        _end_grants_of_kind(game, pool, card, value)
    elif change == Change.LOSE_ABILITY:
        value = origin.ability + 0
        if duration == Duration.THIS_GAME and end_timed_change(game, card, Change.ABILITY, value):
            return True
    effect = add_timed_change(game, card, change, value, origin.controller, duration)
    if change == Change.ABILITY and pool.abilities[value].reads_stored_value:
        effect.stored_value = frame.stored_value
    if get_zone(game, card) == Zone.FIELD and change != Change.STATUS:
        log_change(game, card, instruction.verb, change, value)
    if change == Change.POWER and value < 0:  # The qualifier is the amount of the fall.
        dispatch_event(game, pool, Event.POWER_FALLS, game.cause, card, NO_CARD, -value)
    return True
