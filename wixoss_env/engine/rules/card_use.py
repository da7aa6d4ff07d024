"""Using cards and Action abilities, growing assists, and the Spell Cut-In window."""

from ..abilities.event_matching import is_active_in_zone
from ..abilities.static_abilities import filter_prohibited, is_prohibited
from ..abilities.triggers import dispatch_event, emit_event
from ..card_tables import CardPool
from ..jit.bitset import count_bits, find_lowest_bit, find_nth_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import (
    get_chosen_card,
    is_answered,
    offer_action,
    offer_cards,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.frames import has_free_frame, push_frame
from ..primitives.use_limits import has_uses_left, record_use
from ..primitives.visibility import reveal_card
from ..state import (
    SLOTS,
    Frame,
    PlayerState,
    State,
    drop_duplicates,
    get_card_bit,
    get_card_record,
    get_copies,
    get_owner,
    get_slot,
    has_rule,
)
from ..types import AbilityId, Bitmask, CardId, CardMask, ChoiceId, PlayerId, SpotId
from ..vocabulary import (
    LRIG_SPOTS,
    MAX_COUNT,
    NO_ABILITY,
    NO_CARD,
    AbilityKind,
    Action,
    CardType,
    Event,
    Prompt,
    Rule,
    Timing,
    Verb,
    Zone,
)
from .costs import can_afford, get_unaffordable_cards
from .field import filter_enterable
from .lrigs import get_assist_spots, is_lrig_type_ignored
from .repetition import record_card_use
from .resonas import get_resona_lanes
from .zones import set_zone

NO_MOVE = -1


@kernel
def get_unrestricted_cards(player: PlayerState, user: PlayerState) -> CardMask:
    """Return the cards of `player` that no restriction prevents `user` from using."""
    cards = player.card_index.cards
    if user.arts_used >= user.arts_per_turn:
        cards &= ~player.card_index.types[CardType.ARTS]
    if user.occupied & LRIG_SPOTS != LRIG_SPOTS:
        cards &= ~player.card_index.types[CardType.PIECE] | player.card_index.crafts
    return cards


@kernel
def get_permitted_cards(player: PlayerState) -> CardMask:
    """Return the cards whose limiting condition is met or ignored."""
    if has_rule(player, Rule.IGNORE_LIMITING):
        types = player.card_index.types
        return player.permitted | types[CardType.SPELL] | types[CardType.ARTS]
    return player.permitted


@kernel
def filter_playable(
    game: State, pool: CardPool, user: PlayerId, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the `cards` of `owner` that no ability prohibits `user` from using or playing."""
    types = game.players[owner].card_index.types
    used = cards & (types[CardType.SPELL] | types[CardType.ARTS] | types[CardType.PIECE])
    usable = filter_prohibited(game, pool, Event.IS_USED, user, owner, used)
    return usable | filter_enterable(game, pool, owner, cards ^ used)


@kernel
def _can_activate(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> bool:
    """Return whether the owner of `card` may use its Action `ability` and can pay for it."""
    user = get_owner(card)
    return (
        has_uses_left(game, pool, card, ability)
        and can_afford(game, pool, ability, user, card)
        and not is_prohibited(game, pool, Event.ACTIVATES, user, card, NO_CARD, 0)
    )


@kernel
def _start_action(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> None:
    record_use(game, pool, card, ability)
    record_card_use(game, card)
    dispatch_event(game, pool, Event.ACTIVATES, get_owner(card), card, NO_CARD, 0)
    push_frame(game, pool, ability, get_owner(card), card)


@kernel
def may_act_from_hand(player: PlayerState) -> bool:
    """Return whether skipping a forced choice of an off-field Action could leak the hand."""
    hidden_cards = player.zones[Zone.HAND] | player.zones[Zone.TRAP] | player.zones[Zone.SEED]
    return player.card_index.hand_actions != 0 and hidden_cards != 0


@kernel
def _get_usable_cards(game: State, pool: CardPool, user: PlayerId, timing: int) -> CardMask:
    player = game.players[user]
    cards = (player.zones[Zone.HAND] | player.zones[Zone.LRIG_DECK]) & player.card_index.timings[
        timing
    ]
    cards &= (
        get_permitted_cards(player)
        & get_unrestricted_cards(player, player)
        & ~get_unaffordable_cards(player)
    )
    cards = drop_duplicates(player, cards & ~game.repetitions[user].exhausted_cards)
    if cards and game.queried_events:
        cards = filter_playable(game, pool, user, user, cards)
    for card in iterate_bits(cards, user * SLOTS):
        record = get_card_record(game, pool, card)
        if (
            (
                record.type == CardType.ASSIST
                and not get_assist_spots(game, pool, card, is_lrig_type_ignored(game, card))
            )
            or not can_afford(game, pool, record.play, user, card)
            or (record.type == CardType.RESONA and not get_resona_lanes(game, pool, card))
        ):
            cards ^= get_card_bit(card)
    return cards


@kernel
def find_off_field_action(game: State, pool: CardPool, card: CardId, timing: int) -> AbilityId:
    """Return the Action ability that `card` can use from its zone at `timing`, or NO_ABILITY."""
    abilities = get_card_record(game, pool, card).abilities
    for ability_id in range(abilities.start, abilities.stop):
        ability = pool.abilities[ability_id]
        matches_timing = ability.kind == AbilityKind.ACTION and has_bit(ability.timings, timing)
        if (
            matches_timing
            and is_active_in_zone(game, pool, card, ability_id)
            and _can_activate(game, pool, card, ability_id)
        ):
            return ability_id
    return NO_ABILITY


@kernel
def get_usable_off_field_cards(
    game: State, pool: CardPool, user: PlayerId, timing: int
) -> CardMask:
    player = game.players[user]
    cards = player.card_index.off_field & ~game.repetitions[user].exhausted_cards
    cards &= ~(player.zones[Zone.DECK] | player.zones[Zone.LIFE]) | player.zones[Zone.HAND]
    for card in iterate_bits(cards, user * SLOTS):
        if find_off_field_action(game, pool, card, timing) == NO_ABILITY:
            cards ^= get_card_bit(card)
    # Of several copies, offer the one whose cost an effect has changed.
    for index in range(game.timed_effect_count if cards else 0):
        subject = game.timed_effects[index].subject
        if subject != NO_CARD and get_owner(subject) == user and cards & get_card_bit(subject):
            cards = cards & ~get_copies(player, get_slot(subject)) | get_card_bit(subject)
    return cards


@kernel
def get_usable_abilities(
    game: State, pool: CardPool, user: PlayerId, spot: SpotId, timing: int
) -> Bitmask:
    """Return a bit per index of `Unit.abilities` in `spot` that is an Action usable at `timing`."""
    unit = game.players[user].units[spot]
    if game.repetitions[user].exhausted_cards & get_card_bit(unit.card):
        return 0
    usable = 0
    for index in range(unit.ability_count):
        ability = pool.abilities[unit.abilities[index]]
        if (
            ability.kind == AbilityKind.ACTION
            and not ability.off_field
            and has_bit(ability.timings, timing)
            and _can_activate(game, pool, unit.card, unit.abilities[index])
        ):
            usable |= 1 << index
    return usable


@kernel
def offer_uses(game: State, pool: CardPool, user: PlayerId, timing: int) -> None:
    """Offer every card and Action ability that `user` can use at `timing`."""
    offer_cards(game, user, _get_usable_cards(game, pool, user, timing))
    for spot in iterate_bits(game.players[user].ability_spots[AbilityKind.ACTION]):
        if get_usable_abilities(game, pool, user, spot, timing):
            offer_action(game, Action.ACTIVATE + spot)
    has_off_field_abilities = game.players[user].card_index.off_field != 0
    if has_off_field_abilities and get_usable_off_field_cards(game, pool, user, timing):
        offer_action(game, Action.ACTIVATE_ELSEWHERE)


@kernel
def use_card(game: State, pool: CardPool, user: PlayerId, card: CardId) -> Frame:
    """Start a spell, an ARTS or a PIECE in the check zone, or the payment for a LRIG or a Key."""
    record = get_card_record(game, pool, card)
    if record.type <= CardType.ASSIST or record.type == CardType.KEY:
        reveal_card(game, card)
    else:
        arts_used = game.players[user].arts_used + (record.type == CardType.ARTS)
        game.players[user].arts_used = min(arts_used, MAX_COUNT)
        set_zone(game, card, Zone.CHECK)
        emit_event(game, pool, Event.IS_USED, user, card, NO_CARD)
    frame = push_frame(game, pool, record.play, user, card)
    if record.type == CardType.ASSIST:  # The payment can consume the effect that ignores types.
        frame.lane = int(is_lrig_type_ignored(game, card))
    return frame


@kernel
def options_depend_on_hand(game: State, pool: CardPool, user: PlayerId, spot: SpotId) -> bool:
    """Return whether skipping the choice among the Actions in `spot` would leak the hand."""
    unit, action_count, dependencies = game.players[user].units[spot], 0, 0
    for index in range(unit.ability_count):
        ability = pool.abilities[unit.abilities[index]]
        if ability.kind == AbilityKind.ACTION:
            action_count += 1
            dependencies |= ability.dependency_mask
    return action_count > 1 and has_bit(dependencies, Zone.HAND)


@kernel
def begin_use(game: State, pool: CardPool, user: PlayerId, timing: int, choice: ChoiceId) -> None:
    """Apply a `choice` from `offer_uses`, or store it in `pending_move` if it needs another."""
    if choice >= Action.CARD:
        card = choice - Action.CARD
        record_card_use(game, card)
        if get_card_record(game, pool, card).type == CardType.RESONA:
            reveal_card(game, card)
            game.pending_move = choice
        else:
            use_card(game, pool, user, card)
        return
    spot, usable = choice - Action.ACTIVATE, 0
    if choice != Action.ACTIVATE_ELSEWHERE:
        usable = get_usable_abilities(game, pool, user, spot, timing)
    if count_bits(usable) == 1 and not options_depend_on_hand(game, pool, user, spot):
        unit = game.players[user].units[spot]
        _start_action(game, pool, unit.card, unit.abilities[find_lowest_bit(usable)])
    else:
        game.pending_move = choice


@kernel
def _finish_off_field_action(game: State, pool: CardPool, user: PlayerId, timing: int) -> None:
    if is_answered(game):
        card = get_chosen_card(game, take_answer(game))
        game.pending_move = NO_MOVE
        if card != NO_CARD:
            reveal_card(game, card)
            _start_action(game, pool, card, find_off_field_action(game, pool, card, timing))
        return
    cards = get_usable_off_field_cards(game, pool, user, timing)
    open_decision(game, user, Prompt.PICK, NO_CARD)
    game.decision.verb, game.decision.secret = Verb.USE, may_act_from_hand(game.players[user])
    offer_cards(game, user, cards)
    if not cards:  # A determinization replaced the cards in the hand.
        offer_action(game, Action.PASS)


@kernel
def finish_use(game: State, pool: CardPool, user: PlayerId, timing: int) -> None:
    """Ask for the Resona's lane or the ability of `game.pending_move`, and apply the answer."""
    card, spot = game.pending_move - Action.CARD, game.pending_move - Action.ACTIVATE
    if game.pending_move == Action.ACTIVATE_ELSEWHERE:
        _finish_off_field_action(game, pool, user, timing)
    elif is_answered(game):
        choice = take_answer(game)
        game.pending_move = NO_MOVE
        if card >= 0:
            frame = push_frame(game, pool, get_card_record(game, pool, card).play, user, card)
            frame.lane = choice - Action.MY_SPOT
        elif choice != Action.PASS:
            usable = get_usable_abilities(game, pool, user, spot, timing)
            unit, rank = game.players[user].units[spot], choice - Action.OPTION
            _start_action(game, pool, unit.card, unit.abilities[find_nth_bit(usable, rank)])
    elif card >= 0:
        open_decision(game, user, Prompt.LANE, card)
        offer_range(game, Action.MY_SPOT, get_resona_lanes(game, pool, card))
    else:
        open_decision(game, user, Prompt.ABILITY, game.players[user].units[spot].card)
        usable = get_usable_abilities(game, pool, user, spot, timing)
        offer_range(game, Action.OPTION, (1 << count_bits(usable)) - 1)
        game.decision.secret = options_depend_on_hand(game, pool, user, spot)
        if not usable:  # A determinization replaced the cards that could pay.
            offer_action(game, Action.PASS)


@kernel
def _get_cut_in_pieces(game: State, pool: CardPool, owner: PlayerId) -> CardMask:
    """Return the PIECEs of `owner`, in any zone, that can cut in on a Team PIECE."""
    pieces = game.players[owner].card_index.types[CardType.PIECE]
    for card in iterate_bits(pieces, owner * SLOTS):
        if not pool.abilities[get_card_record(game, pool, card).play].answers_team_pieces:
            pieces ^= get_card_bit(card)
    return pieces


@kernel
def execute_cut_in(game: State, pool: CardPool, spell: Frame) -> bool:
    """Offer the opponent cut-ins on `spell` until they pass. Returns whether they have passed."""
    opponent = 1 - spell.origin.controller
    is_piece = get_card_record(game, pool, spell.origin.source).type == CardType.PIECE
    if is_piece and not _get_cut_in_pieces(game, pool, opponent):
        return True
    if game.pending_move != NO_MOVE:
        finish_use(game, pool, opponent, Timing.SPELL_CUT_IN)
    elif not is_answered(game):
        open_decision(game, opponent, Prompt.CUT_IN, spell.origin.source)
        player = game.players[opponent]
        game.decision.secret = player.zones[Zone.LRIG_DECK] != 0 or may_act_from_hand(player)
        offer_action(game, Action.PASS)
        if is_piece and has_free_frame(game):
            usable = _get_usable_cards(game, pool, opponent, Timing.MAIN_PHASE)
            offer_cards(game, opponent, usable & _get_cut_in_pieces(game, pool, opponent))
        elif has_free_frame(game):
            offer_uses(game, pool, opponent, Timing.SPELL_CUT_IN)
    else:
        choice = take_answer(game)
        if choice == Action.PASS:
            return True
        spell.interrupted = True
        begin_use(game, pool, opponent, Timing.SPELL_CUT_IN, choice)
    return False
