"""Replacement effects and redirections."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import CALIBURN, FLAMBER, KUKRI, PAIMON, SERVANT, TRETT
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import Scenario, get_prompt
from support.sides import make_ener, make_signi

from wixoss_env import cards as c
from wixoss_env.cards import ANY, OPPONENT, THIS, YOU, CardError, Zone
from wixoss_env.engine.vocabulary import Prompt

pytestmark = pytest.mark.usefixtures("forget_own_cards")

ARTEMIS = "WX22-034"  # Instead of being vanished, it trashes a card under it.
SHIRONAKUJI = "WX06-019"  # It may take -6000 power instead of another Water Beast leaving.
VIOLA = "WX26-CP1-047"  # Once a turn, it may pay 1 ener instead of leaving.
BAGUETTE = "WX17-048"  # A Cooking SIGNI may trash its Accessory instead of being vanished.
WATER_BEAST = "WXDi-P01-067"
VANISH_ALL = c.vanish(OPPONENT.signi)


def attack_lane_0(attacker, opponent):
    game = Scenario.create({"signi": [attacker]}, opponent, step="signi_attack")
    return game.make_move("attack", zone=0)


@pytest.mark.parametrize(("under", "field", "life"), [([KUKRI], [ARTEMIS], 3), ([], [], 2)])
def test_a_mandatory_replacement_needs_its_cost_and_stops_lancer(under, field, life):
    lancer = make_signi(10000, keywords=["lancer"])
    game = attack_lane_0(lancer, {"signi": [{"card": ARTEMIS, "under": under}]})
    game.assert_zones(1, field=field, trash=under)
    assert game.count_life(1) == life


def test_zero_power_vanishes_a_signi_once_its_replacement_is_unpayable():
    opponent = {"signi": [{"card": ARTEMIS, "under": [KUKRI, FLAMBER]}]}
    game = start_with_action(c.power(OPPONENT.signi, -9000), opponent=opponent).choose(KUKRI)
    game.assert_zones(1, trash=[KUKRI, FLAMBER], ener=[ARTEMIS])


@pytest.mark.parametrize("word", [c.vanish, c.to_hand, c.trash])
@pytest.mark.parametrize(("answer", "powers"), [(YES, [6000, 3000]), (NO, [12000, None])])
def test_leaving_by_an_opposing_effect_may_be_replaced(word, answer, powers):
    opponent = {"signi": [SHIRONAKUJI, WATER_BEAST]}
    game = start_with_action(word(c.target(OPPONENT.signi)), opponent=opponent)
    game.choose(THEIR_LANE[1])
    assert game.to_move == 1
    assert game.choose(answer).get_powers(1)[:2] == powers


def test_a_battle_is_not_an_effect():
    game = attack_lane_0(CALIBURN, {"signi": [WATER_BEAST, SHIRONAKUJI]})
    game.assert_zones(1, ener=[WATER_BEAST])


def test_a_paid_replacement_is_limited_per_turn():
    opponent = {"signi": [VIOLA]} | make_ener(2)
    game = start_with_action(VANISH_ALL, opponent=opponent).choose(YES)
    game.assert_zones(1, field=[VIOLA], ener=[SERVANT])
    game.make_move("activate", SCOUT, ability=0, zone=0).assert_zones(1, field=[])


def test_one_ener_replaces_only_one_of_two_simultaneous_vanishes():
    game = start_with_action(VANISH_ALL, opponent={"signi": [VIOLA, VIOLA]} | make_ener(1))
    game.choose(FIRST_OPTION).assert_zones(1, field=[VIOLA], ener=[VIOLA], trash=[SERVANT])


def test_an_accessory_is_trashed_instead_of_a_vanish():
    game = attack_lane_0(
        CALIBURN, {"lrig": ["WX15-018"], "signi": [{"card": BAGUETTE, "accessory": KUKRI}]}
    )
    game.choose(YES).assert_zones(1, field=[BAGUETTE], trash=[KUKRI])


@pytest.mark.parametrize(("option", "zone"), [(FIRST_OPTION, "hand"), (SECOND_OPTION, "trash")])
def test_the_owner_chooses_among_mandatory_replacements(option, zone):
    guarded = define_signi([c.instead(c.is_vanished(), word(1)) for word in (c.draw, c.mill)])
    game = attack_lane_0(CALIBURN, {"signi": [guarded]})
    assert list(game.legal_actions()) == [FIRST_OPTION, SECOND_OPTION]
    assert all(game.describe_actions())
    game.choose(option).assert_zones(1, field=[guarded], **{zone: [CALIBURN]})


def test_a_replacement_does_not_replace_its_own_effect():
    guarded = define_signi(c.instead(c.is_vanished(), c.draw(1), c.vanish(THIS)))
    attack_lane_0(CALIBURN, {"signi": [guarded]}).assert_zones(1, ener=[guarded], hand=[CALIBURN])


def test_a_replacement_can_be_replaced_by_another():
    devils = c.instead(c.is_vanished(), cost=c.vanish(c.choose(YOU.signi.other)), optional=True)
    lanes = [define_signi(devils), {"card": PAIMON, "charm": KUKRI}]
    game = attack_lane_0(CALIBURN, {"lrig": ["WD05-001"], "signi": lanes})
    game.choose(YES, YES).assert_zones(1, field=[SCOUT, PAIMON], trash=[KUKRI])


@pytest.mark.parametrize("hand", [[KUKRI], [SERVANT]])
def test_a_cost_in_the_hand_stops_the_game_whether_or_not_it_is_payable(hand):
    cost = c.trash(c.choose(YOU.hand.with_guard()))
    guarded = define_signi(c.instead(c.is_vanished(), cost=cost, optional=True))
    game = Scenario.create(
        {"signi": [CALIBURN]}, {"signi": [guarded], "hand": hand}, "signi_attack"
    )
    game.play({"do": "attack", "zone": 0})
    assert get_prompt(game) == Prompt.SHIELD
    assert game.is_offered(YES) == (hand == [SERVANT])


@pytest.mark.parametrize(("answer", "life", "hand"), [(YES, 3, 1), (NO, 1, 0)])
def test_optional_damage_replacement_keeps_the_attack_open(answer, life, hand):
    shield = define_signi(c.instead(c.takes_damage(YOU), cost=ANY, optional=True), "MY-002")
    text = [c.DOUBLE_CRUSH, c.auto(c.ITS_ATTACK_ENDS, c.draw(1), when=c.NO_DAMAGE_WAS_DEALT)]
    opponent = {"signi": [None, shield]} | make_ener(1)
    game = start_with_signi(text, opponent=opponent, step="signi_attack")
    game.make_move("attack", zone=0).choose(answer)
    assert game.count_life(1) == life
    assert game.count_cards(0, "hand") == hand


def test_a_granted_replacement_that_applies_once_is_consumed():
    shield = c.grant(THIS, c.instead(c.is_vanished(), c.draw(1), once=True))
    game = start_with_action(shield, c.vanish(THIS), c.vanish(THIS))
    game.assert_zones(0, hand=[CALIBURN], ener=[SCOUT])


def test_a_vanished_resona_is_redirected_to_the_lrig_trash():
    game = attack_lane_0(CALIBURN, {"lrig": ["WXK07-020"], "signi": ["WX10-024"]})
    game.assert_zones(1, lrig_trash=["WX10-024"], lrig_deck=[])


def test_a_redirection_applies_to_cards_from_any_zone():
    redirection = c.redirect(c.leaves(OPPONENT.cards, Zone.ENER), Zone.TRASH)
    effects = [c.ener_charge(1, OPPONENT), VANISH_ALL]
    game = start_with_action(c.this_turn(redirection), effects, opponent={"signi": [TRETT]})
    game.assert_zones(1, ener=[], trash=[CALIBURN, TRETT])


def test_a_card_redirected_to_the_deck_goes_to_its_bottom():
    redirection = c.this_turn(c.redirect(c.is_vanished(OPPONENT.signi), Zone.DECK))
    game = start_with_action(redirection, VANISH_ALL, opponent={"signi": [TRETT]})
    assert game.get_cards(1, "deck")[-1] == TRETT


@pytest.mark.parametrize(("count", "options"), [(1, [NO, FIRST_OPTION]), (0, [NO])])
def test_a_collaboliver_pays_for_a_guard(count, options):
    lize = {"lrig": ["WXDi-CP01-005"], "collabolivers": count, "hand": [KUKRI]} | make_ener(1)
    game = Scenario.create({}, lize, "lrig_attack")
    game.step(game.legal_actions()[-1])
    assert list(game.legal_actions()) == options
    assert all(game.describe_actions())
    game.choose(options[-1])
    assert game.count_life(1) == 2 + count
    assert game.count_cards(1, "trash") == count


@pytest.mark.parametrize(
    ("message", "create"),
    [
        ("does not support", lambda: c.instead(c.attacks(), c.draw(1))),
        ("must concern you", lambda: c.instead(c.is_vanished(OPPONENT.signi), optional=True)),
        ("leaving only the field", lambda: c.instead(c.leaves(YOU.ener), c.draw(1))),
        ("hidden card", lambda: c.redirect(c.leaves(YOU.deck), Zone.TRASH)),
        ("requires a timed", lambda: define_signi(c.instead(c.is_vanished(), once=True))),
    ],
)
def test_an_unsupported_replacement_is_refused(message, create):
    with pytest.raises(CardError, match=message):
        create()
