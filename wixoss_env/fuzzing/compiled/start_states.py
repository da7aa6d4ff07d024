"""Random mid-game start states for targeted fuzzing."""

from typing import Annotated

from ...engine.card_tables import CardPool
from ...engine.jit.bitset import count_bits, find_nth_bit, has_bit, iterate_bits
from ...engine.jit.decorators import kernel
from ...engine.jit.records import Int8, Int16, Int32, Int64, Record, clear_record
from ...engine.rng import RngState, draw_random_int, draw_seed
from ...engine.setup import index_cards, initialize_game
from ...engine.state import MAX_CARDS, MAX_LRIGS, PlayerState, State
from ...engine.types import Bitmask, PlayerId, Slot, SpotMask, ZoneId
from ...engine.vocabulary import (
    ALL_LANES,
    LANES,
    LRIG_SPOTS,
    MAX_COINS,
    MAX_COUNT,
    NO_SPOT,
    CardType,
    Counter,
    Marker,
    Spot,
    Status,
    Step,
    Zone,
)

_HOSTED_ZONES = 1 << Zone.UNDER | 1 << Zone.ATTACHED | 1 << Zone.ACCESSORY | 1 << Zone.SOUL
_LANE_ZONES = _HOSTED_ZONES | 1 << Zone.TRAP | 1 << Zone.SEED
_MAX_SIZES = (7, 8, 9, 24)
_FILLED_ZONES = (Zone.LIFE + 0, Zone.HAND + 0, Zone.ENER + 0, Zone.TRASH + 0)
"""Each of these gets up to the corresponding `_MAX_SIZES` of the cards that have no zone mask."""
_MAX_LIFE, _MAX_HAND = 7, 10
_STEPS = (Step.ENER + 0, Step.GROW + 0, Step.GROW + 0, Step.MAIN + 0, Step.MAIN + 0)
_MIN_TURN, _TURN_RANGE, _MAX_TURNS, _RARE_MAX_TURNS = 2, 40, 3, 10
_RARE_ONE_IN = 8
_ZONE_COUNT = len(Zone)


class StartPlan(Record):
    """The ability that a targeted game is for, and the preferred locations of its cards."""

    ability: Annotated[Int16, "its id"]
    featured: Annotated[Int64, "mask of the cards of player 0 that have it"]
    zone_masks: Annotated[
        list[Annotated[list[Int32], MAX_CARDS]], 2, "by owner and slot: preferred zones, or 0"
    ]
    statuses: Annotated[Int32, "this and the next two are masks of what the state may contain"]
    markers: Int8
    counters: Int16
    players: Annotated[list[PlayerState], 2, "working memory"]


@kernel
def _draw_bit(generator: RngState, bits: Bitmask) -> int:
    """Return the position of a random set bit of `bits`, or NO_SPOT if there is none."""
    return find_nth_bit(bits, draw_random_int(generator, count_bits(bits))) if bits else NO_SPOT


@kernel
def _get_spots(player: PlayerState, zone: ZoneId, cards: Bitmask) -> SpotMask:
    spots = 0
    for slot in iterate_bits(player.zones[zone] & cards):
        spots |= 1 << player.spot[slot]
    return spots


@kernel
def _get_field_spots(pool: CardPool, player: PlayerState, slot: Slot) -> SpotMask:
    """Return the empty spots in which the card in `slot` keeps to the level and the limit."""
    record, empty = pool.cards[player.definition_ids[slot]], ~_get_spots(player, Zone.FIELD, -1)
    if record.type != CardType.SIGNI and record.type != CardType.RESONA:
        return empty & 1 << Spot.KEY if record.type == CardType.KEY else 0
    room, center_level = -record.level, 0
    for other in iterate_bits(player.zones[Zone.FIELD]):
        unit, spot = pool.cards[player.definition_ids[other]], player.spot[other]
        room += unit.limit if has_bit(LRIG_SPOTS, spot) else -unit.level
        center_level = unit.level if spot == Spot.LRIG else center_level
    return empty & ALL_LANES if room >= 0 and record.level <= center_level else 0


@kernel
def _place_card(
    pool: CardPool,
    player: PlayerState,
    slot: Slot,
    zone: ZoneId,
    preferred_hosts: Bitmask,
    generator: RngState,
) -> bool:
    """Move the card in `slot` to `zone` if there is room, and return whether there is."""
    spots = 1 << Spot.LRIG
    if zone == Zone.FIELD:
        spots = _get_field_spots(pool, player, slot)
    elif has_bit(_LANE_ZONES, zone):
        spots = ALL_LANES & (-1 if zone == Zone.UNDER else ~_get_spots(player, zone, -1))
        spots &= _get_spots(player, Zone.FIELD, -1) if has_bit(_HOSTED_ZONES, zone) else -1
        preferred = spots & _get_spots(player, Zone.FIELD, preferred_hosts)
        spots = preferred if preferred and draw_random_int(generator, _RARE_ONE_IN) > 1 else spots
    elif zone == Zone.LIFE or zone == Zone.HAND:
        max_size = _MAX_LIFE if zone == Zone.LIFE else _MAX_HAND
        spots = spots if count_bits(player.zones[zone]) < max_size else 0
    if spots:
        player.zones[player.zone[slot]] &= ~(1 << slot)
        player.zones[zone] |= 1 << slot
        player.zone[slot], player.spot[slot] = zone, _draw_bit(generator, spots)
    return spots != 0


@kernel
def _place_preferred(
    pool: CardPool,
    plan: StartPlan,
    owner: PlayerId,
    cards: Bitmask,
    zones: Bitmask,
    generator: RngState,
) -> Bitmask:
    """Move `cards` in random order to their preferred zones among `zones`. Return those moved."""
    placed, hosts = 0, 0 if owner else plan.featured
    while cards:
        slot = _draw_bit(generator, cards)
        cards ^= 1 << slot
        zone = _draw_bit(generator, plan.zone_masks[owner][slot])
        if zone >= 0 and has_bit(zones, zone):
            is_placed = _place_card(pool, plan.players[owner], slot, zone, hosts, generator)
            placed |= int(is_placed) << slot
    return placed


@kernel
def _fill_zone(
    pool: CardPool,
    player: PlayerState,
    cards: Bitmask,
    zone: ZoneId,
    count: int,
    generator: RngState,
) -> None:
    """Move up to `count` random `cards` from the deck to `zone`."""
    cards &= player.zones[Zone.DECK]
    while cards and count:
        slot = _draw_bit(generator, cards)
        cards ^= 1 << slot
        count -= _place_card(pool, player, slot, zone, 0, generator)


@kernel
def _distribute_cards(
    pool: CardPool, plan: StartPlan, owner: PlayerId, cards: Bitmask, generator: RngState
) -> None:
    """Set the `zone` and `spot` of `cards`. Each zone is left without cards once in a while."""
    player, zones = plan.players[owner], 0
    for zone in range(_ZONE_COUNT):
        zones |= int(draw_random_int(generator, _RARE_ONE_IN) > 0) << zone
    featured = 0 if owner else cards & plan.featured
    placed = _place_preferred(pool, plan, owner, featured, ~_HOSTED_ZONES, generator)
    others = cards & ~featured
    if not draw_random_int(generator, _RARE_ONE_IN // 2):
        others &= draw_seed(generator)
    placed |= _place_preferred(pool, plan, owner, others, zones & ~_HOSTED_ZONES, generator)
    signi_count = draw_random_int(generator, LANES + 1) * has_bit(zones, Zone.FIELD)
    _fill_zone(pool, player, cards & ~placed, Zone.FIELD, signi_count, generator)
    placed |= player.zones[Zone.FIELD]
    placed |= _place_preferred(pool, plan, owner, featured & ~placed, _HOSTED_ZONES, generator)
    placed |= _place_preferred(
        pool, plan, owner, others & ~placed, zones & _HOSTED_ZONES, generator
    )
    for index in range(len(_FILLED_ZONES)):
        zone = _FILLED_ZONES[index]
        count = draw_random_int(generator, _MAX_SIZES[index] + 1) * has_bit(zones, zone)
        _fill_zone(pool, player, cards & ~placed, zone, count, generator)


@kernel
def _sample_statuses(plan: StartPlan, player: PlayerState, generator: RngState) -> None:
    """Set the units' statuses, the markers and the counters of the indexed `player`."""
    down_count = draw_random_int(generator, _RARE_ONE_IN) ** 3 // _RARE_ONE_IN**2
    for spot in iterate_bits(player.occupied & ~(1 << Spot.KEY)):
        unit = player.units[spot]
        unit.down = draw_random_int(generator, _RARE_ONE_IN) < down_count
        unit.frozen = has_bit(plan.statuses & draw_seed(generator), Status.FROZEN)
        if spot < LANES:
            unit.statuses = plan.statuses & draw_seed(generator) & -(1 << Status.AWAKE)
    for lane in range(LANES):
        markers = plan.markers & draw_seed(generator)
        if not has_bit(_get_spots(player, Zone.SEED, -1), lane):
            markers &= ~(1 << Marker.MAGIC_BOX)
        player.markers[lane] = markers
    for counter in iterate_bits(plan.counters & draw_seed(generator)):
        maximum = MAX_COUNT if counter == Counter.SUBSCRIBERS else LANES
        maximum = 1 if counter == Counter.LIMIT_UPPERS else maximum
        player.counters[counter] = 1 + draw_random_int(generator, maximum)
    player.counters[Counter.COINS] = min(draw_random_int(generator, 2 * MAX_COINS), MAX_COINS)


@kernel
def _sample_player(
    pool: CardPool, plan: StartPlan, owner: PlayerId, template: PlayerState, generator: RngState
) -> None:
    """Write to `plan.players` the cards of `template`, whose LRIG stacks stay as they are."""
    player, cards = plan.players[owner], template.card_index.cards
    clear_record(player)
    for slot in iterate_bits(cards):
        player.definition_ids[slot] = template.definition_ids[slot]
        player.zone[slot], player.spot[slot] = template.zone[slot], template.spot[slot]
        player.zones[player.zone[slot]] |= 1 << slot
    for slot in range(MAX_LRIGS):
        player.stack_heights[slot] = template.stack_heights[slot]
    movable = cards & ~(template.zones[Zone.FIELD] | template.zones[Zone.UNDER])
    _distribute_cards(pool, plan, owner, movable, generator)
    for pile in range(Zone.LIFE + 1):
        remaining = player.zones[pile] + 0
        for index in range(count_bits(remaining)):
            player.piles[pile][index] = _draw_bit(generator, remaining)
            remaining ^= 1 << player.piles[pile][index]
    index_cards(pool, player, count_bits(cards))
    _sample_statuses(plan, player, generator)


@kernel
def sample_start_state(
    game: State,
    pool: CardPool,
    plan: StartPlan,
    first: PlayerState,
    second: PlayerState,
    generator: RngState,
) -> None:
    """Initialize `game` early in a turn, with a turn limit a few turns later."""
    _sample_player(pool, plan, 0, first, generator)
    _sample_player(pool, plan, 1, second, generator)
    initialize_game(game, pool, plan.players[0], plan.players[1], draw_seed(generator))
    game.turn = _MIN_TURN + draw_random_int(generator, _TURN_RANGE)
    max_turns = _MAX_TURNS if draw_random_int(generator, _RARE_ONE_IN) else _RARE_MAX_TURNS
    game.turn_limit = game.turn + 1 + draw_random_int(generator, max_turns)
    game.turn_player = draw_random_int(generator, 2)
    game.step = _STEPS[draw_random_int(generator, len(_STEPS))]
