"""The defender's Guard against a LRIG attack."""

from ..abilities.static_abilities import clear_replacements, is_prohibited, query_abilities
from ..abilities.triggers import emit_event
from ..bytecode import Role
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import offer_action, offer_cards, open_decision, take_answer
from ..state import SLOTS, PlayerState, State, get_card_bit, has_rule
from ..types import CardMask, PlayerId
from ..vocabulary import NO_CARD, Action, Event, Prompt, Rule, Zone
from .replacements import start_replacement
from .taxes import are_taxes_payable, start_tax_payment
from .zones import move_card


@kernel
def get_usable_guards(player: PlayerState) -> CardMask:
    """Return the cards that `player` could Guard with now if they were in the hand."""
    can_pay = player.guard_tax <= count_bits(player.zones[Zone.ENER])
    return player.guards if can_pay and not has_rule(player, Rule.CANNOT_GUARD) else 0


@kernel
def _filter_payable_guards(
    game: State, pool: CardPool, defender: PlayerId, guards: CardMask
) -> CardMask:
    """Return the `guards` whose taxes the rest of the hand and the other zones can pay."""
    player = game.players[defender]
    for guard in iterate_bits(guards, defender * SLOTS):
        player.zones[Zone.HAND] ^= get_card_bit(guard)
        if not are_taxes_payable(game, pool, Event.GUARDS, guard):
            guards ^= get_card_bit(guard)
        player.zones[Zone.HAND] ^= get_card_bit(guard)
    return guards


@kernel
def _offer_guard_payments(game: State, pool: CardPool, defender: PlayerId) -> None:
    """Offer as OPTION actions the abilities that Guard by paying a cost instead of a card."""
    player, attacker = game.players[defender], game.attack.attacker
    clear_replacements(game)
    query_abilities(game, pool, Role.REPLACEMENT, Event.GUARDS, defender, NO_CARD, attacker, 0)
    for index in range(0 if has_rule(player, Rule.CANNOT_GUARD) else game.replacement_count):
        option = game.replacements[index]
        ener_count = pool.abilities[option.ability].cost.total + player.guard_tax
        if (
            option.is_payable
            and ener_count <= count_bits(player.zones[Zone.ENER])
            and not is_prohibited(game, pool, Event.GUARDS, defender, option.source, attacker, 0)
            and are_taxes_payable(game, pool, Event.GUARDS, option.source)
        ):
            offer_action(game, Action.OPTION + index)


@kernel
def offer_guards(game: State, pool: CardPool) -> None:
    defender = 1 - game.turn_player
    player = game.players[defender]
    open_decision(game, defender, Prompt.GUARD, game.attack.attacker)
    game.decision.secret = player.zones[Zone.HAND] != 0
    offer_action(game, Action.PASS)
    guards = player.zones[Zone.HAND] & get_usable_guards(player)
    if has_bit(game.queried_events, Event.GUARDS):
        guards = _filter_payable_guards(game, pool, defender, guards)
        _offer_guard_payments(game, pool, defender)
    offer_cards(game, defender, guards)


@kernel
def apply_guard(game: State, pool: CardPool) -> None:
    """Apply the answer to `offer_guards`, and set `game.attack.is_guarded`."""
    defender, attacker, choice = 1 - game.turn_player, game.attack.attacker, take_answer(game)
    game.attack.is_guarded = choice != Action.PASS
    if choice != Action.PASS:
        is_card = choice >= Action.CARD
        option = game.replacements[0 if is_card else choice - Action.OPTION]
        guard = choice - Action.CARD if is_card else option.source + 0
        if is_card:
            move_card(game, pool, guard, Zone.TRASH)
        emit_event(game, pool, Event.GUARDS, defender, guard, attacker)
        start_tax_payment(game, pool, Event.GUARDS, guard, game.players[defender].guard_tax)
        if not is_card:
            start_replacement(game, pool, option, NO_CARD, attacker)
    clear_replacements(game)
