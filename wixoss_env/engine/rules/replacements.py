"""Replacement effects: the affected player chooses one, and it resolves instead of the event."""

from ..abilities.static_abilities import (
    NOT_TIMED,
    clear_replacements,
    query_abilities,
    truncate_replacements,
)
from ..abilities.timed_effects import consume_ability
from ..bytecode import CardSetRegister, Change, Role
from ..card_tables import CardPool
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import is_answered, offer_action, open_decision, take_answer
from ..primitives.frames import push_frame
from ..primitives.use_limits import record_use
from ..state import MAX_DEPTH, SLOTS, Frame, Replacement, State, get_card_bit, get_owner, get_unit
from ..types import CardId, CardMask, PlayerId, ZoneId
from ..vocabulary import NO_CARD, VANISH_DESTINATION, Action, Event, Prompt, RuleAbility, Verb, Zone
from .zones import move_card


@kernel
def can_replace(game: State, frame_count: int) -> bool:
    """Return whether a replacement is listed and `frame_count` frames are free, or else clear."""
    if game.replacement_count and game.depth + frame_count > MAX_DEPTH:
        game.overflowed = True
        clear_replacements(game)
    return game.replacement_count > 0


@kernel
def list_departure_replacements(
    game: State, pool: CardPool, card: CardId, source: CardId, vanishing: int, zone: ZoneId
) -> bool:
    """List the replacements of the move of `card` to `zone`, and return whether there is any.

    `vanishing` is the `Vanishing` if the move is a vanish by `source`, and else negative.
    Redirections are listed too, if they have different destinations.
    """
    owner, role = get_owner(card), Role.REPLACEMENT
    clear_replacements(game)
    if vanishing >= 0:
        query_abilities(game, pool, role, Event.IS_VANISHED, owner, card, source, vanishing)
    qualifier = zone if vanishing < 0 else VANISH_DESTINATION
    query_abilities(game, pool, role, Event.LEAVES, owner, card, NO_CARD, qualifier)
    replacement_count, role = game.replacement_count + 0, Role.REDIRECTION
    if vanishing >= 0:
        query_abilities(game, pool, role, Event.IS_VANISHED, owner, card, source, vanishing)
    query_abilities(game, pool, role, Event.LEAVES, owner, card, NO_CARD, zone)
    if game.replacement_count == replacement_count + 1:  # A single redirection needs no choice.
        truncate_replacements(game, replacement_count)
    return can_replace(game, 1)


@kernel
def offer_replacements(
    game: State, pool: CardPool, player: PlayerId, card: CardId, verb: int
) -> None:
    """Have `player` choose among `game.replacements`, or decline if none is mandatory."""
    is_yes_or_no = (
        game.replacement_count == 1 and pool.abilities[game.replacements[0].ability].is_optional
    )
    open_decision(game, player, Prompt.SHIELD if is_yes_or_no else Prompt.PREVENTION, card)
    game.decision.verb, can_decline = verb, True
    for index in range(game.replacement_count):
        ability = pool.abilities[game.replacements[index].ability]
        game.decision.secret |= ability.has_secret_cost
        if game.replacements[index].is_payable:
            offer_action(game, Action.YES if is_yes_or_no else Action.OPTION + index)
            can_decline &= ability.is_optional
    if can_decline:
        offer_action(game, Action.PASS)


@kernel
def take_replacement(game: State) -> int:
    """Return the index in `game.replacements` that the answer chose, or -1 if it declined."""
    choice = take_answer(game)
    return -1 if choice == Action.PASS else max(0, choice - Action.OPTION)


@kernel
def _consume_replacement(game: State, option: Replacement) -> None:
    """End the timed effect that is `option`, or that grants it to its source."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_grant = effect.card == option.source and effect.change == Change.ABILITY
        is_grant &= effect.amount == option.ability and option.timed_index == NOT_TIMED
        if not effect.ended and (is_grant or index == option.timed_index):
            effect.ended = game.stale = True
            return


@kernel
def start_replacement(
    game: State, pool: CardPool, option: Replacement, subject: CardId, other: CardId
) -> None:
    """Start resolving `option` instead of the event between `subject` and `other`."""
    if pool.abilities[option.ability].once:
        _consume_replacement(game, option)
    else:
        record_use(game, pool, option.source, option.ability)
    origin = push_frame(game, pool, option.ability, option.controller, option.source).origin
    origin.subject, origin.other = subject, other


@kernel
def replace_departures(
    game: State, pool: CardPool, frame: Frame, vanishing: int, zone: ZoneId
) -> bool:
    """Offer replacements for each SIGNI in AFFECTED, and remove from it those that are replaced.

    `frame.remaining_picks` is the first card id not yet handled. Returns False while a decision or
    a replacement's frame is pending, after which the instruction calls this again.
    """
    if not game.queried_events & (1 << Event.IS_VANISHED | 1 << Event.LEAVES):
        return True
    affected, source = frame.registers[CardSetRegister.AFFECTED], frame.origin.source
    if not frame.in_progress:
        frame.remaining_picks = 0
    for owner in range(2):
        on_field = affected[owner] & game.players[owner].zones[Zone.FIELD]
        for card in iterate_bits(on_field, owner * SLOTS):
            if card < frame.remaining_picks or not list_departure_replacements(
                game, pool, card, source, vanishing, zone
            ):
                continue
            if not is_answered(game):
                offer_replacements(game, pool, owner, card, Verb.PROTECT)
                return False
            frame.remaining_picks, index = card + 1, take_replacement(game)
            option = pool.abilities[game.replacements[max(index, 0)].ability]
            if index >= 0 and option.role == Role.REDIRECTION:
                get_unit(game, card).chosen_zone = 1 + option.destination
                consume_ability(game, pool, game.replacements[index].ability)
                index = -1
            if index >= 0:
                affected[owner] ^= get_card_bit(card)
                start_replacement(game, pool, game.replacements[index], card, source)
            clear_replacements(game)
            if index >= 0:
                return False
    frame.remaining_picks = 0
    return True


@kernel
def move_by_rule(
    game: State, pool: CardPool, owner: PlayerId, cards: CardMask, zone: ZoneId
) -> None:
    """Move `cards` to `zone`, TRASH or ENER, in a frame of its own if that may be replaced."""
    on_field = cards & game.players[owner].zones[Zone.FIELD]
    for card in iterate_bits(
        on_field if has_bit(game.queried_events, Event.LEAVES) else 0, owner * SLOTS
    ):
        if list_departure_replacements(game, pool, card, NO_CARD, -1, zone):
            clear_replacements(game)
            ability = RuleAbility.TRASHING if zone == Zone.TRASH else RuleAbility.CHARGING
            push_frame(game, pool, ability, owner, NO_CARD).registers[CardSetRegister.AFFECTED][
                owner
            ] = cards
            return
    for card in iterate_bits(cards, owner * SLOTS):
        move_card(game, pool, card, zone)
