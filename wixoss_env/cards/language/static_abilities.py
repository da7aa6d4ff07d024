"""Const abilities that prohibit, replace, redirect or tax an event. They take triggers' words."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.bytecode import CardSetRegister, Relation, RelativePlayer, Role
from ...engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    VANISH_DESTINATION,
    AbilityKind,
    Cause,
    Event,
    Zone,
)
from ..errors import CardError
from ..formatting import join_words
from ..model.abilities import Ability, Effect, flatten_effects
from ..model.expressions import ALWAYS, CardSelector, Condition
from ..model.triggers import EventFilter
from ..text.noun_phrases import format_noun_phrase, format_subject, format_zone
from ..text.sentences import EffectFormatter
from .causes import caused_by
from .selectors import THIS, YOU, PlayerReference
from .triggers import attacks, format_card, leaves

__all__ = [
    "STAYS_IN_LRIG_DECK",
    "attack_cost",
    "auto_cost",
    "cannot",
    "guard_by_paying",
    "guard_cost",
    "instead",
    "redirect",
    "up_cost",
]

_EFFECT_ONLY_EVENTS = (Event.IS_DOWNED, Event.IS_FROZEN, Event.LEAVES)
"""A cost or a rule that causes one of these always happens."""
_UNCAUSED_EVENTS = (
    Event.ATTACKS,
    Event.GUARDS,
    Event.IS_USED,
    Event.ACTIVATES,
    Event.BURSTS,
    Event.TRAP_ACTIVATES,
    Event.WOULD_ENTER_LANE,
    Event.REFRESHES,
    Event.WOULD_TRIGGER_AUTO,
)
"""The engine checks these before anything causes them."""
_EFFECT_CAUSES = (Cause.EFFECT, Cause.LIFE_BURST)
_DESTINATIONS = (Zone.DECK, Zone.HAND, Zone.ENER, Zone.TRASH, Zone.LRIG_TRASH, Zone.EXCLUDED)


def _convert_event(occasion: EventFilter, word: str, events: Sequence[Event] = ()) -> EventFilter:
    """Return the query for `occasion`, which must have a negation and be one of any `events`."""
    if not isinstance(occasion, EventFilter):
        raise CardError(f"{word}() takes a trigger such as is_vanished(), got {occasion!r}")
    if not occasion.negation or occasion.alternatives or (events and occasion.event not in events):
        raise CardError(f"{word}() does not support the event '{occasion.text}'")
    if occasion.event == Event.TAKES_DAMAGE:
        return replace(occasion, event=Event.WOULD_TAKE_DAMAGE)
    return occasion


def _format_hypothesis(occasion: EventFilter) -> str:
    return "if " + occasion.negation.replace(" cannot ", " would ", 1)


def _has_hidden_subject(occasion: EventFilter) -> bool:
    return occasion.subject is not None and min(occasion.subject.zones) < FIRST_PUBLIC_ZONE


def _concerns_only_you(occasion: EventFilter) -> bool:
    cards = occasion.subject
    if cards is None:
        return occasion.event_players == (RelativePlayer.YOU,)
    is_own = cards.card_sets == (CardSetRegister.THIS,) and cards.relation != Relation.FACING
    return is_own or cards.owners == (RelativePlayer.YOU,)


def _convert_prohibited(occasion: EventFilter) -> EventFilter:
    """Return the query for the prohibition of `occasion`, with the text of that prohibition."""
    occasion = _convert_event(occasion, "cannot")
    event, cards, text = occasion.event, occasion.subject, occasion.negation
    if event in _UNCAUSED_EVENTS and (occasion.causes or occasion.cause_details):
        raise CardError(f"'{text}' cannot depend on a cause")
    if event == Event.CHANGES_POWER and occasion.source:
        raise CardError(f"'{text}' can depend on the causing player, but not on a card")
    if event in _EFFECT_ONLY_EVENTS and not occasion.causes:
        causes = tuple((cause, player) for cause in _EFFECT_CAUSES for player in RelativePlayer)
        occasion, text = replace(occasion, causes=causes), f"{text} by an effect"
    if event in _EFFECT_ONLY_EVENTS and any(cause < Cause.EFFECT for cause, _ in occasion.causes):
        raise CardError(f"only effects can be prohibited in '{text}'")
    if cards and event == Event.LEAVES and _has_hidden_subject(occasion):
        is_in_pile = {Zone.DECK, Zone.LIFE} & {*cards.zones}
        if is_in_pile and (cards.types or cards.colors or cards.has_filters):
            raise CardError(f"cards in a deck or the Life Cloth cannot be filtered in '{text}'")
    if cards and event == Event.ENTERS:  # The card is tested before it reaches the field.
        operands = (cards, *cards.exclusions)
        if any(
            item.statuses or item.keywords or item.alternatives or item.event_counts
            for item in operands
        ):
            raise CardError(f"only printed values can be tested in '{text}'")
        anywhere = replace(cards, zones=tuple(Zone))
        occasion = replace(occasion, subject=anywhere)
        text = text.replace(format_noun_phrase(cards), format_noun_phrase(anywhere))
        text = text.replace("cannot enter", "cannot enter the field")
    return replace(occasion, text=text)


def cannot(occasion: EventFilter, *, when: Condition = ALWAYS, once: bool = False) -> Ability:
    """`occasion` cannot happen while `when` is true: `cannot(is_affected(THIS, by=...))`.

    `cannot(enters(THIS))` works in all zones. A timed one on `bursts` can apply only `once`.
    """
    variants = occasion.variants if isinstance(occasion, EventFilter) else (occasion,)
    first, *others = map(_convert_prohibited, variants)
    if once and any(variant.event != Event.BURSTS for variant in variants):
        raise CardError(f"once=True needs the event bursts(), got '{occasion.text}'")
    text = join_words(list(dict.fromkeys(variant.text for variant in (first, *others))), "and")
    trigger = replace(first, text=text, alternatives=tuple(others))
    is_on_itself = first.subject is not None and first.subject.card_sets == THIS.card_sets
    ability = Ability(AbilityKind.CONST, (), None, when, trigger, once=once, role=Role.PROHIBITION)
    return replace(ability, is_everywhere=is_on_itself and first.event == Event.ENTERS)


def instead(
    occasion: EventFilter,
    *effects: Effect,
    cost: Effect = (),
    optional: bool = False,
    when: Condition = ALWAYS,
    per_turn: int = 0,
    once: bool = False,
    except_vanish: bool = False,
) -> Ability:
    """Pay `cost` and resolve `effects` instead of a vanish, leaving the field or damage.

    A crush, a draw and `pays_for_refresh` are replaced card by card. It applies only if `cost` can
    be paid. The affected player chooses among several. `except_vanish` narrows `leaves`.
    """
    events: tuple[Event, ...] = (Event.IS_VANISHED, Event.LEAVES, Event.TAKES_DAMAGE)
    events += (Event.IS_CRUSHED, Event.DRAWS, Event.WOULD_PAY_REFRESH)
    occasion, costs = _convert_event(occasion, "instead", events), flatten_effects(cost)
    is_leaving = occasion.event == Event.LEAVES
    if (optional or costs or is_leaving) and not _concerns_only_you(occasion):
        raise CardError(f"this replacement must concern you or your SIGNI, got '{occasion.text}'")
    if is_leaving and not (occasion.subject and occasion.subject.zones == (Zone.FIELD,)):
        raise CardError(f"instead() replaces leaving only the field, got '{occasion.text}'")
    if except_vanish and not is_leaving:
        raise CardError(f"except_vanish=True needs the event leaves(), got '{occasion.text}'")
    if except_vanish:
        negation = f"{occasion.negation} without being vanished"
        occasion = replace(
            occasion, qualifiers=occasion.qualifiers or tuple(Zone), negation=negation
        )
    elif is_leaving and Zone.ENER in occasion.qualifiers:
        occasion = replace(occasion, qualifiers=(*occasion.qualifiers, VANISH_DESTINATION))
    steps = flatten_effects(*effects)
    payment = join_words(EffectFormatter().format_clauses(costs), "and") if costs else ""
    text = f"{_format_hypothesis(occasion)}, {'you may ' if optional else ''}"
    text += f"{payment} instead" if payment else "prevent that"
    return Ability(
        AbilityKind.CONST,
        steps,
        costs or None,
        when,
        replace(occasion, text=text + ("; if you do" if steps else "")),
        uses_per_turn=per_turn,
        once=once,
        role=Role.REPLACEMENT,
        is_optional=optional,
    )


def redirect(
    occasion: EventFilter, zone: Zone, *, when: Condition = ALWAYS, once: bool = False
) -> Ability:
    """A card that is vanished or `leaves` goes to `zone`; for the deck, to its bottom.

    A crushed card goes to the trash, with no Life Burst. A timed one can apply only `once`.
    """
    occasion = _convert_event(
        occasion, "redirect", (Event.IS_VANISHED, Event.LEAVES, Event.IS_CRUSHED)
    )
    if occasion.event == Event.IS_CRUSHED and zone != Zone.TRASH:
        raise CardError(f"zone must be TRASH for a crushed card, got {zone!r}")
    if zone not in _DESTINATIONS:
        names = join_words([item.name for item in _DESTINATIONS], "or")
        raise CardError(f"zone must be {names}, got {zone!r}")
    is_revealed = min(occasion.qualifiers, default=Zone.DECK) >= FIRST_PUBLIC_ZONE
    if _has_hidden_subject(occasion) and not (is_revealed and zone >= FIRST_PUBLIC_ZONE):
        raise CardError("a hidden card can be redirected only from a public zone to another")
    is_off_field = occasion.subject is not None and occasion.subject.zones != (Zone.FIELD,)
    destinations = set(occasion.qualifiers or Zone)
    if occasion.event == Event.LEAVES and is_off_field and destinations & {Zone.FIELD, Zone.CHECK}:
        raise CardError(
            "redirect() of a card off the field needs destinations other than Zone.FIELD and "
            f"Zone.CHECK in leaves(), got '{occasion.text}'"
        )
    location = "the bottom of the deck" if zone == Zone.DECK else f"the {format_zone(zone)}"
    outcome = "is excluded" if zone == Zone.EXCLUDED else f"goes to {location}"
    trigger = replace(occasion, text=f"{_format_hypothesis(occasion)}, it {outcome} instead")
    return Ability(
        AbilityKind.CONST,
        (),
        None,
        when,
        trigger,
        once=once,
        role=Role.REDIRECTION,
        destination=zone,
    )


def attack_cost(cards: CardSelector, cost: Effect, *, when: Condition = ALWAYS) -> Ability:
    """`cards` cannot attack unless their player pays `cost`, in which `YOU` is that player."""
    occasion, costs = attacks(cards), flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    trigger = replace(occasion, text=f'{occasion.negation} unless its player pays "{payment}"')
    return Ability(AbilityKind.CONST, (), costs, when, trigger, role=Role.TAX)


def up_cost(cards: CardSelector, cost: Effect) -> Ability:
    """`cards` do not up in the up phase unless their player, who is `YOU` in `cost`, pays it."""
    costs = flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    text = f'{format_card(cards)} does not up in the up phase unless its player pays "{payment}"'
    trigger = EventFilter(Event.IS_UPPED, text, cards)
    return Ability(AbilityKind.CONST, (), costs, trigger=trigger, role=Role.TAX, is_optional=True)


def auto_cost(cards: CardSelector, cost: Effect) -> Ability:
    """An Auto of `cards` does nothing unless their player, who is `YOU` in `cost`, pays it."""
    costs = flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    text = f"if an [Auto] ability of {format_card(cards)} activates, "
    text += f'it does nothing unless its player pays "{payment}"'
    trigger = EventFilter(Event.RESOLVES, text, cards)
    return Ability(AbilityKind.CONST, (), costs, trigger=trigger, role=Role.TAX, is_optional=True)


def guard_cost(player: PlayerReference, cost: Effect, *, when: Condition = ALWAYS) -> Ability:
    """`player` cannot Guard unless they also pay `cost`, in which `YOU` is that player."""
    costs = flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    text = f'{format_subject(player.who)} cannot Guard without also paying "{payment}"'
    trigger = EventFilter(Event.GUARDS, text, event_players=(player.who,))
    return Ability(AbilityKind.CONST, (), costs, when, trigger, role=Role.TAX)


def guard_by_paying(cost: Effect) -> Ability:
    """You may Guard by paying `cost` instead of discarding a card with Guard."""
    costs = flatten_effects(cost)
    payment = join_words(EffectFormatter().format_clauses(costs), "and")
    text = f"to Guard, you may {payment} instead of discarding a card"
    trigger = EventFilter(Event.GUARDS, text, event_players=(RelativePlayer.YOU,))
    return Ability(
        AbilityKind.CONST, (), costs, trigger=trigger, role=Role.REPLACEMENT, is_optional=True
    )


_LEAVES_LRIG_DECK = replace(
    caused_by(leaves(THIS.now_in(Zone.LRIG_DECK)), YOU),
    negation="your costs and effects cannot move this card out of the LRIG deck",
)
STAYS_IN_LRIG_DECK = replace(cannot(_LEAVES_LRIG_DECK), zone=Zone.LRIG_DECK)
