"""Generation of coherent legal decks. docs/decks.md gives the method."""

import operator
import random

from ..deck import Deck
from ..formats import Format
from .lrig_deck import build_lrig_deck
from .lrigs import select_lrigs
from .main_deck import build_main_deck
from .ratings import CardSampler, load_rating_model


def build_deck(sampler: CardSampler, lrig: str | None = None) -> Deck:
    """Return the deck that `sampler` selects around `lrig`, named after its center."""
    lrigs = select_lrigs(sampler, lrig)
    main = build_main_deck(sampler, lrigs)
    return Deck(tuple(main), tuple(build_lrig_deck(sampler, lrigs, main)), lrigs.center.name)


def generate_deck(seed: int, format: str = Format.DIVA_SELECTION, lrig: str | None = None) -> Deck:
    """Return a legal deck of `format` around a LRIG. Equal arguments give equal decks.

    `lrig` is a LRIG type such as "Tama", or the name or number of a LRIG or assist card. By default
    it is drawn at random. Raises `ValueError` if `format` has no grow line for it.
    """
    rng = random.Random(str(operator.index(seed)))
    deck = build_deck(CardSampler(rng, Format.from_name(format), load_rating_model()), lrig)
    return Deck(deck.main, deck.lrig, f"{deck.name}, seed {seed}")
