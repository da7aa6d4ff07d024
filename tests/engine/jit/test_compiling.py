"""Compiled code does what the plain Python does, and is never stale."""

import importlib.util
import sys

import numpy as np
import pytest

from wixoss_env.engine.jit import bitset
from wixoss_env.engine.jit.decorators import entry
from wixoss_env.engine.jit.records import allocate_records

RULES = """
from wixoss_env.engine.jit.decorators import Enum, entry, kernel
from wixoss_env.engine.jit.records import Int8, Record

BONUSES = (0, 100)

class Level(Enum):
    HIGH = 20

class Card(Record):
    level: Int8; power: Int8

@kernel
def _bonus(card: Card) -> int:
    return BONUSES[1] + Level.HIGH + card.power

@kernel
def _score(card: Card) -> int:
    return _bonus(card) + 1000

@entry()
def score(cards):
    return _score(cards[0])
"""


def compile_and_score(directory, source, monkeypatch):
    directory.mkdir()
    (directory / "rules.py").write_text(source)
    spec = importlib.util.spec_from_file_location("rules", directory / "rules.py")
    rules = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "rules", rules)
    spec.loader.exec_module(rules)
    cards = allocate_records(rules.Card)
    cards["level"], cards["power"] = 4, 3
    return rules.score(cards)


@pytest.mark.parametrize(
    ("old", "edited", "expected"),
    [
        ("+ 1000", "+ 2000", 2123),
        ("(0, 100)", "(0, 200)", 1223),
        ("HIGH = 20", "HIGH = 30", 1133),
        ("card.power", "card.level", 1124),
        ("level: Int8; power: Int8", "power: Int8; level: Int8", 1123),
    ],
)
@pytest.mark.slow
def test_source_edit_invalidates_cached_code(old, edited, expected, tmp_path, monkeypatch):
    assert compile_and_score(tmp_path / "before", RULES, monkeypatch) == 1123
    assert (
        compile_and_score(tmp_path / "after", RULES.replace(old, edited), monkeypatch) == expected
    )


def apply_bit_operations(bits, mask, rank, flags):
    bitset.unpack_bits(flags, 3, bits)
    return bitset.find_nth_bit(mask, rank), bitset.extract_bits(bits, mask)


@pytest.mark.parametrize("has_bmi2", {False, bitset.HAS_BMI2})
@pytest.mark.slow
def test_compiled_bitset_operations_match_python(has_bmi2, monkeypatch):
    monkeypatch.setattr(bitset, "HAS_BMI2", has_bmi2)
    monkeypatch.setattr("wixoss_env.engine.jit.decorators.find_cache_directory", lambda: None)
    compiled, generator = entry()(apply_bit_operations), np.random.default_rng(0)
    for bits, mask in generator.integers(1, 2**62, (50, 2)).tolist():
        rank, flags = int(generator.integers(mask.bit_count())), np.full((2, 70), 7, np.uint8)
        assert compiled(bits, mask, rank, flags[0]) == apply_bit_operations(
            bits, mask, rank, flags[1]
        )
        assert flags[0].tolist() == flags[1].tolist()
