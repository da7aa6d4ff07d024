"""The invariant violations that the fuzzer detects."""

from ...engine.jit.decorators import Enum


class Fault(Enum):
    NONE = 0
    ZONE = 1
    PILE = 2
    FIELD = 3
    WRONG_DECK = 4
    KNOWLEDGE = 5
    NO_ACTION = 6
    HIDDEN_OFFER = 7
    UNFINISHED = 8
    LEVEL_OR_LIMIT = 9
    OVERFLOW = 10
    OBSERVATION = 11
    ACTION = 12
    OUT_OF_BOUNDS = 13
    STALE = 14
    LANE = 15
    PUPPET = 16
    LOST_CARD = 17
    COUNTER = 18
    ASSIST = 19
    LEAK = 20
    RESAMPLE = 21


FAULT_DESCRIPTIONS = {
    Fault.ZONE: "a card is not in exactly one zone",
    Fault.PILE: "the order of a deck or Life Cloth does not list its cards",
    Fault.FIELD: "the field's spots do not match the cards on the field",
    Fault.WRONG_DECK: "a card is in a zone that its type cannot enter",
    Fault.KNOWLEDGE: "a player does not know a public card, or tracks one they do not know",
    Fault.NO_ACTION: "a running game has no legal action, or a finished one has some",
    Fault.HIDDEN_OFFER: "a player is offered a card that they cannot see",
    Fault.UNFINISHED: "the game continued while an answer, effect, trigger or refresh was pending",
    Fault.LEVEL_OR_LIMIT: "rule processing left a field over its level or limit",
    Fault.OVERFLOW: "one of the game's buffers overflowed",
    Fault.OBSERVATION: "the observation has a value outside its range, or a wrong count",
    Fault.ACTION: "an offered choice has no action of its own in the action space",
    Fault.OUT_OF_BOUNDS: "an array was indexed out of bounds",
    Fault.STALE: "applying the continuous effects again would change the field",
    Fault.LANE: "a lane or a SIGNI has two of a kind of card of which it can have one",
    Fault.PUPPET: "the puppets do not match the cards that are lent, or a Craft is off the field",
    Fault.LOST_CARD: "a player has more or fewer cards of their own than they began with",
    Fault.COUNTER: "a player has an impossible number of coins or of another counter",
    Fault.ASSIST: "an assist is above the center, or the limit is not the sum of the LRIGs'",
    Fault.LEAK: "resampling the hidden cards changed a player's observation",
    Fault.RESAMPLE: "resampling the hidden cards moved a known card, or violated an invariant",
}
