"""Common effects that are composed of several operations."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...engine.bytecode import Duration
from ...engine.vocabulary import Zone
from ..errors import CardError
from ..model.abilities import Effect, ModalEffect, Operation
from ..model.expressions import CardChoice, CardSelector
from ..model.triggers import EventFilter
from .abilities import auto
from .choices import among, at_random, choose, top
from .control_flow import either, one_of, repeat, when
from .effects import look_at, mill, put_on_field, reveal, take, to_bottom, to_hand, trash
from .expressions import there_is
from .modifiers import during, power
from .selectors import OPPONENT, YOU, PlayerReference

__all__ = [
    "dig",
    "discard_at_random",
    "distribute_power",
    "each_mode_once",
    "mill_either_deck",
    "shuffled_to_bottom",
    "to_hand_or_field",
]

_POWER_UNIT = 1000
_MAX_EXHAUSTIBLE_MODES = 3
"""`each_mode_once` compiles an ability for every order of its modes."""

type ChoiceHandler = Callable[[CardChoice], Effect]


def shuffled_to_bottom(cards: CardSelector | CardChoice) -> Operation:
    """Move `cards` to the bottom of your deck in random order."""
    return to_bottom(cards, shuffled=True)


def to_hand_or_field(card: CardChoice) -> Effect:
    """Add the SIGNI `card` to your hand or put it onto the field; reveal one from the deck."""
    first_step = reveal(card) if Zone.DECK in card.cards.zones or card.cards.card_sets else card
    return first_step, when(
        replace(there_is(among(card)), text=""), either(to_hand(card), put_on_field(card))
    )


def dig(
    depth: int,
    *kinds: CardSelector,
    up_to: int = 1,
    found: ChoiceHandler = take,
    rest: ChoiceHandler = to_bottom,
) -> Effect:
    """Look at `depth` top cards; apply `found` to `up_to` of each of `kinds`, then `rest`."""
    top_cards = top(YOU.deck, depth)
    picks = [found(choose(replace(kind, card_sets=(top_cards,)), up_to=up_to)) for kind in kinds]
    return look_at(top_cards), picks, rest(top_cards)


def discard_at_random(number: int = 1) -> Operation:
    """Your opponent discards `number` cards selected at random."""
    text = f"your opponent discards {number} card{'' if number == 1 else 's'} at random"
    return replace(trash(at_random(OPPONENT.hand, number)), text=text)


def mill_either_deck(number: int) -> ModalEffect:
    """Trash the top `number` cards of your deck or of your opponent's."""
    return either(mill(number), mill(number, OPPONENT))


def distribute_power(targets: CardChoice, total: int) -> Effect:
    """Divide a change of `total` power among `targets` as you choose, in units of 1000."""
    unit_count, remainder = divmod(abs(total), _POWER_UNIT)
    if remainder or not unit_count:
        raise CardError(f"total must be a non-zero multiple of {_POWER_UNIT}, got {total!r}")
    return targets, repeat(unit_count, power(choose(targets.picked), total // unit_count))


def _add_unchosen_modes(
    occasion: EventFilter, modes: Sequence[Effect], player: PlayerReference
) -> Operation:
    options = [
        (mode, _add_unchosen_modes(occasion, others, YOU) if others else ())
        for index, mode in enumerate(modes)
        for others in [(*modes[:index], *modes[index + 1 :])]
    ]
    ability = auto(occasion, one_of(*options), once=True)
    return replace(during(Duration.THIS_GAME, ability), text="", who=player.who)


def each_mode_once(
    occasion: EventFilter, *modes: Effect, player: PlayerReference = YOU
) -> Operation:
    """For the game, `player` has: on `occasion`, resolve one of `modes` not chosen before."""
    if len(modes) > _MAX_EXHAUSTIBLE_MODES:
        raise CardError(f"modes must be at most {_MAX_EXHAUSTIBLE_MODES}, got {len(modes)}")
    text = during(Duration.THIS_GAME, auto(occasion, one_of(*modes))).text
    if player == OPPONENT:
        text = text.replace("you have", "your opponent has", 1)
    return replace(
        _add_unchosen_modes(occasion, modes, player), text=f"{text} Each mode works once"
    )
