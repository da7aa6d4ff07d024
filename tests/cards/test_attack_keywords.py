"""The keywords that change an attack. A test's name begins with its keyword."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, YES
from support.cards import (
    BIG_SERVANT,
    BURNING_STONE,
    CALIBURN,
    COELACANTH,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    FREEZE,
    HANAYO_4,
    KUKRI,
    MIDORIKO_4,
    MISUZAKU,
    PAIMON,
    RED,
    SERVANT,
    STORM_WARNING,
    TAMA_4,
    ULITH_4,
    WHITE,
)
from support.scenario import Scenario, get_prompt
from support.setups import attack_with, summon_signi, use_spell
from support.sides import make_ener, make_signi, make_used_arts

from wixoss_env.engine.vocabulary import Prompt

EX = ["WXDi-D07-001", "WXDi-D07-002", "WXDi-D07-003", "WXDi-D07-004"]
RIL_4, ODANOBU, VALOR = "WX21-008", "WX15-032", "WXDi-D01-013"
CARBON, NITROGEN = "WX07-063", "WX07-041"
LAYLA_3, WAGON = "WXK01-008", "WDK01-015"
SHPIN, WHOOPEE = "WX15-085", "WX19-059"
KRISHNA = "WXEX2-55"
ARCGWYN = "WXDi-D08-023"


def attack_after_the_main_phase(game, zone=0):
    game.pass_until("signi_attack")
    game.make_move("attack", zone=zone)


def test_assassin_deals_damage_through_a_blocker_which_stays():
    game = Scenario.create({"lrig": ["WX24-D2-04"], "signi": [CALIBURN]}, {"signi": [KUKRI]})
    game.make_move("activate", "WX24-D2-04", ability=1)
    attack_after_the_main_phase(game)
    assert (game.count_life(1), game.get_lane_cards(1)[0]) == (2, KUKRI)


def test_assassin_with_double_crush_crushes_two():
    attacker = make_signi(1000, keywords=["assassin", "double_crush"])
    assert attack_with(attacker, opponent={"signi": [CALIBURN]}).count_life(1) == 1


@pytest.mark.parametrize(("blocker", "remaining"), [(FLAMBER, 2), (make_signi(10001), 3)])
def test_lancer_crushes_only_after_winning_a_battle(blocker, remaining):
    game = attack_with(make_signi(10000, MISUZAKU), {"lrig": [MIDORIKO_4]}, {"signi": [blocker]})
    assert game.count_life(1) == remaining


def test_lancer_is_not_damage_so_it_neither_wins_nor_spends_a_barrier():
    me = {"lrig": [MIDORIKO_4], "signi": [make_signi(10000, MISUZAKU)] * 2}
    defender = {"signi": [KUKRI] * 2, "life": [FILLER], "signi_barriers": 1}
    game = Scenario.create(me, defender, "signi_attack")
    game.make_move("attack", zone=0)
    game.make_move("attack", zone=1)
    assert (game.count_life(1), game.get_cards(1, "signi_barriers"), game.over) == (0, 1, False)


@pytest.mark.parametrize(("power", "remaining"), [(5000, 2), (5001, 3)])
def test_lancer_with_a_condition_needs_a_matching_blocker(power, remaining):
    me = make_ener(1) | {"lrig_deck": ["WX04-027"]}
    game = summon_signi("WX24-D4-15", me, {"signi": [make_signi(power)]})
    game.choose(YES)
    game.make_move("use", "WX04-027")
    game.choose(MY_LANE[0])
    attack_after_the_main_phase(game)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, remaining)


def attack_with_s_lancer(defender):
    game = summon_signi(
        "WX24-D4-20", make_ener(2) | make_used_arts(5), {"signi": [KUKRI]} | defender
    )
    game.choose(YES)
    attack_after_the_main_phase(game)
    return game


@pytest.mark.parametrize(("before", "after", "winner"), [(2, 1, None), (1, 0, None), (0, 0, 0)])
def test_s_lancer_crushes_one_or_wins_against_none(before, after, winner):
    game = attack_with_s_lancer({"life": [FILLER] * before})
    assert (game.count_life(1), game.winner) == (after, winner)


@pytest.mark.parametrize(("before", "barriers"), [(1, 1), (0, 0)])
def test_s_lancer_spends_a_barrier_only_when_it_deals_damage(before, barriers):
    game = attack_with_s_lancer({"life": [FILLER] * before, "signi_barriers": 1})
    assert (game.count_life(1), game.get_side(1).get("signi_barriers", 0)) == (0, barriers)
    assert not game.over


def test_s_lancer_and_lancer_together_crush_one():
    attacker = make_signi(3000, keywords=["lancer", "s_lancer"])
    assert attack_with(attacker, opponent={"signi": [KUKRI]}).count_life(1) == 2


@pytest.mark.parametrize(("blockers", "remaining"), [([], 1), ([KUKRI], 3)])
def test_double_crush_doubles_damage_and_adds_nothing_to_a_battle(blockers, remaining):
    game = Scenario.create(
        {"lrig": [HANAYO_4], "signi": ["WX01-029"]} | make_ener(2), {"signi": blockers}
    )
    game.make_move("activate", "WX01-029", zone=0, ability=0)
    attack_after_the_main_phase(game)
    assert game.count_life(1) == remaining


def test_double_crush_of_a_lrig_is_stopped_by_one_guard():
    game = Scenario.create({"lrig_keywords": ["double_crush"]}, {"hand": [SERVANT]}, "lrig_attack")
    game.make_move("attack")
    unguarded = game.clone()
    game.choose(SERVANT)
    unguarded.choose(NO)
    assert (game.count_life(1), unguarded.count_life(1)) == (3, 1)


@pytest.mark.parametrize(
    ("zone", "also", "before", "after"),
    [(1, [], 4, 1), (1, ["double_crush"], 4, 1), (1, [], 2, 0), (0, [], 4, 3), (2, [], 4, 3)],
)
def test_triple_crush_overrides_double_crush_and_excess_crushes_do_not_win(
    zone, also, before, after
):
    signi = [None] * zone + [{"card": ODANOBU, "keywords": also}]
    game = Scenario.create(
        {"lrig": [RIL_4], "signi": signi}, {"life": [FILLER] * before}, "signi_attack"
    )
    game.make_move("attack", zone=zone)
    assert (game.count_life(1), game.over) == (after, False)


def test_guard_is_only_for_a_card_with_the_keyword():
    game = Scenario.create({}, {"hand": ["WXDi-D01-020", KUKRI]}, "lrig_attack")
    game.make_move("attack")
    assert len(game.legal_actions()) == 2
    game.choose("WXDi-D01-020")
    assert (game.count_life(1), game.get_cards(1, "trash")) == (3, ["WXDi-D01-020"])


def test_shadow_prevents_targeting_by_the_opponent():
    game = use_spell(FIRE_PILLAR, make_ener(1), {"signi": [make_signi(1000, ARCGWYN), KUKRI]})
    assert game.get_lane_cards(1) == [ARCGWYN, None, None]


def test_shadow_prevents_targeting_by_an_enter_ability():
    game = summon_signi("WX02-053", {"lrig": [HANAYO_4]}, {"signi": [make_signi(2000, ARCGWYN)]})
    assert game.get_lane_cards(1)[0] == ARCGWYN


def test_shadow_does_not_apply_to_an_untargeted_effect_or_a_battle():
    game = use_spell(FREEZE, make_ener(1) | {"signi": [make_signi(12000)]}, {"signi": [ARCGWYN]})
    assert game.get_lane(1, 0)["frozen"]
    attack_after_the_main_phase(game)
    assert game.get_cards(1, "ener") == [ARCGWYN]


def test_shadow_lets_its_own_player_target_it():
    game = Scenario.create(
        {"signi": [ARCGWYN], "lrig_deck": ["WX04-027"]}, step="defense", turn_player=1
    )
    game.make_move("use", "WX04-027")
    assert game.get_powers(0)[0] == 15000


def test_shadow_with_a_condition_applies_only_to_matching_cards():
    me = make_ener(3) | {"lrig_deck": [BURNING_STONE]}
    game = use_spell(FIRE_PILLAR, me, {"signi": [make_signi(5000, "WXDi-P09-048")]})
    assert game.get_lane_cards(1)[0] == "WXDi-P09-048"
    game.make_move("use", BURNING_STONE)
    assert game.get_lane_cards(1)[0] is None


def test_barrier_is_spent_on_the_next_damage_from_its_own_kind():
    attackers = {"signi": [make_signi(3000, keywords=["double_crush"]), KUKRI]}
    game = Scenario.create(attackers, {"signi_barriers": 1, "lrig_barriers": 1}, "signi_attack")
    game.make_move("attack", zone=0)
    assert (game.count_life(1), "signi_barriers" in game.get_side(1)) == (3, False)
    game.make_move("attack", zone=1)
    assert (game.count_life(1), game.get_cards(1, "lrig_barriers")) == (2, 1)
    game.make_move("pass")
    game.make_move("attack")
    assert (game.count_life(1), "lrig_barriers" in game.get_side(1)) == (2, False)


def test_barrier_waits_for_a_later_turn_and_a_guard_saves_it():
    me = {"lrig_deck": ["WXDi-P16-003"], "assists": ["WXDi-D01-005", "WXDi-D01-008"], "life": []}
    game = Scenario.create(me | make_ener(4) | {"hand": [SERVANT]})
    game.make_move("use", "WXDi-P16-003")
    game.pass_until_turn(5, "lrig_attack")
    game.make_move("attack")
    unguarded = game.clone()
    game.choose(SERVANT)
    unguarded.choose(NO)
    assert [one.get_cards(0, "lrig_barriers") for one in (game, unguarded)] == [2, 1]
    assert not unguarded.over


def test_barrier_or_another_prevention_is_the_damaged_players_choice():
    defender = {"assists": ["WXDi-D08-009", "WXDi-D01-005"], "lrig_deck": ["WXDi-D08-010"]}
    game = Scenario.create(
        {"signi": [KUKRI]}, defender | make_ener(1) | {"signi_barriers": 1}, "defense"
    )
    game.make_move("grow", "WXDi-D08-010")
    game.choose(FIRST_OPTION)
    attack_after_the_main_phase(game)
    assert (get_prompt(game), game.to_move, len(game.legal_actions())) == (Prompt.PREVENTION, 1, 2)
    spent = game.clone()
    game.choose(FIRST_OPTION)
    spent.choose(SECOND_OPTION)
    assert [one.get_side(1).get("signi_barriers") for one in (game, spent)] == [1, None]
    assert (game.count_life(1), spent.count_life(1)) == (3, 3)


def test_trap_resolves_before_the_damage_whatever_its_level_and_is_trashed():
    defender = {"lrig": ["WD01-005"], "signi": [{"trap": WHOOPEE}], "life": ["WD01-011"]}
    game = attack_with(KUKRI, opponent=defender)
    assert (get_prompt(game), game.count_life(1)) == (Prompt.TRAP, 1)
    game.choose(YES)
    assert (get_prompt(game), game.count_cards(1, "hand")) == (Prompt.LIFE_BURST, 2)
    assert (game.get_cards(1, "trash"), game.get_lane(1, 0)) == ([WHOOPEE], {})


def test_trap_may_stay_hidden():
    game = attack_with(KUKRI, opponent={"signi": [{"trap": WHOOPEE}]})
    game.choose(NO)
    assert (game.get_lane(1, 0), game.count_life(1)) == ({"trap": WHOOPEE}, 2)
    assert game.position(0)["players"][1]["signi"][0] == {"trap": None}


@pytest.mark.parametrize("keywords", [[], ["assassin"]])
def test_trap_under_a_signi_or_in_another_lane_does_not_activate(keywords):
    defender = {"signi": [{"card": KUKRI, "trap": SHPIN}, {"trap": SHPIN}]}
    game = attack_with(make_signi(3000, keywords=keywords), opponent=defender)
    assert (get_prompt(game), game.get_lane(1, 0)["trap"]) == (Prompt.MOVE, SHPIN)


def test_trap_activates_once_an_on_attack_ability_has_removed_the_blocker():
    me = {"signi": [{"card": KUKRI, "soul": EX[2]}, KUKRI]}
    game = Scenario.create(me, {"signi": [{"card": CALIBURN, "trap": SHPIN}]}, "signi_attack")
    game.make_move("attack", zone=0)
    game.choose(YES)
    assert [game.get_lane(0, index)["frozen"] for index in (0, 1)] == [True, True]
    assert (game.count_life(1), game.get_cards(1, "trash")) == (2, [SHPIN])


def test_trap_activates_on_an_attack_that_is_negated():
    defender = {"signi": [{"trap": WHOOPEE}], "lrig_deck": [STORM_WARNING]} | make_ener(2)
    game = Scenario.create({"signi": [KUKRI]}, defender, "defense")
    game.make_move("use", STORM_WARNING)
    attack_after_the_main_phase(game)
    game.choose(YES)
    assert (game.count_cards(1, "hand"), game.count_life(1)) == (2, 3)


def test_trap_with_no_trap_ability_can_be_turned_up_and_is_just_trashed():
    game = attack_with(KUKRI, opponent={"signi": [{"trap": COELACANTH}]})
    game.choose(YES)
    assert (game.get_cards(1, "trash"), game.get_cards(1, "hand"), game.count_life(1)) == (
        [COELACANTH],
        [],
        2,
    )


def test_trap_replaces_the_one_in_its_lane_and_costs_what_its_card_asks():
    me = {"lrig": ["PR-340"], "lrig_deck": ["WX16-015"], "coins": 1, "deck": [WHOOPEE, FILLER]}
    game = Scenario.create(me | {"signi": [None, {"trap": SHPIN}]}, step="grow")
    game.make_move("grow", "WX16-015")
    game.choose(YES, YES, MY_LANE[1])
    assert (game.get_lane(0, 1), game.get_cards(0, "trash")) == ({"trap": WHOOPEE}, [SHPIN])
    assert "coins" not in game.get_side(0)


@pytest.mark.parametrize(
    ("signi", "expected"),
    [
        ([CARBON, NITROGEN], [5000, 8000, None]),
        ([NITROGEN, CARBON, NITROGEN], [5000, 5000, 8000]),
        ([NITROGEN, CARBON], [5000, 2000, None]),
        ([CARBON, KUKRI, NITROGEN], [2000, 3000, 5000]),
    ],
)
def test_cross_needs_the_partners_side_by_side_as_printed(signi, expected):
    assert Scenario.create({"signi": signi}).get_powers(0) == expected


def test_cross_ends_when_a_partner_leaves():
    game = Scenario.create({"signi": [CARBON, NITROGEN]})
    game.make_move("remove", zone=0)
    assert game.get_powers(0) == [None, 5000, None]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_heaven_comes_with_the_attack_that_leaves_all_the_partners_down(order):
    game = Scenario.create({"signi": [CARBON, NITROGEN, KUKRI]}, step="signi_attack")
    hands = []
    for zone in (*order, 2):
        game.make_move("attack", zone=zone)
        hands.append(game.count_cards(0, "hand"))
    assert hands == [0, 1, 1]


@pytest.mark.parametrize(("partner", "drawn"), [(CARBON, 1), (KUKRI, 0)])
def test_heaven_needs_a_downed_partner_not_one_that_attacked(partner, drawn):
    game = Scenario.create(
        {"signi": [{"card": partner, "down": True}, NITROGEN]}, step="signi_attack"
    )
    game.make_move("attack", zone=1)
    assert game.count_cards(0, "hand") == drawn


def start_ride():
    game = Scenario.create({"lrig": [LAYLA_3], "signi": [WAGON, WAGON, KUKRI]})
    game.make_move("activate", LAYLA_3, ability=0)
    assert not game.is_offered(MY_LANE[2])
    game.choose(MY_LANE[0])
    return game


def test_ride_is_once_a_turn_and_keeps_the_lrig_from_attacking():
    game = start_ride()
    assert game.get_usable_abilities(LAYLA_3) == set()
    game.pass_until("lrig_attack")
    assert game.get_moves("attack") == []


def test_ride_ends_when_the_signi_leaves_and_the_lrig_may_attack():
    game = start_ride()
    game.make_move("remove", zone=0)
    assert game.get_usable_abilities(LAYLA_3) == set()
    game.pass_until("lrig_attack")
    assert game.get_moves("attack") == [{"do": "attack"}]


def test_drive_holds_for_the_ridden_signi_until_the_turn_ends():
    game = start_ride()
    assert game.get_powers(0) == [12000, 5000, 3000]
    game.pass_until_turn(5, "ener")
    assert game.get_powers(0) == [5000, 5000, 3000]


def test_soul_comes_from_under_the_lrig_and_grants_its_text():
    game = Scenario.create({"lrig": EX, "signi": [KUKRI]}, {"signi": [None, CALIBURN]})
    game.make_move("activate", EX[3], ability=0)
    game.choose(EX[2])
    assert (game.get_lane(0, 0)["soul"], game.get_cards(0, "lrig")) == (EX[2], [*EX[:2], EX[3]])
    attack_after_the_main_phase(game)
    assert game.get_cards(1, "ener") == [CALIBURN, FILLER]


def test_soul_is_one_to_a_signi_and_ends_in_the_lrig_trash():
    game = Scenario.create({"lrig": [EX[0], EX[3]], "signi": [{"card": KUKRI, "soul": EX[1]}]})
    game.make_move("activate", EX[3], ability=0)
    game.make_move("remove", zone=0)
    assert (game.get_cards(0, "lrig_trash"), game.get_cards(0, "trash")) == ([EX[1]], [KUKRI])


def test_soul_text_does_nothing_for_the_lrig_that_prints_it():
    game = Scenario.create({"lrig": EX[:2]}, step="lrig_attack")
    game.make_move("attack")
    assert (get_prompt(game), game.get_cards(0, "hand"), game.get_cards(0, "ener")) == (
        Prompt.MOVE,
        [],
        [],
    )


def test_charm_is_hidden_from_both_players_and_one_to_a_signi():
    me = {"lrig": [ULITH_4], "signi": ["WX04-096", "WX04-096"], "deck": [KUKRI, RED, FILLER]}
    game = Scenario.create(me)
    for zone in (0, 1):
        game.make_move("activate", "WX04-096", zone=zone, ability=0)
        game.choose(MY_LANE[0], YES)
    assert (game.get_lane(0, 0)["charm"], game.get_powers(0)[:2]) == (KUKRI, [12000, 8000])
    assert game.get_cards(0, "deck") == [RED, FILLER]
    seen = [game.position(viewer)["players"][0]["signi"][0]["charm"] for viewer in (0, 1)]
    assert seen == [None, None]


def test_charm_goes_to_the_trash_when_its_signi_is_vanished():
    defender = {"lrig": [ULITH_4], "signi": [{"card": PAIMON, "charm": KUKRI}]}
    game = attack_with(make_signi(12000), opponent=defender)
    game.choose(NO)
    assert (game.get_cards(1, "ener"), game.get_cards(1, "trash")) == ([PAIMON], [KUKRI])


def test_rise_enters_only_on_such_a_signi_even_on_a_full_field():
    me = {"lrig": [RIL_4], "hand": [ODANOBU]}
    assert Scenario.create(me | {"signi": [KUKRI]}).get_playable_cards("summon") == set()
    game = Scenario.create(me | {"signi": [BIG_SERVANT, VALOR, BIG_SERVANT]})
    assert game.get_moves("summon") == [{"do": "summon", "card": ODANOBU, "zone": 1}]


def test_rise_counts_against_the_limit_in_place_of_the_signi_below():
    me = {"lrig": ["WXDi-D03-004"], "hand": ["WXDi-D06-017"], "signi": [KUKRI, FLAMBER, FLAMBER]}
    assert [move["zone"] for move in Scenario.create(me).get_moves("summon")] == [1, 2]


def test_rise_makes_a_new_up_signi_and_trashes_what_was_attached():
    below = make_signi(1000, VALOR, down=True, frozen=True, charm=KUKRI, accessory=RED, soul=EX[0])
    game = summon_signi(ODANOBU, {"lrig": [RIL_4], "signi": [below | {"under": [WHITE]}]})
    risen = {"card": ODANOBU, "down": False, "frozen": False, "power": 12000, "level": 4}
    assert game.get_lane(0, 0) == risen | {"under": [WHITE, VALOR]}
    assert (game.get_cards(0, "trash"), game.get_cards(0, "lrig_trash")) == ([KUKRI, RED], [EX[0]])


def test_rise_is_not_leaving_the_field_and_the_cards_below_are_trashed_later():
    watcher = {"card": "WXDi-D02-25", "down": True}
    game = summon_signi(ODANOBU, {"lrig": [RIL_4], "signi": [VALOR, watcher]})
    assert game.get_down_flags(0)[1]
    game.make_move("remove", zone=0)
    assert (game.get_cards(0, "trash"), game.get_down_flags(0)[1]) == ([ODANOBU, VALOR], False)


def test_cheer_girl_frees_its_lane_and_is_outside_the_limit():
    me = {"lrig": ["WD01-002"], "signi": [None, CALIBURN], "hand": [CALIBURN]} | make_ener(1)
    game = summon_signi(KRISHNA, me)
    (declined := game.clone()).choose(NO)
    game.choose(YES)
    assert (game.get_cards(0, "cheer")["card"], game.get_lane_cards(0)[0]) == (KRISHNA, None)
    assert (game.get_playable_cards("summon"), declined.get_playable_cards("summon")) == (
        {CALIBURN},
        set(),
    )


def test_cheer_girl_is_one_at_a_time():
    game = summon_signi(
        KRISHNA, {"lrig": [TAMA_4], "cheer": make_signi(1000, KRISHNA)} | make_ener(1)
    )
    game.choose(YES)
    assert (game.get_lane_cards(0)[0], game.get_cards(0, "cheer")["power"]) == (KRISHNA, 1000)


@pytest.mark.parametrize(("target", "remaining"), [(0, [FLAMBER]), (2, [])])
def test_cheer_girl_battles_any_lane_and_never_deals_damage(target, remaining):
    game = Scenario.create({"cheer": KRISHNA}, {"signi": [None, None, FLAMBER]}, "signi_attack")
    game.make_move("attack", zone="cheer", target=target)
    assert ([card for card in game.get_lane_cards(1) if card], game.count_life(1)) == (remaining, 3)


def test_cheer_girl_blocks_nothing_but_can_be_targeted():
    game = Scenario.create(
        {"signi": [KUKRI], "lrig_deck": [BURNING_STONE]} | make_ener(2), {"cheer": KRISHNA}
    )
    attack_after_the_main_phase(attacking := game.clone())
    game.make_move("use", BURNING_STONE)
    assert (attacking.count_life(1), game.get_cards(1, "ener")) == (2, [KRISHNA])
