"""Positions for the abilities that targeted fuzzing seldom reaches. Each must fire in play."""

import pytest
from support.cards import JETTING_KNOWLEDGE, KUKRI, NO_LIMIT, SERVANT, WAFFLE_ICE
from support.diva_sample import activate_lrig
from support.scenario import Scenario

from wixoss_env import Action
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.fuzzing.targeted.runner import fuzz_position

MAX_GAMES = 20_000
ENER = {"ener": [SERVANT] * 8}
MAMA, MIRURUN, PIRULUK = ({"lrig": [number]} for number in ("WD20-001", "SP06-001", "PR-046"))
BOUNCE, WISDOM_4, BOND = "WXDi-P00-048", "WXK02-083", "WX25-CP1-034"
CROSS = ["羅石 タイアイ", "WX08-059"]
HIBIKI = {
    "signi": [{"card": "PR-470A", "power": 25000}],
    "lrig": ["PR-102"],
    "lrig_deck": ["PR-470B"],
}
MAGIC_BOX = {"card": "WX24-P3-085", "seed": BOUNCE, "markers": ["magic_box"]}

POSITIONS = {
    ("PR-470B", 2): (HIBIKI, None),
    ("WX07-014", 0): (
        MIRURUN | ENER | {"signi": CROSS, "lrig_deck": ["WX07-014"]},
        {"hand": [JETTING_KNOWLEDGE] * 3},
    ),
    ("WX08-013", 0): (PIRULUK | ENER | {"signi": CROSS, "lrig_deck": ["WX08-013"]}, None),
    ("WX24-P3-069", 1): (
        ENER | {"signi": [MAGIC_BOX | {"card": "WX24-P3-069", "seed": KUKRI}]},
        None,
    ),
    ("WX10-023", 1): (
        ENER | {"lrig_deck": ["WX10-023"]},
        {"trash": [JETTING_KNOWLEDGE], "hand": [JETTING_KNOWLEDGE]},
    ),
    ("WX17-046", 2): (MAMA | {"signi": ["WX17-046", WISDOM_4, WISDOM_4]}, None),
    ("WX24-P3-085", 1): ({"signi": [MAGIC_BOX]}, {"signi": [KUKRI]}),
    ("WX25-P3-050", 0): (NO_LIMIT | ENER | {"lrig_deck": ["WX25-P3-050"]}, None),
    ("WXDi-CP02-082", 1): (
        {"signi": ["WXDi-CP02-082"], "hand": ["WXDi-CP02-082"] * 3, "lrig_deck": [BOND]},
        {"hand": ["WXDi-P09-064"] * 3},
    ),
    ("WXK09-050", 3): (
        PIRULUK | {"signi": [{"card": "WXK09-050", "power": 9000}], "hand": ["WXK09-050"]} | ENER,
        {"life": [BOUNCE] * 3},
    ),
    ("WX17-032", 0): (MAMA | {"signi": ["WX15-037", "WX17-032"]}, {"signi": [None, None, KUKRI]}),
}


@pytest.mark.slow
@pytest.mark.parametrize(("number", "index"), POSITIONS)
def test_the_ability_fires(number, index):
    game = Scenario.create(*POSITIONS[number, index])
    has_fired, counts = fuzz_position(game, get_card_registry().find_card(number), index, MAX_GAMES)
    assert has_fired
    assert counts["failures"] == 0


@pytest.mark.slow
def test_shadow_against_a_declared_power_fires():
    game = activate_lrig("SPDi43-27", {"signi": [KUKRI] * 2}, {"hand": [WAFFLE_ICE]})
    game.choose(*(Action.OPTION + int(digit) for digit in "10000"))
    card = get_card_registry().find_card("SPDi43-27")
    has_fired, counts = fuzz_position(game, card, 2, MAX_GAMES)
    assert has_fired
    assert counts["failures"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "index", "me"),
    [
        ("WXK09-077", 0, {"signi": ["WXK09-077"]}),  # An Auto without its event.
        ("WX08-059", 0, {"signi": ["WX08-059"]}),  # A Const whose condition is false.
        ("WXK03-011", 0, {"key": "WXK03-011"}),  # A prohibition of what nothing attempts.
        ("WXK03-070", 0, {"hand": ["WXK03-070"]}),  # An Enter whose cost is unpayable.
    ],
)
def test_an_ability_that_takes_no_effect_has_not_fired(number, index, me):
    card = get_card_registry().find_card(number)
    has_fired, counts = fuzz_position(Scenario.create(me), card, index, 50)
    assert not has_fired
    assert counts["games"] == 50
