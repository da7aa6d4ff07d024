"""A plain Python board, with the rules that the reference interpreter needs."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

from support.cards import FILLER, TAMA_4
from support.own_cards import SCOUT

from wixoss_env.cards import ARM, WHITE
from wixoss_env.cards.registry import get_card_registry

FIRST_TURN = 4
PASS, YES = "pass", "yes"
HAND_LIMIT, COIN_LIMIT = 6, 5
MAX_DECISIONS, MAX_TIMED_EFFECTS = 200, 24  # The limits in docs/rules.md.
OFF_FIELD_ZONES = ("hand", "ener", "trash", "excluded", "deck")

# SIGNI that have one color, one class, no text and no limiting condition.
_VANILLA_SIGNI = {
    "WD01": (10, 12, 13),
    "WD02": (10, 12, 13),
    "WD03": (10, 12, 13),
    "WD05": (10, 12, 13),
    "WX01": (53, 64, 75, 86, 88, 90, 94),
    "WX02": (67,),
    "WX04": (39, 42, 45, 48, 51, 55, 57, 60, 65, 67, 70, 75, 77, 80, 85, 87, 90, 95, 97, 100),
    "WX05": (31, 35, 39, 43, 53, 55, 57, 60, 62, 64, 67, 70, 71, 74, 77, 79),
}


class OutOfScopeError(Exception):
    """The run reached a state that the documentation or the reference does not define."""


class Decision(NamedTuple):
    """An option is `PASS`, `YES`, a card number, or the index of a mode or number as a string."""

    player: int
    options: list[str]
    answer: str


class PowerChange(NamedTuple):
    value: int
    is_base: bool
    last_turn: int


@dataclass(eq=False)
class Card:
    number: str
    owner: int
    level: int
    printed_power: int
    traits: set  # Its color and its class.
    zone: str = "deck"
    move_count: int = 0
    lane: int | None = None
    down: bool = False
    frozen: bool = False
    power_changes: list[PowerChange] = field(default_factory=list)


def create_vanilla_cards(owner):
    cards = []
    for product, serials in _VANILLA_SIGNI.items():
        for serial in serials:
            card = get_card_registry().find_card(f"{product}-{serial:03}")
            traits = {*card.colors, *card.classes}
            cards.append(Card(card.number, owner, card.level, card.power, traits))
    return cards


class Board:
    """A position dealt by `seed`, which also selects the answer to every decision.

    No player has two copies of a card, and no two SIGNI on the field are copies, so a number
    identifies an option. `source` is the card under test, which starts in player 0's hand.
    """

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.turn = FIRST_TURN
        self.decisions = []
        self.power_consts = []  # Functions from a card to the power that a Const adds to it.
        self.coins = [self.rng.randrange(4), self.rng.randrange(4)]
        self.source = Card(SCOUT, 0, 1, 3000, {WHITE, ARM}, "hand")
        self.cards = [self.source]
        for owner in range(2):
            self._deal_cards(owner)

    def _deal_cards(self, owner):
        cards = create_vanilla_cards(owner)
        self.rng.shuffle(cards)
        on_field = {card.number for card in self.cards if card.zone == "field"}
        eligible = [card for card in cards if card.level < 4 and card.number not in on_field]
        for lane in range(1 - owner, 3):
            if self.rng.random() < 0.85:
                card = eligible[lane]
                card.zone, card.lane = "field", lane
                card.down, card.frozen = self.rng.random() < 0.3, self.rng.random() < 0.2
        self.cards += cards
        for zone in ("hand", "ener", "trash"):
            for card in self.get_cards(owner, "deck")[: self.rng.randrange(5)]:
                card.zone = zone

    def get_cards(self, owner, zone):
        """Return the cards of `owner` in `zone`; those of a deck from the top."""
        return [card for card in self.cards if card.owner == owner and card.zone == zone]

    def get_power(self, card):
        if card.zone != "field":
            return card.printed_power
        bases = [change.value for change in card.power_changes if change.is_base]
        deltas = [change.value for change in card.power_changes if not change.is_base]
        deltas += [get_delta(card) for get_delta in self.power_consts]
        return [card.printed_power, *bases][-1] + sum(deltas)

    def add_power_change(self, card, change):
        card.power_changes.append(change)
        if sum(len(card.power_changes) for card in self.cards) > MAX_TIMED_EFFECTS:
            raise OutOfScopeError("the buffer of timed effects is full")

    def move_card(self, card, zone):
        card.zone, card.move_count = zone, card.move_count + 1
        card.lane, card.down, card.frozen, card.power_changes = None, False, False, []
        if not self.get_cards(card.owner, "deck"):
            raise OutOfScopeError("a deck is empty")

    def decide(self, player, options):
        """Return one of `options` at random, and record the decision unless it is forced."""
        if len(options) == 1:
            return options[0]
        if len(self.decisions) == MAX_DECISIONS:
            raise OutOfScopeError("too many decisions")
        # PASS is rarer than the other options, so that most nested effects are reached.
        (answer,) = self.rng.choices(options, [1 if option == PASS else 3 for option in options])
        self.decisions.append(Decision(player, sorted(options), answer))
        return answer

    def pick_options(self, player, options, count, is_optional=False):
        """Have `player` pick `count` of `options` one by one, or fewer if `is_optional`."""
        picked = []
        for _ in range(min(count, len(options))):
            remaining = [option for option in options if option not in picked]
            answer = self.decide(player, [*remaining, PASS] if is_optional else remaining)
            if answer == PASS:
                break
            picked.append(answer)
        return picked

    def pick_cards(self, player, cards, count, is_optional=False):
        picked = self.pick_options(player, [card.number for card in cards], count, is_optional)
        return [card for card in cards if card.number in picked]

    def process_rules(self):
        """Vanish SIGNI with at most 0 power until none is left."""
        while cards := [c for c in self.cards if c.zone == "field" and self.get_power(c) <= 0]:
            for card in cards:
                self.move_card(card, "ener")

    def pass_turn(self):
        """Run the end phase, and then the next turn's up phase and draw phase."""
        player = (self.turn - FIRST_TURN) % 2
        hand = self.get_cards(player, "hand")
        for card in self.pick_cards(player, hand, len(hand) - HAND_LIMIT):
            self.move_card(card, "trash")
        self.process_rules()
        for card in self.cards:
            card.power_changes = [c for c in card.power_changes if c.last_turn > self.turn]
        self.turn, player = self.turn + 1, 1 - player
        self.process_rules()
        for card in self.get_cards(player, "field"):
            card.down, card.frozen = card.down and card.frozen, False
        self.process_rules()
        for card in self.get_cards(player, "deck")[:2]:
            self.move_card(card, "hand")
        self.process_rules()

    def export_side(self, owner):
        """Return the side of `owner` in the format of docs/positions.md."""
        lanes = [{}, {}, {}]
        for card in self.get_cards(owner, "field"):
            lanes[card.lane] = {"card": card.number, "down": card.down, "frozen": card.frozen}
        zones = {
            zone: [card.number for card in self.get_cards(owner, zone)] for zone in OFF_FIELD_ZONES
        }
        return zones | {
            "signi": lanes,
            "coins": self.coins[owner],
            "lrig": [TAMA_4],
            "life": [FILLER],
        }
