"""A main deck card never enters the LRIG deck or the LRIG trash."""

import pytest
from support.own_cards import SCOUT, start_with_signi

from wixoss_env import cards as c
from wixoss_env.engine.vocabulary import CardType

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_a_signi_that_counts_as_a_resona_goes_to_the_trash_instead_of_the_lrig_trash():
    text = [
        c.const(c.also_type(c.THIS, CardType.RESONA)),
        c.action(c.FREE, c.to_lrig_trash(c.choose(c.YOU.signi.resonas))),
    ]
    game = start_with_signi(text).make_move("activate", SCOUT, ability=0, zone=0)
    game.assert_zones(0, trash=[SCOUT])
