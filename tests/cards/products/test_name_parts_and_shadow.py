"""Cards that match part of a name, grant a restricted Shadow or trash an Accessory."""

import ast
import unicodedata
from pathlib import Path

import pytest
from support.cards import KUKRI, TAMA_0, TAMA_1
from support.own_cards import define_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards.index.entry import parse_line

CARDS_DIRECTORY = Path(c.__file__).parent
PALBEK = "WX02-042"
LIZE = "WXDi-CP01-005"


def test_every_japanese_name_part_matches_a_card():
    lines = (CARDS_DIRECTORY / "index" / "cards.tsv").read_text("utf-8").splitlines()[1:]
    names = unicodedata.normalize("NFKC", "\n".join(parse_line(line).name_ja for line in lines))
    parts = {
        ast.literal_eval(node.value)
        for path in CARDS_DIRECTORY.glob("products/*.py")
        if "ja=" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.keyword) and node.arg == "ja"
    }
    assert parts
    assert {part for part in parts if unicodedata.normalize("NFKC", part) not in names} == set()


@pytest.mark.parametrize(
    "side", [{"signi": ["WX09-034", PALBEK]}, {"signi": ["WX09-034"], "trash": [PALBEK]}]
)
def test_ropolis_gains_power_from_palbek(side):
    assert Scenario.create(side | {"lrig": ["WD05-001"]}).get_powers(0)[0] == 15000


@pytest.mark.usefixtures("forget_own_cards")
def test_lize_grants_shadow_against_signi_only():
    vanish = c.vanish(c.target(c.OPPONENT.signi))
    attacker = define_signi(c.action(c.FREE, vanish))
    c.define(c.spell("MY-002", "Test Spell", c.WHITE, cost=c.FREE, text=vanish))
    me = {"lrig": [LIZE], "signi": [KUKRI], "deck": ["MY-002"] * 10}
    game = Scenario.create(me, {"signi": [attacker], "hand": ["MY-002"]})
    (move,) = game.get_moves("activate")
    game.play(move)
    game.skip_forced_choices().resolve_choices().pass_until_turn(5, "main")
    game.make_move("activate", attacker, ability=0, zone=0).assert_zones(0, field=[KUKRI])
    game.make_move("use", "MY-002").resolve_choices().assert_zones(0, field=[])


def test_baguette_trashes_one_accessory():
    (ability,) = c.registry.get_card_registry().find_card("WX17-048").abilities
    (cost,) = ability.cost
    assert cost.cards.count == 1


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize(("keyword", "life_count"), [(c.LANCER, 3), (c.SHADOW, 2)])
def test_anne_fifth_negates_only_the_attack_of_a_signi_that_it_can_target(keyword, life_count):
    opponent = {"lrig": [TAMA_0, TAMA_1, "WX05-013"]}
    game = Scenario.create({"signi": [define_signi(keyword)]}, opponent, "signi_attack")
    game.make_move("attack", zone=0).resolve_choices()
    assert game.get_cards(1, "lrig") == ["WX05-013"]
    assert game.count_life(1) == life_count
