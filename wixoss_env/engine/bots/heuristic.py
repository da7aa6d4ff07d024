"""A rule-based bot that scores each choice from its seat's visible information and takes the best.

It grows every turn, keeps its lanes full and a Guard in hand, uses removal when there is a target,
attacks with everything, and saves its defensive ARTS and assists until it is in danger or they
would enable a lethal attack. It declines optional effects that have no target or cost it Life
Cloth. Passing scores 0.
"""

from ..card_tables import CardPool
from ..encoding.observation import get_option_ability
from ..evaluation.selectors import get_power
from ..interpreter.declarations import RADIX
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import count_choices, get_chosen_card, get_nth_choice
from ..primitives.face_down_options import is_face_down_choice
from ..rules.attackers import get_ready_attackers
from ..rules.card_use import find_off_field_action, get_usable_abilities, get_usable_off_field_cards
from ..rules.field import (
    get_allowed_signi,
    get_empty_lanes,
    get_lrig_level,
    get_replacing_signi,
    get_total_level,
)
from ..rules.legal_moves import get_timing
from ..state import (
    SLOTS,
    State,
    get_card_bit,
    get_card_record,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
)
from ..types import CardId, ChoiceId, LaneId, PlayerId, SpotId
from ..vocabulary import (
    ALL_LANES,
    LANES,
    MAX_LEVEL,
    NO_CARD,
    Action,
    CardType,
    Keyword,
    Prompt,
    Spot,
    Step,
    Timing,
    Verb,
    Zone,
)
from .ability_analysis import HOSTILE_VERBS, REMOVAL_VERBS, has_benefit
from .ability_scores import (
    BOOST_VERBS,
    DEFENSIVE_VERBS,
    DEPLOY_SCORE,
    GAIN_VERBS,
    GROW_ASSIST_SCORE,
    LANE_VERBS,
    REJECT_SCORE,
    SUMMON_SCORE,
    score_ability,
    score_may,
    score_mode,
)
from .board_analysis import (
    delays_growing,
    enables_lethal,
    estimate_value,
    get_next_grow_cost,
    get_threats,
)

BENEFICIAL_VERBS = (
    BOOST_VERBS
    | GAIN_VERBS
    | 1 << Verb.PUT_ON_FIELD
    | 1 << Verb.ARRANGE
    | 1 << Verb.USE
    | 1 << Verb.ATTACH
)
POSSIBLY_DEFENSIVE_VERBS = DEFENSIVE_VERBS | LANE_VERBS | 1 << Verb.GRANT | 1 << Verb.CHANGE_RULES
INVESTING_VERBS = 1 << Verb.SET_FACE_DOWN | 1 << Verb.ADD_LIFE | 1 << Verb.BLOOM | 1 << Verb.PROTECT
"""The verbs that benefit from any card, so the least valuable is picked."""
MAX_PICK_SCORE = 200
MIN_UPGRADE_POWER = 3000
TARGET_ENER = 6


@kernel
def _score_assist(game: State, pool: CardPool, seat: PlayerId, card: CardId) -> int:
    """Score an assist by its best Enter ability. A defensive one is saved for an attack."""
    assist, best = get_card_record(game, pool, card), REJECT_SCORE
    grow_ability = pool.abilities[assist.play]
    is_defensive = False
    if has_bit(grow_ability.timings, Timing.ATTACK_PHASE):
        for ability_id in range(assist.abilities.start, assist.abilities.stop):
            is_defensive |= has_benefit(pool, pool.abilities[ability_id], POSSIBLY_DEFENSIVE_VERBS)
    can_grow_early = not is_defensive and not delays_growing(
        game, pool, seat, grow_ability.cost.total
    )
    for ability_id in range(assist.abilities.start, assist.abilities.stop):
        is_eligible = game.step == Step.DEFENSE or can_grow_early
        if is_eligible or enables_lethal(game, pool, seat, pool.abilities[ability_id], card):
            best = max(best, score_ability(game, pool, seat, ability_id, card))
    if (
        game.step == Step.MAIN
        and can_grow_early
        and get_lrig_level(game.players[seat]) > assist.level + 1
    ):
        return max(best, GROW_ASSIST_SCORE)  # For the next level, and for a Team's PIECE.
    return best


@kernel
def _score_action(game: State, pool: CardPool, seat: PlayerId, spot: SpotId) -> int:
    unit = game.players[seat].units[spot]
    best = REJECT_SCORE
    for index in iterate_bits(get_usable_abilities(game, pool, seat, spot, get_timing(game))):
        best = max(best, score_ability(game, pool, seat, unit.abilities[index], unit.card))
    return best


@kernel
def _score_off_field_actions(game: State, pool: CardPool, seat: PlayerId) -> int:
    best, timing = REJECT_SCORE, get_timing(game)
    for card in iterate_bits(get_usable_off_field_cards(game, pool, seat, timing), seat * SLOTS):
        best = max(
            best,
            score_ability(game, pool, seat, find_off_field_action(game, pool, card, timing), card),
        )
    return best


@kernel
def _score_charge(game: State, pool: CardPool, seat: PlayerId, card: CardId) -> int:
    player = game.players[seat]
    ener_count, hand_size = count_bits(player.zones[Zone.ENER]), count_bits(player.zones[Zone.HAND])
    needs_ener = ener_count < get_next_grow_cost(game, pool, seat)
    if get_zone(game, card) == Zone.FIELD:
        return 100 if _has_upgrade(game, pool, seat, get_spot(game, card)) else REJECT_SCORE
    if not needs_ener and (
        ener_count >= TARGET_ENER or hand_size <= count_bits(get_empty_lanes(player)) + 1
    ):
        return REJECT_SCORE
    lrig = player.units[Spot.LRIG].card
    shared_colors = (
        lrig != NO_CARD
        and get_card_record(game, pool, card).colors & get_card_record(game, pool, lrig).colors
    )
    return 90 - estimate_value(game, pool, card) + (10 if shared_colors else 0)


@kernel
def _has_upgrade(game: State, pool: CardPool, seat: PlayerId, lane: LaneId) -> bool:
    """Return whether the hand has a SIGNI for `lane` that is MIN_UPGRADE_POWER stronger."""
    player = game.players[seat]
    unit = player.units[lane]
    if get_empty_lanes(player):
        return False
    non_guards = player.zones[Zone.HAND] & ~player.card_index.guards
    for card in iterate_bits(non_guards & get_replacing_signi(player, 1 << lane), seat * SLOTS):
        if get_card_record(game, pool, card).power >= unit.power + MIN_UPGRADE_POWER:
            return True
    return False


@kernel
def _score_summon(game: State, pool: CardPool, seat: PlayerId, card: CardId) -> int:
    """Prefer the strongest SIGNI that leaves enough limit to fill the other lanes."""
    player, signi = game.players[seat], get_card_record(game, pool, card)
    hand = player.zones[Zone.HAND]
    if has_bit(signi.keywords, Keyword.GUARD) and count_bits(hand & player.card_index.guards) == 1:
        return 30 if count_bits(get_empty_lanes(player)) > 1 else REJECT_SCORE
    free_levels = player.limit - get_total_level(player) - signi.level
    others, fillable_count = hand & ~get_card_bit(card), 0
    for level in range(1, MAX_LEVEL + 1):
        for other in iterate_bits(others & get_allowed_signi(player, level)):
            others ^= get_card_bit(other)
            if level <= free_levels and fillable_count < count_bits(get_empty_lanes(player)) - 1:
                free_levels -= level
                fillable_count += 1
    return SUMMON_SCORE + 40 * fillable_count + signi.power // 1000 - (8 if signi.keywords else 0)


@kernel
def _score_move(game: State, pool: CardPool, seat: PlayerId, choice: ChoiceId) -> int:
    card = get_chosen_card(game, choice)
    if game.step == Step.ENER and not game.depth:
        return _score_charge(game, pool, seat, card)
    if game.step == Step.GROW or Action.ATTACK <= choice < Action.REMOVE:
        return 1
    if Action.REMOVE <= choice < Action.ACTIVATE:
        lane = choice - Action.REMOVE
        weakness = 60 - game.players[seat].units[lane].power // 1000
        return weakness if _has_upgrade(game, pool, seat, lane) else REJECT_SCORE
    if choice == Action.ACTIVATE_ELSEWHERE:
        return _score_off_field_actions(game, pool, seat)
    if card == NO_CARD:
        return _score_action(game, pool, seat, choice - Action.ACTIVATE)
    if get_card_record(game, pool, card).type == CardType.SIGNI:
        return _score_summon(game, pool, seat, card)
    if get_card_record(game, pool, card).type == CardType.ASSIST:
        return _score_assist(game, pool, seat, card)
    if get_card_record(game, pool, card).type == CardType.RESONA:
        return DEPLOY_SCORE
    if get_card_record(game, pool, card).type == CardType.KEY:
        return REJECT_SCORE if has_bit(game.players[seat].occupied, Spot.KEY) else DEPLOY_SCORE
    return score_ability(game, pool, seat, get_card_record(game, pool, card).play, card)


@kernel
def _score_lane(game: State, pool: CardPool, seat: PlayerId, lane: LaneId) -> int:
    """Prefer facing the strongest SIGNI that this one beats, then an empty lane."""
    facing = game.players[1 - seat].units[lane]
    if facing.card == NO_CARD:
        return 50
    beats = get_card_record(game, pool, game.decision.source).power >= facing.power
    return 60 + facing.power // 1000 if beats else 40 - facing.power // 1000


@kernel
def _score_zone(game: State, seat: PlayerId, choice: ChoiceId) -> int:
    """Prefer a lane that has a SIGNI, the opponent's first; but attack an empty lane."""
    is_opponents = choice >= Action.THEIR_SPOT
    player = game.players[seat ^ int(is_opponents)]
    lane = choice - (Action.THEIR_SPOT if is_opponents else Action.MY_SPOT)
    if not 0 <= lane < LANES:
        return 1
    is_occupied = has_bit(player.occupied, lane)
    if game.decision.verb == Verb.ATTACK:
        return 1 if is_occupied else 2
    return 1 + int(is_occupied) + int(is_occupied and is_opponents)


@kernel
def _score_pick(game: State, pool: CardPool, seat: PlayerId, card: CardId) -> int:
    verb = game.decision.verb
    if game.step == Step.MULLIGAN:
        return (
            40 - estimate_value(game, pool, card)
            if get_card_record(game, pool, card).level != 1
            else REJECT_SCORE
        )
    if get_owner(card) == seat:
        player = game.players[seat]
        is_host = verb == Verb.ATTACH and get_zone(game, card) == Zone.FIELD
        if is_host and get_unit(game, card).under & player.zones[Zone.SOUL]:
            return REJECT_SCORE
        is_spare = get_zone(game, card) == Zone.DECK or get_zone(game, card) == Zone.TRASH
        if has_bit(INVESTING_VERBS, verb) or (is_spare and verb == Verb.TO_ENER):
            return MAX_PICK_SCORE - estimate_value(game, pool, card)
        return (
            1 + estimate_value(game, pool, card)
            if has_bit(BENEFICIAL_VERBS, verb)
            else -estimate_value(game, pool, card) - 1
        )
    if has_bit(BOOST_VERBS | 1 << Verb.PROTECT, verb):
        return REJECT_SCORE
    if get_zone(game, card) != Zone.FIELD:
        record = get_card_record(game, pool, card)
        return 1 + record.power // 1000 + (20 if record.keywords else 0)
    spot, power = get_spot(game, card), get_power(game, pool, card) // 1000
    if game.turn_player != seat:
        return 1 + power + (50 if has_bit(get_threats(game, seat), spot) else 0)
    if spot == Spot.LRIG:
        return 20
    opens_lane = has_bit(get_ready_attackers(game.players[seat], ALL_LANES), spot)
    if verb == Verb.WEAKEN:
        return 100 - power
    return 1 + power + (30 if opens_lane else 0)


@kernel
def _score_payment(game: State, pool: CardPool, seat: PlayerId, card: CardId) -> int:
    """Prefer spending off-color ener first and Multi Ener last."""
    player = game.players[seat]
    if player.card_index.multi_ener & get_card_bit(card):
        return -2
    lrig = player.units[Spot.LRIG].card
    colors = get_card_record(game, pool, card).colors
    return -1 if lrig != NO_CARD and colors & get_card_record(game, pool, lrig).colors else 0


@kernel
def _score_color(game: State, pool: CardPool, seat: PlayerId, color: int) -> int:
    """Prefer the most common color: of the opponent's visible cards if the ability is hostile."""
    ability = pool.abilities[game.frames[game.depth - 1].origin.ability]
    if has_benefit(pool, ability, REMOVAL_VERBS | HOSTILE_VERBS | DEFENSIVE_VERBS):
        opponent = game.players[1 - seat]
        visible = opponent.zones[Zone.ENER] | opponent.zones[Zone.FIELD]
        return count_bits(opponent.card_index.colors[color] & visible)
    return count_bits(game.players[seat].card_index.colors[color])


@kernel
def _score_class_digit(game: State, pool: CardPool, seat: PlayerId, digit: int) -> int:
    """Count the SIGNI of `seat` whose first class can still be declared after `digit`."""
    prefix, signi_count = game.frames[game.depth - 1].stored_value * RADIX + digit, 0
    for card in iterate_bits(game.players[seat].card_index.types[CardType.SIGNI], seat * SLOTS):
        class_index = get_card_record(game, pool, card).features.signi_class - 1
        for _ in range(game.decision.remaining_count):
            class_index //= RADIX
        signi_count += int(class_index == prefix)
    return signi_count


@kernel
def _score_choice(game: State, pool: CardPool, choice: ChoiceId) -> int:
    seat, prompt = game.decision.player, game.decision.prompt
    if choice == Action.PASS:
        return 0
    if prompt == Prompt.MOVE or prompt == Prompt.CUT_IN:
        return _score_move(game, pool, seat, choice)
    if prompt == Prompt.LANE:
        return _score_lane(game, pool, seat, choice - Action.MY_SPOT)
    if is_face_down_choice(game, choice):
        return 1
    if prompt == Prompt.PICK or prompt == Prompt.OVER_LIMIT:
        return _score_pick(game, pool, seat, get_chosen_card(game, choice))
    if prompt == Prompt.PAY_ENER:
        return _score_payment(game, pool, seat, choice - Action.CARD)
    if prompt == Prompt.MAY:
        return score_may(game, pool, seat)
    if prompt == Prompt.ABILITY:
        ability = get_option_ability(game, pool, choice - Action.OPTION)
        return score_ability(game, pool, seat, ability, game.decision.source)
    if prompt == Prompt.MODE:
        mode = get_option_ability(game, pool, choice - Action.OPTION)
        return score_mode(game, pool, seat, mode)
    if prompt == Prompt.ZONE:
        return _score_zone(game, seat, choice)
    if prompt == Prompt.NUMBER:
        return int(choice - Action.OPTION == get_lrig_level(game.players[1 - seat]))
    if prompt == Prompt.COLOR:
        return _score_color(game, pool, seat, choice - Action.OPTION)
    if prompt == Prompt.CLASS:
        return _score_class_digit(game, pool, seat, choice - Action.OPTION)
    if prompt == Prompt.NAME:
        return int(choice != Action.YES)
    return REJECT_SCORE if prompt == Prompt.REMOVE_MORE else 1


@kernel
def select_heuristic_choice(game: State, pool: CardPool) -> ChoiceId:
    best_choice, best_score = Action.PASS + 0, 0
    for rank in range(count_choices(game.decision)):
        choice = get_nth_choice(game.decision, rank)
        score = _score_choice(game, pool, choice)
        if rank == 0 or score > best_score:
            best_choice, best_score = choice, score
    return best_choice
