"""Parsing of card numbers in deck lists."""

import functools
import re
from collections import defaultdict

from ..cards import Card, CardError
from ..cards.definitions import get_product_code
from ..cards.index.card_index import get_card_index, list_names
from ..cards.index.entry import IndexEntry
from ..cards.names import normalize_card_name
from ..cards.registry import get_card_registry

CARD_NUMBER_PATTERN = re.compile(
    r"""
    (?: (?<![a-z0-9]) | (?<=[0-9]x) )
    (?P<number>
        (?: (?:W[DX]|SP) [a-z]{0,2} [0-9]{0,2} | PR )
        (?: - [a-z]{0,2} [0-9]{1,3} [a-z]{0,3}? ){1,2}
        (?: - [a-z]{1,2} )?
    )
    (?= x[0-9] | [^a-z0-9] | $ )
    (?P<english> \s* \[EN\] )?
    """,
    re.VERBOSE | re.IGNORECASE,
)

PRODUCT_TAG_PATTERN = re.compile(
    r"""
    [(\[] \s*
    (?P<product> (?:W[DX]|SP) (?: [a-z]{0,2} - [a-z]{0,3} | [a-z]? ) [0-9]{2} )
    \s* [)\]]
    """,
    re.VERBOSE | re.IGNORECASE,
)
"""A tag that names the product of a printing, such as `(WDK03)` or `(WXi-06)`."""

_WIKI_CODES = {"WXD-": "WD", "WXK-P": "WXK", "WXK-D": "WDK", "WX-": "WX"}
_RENUMBERED_IN_ENGLISH = re.compile(r"WXDI-D02-|WXDI-P00-(?!0[01][0-9]|02[0-3])|PR-|SP")


@functools.cache
def _group_by_product() -> dict[str, list[IndexEntry]]:
    entries = defaultdict(list)
    for entry in get_card_index():
        for product in dict.fromkeys(map(get_product_code, (entry.number, *entry.reprints))):
            entries[product.upper()].append(entry)
    return dict(entries)


def find_in_product(name: str, product: str) -> list[IndexEntry]:
    """Return the cards that were printed in `product` and have `name` as a name or an alias."""
    key = normalize_card_name(name)
    entries = _group_by_product().get(product.upper(), ())
    return [entry for entry in entries if key in map(normalize_card_name, list_names(entry))]


def _explain_unknown_number(number: str) -> str:
    product = get_product_code(number.replace("WXDI", "WXDi")).upper()
    if product in _group_by_product():
        return f"{product} has no such number"
    return "no product has that code"


def resolve_card_number(match: re.Match[str]) -> Card:
    """Return the card for a `match` of `CARD_NUMBER_PATTERN`, or raise `CardError`."""
    number = match["number"].upper()
    for wiki_code, printed_code in _WIKI_CODES.items():
        if number.startswith(wiki_code):
            number = printed_code + number.removeprefix(wiki_code)
    if match["english"]:
        if _RENUMBERED_IN_ENGLISH.match(number):
            raise CardError(
                f"{match[0]} cannot be identified: the English edition numbers these cards "
                "differently; give the card's name alone, or its Japanese number"
            )
        number = re.sub("(?<=[0-9]{3})[A-Z]$", "", number)  # The letter of a foil printing.
    if get_card_registry().find_candidates(number):
        return get_card_registry().find_card(number)
    raise CardError(f"{match[0]} is an unknown card: {_explain_unknown_number(number)}")
