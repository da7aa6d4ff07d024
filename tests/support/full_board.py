"""`WHOLE_BOARD`: a side of a position that sets every field, and the cards in it."""

from support.cards import FILLER

EX = ["WXDi-D07-001", "WXDi-D07-003", "WXDi-D07-004"]
DEUS, DEUS_DRIVE, MACHINA = "WXDi-D07-005", "WXDi-D07-006", "WXDi-D07-008"
EX_ONE, CHIME, KEY, CRAFT = "WXDi-D07-002", "WXDi-D07-012", "WXK02-020", "WXDi-P07-TK01-A"
KUKRI = {"card": "WD01-013", "down": False, "frozen": False, "power": 3000, "level": 1}
TEAM = {"lrig": EX, "assists": [DEUS, MACHINA]}
WHOLE_BOARD = {
    "lrig": EX,
    "lrig_down": False,
    "lrig_frozen": True,
    "assists": [
        {"lrig": [DEUS, DEUS_DRIVE], "down": True, "frozen": False},
        {"lrig": [MACHINA], "down": False, "frozen": True},
    ],
    "key": KEY,
    "signi": [
        KUKRI
        | {"statuses": ["awake", "blood_crystal_armed", "in_drive"], "under": ["WD01-012"]}
        | {"charm": "WD01-009", "accessory": "WD01-011", "soul": EX_ONE},
        KUKRI | {"puppet": True, "markers": ["virus", "gate"], "seed": "WD01-014"},
        {"markers": ["hastalyk", "no_attacks"], "trap": "WX15-085", "seed": FILLER},
    ],
    "cheer": KUKRI | {"card": CRAFT, "power": 2000, "down": True},
    "hand": [FILLER],
    "ener": [],
    "trash": [],
    "life": [FILLER],
    "deck": [FILLER],
    "lrig_deck": [],
    "lrig_trash": [],
    "excluded": [CHIME],
    "beat": [FILLER],
    "spent": [EX[-1]],
    "coins": 5,
    "lrig_barriers": 1,
    "signi_barriers": 2,
    "limit_uppers": 1,
    "subscribers": 400_000,
    "collabolivers": 3,
    "mikomiko_bodyguards": 4,
    "relay_pieces_used": 1,
}
