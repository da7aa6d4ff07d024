"""Filters on what causes an event."""

import itertools
from dataclasses import replace
from typing import Any

from ...engine.bytecode import CauseDetail, RelativePlayer
from ...engine.vocabulary import AbilityKind, Cause, Counter, Event, Zone
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.expressions import CardSelector
from ..model.triggers import EventFilter
from ..text.noun_phrases import format_possessive, format_reference
from .selectors import ANY_CARD, THIS, YOU, PlayerReference
from .triggers import arrives, format_card, spends

__all__ = [
    "IS_EXCEEDED",
    "YOU_BET",
    "YOU_ENER_CHARGE",
    "YOU_EXCEED",
    "AbilityKind",
    "by_ability",
    "by_damage",
    "by_lancer",
    "caused_by",
    "for_a_resona",
    "not_caused_by",
]

_EFFECT_CAUSES = (Cause.EFFECT, Cause.LIFE_BURST)
_DAMAGE_PHRASES = dict(
    enumerate(("other than by damage", "by plain damage", "by [Double Crush]", "by [Triple Crush]"))
)


def _restrict_cause(occasion: EventFilter, suffix: str, **fields: Any) -> EventFilter:
    """Return `occasion` with the cause filters `fields`, which `suffix` describes."""
    for variant in occasion.variants:
        if repeated := [name for name in fields if getattr(variant, name)]:
            raise CardError(f"'{occasion.text}' already has a filter on {repeated[0]}")
    separator = ", in each case" if occasion.alternatives else ""
    text, negation = (
        occasion.text + separator + suffix,
        occasion.negation and occasion.negation + suffix,
    )
    restricted = occasion.transform(lambda variant: replace(variant, **fields))
    return replace(restricted, text=text, negation=negation)


def _format_causes(causes: tuple[Cause, ...]) -> str:
    if Cause.RULE in causes:
        raise CardError("causes must be those of a player, got RULE")
    if causes == (Cause.EFFECT,):
        return "non-Life Burst effect"
    nouns = [format_enum_name(cause).lower() for cause in causes or (Cause.EFFECT,)]
    return join_words(nouns, "or").replace("life burst", "Life Burst")


def caused_by(
    occasion: EventFilter, agent: PlayerReference | CardSelector, *causes: Cause
) -> EventFilter:
    """`occasion`, caused by a player or by a card like `agent`: by an effect, or by `causes`.

    That card is `THE_OTHER`, unless the event has a second card.
    """
    noun, source, players = _format_causes(causes), None, tuple(RelativePlayer)
    if isinstance(agent, PlayerReference):
        players, suffix = (agent.who,), f" by {format_possessive(agent.who)} {noun}"
    else:
        source = replace(agent, zones=tuple(Zone))
        name = format_reference(agent.card_sets) if agent.card_sets else format_card(source)
        suffix = f" by the {noun} of {name}"
    pairs = tuple(itertools.product(causes or _EFFECT_CAUSES, players))
    return _restrict_cause(occasion, suffix, causes=pairs, source=source)


def not_caused_by(
    occasion: EventFilter, agent: PlayerReference | CardSelector, *causes: Cause
) -> EventFilter:
    """`occasion`, for any reason other than the one that `caused_by` takes in the same form."""
    excluded = caused_by(replace(occasion, text="", negation=""), agent, *causes)
    suffix = f" other than{excluded.text}"
    pairs = tuple(
        pair for pair in itertools.product(Cause, RelativePlayer) if pair not in excluded.causes
    )
    by_other_causes = _restrict_cause(occasion, suffix, causes=pairs)
    if excluded.source is None:
        return by_other_causes
    others = ANY_CARD.excluding(excluded.source)
    by_other_cards = _restrict_cause(occasion, suffix, causes=excluded.causes, source=others)
    return replace(by_other_causes | by_other_cards, text=by_other_causes.text)


def by_ability(occasion: EventFilter, *kinds: AbilityKind) -> EventFilter:
    """`occasion`, which is `caused_by` something, in a resolving ability of one of `kinds`."""
    allowed = (AbilityKind.ENTER, AbilityKind.AUTO, AbilityKind.ACTION, AbilityKind.TRAP)
    if not (occasion.causes and kinds and set(kinds) <= set(allowed)):
        raise CardError("by_ability() takes caused_by() and ENTER, AUTO, ACTION or TRAP")
    names = join_words([f"[{format_enum_name(kind)}]" for kind in kinds], "or")
    return _restrict_cause(occasion, f" (in its {names} ability)", cause_details=kinds)


def by_lancer(occasion: EventFilter, *, s_lancer: bool = False) -> EventFilter:
    """The crush `occasion`, by Lancer; with `s_lancer`, also by S Lancer."""
    details = (CauseDetail.LANCER, CauseDetail.S_LANCER)[: 1 + s_lancer]
    suffix = " as a result of [Lancer]" + (" or [S Lancer]" if s_lancer else "")
    return _restrict_cause(occasion, suffix, cause_details=details)


def by_damage(occasion: EventFilter, *sizes: int) -> EventFilter:
    """The crush `occasion`, by damage; of `sizes`, 2 is a Double Crush and 0 is no damage."""
    if occasion.event != Event.IS_CRUSHED or not set(sizes) <= set(_DAMAGE_PHRASES):
        raise CardError(f"by_damage() takes is_crushed() and sizes from 0 to 3, got {sizes}")
    phrases = [_DAMAGE_PHRASES[size] for size in sizes] or ["by damage"]
    return _restrict_cause(occasion, f" {join_words(phrases, 'or')}", qualifiers=sizes or (1, 2, 3))


def for_a_resona(occasion: EventFilter, resonas: CardSelector = ANY_CARD) -> EventFilter:
    """`occasion`, as the play condition of one of `resonas`, which is `THE_OTHER`."""
    source = replace(resonas.resonas, zones=tuple(Zone))
    return _restrict_cause(
        occasion,
        f" for the play condition of {format_card(source)}",
        causes=tuple(itertools.product([Cause.COST], RelativePlayer)),
        source=source,
        cause_details=(AbilityKind.PLAY,),
    )


_KEYWORD_ACTION = (CauseDetail.KEYWORD_ACTION,)
IS_EXCEEDED = _restrict_cause(
    arrives(THIS.now_in(Zone.LRIG_TRASH)), " for an Exceed", cause_details=_KEYWORD_ACTION
)
YOU_EXCEED = replace(
    arrives(YOU.lrig_trash), text="when you Exceed a card", cause_details=_KEYWORD_ACTION
)
YOU_ENER_CHARGE = replace(
    arrives(YOU.ener, Zone.DECK),
    text="when you [Ener Charge] a card",
    cause_details=_KEYWORD_ACTION,
)
YOU_BET = replace(
    spends(YOU, Counter.COINS), text="when you [Bet] a coin", cause_details=_KEYWORD_ACTION
)
