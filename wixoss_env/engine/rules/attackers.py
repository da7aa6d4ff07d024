"""Which units can or must attack, and which lanes they attack."""

from ..abilities.static_abilities import query_abilities
from ..bytecode import Role
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import PlayerState, State, get_owner, has_rule
from ..types import CardId, LaneId, SpotId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    ASSIST_SPOTS,
    LANES,
    NO_ABILITY,
    NO_CARD,
    SIGNI_SPOTS,
    AttackVariant,
    Event,
    Keyword,
    Marker,
    Rule,
    Spot,
    Status,
    Step,
    Zone,
)
from .field import get_signi_spots
from .taxes import are_taxes_payable, count_taxes


@kernel
def _is_driving(player: PlayerState, spot: SpotId) -> bool:
    """Return whether `spot` is the center LRIG's, and that LRIG rides a SIGNI."""
    for signi_spot in iterate_bits(get_signi_spots(player) if spot == Spot.LRIG else 0):
        if has_bit(player.units[signi_spot].statuses, Status.IN_DRIVE):
            return True
    return False


@kernel
def _can_attack(player: PlayerState, spot: SpotId) -> bool:
    """Return whether the unit in `spot` could attack if it were up and not in Drive."""
    unit = player.units[spot]
    if has_bit(unit.keywords, Keyword.CANNOT_ATTACK) or unit.attacks >= unit.attacks_allowed:
        return False
    if unit.attack_tax > count_bits(player.zones[Zone.ENER]):
        return False
    return spot >= LANES or not has_bit(player.markers[spot], Marker.NO_ATTACKS)


@kernel
def get_ready_attackers(player: PlayerState, spots: SpotMask) -> SpotMask:
    """Return the subset of `spots` whose unit is up and can attack."""
    ready = 0
    for spot in iterate_bits(spots & player.occupied):
        is_idle = not (player.units[spot].down or _is_driving(player, spot))
        ready |= int(is_idle and _can_attack(player, spot)) << spot
    return ready


@kernel
def has_attack_ability(
    game: State, pool: CardPool, role: int, card: CardId, other: CardId, variant: int
) -> bool:
    """Return whether an ability with `role` matches the `AttackVariant` `variant` of `card`."""
    return has_bit(game.queried_events, Event.ATTACKS) and (
        query_abilities(game, pool, role, Event.ATTACKS, get_owner(card), card, other, variant)
        != NO_ABILITY
    )


@kernel
def can_attack_now(game: State, pool: CardPool, spot: SpotId) -> bool:
    """Return whether the turn player's unit in `spot` can attack in its step, apart from taxes."""
    unit, role = game.players[game.turn_player].units[spot], Role.PERMISSION
    if unit.down and not has_attack_ability(
        game, pool, role, unit.card, NO_CARD, AttackVariant.WHILE_DOWN
    ):
        return False
    if _is_driving(game.players[game.turn_player], spot) and not has_attack_ability(
        game, pool, role, unit.card, NO_CARD, AttackVariant.WHILE_IN_DRIVE
    ):
        return False
    return _can_attack(game.players[game.turn_player], spot) and (
        not has_bit(ASSIST_SPOTS, spot)
        or has_attack_ability(game, pool, role, unit.card, NO_CARD, AttackVariant.BY_AN_ASSIST)
    )


@kernel
def get_legal_attackers(game: State, pool: CardPool) -> SpotMask:
    """Return the turn player's spots that can attack in the current step."""
    owner, is_signi_step = game.turn_player, game.step == Step.SIGNI_ATTACK
    player, spots = game.players[owner], SIGNI_SPOTS if is_signi_step else 1 << Spot.LRIG
    available = player.occupied & ~game.repetitions[owner].exhausted_spots
    if not has_bit(game.queried_events, Event.ATTACKS):
        return get_ready_attackers(player, spots & available)
    legal = 0
    for spot in iterate_bits((spots if is_signi_step else spots | ASSIST_SPOTS) & available):
        is_legal = can_attack_now(game, pool, spot) and are_taxes_payable(
            game, pool, Event.ATTACKS, player.units[spot].card
        )
        legal |= int(is_legal) << spot
    return legal


@kernel
def filter_forced_attackers(game: State, pool: CardPool, spots: SpotMask) -> SpotMask:
    """Return the subset of `spots` whose unit must attack. A taxed attack is never mandatory."""
    player, forced = game.players[game.turn_player], 0
    is_forced = has_rule(player, Rule.MUST_ATTACK) and game.step == Step.SIGNI_ATTACK
    for spot in iterate_bits(
        spots if is_forced or has_bit(game.queried_events, Event.ATTACKS) else 0
    ):
        card = player.units[spot].card
        if player.units[spot].attack_tax or count_taxes(game, pool, Event.ATTACKS, card):
            continue
        if is_forced or has_attack_ability(
            game, pool, Role.REQUIREMENT, card, NO_CARD, AttackVariant.FACING
        ):
            forced |= 1 << spot
    return forced


@kernel
def get_attackable_lanes(game: State, pool: CardPool, spot: SpotId) -> SpotMask:
    """Return the lanes that the unit in `spot` may attack; for a LRIG, the bit of `spot`."""
    if spot == Spot.CHEER:
        return ALL_LANES
    lanes, card = 1 << spot, game.players[game.turn_player].units[spot].card
    for lane in range(LANES if spot < LANES and has_bit(game.queried_events, Event.ATTACKS) else 0):
        distance = abs(lane - spot)
        lanes |= (
            int(has_attack_ability(game, pool, Role.PERMISSION, card, NO_CARD, distance)) << lane
        )
    return lanes


@kernel
def redirect_attack(game: State, pool: CardPool, card: CardId, lane: LaneId) -> LaneId:
    """Return the lane that `card` attacks instead of `lane`, which it faces, or else `lane`."""
    defender = game.players[1 - game.turn_player]
    for blocked_lane in iterate_bits(defender.occupied & ALL_LANES):
        blocker = defender.units[blocked_lane].card
        if has_attack_ability(
            game, pool, Role.REQUIREMENT, card, blocker, AttackVariant.REDIRECTED
        ):
            return blocked_lane
    return lane
