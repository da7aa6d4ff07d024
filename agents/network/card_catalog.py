"""A hash table of distinct cards, so that the network encodes each one once."""

from typing import Annotated, Any

from wixoss_env.engine.card_tables import (
    DESCRIBED_ABILITIES,
    MAX_POOL_CARDS,
    CardFeatures,
    EffectFeatures,
)
from wixoss_env.engine.jit.decorators import entry, kernel
from wixoss_env.engine.jit.records import (
    Int32,
    Int64,
    Record,
    copy_record,
)

_BUCKET_COUNT = 2 * MAX_POOL_CARDS
_HASH_MASK = 2**62 - 1
_HASH_MULTIPLIER = 0x1F3779B97F4A7C15
NULL_CARD_INDEX = 0
"""The catalog index that stands for no card."""


class Catalog(Record):
    """A hash table of distinct `CardFeatures`."""

    count: Int64
    buckets: Annotated[list[Int32], _BUCKET_COUNT]
    keys: Annotated[list[Int64], MAX_POOL_CARDS]
    faces: Annotated[list[CardFeatures], MAX_POOL_CARDS]


@kernel
def _pack_effect(effect: EffectFeatures) -> int:
    return int(effect.verb) | int(effect.amount) << 8 | int(effect.scope) << 16


@kernel
def _combine_hash(key: int, value: int) -> int:
    return (key ^ key >> 29 ^ value) * _HASH_MULTIPLIER & _HASH_MASK


@kernel
def _hash_card_features(face: CardFeatures) -> int:
    """Return a 62-bit hash of every field of `face` that `encode_card` reads."""
    key = int(face.type) | int(face.colors) << 8 | int(face.level) << 16 | int(face.power) << 24
    key |= int(face.cost) << 32 | int(face.colored_cost) << 40 | int(face.signi_class) << 48
    packed_traits = int(face.second_class) | int(face.coins) << 8 | int(face.keywords) << 16
    packed_traits |= int(face.traits) << 24 | int(face.timings) << 32 | int(face.depends_on) << 40
    key = _combine_hash(
        _combine_hash(_combine_hash(0, key), packed_traits), _pack_effect(face.burst)
    )
    for index in range(DESCRIBED_ABILITIES):
        ability = face.abilities[index]
        cause = int(ability.when) | int(ability.cost) << 8
        key = _combine_hash(key, cause | _pack_effect(ability.effect) << 16)
    return key


@kernel
def intern_card(catalog: Catalog, face: CardFeatures) -> int:
    """Return the index of `face` in `catalog`, after adding it if it is new and fits."""
    key = _hash_card_features(face)
    bucket = key >> 40 & _BUCKET_COUNT - 1
    while catalog.buckets[bucket]:
        if catalog.keys[catalog.buckets[bucket]] == key:
            return catalog.buckets[bucket]
        bucket = bucket + 1 & _BUCKET_COUNT - 1
    if catalog.count == MAX_POOL_CARDS - 1:
        return NULL_CARD_INDEX
    catalog.count += 1
    catalog.buckets[bucket] = catalog.count
    catalog.keys[catalog.count] = key
    copy_record(catalog.faces[catalog.count], face)
    return catalog.count


@entry()
def add_to_catalog(catalogs: Any, faces: Any) -> None:
    for index in range(len(faces)):
        intern_card(catalogs[0], faces[index])
