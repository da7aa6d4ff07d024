"""The division of a definition into abilities, with kinds and costs from its tree."""

import re
from collections import Counter

from wixoss_env.cards.model.expressions import CardSelector
from wixoss_env.cards.model.printed_values import SINGLE_USE_TYPES
from wixoss_env.cards.model.traversal import iterate_nodes
from wixoss_env.cards.text.ability_text import describe_ability, describe_cost
from wixoss_env.engine.vocabulary import AbilityKind, CardType, Zone

from .english_facts import extract_facts
from .facts import Facts, Section

_PRINTED_VALUE = re.compile(r"\[Guard\]|\[(Cost|Grow)\] Spend \d+ \[Coin\]\.")
"""The lines of a card's text that come from the card index."""
_CONST_LINE = re.compile(r"\[[\w ]+\]|\[Const\] (?!.*cost of).*|Play this only .*")
"""The lines for printed Consts that a definition holds as values, such as a keyword."""
_HARMONY = re.compile(r"down 1 up (.*?) on your field")


def _extract_assist_facts(root):
    """The English says "LRIG" both for the center LRIG alone and with the assists."""
    has_assists = any(
        isinstance(node, CardSelector)
        and node.zones == (Zone.FIELD,)
        and CardType.ASSIST in node.types
        for node in iterate_nodes(root)
    )
    return Facts(Counter(["assists"] if has_assists else []))


def _create_section(ability):
    text = describe_ability(ability)
    kind = "const" if ability.is_soul_ability else ability.kind.name.lower()
    if ability.keyword in ("Ride", "Decorate"):
        return Section(kind, text, Facts())
    has_cost = kind in ("enter", "action") and ability.cost is not None
    cost = describe_cost(ability) if has_cost else ""
    effect = text.replace(f" {cost}:", "", 1) if has_cost else text
    if ability.keyword == "Harmony":
        lrigs = _HARMONY.findall(effect)
        effect = f"[Harmony] {len(lrigs)} {' '.join(lrigs)}"
    if not ability.is_soul_ability:
        effect = re.sub(r"^(\[[^]]*?)(Enter|Auto|Action|Life Burst|Trap)\b", r"\1", effect)
    facts = extract_facts(effect) + _extract_assist_facts(ability)
    return Section(kind, text, facts, extract_facts(cost))


def _is_cost_change(ability):
    return ability.kind == AbilityKind.CONST and "cost of" in describe_ability(ability)


def list_defined_sections(card):
    """Return the sections of the definition `card`."""
    abilities = [*card.abilities, *filter(None, (card.trap, card.song, card.burst))]
    if card.type in SINGLE_USE_TYPES:  # Their cost changes are printed as part of the effect.
        abilities = [item for item in abilities if not _is_cost_change(item)]
    sections = [_create_section(ability) for ability in abilities]
    ability_lines = {section.text for section in sections}
    other_lines = []
    for line in card.text.splitlines():
        if line in ability_lines or _PRINTED_VALUE.fullmatch(line):
            continue
        if _CONST_LINE.fullmatch(line):
            sections.append(Section("const", line, extract_facts(line)))
        else:
            other_lines.append(line)
    if card.type == CardType.RESONA:
        other_lines += [f"[Use, {timing.name.replace('_', ' ')}]" for timing in card.timings]
    text = " ".join(other_lines)
    return [
        Section("card", text, extract_facts(text) + _extract_assist_facts(card.play)),
        *sections,
    ]
