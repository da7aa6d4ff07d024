"""WX24-D5, the black deck."""

import pytest
from support.actions import NO, THEIR_LANE, YES
from support.cards import BLACK, HOLE_DARK, IRON, KUKRI
from support.scenario import Scenario
from support.setups import (
    attack_with,
    defend_with,
    start_attack_phase,
    summon_signi,
    use_arts,
    use_spell,
)
from support.sides import make_ener, make_field, make_used_arts

ULITH, DARK_WHIP, BEAR_TRAP = "WX24-D5-04", "WX24-D5-05", "WX24-D5-08"
BEELZE, HOLE_DARKNESS, KOONI = "WX24-D5-19", "WX24-D5-25", "WX25-P3-116"


def make_black_trash(number):
    """A trash with this many black cards, one of them a spell, and a red one."""
    return {"trash": [BLACK] * (number - 1) + [HOLE_DARK, IRON]}


def test_ulith_weakens_by_10000_once_a_turn():
    game = Scenario.create(make_ener(2) | {"lrig": [ULITH]}, make_field(11000))
    game.make_move("activate", ULITH, ability=0)
    assert (
        game.get_powers(1)[0],
        game.count_cards(0, "ener"),
        game.get_usable_abilities(ULITH),
    ) == (1000, 1, {1})


def test_ulith_recovers_two_black_signi_once_a_game():
    game = Scenario.create(make_black_trash(4) | {"lrig": [ULITH]})
    game.make_move("activate", ULITH, ability=1)
    assert len(game.legal_actions()) == 2
    game.resolve_choices()
    assert game.get_cards(0, "hand") == [BLACK] * 2
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(ULITH) == set()


@pytest.mark.parametrize(("power", "remaining", "milled"), [(21000, 1000, 0), (20000, None, 2)])
def test_dark_whip_doubles_a_lrigs_weakening_and_mills_two_at_zero_power(power, remaining, milled):
    game = use_arts(DARK_WHIP, make_ener(1) | {"lrig": [ULITH]}, make_field(power))
    game.make_move("activate", ULITH, ability=0)
    assert (game.get_powers(1)[0], game.count_cards(1, "trash")) == (remaining, milled)


def test_dark_whip_mills_for_each_signi():
    me = make_ener(1) | make_used_arts(5) | {"hand": [HOLE_DARKNESS]}
    game = use_arts(DARK_WHIP, me, make_field(14000, 4000))
    game.make_move("use", HOLE_DARKNESS)
    game.choose(THEIR_LANE[0], THEIR_LANE[1])
    game.resolve_choices()
    assert (game.count_cards(1, "ener"), game.count_cards(1, "trash")) == (2, 4)


def test_dark_whip_does_not_double_an_earlier_weakening():
    game = Scenario.create(
        make_ener(1) | {"lrig": [ULITH], "lrig_deck": [DARK_WHIP]}, make_field(11000)
    )
    game.make_move("activate", ULITH, ability=0)
    game.make_move("use", DARK_WHIP)
    assert game.get_powers(1)[0] == 1000


def test_dark_whip_ignores_a_battle_and_ends_with_the_turn():
    me = make_ener(1) | {"lrig": [ULITH], "signi": [KUKRI]}
    game = use_arts(DARK_WHIP, me, {"signi": [KUKRI, "WX24-D1-19"]})
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.pass_until_turn(6, "main")
    game.make_move("activate", ULITH, ability=0)
    assert (game.get_powers(1), game.count_cards(1, "trash")) == ([None, 2000, None], 0)


@pytest.mark.parametrize(("arts", "remaining"), [(3, 13000), (4, 1000)])
def test_thousand_eye_punish_weakens_by_8000_or_after_four_arts_by_20000(arts, remaining):
    game = defend_with("WX24-D5-07", make_ener(1) | make_used_arts(arts), make_field(21000))
    assert game.get_powers(1)[0] == remaining


def test_bear_trap_weakens_two_signi_by_20000_as_each_attacks():
    game = defend_with(BEAR_TRAP, make_ener(3), make_field(20000, 21000, 3000))
    game.choose(THEIR_LANE[0], THEIR_LANE[1])
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (game.get_powers(1), game.count_life(0)) == ([None, 21000, 3000], 3)
    game.make_move("attack", zone=1)
    game.make_move("attack", zone=2)
    assert (game.get_powers(1), game.count_life(0)) == ([None, 1000, 3000], 1)


@pytest.mark.parametrize(("arts", "remaining"), [(DARK_WHIP, 1000), ("WX24-D1-05", 8000)])
def test_kooni_after_dark_whip_weakens_by_twice_5000_and_otherwise_by_3000(arts, remaining):
    game = use_arts(arts, {"hand": [KOONI, HOLE_DARK, IRON]}, make_field(11000))
    game.make_move("summon", KOONI, zone=0)
    game.choose(YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "trash")) == (remaining, [HOLE_DARK])


@pytest.mark.parametrize(("black", "milled"), [(9, 2), (10, 4)])
def test_cosmo_mills_on_attack_and_more_with_ten_black_cards_in_the_trash(black, milled):
    assert attack_with("WX24-D5-15", make_black_trash(black)).count_cards(1, "trash") == milled


@pytest.mark.parametrize(("black", "remaining"), [(14, 3000), (15, 1000)])
def test_beelze_weakens_as_the_attack_phase_starts_with_fifteen_black_cards(black, remaining):
    game = start_attack_phase(make_black_trash(black) | {"signi": [BEELZE]}, make_field(3000))
    assert game.get_powers(1)[0] == remaining


@pytest.mark.parametrize(("response", "remaining", "retained"), [(YES, 1000, 0), (NO, 9000, 1)])
def test_beelze_may_pay_to_weaken_by_8000(response, remaining, retained):
    game = summon_signi(BEELZE, make_ener(1), make_field(9000))
    game.choose(response)
    assert (game.get_powers(1)[0], game.count_cards(0, "ener")) == (remaining, retained)


@pytest.mark.parametrize(("arts", "milled"), [(4, 3), (5, 5)])
def test_metsume_mills_as_your_attack_phase_starts_only(arts, milled):
    game = start_attack_phase(make_used_arts(arts) | {"signi": ["WX24-D5-20"]})
    assert game.count_cards(1, "trash") == milled
    game.pass_until_turn(5, "signi_attack")
    assert (game.count_cards(0, "trash"), game.count_cards(1, "trash")) == (0, milled)


@pytest.mark.parametrize(
    ("arts", "targets", "remaining"),
    [(4, [0], [3000, 10000]), (5, [0, 1], [3000, 8000]), (5, [0, 0], [1000, 10000])],
)
def test_hole_darkness_weakens_by_7000_and_after_five_arts_again_by_2000(arts, targets, remaining):
    game = use_spell(HOLE_DARKNESS, make_ener(1) | make_used_arts(arts), make_field(10000, 10000))
    game.choose(*(THEIR_LANE[index] for index in targets))
    assert (game.get_powers(1)[:2], game.legal_moves()) == (remaining, [{"do": "pass"}])
