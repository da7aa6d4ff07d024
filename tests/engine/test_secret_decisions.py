"""Secret decisions whose existence and offers must not depend on unseen cards."""

import pytest
from support.actions import YES
from support.cards import FILLER, JETTING_KNOWLEDGE, SERVANT
from support.own_cards import SCOUT, start_with_signi
from support.scenario import get_prompt

from wixoss_env import Action
from wixoss_env import cards as c
from wixoss_env.cards import ANY, ANY_CARD, FREE, OPPONENT, YOU
from wixoss_env.engine.vocabulary import CardType, Prompt

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_resampling_keeps_the_decision_of_an_accepted_alternative_cost():
    cost = c.either(4 * ANY, c.trash(c.choose(OPPONENT.hand.with_guard(), by=OPPONENT)))
    text = c.action(FREE, c.unless(OPPONENT, cost, c.draw(1)))
    game = start_with_signi(text, None, {"hand": [SERVANT]})
    game.play({"do": "activate", "card": SCOUT, "ability": 0, "zone": 0})
    game.step(YES)
    samples = [game.resample(0, seed) for seed in range(10)]
    assert {get_prompt(sample) for sample in samples} == {Prompt.MODE}
    unpayable = next(sample for sample in samples if sample.get_cards(1, "hand") == [FILLER])
    assert unpayable.choose(Action.PASS).count_cards(0, "hand") == 1


def test_the_declarable_names_do_not_depend_on_the_zone_of_an_unseen_card():
    text = [
        c.action(FREE, c.declare_name(ANY_CARD.signi)),
        c.const(c.also_type(YOU.deck.spells, CardType.SIGNI)),
    ]
    offers = []
    for zone in ("deck", "life"):
        zones = {"deck": [FILLER] * 2, "life": [FILLER] * 2} | {zone: [FILLER, JETTING_KNOWLEDGE]}
        game = start_with_signi(text, zones).make_move("activate", SCOUT, ability=0, zone=0)
        offers.append(sorted(game.describe_actions()))
    assert offers[0] == offers[1]
