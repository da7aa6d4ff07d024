"""The registry of playable cards: lookup by number or name, and their card table rows."""

import copyreg
import difflib
import functools
import hashlib
import multiprocessing
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..engine.card_tables import MAX_POOL_CARDS
from ..engine.jit import cache
from .card import Card
from .compiler.table_builder import TableBuilder, list_crafts
from .definitions import import_products, load_card
from .errors import CardError
from .index.card_index import INDEX_PATH, CardIndex, get_card_index, list_names
from .index.entry import IndexEntry
from .index.unsupported import explain_refusal
from .model.abilities import Ability
from .names import normalize_card_name
from .own_cards import AddressConflictError, CardExport, OwnCardLoader, inspect_cards

_MAX_SUGGESTIONS = 8
_MAX_COMPARED_NAMES = 300
_cache_clearers: list[Callable[[], None]] = []
_creation_lock = threading.Lock()


def _get_unique_keys(card: Card) -> set[str]:
    """Return the normalized numbers and name that a user's `card` may share with no other."""
    return set(map(normalize_card_name, (card.number, card.name, *card.reprints)))


def _rank_match(card: Card, key: str) -> int:
    """Return 0 if `key` is a normalized number of `card`, 1 if it is a name, and else 2."""
    if key in map(normalize_card_name, (card.number, *card.reprints)):
        return 0
    return 1 if key in map(normalize_card_name, card.names) else 2


def format_choices(cards: Iterable[Card | IndexEntry]) -> str:
    """Return the numbers and names of `cards`, joined by "or"."""
    return " or ".join(f"{card.number} {card.name}" for card in cards)


class CardRegistry:
    """The playable cards of an index, each in its row, and users' own cards in the rows after.

    A row is never moved or reused, so a game record stays valid whatever is defined later.
    A bundled card's definition is imported when the card is first returned.
    """

    def __init__(self, index: CardIndex, cache_name: str | None = None) -> None:
        """`cache_name` names the file of the compile cache that holds the tables of `index`."""
        if len(index) > MAX_POOL_CARDS:
            raise CardError(f"the card pool is full: {MAX_POOL_CARDS} cards at most")
        self.index = index
        self.bundled_count = len(index)
        """The number of rows that belong to the index, playable or not."""
        self._indices: dict[Card, int] = {}
        # Own cards only: the index has its own lookup table.
        self._by_number: dict[str, Card] = {}
        self._by_name: dict[str, list[Card]] = {}
        self._by_alias: dict[str, list[Card]] = {}
        self._own_cards: set[Card] = set()
        self._lock = threading.RLock()
        self._builder = TableBuilder(self._indices)
        compile_cards = self._compile_bundled_cards
        self._builder.load_bytes(
            cache.load_or_create(cache_name, compile_cards) if cache_name else compile_cards()
        )
        self._playable_rows = dict.fromkeys(self._builder.list_card_rows())
        self._loader = OwnCardLoader(self._builder, self._indices, self.bundled_count)
        self._has_symbols = False

    def _compile_bundled_cards(self) -> bytes:
        defined_numbers = import_products()
        cards = [
            self._load_bundled_card(row)
            for row, entry in enumerate(self.index)
            if entry.number in defined_numbers or not entry.needs_definition
        ]
        builder = TableBuilder(self._indices)
        for card in cards:
            builder.add_card(card)
        return builder.to_bytes()

    def _load_bundled_card(self, row: int) -> Card:
        card = load_card(self.index[row])
        self._indices[card] = row
        for craft in list_crafts(card):
            self._indices[craft] = self.index.rows_by_number[craft.number]
        return self._builder.cards.setdefault(row, card)  # Threads that race get the same card.

    def _restore_symbols(self) -> None:
        """Load every bundled card, since an own card's predicates are evaluated on all of them."""
        if not self._has_symbols:
            self._builder.restore_symbols([self[row] for row in self._playable_rows])
            self._has_symbols = True

    def _list_name_keys(self, card: Card) -> list[tuple[dict[str, list[Card]], str]]:
        names = {normalize_card_name(card.name), normalize_card_name(card.name_ja)} - {""}
        aliases = set(map(normalize_card_name, card.aliases))
        return [(self._by_name, key) for key in names] + [(self._by_alias, key) for key in aliases]

    def _register_card(self, card: Card) -> None:
        for number in (card.number, *card.reprints):
            self._by_number[normalize_card_name(number)] = card
        for lookup, key in self._list_name_keys(card):
            lookup.setdefault(key, []).append(card)

    def _unregister_card(self, card: Card) -> None:
        for key in set(map(normalize_card_name, (card.number, *card.reprints))):
            del self._by_number[key]
        for lookup, key in self._list_name_keys(card):
            lookup[key].remove(card)
            if not lookup[key]:
                del lookup[key]

    def _replace_own_cards(self, removed: Iterable[Card], added: Iterable[Card]) -> None:
        """Unregister the own cards `removed`, and register those in `added`."""
        for card in list(removed):
            self._own_cards.remove(card)
            self._unregister_card(card)
        for card in added:
            self._own_cards.add(card)
            self._register_card(card)
        for clear_cache in _cache_clearers:
            clear_cache()
        # `Process` copies this mapping to each child, by pickle under spawn and forkserver.
        # multiprocessing has no public hook that runs in the children that a library starts.
        multiprocessing.current_process()._config[__name__] = OwnCards()  # type: ignore[attr-defined]

    def _find_owners(self, key: str) -> list[Card]:
        """Return the own and the reserved cards whose `_get_unique_keys` include `key`."""
        reserved = [
            self[row] for row in self.index.rows_by_key.get(key, ()) if self.index[row].is_reserved
        ]
        numbered = [self._by_number[key]] if key in self._by_number else []
        cards = [*numbered, *self._by_name.get(key, ()), *reserved]
        return [card for card in cards if key in _get_unique_keys(card)]

    def define_cards(self, *cards: Card) -> None:
        """Add `cards`, all or none. Each replaces any earlier own card with its number."""
        with self._lock:
            self._restore_symbols()
            replaced = {
                self._by_number.get(normalize_card_name(card.number)) for card in cards
            } & self._own_cards
            inspections = inspect_cards(cards, self._indices)
            new_names = {name for card in cards for name in card.names}
            new_owners: dict[str, Card] = {}

            def find_owners(key: str) -> list[Card]:
                kept = [card for card in self._find_owners(key) if card not in replaced]
                return [new_owners[key]] if key in new_owners else kept

            for card in cards:
                label, keys = f"{card.number} {card.name}", sorted(_get_unique_keys(card))
                if owners := [owner for key in keys for owner in find_owners(key)]:
                    owner = f"{owners[0].number} {owners[0].name}"
                    raise CardError(f"{label}: its number or name is taken by {owner}")
                for name in sorted(inspections[card].referenced_names - new_names):
                    known: list[Card | IndexEntry] = [
                        *find_owners(normalize_card_name(name)),
                        *self.index.find_entries(name),
                    ]
                    if all(name not in (other.name, other.name_ja) for other in known):
                        raise CardError(
                            f"{label}: it names {name!r}, which is no card's exact name"
                        )
                new_owners |= dict.fromkeys(keys, card)
            self._loader.add_cards([inspections[card] for card in cards])
            self._replace_own_cards(replaced, cards)  # type: ignore[arg-type]

    def remove_own_cards(self) -> None:
        """Unregister all but the bundled cards. Running games keep the cards that they hold."""
        with self._lock:
            self._replace_own_cards(self._own_cards, ())

    def export_cards(self, indices: Iterable[int]) -> list[CardExport]:
        """Return the own cards in the rows `indices`, each after the Crafts that it creates."""
        with self._lock:
            return self._loader.export_cards(indices)

    def import_card(self, export: CardExport, *, relocatable: bool = False) -> Card:
        """Load an exported card into its original rows, or, if `relocatable`, into any.

        Its number and name find it if it is new to this process and they are free.
        """
        with self._lock:
            self._restore_symbols()
            is_new = not self._loader.has_digest(export.digest)
            try:
                card = self._loader.import_card(export, export.address)
            except AddressConflictError:
                if not relocatable:
                    raise
                card = self._loader.import_card(export, None)
            if is_new and not any(map(self._find_owners, _get_unique_keys(card))):
                self._replace_own_cards((), [card])
            return card

    def _export_own_cards(self) -> tuple[list[CardExport], list[int]]:
        """Return every loaded own card, and the rows of those that are playable."""
        with self._lock:
            exports = self.export_cards(self._loader.rows)
            return exports, sorted(map(self.get_definition_id, self._own_cards))

    def _import_own_cards(self, exports: Sequence[CardExport], playable: Sequence[int]) -> None:
        with self._lock:
            for export in exports:
                self._restore_symbols()
                self._loader.import_card(export, export.address)
            cards = [self[index] for index in playable]
            if set(cards) != self._own_cards:
                self._replace_own_cards(self._own_cards, cards)

    @property
    def array(self) -> Any:
        """The engine's tables: an array of one `CardPool` record. It is always the same object."""
        return self._builder.array

    @property
    def revision(self) -> int:
        """A counter that increases whenever the bytes of `array` have changed."""
        return self._loader.revision

    def __iter__(self) -> Iterator[Card]:
        """Iterate over the playable cards by number, which imports every product module."""
        bundled = [self[row] for row in self._playable_rows if not self._is_shadowed(row)]
        return iter(sorted([*bundled, *self._own_cards], key=lambda card: card.number))

    def __len__(self) -> int:
        return sum(not self._is_shadowed(row) for row in self._playable_rows) + len(self._own_cards)

    def __getitem__(self, index: int) -> Card:
        if index not in self._builder.cards and index in self._playable_rows:
            return self._load_bundled_card(index)
        return self._builder.cards[index]

    def has_row(self, index: int) -> bool:
        """Whether row `index` of the card table holds a card."""
        return index in self._playable_rows or index in self._builder.cards

    def get_ability(self, ability_id: int) -> Ability:
        """Return the definition of the ability in row `ability_id`."""
        if ability_id not in self._builder.abilities:
            card = self.get_source_card(ability_id)
            self._builder.bind_card(self.get_definition_id(card), card)
        return self._builder.abilities[ability_id]

    def get_source_card(self, ability_id: int) -> Card:
        """Return the card whose definition contains the ability in row `ability_id`."""
        return self[self.array[0].abilities[ability_id].card]

    def get_definition_id(self, card: Card) -> int:
        """Return the row of `card` in the engine's card table."""
        return self._builder.get_index(card)

    def _reduce_card(self, card: Card) -> tuple[Any, ...]:
        """Pickle a bundled card by number, and any other with its definition."""
        if card not in self._indices:
            return Card, tuple(vars(card).values())
        if self.get_definition_id(card) < self.bundled_count:
            return _unpickle_bundled_card, (card.number,)
        return _import_card, (self.export_cards([self.get_definition_id(card)])[-1],)

    def _find_rows(self, key: str) -> list[int]:
        """Return the rows that the normalized number, name or alias `key` identifies."""
        if key in self._by_number:
            return [self._indices[self._by_number[key]]]
        rows = self.index.rows_by_key.get(key, [])
        own_cards = self._by_name.get(key) or self._by_alias.get(key, [])
        if own_cards:
            # Among own and reserved cards, a number outranks a name, and a name an alias.
            reserved = [self[row] for row in rows if self.index[row].is_reserved]
            cards = [*reserved, *own_cards]
            best_rank = min(_rank_match(card, key) for card in cards)
            return [self._indices[card] for card in cards if _rank_match(card, key) == best_rank]
        return [row for row in rows if not self._is_shadowed(row)]

    def _is_shadowed(self, row: int) -> bool:
        """Whether an own card has taken the number of the card in row `row` of the index."""
        return bool(self._by_number) and (
            normalize_card_name(self.index[row].number) in self._by_number
        )

    def _get_candidate(self, row: int) -> Card | IndexEntry:
        return self[row] if self.has_row(row) else self.index[row]

    def find_candidates(self, text: str) -> list[Card | IndexEntry]:
        """Return what `text` is a number, name or alias of: an `IndexEntry` if not playable."""
        return list(map(self._get_candidate, self._find_rows(normalize_card_name(text))))

    def find_matches(self, text: str) -> list[Card]:
        """Return the playable cards that `text` is a number, name or alias of."""
        return [card for card in self.find_candidates(text) if isinstance(card, Card)]

    @functools.cached_property
    def _index_names(self) -> list[str]:
        names = (name for entry in self.index for name in list_names(entry))
        return list(dict.fromkeys(map(normalize_card_name, names)))

    def find_near_matches(self, text: str) -> list[Card | IndexEntry]:
        """Return the cards with a name or alias that contains `text`, or else resembles it."""
        key = normalize_card_name(text)
        names = [*self._index_names, *self._by_name, *self._by_alias]
        is_distinctive = len(key) > (2 if key.isascii() else 1)
        near_names = sorted((name for name in names if is_distinctive and key in name), key=len)
        if not near_names:
            # Counting common characters first spares difflib most of the names.
            characters = set(key)
            names.sort(key=lambda name: len(characters.symmetric_difference(name)))
            near_names = difflib.get_close_matches(key, names[:_MAX_COMPARED_NAMES], cutoff=0.7)
        rows = dict.fromkeys(row for name in near_names for row in self._find_rows(name))
        return [self._get_candidate(row) for row in list(rows)[:_MAX_SUGGESTIONS]]

    def find_card(self, text: str) -> Card:
        """Return the card that `text` identifies. Raise `CardError` unless it is playable."""
        candidates = self.find_candidates(text)
        if not candidates:
            suggestions = format_choices(self.find_near_matches(text))
            hint = f"; did you mean {suggestions}?" if suggestions else ""
            raise CardError(f"{text!r} is an unknown card{hint}")
        if len(candidates) == 1:
            if isinstance(card := candidates[0], IndexEntry):
                raise CardError(explain_refusal(card))
            return card
        unplayable = [card.number for card in candidates if isinstance(card, IndexEntry)]
        note = f" (not playable yet: {', '.join(unplayable)})" if unplayable else ""
        choices = format_choices(candidates)
        raise CardError(f"{text!r} is ambiguous: give the number of {choices}{note}")


@functools.cache
def get_pool_digest() -> str:
    """Return a hash of all the sources that the bundled cards' rows depend on."""
    digests = map(cache.hash_file, [INDEX_PATH, *sorted(Path(__file__).parent.rglob("*.py"))])
    return hashlib.sha256("".join([cache.hash_sources(), *digests]).encode()).hexdigest()


@functools.cache
def _create_registry() -> CardRegistry:
    return CardRegistry(get_card_index(), f"{cache.make_cache_key(get_pool_digest())}.pool")


@functools.cache
def get_card_registry() -> CardRegistry:
    """Return the registry of this process."""
    with _creation_lock:  # `functools.cache` alone lets two threads create one each.
        return _create_registry()


def define(*cards: Card) -> None:
    """Make your own cards playable, here and in the workers started later. Raises `CardError`."""
    if invalid := [card for card in cards if not isinstance(card, Card)]:
        raise CardError(f"define() takes cards such as signi(...), not {invalid[0]!r}")
    get_card_registry().define_cards(*cards)


def cache_registry_query[**Arguments, Result](
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """An LRU cache that is cleared whenever the set of playable cards changes."""
    cached: Any = functools.lru_cache(MAX_POOL_CARDS)(function)
    _cache_clearers.append(cached.cache_clear)
    return cached


class OwnCards:
    """Unpickling an instance gives that process the own cards of the one that pickled it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _import_own_cards, get_card_registry()._export_own_cards()


def _import_own_cards(exports: Sequence[CardExport], playable: Sequence[int]) -> OwnCards:
    get_card_registry()._import_own_cards(exports, playable)
    return OwnCards()


def _import_card(export: CardExport) -> Card:
    return get_card_registry().import_card(export, relocatable=True)


def _unpickle_bundled_card(number: str) -> Card:
    registry = get_card_registry()
    return registry[registry.index.rows_by_number[number]]


copyreg.pickle(Card, lambda card: get_card_registry()._reduce_card(card))
