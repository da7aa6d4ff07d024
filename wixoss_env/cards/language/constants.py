"""The constants and enums of the card language: ener, colors, timings, keywords and classes."""

from ...engine.bytecode import Duration, Group, Likeness, Phase
from ...engine.vocabulary import (
    Cause,
    Color,
    Counter,
    Keyword,
    Marker,
    Rule,
    Status,
    Step,
    Targeter,
    Timing,
    Vanishing,
    Zone,
)
from ..model.class_families import Family
from ..model.ener import FREE, Ener
from ..model.printed_values import UNLIMITED, Icon
from ..model.signi_classes import SigniClass

__all__ = [
    "ANCIENT_WEAPON",
    "ANGEL",
    "ANY",
    "APPARITION",
    "ARM",
    "ASSASSIN",
    "ATOM",
    "ATTACK_PHASE",
    "BACTERIA",
    "BEAUTIFUL_TECHNIQUE",
    "BLACK",
    "BLUE",
    "CANNOT_ATTACK",
    "CHARMED",
    "COLORLESS",
    "COOKING",
    "CRIMSON_LOTUS",
    "DEVIL",
    "DOUBLE_CRUSH",
    "DOWN",
    "DRAGON_BEAST",
    "EARTH_BEAST",
    "ELECTRIC_MACHINE",
    "FREE",
    "FROZEN",
    "GEM",
    "GREEN",
    "GUARD",
    "LABYRINTH",
    "LANCER",
    "MAIN_PHASE",
    "MULTI_ENER",
    "ORE",
    "ORIGIN_SPIRIT",
    "PLANT",
    "POISON_FANG",
    "RED",
    "RIDING_MACHINE",
    "SHADOW",
    "SKY_BEAST",
    "SPACE",
    "SPELL_CUT_IN",
    "S_LANCER",
    "TRICK",
    "TRIPLE_CRUSH",
    "UNLIMITED",
    "UP",
    "VALOR",
    "VIRTUAL",
    "WATER_BEAST",
    "WEAPON",
    "WHITE",
    "Cause",
    "Counter",
    "Duration",
    "Family",
    "G",
    "Group",
    "Icon",
    "K",
    "Keyword",
    "Likeness",
    "Marker",
    "Phase",
    "R",
    "Rule",
    "SigniClass",
    "Status",
    "Step",
    "Targeter",
    "U",
    "Vanishing",
    "W",
    "Zone",
]

ANY = Ener(((),))
W, R, U, G, K = (Ener(((color,),)) for color in Color if color != Color.COLORLESS)

WHITE, RED, BLUE, GREEN, BLACK, COLORLESS = Color
MAIN_PHASE, ATTACK_PHASE, SPELL_CUT_IN = Timing
UP, DOWN, FROZEN, CHARMED = Status.UP, Status.DOWN, Status.FROZEN, Status.CHARMED
GUARD, MULTI_ENER, LANCER = Keyword.GUARD, Keyword.MULTI_ENER, Keyword.LANCER
ASSASSIN, DOUBLE_CRUSH = Keyword.ASSASSIN, Keyword.DOUBLE_CRUSH
S_LANCER, TRIPLE_CRUSH = Keyword.S_LANCER, Keyword.TRIPLE_CRUSH
SHADOW, CANNOT_ATTACK = Keyword.SHADOW, Keyword.CANNOT_ATTACK

ARM = SigniClass.ARM
WEAPON = SigniClass.WEAPON
ORE = SigniClass.ORE
GEM = SigniClass.GEM
ELECTRIC_MACHINE = SigniClass.ELECTRIC_MACHINE
WATER_BEAST = SigniClass.WATER_BEAST
EARTH_BEAST = SigniClass.EARTH_BEAST
SKY_BEAST = SigniClass.SKY_BEAST
PLANT = SigniClass.PLANT
DEVIL = SigniClass.DEVIL
ANGEL = SigniClass.ANGEL
ANCIENT_WEAPON = SigniClass.ANCIENT_WEAPON
ORIGIN_SPIRIT = SigniClass.ORIGIN_SPIRIT
LABYRINTH = SigniClass.LABYRINTH
DRAGON_BEAST = SigniClass.DRAGON_BEAST
ATOM = SigniClass.ATOM
BEAUTIFUL_TECHNIQUE = SigniClass.BEAUTIFUL_TECHNIQUE
POISON_FANG = SigniClass.POISON_FANG
SPACE = SigniClass.SPACE
VALOR = SigniClass.VALOR
TRICK = SigniClass.TRICK
BACTERIA = SigniClass.BACTERIA
COOKING = SigniClass.COOKING
APPARITION = SigniClass.APPARITION
RIDING_MACHINE = SigniClass.RIDING_MACHINE
VIRTUAL = SigniClass.VIRTUAL
CRIMSON_LOTUS = SigniClass.CRIMSON_LOTUS
