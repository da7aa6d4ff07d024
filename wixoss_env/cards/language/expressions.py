"""Amounts that measure the game state, and conditions built from them."""

import re
from dataclasses import replace

from ...engine.bytecode import MAX_MODES, Measure, Relation
from ...engine.vocabulary import Color, Marker, Step, Zone
from ..bitmasks import make_bitmask
from ..formatting import format_enum_name
from ..model.ener import Ener
from ..model.expressions import (
    ALWAYS,
    Amount,
    CardChoice,
    CardOperand,
    CardSelector,
    Condition,
    Summand,
)
from ..model.signi_classes import SigniClass
from ..text.noun_phrases import (
    describe_selector,
    format_noun_phrase,
    format_possessive,
    format_reference,
    format_verb_phrase,
    format_zone,
    is_center_lrig,
)
from .selectors import ANY_CARD, THIS, THIS_WAY, PlayerReference

__all__ = [
    "ALWAYS",
    "AN_ATTACK_PHASE",
    "ATTACKS_THIS_TURN",
    "A_MAIN_PHASE",
    "CRUSHES_THIS_TURN",
    "NOTED",
    "NOT_A_DRAW_PHASE",
    "NOT_A_GROW_PHASE",
    "NOT_YOUR_MAIN_PHASE",
    "NO_DAMAGE_WAS_DEALT",
    "OPPONENTS_TURN",
    "PAID_EXTRA",
    "YOUR_MAIN_PHASE",
    "YOUR_TURN",
    "all_are",
    "classes_among",
    "classes_shared_by",
    "colors_among",
    "could_pay",
    "count",
    "level_of",
    "levels_among",
    "marked_lanes",
    "names_among",
    "power_of",
    "there_is",
    "there_is_no",
]


def _describe_measured_cards(cards: CardSelector) -> str:
    if cards.is_plain_reference:
        return describe_selector(cards)
    phrase = format_noun_phrase(cards, "", plural=True)
    return (
        f"{phrase} among {format_reference(cards.card_sets)}"
        if cards.is_single_reference
        else phrase
    )


def make_amount(
    measure: Measure, template: str, cards: CardOperand | None = None, mode: int = 0
) -> Amount:
    """Return the `measure` of `cards`. A choice is measured in whichever zones its cards are."""
    cards = replace(THIS_WAY, card_sets=(cards,)) if isinstance(cards, CardChoice) else cards
    text = template.format(_describe_measured_cards(cards)) if cards else template
    text = re.sub(r"the (?:total )?((?:printed )?\w+) of it$", r"its \1", text)
    text = text.replace("its number", "the number of chosen cards")
    return Amount((Summand(measure, cards, mode=mode),), text)


def _make_total_template(name: str, cards: CardOperand) -> str:
    is_single = isinstance(cards, CardSelector) and (
        cards.is_single_reference
        or is_center_lrig(cards)
        or cards.relation in (Relation.FACING, Relation.HOST)
    )
    return f"the {'' if is_single else 'total '}{name} of {{}}"


def count(cards: CardOperand) -> Amount:
    """The number of `cards`."""
    return make_amount(Measure.COUNT, "the number of {}", cards)


def power_of(cards: CardOperand) -> Amount:
    """The total power of `cards`."""
    return make_amount(Measure.POWER, _make_total_template("power", cards), cards)


def level_of(cards: CardOperand) -> Amount:
    """The total level of `cards`."""
    return make_amount(Measure.LEVEL, _make_total_template("level", cards), cards)


def names_among(cards: CardOperand) -> Amount:
    """The number of distinct names among `cards`."""
    return make_amount(Measure.NAMES, "the number of different names of {}", cards)


def levels_among(cards: CardOperand) -> Amount:
    """The number of distinct levels among `cards`."""
    return make_amount(Measure.LEVELS, "the number of different levels of {}", cards)


def colors_among(cards: CardOperand) -> Amount:
    """The number of distinct colors among `cards`, from 0 to 5."""
    return make_amount(Measure.COLORS, "the number of colors of {}", cards)


def classes_among(cards: CardOperand) -> Amount:
    """The number of distinct classes among `cards`."""
    return make_amount(Measure.CLASSES, "the number of different classes of {}", cards)


def classes_shared_by(cards: CardOperand) -> Amount:
    """The number of classes that all of `cards` have."""
    return make_amount(Measure.SHARED_CLASSES, "the number of classes shared by {}", cards)


def marked_lanes(player: PlayerReference, marker: Marker) -> Amount:
    """The number of lanes of `player` that have `marker`."""
    text = f"the number of [{format_enum_name(marker)}] on {format_possessive(player.who)} field"
    return Amount((Summand(Measure.MARKED_LANES, player.signi, mode=marker, who=player.who),), text)


def _describe_presence(card: CardSelector) -> str:
    """Return the verb phrase that says that `card`, a single reference, is in its zones."""
    (card_set,) = card.card_sets
    is_unmoved = isinstance(card_set, CardChoice) and card_set.cards.zones == card.zones
    if is_unmoved or len(card.zones) > 1:
        return "is still there"
    (zone,) = card.zones
    return "is now on the field" if zone == Zone.FIELD else f"is now in the {format_zone(zone)}"


def there_is(cards: CardSelector) -> Condition:
    """At least one card matches `cards`."""
    if cards is THIS_WAY:
        text = "that moved any card"
    elif cards.is_single_reference:
        is_plain = cards.is_plain_reference
        verb_phrase = _describe_presence(cards) if is_plain else format_verb_phrase(cards)
        text = f"{format_reference(cards.card_sets)} {verb_phrase}"
        text = re.sub("^this card is a card for which ", "", text)
    else:
        text = f"there is {format_noun_phrase(cards)}"
    return replace(count(cards) >= 1, text=text)


def there_is_no(cards: CardSelector) -> Condition:
    """No card matches `cards`."""
    if cards.is_single_reference:
        text = f"{format_reference(cards.card_sets)} is {format_noun_phrase(cards, 'not a')}"
    else:
        text = f"there is {format_noun_phrase(cards, 'no')}"
    return replace(count(cards) <= 0, text=text)


def all_are(cards: CardSelector, kind: Color | SigniClass | CardSelector) -> Condition:
    """All of `cards` have the color or class `kind`, or match it; true if there are none."""
    if isinstance(kind, Color):
        text = f"{describe_selector(cards)} are {kind.name.lower()}"
        return replace(count(cards.of(kind)) >= count(cards), text=text)
    kind = kind if isinstance(kind, CardSelector) else ANY_CARD.of(kind)
    text = f"{describe_selector(cards)} are {format_noun_phrase(kind, '', plural=True)}"
    return replace(count(cards.excluding(kind)) <= 0, text=text)


def could_pay(cards: CardSelector, cost: Ener) -> Condition:
    """`cards`, as ener, would pay `cost`. Before any effect, `THIS_WAY` is the ener paid."""
    can_pay = Amount((Summand(Measure.CAN_PAY, cards, cost=cost),), "")
    source_text = "the ener paid for this" if cards is THIS_WAY else describe_selector(cards)
    return replace(can_pay >= 1, text=f"{source_text} could pay {cost}")


def make_mode_condition(local: int, mode: int) -> Condition:
    """Return the condition that `mode` is among the chosen modes stored in `local`."""
    return Amount((Summand(Measure.MODE_CHOSEN, mode=local * MAX_MODES + mode),), "") >= 1


NOTED = make_amount(Measure.STORED_VALUE, "that number")
ATTACKS_THIS_TURN = make_amount(Measure.ATTACKS_THIS_TURN, "the count of attacks this turn")
CRUSHES_THIS_TURN = make_amount(
    Measure.CRUSHES_THIS_TURN, "the Life Cloth that {} crushed this turn", THIS
)

YOUR_TURN = replace(make_amount(Measure.YOUR_TURN, "") >= 1, text="it is your turn")
OPPONENTS_TURN = replace(make_amount(Measure.YOUR_TURN, "") <= 0, text="it is your opponent's turn")
PAID_EXTRA = replace(make_amount(Measure.PAID_EXTRA, "") >= 1, text="you paid the optional cost")
NO_DAMAGE_WAS_DEALT = replace(
    make_amount(Measure.ATTACK_DEALT_DAMAGE, "") <= 0, text="that attack dealt no damage"
)


def _measure_steps(*steps: Step) -> Amount:
    return Amount((Summand(Measure.IN_STEPS, mode=make_bitmask(steps)),), "")


YOUR_MAIN_PHASE = replace(
    YOUR_TURN & (_measure_steps(Step.MAIN) >= 1), text="it is your main phase"
)
NOT_YOUR_MAIN_PHASE = replace(
    _measure_steps(Step.MAIN) <= 1 - make_amount(Measure.YOUR_TURN, ""),
    text="it is not your main phase",
)
A_MAIN_PHASE = replace(_measure_steps(Step.MAIN) >= 1, text="it is a main phase")
NOT_A_DRAW_PHASE = replace(_measure_steps(Step.DRAW) <= 0, text="it is not a draw phase")
NOT_A_GROW_PHASE = replace(_measure_steps(Step.GROW) <= 0, text="it is not a grow phase")
AN_ATTACK_PHASE = replace(
    _measure_steps(Step.PRE_ATTACK, Step.DEFENSE, Step.SIGNI_ATTACK, Step.LRIG_ATTACK) >= 1,
    text="it is an attack phase",
)


def get_local(index: int) -> Amount:
    """Return the value of the frame's local variable number `index`."""
    return Amount((Summand(Measure.LOCAL, mode=index),), "")
