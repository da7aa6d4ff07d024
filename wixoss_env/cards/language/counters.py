"""Per-player counters: coins, Barriers and the other members of `Counter`."""

from ...engine.bytecode import Measure, Op
from ...engine.vocabulary import SUBSCRIBERS_PER_COUNT, Counter, Verb
from ..model.abilities import Operation
from ..model.expressions import Amount, Number, Summand
from .selectors import YOU, PlayerReference

__all__ = ["coins", "gain", "remove_counters", "spend", "your"]

_COUNTER_NOUNS = {
    Counter.COINS: "[Coin]",
    Counter.LRIG_BARRIERS: "[LRIG Barrier]",
    Counter.SIGNI_BARRIERS: "[SIGNI Barrier]",
    Counter.LIMIT_UPPERS: "[Limit Upper]",
    Counter.SUBSCRIBERS: "[Subscribers]",
    Counter.COLLABOLIVERS: "[CollaboLiver]",
    Counter.MIKOMIKO_BODYGUARDS: "[Mikomiko Bodyguard]",
    Counter.RELAY_PIECES_USED: "[Relay] PIECEs used in this game",
    Counter.DISCARDS_THIS_TURN: "cards discarded this turn",
    Counter.CHARGES_THIS_TURN: "cards moved from the deck to the ener zone this turn",
}


def _get_unit(counter: Counter) -> int:
    return SUBSCRIBERS_PER_COUNT if counter == Counter.SUBSCRIBERS else 1


def _format_count(counter: Counter, number: Number) -> str:
    if isinstance(number, Amount):
        return f"{_COUNTER_NOUNS[counter]} equal to {number}"
    return f"{number * _get_unit(counter):,} {_COUNTER_NOUNS[counter]}"


def your(counter: Counter) -> Amount:
    """Your value of `counter`."""
    text = f"your number of {_COUNTER_NOUNS[counter]}"
    return Amount((Summand(Measure.COUNTER, mode=counter),), text, _get_unit(counter))


def gain(counter: Counter, number: Number = 1, player: PlayerReference = YOU) -> Operation:
    """`player` gains `number` of `counter`, such as coins or Barriers."""
    text = f"{'gain' if player == YOU else 'your opponent gains'} {_format_count(counter, number)}"
    is_barrier = counter in (Counter.LRIG_BARRIERS, Counter.SIGNI_BARRIERS)
    verb = Verb.PROTECT if is_barrier else Verb.GAIN
    return Operation(Op.ADD_COUNTERS, verb, text, amount=number, who=player.who, mode=counter)


def spend(counter: Counter, number: Number = 1) -> Operation:
    """The cost of spending `number` of `counter`."""
    text = f"spend {_format_count(counter, number)}"
    return Operation(Op.ADD_COUNTERS, Verb.SPEND, text, amount=-1 * number, mode=counter)


def coins(number: Number) -> Operation:
    """The cost of paying `number` coins."""
    return spend(Counter.COINS, number)


def remove_counters(player: PlayerReference, counter: Counter, number: Number) -> Operation:
    """`player` loses `number` of `counter`, or all that they have."""
    subject = "lose" if player == YOU else "your opponent loses"
    text = f"{subject} {_format_count(counter, number)}"
    return Operation(
        Op.ADD_COUNTERS, Verb.NONE, text, amount=-1 * number, who=player.who, mode=counter
    )
