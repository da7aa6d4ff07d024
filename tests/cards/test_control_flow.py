"""The constructs of the card language keep their meaning when they are combined."""

import itertools

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import CALIBURN, FLAMBER, KUKRI, TRETT
from support.own_cards import define_signi, start_with_action, start_with_signi

from wixoss_env import Action
from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, CardError
from wixoss_env.engine.bytecode import InstructionFlag, Layer, Op
from wixoss_env.engine.encoding.observation import COUNTER_CAPACITY

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def count_zones(game, *zones):
    return [game.count_cards(0, zone) for zone in zones]


def test_nested_modes_are_independent():
    game = start_with_action(c.one_of(c.either(c.draw(1), c.ener_charge(1)), c.mill(3)))
    game.choose(FIRST_OPTION, SECOND_OPTION)
    assert count_zones(game, "hand", "ener", "trash") == [0, 1, 0]


def test_two_lists_of_modes_are_independent():
    game = start_with_action(
        c.one_of(c.draw(1), c.draw(2)), c.one_of(c.ener_charge(1), c.ener_charge(3))
    )
    assert count_zones(game.choose(FIRST_OPTION, SECOND_OPTION), "hand", "ener") == [1, 3]


def test_a_fixed_number_of_different_modes_is_chosen():
    game = start_with_action(c.some_of(c.draw(1), c.ener_charge(1), c.mill(1), count=2))
    game.choose(Action.OPTION + 2)
    assert list(game.legal_actions()) == [FIRST_OPTION, SECOND_OPTION]
    assert count_zones(game.choose(FIRST_OPTION), "hand", "ener", "trash") == [1, 0, 1]


def test_up_to_a_number_of_modes_may_stop_early():
    game = start_with_action(c.some_of(c.draw(1), c.ener_charge(1), c.mill(1), up_to=2))
    assert count_zones(game.choose(SECOND_OPTION, NO), "hand", "ener", "trash") == [0, 1, 0]


def test_nested_loops_multiply():
    assert count_zones(start_with_action(c.repeat(2, c.repeat(3, c.draw(1)))), "hand") == [6]


def test_a_loop_keeps_the_noted_value():
    game = start_with_action(c.note(3), c.repeat(1, c.mill(1)), c.draw(c.NOTED))
    assert count_zones(game, "hand", "trash") == [3, 1]


def test_a_noted_value_holds_a_power():
    game = start_with_action(c.note(c.power_of(THIS)), c.power(THIS, c.NOTED))
    assert game.get_powers(0)[0] == 6000


def test_one_effect_object_can_occur_twice():
    assert count_zones(start_with_action([c.draw(1)] * 2), "hand") == [2]


@pytest.mark.parametrize("is_true", [True, False])
def test_both_branches_can_use_one_target_object(is_true):
    foe = c.target(OPPONENT.signi)
    condition = c.YOUR_TURN if is_true else c.OPPONENTS_TURN
    game = start_with_action(
        c.when(condition, c.vanish(foe), otherwise=c.to_hand(foe)), opponent={"signi": [KUKRI]}
    )
    assert game.get_cards(1, "ener" if is_true else "hand") == [KUKRI]


def test_each_mode_chooses_its_own_target():
    foe = c.target(OPPONENT.signi)
    game = start_with_action(
        c.any_of(c.vanish(foe), c.to_hand(foe)), opponent={"signi": [KUKRI, FLAMBER]}
    )
    game.choose(SECOND_OPTION, NO, THEIR_LANE[1]).assert_zones(1, hand=[FLAMBER], ener=[])


@pytest.mark.parametrize("values", list(itertools.product([False, True], repeat=3)))
def test_boolean_operators_follow_their_truth_tables(values):
    first, second, third = (c.YOUR_TURN if value else c.OPPONENTS_TURN for value in values)
    game = start_with_action(
        c.when(first | second & ~third, c.draw(1)),
        c.when(~(first | second) | third, c.ener_charge(1)),
        c.when(~(first & second) & third, c.mill(1)),
    )
    one, two, three = values
    expected = [one or (two and not three), not (one or two) or three, not (one and two) and three]
    assert count_zones(game, "hand", "ener", "trash") == expected


def test_each_once_a_game_action_has_its_own_use():
    game = start_with_signi([c.action(FREE, c.draw(n), per_game=True) for n in (1, 2)])
    for index in (1, 0):
        game.make_move("activate", "MY-001", ability=index, zone=0)
    assert game.get_usable_abilities("MY-001") == set()
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities("MY-001") == set()


def test_four_twice_a_turn_actions_give_eight_uses():
    game = start_with_signi([c.action(FREE, c.power(THIS, 1000), per_turn=2) for _ in range(4)])
    while moves := game.get_moves("activate"):
        game.play(moves[0])
    assert game.get_powers(0)[0] == 11000


def test_repeated_doubling_saturates():
    assert start_with_action(c.repeat(40, c.double_power(THIS))).get_powers(0)[0] > 10**6


@pytest.mark.parametrize(("word", "key"), [(c.set_trap, "trap"), (c.set_seed, "seed")])
def test_several_cards_are_set_face_down(word, key):
    game = start_with_action(word(YOU.hand), me={"hand": [KUKRI, TRETT]})
    game.choose(TRETT, MY_LANE[2], MY_LANE[1])
    assert [game.get_lane(0, lane).get(key) for lane in range(3)] == [None, KUKRI, TRETT]


def test_several_signi_become_puppets():
    game = start_with_action(c.puppet(OPPONENT.trash.signi), opponent={"trash": [KUKRI, CALIBURN]})
    assert game.choose(CALIBURN, MY_LANE[2]).get_lane_cards(0) == ["MY-001", KUKRI, CALIBURN]


def test_predicates_with_the_same_text_stay_distinct():
    game = start_with_action(
        c.draw(c.count(YOU.lrig.of_team("Tama"))),
        c.ener_charge(c.count(YOU.lrig.of_lrig_type("Tama"))),
    )
    assert count_zones(game, "hand", "ener") == [0, 1]


@pytest.mark.parametrize(
    "word", [c.levels_among, c.colors_among, c.classes_among, c.classes_shared_by, c.names_among]
)
def test_a_value_that_both_players_have_counts_once(word):
    field = {"signi": [KUKRI]}
    game = start_with_action(c.draw(word(c.ALL_SIGNI.other)), me=field, opponent=field)
    assert count_zones(game, "hand") == [1]


def test_an_optional_effect_inside_a_loop_is_offered_each_time():
    game = start_with_action(c.repeat(3, c.may(c.draw(1))))
    assert count_zones(game.choose(YES, NO, YES), "hand") == [2]


def nest_loops(depth):
    return c.repeat(2, nest_loops(depth - 1)) if depth else c.draw(1)


@pytest.mark.parametrize(
    ("message", "effect"),
    [
        ("nested at most 6 deep", nest_loops(7)),
        ("NOTED is read before", c.draw(c.NOTED)),
        ("at most 1000000000", c.power(THIS, 2**31)),
        ("from 0 to 1000000", c.declare_number(10**7)),
        ("from 0 to 127", c.attack_tax(THIS, 200)),
        ("takes one host", c.charm(c.target(YOU.signi, 2), c.top(YOU.deck))),
        ("your opponent's cards", c.puppet(c.target(YOU.trash.signi))),
    ],
)
def test_a_definition_beyond_a_capacity_is_refused(message, effect):
    with pytest.raises(CardError, match=message):
        define_signi(c.enter(effect))


def test_enum_members_fit_their_bitmask_fields():
    capacities = {c.Keyword: 38, c.Rule: 48, c.Marker: 7, c.Status: 24, InstructionFlag: 63}
    capacities |= {Op: 63, Layer: 15, c.Counter: COUNTER_CAPACITY}
    assert [enum for enum, capacity in capacities.items() if max(enum) >= capacity] == []
