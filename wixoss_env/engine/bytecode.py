"""The instruction set that the card compiler emits and the interpreter executes."""

from typing import Annotated

from .jit.decorators import Enum, kernel
from .jit.records import Flag, Int8, Int16, Int32, Int64, Record
from .vocabulary import Symbol, Zone

CHOICE_REGISTERS = 4
MAX_LOCALS = 6
"""The number of loop counters and mode masks that can be live at once in one ability."""
MAX_MODES = 7
FIRST_MARKER_GROUP = 8
"""The `group` of a PUT_ON_FIELD is a mask of lanes if below this, and else this plus a marker."""

STATUS_DEPENDENCY, PHASE_DEPENDENCY, HISTORY_DEPENDENCY = range(len(Zone), len(Zone) + 3)
"""The dependency mask bits after the zones': the cards' `Status`, the `Step` and the history."""

MEASURED_BOUND = -(10**9) - 1
"""Sentinel for a selector bound that is read from `Frame.measured_value`."""


class RelativePlayer(Enum):
    """A player, relative to the controller of an ability."""

    YOU = 0
    OPPONENT = 1


class CardSetRegister(Enum):
    """The writable card set registers of a frame, then from THIS its read-only context cards."""

    AFFECTED = 0
    CHOICE = 1
    THIS = CHOICE + CHOICE_REGISTERS
    SUBJECT = THIS + 1
    OTHER = THIS + 2
    LRIG = THIS + 3
    OPPONENTS_LRIG = THIS + 4
    CANDIDATE = THIS + 5
    """The card for which a selector's condition is being evaluated."""
    LEFT_ASSIST = THIS + 6
    RIGHT_ASSIST = THIS + 7


class Relation(Enum):
    """How a selector maps the cards in its registers to the selected cards."""

    SAME = 0
    FACING = 1
    UNDER = 2
    ATTACHED = 3
    HOST = 4
    SAME_LANE = 5
    LAST_UNDER = 6
    """Under them when they left the field."""


class FaceDownKind(Enum):
    """The kinds of card in `Zone.SEED`."""

    ANY = 0
    SEED = 1
    MAGIC_BOX = 2
    """In a lane that has `Marker.MAGIC_BOX`."""
    SET_ASIDE = 3
    """In the LRIG zone: its spot is `Spot.LRIG`."""


class Likeness(Enum):
    """The attribute that a selected card must share with the reference cards."""

    NONE = 0
    COLOR = 1
    NAME = 2
    LRIG_TYPES = 3
    CLASS_OF_THREE = 4
    NOTED_COLOR = 5
    NO_COLOR = 6
    NOTED_NAME = 7
    CLASS = 8
    NO_CLASS = 9
    LEVEL = 10
    LRIG_TYPE = 11
    """Any one LRIG type, where LRIG_TYPES needs exactly the same ones."""
    NOTED_CLASS = 12
    NOTED_LANE = 13
    POWER = 14
    CROSS_PARTNER = 15
    """Named in the Cross condition of a reference card."""
    LIMITING = 16
    """Its limiting condition names a LRIG type of a reference card."""


class Group(Enum):
    """A constraint on all cards of one choice together."""

    ANY = 0
    DIFFERENT_NAMES = 1
    DIFFERENT_LEVELS = 2
    SAME_CLASS = 3
    TOTAL_POWER = 4
    PAID_COLORS = 5
    DIFFERENT_CLASSES = 6
    DIFFERENT_COLORS = 7
    SAME_COLOR = 8
    SAME_LEVEL = 9
    SAME_NAME = 10
    TOTAL_LEVEL = 11
    TOTAL_COST = 12
    TOTAL_COUNT = 13
    SAME_POWER = 14
    DIFFERENT_POWERS = 15
    DIFFERENT_COSTS = 16
    ONE_EACH = 17
    """Each card matches its own selector of `Constraint.kinds`."""


class Operator(Enum):
    """How a term's value is combined with the result of the terms before it."""

    ADD = 0
    MULTIPLY = 1
    DIVIDE = 2
    """Rounds down. This and MODULO treat a divisor below 1 as 1."""
    MODULO = 3
    MAXIMUM = 4
    MINIMUM = 5
    ABSOLUTE = 6
    """The absolute value of the result so far; the term's value is ignored."""


class Measure(Enum):
    ONE = 0
    STORED_VALUE = 1
    LOCAL = 2
    MODE_CHOSEN = 3
    YOUR_TURN = 4
    IN_STEPS = 5
    ATTACKS_THIS_TURN = 6
    ATTACK_DEALT_DAMAGE = 7
    IS_GUARD_STEP = 8
    IS_EXTRA_TURN = 9
    PAID_EXTRA = 10
    COUNTER = 11
    MARKED_LANES = 12
    EVENT_COUNT = 13
    """The matching events of this turn. The next term's selector filters their source."""
    LAST_POWER = 14
    LAST_LEVEL = 15
    LIMIT = 16
    COUNT = 17
    """This and later measures are of the cards that the term selects."""
    NAMES = 18
    COLORS = 19
    LEVELS = 20
    CLASSES = 21
    SHARED_CLASSES = 22
    CAN_PAY = 23
    HAS_GROUP = 24
    """Whether `mode` of the cards (0: any number; -1: all) satisfy `constraint`."""
    BONDED = 25
    """The number of cards whose owner has a Bond with their name."""
    PAYABLE_TIMES = 26
    """How many times the cards, as ener, pay the term's cost."""
    HAS_LEVEL_SUM = 27
    """Whether the levels total `mode`, as a Wisdom condition reads them."""
    POWER = 28
    """This and later measures are per card, and are combined by the `Operator` `mode`."""
    LEVEL = 29
    CRUSHES_THIS_TURN = 30
    PRINTED_POWER = 31
    PRINTED_LEVEL = 32
    COST = 33
    LRIG_TYPES = 34
    SPOT = 35
    """1 plus the `Spot` of a card on the field, or else 0."""
    ATTACKS = 36
    TEAM = 37
    """An id of a LRIG's team, or 0."""
    FACING_MARKERS = 38
    """The `Marker` bitmask of the lane in front of a SIGNI."""
    LAYER_ABILITIES = 39
    DEFINITION_ID = 40
    SILENCED = 41
    """1 for a card on the field that has lost its abilities."""
    ABILITY_KINDS = 42
    """A bit per `AbilityKind` that a card has: at present on the field, and else as printed."""


class PickMode(Enum):
    ALL_OR_NONE = 0
    AS_MANY_AS_POSSIBLE = 1
    UP_TO = 2


class Duration(Enum):
    THIS_TURN = 0
    NEXT_TURN = 1
    YOUR_NEXT_TURN = 2
    OPPONENTS_NEXT_TURN = 3
    THROUGH_OPPONENTS_NEXT_TURN = 4
    """From now until the end of the opponent's next turn."""
    THROUGH_YOUR_NEXT_TURN = 5
    THROUGH_NEXT_TURN = 6
    UNTIL_YOUR_NEXT_TURN = 7
    """From now until the controller's next turn starts."""
    THIS_ATTACK = 8
    THIS_GAME = 9
    THIS_ATTACK_PHASE = 10
    THROUGH_YOUR_NEXT_ENER_PHASE = 11
    UNTIL_YOUR_NEXT_MAIN_PHASE = 12


class Role(Enum):
    """What an ability does about the event that it matches."""

    TRIGGER = 0
    """Also the role of every ability that matches no event."""
    PROHIBITION = 1
    REPLACEMENT = 2
    """Its code runs instead of the event."""
    REDIRECTION = 3
    """The event happens, but the card goes to another zone."""
    TAX = 4
    """Its code is a cost of the event."""
    REQUIREMENT = 5
    """The player must choose the event if it is possible."""
    PERMISSION = 6
    """The event is allowed where the rules would not allow it."""
    SCALING = 7
    """The amount of the event is multiplied by `AbilityRecord.factor`."""


class CauseDetail(Enum):
    """The bits of `AbilityRecord.cause_details` after those of the `AbilityKind` members."""

    LANCER = 8
    S_LANCER = 9
    KEYWORD_ACTION = 10


class Tracking(Enum):
    """The records, other than the history of an `Event`, that only some cards need."""

    TIME_ORDER = 0
    LAST_VALUES = 1
    EVENT_PHASES = 2


class Phase(Enum):
    DRAW = 0
    """Also the up phase."""
    ENER = 1
    GROW = 2
    MAIN = 3
    ATTACK = 4
    """The turn's latest attack phase."""
    END = 5
    EARLIER_ATTACK = 6


class Period(Enum):
    """When a recorded event happened."""

    THIS_TURN = 0
    PREVIOUS_TURN = 1
    EARLIER = 2


class Change(Enum):
    """What a continuous effect changes: unit attributes, then player attributes, then costs."""

    BASE_POWER = 0
    BASE_LEVEL = 1
    POWER = 2
    DOUBLE_POWER = 3
    LEVEL = 4
    LIMIT = 5
    KEYWORD = 6
    ABILITY = 7
    LOSE_ABILITIES = 8
    LOSE_KEYWORD = 9
    LOSE_GAINED = 10
    """Remove the abilities that effects have given."""
    LOSE_KIND = 11
    """Remove the abilities of one `AbilityKind`."""
    LOSE_ABILITY = 12
    SAME_KEYWORD = 13
    ATTACKS_ALLOWED = 14
    """Set the maximum number of attacks per turn; a negative value lowers it."""
    ATTACK_TAX = 15
    STATUS = 16
    """No change: a timed effect at whose end the unit loses a persistent `Status`."""
    ADD_COLOR = 17
    """This and the next three are written to the card index."""
    SET_COLOR = 18
    MULTI_ENER = 19
    LOSE_MULTI_ENER = 20
    ADD_CLASS = 21
    """This and the changes up to IGNORE_LRIG_TYPE are written to `State.overrides`."""
    LOSE_CLASSES = 22
    BECOME = 23
    """Replace the printed values and abilities with those of another definition."""
    TIMESTAMP = 24
    """No change: a timed effect that dates the Consts of a card off the field."""
    ADD_NAME = 25
    """Only a Const makes this and the later changes."""
    ADD_LRIG_TYPE = 26
    ALSO_LEVELS = 27
    """Its owner's selectors may read any level in a mask."""
    ALSO_TYPE = 28
    """Its owner's selectors may read a `CardType`."""
    WISDOM_LEVELS = 29
    """A Wisdom condition reads any level in a mask."""
    FORBID_COINS = 30
    GUARD = 31
    BURST = 32
    IGNORE_LRIG_TYPE = 33
    IGNORE_LIMITING = 34
    TIMING = 35
    BORROW_ABILITIES = 36
    """This and the next three give the units in the register mask `operand` what `cards` have."""
    BORROW_NAMES = 37
    BORROW_LRIG_TYPES = 38
    BORROW_COLORS = 39
    BASE_LIMIT = 40
    ARTS_PER_TURN = 41
    MAX_SIGNI = 42
    HAND_LIMIT = 43
    LOWEST_GUARD = 44
    GUARD_TAX = 45
    PLAYER_ABILITY = 46
    RULE = 47
    SET_COST = 48
    ADD_COST = 49
    RESTRICT_COST = 50
    """Only the colors of a mask pay the colorless part."""
    UNCOUNTERABLE = 51
    WILDCARD = 52
    """Ener of any color pays one symbol, if the controller of the change is the payer."""


ANY_ZONE_CHANGES = (1 << Change.BORROW_ABILITIES) - (1 << Change.ADD_COLOR)
ANY_ZONE_CHANGES |= 1 << Change.BASE_LEVEL | 1 << Change.LOSE_ABILITIES
ANY_ZONE_CHANGES &= ~(1 << Change.BECOME)
GAINING_CHANGES = 1 << Change.KEYWORD | 1 << Change.ABILITY | 1 << Change.SAME_KEYWORD
GAINING_CHANGES |= 1 << Change.ATTACK_TAX
LOSING_CHANGES = (2 << Change.LOSE_KIND) - (1 << Change.LOSE_ABILITIES)


class Attribute(Enum):
    """What a row of `Selector.attribute_tests` tests, with the value in its `mode`."""

    NAME = 0
    """The value is a predicate on one name, which includes any negation."""
    CLASS = 1
    LRIG_TYPE = 2
    GUARD = 3


class Layer(Enum):
    """The order in which continuous changes apply."""

    EARLY_GAIN = 0
    """Gains of abilities that take part in a layer before GAIN."""
    IMMUNITY = 1
    LOSS = 2
    IDENTITY = 3
    """Colors, classes, names and LRIG types."""
    BASE_LEVEL = 4
    LEVEL = 5
    GAIN = 6
    NESTED_GAIN = 7
    """Gains of Consts that come from a granted Const."""
    BASE_POWER = 8
    POWER = 9
    AFTER_POWER = 10
    """Gains that depend on power."""
    LAST_GAIN = 11
    """The other gains that come from a granted Const."""
    RESTRICTION = 12
    """Lost keywords, and prohibitions of attacks and Guards, which units and players cache."""
    SET_COST = 13
    ADD_COST = 14


EARLY_LAYERS = (1 << Layer.GAIN) - 1
_LAYER_CHANGES = {
    Layer.LOSS: [Change.LOSE_ABILITIES],
    Layer.IDENTITY: [
        *(Change.LOSE_GAINED, Change.LOSE_KIND, Change.ALSO_TYPE, Change.GUARD),
        *range(Change.ADD_COLOR, Change.LOSE_MULTI_ENER),
        *range(Change.ADD_CLASS, Change.ALSO_LEVELS),
        *range(Change.BORROW_NAMES, Change.BASE_LIMIT),
    ],
    Layer.BASE_LEVEL: [Change.BASE_LEVEL, Change.BASE_LIMIT, Change.ALSO_LEVELS],
    Layer.LEVEL: [Change.LEVEL, Change.LIMIT],
    Layer.BASE_POWER: [Change.BASE_POWER],
    Layer.POWER: [Change.POWER, Change.DOUBLE_POWER],
    Layer.LAST_GAIN: [Change.ATTACKS_ALLOWED],
    Layer.RESTRICTION: [Change.LOSE_KEYWORD, Change.LOSE_ABILITY, Change.LOSE_MULTI_ENER],
    Layer.SET_COST: [Change.SET_COST],
    Layer.ADD_COST: [Change.ADD_COST, Change.RESTRICT_COST, Change.UNCOUNTERABLE, Change.WILDCARD],
}
_CHANGE_LAYERS = tuple(
    int(next((layer for layer in _LAYER_CHANGES if change in _LAYER_CHANGES[layer]), Layer.GAIN))
    for change in Change
)


@kernel
def is_color_change(change: int) -> bool:
    """Return whether `change` sets a card's colors, or the colors that it pays as ener."""
    return Change.ADD_COLOR <= change <= Change.LOSE_MULTI_ENER


@kernel
def get_layer(change: int) -> int:
    return _CHANGE_LAYERS[change]


class InstructionFlag(Enum):
    """The bit positions of `Instruction.flag_mask`."""

    AS_A_COST = 0
    MODIFIABLE_COST = 1
    """A PAY to which cost changes apply."""
    SECRET = 2
    """A MAY or MODES whose choices depend on hidden cards, or a CREATE of a hidden card."""
    WITHOUT_ENTER = 3
    WITHOUT_BURST = 4
    RECYCLED = 5
    """Crushed cards go to the trash, and the deck's top card replaces each."""
    IGNORING_LIMITING = 6
    AT_THE_BOTTOM = 7
    SHUFFLED = 8
    DOWNED = 9
    TARGETING = 10
    EXTRA_COST = 11
    """A MAY for an optional cost, such as a Bet."""
    STORED_AMOUNT = 12
    """A PAY of `Frame.stored_value` ener."""
    CHANGES_PRICE = 13
    """A MAY for an optional cost that is declared before the ener cost is computed."""
    FOR_ACTIONS = 14
    """A cost change that applies to Action abilities, and not to using cards."""
    FILTERED_MODES = 15
    """A MODES that offers only the modes in the mask `Frame.measured_value`."""
    IN_BATTLE = 16
    REMOVING = 17
    """A GIVE_STATUS or MARK_LANE that removes its status or marker."""
    NOT_A_SEARCH = 18
    """The selector is a union whose only deck cards are those of a card set register."""
    ON_TOP = 19
    """A MOVE into or within the deck that leaves `group` cards above the moved card."""
    PAYING = 20
    """A USE whose ener cost is paid."""
    WITHOUT_ABILITIES = 21
    """A PUT_ON_FIELD whose SIGNI have no abilities."""
    THEN_EXCLUDED = 22
    """A USE whose card is excluded when it leaves the check zone."""
    PER_CARD = 50
    """A CHANGE whose amount is evaluated with each card in the CANDIDATE register."""
    IN_HIDDEN_ZONES = 40
    """A Const's CHANGE whose result for hidden cards is looked up by their zone."""
    KEYWORD_ACTION = 30
    """A move that the game names, such as Exceed or Ener Charge."""
    MEASURED_MINIMUM = 41
    """A MODES with UP_TO that takes at least `Frame.measured_value` modes."""
    AS_THE_ATTACKER = 42
    """A PUT_ON_FIELD whose SIGNI replaces an attacker that has left."""
    LANE_BY_CONTROLLER = 43
    """A PUT_ON_FIELD for the opponent in which the controller chooses the lane."""
    IN_ANY_COLORS = 44
    """A USE whose ener cost can be paid with any colors."""


class Op(Enum):
    """The opcodes, in contiguous ranges that the interpreter dispatches on."""

    JUMP_UNLESS = 0
    """Jump to address `operand` unless the condition `terms` holds."""
    JUMP = 1
    """Jump to address `operand`."""
    MEASURE = 2
    """Store the amount `terms` as the variable bound of the next instruction's selector."""
    STORE_VALUE = 3
    """Store the amount `terms` as the frame's stored value."""
    STORE_LOCAL = 4
    """Store the amount `terms` in the frame's local variable number `output_register`."""
    RESET_MODES = 5
    """Clear local `output_register`, in which the mask for a MODES with FILTERED_MODES is built."""
    STORE_CARDS = 6
    """Store the cards that match `cards` in `output_register`."""
    NEGATE_ATTACK = 7
    """Negate the current attack if its attacker matches `cards`."""
    COUNTER_SPELL = 8
    """Skip the rest of the spell or Life Burst that this ability interrupted."""
    GROW = 9
    """Grow into the LRIG `cards`, or without a selector into the source card."""
    ENTER = 10
    """Put the Key `cards`, or without a selector the source Resona or Key, onto the field."""
    EXTRA_TURN = 11
    """Give the turn player another turn after this one."""
    END_TURN = 12
    """End the turn, discarding all frames and triggers."""
    END_PHASE = 13
    """End the main or attack phase, once the pending effects and triggers have resolved."""
    MOVE_LANE = 14
    """Move `cards` to the lane of the SIGNI in the register mask `operand`."""
    CHEER = 15
    """Move the source card to the Cheer Zone if that is empty."""
    ADD_TIMED_ABILITY = 16
    """Give `who` ability `operand` for duration `mode`, once per card of `cards`."""
    ACTIVATE_TRAP = 17
    """Turn up the first of the controller's Traps in `cards`, and resolve its Trap ability."""
    MOVE = 18
    """Move `cards` to zone `mode`; the register mask `operand` holds the host, if any."""
    DOWN = 19
    """Down `cards`."""
    UP = 20
    """Up `cards`."""
    FREEZE = 21
    """Freeze `cards`."""
    GIVE_STATUS = 22
    """Give `cards` the persistent status `mode`."""
    LOOK = 23
    """Show `cards` to player `who`."""
    REVEAL = 24
    """Show `cards` to both players."""
    CHANGE = 25
    """Apply change `mode` with value `terms` to `cards` or `who`, for duration `operand`."""
    PICK_AT_RANDOM = 26
    """Store `terms` random cards of `cards` in `output_register`."""
    PICK_TOP = 27
    """Store the top `terms` cards of pile `operand` of `who` in `output_register`."""
    PICK_UNTIL = 28
    """Like PICK_TOP, but reveal cards until those that match `cards` reach `constraint`."""
    MOVE_TOP = 29
    """Move the top `terms` cards of pile `operand` of `who` to zone `mode`."""
    SHUFFLE = 30
    """Shuffle the deck of `who`."""
    ADD_COUNTERS = 31
    """Add `terms` to counter `mode` of `who`."""
    CRUSH = 32
    """Crush `terms` Life Cloth of `who`."""
    DAMAGE = 33
    """Deal damage to `who`."""
    PAY = 34
    """Have `who` pay `cost` in ener, `terms` times if given. If they cannot, jump to `operand`."""
    MAY = 35
    """Jump to `operand` unless `who` accepts, can pay `cost` and meets the condition `terms`."""
    MODES = 36
    """Pick `terms` of `group` modes, labelled from `operand` on, into local `output_register`."""
    CHOOSE = 37
    """Have `who` pick `terms` of `cards` into `output_register`, by `PickMode` `mode`."""
    DECLARE = 38
    """Store what `who` declares: a number or color up to `terms`, or a name among `cards`."""
    VANISH = 39
    """Vanish `cards`; `mode` is the `Vanishing`."""
    ARRANGE = 40
    """Have `who` order the `cards` of player `operand` in their pile or at the deck bottom."""
    REARRANGE = 41
    """Have the controller assign the SIGNI of `who`, or with `mode` TRAP their Traps, to lanes."""
    PUT_ON_FIELD = 42
    """Have `who` put up to `terms` of `cards` into their lanes that `group` and `operand` allow."""
    CREATE = 43
    """Create the Craft `operand`, or puppets of `cards`: in the LRIG deck if that is `mode`."""
    EXCHANGE = 44
    """Swap the source SIGNI with one of `cards`, which are off the field."""
    MARK_LANE = 45
    """Have the controller put marker `mode` on a lane of `who`, or on that of `operand`."""
    SET_FACE_DOWN = 46
    """Have the controller set `cards` in lanes, in zone `mode`; as Magic Boxes if `group`."""
    BLOOM = 47
    """Have the controller turn any number of their Seeds in empty lanes face up."""
    PREVENT = 48
    """Have the controller replace the suspended damage, crush or draw, or else apply it."""
    USE = 49
    """Have the controller use one of `cards`, or grow into it, without paying ener."""
    CUT_IN = 50
    """Offer the opponent Spell Cut-Ins until they pass."""
    ACTIVATE = 51
    """Resolve the Life Burst, Trap or Song Fragment, by `AbilityKind` `mode`, of one of `cards`."""
    RELOCATE = 52
    """Have the controller move one of `cards` to an empty lane of its player."""
    SWAP = 53
    """Exchange the locations of `cards`, if they are two cards of one player."""
    TURN_FACE_DOWN = 54
    """Turn the SIGNI `cards` face down in their lanes, into zone `mode`: FACE_DOWN or TRAP."""
    TURN_FACE_UP = 55
    """Turn the face-down `cards` whose lanes have no SIGNI into SIGNI."""
    PAY_TAXES = 56
    """Have the controller pay each tax on the source card; with `mode`, report one as unpaid."""
    LOSE_GAME = 57
    """Have `who` lose the game, unless that is prohibited."""
    USE_EXCEED = 58
    """Have the controller use, for free, an Action of their LRIG with Exceed up to `terms`."""
    SKIP_COST = 59
    """Jump to address `operand` if a USE_EXCEED has started this ability."""


FIRST_CARD_OP, FIRST_PLAYER_OP, FIRST_DECISION_OP = Op.MOVE, Op.PICK_AT_RANDOM, Op.PAY


class Span(Record):
    start: Int32
    stop: Int32


class Cost(Record):
    symbols: Annotated[list[Int8], Symbol.ANY + 1]
    either: Annotated[Int8, "mask of the colors that pay an EITHER symbol"]
    total: Int8
    wildcard_count: Annotated[Int8, "number of colored symbols that any ener can pay"]


class TrackingMasks(Record):
    """What a game must record for its cards. Other games skip that work."""

    events: Annotated[Int64, "a bit per `Event` whose history is queried"]
    sourced_events: Annotated[Int64, "the `events` that a query filters by their source"]
    retained_events: Annotated[Int64, "the `events` that a query counts in earlier turns"]
    origins: Annotated[Int32, "mask of the origin zones of the queried MOVES"]
    destinations: Int32
    extras: Annotated[Int8, "a bit per `Tracking`"]


@kernel
def merge_tracking(masks: TrackingMasks, other: TrackingMasks) -> None:
    """Add the bits of `other` to `masks`."""
    masks.events |= other.events
    masks.sourced_events |= other.sourced_events
    masks.retained_events |= other.retained_events
    masks.origins |= other.origins
    masks.destinations |= other.destinations
    masks.extras |= other.extras


class Constraint(Record):
    """A `Group` that the cards of one choice must satisfy together."""

    group: Int8
    is_required: Annotated[Flag, "picking no card does not satisfy `min_total`"]
    min_total: Annotated[Int32, "this and the next bound a total; they can be MEASURED_BOUND"]
    max_total: Int32
    kinds: Annotated[Span, "terms, of which only the selectors are read"]


class Selector(Record):
    """A card filter. A bitmask field that is 0 does not filter."""

    owners: Int8
    relation: Int8
    zones: Int32
    registers: Int16
    excluded_registers: Int16
    types: Int16
    colors: Int8
    has_filters: Annotated[Flag, "any field below is set"]
    is_cost: Annotated[Flag, "the cards will be trashed as a cost"]
    multi_ener: Flag
    face_down_kind: Annotated[Int8, "the `FaceDownKind` of the cards in `Zone.SEED`"]
    second_colors: Annotated[Int8, "a card must also have one of these"]
    excluded_colors: Int8
    life_burst: Annotated[Int8, "1 requires one, -1 requires none"]
    likeness: Int8
    reference_registers: Int16
    predicate: Annotated[Int16, "index of a predicate on printed values, or 0"]
    fixed_predicate: Annotated[Int16, "the part of `predicate` that tests no `Attribute`"]
    attribute_tests: Annotated[
        Span, "terms: the rest. `ends_sum` ends a disjunction, and a `factor` of -1 negates"
    ]
    statuses: Int32
    keywords: Int64
    min_level: Int32
    max_level: Int32
    min_power: Int32
    max_power: Int32
    clauses: Annotated[
        Span, "terms: COUNT with factor 1 for an alternative or -1 for an exclusion; EVENT_COUNT"
    ]
    condition: Annotated[Span, "terms: evaluated with each card in the CANDIDATE register"]


class AmountTerm(Record):
    """A term of a sum. An amount is one sum, and a condition a sequence of tests `sum >= 0`.

    A condition is true if evaluation ends exactly at its end, and false if it skips beyond it.
    """

    measure: Int8
    operator: Int8
    who: Annotated[Int8, "the `RelativePlayer` whose counter, limit or markers are measured"]
    ends_sum: Flag
    skip_if_true: Annotated[Int16, "if `ends_sum`: terms to skip when the sum is >= 0"]
    skip_if_false: Int16
    mode: Annotated[Int16, "operand: a local, a mode's bit in the locals, a `Counter` or a mask"]
    cost: Annotated[Cost, "operand of CAN_PAY"]
    event_players: Annotated[Int8, "this and the next two filter the events of EVENT_COUNT"]
    causes: Int16
    qualifiers: Int32
    phases: Annotated[Int8, "a bit per `Phase` whose events it counts, or 0 for all"]
    needs_play_cost: Flag
    last_period: Annotated[Int8, "the `Period` of EVENT_COUNT; EARLIER includes all of them"]
    factor: Int32
    constraint: Annotated[Constraint, "operand of HAS_GROUP"]
    cards: Selector


class Instruction(Record):
    op: Int8
    who: Annotated[Int8, "the player who decides, or whose deck, Life Cloth or rules it affects"]
    output_register: Annotated[Int8, "receives the picked cards"]
    mode: Annotated[Int8, "a PickMode, Change, Duration, Prompt, Status, Marker, Counter or Zone"]
    verb: Annotated[Int8, "the `Verb` reported with the decision"]
    layer: Int8
    group: Annotated[Int8, "the number of modes"]
    flag_mask: Int64
    operand: Annotated[Int32, "address, ability, Craft, pile, host, bound or duration"]
    terms: Span
    constraint: Constraint
    cards: Selector
    cost: Cost
