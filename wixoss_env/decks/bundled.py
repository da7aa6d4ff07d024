"""The starter decks bundled with the package."""

import functools

from ..cards import Card
from ..cards.registry import get_card_registry
from .deck import MAX_COPIES, Deck

_CLASSIC_PRODUCTS = {
    "white-hope": "WD01",
    "red-ambition": "WD02",
    "blue-appli": "WD03",
    "green-wanna": "WD04",
    "black-desire": "WD05",
    "blue-request": "WD06",
    "black-crave": "WD07",
    "black-will": "WD08",
}
_CARDS_PER_PRODUCT = 18

_MODERN_LISTS = {
    "ancient-surprise": (
        "WXDi-D01",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011",
            4: "012 013 014 015 016 017 018 019 020 021",
        },
    ),
    "nijisanji-sanbaka": (
        "WXDi-D02",
        {
            1: "01LAT 02L 03L 04L 05LAT 06LT 07LT 08LAT 09LA 10LA 19LAT",
            4: "20 21 22 23 24 25 26 27 28 29",
        },
    ),
    "no-limit": (
        "WXDi-D03",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011",
            4: "012 013 014 015 016 017 018 019 020 021",
        },
    ),
    "card-jockey": (
        "WXDi-D04",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011",
            4: "012 013 014 015 016 017 018 019 020 021",
        },
    ),
    "uchu-no-hajimari": (
        "WXDi-D05",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011",
            4: "012 013 014 015 016 017 018 019 020 021",
        },
    ),
    "diagram": (
        "WXDi-D06",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011",
            4: "012 013 014 015 016 017 018 019 020 021",
        },
    ),
    "dxm": (
        "WXDi-D07",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011 012",
            4: "013 014 015 016 017 018 019 020 021 022",
        },
    ),
    "white-hope-diva": (
        "WXDi-D08",
        {
            1: "001 002 003 004 005 006 007 008 009 010 011 012 023",
            3: "020",
            4: "013 014 015 016 017 018 019 021 022",
        },
    ),
    "double-heroines-hirana": (
        "WXDi-D09",
        {
            1: "H01 H02 H03 H04 H05 H06 H07 H08 H09 H10 H11 H12 H14 H18",
            2: "H13 H15 H16 H17 H20 H21 H23 H24 H25 H27 H29",
            4: "H19 H22 H26 H28",
        },
    ),
    "double-heroines-piruluk": (
        "WXDi-D09",
        {
            1: "P01 P02 P03 P04 P05 P06 P07 P08 P09 P10 P11 P12 P13 P17",
            2: "P14 P15 P16 P18 P20 P25 P26",
            4: "P19 P21 P22 P23 P24 P27",
        },
    ),
    "white-alt-hope": (
        "WX24-D1",
        {
            1: "01 02 03 04 05 06 07 08 09 10 12 21 22 23 24",
            2: "13 16 17 18",
            3: "14",
            4: "11 15 19 20 25 26",
        },
    ),
    "red-alt-ambition": (
        "WX24-D2",
        {
            1: "01 02 03 04 05 06 07 08 09 10 21 22 23 24",
            2: "12 13 14 16 17 18",
            4: "11 15 19 20 25 26",
        },
    ),
    "blue-alt-appli": (
        "WX24-D3",
        {
            1: "01 02 03 04 05 06 07 08 09 10 21 22 23 24",
            2: "12 13 14 16 17 18",
            4: "11 15 19 20 25 26",
        },
    ),
    "green-alt-wanna": (
        "WX24-D4",
        {
            1: "01 02 03 04 05 06 07 08 09 10 21 22 23 24",
            2: "12 13 14 16 17 18",
            4: "11 15 19 20 25 26",
        },
    ),
    "black-alt-desire": (
        "WX24-D5",
        {
            1: "01 02 03 04 05 06 07 08 09 10 13 21 22 23 24",
            2: "12 16 17 18",
            3: "14",
            4: "11 15 19 20 25 26",
        },
    ),
}
"""For each modern starter deck: its product code, and card number suffixes by copy count."""
_OTHER_LISTS = {
    "uriths-miasma": (
        "WXDi-EXD01",
        {
            1: "WD05-003 WD05-004 WD05-005 WXDi-D03-005 WXDi-D03-006 WXDi-D05-001 WXDi-P01-006 "
            "WXDi-P01-011 WXDi-P02-025 WXDi-P03-025 WXDi-P06-003 WXDi-P06-013",
            2: "WXDi-D06-017 WXDi-P01-043 WXDi-P02-046 WXDi-P03-087 WXDi-P03-089 WXDi-P04-043 "
            "WXDi-P04-082 WXDi-P05-081 WXDi-P05-082 WXDi-P05-087 WXDi-P06-078",
            3: "WXDi-D05-013 WXDi-P05-083",
            4: "WXDi-D01-020 WXDi-D07-014 WXDi-P03-065",
        },
    ),
    "key-layla": (
        "WDK01",
        {
            1: "001 002 003 004 005 006 007 008 009 010",
            4: "011 012 013 014 015 016 017 020 WD01-017 WXK01-121",
        },
    ),
    "key-piruluk": (
        "WDK02",
        {
            1: "001 003 007 008 009 WDA-F02-02 WDA-F02-04 WDA-F02-05 WDK01-010 WX10-014",
            4: "011 012 013 014 015 016 017 020 WD01-016 WXK01-122",
        },
    ),
    "key-midoriko": (
        "WDK03",
        {
            1: "001 002 003 004 005 006 007 009 WD20-007 WDK01-010",
            4: "011 012 013 014 015 016 017 020 WD01-017 WXK01-121",
        },
    ),
    "key-guzuko": (
        "WDK04",
        {
            1: "001 003 006 007 WD22-010-G WDA-F05-06 WDK01-010 WX09-006 WX17-023 WX18-023",
            4: "011 012 013 014 015 016 017 020 WD01-016 WXK01-122",
        },
    ),
    "key-tama": (
        "WDK05",
        {
            1: "T01 T03 T07 T09 T10 WD01-005 WD13-008 WDA-F01-05 WDA-F01-09 WX18-007",
            4: "T11 T12 T13 T14 T15 T16 T17 T20 WD01-017 WXK01-121",
        },
    ),
    "key-remember": (
        "WDK05",
        {
            1: "R01 R02 R03 R04 R05 R06 R08 R09 WDA-F02-07 WDK01-010",
            4: "R11 R12 R13 R14 R15 R16 R17 R20 WD01-016 WXK01-122",
        },
    ),
    "key-ril": (
        "WDK06",
        {
            1: "R01 R03 R07 R08 R09 WD15-007 WD17-002 WD17-005 WDK05-T10 WX15-009",
            4: "R11 R12 R13 R14 R15 R16 R17 R20 WD01-017 WXK01-121",
        },
    ),
    "key-carnival": (
        "WDK06",
        {
            1: "C01 C02 C03 C04 C05 C06 C07 C08 C09 WDK01-010",
            4: "C11 C12 C13 C14 C15 C16 C17 C20 WD01-016 WXK01-122",
        },
    ),
    "key-iona": (
        "WDK07",
        {
            1: "Y01 Y02 Y03 Y04 Y05 Y06 Y07 Y08 WDA-F03-09 WDK05-T10",
            4: "Y11 Y12 Y13 Y14 Y15 Y16 Y17 Y20 WD01-017 WXK01-121",
        },
    ),
    "key-eldora": (
        "WDK07",
        {
            1: "E01 E02 E03 E04 E05 E06 E07 E08 E09 WDK01-010",
            4: "E11 E12 E13 E14 E15 E16 E17 E20 WD01-016 WXK01-122",
        },
    ),
    "key-yuzuki": (
        "WDK08",
        {
            1: "Y01 Y02 Y03 Y05 Y06 Y07 Y08 Y09 WDA-F03-05 WDK01-010",
            4: "Y11 Y12 Y13 Y14 Y15 Y16 Y17 Y20 WD01-017 WXK01-121",
        },
    ),
    "key-lov": (
        "WDK08",
        {
            1: "L01 L02 L03 L04 L05 L06 L07 L08 L09 WDK05-T10",
            4: "L11 L12 L13 L14 L15 L16 L17 L20 WD01-016 WXK01-122",
        },
    ),
}
"""The same for the other official decks. A card of another product has its whole number."""

CLASSIC_DECKS = tuple(_CLASSIC_PRODUCTS)
MODERN_DECKS = tuple(_MODERN_LISTS)
BUNDLED_DECKS = CLASSIC_DECKS + MODERN_DECKS + tuple(_OTHER_LISTS)
STARTER_DECKS = BUNDLED_DECKS[:5]


def _list_classic_cards(product: str) -> list[Card]:
    """Return four copies of each main deck card of `product`, and one of each other card."""
    cards = (
        get_card_registry().find_card(f"{product}-{index + 1:03}")
        for index in range(_CARDS_PER_PRODUCT)
    )
    return [card for card in cards for _ in range(MAX_COPIES if card.in_main_deck else 1)]


def _expand_card_list(product: str, numbers: dict[int, str]) -> list[Card]:
    return [
        get_card_registry().find_card(number if "-" in number else f"{product}-{number}")
        for copies, suffixes in numbers.items()
        for number in suffixes.split() * copies
    ]


@functools.cache
def load_bundled_deck(name: str) -> Deck:
    cards = (
        _list_classic_cards(_CLASSIC_PRODUCTS[name])
        if name in _CLASSIC_PRODUCTS
        else _expand_card_list(*(_MODERN_LISTS | _OTHER_LISTS)[name])
    )
    main = sorted((card for card in cards if card.in_main_deck), key=lambda card: card.number)
    return Deck(tuple(main), tuple(card for card in cards if not card.in_main_deck), name)
