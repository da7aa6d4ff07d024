"""The LRIGs and assists of a random sample of Diva-era cards."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    AVON,
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DONT_MOVE,
    FILLER,
    FLAMBER,
    GREEN,
    KUKRI,
    RED,
    SERVANT,
    TAMA_0,
    TAMA_1,
    TAMA_2,
    TAMA_3,
    TRIGGER_OF_VICTORY,
    WAFFLE_ICE,
    WHITE,
)
from support.diva_sample import (
    DISSONA,
    STUDENT,
    activate_ability,
    activate_lrig,
    advance_to,
    get_attack_zones,
    get_keywords,
    grow_funded_assist,
    make_row,
    resolve_with,
    start_with_bond,
)
from support.scenario import Scenario, get_prompt
from support.setups import (
    declare_attack,
    grow_center,
    start_attack_phase,
)
from support.sides import make_ener, make_field

from wixoss_env import Action
from wixoss_env.engine.vocabulary import Prompt

WEAPONS = ["WX04-100", "WX04-097", "WX04-095"]  # Ancient Weapons of levels 1 to 3.


def test_wolf_ult_grants_s_lancer():
    game = activate_lrig("SPDi43-13", {"signi": [CALIBURN]}, {"signi": [KUKRI], "life": []})
    assert game.get_side(0)["lrig_down"]
    assert advance_to(game, "signi_attack").make_move("attack", zone=0).over


def test_wolf_ult_does_not_up_for_a_cost():
    game = activate_lrig(
        "SPDi43-13", {"hand": ["WXDi-CP02-091", STUDENT], "lrig_down": True}, ability=1
    )
    resolve_with(game.make_move("summon", "WXDi-CP02-091", zone=0))
    assert (game.get_cards(0, "ener"), game.get_side(0)["lrig_down"]) == ([STUDENT], True)


def test_wolf_ult_ups_twice_on_ener_charges():
    wolf, assist = "SPDi43-13", "WXDi-P12-040"
    me = {
        "signi": [KUKRI],
        "assists": ["PR-302", "PR-302"],
        "lrig_deck": [assist, assist, "WX24-P1-007"],
    }
    game = activate_lrig(wolf, me | make_ener(4), ability=1)
    for kind, card, down in (
        ("grow", assist, False),
        ("grow", assist, False),
        ("use", "WX24-P1-007", True),
    ):
        activate_ability(game, wolf)
        game.play(next(move for move in game.get_moves(kind) if move["card"] == card))
        assert resolve_with(game).get_side(0)["lrig_down"] == down


@pytest.mark.parametrize(("second", "field"), [(BLUE, []), (RED, [CALIBURN])])
def test_madoka_vanishes_for_two_blue_discards(second, field):
    game = start_attack_phase(
        {"lrig": ["SPDi43-15"], "hand": [BLUE, second]}, {"signi": [CALIBURN]}
    )
    assert resolve_with(game).get_cards(1, "field") == field


def test_madoka_recovers_a_cheap_blue_arts_without_recollect():
    game = activate_lrig("SPDi43-15", {"lrig_trash": [DONT_MOVE, "WX03-004", "WX24-D3-07", AVON]})
    assert (game.is_resolved(), game.get_cards(0, "lrig_deck")) == (True, [DONT_MOVE])
    assert not game.get_moves("activate")


@pytest.mark.parametrize(("ener", "life"), [([GREEN, RED], 2), ([RED, RED], 3)])
def test_bang_deals_damage_after_a_guard(ener, life):
    game = Scenario.create(
        {"lrig": ["SPDi43-27"], "ener": ener}, {"hand": [SERVANT]}, "lrig_attack"
    )
    assert resolve_with(game.make_move("attack"), SERVANT).count_life(1) == life


@pytest.mark.parametrize(("digits", "lanes"), [((1, 0, 0, 0, 0), []), ((0, 9, 0, 0, 0), [0, 1])])
def test_bang_gives_shadow_against_the_declared_power(digits, lanes):
    game = activate_lrig("SPDi43-27", {"signi": [KUKRI] * 2}, {"hand": [WAFFLE_ICE]})
    game.choose(*(Action.OPTION + digit for digit in digits))
    game = advance_to(game, "main", 5).make_move("summon", WAFFLE_ICE, zone=0)
    assert game.get_target_lanes() == lanes


def test_bang_looks_at_the_hand_and_plays_three_from_ener():
    game = resolve_with(
        activate_lrig("SPDi43-27", {"ener": [KUKRI, RED, BLUE, CALL_OUT]}, {"hand": [RED]})
    )
    game.assert_zones(0, field=[KUKRI, RED, BLUE], ener=[CALL_OUT])
    assert game.get_visible_cards(0, 1, "hand") == [RED]


@pytest.mark.parametrize(
    ("trash", "field"), [(WEAPONS, []), ([*WEAPONS[:2], "WDK08-L16", CALIBURN], [KUKRI])]
)
def test_yukari_vanishes_for_three_different_levels(trash, field):
    game = resolve_with(
        activate_lrig("SPDi44-16", {"trash": trash, "ener": [BLACK]}, {"signi": [KUKRI]})
    )
    assert game.get_cards(1, "field") == field


def test_yukari_exchanges_signi_with_the_trash():
    game = activate_lrig("SPDi44-16", {"signi": [KUKRI, RED], "trash": WEAPONS}, ability=1)
    resolve_with(game, *WEAPONS[:2]).assert_zones(
        0, field=WEAPONS[:2], trash=[KUKRI, RED, WEAPONS[2]]
    )


@pytest.mark.parametrize(
    ("mode", "craft"), [(FIRST_OPTION, "WX25-P2-TK05"), (SECOND_OPTION, "WX25-P2-TK06")]
)
def test_soui_adds_one_hidden_resona(mode, craft):
    game = grow_center("WX25-P2-021", {"lrig": ["WX25-P2-020"], "ener": [BLUE]})
    resolve_with(game, *game.filter_offered(craft) or [mode])
    assert (game.get_cards(0, "lrig_deck"), game.get_visible_cards(1, 0, "lrig_deck")) == (
        [craft],
        [None],
    )


@pytest.mark.parametrize(("discards", "power"), [(1, 12000), (2, 2000)])
def test_neru_reduces_power_after_two_discards(discards, power):
    me = {"lrig": ["WXDi-CP02-008"], "ener": [BLUE], "discards_this_turn": discards}
    assert resolve_with(start_attack_phase(me, make_field(12000))).get_powers(1)[0] == power


def test_neru_draws_and_has_a_bond_action():
    neru = "WXDi-CP02-008"
    game = activate_lrig(neru, {"ener": [RED]}, {"hand": [RED, BLUE]})
    assert (
        game.count_cards(0, "hand"),
        game.count_cards(1, "hand"),
        game.get_moves("activate"),
    ) == (2, 1, [])
    game = activate_ability(start_with_bond(neru, {"lrig": [neru], "ener": [RED]}), neru, 1)
    resolve_with(game).assert_zones(0, hand=[FILLER], trash=[RED, FILLER])


def test_ange_bounces_draws_and_has_a_team_action():
    ange, virtual = "WXDi-D02-13A", "WXDi-P00-047"
    me = {"lrig": ["WXDi-D02-12A"], "ener": [WHITE] * 2, "signi": [KUKRI, virtual]}
    game = advance_to(grow_center(ange, me, {"signi": [CALIBURN]}), "main")
    assert (game.get_cards(1, "hand"), game.get_cards(0, "hand"), game.get_moves("activate")) == (
        [CALIBURN],
        [FILLER],
        [],
    )
    game = activate_lrig(
        ange, {"assists": ["WXDi-D02-01LAT", "WXDi-D02-08LAT"], "signi": [KUKRI, virtual]}
    )
    assert (game.get_powers(0), game.get_moves("activate")) == ([3000, 17000, None], [])


def test_wolf_third_verse_boosts_for_the_turn():
    game = grow_center(
        "WXDi-P03-016", {"lrig": ["WXDi-P03-015"], "ener": [GREEN] * 2, "hand": [KUKRI]}
    )
    assert advance_to(game, "main").make_move("summon", KUKRI, zone=0).get_powers(0)[0] == 8000
    assert game.get_usable_abilities("WXDi-P03-016") == {1}
    assert advance_to(game, "ener", 5).get_powers(0)[0] == 3000


def test_wolf_third_verse_charges_and_ups_for_a_level_two_lrig():
    wolf = "WXDi-P03-016"
    game = activate_lrig(wolf, {"assists": ["WXDi-D04-007", "WXDi-D04-009"]})
    assert (game.count_cards(0, "ener"), game.get_side(0)["lrig_down"]) == (2, True)
    game.play(activate_ability(game, wolf, 1).get_moves("activate")[0])
    assert not resolve_with(game).get_side(0)["lrig_down"]
    assert len(game.get_moves("activate")) == 1


def test_deus_one_is_a_soul_that_reduces_power():
    game = declare_attack({"signi": [{"card": KUKRI, "soul": "WXDi-P04-011"}]}, make_field(20000))
    assert game.get_powers(1)[0] == 12000


def test_deus_three_attaches_a_soul_that_weakens_in_its_turn():
    me = {"lrig": ["WXDi-P04-011", "WXDi-P04-013"], "signi": [KUKRI]}
    game = activate_lrig("WXDi-P04-013", me, make_row())
    assert (game.get_lane(0, 0)["soul"], game.get_powers(1)) == ("WXDi-P04-011", [1000, 3000, 3000])
    assert advance_to(game, "ener", 5).get_powers(1) == [3000] * 3


@pytest.mark.parametrize(("pieces", "hand"), [([TRIGGER_OF_VICTORY], [KUKRI, RED]), ([], [])])
def test_deus_three_recovers_signi_for_a_piece(pieces, hand):
    me = {
        "lrig": ["WXDi-D07-005", "WXDi-P04-011", "WXDi-P04-012", "WXDi-P04-013"],
        "lrig_deck": [*pieces, AVON],
        "trash": [KUKRI, RED, SERVANT],
    }
    game = resolve_with(activate_lrig("WXDi-P04-013", me, ability=1))
    game.assert_zones(0, hand=hand, excluded=pieces)
    assert game.count_cards(0, "lrig_trash") == 3


@pytest.mark.parametrize(("second", "power"), [(DISSONA, 7000), (KUKRI, 10000)])
def test_nanashi_infects_if_all_signi_are_dissona(second, power):
    game = start_attack_phase(
        {"lrig": ["WXDi-P13-010"], "signi": [DISSONA, second]}, make_row(CALIBURN)
    )
    assert resolve_with(game).get_powers(1) == [power, 10000, 10000]


def test_nanashi_exceeds_to_weaken_and_mill():
    me = {"lrig": [TAMA_0, TAMA_1, TAMA_2, TAMA_3, "WXDi-P13-010"]}
    game = resolve_with(activate_lrig("WXDi-P13-010", me, make_field(12000)))
    assert (
        game.get_powers(1)[0],
        game.count_cards(1, "trash"),
        game.count_cards(0, "lrig_trash"),
    ) == (2000, 6, 4)


def test_ril_stops_two_signi_up_to_20000():
    game = grow_funded_assist(
        "WX25-P1-049", "WXDi-P08-027", opponent=make_field(20000, 21000, 3000), step="defense"
    )
    while not game.get_target_lanes():
        game.choose(next(action for action in game.legal_actions() if action != NO))
    assert game.get_target_lanes() == [0, 2]
    resolve_with(game, THEIR_LANE[0], THEIR_LANE[2])
    assert game.count_cards(0, "ener") == 5
    assert get_attack_zones(advance_to(game, "signi_attack")) == [1]


@pytest.mark.parametrize(
    ("card", "below", "zone", "gained"),
    [
        ("WXDi-CP02-028", "WXDi-CP02-025", "field", "WXDi-CP02-TK01A"),
        ("WXDi-CP02-040", "WXDi-CP02-039", "life", STUDENT),
    ],
)
def test_an_assist_adds_a_student_to_the_hand_only_with_its_bond(card, below, zone, gained):
    me = {"deck": [STUDENT] * 9, "assists": [below, {}]} | make_ener(3)
    game = resolve_with(grow_funded_assist(card, below, me))
    assert (game.get_cards(0, zone)[0], game.get_cards(0, "hand")) == (gained, [])
    game = start_with_bond(card, me | {"lrig_deck": [card]}).make_move("grow", card)
    assert resolve_with(game).get_cards(0, "hand") == [STUDENT]


def test_chinatsu_recovers_two_signi_that_share_a_class():
    me = {"deck": [KUKRI, RED, BLUE], "trash": [FLAMBER, SERVANT, BIG_SERVANT]}
    game = resolve_with(grow_funded_assist("WXDi-CP02-046", "WXDi-CP02-044", me))
    game.assert_zones(0, hand=[KUKRI, FLAMBER], deck=[BLUE])


@pytest.mark.parametrize(("ener", "field"), [(7, [BIG_SERVANT]), (6, [BIG_SERVANT, CALIBURN])])
def test_hirana_vanishes_level_two_and_for_five_ener_level_three(ener, field):
    game = grow_funded_assist(
        "WXDi-P02-012", "WXDi-P02-010", make_ener(ener), {"signi": [BIG_SERVANT, CALIBURN, FLAMBER]}
    )
    assert resolve_with(game).get_cards(1, "field") == field


def test_tamago_puts_level_one_under_the_deck():
    game = grow_funded_assist("WXDi-P02-025", "WXDi-D05-001", opponent={"signi": [FLAMBER, KUKRI]})
    assert game.get_cards(1, "deck")[-1] == KUKRI


def test_bang_solo_grants_lancer_and_stops_the_center_lane():
    game = resolve_with(
        grow_funded_assist("WXDi-P03-027", "WXDi-D05-009", {"signi": [KUKRI]}, make_row())
    )
    assert (get_keywords(game), game.count_cards(0, "ener")) == (["lancer"], 7)
    assert get_attack_zones(advance_to(game, "signi_attack", 5)) == [0, 2]
    assert get_attack_zones(advance_to(game, "signi_attack", 7)) == [0, 1, 2]


def test_mikomiko_removes_a_signi_and_chooses_a_discard():
    game = grow_funded_assist(
        "WXDi-P07-025",
        "WXDi-P07-022",
        {"hand": [KUKRI] * 3},
        {"signi": [FLAMBER], "hand": [RED, SERVANT]},
        "main",
    )
    resolve_with(game).assert_zones(0, hand=[])
    assert (game.get_cards(1, "deck")[-1], game.count_cards(1, "trash")) == (FLAMBER, 1)
    assert None not in game.get_visible_cards(0, 1, "hand")


def test_piruluk_discards_a_card_without_guard():
    game = grow_funded_assist("WXDi-P08-033", "PR-172", opponent={"hand": [SERVANT, RED, CALL_OUT]})
    assert (game.to_move, game.filter_offered(SERVANT, RED, CALL_OUT)) == (0, [RED, CALL_OUT])
    game.choose(CALL_OUT).assert_zones(1, trash=[CALL_OUT])


@pytest.mark.parametrize(
    ("card", "below", "hand", "coins", "ener"),
    [
        ("WXDi-P09-033", "PR-340", 1, 2, 0),
        ("WXDi-P16-042", "WXDi-P16-023", 2, 0, 0),
        ("WXDi-P12-040", "PR-302", 1, 0, 0),
    ],
)
def test_an_assist_gains_resources(card, below, hand, coins, ener):
    game = resolve_with(grow_funded_assist(card, below, {"ener": []}))
    assert (
        game.count_cards(0, "hand"),
        game.get_side(0).get("coins", 0),
        game.count_cards(0, "ener"),
    ) == (hand, coins, ener)


def test_yuzuki_grants_assassin_against_10000():
    me = {"assists": ["WXDi-P10-025", {}], "signi": [KUKRI, KUKRI]} | make_ener(2)
    game = resolve_with(
        activate_ability(Scenario.create(me, make_field(10000, 9000)), "WXDi-P10-025")
    )
    assert not game.get_moves("activate")
    assert advance_to(game, "signi_attack").make_move("attack", zone=0).count_life(1) == 2
    assert game.make_move("attack", zone=1).count_life(1) == 2


def test_eldora_gives_a_burst_to_the_first_two_life_cloth():
    game = grow_funded_assist("WXDi-P12-036", "WXDi-P12-033", opponent=make_row(), step="defense")
    advance_to(game, "signi_attack").make_move("attack", zone=0).choose(YES, SECOND_OPTION)
    game.make_move("attack", zone=1).choose(YES, FIRST_OPTION, THEIR_LANE[2])
    assert (game.count_cards(0, "hand"), game.find_lanes(1, "down")) == (2, [0, 1, 2])
    assert advance_to(game, "lrig_attack").make_move("attack").is_resolved()


@pytest.mark.parametrize("zones", [(0, 1), (1, 0)])
def test_eldora_counts_each_life_cloth_of_a_double_crush(zones):
    opponent = {"signi": [KUKRI, {"card": KUKRI, "keywords": ["double_crush"]}]}
    game = grow_funded_assist("WXDi-P12-036", "WXDi-P12-033", opponent=opponent, step="defense")
    advance_to(game, "signi_attack")
    for zone in zones:
        game.make_move("attack", zone=zone)
        while not game.is_resolved():
            is_mode = get_prompt(game) == Prompt.MODE
            game.choose(SECOND_OPTION if is_mode else max(game.legal_actions()))
    assert (game.count_life(0), game.count_cards(0, "hand")) == (0, 4)
