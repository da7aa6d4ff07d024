"""Choices and prompts reveal what the rules make public, and nothing else."""

import pytest
from support.cards import BLACK, BLUE, BONYA, FLAMBER, IRON, KUKRI, ROMAIL
from support.own_cards import SCOUT, define_signi, start_with_action, start_with_signi
from support.scenario import get_prompt

from wixoss_env import cards as c
from wixoss_env.cards import FREE, OPPONENT, THIS, YOU, Zone
from wixoss_env.engine.vocabulary import Prompt

pytestmark = pytest.mark.usefixtures("forget_own_cards")

PILES = {"deck": [KUKRI, IRON, BLUE, BLACK, FLAMBER], "life": [ROMAIL, BONYA]}


def count_known_cards(game, zone):
    player = game.record[0].players[0]
    return int(player.known[0] & player.zones[zone]).bit_count()


@pytest.mark.parametrize("effect", [c.to_hand, c.put_on_field])
def test_a_choice_from_a_union_of_revealed_cards_is_not_a_search(effect):
    seen = c.top(YOU.deck, 2)
    union = c.among(seen).signi.of(c.RED) | c.among(seen).signi.of(c.WHITE)
    game = start_with_action(c.reveal(seen), effect(c.choose(union)), me=PILES)
    assert game.filter_offered(KUKRI, IRON, FLAMBER) == [KUKRI, IRON]
    assert [count_known_cards(game, zone) for zone in (Zone.DECK, Zone.LIFE)] == [2, 0]


def test_a_choice_from_a_union_over_the_deck_is_a_search():
    union = YOU.deck.of(c.RED) | YOU.deck.of(c.WHITE)
    game = start_with_action(c.to_hand(c.choose(union)), me=PILES)
    assert count_known_cards(game, Zone.DECK) == len(PILES["deck"])


@pytest.mark.parametrize("hand", [[IRON, KUKRI], [KUKRI, KUKRI]])
def test_a_replacement_prompt_does_not_reveal_the_classes_in_the_hand(hand):
    cost = c.trash(c.choose(YOU.hand, 2).together(c.Group.DIFFERENT_CLASSES))
    defender = define_signi(c.instead(c.is_vanished(THIS), cost=cost, optional=True), "MY-002")
    opponent = {"signi": [defender], "hand": hand}
    game = start_with_signi(c.action(FREE, c.vanish(OPPONENT.signi)), None, opponent)
    game.play({"do": "activate", "card": SCOUT, "ability": 0, "zone": 0})
    assert get_prompt(game) == Prompt.SHIELD


def test_a_declared_name_is_a_public_event():
    game = start_with_action(c.declare_name(), me=PILES).choose(IRON)
    (event,) = game.events
    assert event.endswith(f"declares {c.registry.get_card_registry().find_card(IRON).name}")
    assert count_known_cards(game, Zone.DECK) == 0
