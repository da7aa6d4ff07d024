"""The English text of an ability: its tags, cost and effect."""

from ...engine.vocabulary import AbilityKind, Timing, Zone
from ..formatting import capitalize_first, format_enum_name
from ..model.abilities import Ability, iterate_operations
from ..model.ener import FREE
from .noun_phrases import format_zone
from .sentences import EffectFormatter

_HOSTED_TAGS = {
    Zone.UNDER: "while under a card",
    Zone.ACCESSORY: "as an Accessory",
    Zone.SOUL: "as a Soul",
}


def describe_cost(ability: Ability) -> str:
    """Return the whole cost of `ability` in one line."""
    ener = [str(ability.ener)] if ability.ener != FREE or not ability.other_costs else []
    return capitalize_first(
        ", ".join([*ener, *EffectFormatter().format_clauses(ability.other_costs)])
    )


def describe_effect(ability: Ability) -> str:
    """Return the effect of `ability` with its trigger and condition, but no tags or cost."""
    qualifiers = ["only the next time"] if ability.once else []
    if ability.is_continuous:
        text = " and ".join(EffectFormatter(show_durations=False).format_clauses(ability.steps))
        if not text.endswith('."'):
            text += "."
        if ability.condition.sums:
            qualifiers.append(f"as long as {ability.condition}")
    else:
        paid = [item for step in iterate_operations(ability.other_costs) for item in step.choices]
        mentioned = [*ability.prior_choices, *paid]
        formatter = EffectFormatter(mentioned=mentioned, has_cost=bool(ability.cost))
        text = formatter.format_sentences(ability.steps)
        requirements = [ability.trigger.text] if ability.trigger else []
        if ability.grouped:
            minimum = f", if at least {ability.min_events} do" if ability.min_events > 1 else ""
            requirements.append(f"once for all that happen together{minimum}")
        if ability.condition.text and ability.role:
            requirements.insert(0, f"as long as {ability.condition}")
        elif ability.condition.text:
            is_triggered = ability.kind in (AbilityKind.AUTO, AbilityKind.ENTER)
            requirements.append(f"{'only if' if is_triggered else 'if'} {ability.condition}")
        if requirements and ability.kind in (AbilityKind.ACTION, AbilityKind.PLAY):
            return f"{text} Use this only {', '.join(requirements)}."
        qualifiers += requirements
    if not text:
        return capitalize_first(", ".join(qualifiers)) + "."
    return capitalize_first(", ".join([*qualifiers, text[0].lower() + text[1:]]))


def _format_zone_tag(ability: Ability) -> str:
    if ability.zone is None:
        return "in every zone" if ability.is_everywhere else ""
    preposition = "from" if ability.kind == AbilityKind.ACTION else "in"
    return _HOSTED_TAGS.get(ability.zone, f"{preposition} the {format_zone(ability.zone)}")


def _list_tags(ability: Ability) -> list[str]:
    kind = "Life Burst" if ability.kind == AbilityKind.BURST else format_enum_name(ability.kind)
    tags = [
        ability.keyword,
        "" if ability.is_queried and (ability.is_timed or not ability.role) else kind,
        "Soul" if ability.is_soul_ability else "",
        "1 per game" if ability.per_game else "",
        _format_zone_tag(ability),
        f"{ability.uses_per_turn} per turn" if ability.uses_per_turn else "",
    ]
    if ability.timings != (Timing.MAIN_PHASE,):
        tags += map(format_enum_name, ability.timings)
    return [tag for tag in tags if tag]


def describe_ability(ability: Ability) -> str:
    """Return the full text of `ability`: "[Enter] [White x1]: Draw 1 card."."""
    if ability.kind == AbilityKind.PLAY:
        return describe_effect(ability)
    tags = ", ".join(_list_tags(ability))
    cost = f" {describe_cost(ability)}:" if ability.cost is not None and not ability.role else ""
    return f"[{tags}]{cost} {describe_effect(ability)}".removeprefix("[] ")
