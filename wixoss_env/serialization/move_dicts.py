"""Top-level moves as dicts, and the action sequence of each."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..cards import Card
from ..cards.registry import get_card_registry
from ..engine.entry_points.single_game import (
    decode_action,
    query_attackable_lanes,
    query_summon_lanes,
    query_usable_abilities,
    write_trash_actions,
)
from ..engine.jit.bitset import iterate_bits
from ..engine.rules.card_use import may_act_from_hand
from ..engine.state import MAX_CARDS, State
from ..engine.vocabulary import LANES, AbilityKind, Action, CardType, Spot, Step
from .player_records import get_card_definition

type Move = dict[str, Any]
CHEER = "cheer"


def _get_zone_field(spot: int) -> Move:
    """Return a move's `zone` key for a SIGNI in `spot`. LRIG and Key moves have none."""
    if spot == Spot.CHEER:
        return {"zone": CHEER}
    return {"zone": spot} if spot < LANES else {}


def _get_ability_fields(card: Card, ability: int) -> Move:
    """Identify `ability` by its index among the Actions of the card that prints or grants it."""
    definition = get_card_registry().get_ability(ability)
    source_card = get_card_registry().get_source_card(ability)
    actions = [
        candidate
        for candidate in source_card.list_abilities()
        if candidate.kind == AbilityKind.ACTION
    ]
    is_own = source_card is card and definition in card.abilities
    return {"ability": actions.index(definition)} | ({} if is_own else {"from": source_card.number})


def _iterate_activations(games: Any, spot: int) -> Iterator[tuple[Move, list[int]]]:
    game: State = games[0]
    unit = game.players[game.decision.player].units[spot]
    card = get_card_definition(game, unit.card)
    usable_mask, always_asks = query_usable_abilities(games, get_card_registry().array, spot)
    usable = list(iterate_bits(usable_mask))
    for option, index in enumerate(usable):
        move = {"do": "activate", "card": card.number} | _get_zone_field(spot)
        follow_up = [Action.OPTION + option] if always_asks or len(usable) > 1 else []
        yield (
            move | _get_ability_fields(card, unit.abilities[index]),
            [Action.ACTIVATE + spot, *follow_up],
        )


def _iterate_trash_activations(games: Any) -> Iterator[tuple[Move, list[int]]]:
    buffer = np.empty((MAX_CARDS, 3), np.int64)
    usable = buffer[: write_trash_actions(games, get_card_registry().array, buffer)].tolist()
    always_asks = len(usable) > 1 or may_act_from_hand(games[0].players[games[0].decision.player])
    for action, source, ability in usable:
        card, follow_up = get_card_definition(games[0], source), [action] if always_asks else []
        move = {"do": "activate", "card": card.number} | _get_ability_fields(card, ability)
        yield move, [Action.ACTIVATE_ELSEWHERE, *follow_up]


def _iterate_card_moves(games: Any, action: int) -> Iterator[tuple[Move, list[int]]]:
    game: State = games[0]
    card_id, _ = decode_action(games, get_card_registry().array, action, -1)
    card = get_card_definition(game, card_id)
    if game.step == Step.ENER:
        yield {"do": "charge", "card": card.number}, [action]
    elif card.type in (CardType.LRIG, CardType.ASSIST):
        yield {"do": "grow", "card": card.number}, [action]
    elif card.type in (CardType.SIGNI, CardType.RESONA):
        lanes = list(iterate_bits(query_summon_lanes(games, get_card_registry().array, card_id)))
        for lane in lanes:
            follow_up = [Action.MY_SPOT + lane] if len(lanes) > 1 else []
            yield {"do": "summon", "card": card.number, "zone": lane}, [action, *follow_up]
    else:
        yield {"do": "use", "card": card.number}, [action]


def _iterate_attacks(games: Any, action: int) -> Iterator[tuple[Move, list[int]]]:
    spot = action - Action.ATTACK
    move = {"do": "attack"} | _get_zone_field(spot)
    if spot in (Spot.LEFT_ASSIST, Spot.RIGHT_ASSIST):
        move["zone"] = Spot(spot).name.lower()
    lanes = list(iterate_bits(query_attackable_lanes(games, get_card_registry().array, spot)))
    for lane in lanes:
        follow_up = [Action.THEIR_SPOT + lane] if len(lanes) > 1 else []
        yield move | ({} if lane == spot else {"target": lane}), [action, *follow_up]


def iterate_moves(games: Any, action: int) -> Iterator[tuple[Move, list[int]]]:
    """Yield each move that starts with the legal top-level `action`, with its action sequence."""
    if action == Action.PASS:
        yield {"do": "pass"}, [action]
    elif action < Action.THEIR_SPOT:
        yield {"do": "charge"} | _get_zone_field(action - Action.MY_SPOT), [action]
    elif action < Action.REMOVE:
        yield from _iterate_attacks(games, action)
    elif action < Action.ACTIVATE:
        yield {"do": "remove"} | _get_zone_field(action - Action.REMOVE), [action]
    elif action == Action.ACTIVATE_ELSEWHERE:
        yield from _iterate_trash_activations(games)
    elif action < Action.OPTION:
        yield from _iterate_activations(games, action - Action.ACTIVATE)
    else:
        yield from _iterate_card_moves(games, action)


def normalize_move(move: Move) -> Move:
    """Return `move` with each card given by its primary card number."""
    return move | {
        key: get_card_registry().find_card(move[key]).number
        for key in ("card", "from")
        if key in move
    }
