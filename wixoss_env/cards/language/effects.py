"""One-time effects: moving cards, changing their state, and acting on players."""

from dataclasses import replace

from ...engine.bytecode import FIRST_MARKER_GROUP, InstructionFlag, Op, RelativePlayer
from ...engine.state import MAX_CARDS
from ...engine.vocabulary import (
    LANES,
    CardType,
    Color,
    Marker,
    Vanishing,
    Verb,
    Zone,
)
from ..errors import CardError
from ..formatting import format_enum_name
from ..model.abilities import Effect, Operation
from ..model.ener import FREE, Ener
from ..model.expressions import Amount, CardChoice, CardOperand, CardSelector, Number, get_selector
from ..model.printed_values import STACK_TYPES
from ..text.noun_phrases import (
    describe_selector,
    format_noun_phrase,
    format_possessive,
    format_subject,
)
from .choices import charms_of, choose, found, top
from .constants import CHARMED
from .expressions import level_of
from .selectors import ALL_LRIGS_AND_SIGNI, OPPONENT, YOU, YOUR_LRIG, PlayerReference

__all__ = [
    "arrange",
    "charm",
    "counter_spell",
    "crush",
    "damage",
    "discard",
    "down",
    "draw",
    "end_turn",
    "ener_charge",
    "exceed",
    "exchange",
    "exclude",
    "extra_turn",
    "freeze",
    "grow",
    "look_at",
    "lose_game",
    "mill",
    "move_to_lane_of",
    "negate_attack",
    "note",
    "pay_times",
    "put_key",
    "put_on_field",
    "put_on_lrig",
    "put_under",
    "rearrange",
    "reveal",
    "search",
    "shuffle",
    "take",
    "to_bottom",
    "to_check_zone",
    "to_deck",
    "to_depth",
    "to_ener",
    "to_hand",
    "to_life",
    "to_lrig_deck",
    "to_lrig_trash",
    "to_top",
    "trash",
    "trash_charms",
    "up",
    "use",
    "use_free",
    "vanish",
]


def _format_card_count(number: Number) -> str:
    if isinstance(number, int):
        return f"{number} card" + ("" if number == 1 else "s")
    return f"cards equal to {number}"


def _is_in_zone(cards: CardOperand, zone: Zone) -> bool:
    return isinstance(cards, CardSelector | CardChoice) and get_selector(cards).zones == (zone,)


def _move_cards(verb: Verb, text: str, cards: CardOperand, zone: Zone) -> Operation:
    return Operation(Op.MOVE, verb, text, cards, mode=zone)


def vanish(cards: CardOperand) -> Operation:
    """Vanish `cards`: move SIGNI from the field to their owner's ener zone."""
    return Operation(Op.VANISH, Verb.VANISH, "vanish {}", cards, mode=Vanishing.BY_AN_EFFECT)


def to_hand(cards: CardOperand) -> Operation:
    """Move `cards` to their owner's hand, from the field or from another zone."""
    if _is_in_zone(cards, Zone.FIELD):
        return _move_cards(Verb.BOUNCE, "return {} to the hand", cards, Zone.HAND)
    choices = cards.card_sets if isinstance(cards, CardSelector) else ()
    if len({choice.cards.owners for choice in choices if isinstance(choice, CardChoice)}) > 1:
        return _move_cards(Verb.RECOVER, "add each of {} to its owner's hand", cards, Zone.HAND)
    owners = get_selector(cards).owners if isinstance(cards, CardSelector | CardChoice) else ()
    owner = "your opponent's" if owners == (RelativePlayer.OPPONENT,) else "your"
    return _move_cards(Verb.RECOVER, f"add {{}} to {owner} hand", cards, Zone.HAND)


def trash(cards: CardOperand) -> Operation:
    """Move `cards` to their owner's trash; those of the LRIG deck go to the LRIG trash."""
    if _is_in_zone(cards, Zone.HAND):
        text = (
            "discard {}"
            if RelativePlayer.YOU in get_selector(cards).owners
            else "your opponent discards {}"
        )
        return _move_cards(Verb.DISCARD, text, cards, Zone.TRASH)
    return _move_cards(
        Verb.MILL if _is_in_zone(cards, Zone.DECK) else Verb.TRASH, "trash {}", cards, Zone.TRASH
    )


def to_ener(cards: CardOperand) -> Operation:
    """Move `cards` to their owner's ener zone. This does not count as vanishing."""
    verb = Verb.TO_ENER if _is_in_zone(cards, Zone.FIELD) else Verb.CHARGE
    return _move_cards(verb, "put {} into the ener zone", cards, Zone.ENER)


def exclude(cards: CardOperand) -> Operation:
    """Remove `cards` from the game."""
    return _move_cards(Verb.EXCLUDE, "exclude {} from the game", cards, Zone.EXCLUDED)


def to_deck(cards: CardOperand) -> Operation:
    """Move `cards` into their owner's deck. Follow it with `shuffle`."""
    return _move_cards(Verb.RETURN_TO_DECK, "put {} into the deck", cards, Zone.DECK)


def _order_cards(
    text: str, cards: CardOperand, by: PlayerReference | None, *flags: InstructionFlag
) -> Operation:
    """Return the ARRANGE of `cards`. `{order}` in `text` is empty for a single card."""
    selector = get_selector(cards)
    if cards.is_single if isinstance(cards, CardChoice) else cards.is_single_reference:
        order = ""
    elif InstructionFlag.SHUFFLED in flags:
        order = " in random order"
    elif by:
        order = f" in an order of {format_possessive(by.who)} choice"
    else:
        is_own = selector.owners == (RelativePlayer.YOU,)
        order = " in any order" if is_own else " in an order of their owner's choice"
    is_opposing = selector.owners == (RelativePlayer.OPPONENT,) and selector.zones != (Zone.DECK,)
    verb = Verb.RETURN_TO_DECK if is_opposing or selector.zones == (Zone.FIELD,) else Verb.ARRANGE
    text, who = text.replace("{order}", order), (by or YOU).who
    return Operation(Op.ARRANGE, verb, text, cards, who=who, operand=int(bool(by)), flags=flags)


def to_bottom(
    cards: CardOperand, *, shuffled: bool = False, by: PlayerReference | None = None
) -> Operation:
    """Move `cards` to the bottom of their owner's deck, ordered by them, `by` or `shuffled`."""
    is_single = cards.is_single if isinstance(cards, CardChoice) else cards.is_single_reference
    if is_single and (
        _is_in_zone(cards, Zone.FIELD) or get_selector(cards).owners == (RelativePlayer.OPPONENT,)
    ):
        move = _move_cards(
            Verb.RETURN_TO_DECK, "put {} at the bottom of the deck", cards, Zone.DECK
        )
        return replace(move, flags=(InstructionFlag.AT_THE_BOTTOM,))
    flags = [InstructionFlag.AT_THE_BOTTOM, *[InstructionFlag.SHUFFLED] * shuffled]
    return _order_cards("put {} at the bottom of the deck{order}", cards, by, *flags)


def to_top(cards: CardOperand, *, by: PlayerReference | None = None) -> Operation:
    """Move `cards` to the top of their owner's deck, in the order that they or `by` choose."""
    return _order_cards("put {} on top of the deck{order}", cards, by, InstructionFlag.ON_TOP)


def to_depth(card: CardOperand, position: int) -> Operation:
    """Move one `card` into its owner's deck at `position`, where 1 is the top."""
    is_single = card.is_single if isinstance(card, CardChoice) else card.is_single_reference
    if not is_single or position not in range(1, MAX_CARDS):
        raise CardError(f"to_depth() takes one card and a position from 1, got {position!r}")
    text = f"put {{}} into the deck as card number {position} from the top"
    move = _move_cards(Verb.RETURN_TO_DECK, text, card, Zone.DECK)
    return replace(move, flags=(InstructionFlag.ON_TOP,), group=position - 1)


def arrange(
    cards: CardOperand, *, shuffled: bool = False, by: PlayerReference | None = None
) -> Operation:
    """Reorder `cards` in a deck or the Life Cloth: by their owner, `by` or `shuffled`."""
    if shuffled and get_selector(cards).zones not in ((Zone.DECK,), (Zone.LIFE,)):
        raise CardError("only cards in a deck or in the Life Cloth have an order")
    return _order_cards("put {} back{order}", cards, by, *[InstructionFlag.SHUFFLED] * shuffled)


def to_life(cards: CardOperand) -> Operation:
    """Move one card, or the top cards of a deck, to the top of their owner's Life Cloth."""
    owner = "your" if get_selector(cards).owners == (RelativePlayer.YOU,) else "its owner's"
    return _move_cards(Verb.ADD_LIFE, f"add {{}} to {owner} Life Cloth", cards, Zone.LIFE)


def to_lrig_deck(cards: CardOperand) -> Operation:
    """Move `cards` to their owner's LRIG deck."""
    return _move_cards(Verb.RECOVER, "return {} to the LRIG deck", cards, Zone.LRIG_DECK)


def to_lrig_trash(cards: CardOperand) -> Operation:
    """Move LRIG deck `cards` of any type, also PIECEs and Resonas, to the LRIG trash."""
    selector = get_selector(cards)
    is_outside_main_deck = selector.types and not {CardType.SIGNI, CardType.SPELL} & {
        *selector.types
    }
    is_stack = selector.zones == (Zone.UNDER,) and selector.card_sets == YOUR_LRIG.card_sets
    if not (is_outside_main_deck or is_stack or selector.zones == (Zone.LRIG_DECK,)):
        raise CardError(f"to_lrig_trash() takes LRIG deck cards, got {describe_selector(selector)}")
    return _move_cards(Verb.TRASH, "put {} into the LRIG trash", cards, Zone.LRIG_TRASH)


def to_check_zone(cards: CardOperand) -> Operation:
    """Move `cards` face up to the check zone, for later steps of the effect to act on."""
    return _move_cards(Verb.NONE, "put {} into the check zone", cards, Zone.CHECK)


def put_under(host: CardOperand, cards: CardOperand) -> Operation:
    """Move `cards` under `host`: one of their owner's SIGNI, or `YOUR_LRIG`."""
    return replace(_move_cards(Verb.ATTACH, "put {} under {host}", cards, Zone.UNDER), host=host)


def charm(host: CardOperand, card: CardOperand) -> Operation:
    """Attach `card` face down to `host`, a SIGNI of the same owner that has no Charm."""
    text = "attach {} to {host} as a Charm"
    return replace(_move_cards(Verb.ATTACH, text, card, Zone.ATTACHED), host=host)


def trash_charms(number: int) -> Operation:
    """The cost of trashing `number` Charms on your field."""
    return trash(charms_of(choose(YOU.signi.that_are(CHARMED), number)))


def discard(number: Number = 1, player: PlayerReference = YOU) -> Operation:
    """`player` chooses and discards `number` cards."""
    subject = "discard" if player == YOU else "your opponent discards"
    operation = trash(choose(player.hand, number, by=player))
    return replace(operation, text=f"{subject} {_format_card_count(number)}")


def exceed(number: int, color: Color | None = None) -> Operation:
    """The cost of moving `number` cards, of `color` if given, from under your LRIGs."""
    cards, text = (
        CardSelector((RelativePlayer.YOU,), (Zone.UNDER,), STACK_TYPES),
        f"Exceed {number}",
    )
    if color is not None:
        cards, text = cards.of(color), f"{text} ({color.name.lower()} cards)"
    move = _move_cards(Verb.TRASH, text, choose(cards, number), Zone.LRIG_TRASH)
    return replace(move, flags=(InstructionFlag.KEYWORD_ACTION,))


def put_on_field(
    cards: CardOperand,
    *,
    enter: bool = True,
    down: bool = False,
    abilities: bool = True,
    lane: int | Marker | CardOperand | None = None,
    by: PlayerReference = YOU,
) -> Operation:
    """`by` puts their SIGNI or Resonas `cards` onto the field, as lanes, level and limit allow.

    `lane` is an index from the left, a `Marker`, or a SIGNI of either player that is or was there.
    """
    text = "put {} onto the field" if by == YOU else "your opponent puts {} onto their field"
    group, host = 0, None
    if isinstance(lane, Marker):
        text += f" in a lane with a [{format_enum_name(lane)}]"
        group = FIRST_MARKER_GROUP + lane
    elif isinstance(lane, int) and lane in range(LANES):
        text, group = f"{text} in the {('left', 'center', 'right')[lane]} lane", 1 << lane
    elif isinstance(lane, CardSelector | CardChoice) and _is_in_zone(lane, Zone.FIELD):
        text, host = f"{text} in the lane of {{host}}", lane
    elif lane is not None:
        raise CardError(f"lane must be 0, 1, 2, a Marker or a SIGNI, got {lane!r:.60}")
    options = {
        InstructionFlag.DOWNED: " downed" if down else "",
        InstructionFlag.WITHOUT_ENTER: "" if enter else " without its Enter abilities",
        InstructionFlag.WITHOUT_ABILITIES: "" if abilities else " as a SIGNI with no abilities",
    }
    flags = tuple(flag for flag, phrase in options.items() if phrase)
    operation = Operation(
        Op.PUT_ON_FIELD, Verb.PUT_ON_FIELD, text + "".join(options.values()), cards
    )
    return replace(operation, who=by.who, flags=flags, group=group, host=host)


def exchange(cards: CardSelector) -> Operation:
    """Swap this SIGNI with one of `cards`, which are off the field."""
    text = f"exchange this card with {format_noun_phrase(cards, '1')}"
    return Operation(Op.EXCHANGE, Verb.PUT_ON_FIELD, text, cards)


def use_free(
    cards: CardOperand, *, ignore_limiting: bool = False, then_exclude: bool = False
) -> Operation:
    """Use a spell or an ARTS as your own, or grow into a LRIG, without paying ener."""
    text = "use {} without paying its cost"
    if ignore_limiting:
        text += " and ignoring its limiting condition"
    if isinstance(cards, CardSelector | CardChoice) and get_selector(cards).types == (
        CardType.LRIG,
    ):
        text = "grow into {} without paying its cost"
    flags = (InstructionFlag.IGNORING_LIMITING,) * ignore_limiting
    if then_exclude:
        text += "; it is excluded when it leaves the check zone"
        flags += (InstructionFlag.THEN_EXCLUDED,)
    return Operation(Op.USE, Verb.USE, text, cards, flags=flags)


def use(
    cards: CardOperand,
    *,
    discount: Ener = FREE,
    multiplier: int = 1,
    any_colors: bool = False,
    ignore_limiting: bool = False,
    then_exclude: bool = False,
) -> Operation:
    """Like `use_free`, but paying the cost less `discount` or times `multiplier`, if you can."""
    if multiplier < 1 or (multiplier > 1 and discount.symbols):
        raise CardError(f"multiplier must be positive, and 1 with a discount, got {multiplier!r}")
    free = use_free(cards, ignore_limiting=ignore_limiting, then_exclude=then_exclude)
    payment = ", paying its cost" + (f" less {discount}" if discount.symbols else "")
    payment += f" {multiplier} times" * (multiplier > 1)
    text = free.text.replace(" without paying its cost", payment + " in any colors" * any_colors)
    flags = (*free.flags, InstructionFlag.PAYING, *[InstructionFlag.IN_ANY_COLORS] * any_colors)
    return replace(free, text=text, flags=flags, ener=discount, operand=multiplier - 1)


def grow(*, free: bool = False, enter: bool = True) -> Operation:
    """You may grow your center LRIG by one level: paying unless `free`, with or without `enter`."""
    lrigs = choose(YOU.lrig_deck.lrigs.level(level_of(YOUR_LRIG) + 1), up_to=1)
    growth = use_free(lrigs) if free else use(lrigs)
    if enter:
        return growth
    text = f"{growth.text}, without its Enter abilities"
    return replace(growth, text=text, flags=(*growth.flags, InstructionFlag.WITHOUT_ENTER))


def put_on_lrig(card: CardChoice) -> Operation:
    """Put the LRIG `card` from your LRIG deck on your center, with no grow condition or cost."""
    _check_lrig_deck_choice("put_on_lrig", card, CardType.LRIG)
    return Operation(Op.GROW, Verb.USE, "put {} on your center LRIG", card)


def put_key(card: CardChoice) -> Operation:
    """Put the Key `card` from your LRIG deck onto the field, with no cost."""
    _check_lrig_deck_choice("put_key", card, CardType.KEY)
    return Operation(Op.ENTER, Verb.USE, "put {} onto the field", card)


def _check_lrig_deck_choice(name: str, card: CardChoice, card_type: CardType) -> None:
    cards = get_selector(card)
    is_own = cards.owners == (YOU.who,) and cards.zones == (Zone.LRIG_DECK,)
    if not (
        isinstance(card, CardChoice) and card.is_single and is_own and cards.types == (card_type,)
    ):
        raise CardError(f"{name}() takes a choice of one {card_type.name} in your LRIG deck")


def pay_times(ener: Ener, times: Amount, player: PlayerReference = YOU) -> Operation:
    """The cost of `player` paying `ener` once for each of `times`."""
    if not (isinstance(ener, Ener) and ener.symbols and isinstance(times, Amount)):
        raise CardError(f"pay_times() takes ener and an amount, got {ener!r} and {times!r}")
    text = f"pay {ener} times {times}"
    return Operation(Op.PAY, Verb.NONE, text, amount=times, who=player.who, ener=ener)


def down(cards: CardOperand) -> Operation:
    """Down `cards` on the field."""
    return Operation(Op.DOWN, Verb.DOWN, "down {}", cards)


def up(cards: CardOperand) -> Operation:
    """Up `cards` on the field."""
    return Operation(Op.UP, Verb.UP, "up {}", cards)


def freeze(cards: CardOperand) -> Operation:
    """Prevent `cards` from upping in their owner's next up phase."""
    return Operation(Op.FREEZE, Verb.FREEZE, "freeze {}", cards)


def move_to_lane_of(guide: CardOperand, cards: CardOperand) -> Operation:
    """Move `cards` to the lane of `guide`, a SIGNI of either player; swap with any SIGNI there."""
    return Operation(
        Op.MOVE_LANE,
        Verb.MOVE_LANE,
        "move {} to the lane of {host}, trading places with any SIGNI there",
        cards,
        host=guide,
    )


def rearrange(player: PlayerReference) -> Operation:
    """You assign the SIGNI of `player` to any lanes, including their current ones.

    `THIS_WAY` is then the SIGNI that have changed lanes.
    """
    text = f"you may rearrange {format_possessive(player.who)} SIGNI"
    return Operation(Op.REARRANGE, Verb.MOVE_LANE, text, who=player.who)


def look_at(cards: CardOperand, *, by: PlayerReference = YOU) -> Operation:
    """Show `cards` only to the player `by`."""
    text = "look at {}" if by == YOU else "your opponent looks at {}"
    return Operation(Op.LOOK, Verb.LOOK, text, cards, who=by.who)


def reveal(cards: CardOperand) -> Operation:
    """Show `cards` to both players."""
    return Operation(Op.REVEAL, Verb.LOOK, "reveal {}", cards)


def take(cards: CardOperand) -> Effect:
    """Reveal `cards` from your deck and add them to your hand."""
    move = _move_cards(Verb.NONE, "add {} to your hand", cards, Zone.HAND)
    return replace(reveal(cards), verb=Verb.SEARCH), move


def shuffle(player: PlayerReference = YOU) -> Operation:
    """Shuffle the deck of `player`."""
    return Operation(
        Op.SHUFFLE, Verb.NONE, f"shuffle {format_possessive(player.who)} deck", who=player.who
    )


def search(*kinds: CardSelector, up_to: Number = 1) -> Effect:
    """Search your deck for `up_to` cards of each selector in `kinds`, `take` them and shuffle."""
    return [take(found(cards, up_to)) for cards in kinds], shuffle()


def draw(number: Number = 1, player: PlayerReference = YOU) -> Operation:
    """`player` draws `number` cards."""
    text = f"{'draw' if player == YOU else 'your opponent draws'} {_format_card_count(number)}"
    return _move_cards(Verb.DRAW, text, top(player.deck, number), Zone.HAND)


def ener_charge(number: Number = 1, player: PlayerReference = YOU) -> Operation:
    """`player` moves the top `number` cards of their deck to their ener zone."""
    prefix = "" if player == YOU else "your opponent does "
    text = f"{prefix}[Ener Charge] {_format_card_count(number)}"
    move = _move_cards(Verb.CHARGE, text, top(player.deck, number), Zone.ENER)
    return replace(move, flags=(InstructionFlag.KEYWORD_ACTION,))


def mill(number: Number, player: PlayerReference = YOU) -> Operation:
    """Trash the top `number` cards of the deck of `player`."""
    return trash(top(player.deck, number))


def crush(
    number: Number = 1,
    player: PlayerReference = OPPONENT,
    *,
    burst: bool = True,
    recycled: bool = False,
) -> Operation:
    """Crush `number` Life Cloth, which is not damage. A `recycled` card is trashed and replaced."""
    quantity = number if isinstance(number, int) else f"({number})"
    text = f"crush {quantity} of {format_possessive(player.who)} Life Cloth"
    flags: tuple[InstructionFlag, ...] = ()
    if not burst:
        text += " without its Life Burst"
        flags += (InstructionFlag.WITHOUT_BURST,)
    if recycled:
        text += "; it goes to the trash, not the ener zone, and the deck's top card replaces it"
        flags += (InstructionFlag.RECYCLED,)
    return Operation(Op.CRUSH, Verb.CRUSH, text, amount=number, who=player.who, flags=flags)


def damage(player: PlayerReference = OPPONENT) -> Operation:
    """Crush one Life Cloth of `player`, who loses if they have none."""
    verb = Verb.DAMAGE if player == OPPONENT else Verb.NONE
    return Operation(
        Op.DAMAGE, verb, f"deal damage to {format_subject(player.who)}", who=player.who
    )


def note(number: Number) -> Operation:
    """Store the current value of `number` in `NOTED`."""
    return Operation(Op.STORE_VALUE, Verb.NONE, f"note {number}", amount=number)


def negate_attack() -> Operation:
    """Stop the current attack before its battle or damage."""
    return Operation(Op.NEGATE_ATTACK, Verb.STOP_ATTACK, "negate that attack", ALL_LRIGS_AND_SIGNI)


def counter_spell() -> Operation:
    """Counter `THE_SPELL` that this Spell Cut-In responds to. It is trashed at once."""
    return Operation(Op.COUNTER_SPELL, Verb.COUNTER, "counter that spell")


def extra_turn() -> Operation:
    """The turn player takes another turn after this one."""
    return Operation(Op.EXTRA_TURN, Verb.CHANGE_RULES, "take an extra turn after this one")


def end_turn() -> Operation:
    """End the turn immediately."""
    return Operation(Op.END_TURN, Verb.COUNTER, "end the turn")


def lose_game(player: PlayerReference) -> Operation:
    """`player` loses the game."""
    text = "you lose the game" if player == YOU else "your opponent loses the game"
    return Operation(
        Op.LOSE_GAME, Verb.DAMAGE if player == OPPONENT else Verb.NONE, text, who=player.who
    )
