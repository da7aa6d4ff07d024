"""The attack rules, sentence by sentence, and the keywords that change an attack."""

import pytest
from support.actions import NO, YES
from support.cards import (
    BAROQUE_DEFENSE,
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    COELACANTH,
    DONT_MOVE,
    DRAW_TWO,
    FILLER,
    FLAMBER,
    GREEN,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    LAEVATEINN,
    MIDORIKO_4,
    MYU,
    ROMAIL,
    SASHE,
    SEIRYU,
    SERVANT,
    STORM_WARNING,
    TAMA_4,
    THE_EARTH,
    TRETT,
    WHITE,
)
from support.scenario import Scenario, get_prompt

from wixoss_env.engine.vocabulary import Prompt


def create_signi_attack_step(me=None, opponent=None):
    return Scenario.create(me, opponent, step="signi_attack")


def create_lrig_attack_step(me=None, opponent=None):
    return Scenario.create(me, opponent, step="lrig_attack")


def test_attacks_are_made_only_in_the_two_attack_steps():
    game = Scenario.create({"signi": [KUKRI]}, step="ener")
    seen = []
    while game.position()["turn_player"] == 0:
        seen.append((game.get_step(), game.to_move, game.get_moves("attack")))
        game.make_move("pass")
    assert seen == [
        ("ener", 0, []),
        ("grow", 0, []),
        ("main", 0, []),
        ("pre_attack", 0, []),
        ("defense", 1, []),
        ("signi_attack", 0, [{"do": "attack", "zone": 0}]),
        ("lrig_attack", 0, [{"do": "attack"}]),
    ]


def test_attacking_downs_a_signi_which_cannot_then_attack():
    game = create_signi_attack_step({"signi": [KUKRI]})
    game.make_move("attack", zone=0)
    assert game.get_lane(0, 0)["down"]
    assert not game.get_moves("attack")


def test_attacking_downs_the_lrig_which_cannot_then_attack():
    game = create_lrig_attack_step()
    game.make_move("attack")
    assert game.get_side(0)["lrig_down"]
    assert not game.get_moves("attack")


def test_a_downed_card_attacks_again_once_it_is_up():
    game = create_signi_attack_step({"signi": [{"card": KUKRI, "down": True}], "lrig_down": True})
    assert not game.get_moves("attack")
    game.pass_until("signi_attack")
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.make_move("pass")
    game.make_move("attack")
    assert game.count_life(1) == 1


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
def test_attacks_are_made_one_at_a_time_in_any_order(order):
    game = create_signi_attack_step({"signi": [KUKRI] * 3})
    for made, zone in enumerate(order, 1):
        game.make_move("attack", zone=zone)
        assert game.count_life(1) == 3 - made
        assert {move["zone"] for move in game.get_moves("attack")} == set(order[made:])


def test_two_signi_may_attack_and_the_third_stay_up():
    game = create_signi_attack_step({"signi": [KUKRI] * 3})
    game.make_move("attack", zone=0)
    game.make_move("attack", zone=1)
    game.pass_until("ener")
    assert [signi["down"] for signi in game.get_side(0)["signi"]] == [True, True, False]
    assert not game.get_side(0)["lrig_down"]
    assert game.count_life(1) == 1


@pytest.mark.parametrize(("at", "user"), [("pre_attack", 0), ("defense", 1)])
def test_any_number_of_attack_phase_cards_and_abilities_may_be_used(at, user):
    armed = {
        "lrig": [TAMA_4, SASHE],
        "signi": [KUKRI],
        "lrig_deck": [BAROQUE_DEFENSE, DONT_MOVE, DRAW_TWO],
        "hand": [JETTING_KNOWLEDGE],
        "ener": [SERVANT] * 5,
    }
    game = Scenario.create(*((armed, None) if user == 0 else (None, armed)), step=at)
    assert game.to_move == user
    assert game.get_playable_cards("use") == {BAROQUE_DEFENSE, DONT_MOVE}
    game.make_move("use", BAROQUE_DEFENSE)
    game.make_move("use", DONT_MOVE)
    game.make_move("activate", SASHE, ability=0)
    assert (game.get_step(), game.to_move) == (at, user)
    assert game.get_side(user)["lrig_trash"] == [TAMA_4, BAROQUE_DEFENSE, DONT_MOVE]
    assert KUKRI in game.get_side(user)["hand"]


def test_nobody_uses_arts_once_their_step_is_over():
    armed = {"signi": [KUKRI], "lrig_deck": [BAROQUE_DEFENSE], "ener": [WHITE] * 2}
    game = Scenario.create(armed, armed, step="defense")
    game.make_move("pass")
    game.make_move("attack", zone=0)
    assert (game.to_move, game.legal_moves()) == (0, [{"do": "pass"}])
    game.make_move("pass")
    assert (game.to_move, game.get_playable_cards("use")) == (0, set())


def test_an_on_attack_ability_resolves_before_the_damage():
    game = create_signi_attack_step(
        {"signi": [COELACANTH], "deck": [IRON, KUKRI]}, {"life": [TRETT]}
    )
    assert not game.get_side(0)["hand"]
    game.make_move("attack", zone=0)
    assert get_prompt(game) == Prompt.LIFE_BURST
    assert game.get_side(0)["hand"] == [IRON]


def create_under_storm_warning(me):
    game = Scenario.create(me, {"lrig_deck": [STORM_WARNING], "ener": [GREEN] * 2}, step="defense")
    game.make_move("use", STORM_WARNING)
    game.make_move("pass")
    return game


def test_a_negated_attack_stops_but_its_on_attack_ability_has_resolved():
    game = create_under_storm_warning({"signi": [COELACANTH]})
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 3
    assert game.get_side(0)["hand"] == [FILLER]
    assert game.get_lane(0, 0)["down"]


def test_a_negated_attack_has_no_battle():
    defender = {"signi": [KUKRI], "lrig_deck": [STORM_WARNING], "ener": [GREEN] * 2}
    game = Scenario.create({"signi": [CALIBURN]}, defender, step="defense")
    game.make_move("use", STORM_WARNING)
    game.make_move("pass")
    game.make_move("attack", zone=0)
    assert game.get_lane_cards(1)[0] == KUKRI


def test_storm_warning_counts_the_lrig_and_ends_with_the_turn():
    game = create_under_storm_warning({"signi": [KUKRI]})
    game.make_move("attack", zone=0)
    game.make_move("pass")
    game.make_move("attack")
    game.pass_until("signi_attack")
    game.pass_until("signi_attack")
    assert game.count_life(1) == 3
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2


@pytest.mark.parametrize(
    ("blocker", "vanishes"), [(KUKRI, True), (FLAMBER, True), (CALIBURN, False)]
)
def test_a_battle_vanishes_a_blocker_of_equal_or_less_power(blocker, vanishes):
    game = create_signi_attack_step({"signi": [FLAMBER]}, {"signi": [blocker]})
    game.make_move("attack", zone=0)
    assert game.get_lane_cards(0)[0] == FLAMBER
    assert game.get_lane_cards(1)[0] == (None if vanishes else blocker)
    assert game.get_side(1)["ener"] == [blocker] * vanishes
    assert game.count_life(1) == 3


def test_only_the_signi_in_front_blocks_and_it_does_so_even_when_down():
    game = create_signi_attack_step(
        {"signi": [KUKRI, KUKRI]}, {"signi": [{"card": CALIBURN, "down": True}]}
    )
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 3
    game.make_move("attack", zone=1)
    assert game.count_life(1) == 2


def test_a_blocker_removed_by_an_on_attack_ability_leaves_the_lane_open():
    strong = {"card": KUKRI, "power": 15000}
    me = {"lrig": [MIDORIKO_4], "signi": [{"card": SEIRYU, "power": 15000}, strong, strong]}
    game = create_signi_attack_step(me, {"signi": [CALIBURN]})
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, 2)
    assert not any("battles" in event for event in game.events)


def test_a_blockers_battle_ability_resolves_after_it_has_lost():
    game = create_signi_attack_step({"signi": [BIG_SERVANT]}, {"signi": [LAEVATEINN]})
    game.make_move("attack", zone=0)
    assert (game.get_side(0)["ener"], game.get_side(1)["ener"]) == ([BIG_SERVANT], [LAEVATEINN])
    vanished = [event for event in game.events if "vanished" in event]
    assert [event.split()[0] for event in vanished] == ["Lævateinn,", "Servant"]


def test_an_attackers_battle_ability_clears_the_lane_too_late_for_damage():
    game = create_signi_attack_step({"signi": [LAEVATEINN]}, {"signi": [BIG_SERVANT]})
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(0)[0], game.get_lane_cards(1)[0], game.count_life(1)) == (
        LAEVATEINN,
        None,
        3,
    )


def test_an_unblocked_signi_crushes_the_top_life_cloth_into_the_ener_zone():
    game = create_signi_attack_step({"signi": [KUKRI]}, {"life": [IRON, FLAMBER]})
    game.make_move("attack", zone=0)
    assert (game.get_side(1)["life"], game.get_side(1)["ener"]) == ([FLAMBER], [IRON])


@pytest.mark.parametrize(("response", "drawn"), [(YES, [FILLER]), (NO, [])])
def test_a_life_burst_waits_in_the_check_zone_and_is_optional(response, drawn):
    game = create_signi_attack_step({"signi": [KUKRI]}, {"life": [TRETT]})
    game.make_move("attack", zone=0)
    assert (game.to_move, game.get_side(1)["check"], game.get_side(1)["ener"]) == (1, [TRETT], [])
    game.choose(response)
    assert (game.get_side(1)["hand"], game.get_side(1)["ener"]) == (drawn, [TRETT])
    assert "check" not in game.get_side(1)


def test_a_life_burst_resolves_before_the_next_attack():
    game = create_signi_attack_step({"signi": [KUKRI, IRON]}, {"life": [ROMAIL, FILLER]})
    game.make_move("attack", zone=0)
    game.choose(YES, IRON)
    assert not game.get_moves("attack")


def test_damage_wins_only_when_no_life_cloth_is_left():
    game = create_signi_attack_step({"signi": [KUKRI, KUKRI]}, {"life": [FILLER]})
    game.make_move("attack", zone=0)
    assert (game.count_life(1), game.over) == (0, False)
    game.make_move("attack", zone=1)
    assert (game.over, game.winner, game.legal_actions()) == (True, 0, [])


def test_no_signi_attacks_once_the_lrig_attack_step_has_begun():
    game = create_signi_attack_step({"signi": [KUKRI]})
    game.make_move("pass")
    assert game.get_moves("attack") == [{"do": "attack"}]
    game.make_move("attack")
    assert game.legal_moves() == [{"do": "pass"}]


def test_the_lrigs_on_attack_ability_resolves_before_the_guard():
    me = {"lrig": [MYU], "signi": [BLACK, BLUE], "hand": [KUKRI]}
    game = create_lrig_attack_step(me, {"hand": [SERVANT]})
    game.make_move("attack")
    assert (game.to_move, game.get_side(0)["hand"]) == (0, [FILLER, KUKRI])
    game.choose(KUKRI)
    assert (get_prompt(game), game.get_side(0)["trash"]) == (Prompt.GUARD, [KUKRI])


def test_discarding_a_guard_card_stops_the_lrigs_damage():
    game = create_lrig_attack_step(None, {"hand": [SERVANT, BIG_SERVANT, KUKRI], "life": []})
    game.make_move("attack")
    assert (game.to_move, len(game.legal_actions())) == (1, 3)
    game.choose(SERVANT)
    assert (game.get_side(1)["trash"], game.over) == ([SERVANT], False)


def test_the_defender_may_keep_a_guard_and_signi_do_not_block_the_lrig():
    game = create_lrig_attack_step(None, {"hand": [SERVANT], "signi": [CALIBURN] * 3})
    game.make_move("attack")
    game.choose(NO)
    assert (game.get_side(1)["hand"], game.count_life(1)) == ([SERVANT], 2)


def test_an_unguarded_lrig_wins_against_no_life_cloth():
    game = Scenario.create({"life": []}, step="lrig_attack", turn_player=1)
    game.make_move("attack")
    assert game.winner == 1


def test_guard_does_not_apply_to_a_signi_attack():
    game = create_signi_attack_step({"signi": [KUKRI]}, {"hand": [SERVANT]})
    game.play({"do": "attack", "zone": 0})
    assert (game.to_move, game.count_life(1)) == (0, 2)


def test_a_card_that_cannot_attack_is_not_offered_until_the_turn_ends():
    defender = {"lrig_deck": [BAROQUE_DEFENSE], "ener": [WHITE] * 2}
    game = Scenario.create({"signi": [KUKRI, IRON]}, defender, step="defense")
    game.make_move("use", BAROQUE_DEFENSE)
    game.choose(KUKRI)
    game.make_move("pass")
    assert game.get_moves("attack") == [{"do": "attack", "zone": 1}]
    game.pass_until("signi_attack")
    game.pass_until("signi_attack")
    assert len(game.get_moves("attack")) == 2


@pytest.mark.parametrize(
    ("keyword", "blocker", "before", "after", "wins"),
    [
        ("double_crush", None, 3, 1, False),
        ("double_crush", None, 0, 0, True),
        ("double_crush", KUKRI, 3, 3, False),
        ("lancer", KUKRI, 3, 2, False),
        ("lancer", KUKRI, 0, 0, False),
        ("lancer", CALIBURN, 3, 3, False),
        ("lancer", None, 3, 2, False),
        ("assassin", CALIBURN, 3, 2, False),
    ],
)
def test_attack_keywords_determine_the_battle_and_the_damage(keyword, blocker, before, after, wins):
    attacker = {"card": FLAMBER, "keywords": [keyword]}
    game = create_signi_attack_step(
        {"signi": [attacker]}, {"signi": [blocker], "life": [FILLER] * before}
    )
    game.make_move("attack", zone=0)
    assert (game.count_life(1), game.over) == (after, wins)


def test_assassin_prevents_the_battle_and_so_lancer():
    attacker = {"card": FLAMBER, "keywords": ["assassin", "lancer"]}
    game = create_signi_attack_step({"signi": [attacker]}, {"signi": [KUKRI]})
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (KUKRI, 2)


def test_cards_crushed_together_are_all_revealed_and_their_owner_orders_the_bursts():
    attacker = {"card": KUKRI, "keywords": ["double_crush"]}
    game = create_signi_attack_step({"signi": [attacker]}, {"life": [TRETT, ROMAIL]})
    game.make_move("attack", zone=0)
    assert (game.to_move, game.get_side(1)["check"]) == (1, [ROMAIL, TRETT])
    game.choose(ROMAIL, YES)
    assert (game.get_side(0)["hand"], game.get_side(1)["hand"]) == ([KUKRI], [])
    game.choose(YES)
    assert (game.get_side(1)["hand"], game.get_side(1)["ener"]) == ([FILLER], [ROMAIL, TRETT])


def test_the_earth_gives_assassin_and_double_crush_as_the_attack_phase_starts():
    me = {"lrig": [SASHE], "signi": [THE_EARTH, KUKRI]}
    game = Scenario.create(me, {"signi": [FLAMBER, FLAMBER]})
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.make_move("attack", zone=1)
    assert (game.get_lane_cards(1), game.count_life(1)) == ([FLAMBER, FLAMBER, None], 1)
