"""Triggers of Auto abilities. In the effect, `THAT` is the card that the event happened to."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.bytecode import RelativePlayer
from ...engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    AbilityKind,
    Counter,
    Event,
    Keyword,
    Status,
    Targeter,
    Vanishing,
    Zone,
)
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.expressions import CardSelector, Condition
from ..model.printed_values import LRIG_TYPES
from ..model.triggers import EventFilter
from ..text.noun_phrases import (
    describe_selector,
    format_noun_phrase,
    format_possessive,
    format_reference,
    format_subject,
    format_zone,
)
from .choices import accessories_of, charms_of, facing
from .expressions import OPPONENTS_TURN, YOUR_TURN
from .selectors import ANY_CARD, OPPONENT, THIS, YOU, PlayerReference

__all__ = [
    "ATTACK_PHASE_STARTS",
    "A_PLAYER_REFRESHES",
    "CHANGES_LANE",
    "HEAVEN",
    "IS_VANISHED_FACING_THE_OTHER",
    "ITS_ATTACK_ENDS",
    "OPPONENTS_ATTACK_PHASE_STARTS",
    "TURN_ENDS",
    "YOUR_ATTACK_PHASE_STARTS",
    "YOUR_LIFE_BURSTS",
    "YOUR_TRAP_ACTIVATES",
    "YOUR_TURN_ENDS",
    "YOU_DRAW",
    "YOU_GUARD",
    "ability_activates",
    "activates",
    "arrives",
    "attack_is_negated",
    "attacks",
    "auto_triggers",
    "battles",
    "becomes",
    "becomes_true",
    "blooms",
    "bursts",
    "changes_lane",
    "draws",
    "enter_triggers",
    "enters",
    "gains",
    "gets_a_soul",
    "gets_an_accessory",
    "grows",
    "guards",
    "is_affected",
    "is_attached_to",
    "is_crushed",
    "is_downed",
    "is_frozen",
    "is_revealed",
    "is_risen_on",
    "is_targeted",
    "is_upped",
    "is_vanished",
    "leaves",
    "loses_all_power",
    "loses_the_game",
    "moves_from",
    "power_falls",
    "reaches_heaven",
    "spends",
    "takes_damage",
    "trap_activates",
    "uses",
    "with_other",
    "you_use",
]


_STATUS_VERBS = {
    Status.AWAKE: "[Awakens]",
    Status.BLOOD_CRYSTAL_ARMED: "gets a [Blood Crystal Arm]",
    Status.IN_DRIVE: "enters [Drive]",
}
_TARGETER_NAMES = {Targeter.ASSIST: "an assist", Targeter.LIFE_BURST: "a Life Burst"}


def format_card(cards: CardSelector) -> str:
    return describe_selector(cards) if cards.is_single_reference else format_noun_phrase(cards)


def make_card_event(
    event: Event, cards: CardSelector, verbs: tuple[str, str], suffix: str = ""
) -> EventFilter:
    """Return `event` on `cards`, which can be prohibited. `verbs` is like ("leaves", "leave")."""
    subject = format_card(cards)
    negation = f"{subject} cannot {verbs[1]}{suffix}"
    return EventFilter(event, f"when {subject} {verbs[0]}{suffix}", cards, negation=negation)


def make_player_event(
    event: Event, player: PlayerReference, verb: str, suffix: str = ""
) -> EventFilter:
    """Return `event` of `player`, which can be prohibited. `verb` is a regular infinitive."""
    subject = format_subject(player.who)
    text = f"when {subject} {verb}{'' if player == YOU else 's'}{suffix}"
    negation = f"{subject} cannot {verb}{suffix}"
    return EventFilter(event, text, event_players=(player.who,), negation=negation)


def _format_zones(preposition: str, zones: Sequence[Zone]) -> str:
    return f" {preposition} the {join_words(list(map(format_zone, zones)), 'or')}" if zones else ""


def attacks(cards: CardSelector = THIS) -> EventFilter:
    """A card that matches `cards` attacks."""
    return make_card_event(Event.ATTACKS, cards, ("attacks", "attack"))


def attack_is_negated(cards: CardSelector) -> EventFilter:
    """The attack of a card that matches `cards` is negated by an effect."""
    subject = f"the attack of {format_card(cards)}"
    text, negation = f"when {subject} is negated", f"{subject} cannot be negated"
    return EventFilter(Event.ATTACK_IS_NEGATED, text, cards, negation=negation)


def battles(cards: CardSelector, against: CardSelector) -> EventFilter:
    """One of `cards` battles one of `against`, which is `THE_OTHER`, as attacker or blocker."""
    return EventFilter(
        Event.BATTLES, f"when {format_card(cards)} battles {format_card(against)}", cards, against
    )


def enters(cards: CardSelector, *origins: Zone) -> EventFilter:
    """A card that matches `cards` enters the field, from one of `origins` if given."""
    suffix = _format_zones("from", origins)
    return replace(
        make_card_event(Event.ENTERS, cards, ("enters", "enter"), suffix), qualifiers=origins
    )


def enter_triggers(cards: CardSelector) -> EventFilter:
    """For `cannot`: the Enter abilities of `cards` trigger."""
    verbs = ("triggers", "trigger")
    return make_card_event(Event.WOULD_TRIGGER_ENTER, cards, verbs, " its Enter abilities")


def is_vanished(
    cards: CardSelector = THIS, *ways: Vanishing, by: CardSelector | None = None
) -> EventFilter:
    """One of `cards` is vanished: in one of `ways`, and by a card that matches `by`, if given."""
    suffix = f" by {format_card(by)}" if by else ""
    if ways:
        suffix += f" {join_words([format_enum_name(way).lower() for way in ways], 'or')}"
    occasion = make_card_event(Event.IS_VANISHED, cards, ("is vanished", "be vanished"), suffix)
    return replace(occasion, other=by, qualifiers=ways)


def loses_all_power(cards: CardSelector) -> EventFilter:
    """The power of a SIGNI that matches `cards` falls to 0 or less."""
    text = f"when the power of {format_card(cards)} falls to 0 or less"
    return EventFilter(Event.LOSES_ALL_POWER, text, cards)


def leaves(cards: CardSelector = THIS, *destinations: Zone) -> EventFilter:
    """One of `cards` leaves the field, or in a Const any zone; for `destinations` if given."""
    origin = " the field" if cards.zones == (Zone.FIELD,) else " its zone"
    suffix = origin + _format_zones("for", destinations)
    occasion = make_card_event(Event.LEAVES, cards, ("leaves", "leave"), suffix)
    return replace(occasion, qualifiers=destinations)


def is_targeted(
    cards: CardSelector, *ways: Targeter, by: PlayerReference = OPPONENT
) -> EventFilter:
    """The player `by` targets one of `cards`, with an effect source in `ways` if given."""
    suffix = f" {format_card(cards)}"
    if ways:
        suffix += f" with the effect of {join_words([_TARGETER_NAMES[way] for way in ways], 'or')}"
    occasion = make_player_event(Event.IS_TARGETED, by, "target", suffix)
    return replace(occasion, subject=cards, qualifiers=ways)


def gains(cards: CardSelector, keyword: Keyword) -> EventFilter:
    """One of `cards` gains `keyword`: Assassin, Lancer, `NARROW_LANCER` or Double Crush."""
    text = f"when {format_card(cards)} gains [{format_enum_name(keyword)}]"
    return EventFilter(Event.GAINS_KEYWORD, text, cards, qualifiers=(keyword,))


def gets_a_soul(cards: CardSelector = THIS) -> EventFilter:
    """A Soul is attached to a SIGNI that matches `cards`."""
    return EventFilter(Event.GETS_A_SOUL, f"when {format_card(cards)} gets a [Soul]", cards)


def is_downed(cards: CardSelector, *, by_an_effect: bool = False) -> EventFilter:
    """A card that matches `cards` is downed; with `by_an_effect`, only by an effect."""
    occasion = make_card_event(Event.IS_DOWNED, cards, ("is downed", "be downed"))
    if not by_an_effect:
        return occasion
    text = f"{occasion.text} by an effect"
    return replace(occasion, text=text, event_players=tuple(RelativePlayer))


def is_upped(cards: CardSelector = THIS) -> EventFilter:
    """A card that matches `cards` is upped, by an effect or in the up phase."""
    return make_card_event(Event.IS_UPPED, cards, ("is upped", "be upped"))


def is_frozen(cards: CardSelector = THIS) -> EventFilter:
    """A card that matches `cards` becomes frozen."""
    return make_card_event(Event.IS_FROZEN, cards, ("becomes frozen", "be frozen"))


def becomes(cards: CardSelector, status: Status) -> EventFilter:
    """One of `cards` gains `status`: `IN_DRIVE`, `BLOOD_CRYSTAL_ARMED` or `AWAKE`."""
    if status not in _STATUS_VERBS:
        names = join_words([item.name for item in _STATUS_VERBS], "or")
        raise CardError(f"status must be {names}, got {status!r}")
    text = f"when {format_card(cards)} {_STATUS_VERBS[status]}"
    return EventFilter(Event.GAINS_STATUS, text, cards, qualifiers=(status,))


def is_risen_on(cards: CardSelector = THIS, by: CardSelector | None = None) -> EventFilter:
    """A Rise SIGNI, like `by` if given, is put on one of `cards`. See `host_of`."""
    rising = by and replace(by, owners=tuple(RelativePlayer), zones=tuple(Zone))
    text = f"when {format_card(rising) if rising else 'a SIGNI'} [Rises] on {format_card(cards)}"
    return EventFilter(Event.IS_RISEN_ON, text, cards, rising)


def is_revealed(cards: CardSelector = THIS) -> EventFilter:
    """One of `cards`, such as `YOU.hand`, is revealed from the hand."""
    if cards.zones != (Zone.HAND,) and cards is not THIS:
        raise CardError(f"cards must be THIS or in a hand, got {describe_selector(cards)}")
    subject = "this card" if cards is THIS else format_card(cards)
    text = f"when {subject} is revealed{' from the hand' if cards is THIS else ''}"
    return EventFilter(Event.IS_REVEALED, text, cards.now_in(Zone.HAND))


def power_falls(cards: CardSelector) -> EventFilter:
    """A resolving effect lowers the power of one of `cards`. `NOTED` is by how much."""
    text = f"when the power of {format_card(cards)} is lowered by some number"
    return EventFilter(Event.POWER_FALLS, text, cards)


def changes_lane(cards: CardSelector = THIS) -> EventFilter:
    """One of `cards`, as they are after the move, moves to another lane."""
    return EventFilter(
        Event.CHANGES_LANE, f"when {format_card(cards)} moves to another lane", cards
    )


def reaches_heaven(cards: CardSelector) -> EventFilter:
    """One of `cards` reaches Heaven. Each SIGNI of the Cross is one of simultaneous events."""
    return EventFilter(Event.HEAVEN, f"when {format_card(cards)} reaches [Heaven]", cards)


def grows(lrigs: CardSelector) -> EventFilter:
    """A LRIG grows into one of `lrigs`: `YOU.lrig` for the center, `YOU.lrigs` for any."""
    if not lrigs.types or not set(lrigs.types) <= set(LRIG_TYPES):
        raise CardError(f"lrigs must select LRIGs, got {describe_selector(lrigs)}")
    noun = format_noun_phrase(lrigs)
    return replace(enters(lrigs), text=f"when {noun} is grown into")


def auto_triggers(cards: CardSelector) -> EventFilter:
    """For `cannot`: the Auto abilities of `cards` trigger."""
    verbs = ("triggers", "trigger")
    return make_card_event(Event.WOULD_TRIGGER_AUTO, cards, verbs, " its Auto abilities")


def with_other(occasion: EventFilter, card: CardSelector) -> EventFilter:
    """`occasion`, with `THE_OTHER` being `card` as of that moment: `facing(THAT)`."""
    if occasion.other or occasion.alternatives or min(card.zones) < FIRST_PUBLIC_ZONE:
        raise CardError("with_other() takes one event on one card, and a card in a public zone")
    text = f"{occasion.text} (the other card was {describe_selector(card)})"
    return replace(occasion, text=text, other=card, selects_other=True, negation="")


def is_affected(cards: CardSelector, by: CardSelector) -> EventFilter:
    """One of `cards` on the field is affected by the effect of a card that matches `by`."""
    verbs, suffix = ("is affected", "be affected"), f" by {format_card(by)}"
    return replace(make_card_event(Event.IS_AFFECTED, cards, verbs, suffix), other=by)


def arrives(cards: CardSelector, *origins: Zone, by: PlayerReference | None = None) -> EventFilter:
    """A card moves into `cards`, such as `YOU.ener`: from `origins`, by an effect of `by`."""
    if cards.is_single_reference:
        subject, owners = format_reference(cards.card_sets), cards.owners[:1]
    else:
        subject, owners = format_card(cards).partition(" in ")[0], cards.owners
    text = f"when {subject} is put into {format_possessive(*owners)} {format_zone(cards.zones[0])}"
    text += f" from the {join_words(list(map(format_zone, origins)), 'or')}" if origins else ""
    text += f" by {format_possessive(by.who)} effect" if by else ""
    return EventFilter(
        Event.MOVES, text, cards, event_players=(by.who,) if by else (), qualifiers=origins
    )


def moves_from(cards: CardSelector, *origins: Zone) -> EventFilter:
    """A card like `cards` moves from one of `origins` to any zone but the field; not by a crush."""
    subject = replace(cards, zones=tuple(Zone))
    is_hidden = min(origins, default=Zone.DECK) < FIRST_PUBLIC_ZONE
    if is_hidden and (cards.types or cards.colors or cards.has_filters):
        raise CardError(
            f"a card from a hidden zone cannot be filtered, got {describe_selector(cards)}"
        )
    text = f"when {format_card(subject)} is moved{_format_zones('from', origins)}"
    return EventFilter(Event.MOVES, text, subject, qualifiers=origins)


def ability_activates(cards: CardSelector, kind: AbilityKind) -> EventFilter:
    """An ability of `kind`, ENTER or AUTO, of one of `cards` starts to resolve."""
    if kind not in (AbilityKind.ENTER, AbilityKind.AUTO):
        raise CardError(f"kind must be ENTER or AUTO, got {kind!r}")
    text = f"when an [{format_enum_name(kind)}] ability of {format_card(cards)} activates"
    return EventFilter(Event.RESOLVES, text, cards, qualifiers=(kind,))


def is_crushed(player: PlayerReference, by: CardSelector | None = None) -> EventFilter:
    """A Life Cloth of `player` is crushed, by a card that matches `by` if given."""
    subject = f"{format_possessive(player.who)} Life Cloth"
    suffix = f" by {format_card(by)}" if by else ""
    return EventFilter(
        Event.IS_CRUSHED,
        f"when 1 of {subject} is crushed{suffix}",
        other=by,
        event_players=(player.who,),
        negation=f"{subject} cannot be crushed{suffix}",
    )


def takes_damage(player: PlayerReference, by: CardSelector | None = None) -> EventFilter:
    """`player` takes damage, from a card that matches `by` if given."""
    suffix = " damage" + (f" from {format_noun_phrase(by)}" if by else "")
    return replace(make_player_event(Event.TAKES_DAMAGE, player, "take", suffix), other=by)


def loses_the_game(player: PlayerReference, by: CardSelector | None = None) -> EventFilter:
    """For `cannot`: `player` loses the game, to the damage of a card like `by` if given."""
    suffix = " the game" + (f" to damage from {format_noun_phrase(by)}" if by else "")
    return replace(make_player_event(Event.WOULD_LOSE_GAME, player, "lose", suffix), other=by)


def draws(player: PlayerReference) -> EventFilter:
    """`player` draws a card."""
    return make_player_event(Event.DRAWS, player, "draw", " a card")


def _make_card_action(
    event: Event, player: PlayerReference, verb: str, link: str, cards: CardSelector
) -> EventFilter:
    """Return `event` of `player` on a card like `cards`, in any zone and of any owner."""
    subject = replace(cards, owners=tuple(RelativePlayer), zones=tuple(Zone))
    occasion = make_player_event(event, player, verb, f" {link}{format_card(subject)}")
    return replace(occasion, subject=subject)


def uses(
    player: PlayerReference, cards: CardSelector = ANY_CARD, owner: PlayerReference | None = None
) -> EventFilter:
    """`player` uses a spell, ARTS or PIECE that matches `cards`: anyone's, or one of `owner`."""
    occasion = _make_card_action(Event.IS_USED, player, "use", "", cards)
    if owner is None:
        return occasion
    subject = replace(cards, owners=(owner.who,), zones=tuple(Zone))
    return replace(
        make_player_event(Event.IS_USED, player, "use", f" {format_card(subject)}"), subject=subject
    )


def you_use(cards: CardSelector) -> EventFilter:
    """`uses(YOU, cards)`."""
    return uses(YOU, cards)


def guards(player: PlayerReference, cards: CardSelector = ANY_CARD) -> EventFilter:
    """`player` Guards with a card that matches `cards`."""
    return _make_card_action(Event.GUARDS, player, "Guard", "with ", cards)


def bursts(
    player: PlayerReference, cards: CardSelector = ANY_CARD, crushed_by: CardSelector | None = None
) -> EventFilter:
    """`player` uses the Life Burst of one of `cards`; for `cannot`, one `crushed_by` a card."""
    occasion = _make_card_action(Event.BURSTS, player, "use", "the Life Burst of ", cards)
    suffix = f" that is crushed by {format_card(crushed_by)}" if crushed_by else ""
    text, negation = occasion.text + suffix, occasion.negation + suffix
    return replace(occasion, text=text, negation=negation, other=crushed_by)


def activates(cards: CardSelector) -> EventFilter:
    """An Action of a card that matches `cards` is used."""
    return make_card_event(Event.ACTIVATES, cards, ("uses", "use"), " an Action")


def blooms(cards: CardSelector = THIS) -> EventFilter:
    """A Seed blooms into a SIGNI that matches `cards`."""
    return EventFilter(Event.BLOOMS, f"when {format_card(cards)} [Blooms]", cards)


def gets_an_accessory(cards: CardSelector = THIS) -> EventFilter:
    """An Accessory, which is `THE_OTHER`, is attached to a SIGNI that matches `cards`."""
    text = f"when {format_card(cards)} gets an [Accessory]"
    return EventFilter(Event.GETS_AN_ACCESSORY, text, cards)


def is_attached_to(host: CardSelector = THIS) -> EventFilter:
    """A Charm, an Accessory or a Soul is attached to `host`, such as `THIS`."""
    text = f"when a card is attached to {format_card(host)}"
    cards = (charms_of(host), accessories_of(host).or_in(Zone.SOUL))
    first, second = (EventFilter(Event.MOVES, text, subject) for subject in cards)
    return replace(first | second, text=text)


def trap_activates(cards: CardSelector) -> EventFilter:
    """The Trap ability of a card like `cards` activates."""
    subject = replace(cards, zones=tuple(Zone))
    return make_card_event(Event.TRAP_ACTIVATES, subject, ("activates", "activate"), " its [Trap]")


def spends(player: PlayerReference, counter: Counter) -> EventFilter:
    """`player` spends one of `counter`, such as a coin. Several are simultaneous events."""
    suffix = f" 1 [{format_enum_name(counter).removesuffix('s')}]"
    occasion = make_player_event(Event.SPENDS_COUNTER, player, "spend", suffix)
    return replace(occasion, qualifiers=(counter,), negation="")


def becomes_true(condition: Condition) -> EventFilter:
    """`condition`, which must be on power or level, changes from false to true."""
    return EventFilter(Event.BECOMES_TRUE, f"as soon as {condition}", condition=condition)


YOUR_TRAP_ACTIVATES = EventFilter(
    Event.TRAP_ACTIVATES, "when your [Trap] activates", event_players=(YOU.who,)
)
YOU_GUARD = EventFilter(Event.GUARDS, "when you Guard", event_players=(YOU.who,))
YOUR_LIFE_BURSTS = EventFilter(Event.BURSTS, "when you use a Life Burst", event_players=(YOU.who,))
TURN_ENDS = EventFilter(Event.TURN_ENDS, "at the end of the turn")
YOUR_ATTACK_PHASE_STARTS = EventFilter(
    Event.ATTACK_PHASE_STARTS, "at the start of your attack phase", condition=YOUR_TURN
)
OPPONENTS_ATTACK_PHASE_STARTS = EventFilter(
    Event.ATTACK_PHASE_STARTS,
    "at the start of your opponent's attack phase",
    condition=OPPONENTS_TURN,
)
ATTACK_PHASE_STARTS = EventFilter(Event.ATTACK_PHASE_STARTS, "at the start of each attack phase")
YOUR_TURN_ENDS = EventFilter(Event.TURN_ENDS, "at the end of your turn", condition=YOUR_TURN)
YOU_DRAW = EventFilter(Event.DRAWS, "when you draw a card", event_players=(YOU.who,))
A_PLAYER_REFRESHES = EventFilter(Event.REFRESHES, "when either player refreshes")
ITS_ATTACK_ENDS = EventFilter(Event.ATTACK_ENDS, "when this card's attack ends", THIS)
CHANGES_LANE = EventFilter(Event.CHANGES_LANE, "when this card moves to another lane", THIS)
HEAVEN = EventFilter(Event.HEAVEN, "when this card reaches [Heaven]", THIS)
IS_VANISHED_FACING_THE_OTHER = EventFilter(
    Event.IS_VANISHED,
    "when this card is vanished (the other card was in front of it)",
    THIS,
    facing(THIS),
    selects_other=True,
)
