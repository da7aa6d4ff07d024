"""Choices of cards. A choice is made once, so bind it to a variable to refer to it again."""

from dataclasses import replace

from ...engine.bytecode import Group, PickMode, Relation, RelativePlayer
from ...engine.state import MAX_CARDS
from ...engine.vocabulary import Zone
from ..errors import CardError
from ..model.expressions import (
    CardChoice,
    CardOperand,
    CardSelector,
    ChoiceMethod,
    GroupConstraint,
    Number,
    get_card_sets,
    get_selector,
)
from ..model.printed_values import SIGNI_TYPES
from ..text.noun_phrases import describe_selector
from .selectors import YOU, PlayerReference

__all__ = [
    "accessories_of",
    "among",
    "any_number",
    "any_targets",
    "at_random",
    "both",
    "bottom",
    "charms_of",
    "choose",
    "facing",
    "found",
    "host_of",
    "remember",
    "target",
    "top",
    "top_until",
    "under",
]


def _make_choice(
    cards: CardSelector,
    count: Number | None,
    up_to: Number | None,
    method: ChoiceMethod,
    by: PlayerReference = YOU,
) -> CardChoice:
    if not isinstance(cards, CardSelector):
        raise CardError(f"{method}() takes a selector such as OPPONENT.signi, got {cards!r}")
    if (
        method in ("top", "bottom", "until", "random")
        and len(cards.owners) > 1
        and not cards.card_sets
    ):
        raise CardError(f"{method}() takes one player's cards, got {describe_selector(cards)}")
    if method in ("top", "bottom", "until") and cards.zones not in ((Zone.DECK,), (Zone.LIFE,)):
        raise CardError(
            f"{method}() takes a deck or the Life Cloth, got {describe_selector(cards)}"
        )
    if up_to is not None or count is None:
        return CardChoice(cards, up_to, PickMode.UP_TO, method, by.who)
    picking = PickMode.ALL_OR_NONE if method == "target" else PickMode.AS_MANY_AS_POSSIBLE
    return CardChoice(cards, count, picking, method, by.who)


def target(
    cards: CardSelector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    by: PlayerReference = YOU,
) -> CardChoice:
    """Targets, chosen before the effect starts. None if there are fewer than `count`."""
    return _make_choice(cards, count, up_to, "target", by)


def any_targets(cards: CardSelector, *, total_power: int = 0) -> CardChoice:
    """Any number of targets, whose powers sum to at most `total_power` if given."""
    choice = _make_choice(cards, None, None, "target")
    return choice.total_power(at_most=total_power) if total_power else choice


def choose(
    cards: CardSelector,
    count: Number = 1,
    *,
    up_to: Number | None = None,
    by: PlayerReference = YOU,
) -> CardChoice:
    """Cards chosen when the step is reached: `count`, or all if there are fewer."""
    return _make_choice(cards, count, up_to, "choose", by)


def any_number(cards: CardSelector, *, at_least: int = 0, by: PlayerReference = YOU) -> CardChoice:
    """Any number of `cards`, chosen when the step is reached; none if fewer than `at_least`."""
    choice = _make_choice(cards, None, None, "choose", by)
    constraint = GroupConstraint(Group.TOTAL_COUNT, (at_least, None))
    return replace(choice, constraint=constraint) if at_least else choice


def found(cards: CardSelector, up_to: Number = 1, *, by: PlayerReference = YOU) -> CardChoice:
    """From 0 to `up_to` cards, which the player `by` finds by searching a deck."""
    return _make_choice(cards, 0, up_to, "search", by)


def at_random(cards: CardSelector, count: Number = 1) -> CardChoice:
    """`count` of `cards`, selected at random."""
    return _make_choice(cards, count, None, "random")


def top(pile: CardSelector, count: Number = 1) -> CardChoice:
    """The top `count` cards of `pile`: a deck or the Life Cloth."""
    return _make_choice(pile, count, None, "top")


def bottom(pile: CardSelector, count: Number = 1) -> CardChoice:
    """The bottom `count` cards of `pile`: a deck or the Life Cloth."""
    return _make_choice(pile, count, None, "bottom")


def top_until(sought: CardSelector, count: int = 1, *, total_level: int = 0) -> CardChoice:
    """A deck's top cards, revealed until `count` match `sought`, or those reach `total_level`."""
    choice = _make_choice(sought, MAX_CARDS, None, "until")
    if total_level and count != 1:
        raise CardError(f"top_until() takes count or total_level, got {count} and {total_level}")
    group = Group.TOTAL_LEVEL if total_level else Group.TOTAL_COUNT
    constraint = GroupConstraint(group, (total_level or count, None))
    return replace(choice, constraint=constraint) if total_level or count > 1 else choice


def remember(cards: CardSelector) -> CardChoice:
    """All cards that match `cards` now, stored for later steps."""
    return _make_choice(cards, MAX_CARDS, None, "all")


def among(choice: CardChoice) -> CardSelector:
    """A selector for the cards of `choice` that are still in the zone they were chosen in."""
    return CardSelector(choice.cards.owners, choice.cards.zones, card_sets=(choice,))


def both(*parts: CardOperand) -> CardSelector:
    """The union of `parts`, which are choices or `THIS`, for one operation to act on."""
    zones = tuple(dict.fromkeys(zone for part in parts for zone in get_selector(part).zones))
    card_sets = tuple(card_set for part in parts for card_set in get_card_sets(part))
    return CardSelector(tuple(RelativePlayer), zones, card_sets=card_sets)


def facing(cards: CardOperand) -> CardSelector:
    """The SIGNI in front of `cards`."""
    return CardSelector(
        tuple(RelativePlayer), (Zone.FIELD,), SIGNI_TYPES, get_card_sets(cards), Relation.FACING
    )


def under(cards: CardOperand) -> CardSelector:
    """The cards under `cards`: a SIGNI or `YOUR_LRIG`."""
    return CardSelector(
        tuple(RelativePlayer), (Zone.UNDER,), (), get_card_sets(cards), Relation.UNDER
    )


def charms_of(cards: CardOperand) -> CardSelector:
    """The Charms attached to `cards`."""
    return CardSelector(
        tuple(RelativePlayer), (Zone.ATTACHED,), (), get_card_sets(cards), Relation.ATTACHED
    )


def accessories_of(cards: CardOperand) -> CardSelector:
    """The Accessories attached to `cards`."""
    return replace(under(cards), zones=(Zone.ACCESSORY,))


def host_of(cards: CardOperand) -> CardSelector:
    """The card on the field that `cards` are attached to or under."""
    return CardSelector(
        tuple(RelativePlayer), (Zone.FIELD,), (), get_card_sets(cards), Relation.HOST
    )
