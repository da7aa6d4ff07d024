"""Fit the deck generator's feature weights by logistic regression on games of the heuristic bot.

python scripts/fit_deck_weights.py [--rounds N]

The first round's decks are built with all weights 0, and each later round's with the fit so far.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy.optimize
import scipy.sparse
import scipy.special
import typer

from wixoss_env.decks import Deck, Format
from wixoss_env.decks.deck import MAX_COPIES
from wixoss_env.decks.generation import build_deck
from wixoss_env.decks.generation.features import extract_features
from wixoss_env.decks.generation.ratings import WEIGHTS_PATH, CardSampler, DeckSynergy, RatingModel
from wixoss_env.playouts import playouts
from wixoss_env.utils.atomic_write import write_atomically

FORMATS = (Format.DIVA_SELECTION, Format.ALL_STAR)
DECKS_PER_FORMAT = 1500
GAMES_PER_PAIR = 8
L2_PENALTY = 150.0
MIN_WEIGHT = 0.02
"""Smaller weights are left out of the table."""


def sum_features(deck: Deck) -> dict[str, float]:
    """Return the features of `deck`, scaled as `CardSampler` rates its cards."""
    cards = deck.main + deck.lrig
    synergy, totals = DeckSynergy(cards), defaultdict[str, float](float)
    for card, copies in Counter(cards).items():
        scale = copies / MAX_COPIES if card.in_main_deck else 1
        printed, effects = extract_features(card)
        for features, factor in ((printed, scale), (effects, scale * synergy.get_support(card))):
            for name, value in features.items():
                totals[name] += factor * value
    return totals


def play_decks(decks: Sequence[Deck], rng: random.Random) -> list[tuple[int, int]]:
    """Return the wins and the losses of each deck, going first against the one before it."""
    results = []
    for index, deck in enumerate(decks):
        pair, bots = (deck, decks[index - 1]), ("heuristic", "heuristic")
        winners = playouts(GAMES_PER_PAIR, pair, bots, rng.getrandbits(62), threads=1).winners
        results.append((int(np.sum(winners == 0)), int(np.sum(winners == 1))))
    return results


def fit_weights(
    features: Sequence[dict[str, float]], results: Sequence[tuple[int, int]]
) -> dict[str, float]:
    """Fit the concatenated results of `play_decks`, for batches of `DECKS_PER_FORMAT` decks."""
    names = sorted({name for row in features for name in row})
    decks = scipy.sparse.csr_array([[row.get(name, 0) for name in names] for row in features])
    opponents = np.roll(np.arange(len(features)).reshape(-1, DECKS_PER_FORMAT), 1, axis=1)
    differences, (wins, losses) = decks - decks[opponents.ravel()], np.transpose(results)

    def compute_loss(parameters: Any) -> tuple[float, Any]:
        first_player_bias, weights = parameters[0], parameters[1:]
        logits = differences @ weights + first_player_bias
        loss = wins @ np.logaddexp(0, -logits) + losses @ np.logaddexp(0, logits)
        residuals = (wins + losses) * scipy.special.expit(logits) - wins
        gradient = [residuals.sum(), *(differences.T @ residuals + L2_PENALTY * weights)]
        return loss + L2_PENALTY * weights @ weights / 2, np.array(gradient)

    fit = scipy.optimize.minimize(
        compute_loss, np.zeros(1 + len(names)), jac=True, method="L-BFGS-B"
    )
    pairs = zip(names, fit.x[1:].tolist(), strict=True)
    return {name: weight for name, weight in pairs if abs(weight) >= MIN_WEIGHT}


def main(rounds: int = 5) -> None:
    weights: dict[str, float] = {}
    features: list[dict[str, float]] = []
    results: list[tuple[int, int]] = []
    for round_index in range(rounds):
        for format in FORMATS:
            sampler = CardSampler(
                random.Random(f"{format} {round_index}"), format, RatingModel(weights)
            )
            decks = [build_deck(sampler) for _ in range(DECKS_PER_FORMAT)]
            results += play_decks(decks, sampler.rng)
            features += map(sum_features, decks)
        weights = fit_weights(features, results)
        print(f"{len(weights)} weights from {GAMES_PER_PAIR * len(results):,} games")
    with write_atomically(WEIGHTS_PATH) as path:
        path.write_text("".join(f"{name}\t{weight:.2f}\n" for name, weight in weights.items()))


if __name__ == "__main__":
    typer.run(main)
