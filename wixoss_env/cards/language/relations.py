"""Selectors and conditions on where cards are relative to each other, and on LRIG teams."""

from dataclasses import replace

from ...engine.bytecode import CardSetRegister, Measure, Operator, Relation
from ...engine.vocabulary import LANES, AbilityKind, Marker, Zone
from ..errors import CardError
from ..formatting import format_enum_name
from ..model.expressions import (
    CANDIDATE,
    Amount,
    CardOperand,
    CardSelector,
    get_card_sets,
)
from ..text.noun_phrases import format_reference
from .arithmetic import difference
from .choices import charms_of, under
from .expressions import count, make_amount
from .keywords import TEAM_SIZE
from .selectors import THIS, THIS_WAY, YOU

__all__ = [
    "ANY_TEAM",
    "YOUR_LEFT_ASSIST",
    "YOUR_RIGHT_ASSIST",
    "facing_marker",
    "last_under",
    "layer_icons_of",
    "next_to",
    "with_ability",
    "with_hosted_cards",
]

_CANDIDATE_SPOT = make_amount(Measure.SPOT, "", CANDIDATE)

YOUR_LEFT_ASSIST = replace(THIS, card_sets=(CardSetRegister.LEFT_ASSIST,))
YOUR_RIGHT_ASSIST = replace(THIS, card_sets=(CardSetRegister.RIGHT_ASSIST,))

_HIGHEST_TEAM = make_amount(Measure.TEAM, "", YOU.lrigs, Operator.MAXIMUM)
_LOWEST_TEAM = make_amount(Measure.TEAM, "", YOU.lrigs, Operator.MINIMUM)
ANY_TEAM = replace(
    (count(YOU.lrigs) >= TEAM_SIZE) & (_LOWEST_TEAM >= 1) & (_LOWEST_TEAM >= _HIGHEST_TEAM),
    text="your three LRIGs are of one [Team]",
)


def next_to(cards: CardSelector, reference: CardOperand) -> CardSelector:
    """The SIGNI of `cards` whose lane is next to that of one SIGNI: `next_to(YOU.signi, THIS)`."""
    reference_cards = replace(THIS_WAY, card_sets=get_card_sets(reference))
    if not reference_cards.is_single_reference:
        raise CardError("next_to() takes THIS, THAT or a choice of one SIGNI as its reference")
    spot = make_amount(Measure.SPOT, "", reference_cards)
    condition = difference(_CANDIDATE_SPOT, spot).equals(1)
    for value in (_CANDIDATE_SPOT, spot):
        condition &= (value >= 1) & (value <= LANES)
    text = f"in a lane next to that of {format_reference(reference_cards.card_sets)}"
    return cards.add_condition(condition, text)


def facing_marker(cards: CardSelector, marker: Marker) -> CardSelector:
    """The SIGNI of `cards` in front of a lane that has `marker`, even if that lane is empty."""
    has_marker = make_amount(Measure.FACING_MARKERS, "", CANDIDATE) // (1 << marker) % 2 >= 1
    return cards.add_condition(has_marker, f"facing a lane with a [{format_enum_name(marker)}]")


def with_ability(cards: CardSelector, kind: AbilityKind) -> CardSelector:
    """The `cards` that have an Enter, Auto or Action ability, as `kind` says."""
    if kind not in (AbilityKind.ENTER, AbilityKind.AUTO, AbilityKind.ACTION):
        raise CardError(f"kind must be ENTER, AUTO or ACTION, got {kind!r}")
    has_kind = make_amount(Measure.ABILITY_KINDS, "", CANDIDATE) // (1 << kind) % 2 >= 1
    return cards.add_condition(has_kind, f"with an [{format_enum_name(kind)}] ability")


def with_hosted_cards(cards: CardSelector, *, or_under: bool = True) -> CardSelector:
    """The `cards` that have a Charm, Accessory or Soul, or with `or_under` a card under them."""
    zones = (Zone.ACCESSORY, Zone.SOUL, *[Zone.UNDER] * or_under)
    hosted_count = count(charms_of(CANDIDATE)) + count(replace(under(CANDIDATE), zones=zones))
    text = f"with a card attached{' or under it' if or_under else ''}"
    return cards.add_condition(hosted_count >= 1, text)


def last_under(cards: CardOperand) -> CardSelector:
    """The cards, now anywhere, that were under `cards` when those just left the field."""
    return replace(under(cards), zones=tuple(Zone), relation=Relation.LAST_UNDER)


def layer_icons_of(cards: CardSelector) -> Amount:
    """The number of abilities with the Layer icon that `cards` have on the field."""
    return make_amount(Measure.LAYER_ABILITIES, "the number of [Layer] icons of {}", cards)
