"""Triggers on either of two events, on several events of one effect, and on specific causes."""

import pytest
from support.actions import MY_LANE, YES
from support.cards import CALIBURN, FILLER, FLAMBER, KUKRI, SERVANT, TAMA_3, TAMA_4, TRETT
from support.own_cards import SCOUT, define_signi, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, CardError, Cause, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

CHARGE = c.ener_charge(1)
MILLED = c.arrives(YOU.trash, Zone.DECK)


def activate(game, ability=0):
    return game.make_move("activate", SCOUT, ability=ability, zone=0)


def count_ener_after_action(trigger, *effects, me=None, opponent=None, cost=FREE):
    game = start_with_signi([c.action(cost, *effects), trigger], me, opponent)
    return activate(game).resolve_choices().count_cards(0, "ener")


@pytest.mark.parametrize(("per_turn", "ener_count"), [(0, 2), (1, 1)])
def test_alternative_events_share_the_use_limit(per_turn, ener_count):
    trigger = c.auto(c.draws(YOU) | MILLED, CHARGE, per_turn=per_turn)
    assert count_ener_after_action(trigger, c.mill(1), c.draw(1)) == ener_count


def test_a_smaller_group_does_not_consume_the_use_limit():
    trigger = c.auto(MILLED, CHARGE, at_least=2, per_turn=1)
    game = start_with_signi(
        [c.action(FREE, c.mill(1)), c.action(FREE, c.mill(1), c.mill(1)), trigger]
    )
    assert activate(activate(game)).count_cards(0, "ener") == 0
    assert activate(game, 1).count_cards(0, "ener") == 1
    assert activate(game, 1).count_cards(0, "ener") == 1


def test_a_grouped_trigger_notes_the_number_of_events():
    assert (
        count_ener_after_action(c.auto(MILLED, c.ener_charge(c.NOTED), grouped=True), c.mill(3))
        == 3
    )


def test_a_fall_in_power_is_noted():
    trigger = c.auto(c.power_falls(OPPONENT.signi), c.power(THIS, c.NOTED))
    weaken = c.action(FREE, c.power(OPPONENT.signi, -2000))
    game = start_with_signi([weaken, trigger], opponent={"signi": [CALIBURN]})
    assert activate(game).get_powers(0)[0] == 5000


def test_a_card_triggers_when_it_is_revealed_from_the_hand():
    revealed = define_signi(c.auto(c.caused_by(c.is_revealed(), YOU), CHARGE), "MY-002")
    game = start_with_signi(c.action(FREE, c.reveal(YOU.hand)), {"hand": [revealed, KUKRI]})
    assert activate(game).count_cards(0, "ener") == 1


def test_a_signi_triggers_when_another_rises_on_it():
    rising = define_signi([], "MY-002", rise=YOU.signi)
    boost = c.power(c.host_of(THIS), 1000)
    game = start_with_signi(c.auto(c.is_risen_on(), boost), {"hand": [rising]})
    assert game.make_move("summon", rising, zone=0).get_powers(0)[0] == 4000


def test_gaining_a_status_triggers_only_if_it_is_new():
    trigger = c.auto(c.becomes(THIS, c.Status.AWAKE), CHARGE)
    assert count_ener_after_action(trigger, c.awaken(), c.awaken()) == 1


@pytest.mark.parametrize(
    ("kind", "ener_count"), [(c.AbilityKind.ACTION, 1), (c.AbilityKind.ENTER, 0)]
)
def test_a_cause_is_filtered_by_the_kind_of_ability(kind, ener_count):
    trigger = c.auto(c.by_ability(c.caused_by(MILLED, YOU, Cause.COST), kind), CHARGE)
    assert count_ener_after_action(trigger, c.draw(1), cost=c.mill(1)) == ener_count


@pytest.mark.parametrize(("effect", "hand_size"), [(CHARGE, 1), (c.to_ener(c.top(YOU.deck)), 0)])
def test_only_the_keyword_action_is_an_ener_charge(effect, hand_size):
    game = start_with_signi([c.action(FREE, effect), c.auto(c.YOU_ENER_CHARGE, c.draw(1))])
    assert activate(game).count_cards(0, "hand") == hand_size


@pytest.mark.parametrize(("blockers", "ener_count"), [([KUKRI], 1), ([], 0)])
def test_a_crush_by_lancer_differs_from_damage(blockers, ener_count):
    text = [c.LANCER, c.auto(c.by_lancer(c.is_crushed(OPPONENT, by=THIS)), CHARGE)]
    game = start_with_signi(text, opponent={"signi": blockers}, step="signi_attack")
    assert game.make_move("attack", zone=0).count_cards(0, "ener") == ener_count


def test_the_resona_that_a_card_pays_for_is_the_other_card():
    occasion = c.for_a_resona(c.arrives(THIS.now_in(Zone.TRASH), Zone.FIELD))
    cost = c.trash(c.choose(YOU.signi))
    c.define(c.resona("MY-002", "Moon", c.WHITE, c.SPACE, level=2, power=8000, cost=cost))
    game = start_with_signi(c.auto(occasion, c.power(c.THE_OTHER, 1000)), {"lrig_deck": ["MY-002"]})
    game.choose("MY-002", MY_LANE[0])
    assert game.get_powers(0)[0] == 9000


def test_an_attack_ends_after_its_life_burst():
    trigger = c.auto(c.attacks(), c.at_end_of_attack(c.discard(1, OPPONENT)))
    game = start_with_signi(trigger, opponent={"life": [TRETT]}, step="signi_attack")
    game.make_move("attack", zone=0).choose(YES)
    game.assert_zones(1, hand=[], trash=[FILLER])


def test_an_attack_ends_when_the_attacker_leaves():
    text = [c.auto(c.attacks(), c.to_hand(THIS)), c.auto(c.attack_ends(), CHARGE)]
    game = start_with_signi(text, step="signi_attack").make_move("attack", zone=0)
    game.assert_zones(0, hand=[SCOUT], ener=[FILLER])


def test_the_attack_phase_ends_before_the_turn():
    text = [c.auto(c.attack_phase_ends(YOU), c.when(c.AN_ATTACK_PHASE, CHARGE))]
    assert start_with_signi(text).pass_to_next_turn().count_cards(0, "ener") == 1


def test_a_trigger_at_the_start_of_the_turn_precedes_the_draw():
    trigger = c.auto(c.turn_starts(OPPONENT), c.mill(1, OPPONENT))
    game = start_with_signi(trigger, opponent={"deck": [KUKRI, FLAMBER, CALIBURN, FILLER]})
    game.pass_to_next_turn().assert_zones(1, trash=[KUKRI], hand=[FLAMBER, CALIBURN])


def test_a_guard_is_a_discard_in_the_guard_step():
    discarded = c.arrives(OPPONENT.trash, Zone.HAND)
    text = [
        c.auto(discarded, c.draw(1), when=c.NOT_A_GUARD_STEP),
        c.auto(c.is_guarded(YOU.lrig), CHARGE),
    ]
    game = start_with_signi(text, opponent={"hand": [SERVANT]}, step="lrig_attack")
    game.make_move("attack").choose(SERVANT).assert_zones(0, hand=[], ener=[FILLER])


def test_growing_triggers():
    me = {"lrig": [TAMA_3], "lrig_deck": [TAMA_4], "ener": [KUKRI] * 3}
    game = start_with_signi(c.auto(c.grows(YOU.lrig), c.draw(1)), me, step="grow")
    assert game.make_move("grow", TAMA_4).count_cards(0, "hand") == 1


def test_a_marker_triggers_when_it_is_placed_or_removed():
    virus = (OPPONENT, c.Marker.VIRUS)
    trigger = c.auto(c.marker_is_placed(*virus) | c.marker_is_removed(*virus), CHARGE)
    assert count_ener_after_action(trigger, c.mark_lane(*virus), c.remove_marker(*virus)) == 2


def test_a_prohibition_keeps_auto_abilities_from_triggering():
    opponent = {"signi": [define_signi(c.cannot(c.auto_triggers(OPPONENT.signi)), "MY-002")]}
    assert count_ener_after_action(c.auto(MILLED, CHARGE), c.mill(1), opponent=opponent) == 0


def test_the_history_refuses_alternative_events():
    with pytest.raises(CardError, match="cannot count"):
        c.times_this_turn(c.draws(YOU) | MILLED)


def test_a_charm_that_is_trashed_with_its_host_triggers():
    effects = (c.charm(host := c.choose(YOU.signi.other), c.top(YOU.deck)), c.to_hand(host))
    trigger = c.auto(c.arrives(YOU.trash, Zone.ATTACHED), CHARGE)
    assert count_ener_after_action(trigger, *effects, me={"signi": [KUKRI]}) == 1


def test_setting_a_trap_triggers():
    trigger = c.auto(c.arrives(c.YOUR_TRAPS), CHARGE)
    assert count_ener_after_action(trigger, c.set_trap(c.top(YOU.deck))) == 1


def test_an_accessory_has_its_host_when_it_triggers():
    arrival = c.arrives(THIS.now_in(Zone.ACCESSORY))
    accessory = define_signi(c.auto(arrival, CHARGE, when=c.there_is(c.host_of(THIS))), "MY-002")
    game = start_with_signi(
        c.action(FREE, c.attach_accessory(THIS, YOU.hand)), {"hand": [accessory]}
    )
    assert activate(game).count_cards(0, "ener") == 1


def test_shuffling_and_gaining_a_coin_trigger():
    trigger = c.auto(c.shuffles(YOU) | c.gains_counter(YOU, c.Counter.COINS), CHARGE)
    assert count_ener_after_action(trigger, c.shuffle(), c.gain(c.Counter.COINS)) == 2


@pytest.mark.parametrize("attach", [c.charm, c.attach_accessory])
def test_any_attachment_triggers(attach):
    trigger = c.auto(c.is_attached_to(), CHARGE)
    assert (
        count_ener_after_action(trigger, attach(THIS, c.choose(YOU.hand)), me={"hand": [KUKRI]})
        == 1
    )
