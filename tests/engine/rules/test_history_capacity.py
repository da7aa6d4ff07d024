"""The history keeps its counts exact when a turn has more kinds of event than entries."""

import pytest
from support.cards import FILLER
from support.own_cards import SCOUT, define_signi, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import ANY_CARD, FREE, OPPONENT, THIS, YOU, Phase, Zone
from wixoss_env.engine.state import MAX_HISTORY_ENTRIES, MAX_MULTIPLICITY

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_events_that_no_query_tells_apart_share_an_entry():
    mills = c.times_this_turn(c.arrives(OPPONENT.trash, Zone.DECK))
    own_charges = c.times_this_turn(c.caused_by(c.arrives(YOU.ener), THIS))
    text = [c.action(FREE, c.ener_charge(1)), c.const(c.power(THIS, 1000 * mills + own_charges))]
    miller = c.in_zone(Zone.TRASH, c.auto(c.arrives(YOU.ener), c.mill(1, OPPONENT)))
    millers = [
        define_signi(miller, f"MY-{100 + index}") for index in range(MAX_HISTORY_ENTRIES + 2)
    ]
    game = start_with_signi(text, {"trash": millers}, {"deck": [FILLER] * 30})
    game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    assert game.get_powers(0)[0] == 3000 + 1000 * len(millers) + 1
    assert not game.record[0].overflowed


def test_events_are_counted_by_phase():
    draws = c.times_this_turn(c.draws(YOU), Phase.ATTACK)
    text = [c.action(FREE, c.draw(1)), c.auto(c.YOUR_ATTACK_PHASE_STARTS, c.draw(2))]
    game = start_with_signi([*text, c.const(c.power(THIS, 1000 * draws))])
    game.make_move("activate", SCOUT, ability=0, zone=0).make_move("pass")
    assert type(game).from_position(game.position()).get_powers(0)[0] == 5000


@pytest.mark.parametrize(("by_an_effect", "expected"), [(True, 2), (False, 1)])
def test_an_enter_ability_can_ask_how_its_card_entered(by_an_effect, expected):
    condition = c.happened_this_turn(c.caused_by(c.enters(THIS), ANY_CARD))
    guest = define_signi(c.enter(c.draw(c.amount_if(condition, 2, 1))), "MY-002")
    game = start_with_signi(c.action(FREE, c.put_on_field(c.choose(YOU.hand))), {"hand": [guest]})
    if by_an_effect:
        game.make_move("activate", SCOUT, ability=0, zone=0).resolve_choices()
    else:
        game.make_move("summon", guest, zone=1)
    assert game.count_cards(0, "hand") == expected


def test_an_extra_attack_phase_has_its_own_count():
    draws = c.times_this_turn(c.draws(YOU), Phase.ATTACK)
    text = [c.action(FREE, c.extra_attack_phase()), c.auto(c.YOUR_ATTACK_PHASE_STARTS, c.draw(1))]
    game = start_with_signi([*text, c.const(c.power(THIS, 1000 * draws))])
    game.make_move("activate", SCOUT, ability=0, zone=0)
    while game.count_cards(0, "hand") < 2:
        game.make_move("pass")
    assert game.get_powers(0)[0] == 4000


def test_repeated_events_of_one_card_share_an_entry():
    text = [
        c.action(FREE, c.down(THIS), c.up(THIS)),
        c.const(c.power(THIS, 1000 * c.times_this_turn(c.is_downed(THIS)))),
    ]
    game, repeat_count = start_with_signi(text), MAX_MULTIPLICITY + MAX_HISTORY_ENTRIES
    for _ in range(repeat_count):
        game.make_move("activate", SCOUT, ability=0, zone=0)
    assert not game.record[0].overflowed
    restored = type(game).from_position(game.position())
    assert game.get_powers(0)[0] == restored.get_powers(0)[0] == 3000 + 1000 * repeat_count
