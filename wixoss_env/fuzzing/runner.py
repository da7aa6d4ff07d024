"""A fuzzing run and its report."""

from __future__ import annotations

import functools
from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from ..cards import Card
from ..cards.model.abilities import Ability
from ..cards.registry import get_card_registry
from ..decks import BUNDLED_DECKS
from ..engine.state import Ending
from ..serialization.player_records import normalize_seed
from ..shards import run_shards, split_range
from .ability_keys import AbilityKey, get_fired_keys, list_coverable_abilities
from .compiled.faults import FAULT_DESCRIPTIONS, Fault
from .game_batches import GAMES_PER_BATCH, FuzzBatch

MAX_GAMES = 10**9
MAX_STORED_FAILURES = 20
"""Per batch; further failures are only counted."""


class Failure(NamedTuple):
    seed: int
    game: int
    decision: int
    fault: Fault
    card: str = ""
    """In a targeted run: the number of the card that the game was built around."""

    @property
    def command(self) -> str:
        card_option = f" --card {self.card}" if self.card else ""
        return f"wixoss fuzz --seed {self.seed}{card_option} --replay {self.game}"

    def __str__(self) -> str:
        game = f"game {self.game} of {self.card}" if self.card else f"game {self.game}"
        return f"{game}, after {self.decision} decisions: {FAULT_DESCRIPTIONS[self.fault]}"


class FuzzReport(NamedTuple):
    seed: int
    counts: Counter[str]
    """`games`, `failures`, `decisions`, `turns`, `turn_limits` and `endless_turns`."""
    failures: list[Failure]
    fired: set[AbilityKey]
    """Each fired ability, as a card number and an index in that card's text."""
    pairs: set[tuple[str, str]]
    """The pairs of bundled decks that were played, the first player's first."""
    cards: tuple[Card, ...] | None = None
    """The cards that a targeted run was for; None stands for the pool."""

    def add_report(self, other: FuzzReport) -> None:
        self.counts.update(other.counts)
        self.failures.extend(other.failures)
        self.fired.update(other.fired)
        self.pairs.update(other.pairs)

    def list_abilities(self) -> list[tuple[Card, int, Ability]]:
        """Return each ability of `cards` with its index, except growing into level 0 LRIGs."""
        return [
            (card, index, ability)
            for card in (get_card_registry() if self.cards is None else self.cards)
            for index, ability in list_coverable_abilities(card)
        ]

    def never_fired(self) -> list[tuple[Card, Ability]]:
        """Return those of `list_abilities()` that never fired."""
        return [
            (card, ability)
            for card, index, ability in self.list_abilities()
            if (card.number, index) not in self.fired
        ]


def count_trials(trials: Any) -> Counter[str]:
    """Return the `FuzzReport.counts` of an array of `FuzzTrial`."""
    return Counter(
        games=len(trials),
        failures=int(np.count_nonzero(trials["fault"])),
        decisions=int(trials["decisions"].sum()),
        turns=int(trials["turns"].sum()),
        turn_limits=int((trials["ending"] == Ending.TURN_LIMIT).sum()),
        endless_turns=int((trials["ending"] == Ending.ENDLESS_TURN).sum()),
    )


def _fuzz_batch(seed: int, games: range) -> FuzzReport:
    batch = FuzzBatch(seed, games.start)
    trials = batch.play_games(games)
    failed = np.flatnonzero(trials["fault"]).tolist()
    failures = [
        Failure(seed, games[row], int(trials[row].decisions), Fault(trials[row].fault))
        for row in failed[:MAX_STORED_FAILURES]
    ]
    keys = get_fired_keys(batch.workspaces[0].coverage.fired)
    bundled = trials["decks"][(trials["decks"] < len(BUNDLED_DECKS)).all(axis=1)].tolist()
    pairs = {(BUNDLED_DECKS[first], BUNDLED_DECKS[second]) for first, second in bundled}
    return FuzzReport(seed, count_trials(trials), failures, keys, pairs)


def fuzz(
    games: int,
    seed: int | None = None,
    *,
    threads: int | None = None,
    ray: str | None = None,
    progress: bool = False,
) -> FuzzReport:
    """Play and check `games` random games. The report depends only on the seed and the pool."""
    if not 1 <= games <= MAX_GAMES:
        raise ValueError(f"games must be from 1 to {MAX_GAMES:,}, got {games}")
    report = FuzzReport(normalize_seed(seed), Counter(), [], set(), set())
    work, batches = functools.partial(_fuzz_batch, report.seed), split_range(games, GAMES_PER_BATCH)
    label = "Fuzzing" if progress else None
    for batch_report in run_shards(work, batches, workers=threads, ray=ray, progress=label):
        report.add_report(batch_report)
    return report
