"""General rules from the official glossary and FAQ."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLUE,
    CALIBURN,
    CALL_OUT,
    FILLER,
    GET_BIBLE,
    HANAYO_4,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    PAIMON,
    ROMAIL,
    SASHE,
    TAMA_0,
    TANSAR_ONE,
    TANSAR_TWO,
    THE_EARTH,
    TRETT,
    ULITH_4,
)
from support.own_cards import start_with_action
from support.scenario import Scenario, get_prompt
from support.setups import attack_with, grow_assist, summon_signi, use_arts, use_spell
from support.sides import make_ener, make_signi

from wixoss_env import cards as c
from wixoss_env.engine.vocabulary import Prompt

pytestmark = pytest.mark.usefixtures("forget_own_cards")

TAMAMOZEN = "WXDi-P05-033"  # It rises on any SIGNI.
SERVANT_ZERO = "WXDi-P07-TK01-A"
LEAF = {"lrig": ["WX02-002"]}  # All of its player's cards gain a Life Burst: Ener Charge 1.
SOUL = "WXDi-D07-002"
HOST = {"card": IRON, "under": [BLUE], "charm": KUKRI, "accessory": TRETT, "soul": SOUL}


@pytest.mark.parametrize(("choice", "life_count"), [(YES, 3), (NO, 2)])
def test_a_replaced_vanish_does_not_trigger_s_lancer(choice, life_count):
    opponent = {"lrig": [ULITH_4], "signi": [{"card": PAIMON, "charm": KUKRI}]}
    game = attack_with(make_signi(15000, keywords=["s_lancer"]), opponent=opponent)
    assert game.choose(choice).count_life(1) == life_count


def test_s_lancer_takes_priority_over_lancer():
    attacker = make_signi(3000, keywords=["lancer", "s_lancer"])
    game = attack_with(attacker, opponent={"signi": [KUKRI], "life": []})
    assert game.winner == 0


def test_a_craft_resona_that_leaves_the_field_is_excluded():
    game = attack_with(make_signi(15000), opponent={"signi": ["WX25-P2-TK06"]})
    game.assert_zones(1, field=[], lrig_deck=[], lrig_trash=[], ener=[])


def test_an_effect_on_all_cards_in_the_lanes_skips_a_craft():
    game = use_spell("WX16-033", make_ener(9), {"signi": [SERVANT_ZERO, KUKRI]})
    game.assert_zones(1, field=[SERVANT_ZERO], trash=[KUKRI])


def test_an_effect_that_names_crafts_beside_cards_removes_both():
    game = Scenario.create({"lrig": ["WX24-P2-014"]}, {"signi": [SERVANT_ZERO, KUKRI]})
    game.make_move("activate", "WX24-P2-014", ability=0).assert_zones(1, field=[])


def test_a_rise_inherits_no_gained_ability_or_status():
    base = make_signi(20000, keywords=["assassin"], statuses=["awake"])
    lane = summon_signi(TAMAMOZEN, {"signi": [base]}).get_lane(0, 0)
    assert lane["power"] == 12000
    assert not {"keywords", "statuses"} & set(lane)


def test_a_rise_goes_on_another_rise():
    game = summon_signi(TAMAMOZEN, {"signi": [{"card": TAMAMOZEN, "under": [KUKRI]}]})
    assert sorted(game.get_lane(0, 0)["under"]) == sorted([KUKRI, TAMAMOZEN])


def test_a_rise_condition_binds_an_effect():
    game = start_with_action(c.trash(c.THIS), c.put_on_field(c.YOU.hand), me={"hand": [TAMAMOZEN]})
    game.assert_zones(0, field=[], hand=[TAMAMOZEN])


def test_attached_cards_are_not_under_their_signi():
    game = start_with_action(c.to_hand(c.under(c.remember(c.YOU.signi))), me={"signi": [HOST]})
    game.assert_zones(0, hand=[BLUE], lrig_trash=[])


def test_attached_cards_and_cards_under_a_signi_follow_it_to_another_lane():
    game = start_with_action(
        c.move_to_empty_lane(c.target(c.YOU.signi.other)), me={"signi": [HOST]}
    )
    assert game.get_lane(0, 1) == {}
    assert HOST.items() <= game.get_lane(0, 2).items()


def turn_opposing_signi_face_down(lane):
    return grow_assist("WXDi-P09-034", "WXDi-P09-032", make_ener(4), {"signi": [lane]})


def test_a_signi_that_turns_face_down_loses_its_attached_cards_and_its_awakening():
    game = turn_opposing_signi_face_down(HOST | {"under": [], "statuses": ["awake"]})
    game.assert_zones(1, trash=[KUKRI, TRETT], lrig_trash=[SOUL])
    lane = game.pass_to_next_turn().get_lane(1, 0)
    assert lane["card"] == IRON
    assert "statuses" not in lane


def test_a_signi_that_turns_face_down_stays_visible():
    game = turn_opposing_signi_face_down(IRON)
    assert game.position(0)["players"][1]["signi"][0] == {"face_down": [IRON]}


def test_a_card_set_face_down_from_the_hand_is_visible_only_to_its_owner():
    game = start_with_action(c.set_trap(c.choose(c.YOU.hand)), me={"hand": [IRON]})
    game.choose(MY_LANE[1])
    traps = [game.position(viewer)["players"][0]["signi"][1]["trap"] for viewer in (0, 1)]
    assert traps == [IRON, None]


def test_a_search_may_fail_to_find():
    game = use_spell(GET_BIBLE, {"deck": [ROMAIL, KUKRI]} | make_ener(1)).choose(NO)
    game.assert_zones(0, hand=[], deck=[ROMAIL, KUKRI])


def test_a_target_in_a_public_zone_must_be_taken():
    game = use_spell(CALL_OUT, opponent={"signi": [KUKRI, IRON]})
    assert list(game.legal_actions()) == THEIR_LANE[:2]


def test_the_targets_of_all_modes_are_chosen_before_the_effect_starts():
    game = use_arts("WX14-005", make_ener(5), {"signi": [KUKRI, IRON, BLUE]})
    game.choose(SECOND_OPTION, FIRST_OPTION, THEIR_LANE[0], NO)
    assert (get_prompt(game), game.find_lanes(1, "down")) == (Prompt.PICK, [])
    assert game.choose(NO).find_lanes(1, "down") == [0]


def test_a_conditional_target_without_then_is_chosen_before_the_effect_starts():
    game = use_spell("WX24-P4-089", make_ener(3), {"signi": [CALIBURN] * 2}).choose(THEIR_LANE[0])
    assert game.get_powers(1)[:2] == [10000, 10000]
    assert game.choose(THEIR_LANE[0]).get_powers(1)[:2] == [1000, 10000]


def test_a_target_after_then_is_chosen_when_it_is_reached():
    me = {"deck": [KUKRI, FILLER]} | make_ener(1)
    game = summon_signi("WXDi-P06-082", me, {"signi": [CALIBURN] * 2})
    game.assert_zones(0, trash=[KUKRI])
    assert game.choose(YES, THEIR_LANE[1]).get_powers(1)[:2] == [10000, 5000]


def test_modes_resolve_in_printed_order_and_an_unchosen_mode_has_no_target():
    me = {"signi": [KUKRI, IRON]} | make_ener(2)
    game = use_arts("WX24-P1-003", me).choose(FIRST_OPTION + 2)
    assert not game.is_offered(FIRST_OPTION + 2)
    game.choose(SECOND_OPTION, YES)  # Mode 2 draws the cards that mode 3 discards.
    assert game.is_resolved()
    game.assert_zones(0, hand=[FILLER])
    assert game.count_life(1) == 2


@pytest.mark.parametrize("owner", [0, 1])
def test_a_cost_is_paid_with_the_players_own_cards(owner):
    sides = [{"lrig": [SASHE], "lrig_deck": [THE_EARTH]} for _ in range(2)]
    sides[owner] |= {"ener": [TANSAR_ONE] * 4, "signi": [TANSAR_TWO]}
    assert bool(Scenario.create(*sides).get_moves("summon")) == (owner == 0)


def test_colorless_cannot_be_declared_as_a_color():
    game = summon_signi("WXK04-027")
    assert (get_prompt(game), len(game.legal_actions())) == (Prompt.COLOR, 5)


def test_a_card_that_gains_a_life_burst_has_the_icon():
    me = LEAF | {"trash": [KUKRI]}
    game = start_with_action(c.to_hand(c.YOU.trash.with_life_burst()), me=me)
    game.assert_zones(0, hand=[KUKRI])


def test_the_life_burst_of_a_spell_is_not_a_use_of_it():
    opponent = {"signi": [None, "WXDi-P04-085"], "life": ["WX24-P4-089", FILLER]}
    game = attack_with(CALIBURN, {"signi": [CALIBURN, KUKRI]}, opponent).choose(YES)
    game.assert_zones(0, field=[CALIBURN], trash=[])  # A use would mill 2 cards.


def test_a_trigger_on_using_a_spell_resolves_after_the_spell():
    game = use_spell(JETTING_KNOWLEDGE, {"signi": ["WX24-P1-069"]})
    assert get_prompt(game) == Prompt.MAY
    game.assert_zones(0, hand=[FILLER], trash=[JETTING_KNOWLEDGE])


def test_damage_from_an_effect_wins_against_no_life_cloth():
    assert use_spell("WX11-042", {"lrig": [HANAYO_4]} | make_ener(5), {"life": []}).winner == 0


def test_life_cloth_has_no_maximum():
    me = {"lrig": ["WX22-012"], "life": [FILLER] * 7} | make_ener(8)
    assert use_arts("WD20-006", me).count_life(0) == 8


def test_an_action_is_repeated_while_its_cost_is_paid():
    game = Scenario.create({"lrig": ["WX21-008"], "signi": ["WD17-009"]} | make_ener(5))
    while game.get_usable_abilities("WD17-009"):
        game.make_move("activate", "WD17-009", ability=0, zone=0)
    assert game.get_powers(0)[0] == 12000 + 5 * 3000


@pytest.mark.parametrize("first_player", [0, 1])
def test_the_first_player_declares_a_mulligan_first(first_player):
    side = {"lrig": [TAMA_0], "hand": [KUKRI] * 5, "life": [], "deck": [FILLER] * 12}
    game = Scenario.create(side, side, "mulligan", turn=1, turn_player=first_player)
    assert game.to_move == first_player
    assert game.choose(NO).to_move == 1 - first_player
