"""English descriptions of decisions and actions that name only visible cards."""

from typing import Any, NamedTuple

from ..cards.registry import get_card_registry
from ..engine.bytecode import InstructionFlag, Op
from ..engine.entry_points.single_game import decode_action
from ..engine.primitives.face_down_options import get_face_down_card, is_face_down_choice
from ..engine.state import SLOTS, State, get_face_down_cards
from ..engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    LANES,
    NO_CARD,
    Action,
    CardType,
    Prompt,
    Spot,
    Step,
    Verb,
    Zone,
)
from ..serialization.player_records import get_card_definition
from . import labels
from .declarations import DECLARATION_PROMPTS, describe_declared_value

_VERB_PHRASES = {
    Verb.NONE: "choose",
    Verb.BOUNCE: "return to the hand",
    Verb.WEAKEN: "weaken",
    Verb.STOP_ATTACK: "keep from attacking",
    Verb.SEARCH: "take from the deck",
    Verb.RECOVER: "add to the hand",
    Verb.GRANT: "give the ability to",
    Verb.PUT_ON_FIELD: "put onto the field",
    Verb.ARRANGE: "put next from the top",
    Verb.RETURN_TO_DECK: "put into the deck",
    Verb.CHANGE_RULES: "change",
    Verb.MILL: "trash",
    Verb.ADD_LIFE: "add to the Life Cloth",
    Verb.MOVE_LANE: "trade lanes with",
    Verb.ATTACH: "join with another card",
    Verb.SILENCE: "take all abilities from",
    Verb.CHANGE_COST: "make cheaper",
    Verb.LOOK: "show",
    Verb.TO_ENER: "put into the ener zone",
    Verb.MARK: "mark",
    Verb.SET_FACE_DOWN: "set face down",
    Verb.AWAKEN: "give the status to",
    Verb.PREVENT_DAMAGE: "prevent damage from",
}
_LANE_VERB_PHRASES = {
    Verb.STOP_ATTACK: "stop attacks from",
    Verb.SET_FACE_DOWN: "set the card in",
    Verb.BLOOM: "bloom a Seed in",
    Verb.PUT_ON_FIELD: "put it into",
    Verb.MOVE_LANE: "move the SIGNI to",
}
_STEP_PROMPTS = {
    Step.ENER: "You may charge a card as ener",
    Step.GROW: "You may grow your LRIG",
    Step.MAIN: "Make your main phase moves",
    Step.PRE_ATTACK: "You may use ARTS and abilities before you attack",
    Step.DEFENSE: "You may use ARTS and abilities before your opponent attacks",
    Step.SIGNI_ATTACK: "Attack with your SIGNI",
    Step.LRIG_ATTACK: "Attack with your LRIG",
}
_PROMPT_TEMPLATES = {
    Prompt.LANE: "Choose a lane for {source}",
    Prompt.ABILITY: "Choose an ability of {source}",
    Prompt.REMOVE_MORE: "You may remove more SIGNI at the same time",
    Prompt.PAY_ENER: "Pay {left} more ener for {source}",
    Prompt.PICK: "{source}: choose a card to {purpose}",
    Prompt.NUMBER: "{source}: declare a number",
    Prompt.TRIGGER_ORDER: "Choose the next ability to resolve",
    Prompt.GUARD: "You may Guard against {source}",
    Prompt.LIFE_BURST: "You may use the Life Burst of {source}",
    Prompt.CUT_IN: "You may cut in on {source}",
    Prompt.SHIELD: "You may use a replacement effect for {source}",
    Prompt.NAME: "{source}: declare a card name",
    Prompt.MODE: "{source}: choose a mode",
    Prompt.COLOR: "{source}: declare a color",
    Prompt.CLASS: "{source}: declare a class",
    Prompt.REARRANGE: "{source}: choose what goes into lane {lane}",
    Prompt.OVER_LIMIT: "Your field is over its level or limit: choose a SIGNI to trash",
    Prompt.TRAP: "You may spring your Trap on {source}",
    Prompt.PREVENTION: "Choose a replacement effect for {source}",
    Prompt.ZONE: "{source}: choose a lane to {purpose}",
}
_PASS_TEMPLATES = {
    Prompt.REMOVE_MORE: "Remove no more",
    Prompt.PICK: "Choose no more",
    Prompt.MODE: "Choose no more",
    Prompt.GUARD: "Do not Guard",
    Prompt.LIFE_BURST: "Decline the Life Burst of {source}",
    Prompt.CUT_IN: "Do not cut in",
    Prompt.TRAP: "Leave the Trap set",
    Prompt.ZONE: "Choose no more",
    Prompt.SHIELD: "Use no replacement effect",
    Prompt.PREVENTION: "Use no replacement effect",
    Prompt.OVER_LIMIT: "Let zero power vanish it instead",
    Prompt.NAME: "Declare no name",
}
_PLAY_VERBS = {
    CardType.SIGNI: "Summon",
    CardType.RESONA: "Summon",
    CardType.LRIG: "Grow into",
    CardType.ASSIST: "Grow an assist into",
    CardType.KEY: "Play",
}


class _MayTemplates(NamedTuple):
    """The format strings of a `Prompt.MAY` decision."""

    question: str
    yes: str
    no: str


_MAY_USE_EFFECT = _MayTemplates(
    "You may use the effect of {source}", "Use the effect of {source}", "Decline {source}"
)
_MAY_PAY_EXTRA = _MayTemplates(
    "You may pay the optional cost of {source}", "Pay the optional cost", "Do not pay"
)
_MAY_PAY_TO_AVOID = _MayTemplates("You may pay what {source} demands", "Pay", "Do not pay")
YOU = "you"
DEFAULT_PLAYER_NAMES = ("player 0", "player 1")


def get_card_name(game: State, card: int) -> str:
    return "" if card == NO_CARD else get_card_definition(game, card).name


def _get_verb_phrase(game: State) -> str:
    verb = Verb(game.decision.verb)
    phrases = _LANE_VERB_PHRASES if game.decision.prompt == Prompt.ZONE else _VERB_PHRASES
    return phrases.get(verb, verb.name.lower())


def _get_possessive(game: State, owner: int) -> str:
    return "your" if owner == game.decision.player else "the opponent's"


def _describe_card(game: State, card: int) -> str:
    """Return the name of `card` and its location relative to the acting player."""
    owner, slot = divmod(card, SLOTS)
    zone, spot = Zone(game.players[owner].zone[slot]), game.players[owner].spot[slot]
    location = labels.get_spot_name(spot) if zone == Zone.FIELD else labels.ZONE_NAMES[zone]
    return f"{get_card_name(game, card)} ({_get_possessive(game, owner)} {location})"


def _get_source_name(game: State) -> str:
    """Return the name of the card, or else the rule, that opened the pending decision."""
    if game.decision.source != NO_CARD:
        return get_card_name(game, game.decision.source)
    rule = game.depth and labels.get_rule_label(game.frames[game.depth - 1].origin.ability)
    return rule.name if rule else "Action off the field"


def get_offered_trap(game: State) -> int:
    """Return the id of the card that the pending `Prompt.TRAP` refers to."""
    defender, attacker = int(game.decision.player), int(game.attack.attacker)
    lane = game.players[attacker // SLOTS].spot[attacker % SLOTS]
    return (
        defender * SLOTS
        + int(get_face_down_cards(game.players[defender], Zone.TRAP, lane)).bit_length()
        - 1
    )


def _get_may_templates(game: State) -> _MayTemplates:
    code = get_card_registry().array[0].code
    may = code[game.frames[game.depth - 1].instruction]
    if may.flag_mask >> InstructionFlag.EXTRA_COST & 1:
        return _MAY_PAY_EXTRA
    last = code[may.operand - 1]
    has_else_branch = last.op == Op.JUMP and last.operand > may.operand
    return _MAY_PAY_TO_AVOID if has_else_branch else _MAY_USE_EFFECT


def describe_decision(game: State) -> str:
    """Return the prompt text of the pending decision."""
    decision = game.decision
    if game.step == Step.OVER:
        return "The game is over"
    if decision.prompt == Prompt.MOVE:
        return _STEP_PROMPTS[Step(game.step)]
    if decision.prompt == Prompt.MAY:
        return _get_may_templates(game).question.format(source=_get_source_name(game))
    if decision.prompt == Prompt.PREVENTION and decision.verb == Verb.USE:
        return f"Choose an ability of {_get_source_name(game)}"
    if decision.prompt == Prompt.PREVENTION and decision.verb == Verb.PREVENT_DAMAGE:
        return f"Choose what prevents the damage from {_get_source_name(game)}"
    return _PROMPT_TEMPLATES[Prompt(decision.prompt)].format(
        source=_get_source_name(game),
        left=decision.remaining_count,
        lane=LANES - decision.remaining_count,
        purpose=_get_verb_phrase(game),
    )


def _get_card_verb(game: State, card: int) -> str:
    prompt = game.decision.prompt
    if prompt == Prompt.PAY_ENER:
        return "Pay with"
    if prompt == Prompt.GUARD:
        return "Guard with"
    if prompt not in (Prompt.MOVE, Prompt.CUT_IN):
        return f"Choose to {_get_verb_phrase(game)}:"
    if game.step == Step.ENER and prompt == Prompt.MOVE:
        return "Charge"
    return _PLAY_VERBS.get(get_card_definition(game, card).type, "Use")


def _describe_face_down_pick(game: State, card: int) -> str:
    owner, slot = divmod(card, SLOTS)
    player = game.players[owner]
    zone, spot = labels.ZONE_NAMES[Zone(player.zone[slot])], labels.get_spot_name(player.spot[slot])
    location = f"{_get_possessive(game, owner)} {zone}, {spot}"
    return f"{_get_card_verb(game, card)} a face-down card ({location})"


def _describe_lane_action(game: State, action: int) -> str:
    is_opponent, lane = divmod(action - Action.MY_SPOT, len(Spot))
    if game.decision.prompt == Prompt.LANE:
        return f"Put {_get_source_name(game)} into lane {lane}"
    if game.decision.prompt == Prompt.REARRANGE:
        return f"Take what is in {'the Cheer Zone' if lane == Spot.CHEER else f'lane {lane}'}"
    return f"Choose {_get_possessive(game, game.decision.player ^ is_opponent)} lane {lane}"


def describe_action(games: Any, action: int) -> str:
    """Describe the legal `action` to the acting player."""
    game: State = games[0]
    prompt, source = Prompt(game.decision.prompt), _get_source_name(game)
    units = game.players[game.decision.player].units
    if prompt == Prompt.MAY:
        templates = _get_may_templates(game)
        return (templates.no if action == Action.PASS else templates.yes).format(source=source)
    if action == Action.PASS:
        return _PASS_TEMPLATES.get(prompt, "Pass").format(source=source)
    if prompt == Prompt.SHIELD:
        return labels.get_ability_text(game.replacements[0].ability)
    if prompt == Prompt.GUARD and action < Action.CARD:
        return labels.get_ability_text(game.replacements[action - Action.OPTION].ability)
    if prompt == Prompt.TRAP:
        return f"Spring {get_card_name(game, get_offered_trap(game))}"
    if prompt == Prompt.LIFE_BURST:
        return f"Use the Life Burst of {source}"
    if prompt in (Prompt.LANE, Prompt.REARRANGE, Prompt.ZONE):
        return _describe_lane_action(game, action)
    if prompt in DECLARATION_PROMPTS and action < Action.CARD:
        return f"Declare {describe_declared_value(game, action)}"
    if is_face_down_choice(game, action):
        return _describe_face_down_pick(game, get_face_down_card(game, action))
    if action == Action.ACTIVATE_ELSEWHERE:
        return "Activate a card that is not on the field"
    for base, verb in (
        (Action.ACTIVATE, "Activate"),
        (Action.REMOVE, "Remove"),
        (Action.ATTACK, "Attack with"),
    ):
        if base <= action < Action.ACTIVATE_ELSEWHERE:
            return f"{verb} {_describe_card(game, units[action - base].card)}"
    option = action - Action.OPTION if action < Action.CARD else -1
    card, ability = decode_action(games, get_card_registry().array, action, option)
    if prompt == Prompt.NAME:  # The card only stands for its name, and may be hidden.
        return f"Declare {get_card_name(game, card)}"
    if prompt in (Prompt.MODE, Prompt.PREVENTION) or (ability >= 0 and card == NO_CARD):
        return labels.get_ability_text(ability)
    if ability >= 0 and game.players[card // SLOTS].zone[card % SLOTS] < FIRST_PUBLIC_ZONE:
        return f"{get_card_name(game, card)}: {labels.get_ability_text(ability)}"
    if ability >= 0:
        return f"{_describe_card(game, card)}: {labels.get_ability_text(ability)}"
    return f"{_get_card_verb(game, card)} {_describe_card(game, card)}"


def get_subject_forms(name: str) -> dict[str, str]:
    """Return the pronouns and verb suffixes that agree with the subject `name`, possibly `YOU`."""
    if name == YOU:
        return {"player": name, "whose": "your", "their": "your", "s": "", "es": ""}
    return {"player": name, "whose": f"{name}'s", "their": "their", "s": "s", "es": "es"}
