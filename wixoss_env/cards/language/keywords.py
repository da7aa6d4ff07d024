"""The game's keyword abilities and keyword actions, defined with the other words."""

from dataclasses import replace

from ...engine.bytecode import Change, InstructionFlag, Likeness, Op
from ...engine.vocabulary import (
    AbilityKind,
    CardType,
    Color,
    Event,
    Keyword,
    Marker,
    Status,
    Verb,
    Zone,
)
from ..card import Card
from ..errors import CardError
from ..formatting import format_enum_name
from ..model.abilities import Ability, Effect, Operation, OptionalEffect
from ..model.ener import FREE, Ener
from ..model.expressions import CardChoice, CardOperand, CardSelector, Condition
from ..model.printed_values import LRIG_TYPES
from ..model.signi_classes import SigniClass
from ..model.triggers import EventFilter
from ..text.noun_phrases import format_noun_phrase, format_possessive
from .abilities import action, const, enter
from .choices import choose, target
from .constants import COOKING, RIDING_MACHINE, UP
from .control_flow import if_you_do, optional, unless, when
from .counters import coins
from .effects import down, put_under
from .expressions import count, there_is, there_is_no
from .modifiers import grant, lower_cost, this_turn
from .selectors import THIS, THIS_WAY, YOU, YOUR_TRAPS, PlayerReference

__all__ = [
    "DECORATE",
    "RIDE",
    "activate_trap",
    "add_craft",
    "as_a_soul",
    "assassin_against",
    "attach_accessory",
    "attach_soul",
    "awaken",
    "awaken_this_turn",
    "bet",
    "blood_crystal_arm",
    "bloom",
    "chain",
    "cheer",
    "craft",
    "craft_under",
    "dismount",
    "dream_team",
    "grow_into_back",
    "harmony",
    "it_is",
    "lancer_against",
    "layer",
    "mark_lane",
    "pays_as",
    "puppet",
    "recollect",
    "remove_marker",
    "ride",
    "set_seed",
    "set_trap",
    "shadow_against",
    "team",
    "to_beat",
]

TEAM_SIZE = 3


def team(name: str, *, level: int = 0) -> Condition:
    """Your three LRIGs are of the team `name`, and each is of at least `level`."""
    members = YOU.lrigs.of_team(name).level(at_least=level or None)
    text = f"your three LRIGs are of the [Team] <{name}>"
    if level:
        text += f" and level {level} or more"
    return replace(count(members) >= TEAM_SIZE, text=text)


def dream_team(condition: Condition) -> Condition:
    """`condition`, labelled as a Dream Team condition on your three LRIGs."""
    return replace(condition, text=f"{condition} [Dream Team]")


def recollect(arts: int) -> Condition:
    """Your LRIG trash contains at least `arts` ARTS."""
    text = f"your LRIG trash holds {arts} or more ARTS [Recollect]"
    return replace(count(YOU.lrig_trash.arts) >= arts, text=text)


def it_is(status: Status) -> Condition:
    """This card has `status`, such as `CROSSED`, `IN_DRIVE` or `AWAKE`."""
    return there_is(THIS.that_are(status))


def bet(number: int) -> OptionalEffect:
    """In a card's cost: `number` optional coins. `PAID_EXTRA` is true if you paid them."""
    payment = replace(coins(number), flags=(InstructionFlag.KEYWORD_ACTION,))
    return replace(optional(payment), keyword="Bet")


def chain(ener: Ener) -> Operation:
    """Your next ARTS this turn costs `ener` less."""
    discount = this_turn(const(lower_cost(YOU.cards.arts, ener), once=True))
    return replace(discount, text=f"[Chain] your next ARTS this turn costs {ener} less")


def _make_filtered_keyword(
    keyword: Keyword, name: str, event: Event, text: str, cards: CardSelector
) -> Ability:
    occasion = EventFilter(event, text.format(format_noun_phrase(cards)), other=cards)
    return Ability(
        AbilityKind.AUTO, (), trigger=occasion, displayed_keywords=(keyword,), keyword=name
    )


def shadow_against(cards: CardSelector) -> Ability:
    """Shadow that applies only against `cards`: `shadow_against(ANY_CARD.spells)`."""
    text = "your opponent cannot target this card with {}"
    return _make_filtered_keyword(
        Keyword.NARROW_SHADOW, "Shadow", Event.WOULD_BE_TARGETED, text, cards
    )


def lancer_against(cards: CardSelector) -> Ability:
    """Lancer that applies only when the vanished SIGNI matches `cards`."""
    return _make_filtered_keyword(
        Keyword.NARROW_LANCER, "Lancer", Event.WOULD_LANCE, "only against {}", cards
    )


def assassin_against(cards: CardSelector) -> Ability:
    """Assassin that applies only when the SIGNI in front matches `cards`."""
    return _make_filtered_keyword(
        Keyword.NARROW_ASSASSIN, "Assassin", Event.WOULD_ASSASSINATE, "only against {}", cards
    )


def harmony(lrigs: CardSelector, *others: CardSelector) -> Ability:
    """When this SIGNI enters, it is downed unless you down one of `lrigs` and of each `others`."""
    cost = [down(choose(cards.that_are(UP))) for cards in (lrigs, *others)]
    ability = enter(unless(YOU, cost, down(THIS)))
    return replace(ability, keyword="Harmony", is_unsuppressible=True)


def layer(kind: SigniClass, ability: Ability) -> Ability:
    """Your SIGNI of the class `kind` have `ability`."""
    shared = replace(ability, has_layer_icon=True) if isinstance(ability, Ability) else ability
    return replace(const(grant(YOU.signi.of(kind), shared)), keyword="Layer")


def as_a_soul(ability: Ability) -> Ability:
    """The SIGNI that has this card as its Soul has `ability`."""
    return replace(ability, is_soul_ability=True)


def _attach_card(zone: Zone, name: str, host: CardOperand, card: CardOperand) -> Operation:
    text = f"attach {{}} to {{host}} as its [{name}]"
    return Operation(Op.MOVE, Verb.ATTACH, text, card, mode=zone, host=host)


def attach_soul(host: CardOperand, card: CardOperand) -> Operation:
    """Attach `card` from under a LRIG to `host`, a SIGNI that has no Soul."""
    return _attach_card(Zone.SOUL, "Soul", host, card)


def attach_accessory(host: CardOperand, card: CardOperand) -> Operation:
    """Attach `card` face up to `host`, a SIGNI that has no Accessory."""
    return _attach_card(Zone.ACCESSORY, "Accessory", host, card)


def _give_status(cards: CardOperand, status: Status, text: str) -> Operation:
    return Operation(Op.GIVE_STATUS, Verb.AWAKEN, text, cards, mode=status)


def awaken(cards: CardOperand = THIS) -> Operation:
    """Give the SIGNI `cards` the status `AWAKE`."""
    return _give_status(cards, Status.AWAKE, "[Awaken] {}")


def awaken_this_turn(cards: CardOperand = THIS) -> Effect:
    """Give the SIGNI `cards` the status `AWAKE` until the turn ends."""
    expiry = Operation(Op.CHANGE, Verb.NONE, "", cards, Status.AWAKE, mode=Change.STATUS)
    return expiry, replace(awaken(cards), text="[Awaken] {} until the turn ends", operand=1)


def blood_crystal_arm(host: CardChoice, source: CardSelector) -> Effect:
    """Put a same-name card from `source` under `host`, which becomes `BLOOD_CRYSTAL_ARMED`."""
    give_status = _give_status(host, Status.BLOOD_CRYSTAL_ARMED, "give {} a [Blood Crystal Arm]")
    return if_you_do(
        put_under(host, choose(source.sharing(Likeness.NAME, host), up_to=1)), give_status
    )


def to_beat(cards: CardOperand) -> Operation:
    """`cards` become Beat, and are trashed when the turn ends."""
    return Operation(Op.MOVE, Verb.SPEND, "make {} a [Beat]", cards, mode=Zone.BEAT)


def cheer() -> Operation:
    """Move this SIGNI to the Cheer Zone, if that is empty."""
    return Operation(Op.CHEER, Verb.MOVE_LANE, "make this card a [Cheer Girl]")


def mark_lane(
    player: PlayerReference, marker: Marker, *, lane_of: CardOperand | None = None
) -> Operation:
    """Put `marker`, such as a Virus or a Gate, on a lane of `player`: any, or `lane_of` a SIGNI."""
    if marker == Marker.MAGIC_BOX:
        raise CardError("a Magic Box is a card: use set_magic_box()")
    lane = f"1 of {format_possessive(player.who)} lanes"
    if lane_of:
        lane = f"{format_possessive(player.who)} side of the lane of {{host}}"
    text, verb = f"put a [{format_enum_name(marker)}] on {lane}", Verb.MARK
    if marker == Marker.NO_ATTACKS:
        text = f"choose {lane}; SIGNI there cannot attack this turn"
        verb = Verb.STOP_ATTACK
    return Operation(Op.MARK_LANE, verb, text, who=player.who, mode=marker, host=lane_of)


def remove_marker(
    player: PlayerReference, marker: Marker, *, lane_of: CardOperand | None = None
) -> Operation:
    """Remove one `marker`, such as a Virus, from a lane of `player`. It can be a cost."""
    text = f"remove a [{format_enum_name(marker)}] from {format_possessive(player.who)} field"
    if lane_of:
        text += " in the lane of {host}"
    flags = (InstructionFlag.REMOVING,)
    return Operation(
        Op.MARK_LANE, Verb.SPEND, text, who=player.who, mode=marker, flags=flags, host=lane_of
    )


def activate_trap(trap: CardChoice) -> Operation:
    """Turn up one of `YOUR_TRAPS`, and resolve its Trap ability."""
    is_trap = isinstance(trap, CardChoice) and trap.cards.zones == (Zone.TRAP,)
    if not (is_trap and trap.is_single and trap.cards.owners == YOUR_TRAPS.owners):
        raise CardError("activate_trap() takes a choice of one of YOUR_TRAPS")
    return Operation(Op.ACTIVATE_TRAP, Verb.USE, "turn up {} and activate its [Trap]", trap)


def ride(cards: CardOperand) -> Effect:
    """Your center LRIG rides `cards` this turn, and leaves any SIGNI that it was riding."""
    text = "your center LRIG rides {} this turn"
    others = YOU.signi.but(cards) if isinstance(cards, CardChoice) else YOU.signi.excluding(cards)
    dismount = replace(
        _give_status(others, Status.IN_DRIVE, ""), verb=Verb.NONE, flags=(InstructionFlag.REMOVING,)
    )
    has_ridden = replace(there_is(THIS_WAY), text="")
    return _give_status(cards, Status.IN_DRIVE, text), when(has_ridden, dismount)


def dismount() -> Operation:
    """Your center LRIG leaves all SIGNI that it is riding."""
    operation = _give_status(
        YOU.signi, Status.IN_DRIVE, "take your center LRIG off all SIGNI that it rides"
    )
    return replace(operation, flags=(InstructionFlag.REMOVING,))


def _set_face_down(card: CardOperand, zone: Zone) -> Operation:
    text = f"set {{}} face down in 1 of your lanes as a [{format_enum_name(zone)}]"
    return Operation(Op.SET_FACE_DOWN, Verb.SET_FACE_DOWN, text, card, mode=zone)


def set_trap(card: CardOperand, *, lane_of: CardOperand | None = None) -> Operation:
    """Set your `card` as a Trap: in any lane, or where the card `lane_of` is or was."""
    operation = _set_face_down(card, Zone.TRAP)
    if lane_of is None:
        return operation
    text = operation.text.replace("1 of your lanes", "the lane of {host}")
    return replace(operation, text=text, host=lane_of)


def set_seed(card: CardOperand) -> Operation:
    """Set your `card` as a Seed."""
    return _set_face_down(card, Zone.SEED)


def bloom() -> Operation:
    """Turn any of your Seeds in empty lanes into SIGNI."""
    return Operation(Op.BLOOM, Verb.BLOOM, "[Bloom] any number of your Seeds")


def pays_as(cards: CardSelector, color: Color) -> Operation:
    """In a Const: `cards` can also pay `color` as ener, as with Convert."""
    if color not in range(Color.COLORLESS):
        raise CardError(f"color must be one of the five colors, got {color!r}")
    text = f"let {{}} also pay {color.name.lower()} as ener"
    return Operation(Op.CHANGE, Verb.GRANT, text, cards, 1 + color, mode=Change.MULTI_ENER)


def puppet(card: CardOperand) -> Operation:
    """Put the SIGNI `card` from your opponent's trash onto your field."""
    return Operation(Op.CREATE, Verb.PUT_ON_FIELD, "put {} onto your field as a [Puppet]", card)


def craft(card: Card) -> Operation:
    """Put the Craft SIGNI `card` onto your field from outside the game."""
    if not (isinstance(card, Card) and card.is_craft and card.type == CardType.SIGNI):
        raise CardError(f"craft() takes a card defined with is_craft=True, got {card!r}")
    text = f'put the [Craft] "{card.name}" onto your field'
    return Operation(Op.CREATE, Verb.PUT_ON_FIELD, text, operand=card)


def craft_under(host: CardOperand, card: Card) -> Effect:
    """Put the Craft SIGNI `card` under your SIGNI `host` from outside the game."""
    create = replace(craft(card), verb=Verb.NONE, text="", mode=Zone.OUTSIDE)
    text = f'put the [Craft] "{card.name}" under {{host}}'
    return create, replace(put_under(host, THIS_WAY), text=text)


def add_craft(card: Card, *, revealed: bool = True) -> Operation:
    """Add the Craft `card` to your LRIG deck. Only an effect can move a SIGNI from there."""
    if not (isinstance(card, Card) and card.is_craft) or card.type in LRIG_TYPES:
        raise CardError(f"add_craft() takes a Craft that is not a LRIG, got {card!r}")
    text = f'add the [Craft] "{card.name}" to your LRIG deck'
    text, flags = (text, ()) if revealed else (f"{text}, unseen", (InstructionFlag.SECRET,))
    return Operation(Op.CREATE, Verb.GAIN, text, operand=card, mode=Zone.LRIG_DECK, flags=flags)


def grow_into_back(card: Card) -> Effect:
    """Turn this two-sided card over: your center LRIG grows for free into its back face `card`."""
    if not (isinstance(card, Card) and card.is_craft and card.type == CardType.LRIG):
        raise CardError(f"grow_into_back() takes a LRIG that is a Craft, got {card!r}")
    text = f'turn this card over, and grow into "{card.name}" without paying its cost'
    create = Operation(Op.CREATE, Verb.NONE, "", operand=card, mode=Zone.OUTSIDE)
    return create, Operation(Op.GROW, Verb.USE, text, THIS_WAY)


_RIDE_EFFECT = _give_status(
    target(YOU.signi.of(RIDING_MACHINE)),
    Status.IN_DRIVE,
    "ride {} this turn: it is in [Drive], and this card cannot attack",
)
RIDE = replace(
    action(FREE, _RIDE_EFFECT, per_turn=1, when=there_is_no(YOU.signi.that_are(Status.IN_DRIVE))),
    keyword="Ride",
)
_DECORATE_EFFECT = attach_accessory(
    target(YOU.signi.of(COOKING)), choose(YOU.hand.of(COOKING), up_to=1)
)
DECORATE = replace(action(FREE, _DECORATE_EFFECT, per_turn=1), keyword="Decorate")
