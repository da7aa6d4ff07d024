"""The keywords that do not change an attack. A test's name begins with its keyword."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    BLUE,
    BURNING_STONE,
    CALIBURN,
    DRAW_TWO,
    FILLER,
    FLAMBER,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SERVANT,
    WHITE,
)
from support.scenario import Scenario, get_prompt
from support.setups import attack_with, defend_with, start_attack_phase, summon_signi, use_arts
from support.sides import make_ener, make_signi, make_used_arts

from wixoss_env.engine.vocabulary import Prompt

ELDORA_3, COROICE, SHOROPO = "WXK04-016", "WDK07-E15", "WX15-100"
AMATERASU = "WDK08-L13"
TAWIL_1, AGNI, AMPIEL = "WX06-009", "WXK08-046", "WXK08-073"
NANASHI_2, NATTO, ECHINOCO = "WX15-024", "WD19-013", "WX15-066"
YUKI_3, YUKI_4, PLANT = "WXK04-007", "WDK07-Y01", "WX04-090"
ALFOU_1, PUPPETEER = "WXDi-P11-021", "WDK17-017"
TOKO_3, MIKOMIKO_3, TAMAGO_3, UMR_3 = "WXDi-CP01-007", "WX25-P3-023", "WXDi-P15-011", "WXDi-P05-016"
KONAKI, MONOCHROME, SQUID = "WX16-049", "WXEX1-56", "WXDi-D09-P16"
CHAIN, TASK_DRAW, ANOTHER_DRAW = "WX10-022", "WX15-015", "WX18-016"


@pytest.mark.parametrize(("top", "attached"), [("WXDi-P03-040", True), (KUKRI, False)])
def test_accessory_is_attached_face_up_whatever_the_limit(top, attached):
    me = {"lrig": [ELDORA_3], "signi": [None, CALIBURN, CALIBURN], "deck": [top, FILLER]}
    game = summon_signi(COROICE, me)
    seen = game.position(1)["players"][0]
    assert seen["signi"][0].get("accessory") == (top if attached else None)
    assert (len(seen["deck"]), all(game.get_lane_cards(0))) == (2 - attached, True)


def test_accessory_is_trashed_when_its_signi_leaves():
    game = attack_with(CALIBURN, opponent={"signi": [{"card": SHOROPO, "accessory": COROICE}]})
    assert (game.get_cards(1, "ener"), game.get_cards(1, "trash")) == ([SHOROPO], [COROICE])


def test_accessory_is_one_to_a_signi():
    me = {"lrig": [ELDORA_3], "signi": [{"card": SHOROPO, "accessory": SHOROPO}]}
    game = Scenario.create(me | {"hand": [COROICE]})
    game.make_move("activate", ELDORA_3, ability=0)
    game.choose(*[COROICE] * (get_prompt(game) == Prompt.PICK))
    assert (game.get_lane(0, 0)["accessory"], game.get_cards(0, "hand")) == (SHOROPO, [COROICE])


def test_decorate_joins_two_cooking_signi_once_a_turn_with_no_enter_ability():
    me = {"lrig": [ELDORA_3], "signi": [KUKRI, SHOROPO], "deck": [SHOROPO] * 2}
    game = Scenario.create(me | {"hand": [COROICE, SHOROPO, KUKRI]})
    game.make_move("activate", ELDORA_3, ability=0)
    assert not game.is_offered(KUKRI)
    game.choose(COROICE)
    assert (game.get_lane(0, 1)["accessory"], game.get_powers(0)[:2]) == (COROICE, [3000, 8000])
    assert (game.count_cards(0, "deck"), game.get_usable_abilities(ELDORA_3)) == (2, set())


def test_awaken_lasts_through_later_turns():
    game = attack_with("WXDi-P09-073", opponent={"signi": [KUKRI]})
    game.pass_until_turn(7, "ener")
    assert (game.get_lane(0, 0)["statuses"], game.count_cards(0, "ener")) == (["awake"], 2)


def test_awaken_is_lost_on_leaving_the_field():
    awake = {"card": "WXDi-D09-P18", "statuses": ["awake"]}
    game = attack_with(make_signi(13000), opponent={"signi": [awake]})
    game.choose(MY_LANE[0])
    assert (game.get_lane_cards(1)[0], game.get_powers(1)[0]) == ("WXDi-D09-P18", 10000)
    assert "statuses" not in game.get_lane(1, 0)


@pytest.mark.parametrize("lrig", ["WXK04-011", "WXK04-012", "WXK04-013"])
def test_blood_crystal_arm_puts_a_same_name_card_below_once_a_turn(lrig):
    low = {"card": AMATERASU, "level": 1}
    game = Scenario.create({"lrig": [lrig], "signi": [low, KUKRI], "hand": [AMATERASU, KUKRI]})
    game.make_move("activate", lrig, ability=0).choose(AMATERASU)
    assert (game.get_lane(0, 0)["under"], game.get_cards(0, "hand")) == ([AMATERASU], [KUKRI])
    assert (game.get_lane(0, 0)["statuses"], game.get_usable_abilities(lrig)) == (
        ["blood_crystal_armed"],
        set(),
    )


def test_blood_crystal_arm_needs_the_same_name_card():
    game = Scenario.create({"lrig": ["WXK04-011"], "signi": [AMATERASU], "hand": [KUKRI]})
    game.make_move("activate", "WXK04-011", ability=0)
    assert ("statuses" in game.get_lane(0, 0), game.get_cards(0, "hand")) == (False, [KUKRI])


def test_blood_crystal_arm_persists_after_the_turn_and_only_the_armed_signi_gains():
    armed = {"card": AMATERASU, "under": [AMATERASU], "statuses": ["blood_crystal_armed"]}
    game = Scenario.create(
        {"lrig": ["WXK04-011"], "signi": [armed, AMATERASU]}, {"life": [FILLER] * 5}
    )
    game.pass_until_turn(6, "signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 3
    game.make_move("attack", zone=1)
    assert game.count_life(1) == 2


def test_beat_is_counted_until_the_turn_ends_and_is_then_trashed():
    me = {"lrig": [TAWIL_1], "signi": [AGNI]}
    game = Scenario.create(me)
    game.make_move("activate", AGNI, zone=0, ability=0)
    assert (game.get_cards(0, "beat"), game.get_lane_cards(0)[0]) == ([AGNI], None)
    game.pass_until_turn(5, "ener")
    assert ("beat" in game.get_side(0), game.get_cards(0, "trash")) == (False, [AGNI])


@pytest.mark.parametrize(("beat", "usable"), [(4, {0}), (5, set())])
def test_beat_bound_is_checked_before_the_cost(beat, usable):
    game = Scenario.create({"lrig": [TAWIL_1], "signi": [AGNI], "beat": [KUKRI] * beat})
    assert game.get_usable_abilities(AGNI) == usable


def test_beat_enables_a_const_only_while_it_is_there():
    game = Scenario.create({"signi": [AMPIEL], "beat": [KUKRI]}, {"signi": [AMPIEL]})
    assert (game.get_powers(0)[0], game.get_powers(1)[0]) == (10000, 5000)
    game.pass_until_turn(5, "ener")
    assert game.get_powers(0)[0] == 5000


@pytest.mark.parametrize(("response", "drawn", "coins"), [(YES, 4, 1), (NO, 2, 3)])
def test_bet_is_optional_and_changes_the_effect(response, drawn, coins):
    game = use_arts(TASK_DRAW, make_ener(2) | {"coins": 3})
    game.choose(response)
    assert (game.count_cards(0, "hand"), game.get_cards(0, "coins")) == (drawn, coins)


def test_bet_is_paid_in_full_or_not_at_all():
    game = defend_with(TASK_DRAW, make_ener(2) | {"coins": 1})
    assert (game.count_cards(0, "hand"), game.get_cards(0, "coins")) == (2, 1)


def use_chain_arts(lrig_deck, spare):
    game = use_arts(CHAIN, {"lrig_deck": [CHAIN, *lrig_deck]} | make_ener(3 + spare))
    game.choose(FIRST_OPTION)
    return game


def test_chain_takes_only_its_own_colors_off_the_next_arts_and_no_later_one():
    game = use_chain_arts(["WD05-006", "WD05-007", DRAW_TWO], spare=1)
    assert game.get_playable_cards("use") == {"WD05-006"}
    game = use_chain_arts(["WD05-006", "WD05-007"], spare=3)
    game.make_move("use", "WD05-006")
    assert (game.count_cards(0, "ener"), game.get_playable_cards("use")) == (2, set())


def test_chain_is_used_up_by_an_arts_of_another_color():
    game = use_chain_arts([DRAW_TWO, "WD05-006"], spare=3)
    game.make_move("use", DRAW_TWO)
    assert (game.count_cards(0, "ener"), game.get_playable_cards("use")) == (1, set())


def test_chain_ends_with_the_turn():
    game = use_chain_arts(["WD05-006"], spare=1)
    game.pass_until_turn(6, "main")
    assert "WD05-006" not in game.get_playable_cards("use")


def test_collaboliver_are_called_kept_and_spent_one_at_a_time():
    me = {"lrig": ["WXDi-D02-15T"], "lrig_deck": [TOKO_3]} | make_ener(2)
    game = Scenario.create(me, {"signi": [make_signi(20000)]}, "grow")
    game.make_move("grow", TOKO_3)
    game.make_move("activate", TOKO_3, ability=0)
    assert (game.get_cards(0, "collabolivers"), game.get_powers(1)[0]) == (1, 12000)
    game.pass_until_turn(6, "main")
    game.make_move("activate", TOKO_3, ability=0)
    assert game.get_usable_abilities(TOKO_3) == {1}


@pytest.mark.parametrize(("paid", "usable"), [(MONOCHROME, True), (WHITE, False)])
def test_convert_pays_a_second_color_under_any_lrig(paid, usable):
    game = Scenario.create({"hand": ["WXDi-D01-021"], "ener": [paid]})
    assert ("WXDi-D01-021" in game.get_playable_cards("use")) == usable


def test_convert_keeps_its_own_color_and_is_not_a_card_of_the_other():
    me = {"signi": ["WXDi-P14-063"], "ener": [MONOCHROME] * 3, "lrig_deck": ["WD01-007"]}
    game = Scenario.create(me)
    assert (game.get_playable_cards("use"), game.get_powers(0)[0]) == ({"WD01-007"}, 3000)


@pytest.mark.parametrize(("response", "zone"), [(YES, "lrig_deck"), (NO, "lrig_trash")])
def test_encore_returns_the_arts_to_the_lrig_deck(response, zone):
    game = use_arts(ANOTHER_DRAW, {"coins": 3})
    game.choose(response)
    assert (game.get_cards(0, zone), game.count_cards(0, "hand")) == ([ANOTHER_DRAW], 1)
    assert game.get_cards(0, "coins") == (1 if response == YES else 3)


def test_encore_lets_it_be_used_again_at_once():
    game = use_arts(ANOTHER_DRAW, {"coins": 3})
    game.choose(YES)
    game.make_move("use", ANOTHER_DRAW)
    assert (game.get_cards(0, "lrig_trash"), game.count_cards(0, "hand")) == ([ANOTHER_DRAW], 2)


def test_gate_stays_in_its_lane_for_whatever_stands_there():
    hirana = "WXDi-P15-080"
    me = {"lrig": [TAMAGO_3], "signi": [KUKRI, hirana], "hand": [hirana]}
    game = Scenario.create(me, {"signi": [CALIBURN]})
    game.make_move("activate", TAMAGO_3, ability=1)
    game.choose(MY_LANE[0])
    (elsewhere := game.clone()).make_move("pass")
    game.make_move("remove", zone=0)
    game.make_move("summon", hirana, zone=0)
    game.make_move("pass")
    assert (elsewhere.get_powers(1)[0], game.get_powers(1)[0]) == (10000, 7000)
    assert game.get_lane(0, 0)["markers"] == ["gate"]


def test_gate_is_one_to_a_lane():
    game = Scenario.create({"lrig": [TAMAGO_3], "signi": [{"markers": ["gate"]}]})
    game.make_move("activate", TAMAGO_3, ability=1)
    assert (game.is_offered(MY_LANE[0]), len(game.legal_actions())) == (False, 2)


@pytest.mark.parametrize(("response", "signi_down"), [(YES, False), (NO, True)])
def test_harmony_downs_a_lrig_or_the_signi(response, signi_down):
    game = summon_signi(SQUID)
    game.choose(response)
    assert (game.get_down_flags(0)[0], game.get_cards(0, "lrig_down")) == (
        signi_down,
        not signi_down,
    )


def test_harmony_takes_an_assist_but_no_downed_lrig_and_no_other_color():
    me = {"lrig_down": True, "assists": ["WXDi-D01-005", "WXDi-D03-005"]}
    game = summon_signi(SQUID, me)
    game.choose(YES)
    assert [assist["down"] for assist in game.get_cards(0, "assists")] == [False, True]
    assert summon_signi(SQUID, {"lrig_down": True}).get_down_flags(0)[0]


def place_hastalyk(**defender):
    marked = {"card": KUKRI, "markers": ["hastalyk"]}
    return start_attack_phase(opponent={"signi": [marked, FLAMBER]} | defender)


def test_hastalyk_is_put_on_an_opposing_lane_and_vanishes_there_every_turn():
    game = Scenario.create({"lrig": [UMR_3]}, {"signi": [KUKRI, FLAMBER], "deck": [KUKRI] * 9})
    game.make_move("activate", UMR_3, ability=0)
    game.choose(THEIR_LANE[0])
    game.make_move("pass")
    game.choose(FIRST_OPTION)
    assert (game.get_lane_cards(1), game.get_cards(1, "ener")) == ([None, FLAMBER, None], [KUKRI])
    game.pass_until_turn(5, "main")
    game.make_move("summon", KUKRI, zone=0)
    game.pass_until_turn(6, "main")
    assert game.get_lane_cards(1)[0] == KUKRI
    game.make_move("pass")
    game.choose(FIRST_OPTION, NO, NO)
    assert game.get_lane_cards(1)[0] is None


@pytest.mark.parametrize(("responses", "trashed"), [([YES], RED), ([NO, YES], BLUE)])
def test_hastalyk_is_prevented_by_paying_an_ener_or_a_discard(responses, trashed):
    game = place_hastalyk(ener=[RED], hand=[BLUE])
    assert game.to_move == 1
    game.choose(*responses)
    assert (game.get_lane_cards(1)[0], game.get_cards(1, "trash")) == (KUKRI, [trashed])


def test_hastalyk_does_not_target():
    shadowed = {"card": "WXDi-D08-023", "markers": ["hastalyk"]}
    assert place_hastalyk(signi=[shadowed]).get_lane_cards(1)[0] is None


@pytest.mark.parametrize(("copies", "power"), [(1, 9000), (2, 11000)])
def test_layer_gives_every_apparition_the_ability_of_each(copies, power):
    game = Scenario.create({"signi": [KUKRI, *[KONAKI] * copies]})
    assert game.get_powers(0)[: 1 + copies] == [3000, *[power] * copies]


def test_mikomiko_bodyguard_costs_its_holder_a_card_at_the_end_of_their_turn():
    me = {"lrig": [MIKOMIKO_3], "signi": ["WXDi-D09-P18"]}
    game = Scenario.create(me, step="signi_attack")
    game.make_move("attack", zone=0)
    game.choose(SECOND_OPTION)
    game.pass_until_turn(5, "lrig_attack")
    assert (game.get_cards(1, "mikomiko_bodyguards"), game.count_cards(1, "hand")) == (1, 2)
    game.make_move("pass")
    assert ("mikomiko_bodyguards" in game.get_side(1), game.count_cards(1, "hand")) == (False, 1)


@pytest.mark.parametrize(
    ("hand", "retained", "remaining"), [(0, 0, 2), (1, 0, 1), (3, 1, 0), (8, 6, 0)]
)
def test_mikomiko_bodyguard_stays_until_each_has_had_a_discard(hand, retained, remaining):
    game = Scenario.create({"mikomiko_bodyguards": 2, "hand": [KUKRI] * hand}, step="lrig_attack")
    game.make_move("pass")
    assert (game.count_cards(0, "hand"), game.get_side(0).get("mikomiko_bodyguards", 0)) == (
        retained,
        remaining,
    )


@pytest.mark.parametrize(("number", "usable"), [(2, set()), (3, {CHAIN})])
def test_multi_ener_pays_one_symbol_of_any_color(number, usable):
    game = Scenario.create({"lrig_deck": [CHAIN], "ener": ["WXDi-D01-020"] * number})
    assert game.get_playable_cards("use") == usable


def test_multi_ener_is_not_a_card_of_that_color():
    assert Scenario.create({"signi": ["WXDi-P14-063"]} | make_ener(3)).get_powers(0)[0] == 3000


def create_puppet(card):
    game = summon_signi(PUPPETEER, {"lrig": [ALFOU_1]}, {"trash": [card, FLAMBER]})
    game.choose(MY_LANE[1])
    return game


def test_puppet_attacks_for_its_new_player_and_has_its_enter_ability():
    game = create_puppet("WXDi-D07-014")
    assert (game.get_lane(0, 1)["puppet"], game.get_cards(1, "trash")) == (True, [FLAMBER])
    assert game.get_cards(0, "trash") == [FILLER] * 3
    game.pass_until("signi_attack")
    game.make_move("attack", zone=1)
    assert game.count_life(1) == 2


def test_puppet_must_meet_its_limiting_condition_and_the_limit():
    game = summon_signi(PUPPETEER, {"lrig": [ALFOU_1]}, {"trash": ["WD01-014"]})
    full = summon_signi(PUPPETEER, {"lrig": [ALFOU_1], "signi": [None, KUKRI]}, {"trash": [KUKRI]})
    assert (game.get_cards(1, "trash"), full.get_cards(1, "trash")) == (["WD01-014"], [KUKRI])


@pytest.mark.parametrize("arts", [BURNING_STONE, "WX24-D1-07"])
def test_puppet_leaves_only_to_its_owners_trash(arts):
    step = "main" if arts == BURNING_STONE else "pre_attack"
    game = use_arts(arts, make_ener(2), {"signi": [{"card": RED, "puppet": True}]}, step)
    assert (game.get_lane_cards(1)[0], RED in game.get_cards(0, "trash")) == (None, True)
    assert game.get_cards(1, "ener") + game.get_cards(1, "hand") + game.get_cards(0, "hand") == []


@pytest.mark.parametrize(("arts", "remaining"), [(3, CALIBURN), (4, None)])
def test_recollect_counts_only_arts_and_not_the_one_in_use(arts, remaining):
    game = defend_with("WX24-D2-07", make_ener(1) | make_used_arts(arts), {"signi": [CALIBURN]})
    assert game.get_lane_cards(1)[0] == remaining


def test_seed_is_set_face_down_and_blocks_nothing():
    me = {"lrig": ["WX04-023"], "lrig_deck": [YUKI_3], "deck": [*[KUKRI] * 3, BIG_SERVANT, RED]}
    game = Scenario.create(me | make_ener(2), {"signi": [KUKRI]}, "grow")
    game.make_move("grow", YUKI_3)
    game.choose(BIG_SERVANT, MY_LANE[0])
    assert (game.get_lane(0, 0), game.get_cards(0, "deck")) == (
        {"seed": BIG_SERVANT},
        [RED, *[KUKRI] * 3],
    )
    assert game.position(1)["players"][0]["signi"][0] == {"seed": None}
    game.pass_until_turn(5, "signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(0) == 2


def test_seed_is_one_to_a_lane_and_may_lie_under_a_signi():
    me = {"lrig": ["WX04-023"], "lrig_deck": [YUKI_3], "signi": [{"card": KUKRI, "seed": RED}]}
    game = Scenario.create(me | make_ener(2), step="grow")
    game.make_move("grow", YUKI_3)
    game.choose(FILLER, MY_LANE[0])
    assert (game.get_lane(0, 0)["seed"], RED in game.get_cards(0, "trash")) == (FILLER, True)


def start_bloom(*signi):
    game = Scenario.create(
        {"lrig": [YUKI_3], "lrig_deck": [YUKI_4], "signi": signi} | make_ener(1), step="grow"
    )
    game.make_move("grow", YUKI_4)
    game.choose(YES)
    return game


def test_bloom_makes_a_signi_with_no_enter_ability_and_trashes_a_spell():
    game = start_bloom({"seed": "WXDi-D07-014"}, {"seed": JETTING_KNOWLEDGE}, {"seed": KUKRI})
    game.choose(MY_LANE[0], MY_LANE[1], NO)
    assert (game.get_lane_cards(0), game.get_lane(0, 2)) == (
        ["WXDi-D07-014", None, None],
        {"seed": KUKRI},
    )
    assert (game.get_cards(0, "trash"), game.get_cards(0, "hand")) == (
        [JETTING_KNOWLEDGE, SERVANT],
        [],
    )


def test_bloom_leaves_a_seed_under_a_signi_as_it_is():
    game = start_bloom({"card": KUKRI, "seed": FLAMBER})
    assert (get_prompt(game), game.get_lane(0, 0)["seed"]) == (Prompt.MOVE, FLAMBER)


def test_bloom_over_the_limit_lets_the_player_trash_any_signi():
    game = start_bloom(*[{"seed": BIG_SERVANT}] * 3)
    game.choose(MY_LANE[0], MY_LANE[1], MY_LANE[2])
    assert (get_prompt(game), len(game.legal_actions())) == (Prompt.OVER_LIMIT, 3)
    game.choose(MY_LANE[0])
    assert game.get_lane_cards(0) == [None, BIG_SERVANT, BIG_SERVANT]


def test_bloom_of_a_signi_for_another_lrig_ends_in_the_trash():
    game = start_bloom({"seed": "WD01-014"})
    game.choose(MY_LANE[0])
    assert (game.get_lane(0, 0), "WD01-014" in game.get_cards(0, "trash")) == ({}, True)


def test_subscriber_counts_add_up_and_enable_text_at_their_threshold():
    me = {"lrig": ["WXK08-008"], "lrig_deck": ["WDK16-02H"], "signi": ["WXK08-061"]} | make_ener(2)
    games = [Scenario.create(me | {"subscribers": had}, step="grow") for had in (190000, 200000)]
    for game in games:
        game.make_move("grow", "WDK16-02H")
        game.pass_until_turn(5, "ener")
    assert [game.get_cards(0, "subscribers") for game in games] == [390000, 400000]
    assert [game.get_powers(0)[0] for game in games] == [5000, 10000]


def test_virus_infects_whatever_stands_in_its_lane():
    me = {"lrig": [NANASHI_2], "signi": [None, ECHINOCO]}
    game = summon_signi(NATTO, me, {"signi": [KUKRI, KUKRI], "hand": [FLAMBER]})
    game.choose(THEIR_LANE[0])
    assert game.get_powers(1) == [2000, 3000, None]
    game.pass_until_turn(5, "main")
    game.make_move("remove", zone=0)
    game.make_move("summon", FLAMBER, zone=0)
    assert (game.get_powers(1)[0], game.get_lane(1, 0)["markers"]) == (6000, ["virus"])


def test_virus_is_one_to_a_lane():
    infected = {"markers": ["virus"]}
    game = summon_signi(NATTO, {"lrig": [NANASHI_2]}, {"signi": [infected, None, infected]})
    assert game.get_cards(1, "signi") == [infected] * 3
    assert (
        get_prompt(summon_signi(NATTO, {"lrig": [NANASHI_2]}, {"signi": [infected] * 3}))
        == Prompt.MOVE
    )
