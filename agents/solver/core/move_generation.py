"""Move generation for the search, and its terminal tests."""

from wixoss_env.engine.abilities.timed_effects import is_active_ability
from wixoss_env.engine.bytecode import Op, Role
from wixoss_env.engine.card_tables import AbilityRecord, CardPool
from wixoss_env.engine.jit.bitset import count_bits, has_bit, iterate_bits
from wixoss_env.engine.jit.decorators import kernel
from wixoss_env.engine.jit.records import copy_record
from wixoss_env.engine.main_loop import run_until_decision
from wixoss_env.engine.primitives.chance import get_unseen_cards
from wixoss_env.engine.primitives.decisions import NO_ANSWER
from wixoss_env.engine.rules.attackers import can_attack_now
from wixoss_env.engine.state import SLOTS, PlayerState, State
from wixoss_env.engine.types import AbilityId, CardMask, ChoiceId, PlayerId, ZoneId
from wixoss_env.engine.vocabulary import (
    ASSIST_SPOTS,
    LRIG_SPOTS,
    NO_CARD,
    SIGNI_SPOTS,
    SPOTS,
    AbilityKind,
    Action,
    Event,
    Prompt,
    Step,
    Verb,
    Zone,
)

from .chance_nodes import get_counted_guards, get_unseen_hand
from .search_records import SolverNode, SolverWorkspace
from .transposition_table import select_representatives

UNSEEN_GUARD = -2
UNSEEN_NON_GUARD = -3
"""Pseudo-choices: the defender picks a card in their hand that the attacker has not seen."""

_IRRELEVANT_EVENTS = 1 << Event.TURN_STARTS | 1 << Event.ATTACK_PHASE_STARTS | 1 << Event.ATTACKS
"""Events that cannot benefit the attacker once the last attack is in progress."""
_IRRELEVANT_EVENTS |= 1 << Event.BATTLES | 1 << Event.HEAVEN
_IRRELEVANT_EVENTS |= 1 << Event.WOULD_BE_TARGETED | 1 << Event.WOULD_LANCE
_NEUTRAL_OPS = (
    (1 << Op.STORE_CARDS + 1) - 1 | 1 << Op.MAY | 1 << Op.MODES | 1 << Op.CHOOSE | 1 << Op.PAY
)
"""Opcodes that cannot crush, enable another attack or give ener."""
_NEUTRAL_OPS |= 1 << Op.LOOK | 1 << Op.REVEAL | 1 << Op.PICK_AT_RANDOM | 1 << Op.PICK_TOP
_NEUTRAL_OPS |= (
    1 << Op.SHUFFLE | 1 << Op.ARRANGE | 1 << Op.DOWN | 1 << Op.FREEZE | 1 << Op.SKIP_COST
)
_NEUTRAL_ZONES = 1 << Zone.DECK | 1 << Zone.HAND | 1 << Zone.TRASH


@kernel
def _is_neutral_ability(pool: CardPool, ability: AbilityRecord) -> bool:
    """Return whether `ability` only prompts, looks, downs, draws or discards."""
    for address in range(ability.code.start, ability.code.stop):
        instruction = pool.code[address]
        is_move = instruction.op == Op.MOVE or instruction.op == Op.MOVE_TOP
        if not (
            has_bit(_NEUTRAL_ZONES, instruction.mode)
            if is_move
            else has_bit(_NEUTRAL_OPS, instruction.op)
        ):
            return False
    return True


@kernel
def _can_affect_value(pool: CardPool, player: PlayerState, ability_id: AbilityId) -> bool:
    """Return whether the ability `ability_id` can still trigger and change the value.

    Even a neutral Auto could move a card that has an off-field ability.
    """
    ability = pool.abilities[ability_id]
    can_resolve = ability.kind == AbilityKind.AUTO or ability.role == Role.REPLACEMENT
    if not can_resolve or not ability.events & ~_IRRELEVANT_EVENTS:
        return False
    return player.card_index.off_field != 0 or not _is_neutral_ability(pool, ability)


@kernel
def _has_no_relevant_effect(game: State, pool: CardPool) -> bool:
    """Return whether no resolving, queued or triggerable ability of the attacker can matter."""
    attacker = game.turn_player
    player = game.players[attacker]
    for depth in range(game.depth):
        if game.frames[depth].origin.controller == attacker:
            return False
    for trigger_index in range(game.trigger_count):
        if game.triggers[trigger_index].controller == attacker:
            return False
    for spot in iterate_bits(player.occupied):
        for index in range(player.units[spot].ability_count):
            if _can_affect_value(pool, player, player.units[spot].abilities[index]):
                return False
    for slot in iterate_bits(player.card_index.zone_abilities):
        abilities = pool.cards[player.definition_ids[slot]].abilities
        for ability in range(abilities.start, abilities.stop):
            if pool.abilities[ability].zones and _can_affect_value(pool, player, ability):
                return False
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_attacker_ability = is_active_ability(effect) and effect.controller == attacker
        if is_attacker_ability and _can_affect_value(pool, player, effect.amount):
            return False
    return True


@kernel
def _is_attacker_exhausted(game: State, pool: CardPool) -> bool:
    """Return whether the attacker has no attack or relevant effect beyond the current attack."""
    player = game.players[game.turn_player]
    if game.step < Step.SIGNI_ATTACK:
        return False
    spots = SIGNI_SPOTS if game.step == Step.SIGNI_ATTACK else 0
    for spot in iterate_bits(player.occupied & (spots | LRIG_SPOTS * int(game.step < Step.END))):
        is_up = not (player.units[spot].down or has_bit(ASSIST_SPOTS, spot))
        if is_up or can_attack_now(game, pool, spot):
            return False
    return _has_no_relevant_effect(game, pool)


@kernel
def is_terminal(game: State, pool: CardPool) -> bool:
    return game.step >= Step.DISCARD or (
        game.attack.attacker == NO_CARD and _is_attacker_exhausted(game, pool)
    )


@kernel
def is_final_choice(previous: State, choice: ChoiceId, game: State, pool: CardPool) -> bool:
    """Return whether `choice` answered the last attack or ended the turn.

    If so, no later chance outcome affects the value.
    """
    if previous.decision.prompt == Prompt.GUARD:
        return _is_attacker_exhausted(previous, pool) and is_terminal(game, pool)
    is_ending = previous.decision.prompt == Prompt.MOVE and previous.step == Step.LRIG_ATTACK
    is_ending &= choice == Action.PASS
    return is_ending and _has_no_relevant_effect(previous, pool) and is_terminal(game, pool)


@kernel
def _append_choice(node: SolverNode, choice: ChoiceId) -> None:
    node.choices[node.count] = choice
    node.count += 1


@kernel
def _append_card_choices(node: SolverNode, owner: PlayerId, cards: CardMask) -> None:
    for card in iterate_bits(cards, owner * SLOTS):
        _append_choice(node, Action.CARD + card)


@kernel
def _list_attacks(search: SolverWorkspace, node: SolverNode) -> None:
    """List the attacks, with passing last so that ties are broken in favor of attacking."""
    legal_actions, order = node.game.decision.actions, search.order
    for rank in range(len(order.spots) if order.fixed else SPOTS):
        spot = order.spots[rank] if order.fixed else rank
        if spot >= 0 and has_bit(legal_actions, Action.ATTACK + spot):
            _append_choice(node, Action.ATTACK + spot)
            if order.fixed:
                return
    if has_bit(legal_actions, Action.PASS):
        _append_choice(node, Action.PASS)
    elif not node.count:  # An effect forces attacks that `order` omits.
        for attack in iterate_bits(legal_actions):
            _append_choice(node, attack)


@kernel
def list_legal_choices(search: SolverWorkspace, node: SolverNode, is_root: bool) -> None:
    """List the engine's legal choices in `node`."""
    decision = node.game.decision
    if decision.prompt == Prompt.MOVE and node.game.step >= Step.SIGNI_ATTACK:
        _list_attacks(search, node)
        return
    for action in iterate_bits(decision.actions):
        _append_choice(node, action)
    for owner in range(2):
        cards = decision.cards[owner]
        if decision.prompt == Prompt.PAY_ENER and not is_root:
            cards = (
                cards & -cards
                if search.approximate
                else select_representatives(search, owner, cards)
            )
            node.value.is_inexact |= search.approximate
        _append_card_choices(node, owner, cards)


@kernel
def _probe_legal_cards(
    search: SolverWorkspace, pool: CardPool, game: State, zone: ZoneId
) -> CardMask:
    """Recompute the defender's decision with every unseen card in `zone`; return legal cards."""
    copy_record(search.probe, game)
    defender = search.probe.players[1 - search.attacker]
    defender.zones[zone] |= get_unseen_cards(defender, search.attacker)
    defender.card_index.first_copies = defender.card_index.last_copies = defender.card_index.cards
    run_until_decision(search.probe, pool, NO_ANSWER, False)
    return search.probe.decision.cards[1 - search.attacker]


@kernel
def is_irrelevant_deck_search(search: SolverWorkspace, pool: CardPool, game: State) -> bool:
    """Return whether the defender is searching the deck for a hand card and no Guard matches."""
    decision = game.decision
    if decision.player == search.attacker or decision.verb != Verb.SEARCH or not game.depth:
        return False
    frame = game.frames[game.depth - 1]
    for address in range(frame.instruction + 1, pool.abilities[frame.origin.ability].code.stop):
        if pool.code[address].op == Op.JUMP_UNLESS:  # A branch may test the search result.
            return False
    address = frame.instruction + 1
    next_instruction = pool.code[address + int(pool.code[address].op == Op.REVEAL)]
    if (
        next_instruction.op != Op.MOVE
        or next_instruction.mode != Zone.HAND
        or not has_bit(decision.actions, Action.PASS)
    ):
        return False
    return (
        not _probe_legal_cards(search, pool, game, Zone.DECK)
        & game.players[decision.player].card_index.guards
    )


@kernel
def _list_hand_choices(search: SolverWorkspace, pool: CardPool, node: SolverNode) -> bool:
    """List the defender's choices for every possible unseen hand. Return False if impossible."""
    game, owner = node.game, 1 - search.attacker
    defender = game.players[owner]
    unseen, guards = get_unseen_cards(defender, search.attacker), get_counted_guards(search)
    legal_cards = _probe_legal_cards(search, pool, game, Zone.HAND)
    if search.probe.decision.actions != game.decision.actions:
        return False  # An action depends on the hand's size or contents, which the probe changes.
    if not legal_cards & unseen:
        list_legal_choices(search, node, False)
        return True
    is_guarding = game.decision.prompt == Prompt.GUARD
    if legal_cards & unseen != (unseen & guards if is_guarding else unseen):
        return False
    for action in iterate_bits(game.decision.actions):
        _append_choice(node, action)
    _append_card_choices(node, owner, select_representatives(search, owner, legal_cards & ~unseen))
    if unseen & guards:
        _append_choice(node, UNSEEN_GUARD)
    if legal_cards & unseen & ~guards:
        _append_choice(node, UNSEEN_NON_GUARD)
    return True


@kernel
def list_choices(search: SolverWorkspace, pool: CardPool, node: SolverNode) -> None:
    """List choices independently of the unseen cards' locations, or mark the value inexact."""
    game, decision = node.game, node.game.decision
    may_use_hand = decision.secret or decision.prompt == Prompt.MOVE
    if decision.player != search.attacker and may_use_hand and get_unseen_hand(game):
        if _list_hand_choices(search, pool, node):
            return
        node.value.is_inexact = True
    else:
        for owner in range(2):
            unseen = get_unseen_cards(game.players[owner], search.attacker)
            node.value.is_inexact |= decision.cards[owner] & unseen != 0
    list_legal_choices(search, node, False)


@kernel
def can_choose(node: SolverNode, choice: ChoiceId, guard_count: int) -> bool:
    """Return whether `choice` is legal for a defender with `guard_count` unseen Guards."""
    if choice == UNSEEN_GUARD:
        return guard_count > 0
    return choice != UNSEEN_NON_GUARD or guard_count < count_bits(get_unseen_hand(node.game))
