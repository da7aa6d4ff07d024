"""Replays games that an independent simulator recorded; see ../shared/recorded-games/README.md.

That simulator asks its nested questions in another order than today's rules do. So a move counts
as replayed if some way of answering ours, which follows the recorded picks wherever one is on
offer, leads to exactly the recorded position.
"""

import copy
import gzip
import itertools
import json
import random
from collections import Counter
from typing import NamedTuple

from support.reference_data import SHARED
from support.scenario import get_prompt
from wixoss_env import Action, Game
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.bytecode import Change, Op
from wixoss_env.engine.entry_points.single_game import GameCommand, apply_card_change, decode_action
from wixoss_env.engine.jit.bitset import iterate_bits
from wixoss_env.engine.state import SLOTS
from wixoss_env.engine.vocabulary import LANES, NO_CARD, Color, Prompt, Zone
from wixoss_env.positions.state_builder import load_position_record
from wixoss_env.serialization.player_records import get_card_definition

MAX_ATTEMPTS = 3000
MAX_DECK_ORDERS = 120
RANDOM_DISCARD_SEED_COUNT = 400
PURPOSES = {"order": Op.ARRANGE, "pay_ener": Op.PAY}
NOT_PICKS = {"random_discard", "life_burst", "use_trigger", "trigger_order", "may", "option"}


class Mismatch(NamedTuple):
    game: str
    move: int
    before: dict
    record: dict
    extra: set = frozenset()
    """Moves that are legal only here, each as its items."""
    missing: set = frozenset()
    zones: dict | None = None
    """What differs in the position: ours, then theirs."""

    def __repr__(self):
        return f"{self.game} move {self.move} {self.record['move']}: {self[4:]}"


def read_recordings(name):
    with gzip.open(SHARED / "recorded-games" / f"{name}.jsonl.gz", "rt") as lines:
        yield from lines


def _count_picks(record):
    """The cards picked in a move: who picked each and what for, its number, owner and lane."""
    return Counter(
        (choice["player"], PURPOSES.get(choice["prompt"]), item["card"], item["owner"], lane)
        for choice in record["choices"]
        for item in choice["picked"]
        if isinstance(item, dict) and "card" in item and choice["prompt"] not in NOT_PICKS
        for lane in [item.get("lane") if item["zone"] == "signi" else None]
    )


def _get_pick_key(game, action):
    """Return the card that `action` selects, as a key of `_count_picks`."""
    state = game.record[0]
    card, _ = decode_action(game.record, get_card_registry().array, action, -1)
    if card == NO_CARD or state.decision.prompt in (Prompt.LANE, Prompt.REARRANGE):
        return None
    owner, slot = divmod(card, SLOTS)
    player, code = state.players[owner], get_card_registry().array[0].code
    op = code[state.frames[state.depth - 1].instruction].op if state.depth else None
    purpose = op if op in PURPOSES.values() else None
    in_lane = player.zone[slot] == Zone.FIELD and player.spot[slot] < LANES
    lane = player.spot[slot] if in_lane else None
    return game.to_move, purpose, get_card_definition(state, card).number, owner, lane


def _get_picked_items(record, prompt_name=None):
    choices = (choice for choice in record["choices"] if prompt_name in (None, choice["prompt"]))
    return [item for choice in choices for item in choice["picked"]]


def _get_chosen_options(record):
    """The modes, numbers and colors chosen in a move, as actions."""
    colors = [color.name.lower() for color in Color]
    options = [colors.index(item) if item in colors else item for item in _get_picked_items(record)]
    options = [item.get("mode") if isinstance(item, dict) else item for item in options]
    return {Action.OPTION + option for option in options if isinstance(option, int)}


def _was_accepted(game, record):
    """Return whether the last recorded response for the source card was a pick."""
    source = get_card_definition(game.record[0], game.record[0].decision.source).number
    responses = [
        choice["picked"]
        for choice in record["choices"]
        if source
        in (
            choice["source"],
            *(item["card"] for item in choice["offered"] if "ability" in str(item)),
        )
    ]
    return bool(responses and responses[-1])


def _iterate_responses(game, record, picks):
    """Yield each action of a nested decision, likeliest first, with the remaining `picks`."""
    actions = game.legal_actions()
    if actions == [Action.PASS, Action.YES] and _was_accepted(game, record):
        actions.reverse()
    if get_prompt(game) in (Prompt.MODE, Prompt.NUMBER, Prompt.COLOR):
        actions.sort(key=lambda action: action not in _get_chosen_options(record))
    if get_prompt(game) == Prompt.LANE:
        taken = [item["lane"] for item in _get_picked_items(record, "zone")] + list(range(LANES))
        actions.sort(key=lambda action: taken.index(action - Action.MY_SPOT))
    named = {action: _get_pick_key(game, action) for action in actions}
    recorded = [action for action in actions if picks[named[action]]]
    recorded.sort(key=lambda action: list(picks).index(named[action]))
    yield from ((action, picks - Counter([named[action]])) for action in recorded)
    # Today's text often takes a target where the old one, with nothing to gain, asked for none.
    others = [action for action in actions if not named[action] or not recorded]
    yield from ((action, picks) for action in others)


def _iterate_deck_orders(game, record):
    """After a shuffle: the recorded deck, beneath each order of the cards that then leave it."""
    state = game.record[0]
    per_owner = []
    for owner, side in enumerate(record["after"]["players"]):
        player = state.players[owner]
        deck = player.piles[Zone.DECK][: int(player.zones[Zone.DECK]).bit_count()].tolist()
        by_number = {}
        for slot in deck:
            by_number.setdefault(
                get_card_definition(state, owner * SLOTS + slot).number, []
            ).append(slot)
        if not state.shuffled_mask >> owner & 1:
            per_owner.append([deck])
            continue
        kept = [by_number[number].pop() for number in side["deck"] if by_number.get(number)]
        leaving = [slot for slots in by_number.values() for slot in slots]
        decks = []
        for cut in {
            len(kept),
            len(kept) - len(_get_picked_items(record, "order")),
        }:  # Some may go to the bottom.
            orders = itertools.islice(itertools.permutations(leaving + kept[cut:]), MAX_DECK_ORDERS)
            decks += [[*reversed(kept[:cut]), *order] for order in orders]
        per_owner.append(decks)
    for decks in itertools.product(*per_owner):
        clone = game.clone()
        for player, deck in zip(clone.record[0].players, decks, strict=True):
            player.piles[Zone.DECK][: len(deck)] = deck
        yield clone._load_state(clone.record, int(GameCommand.RESUME))


def _iterate_outcomes(game, record, picks):
    """Yield every game state in which the current move can end."""
    if game.record["shuffled_mask"].item() and not game.over and not game.legal_actions():
        for clone in _iterate_deck_orders(game, record):
            yield from _iterate_outcomes(clone, record, picks)
    elif game.over or get_prompt(game) == Prompt.MOVE:
        yield game
    else:
        for action, remaining_picks in list(_iterate_responses(game, record, picks)):
            clone = game.clone()
            clone.step(action)
            yield from _iterate_outcomes(clone, record, remaining_picks)


def _iterate_attempts(game, record):
    has_random_discard = any(choice["prompt"] == "random_discard" for choice in record["choices"])
    for seed in range(RANDOM_DISCARD_SEED_COUNT if has_random_discard else 1):
        clone = game.clone()
        clone.record["generator"] = tuple(random.Random(seed).sample(range(2**32), 4))
        clone.play(record["move"])
        yield from _iterate_outcomes(clone, record, _count_picks(record))


def get_board(game):
    """Return `game.position()` without the keys that the recordings do not have."""
    position = game.position()
    for key in ("format_version", "state"):
        position.pop(key, None)
    for side in position["players"]:
        for key in ("discards_this_turn", "charges_this_turn"):
            side.pop(key, None)
    return position


def _diff_positions(ours, theirs):
    found = {
        key: (ours[key], theirs[key])
        for key in ("turn", "turn_player", "step")
        if ours[key] != theirs[key]
    }
    for seat, (mine, other) in enumerate(zip(ours["players"], theirs["players"], strict=True)):
        found |= {
            f"{seat}.{key}": (mine[key], other.get(key))
            for key in mine
            if mine[key] != other.get(key)
        }
    return found


def _replay_move(game, record):
    """The game after a recorded move; failing that, the nearest attempt and how it differs."""
    nearest = None
    for outcome in itertools.islice(_iterate_attempts(game, record), MAX_ATTEMPTS):
        position = get_board(outcome)
        position.pop("winner", None)
        if position == record["after"]:
            return outcome, None
        differences = _diff_positions(position, record["after"])
        if nearest is None or len(differences) < len(nearest[1]):
            nearest = outcome, differences
    return nearest


def _get_move_key(move):
    return tuple(sorted(move.items()))


def _find_matching_card(old, new, card):
    """Return the card of state `new` with the definition and location of `card` in `old`."""
    owner, slot = divmod(card, SLOTS)
    old_player, player = old.players[owner], new.players[owner]
    candidates = (
        owner * SLOTS + other
        for other in iterate_bits(int(player.zones[old_player.zone[slot]]))
        if player.definition_ids[other] == old_player.definition_ids[slot]
        and (old_player.zone[slot] != Zone.FIELD or player.spot[other] == old_player.spot[slot])
    )
    return next(candidates, None)


def _resume_from_position(game, position):
    """The recorded position, plus the state of `game` that a position does not store."""
    plain = copy.deepcopy(position)
    for lane in (lane for side in plain["players"] for lane in side["signi"] if lane):
        del lane["power"], lane["level"]
    games = load_position_record(plain, 0)
    old, new = game.record[0], games[0]
    for lasting in old.timed_effects[: old.timed_effect_count]:
        about = "subject" if lasting.card == NO_CARD else "card"
        card = (
            NO_CARD if lasting[about] == NO_CARD else _find_matching_card(old, new, lasting[about])
        )
        if card is not None:
            new.timed_effects[new.timed_effect_count] = lasting
            new.timed_effects[new.timed_effect_count][about] = card
            new.timed_effect_count += 1
    for name in ("attack", "extra_turn", "halts_at_shuffles", "history", "history_length"):
        new[name] = old[name]
    for entry in old.use_counts[: old.use_count_length]:
        if (card := _find_matching_card(old, new, entry.card)) is not None:
            new.use_counts[new.use_count_length] = entry
            new.use_counts[new.use_count_length].card = card
            new.use_count_length += 1
    for old_player, player in zip(old.players, new.players, strict=True):
        for name in ("has_removed", "arts_used", "refreshes"):
            player[name] = old_player[name]
        for name in ("timestamp", "use_count", "attacks", "crushes", "origin", "condition_mask"):
            player.units[name] = old_player.units[name]
    new.stale, new.attack.attacker = True, NO_CARD
    for player, side in zip(new.players, position["players"], strict=True):
        for unit, lane in zip(player.units, side["signi"], strict=False):
            for _ in range(2 if lane else 0):  # The first pass only brings the power up to date.
                missing = lane["power"] - int(unit.power)
                apply_card_change(
                    games, get_card_registry().array, int(unit.card), int(Change.POWER), missing
                )
    return game._load_state(games, int(GameCommand.RESUME))


def replay_game(line):
    """Return the move count and the mismatches. Each mismatch resets to the recorded position."""
    recording = json.loads(line)
    before, mismatches = recording["start"], []
    game = Game.from_position(before, seed=0)
    game.record["halts_at_shuffles"] = True
    for index, record in enumerate(recording["moves"]):
        where = (recording["id"], index, before, record)
        ours, theirs = (
            set(map(_get_move_key, game.legal_moves())),
            set(map(_get_move_key, record["legal"])),
        )
        if ours != theirs or game.to_move != record["player"]:
            mismatches.append(Mismatch(*where, extra=ours - theirs, missing=theirs - ours))
        is_legal = _get_move_key(record["move"]) in ours
        game, differences = _replay_move(game, record) if is_legal else (game, None)
        if differences:
            mismatches.append(Mismatch(*where, zones=differences))
        if differences or not is_legal:
            game = _resume_from_position(game, record["after"])
        before = record["after"]
    if game.winner != recording["winner"]:
        mismatches.append(Mismatch(*where, zones={"winner": (game.winner, recording["winner"])}))
    return len(recording["moves"]), mismatches
