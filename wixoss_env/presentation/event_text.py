"""Log entries as English: public events, and the more detailed log of one player's view."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..cards import Card
from ..cards.formatting import capitalize_first, join_words
from ..cards.model.abilities import iterate_operations
from ..cards.registry import get_card_registry
from ..engine.bytecode import Change, InstructionFlag, Op
from ..engine.primitives.event_log import BY_AN_EFFECT_BIT
from ..engine.state import MAX_LOG_ENTRIES, LogEntry, State
from ..engine.vocabulary import (
    NO_CARD,
    NO_MARKER,
    AbilityKind,
    Action,
    CardType,
    Event,
    Keyword,
    Marker,
    Prompt,
    RuleAbility,
    Status,
    Verb,
    Zone,
)
from ..serialization.player_records import get_card_definition
from ..serialization.visible_cards import VisibleCard
from . import labels
from .declarations import is_partial_declaration
from .descriptions import DEFAULT_PLAYER_NAMES, describe_action, get_card_name, get_subject_forms

MAX_NAMED_CARDS = 3
"""A line about more distinct cards gives only their count."""

_REDUNDANT_ABILITY_KINDS = (AbilityKind.PLAY, AbilityKind.BURST)
_REPORTED_RULE_ABILITIES = (RuleAbility.LANCER, RuleAbility.S_LANCER, RuleAbility.HASTALYK)
_EVENT_TEMPLATES = {
    Event.TURN_STARTS: "{whose} turn starts",
    Event.ATTACK_PHASE_STARTS: "The attack phase starts",
    Event.TURN_ENDS: "The turn ends",
    Event.ENTERS: "{card} enters {whose} field",
    Event.IS_USED: "{player} use{s} {card}",
    Event.ATTACKS: "{card} attacks",
    Event.ATTACK_IS_NEGATED: "The attack of {card} is negated",
    Event.BATTLES: "{card} battles {other}",
    Event.IS_VANISHED: "{card} is vanished",
    Event.GUARDS: "{player} Guard{s} with {card}",
    Event.IS_CRUSHED: "{whose} Life Cloth is crushed: {card}",
    Event.BURSTS: "{player} use{s} the Life Burst of {card}",
    Event.IS_COUNTERED: "{card} is countered",
    Event.REFRESHES: "{player} refresh{es} {their} deck",
    Event.CHANGES_LANE: "{card} changes lanes",
    Event.HEAVEN: "{card} reaches Heaven",
    Event.DAMAGE_IS_PREVENTED: "The damage from {card} is prevented",
    Event.DECLARES_NAME: "{player} declare{s} {card}",
}
_ENTER_TEMPLATES = {
    CardType.LRIG: "{player} grow{s} into {card}",
    CardType.ASSIST: "{player} grow{s} an assist into {card}",
    CardType.KEY: "{player} play{s} the Key {card}",
}
_MOVE_TEMPLATES = {
    (Zone.HAND, Zone.TRASH): "{player} discard{s} {cards}",
    (Zone.HAND, Zone.ENER): "{player} charge{s} {cards}",
    (Zone.HAND, Zone.DECK): "{player} put{s} {cards} from the hand into the deck",
    (Zone.DECK, Zone.HAND): "{player} take{s} {cards} from the deck",
    (Zone.DECK, Zone.ENER): "{player} charge{s} {cards} from the deck",
    (Zone.TRASH, Zone.HAND): "{player} take{s} {cards} from the trash",
    (Zone.FIELD, Zone.HAND): "{cards} return{it_s} to {whose} hand",
    (Zone.FIELD, Zone.TRASH): "{cards} {is} trashed",
    (Zone.TRAP, Zone.CHECK): "{player} spring{s} the Trap {cards}",
    (Zone.SEED, Zone.FIELD): "{cards} bloom{it_s}",
    (Zone.FACE_DOWN, Zone.FIELD): "{cards} {is} turned face up",
    (Zone.UNDER, Zone.LRIG_TRASH): "{cards} go{it_es} from under {whose} LRIG to the LRIG trash",
    (Zone.LENT, Zone.TRASH): "The puppet {cards} returns to {whose} trash",
}
_DESTINATION_TEMPLATES = {
    Zone.TRAP: "{player} set{s} {cards} as a Trap",
    Zone.SEED: "{player} set{s} {cards} face down",
    Zone.FACE_DOWN: "{cards} {is} turned face down",
    Zone.ATTACHED: "{player} attach{es} {cards} as a Charm",
    Zone.ACCESSORY: "{player} attach{es} {cards} as an Accessory",
    Zone.SOUL: "{player} attach{es} {cards} as a Soul",
    Zone.UNDER: "{player} put{s} {cards} under a card",
    Zone.BEAT: "{cards} become{it_s} Beat",
    Zone.OUTSIDE: "{cards} leave{it_s} the game",
    Zone.EXCLUDED: "{cards} {is} excluded",
}
_DEFAULT_MOVE_TEMPLATE = "{cards} go{it_es} from {whose} {origin} to {their} {destination}"
_DRAW_TEMPLATE = "{player} draw{s} {cards}"
_UNREPORTED_MOVES = {
    (Zone.FIELD, Zone.UNDER),
    *itertools.product([Zone.CHECK], (Zone.ENER, Zone.TRASH, Zone.LRIG_TRASH, Zone.EXCLUDED)),
}
_RULE_MOVES = {(Zone.ENER, Zone.TRASH), (Zone.DECK, Zone.LIFE)}
"""Payment and setup moves, which are reported only when an effect causes them."""
_IMPLIED_MOVES = {Event.IS_VANISHED: (Zone.FIELD, Zone.ENER), Event.GUARDS: (Zone.HAND, Zone.TRASH)}
_EFFECT_TEMPLATES = {
    Verb.LOOK: "{player} reveal{s} {cards}",
    Verb.DOWN: "{cards} {is} downed",
    Verb.UP: "{cards} {is} upped",
    Verb.FREEZE: "{cards} {is} frozen",
}
_CHANGE_TEMPLATES = {
    Change.POWER: "{cards} get{it_s} {power:+} power",
    Change.BASE_POWER: "The base power of {cards} becomes {power}",
    Change.BASE_LEVEL: "The base level of {cards} becomes {amount}",
    Change.LEVEL: "{cards} get{it_s} {amount:+} level",
    Change.BECOME: "{cards} become{it_s} another card",
    Change.LIMIT: "{cards} get{it_s} {amount:+} limit",
    **dict.fromkeys(
        (Change.LOSE_KEYWORD, Change.LOSE_GAINED, Change.LOSE_KIND, Change.LOSE_ABILITY),
        "{cards} lose{it_s} an ability",
    ),
    Change.ABILITY: "{cards} gain{it_s} an ability",
    Change.LOSE_ABILITIES: "{cards} lose{it_s} all abilities",
}
_DEFAULT_CHANGE_TEMPLATE = "{cards} {is} affected"
_DECLARATION_TEMPLATES = {
    Prompt.MODE: "{player} choose{s}: {choice}",
    Prompt.NUMBER: "{player} declare{s} {choice}",
    Prompt.COLOR: "{player} declare{s} {choice}",
    Prompt.CLASS: "{player} declare{s} {choice}",
    Prompt.NAME: "{player} declare{s} {choice}",
}


class EventLine(NamedTuple):
    kind: str
    """The name of an `Event`, `declares` or `gap`."""
    player: int
    text: str
    cards: Sequence[Card] = ()
    """The cards that `text` names."""


class _GroupTemplate(NamedTuple):
    """A format string for a group of similar log entries, with its arguments except the cards."""

    text: str
    origin: str = ""
    destination: str = ""
    amount: int = 0


def _format_sentence(template: str, subject: str, /, **values: object) -> str:
    """Fill in `template` for the player `subject`. A leading card name keeps its letter case."""
    text = template.format(**get_subject_forms(subject), **values)
    return text if template.startswith("{card") else capitalize_first(text)


def _get_event_template(game: State, entry: LogEntry) -> str | None:
    if entry.event == Event.ENTERS:
        return _ENTER_TEMPLATES.get(
            get_card_definition(game, entry.card).type, _EVENT_TEMPLATES[Event.ENTERS]
        )
    if entry.event == Event.COUNTER_CHANGES:
        label = labels.format_counter(entry.detail, abs(entry.amount))
        return label and f"{{player}} {'gain' if entry.amount > 0 else 'spend'}{{s}} {label.name}"
    if entry.event == Event.LANE_IS_MARKED and entry.detail == NO_MARKER:
        return f"{{whose}} lane {entry.amount} is declared"
    if entry.event == Event.LANE_IS_MARKED:
        marker = labels.MARKER_LABELS[Marker(entry.detail)].name
        return f"{{whose}} lane {entry.amount} is marked: {marker}"
    return _EVENT_TEMPLATES.get(Event(entry.event))


def describe_event(
    game: State, entry: LogEntry, names: Sequence[str] = DEFAULT_PLAYER_NAMES
) -> str | None:
    """Describe the public log `entry`, or return None if its event is not reported."""
    if not (template := _get_event_template(game, entry)):
        return None
    card, other = get_card_name(game, entry.card), get_card_name(game, entry.other)
    if entry.event == Event.DECLARES_NAME:
        card = get_card_registry()[entry.amount].name
    return _format_sentence(template, names[entry.player], card=card, other=other)


def _format_cards(cards: Sequence[VisibleCard]) -> tuple[str, list[Card]]:
    """Return a phrase for `cards` that does not leak their order, and the cards that it names."""
    copies = Counter(sorted(filter(None, cards), key=lambda card: card.number))
    named = list(copies) if len(copies) <= MAX_NAMED_CARDS else []
    phrases = [card.name + f" ×{copies[card]}" * (copies[card] > 1) for card in named]
    if unnamed_count := len(cards) - sum(copies[card] for card in named):
        phrases.append(f"{unnamed_count} {'other ' * bool(named)}card{'s' * (unnamed_count > 1)}")
    return join_words(phrases, "and"), named


def _get_move_template(entry: LogEntry) -> _GroupTemplate | None:
    route = Zone(entry.origin), Zone(entry.detail)
    if route in _UNREPORTED_MOVES or (
        route in _RULE_MOVES and not entry.amount >> BY_AN_EFFECT_BIT
    ):
        return None
    origin, destination = route
    text = _MOVE_TEMPLATES.get(route) or _DESTINATION_TEMPLATES.get(
        destination, _DEFAULT_MOVE_TEMPLATE
    )
    return _GroupTemplate(text, labels.ZONE_NAMES[origin], labels.ZONE_NAMES[destination])


def _get_effect_template(entry: LogEntry) -> _GroupTemplate:
    amount = int(entry.amount)
    if entry.detail in _EFFECT_TEMPLATES:
        return _GroupTemplate(_EFFECT_TEMPLATES[Verb(entry.detail)])
    if entry.detail == Verb.AWAKEN:
        return _GroupTemplate(f"{{cards}} {{is}} now [{labels.STATUS_NAMES[Status(amount)]}]")
    if entry.origin == Change.KEYWORD:
        return _GroupTemplate(
            f"{{cards}} gain{{it_s}} [{labels.get_keyword_name(Keyword(amount))}]"
        )
    return _GroupTemplate(
        _CHANGE_TEMPLATES.get(Change(entry.origin), _DEFAULT_CHANGE_TEMPLATE), amount=amount
    )


def _get_group_template(entry: LogEntry) -> _GroupTemplate | None:
    if entry.event == Event.DRAWS:
        return _GroupTemplate(_DRAW_TEMPLATE)
    if entry.event == Event.MOVES:
        return _get_move_template(entry)
    return _get_effect_template(entry) if entry.event == Event.IS_AFFECTED else None


def _drop_implied_moves(entries: Sequence[LogEntry]) -> list[LogEntry]:
    implied = {
        (entry.card, *_IMPLIED_MOVES[Event(entry.event)])
        for entry in entries
        if entry.event in _IMPLIED_MOVES
    }
    return [
        entry
        for entry in entries
        if entry.event != Event.MOVES or (entry.card, entry.origin, entry.detail) not in implied
    ]


def _describe_resolution(ability: int, card: Card | None) -> str | None:
    if rule := labels.get_rule_label(ability):
        source = f"{card.name}: " if card else ""
        return (
            f"{source}[{rule.name}] {rule.meaning}" if ability in _REPORTED_RULE_ABILITIES else None
        )
    is_redundant = get_card_registry().get_ability(ability).kind in _REDUNDANT_ABILITY_KINDS
    return None if is_redundant or not card else f"{card.name}: {labels.get_ability_text(ability)}"


def _describe_public_event(
    game: State, entry: LogEntry, names: Sequence[str]
) -> Iterator[EventLine]:
    # `describe_declaration` reports a declared name.
    if entry.event in (Event.MOVES, Event.DRAWS, Event.DECLARES_NAME):
        return
    cards = [
        get_card_definition(game, card) for card in (entry.card, entry.other) if card != NO_CARD
    ]
    text = describe_event(game, entry, names)
    if entry.event == Event.RESOLVES:
        text = _describe_resolution(entry.amount, cards[0] if cards else None)
    if text:
        named = [card for card in cards if card.name in text]
        yield EventLine(Event(entry.event).name.lower(), int(entry.player), text, named)


def describe_log(
    game: State, entries: Sequence[LogEntry], viewer: int, names: Sequence[str]
) -> Iterator[EventLine]:
    """Yield lines for one step's log `entries` as `viewer` saw them. `names` is per player."""
    if len(entries) == MAX_LOG_ENTRIES:
        yield EventLine(
            "gap", int(entries[0].player), "More may have happened than the log can hold"
        )
    runs = itertools.groupby(
        _drop_implied_moves(entries), lambda entry: (_get_group_template(entry), int(entry.player))
    )
    for (template, player), grouped in runs:
        run = list(grouped)
        if template is None:
            yield from (
                line for entry in run for line in _describe_public_event(game, entry, names)
            )
            continue
        visible = [
            get_card_definition(game, member.card)
            if member.event == Event.IS_AFFECTED or member.amount >> viewer & 1
            else None
            for member in run
        ]
        cards, named = _format_cards(visible)
        is_singular = len(run) == 1
        agreement = {
            "is": "is" if is_singular else "are",
            "it_s": "s" * is_singular,
            "it_es": "es" * is_singular,
        }
        values = template._asdict() | {"cards": cards, "power": 1000 * template.amount}
        text = _format_sentence(template.text, names[player], **values, **agreement)
        yield EventLine(Event(run[0].event).name.lower(), player, text, named)


def _is_secret_mode(game: State, action: int) -> bool:
    """Whether the mode that `action` chooses adds a Craft that the opponent does not see."""
    registry = get_card_registry()
    first_mode = registry.array[0].code[game.frames[game.depth - 1].instruction].operand
    mode = registry.get_ability(int(first_mode + action - Action.OPTION))
    return any(
        operation.op == Op.CREATE and InstructionFlag.SECRET in operation.flags
        for operation in iterate_operations(mode.steps)
    )


def describe_declaration(games: Any, action: int, names: Sequence[str]) -> list[EventLine]:
    """Return a line for `action` if it is a public declaration. Call it before the step."""
    decision = games[0].decision
    if decision.prompt not in _DECLARATION_TEMPLATES or action == Action.PASS:
        return []
    if is_partial_declaration(games[0], action):
        return []
    if decision.prompt == Prompt.MODE and _is_secret_mode(games[0], action):
        return []
    choice = describe_action(games, action).removeprefix("Declare ")
    template = _DECLARATION_TEMPLATES[decision.prompt]
    text = _format_sentence(template, names[decision.player], choice=choice)
    return [EventLine("declares", int(decision.player), text)]
