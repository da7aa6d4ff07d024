"""The card index, lookup through it, and the definitions that it completes."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from support.reference_data import SHARED, needs_shared
from support.scenario import Scenario

from wixoss_env import CardError, load_deck
from wixoss_env.cards import (
    ARM,
    GUARD,
    MULTI_ENER,
    UNLIMITED,
    WHITE,
    YOU,
    define,
    definitions,
    draw,
    enter,
    search,
    signi,
)
from wixoss_env.cards.definitions import define_card
from wixoss_env.cards.index.card_index import INDEX_PATH, get_card_index
from wixoss_env.cards.index.unsupported import get_missing_mechanisms
from wixoss_env.cards.model.printed_values import MAX_POWER
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks.entries import parse_entry

GENERATOR_PATH = Path(__file__).parents[2] / "scripts" / "generate_card_index.py"
INDEX, REGISTRY = get_card_index(), get_card_registry()
KEYWORDS_ONLY = "WD04-017"


@pytest.mark.slow
@needs_shared
def test_index_is_current():
    render_index = runpy.run_path(str(GENERATOR_PATH))["render_index"]
    expected = render_index(SHARED / "cards" / "cards.jsonl")
    assert INDEX_PATH.read_text("utf-8").splitlines() == expected.splitlines()


def test_definition_id_is_the_index_row():
    assert len(INDEX) == 6694
    card = REGISTRY.find_card("WXDi-D02-20")
    assert INDEX[REGISTRY.get_definition_id(card)].number == card.number


def test_infinite_values_are_the_engine_maximums():
    assert INDEX.get_entry("WX05-006").limit == UNLIMITED
    assert INDEX.get_entry("WXDi-P07-050").power == MAX_POWER


@pytest.mark.slow
def test_released_names_identify_the_same_cards():
    """Each line of the fixture has a card's number, then the names that found it in version 0.1."""
    lines = Path(__file__).with_name("released_names.tsv").read_text("utf-8").splitlines()
    assert len(lines) == sum(entry.is_reserved for entry in INDEX) == 906
    for number, *names in (line.split("\t") for line in lines):
        for name in names:
            assert REGISTRY.find_card(name).number == number
            for form in ("4 {}", "{} x4", "{} 4"):
                copies, card, message = parse_entry(form.format(name))
                assert (copies, card and card.number, message) == (4, number, "")


@pytest.mark.slow
def test_unplayable_card_is_refused_by_every_number_and_japanese_name():
    for row, entry in enumerate(INDEX):
        if REGISTRY.has_row(row):
            continue
        assert entry.needs_definition
        for text in (entry.number, *entry.reprints, entry.name_ja):
            _, card, message = parse_entry(text)
            assert card is None, text
            assert f"{entry.number} {entry.name}" in message
            assert "is not playable" in message


def test_exactly_the_unplayable_cards_are_refused_with_a_reason():
    unplayable = [entry for row, entry in enumerate(INDEX) if not REGISTRY.has_row(row)]
    reasons = get_missing_mechanisms()
    assert [entry.number for entry in unplayable if entry.type != "TOKEN"] == list(reasons)
    for number, reason in reasons.items():
        with pytest.raises(CardError, match=re.escape(reason)):
            REGISTRY.find_card(number)


def test_name_shared_with_an_unplayable_card_is_ambiguous(monkeypatch):
    name, rows = next(
        (key, rows)
        for key, rows in INDEX.rows_by_key.items()
        if len(rows) > 1 and all(map(REGISTRY.has_row, rows))
    )
    monkeypatch.setattr(REGISTRY, "has_row", lambda row: row != rows[0])
    note = re.escape(f"(not playable yet: {INDEX[rows[0]].number})")
    with pytest.raises(CardError, match=f"is ambiguous.*{note}"):
        REGISTRY.find_card(name)


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("羅星 シリウス", "WD09-012"),
        ("羅星 ≡シリウス≡", "WX15-078"),
        ("§Yago§, Phantom Insect", "WX17-070"),
        ("Donna THIRD", "WX16-007"),
        ("Donna THIRD+", "WX17-007"),
        ("Servant ∞", "WX14-032"),
    ],
)
def test_symbols_that_distinguish_names_are_significant(name, number):
    assert [entry.number for entry in INDEX.find_entries(name)] == [number]


def test_card_with_only_keywords_plays_without_a_definition():
    assert not INDEX.get_entry(KEYWORDS_ONLY).needs_definition
    assert REGISTRY.find_card(KEYWORDS_ONLY).keywords == (GUARD, MULTI_ENER)
    game = Scenario.create({"hand": [KEYWORDS_ONLY]})
    game.make_move("summon", KEYWORDS_ONLY, zone=0)
    assert game.get_lane_cards(0)[0] == KEYWORDS_ONLY


@pytest.mark.usefixtures("forget_own_cards")
def test_own_card_can_refer_to_a_card_by_its_former_japanese_name():
    assert REGISTRY.find_card("WX25-P3-116").name.isascii()
    text = enter(search(YOU.deck.named("凶魔 コオニ")))
    define(signi("MY-001", "Scout", WHITE, ARM, level=1, power=1000, text=text))
    game = Scenario.create({"hand": ["Scout"], "deck": ["WD01-010", "WX25-P3-116"]})
    game.make_move("summon", "Scout", zone=0)
    game.choose("WX25-P3-116")
    assert game.get_side(0)["hand"] == ["WX25-P3-116"]


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize("number", ["PR-017", "WD09-010"])
def test_own_card_can_take_the_number_and_name_of_an_unreserved_card(number):
    entry = INDEX.get_entry(number)
    define(card := signi(number, entry.name, WHITE, ARM, level=1, power=1234))
    assert REGISTRY.find_card(number) is REGISTRY.find_card(entry.name) is card
    assert [other for other in REGISTRY if other.number == number] == [card]
    deck = load_deck("white-hope")
    assert card in load_deck({"main": [number, *deck.main[1:]], "lrig": deck.lrig}).main


@pytest.mark.parametrize(
    ("number", "text", "options", "cause"),
    [
        ("WX01-101", [], {}, "must be a main number"),
        ("WD01-013", [], {}, "playable without a definition"),
        ("WD01-011", [], {}, "defined twice"),
        ("WX24-D1-TK1", [], {}, "a marker"),
        ("PR-017", [], {}, "text is required"),
        ("PR-017", [enter(draw(1))], {"burst": draw(1)}, "burst= is required exactly if"),
        ("PR-017", [enter(draw(1))], {"power": 1}, "power= is given by the card index"),
        ("PR-017", [enter(draw(1))], {}, "must be called in wixoss_env.cards.products.pr"),
    ],
)
def test_invalid_definition_is_refused(number, text, options, cause, monkeypatch):
    monkeypatch.setattr(definitions, "_defined_cards", {"WD01-011": REGISTRY.find_card("WD01-011")})
    with pytest.raises(CardError, match=cause):
        define_card(number, *text, **options)


@pytest.mark.slow
def test_warm_start_imports_only_the_products_of_its_decks():
    program = """
import sys, gymnasium, wixoss_env
wixoss_env.load_deck("dxm", format="diva")
env = gymnasium.make("Wixoss-v0", deck="white-hope", opponent_deck="white-hope")
env.step(env.reset(seed=0)[1]["action_mask"].argmax())
print(*(name.split(".")[-1] for name in sys.modules if ".products." in name))
"""
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    deck = load_deck("dxm")
    assert "wd01" in imported
    assert len(imported) <= 1 + len(
        {card.number.rpartition("-")[0] for card in deck.main + deck.lrig}
    )
