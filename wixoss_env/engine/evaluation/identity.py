"""The names, classes and LRIG types of a card, after the changes in `State.overrides`."""

from ..bytecode import AmountTerm, Attribute, Change, Selector
from ..card_tables import (
    ERAS,
    MAX_LRIG_TYPES,
    MAX_POOL_CARDS,
    PREDICATES_PER_WORD,
    CardPool,
    CardRecord,
)
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..primitives.overrides import applies_to_card, get_override_value
from ..state import State, get_owner, get_slot
from ..types import Bitmask, CardId, DefinitionId
from ..vocabulary import CardType, Keyword

EVERY_LRIG_NAME = -1
"""The value of an ADD_NAME that stands for the names of all LRIGs."""


@kernel
def get_current_definition(game: State, card: CardId) -> DefinitionId:
    """Return the definition that `card` has become, or else its own."""
    printed = game.players[get_owner(card)].definition_ids[get_slot(card)]
    return get_override_value(game, card, Change.BECOME, printed)


@kernel
def matches_predicate(record: CardRecord, predicate: int) -> bool:
    return predicate == 0 or has_bit(
        record.predicate_bits[predicate // PREDICATES_PER_WORD], predicate % PREDICATES_PER_WORD
    )


@kernel
def has_lrig_type(lrig: CardRecord, lrig_type: int) -> bool:
    for index in range(MAX_LRIG_TYPES):
        if lrig_type and lrig.lrig_types[index] == lrig_type:
            return True
    return False


@kernel
def shares_lrig_type(lrig: CardRecord, other: CardRecord) -> bool:
    for index in range(MAX_LRIG_TYPES):
        if has_lrig_type(lrig, other.lrig_types[index]):
            return True
    return False


@kernel
def has_same_lrig_types(lrig: CardRecord, other: CardRecord) -> bool:
    for index in range(MAX_LRIG_TYPES):
        if lrig.lrig_types[index] != other.lrig_types[index]:
            return False
    return True


@kernel
def can_grow_by_type(game: State, pool: CardPool, lrig: CardId, card: CardId) -> bool:
    """Return whether the LRIG types of `lrig`, on the field, allow it to grow into `card`."""
    record = pool.cards[get_current_definition(game, card)]
    for index in range(game.override_count):
        entry = game.overrides[index]
        if entry.change == Change.IGNORE_LRIG_TYPE and applies_to_card(game, entry, card):
            return True
        is_added = entry.change == Change.ADD_LRIG_TYPE and applies_to_card(game, entry, lrig)
        if is_added and has_lrig_type(record, entry.value):
            return True
    return shares_lrig_type(pool.cards[get_current_definition(game, lrig)], record)


@kernel
def get_classes(game: State, pool: CardPool, card: CardId, era: int) -> Bitmask:
    """Return the classes of `era` of `card`. A gained class is of the card's own era.

    An ADD_CLASS with the value `-n` gives the first `n` classes.
    """
    printed = pool.cards[get_current_definition(game, card)].classes
    classes = printed[era]
    for index in range(game.override_count):
        entry = game.overrides[index]
        if entry.change == Change.LOSE_CLASSES and applies_to_card(game, entry, card):
            classes = 0
        elif entry.change == Change.ADD_CLASS and applies_to_card(game, entry, card):
            added = 1 << entry.value if entry.value >= 0 else (1 << -entry.value) - 1
            classes |= added if era == int(not printed[0]) else 0
    return classes


@kernel
def _has_name_with_result(pool: CardPool, name: int, predicate: int, expected: bool) -> bool:
    """Return whether `predicate` is `expected` for `name`: a definition id or EVERY_LRIG_NAME."""
    if name != EVERY_LRIG_NAME:
        return matches_predicate(pool.cards[name], predicate) == expected
    for definition_id in range(MAX_POOL_CARDS):
        record = pool.cards[definition_id]
        is_lrig = 0 < record.features.type <= 1 + CardType.ASSIST
        if is_lrig and matches_predicate(record, predicate) == expected:
            return True
    return False


@kernel
def _has_attribute(game: State, pool: CardPool, test: AmountTerm, card: CardId) -> bool:
    """Return whether `card` has the `Attribute` value of `test`, ignoring its negation."""
    definition_id, is_positive = get_current_definition(game, card), test.factor > 0
    if test.measure == Attribute.CLASS:
        classes = 0
        for era in range(ERAS):
            classes |= get_classes(game, pool, card, era)
        return has_bit(classes, test.mode)
    if test.measure == Attribute.GUARD:
        is_printed = has_bit(pool.cards[definition_id].keywords, Keyword.GUARD)
        return get_override_value(game, card, Change.GUARD, int(is_printed)) != 0
    change = Change.ADD_NAME if test.measure == Attribute.NAME else Change.ADD_LRIG_TYPE
    for index in range(game.override_count):
        entry = game.overrides[index]
        if entry.change == change and applies_to_card(game, entry, card):
            if change == Change.ADD_LRIG_TYPE and entry.value == test.mode:
                return True
            if change == Change.ADD_NAME and _has_name_with_result(
                pool, entry.value, test.mode, is_positive
            ):
                return True
    if change == Change.ADD_NAME:
        return _has_name_with_result(pool, definition_id, test.mode, is_positive)
    return has_lrig_type(pool.cards[definition_id], test.mode)


@kernel
def matches_changed_card(game: State, pool: CardPool, selector: Selector, card: CardId) -> bool:
    """Evaluate `selector.predicate` on the current attributes of `card`, one test at a time."""
    is_met = False
    for index in range(selector.attribute_tests.start, selector.attribute_tests.stop):
        test = pool.terms[index]
        is_met = is_met or _has_attribute(game, pool, test, card) == (test.factor > 0)
        if test.ends_sum and not is_met:
            return False
        is_met &= not test.ends_sum
    record = pool.cards[get_current_definition(game, card)]
    return matches_predicate(record, selector.fixed_predicate)
