"""Compiles the event filter of an ability. Each alternative takes a further ability row."""

from ...engine import card_tables
from ...engine.bytecode import Role
from ...engine.vocabulary import Event
from ..bitmasks import make_bitmask
from ..model.abilities import Ability
from ..model.expressions import Condition
from ..model.triggers import EventFilter
from .operands import OperandCompiler
from .table_writer import TableWriter


def _list_variants(ability: Ability) -> tuple[EventFilter, ...]:
    return ability.trigger.variants if ability.trigger else ()


def starts_with_value(ability: Ability) -> bool:
    """Return whether `NOTED` has a value when the code of `ability` starts."""
    if ability.role != Role.TRIGGER:
        return False
    events = {variant.event for variant in _list_variants(ability)}
    is_inherited = ability.is_timed and not ability.is_queried
    return is_inherited or ability.grouped or events == {Event.POWER_FALLS}


def write_event_filters(
    builder: TableWriter,
    operands: OperandCompiler,
    row: card_tables.AbilityRecord,
    ability: Ability,
    condition: Condition,
    card: int,
) -> None:
    """Write the trigger of `ability`, which also requires `condition`, from `row` on."""
    variants, row.is_immediate = _list_variants(ability), ability.is_immediate
    row.events, row.extra_events = (
        make_bitmask(item.event for item in variants),
        ability.min_events - 1,
    )
    # An attack must outlast the trigger that creates a delayed one on its end.
    for nested in ability.nested_abilities:
        is_delayed = any(item.event == Event.ATTACK_ENDS for item in _list_variants(nested))
        row.events |= int(is_delayed) << Event.ATTACK_ENDS
    for index, variant in enumerate(variants):
        if index:
            label = Ability(ability.kind, ability.steps, trigger=variant, role=ability.role)
            row.alternative = builder.add_labels([label], card)
            row = builder.array[0].abilities[row.alternative]
        row.event, row.causes = variant.event, variant.cause_mask
        row.event_players = make_bitmask(variant.event_players)
        row.qualifiers = make_bitmask(variant.qualifiers)
        row.cause_details = make_bitmask(variant.cause_details)
        row.selects_other = variant.selects_other
        operands.write_selector(row.subject, variant.subject)
        operands.write_selector(row.other, variant.other)
        operands.write_selector(row.source, variant.source)
        if variant.event == Event.BECOMES_TRUE and len(variants) == 1:
            # A change of `condition` alone is not the event.
            operands.write_condition(row.condition, variant.condition)
            operands.write_condition(row.payable, condition)
        else:
            operands.write_condition(row.condition, condition & variant.condition)
