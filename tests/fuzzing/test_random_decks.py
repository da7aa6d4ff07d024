"""The random deck generator."""

import random

import numpy as np
import pytest
from own_decks import define_cards

from wixoss_env import Deck, load_deck
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.fuzzing import random_deck
from wixoss_env.fuzzing.card_synergy import list_creators
from wixoss_env.fuzzing.game_batches import sample_setup
from wixoss_env.fuzzing.random_decks import Era


@pytest.mark.slow
def test_every_card_has_a_legal_deck_built_around_it():
    for seed, card in enumerate(get_card_registry()):
        if card.is_craft and not list_creators(card):  # Its creator is not playable.
            continue
        deck = load_deck(random_deck(seed, card))
        assert card in deck.main + deck.lrig or card.is_craft


@pytest.mark.slow
def test_random_decks_keep_to_their_era():
    decks = {era: [random_deck(seed, era=era) for seed in range(30)] for era in Era}
    teams = {era: np.mean([len(deck.starting_lrigs) == 3 for deck in decks[era]]) for era in Era}
    diva = {era: np.mean([not deck.problems("diva") for deck in decks[era]]) for era in Era}
    assert teams["classic"] < 0.2 < teams["mixed"] < teams["modern"]
    assert diva["classic"] == diva["mixed"] == 0
    assert diva["modern"] > 0.8


def test_a_spare_lrig_is_never_part_of_a_staged_start():
    deck = load_deck("white-hope")
    line = sorted((card for card in deck.lrig if card.lrig_types), key=lambda card: card.level)[:2]
    arts = next(card for card in deck.lrig if not card.lrig_types)
    spare = next(card for card in load_deck("red-ambition").lrig if card.level == 3)
    mixed = Deck(deck.main, (*line, arts, spare))
    stacks = {tuple(sample_setup(random.Random(seed), mixed).stack) for seed in range(100)}
    assert stacks == {(), tuple(line)}


def test_a_random_deck_depends_only_on_its_seed():
    assert random_deck(1) == random_deck(1) != random_deck(2)


@pytest.mark.slow
@pytest.mark.usefixtures("forget_own_cards")
def test_random_decks_hold_own_cards_only_while_they_are_defined():
    expected = [random_deck(seed) for seed in range(200)]
    scout = define_cards()
    assert any(scout in random_deck(seed).main for seed in range(5000))
    get_card_registry().remove_own_cards()
    assert [random_deck(seed) for seed in range(200)] == expected
