"""Assigns each change of a Const to the `Layer` in which the engine applies it."""

from ...engine.bytecode import EARLY_LAYERS, Change, Layer, Measure, get_layer
from ...engine.vocabulary import IMMUNITIES, AbilityKind, Event, Keyword
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..model.abilities import Ability, Operation, iterate_operations
from ..model.expressions import CardSelector, Summand
from ..model.traversal import iterate_nodes
from ..text.ability_text import describe_ability

_QUERY_LAYERS = {
    Event.IS_AFFECTED: Layer.IMMUNITY,
    Event.GAINS_ABILITY: Layer.IMMUNITY,
    Event.LOSES_ABILITY: Layer.IMMUNITY,
    Event.CHANGES_POWER: Layer.POWER,
}
"""By event: the first layer that queries its prohibitions and scalings."""


def _reads_power(ability: Ability, operation: Operation) -> bool:
    return any(
        (isinstance(node, Summand) and node.measure == Measure.POWER)
        or (isinstance(node, CardSelector) and node.power_bounds != (None, None))
        for node in iterate_nodes((ability.condition, operation.cards))
    )


def _get_gain_layer(ability: Ability, operation: Operation) -> int:
    gained = operation.amount
    is_borrowing = operation.mode == Change.BORROW_ABILITIES
    layers = get_layer_mask(gained) if isinstance(gained, Ability) else 0
    if _reads_power(ability, operation):
        return Layer.LAST_GAIN if ability.is_granted else Layer.AFTER_POWER
    if ability.is_granted:
        return (
            Layer.NESTED_GAIN
            if layers or operation.mode >= Change.BORROW_ABILITIES
            else Layer.LAST_GAIN
        )
    if layers & EARLY_LAYERS or (
        is_borrowing and isinstance(gained, int) and gained >> AbilityKind.CONST & 1
    ):
        return Layer.EARLY_GAIN
    is_immunity = isinstance(gained, Keyword) and IMMUNITIES >> gained & 1
    return Layer.IMMUNITY if is_immunity else Layer.GAIN


def get_change_layer(ability: Ability, operation: Operation) -> int:
    """Return the layer of `operation`, a change of the Const `ability`.

    A gain comes before the changes that it brings, and after any power that it depends on.
    """
    if (layer := get_layer(operation.mode)) != Layer.GAIN:
        return layer
    layer, gained = _get_gain_layer(ability, operation), operation.amount
    if (
        isinstance(gained, Ability)
        and gained.is_continuous
        and get_layer_mask(gained) & (2 << layer) - 1
    ):
        raise CardError(f"this Const would be gained too late to apply: {describe_ability(gained)}")
    return layer


def get_layer_mask(ability: Ability) -> int:
    """Return a bit for each layer that `ability`, or an ability that it grants, takes part in."""
    if not ability.is_continuous:
        event = ability.trigger.event if ability.trigger and ability.role else None
        return 1 << _QUERY_LAYERS[event] if event in _QUERY_LAYERS else 0
    operations = iterate_operations(ability.steps)
    return make_bitmask(get_change_layer(ability, operation) for operation in operations)
