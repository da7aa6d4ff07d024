"""Which cards an ability needs in which zones, read from its definition."""

from typing import Any, NamedTuple

from ...cards import Card
from ...cards.bitmasks import make_bitmask
from ...cards.model.abilities import Ability
from ...cards.model.expressions import CardSelector
from ...cards.model.printed_values import LRIG_TYPES
from ...cards.model.traversal import iterate_nodes
from ...cards.model.triggers import EventFilter
from ...engine.bytecode import CardSetRegister, Relation, RelativePlayer
from ...engine.vocabulary import AbilityKind, CardType, Event, Status, Zone
from ..card_masks import match_selector, match_types
from ..card_synergy import iterate_themes

MAIN_ZONES = make_bitmask([Zone.DECK, Zone.LIFE, Zone.HAND, Zone.ENER, Zone.TRASH])
_LANE_ZONES = make_bitmask([Zone.TRAP, Zone.SEED, Zone.ATTACHED, Zone.ACCESSORY, Zone.UNDER])
_LRIG_ZONES = make_bitmask([Zone.LRIG_DECK, Zone.LRIG_TRASH])
_START_ZONES = {
    CardType.SIGNI: MAIN_ZONES | _LANE_ZONES | 1 << Zone.FIELD | 1 << Zone.BEAT,
    CardType.SPELL: MAIN_ZONES | _LANE_ZONES & ~(1 << Zone.ACCESSORY),
    CardType.RESONA: _LRIG_ZONES | 1 << Zone.FIELD,
    CardType.KEY: _LRIG_ZONES | 1 << Zone.FIELD,
    CardType.LRIG: _LRIG_ZONES | 1 << Zone.SOUL,
}
_CRAFT_ZONES = make_bitmask([Zone.FIELD, Zone.UNDER, Zone.ACCESSORY, Zone.LRIG_DECK])
_KIND_ZONES = {
    AbilityKind.BURST: Zone.LIFE,
    AbilityKind.TRAP: Zone.TRAP,
    AbilityKind.SONG: Zone.ENER,
}
_CENTER_OWNERS = {
    CardSetRegister.LRIG: RelativePlayer.YOU,
    CardSetRegister.OPPONENTS_LRIG: RelativePlayer.OPPONENT,
}
PLAY_ZONES = make_bitmask([Zone.HAND, Zone.LRIG_DECK])
"""The zones from which a card is summoned, used or grown into."""


class Requirement(NamedTuple):
    """Cards that one of `owners` should have in the zones of `zone_mask`."""

    cards: Any
    """A mask over the pool."""
    owners: tuple[RelativePlayer, ...]
    zone_mask: int
    is_lrig: bool = False
    """Whether it is about the LRIGs on the field."""


def get_start_zones(card: Card) -> int:
    """Return the mask of the zones in which `card` can start, unless it is in a LRIG stack."""
    zones = _START_ZONES.get(card.type, _LRIG_ZONES)
    if card.is_craft:
        return (zones | (card.type == CardType.SPELL) << Zone.LRIG_DECK) & _CRAFT_ZONES
    return zones


def _is_this(selector: CardSelector) -> bool:
    return selector.card_sets == (CardSetRegister.THIS,) and selector.relation == Relation.SAME


def _get_origins(event: EventFilter) -> int:
    """Return the mask of the zones in which the subject of `event` is before the event."""
    if event.event in (Event.MOVES, Event.ENTERS):
        return make_bitmask(event.qualifiers) or MAIN_ZONES | PLAY_ZONES | 1 << Zone.FIELD
    if event.event == Event.BLOOMS:
        return 1 << Zone.SEED
    zones = make_bitmask(event.subject.zones) if event.subject else 0
    return PLAY_ZONES if event.event == Event.IS_USED else zones


def list_featured_zones(card: Card, ability: Ability) -> list[int]:
    """Return zone masks for `card` from which its top-level `ability` can fire, the best first."""
    masks = [1 << Zone.FIELD, PLAY_ZONES]
    if ability.kind in _KIND_ZONES:
        masks = [1 << _KIND_ZONES[ability.kind]]
    elif ability.kind in (AbilityKind.PLAY, AbilityKind.ENTER) or (
        ability.works_off_field and not ability.trigger
    ):
        masks = [PLAY_ZONES]
    if ability.is_soul_ability or ability.zone is not None:
        masks = [1 << (Zone.SOUL if ability.zone is None else ability.zone)]
    for node in iterate_nodes(ability):
        if isinstance(node, EventFilter) and node.subject and _is_this(node.subject):
            masks.insert(0 if node is ability.trigger else 1, _get_origins(node))
        elif isinstance(node, CardSelector) and _is_this(node) and node.zones != (Zone.FIELD,):
            masks.append(make_bitmask(node.zones))
    return [*masks, MAIN_ZONES] if ability.is_everywhere or ability.trigger else masks


def _make_requirement(selector: CardSelector, zone_mask: int) -> Requirement:
    centers = [_CENTER_OWNERS[key] for key in _CENTER_OWNERS if key in selector.card_sets]
    is_center = bool(centers) and selector.relation == Relation.SAME
    cards = match_selector(selector)
    is_lrig = is_center or not (cards & ~match_types(*LRIG_TYPES)).any()
    is_lrig &= selector.zones == (Zone.FIELD,)
    return Requirement(cards, tuple(centers) or selector.owners, zone_mask, is_lrig)


def needs_cross(ability: Ability) -> bool:
    return any(
        (isinstance(node, CardSelector) and Status.CROSSED in node.statuses)
        or (isinstance(node, EventFilter) and node.event == Event.HEAVEN)
        for node in iterate_nodes(ability)
    )


def list_zone_requirements(card: Card, ability: Ability) -> list[Requirement]:
    """Return a requirement for each selector of `ability`, and for the Rise of `card`."""
    nodes = list(iterate_nodes((ability, card.rise)))
    zone_masks = {
        node: make_bitmask(node.zones)
        for node in nodes
        if isinstance(node, CardSelector) and not (_is_this(node) or node.is_plain_reference)
    }
    for node in nodes:
        if isinstance(node, EventFilter) and node.subject in zone_masks:
            zone_masks[node.subject] |= _get_origins(node)
        if isinstance(node, EventFilter) and node.source in zone_masks:
            zone_masks[node.source] = PLAY_ZONES | 1 << Zone.FIELD
    themes = (theme for node in nodes for theme in iterate_themes(node) if isinstance(theme, Zone))
    for zone in dict.fromkeys(themes):
        zone_masks[CardSelector(tuple(RelativePlayer), (zone,))] = 1 << zone
    return [_make_requirement(selector, zone_mask) for selector, zone_mask in zone_masks.items()]
