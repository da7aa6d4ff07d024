"""Runs one program in the reference interpreter and in the engine, and compares the results.

A program is Python source for a list of abilities: an Action or an Enter, then any power Consts.
It is evaluated once with the words of `wixoss_env.cards`, and once with those of the reference.
"""

import functools
from typing import NamedTuple

from support.own_cards import SCOUT, define_signi
from support.scenario import Scenario

from wixoss_env import Action, cards

from . import reference_effects, reference_expressions
from .board import FIRST_TURN, OFF_FIELD_ZONES, PASS, YES, Board, Decision

_CONSTANT_NAMES = ("WHITE", "RED", "BLUE", "GREEN", "BLACK", "ARM", "DEVIL", "ANGEL", "Counter")
_REFERENCE_WORDS = (
    {name: getattr(cards, name) for name in _CONSTANT_NAMES}
    | vars(reference_expressions)
    | vars(reference_effects)
)


class Checkpoint(NamedTuple):
    """The expected `sides` in `turn`, and the `decisions` since the previous checkpoint."""

    turn: int
    decisions: list[Decision]
    sides: list[dict]


def define_program(source):
    """Define `SCOUT` with the abilities in `source`. Raises `CardError` if it is refused."""
    define_signi(eval(source, dict(vars(cards))))


def _summarize_side(side):
    """Return the compared values of `side`. Of the zones, only the deck is ordered."""
    zones = {zone: sorted(side.get(zone, [])) for zone in OFF_FIELD_ZONES} | {"deck": side["deck"]}
    lanes = [
        (lane["card"], lane["power"], lane["down"], lane["frozen"]) if lane else None
        for lane in side["signi"]
    ]
    return zones | {"signi": lanes, "coins": side.get("coins", 0)}


def _take_checkpoint(board):
    """Return the current state of `board`, and move its decisions into the result."""
    sides = []
    for owner in range(2):
        side = board.export_side(owner)
        for card in board.get_cards(owner, "field"):
            side["signi"][card.lane]["power"] = board.get_power(card)
        sides.append(_summarize_side(side))
    decisions, board.decisions = board.decisions, []
    return Checkpoint(board.turn, decisions, sides)


def _run_reference(board, ability, consts):
    """Summon the source card and use `ability`. Return no checkpoint if it cannot be activated."""
    board.power_consts = [functools.partial(const, board) for const in consts]
    board.source.zone, board.source.lane = "field", 0
    board.process_rules()
    if ability.is_action and not (board.source.zone == "field" and ability.is_usable(board)):
        return []
    ability.resolve(board)
    board.process_rules()
    checkpoints = [_take_checkpoint(board)]
    for _ in range(2):
        board.pass_turn()
        checkpoints.append(_take_checkpoint(board))
    return checkpoints


def _get_option(game, action):
    if action in (Action.PASS, Action.YES):
        return PASS if action == Action.PASS else YES
    is_index = Action.OPTION <= action < Action.CARD
    return str(action - Action.OPTION) if is_index else game._get_number(action)


def _replay_decisions(game, decisions, label):
    """Answer the pending decisions of `game` from the front of `decisions`, which must match."""
    while not game.skip_forced_choices().is_resolved():
        actions = {_get_option(game, action): action for action in game.legal_actions()}
        actual = (game.to_move, sorted(actions))
        expected = decisions[0][:2] if decisions else None
        assert actual == expected, f"{label}: expected the decision {expected}, got {actual}"
        game.step(actions[decisions.pop(0).answer])


def _compare_checkpoint(game, checkpoint, seed):
    """Advance `game` to `checkpoint` with the same answers, and assert that the boards match."""
    decisions = list(checkpoint.decisions)
    answers = [decision.answer for decision in decisions]
    label = f"{seed=}, turn={checkpoint.turn}, {answers=}"
    _replay_decisions(game, decisions, label)
    while game.record[0].turn < checkpoint.turn:
        _replay_decisions(game.make_move("pass"), decisions, label)
    assert not decisions, f"{label}: expected the decision {decisions[0]}, got none"
    for owner, side in enumerate(game.position()["players"]):
        expected, actual = checkpoint.sides[owner], _summarize_side(side)
        differences = [
            f"{key} of player {owner}: expected {expected[key]}, got {actual[key]}"
            for key in expected
            if expected[key] != actual[key]
        ]
        assert not differences, f"{label}: {'; '.join(differences)}"


def check_program(source, seed):
    """Assert that the program `source`, which is defined, runs as the reference does on `seed`.

    Compares each decision's player and options, and the board after the ability and after each of
    the next two turn changes. Raises `OutOfScopeError` if the reference defines no result.
    """
    ability, *consts = eval(source, dict(_REFERENCE_WORDS))
    board = Board(seed)
    game = Scenario.create(board.export_side(0), board.export_side(1), turn=FIRST_TURN)
    checkpoints = _run_reference(board, ability, consts)
    game.make_move("summon", SCOUT, zone=0)
    if ability.is_action:
        is_usable, is_offered = bool(checkpoints), bool(game.get_usable_abilities(SCOUT))
        assert is_offered == is_usable, f"{seed=}: expected {is_usable=}, got {is_offered=}"
        if is_usable:
            game.make_move("activate", SCOUT, ability=0, zone=0)
    for checkpoint in checkpoints:
        _compare_checkpoint(game, checkpoint, seed)
