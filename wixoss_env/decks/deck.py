"""The `Deck` type and the deck construction rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..cards import Card
from ..cards.language.keywords import TEAM_SIZE
from ..engine.vocabulary import CardType
from .formats import Format, is_level_0

MAIN_DECK_SIZE = 40
MAX_COPIES = 4
MAX_LIFE_BURSTS = 20
MAX_LRIG_DECK_SIZE = 10
MAX_PIECES = 2
"""PIECEs do not count towards `MAX_LRIG_DECK_SIZE`."""


class DeckError(ValueError):
    """A deck that is unreadable or illegal."""


@dataclass(frozen=True)
class Deck:
    """A main deck and a LRIG deck, with an entry for each copy."""

    main: tuple[Card, ...]
    lrig: tuple[Card, ...]
    name: str = field(default="deck", compare=False)

    @property
    def starting_lrigs(self) -> tuple[Card, ...]:
        """The center, then the two assists if the deck has level 0 LRIGs of three types.

        The center is the one whose type reaches the highest level, and the assists are those that
        have Assist cards. The list's order breaks ties.
        """

        def get_max_level(starter: Card, card_type: CardType) -> int:
            same_type = [card for card in self.lrig if have_common_type(card, starter)]
            return max((card.level for card in same_type if card.type == card_type), default=0)

        starters = [card for card in self.lrig if is_level_0(card)]
        if not starters:
            return ()
        team = [
            max(
                starters,
                key=lambda lrig: (
                    get_max_level(lrig, CardType.LRIG),
                    -get_max_level(lrig, CardType.ASSIST),
                ),
            )
        ]
        for card in sorted(starters, key=lambda lrig: -get_max_level(lrig, CardType.ASSIST)):
            if all(set(card.lrig_types) != set(other.lrig_types) for other in team):
                team.append(card)
        assists = team[1:TEAM_SIZE] if len(team) >= TEAM_SIZE else []
        return team[0], *sorted(assists, key=lambda card: card.number)

    def problems(self, format: str = Format.ALL_STAR) -> list[str]:
        """Return a message for each construction rule of `format` that this deck violates."""
        return [violation.message for violation in find_violations(self, Format.from_name(format))]


def have_common_type(lrig: Card, other: Card) -> bool:
    return not set(lrig.lrig_types).isdisjoint(other.lrig_types)


class UnresolvedCounts(NamedTuple):
    """The number of unidentified cards in a list, by deck section."""

    main: int = 0
    lrig: int = 0
    either: int = 0


class DeckRuleViolation(NamedTuple):
    message: str
    cards: Collection[Card] = ()


def _check_main_deck(
    main: Sequence[Card], unresolved: UnresolvedCounts
) -> Iterator[DeckRuleViolation]:
    size = len(main) + unresolved.main
    if not size <= MAIN_DECK_SIZE <= size + unresolved.either:
        sizes = f"{size} to {size + unresolved.either}" if unresolved.either else size
        yield DeckRuleViolation(
            f"the main deck has {sizes} cards and needs exactly {MAIN_DECK_SIZE}"
        )
    if len(bursts := [card for card in main if card.burst]) > MAX_LIFE_BURSTS:
        yield DeckRuleViolation(
            f"{len(bursts)} cards have a Life Burst; at most {MAX_LIFE_BURSTS} are allowed", bursts
        )


def _check_lrig_deck(
    lrig: Sequence[Card], unresolved: UnresolvedCounts
) -> Iterator[DeckRuleViolation]:
    pieces = [card for card in lrig if card.type == CardType.PIECE]
    starter_count, unknown_count = sum(map(is_level_0, lrig)), unresolved.lrig + unresolved.either
    size = len(lrig) - len(pieces) + unresolved.lrig
    if size - min(unresolved.lrig, max(0, MAX_PIECES - len(pieces))) > MAX_LRIG_DECK_SIZE:
        cards = "cards besides its PIECEs" if pieces else "cards"
        yield DeckRuleViolation(
            f"the LRIG deck has {size} {cards}; at most {MAX_LRIG_DECK_SIZE} are allowed"
        )
    if not starter_count:
        qualifier = " among the cards that were recognized" if unknown_count else ""
        yield DeckRuleViolation(f"the LRIG deck has no level 0 LRIG{qualifier}")
    elif pieces and starter_count + unknown_count < TEAM_SIZE:
        yield DeckRuleViolation(
            f"PIECEs need {TEAM_SIZE} level 0 LRIGs, and there are {starter_count}", pieces
        )
    if len(pieces) > MAX_PIECES:
        yield DeckRuleViolation(
            f"there are {len(pieces)} PIECEs; at most {MAX_PIECES} are allowed", pieces
        )
    if len(teams := [card for card in pieces if card.is_team_piece]) > 1:
        yield DeckRuleViolation(
            f"there are {len(teams)} Team or Dream Team PIECEs; 1 is allowed", teams
        )


def _check_card(deck: Deck, card: Card, copies: int, format: Format) -> Iterator[str]:
    section, max_copies = ("main", MAX_COPIES) if card.in_main_deck else ("LRIG", 1)
    if card.is_craft:
        yield "is a Craft, which only effects create, so a deck list cannot contain it"
    if card in (deck.lrig if card.in_main_deck else deck.main):
        yield f"belongs in the {section} deck"
    if copies > max_copies:
        yield f"has {copies} copies; the {section} deck allows {max_copies}"
    if not format.allows(card):
        yield f"is not in the card pool of {format.label}"


def find_violations(
    deck: Deck,
    format: Format,
    unresolved: UnresolvedCounts = UnresolvedCounts(),  # noqa: B008 (immutable)
) -> Iterator[DeckRuleViolation]:
    """Yield the rules that `deck` violates whichever cards the `unresolved` entries are."""
    yield from _check_lrig_deck(deck.lrig, unresolved)
    yield from _check_main_deck(deck.main, unresolved)
    for card, copies in Counter(deck.main + deck.lrig).items():
        for problem in _check_card(deck, card, copies, format):
            yield DeckRuleViolation(f"{card.number} {card.name} {problem}", [card])
