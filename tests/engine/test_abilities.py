"""Const, Enter, Action and Auto abilities, and the order of triggers."""

import pytest
from support.actions import NO, YES
from support.cards import (
    BIG_SERVANT,
    BLACK,
    FILLER,
    GET_BIBLE,
    GREEN,
    HIGH_SPIRITS,
    HOLE_DARK,
    IRON,
    KUKRI,
    LAEVATEINN,
    MIDORIKO_4,
    ROMAIL,
    SASHE,
    SUCCU,
    TAMA_3,
    TAMA_4,
    TANSAR_ONE,
    TRETT,
    ULITH_4,
    WHITE,
)
from support.scenario import Scenario, get_prompt
from support.setups import attack_with
from support.sides import make_signi

from wixoss_env.engine.vocabulary import Prompt

CARNIVAL, SERVANT_ZERO = "WXDi-P13-062", "WXDi-P07-TK01-A"


def test_a_const_applies_while_its_card_is_on_the_field_and_covers_later_arrivals():
    game = Scenario.create({"signi": [ROMAIL], "hand": [KUKRI]})
    game.make_move("summon", KUKRI, zone=1)
    assert game.get_lane(0, 1)["power"] == 5000
    game.make_move("remove", zone=0)
    assert game.get_lane(0, 1)["power"] == 3000


def test_a_resolved_effect_covers_only_the_signi_that_were_there():
    me = {"lrig": [MIDORIKO_4], "signi": [KUKRI], "hand": [IRON], "ener": [GREEN]}
    game = Scenario.create(me | {"lrig_deck": [HIGH_SPIRITS]})
    game.make_move("use", HIGH_SPIRITS)
    game.make_move("summon", IRON, zone=1)
    assert (game.get_lane(0, 0)["power"], game.get_lane(0, 1)["power"]) == (8000, 3000)


def test_a_card_that_leaves_the_field_returns_with_its_state_reset():
    game = Scenario.create(
        {"lrig": [TAMA_4, SASHE], "signi": [{"card": KUKRI, "power": 9000, "down": True}]}
    )
    game.make_move("activate", SASHE, ability=0)
    game.make_move("summon", KUKRI, zone=0)
    assert (game.get_lane(0, 0)["power"], game.get_lane(0, 0)["down"]) == (3000, False)


def test_a_signi_at_zero_power_is_vanished():
    game = Scenario.create(
        {"hand": [HOLE_DARK], "ener": [BLACK]}, {"signi": [{"card": KUKRI, "power": 4000}]}
    )
    game.make_move("use", HOLE_DARK)
    assert (game.get_lane_cards(1)[0], game.get_side(1)["ener"]) == (None, [KUKRI])


def test_an_enter_ability_with_no_cost_is_compulsory():
    game = Scenario.create({"lrig": [ULITH_4], "hand": [SUCCU]})
    game.play({"do": "summon", "card": SUCCU, "zone": 0})
    assert (get_prompt(game), game.get_side(0)["trash"]) == (Prompt.MOVE, [FILLER] * 3)


def test_an_enter_ability_with_a_cost_is_optional():
    game = Scenario.create({"hand": [TRETT], "ener": [WHITE], "deck": [FILLER, ROMAIL]})
    game.make_move("summon", TRETT, zone=0)
    declined = game.clone()
    declined.choose(NO)
    assert (declined.get_side(0)["ener"], declined.get_side(0)["hand"]) == ([WHITE], [])
    game.choose(YES, ROMAIL)
    assert (game.get_side(0)["ener"], game.get_side(0)["hand"]) == ([], [ROMAIL])


def test_a_search_may_find_nothing():
    game = Scenario.create({"hand": [GET_BIBLE], "ener": [WHITE]})
    game.make_move("use", GET_BIBLE)
    game.choose(NO)
    assert (get_prompt(game), game.get_side(0)["hand"]) == (Prompt.MOVE, [])


def test_an_action_ability_is_repeatable_unless_it_says_once_a_turn():
    game = Scenario.create({"lrig": [TAMA_3, TAMA_4, SASHE], "signi": [TANSAR_ONE, KUKRI]})
    game.make_move("activate", TANSAR_ONE, zone=0, ability=0)
    game.make_move("activate", SASHE, ability=0)
    game.choose(TAMA_3, KUKRI)
    assert (game.get_side(0)["lrig"], game.get_side(0)["lrig_trash"]) == ([TAMA_4, SASHE], [TAMA_3])
    assert game.get_playable_cards("activate") == {TANSAR_ONE}
    game.pass_until("defense")
    game.pass_until("defense")
    assert game.get_playable_cards("activate") == {SASHE}


def test_the_turn_players_trigger_resolves_before_the_opponents():
    lancer = {"card": BIG_SERVANT, "keywords": ["lancer"]}
    game = Scenario.create({"signi": [lancer]}, {"signi": [LAEVATEINN]}, step="signi_attack")
    game.make_move("attack", zone=0)
    assert "crushed" in game.events[-2]
    assert game.events[-1] == "Servant Q2 is vanished"


def test_a_life_burst_is_ordered_freely_among_its_owners_triggers():
    lancer = {"card": BIG_SERVANT, "keywords": ["lancer"]}
    game = Scenario.create(
        {"signi": [lancer]}, {"signi": [LAEVATEINN], "life": [ROMAIL]}, "signi_attack"
    )
    game.make_move("attack", zone=0)
    assert (game.to_move, get_prompt(game)) == (1, Prompt.TRIGGER_ORDER)
    burst_first = game.clone()
    burst_first.choose(ROMAIL, YES)
    assert (burst_first.get_side(0)["hand"], burst_first.get_side(0)["ener"]) == ([BIG_SERVANT], [])
    game.choose(LAEVATEINN, YES)
    assert (game.get_side(0)["hand"], game.get_side(0)["ener"]) == ([], [BIG_SERVANT])


def test_a_once_a_game_ability_stays_used():
    game = Scenario.create({"lrig": ["WX24-D2-04"], "signi": [KUKRI]})
    game.make_move("activate", "WX24-D2-04", ability=1)
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities("WX24-D2-04") == set()


@pytest.mark.parametrize("silenced", [True, False])
def test_abilities_lost_until_the_turn_ends_are_still_lost_for_an_end_of_turn_trigger(silenced):
    opponent = {"signi": [None, None, "WXDi-P06-033" if silenced else KUKRI]}
    game = attack_with(CARNIVAL, opponent=opponent)
    game.resolve_choices()
    game.make_move("pass")
    game.make_move("pass")
    game.resolve_choices()
    assert (game.position()["turn"], SERVANT_ZERO in game.get_lane_cards(0)) == (5, not silenced)


def test_the_turn_players_new_life_burst_resolves_before_the_opponents_pending_one():
    crushes, draws = "WX01-030", "WD01-011"
    attacker = make_signi(3000, keywords=["double_crush"])
    game = attack_with(attacker, {"life": [draws]}, {"life": [crushes, draws, FILLER]})
    game.choose(crushes, YES)
    assert (get_prompt(game), game.to_move) == (Prompt.LIFE_BURST, 0)
    game.choose(YES)
    assert (get_prompt(game), game.to_move) == (Prompt.LIFE_BURST, 1)
