"""The public card type, which joins a definition to its generated text."""

import functools
from dataclasses import dataclass

from ..engine.card_tables import MAX_POOL_CARDS
from .model.card_definition import CardDefinition
from .text.card_text import describe_card_rules, describe_printed_values

_describe_rules_cached = functools.lru_cache(MAX_POOL_CARDS)(describe_card_rules)


@dataclass(frozen=True, eq=False, repr=False)
class Card(CardDefinition):
    """A card definition with its English text. Cards compare and hash by identity."""

    @property
    def summary(self) -> str:
        """The printed values in one line."""
        return describe_printed_values(self)

    @property
    def text(self) -> str:
        """The rules text generated from the definition, one ability per line."""
        return _describe_rules_cached(self)
