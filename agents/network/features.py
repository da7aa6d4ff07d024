"""The network's input features, computed from an observation only.

Saved models depend on the layout of every record here: a change needs a new
`MODEL_FORMAT_VERSION`.
"""

from typing import Annotated

from wixoss_env.engine.card_tables import (
    DESCRIBED_ABILITIES,
    AbilityFeatures,
    CardFeatures,
    EffectFeatures,
)
from wixoss_env.engine.encoding.observation import ROWS, Observation, SeenPlayer, SeenUnit
from wixoss_env.engine.jit.bitset import has_bit, iterate_bits
from wixoss_env.engine.jit.decorators import Enum, kernel
from wixoss_env.engine.jit.records import Float, Record, clear_record
from wixoss_env.engine.types import ActionId, Bitmask, LaneId, SpotId
from wixoss_env.engine.vocabulary import (
    LANES,
    MAX_LEVEL,
    SPOTS,
    STARTING_LIFE,
    Action,
    CardType,
    Color,
    Counter,
    Keyword,
    Spot,
    Symbol,
    Verb,
)

ENUM_CAPACITY = 64
"""One-hot size per enum, with spare entries for new members. Larger values share the last entry."""
WHEN_CAPACITY = 16 + ENUM_CAPACITY
"""One-hot size of an ability's `when`: the ability kinds, then the events."""
BITS_PER_BYTE = 8
THERMOMETER_SIZE = 6
MAX_NUMERIC_SCOPE = 30
"""An effect's `scope` above this value is a SIGNI class, not a power or a level."""
FIRST_OTHER_KEYWORD = Keyword.CANNOT_ATTACK + 1
_SHADOW_MASK = 1 << Keyword.SHADOW | 1 << Keyword.NARROW_SHADOW
_REMOVAL_VERB_MASK = 1 << Verb.VANISH | 1 << Verb.BOUNCE | 1 << Verb.TRASH | 1 << Verb.TO_ENER
_REMOVAL_VERB_MASK |= 1 << Verb.RETURN_TO_DECK | 1 << Verb.EXCLUDE

OneHot = Annotated[list[Float], ENUM_CAPACITY, "one-hot"]
BitVector = Annotated[list[Float], BITS_PER_BYTE]
Thermometer = Annotated[list[Float], THERMOMETER_SIZE, "thermometer code of a count: > 0, > 1, ..."]


class EffectInputs(Record):
    verb: OneHot
    amount: Float
    is_multiple: Float
    scope: Float


class AbilityInputs(Record):
    when: Annotated[list[Float], WHEN_CAPACITY, "one-hot"]
    cost: Float
    effect: EffectInputs


class CardInputs(Record):
    type: Annotated[list[Float], 2 * BITS_PER_BYTE]
    colors: BitVector
    keywords: BitVector
    traits: BitVector
    timings: BitVector
    depends_on: BitVector
    classes: Annotated[list[Float], ENUM_CAPACITY]
    level: Thermometer
    cost: Thermometer
    colored_cost: Float
    power: Float
    coins: Float
    burst: EffectInputs
    abilities: Annotated[list[AbilityInputs], DESCRIBED_ABILITIES]


class UnitInputs(Record):
    present: Float
    down: Float
    frozen: Float
    level: Float
    power: Float
    crush: Float
    lancer: Float
    assassin: Float
    shadow: Float
    cannot_attack: Float
    used: Float
    under: Float
    has_attachment: Annotated[Float, "whether it has a Charm, an Accessory or a Soul"]
    picked: Float


class LaneInputs(Record):
    units: Annotated[list[UnitInputs], 2, "the viewer's, then the opponent's"]
    wins: Annotated[list[Float], 2, "by side: whether it would win the battle"]
    marked: Annotated[list[Float], 2, "by side: has a marker or a face-down card"]


class PlayerInputs(Record):
    life: Annotated[list[Float], STARTING_LIFE]
    hand: Thermometer
    ener: Thermometer
    level: Thermometer
    threats: Annotated[
        list[Float], LANES + 1, "thermometer code of the crushes that open lanes threaten"
    ]
    guards: Annotated[list[Float], 2]
    colored_ener: Annotated[list[Float], Color.COLORLESS]
    multi_ener: Float
    hand_size: Float
    ener_count: Float
    deck: Float
    deck_is_low: Float
    trash: Float
    lrig_deck: Float
    free_limit: Float
    coins: Float
    assists: Annotated[list[Float], 2, "fraction with level >= 1, and with level >= 2"]
    guard_tax: Float
    preventions: Float
    barriers: Annotated[list[Float], 2, "against LRIGs, and against SIGNI"]
    has_removed: Float
    arts_used: Float
    faces_lethal: Annotated[Float, "whether the opponent's open lanes and LRIG threaten lethal"]
    lrig: UnitInputs


class StateInputs(Record):
    turn: Float
    first_turn: Float
    went_first: Float
    my_turn: Float
    attacks: Float
    triggers: Float
    remaining_picks: Float
    last_pick: Float
    unpaid_cost: Annotated[list[Float], Symbol.ANY + 1]
    players: Annotated[list[PlayerInputs], 2]
    lanes: Annotated[list[LaneInputs], LANES, "ordered by `get_lane_rank`"]


class ActionKind(Enum):
    """The ranges of the action space."""

    PASS = 0
    YES = 1
    MY_SPOT = 2
    THEIR_SPOT = 3
    ATTACK = 4
    REMOVE = 5
    ACTIVATE = 6
    ACTIVATE_ELSEWHERE = 7
    OPTION = 8
    MY_CARD = 9
    THEIR_CARD = 10


class ActionInputs(Record):
    kind: Annotated[list[Float], len(ActionKind)]
    option_index: Annotated[list[Float], MAX_LEVEL + 1, "one-hot"]
    lane: Annotated[LaneInputs, "the action's spot and the spot facing it"]
    source_wins: Annotated[Float, "whether the source's power >= the opposing unit's"]
    source_survives: Annotated[Float, "whether the source's power > the opposing unit's"]
    source_weakens_to_zero: Annotated[Float, "whether its effect amount >= that unit's power"]
    hand: Float
    ener: Float
    trash: Float
    unseen: Float
    free_limit_after: Annotated[Float, "unused limit after placing this SIGNI"]
    level_deficit: Annotated[Float, "its level above the LRIG's level"]
    battles_won: Annotated[Float, "against opposing SIGNI that face an empty lane"]
    power_gain: Annotated[Float, "its power minus that of the viewer's weakest SIGNI"]
    ener_after: Annotated[Float, "the viewer's ener after paying its cost"]
    same_color_ener: Annotated[Float, "the viewer's ener of its color"]
    same_color_lrigs: Annotated[list[Float], 2, "center LRIG, then any assist"]
    removal_targets: Annotated[list[Float], 2, "opposing SIGNI: all, then unblocked"]


@kernel
def clamp_enum_value(value: int) -> int:
    return min(value, ENUM_CAPACITY - 1)


@kernel
def _encode_effect(effect: EffectFeatures, inputs: EffectInputs) -> None:
    inputs.verb[clamp_enum_value(effect.verb)] = effect.verb > 0
    inputs.amount = effect.amount / 5
    inputs.is_multiple = effect.amount > 1
    inputs.scope = effect.scope / 5 if effect.scope <= MAX_NUMERIC_SCOPE else 0


@kernel
def _encode_ability(ability: AbilityFeatures, inputs: AbilityInputs) -> None:
    inputs.when[min(ability.when, WHEN_CAPACITY - 1)] = ability.when > 0
    inputs.cost = ability.cost / 2
    _encode_effect(ability.effect, inputs.effect)


@kernel
def encode_card(card: CardFeatures, inputs: CardInputs) -> None:
    clear_record(inputs)
    inputs.type[min(card.type, len(inputs.type) - 1)] = 1
    for index in range(BITS_PER_BYTE):
        inputs.colors[index] = card.colors >> index & 1
        inputs.keywords[index] = card.keywords >> index & 1
        inputs.traits[index] = card.traits >> index & 1
        inputs.timings[index] = card.timings >> index & 1
        inputs.depends_on[index] = card.depends_on >> index & 1
    for signi_class in (card.signi_class, card.second_class):
        inputs.classes[clamp_enum_value(signi_class)] = signi_class > 0
    for threshold in range(THERMOMETER_SIZE):
        inputs.level[threshold] = card.level > threshold
        inputs.cost[threshold] = card.cost > threshold
    inputs.colored_cost = card.colored_cost / 2
    inputs.power = card.power / 5
    inputs.coins = card.coins / 2
    _encode_effect(card.burst, inputs.burst)
    for index in range(DESCRIBED_ABILITIES):
        _encode_ability(card.abilities[index], inputs.abilities[index])


@kernel
def get_other_keywords(unit: SeenUnit) -> Bitmask:
    """Return the bitmask of the `Keyword`s of `unit` that have no observation field."""
    keywords = 0
    for byte in range(len(unit.other_keywords)):
        keywords |= int(unit.other_keywords[byte]) << FIRST_OTHER_KEYWORD + BITS_PER_BYTE * byte
    return keywords


@kernel
def _encode_unit(unit: SeenUnit, inputs: UnitInputs) -> None:
    inputs.present = unit.card > 0
    inputs.down = unit.down
    inputs.frozen = unit.frozen
    inputs.level = unit.level * 0.25
    inputs.power = min(unit.power, 30) * 0.125
    inputs.crush = unit.crush
    inputs.lancer = unit.lancer
    inputs.assassin = unit.assassin
    inputs.shadow = get_other_keywords(unit) & _SHADOW_MASK != 0
    inputs.cannot_attack = unit.cannot_attack
    inputs.used = unit.used | unit.spent > 0
    inputs.under = min(unit.under, 8) * 0.25
    inputs.has_attachment = unit.attached | unit.accessory | unit.soul > 0
    inputs.picked = unit.picked


@kernel
def _encode_lane(observation: Observation, spot: SpotId, inputs: LaneInputs) -> None:
    for side in range(2):
        unit = observation.players[side].units[spot]
        facing = observation.players[1 - side].units[spot]
        _encode_unit(unit, inputs.units[side])
        inputs.wins[side] = (unit.card > 0) & (facing.card > 0) & (unit.power >= facing.power)
        if spot < LANES:
            lane = observation.players[side].lanes[spot]
            inputs.marked[side] = lane.markers | lane.face_down > 0


@kernel
def _count_threats(player: SeenPlayer, opponent: SeenPlayer) -> int:
    threats = 0
    for lane in range(LANES):
        unit = player.units[lane]
        is_open = (opponent.units[lane].card == 0) | (unit.assassin > 0)
        is_ready = (unit.card > 0) & (unit.down == 0) & (unit.cannot_attack == 0)
        threats += (1 + int(unit.crush)) * (is_open & is_ready)
    return threats


@kernel
def _get_free_limit(player: SeenPlayer) -> int:
    return int(float(player.limit) - player.total_level)


@kernel
def _encode_player(player: SeenPlayer, opponent: SeenPlayer, inputs: PlayerInputs) -> None:
    for threshold in range(STARTING_LIFE):
        inputs.life[threshold] = player.life > threshold
    for threshold in range(THERMOMETER_SIZE):
        inputs.hand[threshold] = player.hand > threshold
        inputs.ener[threshold] = player.ener > threshold
        inputs.level[threshold] = player.units[Spot.LRIG].level > threshold
    threats = _count_threats(player, opponent)
    for threshold in range(len(inputs.threats)):
        inputs.threats[threshold] = threats > threshold
    for threshold in range(len(inputs.guards)):
        inputs.guards[threshold] = player.guards > threshold
    for color in range(Color.COLORLESS):
        inputs.colored_ener[color] = player.colored_ener[color] * 0.25
    inputs.multi_ener = player.multi_ener * 0.5
    inputs.hand_size = player.hand * 0.25
    inputs.ener_count = player.ener * 0.125
    inputs.deck = player.deck * 0.0625
    inputs.deck_is_low = player.deck <= 4
    inputs.trash = player.trash * 0.0625
    inputs.lrig_deck = player.lrig_deck * 0.25
    inputs.free_limit = min(_get_free_limit(player), 12) * 0.25
    inputs.coins = player.counters[Counter.COINS] * 0.5
    left, right = player.units[Spot.LEFT_ASSIST], player.units[Spot.RIGHT_ASSIST]
    for threshold in range(len(inputs.assists)):
        inputs.assists[threshold] = 0.5 * (left.level > threshold) + 0.5 * (right.level > threshold)
    inputs.guard_tax = player.guard_tax * 0.5
    inputs.preventions = player.preventions
    for kind in range(len(inputs.barriers)):
        inputs.barriers[kind] = player.counters[Counter.LRIG_BARRIERS + kind]
    inputs.has_removed = player.has_removed
    inputs.arts_used = player.arts_used > 0
    inputs.faces_lethal = _count_threats(opponent, player) >= player.life
    _encode_unit(player.units[Spot.LRIG], inputs.lrig)


@kernel
def _get_lane_sort_key(observation: Observation, lane: LaneId) -> int:
    own, opposing = observation.players[0].units[lane], observation.players[1].units[lane]
    return int(own.power) << 32 | int(opposing.power) << 24 | int(own.card) << 16 | lane


@kernel
def get_lane_rank(observation: Observation, lane: LaneId) -> int:
    """Return the rank of `lane` by ascending power, so that inputs ignore lane permutations."""
    rank = 0
    for other_lane in range(LANES):
        rank += _get_lane_sort_key(observation, other_lane) < _get_lane_sort_key(observation, lane)
    return rank


@kernel
def encode_state(observation: Observation, inputs: StateInputs) -> None:
    clear_record(inputs)
    decision, players = observation.decision, observation.players
    inputs.turn = min(observation.turn, 32) * 0.125
    inputs.first_turn = observation.turn == 1
    inputs.went_first = observation.turn % 2 == observation.my_turn
    inputs.my_turn = observation.my_turn
    inputs.attacks = observation.attacks * 0.5
    inputs.triggers = observation.triggers > 0
    inputs.remaining_picks = min(decision.left, 8) * 0.5
    inputs.last_pick = decision.left == 1
    for symbol in range(Symbol.ANY + 1):
        inputs.unpaid_cost[symbol] = decision.due[symbol] * 0.5
    for side in range(2):
        _encode_player(players[side], players[1 - side], inputs.players[side])
    for lane in range(LANES):
        _encode_lane(observation, lane, inputs.lanes[get_lane_rank(observation, lane)])


@kernel
def _encode_spot(observation: Observation, spot: SpotId, side: int, inputs: ActionInputs) -> int:
    _encode_lane(observation, spot, inputs.lane)
    source, opposing = observation.decision.source_face, observation.players[1].units[spot]
    if source.type and opposing.card:
        inputs.source_wins = source.power >= opposing.power
        inputs.source_survives = source.power > opposing.power
        inputs.source_weakens_to_zero = source.abilities[0].effect.amount >= opposing.power
    return observation.players[side].units[spot].card


@kernel
def _can_remove(effect: EffectFeatures, unit: SeenUnit) -> bool:
    """Estimate whether `effect` removes `unit`, assuming that `scope` is an upper bound."""
    if effect.verb == Verb.WEAKEN:
        return effect.amount >= unit.power
    if not has_bit(_REMOVAL_VERB_MASK, clamp_enum_value(effect.verb)):
        return False
    bounded_value = unit.level if effect.scope <= MAX_LEVEL else unit.power
    return effect.scope == 0 or bounded_value <= effect.scope


@kernel
def _encode_removal_targets(
    observation: Observation, card: CardFeatures, inputs: ActionInputs
) -> None:
    for lane in range(LANES):
        own, opposing = observation.players[0].units[lane], observation.players[1].units[lane]
        is_target = False
        for index in range(DESCRIBED_ABILITIES if opposing.card else 0):
            is_target |= _can_remove(card.abilities[index].effect, opposing)
        inputs.removal_targets[0] += 0.5 * is_target
        inputs.removal_targets[1] += 0.5 * (is_target & (own.card == 0))


@kernel
def _encode_colors(observation: Observation, colors: Bitmask, inputs: ActionInputs) -> None:
    player = observation.players[0]
    for color in iterate_bits(colors & (1 << Color.COLORLESS) - 1):
        inputs.same_color_ener += min(player.colored_ener[color], 4) * 0.5
    for spot in range(Spot.LRIG, Spot.RIGHT_ASSIST + 1):
        row = int(player.units[spot].card) - 1
        if 0 <= row < ROWS and observation.cards[row].face.colors & colors:
            inputs.same_color_lrigs[int(spot != Spot.LRIG)] = 1


@kernel
def _encode_card_row(observation: Observation, row: int, inputs: ActionInputs) -> None:
    card, player, opponent = observation.cards[row], observation.players[0], observation.players[1]
    inputs.hand = card.hand * 0.5
    inputs.ener = card.ener * 0.5
    inputs.trash = card.trash * 0.5
    inputs.unseen = card.unseen * 0.5
    inputs.ener_after = min(player.ener * 0.25 - card.face.cost * 0.25, 2.0)
    _encode_colors(observation, card.face.colors, inputs)
    _encode_removal_targets(observation, card.face, inputs)
    if card.face.type != 1 + CardType.SIGNI:
        return
    inputs.free_limit_after = min(_get_free_limit(player), 12) * 0.25 - card.face.level * 0.25
    inputs.level_deficit = max(card.face.level * 0.5 - player.units[Spot.LRIG].level * 0.5, 0.0)
    min_power = card.face.power
    for lane in range(LANES):
        own, opposing = player.units[lane], opponent.units[lane]
        if own.card:
            min_power = min(min_power, own.power)
        elif opposing.card:
            inputs.battles_won += 0.5 * (card.face.power >= opposing.power)
    inputs.power_gain = card.face.power * 0.25 - min_power * 0.25


@kernel
def encode_action_features(observation: Observation, action: ActionId, inputs: ActionInputs) -> int:
    """Fill `inputs` for `action`. Return 1 + the observation row of its card, or 0 if none."""
    clear_record(inputs)
    if action >= Action.CARD:
        row = action - Action.CARD
        inputs.kind[ActionKind.MY_CARD if row < observation.my_rows else ActionKind.THEIR_CARD] = 1
        if row < ROWS:
            _encode_card_row(observation, row, inputs)
        return 1 + row
    if action >= Action.OPTION:
        inputs.kind[ActionKind.OPTION] = 1
        inputs.option_index[min(action - Action.OPTION, MAX_LEVEL)] = 1
        return 0
    if action >= Action.ACTIVATE_ELSEWHERE:
        inputs.kind[ActionKind.ACTIVATE_ELSEWHERE] = 1
        return 0
    if action < Action.MY_SPOT:
        inputs.kind[ActionKind.YES if action == Action.YES else ActionKind.PASS] = 1
        return 0
    kind = ActionKind.MY_SPOT + (action - Action.MY_SPOT) // SPOTS
    spot = (action - Action.MY_SPOT) % SPOTS
    inputs.kind[kind] = 1
    return _encode_spot(observation, spot, int(kind == ActionKind.THEIR_SPOT), inputs)
