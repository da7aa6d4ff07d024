"""Top-level moves: offering them in each step, and applying the chosen one."""

from ..card_tables import CardPool
from ..evaluation.identity import can_grow_by_type
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import (
    clear_offers,
    get_chosen_card,
    is_answered,
    offer_action,
    offer_cards,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.history import clear_departures
from ..primitives.visibility import reveal_card
from ..state import SLOTS, PlayerState, State, get_card_bit, get_card_record, get_owner, has_rule
from ..types import CardMask, ChoiceId, PlayerId, SpotMask
from ..vocabulary import (
    MAX_LEVEL,
    NO_CARD,
    NO_SPOT,
    Action,
    CardType,
    Prompt,
    Rule,
    Spot,
    Step,
    Timing,
    Verb,
    Zone,
)
from .attack import declare_attack
from .attackers import filter_forced_attackers, get_attackable_lanes, get_legal_attackers
from .card_use import NO_MOVE, begin_use, finish_use, offer_uses, use_card
from .costs import can_afford, get_unaffordable_cards
from .field import (
    enter_field,
    filter_enterable,
    filter_placeable,
    get_signi_spots,
    is_resona,
    offer_summon_lanes,
    take_summon_lane,
)
from .repetition import record_card_use, reset_choice_counts
from .replacements import move_by_rule
from .turn import advance_step


@kernel
def _get_acting_player(game: State) -> PlayerId:
    return 1 - game.turn_player if game.step == Step.DEFENSE else game.turn_player


@kernel
def get_timing(game: State) -> int:
    if game.depth:
        return Timing.SPELL_CUT_IN
    return Timing.MAIN_PHASE if game.step == Step.MAIN else Timing.ATTACK_PHASE


@kernel
def _get_growable_lrigs(game: State, pool: CardPool, owner: PlayerId) -> CardMask:
    player = game.players[owner]
    if not has_bit(player.occupied, Spot.LRIG):
        return 0
    center = get_card_record(game, pool, player.units[Spot.LRIG].card)
    if center.level == MAX_LEVEL:
        return 0
    levels = player.card_index.up_to_level
    cards = player.zones[Zone.LRIG_DECK] & player.card_index.types[CardType.LRIG]
    cards &= levels[center.level + 1] & ~levels[center.level] & ~get_unaffordable_cards(player)
    for card in iterate_bits(cards, owner * SLOTS):
        lrig = get_card_record(game, pool, card)
        if not (
            can_grow_by_type(game, pool, player.units[Spot.LRIG].card, card)
            and can_afford(game, pool, lrig.play, owner, card)
        ):
            cards ^= get_card_bit(card)
    return filter_enterable(game, pool, owner, cards) if game.queried_events else cards


@kernel
def _get_removable_spots(player: PlayerState) -> SpotMask:
    if player.has_removed or has_rule(player, Rule.CANNOT_TRASH_OWN_SIGNI):
        return 0
    spots = get_signi_spots(player)
    for spot in iterate_bits(spots):
        if is_resona(player, player.units[spot].card):
            spots ^= 1 << spot
    return spots


@kernel
def _offer_moves(game: State, pool: CardPool) -> None:
    actor, step = _get_acting_player(game), game.step
    player = game.players[actor]
    reset_choice_counts(game)
    clear_departures(game)
    open_decision(game, actor, Prompt.MOVE, NO_CARD)
    offer_action(game, Action.PASS)
    if step == Step.ENER:
        offer_cards(game, actor, player.zones[Zone.HAND])
        offer_range(game, Action.MY_SPOT, get_signi_spots(player))
    elif step == Step.GROW:
        offer_cards(game, actor, _get_growable_lrigs(game, pool, actor))
    elif step >= Step.SIGNI_ATTACK:
        ready = get_legal_attackers(game, pool)
        forced = filter_forced_attackers(game, pool, ready)
        if forced:
            clear_offers(game.decision)
            if not has_rule(player, Rule.MUST_ATTACK):  # Forced attacks precede the others.
                ready = forced
        offer_range(game, Action.ATTACK, ready)
    else:
        offer_uses(game, pool, actor, get_timing(game))
        if step == Step.MAIN:
            hand = player.zones[Zone.HAND] & ~game.repetitions[actor].exhausted_cards
            offer_cards(game, actor, filter_placeable(game, pool, actor, hand))
            offer_range(game, Action.REMOVE, _get_removable_spots(player))


@kernel
def _is_signi_choice(game: State, choice: ChoiceId) -> bool:
    card = choice - Action.CARD
    return (
        card >= 0
        and game.players[get_owner(card)].card_index.types[CardType.SIGNI] & get_card_bit(card) != 0
    )


@kernel
def _apply_move(game: State, pool: CardPool, choice: ChoiceId) -> None:
    actor, step = _get_acting_player(game), game.step
    if choice == Action.PASS:
        advance_step(game, pool)
    elif step == Step.ENER:
        move_by_rule(game, pool, actor, get_card_bit(get_chosen_card(game, choice)), Zone.ENER)
        game.is_step_over = game.depth > 0 or game.trigger_count > 0
        if not game.is_step_over:
            advance_step(game, pool)
    elif step == Step.GROW:
        use_card(game, pool, actor, choice - Action.CARD)
        game.is_step_over = True
    elif step >= Step.SIGNI_ATTACK:
        spot = choice - Action.ATTACK
        if get_attackable_lanes(game, pool, spot) & ~(1 << spot):
            game.pending_move = choice
        else:
            declare_attack(game, pool, spot, spot)
    elif Action.REMOVE <= choice < Action.ACTIVATE:
        game.removal_spots = 1 << choice - Action.REMOVE
    elif _is_signi_choice(game, choice):
        record_card_use(game, choice - Action.CARD)
        reveal_card(game, choice - Action.CARD)
        game.pending_move = choice
    else:
        begin_use(game, pool, actor, get_timing(game), choice)


@kernel
def _finish_summon(game: State, pool: CardPool) -> None:
    card = game.pending_move - Action.CARD
    lane = take_summon_lane(game, pool, card) if is_answered(game) else NO_SPOT
    if lane == NO_SPOT:
        offer_summon_lanes(game, pool, card)
    else:
        game.pending_move = NO_MOVE
        enter_field(game, pool, card, lane, True)


@kernel
def _finish_lane_attack(game: State, pool: CardPool) -> None:
    """Ask which lane the attacker of `game.pending_move` attacks, and declare that attack."""
    spot = game.pending_move - Action.ATTACK
    if is_answered(game):
        game.pending_move = NO_MOVE
        declare_attack(game, pool, spot, take_answer(game) - Action.THEIR_SPOT)
    else:
        attacker = game.players[game.turn_player].units[spot].card
        open_decision(game, game.turn_player, Prompt.ZONE, attacker)
        game.decision.verb = Verb.ATTACK
        offer_range(game, Action.THEIR_SPOT, get_attackable_lanes(game, pool, spot))


@kernel
def _finish_removal(game: State, pool: CardPool) -> None:
    """Ask for more SIGNI to remove, then trash them all together."""
    player = game.players[game.turn_player]
    if not is_answered(game):
        open_decision(game, game.turn_player, Prompt.REMOVE_MORE, NO_CARD)
        game.decision.verb = Verb.TRASH
        offer_action(game, Action.PASS)
        offer_range(game, Action.REMOVE, _get_removable_spots(player) & ~game.removal_spots)
        return
    choice = take_answer(game)
    if choice != Action.PASS:
        game.removal_spots |= 1 << choice - Action.REMOVE
        return
    cards = 0
    for spot in iterate_bits(game.removal_spots):
        cards |= get_card_bit(player.units[spot].card)
    move_by_rule(game, pool, game.turn_player, cards, Zone.TRASH)
    game.removal_spots = 0
    player.has_removed = True


@kernel
def continue_step(game: State, pool: CardPool) -> None:
    """Continue the current step, once no effect, trigger or attack is pending."""
    if game.removal_spots:
        _finish_removal(game, pool)
    elif game.pending_move != NO_MOVE:
        if _is_signi_choice(game, game.pending_move):
            _finish_summon(game, pool)
        elif Action.ATTACK <= game.pending_move < Action.REMOVE:
            _finish_lane_attack(game, pool)
        else:
            finish_use(game, pool, _get_acting_player(game), get_timing(game))
    elif is_answered(game):
        _apply_move(game, pool, take_answer(game))
    elif Step.ENER <= game.step <= Step.LRIG_ATTACK and not game.is_step_over:
        _offer_moves(game, pool)
    else:
        advance_step(game, pool)
