"""Application of one `Change` to a card or a player."""

from ..bytecode import (
    GAINING_CHANGES,
    LOSING_CHANGES,
    Change,
    Instruction,
    InstructionFlag,
    is_color_change,
)
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.identity import get_current_definition
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.overrides import ANY_ZONE, add_override
from ..state import (
    Frame,
    State,
    clamp_magnitude,
    get_card_bit,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
    is_silenced,
)
from ..types import AbilityId, Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import (
    EXTERNAL_KEYWORDS,
    MAX_COUNT,
    MAX_UNIT_LEVEL,
    UNBOUNDED,
    AbilityKind,
    Color,
    Event,
    Keyword,
    Spot,
    Zone,
)
from .colors import change_color
from .immunity import is_effect_prohibited
from .limiting import permit_lrig_type
from .static_abilities import subscribe_shorthands
from .timed_effects import MAX_TIMESTAMP, subscribe_ability
from .unit_reset import add_ability, get_limit_bonus

_NARROW_KEYWORDS = (
    (Keyword.LANCER + 0, Keyword.NARROW_LANCER + 0),
    (Keyword.ASSASSIN + 0, Keyword.NARROW_ASSASSIN + 0),
    (Keyword.SHADOW + 0, Keyword.NARROW_SHADOW + 0),
)


@kernel
def is_lost(game: State, card: CardId, timestamp: int) -> bool:
    """Return whether `card` has lost the abilities that an effect with `timestamp` gives it."""
    silenced_at = get_unit(game, card).silenced_at
    return timestamp <= silenced_at and (silenced_at > 0 or is_silenced(game, card))


@kernel
def get_card_value(
    game: State, pool: CardPool, frame: Frame, instruction: Instruction, card: CardId, value: int
) -> int:
    """Return the amount of `instruction` for `card`: `value`, unless it is PER_CARD."""
    if has_bit(instruction.flag_mask, InstructionFlag.PER_CARD):
        frame.candidate = card
        value = evaluate_amount(game, pool, frame, instruction.terms)
        frame.candidate = 0
    return value


@kernel
def is_change_prohibited(
    game: State, pool: CardPool, card: CardId, change: int, controller: PlayerId, source: CardId
) -> bool:
    """Return whether `change` gives or takes abilities, and an ability prohibits that."""
    if not (game.queried_events and has_bit(GAINING_CHANGES | LOSING_CHANGES, change)):
        return False
    event = Event.GAINS_ABILITY if has_bit(GAINING_CHANGES, change) else Event.LOSES_ABILITY
    return is_effect_prohibited(game, pool, event, card, controller, source, 0)


@kernel
def change_player(game: State, pool: CardPool, owner: PlayerId, change: int, value: int) -> None:
    player = game.players[owner]
    if change == Change.BASE_LIMIT:
        player.limit = max(0, min(value + get_limit_bonus(pool, player), MAX_COUNT))
        player.modified_spots |= 1 << Spot.LRIG
    elif change == Change.GUARD_TAX:
        player.guard_tax = min(player.guard_tax + value, MAX_COUNT)
    elif change == Change.ARTS_PER_TURN:
        player.arts_per_turn = min(player.arts_per_turn, value)
    elif change == Change.MAX_SIGNI:
        player.max_signi = min(player.max_signi, value)
    elif change == Change.HAND_LIMIT:
        player.hand_limit = clamp_magnitude(player.hand_limit + value, MAX_COUNT)
    elif change == Change.LOWEST_GUARD:
        player.guards &= ~player.card_index.up_to_level[value - 1]
    elif change == Change.PLAYER_ABILITY and pool.abilities[value].kind == AbilityKind.ACTION:
        if has_bit(player.occupied, Spot.LRIG):  # The center LRIG offers it, whatever it has lost.
            player.modified_spots |= 1 << Spot.LRIG
            add_ability(game, pool, player, Spot.LRIG, value)
    elif change == Change.PLAYER_ABILITY:
        add_override(game, owner, 0, 0, change, value)
        subscribe_ability(game, pool, value)
    else:
        player.rules |= 1 << value
        subscribe_shorthands(game, pool, 0, 1 << value)


@kernel
def override_cards(
    game: State, owner: PlayerId, cards: CardMask, zones: Bitmask, change: int, value: int
) -> None:
    """Apply `change`, which has no field in a unit, to the `cards` of `owner` in `zones`."""
    player = game.players[owner]
    if change == Change.IGNORE_LIMITING:
        player.permitted, player.has_changed_colors = player.permitted | cards, True
        return
    if change == Change.TIMING:
        player.card_index.timings[value] |= cards
        player.has_changed_colors = True
        return
    if change == Change.GUARD:
        player.guards = player.guards | cards if value else player.guards & ~cards
    if cards and (value or change != Change.GUARD):  # A card that loses Guard keeps its icon.
        add_override(game, owner, cards, zones, change, value)


@kernel
def _remove_ability(game: State, card: CardId, ability: AbilityId) -> None:
    """Remove one instance of `ability` from the unit of `card`."""
    unit, kept_count = get_unit(game, card), 0
    for index in range(unit.ability_count):
        if unit.abilities[index] != ability or kept_count < index:
            unit.abilities[kept_count] = unit.abilities[index]
            kept_count += 1
    unit.ability_count = kept_count


@kernel
def _remove_keyword(game: State, pool: CardPool, card: CardId, keyword: int) -> None:
    """Remove `keyword` and its narrow form from the unit of `card`, with their abilities."""
    unit, keywords = get_unit(game, card), 1 << keyword
    for wide, narrow in _NARROW_KEYWORDS:
        keywords |= int(keyword == wide) << narrow
    unit.keywords &= ~keywords
    for index in range(unit.ability_count - 1, -1, -1):
        if pool.abilities[unit.abilities[index]].keywords & keywords:
            _remove_ability(game, card, unit.abilities[index])


@kernel
def _remove_kind(game: State, pool: CardPool, card: CardId, kind: int) -> None:
    """Remove the abilities of `kind` from the unit of `card`. A keyword is a Const."""
    unit = get_unit(game, card)
    unit.keywords &= EXTERNAL_KEYWORDS if kind == AbilityKind.CONST else -1
    for index in range(unit.ability_count - 1, -1, -1):
        record = pool.abilities[unit.abilities[index]]
        if kind == (AbilityKind.CONST + 0 if record.keywords else record.kind + 0):
            _remove_ability(game, card, unit.abilities[index])


@kernel
def _remove_gained(game: State, pool: CardPool, card: CardId) -> None:
    """Remove from the unit of `card` the abilities that are not printed on it."""
    unit, printed = get_unit(game, card), pool.cards[get_current_definition(game, card)].abilities
    for index in range(unit.ability_count - 1, -1, -1):
        if not printed.start <= unit.abilities[index] < printed.stop:
            _remove_ability(game, card, unit.abilities[index])


@kernel
def _change_unit(
    game: State,
    pool: CardPool,
    card: CardId,
    change: int,
    value: int,
    timestamp: int,
) -> None:
    player, unit, spot = game.players[get_owner(card)], get_unit(game, card), get_spot(game, card)
    player.modified_spots |= 1 << spot
    if change == Change.POWER:
        unit.power = clamp_magnitude(unit.power + value, UNBOUNDED)
    elif change == Change.KEYWORD:
        unit.keywords |= 1 << value
        subscribe_shorthands(game, pool, 1 << value, 0)
    elif change == Change.ABILITY:
        add_ability(game, pool, player, spot, value)
    elif change == Change.BASE_POWER:
        unit.power = value
    elif change == Change.BASE_LEVEL or change == Change.LEVEL:
        level = value + (unit.level if change == Change.LEVEL else 0)
        unit.level = max(0, min(level, MAX_UNIT_LEVEL))
    elif change == Change.LIMIT:
        player.limit = max(0, min(player.limit + value * (spot == Spot.LRIG), MAX_COUNT))
    elif change == Change.LOSE_ABILITIES:  # A `value` of 1 also blocks all later gains.
        unit.silenced_at = MAX_TIMESTAMP if value else max(unit.silenced_at, timestamp)
        unit.keywords = unit.ability_count = 0
        player.silenced |= 1 << spot
    elif change == Change.LOSE_KEYWORD:
        _remove_keyword(game, pool, card, value)
    elif change == Change.LOSE_GAINED:
        unit.silenced_at = max(unit.silenced_at, timestamp)
        _remove_gained(game, pool, card)
    elif change == Change.LOSE_KIND:
        _remove_kind(game, pool, card, value)
    elif change == Change.LOSE_ABILITY:
        _remove_ability(game, card, value)
    elif change == Change.ATTACKS_ALLOWED:
        unit.attacks_allowed = value if value >= 0 else max(0, unit.attacks_allowed + value)
    elif change == Change.ATTACK_TAX:
        unit.attack_tax = min(unit.attack_tax + value, MAX_COUNT)


@kernel
def change_card(
    game: State,
    pool: CardPool,
    card: CardId,
    change: int,
    value: int,
    timestamp: int,
) -> None:
    """Apply `change` to `card`, which must be on the field unless `change` works in any zone."""
    player = game.players[get_owner(card)]
    if change < Change.ADD_COLOR and get_zone(game, card) == Zone.FIELD:
        _change_unit(game, pool, card, change, value, timestamp)
    elif is_color_change(change):
        change_color(player, card, change, value)
    elif change == Change.BECOME:  # `override_definitions` has replaced its other values.
        change_color(player, card, Change.SET_COLOR, Color.COLORLESS)
        for color in iterate_bits(pool.cards[value].colors):
            change_color(player, card, Change.ADD_COLOR, color)
    else:
        override_cards(game, get_owner(card), get_card_bit(card), ANY_ZONE, change, value)
        if change == Change.ADD_LRIG_TYPE and card == player.units[Spot.LRIG].card:
            permit_lrig_type(pool, player, value)
            player.has_changed_colors = True


@kernel
def override_definitions(game: State) -> None:
    """Record the definitions that cards have become, before their units are reset to them."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if effect.change == Change.BECOME:
            game.needs_full_reset = True
            card_bit = 0 if effect.ended else get_card_bit(effect.card)
            override_cards(
                game, get_owner(effect.card), card_bit, ANY_ZONE, effect.change, effect.amount
            )
