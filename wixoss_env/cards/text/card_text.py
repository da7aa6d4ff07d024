"""The English text of a card: its printed values and its rules text."""

from ...engine.vocabulary import CardType
from ..formatting import capitalize_first, format_enum_name, join_words
from ..model.abilities import Ability, EffectStep, OptionalEffect
from ..model.card_definition import CardDefinition
from ..model.expressions import CardChoice
from ..model.printed_values import LRIG_TYPES, SIGNI_TYPES, SINGLE_USE_TYPES, UNLIMITED
from .ability_text import describe_ability, describe_cost, describe_effect
from .noun_phrases import describe_choice, format_noun_phrase, translate_card_name
from .sentences import EffectFormatter

_TITLE_CASE_TYPES = (CardType.ASSIST, CardType.SPELL, CardType.RESONA, CardType.KEY)


def describe_printed_values(card: CardDefinition) -> str:
    """Return the printed values of `card` in one line."""
    colors = "/".join(map(format_enum_name, card.colors))
    type_name = format_enum_name(card.type) if card.type in _TITLE_CASE_TYPES else card.type.name
    if card.is_relay:
        type_name = f"Relay {type_name}"
    if card.is_craft:
        type_name += " (Craft)"
    parts = [f"{colors} {type_name}"]
    if (card.classes and card.type != CardType.SPELL) or card.lrig_types:
        power_or_limit = f"power {card.power}" if card.classes else f"limit {card.limit}"
        subtypes = "/".join([*map(format_enum_name, card.classes), *card.lrig_types])
        parts += [f"<{subtypes}>", f"level {card.level}", power_or_limit]
    if card.team:
        parts.append(f"team {card.team}")
    if card.coins:
        parts.append(f"coins {card.coins}")
    if card.play and card.type not in SIGNI_TYPES:
        parts.append(f"cost {card.cost}")
    if card.play and card.type not in (CardType.LRIG, CardType.SPELL, CardType.SIGNI):
        parts.append(" or ".join(map(format_enum_name, card.timings)))
    if card.limiting:
        parts.append(f"{' or '.join(card.limiting)} only")
    return ", ".join(parts)


def _format_cost_line(cost: EffectStep) -> str:
    label = cost.keyword if isinstance(cost, OptionalEffect) and cost.keyword else "Cost"
    return f"[{label}] {EffectFormatter().format_sentences([cost])}"


def _format_play_lines(card_type: CardType, play: Ability) -> list[str]:
    if card_type == CardType.RESONA:
        tags = ", ".join(["Play condition", *map(format_enum_name, play.timings)])
        return [f"[{tags}] {describe_cost(play).removesuffix('.')}."]
    if card_type not in LRIG_TYPES:
        lines = [_format_cost_line(cost) for cost in play.other_costs]
        if play.answers_team_pieces:
            lines.append("This can also cut in on an opposing [Team] PIECE.")
        if card_type in SINGLE_USE_TYPES:
            return [*lines, describe_effect(play)]
        return [*lines, f"Play this only if {play.condition}."] if play.condition.sums else lines
    requirements = [f"only if {play.condition}"] if play.condition.sums else []
    requirements += EffectFormatter().format_clauses(play.other_costs)
    return [f"[Grow] {capitalize_first(', '.join(requirements))}."] if requirements else []


def describe_card_rules(card: CardDefinition) -> str:
    """Return the rules text of `card`, one ability per line."""
    lines = [f"[{format_enum_name(keyword)}]" for keyword in card.keywords]
    lines += [
        f"[Convert] As ener it also pays {format_enum_name(color)}." for color in card.converts
    ]
    if card.max_accessories != 1:
        number = "any number of" if card.max_accessories == UNLIMITED else card.max_accessories
        lines.append(f"[Const] This card can have {number} [Accessories].")
    if card.rise:
        parts = [
            describe_choice(part) if isinstance(part, CardChoice) else format_noun_phrase(part)
            for part in card.rise
        ]
        lines.append(f"[Rise] Put this on {join_words(parts, 'and')}.")
    for side, names in (("right", card.right_of), ("left", card.left_of)):
        if names:
            partners = join_words([f'"{translate_card_name(name)}"' for name in names], "or")
            prefix = "Or to" if card.needs_one_partner and side == "left" else "To"
            lines.append(f"[Cross] {prefix} the {side} of {partners}.")
    if card.play and card.type != CardType.SIGNI:
        lines += _format_play_lines(card.type, card.play)
    for signi_class in card.classes if card.type == CardType.SPELL else ():
        lines.append(f"[Const] This card is <{format_enum_name(signi_class)}> in every zone.")
    abilities = [*card.abilities, *filter(None, (card.trap, card.song, card.burst))]
    return "\n".join([*lines, *map(describe_ability, abilities)])
