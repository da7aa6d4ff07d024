"""No player can force a truncation by repeating a choice or by filling a buffer."""

import numpy as np
import pytest
from support.cards import FILLER
from support.scenario import Scenario, get_prompt

from wixoss_env import Action, decode
from wixoss_env.cards import (
    ARM,
    ATTACK_PHASE,
    FREE,
    OPPONENT,
    SPELL_CUT_IN,
    THIS,
    TURN_ENDS,
    WHITE,
    YOU,
    action,
    at_end_of_turn,
    attacks,
    auto,
    define,
    double_power,
    down,
    draw,
    either,
    enter,
    extra_turn,
    freeze,
    grant,
    is_downed,
    may,
    may_pay,
    note,
    power,
    registry,
    repeat,
    signi,
    spell,
    to_hand,
    up,
    use_free,
)
from wixoss_env.engine.rules.repetition import CHOICE_LIMIT, REPEAT_LIMIT
from wixoss_env.engine.state import EXTRA_TURN_LIMIT, MAX_TIMED_EFFECTS, TURN_LIMIT, Ending
from wixoss_env.engine.vocabulary import Prompt, Step, Zone
from wixoss_env.envs.attack_batch import AttackBatch

CARD, OTHER_CARD = "MY-001", "MY-002"
RESTART = (up(THIS), down(THIS))
"""Triggers `is_downed(THIS)` once."""
NO_EFFECT = power(THIS, 0)
MAX_STEPS = 5_000


@pytest.fixture(autouse=True)
def _forget_own_cards():
    yield
    registry.get_card_registry().remove_own_cards()


def define_signi(*abilities, number=CARD):
    define(signi(number, f"Card {number}", WHITE, ARM, level=1, power=1000, text=list(abilities)))


def choose_last(game):
    """Never passes while anything else is legal. Removal is skipped, to keep the card in play."""
    actions = [one for one in game.legal_actions() if not Action.REMOVE <= one < Action.ACTIVATE]
    return actions[-1]


def choose_first_option(game):
    return choose_last(game) if get_prompt(game) == Prompt.MOVE else game.legal_actions()[0]


def choose_attack(game):
    """Attacks and otherwise passes."""
    actions = game.legal_actions()
    return next((one for one in actions if Action.ATTACK <= one < Action.REMOVE), actions[0])


def play_until(game, is_done, choose=choose_last):
    """Player 0 follows `choose` and player 1 attacks. Returns the number of steps."""
    for step_count in range(MAX_STEPS):
        if game.over or is_done(game.record[0]):
            return step_count
        game.step(choose_attack(game) if game.to_move else choose(game))
    pytest.fail(f"the game did not progress within {MAX_STEPS} steps")


def stage_lost_game(me, opponent=None, **moment):
    """Player 0 has no Life Cloth, so the LRIG attack of player 1 ends the game."""
    return Scenario.create(me | {"life": []}, {"life": [FILLER] * 7} | (opponent or {}), **moment)


def assert_player_0_loses(game, choose=choose_last):
    play_until(game, lambda _: False, choose)
    assert game.winner == 1
    assert game.record[0].ending == Ending.DAMAGE


@pytest.mark.parametrize("card", ["WX10-056", "WX10-058"])
def test_free_action_is_offered_until_repeat_limit(card):
    game = stage_lost_game({"signi": [card]})
    for _ in range(REPEAT_LIMIT):
        game.step(Action.ACTIVATE)
    assert Action.ACTIVATE not in game.legal_actions()
    assert_player_0_loses(game)


def test_repeat_limit_applies_to_one_card_for_one_turn():
    game = Scenario.create({"signi": ["WX10-058", "WX10-056"]})
    for _ in range(REPEAT_LIMIT):
        game.step(Action.ACTIVATE)
    assert Action.ACTIVATE + 1 in game.legal_actions()
    play_until(game, lambda state: state.step == Step.SIGNI_ATTACK, choose_attack)
    assert Action.ATTACK in game.legal_actions()
    play_until(game, lambda state: state.turn == 6 and state.step == Step.MAIN, choose_attack)
    assert Action.ACTIVATE in game.legal_actions()


def test_finite_combo_takes_full_effect():
    define_signi(action(FREE, power(THIS, 1000)))
    game = Scenario.create({"signi": [CARD]})
    for _ in range(REPEAT_LIMIT):
        game.step(Action.ACTIVATE)
    assert game.record[0].players[0].units[0].power == 1000 * (REPEAT_LIMIT + 1)


def test_repeated_doubling_does_not_wrap_power():
    define_signi(action(FREE, double_power(THIS)))
    game = Scenario.create({"signi": [CARD]})
    for _ in range(REPEAT_LIMIT):
        game.step(Action.ACTIVATE)
    assert game.record[0].players[0].units[0].power > 10**6


LOOPS = {
    "optional trigger": [action(FREE, down(THIS)), auto(is_downed(THIS), may(*RESTART))],
    "optional repeat": [action(FREE, down(THIS), repeat(2, may(note(2))), per_turn=1)],
    "mode": [action(FREE, down(THIS)), auto(is_downed(THIS), either(NO_EFFECT, RESTART))],
    "summon": [action(FREE, to_hand(THIS)), enter(to_hand(THIS))],
    "timed effects": [action(FREE, at_end_of_turn(freeze(THIS)))],
    "gained abilities": [action(FREE, grant(THIS, auto(TURN_ENDS, freeze(THIS))))],
    "trigger queue": [action(FREE, repeat(30, *RESTART)), auto(is_downed(THIS), NO_EFFECT)],
    "many steps per use": [action(FREE, repeat(100, NO_EFFECT)), auto(TURN_ENDS, freeze(THIS))],
}


@pytest.mark.parametrize("loop", LOOPS)
def test_voluntary_loop_does_not_avoid_loss(loop):
    define_signi(*LOOPS[loop])
    assert_player_0_loses(stage_lost_game({"signi": [CARD]}))


def test_loop_continued_by_declining_does_not_avoid_loss():
    define_signi(
        action(FREE, down(THIS)),
        auto(is_downed(THIS), may_pay(FREE, NO_EFFECT, otherwise=RESTART)),
    )
    assert_player_0_loses(stage_lost_game({"signi": [CARD]}), choose_first_option)


def test_player_decides_until_choice_limit():
    define_signi(*LOOPS["optional trigger"])
    game = Scenario.create({"signi": [CARD]})
    step_count = play_until(game, lambda state: state.players[0].units[0].down)
    while get_prompt(game) == Prompt.MAY:
        game.step(Action.YES)
        step_count += 1
    assert step_count == CHOICE_LIMIT


def test_loop_in_opponents_effect_does_not_avoid_loss():
    define_signi(auto(attacks(), down(THIS)), auto(is_downed(THIS), may(*RESTART, by=OPPONENT)))
    assert_player_0_loses(stage_lost_game({}, {"signi": [CARD]}, turn_player=1))


def test_defender_cannot_stall_with_action():
    define_signi(action(FREE, NO_EFFECT, timing=ATTACK_PHASE))
    assert_player_0_loses(stage_lost_game({"signi": [CARD]}, turn_player=1))


def test_defender_cannot_stall_with_cut_in():
    define_signi(action(FREE, NO_EFFECT, timing=SPELL_CUT_IN))
    define(spell(OTHER_CARD, "Spell", WHITE, cost=FREE, text=draw(1)))
    game = stage_lost_game({"signi": [CARD]}, {"hand": [OTHER_CARD]}, turn_player=1)
    game.play({"do": "use", "card": OTHER_CARD})
    assert get_prompt(game) == Prompt.CUT_IN
    assert_player_0_loses(game)


def test_action_from_trash_does_not_avoid_loss():
    define_signi(action(FREE, power(YOU.signi, 0), from_trash=True))
    assert_player_0_loses(stage_lost_game({"trash": [CARD]}))


def test_repeated_attack_does_not_avoid_loss():
    define_signi(auto(attacks(), up(THIS)))
    assert_player_0_loses(stage_lost_game({"signi": [CARD]}, {"signi": [FILLER]}))


def test_nested_free_uses_do_not_avoid_loss():
    define(spell(CARD, "Spell", WHITE, cost=FREE, text=use_free(YOU.hand.spells)))
    game = stage_lost_game({"hand": [CARD] * 6})
    assert_player_0_loses(game)
    assert game.record[0].overflowed
    assert not game.record[0].players[0].zones[Zone.CHECK]


def test_extra_turns_do_not_avoid_loss():
    define_signi(action(FREE, extra_turn(), per_turn=1))
    game = stage_lost_game({"signi": [CARD]})

    def choose_extra_turn(game):
        return Action.ACTIVATE if Action.ACTIVATE in game.legal_actions() else choose_pass(game)

    def choose_pass(game):
        return game.legal_actions()[0]

    assert_player_0_loses(game, choose_extra_turn)
    assert game.record[0].turn == 4 + EXTRA_TURN_LIMIT + 1
    assert game.record[0].turn_limit == 3 + TURN_LIMIT + EXTRA_TURN_LIMIT


def test_full_buffer_keeps_opponents_timed_effect():
    define_signi(*LOOPS["timed effects"])
    define_signi(action(FREE, power(THIS, 5000), timing=ATTACK_PHASE), number=OTHER_CARD)
    game = Scenario.create({"signi": [CARD]}, {"signi": [OTHER_CARD]})
    play_until(game, lambda state: state.step == Step.DEFENSE)
    assert game.record[0].timed_effect_count == MAX_TIMED_EFFECTS
    game.step(Action.ACTIVATE)
    assert game.record[0].players[1].units[0].power == 6000


def test_full_queue_keeps_opponents_trigger():
    define_signi(*LOOPS["trigger queue"])
    define_signi(auto(is_downed(OPPONENT.signi), draw(1), per_turn=1), number=OTHER_CARD)
    game = Scenario.create({"signi": [CARD]}, {"signi": [OTHER_CARD]})
    game.step(Action.ACTIVATE)
    assert game.record[0].overflowed
    assert game.position()["players"][1]["hand"] == [FILLER]


UNSTOPPABLE_LOOPS = {
    "trigger": auto(is_downed(THIS), *RESTART),
    "growing queue": auto(is_downed(THIS), *RESTART, *RESTART),
    "every mode": auto(is_downed(THIS), either(RESTART, (NO_EFFECT, *RESTART))),
    "inside one effect": auto(is_downed(THIS), repeat(1000, repeat(1000, note(2)))),
}


@pytest.mark.parametrize("loop", UNSTOPPABLE_LOOPS)
def test_unstoppable_loop_is_draw(loop):
    define_signi(UNSTOPPABLE_LOOPS[loop])
    game = Scenario.create({"signi": [CARD]}, step="signi_attack")
    play_until(game, lambda _: False)
    assert game.winner is None
    assert game.record[0].ending == Ending.ENDLESS_TURN


def test_attack_episode_terminates_despite_repeated_action():
    define_signi(action(FREE, NO_EFFECT, timing=ATTACK_PHASE))
    batch = AttackBatch(1, positions=Scenario.create({"signi": [CARD]}, step="pre_attack"))
    results = batch.reset(0)
    for _ in range(REPEAT_LIMIT):
        assert decode(results.observations).step == Step.PRE_ATTACK
        results = batch.step(np.array([Action.ACTIVATE]))
    while not (results.outcomes["terminated"] | results.outcomes["truncated"]).any():
        results = batch.step(results.masks.argmax(axis=1))
    assert results.outcomes["terminated"].all()
