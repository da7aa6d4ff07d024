"""Keys for abilities that, unlike their ids, are the same in every process."""

from typing import Any

import numpy as np

from ..cards import Card
from ..cards.model.abilities import Ability
from ..cards.registry import cache_registry_query, get_card_registry
from ..engine.vocabulary import NO_CARD, CardType

type AbilityKey = tuple[str, int]
"""A card number, and an index in `Card.list_abilities`."""


def list_coverable_abilities(card: Card) -> list[tuple[int, Ability]]:
    """Return each distinct ability of `card` with its index, except growing into a level 0 LRIG."""
    abilities = card.list_abilities()
    is_starter = card.type == CardType.LRIG and card.level == 0
    return [
        (abilities.index(ability), ability)
        for ability in dict.fromkeys(abilities)
        if not (is_starter and ability is card.play)
    ]


@cache_registry_query
def get_ability_indices(card: Card) -> dict[int, int]:
    """Return the index in `card.list_abilities()` for each ability id of `card`."""
    registry, abilities = get_card_registry(), card.list_abilities()
    pool, definition_id = registry.array[0], registry.get_definition_id(card)
    record = pool.cards[definition_id]
    by_id = dict(enumerate(card.abilities, int(record.abilities.start)))
    for name in ("play", "burst", "trap", "song"):
        by_id |= {int(record[name]): getattr(card, name)} if getattr(card, name) else {}
    if len(by_id) < len(abilities):  # Only compiling the card again identifies nested abilities.
        ids = np.flatnonzero(pool.abilities["card"] == definition_id).tolist()
        ids = [key for key in ids if pool.abilities[key].features.when]  # Unused rows are zero.
        by_id = {ability_id: registry.get_ability(ability_id) for ability_id in ids}
    return {key: abilities.index(ability) for key, ability in by_id.items() if ability in abilities}


def get_fired_keys(fired: Any) -> set[AbilityKey]:
    """Return the keys of the abilities that are set in the array `Coverage.fired`."""
    registry, ids = get_card_registry(), np.flatnonzero(fired)
    definition_ids = registry.array[0].abilities["card"][ids]
    return {
        (card.number, get_ability_indices(card)[ability_id])
        for ability_id, definition_id in zip(ids.tolist(), definition_ids.tolist(), strict=True)
        if definition_id != NO_CARD
        for card in [registry[definition_id]]
    }
