"""Gaining and losing abilities, limits on power changes, and changes to a player's rules."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, THEIR_LANE, YES
from support.cards import BLUE, CALIBURN, FLAMBER, KUKRI, SERVANT, TAMA_3, TRETT
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario
from support.sides import make_ener

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THAT, THIS, YOU, CardError

pytestmark = pytest.mark.usefixtures("forget_own_cards")

SHOOTER = "WX24-P4-058"
NIJISANJI = "WDK16-07"
UNAFFECTED_TRASH = c.cannot(c.is_affected(OPPONENT.trash, by=c.ANY_CARD))


def attack_from_lane(game, lane=0):
    return game.pass_until("signi_attack").make_move("attack", zone=lane).resolve_choices()


def get_keywords(game, player, lane=0):
    mask = int(game.record[0].players[player].units[lane].keywords)
    return [keyword.name.lower() for keyword in c.Keyword if mask >> keyword & 1]


def test_shoot_trashes_the_signi_that_it_vanishes_in_battle():
    game = attack_from_lane(Scenario.create({"signi": [SHOOTER]}, {"signi": [KUKRI]}))
    game.assert_zones(1, trash=[KUKRI], ener=[])


def test_shoot_does_not_apply_to_a_vanish_by_an_effect():
    effects = [c.grant(THIS, c.Keyword.SHOOT), c.vanish(OPPONENT.signi)]
    start_with_action(effects, opponent={"signi": [KUKRI]}).assert_zones(1, ener=[KUKRI])


@pytest.mark.parametrize(("blocker", "life"), [(KUKRI, 2), (FLAMBER, 3)])
def test_a_conditional_assassin_passes_only_the_selected_signi(blocker, life):
    game = start_with_signi(c.assassin_against(c.ALL_SIGNI.level(1)), {}, {"signi": [blocker]})
    assert attack_from_lane(game).count_life(1) == life


def test_a_granted_shadow_keeps_the_value_that_was_noted():
    shadow = c.shadow_against(c.ANY_CARD.level(c.NOTED))
    grants = [c.note(1), c.grant(OPPONENT.signi.level(1), shadow)]
    grants += [c.note(2), c.grant(OPPONENT.signi.level(2), shadow)]
    text = [c.action(FREE, grants), c.action(FREE, c.down(c.target(OPPONENT.signi)))]
    game = start_with_signi(text, {}, {"signi": [KUKRI, FLAMBER, CALIBURN]})
    game = Scenario.from_position(game.make_move("activate", SCOUT, ability=0, zone=0).position())
    assert game.make_move("activate", SCOUT, ability=1, zone=0).get_target_lanes() == [1, 2]


def test_multipliers_of_a_power_reduction_apply_to_their_target_and_stack():
    double = c.multiply(c.caused_by(c.power_is_lowered(THAT), YOU), 2)
    doubling = [c.this_turn(double, about=OPPONENT.signi.level(3)) for _ in range(2)]
    effects = [doubling, c.power(OPPONENT.signi, -1000)]
    game = start_with_action(effects, opponent={"signi": [CALIBURN, FLAMBER]})
    assert game.get_powers(1)[:2] == [6000, 6000]


def test_a_prohibited_reduction_leaves_a_raise():
    effects = [c.power(OPPONENT.signi, 1000), c.power(OPPONENT.signi, -5000)]
    opponent = {"signi": ["WXDi-P11-062"], "trash": ["WD01-018"] * 2}
    assert start_with_action(effects, opponent=opponent).get_powers(1)[0] == 16000


def test_only_the_raises_of_const_abilities_are_prohibited():
    text = [c.const(c.power(YOU.signi.other, 1000)), c.action(FREE, c.power(YOU.signi, 2000))]
    game = start_with_signi(text, {"signi": [KUKRI]}, {"signi": ["WXDi-P14-048"]})
    assert game.make_move("activate", SCOUT, ability=0, zone=0).get_powers(0)[1] == 5000


def test_a_signi_cannot_gain_abilities_from_the_opponent():
    game = start_with_action(
        c.grant(OPPONENT.signi, c.CANNOT_ATTACK), opponent={"signi": ["WXDi-P06-057", KUKRI]}
    )
    assert [get_keywords(game, 1, lane) for lane in range(2)] == [[], ["cannot_attack"]]


def test_a_signi_cannot_lose_abilities():
    opponent = {"signi": [SHOOTER, "WX25-P2-053"]}
    game = start_with_action(c.lose_abilities(OPPONENT.signi.level(2)), opponent=opponent)
    assert get_keywords(game, 1) == ["shoot"]


def test_a_gained_immunity_stops_a_const_that_removes_abilities():
    silencer = define_signi(c.const(c.lose_abilities(OPPONENT.signi.level(2))), "MY-002")
    immunity = c.cannot(c.is_affected(THIS, by=OPPONENT.cards))
    text = c.const(c.grant(YOU.signi.other, immunity))
    game = start_with_signi(text, {"signi": [SHOOTER]}, {"signi": [silencer]})
    assert get_keywords(game, 0, 1) == ["shoot"]


def test_a_granted_const_removes_abilities():
    silence = c.grant(c.YOUR_LRIG, c.const(c.lose_abilities(OPPONENT.signi)))
    assert get_keywords(start_with_action(silence, opponent={"signi": [SHOOTER]}), 1) == []


def test_a_lost_keyword_is_not_regained():
    lancer = c.lancer_against(c.ALL_SIGNI)
    effects = [c.lose_keywords(THIS, c.LANCER), c.grant(THIS, c.LANCER, lancer, c.ASSASSIN)]
    assert get_keywords(start_with_action(effects), 0) == ["assassin"]


def test_a_signi_loses_only_its_const_abilities():
    text = c.action(FREE, c.vanish(c.target(OPPONENT.signi)))
    game = start_with_signi(text, {}, {"signi": ["WX25-P2-055"]})
    game.make_move("activate", SCOUT, ability=0, zone=0).assert_zones(1, ener=[])
    game.make_move("activate", SCOUT, ability=0, zone=0).assert_zones(1, ener=["WX25-P2-055"])


def test_a_granted_replacement_is_lost_when_it_applies():
    me = {"lrig": [TAMA_3], "lrig_deck": ["WX24-P3-005"], "hand": [KUKRI, KUKRI]}
    game = Scenario.create(me, {"signi": [KUKRI, KUKRI]}).make_move("use", "WX24-P3-005")
    attack_from_lane(game.pass_to_next_turn()).make_move("attack", zone=1).resolve_choices()
    assert (game.count_life(0), game.count_cards(0, "hand")) == (2, 1)


def test_cards_off_the_field_lose_their_abilities():
    loss = c.this_turn(c.const(c.lose_abilities(OPPONENT.hand.or_in(c.Zone.ENER))))
    game = start_with_action(loss, opponent={"hand": [SERVANT], "ener": [SERVANT]})
    game.pass_until("lrig_attack").make_move("attack")
    assert not game.is_offered(SERVANT)
    player = game.record[0].players[1]
    assert player.card_index.multi_ener & player.zones[c.Zone.ENER] == 0


@pytest.mark.parametrize(("lrig", "can_guard"), [("WD01-001", False), ("WX20-019", True)])
def test_a_card_in_the_hand_loses_guard_under_a_condition(lrig, can_guard):
    game = Scenario.create({}, {"lrig": [lrig], "hand": ["WX12-036"]}, "lrig_attack")
    assert game.make_move("attack").is_offered("WX12-036") == can_guard


def test_a_life_burst_gives_guard_to_the_signi_in_the_hand():
    opponent = {"life": [KUKRI, "WXDi-P16-061"][::-1], "hand": [FLAMBER]}
    game = attack_from_lane(Scenario.create({"signi": [KUKRI]}, opponent))
    game.pass_until("lrig_attack").make_move("attack").choose(FLAMBER)
    assert game.count_life(1) == 1


@pytest.mark.parametrize(("cloth", "has_modes"), [(KUKRI, True), (TRETT, False)])
def test_only_a_card_without_a_life_burst_gains_one(cloth, has_modes):
    opponent = {"lrig": ["WXDi-P08-008"], "life": [cloth]}
    game = start_with_action(c.crush(1), opponent=opponent).choose(YES)
    assert game.is_resolved() != has_modes


def test_a_player_trashes_down_to_the_most_signi_allowed():
    limit = c.this_turn(c.const(c.max_signi(YOU, 2)))
    game = start_with_action(limit, me={"signi": [KUKRI, FLAMBER], "hand": [BLUE]}).choose(
        MY_LANE[1]
    )
    assert game.get_playable_cards("summon") == set()
    game.assert_zones(0, trash=[KUKRI])


def test_a_declared_lane_weakens_a_signi_that_arrives_later():
    effects = [c.declare_lanes(YOU), c.this_turn(c.const(c.power(c.in_declared_lanes(), -5000)))]
    game = start_with_action(effects, me={"hand": [FLAMBER]}, opponent={"signi": [KUKRI] * 3})
    game = Scenario.from_position(game.choose(MY_LANE[2]).position())
    assert game.make_move("summon", FLAMBER, zone=2).get_powers(0)[2] == 2000
    assert game.get_powers(1) == [3000] * 3


def test_several_lanes_are_declared_one_at_a_time():
    lanes = c.declare_lanes(OPPONENT, 3, up_to=True)
    game = start_with_action(
        [lanes, c.down(c.in_declared_lanes())], opponent={"signi": [KUKRI] * 3}
    )
    assert game.choose(THEIR_LANE[2], THEIR_LANE[0], NO).find_lanes(1, "down") == [0, 2]


def test_a_raised_hand_limit_keeps_more_cards():
    game = Scenario.create({"lrig": ["WD23-001-E"], "hand": [KUKRI] * 9}, step="lrig_attack")
    assert game.make_move("pass").resolve_choices().count_cards(0, "hand") == 7


def test_a_player_who_cannot_pay_ener_can_use_only_free_cards():
    rule = c.this_turn(c.const(c.rule(YOU, c.Rule.CANNOT_PAY_ENER)))
    game = start_with_action(rule, me={"hand": ["WD01-015", "WD01-018"]} | make_ener(3))
    assert game.get_playable_cards("use") == {"WD01-018"}


@pytest.mark.parametrize(("ener", "is_usable"), [(KUKRI, True), (SERVANT, True), (BLUE, False)])
def test_only_the_lrigs_colors_pay_a_restricted_cost(ener, is_usable):
    game = Scenario.create({"lrig_deck": ["WX16-006"], "ener": [KUKRI] * 3 + [ener]})
    assert bool(game.get_moves("use")) == is_usable


def test_a_players_action_outlasts_the_loss_of_the_lrigs_abilities():
    gift = c.const(c.give_player(YOU, c.action(FREE, c.draw(1))))
    game = start_with_action([c.this_turn(gift), c.lose_abilities(c.YOUR_LRIG, regain=False)])
    game.play(game.get_moves("activate")[-1])
    assert game.count_cards(0, "hand") == 1


@pytest.mark.parametrize(("later", "statuses"), [((), []), (c.awaken(), ["awake"])])
def test_a_temporary_awakening_ends_unless_it_became_permanent(later, statuses):
    game = Scenario.from_position(start_with_action([c.awaken_this_turn(), later]).position())
    assert game.get_lane(0, 0)["statuses"] == ["awake"]
    assert game.pass_to_next_turn().get_lane(0, 0).get("statuses", []) == statuses


def test_a_const_that_would_be_gained_too_late_is_refused():
    text = c.const(c.grant(THIS, c.const(c.power(THIS, 1000))), when=c.power_of(THIS) >= 5000)
    with pytest.raises(CardError, match="too late"):
        start_with_signi(text)


@pytest.mark.parametrize(("ener_count", "mode_count"), [(2, 1), (4, 3)])
def test_no_more_modes_are_offered_than_can_be_paid_for(ener_count, mode_count):
    game = Scenario.create({"lrig_deck": ["PR-K056"]} | make_ener(ener_count), step="pre_attack")
    game.make_move("use", "PR-K056").choose(*range(FIRST_OPTION, FIRST_OPTION + mode_count))
    assert game.is_resolved()
    assert game.count_cards(0, "ener") == 0


def test_an_erased_lane_is_emptied_and_closed():
    lane = {"card": KUKRI, "charm": BLUE, "trap": FLAMBER, "markers": ["virus"]}
    game = start_with_action(c.erase_lane(YOU), me={"signi": [lane], "hand": [KUKRI]})
    game.choose(MY_LANE[1]).assert_zones(0, trash=[KUKRI, BLUE, FLAMBER])
    assert [move["zone"] for move in game.get_moves("summon")] == [2]
    assert not game.get_lane(0, 1).get("markers")


def test_coins_cannot_be_paid_for_the_selected_cards():
    text = [c.const(c.forbid_coins(YOU.cards.lrigs)), c.action(c.coins(1), c.draw(1))]
    gift = c.const(c.grant(c.YOUR_LRIG, c.action(c.coins(1), c.draw(2))))
    game = start_with_signi([*text, gift], {"coins": 2})
    assert game.get_playable_cards("activate") == {SCOUT}


def test_only_the_first_two_crushed_cards_gain_a_life_burst():
    burst = c.grant_burst(OPPONENT.life.or_in(c.Zone.CHECK), c.draw(1))
    gift = c.const(burst, when=c.times_this_turn(c.is_crushed(OPPONENT)) < 2)
    game = start_with_action(c.this_turn(gift), c.crush(3))
    assert game.resolve_choices().count_cards(1, "hand") == 2


def test_cards_in_the_trash_are_unaffected_by_effects():
    opponent = {"signi": [define_signi(UNAFFECTED_TRASH, "MY-002")]}
    effects = [c.to_hand(YOU.trash), c.put_on_field(c.choose(YOU.trash.signi))]
    game = start_with_action(effects, me={"trash": [KUKRI]}, opponent=opponent)
    game.assert_zones(0, trash=[KUKRI])


def test_a_signi_loses_only_what_it_gained_earlier():
    gains = [c.grant(OPPONENT.signi, c.LANCER), c.lose_gained_abilities(OPPONENT.signi)]
    game = start_with_action(
        gains, c.grant(OPPONENT.signi, c.ASSASSIN), opponent={"signi": [SHOOTER]}
    )
    assert get_keywords(game, 1) == ["assassin", "shoot"]


def test_a_filter_on_a_keyword_matches_its_restricted_form():
    gain = c.grant(OPPONENT.signi.level(1), c.assassin_against(c.ALL_SIGNI.level(1)))
    opponent = {"signi": [KUKRI, FLAMBER]}
    game = start_with_action(gain, c.down(OPPONENT.signi.having(c.ASSASSIN)), opponent=opponent)
    assert game.find_lanes(1, "down") == [0]


def test_a_multiplier_applies_to_the_effects_of_a_remembered_signi():
    double = c.multiply(c.caused_by(c.power_is_lowered(OPPONENT.signi), c.THE_OTHER), 2)
    for cards, power in ((THIS, 8000), (YOU.signi.other, 9000)):
        effects = [
            c.remembering(cards, c.Duration.THIS_TURN, double),
            c.power(OPPONENT.signi, -1000),
        ]
        game = start_with_action(effects, me={"signi": [KUKRI]}, opponent={"signi": [CALIBURN]})
        assert game.get_powers(1)[0] == power


def test_a_card_is_used_at_a_gained_timing():
    gain = c.const(c.gain_timing(YOU.cards.spells, c.ATTACK_PHASE))
    game = start_with_signi(gain, {"hand": ["WD01-018"]}, step="pre_attack")
    assert game.get_playable_cards("use") == {"WD01-018"}


def test_a_keys_coin_cost_depends_on_the_center_lrig():
    me = {"lrig_deck": ["WXK11-012"]}
    assert not Scenario.create(me).get_moves("use")
    assert Scenario.create(me | {"lrig": [NIJISANJI]}).get_moves("use")
    assert Scenario.create(me | {"coins": 1}).get_moves("use")
