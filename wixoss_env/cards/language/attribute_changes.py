"""Continuous changes to a card's level, limit, colors, classes, names and LRIG types."""

from dataclasses import replace

from ...engine.bytecode import CardSetRegister, Change, Measure, Op
from ...engine.evaluation.identity import EVERY_LRIG_NAME
from ...engine.vocabulary import MAX_LEVEL, CardType, Color, Timing, Verb, Zone
from ..bitmasks import make_bitmask
from ..card import Card
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.abilities import Ability, Effect, Operation, iterate_operations
from ..model.expressions import Amount, CardChoice, CardOperand, CardSelector, Number, Summand
from ..model.signi_classes import SigniClass
from ..text.ability_text import describe_ability
from .selectors import THIS

__all__ = [
    "CardType",
    "also_levels",
    "also_type",
    "base_level",
    "become",
    "borrow_colors",
    "borrow_lrig_types",
    "borrow_names",
    "change_level",
    "change_limit",
    "everywhere",
    "forbid_coins",
    "gain_class",
    "gain_color",
    "gain_every_lrig_name",
    "gain_lrig_type",
    "gain_timing",
    "ignore_limiting",
    "ignore_lrig_type",
    "lose_classes",
    "set_color",
]

_COLORS = tuple(color for color in Color if color != Color.COLORLESS)


def _make_change(change: Change, text: str, cards: CardOperand, value: Number = 0) -> Operation:
    return Operation(Op.CHANGE, Verb.CHANGE_RULES, text, cards, value, mode=change)


def _format_delta(noun: str, delta: Number) -> str:
    return (
        f"give {{}} {delta:+} {noun}"
        if isinstance(delta, int)
        else f"add {delta} to the {noun} of {{}}"
    )


def base_level(cards: CardOperand, value: Number) -> Operation:
    """Set the base level of `cards` to `value`: in a public zone, or in a Const in any zone."""
    return _make_change(Change.BASE_LEVEL, f"set the base level of {{}} to {value}", cards, value)


def change_level(cards: CardOperand, delta: Number) -> Operation:
    """Add `delta`, which may be negative, to the level of `cards`. A level is at least 0."""
    return _make_change(Change.LEVEL, _format_delta("level", delta), cards, delta)


def change_limit(cards: CardOperand, delta: Number) -> Operation:
    """Add `delta`, which may be negative, to the limit of the center LRIGs `cards`."""
    return _make_change(Change.LIMIT, _format_delta("limit", delta), cards, delta)


def gain_color(cards: CardOperand, color: Color | Number, *others: Color) -> Effect:
    """`cards` also have `color` and `others`. `color` can be `NOTED`, after `declare_color`."""
    colors = (color, *others)
    if any(item is Color.COLORLESS for item in colors):
        raise CardError("color must be one of the five colors, got COLORLESS")
    texts = [f"make {{}} also {join_words(list(map(_format_color, colors)), 'and')}"]
    return [
        _make_change(Change.ADD_COLOR, text, cards, item)
        for item, text in zip(colors, texts + [""] * len(others), strict=True)
    ]


def _format_color(color: Color | Number) -> str:
    return Color(color).name.lower() if isinstance(color, int) else "the declared color"


def set_color(cards: CardOperand, color: Color | Number) -> Operation:
    """`cards` have only `color`, which can be `NOTED`. With `COLORLESS` they lose their colors."""
    return _make_change(Change.SET_COLOR, f"make {{}} {_format_color(color)}", cards, color)


def gain_class(cards: CardOperand, kind: SigniClass | Amount | None) -> Operation:
    """`cards` also have the class `kind`, which can be `NOTED`; with None, every class."""
    if kind is None:
        return _make_change(Change.ADD_CLASS, "give {} every class", cards, -len(SigniClass))
    if isinstance(kind, Amount):
        return _make_change(Change.ADD_CLASS, "give {} the declared class", cards, kind)
    text = f"give {{}} the class <{format_enum_name(kind)}>"
    return _make_change(Change.ADD_CLASS, text, cards, kind.index)


def lose_classes(cards: CardOperand) -> Operation:
    """`cards` lose their classes. They keep those of a later `gain_class`."""
    return _make_change(Change.LOSE_CLASSES, "take all classes from {}", cards)


def become(cards: CardOperand, model: Card | CardChoice) -> Operation:
    """The SIGNI `cards` have the printed values and abilities of a Craft or of one chosen SIGNI."""
    change = _make_change(Change.BECOME, "turn {} into a copy of that SIGNI", cards)
    if isinstance(model, Card) and model.is_craft and model.type == CardType.SIGNI:
        return replace(
            change, verb=Verb.SILENCE, text=f'turn {{}} into "{model.name}"', amount=model
        )
    if not (isinstance(model, CardChoice) and model.is_single):
        raise CardError(f"model must be a Craft SIGNI or a choice of one SIGNI, got {model!r}")
    return replace(change, amount=Amount((Summand(Measure.DEFINITION_ID, model.picked.signi),), ""))


def gain_lrig_type(cards: CardSelector, *names: str) -> Effect:
    """In a Const: the LRIGs `cards` also have the LRIG types `names`."""
    text = f"give {{}} the LRIG type {join_words([f'<{name}>' for name in names], 'and')}"
    return [
        replace(_make_change(Change.ADD_LRIG_TYPE, "" if index else text, cards), amount=name)
        for index, name in enumerate(names)
    ]


def gain_every_lrig_name(cards: CardSelector = THIS) -> Operation:
    """In a Const: `cards` also have the names of all LRIGs."""
    return _make_change(Change.ADD_NAME, "give {} the name of every LRIG", cards, EVERY_LRIG_NAME)


def _borrow_attribute(
    change: Change, noun: str, cards: CardSelector, to: CardSelector
) -> Operation:
    return replace(_make_change(change, f"{{host}} also has the {noun} of {{}}", cards), host=to)


def borrow_names(cards: CardSelector, *, to: CardSelector = THIS) -> Operation:
    """In a Const: `to`, on the field, also has the names of `cards`."""
    return _borrow_attribute(Change.BORROW_NAMES, "names", cards, to)


def borrow_lrig_types(cards: CardSelector, *, to: CardSelector = THIS) -> Operation:
    """In a Const: `to`, such as `YOUR_LRIG`, also has the LRIG types of `cards`."""
    return _borrow_attribute(Change.BORROW_LRIG_TYPES, "LRIG types", cards, to)


def borrow_colors(cards: CardSelector, *, to: CardSelector = THIS) -> Operation:
    """In a Const: `to`, on the field, also has the colors of `cards`."""
    return _borrow_attribute(Change.BORROW_COLORS, "colors", cards, to)


def also_levels(cards: CardSelector, *levels: int) -> Operation:
    """In a Const: the level filters of their owner's cards may read `cards` as any of `levels`."""
    if not levels or not set(levels) <= set(range(MAX_LEVEL + 1)):
        raise CardError(f"levels must be from 0 to {MAX_LEVEL}, got {levels!r}")
    text = f"you may treat {{}} as level {join_words(list(map(str, levels)), 'or')}"
    return _make_change(Change.ALSO_LEVELS, text, cards, make_bitmask(levels))


def also_type(cards: CardSelector, card_type: CardType) -> Operation:
    """In a Const: the filters of their owner's cards may read `cards` as a SIGNI or a Resona."""
    if card_type not in (CardType.SIGNI, CardType.RESONA):
        raise CardError(f"card_type must be CardType.SIGNI or RESONA, got {card_type!r}")
    noun = "SIGNI" if card_type == CardType.SIGNI else "Resona"
    return _make_change(Change.ALSO_TYPE, f"you may treat {{}} as a {noun}", cards, card_type)


def forbid_coins(cards: CardSelector) -> Operation:
    """In a Const: no coins can be paid for `cards` or their abilities."""
    return _make_change(Change.FORBID_COINS, "no coins can be paid for {}", cards, 1)


def gain_timing(cards: CardSelector, timing: Timing) -> Operation:
    """In a Const: `cards`, such as `YOU.cards.resonas`, can also be used at `timing`."""
    text = f"give {{}} the use timing {format_enum_name(timing)}"
    return _make_change(Change.TIMING, text, cards, timing)


def ignore_limiting(cards: CardSelector) -> Operation:
    """In a Const: the limiting conditions of `cards`, such as `YOU.cards.arts`, are ignored."""
    return _make_change(Change.IGNORE_LIMITING, "ignore the limiting conditions of {}", cards)


def ignore_lrig_type(cards: CardSelector) -> Operation:
    """In a Const: a LRIG of any type can grow into `cards`; for `THIS`, use `everywhere`."""
    return _make_change(Change.IGNORE_LRIG_TYPE, "ignore LRIG types to grow into {}", cards)


def everywhere(ability: Ability) -> Ability:
    """The Const `ability`, which changes only `THIS` or `THIS.now_in(zone)`, works in all zones."""
    steps = []
    for step in iterate_operations(ability.steps if ability.is_continuous else ()):
        cards = step.cards
        if not (isinstance(cards, CardSelector) and cards.card_sets == (CardSetRegister.THIS,)):
            break
        is_unqualified = cards.zones == (Zone.FIELD,)
        steps.append(
            replace(step, cards=replace(cards, zones=tuple(Zone))) if is_unqualified else step
        )
    if not steps or len(steps) < len(ability.steps):
        raise CardError(f"everywhere() takes a Const on THIS, got {describe_ability(ability)}")
    return replace(ability, steps=tuple(steps), is_everywhere=True)
