"""`Scenario`: state a position, act in it and query the result."""

from support.actions import NO, THEIR_LANE
from support.cards import FILLER, TAMA_4
from wixoss_env import Action, Game
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.entry_points.single_game import decode_action
from wixoss_env.engine.vocabulary import NO_CARD, Prompt
from wixoss_env.serialization.player_records import get_card_definition


def get_prompt(game):
    """Return the kind of the pending decision of any `Game`."""
    return Prompt(game.record[0].decision.prompt)


def _complete_side(overrides):
    defaults = {"lrig": [TAMA_4], "life": [FILLER] * 3, "deck": [FILLER] * 10}
    zones = defaults | (overrides or {})
    lanes = [
        {"card": lane} if isinstance(lane, str) else lane or {} for lane in zones.get("signi", [])
    ]
    return zones | {"signi": lanes}


class Scenario(Game):
    """A `Game` with test helpers. Methods that act return `self`, so calls can be chained.

    Actions are selected by index, card or move, never by their English description.
    """

    @classmethod
    def create(cls, me=None, opponent=None, step="main", turn=4, turn_player=0, seed=0):
        """Start from a position in which `me` is player 0 and `opponent` is player 1.

        Each side defaults to a level 4 LRIG, 3 Life Cloth and a deck of 10 `FILLER`.
        """
        players = [_complete_side(me), _complete_side(opponent)]
        position = {"turn": turn, "turn_player": turn_player, "step": step, "players": players}
        return cls.from_position(position, seed, log=True)

    # Acting

    def make_move(self, kind, card=None, **fields):
        """Make the top-level move of this `kind`, then skip forced choices."""
        self.play({"do": kind} | ({"card": card} if card else {}) | fields)
        return self.skip_forced_choices()

    def choose(self, *choices):
        """Take each of `choices`, an action or a card, and skip forced choices after each."""
        for choice in choices:
            actions = self.find_actions(choice)
            assert len(actions) == 1, (
                f"{choice!r} matches {len(actions)} actions of {self.describe_actions()}"
            )
            self.step(actions[0])
            self.skip_forced_choices()
        return self

    def skip_forced_choices(self):
        """Take the nested decisions that have only one legal action."""
        while not self.is_resolved() and len(self.legal_actions()) == 1:
            self.step(self.legal_actions()[0])
        return self

    def resolve_choices(self):
        """Take the first action other than `NO` until a top-level move is due."""
        while not self.is_resolved() and not self.over:
            self.choose(next(action for action in self.legal_actions() if action != NO))
        return self

    def pass_until(self, step):
        """Pass at least once, until `step` of this turn or a later one."""
        self.make_move("pass")
        while self.get_step() != step:
            self.make_move("pass")
        return self

    def pass_until_turn(self, turn, step):
        """Pass until `step` of `turn`."""
        while (self.position()["turn"], self.get_step()) != (turn, step):
            self.make_move("pass")
        return self

    def pass_to_next_turn(self):
        return self.pass_until("ener")

    # Querying the board

    def get_step(self):
        return self.position()["step"]

    def get_side(self, player):
        """Return the part of `position()` that belongs to `player`."""
        return self.position()["players"][player]

    def get_cards(self, player, zone):
        """Return the cards in `zone`: piles from the top, "field" by lane, others by number."""
        if zone == "field":
            return [card for card in self.get_lane_cards(player) if card]
        return self.get_side(player)[zone]

    def get_visible_cards(self, viewer, owner, zone):
        """Return the cards in `owner`'s `zone`, with None for each one hidden from `viewer`."""
        return self.position(viewer)["players"][owner][zone]

    def count_cards(self, player, zone):
        return len(self.get_cards(player, zone))

    def count_life(self, player):
        return self.count_cards(player, "life")

    def get_lane(self, player, index):
        return self.get_side(player)["signi"][index]

    def get_lane_cards(self, player):
        """Return the card number in each lane, or None for an empty lane."""
        return self._get_lane_values(player, "card")

    def get_powers(self, player):
        return self._get_lane_values(player, "power")

    def get_down_flags(self, player):
        return self._get_lane_values(player, "down")

    def find_lanes(self, player, flag):
        """Return the indices of the lanes whose SIGNI has `flag`, "down" or "frozen"."""
        return [index for index, value in enumerate(self._get_lane_values(player, flag)) if value]

    def _get_lane_values(self, player, key):
        return [lane.get(key) for lane in self.get_side(player)["signi"]]

    def assert_zones(self, player, **expected):
        """Assert that each named zone holds exactly the given cards, in any order."""
        actual = {zone: sorted(self.get_cards(player, zone)) for zone in expected}
        assert actual == {zone: sorted(cards) for zone, cards in expected.items()}, actual

    # Querying the pending decision

    def is_resolved(self):
        """Return whether a top-level move is due."""
        return get_prompt(self) == Prompt.MOVE

    def find_actions(self, choice):
        """Return the legal actions that match `choice`: an action, or a card's number or name."""
        if not isinstance(choice, str):
            return [action for action in self.legal_actions() if action == choice]
        number = get_card_registry().find_card(choice).number
        return [action for action in self.legal_actions() if self._get_number(action) == number]

    def _get_number(self, action):
        """Return the number of the card that `action` selects, or whose ability it selects."""
        if action < Action.MY_SPOT:
            return None
        option = action - Action.OPTION if action < Action.CARD else -1
        card, _ = decode_action(self.record, get_card_registry().array, action, option)
        return None if card == NO_CARD else get_card_definition(self.record[0], card).number

    def is_offered(self, choice):
        return bool(self.find_actions(choice))

    def filter_offered(self, *choices):
        return [choice for choice in choices if self.is_offered(choice)]

    def get_target_lanes(self):
        """Return the indices of the opposing lanes that the player to move may choose."""
        return [index for index, action in enumerate(THEIR_LANE) if self.is_offered(action)]

    def get_moves(self, kind):
        """Return the legal top-level moves of one `kind`."""
        return [move for move in self.legal_moves() if move["do"] == kind]

    def get_playable_cards(self, kind):
        """Return the cards that a move of this `kind` can be made with."""
        return {move["card"] for move in self.get_moves(kind) if "card" in move}

    def get_usable_abilities(self, card):
        """Return the indices of the Action abilities of `card` that can be activated now."""
        return {move["ability"] for move in self.get_moves("activate") if move["card"] == card}

    def describe_actions(self):
        """Return the English text of each legal action, for messages and tests of wording."""
        return [self.describe(action) for action in self.legal_actions()]
