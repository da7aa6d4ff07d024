"""Card numbers that tests share, by short name."""

FILLER = "WD01-010"
"""A SIGNI with no text and no Life Burst."""

TAMA_0, TAMA_1, TAMA_2, TAMA_3, TAMA_4 = (f"WD01-00{5 - level}" for level in range(5))
HANAYO_2, HANAYO_4 = "WD02-003", "WD02-001"
PIRULUK_4 = "WD03-001"
MIDORIKO_4 = "WD04-001"
ULITH_4 = "WD05-001"
SASHE = "WX13-007"
MYU = "WX20-019"

KUKRI = WHITE = "WD01-013"  # Level 1, 3000, no text.
IRON = RED = "WD02-013"  # The same in each color.
BLUE = "WD03-013"
BLACK = "WD05-013"
GREEN = "WD04-015"  # Midoriko only.
FLAMBER = "WD01-012"  # Level 2, 7000, no text.
CALIBURN = "WD01-010"  # Level 3, 10000, no text.
SERVANT = "WD04-017"  # Level 1, Guard, Multi Ener.
BIG_SERVANT = "WD04-016"  # Level 4, 10000, Guard, Multi Ener.

ROMAIL = "WD01-009"
TRETT = "WD01-011"  # Life Burst: draw 1.
BONYA = "WD01-014"
GARNET = "WD02-011"
RMN = "WD03-009"
SMP = "WD03-011"
SEIRYU = "WD04-009"
MISUZAKU = "WD04-010"  # Lancer at 10000 power.
PANDAN = "WD04-014"
METSUM = "WD05-009"
SUCCU = "WD05-014"
COELACANTH = "WXDi-P01-067"
LAEVATEINN = "WX05-047"
PAIMON = "WX04-052"  # Its Charm may be trashed in place of a vanish.
TANSAR_TWO = "WX10-056"
TANSAR_ONE = "WX10-058"
THE_EARTH = "WXEX1-26"

GET_BIBLE = "WD01-015"
JETTING_KNOWLEDGE = "WD01-018"  # Colorless, free: draw 1.
FIRE_PILLAR = "WD02-015"
TOO_BAD = "WD03-015"
HOLE_DARK = "WD05-017"
FREEZE = "WX01-085"

ROCOCO_BOUNDARY = "WD01-006"
AVON = "WD01-007"
BAROQUE_DEFENSE = "WD01-008"
BURNING_STONE = "WD02-008"
DONT_MOVE = "WD03-007"
DRAW_TWO = "WD03-008"
HIGH_SPIRITS = "WD04-006"
ANTI_SPELL = "WX01-018"
STORM_WARNING = "WX10-018"
DOPING = "WX04-027"  # Free, at any timing: +3000 power.
END_HOLE = "WX05-016"

CALL_OUT = "WXDi-D09-P25"  # A free spell that targets any opposing SIGNI.
NEEDLEFISH = "WXDi-P11-067"  # Level 2. Its Enter, for one blue, targets any opposing SIGNI.
WAFFLE_ICE = "WXDi-P03-040"  # Level 3. Its Enter targets up to two.
DEVIL = "WXDi-D09-H22"  # Red, level 2, 10000, with only a Life Burst.
OTHER_TEAM_ASSIST = ["WXDi-D03-005", "WXDi-D03-006"]  # Level 1, in no team of WXDi-D04 to D08.

EX, DEUS_0, DEUS_1, SHIELD = (f"WXDi-D07-00{number}" for number in (4, 5, 6, 7))
MACHINA_0, MACHINA_1, SMASH = "WXDi-D07-008", "WXDi-D07-009", "WXDi-D07-010"
"""Shield, for 3 ener, prevents damage twice. Smash, for 1, gives a SIGNI -12000 power."""
TRIGGER_OF_VICTORY = "WXDi-D07-011"
DXM = {"lrig": [EX], "assists": [[DEUS_0, DEUS_1], [MACHINA_0, MACHINA_1]]}

HIRANA_2, HIRANA_3, GLORY_GROW = "WXDi-D03-003", "WXDi-D03-004", "WXDi-D03-011"
"""Glory Grow gives a level 3 LRIG Double Crush, and forbids Guards."""
NO_LIMIT = {
    "lrig": [HIRANA_3],
    "assists": [["WXDi-D03-005", "WXDi-D03-006"], ["WXDi-D03-008", "WXDi-D03-009"]],
}

ENDLESS_PUNCHLINE = "WXDi-D04-011"
"""A level 3 LRIG may attack three times, less 2 or 1 for a level 1 or 2 SIGNI on the deck."""
CARD_JOCKEY = {
    "lrig": ["WXDi-D04-004"],
    "assists": [["WXDi-D04-005", "WXDi-D04-006"], ["WXDi-D04-008", "WXDi-D04-009"]],
}
