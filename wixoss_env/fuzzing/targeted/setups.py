"""Sampling both players' cards for the games that target one ability."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...cards import Card
from ...cards.bitmasks import make_bitmask
from ...cards.model.expressions import CardSelector
from ...cards.model.printed_values import LRIG_TYPES
from ...cards.model.traversal import iterate_nodes
from ...cards.registry import cache_registry_query, get_card_registry
from ...decks.deck import MAIN_DECK_SIZE, MAX_COPIES, MAX_LRIG_DECK_SIZE, MAX_PIECES
from ...engine import vocabulary
from ...engine.bytecode import RelativePlayer
from ...engine.jit.records import allocate_records
from ...engine.state import MAX_LRIGS, PlayerState
from ...engine.vocabulary import CardType, Keyword, Marker, Spot, Status, Zone
from ...serialization.player_records import Placement, build_player_record
from ..card_masks import (
    evaluate_on_pool,
    get_card_array,
    get_column,
    match_any,
    match_playable,
    match_types,
)
from ..card_synergy import (
    is_modern,
    iterate_themes,
    match_deck_cards,
    match_lrigs,
    match_same_type,
)
from ..compiled.start_states import StartPlan
from .event_sources import list_event_sources
from .requirements import (
    PLAY_ZONES,
    Requirement,
    get_start_zones,
    list_featured_zones,
    list_zone_requirements,
    needs_cross,
)

_MAX_CARD_COUNT = MAIN_DECK_SIZE + MAX_LRIG_DECK_SIZE + MAX_PIECES
_MAX_SPARE_COUNT = 9
"""The most cards that start outside the main deck's zones and the LRIG stacks."""
_MAX_SPARE_LRIGS = 2
_USUAL_PROBABILITY = 0.85
"""How often a preference is followed, so that the opposite case also occurs."""
_CARD_COUNTS = (1, 2, 3, 3, 4, 6, 9, 14, 28)
"""The numbers of cards that one requirement may get."""
_CENTER_LEVELS = (1, 2, 3, 3, 3, 4, 4, 4, 5)
_MULTI_ENER_COUNTS = (0, 4, 8, 8, 12)
_MINIMAL_ONE_IN = 3
"""How seldom each requirement gets one card, so that different ones share the lanes."""
_READY_ZONES = PLAY_ZONES | 1 << Zone.FIELD
_FILLER_SAMPLE_SIZE = 12


def _sample_cards(rng: random.Random, count: int, mask: Any, *preferences: Any) -> list[Card]:
    """Sample up to `count` cards of `mask`, narrowed by each preference that leaves any."""
    for preference in preferences:
        if (narrowed := mask & preference).any():
            mask = narrowed
    cards = get_card_array()[mask]
    return [cards[index] for index in rng.sample(range(len(cards)), min(count, len(cards)))]


def _is_usual(rng: random.Random) -> bool:
    return rng.random() < _USUAL_PROBABILITY


def _has_cross(card: Card) -> bool:
    return bool(card.right_of or card.left_of)


def _match_limiting(card: Card) -> Any:
    return match_any("lrig_types", card.limiting)


class _PlayerBuilder:
    """One player's cards. Those outside the LRIG stacks have a mask of preferred zones."""

    def __init__(self, rng: random.Random, is_modern_era: bool) -> None:
        self._rng, self._era = rng, evaluate_on_pool(is_modern) == is_modern_era
        self.stacks: list[Placement] = []
        self.cards: list[tuple[Card, int]] = []
        self._copies: Counter[Card] = Counter()
        self._spare_count = 0

    def add_card(self, card: Card, zone_mask: int) -> None:
        """Add `card` unless a deck could not hold it."""
        is_spare = card.is_craft or not card.in_main_deck
        is_full = len(self.stacks) + len(self.cards) == _MAX_CARD_COUNT
        if is_spare:
            lrig_count = sum(other.type in LRIG_TYPES for other in self._copies)
            is_full |= card.type in LRIG_TYPES and lrig_count == MAX_LRIGS
            is_full |= self._spare_count == _MAX_SPARE_COUNT
            is_full |= self._copies[card] > (card.type == CardType.ARTS)
        else:
            is_full |= len(self.cards) - self._spare_count == MAIN_DECK_SIZE
        if not is_full and self._copies[card] < MAX_COPIES:
            self._copies[card] += 1
            self._spare_count += is_spare
            self.cards.append((card, zone_mask & get_start_zones(card)))

    def add_stack(self, top: Card, spot: Spot, is_grown: bool, preferences: Sequence[Any]) -> Card:
        """Add a LRIG stack up to `top`, which is left out unless `is_grown`. Return its top."""
        line = [top]
        while line[0].level:
            level = line[0].level - 1
            lower = match_types(top.type if level else CardType.LRIG) & match_deck_cards()
            lower &= get_column("level") == level
            preferred = [*preferences] if len(line) == 1 and not is_grown else []
            line[:0] = _sample_cards(self._rng, 1, lower, match_same_type(line[0]), *preferred)
        line = line if is_grown or len(line) == 1 else line[:-1]
        self._copies.update(line)
        self.stacks += [Placement(card, Zone.UNDER, spot) for card in line[:-1]]
        self.stacks.append(Placement(line[-1], Zone.FIELD, spot))
        return line[-1]

    def add_successor(self, lrig: Card, card_type: CardType) -> None:
        mask = match_types(card_type) & match_same_type(lrig) & match_deck_cards()
        for card in _sample_cards(self._rng, 1, mask & (get_column("level") == lrig.level + 1)):
            self.add_card(card, 1 << Zone.LRIG_DECK)

    def add_lrigs(
        self, featured: Card | None, is_grown: bool, played: Sequence[Card], masks: Sequence[Any]
    ) -> None:
        """Add the center and maybe assists, that are in `masks` and can play the cards `played`."""
        rng, levels = self._rng, get_column("level")
        min_level = max([rng.choice(_CENTER_LEVELS), *(card.level for card in played)])
        top = featured if featured and featured.type == CardType.LRIG else None
        limits = [_match_limiting(card) for card in played if card.limiting]
        high_enough = [levels >= card.level for card in played[:1]]
        if not top:
            centers = match_types(CardType.LRIG) & match_deck_cards()
            essential = [*limits[:1], *high_enough]
            rng.shuffle(essential)  # The pool may have no LRIG that meets both.
            preferences = [*essential, *masks, *limits, levels >= min_level]
            (top,) = _sample_cards(rng, 1, centers, *preferences, levels <= min_level, self._era)
        self.center = self.add_stack(top, Spot.LRIG, is_grown or top is not featured, masks)
        if self.center is top:
            self.add_successor(top, CardType.LRIG)
        needs_assists = any(card.type in (CardType.PIECE, CardType.ASSIST) for card in played)
        if not (needs_assists or rng.random() < (0.8 if is_modern(top) else 0.2)):
            return
        spots = rng.sample([Spot.LEFT_ASSIST, Spot.RIGHT_ASSIST], 2)
        if featured and featured.type == CardType.ASSIST and featured.level <= self.center.level:
            self.add_stack(featured, spots.pop(), is_grown, masks)
        for spot in spots:
            taken = [name for other in self.stacks for name in other.card.lrig_types]
            assists = match_types(CardType.ASSIST) & ~match_any("lrig_types", taken)
            preferences = rng.sample(masks, len(masks))
            if self.center.team and rng.getrandbits(1):
                preferences.append(get_column("team") == self.center.team)
            (assist,) = _sample_cards(rng, 1, assists, *preferences)
            is_low_enough = assist.level <= self.center.level
            if not is_low_enough and assist.level > 1:
                (assist,) = _sample_cards(rng, 1, match_lrigs(0), match_same_type(assist))
            lrig = self.add_stack(assist, spot, is_low_enough and _is_usual(rng), masks)
            self.add_successor(lrig, CardType.ASSIST)

    def add_matching(self, mask: Any, zone_mask: int, count: int) -> None:
        """Add about `count` cards of `mask` that prefer the zones of `zone_mask`."""
        preferences = [match_deck_cards(), evaluate_on_pool(get_start_zones) & zone_mask != 0]
        if zone_mask & _READY_ZONES:
            preferences += [match_playable(self.center), get_column("level") <= self.center.level]
        if _is_usual(self._rng):
            preferences += [self._era, ~match_types(*LRIG_TYPES)]
        cards = _sample_cards(self._rng, count, mask, *preferences)
        if all(card.type in LRIG_TYPES for card in cards):
            count = min(count, _MAX_SPARE_LRIGS)
        for index in range(min(count, MAX_COPIES * len(cards))):
            self.add_card(cards[index % len(cards)], zone_mask)

    def add_cross(self, card: Card) -> None:
        """Add a partner on the field for each side of the Cross condition of `card`."""
        for names in filter(None, (card.right_of, card.left_of)):
            for partner in _sample_cards(self._rng, 1, match_any("names", names)):
                self.add_card(partner, 1 << Zone.FIELD)

    def add_filler(self, theme: Any) -> None:
        """Add an ARTS, a Guard, and then main deck cards, half the time of the mask `theme`."""
        self.add_matching(match_types(CardType.ARTS), 1 << Zone.LRIG_DECK, 1)
        self.add_matching(match_any("keywords", [Keyword.GUARD]), 1 << Zone.HAND, 1)
        main = get_column("in_main_deck") & match_deck_cards() & match_playable(self.center)
        preferences = [get_column("level") <= self.center.level, self._era]
        themed = [theme] if self._rng.getrandbits(1) else []
        for preferred in (themed, []):
            cards = _sample_cards(self._rng, _FILLER_SAMPLE_SIZE, main, *preferred, *preferences)
            for card in cards * MAX_COPIES:
                self.add_card(card, 0)

    def write_records(self, templates: Any, plan: StartPlan, owner: int) -> None:
        """Write the cards to `templates[owner]`, and their preferred zones to `plan`."""
        placements = [Placement(card, _get_default_zone(card)) for card, _ in self.cards]
        templates[owner : owner + 1] = build_player_record([*self.stacks, *placements])
        zone_masks: dict[int, list[int]] = {}
        for card, zone_mask in self.cards:
            zone_masks.setdefault(get_card_registry().get_definition_id(card), []).append(zone_mask)
        definition_ids = templates[owner].definition_ids[: len(self.stacks) + len(self.cards)]
        plan.zone_masks[owner][: len(definition_ids)] = [
            zone_masks[key].pop() if zone_masks.get(key) else 0 for key in definition_ids.tolist()
        ]


def find_copies(player: PlayerState, card: Card) -> int:
    """Return the mask of the slots of `player` that hold `card`."""
    is_copy = np.equal(player.definition_ids, get_card_registry().get_definition_id(card))
    return make_bitmask(np.flatnonzero(is_copy).tolist()) & int(player.card_index.cards)


def _get_default_zone(card: Card) -> Zone:
    if card.is_craft and card.type == CardType.SIGNI:
        return Zone.OUTSIDE
    return Zone.DECK if card.in_main_deck and not card.is_craft else Zone.LRIG_DECK


@cache_registry_query
def _match_neighbors(card: Card) -> Any:
    """Return the mask of the cards with the nearest numbers, which are often made for `card`."""
    distances = np.arange(len(get_card_array())) - np.argmax(get_card_array() == card)
    return np.abs(distances) <= _FILLER_SAMPLE_SIZE


class SetupSampler:
    """Samples setups for the ability of `card` at `index` in `card.list_abilities()`."""

    def __init__(self, card: Card, index: int) -> None:
        ability = card.list_abilities()[index]
        self._card = card
        self._root = next(root for root in card.list_abilities() if ability in root.list_subtree())
        self._zone_masks = list_featured_zones(card, self._root)
        self._requirements = list_zone_requirements(card, self._root)
        self._needs_cross = needs_cross(self._root)
        if card.play and card.play is not self._root:
            self._requirements += list_zone_requirements(card, card.play)

    def _write_states(self, plan: StartPlan) -> None:
        """Write to `plan` the statuses, markers and counters that the card's definition uses."""
        nodes = list(iterate_nodes(self._card))
        themes = [theme for node in nodes for theme in iterate_themes(node)]
        plan.markers, plan.counters, plan.statuses = (
            make_bitmask(theme for theme in themes if isinstance(theme, enum_type))
            for enum_type in (Marker, vocabulary.Counter, Status)
        )
        statuses = (node.statuses for node in nodes if isinstance(node, CardSelector))
        plan.statuses |= any(Status.FROZEN in item for item in statuses) << Status.FROZEN
        plan.statuses &= ~(1 << Status.PUPPET)
        plan.markers &= ~(1 << Marker.NO_ATTACKS)

    def _build_player(
        self,
        rng: random.Random,
        owner: RelativePlayer,
        requirements: Sequence[Requirement],
        sources: list[Card],
    ) -> _PlayerBuilder:
        card, is_featured = self._card, owner == RelativePlayer.YOU
        builder = _PlayerBuilder(rng, is_modern(card) == _is_usual(rng))
        zone_masks = [self._zone_masks[0], *rng.choices(self._zone_masks, k=rng.randint(0, 3))]
        zone_masks = zone_masks if _is_usual(rng) else rng.choices(self._zone_masks, k=2)
        is_minimal = not rng.randrange(_MINIMAL_ONE_IN)
        zone_masks = zone_masks[:1] if is_minimal else zone_masks
        is_grown = bool(zone_masks[0] >> Zone.FIELD & 1) and (
            zone_masks[0].bit_count() == 1 or bool(rng.getrandbits(1))
        )
        is_in_stack = is_featured and (is_grown or bool(zone_masks[0] >> Zone.LRIG_DECK & 1))
        played = [card, *sources] if is_featured else sources
        crosses = [card] if is_featured and _has_cross(card) else []
        if self._needs_cross and not crosses:
            crosses = _sample_cards(rng, 1, evaluate_on_pool(_has_cross), _match_neighbors(card))
            played = [*played, *crosses]
        lrig_masks = [requirement.cards for requirement in requirements if requirement.is_lrig]
        is_in_stack &= card.type in LRIG_TYPES
        top = (
            card
            if is_in_stack
            else next((item for item in sources if item.type in LRIG_TYPES), None)
        )
        is_grown = is_grown if is_in_stack else bool(rng.getrandbits(1))
        builder.add_lrigs(top, is_grown, played, lrig_masks)
        for zone_mask in zone_masks if is_featured else ():
            builder.add_card(card, zone_mask)
        for cross in crosses if self._needs_cross or rng.getrandbits(1) else ():
            if cross is not card or not is_featured:
                builder.add_card(cross, 1 << Zone.FIELD)
            builder.add_cross(cross)
        for source in sources:
            for zone_mask in (_READY_ZONES, PLAY_ZONES, _READY_ZONES | 1 << Zone.LIFE):
                builder.add_card(source, zone_mask)
        multi_ener = match_any("keywords", [Keyword.MULTI_ENER])
        builder.add_matching(multi_ener, 1 << Zone.ENER, rng.choice(_MULTI_ENER_COUNTS))
        others = [requirement for requirement in requirements if not requirement.is_lrig]
        for requirement in others:
            count = rng.choice(_CARD_COUNTS)
            count = min(count, _CARD_COUNTS[-1] // len(others) + 1) if _is_usual(rng) else count
            builder.add_matching(
                requirement.cards, requirement.zone_mask, 1 if is_minimal else count
            )
        theme = rng.choice([_match_neighbors(card), *(requirement.cards for requirement in others)])
        builder.add_filler(theme)
        return builder

    def sample_setup(self, rng: random.Random, plan: StartPlan, with_sources: bool) -> Any:
        """Fill in `plan`, except for its `ability`, and return a `PlayerState` for each player.

        `with_sources` adds cards that cause the events that the ability depends on.
        """
        groups = list_event_sources(self._card, self._root) if with_sources else []
        sources = [rng.choice(group) for group in groups for _ in range(rng.randint(0, 3))]
        sources = rng.sample(sources, min(len(sources), MAX_COPIES))
        requirements = [item for item in self._requirements if _is_usual(rng)]
        for source in sources[:1]:
            abilities = source.card.list_abilities()
            requirements += [
                item._replace(
                    owners=tuple(RelativePlayer(one ^ source.player) for one in item.owners)
                )
                for item in list_zone_requirements(source.card, rng.choice(abilities))
            ]
        rng.shuffle(requirements)
        templates = allocate_records(PlayerState, len(RelativePlayer))
        for owner in RelativePlayer:
            own_requirements = [item for item in requirements if owner in item.owners]
            own_sources = [source.card for source in sources if source.player == owner]
            builder = self._build_player(rng, owner, own_requirements, own_sources)
            builder.write_records(templates, plan, owner)
        plan.featured = find_copies(templates[0], self._card)
        self._write_states(plan)
        return templates
