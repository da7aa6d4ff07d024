"""Costs whose parts share a resource, or that other effects modify or prohibit."""

import pytest
from support.actions import YES
from support.cards import BLUE, FILLER, IRON, KUKRI
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi

from wixoss_env import cards as c
from wixoss_env.cards import ANY, FREE, THIS, YOU, CardError, Zone

pytestmark = pytest.mark.usefixtures("forget_own_cards")

TRASH_RED_ENER = c.trash(c.choose(YOU.ener.of(c.RED)))


@pytest.mark.parametrize(
    "recolor",
    [
        c.gain_color(c.choose(YOU.ener), c.RED),
        c.grant(c.choose(YOU.ener), c.Keyword.MULTI_ENER),
    ],
    ids=["gain_color", "multi_ener"],
)
def test_a_recolored_copy_and_a_plain_copy_pay_together(recolor):
    payer = define_signi(c.action(c.W + c.R, c.draw(1)), "MY-002")
    game = start_with_action(recolor, me={"ener": [KUKRI, KUKRI, BLUE], "signi": [payer]})
    game.choose(KUKRI).make_move("activate", payer, ability=0, zone=1).resolve_choices()
    assert not game.over
    game.assert_zones(0, ener=[BLUE], trash=[KUKRI, KUKRI], hand=[FILLER])


def test_colorless_ener_is_paid_after_a_part_that_needs_specific_ener_cards():
    game = start_with_signi(c.action([ANY, TRASH_RED_ENER], c.draw(1)), {"ener": [KUKRI, IRON]})
    game.make_move("activate", SCOUT, ability=0, zone=0)
    game.assert_zones(0, trash=[KUKRI, IRON], hand=[FILLER])


@pytest.mark.parametrize(
    "cards", [YOU.hand.of(c.RED) | YOU.hand.of(c.BLUE), YOU.hand.excluding(YOU.hand.spells)]
)
@pytest.mark.parametrize(("hand", "expected"), [([IRON], set()), ([IRON, KUKRI], {0})])
def test_a_part_with_clauses_needs_a_card_of_its_own(cards, hand, expected):
    ability = c.action([c.trash(c.choose(cards)), c.discard(1)], c.draw(1))
    assert start_with_signi(ability, {"hand": hand}).get_usable_abilities(SCOUT) == expected


@pytest.mark.parametrize(
    ("cost", "event"), [(c.down(THIS), c.is_downed(THIS)), (c.trash(THIS), c.leaves(THIS))]
)
def test_a_prohibited_payment_counts_as_unpaid(cost, event):
    ability = c.action(FREE, c.may_pay(cost, c.draw(1), otherwise=c.mill(1)))
    game = start_with_signi([ability, c.cannot(event)])
    game.make_move("activate", SCOUT, ability=0, zone=0).choose(YES)
    game.assert_zones(0, field=[SCOUT], hand=[], trash=[FILLER])


@pytest.mark.parametrize(
    ("message", "create"),
    [
        ("replacement", lambda: c.instead(c.is_vanished(), cost=[ANY, TRASH_RED_ENER])),
        ("replacement", lambda: c.guard_by_paying([c.discard(1), c.to_ener(c.choose(YOU.hand))])),
        ("either", lambda: c.action([c.either(ANY, c.discard(1)), ANY], c.draw(1))),
        ("either", lambda: c.action([c.either(ANY, c.coins(1)), c.coins(1)], c.draw(1))),
        ("off the field", lambda: c.redirect(c.leaves(YOU.trash), Zone.EXCLUDED)),
        ("off the field", lambda: c.redirect(c.leaves(YOU.trash, Zone.FIELD), Zone.EXCLUDED)),
        (
            "hidden zone",
            lambda: c.action(FREE, c.draw(c.times_this_turn(c.activates(YOU.hand.spells)))),
        ),
    ],
)
def test_an_unsupported_definition_is_refused(message, create):
    with pytest.raises(CardError, match=message):
        define_signi(create())
