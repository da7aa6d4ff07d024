"""Declaring a number, a color, a class, a card name or a kind of card, which `NOTED` then holds."""

import functools
import operator
from collections.abc import Sequence
from dataclasses import replace

from ...engine.bytecode import Op
from ...engine.vocabulary import FIRST_PUBLIC_ZONE, MAX_LEVEL, Color, Prompt, Verb
from ..errors import CardError
from ..model.abilities import ModalEffect, Operation
from ..model.expressions import ALWAYS, CANDIDATE, CardChoice, CardSelector, Condition, Number
from ..model.signi_classes import SigniClass
from ..text.noun_phrases import describe_selector, format_noun_phrase
from .control_flow import either
from .effects import note
from .expressions import NOTED, count
from .selectors import ANY_CARD, YOU, PlayerReference

__all__ = [
    "declare_class",
    "declare_color",
    "declare_kind",
    "declare_name",
    "declare_number",
    "is_selected",
    "note_name",
    "of_declared_kind",
    "select_color",
]


def _declare(prompt: Prompt, noun: str, player: PlayerReference, maximum: Number) -> Operation:
    text = f"{'declare' if player == YOU else 'your opponent declares'} {noun}"
    return Operation(Op.DECLARE, Verb.NONE, text, amount=maximum, who=player.who, mode=prompt)


def declare_number(
    at_most: Number | None = None, *, at_least: int = 0, player: PlayerReference = YOU
) -> Operation:
    """`player` declares a number for `NOTED`. With no `at_most` it stands for a level: 0 to 5."""
    maximum = at_most or MAX_LEVEL
    if at_least < 0 or (isinstance(maximum, int) and at_least > maximum):
        raise CardError(f"at_least must be from 0 to {maximum}, got {at_least}")
    noun = "a number" + (f" that is at most {at_most}" if at_most else "")
    if at_least:
        noun = f"a number from {at_least} to {maximum}"
    return replace(_declare(Prompt.NUMBER, noun, player, maximum), operand=at_least)


def declare_color(player: PlayerReference = YOU, *, colorless: bool = True) -> Operation:
    """`player` declares a color, or if allowed `colorless`, for `sharing(NOTED_COLOR)`."""
    noun = "a color or colorless" if colorless else "a color"
    return _declare(Prompt.COLOR, noun, player, Color.COLORLESS if colorless else Color.BLACK)


def select_color(cards: CardSelector, *, any_number: bool = False) -> Operation:
    """Select one color, or `any_number`, that `cards` have. Several uses add up in `NOTED`."""
    if not isinstance(cards, CardSelector) or (
        min(cards.zones) < FIRST_PUBLIC_ZONE and not cards.card_sets
    ):
        raise CardError("select_color() takes a selector of public or chosen cards")
    text = f"select {'any of the colors' if any_number else 'a color'} of {{}}"
    return Operation(Op.DECLARE, Verb.NONE, text, cards, mode=Prompt.COLOR, operand=int(any_number))


def is_selected(color: Color) -> Condition:
    """`select_color` has selected `color`."""
    return replace(NOTED // (1 << color) % 2 >= 1, text=f"{color.name.lower()} is selected")


def declare_class(player: PlayerReference = YOU) -> Operation:
    """`player` declares a SIGNI class, for `sharing(NOTED_CLASS)`."""
    return _declare(Prompt.CLASS, "a class", player, len(SigniClass) - 1)


def declare_name(cards: CardSelector = ANY_CARD, player: PlayerReference = YOU) -> Operation:
    """`player` declares the name of a card like `cards`, for `sharing(NOTED_NAME)`."""
    kind = replace(cards, owners=ANY_CARD.owners, zones=ANY_CARD.zones)
    if cards.card_sets or cards.colors or replace(cards, predicates=()).has_filters:
        raise CardError(f"a name is declared by type and class, got {describe_selector(cards)}")
    declaration = _declare(Prompt.NAME, f"the name of {format_noun_phrase(kind)}", player, 0)
    return replace(declaration, cards=kind)


def declare_kind(kinds: Sequence[CardSelector], player: PlayerReference = YOU) -> ModalEffect:
    """`player` declares one of `kinds`, such as `(ANY_CARD.signi, ANY_CARD.spells)`."""
    options = (
        replace(note(index), text=f"declare {format_noun_phrase(kind)}")
        for index, kind in enumerate(kinds)
    )
    return either(*options, by=player)


def _match_kind(index: int, kind: CardSelector) -> Condition:
    if kind.card_sets:
        raise CardError(f"a kind is a filter on ANY_CARD, got {describe_selector(kind)}")
    candidate = replace(kind, card_sets=CANDIDATE.card_sets, conditions=())
    is_match = functools.reduce(operator.and_, kind.conditions, ALWAYS) & (count(candidate) >= 1)
    return NOTED.equals(index) & is_match


def of_declared_kind(cards: CardSelector, kinds: Sequence[CardSelector]) -> CardSelector:
    """The `cards` that match whichever of `kinds` was declared by `declare_kind(kinds)`."""
    condition = functools.reduce(operator.or_, map(_match_kind, range(len(kinds)), kinds))
    return cards.add_condition(condition, "of the declared kind")


def note_name(card: CardChoice) -> Operation:
    """Store the name of the chosen `card`, which you can see, for `NOTED_NAME`."""
    if not isinstance(card, CardChoice):
        raise CardError(f"note_name() takes a choice, got {type(card).__name__}")
    cards = replace(ANY_CARD, card_sets=(card,))
    return Operation(Op.DECLARE, Verb.NONE, "note the name of {}", cards, mode=Prompt.NAME)
