"""Determinization: resampling everything that one player cannot know.

Cards are permuted among the hand, deck, Life Cloth and lanes. The result depends only on the
viewer's knowledge and the seed: the cards are taken in slot order, and their positions are
shuffled.
"""

from .abilities.continuous_effects import apply_continuous_effects
from .bytecode import CardSetRegister, InstructionFlag, Op, Span
from .card_tables import CardPool
from .jit.bitset import count_bits, find_nth_bit, has_bit, iterate_bits
from .jit.decorators import kernel
from .jit.records import copy_record
from .main_loop import run_until_decision
from .primitives.chance import get_unseen_cards
from .primitives.decisions import NO_ANSWER
from .primitives.lanes import filter_by_lanes
from .rng import RngState, draw_random_int, seed_generator
from .rules.card_slots import build_card_index
from .state import SLOTS, Frame, PlayerState, State, get_charm, get_face_down_cards
from .types import CardMask, DefinitionId, PlayerId, Seed, Slot, ZoneId
from .vocabulary import SIGNI_SPOTS, Spot, Step, Zone


@kernel
def _sample_slot(generator: RngState, cards: CardMask) -> Slot:
    return find_nth_bit(cards, draw_random_int(generator, count_bits(cards)))


@kernel
def _get_viewer_picks(game: State, owner: PlayerId, viewer: PlayerId) -> CardMask:
    """Return the cards that registers hold by identity, not by position: the picks of `viewer`."""
    return game.players[owner].known[viewer] if game.decision.player == viewer else 0


@kernel
def _replace_card(
    game: State, original: State, owner: PlayerId, viewer: PlayerId, old_slot: Slot, new_slot: Slot
) -> None:
    """Put `new_slot` where `old_slot` was, also in the opponent's knowledge and in registers."""
    player, old_player = game.players[owner], original.players[owner]
    player.zone[new_slot] = old_player.zone[old_slot]
    player.zones[old_player.zone[old_slot]] |= 1 << new_slot
    if old_player.tracked[1 - viewer] >> old_slot & 1:
        player.tracked[1 - viewer] |= 1 << new_slot
        player.known[1 - viewer] |= 1 << new_slot
    if old_player.zone[old_slot] > Zone.HAND:
        player.spot[new_slot] = old_player.spot[old_slot]
    for depth in range(
        0 if _get_viewer_picks(original, owner, viewer) >> old_slot & 1 else game.depth
    ):
        if original.frames[depth].card == owner * SLOTS + old_slot:
            game.frames[depth].card = owner * SLOTS + new_slot
        for register in range(CardSetRegister.THIS):
            if original.frames[depth].registers[register][owner] >> old_slot & 1:
                game.frames[depth].registers[register][owner] |= 1 << new_slot


@kernel
def _remove_cards(game: State, owner: PlayerId, viewer: PlayerId, cards: CardMask) -> None:
    """Remove `cards` from the hidden zones, the opponent's knowledge and the registers."""
    player = game.players[owner]
    for zone in range(Zone.ATTACHED + 1):
        player.zones[zone] &= ~cards
    player.tracked[1 - viewer] &= ~cards
    player.known[1 - viewer] &= ~cards
    for depth in range(game.depth):
        for register in range(CardSetRegister.THIS):
            game.frames[depth].registers[register][owner] &= ~cards | _get_viewer_picks(
                game, owner, viewer
            )


@kernel
def _resample_pile(
    game: State, original: State, owner: PlayerId, viewer: PlayerId, pile: ZoneId, unknown: CardMask
) -> CardMask:
    """Refill `pile` from its known cards and `unknown`. Returns the rest of `unknown`."""
    player, old_player = game.players[owner], original.players[owner]
    untracked = old_player.zones[pile] & ~old_player.tracked[viewer]
    known = untracked & old_player.known[viewer]
    open_positions = count_bits(untracked)
    for index in range(count_bits(old_player.zones[pile])):
        old_slot = old_player.piles[pile][index]
        if not untracked >> old_slot & 1:
            continue
        is_known = draw_random_int(game.generator, open_positions) < count_bits(known)
        new_slot = _sample_slot(game.generator, known if is_known else unknown)
        known &= ~(1 << new_slot)
        unknown &= ~(1 << new_slot)
        open_positions -= 1
        player.piles[pile][index] = new_slot
        _replace_card(game, original, owner, viewer, old_slot, new_slot)
    _restore_opponent_knowledge(player, old_player, 1 - viewer, pile)
    return unknown


@kernel
def _restore_opponent_knowledge(
    player: PlayerState, old_player: PlayerState, opponent: PlayerId, zone: ZoneId
) -> None:
    """Keep `zone` known to `opponent` if it was fully known, else the cards both players knew."""
    if old_player.zones[zone] & ~old_player.known[opponent]:
        player.known[opponent] |= old_player.zones[zone] & old_player.known[0] & old_player.known[1]
    else:
        player.known[opponent] |= player.zones[zone]


@kernel
def _resample_unordered(
    game: State,
    original: State,
    owner: PlayerId,
    viewer: PlayerId,
    old_cards: CardMask,
    unknown: CardMask,
) -> CardMask:
    """Replace the unknown cards of `old_cards` from `unknown`. Returns the rest of `unknown`."""
    for old_slot in iterate_bits(old_cards & ~original.players[owner].known[viewer]):
        new_slot = _sample_slot(game.generator, unknown)
        unknown ^= 1 << new_slot
        _replace_card(game, original, owner, viewer, old_slot, new_slot)
    return unknown


@kernel
def _resample_player(game: State, original: State, owner: PlayerId, viewer: PlayerId) -> None:
    old_player = original.players[owner]
    piles = old_player.zones[Zone.DECK] | old_player.zones[Zone.LIFE]
    unknown = get_unseen_cards(old_player, viewer)
    _remove_cards(game, owner, viewer, unknown | piles & ~old_player.tracked[viewer])
    for pile in range(Zone.LIFE + 1):
        unknown = _resample_pile(game, original, owner, viewer, pile, unknown)
    for spot in iterate_bits(SIGNI_SPOTS):
        for old_cards in (
            get_charm(old_player, spot),
            get_face_down_cards(old_player, Zone.TRAP, spot),
            get_face_down_cards(old_player, Zone.SEED, spot),
        ):
            unknown = _resample_unordered(game, original, owner, viewer, old_cards, unknown)
    set_aside = filter_by_lanes(old_player, old_player.zones[Zone.SEED], 1 << Spot.LRIG)
    unknown = _resample_unordered(game, original, owner, viewer, set_aside, unknown)
    _resample_unordered(game, original, owner, viewer, old_player.zones[Zone.HAND], unknown)


@kernel
def _sample_secret_craft(
    generator: RngState, pool: CardPool, code: Span, craft: DefinitionId
) -> DefinitionId:
    """Return any Craft that `code` adds unseen, if `craft` is one of them; otherwise `craft`."""
    sampled, count, is_included = craft, 0, False
    for address in range(code.start, code.stop):
        instruction = pool.code[address]
        if instruction.op == Op.CREATE and has_bit(instruction.flag_mask, InstructionFlag.SECRET):
            count += 1
            is_included |= instruction.operand == craft
            if draw_random_int(generator, count) == 0:
                sampled = instruction.operand + 0
    return sampled if is_included else craft


@kernel
def _resample_secret_crafts(game: State, pool: CardPool, owner: PlayerId, viewer: PlayerId) -> None:
    """Choose anew each Craft that `owner` has added to their LRIG deck unseen by `viewer`."""
    player = game.players[owner]
    unseen = player.zones[Zone.LRIG_DECK] & player.card_index.crafts & ~player.known[viewer]
    if not unseen:
        return
    for slot in iterate_bits(unseen):
        for source in iterate_bits(player.card_index.first_copies & ~unseen):
            abilities = pool.cards[player.definition_ids[source]].abilities
            for ability in range(abilities.start, abilities.stop):
                player.definition_ids[slot] = _sample_secret_craft(
                    game.generator, pool, pool.abilities[ability].code, player.definition_ids[slot]
                )
    build_card_index(pool, player, count_bits(player.card_index.cards))
    game.needs_full_reset = True
    if not game.stale:  # The new index lacks the continuous effects that the old one had.
        needs_field_check = bool(game.needs_field_check)
        apply_continuous_effects(game, pool)
        game.needs_field_check = needs_field_check


@kernel
def _restart_secret_picks(pool: CardPool, frame: Frame) -> None:
    instruction = pool.code[frame.instruction]
    if instruction.op == Op.CHOOSE:
        frame.in_progress = False
    elif instruction.op == Op.MODES:  # Recompute which alternatives of a cost are payable.
        while pool.code[frame.instruction].op != Op.RESET_MODES:
            frame.instruction -= 1
        frame.in_progress = False


@kernel
def resample_state(
    game: State, original: State, pool: CardPool, viewer: PlayerId, seed: Seed
) -> None:
    """Write to `game` a determinization of `original` that `viewer` cannot distinguish from it.

    If the opponent is deciding, the decision is reopened and their secret picks so far are undone.
    """
    copy_record(game, original)
    seed_generator(game.generator, seed)
    for owner in range(2):
        _resample_player(game, original, owner, viewer)
    _resample_secret_crafts(game, pool, 1 - viewer, viewer)
    if game.step != Step.OVER and game.decision.player != viewer:
        if game.depth and game.decision.secret:
            _restart_secret_picks(pool, game.frames[game.depth - 1])
        run_until_decision(game, pool, NO_ANSWER, False)
        game.iteration_count = original.iteration_count
