"""The index of a player's slots by printed attribute, and slots for Crafts and puppets."""

from ..abilities.colors import index_colors, index_timings
from ..abilities.limiting import update_permitted
from ..card_tables import CardPool, CardRecord, Trait
from ..jit.bitset import count_bits, find_lowest_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..primitives.visibility import reveal_card
from ..state import MAX_CARDS, MAX_INDEXED_ENER, SLOTS, PlayerState, State
from ..types import CardId, DefinitionId, PlayerId, Slot
from ..vocabulary import MAX_LEVEL, NO_ABILITY, NO_CARD, AbilityKind, Keyword, Spot, Zone

_HIDDEN_ACTION_ZONES = 1 << Zone.HAND | 1 << Zone.TRAP | 1 << Zone.SEED


@kernel
def _index_card(pool: CardPool, player: PlayerState, slot: Slot, record: CardRecord) -> None:
    card_index, card_bit = player.card_index, 1 << slot
    card_index.cards |= card_bit
    card_index.types[record.type] |= card_bit
    index_colors(player, slot, record)
    for level in range(record.level, MAX_LEVEL + 1):
        card_index.up_to_level[level] |= card_bit
    index_timings(pool, player, slot, record)
    if record.play != NO_ABILITY:
        for ener in range(min(pool.abilities[record.play].cost.total, MAX_INDEXED_ENER + 1)):
            card_index.cost_above[ener] |= card_bit
    if has_bit(record.keywords, Keyword.GUARD):
        card_index.guards |= card_bit
    if record.burst != NO_ABILITY:
        card_index.bursts |= card_bit
    if has_bit(record.features.traits, Trait.RISE):
        card_index.rise_cards |= card_bit
    if has_bit(record.features.traits, Trait.CRAFT):
        card_index.crafts |= card_bit
    for ability in range(record.abilities.start, record.abilities.stop):
        zones, kind = pool.abilities[ability].zones, pool.abilities[ability].kind
        card_index.off_field |= card_bit if pool.abilities[ability].off_field else 0
        card_index.zone_abilities |= card_bit if zones and kind != AbilityKind.ACTION else 0
        card_index.hand_actions |= (
            card_bit if zones & _HIDDEN_ACTION_ZONES and kind == AbilityKind.ACTION else 0
        )
    if not record.limiting[0]:
        player.permitted |= card_bit


@kernel
def build_card_index(pool: CardPool, player: PlayerState, card_count: int) -> None:
    """Rebuild `player.card_index` from the first `card_count` slots."""
    card_index = player.card_index
    clear_record(card_index)
    player.permitted = 0
    for slot in range(card_count):
        _index_card(pool, player, slot, pool.cards[player.definition_ids[slot]])
        if slot == 0 or player.definition_ids[slot] != player.definition_ids[slot - 1]:
            card_index.first_copies |= 1 << slot
    if card_count:
        card_index.last_copies = card_index.first_copies >> 1 | 1 << card_count - 1
    if has_bit(player.occupied, Spot.LRIG):
        update_permitted(pool, player)


@kernel
def allocate_card(
    game: State, pool: CardPool, owner: PlayerId, definition_id: DefinitionId
) -> CardId:
    """Return a card of `definition_id` in the OUTSIDE zone of `owner`, or NO_CARD on overflow."""
    player = game.players[owner]
    outside, card_count = player.zones[Zone.OUTSIDE], count_bits(player.card_index.cards)
    for slot in iterate_bits(outside):
        if player.definition_ids[slot] == definition_id:
            return owner * SLOTS + slot
    if card_count == MAX_CARDS and not outside:
        game.overflowed = True
        return NO_CARD
    slot = card_count if card_count < MAX_CARDS else find_lowest_bit(outside)
    player.definition_ids[slot], player.zone[slot] = definition_id, Zone.OUTSIDE
    player.zones[Zone.OUTSIDE] |= 1 << slot
    build_card_index(pool, player, max(card_count, slot + 1))
    game.stale = game.needs_full_reset = True
    reveal_card(game, owner * SLOTS + slot)
    return owner * SLOTS + slot
