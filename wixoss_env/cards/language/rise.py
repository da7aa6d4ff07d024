"""The parts of a Rise: the SIGNI that a card is put on, and cards from other zones."""

import functools
import itertools
import operator
from collections.abc import Sequence
from dataclasses import replace

from ...engine.bytecode import Group, PickMode
from ...engine.vocabulary import LANES, AbilityKind, Zone
from ..errors import CardError
from ..model.abilities import Ability
from ..model.expressions import (
    ALWAYS,
    CardChoice,
    CardOperand,
    CardSelector,
    Condition,
    get_selector,
)
from .choices import choose
from .effects import put_under
from .expressions import count, levels_among
from .selectors import THIS, THIS_WAY, YOU

__all__: list[str] = []

_ZONES = ((Zone.FIELD,), (Zone.TRASH,), (Zone.ENER,))


def _get_count(part: CardOperand) -> int:
    return part.count if isinstance(part, CardChoice) and isinstance(part.count, int) else 1


def _is_base(part: CardOperand) -> bool:
    return get_selector(part).zones == (Zone.FIELD,)


def count_bases(parts: Sequence[CardOperand]) -> int:
    """Return the number of SIGNI on the field that the Rise `parts` take."""
    return sum(map(_get_count, filter(_is_base, parts)))


def check_rise(parts: Sequence[CardOperand]) -> None:
    """Raise `CardError` unless each of `parts` is a selector or a choice of a fixed number."""
    for part in parts:
        if not isinstance(part, CardSelector | CardChoice):
            raise CardError(f"rise= takes a selector such as YOU.signi, got {part!r:.60}")
        cards = get_selector(part)
        if cards.zones not in _ZONES or cards.owners != (YOU.who,) or cards.card_sets:
            raise CardError("rise= takes your cards on the field, in the trash or in the ener zone")
        if isinstance(part, CardChoice) and not (
            part.method == "choose"
            and part.pick_mode != PickMode.UP_TO
            and part.count in (1, 2, 3)
            and part.group in (Group.ANY, Group.DIFFERENT_LEVELS)
        ):
            raise CardError("rise= takes a choice of exactly 2 or 3, such as choose(YOU.signi, 2)")
        has_group = isinstance(part, CardChoice) and part.group
        is_zone_shared = sum(get_selector(other).zones == cards.zones for other in parts) > 1
        if is_zone_shared and (has_group or not _is_base(part)):
            raise CardError("rise= takes several parts in one zone only if they are plain SIGNI")
    if count_bases(parts) > LANES:
        raise CardError(f"rise= takes at most {LANES} SIGNI, got {count_bases(parts)}")


def make_rise_condition(parts: Sequence[CardOperand]) -> Condition:
    """Return the condition that `THIS_WAY` are SIGNI for `parts`, and the other cards exist."""
    condition, bases = ALWAYS, []
    for part in parts:
        cards = get_selector(part)
        cards = replace(cards, card_sets=THIS_WAY.card_sets) if _is_base(part) else cards.other
        if isinstance(part, CardChoice) and part.group:
            condition &= levels_among(cards) >= _get_count(part)
        else:
            condition &= count(cards) >= _get_count(part)
        bases += [(cards, _get_count(part))] * _is_base(part)
    # Hall's condition: each subset of the parts matches as many SIGNI as it takes.
    for size in range(2, len(bases) + 1):
        for subset in itertools.combinations(bases, size):
            union = functools.reduce(operator.or_, (cards for cards, _ in subset))
            condition &= count(union) >= sum(number for _, number in subset)
    return condition


def make_stacking_ability(parts: Sequence[CardOperand]) -> Ability | None:
    """Return the ability that puts the `parts` that are off the field under the card, if any."""
    steps = tuple(
        put_under(THIS, part if isinstance(part, CardChoice) else choose(part))
        for part in parts
        if not _is_base(part)
    )
    return Ability(AbilityKind.PLAY, steps) if steps else None
