"""`generate_deck` builds legal, coherent and varied decks, reproducibly."""

import functools
import os
import subprocess
import sys
from collections import Counter

import pytest
from support.command_line import run_command

from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks import Format, generate_deck, load_deck
from wixoss_env.decks.deck import MAX_LIFE_BURSTS, MAX_LRIG_DECK_SIZE, have_common_type
from wixoss_env.decks.generation.features import extract_features
from wixoss_env.decks.generation.lrigs import list_lrig_types
from wixoss_env.decks.generation.ratings import DeckSynergy
from wixoss_env.decks.generation.requirements import is_payable, list_pool
from wixoss_env.engine.vocabulary import CardType, Keyword, Timing

DECK_COUNT = 60


@functools.cache
def generate_decks(format):
    return [generate_deck(seed, format) for seed in range(DECK_COUNT)]


def find_card(number):
    return get_card_registry().find_card(number)


def list_line(deck, starter, card_type):
    """Return the cards of `card_type` into which the level 0 LRIG `starter` grows in turn."""
    line = [starter]
    for card in sorted(deck.lrig, key=lambda card: card.level):
        is_next = card.type == card_type and card.level == line[-1].level + 1
        if is_next and have_common_type(card, line[-1]):
            line.append(card)
    return line[1:]


def assert_has_full_lines(deck):
    """Assert that every LRIG and assist of `deck` is on the line of a starting LRIG."""
    center, *assists = deck.starting_lrigs
    center_line = list_line(deck, center, CardType.LRIG)
    assist_lines = [list_line(deck, assist, CardType.ASSIST) for assist in assists]
    assert len(center_line) >= 3
    assert all(assist_lines)
    reachable = {*deck.starting_lrigs, *center_line}.union(*assist_lines)
    assert reachable == {card for card in deck.lrig if card.lrig_types}


def has_full_line(format, lrig_type):
    """Whether `format` has each level of `lrig_type` up to a level 3 LRIG or a level 2 assist."""
    cards = list_pool(format, CardType.LRIG, CardType.ASSIST)
    levels = {(card.type, card.level) for card in cards if lrig_type in card.lrig_types}
    center_levels = {(CardType.LRIG, level) for level in range(4)}
    assist_levels = {(CardType.LRIG, 0), (CardType.ASSIST, 1), (CardType.ASSIST, 2)}
    return center_levels <= levels or assist_levels <= levels


@pytest.mark.parametrize("format", Format)
def test_every_lrig_type_gets_a_legal_deck_or_an_error(format):
    for seed, lrig_type in enumerate(list_lrig_types()):
        if not has_full_line(format, lrig_type):
            with pytest.raises(ValueError, match=f"{format.label} has no full grow line"):
                generate_deck(seed, format, lrig_type)
            continue
        deck = generate_deck(seed, format, lrig_type)
        assert deck.problems(format) == []
        assert any(lrig_type in card.lrig_types for card in deck.lrig)
        assert_has_full_lines(deck)


@pytest.mark.parametrize("format", Format)
def test_the_lrig_deck_is_legal_and_full_and_can_defend(format):
    for deck in generate_decks(format):
        assert deck.problems(format) == []
        assert_has_full_lines(deck)
        piece_count = sum(card.type == CardType.PIECE for card in deck.lrig)
        assert piece_count == len(deck.starting_lrigs) - 1
        assert len(deck.lrig) == MAX_LRIG_DECK_SIZE + piece_count
        assert any(Timing.ATTACK_PHASE in card.timings for card in deck.lrig)


@pytest.mark.parametrize("format", Format)
def test_the_main_deck_has_guards_a_curve_and_life_bursts(format):
    for deck in generate_decks(format):
        top_level = len(list_line(deck, deck.starting_lrigs[0], CardType.LRIG))
        levels = Counter(card.level for card in deck.main if card.type == CardType.SIGNI)
        assert sorted(levels) == list(range(1, top_level + 1))
        assert min(levels.values()) >= 6
        assert sum(Keyword.GUARD in card.keywords for card in deck.main) >= 4
        assert sum(bool(card.burst) for card in deck.main) >= MAX_LIFE_BURSTS - 2


@pytest.mark.parametrize("format", Format)
def test_cards_are_payable_and_meet_their_limiting_conditions(format):
    for deck in generate_decks(format):
        line = list_line(deck, deck.starting_lrigs[0], CardType.LRIG)
        colors = {color for card in deck.main for color in card.colors}
        assert all(
            is_payable(card, colors) for card in deck.main + deck.lrig if not card.lrig_types
        )
        assert all(colors & {*symbol} for card in line for symbol in card.cost.symbols if symbol)
        limitings = [card.limiting for card in deck.main + deck.lrig if card.limiting]
        assert all({*limiting} & {*line[-1].lrig_types} for limiting in limitings)


@pytest.mark.parametrize("format", Format)
def test_decks_are_varied_and_support_their_cards(format):
    decks = generate_decks(format)
    supports = [
        DeckSynergy(deck.main + deck.lrig).get_support(card)
        for deck in decks
        for card in {*deck.main}
    ]
    assert supports.count(0) < len(supports) / 50
    assert len({card for deck in decks for card in deck.main}) > 4 * DECK_COUNT


def test_a_card_that_spends_coins_needs_a_source_of_coins():
    key = find_card("WXK01-007")
    source = next(card for card in list_pool(Format.ALL_STAR, CardType.LRIG) if card.coins)
    assert DeckSynergy([find_card("WD01-001")]).get_support(key) == 0
    assert DeckSynergy([source]).get_support(key) == 1


def test_features_name_the_timing_and_the_effect():
    assert extract_features(find_card("WD01-007")).effects.keys() == {"main_phase.search"}
    assert extract_features(find_card("WD01-016")).effects == {"burst.charge": 1}


@pytest.mark.parametrize("number", ["WD01-005", "WD01-003", "WD01-001", "WXDi-D03-007"])
def test_a_requested_card_is_on_a_full_line(number):
    deck = generate_deck(0, "all-star", number)
    assert find_card(number) in deck.lrig
    assert deck.problems() == []
    assert_has_full_lines(deck)


def test_a_requested_type_is_the_center_in_any_letter_case():
    assert "Tama" in generate_deck(0, lrig="tama").starting_lrigs[0].lrig_types


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"seed": 0.5}, TypeError, "integer"),
        ({"format": "dive"}, ValueError, "no format is called 'dive'"),
        ({"lrig": "Tamma the Great"}, ValueError, "Tamma the Great"),
        ({"lrig": "WD01-013"}, ValueError, "lrig must be a LRIG or a LRIG type"),
        ({"lrig": "WD01-001"}, ValueError, "Diva Selection has no full grow line through WD01-001"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        generate_deck(**{"seed": 0} | arguments)


def test_another_process_generates_the_same_decks():
    """Its string hashes, object addresses and cache contents all differ."""
    seeds = range(DECK_COUNT - 1, 0, -6)
    code = (
        "from wixoss_env.decks import generate_deck\n"
        f"for seed in {seeds}: deck = generate_deck(seed, 'all-star'); print(deck.lrig + deck.main)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONUTF8": "1"}
    output = subprocess.check_output(
        [sys.executable, "-c", code], env=environment, encoding="utf-8"
    )
    decks = generate_decks(Format.ALL_STAR)
    assert output.splitlines() == [str(decks[seed].lrig + decks[seed].main) for seed in seeds]


def test_the_command_prints_a_list_that_loads_as_the_same_deck(capsys, tmp_path):
    arguments = ("--format", "key", "--lrig", "Hanayo", "--seed", 3)
    exit_code, output, _ = run_command(capsys, "deck", "generate", *arguments)
    (path := tmp_path / "deck.txt").write_text(output, "utf-8")
    assert not exit_code
    assert load_deck(path) == generate_deck(3, "key", "Hanayo")


def test_the_command_reports_an_unknown_lrig(capsys):
    exit_code, _, error = run_command(capsys, "deck", "generate", "--lrig", "Nobody at all")
    assert exit_code
    assert "Nobody at all" in error
