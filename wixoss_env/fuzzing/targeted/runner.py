"""A targeted run: rounds of games for the abilities that have not fired yet."""

import functools
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ...cards import Card
from ...cards.registry import get_card_registry
from ...engine.jit.records import allocate_records
from ...engine.state import PlayerState
from ...game import Game
from ...serialization.player_records import SEED_COUNT, normalize_seed
from ...shards import run_shards, split_range
from ..ability_keys import AbilityKey, get_ability_indices, get_fired_keys, list_coverable_abilities
from ..compiled.faults import Fault
from ..compiled.playout_loop import FuzzTrial, FuzzWorkspace
from ..game_batches import play_trials
from ..runner import MAX_STORED_FAILURES, Failure, FuzzReport, count_trials
from .setups import SetupSampler, find_copies

DEFAULT_SETUP_COUNT = 128
GAMES_PER_SETUP = 16
_MAX_ABILITIES_PER_CARD = 100
_POSITION_TURNS = 8
_ABILITIES_PER_SHARD = 256


class TargetedGames:
    """The games for one ability. Their numbers end in the two digits of the ability's index."""

    def __init__(self, seed: int, card: Card, index: int, workspaces: Any) -> None:
        self._seed, self._card, self._index, self.workspaces = seed, card, index, workspaces
        self._sampler = SetupSampler(card, index)

    def get_game_number(self, setup_index: int, offset: int) -> int:
        return (setup_index * GAMES_PER_SETUP + offset) * _MAX_ABILITIES_PER_CARD + self._index

    def play_setup(self, setup_index: int, offsets: range, deal_only: bool = False) -> Any:
        """Play games of a setup until the ability fires, and return their `FuzzTrial`s."""
        rng = random.Random(f"{self._seed} {self._card.number} {self._index} {setup_index}")
        plan = self.workspaces[0].plan
        plan.ability = _list_ability_ids(self._card, self._index)[0]
        templates = self._sampler.sample_setup(rng, plan, with_sources=setup_index > 0)
        trials = allocate_records(FuzzTrial, len(offsets))
        trials["seed"], trials["decks"] = rng.randrange(SEED_COUNT // 2) + np.array(offsets), (0, 1)
        play_trials(self.workspaces, templates, trials, deal_only)
        return trials[: np.count_nonzero(trials["is_done"])]


def fuzz_position(game: Game, card: Card, index: int, games: int) -> tuple[bool, Counter[str]]:
    """Play on from `game`, up to `games` times, until the ability of `card` at `index` fires.

    Return whether it has fired, and the `FuzzReport.counts`.
    """
    workspaces, trials = allocate_records(FuzzWorkspace), allocate_records(FuzzTrial, games)
    workspaces["start"], ability_ids = game.record, _list_ability_ids(card, index)
    start, plan = workspaces[0].start, workspaces[0].plan
    start.turn_limit, start.log_count = start.turn + _POSITION_TURNS, 0
    plan.ability, plan.featured = ability_ids[0], find_copies(start.players[0], card)
    trials["seed"] = range(games)
    play_trials(workspaces, allocate_records(PlayerState), trials, deal_only=False)
    has_fired = bool(workspaces[0].coverage.fired[ability_ids].any())
    return has_fired, count_trials(trials[: np.count_nonzero(trials["is_done"])])


def split_game_number(game: int) -> tuple[int, int, int]:
    """Return the ability's index, the setup's index, and the offset among that setup's games."""
    sequence_number, index = divmod(game, _MAX_ABILITIES_PER_CARD)
    return index, *divmod(sequence_number, GAMES_PER_SETUP)


def _list_ability_ids(card: Card, index: int) -> list[int]:
    return [key for key, other in get_ability_indices(card).items() if other == index]


def _fuzz_abilities(seed: int, setup_indices: range, keys: Sequence[AbilityKey]) -> FuzzReport:
    report, workspaces = (
        FuzzReport(seed, Counter(), [], set(), set()),
        allocate_records(FuzzWorkspace),
    )
    fired = workspaces[0].coverage.fired
    for number, index in keys:
        card = get_card_registry().find_card(number)
        ability_ids, games = _list_ability_ids(card, index), None
        for setup_index in setup_indices:
            if fired[ability_ids].any():
                break
            games = games or TargetedGames(seed, card, index, workspaces)
            trials = games.play_setup(setup_index, range(GAMES_PER_SETUP))
            report.counts.update(count_trials(trials))
            for offset in np.flatnonzero(trials["fault"]).tolist()[:1]:
                game, trial = games.get_game_number(setup_index, offset), trials[offset]
                failure = Failure(seed, game, int(trial.decisions), Fault(trial.fault), number)
                report.failures.append(failure)
    del report.failures[MAX_STORED_FAILURES:]
    report.fired.update(get_fired_keys(fired))
    return report


def fuzz_abilities(
    cards: Iterable[Card | str] | None = None,
    seed: int | None = None,
    *,
    setups: int = DEFAULT_SETUP_COUNT,
    threads: int | None = None,
    ray: str | None = None,
    progress: bool = False,
) -> FuzzReport:
    """Play short checked games around each ability of `cards`, or of the pool, until it fires.

    An ability gets at most `setups` pairs of decks. The report depends only on the arguments
    before `threads`, and on the pool.
    """
    if setups < 1:
        raise ValueError(f"setups must be at least 1, got {setups}")
    registry = get_card_registry()
    requested = dict.fromkeys(
        registry.find_card(card) if isinstance(card, str) else card
        for card in (registry if cards is None else cards)
    )
    keys = [
        (card.number, index) for card in requested for index, _ in list_coverable_abilities(card)
    ]
    report = FuzzReport(
        normalize_seed(seed),
        count_trials(allocate_records(FuzzTrial, 0)),
        [],
        set(),
        set(),
        tuple(requested),
    )
    setup_indices = range(1)
    while setup_indices and (keys := [key for key in keys if key not in report.fired]):
        shard_size = max(1, _ABILITIES_PER_SHARD // len(setup_indices))
        shards = [keys[part.start : part.stop] for part in split_range(len(keys), shard_size)]
        work = functools.partial(_fuzz_abilities, report.seed, setup_indices)
        label = f"Targeting {len(keys):,} abilities" if progress else None
        for shard_report in run_shards(work, shards, workers=threads, ray=ray, progress=label):
            report.add_report(shard_report)
        setup_indices = range(setup_indices.stop, min(setups, 2 * setup_indices.stop))
    return report
