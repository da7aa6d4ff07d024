"""Prohibitions, immunities and attack costs with parameters, and long durations."""

import pytest
from support.actions import THEIR_LANE
from support.cards import (
    BIG_SERVANT,
    CALIBURN,
    FLAMBER,
    HANAYO_4,
    JETTING_KNOWLEDGE,
    KUKRI,
    SERVANT,
    TRETT,
)
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario
from support.sides import make_downed, make_ener

from wixoss_env import cards as c
from wixoss_env.cards import ALL_SIGNI, OPPONENT, THIS, YOU, CardError, Duration, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

TINBE = "WX19-048"  # SIGNI with 盾 in their name are unaffected by opposing SIGNI.
ACHILLES_SHIELD = "WX01-060"


def get_attack_lanes(game):
    return [move["zone"] for move in game.get_moves("attack")]


def test_immunity_selects_its_cards_by_japanese_name():
    opponent = {"signi": [TINBE, ACHILLES_SHIELD, KUKRI]}
    game = start_with_action(c.vanish(OPPONENT.signi), opponent=opponent)
    game.assert_zones(1, ener=[KUKRI])


def test_immunity_also_stops_a_const():
    game = start_with_signi(
        c.const(c.power(OPPONENT.signi, -1000)), None, {"signi": [TINBE, KUKRI]}
    )
    assert game.get_powers(1)[:2] == [5000, 2000]


def test_a_search_matches_a_japanese_name_part():
    deck = ["WX13-041", "WD01-014", KUKRI]
    game = Scenario.create({"signi": ["WX13-041"], "deck": deck})
    game.make_move("activate", "WX13-041", ability=0, zone=0)
    assert game.filter_offered(*deck) == ["WD01-014"]


def test_hammer_chance_cannot_be_used_again_in_this_game():
    eldora = {"lrig": ["WD06-001"], "lrig_deck": ["WX08-015"] * 2, "life": []} | make_ener(2)
    drain = define_signi(c.action(c.FREE, c.trash(c.top(YOU.life, 2))))
    game = Scenario.create(eldora | {"signi": [drain], "deck": [CALIBURN] * 20})
    game.make_move("use", "WX08-015")
    assert game.count_life(0) == 2
    game.pass_until_turn(6, "main").make_move("activate", drain, ability=0, zone=0)
    assert game.get_playable_cards("use") == set()


def test_a_game_long_effect_forbids_growing_and_grants_double_crush():
    hanayo = {"lrig": ["WD02-002"], "lrig_deck": ["WX10-011", HANAYO_4]} | make_ener(6)
    game = Scenario.create(hanayo).make_move("use", "WX10-011").pass_until_turn(6, "grow")
    assert game.get_moves("grow") == []
    game.pass_until("lrig_attack").choose(game.legal_actions()[-1])
    assert game.count_life(1) == 1


@pytest.mark.parametrize(("hand", "lanes"), [([], [1]), ([TRETT], [0, 1])])
def test_an_attack_can_cost_a_discard(hand, lanes):
    assists = [["WXDi-P05-020"], ["WXDi-D03-005"]]
    defender = {"assists": assists, "lrig_deck": ["WXDi-P05-022"]}
    game = Scenario.create({"signi": [KUKRI, KUKRI], "hand": hand}, defender, "defense")
    game.make_move("grow", "WXDi-P05-022").choose(THEIR_LANE[0]).pass_until("signi_attack")
    assert get_attack_lanes(game) == lanes
    game.make_move("attack", zone=lanes[0]).assert_zones(0, trash=hand)
    assert game.count_life(1) == 2


def test_an_attack_whose_second_cost_is_unpayable_is_negated():
    costs = [c.attack_cost(THIS, c.discard(1)) for _ in range(2)]
    game = start_with_signi(costs, {"hand": [KUKRI]}, step="signi_attack")
    assert game.make_move("attack", zone=0).count_life(1) == 3


def test_attacks_are_prohibited_by_a_selector():
    wall = define_signi(c.cannot(c.attacks(OPPONENT.signi.level(at_most=1))))
    game = Scenario.create({"signi": [KUKRI, FLAMBER]}, {"signi": [wall]}, "signi_attack")
    assert get_attack_lanes(game) == [1]


def test_guards_are_prohibited_by_a_selector():
    text = c.cannot(c.guards(OPPONENT, c.ANY_CARD.level(1)))
    game = start_with_signi(text, None, {"hand": [SERVANT, BIG_SERVANT]}, step="lrig_attack")
    game.choose(game.legal_actions()[-1])
    assert game.filter_offered(SERVANT, BIG_SERVANT) == [BIG_SERVANT]


def test_entering_is_prohibited_by_level_and_origin():
    text = c.cannot(c.enters(YOU.signi.level(at_least=2), Zone.HAND))
    game = start_with_signi(text, {"hand": [KUKRI, FLAMBER]})
    assert game.get_playable_cards("summon") == {KUKRI}


def test_actions_are_prohibited():
    game = start_with_signi([c.cannot(c.activates(YOU.signi)), c.action(c.FREE, c.draw(1))])
    assert game.get_moves("activate") == []


def test_targeting_is_prohibited():
    hidden = define_signi(c.cannot(c.is_targeted(THIS)), "MY-002")
    opponent = {"signi": [hidden, KUKRI, FLAMBER]}
    game = start_with_action(c.vanish(c.target(OPPONENT.signi)), opponent=opponent)
    assert game.get_target_lanes() == [1, 2]


@pytest.mark.parametrize(
    ("occasion", "effect"),
    [
        (c.is_downed(OPPONENT.signi), c.down(OPPONENT.signi)),
        (c.is_frozen(OPPONENT.signi), c.freeze(OPPONENT.signi)),
        (c.is_upped(OPPONENT.signi), c.up(OPPONENT.signi)),
        (c.leaves(OPPONENT.signi), c.vanish(OPPONENT.signi)),
        (c.leaves(OPPONENT.signi, Zone.HAND), c.to_hand(OPPONENT.signi)),
        (c.leaves(OPPONENT.deck), c.mill(2, OPPONENT)),
        (c.draws(OPPONENT), c.draw(1, OPPONENT)),
        (c.is_crushed(OPPONENT), c.crush(1)),
        (c.takes_damage(OPPONENT), c.damage()),
    ],
)
def test_a_prohibited_effect_changes_nothing(occasion, effect):
    opponent = {"signi": [KUKRI, make_downed(FLAMBER)]}
    text = [c.cannot(occasion, when=c.there_is(YOU.hand)), c.action(c.FREE, effect)]
    define_signi(text)
    for hand in ([KUKRI], []):
        game = Scenario.create({"signi": [SCOUT], "hand": hand}, opponent)
        before = game.get_side(1)
        game.make_move("activate", SCOUT, ability=0, zone=0)
        assert (game.get_side(1) == before) == bool(hand)


def test_life_bursts_and_enter_abilities_are_prohibited():
    text = [c.cannot(c.bursts(OPPONENT)), c.cannot(c.enter_triggers(YOU.signi))]
    drawer = define_signi(c.enter(c.draw(1)), "MY-002")
    game = start_with_signi(text, {"hand": [drawer]}, {"life": [TRETT]})
    game.make_move("summon", drawer, zone=1).pass_until("signi_attack").make_move("attack", zone=0)
    game.assert_zones(0, hand=[])
    game.assert_zones(1, hand=[], ener=[TRETT])


def test_a_player_who_cannot_lose_survives_damage():
    assists = [["WXDi-P16-020", "WXDi-P16-038"], ["WXDi-D03-005"]]
    defender = {"assists": assists, "lrig_deck": ["WXDi-P16-041"], "life": [KUKRI]} | make_ener(3)
    game = Scenario.create({"signi": [KUKRI]}, defender, "defense")
    game.make_move("grow", "WXDi-P16-041").resolve_choices().pass_until("signi_attack")
    assert game.count_life(1) == 0
    assert not game.make_move("attack", zone=0).over


def test_a_declared_spell_cannot_be_used():
    me = {"key": "PR-K046", "trash": [JETTING_KNOWLEDGE, "WD01-015", KUKRI]} | make_ener(1)
    opponent = {"hand": [JETTING_KNOWLEDGE, "WD01-015"]} | make_ener(2)
    game = Scenario.create(me, opponent).make_move("activate", "PR-K046", ability=0)
    assert game.describe_actions() == [
        "Declare another name, by its card number",
        "Declare Get Bible",
        "Declare Jetting Knowledge",
    ]
    game.choose(JETTING_KNOWLEDGE).pass_until_turn(5, "main")
    assert game.get_playable_cards("use") == {"WD01-015"}


@pytest.mark.parametrize(("name", "trash"), [(CALIBURN, [CALIBURN]), ("WX19-062", [])])
def test_a_declared_name_is_compared_with_a_revealed_card(name, trash):
    game = Scenario.create({"signi": ["WX19-062"]}, {"signi": [FLAMBER]}, "signi_attack")
    game.make_move("attack", zone=0)
    assert not any("deck" in text or "Life" in text for text in game.describe_actions())
    game.choose(name).assert_zones(1, trash=trash)


@pytest.mark.parametrize(
    ("duration", "last_turn"),
    [
        (Duration.THIS_TURN, 4),
        (Duration.THROUGH_NEXT_TURN, 5),
        (Duration.UNTIL_YOUR_NEXT_TURN, 5),
        (Duration.THROUGH_YOUR_NEXT_TURN, 6),
        (Duration.THIS_GAME, 7),
    ],
)
def test_a_change_lasts_for_its_duration(duration, last_turn):
    game = start_with_action(c.lasting(duration, c.power(THIS, 1000)))
    for turn in range(4, 8):
        power = game.pass_until_turn(turn, "main").get_powers(0)[0]
        assert power == (4000 if turn <= last_turn else 3000)


def test_a_change_for_this_attack_ends_with_it():
    boost = c.auto(c.attacks(), c.lasting(Duration.THIS_ATTACK, c.power(THIS, 9000)))
    game = start_with_signi(boost, None, {"signi": [CALIBURN]}, step="signi_attack")
    game.make_move("attack", zone=0).assert_zones(1, ener=[CALIBURN])
    assert game.get_powers(0)[0] == 3000


def test_a_game_long_auto_triggers_at_each_main_phase():
    assists = [["WXDi-D03-005"], ["WXDi-D03-008"]]
    me = {"assists": assists, "lrig_deck": ["WXDi-P11-004"], "deck": [CALIBURN] * 20}
    game = Scenario.create(me | make_ener(5)).make_move("use", "WXDi-P11-004")
    counts = [game.pass_until_turn(turn, "main").count_cards(0, "hand") for turn in (5, 6, 8)]
    assert counts == [0, 3, 6]


@pytest.mark.parametrize(
    ("message", "create"),
    [
        ("does not support", lambda: c.cannot(c.TURN_ENDS)),
        ("only effects", lambda: c.cannot(c.caused_by(c.leaves(), YOU, c.Cause.COST))),
        ("cannot be filtered", lambda: c.cannot(c.leaves(YOU.deck.signi))),
        ("only printed values", lambda: c.cannot(c.enters(ALL_SIGNI.that_are(c.UP)))),
        ("is not a trigger", lambda: c.auto(c.loses_the_game(YOU), c.draw(1))),
        ("must start now", lambda: c.lasting(Duration.NEXT_TURN, c.power(THIS, 1))),
    ],
)
def test_an_unsupported_prohibition_is_refused(message, create):
    with pytest.raises(CardError, match=message):
        create()
