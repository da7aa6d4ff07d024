"""Published rulings, each as a position and its right outcome."""

import pytest
from support.actions import MY_LANE, NO, YES
from support.cards import (
    ANTI_SPELL,
    AVON,
    BAROQUE_DEFENSE,
    BIG_SERVANT,
    BLACK,
    BLUE,
    BONYA,
    CALIBURN,
    DOPING,
    DRAW_TWO,
    END_HOLE,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    GARNET,
    GET_BIBLE,
    GREEN,
    HANAYO_4,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    LAEVATEINN,
    METSUM,
    MIDORIKO_4,
    MISUZAKU,
    PAIMON,
    PANDAN,
    PIRULUK_4,
    RED,
    RMN,
    ROCOCO_BOUNDARY,
    SASHE,
    SERVANT,
    STORM_WARNING,
    SUCCU,
    TANSAR_ONE,
    TANSAR_TWO,
    THE_EARTH,
    TOO_BAD,
    TRETT,
    ULITH_4,
    WHITE,
)
from support.scenario import Scenario, get_prompt

from wixoss_env import Action
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import Prompt

END_THE_TURN = "WX05-016"


def test_a_draw_phase_with_one_card_left_draws_it_refreshes_and_continues():
    game = Scenario.create(None, {"deck": [KUKRI], "trash": [IRON] * 3}, step="lrig_attack")
    game.make_move("pass")
    assert (game.get_step(), game.get_side(1)["hand"], game.get_side(1)["deck"]) == (
        "ener",
        [KUKRI],
        [IRON] * 3,
    )
    assert game.count_life(1) == 2


def test_nobody_is_asked_whether_to_draw():
    game = Scenario.create(step="lrig_attack")
    game.step(NO)
    assert (game.get_step(), game.get_side(1)["hand"]) == ("ener", [FILLER] * 2)


def test_a_card_for_another_lrig_can_be_charged_and_paid_but_not_played():
    me = {"lrig": [HANAYO_4], "hand": [TRETT] * 2, "ener": [WHITE] * 4}
    game = Scenario.create(me | {"lrig_deck": [ROCOCO_BOUNDARY, AVON]}, step="ener")
    game.make_move("charge", TRETT)
    game.make_move("pass")
    assert (game.get_playable_cards("summon"), game.get_playable_cards("use")) == (set(), {AVON})
    game.make_move("use", AVON)
    game.choose(TRETT)
    assert TRETT in game.get_side(0)["trash"]


def test_a_card_for_another_lrig_still_has_its_life_burst():
    game = Scenario.create(None, {"lrig": [HANAYO_4], "life": [TRETT]}, step="lrig_attack")
    game.make_move("attack")
    game.choose(YES)
    assert game.get_side(1)["hand"] == [FILLER]


def test_with_no_deck_and_no_trash_there_is_no_refresh_and_no_loss():
    game = Scenario.create(None, {"deck": [], "signi": [KUKRI]}, step="lrig_attack")
    game.pass_until("main")
    assert (game.over, game.count_life(1)) == (False, 3)
    game.make_move("remove", zone=0)
    assert (game.get_side(1)["deck"], game.count_life(1)) == ([KUKRI], 2)


def test_a_refresh_waits_for_the_spell_whose_cost_filled_the_trash():
    game = Scenario.create(
        {"hand": [GET_BIBLE], "ener": [WHITE], "deck": []}, {"lrig_deck": [AVON]}
    )
    game.make_move("use", GET_BIBLE)
    assert (get_prompt(game), game.get_side(0)["hand"]) == (Prompt.MOVE, [])
    assert sorted(game.get_side(0)["deck"]) == [WHITE, GET_BIBLE]


def test_a_refresh_costs_nothing_with_no_life_cloth():
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE], "deck": [KUKRI], "life": []})
    game.make_move("use", JETTING_KNOWLEDGE)
    assert (game.over, game.get_side(0)["deck"]) == (False, [JETTING_KNOWLEDGE])


def test_the_turn_players_second_refresh_ends_the_turn():
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE] * 2, "deck": [KUKRI]})
    game.make_move("use", JETTING_KNOWLEDGE)
    assert (game.get_step(), game.count_life(0)) == ("main", 2)
    game.make_move("use", JETTING_KNOWLEDGE)
    assert (game.get_step(), game.to_move, game.count_life(0)) == ("ener", 1, 1)


def test_the_other_players_second_refresh_does_not():
    me = {"lrig": [ULITH_4], "hand": [METSUM] * 2, "deck": [FILLER] * 20}
    game = Scenario.create(me, {"deck": [KUKRI]})
    game.make_move("summon", METSUM, zone=0)
    game.make_move("summon", METSUM, zone=1)
    assert (game.get_step(), game.to_move, game.count_life(1)) == ("main", 0, 1)


def test_charging_a_signi_is_not_the_turns_removal():
    game = Scenario.create({"signi": [KUKRI, IRON]}, step="ener")
    game.make_move("charge", zone=0)
    game.make_move("pass")
    assert game.get_moves("remove") == [{"do": "remove", "zone": 1}]


def test_paying_for_a_resona_is_not_the_turns_removal():
    me = {"lrig": [SASHE], "signi": [TANSAR_TWO, KUKRI], "ener": [TANSAR_ONE] * 4}
    game = Scenario.create(me | {"lrig_deck": [THE_EARTH]})
    game.make_move("summon", THE_EARTH, zone=0)
    game.choose(TANSAR_TWO)
    assert game.get_moves("remove") == [{"do": "remove", "zone": 1}]


def test_a_lancer_that_vanishes_a_signi_by_ability_crushes_nothing():
    lancer = {"card": LAEVATEINN, "keywords": ["lancer"]}
    game = Scenario.create({"signi": [lancer]}, {"signi": [BIG_SERVANT]}, step="signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, 3)


@pytest.mark.parametrize("also", ["lancer", "double_crush"])
def test_lancer_crushes_exactly_one(also):
    """Misuzaku gains its own Lancer only once Pandan has raised its power."""
    me = {"lrig": [MIDORIKO_4], "signi": [{"card": MISUZAKU, "keywords": [also]}], "hand": [PANDAN]}
    game = Scenario.create(me, {"signi": [KUKRI]})
    game.make_move("summon", PANDAN, zone=1)
    game.choose(MISUZAKU)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2


def test_assassin_wins_through_a_blocker():
    assassin = {"card": KUKRI, "keywords": ["assassin"]}
    game = Scenario.create(
        {"signi": [assassin]}, {"signi": [CALIBURN], "life": []}, step="signi_attack"
    )
    game.make_move("attack", zone=0)
    assert (game.winner, game.get_lane_cards(1)[0]) == (0, CALIBURN)


def test_base_power_applies_before_a_raise_that_came_earlier():
    raised = {"card": TANSAR_TWO, "power": 5000 + 5000}
    me = {"lrig": [SASHE], "signi": [raised], "lrig_deck": [THE_EARTH]}
    game = Scenario.create(me | {"ener": [TANSAR_ONE] * 5})
    game.make_move("summon", THE_EARTH, zone=1)
    game.choose(*[TANSAR_ONE] * 5)
    assert game.get_lane(0, 0)["power"] == 8000 + 5000


@pytest.mark.parametrize(
    ("move", "holder"),
    [
        ({"do": "use", "card": JETTING_KNOWLEDGE}, 0),
        ({"do": "use", "card": DRAW_TWO}, 1),
        ({"do": "activate", "card": TANSAR_ONE, "zone": 0, "ability": 0}, 1),
    ],
)
def test_no_cut_in_on_your_own_spell_an_arts_or_an_action(move, holder):
    me = {"hand": [JETTING_KNOWLEDGE], "signi": [TANSAR_ONE], "ener": [BLUE] * 4}
    me["lrig_deck"] = [DRAW_TWO] + [ANTI_SPELL] * (holder == 0)
    game = Scenario.create(me, {"ener": [BLUE] * 2, "lrig_deck": [ANTI_SPELL] * (holder == 1)})
    game.play(move)
    assert (game.to_move, get_prompt(game)) == (0, Prompt.MOVE)


def test_no_cut_in_on_a_spells_life_burst():
    me = {"signi": [KUKRI], "ener": [BLUE] * 2, "lrig_deck": [ANTI_SPELL]}
    game = Scenario.create(me, {"life": [JETTING_KNOWLEDGE]}, step="signi_attack")
    game.make_move("attack", zone=0)
    game.step(YES)
    assert (get_prompt(game), game.get_side(1)["ener"]) == (
        Prompt.MOVE,
        [FILLER, JETTING_KNOWLEDGE],
    )


def test_double_crush_against_one_life_cloth_does_not_win():
    attacker = {"card": KUKRI, "keywords": ["double_crush"]}
    game = Scenario.create({"signi": [attacker]}, {"life": [FILLER]}, step="signi_attack")
    game.make_move("attack", zone=0)
    assert (game.count_life(1), game.over) == (0, False)


@pytest.mark.parametrize(
    ("picks", "bounced"), [([NO], []), ([KUKRI, NO], [KUKRI]), ([KUKRI, IRON], [KUKRI, IRON])]
)
def test_up_to_two_targets_allows_none_one_or_two(picks, bounced):
    me = {"lrig_deck": [ROCOCO_BOUNDARY], "ener": [WHITE] * 5}
    game = Scenario.create(me, {"signi": [KUKRI, IRON, BLUE]})
    game.make_move("use", ROCOCO_BOUNDARY)
    game.choose(*picks)
    assert (get_prompt(game), game.get_side(1)["hand"]) == (Prompt.MOVE, bounced)


def test_a_card_with_no_target_is_usable_and_its_other_parts_happen():
    fallen = "WD04-018"
    game = Scenario.create({"hand": [fallen], "ener": [GREEN], "signi": [KUKRI]})
    game.make_move("use", fallen)
    assert game.get_lane(0, 0)["down"]


def test_the_target_is_chosen_before_the_you_may():
    amethyst = "WD02-014"
    game = Scenario.create({"lrig": [HANAYO_4], "hand": [amethyst]}, {"signi": [SERVANT, BONYA]})
    game.make_move("summon", amethyst, zone=0)
    assert NO not in game.legal_actions()
    game.choose(BONYA, NO)
    assert game.get_lane_cards(1) == [SERVANT, BONYA, None]


def test_after_storm_warning_only_the_third_attack_deals_damage():
    defender = {"lrig_deck": [STORM_WARNING], "ener": [GREEN] * 2}
    game = Scenario.create({"signi": [KUKRI] * 3}, defender, step="defense")
    game.make_move("use", STORM_WARNING)
    game.make_move("pass")
    for zone, left in enumerate([3, 3, 2]):
        game.make_move("attack", zone=zone)
        assert game.count_life(1) == left


def test_too_bad_can_be_used_against_an_empty_hand():
    game = Scenario.create({"hand": [TOO_BAD], "ener": [BLUE]})
    game.make_move("use", TOO_BAD)
    assert (game.get_side(0)["trash"], game.get_side(1)["trash"]) == ([BLUE, TOO_BAD], [])


def test_rmns_life_burst_lets_the_opponent_pick_the_discard():
    game = Scenario.create(
        {"signi": [KUKRI], "hand": [IRON, BLACK]}, {"life": [RMN]}, step="signi_attack"
    )
    game.make_move("attack", zone=0)
    game.choose(YES)
    assert game.to_move == 0
    game.choose(BLACK)
    assert game.get_side(0)["hand"] == [IRON]


def test_rmns_enter_ability_picks_at_random():
    discards = set()
    for seed in range(12):
        me = {"lrig": [PIRULUK_4], "hand": [RMN], "ener": [BLUE]}
        game = Scenario.create(me, {"hand": [IRON, BLACK]}, seed=seed)
        game.make_move("summon", RMN, zone=0)
        game.step(YES)
        assert get_prompt(game) == Prompt.MOVE
        discards.add(*game.get_side(1)["trash"])
    assert discards == {IRON, BLACK}


@pytest.mark.parametrize(("shield", "remaining"), [(YES, 3), (NO, 2)])
def test_lancer_crushes_nothing_if_the_vanish_is_replaced(shield, remaining):
    lancer = {"card": KUKRI, "power": 20000, "keywords": ["lancer"]}
    defender = {"lrig": [ULITH_4], "signi": [{"card": PAIMON, "charm": FILLER}]}
    game = Scenario.create({"signi": [lancer]}, defender, step="signi_attack")
    game.make_move("attack", zone=0)
    game.choose(shield)
    assert game.count_life(1) == remaining


def test_a_trigger_resolves_though_its_card_was_vanished_while_blocking():
    zwei_sarina = "WX04-099"
    game = Scenario.create({"signi": [FLAMBER]}, {"signi": [zwei_sarina]}, step="signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_side(0)["ener"], game.get_side(1)["ener"]) == ([FLAMBER], [zwei_sarina])


def test_signi_that_cannot_be_placed_are_trashed_and_enter_abilities_wait_for_the_spell():
    inactivity, for_hanayo = "WX04-093", GARNET
    deck = [BONYA, for_hanayo, TRETT, *[FILLER] * 5]
    game = Scenario.create({"hand": [inactivity], "ener": [GREEN, WHITE], "deck": deck})
    game.make_move("use", inactivity)
    game.choose(MY_LANE[0], MY_LANE[1])
    assert game.get_lane_cards(0) == [BONYA, TRETT, None]
    assert {for_hanayo, inactivity} <= set(game.get_side(0)["trash"])
    assert (get_prompt(game), len(game.legal_actions())) == (Prompt.TRIGGER_ORDER, 2)


def test_ending_the_turn_trashes_the_check_zone_discards_to_six_and_ends_effects():
    me = {"hand": [JETTING_KNOWLEDGE] + [KUKRI] * 7, "signi": [{"card": KUKRI, "power": 9000}]}
    colors = [WHITE, RED, BLUE, GREEN, BLACK]
    game = Scenario.create(me, {"lrig": [ULITH_4], "lrig_deck": [END_HOLE], "ener": colors})
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose(END_HOLE)
    assert (game.get_step(), game.to_move, game.get_lane(0, 0)["power"]) == ("ener", 1, 3000)
    assert (game.get_side(0)["hand"], game.get_side(0)["trash"]) == (
        [KUKRI] * 6,
        [KUKRI, JETTING_KNOWLEDGE],
    )
    assert game.get_side(1)["lrig_trash"] == [END_HOLE]


def test_cut_ins_follow_one_another_until_the_spell_is_countered():
    opponent = {"signi": [KUKRI], "lrig_deck": [DOPING, ANTI_SPELL], "ener": [BLUE] * 2}
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE]}, opponent)
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose(DOPING)
    assert (get_prompt(game), game.get_lane(1, 0)["power"]) == (Prompt.CUT_IN, 6000)
    game.choose(ANTI_SPELL)
    assert (game.get_side(0)["hand"], game.get_side(0)["trash"]) == ([], [JETTING_KNOWLEDGE])
    assert "Player 0 uses Jetting Knowledge" in game.events


def test_a_target_that_a_cut_in_made_ineligible_is_unaffected():
    game = Scenario.create(
        {"hand": [FIRE_PILLAR], "ener": [RED]}, {"signi": [KUKRI], "lrig_deck": [DOPING]}
    )
    game.make_move("use", FIRE_PILLAR)
    game.choose(DOPING)
    assert (get_prompt(game), game.get_lane_cards(1)[0]) == (Prompt.MOVE, KUKRI)


@pytest.mark.parametrize(("signi", "vanished"), [([KUKRI], 0), ([KUKRI, KUKRI], 2)])
def test_two_targets_with_one_candidate_is_none(signi, vanished):
    short = "WX04-034"
    atoms = [card.number for card in get_card_registry() if "<Atom>" in card.summary][:4]
    game = Scenario.create({"lrig": [PIRULUK_4], "hand": [short, *atoms]}, {"signi": signi})
    game.make_move("use", short)
    game.choose(Action.OPTION + 1)
    while get_prompt(game) != Prompt.MOVE:
        game.choose(game.legal_actions()[-1])
    assert len(game.get_side(1)["ener"]) == vanished


def test_a_lancer_whose_vanish_is_replaced_crushes_nothing():
    attacker = {"lrig": [MIDORIKO_4], "signi": [{"card": MISUZAKU, "power": 15000}]}
    defender = {"lrig": [ULITH_4], "signi": [{"card": "WX04-052", "charm": KUKRI}]}
    game = Scenario.create(attacker, defender, step="signi_attack")
    game.make_move("attack", zone=0)
    game.choose(YES)
    assert (game.get_lane_cards(1)[0], game.get_side(1)["trash"], game.count_life(1)) == (
        "WX04-052",
        [KUKRI],
        3,
    )


def test_a_vanished_blocker_still_vanishes_its_attacker_at_the_end_of_the_battle():
    defender = {"lrig": [ULITH_4], "signi": ["WX04-099"]}
    game = Scenario.create({"signi": [FLAMBER]}, defender, step="signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_side(0)["ener"], game.get_side(1)["ener"]) == ([FLAMBER], ["WX04-099"])


def test_a_spell_that_places_several_signi_trashes_the_rest_and_enter_abilities_wait():
    deck = [PANDAN, JETTING_KNOWLEDGE, SUCCU, "WX02-064", KUKRI, KUKRI]
    game = Scenario.create(
        {"lrig": [MIDORIKO_4], "hand": ["WX04-093"], "ener": [GREEN, WHITE], "deck": deck}
    )
    game.make_move("use", "WX04-093")
    game.choose(MY_LANE[0], MY_LANE[1])
    assert game.get_lane_cards(0) == [PANDAN, "WX02-064", None]
    assert {SUCCU, JETTING_KNOWLEDGE, "WX04-093"} <= set(game.get_side(0)["trash"])
    assert get_prompt(game) == Prompt.TRIGGER_ORDER
    assert len(game.legal_actions()) == 2


def test_ending_the_turn_trashes_the_spell_discards_to_six_and_ends_effects():
    me = {"hand": [JETTING_KNOWLEDGE] + [KUKRI] * 7, "signi": [{"card": KUKRI, "power": 9000}]}
    opponent = {"lrig_deck": [END_THE_TURN], "ener": [WHITE, RED, BLUE, GREEN, BLACK]}
    game = Scenario.create(me, opponent | {"lrig": [ULITH_4]})
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose(END_THE_TURN)
    assert (game.position()["turn"], game.get_step()) == (5, "ener")
    assert game.get_side(0)["hand"] == [KUKRI] * 6
    assert game.get_side(0)["trash"] == [KUKRI, JETTING_KNOWLEDGE]
    assert game.get_side(1)["lrig_trash"] == [END_THE_TURN]
    assert game.get_lane(0, 0)["power"] == 3000


def test_several_cut_ins_follow_one_another_and_a_countered_spell_counts_as_used():
    me = {"lrig": ["WX04-003"], "signi": ["WX04-033"], "hand": [JETTING_KNOWLEDGE]}
    opponent = {"lrig_deck": ["WX04-027", "WX01-018"], "ener": [SERVANT] * 6}
    game = Scenario.create(me, opponent)
    power = game.get_lane(0, 0)["power"]
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose("WX04-027", "WX01-018")
    assert (get_prompt(game), game.get_side(0)["hand"]) == (Prompt.MOVE, [])
    assert game.get_lane(0, 0)["power"] == power + 3000 + 2000


def test_a_trigger_resolves_although_its_card_has_left():
    game = Scenario.create(
        {"lrig": [ULITH_4], "hand": [SUCCU]}, {"lrig": ["WD07-001"], "signi": [WHITE, BLACK]}
    )
    game.make_move("summon", SUCCU, zone=0)
    assert (game.get_side(0)["ener"], game.get_side(0)["trash"]) == ([SUCCU], [FILLER] * 3)


def test_a_player_orders_their_life_burst_and_their_own_auto():
    defender = {"lrig": ["WX02-003"], "life": ["WD01-011", FILLER]}
    game = Scenario.create({"signi": [KUKRI]}, defender, step="signi_attack")
    game.make_move("attack", zone=0)
    assert (game.to_move, get_prompt(game), len(game.legal_actions())) == (
        1,
        Prompt.TRIGGER_ORDER,
        2,
    )


def test_target_two_with_one_candidate_targets_none():
    atoms = ["WX04-033", "WX04-047", "WX04-079", "WX04-081"]
    me = {"lrig": ["WX04-003"], "hand": ["WX04-034", *atoms], "ener": [SERVANT] * 2}
    game = Scenario.create(me, {"signi": [KUKRI]})
    game.make_move("use", "WX04-034")
    game.choose(Action.OPTION + 1)
    while get_prompt(game) != Prompt.MOVE:
        game.choose(game.legal_actions()[0])
    assert (game.get_lane_cards(1)[0], game.get_side(0)["hand"]) == (KUKRI, [])


def test_the_target_is_chosen_before_you_may_pay():
    me = {"lrig": ["WD06-001"], "hand": ["WD06-013"], "ener": [BLUE] * 3}
    game = Scenario.create(me, {"signi": [KUKRI, FLAMBER]})
    game.make_move("summon", "WD06-013", zone=0)
    game.choose(YES, FLAMBER)
    assert get_prompt(game) == Prompt.MAY
    game.choose(NO)
    assert game.get_lane_cards(1) == [KUKRI, FLAMBER, None]


def test_an_attacker_that_leaves_during_on_attack_triggers_does_not_battle():
    defender = {"lrig": ["WD07-001"], "signi": ["WD07-012"]}
    game = Scenario.create({"signi": [KUKRI]}, defender, step="signi_attack")
    game.make_move("attack", zone=0)
    assert game.get_side(0)["ener"] == [KUKRI]
    assert not any("battles" in event for event in game.events)


def test_an_unaffected_signi_can_be_targeted_to_no_effect():
    game = Scenario.create(
        {"signi": ["WX02-021"]}, {"lrig_deck": [BAROQUE_DEFENSE], "ener": [WHITE] * 2}, "defense"
    )
    game.make_move("use", BAROQUE_DEFENSE)
    game.choose("WX02-021")
    game.make_move("pass")
    assert game.get_moves("attack") == [{"do": "attack", "zone": 0}]


def test_a_target_that_stops_qualifying_during_a_cut_in_is_unaffected():
    me = {"lrig": ["WX02-007"], "hand": ["WX04-074"], "ener": [SERVANT] * 3}
    opponent = {"signi": [KUKRI, CALIBURN], "lrig_deck": ["WX04-027"], "ener": [SERVANT]}
    game = Scenario.create(me, opponent)
    game.make_move("use", "WX04-074")
    game.choose("WX04-027", KUKRI)
    assert game.get_lane_cards(1) == [KUKRI, None, None]


def test_forced_placement_applies_to_a_resona():
    me = {"lrig": ["WX13-007"], "lrig_deck": ["WXEX1-26"], "ener": ["WX10-058"] * 5}
    game = Scenario.create(me, {"lrig": ["WD07-001"], "signi": [None, "WD07-009"]})
    assert [move["zone"] for move in game.get_moves("summon")] == [1]


def test_protection_from_another_card_is_not_an_ability_of_the_protected():
    opponent = {"lrig": [ULITH_4], "signi": ["WD05-013", "WD05-012", "WX04-052"]}
    game = Scenario.create({"lrig": ["WD07-001"], "signi": ["WX05-019"]}, opponent)
    assert game.get_lane(0, 0)["power"] == 15000
