"""Declaring lanes, for effects on whichever SIGNI are in them."""

from dataclasses import replace

from ...engine.bytecode import Duration, InstructionFlag, Likeness, Op, PickMode, RelativePlayer
from ...engine.vocabulary import LANES, Prompt, Status, Verb
from ..errors import CardError
from ..model.abilities import Effect, Operation
from ..model.expressions import CardOperand, CardSelector, get_card_sets
from ..text.noun_phrases import format_possessive, format_reference
from ..text.sentences import DURATION_ENDS
from . import expressions
from .effects import note, trash
from .lanes import in_signi_zones
from .modifiers import during
from .selectors import ALL_SIGNI, PlayerReference
from .static_abilities import cannot
from .turn_events import places_signi_in_declared_lanes

__all__ = [
    "declare_lanes",
    "erase_lane",
    "in_declared_lanes",
    "note_lane_of",
]


def declare_lanes(
    player: PlayerReference | None, count: int = 1, *, up_to: bool = False, empty: bool = False
) -> Operation:
    """Declare `count` lanes of `player`, or with None of either player; if `empty`, empty ones."""
    if count not in range(1, LANES + 1):
        raise CardError(f"count must be from 1 to {LANES}, got {count!r}")
    owner = format_possessive(player.who) if player else "either player's"
    text = f"declare {'up to ' * up_to}{count} of {owner} {'empty ' * empty}lanes"
    return Operation(
        Op.DECLARE,
        Verb.MARK,
        text,
        player.signi if player else ALL_SIGNI,
        count,
        mode=Prompt.ZONE,
        operand=empty,
        group=PickMode.UP_TO if up_to else PickMode.AS_MANY_AS_POSSIBLE,
    )


def in_declared_lanes(cards: CardSelector = ALL_SIGNI) -> CardSelector:
    """The `cards` that are in a lane of `declare_lanes`; a timed ability keeps those lanes."""
    return cards.sharing(Likeness.NOTED_LANE)


def erase_lane(player: PlayerReference, duration: Duration = Duration.THIS_TURN) -> Effect:
    """Empty a lane of `player`, markers too, and keep SIGNI out of it for `duration`."""
    text = f"[Erase] 1 of {format_possessive(player.who)} lanes {DURATION_ENDS[duration]}"
    emptying = trash(in_declared_lanes(in_signi_zones(player)))
    closing = during(duration, cannot(places_signi_in_declared_lanes(player)))
    return (
        replace(declare_lanes(player), text=text, flags=(InstructionFlag.REMOVING,)),
        replace(emptying, text=""),
        replace(closing, text=""),
    )


def note_lane_of(card: CardOperand) -> Operation:
    """Note the lane of the SIGNI `card`, as if `declare_lanes` had declared it."""
    selected = replace(ALL_SIGNI, card_sets=get_card_sets(card))
    terms = [
        2 ** (LANES * owner + lane) * expressions.count(replace(in_lane, owners=(owner,)))
        for owner in RelativePlayer
        for lane, in_lane in enumerate(
            (
                selected.in_left_lane,
                selected.that_are(Status.IN_THE_CENTER_LANE),
                selected.in_right_lane,
            )
        )
    ]
    text = f"declare the lane of {format_reference(selected.card_sets)}"
    return replace(note(sum(terms[1:], terms[0])), text=text)
