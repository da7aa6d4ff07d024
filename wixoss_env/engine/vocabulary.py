"""Game constants and enums. Observations contain enum values: append members, never reorder."""

from .jit.decorators import Enum

LANES = 3
STARTING_HAND = 5
STARTING_LIFE = 7
HAND_LIMIT = 6
MAX_LEVEL = 5
MAX_UNIT_LEVEL = 61
"""Changed levels saturate here, so that a set of levels fits a bitmask."""

NO_CARD = -1
NOBODY = -1
NO_ABILITY = -1
NO_SPOT = -1
NO_MARKER = -1
UNBOUNDED = 10**9
"""Powers and stored values saturate at this magnitude, which fits 32 bits."""


class Color(Enum):
    WHITE = 0
    RED = 1
    BLUE = 2
    GREEN = 3
    BLACK = 4
    COLORLESS = 5


class Symbol(Enum):
    """The ener cost symbols after the five colors, which use their `Color` values."""

    EITHER = 5
    ANY = 6


class CardType(Enum):
    LRIG = 0
    ASSIST = 1
    SIGNI = 2
    RESONA = 3
    SPELL = 4
    ARTS = 5
    KEY = 6
    PIECE = 7


class Zone(Enum):
    """A card's location. The first two are ordered piles."""

    DECK = 0
    LIFE = 1
    HAND = 2
    TRAP = 3
    SEED = 4
    LRIG_DECK = 5
    ATTACHED = 6
    """A Charm."""
    ENER = 7
    TRASH = 8
    FIELD = 9
    UNDER = 10
    ACCESSORY = 11
    SOUL = 12
    CHECK = 13
    LRIG_TRASH = 14
    BEAT = 15
    LENT = 16
    """The card is on the opponent's field as a puppet."""
    OUTSIDE = 17
    """A Craft or a puppet that is currently not in the game."""
    EXCLUDED = 18
    FACE_DOWN = 19
    """A SIGNI that an effect has turned face down in its lane. Both players know it."""


FIRST_PUBLIC_ZONE = Zone.ENER
VANISH_DESTINATION = 30
"""Stands for the ener zone when the replacements of leaving are queried for a vanish."""
HIDDEN_ZONES = (1 << FIRST_PUBLIC_ZONE) - 1


class Spot(Enum):
    """A position on a player's field. Lane `i` faces the opponent's lane `i`."""

    LANE_0 = 0
    LANE_1 = 1
    LANE_2 = 2
    LRIG = 3
    LEFT_ASSIST = 4
    RIGHT_ASSIST = 5
    KEY = 6
    CHEER = 7


SPOTS = len(Spot)
ALL_SPOTS = 2**SPOTS - 1
ALL_LANES = 2**LANES - 1
SIGNI_SPOTS = ALL_LANES | 1 << Spot.CHEER
ASSIST_SPOTS = 1 << Spot.LEFT_ASSIST | 1 << Spot.RIGHT_ASSIST
LRIG_SPOTS = 1 << Spot.LRIG | ASSIST_SPOTS


class Marker(Enum):
    """A marker on a lane. A lane holds at most one of each."""

    VIRUS = 0
    GATE = 1
    HASTALYK = 2
    NO_ATTACKS = 3
    """Until the turn ends, the SIGNI here cannot attack."""
    MAGIC_BOX = 4
    """The lane's face-down card in `Zone.SEED` is a Magic Box, and not a Seed."""


class Counter(Enum):
    """A per-player counter."""

    COINS = 0
    LRIG_BARRIERS = 1
    SIGNI_BARRIERS = 2
    LIMIT_UPPERS = 3
    SUBSCRIBERS = 4
    """In tens of thousands."""
    COLLABOLIVERS = 5
    MIKOMIKO_BODYGUARDS = 6
    RELAY_PIECES_USED = 7
    DISCARDS_THIS_TURN = 8
    CHARGES_THIS_TURN = 9
    """Cards moved from the deck to the ener zone."""


PER_TURN_COUNTERS = (Counter.DISCARDS_THIS_TURN, Counter.CHARGES_THIS_TURN)
"""The counters that are reset each turn."""
SUBSCRIBERS_PER_COUNT = 10_000
MAX_COINS = 5
MAX_COUNT = 127
LIMIT_UPPER_LEVEL, LIMIT_UPPER_BONUS = 3, 2


class Step(Enum):
    MULLIGAN = 0
    DRAW = 1
    ENER = 2
    GROW = 3
    MAIN = 4
    PRE_ATTACK = 5
    DEFENSE = 6
    SIGNI_ATTACK = 7
    LRIG_ATTACK = 8
    END = 9
    DISCARD = 10
    OVER = 11


class Timing(Enum):
    MAIN_PHASE = 0
    ATTACK_PHASE = 1
    SPELL_CUT_IN = 2


class Keyword(Enum):
    GUARD = 0
    MULTI_ENER = 1
    LANCER = 2
    ASSASSIN = 3
    DOUBLE_CRUSH = 4
    CANNOT_ATTACK = 5
    CANNOT_BE_VANISHED = 6
    CHARM_SHIELD = 7
    """Its Charm may be trashed instead of a vanish."""
    LURE = 8
    """The opponent must place SIGNI in front of it if they can."""
    UNAFFECTED_BY_OWN_ARTS = 9
    UNAFFECTED_BY_OPPONENTS_ARTS = 10
    UNAFFECTED_BY_OPPONENTS_SPELLS = 11
    UNAFFECTED_BY_OPPONENTS_SIGNI = 12
    UNAFFECTED_BY_OPPONENTS_LRIGS = 13
    S_LANCER = 14
    TRIPLE_CRUSH = 15
    SHADOW = 16
    NARROW_SHADOW = 17
    """Shadow against only the cards that one of its abilities selects."""
    NARROW_LANCER = 18
    ATTACKS_WHILE_DOWN = 19
    NOT_VANISHED_BY_OPPONENTS_EFFECTS = 20
    TURNS_WEAKENING = 21
    """Power reductions by the opponent's effects become equal increases."""
    TRASHES_WHAT_IT_VANISHES = 22
    VANISHES_TO_THE_TRASH = 23
    SHOOT = 24
    NARROW_ASSASSIN = 25


IMMUNITIES = (2 << Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS) - (1 << Keyword.UNAFFECTED_BY_OWN_ARTS)
EXTERNAL_KEYWORDS = IMMUNITIES | 1 << Keyword.CHARM_SHIELD | 1 << Keyword.LURE
"""The keywords that record another card's effect and do not count as a card's own abilities."""
EXTERNAL_KEYWORDS |= 1 << Keyword.VANISHES_TO_THE_TRASH


class Status(Enum):
    UP = 0
    DOWN = 1
    FROZEN = 2
    CHARMED = 3
    WITHOUT_ABILITIES = 4
    IN_THE_CENTER_LANE = 5
    FROM_THE_TRASH = 6
    NOT_FROM_THE_HAND = 7
    IN_A_SIDE_LANE = 8
    ATTACKING = 9
    WITH_AN_ACCESSORY = 10
    WITHOUT_A_SOUL = 11
    CROSSED = 12
    INFECTED = 13
    """This and the next two follow the order of `Marker`."""
    AT_A_GATE = 14
    AT_HASTALYK = 15
    AWAKE = 16
    """This and later statuses persist until the unit leaves the field; Drive ends with the turn."""
    BLOOD_CRYSTAL_ARMED = 17
    IN_DRIVE = 18
    PUPPET = 19


class Rule(Enum):
    """A rule change that applies to one player."""

    SKIP_ENER_PHASE = 0
    SKIP_GROW_PHASE = 1
    DRAW_ONLY_ONE = 2
    ONLY_ONE_SIGNI = 3
    MUST_ATTACK = 4
    CANNOT_TRASH_OWN_SIGNI = 5
    CANNOT_USE_SPELLS = 6
    CANNOT_GAIN_CARDS = 7
    """In their own turn, outside the draw and grow phases, no card can be added to their hand."""
    LIFE_CANNOT_BE_CRUSHED = 8
    ALL_ENER_IS_MULTI = 9
    IGNORE_LIMITING = 10
    """For ARTS and spells."""
    VANISHED_SIGNI_ARE_TRASHED = 11
    POWERLESS_SIGNI_ARE_TRASHED = 12
    SIGNI_WEAKEN_DOUBLY = 13
    CANNOT_RAISE_OR_LOWER_POWER = 14
    SIGNI_ARE_BLACK = 15
    """Outside the ener zone."""
    COSTS_CHANGE = 16
    """Set by the engine while a cost modifier may apply to this player's cards."""
    CANNOT_GUARD = 17
    EFFECTS_WEAKEN_DOUBLY = 18
    SIGNI_ARE_ALSO_BLACK = 19
    """On the field and in the ener zone."""
    CANNOT_PAY_ENER = 20
    WISDOM_IS_ACTIVE = 21


class AbilityKind(Enum):
    """The four printed kinds, a Life Burst, the effect of playing the card, and a Trap."""

    CONST = 0
    ENTER = 1
    AUTO = 2
    ACTION = 3
    BURST = 4
    PLAY = 5
    TRAP = 6
    SONG = 7
    """A Song Fragment, which a LRIG uses as its own effect."""


class RuleAbility(Enum):
    """Ids of the rule procedures written in the card language, which come first in every pool."""

    MULLIGAN = 0
    HAND_LIMIT = 1
    LANCER = 2
    S_LANCER = 3
    TAX = 4
    PREVENTION = 5
    BARRIER = 6
    HASTALYK = 7
    MIKOMIKO_BODYGUARD = 8
    BATTLE_VANISH = 9
    ZERO_POWER_VANISH = 10
    """This and BATTLE_VANISH run only when a replacement effect applies to the vanish."""
    TRASHING = 11
    CHARGING = 12
    """This and TRASHING run only when a replacement effect applies to a move by the rules."""


SHORTHAND_KEYWORDS = 1 << Keyword.CANNOT_BE_VANISHED | 1 << Keyword.CHARM_SHIELD
SHORTHAND_KEYWORDS |= 1 << Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS
SHORTHAND_KEYWORDS |= 1 << Keyword.TRASHES_WHAT_IT_VANISHES | 1 << Keyword.VANISHES_TO_THE_TRASH
SHORTHAND_KEYWORDS |= 1 << Keyword.TURNS_WEAKENING | 1 << Keyword.SHOOT
SHORTHAND_KEYWORDS |= 1 << Keyword.LURE | 1 << Keyword.ATTACKS_WHILE_DOWN
SHORTHAND_RULES = 1 << Rule.SKIP_ENER_PHASE | 1 << Rule.SKIP_GROW_PHASE | 1 << Rule.DRAW_ONLY_ONE
SHORTHAND_RULES |= 1 << Rule.CANNOT_USE_SPELLS | 1 << Rule.CANNOT_GAIN_CARDS
SHORTHAND_RULES |= 1 << Rule.LIFE_CANNOT_BE_CRUSHED | 1 << Rule.VANISHED_SIGNI_ARE_TRASHED
SHORTHAND_RULES |= 1 << Rule.POWERLESS_SIGNI_ARE_TRASHED
"""The keywords and rules that only name an ability written in the card language.

Their abilities follow those of `RuleAbility` in every pool: keywords, then rules, in enum order.
"""


class Event(Enum):
    """An event that triggers Auto abilities or is logged."""

    TURN_STARTS = 0
    ATTACK_PHASE_STARTS = 1
    TURN_ENDS = 2
    ENTERS = 3
    IS_USED = 4
    RESOLVES = 5
    ATTACKS = 6
    ATTACK_IS_NEGATED = 7
    BATTLES = 8
    IS_VANISHED = 9
    GUARDS = 10
    IS_CRUSHED = 11
    BURSTS = 12
    IS_COUNTERED = 13
    REFRESHES = 14
    MOVES = 15
    IS_DOWNED = 16
    IS_AFFECTED = 17
    BECOMES_TRUE = 18
    LEAVES = 19
    IS_TARGETED = 20
    DRAWS = 21
    GAINS_KEYWORD = 22
    IS_VANISHED_FACING = 23
    """Only an observation feature: a trigger on IS_VANISHED that selects the facing SIGNI."""
    GETS_A_SOUL = 24
    CHANGES_LANE = 25
    ATTACK_ENDS = 26
    HEAVEN = 27
    DAMAGE_IS_PREVENTED = 28
    COUNTER_CHANGES = 29
    LANE_IS_MARKED = 30
    LOSES_ALL_POWER = 31
    STEP_STARTS = 32
    BLOOMS = 33
    """With no subject and the qualifier `Marker.MAGIC_BOX`: a Magic Box is turned face up."""
    TRAP_ACTIVATES = 34
    IS_UPPED = 35
    IS_FROZEN = 36
    ACTIVATES = 37
    TAKES_DAMAGE = 38
    SPENDS_COUNTER = 39
    GETS_AN_ACCESSORY = 40
    DECLARES_NAME = 41
    """Only logged. `LogEntry.ability` holds the definition id of a card with that name."""
    GAINS_STATUS = 42
    IS_RISEN_ON = 43
    IS_REVEALED = 44
    ATTACK_PHASE_ENDS = 45
    POWER_FALLS = 46
    MARKER_IS_REMOVED = 47
    WOULD_ENTER_LANE = 48
    """This and the next two are only queried."""
    WOULD_TRIGGER_AUTO = 49
    WOULD_PAY_REFRESH = 50
    """A refresh would trash a Life Cloth."""
    SHUFFLES = 51
    CHANGES_POWER = 52
    """This and later events never trigger: the rules query whether a matching ability applies."""
    GAINS_ABILITY = 53
    LOSES_ABILITY = 54
    WOULD_ASSASSINATE = 55
    WOULD_BE_TARGETED = 56
    WOULD_LANCE = 57
    WOULD_TAKE_DAMAGE = 58
    WOULD_BURST = 59
    WOULD_TRIGGER_ENTER = 60
    WOULD_LOSE_GAME = 61
    HAS_A_BOND = 62
    """The event of the timed ability that records a Bond with the name in its stored value."""


class Cause(Enum):
    """What makes an event happen."""

    RULE = 0
    ATTACK = 1
    """A battle, or the damage of an attack."""
    COST = 2
    EFFECT = 3
    """Any effect other than a Life Burst."""
    LIFE_BURST = 4


class PowerVariant(Enum):
    """The qualifier of `Event.CHANGES_POWER`."""

    LOWERED = 0
    RAISED = 1
    LOWERED_BY_A_CONST = 2
    RAISED_BY_A_CONST = 3


class Vanishing(Enum):
    """The cause of a vanish."""

    IN_BATTLE = 0
    BY_AN_EFFECT = 1
    FOR_WANT_OF_POWER = 2


class AttackVariant(Enum):
    """The qualifier of `Event.ATTACKS`. The first three are distances from the facing lane."""

    FACING = 0
    ADJACENT_LANE = 1
    FAR_LANE = 2
    WHILE_DOWN = 3
    """This and later members are only queried."""
    DAMAGING_IN_ANY_LANE = 4
    REDIRECTED = 5
    ALSO_ADJACENT_LANES = 6
    BY_AN_ASSIST = 7
    UNBLOCKED = 8
    WHILE_IN_DRIVE = 9


class Targeter(Enum):
    """The kind of source that targets a card."""

    ASSIST = 0
    LIFE_BURST = 1
    OTHER = 2


class Prompt(Enum):
    """The kind of a decision."""

    NONE = 0
    MOVE = 1
    LANE = 2
    ABILITY = 3
    REMOVE_MORE = 4
    PAY_ENER = 5
    PICK = 6
    MAY = 7
    NUMBER = 8
    TRIGGER_ORDER = 9
    GUARD = 10
    LIFE_BURST = 11
    CUT_IN = 12
    OVER_LIMIT = 13
    MODE = 14
    COLOR = 15
    REARRANGE = 16
    SHIELD = 17
    TRAP = 18
    PREVENTION = 19
    ZONE = 20
    """A SIGNI zone for the `Verb`: to mark, to set a card in, to bloom or to attack."""
    NAME = 21
    """A card name, declared by choosing any card that has it."""
    CLASS = 22


class Verb(Enum):
    """The category of an effect, for observations and bots."""

    NONE = 0
    VANISH = 1
    BOUNCE = 2
    TRASH = 3
    WEAKEN = 4
    DOWN = 5
    FREEZE = 6
    STOP_ATTACK = 7
    CRUSH = 8
    DISCARD = 9
    DRAW = 10
    SEARCH = 11
    RECOVER = 12
    CHARGE = 13
    STRENGTHEN = 14
    GRANT = 15
    PUT_ON_FIELD = 16
    UP = 17
    MILL = 18
    ARRANGE = 19
    RETURN_TO_DECK = 20
    COUNTER = 21
    CHANGE_RULES = 22
    ADD_LIFE = 23
    DAMAGE = 24
    MOVE_LANE = 25
    ATTACH = 26
    USE = 27
    PROTECT = 28
    SILENCE = 29
    LOOK = 30
    CHANGE_COST = 31
    TO_ENER = 32
    EXCLUDE = 33
    GAIN = 34
    """Coins and other counters."""
    SPEND = 35
    MARK = 36
    SET_FACE_DOWN = 37
    BLOOM = 38
    ATTACK = 39
    AWAKEN = 40
    """Also used for giving any other persistent `Status`."""
    PREVENT_DAMAGE = 41


class Action(Enum):
    """The first action of each range in the action space."""

    PASS = 0
    YES = 1
    MY_SPOT = 2
    THEIR_SPOT = 10
    ATTACK = 18
    REMOVE = 26
    ACTIVATE = 34
    ACTIVATE_ELSEWHERE = 42
    OPTION = 43
    CARD = 59


OPTIONS = Action.CARD - Action.OPTION
