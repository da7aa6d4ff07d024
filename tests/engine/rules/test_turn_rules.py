"""Skipped steps, required and allowed attacks, added costs, and replaced draws and crushes."""

import pytest
from support.actions import MY_LANE, NO, YES
from support.cards import DXM, FLAMBER, KUKRI, SERVANT, TRETT
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards import OPPONENT, THIS, YOU, AttackVariant, Step

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def start_against(text, me=None, opponent=None, step="signi_attack"):
    """Start with a SIGNI that has `text` in the opponent's lane 2."""
    opponent = {"signi": [None, None, define_signi(text)]} | (opponent or {})
    return Scenario.create(me, opponent, step=step)


@pytest.mark.parametrize(
    ("skipped", "start", "expected"),
    [
        (Step.MAIN, "grow", "pre_attack"),
        (Step.PRE_ATTACK, "main", "ener"),
        (Step.SIGNI_ATTACK, "defense", "lrig_attack"),
    ],
)
def test_a_step_is_skipped(skipped, start, expected):
    game = start_with_signi(c.skip(YOU, skipped), step=start)
    assert game.make_move("pass").get_step() == expected


def test_a_turn_is_skipped():
    game = start_with_action(c.during(c.Duration.OPPONENTS_NEXT_TURN, c.skip(OPPONENT)))
    assert game.pass_to_next_turn().position()["turn_player"] == 0
    assert game.count_cards(1, "hand") == 0


def test_only_the_selected_signi_must_attack():
    game = start_against(c.must(c.attacks(c.facing(THIS))), {"signi": [KUKRI, None, FLAMBER]})
    assert not game.get_moves("pass")
    assert game.make_move("attack", zone=2).get_moves("pass")


@pytest.mark.parametrize(
    ("variant", "lanes"),
    [(AttackVariant.ADJACENT_LANE, [0, 1]), (AttackVariant.FAR_LANE, [0, 1, 2])],
)
def test_an_attack_on_another_lane_deals_no_damage(variant, lanes):
    game = start_with_signi(c.can_attack(THIS, variant), step="signi_attack")
    assert [move.get("target", 0) for move in game.get_moves("attack")] == lanes
    assert game.make_move("attack", zone=0, target=1).count_life(1) == 3


def test_an_attack_is_redirected_to_a_blocker():
    game = start_against(c.attracts_attacks(OPPONENT.signi), {"signi": [FLAMBER]})
    game.make_move("attack", zone=0).assert_zones(1, ener=[SCOUT])
    assert game.count_life(1) == 3


def test_an_attack_on_adjacent_lanes_battles_there_and_deals_damage():
    opponent = {"signi": [None, KUKRI, KUKRI]}
    game = start_with_signi(c.also_attacks_adjacent_lanes(), opponent=opponent, step="signi_attack")
    assert game.make_move("attack", zone=0).get_lane_cards(1) == [None, None, KUKRI]
    assert game.count_life(1) == 2


def test_a_permitted_assist_attacks():
    permission = c.can_attack(YOU.lrigs, AttackVariant.BY_AN_ASSIST)
    game = start_with_signi(permission, DXM, step="lrig_attack")
    attacks = game.get_moves("attack")
    assert len(attacks) == 3
    game.play(attacks[-1])
    assert game.count_life(1) == 2


def test_an_attack_that_cannot_be_negated_deals_damage():
    text = [c.cannot(c.attack_is_negated(THIS)), c.auto(c.attacks(), c.negate_attack())]
    assert (
        start_with_signi(text, step="signi_attack").make_move("attack", zone=0).count_life(1) == 2
    )


def test_all_of_six_attack_costs_are_charged():
    taxes = [c.attack_cost(OPPONENT.signi, c.mill(1)) for _ in range(6)]
    game = start_against(taxes, {"signi": [KUKRI]}).make_move("attack", zone=0)
    assert game.count_cards(0, "trash") == 6


def attack_with_guard_costs(cost_count, hand):
    taxes = [c.guard_cost(OPPONENT, c.discard(1)) for _ in range(cost_count)]
    game = start_with_signi(taxes, opponent={"hand": hand}, step="lrig_attack")
    return game.make_move("attack")


def test_the_guard_card_does_not_pay_its_own_cost():
    assert attack_with_guard_costs(1, [SERVANT]).count_life(1) == 2


@pytest.mark.parametrize(("cost_count", "life"), [(1, 3), (2, 2)])
def test_a_guard_stops_the_damage_only_if_all_its_costs_are_paid(cost_count, life):
    game = attack_with_guard_costs(cost_count, [SERVANT, KUKRI]).choose(SERVANT)
    game.assert_zones(1, trash=[SERVANT, KUKRI])
    assert game.count_life(1) == life


def test_a_signi_cannot_be_put_in_a_prohibited_lane():
    prohibition = c.cannot(c.places_signi(OPPONENT, facing=THIS))
    game = start_against(prohibition, {"hand": [KUKRI]}, step="main")
    assert [move["zone"] for move in game.get_moves("summon")] == [0, 1]


def test_each_card_of_a_double_crush_is_replaced_separately():
    replacement = c.instead(c.is_crushed(YOU), cost=c.mill(2), optional=True)
    game = start_against(replacement, {"signi": [{"card": KUKRI, "keywords": ["double_crush"]}]})
    game.make_move("attack", zone=0).choose(YES, NO)
    assert game.count_life(1) == 2
    assert game.count_cards(1, "trash") == 2


def test_a_crush_that_is_not_replaced_counts_for_its_effect():
    replacement = c.instead(c.is_crushed(YOU), cost=c.mill(2), optional=True)
    opponent = {"signi": [define_signi(replacement, "MY-002")]}
    game = start_with_action(c.if_you_do(c.crush(1), c.draw(1)), opponent=opponent).choose(NO)
    assert game.count_cards(0, "hand") == 1


def test_each_draw_of_the_draw_phase_is_replaced():
    game = start_against(c.instead(c.draws(YOU), c.draw(2)), step="lrig_attack")
    assert game.pass_to_next_turn().count_cards(1, "hand") == 4


@pytest.mark.parametrize("make_ability", [c.cannot, c.instead])
def test_a_refresh_costs_no_life_cloth(make_ability):
    text = [c.action(c.FREE, c.mill(10)), make_ability(c.pays_for_refresh(YOU))]
    game = start_with_signi(text).make_move("activate", SCOUT, ability=0, zone=0)
    assert game.count_cards(0, "deck") == 10
    assert game.count_life(0) == 3


def test_only_the_next_life_burst_is_prohibited():
    prohibition = c.this_turn(c.cannot(c.bursts(OPPONENT), once=True))
    game = start_with_action(prohibition, c.crush(2), opponent={"life": [TRETT] * 2})
    assert game.choose(YES).is_resolved()
    assert game.count_cards(1, "hand") == 1


def test_only_the_next_attack_phase_is_skipped():
    skip = c.during(c.Duration.THIS_GAME, c.skip(YOU, Step.PRE_ATTACK, once=True))
    game = start_with_action(skip)
    assert game.make_move("pass").get_step() == "ener"
    assert game.pass_until_turn(6, "main").make_move("pass").get_step() == "pre_attack"


@pytest.mark.parametrize(("ener_count", "lanes"), [(1, [2]), (2, [1, 2])])
def test_a_taxed_lane_needs_its_cost(ener_count, lanes):
    effects = (c.declare_lanes(YOU), c.tax_declared_lanes(YOU, 2 * c.ANY, c.Duration.THIS_TURN))
    game = start_with_action(*effects, me={"hand": [KUKRI], "ener": [KUKRI] * ener_count})
    assert [move["zone"] for move in game.choose(MY_LANE[1]).get_moves("summon")] == lanes


def test_a_taxed_lane_is_paid_for_before_an_enter_ability():
    effects = (c.declare_lanes(YOU), c.tax_declared_lanes(YOU, c.ANY, c.Duration.THIS_TURN))
    card = define_signi(c.enter(c.to_hand(YOU.ener)), "MY-002")
    game = start_with_action(*effects, me={"hand": [card], "ener": [KUKRI]}).choose(MY_LANE[1])
    game.make_move("summon", card, zone=1).assert_zones(0, trash=[KUKRI], hand=[])
