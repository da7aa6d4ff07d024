"""Queries on neighboring and hosted cards, teams, icons and earlier turns."""

import pytest
from support.cards import CARD_JOCKEY, IRON, KUKRI, OTHER_TEAM_ASSIST
from support.own_cards import SCOUT, start_with_action, start_with_signi
from support.scenario import Scenario

from wixoss_env import cards as c
from wixoss_env.cards import OPPONENT, THIS, YOU

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_only_the_next_lane_is_a_neighbor():
    game = start_with_action(c.down(c.next_to(YOU.signi, THIS)), me={"signi": [KUKRI, IRON]})
    assert game.find_lanes(0, "down") == [1]


def test_only_a_signi_with_a_hosted_card_is_targeted():
    me = {"signi": ["WXDi-P11-079"], "ener": ["WD05-013"] * 2}
    lanes = [KUKRI, {"card": KUKRI, "under": [IRON]}, {"card": KUKRI, "charm": IRON}]
    game = Scenario.create(me, {"signi": lanes})
    assert game.make_move("activate", "WXDi-P11-079", ability=0, zone=0).get_target_lanes() == [
        1,
        2,
    ]


def test_the_cards_formerly_under_a_signi_are_found_in_the_trash():
    opponent = {"signi": [{"card": "WXDi-P06-039", "under": [IRON]}], "trash": [KUKRI]}
    game = start_with_action(c.vanish(OPPONENT.signi), opponent=opponent)
    game.assert_zones(1, hand=[IRON], trash=[KUKRI])


@pytest.mark.parametrize(
    ("right", "expected"), [(CARD_JOCKEY["assists"][1], 1), (OTHER_TEAM_ASSIST, 0)]
)
def test_any_team_needs_one_team(right, expected):
    me = CARD_JOCKEY | {"assists": [CARD_JOCKEY["assists"][0], right]}
    assert (
        start_with_action(c.when(c.ANY_TEAM, c.draw(1)), me=me).count_cards(0, "hand") == expected
    )


def test_each_shared_layer_ability_is_an_icon():
    text = [
        c.layer(c.ARM, c.const(c.power(THIS, 1000))),
        c.action(c.FREE, c.draw(c.layer_icons_of(YOU.signi))),
    ]
    game = start_with_signi(text, {"signi": [KUKRI, IRON]})
    assert game.make_move("activate", SCOUT, ability=0, zone=0).count_cards(0, "hand") == 2


def test_a_spell_with_a_class_is_a_card_but_not_a_signi_of_that_class():
    students = YOU.trash.of(c.SigniClass.BLUE_ARCHIVE)
    effect = c.draw(c.count(students) + 2 * c.count(students.signi))
    assert start_with_action(effect, me={"trash": ["WXDi-CP02-103"]}).count_cards(0, "hand") == 1


def test_an_amount_can_depend_on_a_compound_condition():
    condition = ~c.YOUR_TURN | (c.count(YOU.life).equals(3) & c.A_MAIN_PHASE)
    assert start_with_action(c.draw(c.amount_if(condition, 3, 1))).count_cards(0, "hand") == 3


def test_events_are_counted_in_the_next_turn_only():
    crushes = c.times_last_turn(c.is_crushed(OPPONENT))
    game = start_with_signi([c.action(c.FREE, c.crush(2)), c.const(c.power(THIS, 1000 * crushes))])
    game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    assert game.get_powers(0)[0] == 3000
    restored = Scenario.from_position(game.pass_to_next_turn().position())
    assert restored.get_powers(0)[0] == 5000
    assert restored.pass_to_next_turn().get_powers(0)[0] == 3000


def test_gained_coins_are_counted_for_the_whole_game():
    gained = c.gained_this_game(c.Counter.COINS)
    game = start_with_signi(
        [c.action(c.FREE, c.gain(c.Counter.COINS)), c.const(c.power(THIS, 1000 * gained))]
    )
    for turn in (6, 8):
        game.make_move("activate", SCOUT, ability=0, zone=0).pass_until_turn(turn, "main")
    assert game.get_powers(0)[0] == 5000


def test_a_copy_with_no_added_color_is_paid_first():
    effect = c.this_turn(
        c.const(c.grant(c.THAT.now_in(c.Zone.ENER), c.MULTI_ENER)), about=c.target(YOU.ener)
    )
    text = [c.action(c.FREE, effect), c.action(c.W, c.draw(1)), c.action(c.R, c.draw(1))]
    game = start_with_signi(text, {"ener": [KUKRI, KUKRI]})
    for ability in (0, 1):
        game.make_move("activate", SCOUT, ability=ability, zone=0)
    assert 2 in game.get_usable_abilities(SCOUT)


def test_only_a_signi_with_an_enter_ability_matches():
    effect = c.down(c.with_ability(OPPONENT.signi, c.AbilityKind.ENTER))
    game = start_with_action(effect, opponent={"signi": [KUKRI, "WD01-014"]})
    assert game.find_lanes(1, "down") == [1]


def test_a_family_has_no_diva_era_signi():
    effect = c.to_hand(YOU.trash.of_family(c.Family.WAR_SPIRIT))
    game = start_with_action(effect, me={"trash": [KUKRI, IRON, "WX25-P1-088"]})
    game.assert_zones(0, hand=[KUKRI])


def test_a_search_finds_only_cards_limited_to_the_center_lrig():
    deck = [KUKRI, "PR-017", "PR-018"]  # Not limited; Tama only; Hanayo only.
    game = Scenario.create({"lrig_deck": ["SP15-001"], "ener": [KUKRI], "deck": deck})
    assert game.make_move("use", "SP15-001").filter_offered(*deck) == ["PR-017"]


@pytest.mark.parametrize(("second", "expected"), [(KUKRI, 2), ("WD01-012", 0)])
def test_a_resona_reads_the_cards_paid_for_it(second, expected):
    me = {"lrig": ["WX13-007"], "lrig_deck": ["WX07-009"], "signi": [KUKRI, second]}
    game = Scenario.create(me)
    game.play(next(move for move in game.legal_moves() if move.get("card") == "WX07-009"))
    assert game.resolve_choices().count_cards(0, "ener") == expected
