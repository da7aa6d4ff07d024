"""Own cards, and a deck that holds them."""

from wixoss_env import load_deck

CARDS_SOURCE = """
from wixoss_env.cards import *

drone = signi("MY-002", "Drone", WHITE, ARM, level=1, power=1000, is_craft=True, text=[
    auto(attacks(), draw(1)),
])
scout = signi("MY-001", "Scout", WHITE, ARM, level=1, power=2000, text=[
    enter(one_of(search(YOU.deck.named("Scout")), craft(drone))),
    action(FREE, power(target(YOU.signi.of(ARM)), +1000), per_turn=1),
])
define(scout, drone)
"""


def define_cards():
    """Define new, equal objects for Scout and its Craft, and return Scout."""
    namespace = {}
    exec(CARDS_SOURCE, namespace)
    return namespace["scout"]


def get_deck_mapping():
    """White Hope with Scout instead of Kukri."""
    deck = load_deck("white-hope")
    main = [card.number.replace("WD01-013", "MY-001") for card in deck.main]
    return {"main": main, "lrig": [card.number for card in deck.lrig]}


def write_deck_file(directory):
    path = directory / "scouts.txt"
    path.write_text("\n".join(number for part in get_deck_mapping().values() for number in part))
    return str(path)
