"""Text and click targets that present a decision to a human player."""

from collections.abc import Iterator
from typing import Any

from ..cards.model.ener import Ener
from ..cards.registry import get_card_registry
from ..cards.text.ability_text import describe_ability
from ..engine.bytecode import Op
from ..engine.entry_points.single_game import decode_action
from ..engine.jit.bitset import iterate_bits
from ..engine.state import SLOTS, Frame, State
from ..engine.vocabulary import (
    LANES,
    NO_CARD,
    Action,
    Color,
    Prompt,
    Spot,
    Step,
    Symbol,
    Verb,
    Zone,
)
from ..serialization.player_records import get_card_definition
from . import labels
from .descriptions import describe_action, describe_decision, get_offered_trap

type ClickTarget = tuple[int, str, int]
"""The owner, a `format_location` name and, outside the field, the card id."""

_STEP_HINTS = {
    Step.ENER: "Once a turn, a card from your hand or field can become ener, which pays costs.",
    Step.GROW: "A higher LRIG, from your LRIG deck, lets you play higher and more SIGNI.",
    Step.MAIN: "Summon SIGNI within your LRIG's level and limit, and use your other cards.",
    Step.PRE_ATTACK: "Your opponent answers next, and then your SIGNI attack.",
    Step.DEFENSE: "This is your one chance before their SIGNI attack. Open lanes take damage.",
    Step.SIGNI_ATTACK: "Through an open lane a SIGNI crushes Life Cloth. Otherwise it battles.",
    Step.LRIG_ATTACK: "It crushes Life Cloth unless your opponent Guards.",
}
_PROMPT_HINTS = {
    Prompt.LANE: "It will battle the SIGNI that it faces.",
    Prompt.ABILITY: "It has several that you can use now.",
    Prompt.REMOVE_MORE: "You can put your own SIGNI into the trash only once a turn.",
    Prompt.TRIGGER_ORDER: "Several of your abilities have triggered together.",
    Prompt.GUARD: "Discard a card with Guard, or take the damage.",
    Prompt.OVER_LIMIT: "No SIGNI may be above your LRIG's level, nor their total above its limit.",
}
_PASS_CAPTIONS = {
    Step.ENER: "Charge nothing",
    Step.GROW: "Do not grow",
    Step.MAIN: "End the main phase",
    Step.PRE_ATTACK: "Go on to the attack",
    Step.DEFENSE: "Let them attack",
    Step.SIGNI_ATTACK: "End the SIGNI attacks",
    Step.LRIG_ATTACK: "End the turn",
}
_MAX_SHOWN_PICKS = 20
"""A larger pick count means "any number"."""
_SPOT_ACTION_BASES = (
    Action.ACTIVATE,
    Action.REMOVE,
    Action.ATTACK,
    Action.THEIR_SPOT,
    Action.MY_SPOT,
)


def _get_remaining_cost(frame: Frame) -> Ener:
    either = tuple(map(Color, iterate_bits(int(frame.remaining_cost.either))))
    symbol_colors = [*((Color(color),) for color in range(Symbol.EITHER)), either, ()]
    counts = zip(symbol_colors, frame.remaining_cost.symbols, strict=True)
    return Ener(tuple(colors for colors, count in counts for _ in range(count)))


def format_heading(game: State) -> str:
    """Return `describe_decision`, with the number of cards left to choose."""
    decision = game.decision
    if decision.prompt != Prompt.PICK or not 1 < decision.remaining_count <= _MAX_SHOWN_PICKS:
        return describe_decision(game)
    can_stop = decision.actions >> Action.PASS & 1
    return f"{describe_decision(game)} ({'up to ' * int(can_stop)}{decision.remaining_count} to go)"


def explain_decision(game: State) -> str:
    """Return the text of the rule or resolving ability that causes the pending decision."""
    prompt = Prompt(game.decision.prompt)
    if prompt == Prompt.MOVE:
        return _STEP_HINTS[Step(game.step)]
    if prompt == Prompt.TRAP:
        trap = get_card_definition(game, get_offered_trap(game)).trap
        return describe_ability(trap) if trap else "That card has no Trap ability."
    if prompt == Prompt.ZONE and game.decision.verb == Verb.ATTACK:
        return "From the Cheer Zone it battles the SIGNI there, and deals no damage."
    if prompt == Prompt.SHIELD:
        return labels.get_ability_text(game.replacements[0].ability)
    if prompt in _PROMPT_HINTS or not game.depth:
        return _PROMPT_HINTS.get(prompt, "")
    frame = game.frames[game.depth - 1]
    if prompt == Prompt.PAY_ENER:
        return f"Still to pay: {_get_remaining_cost(frame)}"
    return labels.get_ability_text(frame.origin.ability)


def format_caption(games: Any, action: int) -> str:
    """Return `describe_action`, except that a pass states its consequence."""
    game: State = games[0]
    if action == Action.PASS and game.decision.prompt == Prompt.MOVE:
        return _PASS_CAPTIONS[Step(game.step)]
    if action == Action.PASS and game.step == Step.MULLIGAN:
        return "Redraw these" if any(iterate_picked(game)) else "Keep this hand"
    return describe_action(games, action)


def format_location(*parts: Spot | Zone) -> str:
    """Join `parts` into a name such as `hand`, `lane_1` or `lane_1_trap`."""
    return "_".join(part.name.lower() for part in parts)


def _locate_card(game: State, card: int) -> ClickTarget:
    owner, slot = divmod(card, SLOTS)
    player = game.players[owner]
    if player.zone[slot] == Zone.FIELD:
        return owner, format_location(Spot(player.spot[slot])), NO_CARD
    zone = Zone(player.zone[slot])
    is_in_lane = zone in labels.FACE_DOWN_NAMES and player.spot[slot] < LANES
    lane = [Spot(player.spot[slot])] if is_in_lane else []
    return owner, format_location(*lane, zone), card


def get_action_target(games: Any, action: int) -> ClickTarget | None:
    """Return the card or spot that the legal `action` refers to, if any."""
    game: State = games[0]
    player = int(game.decision.player)
    if action >= Action.CARD and game.decision.prompt != Prompt.NAME:
        return _locate_card(game, decode_action(games, get_card_registry().array, action, -1)[0])
    if not Action.MY_SPOT <= action < Action.ACTIVATE_ELSEWHERE:
        return None
    base = next(base for base in _SPOT_ACTION_BASES if base <= action)
    return player ^ (base == Action.THEIR_SPOT), format_location(Spot(action - base)), NO_CARD


def iterate_picked(game: State) -> Iterator[ClickTarget]:
    """Yield what the acting player has selected so far in a multi-step choice."""
    for spot in iterate_bits(int(game.removal_spots)):
        yield int(game.turn_player), format_location(Spot(spot)), NO_CARD
    if game.decision.prompt == Prompt.TRAP:
        yield _locate_card(game, get_offered_trap(game))
    if game.decision.prompt == Prompt.LANE:
        yield _locate_card(game, int(game.decision.source))
    if game.decision.prompt != Prompt.PICK or not game.depth:
        return
    frame = game.frames[game.depth - 1]
    instruction = get_card_registry().array[0].code[frame.instruction]
    for owner in range(2 if instruction.op == Op.CHOOSE else 0):
        cards = (
            frame.registers[instruction.output_register][owner]
            & game.players[owner].known[game.decision.player]
        )
        yield from (_locate_card(game, card) for card in iterate_bits(int(cards), owner * SLOTS))
