"""The feature bytes that describe a card in an observation, so a policy can play unseen cards."""

from ...engine import card_tables
from ...engine.bytecode import Change, Measure, Op
from ...engine.card_tables import Trait
from ...engine.vocabulary import AbilityKind, CardType, Color, Event, Zone
from ..bitmasks import make_bitmask
from ..model.abilities import (
    Ability,
    ModalEffect,
    Operation,
    iterate_conditions,
    iterate_operations,
)
from ..model.card_definition import CardDefinition
from ..model.expressions import Amount, CardChoice, CardSelector, get_selector

_MAX_VALUE = 30
"""Larger values, such as an infinite limit, are clipped to this."""
_VARIABLE_SIZE = 1
"""The size of an effect whose amount depends on the game state."""
_ALL_CARDS_SIZE = 3
"""The size of an effect on all cards that match a selector."""
_KEYWORD_BYTE_MASK = 0xFF
_EVENT_OFFSET = 16
_DEPENDENCY_ZONES = (
    Zone.DECK,
    Zone.LIFE,
    Zone.HAND,
    Zone.ENER,
    Zone.TRASH,
    Zone.FIELD,
    Zone.LRIG_TRASH,
)
_DEPENDENCY_BITS: dict[tuple[Zone, ...] | None, int] = {
    (zone,): index for index, zone in enumerate(_DEPENDENCY_ZONES)
}
_OTHER_DEPENDENCY_BIT = len(_DEPENDENCY_ZONES)


def _get_effect_size(operation: Operation) -> int:
    """Return thousands of power for a power change, and else the number of cards."""
    if operation.op == Op.CHANGE and operation.mode in (Change.POWER, Change.BASE_POWER):
        power = operation.amount
        return abs(power) // 1000 if isinstance(power, int) else _VARIABLE_SIZE
    if isinstance(operation.cards, CardSelector) and operation.op != Op.NEGATE_ATTACK:
        return 1 if operation.cards.card_sets else _ALL_CARDS_SIZE
    count = operation.cards.count if isinstance(operation.cards, CardChoice) else operation.amount
    return abs(count) if isinstance(count, int) else _VARIABLE_SIZE


def _encode_class(operation: Operation, ability: Ability) -> int:
    """Return the scope code of the first class that `operation` or `ability` filters on, or 0."""
    count = operation.cards.count if isinstance(operation.cards, CardChoice) else operation.amount
    amounts = [*ability.condition.sums, *([count] if isinstance(count, Amount) else [])]
    operands = [
        operation.cards,
        *(term.cards for amount in amounts for term in amount.terms),
        *(other.cards for other in iterate_operations(ability.steps)),
    ]
    for cards in map(get_selector, filter(None, operands)):
        for predicate in cards.predicates:
            if predicate.classes:
                is_off_field = Zone.FIELD not in cards.zones
                return _MAX_VALUE + 1 + 2 * predicate.classes[0].index + is_off_field
    return 0


def _encode_scope(operation: Operation, ability: Ability) -> int:
    """Return the largest constant power or level bound of `operation`, or else its class code."""
    cards = operation.cards and get_selector(operation.cards)
    bounds = (
        [bound // 1000 for bound in cards.power_bounds if isinstance(bound, int)] if cards else []
    )
    bounds += [bound for bound in cards.level_bounds if isinstance(bound, int)] if cards else []
    return max(0, min(max(bounds), _MAX_VALUE)) if bounds else _encode_class(operation, ability)


def _write_effect(
    features: card_tables.EffectFeatures, operation: Operation | None, ability: Ability
) -> None:
    if operation:
        features.verb = operation.verb
        features.amount = max(0, min(_get_effect_size(operation), _MAX_VALUE))
        features.scope = _encode_scope(operation, ability)


def write_ability_features(features: card_tables.AbilityFeatures, ability: Ability) -> None:
    """Write the trigger, cost and main effect of `ability` to `features`."""
    trigger = ability.trigger
    features.when = _EVENT_OFFSET + trigger.event if trigger else 1 + ability.kind
    if trigger and trigger.event == Event.IS_VANISHED and trigger.selects_other and trigger.other:
        features.when = _EVENT_OFFSET + Event.IS_VANISHED_FACING
    if ability.kind == AbilityKind.ENTER:
        features.when = 1 + ability.kind
    is_prevention = trigger is not None and trigger.event == Event.WOULD_TAKE_DAMAGE
    if ability.role and not is_prevention:
        features.when, features.effect.verb = 1 + AbilityKind.CONST, ability.verb
    cards_paid = sum(map(_get_effect_size, iterate_operations(ability.other_costs)))
    is_conditional = bool(ability.condition.sums) or any(
        isinstance(step, ModalEffect) for step in ability.steps
    )
    features.cost = min(len(ability.ener.symbols) + cards_paid + is_conditional, _MAX_VALUE)
    _write_effect(features.effect, ability.main_effect, ability)


def _encode_dependencies(card: CardDefinition) -> int:
    """Return a bitmask of the zones that the conditions of `card` measure."""
    return make_bitmask(
        _DEPENDENCY_BITS.get(term.cards.zones if term.cards else None, _OTHER_DEPENDENCY_BIT)
        for ability in card.list_abilities()
        for condition in (ability.condition, *iterate_conditions(ability.steps))
        for amount in condition.sums
        for term in amount.terms
        if term.measure != Measure.ONE
    )


def _list_described_effects(card: CardDefinition) -> list[tuple[Ability, Operation | None]]:
    """Return the main effects of `card`, its secondary effects, then those that it grants."""
    play = None if card.type in (CardType.LRIG, CardType.ASSIST) else card.play
    abilities = [*filter(None, (play, card.trap)), *card.abilities]
    granted = dict.fromkeys(child for ability in abilities for child in ability.nested_abilities)
    return [
        *((ability, ability.main_effect) for ability in abilities),
        *((ability, effect) for ability in abilities for effect in ability.secondary_effects),
        *((ability, ability.main_effect) for ability in granted),
    ]


def write_card_features(output: card_tables.CardFeatures, card: CardDefinition) -> None:
    """Write the observation features of `card` to `output`."""
    output.type = 1 + card.type
    output.colors = make_bitmask(card.colors) & ~(1 << Color.COLORLESS)
    output.level = card.level
    output.power = min(card.limit or card.power // 1000, _MAX_VALUE)
    output.cost = len(card.cost.symbols)
    output.colored_cost = sum(bool({*symbol} & {*card.colors}) for symbol in card.cost.symbols)
    class_codes = [1 + signi_class.index for signi_class in card.classes]
    output.signi_class, output.second_class, *_ = (*class_codes, 0, 0)
    output.coins, output.depends_on = card.coins, _encode_dependencies(card)
    traits = {
        Trait.RISE: card.rise,
        Trait.CROSS: card.right_of or card.left_of,
        Trait.TRAP: card.trap,
        Trait.CONVERT: card.converts,
        Trait.CRAFT: card.is_craft,
    }
    output.traits = make_bitmask(trait for trait, is_present in traits.items() if is_present)
    output.keywords = make_bitmask(card.keywords) & _KEYWORD_BYTE_MASK
    output.timings = make_bitmask(card.timings)
    if card.burst:
        _write_effect(output.burst, card.burst.main_effect, card.burst)
    effects = _list_described_effects(card)
    for features, (ability, operation) in zip(output.abilities, effects, strict=False):
        write_ability_features(features, ability)
        _write_effect(features.effect, operation, ability)
