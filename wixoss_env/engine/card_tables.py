"""The compiled card pool: integer tables that the card compiler fills and the engine reads."""

from typing import Annotated

from .bytecode import AmountTerm, Cost, Instruction, Selector, Span, TrackingMasks
from .jit.decorators import Enum
from .jit.records import Byte, Flag, Int8, Int16, Int32, Int64, Record

MAX_POOL_CARDS = 2**14
MAX_POOL_ABILITIES = 2**15 - 1
MAX_POOL_INSTRUCTIONS = 2**17
MAX_POOL_TERMS = 2**17
MAX_POOL_PREDICATES = 2**11
MAX_POOL_LRIG_TYPES = 2**15 - 1
PREDICATES_PER_WORD = 64
MAX_LRIG_TYPES = 3
DESCRIBED_ABILITIES = 3
ERAS = 2
"""A class of the Diva era is distinct from the older class of the same name."""


class EffectFeatures(Record):
    verb: Annotated[Byte, "its main `Verb`"]
    amount: Annotated[Byte, "cards, or thousands of power"]
    scope: Annotated[
        Byte, "a power or level bound; or 31 + 2 * the `SigniClass` it names, + 1 off the field"
    ]


class AbilityFeatures(Record):
    when: Annotated[Byte, "0 for no ability, else 1 + `AbilityKind`, or 16 + an Auto's `Event`"]
    cost: Annotated[Byte, "ener and cards paid, plus 1 if it has a condition or modes"]
    effect: EffectFeatures


class AbilityRecord(Record):
    kind: Int8
    card: Annotated[Int16, "definition id of the card that prints it"]
    timings: Int8
    uses_per_turn: Annotated[Int8, "0 for unlimited"]
    role: Int8
    event: Int8
    events: Annotated[Int64, "a bit per `Event` that it subscribes to, with its alternatives"]
    alternative: Annotated[Int16, "row of a further event filter that it also matches, or 0"]
    cause_details: Annotated[Int16, "a bit per `AbilityKind` or `CauseDetail` that matches, or 0"]
    extra_events: Annotated[Int8, "if grouped: how many events it needs beyond the first"]
    is_immediate: Annotated[Flag, "it resolves before all other queued triggers"]
    selects_other: Annotated[Flag, "`other` selects the event's second card, and does not filter"]
    causes: Annotated[Int16, "bit `2 * Cause + RelativePlayer` per matching cause; 0 for any"]
    zones: Annotated[Int32, "mask of the zone in which it is active instead of the field, or 0"]
    destination: Annotated[Int8, "the zone of a REDIRECTION"]
    factor: Annotated[Int8, "the multiplier of a SCALING"]
    is_optional: Annotated[Flag, "a REPLACEMENT that may be declined"]
    has_secret_cost: Annotated[Flag, "`payable` depends on hidden cards"]
    reads_stored_value: Annotated[Flag, "as a timed ability, it needs its creator's stored value"]
    exceed: Annotated[Int8, "the size of the Exceed in an Action's cost, or 0"]
    answers_team_pieces: Annotated[Flag, "a PIECE that can cut in on a Team PIECE"]
    precedes_spell: Annotated[Flag, "an Enter that does not wait for the resolving effects"]
    is_unsuppressible: Annotated[Flag, "triggers on entering even if Enter abilities do not"]
    payable: Annotated[Span, "that a REPLACEMENT or TAX can be paid; `when` of a BECOMES_TRUE"]
    price_option: Annotated[Int32, "address of its MAY with CHANGES_PRICE, or 0"]
    event_players: Annotated[Int8, "a bit per `RelativePlayer` whose event or effect matches"]
    qualifiers: Annotated[Int32, "mask of a move's origin zones, or of the event's own qualifiers"]
    off_field: Annotated[Flag, "it has `zones`, or concerns its own card's moves or cost"]
    once: Annotated[Flag, "as a timed ability, it ends after applying once"]
    per_game: Annotated[Flag, "usable once per game"]
    grouped: Annotated[Flag, "simultaneous events trigger it once"]
    needs_subjects: Annotated[Flag, "if grouped: queue one trigger per subject card"]
    has_layer_icon: Flag
    ends_with_source: Annotated[Flag, "as a timed ability, it ends when its source moves"]
    is_soul_ability: Annotated[Flag, "belongs to the SIGNI whose Soul its card is"]
    keywords: Annotated[Int64, "a bit per `Keyword` that it gives its unit"]
    condition: Annotated[Span, "to apply, trigger or be used; includes non-ener costs"]
    layers: Annotated[Int16, "for a Const: a bit per `Layer` that it changes"]
    dependency_mask: Annotated[Int32, "zones, statuses and phases that it reads"]
    cost: Cost
    code: Span
    effect_start: Annotated[Int32, "address of the first instruction after its costs"]
    features: AbilityFeatures
    subject: Annotated[Selector, "filter on the event's subject card"]
    other: Annotated[Selector, "filter on the event's second card, such as the SIGNI battled"]
    source: Annotated[Selector, "filter on the card whose effect, cost or attack is the cause"]
    targets: Annotated[Selector, "cards that its main effect could affect, for bots"]


class Trait(Enum):
    """Features in `CardFeatures` other than keywords. Append members, never reorder."""

    RISE = 0
    CROSS = 1
    TRAP = 2
    CONVERT = 3
    CRAFT = 4


class CardFeatures(Record):
    """The observation features of a card definition."""

    type: Annotated[Byte, "0 for no card, else 1 + `CardType`"]
    colors: Annotated[Byte, "a bit per `Color`, none for colorless"]
    level: Annotated[Byte, "printed level"]
    power: Annotated[Byte, "printed power in thousands, or a LRIG's limit"]
    cost: Annotated[Byte, "ener to use it or grow into it"]
    colored_cost: Annotated[Byte, "how much of that cost is in its own color"]
    signi_class: Annotated[Byte, "0 for none, else 1 + its first `SigniClass`"]
    second_class: Annotated[Byte, "the same for its second"]
    coins: Annotated[Byte, "the coins that growing into it gives"]
    keywords: Annotated[Byte, "a bit per `Keyword`"]
    traits: Annotated[Byte, "a bit per `Trait`"]
    timings: Annotated[Byte, "a bit per `Timing`"]
    depends_on: Annotated[
        Byte,
        "what its conditions count, a bit each: deck, Life Cloth, hand, ener, trash, field, "
        "LRIG trash, anything else",
    ]
    burst: EffectFeatures
    abilities: Annotated[
        list[AbilityFeatures],
        DESCRIBED_ABILITIES,
        "then their further effects, then the abilities that they grant",
    ]


class CardRecord(Record):
    """A compiled card definition."""

    type: Int8
    colors: Int8
    level: Int8
    limit: Int8
    coins: Int8
    ener_colors: Annotated[Int8, "mask of the colors that it pays as ener"]
    power: Int32
    keywords: Int64
    lrig_types: Annotated[list[Int16], MAX_LRIG_TYPES, "zero-terminated"]
    limiting: Annotated[list[Int16], MAX_LRIG_TYPES, "types that may play it, zero-terminated"]
    team: Annotated[Int16, "an id of its team, or 0"]
    abilities: Span
    play: Annotated[Int16, "id of the ability that uses it, grows into it or pays for it"]
    burst: Int16
    trap: Int16
    song: Int16
    partners: Annotated[list[Int16], 2, "for Cross: predicates on the left and right SIGNI"]
    features: CardFeatures
    tracking: TrackingMasks
    queries: Annotated[Span, "terms: the pair for each EVENT_COUNT, without filters on cards"]
    classes: Annotated[list[Int64], ERAS, "by era: a bit per `SigniClass`"]
    rise_count: Annotated[Int8, "the number of SIGNI that it is put on"]
    rise: Annotated[Span, "condition for its Rise, with the SIGNI that it is put on in AFFECTED"]
    max_accessories: Int8
    needs_one_partner: Annotated[Flag, "its Cross needs either of `partners`, and not both"]
    predicate_bits: Annotated[
        list[Int64], MAX_POOL_PREDICATES // PREDICATES_PER_WORD, "a bit per predicate"
    ]


class CardPool(Record):
    cards: Annotated[list[CardRecord], MAX_POOL_CARDS]
    abilities: Annotated[list[AbilityRecord], MAX_POOL_ABILITIES]
    code: Annotated[list[Instruction], MAX_POOL_INSTRUCTIONS]
    terms: Annotated[list[AmountTerm], MAX_POOL_TERMS]
