"""Effects within lanes: moving and exchanging SIGNI, and face-down cards."""

import re
from dataclasses import replace

from ...engine.bytecode import FaceDownKind, InstructionFlag, Op, Relation
from ...engine.vocabulary import LANES, Marker, Spot, Verb, Zone
from ..errors import CardError
from ..formatting import format_enum_name
from ..model.abilities import Effect, Operation
from ..model.expressions import CardChoice, CardOperand, CardSelector, get_card_sets, get_selector
from ..text.noun_phrases import describe_selector
from .choices import both
from .control_flow import when
from .effects import put_on_field
from .expressions import NOTED
from .keywords import mark_lane
from .selectors import ANY_CARD, OPPONENT, YOU, PlayerReference

__all__ = [
    "YOUR_MAGIC_BOXES",
    "YOUR_SEEDS",
    "face_down_signi",
    "in_lane_of",
    "in_signi_zones",
    "mark_center_lane",
    "mark_declared_lane",
    "move_to_empty_lane",
    "put_as_attacker",
    "put_on_opponents_field",
    "rearrange_traps",
    "set_aside",
    "set_aside_cards",
    "set_magic_box",
    "swap",
    "turn_face_down",
    "turn_face_up",
]

_FACE_DOWN_ZONES = (Zone.TRAP, Zone.SEED, Zone.FACE_DOWN)
_LANE_ZONES = (Zone.FIELD, Zone.UNDER, Zone.ATTACHED, Zone.ACCESSORY, *_FACE_DOWN_ZONES)
_SWAPPABLE_ZONES = {Zone.FIELD, Zone.HAND, Zone.ENER, Zone.TRASH}

YOUR_SEEDS = CardSelector((YOU.who,), (Zone.SEED,), face_down_kind=FaceDownKind.SEED)
YOUR_MAGIC_BOXES = replace(YOUR_SEEDS, face_down_kind=FaceDownKind.MAGIC_BOX)


def _check_zones(name: str, cards: CardOperand, zones: tuple[Zone, ...]) -> None:
    selector = get_selector(cards)
    if not set(selector.zones) <= set(zones):
        names = ", ".join(zone.name for zone in zones)
        raise CardError(f"{name}() takes cards in {names}, got {describe_selector(selector)}")


def face_down_signi(player: PlayerReference) -> CardSelector:
    """The SIGNI of `player` that `turn_face_down` has turned."""
    return CardSelector((player.who,), (Zone.FACE_DOWN,))


def in_signi_zones(player: PlayerReference, *, face_down: bool = True) -> CardSelector:
    """The cards in the lanes of `player`, with those `face_down`. No Soul or Craft is one."""
    zones = _LANE_ZONES if face_down else (Zone.FIELD, Zone.UNDER, Zone.ACCESSORY)
    cards = CardSelector((player.who,), zones)
    main_cards = (cards.signi | cards.spells).excluding(ANY_CARD.crafts)
    return main_cards.excluding(set_aside_cards(player)) if face_down else main_cards


def in_lane_of(card: CardOperand, cards: CardSelector) -> CardSelector:
    """Those of `cards` in the same player's lane that `card` is in, or was in until it left."""
    _check_zones("in_lane_of", card, _LANE_ZONES)
    _check_zones("in_lane_of", cards, _LANE_ZONES)
    if cards.card_sets:
        raise CardError(f"in_lane_of() filters a zone's cards, got {describe_selector(cards)}")
    return replace(cards, card_sets=get_card_sets(card), relation=Relation.SAME_LANE)


def move_to_empty_lane(card: CardOperand) -> Operation:
    """Move the one SIGNI `card` to an empty lane of its player, which you choose."""
    if not (card.is_single if isinstance(card, CardChoice) else card.is_single_reference):
        raise CardError("move_to_empty_lane() takes a choice of one card, THIS or THAT")
    return Operation(Op.RELOCATE, Verb.MOVE_LANE, "move {} to an empty lane", card)


def swap(first: CardOperand, second: CardOperand | None = None, *, enter: bool = True) -> Operation:
    """Exchange two cards of one player: `first` and `second`, or the two that `first` chooses.

    Nothing happens unless both can move. A card in a pile must be its `top`.
    """
    parts = (first,) if second is None else (first, second)
    for part in parts:
        is_top = isinstance(part, CardChoice) and part.method == "top"
        if not (is_top or set(get_selector(part).zones) <= _SWAPPABLE_ZONES):
            raise CardError("swap() takes SIGNI, cards in a hand, ener zone or trash, and top()")
    cards = first if second is None else both(*parts)
    text = "exchange the locations of {}" + ("" if enter else ", without Enter abilities")
    flags = () if enter else (InstructionFlag.WITHOUT_ENTER,)
    is_on_field = get_selector(cards).zones == (Zone.FIELD,)
    verb = Verb.MOVE_LANE if is_on_field else Verb.PUT_ON_FIELD
    return Operation(Op.SWAP, verb, text, cards, flags=flags)


def set_magic_box(card: CardOperand) -> Operation:
    """Set your `card` face down in a lane as a Magic Box, one of `YOUR_MAGIC_BOXES`."""
    text = "set {} face down in 1 of your lanes as a [Magic Box]"
    return Operation(Op.SET_FACE_DOWN, Verb.SET_FACE_DOWN, text, card, mode=Zone.SEED, group=1)


def turn_face_down(cards: CardOperand, *, as_trap: bool = False) -> Operation:
    """Turn the SIGNI `cards` face down in their lanes: to `Zone.FACE_DOWN`, or `as_trap`."""
    text = "turn {} face down" + (" as its owner's [Trap]" if as_trap else "")
    zone = Zone.TRAP if as_trap else Zone.FACE_DOWN
    return Operation(Op.TURN_FACE_DOWN, Verb.EXCLUDE, text, cards, mode=zone)


def turn_face_up(cards: CardOperand) -> Operation:
    """Turn face-down `cards` into SIGNI where the lane has none, with no Enter. A Seed blooms."""
    if get_selector(cards).face_down_kind == FaceDownKind.SET_ASIDE:
        raise CardError("turn_face_up() takes cards in lanes; trash() reveals a card set aside")
    if isinstance(cards, CardSelector) and cards.zones == ANY_CARD.zones:
        cards = cards.now_in(Zone.FACE_DOWN)
    _check_zones("turn_face_up", cards, _FACE_DOWN_ZONES)
    text = "turn {} face up as a SIGNI, if its lane has no SIGNI"
    return Operation(Op.TURN_FACE_UP, Verb.BLOOM, text, cards)


def put_on_opponents_field(cards: CardOperand, *, down: bool = False) -> Operation:
    """Put your opponent's SIGNI `cards` onto their field, in lanes that you choose."""
    operation = put_on_field(cards, down=down, by=OPPONENT)
    text = "put {} onto your opponent's field" + " downed" * down
    return replace(
        operation, text=text, flags=(*operation.flags, InstructionFlag.LANE_BY_CONTROLLER)
    )


def put_as_attacker(card: CardOperand) -> Operation:
    """Put the SIGNI `card` onto the field downed. It continues an attack whose SIGNI has left."""
    operation = put_on_field(card, down=True)
    flags = (*operation.flags, InstructionFlag.AS_THE_ATTACKER)
    return replace(operation, text=f"{operation.text}, as the attacking SIGNI", flags=flags)


def mark_center_lane(player: PlayerReference, marker: Marker) -> Operation:
    """Put `marker` on the center lane of `player`."""
    operation = mark_lane(player, marker)
    text = re.sub("1 of (.*) lanes", r"\1 center lane", operation.text)
    return replace(operation, text=text, group=1 << Spot.LANE_1)


def set_aside_cards(player: PlayerReference) -> CardSelector:
    """The face-down cards in the LRIG zone of `player`."""
    return CardSelector((player.who,), (Zone.SEED,), face_down_kind=FaceDownKind.SET_ASIDE)


def set_aside(cards: CardOperand) -> Operation:
    """Put `cards`, from a hand or a deck, face down in their owner's LRIG zone."""
    _check_zones("set_aside", cards, (Zone.HAND, Zone.DECK))
    text = "set {} aside face down"
    return Operation(Op.MOVE, Verb.SET_FACE_DOWN, text, cards, mode=Zone.SEED)


def rearrange_traps() -> Operation:
    """You assign your Traps to any lanes."""
    return Operation(Op.REARRANGE, Verb.MOVE_LANE, "you may rearrange your [Traps]", mode=Zone.TRAP)


def mark_declared_lane(marker: Marker) -> Effect:
    """Put `marker` on the one lane of your opponent that `declare_lanes` has declared."""
    text = f"put a [{format_enum_name(marker)}] on that lane"
    return [
        when(
            replace(NOTED.equals(1 << LANES + lane), text=""),
            replace(mark_lane(OPPONENT, marker), text="" if lane else text, group=1 << lane),
        )
        for lane in range(LANES)
    ]
