"""Every keyword, card type and modern card of version 0.1 has a scenario test."""

import re
import runpy
from pathlib import Path

import pytest
from support.reference_data import SHARED, needs_shared

from wixoss_env.cards.registry import get_card_registry

HERE = Path(__file__).parent
DOCS = runpy.run_path(str(HERE.parents[1] / "docs" / "generate.py"))
TERMS = [*DOCS["KEYWORDS"], *DOCS["CARD_TYPES"]]
TESTS = HERE.parent
KEYWORD_FILES = [
    HERE / "test_attack_keywords.py",
    HERE / "test_keywords.py",
    TESTS / "engine" / "rules" / "test_card_types.py",
]
SCENARIO_FILES = [
    *HERE.glob("test_*keyword*.py"),
    *HERE.glob("products/*.py"),
    *TESTS.glob("engine/rules/*.py"),
    TESTS / "engine" / "test_abilities.py",
    TESTS / "support" / "cards.py",
]
CLASSIC = re.compile(r"WD0[1-8]-|WX0[1-5]-")


@pytest.mark.parametrize("term", TERMS)
@pytest.mark.slow
def test_every_keyword_and_card_type_has_a_card_and_a_scenario(term):
    assert DOCS["find_cards_with_term"](term)
    prefix = f"\ndef test_{term.lower().replace(' ', '_')}_"
    assert any(prefix in path.read_text("utf-8") for path in KEYWORD_FILES)


@needs_shared
def test_documented_terms_match_the_reference_page():
    page = (SHARED / "sources" / "attack-rules-page.txt").read_text("utf-8")
    for heading, end, terms in (
        ("Keywords", "Miscellaneous", DOCS["KEYWORDS"]),
        ("Card Types", "Parts of a Card", DOCS["CARD_TYPES"]),
    ):
        listed = page.rpartition(heading)[2].partition(end)[0]
        words = "|".join(sorted(terms, key=len, reverse=True))
        found, count = re.subn(words, "", listed, flags=re.IGNORECASE)
        assert (re.findall(r"\w+", found), count) == ([], len(terms))


def test_every_released_modern_card_with_text_is_in_a_scenario():
    """The recorded games cover the classic cards, and targeted fuzzing the later ones."""
    sources = "".join(path.read_text("utf-8") for path in SCENARIO_FILES)
    named = set(re.findall(r"\w+(?:-\w+)+", sources))
    registry = get_card_registry()
    released = [card for card in registry if registry.index.get_entry(card.number).is_reserved]
    modern = [card for card in released if card.text and not CLASSIC.match(card.number)]
    assert len(modern) > 250
    assert [card for card in modern if card.number not in named] == []
