"""Invariants that hold at every decision point. Each `check_` kernel returns a `Fault`."""

from ...engine.abilities.continuous_effects import apply_continuous_effects
from ...engine.abilities.static_abilities import is_prohibited
from ...engine.bytecode import Layer
from ...engine.card_tables import CardPool
from ...engine.encoding.actions import ACTIONS, action_to_choice, choice_to_action
from ...engine.encoding.observation import ROWS, Observation, SeenPlayer
from ...engine.jit.bitset import count_bits, iterate_bits
from ...engine.jit.decorators import kernel
from ...engine.jit.records import copy_record
from ...engine.primitives.decisions import NO_ANSWER, is_pending
from ...engine.primitives.visibility import is_visible
from ...engine.state import (
    MAX_ABILITIES,
    MAX_DEPTH,
    MAX_TIMED_EFFECTS,
    MAX_TRIGGERS,
    PlayerState,
    State,
    get_card_record,
)
from ...engine.types import ChoiceId, PlayerId
from ...engine.vocabulary import (
    ASSIST_SPOTS,
    LANES,
    LIMIT_UPPER_BONUS,
    LIMIT_UPPER_LEVEL,
    LRIG_SPOTS,
    MAX_COINS,
    NO_CARD,
    SIGNI_SPOTS,
    CardType,
    Counter,
    Event,
    Prompt,
    Spot,
    Step,
    Zone,
)
from .faults import Fault
from .location_invariants import check_locations

_ZONE_COUNT = len(Zone)

_LEVEL_LAYERS = 1 << Layer.BASE_LEVEL | 1 << Layer.LEVEL
"""The layers that change levels and limits."""


@kernel
def _is_knowledge_valid(game: State, owner: PlayerId, viewer: PlayerId) -> bool:
    player = game.players[owner]
    visible = 0
    for zone in range(_ZONE_COUNT):
        if is_visible(zone, owner, viewer):
            visible |= player.zones[zone]
    if game.step == Step.MULLIGAN:
        visible &= ~player.zones[Zone.FIELD]
    tracked, known = player.tracked[viewer], player.known[viewer]
    return not (visible & ~tracked | tracked & ~known | known & ~player.card_index.cards)


@kernel
def _are_counters_in_range(player: PlayerState) -> bool:
    counters = player.counters
    for counter in range(len(counters)):
        if counters[counter] < 0:
            return False
    return counters[Counter.COINS] <= MAX_COINS and counters[Counter.LIMIT_UPPERS] <= 1


@kernel
def _check_player(game: State, pool: CardPool, owner: PlayerId) -> int:
    player, fault = game.players[owner], check_locations(game, pool, owner)
    if fault:
        return fault
    if not _are_counters_in_range(player):
        return Fault.COUNTER
    if not (_is_knowledge_valid(game, owner, 0) and _is_knowledge_valid(game, owner, 1)):
        return Fault.KNOWLEDGE
    offerable = player.known[game.decision.player]
    if game.decision.prompt == Prompt.NAME and owner == game.decision.player:
        offerable |= player.card_index.first_copies  # Each stands for a name in their deck list.
    if game.decision.cards[owner] & ~offerable:
        return Fault.HIDDEN_OFFER
    for spot in iterate_bits(player.occupied):
        if not 0 <= player.units[spot].ability_count <= MAX_ABILITIES:
            return Fault.OVERFLOW
    return Fault.NONE


@kernel
def _is_within_level_and_limit(player: PlayerState) -> bool:
    """Recompute level and limit independently of the rule processing kernels."""
    total = 0
    for spot in iterate_bits(player.occupied & SIGNI_SPOTS):
        total += player.units[spot].level if spot < LANES else 0
        if player.units[spot].level > player.units[Spot.LRIG].level:
            return False
    return total <= player.limit or total == 0


@kernel
def _are_lrigs_valid(game: State, pool: CardPool, player: PlayerState) -> bool:
    """Check LRIG levels, and the limit unless an effect may have modified it."""
    limit, level = 0, player.units[Spot.LRIG].level
    for spot in iterate_bits(player.occupied & LRIG_SPOTS):
        limit += get_card_record(game, pool, player.units[spot].card).limit
        if player.units[spot].level > level and not game.layers & _LEVEL_LAYERS:
            return False
    if level >= LIMIT_UPPER_LEVEL and not player.occupied & ASSIST_SPOTS:
        limit += LIMIT_UPPER_BONUS * player.counters[Counter.LIMIT_UPPERS]
    return game.layers & _LEVEL_LAYERS != 0 or player.limit == limit


@kernel
def _check_quiescence(game: State, pool: CardPool) -> int:
    """Check that no effect, trigger or rule processing is pending at a top-level move."""
    if game.depth or game.trigger_count or game.stale or game.attack.attacker != NO_CARD:
        return Fault.UNFINISHED
    for owner in range(2):
        zones = game.players[owner].zones
        # Only a main deck card that an effect has put in the check zone can stay there.
        types = game.players[owner].card_index.types
        unresolved = zones[Zone.CHECK] & ~(types[CardType.SIGNI] | types[CardType.SPELL])
        needs_refresh = zones[Zone.TRASH] != 0 and not zones[Zone.DECK]
        if unresolved | game.players[owner].crushed or (
            needs_refresh
            and not is_prohibited(game, pool, Event.REFRESHES, owner, NO_CARD, NO_CARD, 0)
        ):
            return Fault.UNFINISHED
        if not _is_within_level_and_limit(game.players[owner]):
            return Fault.LEVEL_OR_LIMIT
        if not _are_lrigs_valid(game, pool, game.players[owner]):
            return Fault.ASSIST
    return Fault.NONE


@kernel
def check_state(game: State, pool: CardPool) -> int:
    """Return the first `Fault` of `game`, or `Fault.NONE`."""
    if game.overflowed or not (
        0 <= game.depth <= MAX_DEPTH
        and 0 <= game.trigger_count <= MAX_TRIGGERS
        and 0 <= game.timed_effect_count <= MAX_TIMED_EFFECTS
    ):
        return Fault.OVERFLOW
    for owner in range(2):
        fault = _check_player(game, pool, owner)
        if fault:
            return fault
    if is_pending(game.decision) == (game.step == Step.OVER):
        return Fault.NO_ACTION
    if game.decision.answer != NO_ANSWER:
        return Fault.UNFINISHED
    return _check_quiescence(game, pool) if game.decision.prompt == Prompt.MOVE else Fault.NONE


@kernel
def _has_same_values(player: PlayerState, recomputed: PlayerState) -> bool:
    for spot in iterate_bits(player.occupied):
        unit, expected = player.units[spot], recomputed.units[spot]
        if (
            unit.power != expected.power
            or unit.level != expected.level
            or unit.keywords != expected.keywords
            or unit.ability_count != expected.ability_count
            or unit.attack_tax != expected.attack_tax
            or unit.attacks_allowed != expected.attacks_allowed
        ):
            return False
    return (
        player.limit == recomputed.limit
        and player.rules == recomputed.rules
        and player.max_signi == recomputed.max_signi
        and player.guards == recomputed.guards
        and player.guard_tax == recomputed.guard_tax
        and player.card_index.multi_ener == recomputed.card_index.multi_ener
    )


@kernel
def check_continuous_effects(game: State, pool: CardPool, scratch: State) -> int:
    """Check the incrementally updated continuous effects against a recomputation in `scratch`."""
    first, second = game.players[0], game.players[1]
    if game.decision.prompt != Prompt.MOVE:
        return Fault.NONE
    copy_record(scratch, game)
    scratch.needs_full_reset = True
    apply_continuous_effects(scratch, pool)
    is_current = _has_same_values(first, scratch.players[0]) and _has_same_values(
        second, scratch.players[1]
    )
    return Fault.NONE if is_current and not scratch.trigger_count else Fault.STALE


@kernel
def _matches_observation(player: PlayerState, observed: SeenPlayer, row_count: int) -> bool:
    for spot in iterate_bits(player.occupied):
        if observed.units[spot].card > row_count:
            return False
    zones = player.zones
    return (
        observed.life == count_bits(zones[Zone.LIFE])
        and observed.hand == count_bits(zones[Zone.HAND])
        and observed.ener == count_bits(zones[Zone.ENER])
        and observed.deck == count_bits(zones[Zone.DECK])
        and observed.guards <= observed.hand
    )


@kernel
def check_observation(game: State, viewer: PlayerId, observation: Observation) -> int:
    """Check `observation` against `game`. Any bytes are in the space, so this checks semantics."""
    row_count = ACTIONS if observation.rows == ROWS else observation.rows + 0
    is_valid = (
        observation.my_rows <= observation.rows <= ROWS
        and observation.step == game.step
        and observation.decision.prompt == game.decision.prompt
        and observation.decision.source <= row_count
        and _matches_observation(game.players[viewer], observation.players[0], row_count)
        and _matches_observation(game.players[1 - viewer], observation.players[1], row_count)
    )
    return Fault.NONE if is_valid else Fault.OBSERVATION


@kernel
def check_action(game: State, choice: ChoiceId) -> int:
    """Check that `choice` round-trips through the action space."""
    action = choice_to_action(game, choice)
    return (
        Fault.NONE
        if action < ACTIONS and action_to_choice(game, action) == choice
        else Fault.ACTION
    )
