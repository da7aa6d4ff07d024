"""The complete game state as one fixed-size record.

A card id is `64 * owner + slot`, and a card mask has one bit per slot of one player. Copies of a
card occupy adjacent slots, and a card keeps its slot for the whole game. Crafts and puppets use the
slots after the deck's.
"""

from typing import Annotated

from .bytecode import MAX_LOCALS, CardSetRegister, Cost, TrackingMasks
from .card_tables import CardPool, CardRecord
from .jit.bitset import find_highest_bit, find_lowest_bit, has_bit, iterate_bits
from .jit.decorators import Enum, kernel
from .jit.records import Flag, Int8, Int16, Int32, Int64, Record
from .rng import RngState
from .types import Bitmask, CardId, CardMask, LaneId, PlayerId, Slot, SpotId, SpotMask, ZoneId
from .vocabulary import (
    LANES,
    MAX_LEVEL,
    NO_CARD,
    NOBODY,
    SPOTS,
    AbilityKind,
    CardType,
    Cause,
    Color,
    Counter,
    Step,
    Timing,
    Zone,
)

SLOTS = 64
MAX_CARDS = 62
MAX_LRIGS = 14
MAX_ABILITIES = 12
MAX_USE_COUNTS = 24
MAX_DEPTH = 4
MAX_TRIGGERS = 24
MAX_TIMED_EFFECTS = 24
MAX_HISTORY_ENTRIES = 16
MAX_MULTIPLICITY = 64
MAX_DEPARTURES = 8
MAX_OVERRIDES = 6
MAX_REPLACEMENTS = 8
MAX_LOG_ENTRIES = 48
MAX_SCRIPT_LENGTH = 24
MAX_INDEXED_ENER = 2
MAX_INT16 = 2**15 - 1

TURN_LIMIT = 200
"""Extra turns do not count toward it."""
EXTRA_TURN_LIMIT = 20
"""The maximum number of consecutive extra turns."""
MAX_ITERATIONS_PER_TURN = 10_000
"""The maximum number of engine steps in which neither player has a choice."""

PLAY_COST = 16
"""Added to `HistoryEntry.cause` for the cost of using a card or of playing a Resona."""
PERIOD_MASK, OUTDATED_SUBJECTS, OUTDATED_SOURCE, PHASE_SHIFT = 3, 4, 8, 4
"""The parts of `HistoryEntry.flags`. A card is outdated once it enters the field again."""


class Ending(Enum):
    NOT_OVER = 0
    DAMAGE = 1
    TURN_LIMIT = 2
    ENDLESS_TURN = 3
    ILLEGAL_ACTION = 4
    EFFECT = 5


class Unit(Record):
    """A card on the field, with its values after continuous effects."""

    card: Int8
    down: Flag
    frozen: Flag
    level: Int8
    checked_level: Annotated[Int8, "level at the end of the last rule processing"]
    ability_count: Int8
    origin: Annotated[Int8, "zone that it entered from"]
    crushes: Annotated[Int8, "Life Cloth crushed this turn"]
    attacks: Annotated[Int8, "attacks declared this turn"]
    attacks_allowed: Int8
    attack_tax: Annotated[Int8, "ener cost of each attack"]
    has_no_power: Annotated[Flag, "power was at most 0 at the last rule processing"]
    original: Annotated[Int8, "for a puppet: id of the opponent's original card"]
    use_count: Annotated[Int8, "uses this turn of its abilities that have a per-turn limit"]
    chosen_zone: Annotated[Int8, "as it leaves: 1 + the zone of the chosen redirection, or 0"]
    condition_mask: Annotated[Int16, "a bit per ability index: BECOMES_TRUE condition holds"]
    timestamp: Annotated[Int16, "time order of its Const abilities; see `get_next_timestamp`"]
    silenced_at: Annotated[Int16, "timestamp of the latest effect that removes its abilities"]
    abilities: Annotated[list[Int16], MAX_ABILITIES]
    power: Int32
    statuses: Annotated[Int32, "a bit per persistent `Status`"]
    keywords: Int64
    under: Annotated[Int64, "mask of the cards under it, its Accessory and its Soul"]


class CardIndex(Record):
    """Masks of a player's cards, by printed attribute. Colors and Multi Ener include changes."""

    cards: Int64
    first_copies: Int64
    last_copies: Int64
    guards: Int64
    multi_ener: Int64
    bursts: Int64
    rise_cards: Int64
    crafts: Int64
    off_field: Annotated[Int64, "cards with an ability that is active off the field"]
    zone_abilities: Annotated[Int64, "cards with a Const or Auto that has `AbilityRecord.zones`"]
    hand_actions: Annotated[Int64, "cards with an Action that is used from a hidden zone"]
    types: Annotated[list[Int64], len(CardType)]
    colors: Annotated[list[Int64], len(Color)]
    ener_colors: Annotated[list[Int64], Color.COLORLESS, "by `Color`: cards that pay it as ener"]
    up_to_level: Annotated[list[Int64], MAX_LEVEL + 1]
    timings: Annotated[list[Int64], len(Timing)]
    cost_above: Annotated[
        list[Int64], MAX_INDEXED_ENER + 1, "by ener count: cards with a higher printed cost"
    ]


class PlayerState(Record):
    zones: Annotated[list[Int64], len(Zone)]
    known: Annotated[list[Int64], 2, "by viewer: cards whose zone is known"]
    tracked: Annotated[list[Int64], 2, "by viewer: known cards whose position is known"]
    permitted: Annotated[Int64, "cards whose limiting condition the center LRIG meets"]
    crushed: Annotated[Int64, "Life Cloth in the check zone"]
    recycled: Annotated[Int64, "crushed cards with `InstructionFlag.RECYCLED`"]
    guards: Annotated[Int64, "Guard cards that may be used"]
    spent: Annotated[Int64, "cards whose first once-a-game ability has been used"]
    rules: Annotated[Int64, "a bit per `Rule`"]
    card_index: CardIndex
    units: Annotated[list[Unit], SPOTS]
    max_signi: Int8
    hand_limit: Int8
    limit: Int8
    guard_tax: Annotated[Int8, "ener cost of each Guard"]
    arts_per_turn: Int8
    arts_used: Int8
    has_removed: Flag
    has_changed_colors: Annotated[
        Flag, "a continuous effect has modified `card_index` or `permitted`"
    ]
    refreshes: Int8
    occupied: Annotated[Int16, "mask of the spots that hold a card"]
    modified_spots: Annotated[Int16, "spots changed by a continuous effect"]
    silenced: Annotated[Int16, "mask of the spots whose unit lost its abilities"]
    ability_spots: Annotated[list[Int16], AbilityKind.BURST, "spot mask by `AbilityKind`"]
    markers: Annotated[list[Int8], LANES, "a bit per `Marker`"]
    counters: Annotated[list[Int8], len(Counter)]
    definition_ids: Annotated[list[Int16], MAX_CARDS, "by slot"]
    zone: Annotated[list[Int8], MAX_CARDS]
    spot: Annotated[list[Int8], MAX_CARDS, "by slot: spot of the card or of its host"]
    stack_heights: Annotated[list[Int8], MAX_LRIGS, "by slot: height in its LRIG stack"]
    piles: Annotated[list[Annotated[list[Int8], MAX_CARDS]], 2, "deck and Life Cloth, bottom first"]


class Trigger(Record):
    """An ability with its controller, its source and the cards of the triggering event."""

    ability: Int16
    controller: Int8
    source: Int8
    subject: Int8
    other: Int8
    grouped: Annotated[Int8, "0, or the group of simultaneous triggers that it resolves with"]
    moved_mask: Annotated[Int8, "a bit each for source, subject and other: now a new object"]
    value: Annotated[Int32, "the first stored value: a number of events, or an event's amount"]


class Frame(Record):
    """The execution state of a resolving ability."""

    origin: Trigger
    instruction: Int32
    stored_value: Annotated[Int32, "the declared or stored number or color"]
    measured_value: Int32
    use_address: Annotated[Int32, "the USE that started it, with a discount and flags, or 0"]
    locals: Annotated[list[Int16], MAX_LOCALS, "loop counters, and masks of chosen modes"]
    in_progress: Annotated[Flag, "the current instruction has opened a decision"]
    remaining_picks: Annotated[Int8, "in the current instruction"]
    card: Annotated[Int8, "id of the card that awaits a lane choice"]
    lane: Annotated[Int8, "a Resona's destination lane; for an assist, 1 to ignore LRIG types"]
    is_free: Annotated[Flag, "used without paying its ener cost"]
    uncounterable: Flag
    candidate: Annotated[Int8, "the card that a selector's condition is testing, or else 0"]
    is_nullified: Annotated[Flag, "only its costs are paid"]
    interrupted: Annotated[Flag, "the opponent has used a cut-in, or may replace it"]
    paid_extra: Annotated[Int8, "times that its optional cost, such as a Bet, was paid"]
    remaining_cost: Cost
    registers: Annotated[
        list[Annotated[list[Int64], 2]], CardSetRegister.THIS, "by register, then owner"
    ]


class TimedEffect(Record):
    """A temporary change to `card`, or with NO_CARD a temporary ability of `controller`."""

    card: Int8
    change: Int8
    source: Int8
    controller: Int8
    subject: Annotated[Int8, "card that the ability refers to, until that card moves"]
    start_turn_mask: Annotated[Int8, "a bit per player whose next turn starts it"]
    end_turn_mask: Annotated[Int8, "when it ends; see `timed_effects`"]
    ended: Flag
    amount: Annotated[Int32, "a value, a `Keyword` or an ability id"]
    timestamp: Int16
    last_step: Annotated[Int8, "the `Step` of its last turn after which it ends, or 0"]
    stored_value: Annotated[Int32, "for an ability: the value that its creator had stored"]


class Override(Record):
    """A `Change` to the `cards` of `owner` while in `zones`, or without cards to `owner`."""

    cards: Int64
    zones: Int32
    value: Int16
    change: Int8
    owner: Int8


class UseCount(Record):
    """How often `card` has used an ability with a limit: this turn, or if once a game, ever."""

    card: Int8
    count: Int8
    ability: Int16


class HistoryEntry(Record):
    """Events of one turn that differ only in their subject card."""

    event: Int8
    player: Int8
    qualifier: Int8
    cause: Annotated[Int8, "`2 * Cause` plus the causing player"]
    source: Annotated[Int8, "the other card of the event, or else the source of its cause"]
    owner_and_repeats: Annotated[Int8, "the subjects' owner plus `2 * (multiplicity - 1)`"]
    zone: Annotated[Int8, "zone of the subjects at the time; DECK if there is no subject"]
    flags: Annotated[Int8, "a `Period`, the two OUTDATED bits, then a `Phase` if tracked"]
    cards: Annotated[Int64, "mask of the subjects; in a hidden zone only its bit count matters"]


class Departure(Record):
    """The last-known values of a card that has left the field since the last top-level move."""

    card: Int8
    level: Int8
    power: Int32
    under: Annotated[Int64, "mask of the cards that were under it"]


class Replacement(Record):
    """An instance of a replacement effect or tax that applies to the current event."""

    ability: Int16
    controller: Int8
    source: Int8
    timed_index: Annotated[Int8, "index of the timed effect that is or grants it, or -1"]
    is_payable: Flag


class Decision(Record):
    """The current decision. None is pending if no choice is offered."""

    player: Int8
    prompt: Int8
    verb: Int8
    source: Int8
    remaining_count: Int8
    secret: Annotated[Flag, "the choices depend on cards hidden from the opponent"]
    answer: Int16
    actions: Annotated[Int64, "mask of the offered actions below `Action.CARD`"]
    cards: Annotated[list[Int64], 2, "by owner: offered cards, one copy of each"]


class Attack(Record):
    attacker: Int8
    negated: Flag
    lane: Annotated[Int8, "1 + the attacked lane, or 0 for the lane that the attacker faces"]
    is_preparing: Annotated[Flag, "an effect that precedes its triggers is resolving"]
    is_trap_resolved: Flag
    dealt_damage: Flag
    hit_count: Annotated[Int8, "times that a LRIG attack has been Guarded or dealt damage"]
    is_guarded: Flag
    is_guard_unpaid: Annotated[Flag, "a cost of the Guard has become unpayable"]
    is_ending: Annotated[Flag, "it ends once the pending effects and triggers have resolved"]
    count: Annotated[Int8, "attacks declared this turn"]


class Repetitions(Record):
    """What one player has repeated this turn; see `repetition`."""

    exhausted_cards: Annotated[Int64, "cards that can no longer be summoned, used or activated"]
    exhausted_spots: Annotated[Int16, "spots that can no longer attack"]
    choice_count: Annotated[Int16, "decisions with several choices since the last top-level move"]
    attack_counts: Annotated[list[Int8], SPOTS]
    use_counts: Annotated[list[Int8], MAX_CARDS, "by the slot of a card's first copy"]


class LogEntry(Record):
    event: Int8
    player: Int8
    card: Int8
    other: Int8
    origin: Annotated[Int8, "origin zone of a move, or the applied `Change`"]
    detail: Annotated[Int8, "destination zone, `Verb`, `Counter` or `Marker`"]
    amount: Annotated[Int16, "an ability id, value, `Status` or lane; for a move see `log_move`"]


class ChanceNode(Record):
    """A random pick among the cards of `owner`, as the chance script's viewer sees it."""

    source: Int8
    owner: Int8
    unseen_count: Annotated[Int8, "number of unseen candidates"]
    unseen_in_hand: Annotated[Int8, "number of all unseen cards that are in the hand"]
    seen: Annotated[Int64, "mask of the seen candidates"]
    unseen: Int64


class ChanceScript(Record):
    """Outcomes that a solver forces instead of random ones; see `chance`."""

    active: Flag
    is_inexact: Annotated[Flag, "a chance event occurred that no chance node covers"]
    viewer: Int8
    length: Int8
    cursor: Int8
    open_node: Annotated[ChanceNode, "the first chance node after the script's end"]
    assigned: Annotated[list[Int64], 2, "by owner: unseen cards that the script has fixed"]
    inspected: Annotated[list[Int64], 2, "by owner: off-field cards that an effect has filtered"]
    inspected_unseen: Annotated[list[Int64], 2, "the unseen subset of `inspected`"]
    picks: Annotated[list[Int8], MAX_SCRIPT_LENGTH]


class State(Record):
    decision: Decision
    scale_factor: Annotated[Int32, "during a SCALING query: the product of the factors so far"]
    dependency_mask: Annotated[Int32, "zones that continuous effects depend on"]
    turn: Int16
    turn_limit: Int16
    iteration_count: Annotated[Int16, "engine steps since a player last had a choice"]
    turn_player: Int8
    step: Int8
    winner: Int8
    ending: Int8
    pending_move: Annotated[Int16, "the first action of a two-action move"]
    removal_spots: Annotated[Int16, "spots selected so far for this turn's removal"]
    declined_trash_mask: Annotated[Int8, "players who let zero power apply before the level rule"]
    rise_lane: Annotated[Int8, "1 + the lane of a Rise whose second SIGNI is being picked, or 0"]
    is_step_over: Annotated[Flag, "the step ends once the queued triggers have resolved"]
    has_attack_phase_ended: Annotated[Flag, "the triggers at its end have been queued"]
    extra_turn: Flag
    extra_turn_count: Annotated[Int8, "consecutive extra turns, including this turn"]
    overflowed: Annotated[Flag, "an effect or ability was dropped because a buffer was full"]
    cause: Annotated[Int8, "controller of the running effect; NOBODY for costs and rules"]
    cause_code: Annotated[Int8, "`2 * Cause` plus the causing player"]
    cause_source: Annotated[Int8, "card whose effect, cost or attack is running"]
    halts_at_shuffles: Annotated[
        Flag, "`run_until_decision` returns so that a replay can set the order"
    ]
    shuffled_mask: Annotated[Int8, "a bit per player, if `halts_at_shuffles`"]
    stale: Annotated[Flag, "continuous effects must be recomputed"]
    subscribed_events: Annotated[Int64, "a bit per `Event` that may trigger an ability"]
    queried_events: Annotated[Int64, "a bit per `Event` that an ability may prohibit or replace"]
    tracking: TrackingMasks
    layers: Annotated[Int16, "a bit per `Layer` used by the last recomputation"]
    needs_full_reset: Annotated[Flag, "units outside `modified_spots` may be modified too"]
    needs_field_check: Annotated[Flag, "rule processing must check the field"]
    logging: Annotated[Int8, "0, 1, or `event_log.TRACING`"]
    depth: Int8
    trigger_count: Int8
    timed_effect_count: Int8
    use_count_length: Annotated[Int8, "entries of `use_counts` in use"]
    history_length: Int8
    departure_count: Int8
    replacement_count: Int8
    override_count: Int8
    log_count: Int16
    attack: Attack
    generator: RngState
    repetitions: Annotated[list[Repetitions], 2]
    players: Annotated[list[PlayerState], 2]
    scratch: Annotated[Frame, "evaluation context outside a resolving effect"]
    frames: Annotated[list[Frame], MAX_DEPTH]
    triggers: Annotated[list[Trigger], MAX_TRIGGERS]
    timed_effects: Annotated[list[TimedEffect], MAX_TIMED_EFFECTS]
    history: Annotated[list[HistoryEntry], MAX_HISTORY_ENTRIES]
    departures: Annotated[list[Departure], MAX_DEPARTURES]
    replacements: Annotated[list[Replacement], MAX_REPLACEMENTS, "options of the decision"]
    use_counts: Annotated[list[UseCount], MAX_USE_COUNTS]
    overrides: Annotated[list[Override], MAX_OVERRIDES]
    script: ChanceScript
    log: Annotated[list[LogEntry], MAX_LOG_ENTRIES]


@kernel
def get_owner(card: CardId) -> PlayerId:
    return card >> 6


@kernel
def get_slot(card: CardId) -> Slot:
    return card & SLOTS - 1


@kernel
def get_card_bit(card: CardId) -> CardMask:
    """Return the card mask that contains only `card`."""
    return 1 << get_slot(card)


@kernel
def get_subject_owner(entry: HistoryEntry) -> PlayerId:
    return entry.owner_and_repeats & 1


@kernel
def get_multiplicity(entry: HistoryEntry) -> int:
    """Return how many events `entry` records for each of its subjects."""
    return (entry.owner_and_repeats >> 1) + 1


@kernel
def clamp_magnitude(value: int, maximum: int) -> int:
    """Return `value` limited to the range from `-maximum` to `maximum`."""
    return max(-maximum, min(value, maximum))


@kernel
def get_first_card(cards: CardMask, owner: PlayerId) -> CardId:
    return owner * SLOTS + find_lowest_bit(cards)


@kernel
def get_card_record(game: State, pool: CardPool, card: CardId) -> CardRecord:
    return pool.cards[game.players[get_owner(card)].definition_ids[get_slot(card)]]


@kernel
def get_zone(game: State, card: CardId) -> ZoneId:
    return game.players[get_owner(card)].zone[get_slot(card)]


@kernel
def get_spot(game: State, card: CardId) -> SpotId:
    return game.players[get_owner(card)].spot[get_slot(card)]


@kernel
def get_unit(game: State, card: CardId) -> Unit:
    """Return the unit of `card`, which must be on the field."""
    return game.players[get_owner(card)].units[get_spot(game, card)]


@kernel
def is_silenced(game: State, card: CardId) -> bool:
    """Return whether `card`, which must be on the field, has lost its abilities."""
    return has_bit(game.players[get_owner(card)].silenced, get_spot(game, card))


@kernel
def has_rule(player: PlayerState, rule: int) -> bool:
    return has_bit(player.rules, rule)


@kernel
def set_cause(game: State, cause: int, player: PlayerId, source: CardId) -> None:
    """Attribute the following events to the `Cause` `cause` of `player`, by the card `source`."""
    game.cause = player if cause >= Cause.EFFECT else NOBODY
    game.cause_code, game.cause_source = 2 * cause + player, source


@kernel
def clear_cause(game: State) -> None:
    set_cause(game, Cause.RULE, 0, NO_CARD)


@kernel
def get_cards_in_zones(player: PlayerState, zones: Bitmask) -> CardMask:
    cards = 0
    for zone in iterate_bits(zones):
        cards |= player.zones[zone]
    return cards


@kernel
def get_face_down_cards(player: PlayerState, zone: ZoneId, lane: LaneId) -> CardMask:
    """Return the mask of the card in `lane` of `zone` (TRAP, SEED or ATTACHED), or 0."""
    for slot in iterate_bits(player.zones[zone]):
        if player.spot[slot] == lane:
            return 1 << slot
    return 0


@kernel
def get_charm(player: PlayerState, spot: SpotId) -> CardMask:
    """Return the mask of the Charm attached to the unit in `spot`, or 0."""
    return get_face_down_cards(player, Zone.ATTACHED, spot)


@kernel
def get_hosted_cards(player: PlayerState, spot: SpotId) -> CardMask:
    """Return the cards under the unit in `spot`, with its Accessory, Soul and Charm."""
    return player.units[spot].under | get_charm(player, spot)


@kernel
def get_marked_lanes(player: PlayerState, marker: int) -> SpotMask:
    lanes = 0
    for lane in range(LANES):
        lanes |= int(has_bit(player.markers[lane], marker)) << lane
    return lanes


@kernel
def drop_duplicates(player: PlayerState, cards: CardMask) -> CardMask:
    """Return `cards` with only the first copy of each card."""
    # Subtracting borrows upwards within each run of copies, as far as its lowest member.
    return cards & ~((cards | player.card_index.last_copies) - player.card_index.first_copies)


@kernel
def get_last_copies(player: PlayerState, cards: CardMask) -> CardMask:
    """Return the last copy of each card that has any copy in `cards`."""
    # Adding carries upwards within each run of copies, as far as its end.
    last, earlier = (
        player.card_index.last_copies,
        player.card_index.cards ^ player.card_index.last_copies,
    )
    return ((cards & earlier) + earlier | cards) & last


@kernel
def get_copies_from(player: PlayerState, slot: Slot) -> CardMask:
    """Return the mask of the card in `slot` and its copies in later slots."""
    ends = player.card_index.last_copies >> slot
    return (ends ^ ends - 1) << slot


@kernel
def get_copies(player: PlayerState, slot: Slot) -> CardMask:
    return get_copies_from(
        player, find_highest_bit(player.card_index.first_copies & (2 << slot) - 1)
    )


@kernel
def end_game(game: State, winner: PlayerId, ending: int) -> None:
    game.step = Step.OVER
    game.winner = winner
    game.ending = ending
