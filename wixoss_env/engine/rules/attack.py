"""Attack resolution, from declaration to battle or damage."""

from ..abilities.event_matching import unit_ability_matches
from ..abilities.static_abilities import clear_replacements, is_prohibited, query_abilities
from ..abilities.timed_effects import clear_attacker, has_attack_effects
from ..abilities.triggers import dispatch_event, emit_event, queue_trigger
from ..bytecode import STATUS_DEPENDENCY, Role
from ..card_tables import CardPool
from ..evaluation.selectors import get_crossed_lanes
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import record_placeholder_use
from ..primitives.decisions import (
    is_answered,
    offer_action,
    open_decision,
    take_answer,
)
from ..primitives.event_log import log_event
from ..primitives.frames import push_frame
from ..state import (
    MAX_CARDS,
    State,
    Unit,
    clear_cause,
    get_card_bit,
    get_card_record,
    get_face_down_cards,
    get_first_card,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
    set_cause,
)
from ..types import AbilityId, Bitmask, CardId, CardMask, LaneId, SpotId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    LANES,
    LRIG_SPOTS,
    MAX_COUNT,
    NO_ABILITY,
    NO_CARD,
    SPOTS,
    Action,
    AttackVariant,
    Cause,
    Event,
    Keyword,
    Prompt,
    RuleAbility,
    Vanishing,
    Zone,
)
from .attackers import has_attack_ability, redirect_attack
from .damage import deal_damage
from .field import down_card
from .guard import apply_guard, offer_guards
from .repetition import record_attack
from .replacements import start_replacement
from .taxes import start_tax_payment
from .vanish import filter_vanishable, get_unit_at, start_replaceable_vanish, vanish_units
from .zones import move_without_triggers


@kernel
def _dispatch_heaven(game: State, pool: CardPool, attacker: CardId) -> None:
    """Emit HEAVEN for each crossed SIGNI whose partners include `attacker` and are all down."""
    player, down_lanes = game.players[game.turn_player], 0
    for lane in iterate_bits(player.occupied & ALL_LANES):
        down_lanes |= int(player.units[lane].down) << lane
    for lane in iterate_bits(down_lanes):
        card = player.units[lane].card
        lanes = get_crossed_lanes(game, pool, card)
        if has_bit(lanes, get_spot(game, attacker)) and not lanes & ~down_lanes:
            emit_event(game, pool, Event.HEAVEN, game.turn_player, card, NO_CARD)


@kernel
def _start_preparations(game: State, pool: CardPool, card: CardId) -> None:
    """Start an effect, if there is one, that resolves as a part of the attack of `card`."""
    query_abilities(game, pool, Role.REPLACEMENT, Event.ATTACKS, get_owner(card), card, NO_CARD, 0)
    if game.replacement_count:
        game.attack.is_preparing = True
        start_replacement(game, pool, game.replacements[0], card, NO_CARD)
    clear_replacements(game)


@kernel
def _dispatch_attack(game: State, pool: CardPool) -> None:
    """Trigger the abilities that respond to the declared attack."""
    card, lane = game.attack.attacker + 0, game.attack.lane
    distance = min(abs(lane - 1 - get_spot(game, card)), AttackVariant.FAR_LANE + 0) if lane else 0
    dispatch_event(game, pool, Event.ATTACKS, game.turn_player, card, NO_CARD, distance)
    if has_bit(game.subscribed_events, Event.HEAVEN):
        _dispatch_heaven(game, pool, card)


@kernel
def declare_attack(game: State, pool: CardPool, spot: SpotId, lane: LaneId) -> None:
    """Declare the attack of the unit in `spot` on `lane`, which is `spot` for an ordinary one."""
    attack, unit = game.attack, game.players[game.turn_player].units[spot]
    if not unit.down:
        down_card(game, pool, unit.card)
    unit.attacks = min(unit.attacks + 1, MAX_COUNT - 1)
    record_attack(game, spot)
    if lane == spot < LANES and has_bit(game.queried_events, Event.ATTACKS):
        lane = redirect_attack(game, pool, unit.card, lane)
    attack.attacker, attack.lane = unit.card, 0 if lane == spot else 1 + lane
    attack.negated = attack.is_trap_resolved = attack.dealt_damage = False
    attack.hit_count = 0
    attack.count = min(attack.count + 1, MAX_CARDS)
    game.stale |= has_bit(game.dependency_mask, STATUS_DEPENDENCY)
    log_event(game, Event.ATTACKS, game.turn_player, unit.card, NO_CARD, NO_ABILITY)
    if has_bit(game.queried_events, Event.ATTACKS):
        _start_preparations(game, pool, unit.card)
    if not attack.is_preparing:
        _dispatch_attack(game, pool)
    if unit.attack_tax or has_bit(game.queried_events, Event.ATTACKS):
        start_tax_payment(game, pool, Event.ATTACKS, unit.card, unit.attack_tax)


@kernel
def negate_attack(game: State, pool: CardPool) -> None:
    """Negate the current attack, unless it is over or that is prohibited."""
    attack, event = game.attack, Event.ATTACK_IS_NEGATED
    if not (
        attack.negated
        or attack.is_ending
        or is_prohibited(game, pool, event, game.turn_player, attack.attacker, NO_CARD, 0)
    ):
        attack.negated = True
        dispatch_event(game, pool, event, game.turn_player, attack.attacker, NO_CARD, 0)


@kernel
def get_crush_count(attacker: Unit) -> int:
    """Return the number of Life Cloth that damage from `attacker` crushes."""
    if has_bit(attacker.keywords, Keyword.TRIPLE_CRUSH):
        return 3
    return 2 if has_bit(attacker.keywords, Keyword.DOUBLE_CRUSH) else 1


@kernel
def _deal_attack_damage(game: State, pool: CardPool, attacker: Unit) -> None:
    defender, crush_count = 1 - game.turn_player, get_crush_count(attacker)
    set_cause(game, Cause.ATTACK, game.turn_player, attacker.card)
    game.attack.dealt_damage = deal_damage(game, pool, defender, crush_count, attacker.card)
    clear_cause(game)


@kernel
def _get_lancer_ability(game: State, pool: CardPool, attacker: Unit, blocker: CardId) -> AbilityId:
    """Return the ability that vanishing `blocker` triggers, or NO_ABILITY. Lancers do not stack."""
    if has_bit(attacker.keywords, Keyword.S_LANCER):
        return RuleAbility.S_LANCER
    is_lancer = has_bit(attacker.keywords, Keyword.LANCER) or (
        has_bit(attacker.keywords, Keyword.NARROW_LANCER)
        and unit_ability_matches(game, pool, attacker.card, Event.WOULD_LANCE, blocker)
    )
    return RuleAbility.LANCER if is_lancer else NO_ABILITY


@kernel
def queue_lancers(game: State, pool: CardPool, unit_mask: Bitmask, attacker: CardId) -> None:
    """Queue the Lancer of `attacker` for each unit of `unit_mask`, which it vanishes in battle."""
    for unit_index in iterate_bits(unit_mask if get_zone(game, attacker) == Zone.FIELD else 0):
        blocker = get_unit_at(game, unit_index).card
        lancer = _get_lancer_ability(game, pool, get_unit(game, attacker), blocker)
        if lancer != NO_ABILITY:
            queue_trigger(game, lancer, game.turn_player, attacker)


@kernel
def _resolve_battles(game: State, pool: CardPool, attacker: Unit, lanes: SpotMask) -> None:
    """Have `attacker` battle the SIGNI in all of `lanes` simultaneously."""
    defender, card, defeated_mask = 1 - game.turn_player, attacker.card, 0
    set_cause(game, Cause.ATTACK, game.turn_player, card)
    for lane in iterate_bits(lanes):
        blocker = game.players[defender].units[lane]
        defeated_mask |= int(attacker.power >= blocker.power) << defender * SPOTS + lane
        # "When this battles" triggers now, and like any trigger resolves after the result.
        emit_event(game, pool, Event.BATTLES, game.turn_player, card, blocker.card)
        dispatch_event(game, pool, Event.BATTLES, defender, blocker.card, card, 0)
    defeated_mask = filter_vanishable(game, pool, defeated_mask, card, Vanishing.IN_BATTLE)
    if defeated_mask and not start_replaceable_vanish(
        game, pool, defeated_mask, card, Vanishing.IN_BATTLE
    ):
        queue_lancers(game, pool, defeated_mask, card)
        vanish_units(game, pool, defeated_mask, card, Vanishing.IN_BATTLE)
    clear_cause(game)


@kernel
def _get_facing_trap(game: State, spot: SpotId) -> CardMask:
    """Return the mask of the Trap in the empty lane facing `spot`, until its owner has decided."""
    defender = game.players[1 - game.turn_player]
    if (
        not defender.zones[Zone.TRAP]
        or game.attack.is_trap_resolved
        or game.attack.lane
        or spot >= LANES
    ):
        return 0
    return 0 if has_bit(defender.occupied, spot) else get_face_down_cards(defender, Zone.TRAP, spot)


@kernel
def activate_trap(game: State, pool: CardPool, trap: CardId) -> None:
    """Turn up `trap` and start its Trap ability. A card without one is only trashed."""
    ability = get_card_record(game, pool, trap).trap + 0
    if is_prohibited(game, pool, Event.TRAP_ACTIVATES, get_owner(trap), trap, NO_CARD, 0):
        ability = NO_ABILITY
    move_without_triggers(game, trap, Zone.TRASH if ability == NO_ABILITY else Zone.CHECK)
    if ability != NO_ABILITY:
        dispatch_event(game, pool, Event.TRAP_ACTIVATES, get_owner(trap), trap, NO_CARD, 0)
        push_frame(game, pool, ability, get_owner(trap), trap)


@kernel
def _offer_trap(game: State, pool: CardPool, trap: CardId) -> None:
    defender = 1 - game.turn_player
    record_placeholder_use(game, defender, get_card_bit(trap))
    if not is_answered(game):
        open_decision(game, defender, Prompt.TRAP, game.attack.attacker)
        game.decision.secret = True
        offer_action(game, Action.PASS)
        offer_action(game, Action.YES)
        return
    game.attack.is_trap_resolved = True
    if take_answer(game) == Action.YES:
        activate_trap(game, pool, trap)


@kernel
def _has_assassin(game: State, pool: CardPool, attacker: Unit, lane: LaneId) -> bool:
    """Return whether `attacker` has Assassin against the opposing SIGNI in `lane`."""
    blocker = game.players[1 - game.turn_player].units[lane].card
    return has_bit(attacker.keywords, Keyword.ASSASSIN) or (
        has_bit(attacker.keywords, Keyword.NARROW_ASSASSIN)
        and unit_ability_matches(game, pool, attacker.card, Event.WOULD_ASSASSINATE, blocker)
    )


@kernel
def _resolve_signi_attack(game: State, pool: CardPool, attacker: Unit, spot: SpotId) -> None:
    """Run the battle or the damage of a SIGNI attack. Only one on the facing lane deals damage."""
    lane = game.attack.lane - 1 if game.attack.lane else spot
    lanes, card = 1 << lane, attacker.card
    if has_bit(game.queried_events, Event.ATTACKS) and lane == spot < LANES:
        defender, variant = game.players[1 - game.turn_player], AttackVariant.ALSO_ADJACENT_LANES
        for adjacent in iterate_bits((lanes << 1 | lanes >> 1) & ALL_LANES & defender.occupied):
            blocker = defender.units[adjacent].card
            if has_attack_ability(game, pool, Role.REQUIREMENT, card, blocker, variant):
                lanes |= 1 << adjacent
    blocked_lanes = lanes & game.players[1 - game.turn_player].occupied & ALL_LANES
    if has_bit(blocked_lanes, spot) and _has_assassin(game, pool, attacker, spot):
        blocked_lanes &= ~(1 << spot)
    if has_bit(blocked_lanes, spot) and has_bit(game.queried_events, Event.ATTACKS):
        blocker = game.players[1 - game.turn_player].units[spot].card
        if has_attack_ability(game, pool, Role.PERMISSION, card, blocker, AttackVariant.UNBLOCKED):
            blocked_lanes ^= 1 << spot
    if blocked_lanes:
        _resolve_battles(game, pool, attacker, blocked_lanes)
    if not has_bit(blocked_lanes, lane) and (
        lane == spot < LANES
        or has_attack_ability(
            game, pool, Role.PERMISSION, card, NO_CARD, AttackVariant.DAMAGING_IN_ANY_LANE
        )
    ):
        _deal_attack_damage(game, pool, attacker)


@kernel
def _end_attack(game: State, pool: CardPool) -> None:
    attacker = game.attack.attacker
    dispatch_event(game, pool, Event.ATTACK_ENDS, game.turn_player, attacker, NO_CARD, 0)
    clear_attacker(game)
    game.stale |= has_bit(game.dependency_mask, STATUS_DEPENDENCY)


@kernel
def _has_further_hit(game: State, pool: CardPool) -> bool:
    """Return whether the current attack is a LRIG's that deals its damage once more."""
    attack = game.attack
    if not (attack.hit_count and has_bit(game.queried_events, Event.ATTACKS)):
        return False
    game.scale_factor, attacker = 1, attack.attacker + 0
    query_abilities(game, pool, Role.SCALING, Event.ATTACKS, game.turn_player, attacker, NO_CARD, 0)
    hit_limit, game.scale_factor = min(game.scale_factor, MAX_COUNT), 0
    return attack.hit_count < hit_limit and not game.is_step_over


@kernel
def _outlasts_result(game: State, pool: CardPool) -> bool:
    """Return whether an ability can tell that the attack lasts through its Life Burst."""
    return (
        has_bit(game.subscribed_events, Event.ATTACK_ENDS)
        or (game.attack.is_guarded and game.trigger_count > 0)
        or has_attack_effects(game)
        or _has_further_hit(game, pool)
    )


@kernel
def resolve_attack(game: State, pool: CardPool) -> None:
    """Continue the declared attack, once its pending effects and triggers have resolved."""
    attack, card = game.attack, game.attack.attacker
    spot, attacker = get_spot(game, card), get_unit(game, card)
    trap = _get_facing_trap(game, spot)
    if attack.is_preparing:
        attack.is_preparing = False
        _dispatch_attack(game, pool)
        return
    if attack.is_guard_unpaid:
        attack.is_guarded = attack.is_guard_unpaid = False
        _deal_attack_damage(game, pool, attacker)
    elif attack.is_ending and _has_further_hit(game, pool):
        attack.is_ending = attack.is_guarded = False
        return
    elif attack.is_ending:
        _end_attack(game, pool)
        return
    elif trap:  # Like other triggers, it comes before a negation.
        _offer_trap(game, pool, get_first_card(trap, 1 - game.turn_player))
        return
    elif attack.negated:
        log_event(game, Event.ATTACK_IS_NEGATED, game.turn_player, card, NO_CARD, NO_ABILITY)
    elif not has_bit(LRIG_SPOTS, spot):
        _resolve_signi_attack(game, pool, attacker, spot)
    elif not is_answered(game):
        offer_guards(game, pool)
        return
    else:
        attack.hit_count += 1
        apply_guard(game, pool)
        if not attack.is_guarded:
            _deal_attack_damage(game, pool, attacker)
    attack.is_ending = game.depth > 0 or _outlasts_result(game, pool)
    if not attack.is_ending:
        _end_attack(game, pool)
