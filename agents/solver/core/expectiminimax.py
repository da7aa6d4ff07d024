"""Expectiminimax over the rest of the turn, on an explicit stack since kernels cannot recurse."""

from wixoss_env.engine.card_tables import CardPool
from wixoss_env.engine.jit.bitset import count_bits, find_nth_bit, iterate_bits
from wixoss_env.engine.jit.decorators import kernel
from wixoss_env.engine.jit.records import clear_record, copy_record
from wixoss_env.engine.main_loop import run_until_decision
from wixoss_env.engine.primitives.chance import ChanceSource, get_unseen_cards, pick_from_hand
from wixoss_env.engine.rng import draw_random_int
from wixoss_env.engine.rules.repetition import has_reached_choice_limit
from wixoss_env.engine.state import (
    MAX_LOG_ENTRIES,
    MAX_SCRIPT_LENGTH,
    SLOTS,
    Ending,
    State,
    get_card_bit,
    get_owner,
)
from wixoss_env.engine.types import CardMask, PlayerId
from wixoss_env.engine.vocabulary import Action, Event, Zone

from .chance_nodes import (
    accumulate_outcome,
    compute_expected_score,
    compute_guard_belief,
    compute_reach_probabilities,
    compute_transition,
    get_counted_guards,
    get_unseen_hand,
    is_better_for_attacker,
    mark_sampled,
)
from .move_generation import (
    UNSEEN_GUARD,
    can_choose,
    is_final_choice,
    is_irrelevant_deck_search,
    is_terminal,
    list_choices,
    list_legal_choices,
)
from .search_records import (
    GUARD_BUCKETS,
    MAX_LEAVES,
    MAX_PLIES,
    TOLERANCE,
    Score,
    SolverNode,
    SolverWorkspace,
)
from .transposition_table import (
    NOT_FOUND,
    build_equivalence_classes,
    find_entry,
    hash_information_state,
    select_representatives,
    store_entry,
)

_WORST_DEFENDER_VALUE = 2.0
"""The initial value of a defender's node: above any lethal probability."""


@kernel
def get_defender_ener(game: State) -> CardMask:
    """Return the defender's ener cards, including crushed Life Cloth about to become ener."""
    defender = game.players[1 - game.turn_player]
    return defender.zones[Zone.ENER] | defender.crushed


@kernel
def accumulate_reward(game: State, previous_ener: CardMask, reward: Score) -> None:
    """Add the crushes, new ener and win since the log was last cleared to `reward`."""
    for index in range(min(game.log_count, MAX_LOG_ENTRIES)):
        entry = game.log[index]
        reward.crushed += int(entry.event == Event.IS_CRUSHED and entry.player != game.turn_player)
    reward.ener += count_bits(get_defender_ener(game) & ~previous_ener)
    reward.lethal += int(game.winner == game.turn_player)


@kernel
def _apply_choice(search: SolverWorkspace, pool: CardPool, ply: int) -> None:
    """Apply the latest decision's choice and the chance outcomes since, into ply `ply + 1`."""
    decision_ply = search.plies[ply].decision_ply
    parent, game = search.plies[decision_ply], search.plies[ply + 1].game
    copy_record(game, parent.game)
    script = game.script
    clear_record(script)
    script.active, script.viewer, script.length = True, search.attacker, ply - decision_ply
    for index in range(ply - decision_ply):
        chance_node = search.plies[decision_ply + 1 + index]
        script.picks[index] = chance_node.choices[chance_node.cursor]
    game.log_count = 0
    search.nodes += 1
    choice = parent.choices[parent.cursor]
    if choice < Action.PASS:
        source = (
            ChanceSource.GUARD_IN_HAND if choice == UNSEEN_GUARD else ChanceSource.OTHER_IN_HAND
        )
        choice = Action.CARD + pick_from_hand(
            game, source, 1 - search.attacker, get_unseen_hand(game)
        )
    if script.open_node.source == ChanceSource.NONE:
        run_until_decision(game, pool, choice, False)


@kernel
def _expand_chance_node(search: SolverWorkspace, ply: int) -> None:
    node = search.plies[ply]
    pick, node.decision_ply = node.pick, search.plies[ply - 1].decision_ply
    copy_record(pick, node.game.script.open_node)
    guards = get_counted_guards(search)
    node.guard_buckets = min(search.plies[ply - 1].guard_buckets + 1, GUARD_BUCKETS)
    unseen = pick.unseen if pick.unseen_count else 0
    if pick.source == ChanceSource.GUARD_IN_HAND or pick.source == ChanceSource.OTHER_IN_HAND:
        unseen &= guards if pick.source == ChanceSource.GUARD_IN_HAND else ~guards
    cards = select_representatives(search, pick.owner, pick.seen) | select_representatives(
        search, pick.owner, unseen
    )
    if pick.source == ChanceSource.DRAW:
        cards = 1
    elif search.approximate and pick.source == ChanceSource.DECK:
        mark_sampled(node)
        cards = 1 << find_nth_bit(
            pick.seen | unseen, draw_random_int(search.generator, count_bits(pick.seen | unseen))
        )
    for card in iterate_bits(cards, pick.owner * SLOTS):
        node.choices[node.count] = card
        node.count += 1


@kernel
def _have_merged_cards_moved(
    search: SolverWorkspace, game: State, owner: PlayerId, cards: CardMask
) -> bool:
    """Return whether merged cards have entered or left a zone of `cards` since the root.

    If not, all positions with this position's key have identical cards in those zones.
    """
    player, root_player = game.players[owner], search.root.players[owner]
    for zone in range(len(player.zones)):
        current = player.zones[zone] & player.known[search.attacker]
        initial = root_player.zones[zone] & root_player.known[search.attacker]
        if current & cards and (current ^ initial) & search.classes[owner].merged:
            return True
    return False


@kernel
def _split_equivalence_classes(search: SolverWorkspace, pool: CardPool, game: State) -> None:
    """Stop merging a player's cards if an effect has distinguished two equivalent cards."""
    distinguished = game.script.inspected
    for index in range(min(game.log_count, MAX_LOG_ENTRIES)):
        card = game.log[index].card
        if game.log[index].event == Event.ENTERS:
            distinguished[get_owner(card)] |= (
                get_card_bit(card) & search.classes[get_owner(card)].merged
            )
    for owner in range(2):
        player, classes = game.players[owner], search.classes[owner]
        cards = distinguished[owner] | player.zones[Zone.TRAP] | player.zones[Zone.SEED]
        has_new_colors = player.has_changed_colors or game.override_count > 0
        payment_differs = has_new_colors and classes.merged != 0
        if payment_differs or (cards != 0 and _have_merged_cards_moved(search, game, owner, cards)):
            search.needs_restart = True
            build_equivalence_classes(classes, player, pool, False)


@kernel
def _is_transition_inexact(search: SolverWorkspace, previous: State, game: State) -> bool:
    """Return whether the step from `previous` to `game` depended on unseen cards' locations."""
    script = game.script
    inexact = (
        script.is_inexact or game.log_count > MAX_LOG_ENTRIES or game.ending >= Ending.ENDLESS_TURN
    )
    inexact |= game.overflowed != previous.overflowed
    for owner in range(2):
        # Keys omit the repetition counts, so a value that depends on a limit is not exact.
        counts, earlier = game.repetitions[owner], previous.repetitions[owner]
        inexact |= counts.exhausted_cards != earlier.exhausted_cards
        inexact |= counts.exhausted_spots != earlier.exhausted_spots
        inexact |= has_reached_choice_limit(game, owner)
        unseen = (
            get_unseen_cards(previous.players[owner], search.attacker) & ~script.assigned[owner]
        )
        inexact |= get_unseen_cards(game.players[owner], search.attacker) != unseen
        inexact |= script.inspected_unseen[owner] != 0
    return inexact


@kernel
def _init_decision_node(search: SolverWorkspace, node: SolverNode) -> None:
    compute_guard_belief(search, node)
    for guard_count in range(node.guard_buckets):
        node.chosen[guard_count] = 0
        if node.game.decision.player != search.attacker:
            node.value.scores[guard_count].lethal = _WORST_DEFENDER_VALUE


@kernel
def _expand_child(search: SolverWorkspace, pool: CardPool, ply: int) -> bool:
    """Initialize ply `ply + 1`. Return True if it needs searching, False if its value is set."""
    _apply_choice(search, pool, ply)
    decision_ply, node = search.plies[ply].decision_ply, search.plies[ply + 1]
    previous, game, script = search.plies[decision_ply].game, node.game, node.game.script
    clear_record(node.value)
    clear_record(node.reward)
    node.count = node.cursor = 0
    node.is_reward_inexact = node.is_sampled = False
    parent = search.plies[decision_ply]
    is_last = is_final_choice(previous, parent.choices[parent.cursor], game, pool)
    has_capacity = ply - decision_ply < MAX_SCRIPT_LENGTH and ply + 2 < MAX_PLIES
    if script.open_node.source != ChanceSource.NONE and has_capacity and not is_last:
        _expand_chance_node(search, ply + 1)
        return True
    node.decision_ply, node.pick.source = ply + 1, ChanceSource.NONE
    accumulate_reward(game, get_defender_ener(previous), node.reward)
    if is_last:
        return False
    is_over = is_terminal(game, pool)
    is_irrelevant = not is_over and is_irrelevant_deck_search(search, pool, game)
    if is_irrelevant:
        defender = 1 - search.attacker
        script.inspected[defender] &= ~game.players[defender].zones[Zone.DECK]
        script.inspected_unseen[defender] &= ~game.players[defender].zones[Zone.DECK]
    _split_equivalence_classes(search, pool, game)
    node.is_reward_inexact = _is_transition_inexact(search, previous, game) or not has_capacity
    if is_over or ply + 2 == MAX_PLIES:
        return False
    node.key = hash_information_state(search, game)
    index = find_entry(search, node.key)
    if index != NOT_FOUND:
        copy_record(node.value, search.entries[index].value)
        return False
    if is_irrelevant:
        node.choices[0], node.count = Action.PASS, 1
    else:
        list_choices(search, pool, node)
    _init_decision_node(search, node)
    return True


@kernel
def _store_leaf(search: SolverWorkspace, pool: CardPool, ply: int) -> None:
    if search.leaf_count < MAX_LEAVES:
        leaf, node = search.leaves[search.leaf_count], search.plies[ply]
        copy_record(leaf.game, node.game)
        copy_record(leaf.value, node.value)
        leaf.key, leaf.line = node.key, search.plies[0].cursor
        leaf.finished = is_terminal(node.game, pool)
        compute_reach_probabilities(search, ply, leaf)
    search.leaf_count += 1


@kernel
def _is_cutoff(node: SolverNode, is_attacking: bool) -> bool:
    """Return whether the value of `node` has reached the best possible bound for its player."""
    game = node.game
    life = count_bits(game.players[1 - game.turn_player].zones[Zone.LIFE])
    for guard_count in range(node.guard_buckets):
        score = node.value.scores[guard_count]
        slack = score.lethal + score.crushed
        if is_attacking:
            slack = 1 - score.lethal + max(life - score.crushed, 0.0)
        if slack > TOLERANCE:
            return False
    return True


@kernel
def _update_best_choice(search: SolverWorkspace, node: SolverNode, child: SolverNode) -> None:
    """Maximize the expected value for the attacker, or minimize per Guard count otherwise."""
    if node.game.decision.player == search.attacker:
        compute_expected_score(node, child.value, search.score)
        if not node.cursor or is_better_for_attacker(search.score, node.best_score):
            copy_record(node.best_score, search.score)
            for guard_count in range(node.guard_buckets):
                copy_record(node.value.scores[guard_count], child.value.scores[guard_count])
                node.chosen[guard_count] = node.cursor
        return
    for guard_count in range(node.guard_buckets):
        best, score = node.value.scores[guard_count], child.value.scores[guard_count]
        if can_choose(node, node.choices[node.cursor], guard_count) and is_better_for_attacker(
            best, score
        ):
            copy_record(best, score)
            node.chosen[guard_count] = node.cursor


@kernel
def _back_up_value(search: SolverWorkspace, pool: CardPool, ply: int) -> None:
    """Propagate the value of ply `ply + 1` to `ply`."""
    node, child = search.plies[ply], search.plies[ply + 1]
    child.value.is_inexact |= child.is_reward_inexact
    for guard_count in range(GUARD_BUCKETS):
        score = child.value.scores[guard_count]
        score.lethal += child.reward.lethal
        score.crushed += child.reward.crushed
        score.ener += child.reward.ener
    if search.tracing and node.decision_ply == 0 and child.pick.source == ChanceSource.NONE:
        _store_leaf(search, pool, ply + 1)
    node.value.is_inexact |= child.value.is_inexact
    # An inexact line is evaluated by rollouts, so an approximate value is sufficient.
    search.approximate |= child.value.is_inexact
    if node.pick.source != ChanceSource.NONE:
        accumulate_outcome(node, child.value)
    else:
        _update_best_choice(search, node, child)
        if ply == 0:
            copy_record(search.lines[node.cursor], child.value)
        elif _is_cutoff(node, node.game.decision.player == search.attacker):
            node.count = node.cursor + 1
            if node.game.decision.player == search.attacker:  # Earlier choices cannot be better.
                node.value.is_inexact = child.value.is_inexact
    node.cursor += 1


@kernel
def _init_root(search: SolverWorkspace, pool: CardPool, use_legal_choices: bool) -> None:
    root = search.plies[0]
    clear_record(root.value)
    root.count = root.cursor = root.decision_ply = search.leaf_count = 0
    root.pick.source = ChanceSource.NONE
    search.needs_restart = False
    if use_legal_choices:
        list_legal_choices(search, root, True)
    elif is_irrelevant_deck_search(search, pool, root.game):
        root.choices[0], root.count = Action.PASS, 1
    else:
        list_choices(search, pool, root)
    _init_decision_node(search, root)


@kernel
def search_root(
    search: SolverWorkspace, pool: CardPool, use_legal_choices: bool, budget: int
) -> bool:
    """Evaluate each choice at ply 0 within `budget` nodes. Return whether all were evaluated."""
    node_limit, ply, approximate = search.nodes + budget, 0, search.approximate
    _init_root(search, pool, use_legal_choices)
    while True:
        node = search.plies[ply]
        if search.needs_restart:
            search.entry_count = ply = 0
            _init_root(search, pool, use_legal_choices)
        elif node.cursor < node.count:
            if search.nodes >= node_limit or search.cancelled:
                return False
            if ply == 0:
                search.approximate = approximate
            elif node.pick.source != ChanceSource.NONE and not node.is_sampled:
                compute_transition(search, node, node.choices[node.cursor])
            if _expand_child(search, pool, ply):
                ply += 1
            else:
                _back_up_value(search, pool, ply)
        elif ply == 0:
            return True
        else:
            if node.pick.source == ChanceSource.NONE:
                store_entry(search, node.key, node.value)
            ply -= 1
            _back_up_value(search, pool, ply)
