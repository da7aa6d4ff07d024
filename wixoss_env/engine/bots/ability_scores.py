"""The heuristic bot's scores for using an ability or one of its modes. Passing scores 0."""

from ..bytecode import Selector
from ..card_tables import AbilityRecord, CardPool
from ..jit.bitset import count_bits, has_bit
from ..jit.decorators import kernel
from ..rules.field import get_empty_lanes, get_signi_lanes
from ..state import State, get_card_record
from ..types import AbilityId, CardId, PlayerId, SpotMask
from ..vocabulary import (
    HAND_LIMIT,
    LANES,
    NO_CARD,
    AbilityKind,
    CardType,
    Prompt,
    Step,
    Timing,
    Verb,
    Zone,
)
from .ability_analysis import (
    HOSTILE_VERBS,
    REMOVAL_VERBS,
    has_benefit,
    has_field_drawback,
    has_life_drawback,
    is_benefit,
    lacks_chosen_target,
)
from .board_analysis import (
    LOW_LIFE,
    can_attach_soul,
    delays_growing,
    forfeits_attack,
    get_lethal_lanes,
    get_removable_lanes,
    get_threats,
    has_target,
    is_awake,
    is_in_danger,
)

# Move scores, highest priority first. A move's ener cost is subtracted from its score.
GAIN_CARDS_SCORE = 200
SUMMON_SCORE = DEFEND_SCORE = 50
LETHAL_SCORE = DEPLOY_SCORE = 40
USEFUL_SCORE = 20
FILL_LANE_SCORE = 15
BOOST_SCORE = 10
GROW_ASSIST_SCORE = 5
REJECT_SCORE = -1000

DEFENSIVE_VERBS = 1 << Verb.DOWN | 1 << Verb.STOP_ATTACK | 1 << Verb.ADD_LIFE | 1 << Verb.PROTECT
DEFENSIVE_VERBS |= 1 << Verb.PREVENT_DAMAGE
BOOST_VERBS = 1 << Verb.STRENGTHEN | 1 << Verb.GRANT | 1 << Verb.UP | 1 << Verb.AWAKEN
GAIN_VERBS = 1 << Verb.DRAW | 1 << Verb.SEARCH | 1 << Verb.RECOVER | 1 << Verb.CHARGE
ALWAYS_USEFUL_VERBS = 1 << Verb.ADD_LIFE | 1 << Verb.USE | 1 << Verb.GAIN | 1 << Verb.MARK
ALWAYS_USEFUL_VERBS |= 1 << Verb.SET_FACE_DOWN | 1 << Verb.BLOOM
SINGLE_USE_TYPES = 1 << CardType.ARTS | 1 << CardType.PIECE | 1 << CardType.ASSIST
LANE_VERBS = REMOVAL_VERBS | 1 << Verb.PUT_ON_FIELD
"""The verbs that empty or fill a lane."""
TARGETED_VERBS = LANE_VERBS | HOSTILE_VERBS | GAIN_VERBS | BOOST_VERBS
"""The verbs whose score depends on the board, so that a later use may score higher."""
LOW_HAND_SIZE = 4


@kernel
def _is_single_use(game: State, pool: CardPool, card: CardId) -> bool:
    """Return whether `card` is an ARTS, a PIECE or an assist."""
    return card != NO_CARD and has_bit(SINGLE_USE_TYPES, get_card_record(game, pool, card).type)


@kernel
def _is_saved(game: State, pool: CardPool, ability: AbilityRecord, source: CardId) -> bool:
    """Return whether `ability` uses up `source`, which could instead answer an attack."""
    return has_bit(ability.timings, Timing.ATTACK_PHASE) and _is_single_use(game, pool, source)


@kernel
def _is_defending(game: State, ability: AbilityRecord) -> bool:
    """Return whether `ability` is part of a move before the opponent's attacks."""
    is_continuation = ability.kind == AbilityKind.ENTER or game.decision.prompt == Prompt.MODE
    return game.step == Step.DEFENSE and (is_continuation or not game.depth)


@kernel
def _score_defense(game: State, seat: PlayerId, verb: int, removable: SpotMask) -> int:
    """Score `verb`, which can empty the opponent's lanes `removable`, before their attacks."""
    threats = get_threats(game, seat)
    blocks = verb == Verb.PUT_ON_FIELD and threats & get_empty_lanes(game.players[seat]) != 0
    if has_bit(DEFENSIVE_VERBS, verb) or removable & threats or blocks:
        return DEFEND_SCORE
    return USEFUL_SCORE if removable else REJECT_SCORE


@kernel
def _score_effect(
    game: State,
    pool: CardPool,
    seat: PlayerId,
    ability: AbilityRecord,
    source: CardId,
    verb: int,
    targets: Selector,
) -> int:
    """Score the effect of `ability` that applies `verb` to `targets`, net of the ener cost."""
    player, cost = game.players[seat], ability.cost.total
    amount = ability.features.effect.amount if verb == ability.features.effect.verb else 0
    if _is_defending(game, ability):
        removable = get_removable_lanes(game, pool, seat, source, verb, amount, targets)
        return _score_defense(game, seat, verb, removable) - cost
    if has_bit(REMOVAL_VERBS, verb) and game.turn_player == seat:
        lanes = get_lethal_lanes(game, seat)
        if lanes and lanes & get_removable_lanes(game, pool, seat, source, verb, amount, targets):
            return LETHAL_SCORE - cost
    if delays_growing(game, pool, seat, cost):
        return REJECT_SCORE
    if ability.kind == AbilityKind.ACTION and (
        forfeits_attack(game, pool, seat, source, ability.code.start, ability.code.stop)
        or (verb == Verb.AWAKEN and is_awake(game, source))
    ):
        return REJECT_SCORE
    if has_bit(REMOVAL_VERBS | HOSTILE_VERBS, verb) and has_target(
        game, pool, seat, targets, source, 1 - seat
    ):
        return USEFUL_SCORE - cost
    if has_bit(GAIN_VERBS, verb) and has_target(game, pool, seat, targets, source, seat):
        has_room = verb == Verb.CHARGE or count_bits(player.zones[Zone.HAND]) <= HAND_LIMIT
        is_free = not cost and (has_room or not _is_single_use(game, pool, source))
        return (
            GAIN_CARDS_SCORE
            if count_bits(player.zones[Zone.HAND]) <= LOW_HAND_SIZE or is_free
            else REJECT_SCORE
        )
    is_barrier = verb == Verb.PROTECT and not targets.zones and game.step == Step.MAIN
    if has_bit(ALWAYS_USEFUL_VERBS, verb) or (
        is_barrier and not _is_saved(game, pool, ability, source)
    ):
        return USEFUL_SCORE - cost
    if verb == Verb.ATTACH and ability.kind == AbilityKind.ACTION:
        return BOOST_SCORE if can_attach_soul(player, source) else REJECT_SCORE
    if verb == Verb.PUT_ON_FIELD and get_empty_lanes(player):
        can_fill = has_target(game, pool, seat, targets, source, seat)
        return FILL_LANE_SCORE if can_fill else REJECT_SCORE
    is_finite = ability.features.cost or ability.per_game or ability.uses_per_turn
    is_finite |= ability.kind == AbilityKind.PLAY or ability.kind == AbilityKind.ENTER
    if (
        has_bit(BOOST_VERBS, verb)
        and is_finite
        and count_bits(get_signi_lanes(player)) == LANES
        and game.turn > 1
    ):
        return BOOST_SCORE if has_target(game, pool, seat, targets, source, seat) else REJECT_SCORE
    return REJECT_SCORE


@kernel
def _score_benefits(
    game: State,
    pool: CardPool,
    seat: PlayerId,
    ability: AbilityRecord,
    source: CardId,
    verb_mask: int,
) -> int:
    """Return the best score of the effects of `ability` whose verb is in `verb_mask`."""
    best = REJECT_SCORE
    for address in range(ability.code.start, ability.code.stop):
        effect = pool.code[address]
        if has_bit(verb_mask, effect.verb) and is_benefit(effect):
            score = _score_effect(game, pool, seat, ability, source, effect.verb, effect.cards)
            best = max(best, score)
    return best


@kernel
def score_ability(
    game: State, pool: CardPool, seat: PlayerId, ability_id: AbilityId, source: CardId
) -> int:
    """Score using `ability_id` of `source` now: by its main effect, or else by its best other."""
    ability = pool.abilities[ability_id]
    is_defending, verb = _is_defending(game, ability), ability.features.effect.verb
    if is_defending and not is_in_danger(game, pool, seat):
        return REJECT_SCORE
    score = _score_effect(game, pool, seat, ability, source, verb, ability.targets)
    if is_defending:
        if score >= DEFEND_SCORE - ability.cost.total:
            return score
        return max(score, _score_benefits(game, pool, seat, ability, source, ~(1 << verb)))
    if score < 0 and game.turn_player == seat and not _is_saved(game, pool, ability, source):
        is_late = count_bits(game.players[seat].zones[Zone.LIFE]) <= LOW_LIFE
        if is_late and ability.per_game and not has_bit(ability.timings, Timing.ATTACK_PHASE):
            score = BOOST_SCORE
        elif is_late or not has_bit(TARGETED_VERBS, verb):
            other_score = _score_benefits(game, pool, seat, ability, source, ~(1 << verb))
            score = min(BOOST_SCORE, other_score)
    is_minor = score > 0 and not has_bit(LANE_VERBS | HOSTILE_VERBS, verb)
    if is_minor and has_life_drawback(pool, ability.code.start, ability.code.stop):
        return REJECT_SCORE
    return score


@kernel
def score_mode(game: State, pool: CardPool, seat: PlayerId, mode: AbilityId) -> int:
    """Score `mode` by its main effect, whose targets are in the code of the resolving ability."""
    origin, label = game.frames[game.depth - 1].origin, pool.abilities[mode]
    ability, verb = pool.abilities[origin.ability], label.features.effect.verb
    if not has_benefit(pool, ability, 1 << verb):
        return max(1, _score_effect(game, pool, seat, label, origin.source, verb, label.targets))
    best = 1
    for address in range(ability.code.start, ability.code.stop):
        effect = pool.code[address]
        if effect.verb == verb and is_benefit(effect):
            score = _score_effect(game, pool, seat, label, origin.source, verb, effect.cards)
            best = max(best, score)
    return best


@kernel
def score_may(game: State, pool: CardPool, seat: PlayerId) -> int:
    """Score YES: always pay for the opponent's effects; evaluate own costs and drawbacks."""
    frame = game.frames[game.depth - 1]
    origin, start, stop = frame.origin, frame.instruction, pool.code[frame.instruction].operand
    if origin.controller != seat:
        return 1
    ability, cost = pool.abilities[origin.ability], game.decision.remaining_count
    has_cost = cost > 0 or stop > start + 2  # More than the MAY and one effect.
    if (has_cost and lacks_chosen_target(pool, frame)) or has_life_drawback(pool, start, stop):
        return REJECT_SCORE
    if has_field_drawback(pool, start, stop) and not has_benefit(pool, ability, LANE_VERBS):
        return REJECT_SCORE
    is_before_attacks = game.turn_player == seat and game.step < Step.SIGNI_ATTACK
    if is_before_attacks and forfeits_attack(game, pool, seat, origin.source, start, stop):
        return REJECT_SCORE
    if _is_defending(game, ability):
        is_accepted = False
    elif start == ability.code.start:
        is_accepted = not cost
    else:  # The targets are chosen and the conditions are true, so only the cost matters.
        is_accepted = not delays_growing(game, pool, seat, cost)
    return 1 if is_accepted else score_ability(game, pool, seat, origin.ability, origin.source)
