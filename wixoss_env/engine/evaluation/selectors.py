"""The scope and the filters of a selector, and the context in which it is evaluated."""

from ..bytecode import (
    MEASURED_BOUND,
    CardSetRegister,
    Change,
    FaceDownKind,
    Likeness,
    Relation,
    RelativePlayer,
    Selector,
)
from ..card_tables import ERAS, MAX_LRIG_TYPES, CardPool
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import record_inspection
from ..primitives.lanes import filter_by_lanes, get_card_lanes
from ..primitives.overrides import get_overridden_cards, get_override_value
from ..state import (
    SLOTS,
    Frame,
    PlayerState,
    State,
    TimedEffect,
    get_card_bit,
    get_card_record,
    get_cards_in_zones,
    get_charm,
    get_hosted_cards,
    get_marked_lanes,
    get_owner,
    get_slot,
    get_spot,
    get_unit,
    get_zone,
    has_rule,
)
from ..types import Bitmask, CardId, CardMask, DefinitionId, PlayerId, Slot, SpotMask
from ..vocabulary import (
    ALL_LANES,
    ASSIST_SPOTS,
    EXTERNAL_KEYWORDS,
    LANES,
    NO_CARD,
    NOBODY,
    CardType,
    Color,
    Keyword,
    Marker,
    Rule,
    Spot,
    Status,
    Zone,
)
from .ener import get_multi_ener
from .identity import (
    get_classes,
    has_lrig_type,
    has_same_lrig_types,
    matches_changed_card,
    matches_predicate,
    shares_lrig_type,
)

_SPOT_ZONES = 1 << Zone.FIELD | 1 << Zone.UNDER | 1 << Zone.ACCESSORY | 1 << Zone.ATTACHED
_SPOT_ZONES |= 1 << Zone.TRAP | 1 << Zone.SEED | 1 << Zone.FACE_DOWN
_LANE_STATUSES = (1 << Marker.HASTALYK + 1) - 1


@kernel
def set_context(game: State, controller: PlayerId, source: CardId) -> Frame:
    """Set up and return `game.scratch`, to evaluate the text of `source` outside a resolution."""
    origin = game.scratch.origin
    origin.controller = controller
    origin.source = source
    origin.subject = origin.other = NO_CARD
    return game.scratch


@kernel
def set_timed_context(game: State, effect: TimedEffect) -> None:
    """Set up `game.scratch` to evaluate the timed ability `effect`."""
    frame = set_context(game, effect.controller, effect.source)
    frame.origin.subject, frame.stored_value = effect.subject, effect.stored_value


@kernel
def resolve_player(frame: Frame, who: int) -> PlayerId:
    return frame.origin.controller if who == RelativePlayer.YOU else 1 - frame.origin.controller


@kernel
def matches_player(frame: Frame, players: Bitmask, player: PlayerId) -> bool:
    return has_bit(
        players,
        RelativePlayer.YOU if player == frame.origin.controller else RelativePlayer.OPPONENT,
    )


@kernel
def matches_event_player(frame: Frame, players: Bitmask, player: PlayerId) -> bool:
    """Return whether `player`, who may be NOBODY, passes the filter `players`; 0 passes all."""
    return not players or (player != NOBODY and matches_player(frame, players, player))


@kernel
def matches_cause(frame: Frame, causes: Bitmask, cause_code: int) -> bool:
    """Return whether `cause_code` passes `causes`, whose players are relative; 0 passes all."""
    return not causes or has_bit(causes, cause_code ^ frame.origin.controller)


@kernel
def get_level(game: State, pool: CardPool, card: CardId) -> int:
    if get_zone(game, card) == Zone.FIELD:
        return get_unit(game, card).level
    level = get_card_record(game, pool, card).level
    return (
        get_override_value(game, card, Change.BASE_LEVEL, level) if game.override_count else level
    )


@kernel
def get_power(game: State, pool: CardPool, card: CardId) -> int:
    if get_zone(game, card) == Zone.FIELD:
        return get_unit(game, card).power
    return get_card_record(game, pool, card).power


@kernel
def get_cards_by_color(player: PlayerState, colors: Bitmask) -> CardMask:
    """Return the cards that currently have any of `colors`."""
    cards = 0
    for color in iterate_bits(colors):
        cards |= player.card_index.colors[color]
    return cards


@kernel
def get_colors(player: PlayerState, slot: Slot) -> Bitmask:
    """Return the current colors of the card in `slot`, which are none if it is colorless."""
    colors = 0
    for color in range(Color.COLORLESS):
        colors |= int(has_bit(get_cards_by_color(player, 1 << color), slot)) << color
    return colors


@kernel
def read_registers(game: State, frame: Frame, registers: Bitmask, owner: PlayerId) -> CardMask:
    """Return the cards of `owner` in any `CardSetRegister` of the mask `registers`.

    A context card that has become a new object since the ability triggered is left out.
    """
    moved_registers = frame.origin.moved_mask << CardSetRegister.THIS
    return read_references(game, frame, registers & ~moved_registers, owner)


@kernel
def read_references(game: State, frame: Frame, registers: Bitmask, owner: PlayerId) -> CardMask:
    """Like `read_registers`, but including the context cards that are now new objects."""
    cards, origin = 0, frame.origin
    for register in iterate_bits(registers):
        if register < CardSetRegister.THIS:
            cards |= frame.registers[register][owner]
            continue
        card = origin.source
        if register == CardSetRegister.CANDIDATE:
            card = frame.candidate
        elif register >= CardSetRegister.LEFT_ASSIST:
            spot = Spot.LEFT_ASSIST + register - CardSetRegister.LEFT_ASSIST
            card = game.players[origin.controller].units[spot].card
        elif register >= CardSetRegister.LRIG:
            player = game.players[origin.controller ^ register - CardSetRegister.LRIG]
            card = player.units[Spot.LRIG].card
        elif register != CardSetRegister.THIS:
            card = origin.subject if register == CardSetRegister.SUBJECT else origin.other
        if card != NO_CARD and get_owner(card) == owner:
            cards |= get_card_bit(card)
    return cards


@kernel
def _get_hosts(player: PlayerState, cards: CardMask) -> CardMask:
    """Return the cards on the field that have any of `cards` under them or attached."""
    hosts = 0
    for spot in iterate_bits(player.occupied):
        if get_hosted_cards(player, spot) & cards:
            hosts |= get_card_bit(player.units[spot].card)
    return hosts


@kernel
def _get_last_under(game: State, hosts: CardMask, owner: PlayerId) -> CardMask:
    cards = 0
    for index in range(game.departure_count):
        departure = game.departures[index]
        if get_owner(departure.card) == owner and hosts & get_card_bit(departure.card):
            cards |= departure.under
    return cards


@kernel
def _get_related_cards(game: State, frame: Frame, selector: Selector, owner: PlayerId) -> CardMask:
    if selector.relation == Relation.SAME:
        return read_registers(game, frame, selector.registers, owner)
    if selector.relation == Relation.SAME_LANE:
        player = game.players[owner]
        references = read_references(game, frame, selector.registers, owner)
        cards = get_cards_in_zones(player, selector.zones)
        return filter_by_lanes(player, cards, get_card_lanes(player, references))
    if selector.relation == Relation.LAST_UNDER:
        return _get_last_under(game, read_references(game, frame, selector.registers, owner), owner)
    if selector.relation == Relation.HOST:
        hosted = read_registers(game, frame, selector.registers, owner)
        return _get_hosts(game.players[owner], hosted)
    host_owner = 1 - owner if selector.relation == Relation.FACING else owner
    hosts = (
        read_registers(game, frame, selector.registers, host_owner)
        & game.players[host_owner].zones[Zone.FIELD]
    )
    cards = 0
    for slot in iterate_bits(hosts):
        spot = game.players[host_owner].spot[slot]
        unit = game.players[owner].units[spot]
        if selector.relation != Relation.FACING:
            cards |= (
                unit.under
                if selector.relation == Relation.UNDER
                else get_charm(game.players[owner], spot)
            )
        elif spot < LANES and unit.card != NO_CARD:
            cards |= get_card_bit(unit.card)
    return cards


@kernel
def get_scope(game: State, frame: Frame, selector: Selector, owner: PlayerId) -> CardMask:
    """Return the cards of `owner` in the zones and registers of `selector`, before its filters."""
    if not matches_player(frame, selector.owners, owner):
        return 0
    cards = get_cards_in_zones(game.players[owner], selector.zones)
    if selector.registers:
        cards &= _get_related_cards(game, frame, selector, owner)
    if selector.excluded_registers:
        cards &= ~read_registers(game, frame, selector.excluded_registers, owner)
    return cards


@kernel
def resolve_bound(frame: Frame, bound: int) -> int:
    return frame.measured_value if bound == MEASURED_BOUND else bound


@kernel
def _is_within_bounds(frame: Frame, value: int, minimum: int, maximum: int) -> bool:
    return resolve_bound(frame, minimum) <= value <= resolve_bound(frame, maximum)


@kernel
def _match_partners(game: State, pool: CardPool, card: CardId) -> SpotMask:
    """Return the lanes of `card` and its Cross partners, or 0 if one is missing. Lane 0 is left."""
    player, lane = game.players[get_owner(card)], get_spot(game, card)
    record, lanes = get_card_record(game, pool, card), 0
    for side in range(2 if lane < LANES else 0):
        neighbor, partner = lane + 2 * side - 1, record.partners[side]
        if not partner:
            continue
        if (
            0 <= neighbor < LANES
            and has_bit(player.occupied, neighbor)
            and matches_predicate(get_card_record(game, pool, player.units[neighbor].card), partner)
        ):
            lanes |= 1 << neighbor | 1 << lane
        elif not record.needs_one_partner:
            return 0
    return lanes


@kernel
def get_crossed_lanes(game: State, pool: CardPool, card: CardId) -> SpotMask:
    """Return the lanes of every Cross that `card` is part of, by its own text or a partner's."""
    player, crossed = game.players[get_owner(card)], 0
    for lane in iterate_bits(player.occupied & ALL_LANES):
        lanes = _match_partners(game, pool, player.units[lane].card)
        crossed |= lanes if has_bit(lanes, get_spot(game, card)) else 0
    return crossed


@kernel
def _get_statuses(game: State, pool: CardPool, card: CardId, tested: Bitmask) -> Bitmask:
    """Return the statuses of `card`. CROSSED is computed only if it is in the mask `tested`."""
    is_crossed = has_bit(tested, Status.CROSSED) and get_crossed_lanes(game, pool, card) != 0
    player, spot, unit = game.players[get_owner(card)], get_spot(game, card), get_unit(game, card)
    statuses = unit.statuses
    if spot < LANES:
        statuses |= 1 << (
            Status.IN_THE_CENTER_LANE if spot == Spot.LANE_1 else Status.IN_A_SIDE_LANE
        )
        statuses |= (player.markers[spot] & _LANE_STATUSES) << Status.INFECTED
    return (
        statuses
        | 1 << (Status.DOWN if unit.down else Status.UP)
        | int(unit.frozen) << Status.FROZEN
        | int(get_charm(player, spot) != 0) << Status.CHARMED
        | int(unit.ability_count == 0 and not unit.keywords & ~EXTERNAL_KEYWORDS)
        << Status.WITHOUT_ABILITIES
        | int(unit.origin == Zone.TRASH) << Status.FROM_THE_TRASH
        | int(unit.origin != Zone.HAND) << Status.NOT_FROM_THE_HAND
        | int(game.attack.attacker == card) << Status.ATTACKING
        | int(unit.under & player.zones[Zone.ACCESSORY] != 0) << Status.WITH_AN_ACCESSORY
        | int(unit.under & player.zones[Zone.SOUL] == 0) << Status.WITHOUT_A_SOUL
        | int(is_crossed) << Status.CROSSED
    )


@kernel
def _include_narrow_keywords(keywords: Bitmask) -> Bitmask:
    """Return `keywords`, with Lancer, Assassin and Shadow if it has their restricted forms."""
    keywords |= (keywords >> Keyword.NARROW_LANCER & 1) << Keyword.LANCER
    keywords |= (keywords >> Keyword.NARROW_ASSASSIN & 1) << Keyword.ASSASSIN
    return keywords | (keywords >> Keyword.NARROW_SHADOW & 1) << Keyword.SHADOW


@kernel
def _matches_card_filters(
    game: State, pool: CardPool, frame: Frame, selector: Selector, card: CardId
) -> bool:
    if game.override_count:
        if not matches_changed_card(game, pool, selector, card):
            return False
    elif not matches_predicate(get_card_record(game, pool, card), selector.predicate):
        return False
    if (selector.statuses or selector.keywords) and (
        get_zone(game, card) != Zone.FIELD
        or selector.statuses & ~_get_statuses(game, pool, card, selector.statuses)
        or selector.keywords & ~_include_narrow_keywords(get_unit(game, card).keywords)
    ):
        return False
    level, power = get_level(game, pool, card), get_power(game, pool, card)
    has_level = _is_within_bounds(frame, level, selector.min_level, selector.max_level)
    if game.override_count and get_owner(card) == frame.origin.controller:
        for other_level in iterate_bits(get_override_value(game, card, Change.ALSO_LEVELS, 0)):
            has_level |= _is_within_bounds(
                frame, other_level, selector.min_level, selector.max_level
            )
    return has_level and _is_within_bounds(frame, power, selector.min_power, selector.max_power)


@kernel
def _match_classes(
    game: State, pool: CardPool, owner: PlayerId, era: int, classes: Bitmask
) -> CardMask:
    """Return the cards of `owner` that have any of the `classes` of `era`."""
    cards = 0
    for card in iterate_bits(game.players[owner].card_index.cards if classes else 0, owner * SLOTS):
        cards |= get_card_bit(card) if get_classes(game, pool, card, era) & classes else 0
    return cards


@kernel
def _match_class_of_three(
    game: State, pool: CardPool, owner: PlayerId, reference_owner: PlayerId, references: CardMask
) -> CardMask:
    cards = 0
    for era in range(ERAS):
        seen_once = seen_twice = seen_thrice = 0
        for reference in iterate_bits(references, reference_owner * SLOTS):
            classes = get_classes(game, pool, reference, era)
            seen_thrice |= seen_twice & classes
            seen_twice |= seen_once & classes
            seen_once |= classes
        cards |= _match_classes(game, pool, owner, era, seen_thrice)
    return cards


@kernel
def _match_likeness(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId
) -> CardMask:
    """Return the cards of `owner` that share `selector.likeness` with a reference card."""
    player, likeness = game.players[owner], selector.likeness
    if likeness == Likeness.NOTED_NAME:
        return match_name(player, frame.stored_value)
    if likeness == Likeness.NOTED_CLASS:
        cards = 0
        for era in range(ERAS):
            cards |= _match_classes(game, pool, owner, era, 1 << frame.stored_value)
        return cards
    if likeness == Likeness.NOTED_LANE:
        lanes = frame.stored_value >> LANES * int(owner != frame.origin.controller) & ALL_LANES
        return filter_by_lanes(player, get_cards_in_zones(player, _SPOT_ZONES), lanes)
    if likeness == Likeness.NOTED_COLOR:
        return (
            get_cards_by_color(player, 1 << frame.stored_value)
            if 0 <= frame.stored_value <= Color.COLORLESS
            else 0
        )
    cards = 0
    for reference_owner in range(2):
        references = read_registers(game, frame, selector.reference_registers, reference_owner)
        if game.script.active:
            record_inspection(game, reference_owner, references)
        if likeness == Likeness.CLASS_OF_THREE:
            cards |= _match_class_of_three(game, pool, owner, reference_owner, references)
        else:
            for card in iterate_bits(references, reference_owner * SLOTS):
                cards |= _match_reference(game, pool, owner, likeness, card)
    return ~cards if likeness == Likeness.NO_COLOR or likeness == Likeness.NO_CLASS else cards


@kernel
def _apply_extra_filters(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    player = game.players[owner]
    if selector.is_cost and has_rule(player, Rule.CANNOT_TRASH_OWN_SIGNI):
        cards &= ~player.zones[Zone.FIELD] | player.card_index.types[CardType.KEY]
    if selector.face_down_kind:
        spots = get_marked_lanes(player, Marker.MAGIC_BOX)
        if selector.face_down_kind != FaceDownKind.MAGIC_BOX:
            is_seed = selector.face_down_kind == FaceDownKind.SEED
            spots = ALL_LANES ^ spots if is_seed else 1 << Spot.LRIG
        cards = filter_by_lanes(player, cards & player.zones[Zone.SEED], spots)
    if selector.multi_ener:
        cards &= get_multi_ener(player)
    if selector.second_colors:
        cards &= get_cards_by_color(player, selector.second_colors)
    if selector.excluded_colors:
        cards &= ~get_cards_by_color(player, selector.excluded_colors)
    if selector.life_burst:
        bursts = player.card_index.bursts | get_overridden_cards(game, owner, Change.BURST, 0)
        cards &= bursts if selector.life_burst > 0 else ~bursts
    if selector.likeness:
        cards &= _match_likeness(game, pool, frame, selector, owner)
    for card in iterate_bits(cards, owner * SLOTS):
        if not _matches_card_filters(game, pool, frame, selector, card):
            cards ^= get_card_bit(card)
    return cards


@kernel
def _get_cards_by_type(player: PlayerState, types: Bitmask) -> CardMask:
    """Return the cards of `types`. Without ASSIST, level 0 LRIGs in assist spots are excluded."""
    cards = 0
    for card_type in iterate_bits(types):
        cards |= player.card_index.types[card_type]
    for spot in iterate_bits(
        0 if has_bit(types, CardType.ASSIST) else player.occupied & ASSIST_SPOTS
    ):
        cards &= ~get_card_bit(player.units[spot].card)
    return cards


@kernel
def filter_cards(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the subset of `cards`, owned by `owner`, that passes the filters of `selector`."""
    if not cards:
        return 0
    if game.script.active and (selector.types or selector.colors or selector.has_filters):
        record_inspection(game, owner, cards)
    if selector.types:
        typed_cards = _get_cards_by_type(game.players[owner], selector.types)
        if game.override_count and owner == frame.origin.controller:
            typed_cards |= get_overridden_cards(game, owner, Change.ALSO_TYPE, selector.types)
        cards &= typed_cards
    if selector.colors:
        cards &= get_cards_by_color(game.players[owner], selector.colors)
    return (
        _apply_extra_filters(game, pool, frame, selector, owner, cards)
        if selector.has_filters
        else cards
    )


@kernel
def match_name(player: PlayerState, definition_id: DefinitionId) -> CardMask:
    cards = 0
    for slot in iterate_bits(player.card_index.cards):
        cards |= int(player.definition_ids[slot] == definition_id) << slot
    return cards


@kernel
def _match_reference(
    game: State, pool: CardPool, owner: PlayerId, likeness: int, reference: CardId
) -> CardMask:
    """Return the cards of `owner` that share the attribute of `likeness` with `reference`."""
    player, reference_owner = game.players[owner], game.players[get_owner(reference)]
    record, cards = get_card_record(game, pool, reference), 0
    if likeness == Likeness.COLOR or likeness == Likeness.NO_COLOR:
        return get_cards_by_color(player, get_colors(reference_owner, get_slot(reference)))
    if likeness == Likeness.NAME:
        return match_name(player, reference_owner.definition_ids[get_slot(reference)])
    if likeness == Likeness.CLASS or likeness == Likeness.NO_CLASS:
        for era in range(ERAS):
            cards |= _match_classes(game, pool, owner, era, get_classes(game, pool, reference, era))
        return cards
    for card in iterate_bits(player.card_index.cards, owner * SLOTS):
        other = get_card_record(game, pool, card)
        if likeness == Likeness.LEVEL:
            is_match = max(record.type, other.type) <= CardType.RESONA and (
                get_level(game, pool, card) == get_level(game, pool, reference)
            )
        elif likeness == Likeness.LIMITING:
            is_match = False
            for index in range(MAX_LRIG_TYPES):
                is_match |= has_lrig_type(record, other.limiting[index])
        elif likeness == Likeness.POWER:
            is_match = get_power(game, pool, card) == get_power(game, pool, reference)
        elif likeness == Likeness.CROSS_PARTNER:
            is_match = False
            for side in range(2):
                is_match |= record.partners[side] != 0 and matches_predicate(
                    other, record.partners[side]
                )
        elif likeness == Likeness.LRIG_TYPE:
            is_match = shares_lrig_type(record, other)
        else:
            is_match = other.type == CardType.LRIG and has_same_lrig_types(record, other)
        cards |= get_card_bit(card) if is_match else 0
    return cards
