"""The SIGNI of a random sample of Diva-era cards."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BAROQUE_DEFENSE,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DONT_MOVE,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    GREEN,
    JETTING_KNOWLEDGE,
    KUKRI,
    NEEDLEFISH,
    PIRULUK_4,
    RED,
    SERVANT,
    TAMA_1,
    TAMA_3,
    TAMA_4,
    WAFFLE_ICE,
    WHITE,
)
from support.diva_sample import (
    BOOSTED,
    DISSONA,
    STUDENT,
    activate_ability,
    activate_signi,
    advance_to,
    get_attack_zones,
    get_keywords,
    grow_funded_assist,
    make_row,
    resolve_with,
    start_with_bond,
)
from support.scenario import Scenario
from support.setups import (
    attack_with,
    declare_attack,
    defend_with,
    start_attack_phase,
    summon_signi,
    use_spell,
)
from support.sides import make_downed, make_ener, make_field, make_lrigs, make_signi

NOVA_GUITAR, CURIE, DUMP_TRUCK = "SPDi43-31", "WX24-P1-040", "WX24-P1-043"
DRAGON, TOY, RED_3 = "WX05-057", "WDK05-T16", "WX17-056"


def end_turn(me, opponent=None):
    return advance_to(Scenario.create(me, opponent, "lrig_attack"), "ener", 5)


def can_be_targeted(game, source):
    """Return whether the Enter of the opponent's `source` can target lane 0 in turn 5."""
    advance_to(game, "main", 5).make_move("summon", source, zone=0)
    if game.is_offered(YES):
        game.choose(YES)
    return 0 in game.get_target_lanes()


TARGETERS = {"hand": [NEEDLEFISH, WAFFLE_ICE], "ener": [BLUE]}


@pytest.mark.parametrize(
    ("top", "trash", "power", "usable"),
    [(KUKRI, [RED], 12000, True), (FLAMBER, [], 12000, False), (CALIBURN, [], 15000, True)],
)
def test_flying_guitar_acts_by_the_revealed_level(top, trash, power, usable):
    game = end_turn(
        {"signi": [NOVA_GUITAR], "deck": [top, BLUE]},
        {"signi": [RED], "hand": [JETTING_KNOWLEDGE], "ener": [RED]},
    )
    assert (game.get_cards(1, "trash"), game.get_powers(0)[0]) == (trash, power)
    assert bool(advance_to(game, "main", 5).get_moves("use")) == usable


def test_flying_guitar_bounces_8000_with_nova():
    game = activate_signi(
        NOVA_GUITAR, {"lrig": ["SPDi43-26"], "ener": [WHITE]}, make_field(9000, 8000)
    )
    assert (game.get_powers(1), game.get_cards(1, "hand")) == ([9000, None, None], [KUKRI])


def test_flying_guitar_does_not_bounce_without_nova():
    assert (
        activate_signi(NOVA_GUITAR, {"ener": [WHITE]}, make_field(8000)).get_cards(1, "hand") == []
    )


def test_curie_bounces_the_level_of_the_downed_lrig():
    game = start_attack_phase(
        {"lrig": [TAMA_3], "signi": [CURIE], "ener": [RED]}, {"signi": [FLAMBER, CALIBURN]}
    )
    resolve_with(game).assert_zones(1, hand=[CALIBURN])
    assert (game.get_side(0)["lrig_down"], game.get_cards(0, "ener")) == (True, [])


@pytest.mark.parametrize(("source", "targeted"), [(WAFFLE_ICE, False), (NEEDLEFISH, True)])
def test_curie_has_shadow_against_the_level_of_the_downed_lrig(source, targeted):
    game = start_attack_phase({"lrig": [TAMA_3], "signi": [CURIE, KUKRI, KUKRI]}, TARGETERS)
    assert can_be_targeted(resolve_with(game, SECOND_OPTION), source) == targeted


def test_dump_truck_rises_on_three_red_signi():
    assert not Scenario.create({"hand": [DUMP_TRUCK], "signi": [RED, RED, BLUE]}).get_moves(
        "summon"
    )
    assert (
        resolve_with(summon_signi(DUMP_TRUCK, make_row(RED))).get_lane(0, 0)["under"] == [RED] * 3
    )


@pytest.mark.parametrize(
    ("under", "can_attack"),
    [(RED, (True, False)), ("WX17-058", (False, True)), (RED_3, (False, False))],
)
def test_dump_truck_resists_by_the_levels_under_it(under, can_attack):
    for arts, expected in zip((DONT_MOVE, BAROQUE_DEFENSE), can_attack, strict=True):
        game = defend_with(arts, make_ener(3), {"signi": [{"card": DUMP_TRUCK, "under": [under]}]})
        assert (
            bool(get_attack_zones(advance_to(resolve_with(game, THEIR_LANE[0]), "signi_attack")))
            == expected
        )


@pytest.mark.parametrize(("under", "barriers"), [(RED_3, 1), (RED, 2)])
def test_dump_truck_removes_a_barrier(under, barriers):
    game = attack_with(
        {"card": DUMP_TRUCK, "under": [under]}, opponent={"signi": [KUKRI], "signi_barriers": 2}
    )
    assert game.get_side(1)["signi_barriers"] == barriers


@pytest.mark.parametrize(
    ("me", "trash"),
    [
        ({"signi": ["WX24-P1-062"], "discards_this_turn": 1}, [RED]),
        ({"signi": ["WX24-P1-062"]}, []),
        ({"signi": ["WX24-P2-071", DRAGON]}, [RED]),
        ({"signi": ["WX24-P2-071", RED]}, []),
    ],
)
def test_a_signi_trashes_off_color_ener(me, trash):
    assert start_attack_phase(me, {"ener": [WHITE, RED]}).get_cards(1, "trash") == trash


@pytest.mark.parametrize(
    ("lrig", "other", "turn_player", "power"),
    [
        ("WX24-P2-030", "WDK09-016", 0, 3000),
        ("WX24-P2-030", "WDK09-016", 1, 7000),
        (TAMA_4, "WDK09-016", 0, 6000),
        (TAMA_4, KUKRI, 0, 10000),
    ],
)
def test_louvre_weakens_the_facing_signi(lrig, other, turn_player, power):
    game = Scenario.create(
        {"lrig": [lrig], "signi": ["WX24-P2-057", other]},
        make_row(CALIBURN),
        turn_player=turn_player,
    )
    assert game.get_powers(1) == [10000] * 3
    assert game.make_move("pass").get_powers(1) == [power, 10000, 10000]


def test_louvre_rearranges_the_opposing_signi():
    game = summon_signi("WX24-P2-057", opponent={"signi": [KUKRI]})
    assert resolve_with(game, THEIR_LANE[2]).get_lane_cards(1) == [None, None, KUKRI]


@pytest.mark.parametrize(("ener", "hand"), [([], [DRAGON]), ([RED], [])])
def test_gecko_searches_unless_the_opponent_pays(ener, hand):
    game = attack_with("WX24-P2-061", {"deck": [RED, BLUE, DRAGON, KUKRI]}, {"ener": ener})
    resolve_with(game).assert_zones(0, hand=hand)


@pytest.mark.parametrize(("hand", "field"), [(TOY, [TOY]), ("WXK02-068", []), (KUKRI, [])])
def test_water_gun_is_replaced_by_a_downed_level_one_toy(hand, field):
    game = resolve_with(
        declare_attack(
            {"signi": ["WX24-P2-078"], "hand": [hand]}, {"signi": [CALIBURN]}, turn_player=1
        )
    )
    assert (game.get_cards(0, "field"), len(game.find_lanes(0, "down"))) == (field, len(field))


def test_water_gun_does_not_trigger_in_the_main_phase():
    game = use_spell("WXDi-P00-066", make_ener(5), {"signi": ["WX24-P2-078"], "hand": [TOY]})
    resolve_with(game).assert_zones(1, field=[])


def test_lantern_and_hake_spend_ener_of_their_class():
    game = activate_signi("WX24-P3-071", {"ener": [RED, "WX05-071"]}, make_field(9000, 8000))
    assert (game.get_powers(1), game.get_cards(0, "ener"), game.find_lanes(0, "down")) == (
        [9000, None, None],
        [RED],
        [0],
    )
    game = activate_signi("WX24-P3-092", {"ener": [RED, "WX04-080"], "trash": [KUKRI]})
    resolve_with(game).assert_zones(0, field=["WX24-P3-092", "WX04-080"], ener=[RED])


@pytest.mark.parametrize(("activated", "zone"), [(True, "trash"), (False, "ener")])
def test_howitzer_vanishes_to_the_trash_after_its_action(activated, zone):
    game = Scenario.create(
        {"signi": ["WX24-P4-050"], "hand": [RED, FIRE_PILLAR], "ener": [RED]},
        {"signi": [make_signi(9000), make_signi(8000), BLUE]},
    )
    if activated:
        activate_ability(game, "WX24-P4-050")
    resolve_with(game.make_move("use", FIRE_PILLAR)).assert_zones(1, ener=[BLUE])
    assert KUKRI in advance_to(game, "pre_attack").get_cards(1, zone)
    assert (game.get_powers(1), game.get_cards(0, "hand")) == ([9000, None, None], [])


@pytest.mark.parametrize(
    ("me", "power"),
    [
        ({"signi": ["WX24-P4-060"], "deck": [KUKRI] * 9}, 15000),
        ({"signi": ["WX24-P4-060"]}, 8000),
        ({"signi": ["WX25-P2-069", "WD11-014", KUKRI]}, 10000),
    ],
)
def test_a_signi_gains_power_for_the_opposing_turn(me, power):
    game = end_turn(me)
    assert game.get_powers(0)[0] == power
    assert advance_to(game, "ener", 6).get_powers(0)[0] == 8000


def test_makoto_weakens_all_signi_by_their_count():
    game = resolve_with(
        start_attack_phase(
            {"signi": ["WX25-CP1-049", CALIBURN], "ener": [STUDENT] * 2}, make_row(CALIBURN)
        )
    )
    assert (game.get_powers(0), game.get_powers(1), game.get_cards(0, "ener")) == (
        [5000, 5000, None],
        [5000] * 3,
        [],
    )
    assert (
        resolve_with(
            start_attack_phase({"signi": ["WX25-CP1-049"], "ener": [STUDENT, RED]})
        ).get_powers(0)[0]
        == 10000
    )


def test_makoto_mills_to_boost_and_recovers_with_a_bond():
    makoto = "WX25-CP1-049"
    game = activate_signi(makoto, {"signi": [makoto, STUDENT, KUKRI]})
    assert (game.get_powers(0), game.count_cards(0, "trash"), game.get_moves("activate")) == (
        [10000, 5000, 3000],
        3,
        [],
    )
    me = {"ener": [SERVANT], "trash": [KUKRI, "WD05-010", "WD05-012"]}
    assert summon_signi(makoto, me).is_resolved()
    resolve_with(
        start_with_bond(makoto, me | {"hand": [makoto]}).make_move("summon", makoto, zone=0)
    ).assert_zones(0, hand=["WD05-012"])


@pytest.mark.parametrize("other", [make_downed("WX25-CP1-049"), STUDENT])
def test_ako_grants_a_mill(other):
    game = advance_to(Scenario.create({"signi": ["WX25-CP1-088", other]}), "signi_attack")
    assert game.make_move("attack", zone=1).count_cards(1, "trash") == 3


def test_ako_does_not_up_a_level_one_signi():
    assert start_attack_phase({"signi": ["WX25-CP1-088", make_downed(STUDENT)]}).find_lanes(
        0, "down"
    ) == [1]


@pytest.mark.parametrize(("card", "power"), [("WX25-CP1-088", 8000), (STUDENT, 2000)])
def test_a_bond_adds_4000_power(card, power):
    assert Scenario.create({"signi": [card]}).get_powers(0)[0] == power
    assert start_with_bond(card, {"signi": [card]}).get_powers(0)[0] == power + 4000


@pytest.mark.parametrize("card", ["WXDi-CP02-087", "WXDi-CP02-091"])
@pytest.mark.parametrize(("source", "targeted"), [(WAFFLE_ICE, True), (NEEDLEFISH, False)])
def test_a_bond_gives_shadow_against_8000_power(card, source, targeted):
    assert (
        can_be_targeted(start_with_bond(card, {"signi": [card, KUKRI, KUKRI]}, TARGETERS), source)
        == targeted
    )


@pytest.mark.parametrize(("index", "hand", "trash"), [(6, [CALL_OUT], [RED]), (7, [RED], [])])
def test_heater_discards_only_after_finding_a_spell(index, hand, trash):
    game = summon_signi("WX25-P2-066", {"hand": [RED], "deck": [KUKRI] * index + [CALL_OUT, BLUE]})
    resolve_with(game, *hand[: len(trash)], *trash).assert_zones(0, hand=hand, trash=trash)


@pytest.mark.parametrize(
    ("card", "other", "powers"),
    [
        ("WX25-P2-069", KUKRI, [3000, 8000]),
        (STUDENT, STUDENT, [3000, 3000]),
        (STUDENT, KUKRI, [8000, 8000]),
        ("WXDi-P14-051", KUKRI, [3000, 3000]),
    ],
)
def test_an_enter_removes_abilities(card, other, powers):
    game = summon_signi(
        card,
        {"signi": [None, other], "ener": [WHITE]},
        {"signi": [BOOSTED | {"charm": RED}, BOOSTED]},
    )
    assert resolve_with(game).get_powers(1)[:2] == powers
    assert advance_to(game, "ener", 5).get_powers(1)[:2] == [8000, 8000]


def test_lion_does_not_affect_level_three():
    assert (
        summon_signi(
            "WXDi-P14-051", opponent={"signi": ["WXDi-P12-051"], "ener": [DISSONA] * 3}
        ).get_powers(1)[0]
        == 15000
    )


@pytest.mark.parametrize(("ener", "power"), [([], 3000), ([RED], 8000)])
def test_yukayuka_removes_abilities_unless_the_opponent_pays(ener, power):
    assert (
        resolve_with(
            start_attack_phase({"signi": ["WXDi-P09-052"]}, {"signi": [BOOSTED], "ener": ener})
        ).get_powers(1)[0]
        == power
    )


@pytest.mark.parametrize(("ener", "trash"), [([RED, WHITE], [WHITE]), ([WHITE], [])])
def test_palamedes_trashes_ener_of_the_downed_color(ener, trash):
    game = resolve_with(start_attack_phase({"signi": ["WX25-P2-112"]}, {"ener": ener}))
    assert (game.get_cards(1, "trash"), game.get_side(0)["lrig_down"]) == (trash, bool(trash))


def test_police_box_trashes_a_signi_without_abilities():
    end_turn({"signi": ["WX25-P3-067"]}, {"signi": [DISSONA, KUKRI]}).assert_zones(1, trash=[KUKRI])


def test_rosemi_returns_from_the_trash_and_draws():
    rosemi, virtual = "WXDi-CP01-050", "WXDi-P00-047"
    assert not Scenario.create({"trash": [rosemi], "hand": [virtual, KUKRI]}).get_moves("activate")
    game = activate_ability(Scenario.create({"trash": [rosemi], "hand": [virtual] * 2}), rosemi)
    resolve_with(game).assert_zones(0, field=[rosemi], trash=[virtual, virtual, FILLER])


@pytest.mark.parametrize(
    ("down", "top", "hand"), [(False, STUDENT, [STUDENT]), (True, STUDENT, []), (False, KUKRI, [])]
)
def test_kotama_draws_a_student_while_up(down, top, hand):
    end_turn({"signi": [{"card": "WXDi-CP02-074", "down": down}], "deck": [top, RED]}).assert_zones(
        0, hand=hand
    )


def test_kotama_and_kayoko_have_bond_triggers():
    kotama, kayoko = "WXDi-CP02-074", "WXDi-CP02-094"
    me, opponent = {"signi": [kotama, kayoko], "hand": [RED]}, {"signi": [KUKRI], "hand": [BLUE]}
    for bond, power, trash in ((kotama, 3000, [BLUE]), (kayoko, 1000, [])):
        game = advance_to(start_with_bond(bond, me, opponent), "pre_attack")
        assert (game.get_powers(1)[0], game.get_cards(1, "trash")) == (power, trash)


@pytest.mark.parametrize(("top", "power"), [(STUDENT, 8000), (KUKRI, 10000)])
def test_kayoko_weakens_after_a_student_is_milled(top, power):
    game = activate_signi(
        "WX25-CP1-049",
        {"signi": ["WXDi-CP02-094", "WX25-CP1-049"], "deck": [top] * 5},
        {"signi": [CALIBURN]},
    )
    assert advance_to(game, "signi_attack").make_move("attack", zone=0).get_powers(1)[0] == power


@pytest.mark.parametrize(("count", "field"), [(5, 2), (4, 1)])
def test_mimori_plays_from_five_students_in_ener(count, field):
    assert (
        resolve_with(
            summon_signi("WXDi-CP02-087", {"ener": ["WXDi-CP02-088"] * count + [RED]})
        ).count_cards(0, "field")
        == field
    )


@pytest.mark.parametrize(
    ("card", "me", "powers", "ener"),
    [
        ("WXDi-CP02-091", {"hand": [RED, STUDENT]}, [12000, None, None], [STUDENT]),
        ("WXDi-P08-042", {}, [20000, None, None], []),
        ("WXDi-P15-093", {"signi": [None, KUKRI, "WXDi-P04-073"]}, [3000, 3000, 8000], []),
    ],
)
def test_an_enter_boost_lasts_through_the_opposing_turn(card, me, powers, ener):
    game = advance_to(summon_signi(card, me), "lrig_attack", 5)
    assert (game.get_powers(0), game.get_cards(0, "ener")) == (powers, ener)
    assert advance_to(game, "ener", 6).get_powers(0) != powers


def test_tamago_memoria_draws_and_discards_as_turns_end():
    game = end_turn({"signi": ["WXDi-P08-042"]})
    assert (game.count_cards(0, "hand"), game.count_cards(1, "trash")) == (1, 0)
    assert advance_to(game, "ener", 6).count_cards(1, "trash") == 1


@pytest.mark.parametrize(("third", "hand"), [("WXDi-P00-079", [CALIBURN]), (KUKRI, [])])
def test_ryushen_bounces_with_both_partners(third, hand):
    game = start_attack_phase(
        {"signi": ["WXDi-P00-046", "WXDi-P00-044", third], "ener": [WHITE, WHITE, RED]},
        {"signi": [CALIBURN]},
    )
    resolve_with(game).assert_zones(1, hand=hand)


@pytest.mark.parametrize(("power", "ener"), [(10000, [FILLER]), (9000, [])])
def test_sloth_charges_beside_10000_power(power, ener):
    declare_attack({"signi": ["WXDi-P00-069", make_signi(power)]}).assert_zones(0, ener=ener)


@pytest.mark.parametrize(
    ("card", "power", "bound"),
    [
        ("WXDi-P02-061", 7000, 0),
        ("WXDi-P02-061", 8000, 3000),
        ("WXDi-P02-061", 11000, 3000),
        ("WXDi-P02-061", 12000, 8000),
        ("WXDi-P12-067", 9000, 3000),
        ("WXDi-P12-067", 10000, 8000),
    ],
)
def test_a_beast_vanishes_by_its_own_power(card, power, bound):
    blocker = 1000 if card == "WXDi-P12-067" else 20000
    game = resolve_with(
        attack_with(
            make_signi(power, card), opponent=make_field(blocker, bound + 1000, bound or 2000)
        )
    )
    assert game.get_powers(1)[1:] == [bound + 1000, None if bound else 2000]


def test_water_hemlock_trashes_itself_to_vanish():
    game = resolve_with(
        activate_signi("WXDi-P02-076", {"ener": [GREEN, BLACK, RED]}, {"signi": [CALIBURN]})
    )
    game.assert_zones(0, trash=["WXDi-P02-076", GREEN, BLACK, RED])
    game.assert_zones(1, ener=[CALIBURN])


def test_truck_mixer_goes_under_a_red_signi():
    assert activate_signi("WXDi-P03-057", {"signi": ["WXDi-P03-057", BLUE, RED]}).get_powers(0) == [
        None,
        3000,
        5000,
    ]
    assert (
        Scenario.create({"signi": [{"card": BLUE, "under": ["WXDi-P03-057"]}]}).get_powers(0)[0]
        == 3000
    )


def test_izo_returns_to_the_center_lane_and_weakens():
    izo = "WXDi-P03-087"
    game = resolve_with(
        activate_ability(
            Scenario.create({"trash": [izo], "hand": [RED, BLUE]}, make_field(3000)), izo
        )
    )
    assert (game.get_lane_cards(0), game.get_powers(1)[0], game.get_cards(0, "hand")) == (
        [None, izo, None],
        1000,
        [],
    )


@pytest.mark.parametrize(
    ("response", "zones", "trash"), [(YES, [0, 2], ["WXDi-P06-047"]), (NO, [0, 1, 2], [])]
)
def test_succu_trashes_itself_to_stop_an_attacker(response, zones, trash):
    game = start_attack_phase({"signi": ["WXDi-P06-047"]}, make_row(), turn_player=1).choose(
        THEIR_LANE[1], response
    )
    assert (get_attack_zones(advance_to(game, "signi_attack")), game.get_cards(0, "trash")) == (
        zones,
        trash,
    )


@pytest.mark.parametrize(
    ("card", "me", "power"),
    [
        ("WXDi-P06-082", {"deck": [KUKRI, RED], "ener": [RED]}, 5000),
        ("WXDi-P06-082", {"deck": [FLAMBER, RED], "ener": [RED]}, 10000),
        ("WXDi-P06-082", {"deck": [KUKRI, RED]}, 10000),
        (DISSONA, {"ener": [DISSONA]}, 7000),
        (DISSONA, {"ener": [RED]}, 10000),
    ],
)
def test_an_enter_reduces_power_for_a_cost(card, me, power):
    assert resolve_with(summon_signi(card, me, {"signi": [CALIBURN]})).get_powers(1)[0] == power


@pytest.mark.parametrize(
    ("card", "ener", "source", "power", "targeted"),
    [
        ("WXDi-P08-071", [RED, BLUE, WHITE], NEEDLEFISH, 11000, False),
        ("WXDi-P08-071", [RED, BLUE, WHITE], WAFFLE_ICE, 11000, True),
        ("WXDi-P08-071", [RED, RED, BLUE, SERVANT], NEEDLEFISH, 10000, True),
        ("WXDi-P12-051", [DISSONA] * 3, WAFFLE_ICE, 15000, False),
        ("WXDi-P12-051", [DISSONA] * 3, NEEDLEFISH, 15000, True),
        ("WXDi-P12-051", [DISSONA, DISSONA, RED], WAFFLE_ICE, 12000, True),
    ],
)
def test_ener_gives_power_and_shadow(card, ener, source, power, targeted):
    game = Scenario.create({"signi": [card, KUKRI, KUKRI], "ener": ener}, TARGETERS)
    assert (game.get_powers(0)[0], can_be_targeted(game, source)) == (power, targeted)


def test_hibiscus_has_no_shadow_against_a_level_two_assist():
    opponent = {"signi": ["WXDi-P08-071"], "ener": [RED, BLUE, WHITE]}
    game = grow_funded_assist("WXDi-P07-025", "WXDi-P07-022", opponent=opponent)
    assert resolve_with(game).get_cards(1, "deck")[-1] == "WXDi-P08-071"


def test_bang_dissona_makes_the_opponent_choose_10000_power():
    game = activate_signi("WXDi-P12-051", make_ener(2), make_field(10000, 9000, 11000))
    assert (game.to_move, game.legal_actions()) == (1, [MY_LANE[0], MY_LANE[2]])
    game.choose(MY_LANE[2]).assert_zones(1, ener=[KUKRI])


def test_ketchup_adds_10000_as_an_accessory():
    assert (
        Scenario.create({"signi": [{"card": KUKRI, "accessory": "WXDi-P09-TK01A"}]}).get_powers(0)[
            0
        ]
        == 13000
    )


@pytest.mark.parametrize(("hand", "remaining"), [("WXDi-P10-064", 2), (KUKRI, 1)])
def test_hibiki_draws_two_and_discards(hand, remaining):
    assert (
        resolve_with(start_attack_phase({"signi": ["WXDi-P10-038"], "hand": [hand]})).count_cards(
            0, "hand"
        )
        == remaining
    )


def test_hibiki_and_scratch_art_trigger_when_vanished():
    resolve_with(
        attack_with(make_signi(20000), {"hand": [RED]}, {"signi": ["WXDi-P10-038"]})
    ).assert_zones(0, trash=[RED])
    game = attack_with(
        CALIBURN, opponent={"signi": ["WXDi-P11-074"], "trash": [SERVANT, CALL_OUT] + [RED] * 4}
    )
    resolve_with(game).assert_zones(1, trash=[SERVANT, CALL_OUT, RED])
    assert game.get_cards(1, "deck")[-3:] == [RED] * 3


def test_scratch_art_puts_an_opposing_trash_card_under_the_deck():
    assert (
        start_attack_phase({"signi": ["WXDi-P11-074"]}, {"trash": [CALL_OUT]}).get_cards(1, "deck")[
            -1
        ]
        == CALL_OUT
    )


def test_deus_memoria_stores_two_cards_and_spends_them():
    game = resolve_with(summon_signi("WXDi-P11-080", {"hand": [RED] * 3}, {"signi": [CALIBURN]}))
    assert game.get_lane(0, 0)["under"] == [RED] * 2
    assert (advance_to(game, "pre_attack").get_powers(1)[0], game.get_cards(0, "trash")) == (
        4000,
        [RED] * 2,
    )


@pytest.mark.parametrize(
    ("lrig", "powers"), [("WXDi-P13-009", [8000, None]), (TAMA_4, [8000, 7000])]
)
def test_wolfriend_vanishes_half_its_power(lrig, powers):
    game = activate_signi(
        "WXDi-P13-052", {"lrig": [lrig], "ener": [RED]}, make_field(20000, 8000, 7000)
    )
    assert game.get_powers(0)[0] == 15000
    assert advance_to(game, "signi_attack").make_move("attack", zone=0).get_powers(1)[1:] == powers


@pytest.mark.parametrize(("power", "zones"), [(30000, [0]), (29000, [])])
def test_wolfriend_gains_no_opposing_ability_at_30000(power, zones):
    game = defend_with(
        BAROQUE_DEFENSE, make_ener(2), {"signi": [make_signi(power, "WXDi-P13-052")]}
    )
    assert get_attack_zones(advance_to(resolve_with(game, THEIR_LANE[0]), "signi_attack")) == zones


@pytest.mark.parametrize(("other", "power"), [(DISSONA, None), (KUKRI, 2000)])
def test_chupacabra_vanishes_if_all_signi_are_dissona(other, power):
    assert start_attack_phase(
        {"signi": ["WXDi-P13-063", other]}, make_field(3000, 2000)
    ).get_powers(1)[:2] == [3000, power]


@pytest.mark.parametrize(
    ("lrig", "assists", "power"),
    [
        (TAMA_1, ["WXDi-P02-025", "WXDi-P12-040"], 8000),
        (TAMA_3, ["WXDi-P02-012", "WXDi-P12-036"], 10000),
        (TAMA_3, ["WXDi-P02-025", "WXDi-P12-036"], 3000),
    ],
)
def test_mama_gains_power_by_total_lrig_level(lrig, assists, power):
    assert (
        Scenario.create(make_lrigs(lrig, *assists) | {"signi": ["WXDi-P13-076"]}).get_powers(0)[0]
        == power
    )


@pytest.mark.parametrize(("top", "power"), [(DISSONA, 8000), (KUKRI, 3000)])
def test_deus_dissona_stores_the_top_card(top, power):
    game = summon_signi("WXDi-P13-083", {"deck": [top, RED]})
    assert (game.get_lane(0, 0)["under"], game.get_powers(0)[0]) == ([top], power)


@pytest.mark.parametrize(("lrig", "bottom", "spent"), [(PIRULUK_4, KUKRI, 3), (TAMA_4, FILLER, 0)])
def test_rei_needs_two_lrigs_that_share_a_color(lrig, bottom, spent):
    me = make_lrigs(lrig, "WXDi-P02-025", "WXDi-P12-040") | {
        "signi": ["WXDi-P14-044"],
        "ener": [BLUE],
        "hand": [RED] * 2,
    }
    game = resolve_with(start_attack_phase(me, {"signi": [KUKRI]}))
    assert (game.get_cards(1, "deck")[-1], game.count_cards(0, "trash")) == (bottom, spent)


@pytest.mark.parametrize(("response", "moved", "life"), [(YES, 1, 3), (NO, 0, 2)])
def test_aiyai_moves_itself_and_a_weaker_signi_to_ener(response, moved, life):
    game = attack_with(
        "WXDi-P14-064", opponent={"signi": [None, make_signi(9000), make_signi(8000, RED)]}
    ).choose(response)
    assert (
        game.count_cards(0, "ener"),
        game.get_cards(1, "ener").count(RED),
        game.count_life(1),
    ) == (moved, moved, life)


def test_maya_charges_once_when_another_of_its_class_crushes():
    game = declare_attack({"signi": ["WXDi-P14-087", "WXDi-P14-089", "WXDi-P14-089"]})
    assert game.count_cards(0, "ener") == 0
    assert game.make_move("attack", zone=1).count_cards(0, "ener") == 1
    assert game.make_move("attack", zone=2).count_cards(0, "ener") == 1


@pytest.mark.parametrize(("blocker", "life"), [(5000, 2), (6000, 3)])
def test_layla_pays_coins_for_power_and_lancer(blocker, life):
    layla = "WXDi-P15-069"
    game = activate_ability(activate_signi(layla, {"coins": 4}, make_field(blocker)), layla)
    game = advance_to(game, "signi_attack").make_move("attack", zone=0)
    assert (game.get_powers(1)[0], game.count_life(1)) == (None, life)
    assert advance_to(game, "main", 5).get_powers(0)[0] == 7000


@pytest.mark.parametrize(("mode", "zone"), [(FIRST_OPTION, "hand"), (SECOND_OPTION, "ener")])
def test_door_draws_or_charges_as_the_turn_ends(mode, zone):
    game = advance_to(activate_signi("WXDi-P16-051", {"hand": [RED] * 2}), "lrig_attack")
    assert game.get_cards(0, zone) == []
    assert resolve_with(game.make_move("pass"), mode).get_cards(0, zone) == [FILLER] * 2


@pytest.mark.parametrize(
    ("lrig", "ener", "keywords"),
    [
        ("WXDi-P16-012", 3, ["lancer"]),
        ("WXDi-P16-012", 2, ["s_lancer"]),
        (TAMA_4, 3, []),
        (TAMA_4, 2, []),
    ],
)
def test_door_gains_lancer_with_its_lrig(lrig, ener, keywords):
    assert (
        get_keywords(
            resolve_with(
                activate_signi("WXDi-P16-051", make_ener(ener) | {"lrig": [lrig]}, ability=1)
            )
        )
        == keywords
    )
