"""The bundled cards: printed values from the index, joined to behavior from a product module."""

import dataclasses
import importlib
import pkgutil
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypedDict, Unpack

from ..engine.vocabulary import CardType, Color, Keyword, Timing
from . import products
from .card import Card
from .errors import CardError
from .index.card_index import get_card_index
from .index.entry import IndexEntry
from .language import card_types
from .language.counters import coins
from .model.abilities import Ability, Effect
from .model.ener import Ener
from .model.expressions import CardOperand, Condition, Number
from .model.printed_values import LRIG_TYPES, SIGNI_TYPES, SINGLE_USE_TYPES, Icon
from .model.signi_classes import SPELL_CLASSES, SigniClass

_PRODUCT_CODE = re.compile(r"(?:WXDi-|WX2[4-9]-|WD[AK]-)?\w+")
_defined_cards: dict[str, Card] = {}


class BehaviorOptions(TypedDict, total=False):
    """The keyword arguments of `define_card`. Each means what it does in the card's constructor."""

    cost: Effect
    """Costs besides the printed ener and coins; for a Resona, its play condition."""
    coin_cost: Number
    """Replaces the printed coin cost of a card whose text changes it."""
    when: Condition
    burst: Effect
    trap: Effect
    song: Effect
    rise: CardOperand | Sequence[CardOperand]
    either_side: bool
    max_accessories: int
    right_of: str | Sequence[str]
    left_of: str | Sequence[str]
    converts: Color | Sequence[Color]
    price: Ability | Sequence[Ability]
    encore: Effect
    cuts_in: bool
    attack_phase_when: Condition
    spell_class: SigniClass
    """The class that a spell's text gives it in every zone."""
    team: Condition
    """A PIECE's Team or Dream Team condition."""
    timing: Timing | Sequence[Timing]
    """A Resona's timing, which is part of its text."""


def get_product_code(number: str) -> str:
    """Return the product of the card `number`: "WXDi-D02" for "WXDi-D02-20"."""
    match = _PRODUCT_CODE.match(number)
    return match[0] if match else ""


def _get_module_name(number: str) -> str:
    """Return the name of the module that must define the card `number`."""
    return f"{products.__name__}.{get_product_code(number).lower().replace('-', '_')}"


def _parse_ener(symbols: Sequence[str]) -> Ener:
    return Ener(
        tuple(
            tuple(Color[name] for name in symbol.split("/") if name != Color.COLORLESS.name)
            for symbol in symbols
        )
    )


def _get_printed_arguments(entry: IndexEntry) -> dict[str, Any]:
    """Return the keyword arguments, except costs, that `entry` gives to its type's constructor."""
    card_type = CardType[entry.type]
    arguments: dict[str, Any] = {
        "number": entry.number,
        "name": entry.name,
        "colors": [Color[name] for name in entry.colors],
        "ja": entry.name_ja,
        "aka": entry.aliases,
        "reprints": " ".join(entry.reprints),
        "only": entry.limiting,
    }
    if card_type in SIGNI_TYPES:
        classes = tuple(map(SigniClass, entry.classes))
        arguments |= {"classes": classes, "level": entry.level, "power": entry.power}
    if card_type in LRIG_TYPES:
        arguments |= {"lrig_types": entry.lrig_types, "team": entry.team}
        arguments |= {"level": entry.level, "limit": entry.limit}
    if entry.timings:
        arguments["timing"] = [Timing[name] for name in entry.timings]
    if entry.is_relay:
        arguments["relay"] = True
    return arguments


def _create_card(entry: IndexEntry, text: Sequence[Any], options: BehaviorOptions) -> Card:
    card_type, arguments = CardType[entry.type], _get_printed_arguments(entry)
    if repeated := sorted(arguments.keys() & options.keys()):
        raise CardError(f"{entry.number} {entry.name}: {repeated[0]}= is given by the card index")
    arguments |= options
    spell_class = arguments.pop("spell_class", None)
    coin_cost = arguments.pop("coin_cost", entry.coin_cost)
    if card_type != CardType.SIGNI:
        coin_costs = [coins(coin_cost)] if coin_cost else []
        arguments["cost"] = [_parse_ener(entry.cost), *coin_costs, options.get("cost", ())]
    if card_type not in SINGLE_USE_TYPES:
        text = [*(Keyword[name] for name in entry.keywords), *text]
    elif abilities := [item for item in text if isinstance(item, Ability)]:
        price = arguments.get("price", ())
        arguments["price"] = [*(price if isinstance(price, Sequence) else [price]), *abilities]
        text = [item for item in text if not isinstance(item, Ability)]
    constructor: Callable[..., Card] = getattr(card_types, card_type.name.lower())
    card = constructor(text=text, **arguments)
    if spell_class:
        if card_type != CardType.SPELL or spell_class not in SPELL_CLASSES:
            raise CardError(f"{entry.number} {entry.name}: it cannot have {spell_class!r}")
        card = dataclasses.replace(card, classes=(spell_class,))
    if entry.is_token or entry.coins or entry.icons:
        icons = tuple(Icon[name] for name in entry.icons)
        return dataclasses.replace(card, is_craft=entry.is_token, coins=entry.coins, icons=icons)
    return card


def define_card(
    number: str, *text: Ability | Keyword | Effect, **options: Unpack[BehaviorOptions]
) -> Card:
    """Make the card with the main number `number` playable. Only product modules call this.

    `text` is its abilities, or the effects and off-field abilities of a spell, ARTS or PIECE.
    """
    entry = get_card_index().get_entry(number)
    if entry is None:
        raise CardError(f"number must be a main number in the card index, got {number!r}")
    label = f"{number} {entry.name}"
    if entry.type not in CardType.__members__:
        raise CardError(f"{label}: a marker is a Counter or a Marker, and has no definition")
    if not entry.needs_definition:
        raise CardError(f"{label}: it has no text, so it is playable without a definition")
    if number in _defined_cards:
        raise CardError(f"{label}: it is defined twice")
    if entry.has_burst != ("burst" in options):
        raise CardError(f"{label}: burst= is required exactly if the card has a Life Burst")
    if entry.has_text != bool(text or options.keys() - {"burst"}):
        raise CardError(f"{label}: text is required exactly if the card has rules text")
    card = _create_card(entry, text, options)
    # `load_card` imports only that module, and the cached tables depend only on the package.
    caller = sys._getframe(1).f_globals["__name__"]
    if caller != (expected := _get_module_name(number)):
        raise CardError(f"{label}: define_card must be called in {expected}, got {caller}")
    _defined_cards[number] = card
    return card


def load_card(entry: IndexEntry) -> Card:
    """Return the playable card for `entry`, importing its product module if it needs one."""
    if not entry.needs_definition:
        return _create_card(entry, (), {})
    importlib.import_module(_get_module_name(entry.number))
    return _defined_cards[entry.number]


def import_products() -> set[str]:
    """Import every product module, and return the numbers of the cards that they define."""
    for module in pkgutil.iter_modules(products.__path__, f"{products.__name__}."):
        importlib.import_module(module.name)
    return set(_defined_cards)
