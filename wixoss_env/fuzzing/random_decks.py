"""Random legal decks, biased towards synergy so that their cards get played."""

import enum
import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from ..cards import Card
from ..cards.language.keywords import TEAM_SIZE
from ..cards.registry import get_card_registry
from ..decks.deck import (
    MAIN_DECK_SIZE,
    MAX_COPIES,
    MAX_LIFE_BURSTS,
    MAX_LRIG_DECK_SIZE,
    MAX_PIECES,
    Deck,
    have_common_type,
)
from ..decks.formats import is_level_0
from ..engine.vocabulary import CardType, Color, Keyword
from .card_masks import (
    evaluate_on_pool,
    get_card_array,
    get_column,
    list_cards,
    match_any,
    match_playable,
    match_types,
)
from .card_synergy import (
    get_themes,
    is_modern,
    list_assist_starters,
    list_assists,
    list_creators,
    list_named_cards,
    match_class_relatives,
    match_deck_cards,
    match_lrigs,
    match_same_type,
    match_themed_lrigs,
)

_UNIFORM_DECK_PROBABILITY = 0.1
_SYNERGY_WEIGHT = 12
"""The factor on a card's sampling weight per unit of synergy with the deck."""
_ERA_SYNERGY = 20
"""Large enough to order all cards of the deck's era before the others."""
_LEVEL_CURVE = (1, 2, 3, 4, 1, 2, 3, 4)
"""The levels of the SIGNI that are added before the rest are sampled."""


class Era(enum.StrEnum):
    """The card pool of a deck, apart from its featured card."""

    CLASSIC = "classic"
    MODERN = "modern"
    MIXED = "mixed"

    def match_cards(self) -> Any:
        """Return the mask of the cards of this era, and of the level 0 LRIGs."""
        is_of_era = evaluate_on_pool(is_modern) == (self == Era.MODERN)
        return is_of_era | evaluate_on_pool(is_level_0) | (self == Era.MIXED)


_ASSIST_PROBABILITY = {Era.CLASSIC: 0, Era.MODERN: 0.8, Era.MIXED: 0.5}


def _sample_card(rng: random.Random, era: Era, mask: Any) -> Card:
    return rng.choice(list_cards(mask & era.match_cards()) or list_cards(mask))


def _shuffle_by_synergy(rng: random.Random, cards: Any, synergies: Any) -> list[Card]:
    """Return a random permutation of the array `cards`; larger `synergies` tend to come first."""
    uniform = (np.frombuffer(rng.randbytes(4 * len(cards)), "<u4") + 0.5) / 2**32
    keys = -np.log(uniform) / np.power(float(_SYNERGY_WEIGHT), synergies)
    shuffled: list[Card] = cards[np.argsort(keys)].tolist()
    return shuffled


def _shuffle_mask(rng: random.Random, mask: Any, synergies: Any) -> list[Card]:
    return _shuffle_by_synergy(rng, get_card_array()[mask], synergies[mask])


def _is_assist_only(card: Card) -> bool:
    has_no_center = not (match_lrigs(1) & match_same_type(card)).any()
    return card.type == CardType.ASSIST or (has_no_center and card in list_assist_starters())


def _sample_center_lrig(rng: random.Random, era: Era, featured: Card) -> Card:
    """Sample a LRIG that can play `featured`, weighted by era, themes and color."""
    if featured.type == CardType.LRIG and not _is_assist_only(featured):
        return featured
    high_enough = match_types(CardType.LRIG) & match_deck_cards()
    high_enough &= get_column("level") >= max(1, featured.level)
    candidates = high_enough & ~match_same_type(featured)
    if featured.limiting:
        candidates &= match_any("lrig_types", featured.limiting)
    is_themed = np.any([match_themed_lrigs(theme) for theme in get_themes(featured)], axis=0)
    synergies = 2 * era.match_cards() + 2 * is_themed + match_any("colors", featured.colors)
    return _shuffle_mask(rng, candidates if candidates.any() else high_enough, synergies)[0]


def _sample_lrig_line(rng: random.Random, era: Era, center: Card) -> list[Card]:
    """Sample one LRIG per level through `center`, of any type where its own has no lower level."""
    line = [center]
    for level in reversed(range(center.level)):
        same_type = match_lrigs(level) & match_same_type(line[0])
        line.insert(0, _sample_card(rng, era, same_type if same_type.any() else match_lrigs(level)))
    while (successors := match_lrigs(len(line)) & match_same_type(line[-1])).any():
        if era == Era.MODERN and not (successors & era.match_cards()).any():
            break
        line.append(_sample_card(rng, era, successors))
    return line


def _add_named_cards(cards: Iterable[Card]) -> Iterator[Card]:
    for card in cards:
        yield card
        yield from list_named_cards(card)


def _sample_assist_starters(rng: random.Random, featured: Card, line: Sequence[Card]) -> list[Card]:
    """Sample two level 0 LRIGs of types outside `line`, preferring `featured`, then teammates."""
    starters = list_assist_starters()
    synergies = [
        9 * have_common_type(card, featured) + 2 * (card.team == line[-1].team != "")
        for card in starters
    ]
    shuffled = _shuffle_by_synergy(rng, np.fromiter(starters, object), synergies)
    team = list(line)
    for card in sorted(shuffled, key=lambda card: card is not featured):
        if not any(have_common_type(card, other) for other in team):
            team.append(card)
        if len(team) - len(line) == TEAM_SIZE - 1:
            break
    return team[len(line) :]


def _sample_assist_cards(
    rng: random.Random, era: Era, featured: Card, starters: list[Card]
) -> list[Card]:
    """Sample the Assists of `starters`, those of `featured` first. A mixed deck may omit some."""
    cards: list[Card] = []
    for starter in sorted(starters, key=lambda card: not have_common_type(card, featured)):
        levels = list_assists(starter)
        if era == Era.MIXED and not have_common_type(starter, featured):
            levels = levels[: rng.randint(0, len(levels))]
        cards += [featured if featured in level else rng.choice(level) for level in levels]
    return cards


def _rank_cards(rng: random.Random, era: Era, featured: Card, line: Sequence[Card]) -> list[Card]:
    """Order cards: `featured`, `line`, a Guard, a SIGNI curve, then the others by synergy."""
    center = line[-1]
    other_colors = set(Color) - {*featured.colors, *center.colors, Color.COLORLESS}
    relatives = match_class_relatives(featured)
    synergies = (
        2 * ~match_any("colors", other_colors)
        + (relatives if relatives.any() else match_class_relatives(center))
        + 2 * match_any(get_themes, get_themes(featured).union(*map(get_themes, line)))
    )
    mask = match_deck_cards() & era.match_cards() & match_playable(center)
    mask &= ~match_types(CardType.LRIG) | match_same_type(center)
    order = _shuffle_mask(rng, mask, synergies)
    guards = (card for card in order if Keyword.GUARD in card.keywords)
    required = [featured, *line, *itertools.islice(guards, 1)]
    for level in _LEVEL_CURVE:
        signi = (card for card in order if card.level == level and card.type == CardType.SIGNI)
        required += itertools.islice((card for card in signi if card not in required), 1)
    return required + order


def _build_main_deck(
    rng: random.Random, cards: Iterable[Card], copies: Sequence[int]
) -> list[Card]:
    """Take four copies of the first card, and of each later one a count sampled from `copies`."""
    main: list[Card] = []
    bursts, names = 0, set()
    for card in cards:
        if not card.in_main_deck or card.is_craft or card.name in names:
            continue
        names.add(card.name)
        count = min(rng.choice(copies) if main else MAX_COPIES, MAIN_DECK_SIZE - len(main))
        if card.burst:
            count = min(count, MAX_LIFE_BURSTS - bursts)
            bursts += count
        main += [card] * count
        if len(main) == MAIN_DECK_SIZE:
            break
    return main


def _build_lrig_deck(
    required: Sequence[Card], assists: Sequence[Card], cards: Iterable[Card]
) -> list[Card]:
    """Take `required`, then any `cards` that do not change the starting LRIGs."""
    chosen, pieces = dict.fromkeys(required), dict[Card, None]()
    for card in cards:
        if card.is_craft:
            continue
        if card.type == CardType.PIECE:
            is_second_team = card.is_team_piece and any(piece.is_team_piece for piece in pieces)
            if assists and len(pieces) < MAX_PIECES and not is_second_team:
                pieces[card] = None
        elif card.type == CardType.LRIG:
            if card.level and not any(have_common_type(card, assist) for assist in assists):
                chosen[card] = None
        elif not card.in_main_deck and card.type != CardType.ASSIST:
            chosen[card] = None
        if len(chosen) >= MAX_LRIG_DECK_SIZE and (not assists or len(pieces) == MAX_PIECES):
            break
    return [*list(chosen)[:MAX_LRIG_DECK_SIZE], *pieces]


def random_deck(
    seed: int | None = None, featuring: Card | str | None = None, era: str | None = None
) -> Deck:
    """Generate a legal deck around one card: `featuring`, or a random one.

    `era` is "classic", "modern" or "mixed"; by default, mixed or the card's own. The LRIG deck
    begins with a LRIG for each level. Most decks prefer the colors, classes, keywords and named
    cards of the featured card; one in ten samples the era's cards uniformly.
    """
    rng = random.Random(seed)
    featured = get_card_registry().find_card(featuring) if isinstance(featuring, str) else featuring
    featured = featured or _sample_card(rng, Era(era or Era.MIXED), match_deck_cards())
    era = Era(era or rng.choice([Era.MIXED, Era.MODERN if is_modern(featured) else Era.CLASSIC]))
    if featured.is_craft:
        if not (creators := list_creators(featured)):
            raise ValueError(f"no card in the pool creates the Craft {featured.number}")
        featured = rng.choice(creators)
    line = _sample_lrig_line(rng, era, _sample_center_lrig(rng, era, featured))
    while _is_assist_only(featured) and any(have_common_type(featured, lrig) for lrig in line):
        line = _sample_lrig_line(rng, era, _sample_center_lrig(rng, era, featured))
    needs_assists = featured.type == CardType.PIECE or _is_assist_only(featured)
    assists = (
        _sample_assist_starters(rng, featured, line)
        if needs_assists or rng.random() < _ASSIST_PROBABILITY[era]
        else []
    )
    all_cards = _shuffle_mask(rng, match_deck_cards(), _ERA_SYNERGY * era.match_cards())
    copies: Sequence[int]
    if rng.random() < _UNIFORM_DECK_PROBABILITY:
        cards, copies = iter([featured]), rng.choice([(1,), (1, 2, 3, 4)])
    else:
        cards, copies = _add_named_cards(_rank_cards(rng, era, featured, line)), (2, 3, 4)
    main_cards, lrig_cards = itertools.tee(itertools.chain(cards, all_cards))
    own = [featured] * (featured.type in (CardType.ARTS, CardType.RESONA, CardType.KEY))
    required = [*line, *assists, *own, *_sample_assist_cards(rng, era, featured, assists)]
    main = _build_main_deck(rng, main_cards, copies)
    lrig = _build_lrig_deck(required, assists, lrig_cards)
    return Deck(tuple(main), tuple(lrig), f"{era}, around {featured.name}")
