"""Setting up, the phases of a turn, refreshing, and the caps that make every game end."""

from collections import Counter

import pytest
from support.actions import NO
from support.cards import (
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    FREEZE,
    HANAYO_2,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SERVANT,
    TAMA_0,
    TAMA_1,
    TAMA_2,
    TAMA_3,
    TRETT,
    WHITE,
)
from support.scenario import Scenario, get_prompt

from wixoss_env import IllegalActionError
from wixoss_env.engine.state import TURN_LIMIT, Ending
from wixoss_env.engine.vocabulary import Prompt


def count_zones(game, player, *zones):
    return [len(game.get_side(player)[zone]) for zone in zones]


def test_each_player_starts_with_five_cards_seven_life_and_a_level_0_lrig():
    game = Scenario("white-hope", "red-ambition", seed=0)
    for player in range(2):
        assert (game.get_step(), game.to_move) == ("mulligan", player)
        assert count_zones(game, player, "hand", "life", "deck") == [5, 0, 35]
        game.step(NO)
    assert (game.get_step(), game.to_move, game.get_side(0)["lrig"]) == ("ener", 0, [TAMA_0])
    assert count_zones(game, 0, "hand", "life", "deck") == [6, 7, 27]
    assert count_zones(game, 1, "hand", "life", "deck") == [5, 7, 28]


def run_mulligan(seed):
    hand = [KUKRI, KUKRI, IRON, FLAMBER, SERVANT]
    me = {"lrig": [TAMA_0], "hand": hand, "life": [], "deck": [FILLER] * 12}
    return Scenario.create(me, me, step="mulligan", turn=1, seed=seed)


def test_a_mulligan_shuffles_any_cards_back_before_drawing_as_many():
    hands = []
    for seed in range(20):
        game = run_mulligan(seed)
        game.choose(KUKRI, IRON, NO)
        assert game.to_move == 1
        hands.append(Counter(game.get_side(0)["hand"]))
    assert all(hand.total() == 5 and hand >= Counter([KUKRI, FLAMBER, SERVANT]) for hand in hands)
    assert {hand[IRON] for hand in hands} == {0, 1}


def test_the_first_turn_has_no_attack_phase_and_the_second_draws_two():
    game = Scenario.create({"signi": [KUKRI]}, turn=1)
    game.make_move("pass")
    assert (game.position()["turn"], game.get_step(), game.to_move) == (2, "ener", 1)
    assert count_zones(game, 1, "hand") == [2]
    game.pass_until("pre_attack")
    assert game.position()["turn"] == 2


def test_only_the_turn_players_cards_go_up():
    downed = {"signi": [{"card": KUKRI, "down": True}], "lrig_down": True}
    game = Scenario.create(downed, downed, step="lrig_attack")
    game.make_move("pass")
    assert [game.get_lane(player, 0)["down"] for player in range(2)] == [True, False]
    assert [game.get_side(player)["lrig_down"] for player in range(2)] == [True, False]


def test_a_frozen_signi_misses_one_up_phase_and_unfreezes():
    game = Scenario.create({"hand": [FREEZE], "ener": [BLUE]}, {"signi": [KUKRI]})
    game.make_move("use", FREEZE)
    assert (game.get_lane(1, 0)["down"], game.get_lane(1, 0)["frozen"]) == (True, True)
    game.pass_until("signi_attack")
    game.pass_until("signi_attack")
    assert (game.get_lane(1, 0)["down"], game.get_lane(1, 0)["frozen"]) == (True, False)
    assert (game.to_move, game.get_moves("attack")) == (1, [])
    game.pass_until("signi_attack")
    game.pass_until("signi_attack")
    assert game.get_moves("attack") == [{"do": "attack", "zone": 0}]


def test_freezing_does_not_down_a_card():
    game = Scenario.create(None, {"signi": [{"card": KUKRI, "frozen": True}]}, step="lrig_attack")
    game.make_move("pass")
    assert (game.get_lane(1, 0)["down"], game.get_lane(1, 0)["frozen"]) == (False, False)


@pytest.mark.parametrize(("source", "charged"), [({"card": IRON}, IRON), ({"zone": 0}, KUKRI)])
def test_one_card_from_the_hand_or_the_field_may_be_charged(source, charged):
    game = Scenario.create({"hand": [IRON], "signi": [KUKRI]}, step="ener")
    game.make_move("charge", **source)
    assert (game.get_step(), game.get_side(0)["ener"]) == ("grow", [charged])


def create_grow_step(ener, **more):
    lrigs = [TAMA_1, TAMA_2, TAMA_3, HANAYO_2]
    return Scenario.create({"lrig": [TAMA_1], "lrig_deck": lrigs, "ener": ener} | more, step="grow")


def test_a_lrig_grows_once_by_one_level_within_its_type_for_its_cost():
    assert create_grow_step([RED]).get_playable_cards("grow") == set()
    game = create_grow_step([SERVANT] * 4)
    assert game.get_playable_cards("grow") == {TAMA_2}
    game.make_move("grow", TAMA_2)
    assert (game.get_step(), game.get_side(0)["lrig"]) == ("main", [TAMA_1, TAMA_2])
    assert count_zones(game, 0, "ener", "trash") == [3, 1]


def test_a_downed_lrig_stays_down_as_it_grows():
    game = create_grow_step([WHITE], lrig_down=True)
    game.make_move("grow", TAMA_2)
    assert game.get_side(0)["lrig_down"]


def test_placing_needs_an_empty_lane_and_room_under_level_and_limit():
    game = Scenario.create({"lrig": [TAMA_2], "hand": [KUKRI, KUKRI, *[FLAMBER] * 3, CALIBURN]})
    assert game.get_playable_cards("summon") == {KUKRI, FLAMBER}
    game.make_move("summon", FLAMBER, zone=2)
    assert {move["zone"] for move in game.get_moves("summon")} == {0, 1}
    game.make_move("summon", FLAMBER, zone=0)
    assert game.get_moves("summon") == [{"do": "summon", "card": KUKRI, "zone": 1}]
    game.make_move("summon", KUKRI, zone=1)
    assert not game.get_moves("summon")


def test_a_signi_enters_up_and_may_attack_at_once():
    game = Scenario.create({"hand": [KUKRI]})
    game.make_move("summon", KUKRI, zone=1)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=1)
    assert game.count_life(1) == 2


@pytest.mark.parametrize("zones", [[1], [0, 2], [0, 1, 2]])
def test_one_to_three_signi_are_removed_together_once_a_turn(zones):
    game = Scenario.create({"signi": [KUKRI] * 3, "hand": [IRON]})
    game.make_move("remove", zones=zones)
    assert game.get_side(0)["trash"] == [KUKRI] * len(zones)
    game.make_move("summon", IRON, zone=zones[0])
    assert not game.get_moves("remove")
    game.pass_until("main")
    game.pass_until("main")
    assert game.get_moves("remove")


def test_the_turn_player_alone_discards_down_to_six():
    hand = [KUKRI] * 6 + [IRON, FLAMBER]
    game = Scenario.create({"hand": hand}, {"hand": hand}, step="lrig_attack")
    game.make_move("pass")
    with pytest.raises(IllegalActionError):
        game.step(NO)
    game.choose(IRON, KUKRI)
    assert game.get_side(0)["trash"] == [KUKRI, IRON]
    assert count_zones(game, 0, "hand") + count_zones(game, 1, "hand") == [6, 10]


def test_an_effect_for_this_turn_persists_after_the_discard_and_no_more():
    game = Scenario.create(
        {"hand": [KUKRI] * 6 + [IRON], "signi": [{"card": KUKRI, "power": 9000}]}
    )
    game.pass_until("discard")
    assert game.get_lane(0, 0)["power"] == 9000
    game.choose(IRON)
    assert game.get_lane(0, 0)["power"] == 3000


def test_a_refresh_shuffles_the_trash_in_and_trashes_a_life_cloth_with_no_burst():
    me = {"hand": [JETTING_KNOWLEDGE], "deck": [KUKRI], "trash": [IRON], "life": [TRETT, FILLER]}
    game = Scenario.create(me)
    game.make_move("use", JETTING_KNOWLEDGE)
    after = game.get_side(0)
    assert sorted(after["deck"]) == [JETTING_KNOWLEDGE, IRON]
    assert (after["hand"], after["trash"], after["life"]) == ([KUKRI], [TRETT], [FILLER])
    assert (get_prompt(game), after["ener"]) == (Prompt.MOVE, [])


def test_a_game_of_passes_is_truncated_at_the_turn_limit():
    game = Scenario(seed=0)
    while not game.over:
        game.step(game.legal_actions()[0])
    assert (game.winner, game.position()["turn"]) == (None, TURN_LIMIT)
    assert game.record[0].ending == Ending.TURN_LIMIT
