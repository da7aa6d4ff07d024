"""Every definition against its Japanese text, and the comparison against planted errors."""

import pytest
from cards.comparison.exceptions import load_exceptions
from cards.comparison.mismatches import find_mismatches
from cards.comparison.planted_errors import MUTATORS, plant_errors
from cards.comparison.report import format_report
from support.reference_data import load_reference_cards, needs_shared

from wixoss_env.cards.registry import get_card_registry

PLANTED_ERROR_COUNT = 100
MIN_DETECTION_RATES = dict.fromkeys(MUTATORS, 0.9) | {
    **dict.fromkeys(("up to", "optional"), 0.85),
    **dict.fromkeys(("player", "zone", "dropped condition"), 0.78),
    "dropped Life Burst": 1,
    "ability kind": 1,
}


@needs_shared
@pytest.mark.slow
def test_every_definition_matches_its_japanese_text():
    reference, exceptions = load_reference_cards(), load_exceptions()
    reports = [
        format_report(card, reference[card.number], exceptions.pop(card.number, set()))
        for card in get_card_registry()
    ]
    reports += [f"{number}: stale exception: the card is not playable" for number in exceptions]
    assert not any(reports), "\n".join(filter(None, reports))


@needs_shared
@pytest.mark.slow
@pytest.mark.parametrize("kind", MUTATORS)
def test_planted_errors_are_detected(kind):
    results = plant_errors(kind, load_reference_cards(), PLANTED_ERROR_COUNT)
    undetected = [source for source, is_detected in results if not is_detected]
    assert len(results) == PLANTED_ERROR_COUNT
    assert 1 - len(undetected) / len(results) >= MIN_DETECTION_RATES[kind], "\n".join(undetected)


def create_data(text):
    """Return reference data with an invented `text`."""
    return {"text_ja": text, "burst_ja": None, "type": "signi", "token": False}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("【自】：これがアタックしたとき、カード１枚を引く。（２枚ではない）", []),
        ("【自】：これがアタックしたとき、カード９枚を引く。", ["auto lacks draw 9"]),
        ("【自】《ターン２回》：これがアタックしたとき、引く。", ["auto lacks limit 2 per turn"]),
        ("【自】：引く。", ["auto adds attacks"]),
    ],
)
def test_a_mismatch_names_the_ability_and_the_fact(text, expected):
    card = get_card_registry().find_card("WXDi-P01-067")
    assert [item.difference for item in find_mismatches(card, create_data(text))] == expected


def test_an_exception_accepts_only_its_difference_and_must_not_be_stale():
    card = get_card_registry().find_card("WXDi-P01-067")
    data = create_data("【自】：カード９枚を引く。")
    assert format_report(card, data, {"auto lacks draw 9", "auto adds attacks"}) == ""
    lines = format_report(card, data, {"auto lacks draw 9", "auto adds draw 2"}).splitlines()
    assert lines[0] == "WXDi-P01-067: auto adds attacks"
    assert lines[-1] == "WXDi-P01-067: stale exception: auto adds draw 2"
