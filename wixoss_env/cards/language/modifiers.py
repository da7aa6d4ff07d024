"""Continuous changes. They last while their Const applies, or else until the turn ends."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...engine.bytecode import Change, Duration, InstructionFlag, Op, RelativePlayer, Role
from ...engine.vocabulary import AbilityKind, Color, Event, Keyword, Verb, Zone
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..model.ener import Ener
from ..model.expressions import CANDIDATE, Amount, CardOperand, CardSelector, Number, get_selector
from ..model.triggers import EventFilter
from ..text.ability_text import describe_ability
from ..text.noun_phrases import format_noun_phrase
from ..text.sentences import DURATION_ENDS
from .abilities import auto
from .constants import ANY
from .control_flow import may_pay
from .effects import counter_spell
from .expressions import count
from .selectors import THAT, THIS, THIS_WAY, YOU
from .static_abilities import instead
from .triggers import TURN_ENDS, takes_damage

__all__ = [
    "at_end_of_turn",
    "attack_tax",
    "attacks_allowed",
    "base_power",
    "contest_burst",
    "double_power",
    "during",
    "grant",
    "lasting",
    "lower_cost",
    "power",
    "power_of_each",
    "prevent_damage",
    "raise_cost",
    "restrict_cost",
    "same_assassin",
    "same_lancer",
    "set_cost",
    "this_turn",
    "through_opponents_turn",
    "uncounterable",
    "wildcard_cost",
]

_THIS_IN_ANY_ZONE = replace(THIS, zones=tuple(Zone))
_REMINDER_TEXTS = {
    Keyword.LURE: " (your opponent must place SIGNI in front of it if they can)",
    Keyword.TURNS_WEAKENING: " (your opponent's effects raise its power instead of lowering it)",
    Keyword.CHARM_SHIELD: " (you may trash its Charm instead of it being vanished)",
}
_KEYWORD_SENTENCES = {
    Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS: "Your opponent's effects cannot vanish this card.",
    Keyword.TRASHES_WHAT_IT_VANISHES: "SIGNI that this card vanishes go to the trash instead.",
    Keyword.VANISHES_TO_THE_TRASH: "If this card is vanished, it goes to the trash instead.",
}
"""The text of engine keywords that have no name in the game."""
_KEYWORD_VERBS = {
    Keyword.CANNOT_ATTACK: Verb.STOP_ATTACK,
    Keyword.S_LANCER: Verb.GRANT,
    Keyword.SHOOT: Verb.GRANT,
    Keyword.TRIPLE_CRUSH: Verb.GRANT,
    Keyword.ATTACKS_WHILE_DOWN: Verb.GRANT,
    Keyword.TRASHES_WHAT_IT_VANISHES: Verb.GRANT,
    Keyword.VANISHES_TO_THE_TRASH: Verb.CHANGE_RULES,
}
_DURATION_PHRASES = {
    Duration.NEXT_TURN: "during the next turn",
    Duration.YOUR_NEXT_TURN: "during your next turn",
    Duration.OPPONENTS_NEXT_TURN: "during your opponent's next turn",
    **DURATION_ENDS,
    Duration.THIS_TURN: "this turn",
}


def power(cards: CardOperand, change: Number) -> Operation:
    """Add `change`, which may be negative, to the power of `cards`."""
    factor = change if isinstance(change, int) else change.terms[0].factor
    if isinstance(change, int):
        text = f"give {{}} {change:+} power"
    elif match := re.match(r"(-?\d+) times (.*)", str(change)):
        text = f"give {{}} {int(match[1]):+} power times {match[2]}"
    elif str(change).startswith("minus "):
        text = f"lower the power of {{}} by {str(change).removeprefix('minus ')}"
    else:
        text = f"raise the power of {{}} by {change}"
    verb = Verb.STRENGTHEN if factor > 0 else Verb.WEAKEN
    return Operation(Op.CHANGE, verb, text, cards, change, mode=Change.POWER)


def power_of_each(cards: CardSelector, change: Callable[[CardSelector], Amount]) -> Operation:
    """Add `change(card)` to the power of each of `cards`: `lambda card: -2000 * level_of(card)`."""
    return replace(power(cards, change(CANDIDATE)), flags=(InstructionFlag.PER_CARD,))


def double_power(cards: CardOperand) -> Operation:
    """Add their current power to the power of `cards`. Not allowed in a Const."""
    return Operation(
        Op.CHANGE, Verb.STRENGTHEN, "double the power of {}", cards, mode=Change.DOUBLE_POWER
    )


def base_power(cards: CardOperand, value: Number) -> Operation:
    """Set the base power of `cards` to `value`. Other power changes are added to it."""
    text = f"set the base power of {{}} to {value}"
    return Operation(Op.CHANGE, Verb.STRENGTHEN, text, cards, value, mode=Change.BASE_POWER)


def _describe_argument(value: object) -> str:
    return describe_ability(value) if isinstance(value, Ability) else repr(value)


def _get_grant_verb(ability: Ability, cards: CardOperand) -> Verb:
    """Return `Verb.GRANT` unless `ability` stops attacks or `cards` are all the opponent's."""
    if RelativePlayer.YOU in get_selector(cards).owners:
        return Verb.STOP_ATTACK if ability.verb == Verb.STOP_ATTACK else Verb.GRANT
    is_on_attack = ability.trigger and ability.trigger.event == Event.ATTACKS
    return Verb.STOP_ATTACK if is_on_attack else ability.verb


def _make_grant(cards: CardOperand, gained: Keyword | Ability, text: str) -> Operation:
    if gained is Keyword.MULTI_ENER:
        return Operation(Op.CHANGE, Verb.GRANT, text, cards, mode=Change.MULTI_ENER)
    if isinstance(gained, Keyword):
        verb = _KEYWORD_VERBS.get(
            gained, Verb.GRANT if gained < Keyword.CANNOT_ATTACK else Verb.PROTECT
        )
        return Operation(Op.CHANGE, verb, text, cards, gained, mode=Change.KEYWORD)
    if not isinstance(gained, Ability) or gained.kind == AbilityKind.ENTER:
        raise CardError(
            "grant() takes keywords, Const, Auto and Action abilities, "
            f"got {_describe_argument(gained)}"
        )
    if gained.works_off_field or (gained.once and gained.role != Role.REPLACEMENT):
        raise CardError(
            "a granted ability must work on the field, and only instead() takes once=True, "
            f"got {describe_ability(gained)}"
        )
    verb = _get_grant_verb(gained, cards)
    return Operation(
        Op.CHANGE, verb, text, cards, replace(gained, is_granted=True), mode=Change.ABILITY
    )


def _format_granted(gained: Keyword | Ability) -> str:
    if not isinstance(gained, Keyword):
        return f'"{_describe_argument(gained)}"'
    if gained in _KEYWORD_SENTENCES:
        return f'"{_KEYWORD_SENTENCES[gained]}"'
    return f"[{format_enum_name(gained)}]{_REMINDER_TEXTS.get(gained, '')}"


def grant(cards: CardOperand, *gains: Keyword | Ability) -> Effect:
    """Give `cards` the keywords and abilities in `gains`."""
    names = [_format_granted(gained) for gained in gains]
    texts = [f"give {{}} {join_words(names, 'and')}"] + [""] * (len(gains) - 1)
    return [_make_grant(cards, gained, text) for gained, text in zip(gains, texts, strict=True)]


def same_lancer(cards: CardOperand) -> Operation:
    """Give `cards` the `lancer_against` ability that `THAT` has."""
    return _copy_keyword(cards, Keyword.NARROW_LANCER, "Lancer")


def same_assassin(cards: CardOperand) -> Operation:
    """Give `cards` the `assassin_against` ability that `THAT` has."""
    return _copy_keyword(cards, Keyword.NARROW_ASSASSIN, "Assassin")


def _copy_keyword(cards: CardOperand, keyword: Keyword, name: str) -> Operation:
    text = f"give {{}} the same {name}"
    return Operation(Op.CHANGE, Verb.GRANT, text, cards, keyword, mode=Change.SAME_KEYWORD)


def attacks_allowed(cards: CardOperand, number: int) -> Operation:
    """Set the attacks per turn of `cards` to `number`; a negative `number` lowers the limit."""
    text = f"limit {{}} to {number} attack{'s' if number > 1 else ''} a turn"
    text = text if number > 0 else f"lower the attack limit of {{}} by {-number}"
    return Operation(Op.CHANGE, Verb.CHANGE_RULES, text, cards, number, mode=Change.ATTACKS_ALLOWED)


def attack_tax(cards: CardOperand, ener: int) -> Operation:
    """Give `cards` the ability that each attack costs their player `ener` ener of any color."""
    text = f"make each attack of {{}} cost {ener * ANY}"
    return Operation(Op.CHANGE, Verb.STOP_ATTACK, text, cards, ener, mode=Change.ATTACK_TAX)


def through_opponents_turn(*changes: Effect) -> Effect:
    """Make `changes` last until your opponent's next turn ends."""
    return lasting(Duration.THROUGH_OPPONENTS_NEXT_TURN, *changes)


def lasting(duration: Duration, *changes: Effect) -> Effect:
    """Make `changes` to cards last for `duration`, which starts now: up to `THIS_GAME`."""
    steps = flatten_effects(*changes)
    operations = [step for step in steps if isinstance(step, Operation) and step.op == Op.CHANGE]
    if len(operations) < len(steps):
        raise CardError("a duration applies to changes such as power() or grant()")
    if duration not in DURATION_ENDS:
        raise CardError(f"duration must start now, got {duration!r}; use during() for a later turn")
    return [replace(step, operand=duration) for step in operations]


def _modify_cost(
    change: Change, text: str, cards: CardSelector, ener: Ener, times: Number = 1
) -> Operation:
    flags: tuple[InstructionFlag, ...] = ()
    if cards is THIS:
        cards, text = _THIS_IN_ANY_ZONE, text.replace("{}", "this card")
    elif cards.zones[0] in (Zone.TRASH, Zone.FIELD):
        text, flags = text.replace("{}", "the Actions of {}"), (InstructionFlag.FOR_ACTIONS,)
    return Operation(
        Op.CHANGE, Verb.CHANGE_COST, text, cards, times, mode=change, flags=flags, ener=ener
    )


def set_cost(cards: CardSelector, cost: Ener) -> Operation:
    """In a Const: set the base cost of `cards`, or of their Actions in the trash, to `cost`."""
    return _modify_cost(Change.SET_COST, f"the cost of {{}} is {cost}", cards, cost)


def raise_cost(cards: CardSelector, ener: Ener, times: Number = 1) -> Operation:
    """In a Const: add `ener` to the cost of `cards`, `times` times."""
    text = f"the cost of {{}} rises by {ener}" + (f" times {times}" if times != 1 else "")
    return _modify_cost(Change.ADD_COST, text, cards, ener, times)


def lower_cost(cards: CardSelector, ener: Ener, times: Number = 1) -> Operation:
    """In a Const: subtract `ener` from the cost of `cards`. `ANY` lowers only `ANY` symbols."""
    text = f"the cost of {{}} falls by {ener}" + (f" times {times}" if times != 1 else "")
    return _modify_cost(Change.ADD_COST, text, cards, ener, -1 * times)


def restrict_cost(cards: CardSelector, *colors: Color) -> Operation:
    """In a Const: only `colors`, or else your center LRIG's, pay the colorless cost of `cards`."""
    if Color.COLORLESS in colors:
        raise CardError("colors must be among the five colors, got COLORLESS")
    mask: Number = make_bitmask(colors)
    for color in () if colors else tuple(Color)[: Color.COLORLESS]:
        mask += (1 << color) * count(YOU.lrig.of(color))
    names = join_words(
        [color.name.lower() for color in colors] or ["your center LRIG's colors"], "or"
    )
    text = f"only {names} can pay the colorless cost of {{}}"
    return _modify_cost(Change.RESTRICT_COST, text, cards, Ener(), mask)


def wildcard_cost(cards: CardSelector) -> Operation:
    """In a Const: when you use one of `cards`, you may pay one symbol of its cost as `ANY`."""
    text = "you may pay one ener symbol in the cost of {} as colorless"
    return _modify_cost(Change.WILDCARD, text, cards, Ener())


def uncounterable(cards: CardSelector) -> Operation:
    """In a Const: the spells `cards` cannot be countered."""
    return _modify_cost(Change.UNCOUNTERABLE, "{} cannot be countered", cards, Ener())


def during(duration: Duration, ability: Ability, *, about: CardOperand | None = None) -> Operation:
    """Have a Const or Auto `ability` for `duration`; with `about`, once per card, as `THAT`."""
    if not (isinstance(ability, Ability) and ability.kind in (AbilityKind.CONST, AbilityKind.AUTO)):
        raise CardError(f"ability must be a Const or an Auto, got {_describe_argument(ability)}")
    if ability.once and ability.uses_per_turn > 1:
        raise CardError(f"with once=True, per_turn must be 1, got {ability.uses_per_turn}")
    is_edge_triggered = ability.trigger and ability.trigger.event == Event.BECOMES_TRUE
    if ability.zone or ability.displayed_keywords or is_edge_triggered:
        raise CardError(f"only a card can have {describe_ability(ability)}")
    ability = replace(ability, is_timed=True)
    scope = "for {}, " if about else ""
    text = f'{_DURATION_PHRASES[duration]}, {scope}you have "{describe_ability(ability)}"'
    return Operation(
        Op.ADD_TIMED_ABILITY, ability.verb, text, about, mode=duration, operand=ability
    )


def this_turn(ability: Ability, *, about: CardOperand | None = None) -> Operation:
    """`during(THIS_TURN, ...)`."""
    return during(Duration.THIS_TURN, ability, about=about)


def at_end_of_turn(*effects: Effect, about: CardOperand | None = None) -> Operation:
    """Resolve `effects` when this turn ends; with `about`, for each unmoved card, as `THAT`."""
    return replace(this_turn(auto(TURN_ENDS, *effects), about=about), verb=Verb.NONE)


def prevent_damage(
    *effects: Effect, by: CardSelector | None = None, once: bool = True
) -> Operation:
    """This turn, resolve `effects` instead of taking damage from `by`: `once`, or every time."""
    source = f" from {format_noun_phrase(by)}" if by else ""
    text = f"when you would take damage{source}, you take none" + ("; instead" if effects else "")
    trigger = EventFilter(Event.WOULD_TAKE_DAMAGE, text, other=by, event_players=(YOU.who,))
    return this_turn(replace(instead(takes_damage(YOU), *effects, once=once), trigger=trigger))


def contest_burst(cost: Effect) -> Operation:
    """After a crush: if that card's Life Burst is activated, you may pay `cost` to cancel it."""
    text = "when your opponent chooses to use its Life Burst"
    trigger = EventFilter(Event.WOULD_BURST, text, THAT.now_in(Zone.CHECK))
    cancel = replace(counter_spell(), text="that Life Burst does not activate")
    ability = auto(trigger, may_pay(cost, cancel))
    return replace(this_turn(ability, about=THIS_WAY), text=describe_ability(ability))
