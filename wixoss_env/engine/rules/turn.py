"""The sequence of a turn's steps, and the steps that have no moves."""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.static_abilities import is_prohibited, query_abilities
from ..abilities.timed_effects import advance_timed_effects, clear_attacker, consume_ability
from ..abilities.triggers import dispatch_event, emit_event, queue_trigger
from ..bytecode import PHASE_DEPENDENCY, RelativePlayer, Role
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..primitives.frames import push_frame
from ..primitives.history import clear_history, close_attack_phase_history
from ..primitives.use_limits import reset_turn_uses
from ..primitives.visibility import reveal_card
from ..state import (
    EXTRA_TURN_LIMIT,
    SLOTS,
    Ending,
    State,
    clear_cause,
    end_game,
    get_card_record,
    get_spot,
)
from ..types import PlayerId
from ..vocabulary import (
    LANES,
    NO_ABILITY,
    NO_CARD,
    NOBODY,
    STARTING_LIFE,
    Counter,
    Event,
    Marker,
    RuleAbility,
    Spot,
    Status,
    Step,
    Zone,
)
from .card_use import NO_MOVE
from .field import up_card
from .player_events import change_counter, draw_cards
from .taxes import count_taxes
from .zones import move_card, move_top_cards, move_without_triggers


@kernel
def _reset_turn_state(game: State, owner: PlayerId) -> None:
    player = game.players[owner]
    player.arts_used = player.refreshes = 0
    player.counters[Counter.DISCARDS_THIS_TURN] = player.counters[Counter.CHARGES_THIS_TURN] = 0
    player.has_removed = False
    clear_record(game.repetitions[owner])
    for lane in range(LANES):
        player.markers[lane] &= ~(1 << Marker.NO_ATTACKS)
    for spot in iterate_bits(player.occupied):
        unit = player.units[spot]
        unit.use_count = unit.crushes = unit.attacks = 0
        unit.statuses &= ~(1 << Status.IN_DRIVE)


@kernel
def _draw_for_turn(game: State, pool: CardPool) -> None:
    draw_cards(game, pool, game.turn_player, 1 if game.turn == 1 else 2)


@kernel
def _start_turn(game: State, pool: CardPool, turn_player: PlayerId) -> None:
    """Run the up phase and the draw phase of `turn_player`."""
    game.turn_player = turn_player
    game.step = Step.DRAW
    game.iteration_count = game.attack.count = 0
    clear_history(game)
    for owner in range(2):
        _reset_turn_state(game, owner)
    reset_turn_uses(game, pool, NO_CARD)
    advance_timed_effects(game)
    if is_prohibited(game, pool, Event.TURN_STARTS, turn_player, NO_CARD, NO_CARD, 0):
        game.step, game.stale = Step.DISCARD, True
        return
    is_up_observed = has_bit(game.subscribed_events | game.queried_events, Event.IS_UPPED)
    if is_up_observed:
        apply_continuous_effects(game, pool)
    for spot in iterate_bits(game.players[turn_player].occupied):
        unit = game.players[turn_player].units[spot]
        if not is_up_observed:
            unit.down &= unit.frozen
        elif unit.down and not unit.frozen and count_taxes(game, pool, Event.IS_UPPED, unit.card):
            queue_trigger(game, RuleAbility.TAX, turn_player, unit.card)
        elif unit.down and not unit.frozen:
            up_card(game, pool, unit.card)
        unit.frozen = False
    apply_continuous_effects(game, pool)
    emit_event(game, pool, Event.TURN_STARTS, turn_player, NO_CARD, NO_CARD)
    game.is_step_over = game.trigger_count > 0  # The up phase ends after its triggers.
    if not game.is_step_over:
        _draw_for_turn(game, pool)


@kernel
def _finish_setup(game: State, pool: CardPool) -> None:
    for owner in range(2):
        move_top_cards(game, pool, owner, Zone.DECK, STARTING_LIFE, Zone.LIFE)
        for lrig in iterate_bits(game.players[owner].zones[Zone.FIELD], owner * SLOTS):
            reveal_card(game, lrig)
            if get_spot(game, lrig) == Spot.LRIG:
                coins = get_card_record(game, pool, lrig).coins
                change_counter(game, pool, owner, Counter.COINS, coins)
    _start_turn(game, pool, game.turn_player)


@kernel
def _discard_to_hand_limit(game: State, pool: CardPool) -> None:
    game.step = Step.DISCARD
    for owner in range(2):
        zones = game.players[owner].zones
        for card in iterate_bits(zones[Zone.BEAT] | zones[Zone.CHECK], owner * SLOTS):
            move_without_triggers(game, card, Zone.TRASH)
    game.stale |= has_bit(game.dependency_mask, PHASE_DEPENDENCY)
    player = game.players[game.turn_player]
    if count_bits(player.zones[Zone.HAND]) > max(0, player.hand_limit):
        frame = push_frame(game, pool, RuleAbility.HAND_LIMIT, game.turn_player, NO_CARD)
        frame.locals[0] = player.hand_limit


@kernel
def abort_turn(game: State, pool: CardPool) -> None:
    """End the turn immediately: discard all frames and triggers, and trash the check zone."""
    clear_cause(game)
    clear_attacker(game)
    game.pending_move = NO_MOVE
    game.is_step_over = game.has_attack_phase_ended = False
    for owner in range(2):
        game.players[owner].crushed = game.players[owner].recycled = 0
        for card in iterate_bits(game.players[owner].zones[Zone.CHECK], owner * SLOTS):
            move_card(game, pool, card, Zone.TRASH)
    game.depth = game.trigger_count = 0
    _discard_to_hand_limit(game, pool)


@kernel
def end_phase(game: State) -> None:
    """Have the main or attack phase end once the pending effects and triggers have resolved."""
    if Step.MAIN <= game.step <= Step.LRIG_ATTACK:
        game.step = Step.MAIN + 0 if game.step == Step.MAIN else Step.LRIG_ATTACK + 0
        game.is_step_over = game.stale = True
        game.attack.is_ending = game.attack.attacker != NO_CARD


@kernel
def _start_phase(game: State, pool: CardPool, step: int, event: int) -> None:
    game.step, game.has_attack_phase_ended = step, False
    if has_bit(game.dependency_mask, PHASE_DEPENDENCY):
        apply_continuous_effects(game, pool)
    emit_event(game, pool, event, game.turn_player, NO_CARD, NO_CARD)


@kernel
def _start_attack_phase(game: State, pool: CardPool) -> None:
    close_attack_phase_history(game)
    _start_phase(game, pool, Step.PRE_ATTACK, Event.ATTACK_PHASE_STARTS)
    defender = game.players[1 - game.turn_player]
    for lane in range(LANES):
        if has_bit(defender.markers[lane], Marker.HASTALYK):
            queued = queue_trigger(game, RuleAbility.HASTALYK, game.turn_player, NO_CARD)
            queued.value = 1 << LANES * RelativePlayer.OPPONENT + lane


@kernel
def _start_end_phase(game: State, pool: CardPool) -> None:
    _start_phase(game, pool, Step.END, Event.TURN_ENDS)
    if game.players[game.turn_player].counters[Counter.MIKOMIKO_BODYGUARDS]:
        queue_trigger(game, RuleAbility.MIKOMIKO_BODYGUARD, game.turn_player, NO_CARD)


@kernel
def _apply_turn_ability(game: State, pool: CardPool, role: int, event: int, step: int) -> bool:
    """Return whether an ability with `role` matches `event` of the turn player, and consume it."""
    if not has_bit(game.queried_events, event):
        return False
    ability = query_abilities(game, pool, role, event, game.turn_player, NO_CARD, NO_CARD, step)
    if ability != NO_ABILITY:
        consume_ability(game, pool, ability)
    return ability != NO_ABILITY


@kernel
def _find_next_step(game: State, pool: CardPool) -> int:
    """Return the next step that is not skipped. Skipping PRE_ATTACK skips the attack phase."""
    step = game.step + 1
    while step < Step.END and (
        (step == Step.PRE_ATTACK and game.turn == 1)
        or _apply_turn_ability(game, pool, Role.PROHIBITION, Event.STEP_STARTS, step)
    ):
        step = Step.END + 0 if step == Step.PRE_ATTACK else step + 1
    return step


@kernel
def _start_next_step(game: State, pool: CardPool) -> None:
    """Start the next step, or first the triggers at the end of the attack phase."""
    step, player = _find_next_step(game, pool), game.turn_player
    if step == Step.END:
        is_observed = has_bit(game.subscribed_events, Event.ATTACK_PHASE_ENDS)
        if is_observed and game.step >= Step.PRE_ATTACK and not game.has_attack_phase_ended:
            dispatch_event(game, pool, Event.ATTACK_PHASE_ENDS, player, NO_CARD, NO_CARD, 0)
            game.is_step_over = game.has_attack_phase_ended = True
        elif game.step >= Step.PRE_ATTACK and _apply_turn_ability(
            game, pool, Role.PERMISSION, Event.ATTACK_PHASE_ENDS, 0
        ):
            _start_attack_phase(game, pool)
        else:
            _start_end_phase(game, pool)
    elif step == Step.PRE_ATTACK:
        _start_attack_phase(game, pool)
    else:
        game.step = step
        game.stale |= has_bit(game.dependency_mask, PHASE_DEPENDENCY)
        if has_bit(game.subscribed_events, Event.STEP_STARTS):
            apply_continuous_effects(game, pool)
            dispatch_event(game, pool, Event.STEP_STARTS, player, NO_CARD, NO_CARD, step)


@kernel
def advance_step(game: State, pool: CardPool) -> None:
    step, was_over = game.step, bool(game.is_step_over)
    game.is_step_over = False
    if step == Step.MULLIGAN:
        _finish_setup(game, pool)
    elif step == Step.DRAW and was_over:
        _draw_for_turn(game, pool)
    elif step < Step.END:
        _start_next_step(game, pool)
    elif step == Step.END:
        _discard_to_hand_limit(game, pool)
    elif game.turn >= game.turn_limit:
        end_game(game, NOBODY, Ending.TURN_LIMIT)
    else:
        game.turn += 1
        is_extra_turn = game.extra_turn and game.extra_turn_count < EXTRA_TURN_LIMIT
        game.extra_turn = False
        game.extra_turn_count = game.extra_turn_count + 1 if is_extra_turn else 0
        game.turn_limit += int(is_extra_turn)
        _start_turn(game, pool, game.turn_player ^ int(not is_extra_turn))
