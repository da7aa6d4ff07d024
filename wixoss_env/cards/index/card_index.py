"""Access to the entries of the index by row, number or name. Lines are parsed on demand."""

import functools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...engine.jit import cache
from .. import names
from . import entry
from .entry import IndexEntry, parse_line

INDEX_PATH = Path(__file__).with_name("cards.tsv")


class CardIndex:
    """Entries sorted by number. An entry's row is the `DefinitionId` of its card."""

    def __init__(self, lines: Sequence[str], cache_name: str | None = None) -> None:
        """`cache_name` names the file of the compile cache that holds the lookup table."""
        self._lines, self._cache_name = lines, cache_name
        self.rows_by_number = {line[: line.index("\t")]: row for row, line in enumerate(lines)}
        """By main number, exactly as the index spells it."""
        self._get_entry = functools.cache(lambda row: parse_line(lines[row]))

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, row: int) -> IndexEntry:
        return self._get_entry(row)

    def __iter__(self) -> Iterator[IndexEntry]:
        return map(self._get_entry, range(len(self)))

    def get_entry(self, number: str) -> IndexEntry | None:
        """Return the entry whose main number is exactly `number`, if there is one."""
        return self[self.rows_by_number[number]] if number in self.rows_by_number else None

    def _build_lookup_table(self) -> bytes:
        shared: dict[str, list[int]] = {}
        exclusive: dict[str, list[int]] = {}
        for row, card in enumerate(self):
            for key in set(map(names.normalize_card_name, list_names(card))) - {""}:
                shared.setdefault(key, []).append(row)
            for label in (card.number, *card.reprints, *card.reserved_names):
                exclusive[names.normalize_card_name(label)] = [row]
        return json.dumps(shared | exclusive, ensure_ascii=False, sort_keys=True).encode()

    @functools.cached_property
    def rows_by_key(self) -> dict[str, list[int]]:
        """The rows that each normalized number, name or alias identifies."""
        name, build = self._cache_name, self._build_lookup_table
        return json.loads(cache.load_or_create(name, build) if name else build())

    def find_entries(self, text: str) -> list[IndexEntry]:
        """Return the entries that have `text` as a number, name or alias."""
        return [self[row] for row in self.rows_by_key.get(names.normalize_card_name(text), ())]


def list_names(card: IndexEntry) -> tuple[str, ...]:
    return card.name, card.name_ja, *card.aliases


@functools.cache
def get_card_index() -> CardIndex:
    """Return the index that ships in the package."""
    sources = (INDEX_PATH, __file__, entry.__file__, names.__file__)
    key = cache.make_cache_key([cache.hash_file(Path(source)) for source in sources])
    _, *lines = INDEX_PATH.read_text("utf-8").splitlines()
    return CardIndex(lines, f"{key}.names")
