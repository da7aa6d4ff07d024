"""Consts that refer to what their card's Enter ability chose or declared."""

from dataclasses import replace

from ...engine.bytecode import Duration, Measure
from ...engine.vocabulary import AbilityKind
from ..errors import CardError
from ..model.abilities import Ability, Conditional
from ..model.expressions import CardOperand
from ..text.ability_text import describe_ability
from .control_flow import when
from .expressions import make_amount, there_is
from .modifiers import during
from .selectors import THIS

__all__ = ["linked_const"]

_HAS_ITS_ABILITIES = replace(make_amount(Measure.SILENCED, "", THIS) <= 0, text="")


def linked_const(ability: Ability, *, about: CardOperand | None = None) -> Conditional:
    """In an Enter: this card's Const `ability`, which reads `NOTED`, or `about` as `THAT`."""
    if not (isinstance(ability, Ability) and ability.kind == AbilityKind.CONST):
        raise CardError(f"ability must be a Const, got {ability!r:.60}")
    condition = replace(ability.condition & _HAS_ITS_ABILITIES, text=ability.condition.text)
    linked = replace(ability, condition=condition, ends_with_source=True)
    scope = "for {}, " if about else ""
    text = f'{scope}this card has "{describe_ability(ability)}"'
    operation = replace(during(Duration.THIS_GAME, linked, about=about), text=text)
    return when(replace(there_is(THIS), text=""), operation)
