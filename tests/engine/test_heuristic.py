"""The heuristic bot uses assists, PIECEs, modes and optional effects sensibly."""

import pytest
from support.cards import (
    DEUS_0,
    DEUS_1,
    DXM,
    FILLER,
    GLORY_GROW,
    HIRANA_2,
    HIRANA_3,
    KUKRI,
    MACHINA_0,
    NO_LIMIT,
    ROMAIL,
    SHIELD,
    SMASH,
    TRIGGER_OF_VICTORY,
)
from support.own_cards import start_with_signi
from support.scenario import Scenario

from wixoss_agents.arena import match
from wixoss_env import BUNDLED_DECKS
from wixoss_env.agent import choose_action, load_agent
from wixoss_env.cards import (
    ATTACK_PHASE,
    FREE,
    OPPONENT,
    RED,
    THIS,
    YOU,
    Counter,
    Likeness,
    action,
    arts,
    attacks,
    auto,
    awaken,
    choose,
    crush,
    declare_class,
    declare_color,
    declare_lanes,
    define,
    discard,
    draw,
    either,
    gain,
    in_declared_lanes,
    may_pay,
    target,
    to_hand,
    trash,
    vanish,
)

BLACK_DEVIL = "WD05-013"


def play_turn(game):
    turn, bot = game.position()["turn"], load_agent("heuristic")
    while not game.over and game.position()["turn"] == turn:
        game.step(choose_action(bot, game))
    return game


def attack_heuristic(attackers, **defender):
    """The SIGNI, but not the LRIG, attack a team that has the ener for one assist."""
    attacker = {"signi": attackers, "lrig_down": True}
    return play_turn(
        Scenario.create(attacker, DXM | {"ener": [KUKRI] * 3} | defender, "pre_attack")
    )


def test_heuristic_grows_an_assist_to_open_a_lane():
    team = DXM | {"assists": [DEUS_0, MACHINA_0], "lrig_deck": [DEUS_1], "lrig_down": True}
    game = play_turn(Scenario.create(team | {"signi": [KUKRI]}, {"signi": ["WD01-012"]}))
    assert (game.get_lane_cards(1)[0], len(game.get_side(1)["life"])) == (None, 2)


@pytest.mark.parametrize("assist", [SHIELD, SMASH])
def test_heuristic_grows_an_assist_to_survive(assist):
    game = attack_heuristic([KUKRI], life=[], lrig_deck=[assist])
    assert (game.over, game.get_side(1)["lrig_deck"]) == (False, [])


@pytest.mark.parametrize("safety", [{"life": [FILLER] * 3}, {"life": [], "signi_barriers": 1}])
def test_heuristic_keeps_a_defensive_assist_while_it_is_safe(safety):
    game = attack_heuristic([KUKRI], lrig_deck=[SMASH], **safety)
    assert (game.over, game.get_side(1)["lrig_deck"]) == (False, [SMASH])


def test_heuristic_counts_a_blocked_assassin_as_damage():
    assassin = {"card": KUKRI, "keywords": ["assassin"]}
    assert not attack_heuristic([assassin], signi=[ROMAIL], life=[], lrig_deck=[SHIELD]).over


def test_heuristic_defends_with_a_piece(ambush):
    game = attack_heuristic([KUKRI], life=[], lrig_deck=[ambush])
    assert (game.over, game.get_lane_cards(0)[0]) == (False, None)


@pytest.mark.parametrize(("life", "retained"), [([], []), ([FILLER], [SMASH])])
def test_heuristic_attacks_with_a_defensive_assist_only_to_win(life, retained):
    me = DXM | {"signi": [KUKRI], "ener": [KUKRI], "lrig_deck": [SMASH], "lrig_down": True}
    game = play_turn(Scenario.create(me, {"signi": [FILLER], "life": life}))
    assert (game.winner == 0, game.get_side(0)["lrig_deck"]) == (not life, retained)


def test_heuristic_crushes_with_a_piece():
    me = DXM | {"ener": [KUKRI], "lrig_deck": [TRIGGER_OF_VICTORY]}
    assert play_turn(Scenario.create(me, {"life": [FILLER]})).winner == 0


@pytest.mark.parametrize(("lrig", "retained"), [(HIRANA_2, [GLORY_GROW]), (HIRANA_3, [])])
def test_heuristic_keeps_a_piece_until_it_has_a_target(lrig, retained):
    me = NO_LIMIT | {"lrig": [lrig], "signi": [KUKRI] * 3, "lrig_deck": [GLORY_GROW]}
    assert (
        play_turn(Scenario.create(me, {"life": [FILLER] * 7})).get_side(0)["lrig_deck"] == retained
    )


def define_arts(text, **options):
    define(arts("MY-002", "Trick", RED, cost=FREE, text=text, **options))
    return "MY-002"


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize("combine", [either, lambda *effects: effects])
def test_heuristic_defends_with_a_later_mode_or_effect(combine):
    card = define_arts(combine(draw(1), vanish(target(OPPONENT.signi))), timing=ATTACK_PHASE)
    game = attack_heuristic([KUKRI], life=[], lrig_deck=[card])
    assert not game.over
    assert game.get_cards(0, "field") == []


@pytest.mark.usefixtures("forget_own_cards")
def test_heuristic_at_low_life_uses_the_mode_that_has_a_target():
    text = either(vanish(target(OPPONENT.signi.level(4))), trash(target(OPPONENT.signi)))
    me = {"lrig_deck": [define_arts(text)], "life": [FILLER]}
    game = play_turn(Scenario.create(me, {"signi": [KUKRI]}))
    assert game.get_cards(1, "field") == []


@pytest.mark.usefixtures("forget_own_cards")
def test_heuristic_gains_a_barrier_in_its_main_phase():
    card = define_arts(gain(Counter.SIGNI_BARRIERS))
    assert play_turn(Scenario.create({"lrig_deck": [card]})).get_side(0)["signi_barriers"] == 1


@pytest.mark.usefixtures("forget_own_cards")
def test_heuristic_does_not_crush_its_life_to_draw():
    game = play_turn(start_with_signi(action(crush(1, YOU), draw(2), per_turn=1)))
    assert game.count_life(0) == 3


@pytest.mark.usefixtures("forget_own_cards")
def test_heuristic_awakens_a_signi_only_once():
    me = {"signi": [KUKRI] * 2, "hand": [KUKRI] * 3}
    game = play_turn(start_with_signi(action(discard(1), awaken(THIS)), me))
    assert game.count_cards(0, "hand") == 2


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize(("blockers", "hand"), [([], [FILLER]), ([KUKRI], [])])
def test_heuristic_pays_an_optional_cost_only_with_a_target(blockers, hand):
    text = auto(attacks(THIS), may_pay(discard(1), vanish(target(OPPONENT.signi))))
    game = start_with_signi(text, {"hand": [FILLER]}, {"signi": blockers}, step="signi_attack")
    assert play_turn(game).get_cards(0, "hand") == hand


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize(
    ("declare", "likeness"),
    [(declare_class, Likeness.NOTED_CLASS), (declare_color, Likeness.NOTED_COLOR)],
)
def test_heuristic_declares_what_its_deck_has_most_of(declare, likeness):
    card = define_arts([draw(1), declare(), to_hand(choose(YOU.trash.sharing(likeness)))])
    me = {"lrig_deck": [card], "trash": [BLACK_DEVIL], "deck": [BLACK_DEVIL] * 10}
    assert play_turn(Scenario.create(me)).get_cards(0, "trash") == []


@pytest.mark.usefixtures("forget_own_cards")
def test_heuristic_declares_an_occupied_lane():
    text = [draw(1), declare_lanes(OPPONENT), vanish(in_declared_lanes(OPPONENT.signi))]
    game = Scenario.create({"lrig_deck": [define_arts(text)]}, {"signi": [None, None, KUKRI]})
    assert play_turn(game).get_cards(1, "field") == []


@pytest.mark.slow
def test_heuristic_finishes_its_games_and_beats_random_with_every_bundled_deck():
    decks = (2 * len(BUNDLED_DECKS) ** 2, BUNDLED_DECKS, BUNDLED_DECKS)
    assert match("heuristic", "heuristic", *decks).count_outcomes()["truncated"] == 0
    assert match("heuristic", "random", *decks).win_rate > 0.95


def test_heuristic_makes_a_legal_pick_among_cards_of_any_value():
    picker, infinite_power = "WXDi-P16-077", "WXDi-P07-050"
    me = {"signi": [picker], "ener": [picker] * 2}
    game = Scenario.create(me, {"signi": [{"card": infinite_power, "power": 10**6}] * 2})
    game.make_move("activate", picker, ability=0, zone=0)
    assert game.to_move == 1
    assert choose_action(load_agent("heuristic"), game) in game.legal_actions()
