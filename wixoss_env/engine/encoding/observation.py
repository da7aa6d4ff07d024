"""A player's observation: a record of bytes, which the environments return as a flat array."""

from typing import Annotated

from ..abilities.triggers import get_distinct_triggers
from ..bytecode import CardSetRegister, Op
from ..card_tables import AbilityFeatures, CardFeatures, CardPool
from ..evaluation.ener import get_multi_ener
from ..jit.bitset import (
    count_bits,
    find_lowest_bit,
    find_nth_bit,
    has_bit,
    iterate_bits,
    write_intersection_counts,
)
from ..jit.decorators import kernel
from ..jit.records import Byte, Record, clear_record, copy_record, view_as_base, view_as_record
from ..rules.attack import get_crush_count
from ..rules.card_use import get_usable_abilities
from ..rules.field import get_total_level
from ..rules.legal_moves import get_timing
from ..state import (
    SLOTS,
    State,
    TimedEffect,
    Unit,
    get_card_bit,
    get_card_record,
    get_charm,
    get_copies,
    get_first_card,
    get_owner,
    get_slot,
    get_spot,
)
from ..types import AbilityId, Bitmask, CardId, CardMask, PlayerId, SpotId, ZoneId
from ..vocabulary import (
    ALL_LANES,
    LANES,
    NO_CARD,
    SPOTS,
    STARTING_LIFE,
    Action,
    Color,
    Event,
    Keyword,
    Marker,
    Prompt,
    Status,
    Step,
    Symbol,
    Zone,
)
from .actions import get_row, get_row_cards, get_row_offset, get_row_rank

ROWS = 64
DESCRIBED_OPTIONS = 4
DESCRIBED_TIMED_EFFECTS = 4
COUNTER_CAPACITY = 16
"""The capacity for current and future `Counter` members."""
BYTE_MAX = 255
_ABILITY_PROMPTS = 1 << Prompt.TRIGGER_ORDER | 1 << Prompt.ABILITY | 1 << Prompt.MODE
_ABILITY_PROMPTS |= 1 << Prompt.PREVENTION | 1 << Prompt.GUARD

Row = Annotated[Byte, "0 for none or unknown, else 1 + a row of `cards`"]
PileTop = Annotated[list[Row], STARTING_LIFE]


class SeenUnit(Record):
    card: Row
    down: Annotated[Byte, "1 if down"]
    frozen: Annotated[Byte, "1 if frozen"]
    level: Annotated[Byte, "current level"]
    power: Annotated[Byte, "current power in thousands, rounded up"]
    crush: Annotated[Byte, "extra Life Cloth that its damage crushes: 1 or 2"]
    lancer: Annotated[Byte, "1 for Lancer, 2 for S Lancer"]
    assassin: Annotated[Byte, "1 for Assassin"]
    cannot_attack: Annotated[Byte, "1 if it cannot attack, or has no attack left this turn"]
    other_keywords: Annotated[list[Byte], 4, "a bit per `Keyword` after CANNOT_ATTACK"]
    statuses: Annotated[Byte, "a bit per `Status` from AWAKE on"]
    attack_tax: Annotated[Byte, "the ener that its attack costs"]
    abilities: Annotated[Byte, "how many abilities it has now, gained ones included"]
    used: Annotated[Byte, "uses this turn of abilities that count them"]
    spent: Annotated[Byte, "1 once its once-a-game ability has been used"]
    under: Annotated[Byte, "cards under it"]
    attached: Annotated[Byte, "Charms attached to it"]
    accessory: Row
    soul: Row
    picked: Annotated[Byte, "1 if it is attacking, or has been picked by the current move"]


class SeenLane(Record):
    markers: Annotated[Byte, "a bit per `Marker`"]
    face_down: Annotated[Byte, "a bit each for a Trap, a Seed and a Magic Box"]
    cards: Annotated[list[Row], 3, "the Trap, the Seed and the Magic Box"]


class SeenPile(Record):
    cards: PileTop


class PlayerSummary(Record):
    life: Annotated[Byte, "Life Cloth"]
    hand: Annotated[Byte, "cards in hand"]
    ener: Annotated[Byte, "cards in the ener zone"]
    deck: Annotated[Byte, "cards in the deck"]
    trash: Annotated[Byte, "cards in the trash"]
    lrig_deck: Annotated[Byte, "cards in the LRIG deck"]
    lrig_trash: Annotated[Byte, "cards in the LRIG trash"]
    beat: Annotated[Byte, "cards that are Beat"]
    limit: Annotated[Byte, "current limit"]
    total_level: Annotated[Byte, "the sum of their SIGNI's levels"]
    guards: Annotated[Byte, "Guard cards known to be in hand"]
    guard_tax: Annotated[Byte, "the ener that a Guard costs"]
    preventions: Annotated[Byte, "effects that will prevent damage to them"]
    multi_ener: Annotated[Byte, "ener with Multi Ener"]
    colored_ener: Annotated[list[Byte], Color.COLORLESS, "ener that pays each `Color`"]
    has_removed: Annotated[Byte, "1 once they have removed SIGNI this turn"]
    arts_used: Annotated[Byte, "ARTS used this turn"]
    refreshes: Annotated[Byte, "refreshes in their current turn"]
    counters: Annotated[list[Byte], COUNTER_CAPACITY, "by `Counter`"]
    rules: Annotated[list[Byte], 6, "a bit per `Rule` that holds for them"]
    units: Annotated[list[SeenUnit], SPOTS, "by `Spot`"]
    lanes: Annotated[list[SeenLane], LANES]


class SeenPlayer(PlayerSummary):
    signi: Annotated[list[CardFeatures], LANES, "the card in each lane"]
    tops: Annotated[list[PileTop], 2, "the known cards of the deck, then the Life Cloth, top first"]
    lasting: Annotated[
        list[Row], DESCRIBED_TIMED_EFFECTS, "cards whose effect on the rules still lasts"
    ]


class SeenOption(Record):
    card: Row
    ability: AbilityFeatures


class DecisionSummary(Record):
    mine: Annotated[Byte, "1 if the viewer decides"]
    prompt: Annotated[Byte, "the `Prompt`"]
    verb: Annotated[Byte, "the `Verb` that it is for"]
    left: Annotated[Byte, "picks left to make, or ener to pay"]
    due: Annotated[list[Byte], Symbol.ANY + 1, "ener still due: five colors, either, any"]
    source: Row


class SeenDecision(DecisionSummary):
    source_face: Annotated[CardFeatures, "the card that asks"]
    options: Annotated[list[SeenOption], DESCRIBED_OPTIONS, "the abilities behind `OPTION` actions"]


class SeenCard(Record):
    """All copies of one card, except those picked so far in the viewer's current choice."""

    face: CardFeatures
    hand: Annotated[Byte, "copies known to be in the hand or LRIG deck"]
    ener: Annotated[Byte, "copies in the ener zone"]
    trash: Annotated[Byte, "copies in the trash or LRIG trash"]
    unseen: Annotated[Byte, "copies known to be face down: deck, Life Cloth, lanes"]
    life: Annotated[Byte, "those of them known to be in the Life Cloth"]


class GameSummary(Record):
    turn: Annotated[Byte, "the turn, from 1"]
    my_turn: Annotated[Byte, "1 in the viewer's turn"]
    step: Annotated[Byte, "the `Step`"]
    attacks: Annotated[Byte, "attacks declared this turn"]
    triggers: Annotated[Byte, "abilities waiting to resolve"]
    my_rows: Annotated[Byte, "rows of `cards` that are the viewer's; the opponent's follow"]
    rows: Annotated[Byte, "rows of `cards` in use"]


class Observation(GameSummary):
    decision: SeenDecision
    players: Annotated[list[SeenPlayer], 2, "the viewer, then the opponent"]
    cards: Annotated[list[SeenCard], ROWS]


@kernel
def _clamp_byte(value: int) -> int:
    return max(0, min(value, BYTE_MAX))


@kernel
def _encode_card(game: State, viewer: PlayerId, card: CardId) -> int:
    """Return 1 + the row of `card` if `viewer` knows any copy of it, else 0."""
    if card == NO_CARD:
        return 0
    player = game.players[get_owner(card)]
    if not player.known[viewer] & get_card_bit(card):
        row_cards = get_row_cards(game, viewer, get_owner(card)) & get_copies(
            player, get_slot(card)
        )
        return (
            1 + get_row(game, viewer, get_first_card(row_cards, get_owner(card)))
            if row_cards
            else 0
        )
    return 1 + get_row(game, viewer, card)


@kernel
def encode_tracked_card(game: State, viewer: PlayerId, owner: PlayerId, cards: CardMask) -> int:
    """Return `_encode_card` of the single card in `cards` if `viewer` tracks it, else 0."""
    cards &= game.players[owner].tracked[viewer]
    return _encode_card(game, viewer, get_first_card(cards, owner)) if cards else 0


@kernel
def _encode_keywords(unit: Unit, output: SeenUnit) -> None:
    output.crush = get_crush_count(unit) - 1
    output.lancer = (
        2 if has_bit(unit.keywords, Keyword.S_LANCER) else has_bit(unit.keywords, Keyword.LANCER)
    )
    output.assassin = has_bit(unit.keywords, Keyword.ASSASSIN)
    output.cannot_attack |= has_bit(unit.keywords, Keyword.CANNOT_ATTACK)
    for byte in range(len(output.other_keywords)):
        output.other_keywords[byte] = (
            unit.keywords >> Keyword.CANNOT_ATTACK + 1 + 8 * byte & BYTE_MAX
        )


@kernel
def _encode_unit(
    game: State, viewer: PlayerId, owner: PlayerId, spot: SpotId, output: SeenUnit
) -> None:
    player = game.players[owner]
    unit, zones = player.units[spot], player.zones
    output.down = unit.down
    output.frozen = unit.frozen
    output.level = _clamp_byte(unit.level)
    output.power = (max(0, min(unit.power, 1000 * BYTE_MAX)) + 999) // 1000
    output.cannot_attack = unit.attacks >= unit.attacks_allowed
    if unit.keywords >> Keyword.LANCER:
        _encode_keywords(unit, output)
    output.statuses = unit.statuses >> Status.AWAKE
    output.attack_tax = unit.attack_tax
    output.abilities = unit.ability_count
    output.used = unit.use_count
    output.spent = player.spent & get_card_bit(unit.card) != 0
    output.under = count_bits(unit.under & zones[Zone.UNDER])
    if zones[Zone.ATTACHED]:
        output.attached = count_bits(get_charm(player, spot))
    if unit.under & ~zones[Zone.UNDER]:
        output.accessory = encode_tracked_card(
            game, viewer, owner, unit.under & zones[Zone.ACCESSORY]
        )
        output.soul = encode_tracked_card(game, viewer, owner, unit.under & zones[Zone.SOUL])
    output.picked = unit.card == game.attack.attacker


@kernel
def _encode_lanes(game: State, viewer: PlayerId, owner: PlayerId, output: PlayerSummary) -> None:
    player = game.players[owner]
    for lane in range(LANES):
        output.lanes[lane].markers = player.markers[lane]
    for slot in iterate_bits(player.zones[Zone.TRAP] | player.zones[Zone.SEED]):
        if player.spot[slot] >= LANES:
            continue
        kind, lane_output = player.zone[slot] - Zone.TRAP, output.lanes[player.spot[slot]]
        kind += int(kind == 1 and has_bit(lane_output.markers, Marker.MAGIC_BOX))
        lane_output.face_down |= 1 << kind
        lane_output.cards[kind] = encode_tracked_card(game, viewer, owner, 1 << slot)


@kernel
def _is_players_ability(effect: TimedEffect, player: PlayerId) -> bool:
    return effect.card == NO_CARD and not effect.ended and effect.controller == player


@kernel
def encode_pile(
    game: State, viewer: PlayerId, owner: PlayerId, pile: ZoneId, output: SeenPile
) -> None:
    player = game.players[owner]
    if not player.zones[pile] & player.tracked[viewer]:
        return
    slots, count, tracked_depths = player.piles[pile], count_bits(player.zones[pile]), 0
    for depth in range(STARTING_LIFE):
        tracked_depths |= (
            int(has_bit(player.tracked[viewer], slots[max(count - 1 - depth, 0)])) << depth
        )
    for depth in iterate_bits(tracked_depths & (1 << count) - 1):
        output.cards[depth] = _encode_card(game, viewer, owner * SLOTS + slots[count - 1 - depth])


@kernel
def _encode_picks(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId, output: PlayerSummary
) -> None:
    """Mark the cards of `owner` on the field that the move in progress has picked."""
    for spot in iterate_bits(game.removal_spots if owner == game.turn_player else 0):
        output.units[spot].picked = 1
    picked = 0
    for depth in range(game.depth):
        for register in range(CardSetRegister.CHOICE, CardSetRegister.THIS):
            picked |= game.frames[depth].registers[register][owner]
    if picked and game.decision.secret and game.decision.player != viewer:
        picked &= ~_get_pending_picks(game, pool, game.decision.player, owner)
    for card in iterate_bits(picked & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
        output.units[get_spot(game, card)].picked = 1


@kernel
def encode_player_summary(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId, output: PlayerSummary
) -> bool:
    """Write to `output`, and return whether `viewer` can see the field of `owner`."""
    player = game.players[owner]
    zones, card_index = player.zones, player.card_index
    output.life = count_bits(zones[Zone.LIFE])
    output.hand = count_bits(zones[Zone.HAND])
    output.ener = count_bits(zones[Zone.ENER])
    output.deck = count_bits(zones[Zone.DECK])
    output.trash = count_bits(zones[Zone.TRASH])
    output.lrig_deck = count_bits(zones[Zone.LRIG_DECK])
    output.lrig_trash = count_bits(zones[Zone.LRIG_TRASH])
    output.total_level = _clamp_byte(get_total_level(player))
    output.beat = count_bits(zones[Zone.BEAT])
    output.guard_tax = player.guard_tax
    for counter in range(len(player.counters)):
        output.counters[counter] = player.counters[counter]
    for byte in range(len(output.rules)):
        output.rules[byte] = player.rules >> 8 * byte & BYTE_MAX
    output.guards = count_bits(zones[Zone.HAND] & card_index.guards & player.known[viewer])
    output.multi_ener = count_bits(zones[Zone.ENER] & get_multi_ener(player))
    for color in range(Color.COLORLESS):
        output.colored_ener[color] = count_bits(zones[Zone.ENER] & card_index.ener_colors[color])
    output.has_removed = player.has_removed
    output.arts_used = player.arts_used
    output.refreshes = player.refreshes
    if game.step == Step.MULLIGAN and owner != viewer:  # The opponent's LRIGs are face down.
        return False
    output.limit = _clamp_byte(player.limit)
    row_cards, first_row = get_row_cards(game, viewer, owner), get_row_offset(game, viewer, owner)
    for spot in iterate_bits(player.occupied):
        card = player.units[spot].card
        output.units[spot].card = 1 + first_row + get_row_rank(row_cards, card)
        _encode_unit(game, viewer, owner, spot, output.units[spot])
    _encode_lanes(game, viewer, owner, output)
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if _is_players_ability(effect, owner):
            output.preventions += pool.abilities[effect.amount].event == Event.WOULD_TAKE_DAMAGE
    if game.step != Step.OVER:
        _encode_picks(game, pool, viewer, owner, output)
    return True


@kernel
def _encode_player(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId, output: SeenPlayer
) -> None:
    if not encode_player_summary(game, pool, viewer, owner, view_as_base(output, PlayerSummary)):
        return
    player = game.players[owner]
    for lane in iterate_bits(player.occupied & ALL_LANES):
        card = player.units[lane].card
        copy_record(output.signi[lane], get_card_record(game, pool, card).features)
    for pile in range(Zone.LIFE + 1):
        encode_pile(game, viewer, owner, pile, view_as_record(output.tops[pile], SeenPile))
    encoded_count = 0
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if _is_players_ability(effect, owner) and encoded_count < DESCRIBED_TIMED_EFFECTS:
            output.lasting[encoded_count] = _encode_card(game, viewer, effect.source)
            encoded_count += 1


@kernel
def _get_pending_picks(game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId) -> CardMask:
    """Return the cards of `owner` that `viewer` has picked so far in a multi-card choice."""
    if not game.depth or game.decision.player != viewer or game.decision.prompt != Prompt.PICK:
        return 0
    frame = game.frames[game.depth - 1]
    instruction = pool.code[frame.instruction]
    return frame.registers[instruction.output_register][owner] if instruction.op == Op.CHOOSE else 0


@kernel
def get_counted_masks(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId
) -> tuple[CardMask, CardMask, CardMask, CardMask, CardMask]:
    """Return the cards of `owner` that each count of a `SeenCard` includes."""
    player = game.players[owner]
    zones, unpicked = player.zones, ~_get_pending_picks(game, pool, viewer, owner)
    known = player.known[viewer] & unpicked
    hand = (zones[Zone.HAND] | zones[Zone.LRIG_DECK]) & known
    ener = zones[Zone.ENER] & unpicked
    trash = (zones[Zone.TRASH] | zones[Zone.LRIG_TRASH]) & unpicked
    face_down = zones[Zone.DECK] | zones[Zone.LIFE] | zones[Zone.ATTACHED]
    face_down |= zones[Zone.TRAP] | zones[Zone.SEED]
    unseen = face_down & (unpicked if owner == viewer else known)
    return hand, ener, trash, unseen, zones[Zone.LIFE] & known


@kernel
def get_row_span(row_cards: CardMask) -> CardMask:
    """Return the slots from the first of `row_cards` to the next: copies and unknown cards."""
    later = row_cards & row_cards - 1
    return (later & -later) - (row_cards & -row_cards)


@kernel
def _encode_card_rows(
    game: State, pool: CardPool, viewer: PlayerId, owner: PlayerId, observation: Observation
) -> None:
    player, masks = game.players[owner], get_counted_masks(game, pool, viewer, owner)
    row, row_cards = int(observation.rows), get_row_cards(game, viewer, owner)
    for _ in range(min(count_bits(row_cards), ROWS - row)):
        slot, output = find_lowest_bit(row_cards), observation.cards[row]
        copy_record(output.face, pool.cards[player.definition_ids[slot]].features)
        write_intersection_counts(output, get_row_span(row_cards), masks)
        row, row_cards = row + 1, row_cards & row_cards - 1
    observation.rows = row


@kernel
def is_ability_prompt(prompt: int) -> bool:
    return has_bit(_ABILITY_PROMPTS, prompt)


@kernel
def get_option_ability(game: State, pool: CardPool, option: int) -> AbilityId:
    """Return the ability or mode for OPTION number `option`, if `is_ability_prompt`."""
    decision = game.decision
    if decision.prompt == Prompt.PREVENTION or decision.prompt == Prompt.GUARD:
        return game.replacements[option].ability
    if decision.prompt == Prompt.MODE:
        return pool.code[game.frames[game.depth - 1].instruction].operand + option
    if decision.prompt == Prompt.TRIGGER_ORDER:
        return game.triggers[
            find_nth_bit(get_distinct_triggers(game, decision.player), option)
        ].ability
    spot = get_spot(game, decision.source)
    usable = get_usable_abilities(game, pool, decision.player, spot, get_timing(game))
    return game.players[decision.player].units[spot].abilities[find_nth_bit(usable, option)]


@kernel
def get_option_source(game: State, option: int) -> CardId:
    """Return the source card of the ability for OPTION number `option`."""
    decision = game.decision
    if decision.prompt == Prompt.TRIGGER_ORDER:
        return game.triggers[
            find_nth_bit(get_distinct_triggers(game, decision.player), option)
        ].source
    return decision.source


@kernel
def encode_decision_summary(game: State, viewer: PlayerId, output: DecisionSummary) -> None:
    decision = game.decision
    output.prompt = decision.prompt
    output.verb = decision.verb
    output.source = _encode_card(game, viewer, decision.source)
    if decision.player != viewer:
        return
    output.mine = 1
    output.left = decision.remaining_count
    if decision.prompt == Prompt.PAY_ENER:
        for symbol in range(Symbol.ANY + 1):
            output.due[symbol] = game.frames[game.depth - 1].remaining_cost.symbols[symbol]


@kernel
def get_ability_options(game: State, viewer: PlayerId, count: int) -> Bitmask:
    """Return the mask of those of the first `count` options that offer `viewer` an ability."""
    decision = game.decision
    if decision.player != viewer or not is_ability_prompt(decision.prompt):
        return 0
    return decision.actions >> Action.OPTION & (1 << count) - 1


@kernel
def encode_option(
    game: State, pool: CardPool, viewer: PlayerId, option: int, output: SeenOption
) -> None:
    output.card = _encode_card(game, viewer, get_option_source(game, option))
    copy_record(output.ability, pool.abilities[get_option_ability(game, pool, option)].features)


@kernel
def _encode_decision(game: State, pool: CardPool, viewer: PlayerId, output: SeenDecision) -> None:
    encode_decision_summary(game, viewer, view_as_base(output, DecisionSummary))
    if game.decision.source != NO_CARD:
        copy_record(output.source_face, get_card_record(game, pool, game.decision.source).features)
    for option in iterate_bits(get_ability_options(game, viewer, DESCRIBED_OPTIONS)):
        encode_option(game, pool, viewer, option, output.options[option])


@kernel
def encode_game_summary(game: State, viewer: PlayerId, output: GameSummary) -> None:
    """Write all of `output` except `rows`."""
    output.turn = _clamp_byte(game.turn)
    output.my_turn = game.turn_player == viewer
    output.step = game.step
    output.attacks = _clamp_byte(game.attack.count)
    output.triggers = game.trigger_count
    output.my_rows = count_bits(get_row_cards(game, viewer, viewer))


@kernel
def encode_observation(
    game: State, pool: CardPool, viewer: PlayerId, observation: Observation
) -> None:
    clear_record(observation)
    fill_observation(game, pool, viewer, observation)


@kernel
def fill_observation(
    game: State, pool: CardPool, viewer: PlayerId, observation: Observation
) -> None:
    """Like `encode_observation`, for an `observation` that is already zeroed."""
    encode_game_summary(game, viewer, view_as_base(observation, GameSummary))
    for side in range(2):
        _encode_player(game, pool, viewer, viewer ^ side, observation.players[side])
        _encode_card_rows(game, pool, viewer, viewer ^ side, observation)
    if game.step != Step.OVER:
        _encode_decision(game, pool, viewer, observation.decision)
