"""The heuristic bot's analysis of the visible board: card values, threats and lethal attacks."""

from ..abilities.event_matching import timed_ability_matches
from ..bytecode import CardSetRegister, Op, Selector
from ..card_tables import AbilityRecord, CardPool
from ..evaluation.selection import select
from ..evaluation.selectors import get_power, set_context
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..rules.attack import get_crush_count
from ..rules.attackers import get_ready_attackers
from ..rules.damage import has_barrier
from ..rules.field import get_lrig_level, get_signi_lanes
from ..rules.guard import get_usable_guards
from ..state import (
    MAX_TIMED_EFFECTS,
    SLOTS,
    PlayerState,
    State,
    get_card_bit,
    get_card_record,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
)
from ..types import Bitmask, CardId, PlayerId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    FIRST_PUBLIC_ZONE,
    NO_CARD,
    CardType,
    Event,
    Keyword,
    Spot,
    Status,
    Verb,
    Zone,
)
from .ability_analysis import REMOVAL_VERBS, can_preselect

LOW_LIFE = 2


@kernel
def estimate_value(game: State, pool: CardPool, card: CardId) -> int:
    """Return the value of `card` to its owner, from 0 to about 100."""
    player, record = game.players[get_owner(card)], get_card_record(game, pool, card)
    if get_zone(game, card) == Zone.FIELD:
        if get_spot(game, card) == Spot.LRIG:
            return 100
        return 30 + get_power(game, pool, card) // 500
    if not player.permitted & get_card_bit(card):
        return 0
    if record.type != CardType.SIGNI:
        return 30
    if has_bit(record.keywords, Keyword.GUARD):
        guards = player.zones[Zone.HAND] & player.card_index.guards & ~get_card_bit(card)
        return 80 - 25 * min(count_bits(guards), 2)
    turns_to_wait = max(0, record.level - get_lrig_level(player) - 1)
    return max(1, 30 + record.power // 500 - 20 * turns_to_wait)


@kernel
def get_next_grow_cost(game: State, pool: CardPool, seat: PlayerId) -> int:
    player = game.players[seat]
    lrigs = player.zones[Zone.LRIG_DECK] & player.card_index.types[CardType.LRIG]
    for card in iterate_bits(lrigs, seat * SLOTS):
        if get_card_record(game, pool, card).level == get_lrig_level(player) + 1:
            return pool.abilities[get_card_record(game, pool, card).play].cost.total
    return 0


@kernel
def delays_growing(game: State, pool: CardPool, seat: PlayerId, cost: int) -> bool:
    remaining_ener = count_bits(game.players[seat].zones[Zone.ENER]) - cost
    return cost > 0 and remaining_ener < get_next_grow_cost(game, pool, seat) - 1


@kernel
def can_attach_soul(player: PlayerState, source: CardId) -> bool:
    """Return whether `source` is the center LRIG with cards under it, and a SIGNI has no Soul."""
    center = player.units[Spot.LRIG]
    has_host = count_bits(player.zones[Zone.SOUL]) < count_bits(get_signi_lanes(player))
    return center.card == source and center.under != 0 and has_host


@kernel
def is_awake(game: State, card: CardId) -> bool:
    is_on_field = get_zone(game, card) == Zone.FIELD
    return is_on_field and has_bit(get_unit(game, card).statuses, Status.AWAKE)


@kernel
def _get_unblocked_lanes(game: State, attacker: PlayerId) -> SpotMask:
    """Return the lanes from which the player `attacker` can still attack for damage."""
    player, blocked = game.players[attacker], get_signi_lanes(game.players[1 - attacker])
    for lane in iterate_bits(blocked & get_signi_lanes(player)):
        blocked ^= int(has_bit(player.units[lane].keywords, Keyword.ASSASSIN)) << lane
    return get_ready_attackers(player, ALL_LANES & ~blocked)


@kernel
def get_threats(game: State, seat: PlayerId) -> SpotMask:
    """Return the opponent's spots that can still attack `seat` unblocked and unguarded."""
    player = game.players[seat]
    unguarded = int(not player.zones[Zone.HAND] & get_usable_guards(player)) << Spot.LRIG
    return _get_unblocked_lanes(game, 1 - seat) | get_ready_attackers(
        game.players[1 - seat], unguarded
    )


@kernel
def _find_preventions(game: State, pool: CardPool, seat: PlayerId, source: CardId) -> Bitmask:
    """Return a bit per distinct timed effect that stops damage from `source`, and for a Barrier."""
    preventions, event = 0, Event.WOULD_TAKE_DAMAGE
    for index in range(game.timed_effect_count if has_bit(game.queried_events, event) else 0):
        if timed_ability_matches(game, pool, index, event, seat, NO_CARD, source, 0):
            for earlier in iterate_bits(preventions):
                if game.timed_effects[earlier].amount == game.timed_effects[index].amount:
                    preventions ^= 1 << earlier
            preventions |= 1 << index
    return preventions | int(has_barrier(game, pool, seat, source)) << MAX_TIMED_EFFECTS


@kernel
def is_in_danger(game: State, pool: CardPool, seat: PlayerId) -> bool:
    """Return whether attacks would leave `seat` below LOW_LIFE, if each prevention stops one."""
    crush_count = used_preventions = 0
    for spot in iterate_bits(get_threats(game, seat)):
        unit = game.players[1 - seat].units[spot]
        available = _find_preventions(game, pool, seat, unit.card) & ~used_preventions
        used_preventions |= available & -available
        crush_count += 0 if available else get_crush_count(unit)
    return (
        crush_count > 0 and count_bits(game.players[seat].zones[Zone.LIFE]) - crush_count < LOW_LIFE
    )


@kernel
def get_removable_lanes(
    game: State,
    pool: CardPool,
    seat: PlayerId,
    source: CardId,
    verb: int,
    amount: int,
    cards: Selector,
) -> SpotMask:
    """Return the opponent's lanes that `verb` on `cards` could empty.

    `amount` is that of `EffectFeatures`, or 0 if it is unknown.
    """
    opponent = game.players[1 - seat]
    if not has_bit(REMOVAL_VERBS, verb) or (cards.zones and not has_bit(cards.zones, Zone.FIELD)):
        return 0
    targets = opponent.zones[Zone.FIELD]
    if can_preselect(cards):
        targets &= select(game, pool, set_context(game, seat, source), cards, 1 - seat)
    lanes = 0
    for lane in iterate_bits(get_signi_lanes(opponent)):
        unit = opponent.units[lane]
        survives = verb == Verb.WEAKEN and 1 < amount < unit.power // 1000
        lanes |= int(targets & get_card_bit(unit.card) != 0 and not survives) << lane
    return lanes


@kernel
def get_lethal_lanes(game: State, seat: PlayerId) -> SpotMask:
    """Return the blocked lanes of `seat`, if it needs exactly one more SIGNI attack to win."""
    unblocked = _get_unblocked_lanes(game, seat)
    if count_bits(unblocked) != count_bits(game.players[1 - seat].zones[Zone.LIFE]):
        return 0
    return get_ready_attackers(game.players[seat], ALL_LANES & ~unblocked)


@kernel
def enables_lethal(
    game: State, pool: CardPool, seat: PlayerId, ability: AbilityRecord, source: CardId
) -> bool:
    """Return whether the main effect of `ability` empties one of `get_lethal_lanes`."""
    lanes, effect = get_lethal_lanes(game, seat), ability.features.effect
    if lanes:
        lanes &= get_removable_lanes(
            game, pool, seat, source, effect.verb, effect.amount, ability.targets
        )
    return lanes != 0


@kernel
def forfeits_attack(
    game: State, pool: CardPool, seat: PlayerId, source: CardId, start: int, stop: int
) -> bool:
    """Return whether the code from `start` to `stop` downs `source`, an unblocked attacker."""
    if get_zone(game, source) != Zone.FIELD or not has_bit(
        _get_unblocked_lanes(game, seat), get_spot(game, source)
    ):
        return False
    for address in range(start, stop):
        instruction = pool.code[address]
        if instruction.op == Op.DOWN and has_bit(instruction.cards.registers, CardSetRegister.THIS):
            return True
    return False


@kernel
def has_target(
    game: State, pool: CardPool, seat: PlayerId, targets: Selector, source: CardId, owner: PlayerId
) -> bool:
    """Return whether `targets` selects a card of `owner`, which is assumed for hidden zones."""
    hidden_zones = (1 << FIRST_PUBLIC_ZONE) - 1
    if owner == seat:
        hidden_zones &= ~(1 << Zone.LRIG_DECK)
    if not can_preselect(targets) or targets.zones & hidden_zones:
        return True
    return select(game, pool, set_context(game, seat, source), targets, owner) != 0
