"""Requirements, taxes and redirections of targets, moves, upping and Life Bursts."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import CALIBURN, DRAW_TWO, FILLER, FLAMBER, KUKRI, SERVANT, TRETT
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards import ANY, ANY_CARD, FREE, OPPONENT, THAT, THIS, YOU, Duration, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

OTHER = "MY-002"
PUT_ON_FIELD = c.put_on_field(c.choose(YOU.hand.signi))


def test_a_required_target_is_the_only_one():
    opponent = {"signi": [KUKRI, define_signi(c.must(c.is_targeted(THIS)), OTHER), KUKRI]}
    game = start_with_action(c.vanish(c.target(OPPONENT.signi)), opponent=opponent)
    game.assert_zones(1, ener=[OTHER])


def test_an_enter_ability_can_require_an_effect():
    define_signi(c.enter_when(c.caused_by(c.enters(THIS), ANY_CARD), c.ener_charge(1)), OTHER)
    game = start_with_action(PUT_ON_FIELD, me={"hand": [OTHER] * 2}).choose(MY_LANE[1])
    assert game.make_move("summon", OTHER, zone=2).count_cards(0, "ener") == 1


def test_a_card_can_enter_only_by_the_effect_of_certain_cards():
    define_signi(c.cannot(c.not_caused_by(c.enters(THIS), ANY_CARD.signi.level(1))), OTHER)
    game = start_with_action(PUT_ON_FIELD, me={"hand": [OTHER] * 2}).choose(MY_LANE[1])
    assert game.get_lane_cards(0) == [SCOUT, OTHER, None]
    assert not game.get_moves("summon")


def test_a_card_that_stays_in_the_lrig_deck_pays_no_cost():
    c.define(
        c.arts(OTHER, "Fixed", c.WHITE, cost=9 * ANY, text=c.draw(1), price=c.STAYS_IN_LRIG_DECK)
    )
    action = c.action(c.trash(c.choose(YOU.lrig_deck.arts)), c.trash(YOU.lrig_deck.arts))
    game = start_with_signi(action, {"lrig_deck": [OTHER, DRAW_TWO]})
    game.make_move("activate", SCOUT, ability=0, zone=0).assert_zones(0, lrig_deck=[OTHER])
    assert not game.get_moves("activate")


@pytest.mark.parametrize(("answer", "ener", "is_down"), [(YES, [], False), (NO, [KUKRI], True)])
def test_a_card_ups_only_if_its_cost_is_paid(answer, ener, is_down):
    opponent = {"signi": [{"card": KUKRI, "down": True}], "ener": [KUKRI]}
    game = start_with_signi(c.up_cost(OPPONENT.signi, ANY), opponent=opponent, step="lrig_attack")
    game.make_move("pass").choose(answer).assert_zones(1, ener=ener, hand=[FILLER] * 2)
    assert game.get_down_flags(1)[0] == is_down


def test_only_the_next_life_burst_activates_twice():
    effects = (c.this_turn(c.double_bursts(YOU, once=True)), c.crush(2, YOU))
    game = start_with_action(*effects, me={"life": [TRETT] * 2}).resolve_choices()
    assert game.count_cards(0, "hand") == 3


def test_a_trigger_prohibits_the_life_burst_of_the_crushed_card():
    prohibition = c.this_turn(c.cannot(c.bursts(OPPONENT, THAT)), about=THAT.now_in(Zone.CHECK))
    trigger = c.auto(c.is_crushed(OPPONENT, by=THIS), prohibition)
    game = start_with_signi(trigger, opponent={"life": [TRETT]}, step="signi_attack")
    game.make_move("attack", zone=0).assert_zones(1, ener=[TRETT], hand=[])


def test_only_the_next_crushed_card_is_redirected():
    redirection = c.this_turn(c.redirect(c.is_crushed(OPPONENT), Zone.TRASH, once=True))
    game = start_with_action(redirection, c.crush(2), opponent={"life": [TRETT, KUKRI]})
    game.assert_zones(1, trash=[TRETT], ener=[KUKRI], hand=[])


@pytest.mark.parametrize(("option", "zone"), [(FIRST_OPTION, "trash"), (SECOND_OPTION, "hand")])
def test_the_affected_player_chooses_among_redirections(option, zone):
    text = [c.redirect(c.is_vanished(OPPONENT.signi), zone) for zone in (Zone.TRASH, Zone.HAND)]
    game = start_with_signi([*text, c.LANCER], opponent={"signi": [KUKRI]}, step="signi_attack")
    assert game.make_move("attack", zone=0).record[0].decision.player == 1
    assert game.choose(option).get_cards(1, zone) == [KUKRI]
    assert game.count_life(1) == 2


@pytest.mark.parametrize(("step", "move"), [("main", "remove"), ("ener", "charge")])
def test_a_move_by_the_rules_is_replaced(step, move):
    game = start_with_signi(c.instead(c.leaves(THIS), c.down(THIS)), step=step)
    assert game.make_move(move, zone=0).get_down_flags(0)[0]


@pytest.mark.parametrize(("remove", "field"), [(c.to_ener, [OTHER]), (c.vanish, [])])
def test_a_replacement_of_leaving_can_except_a_vanish(remove, field):
    opponent = {"signi": [define_signi(c.instead(c.leaves(THIS), except_vanish=True), OTHER)]}
    start_with_action(remove(OPPONENT.signi), opponent=opponent).assert_zones(1, field=field)


def test_a_timed_trigger_remembers_a_card_other_than_its_subject():
    trigger = c.auto(c.draws(YOU), c.power(c.THE_OTHER, -1000))
    effects = (c.remembering(c.target(OPPONENT.signi), Duration.THIS_TURN, trigger), c.draw(2))
    game = start_with_action(*effects, opponent={"signi": [CALIBURN] * 2}).choose(THEIR_LANE[1])
    assert game.get_powers(1)[:2] == [10000, 8000]


def test_no_signi_is_put_in_a_declared_lane():
    prohibition = c.cannot(c.places_signi_in_declared_lanes(YOU))
    game = start_with_action(c.declare_lanes(YOU), c.this_turn(prohibition), me={"hand": [KUKRI]})
    assert [move["zone"] for move in game.choose(MY_LANE[1]).get_moves("summon")] == [2]


def test_a_signi_that_does_not_block_lets_the_damage_through():
    opponent = {"signi": [define_signi(c.does_not_block())]}
    game = Scenario.create({"signi": [FLAMBER]}, opponent, step="signi_attack")
    game.make_move("attack", zone=0).assert_zones(1, field=[SCOUT], ener=[FILLER])


def test_an_extra_attack_phase_follows_the_first():
    text = [c.action(FREE, c.extra_attack_phase()), c.auto(c.ATTACK_PHASE_STARTS, c.ener_charge(1))]
    game = start_with_signi(text).make_move("activate", SCOUT, ability=0, zone=0)
    assert game.pass_to_next_turn().count_cards(0, "ener") == 2


def test_the_activation_of_an_enter_ability_triggers():
    trigger = c.auto(c.ability_activates(YOU.signi, c.AbilityKind.ENTER), c.ener_charge(1))
    game = start_with_signi(trigger, {"hand": [define_signi(c.enter(c.draw(1)), OTHER)]})
    assert game.make_move("summon", OTHER, zone=1).count_cards(0, "ener") == 1


def test_hastalyk_vanishes_a_signi_that_entered_its_lane_after_it_triggered():
    arrival = c.put_on_field(c.choose(OPPONENT.hand.signi, by=OPPONENT), by=OPPONENT, lane=0)
    opponent = {"signi": [{"markers": ["hastalyk"]}], "hand": [KUKRI]}
    game = start_with_signi(c.auto(c.ATTACK_PHASE_STARTS, arrival), opponent=opponent)
    game.make_move("pass").choose(FIRST_OPTION).assert_zones(1, ener=[KUKRI])


@pytest.mark.parametrize(("answer", "hand_size"), [(YES, 0), (NO, 1)])
def test_a_nullified_ability_costs_but_does_nothing(answer, hand_size):
    opponent = {"signi": [define_signi(c.nullify_abilities(OPPONENT.signi, c.mill(1)), OTHER)]}
    game = start_with_signi(c.action(c.mill(2), c.draw(1)), opponent=opponent)
    game.make_move("activate", SCOUT, ability=0, zone=0).choose(answer)
    assert game.count_cards(0, "trash") == 2
    assert game.count_cards(0, "hand") == hand_size


def test_each_repeated_damage_is_guarded_separately():
    game = start_with_signi(
        c.repeats_damage(YOU.lrig, 3), opponent={"hand": [SERVANT]}, step="lrig_attack"
    )
    assert game.make_move("attack").choose(NO, SERVANT).count_life(1) == 1


def test_an_effect_that_is_part_of_an_attack_precedes_its_triggers():
    text = [c.auto(c.attacks(), c.discard(1)), c.before_attacking(c.draw(1))]
    start_with_signi(text, step="signi_attack").make_move("attack", zone=0).assert_zones(
        0, hand=[], trash=[FILLER]
    )


def test_ending_the_attack_phase_skips_its_steps_but_not_its_end():
    text = [c.auto(c.attacks(), c.end_phase()), c.auto(c.attack_phase_ends(YOU), c.ener_charge(1))]
    game = start_with_signi(text, step="signi_attack").make_move("attack", zone=0)
    assert game.get_step() == "ener"
    assert (game.count_life(1), game.count_cards(0, "ener")) == (3, 1)


def test_an_effect_for_this_attack_lasts_until_the_crushed_card_has_moved():
    redirection = c.redirect(c.leaves(OPPONENT.cards.now_in(Zone.CHECK), Zone.ENER), Zone.TRASH)
    game = start_with_signi(
        c.auto(c.attacks(), c.during(Duration.THIS_ATTACK, redirection)), step="signi_attack"
    )
    game.make_move("attack", zone=0).assert_zones(1, trash=[FILLER], ener=[])


@pytest.mark.parametrize(("effect", "life"), [(c.crush(1), 3), (c.damage(), 2)])
def test_a_crush_by_damage_differs_from_one_by_an_effect(effect, life):
    prohibition = c.cannot(c.by_damage(c.is_crushed(OPPONENT), 0))
    assert start_with_action(c.this_turn(prohibition), effect).count_life(1) == life


def test_a_signi_that_becomes_a_charm_is_not_trashed_as_its_own_charm():
    game = start_with_action(c.charm(c.choose(YOU.signi.other), THIS), me={"signi": [KUKRI]})
    game.assert_zones(0, field=[KUKRI], trash=[])


def test_a_prohibition_stops_only_the_gain_of_its_counter():
    prohibition = c.this_turn(c.cannot(c.gains_counter(YOU, c.Counter.COINS)))
    gains = [c.gain(c.Counter.COINS, 2), c.gain(c.Counter.LRIG_BARRIERS)]
    tests = [
        c.when(c.your(c.Counter.COINS) >= 1, c.mill(1)),
        c.when(c.your(c.Counter.LRIG_BARRIERS) >= 1, c.ener_charge(1)),
    ]
    game = start_with_action([prohibition, gains, tests])
    assert (game.count_cards(0, "trash"), game.count_cards(0, "ener")) == (0, 1)


@pytest.mark.parametrize("without_life", [False, True])
def test_a_refresh_with_no_life_cloth_is_replaced_only_on_request(without_life):
    occasion = c.pays_for_refresh(OPPONENT, without_life=without_life)
    effects = [c.this_turn(c.instead(occasion, c.ener_charge(1))), c.mill(40, OPPONENT)]
    game = start_with_action(effects, opponent={"life": []})
    assert game.count_cards(0, "ener") == without_life


def test_an_exceed_of_several_cards_triggers_once():
    trigger = c.auto(c.YOU_EXCEED, c.ener_charge(1), grouped=True)
    me = {"lrig": ["WD01-005", "WD01-004", "WD01-003"]}
    game = start_with_signi([c.action(c.exceed(2), c.mill(1)), trigger], me)
    game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    assert (game.count_cards(0, "lrig_trash"), game.count_cards(0, "ener")) == (2, 1)


def test_a_timed_trigger_is_not_used_up_while_its_condition_is_false():
    is_empty = c.count(OPPONENT.life) <= 0
    trigger = c.auto(
        c.moves_from(OPPONENT.cards, Zone.LIFE), c.ener_charge(1), when=is_empty, once=True
    )
    removals = [c.trash(c.top(OPPONENT.life)), c.trash(c.top(OPPONENT.life))]
    game = start_with_action(c.this_turn(trigger), removals, opponent={"life": [FILLER] * 2})
    assert game.count_cards(0, "ener") == 1
