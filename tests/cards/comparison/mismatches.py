"""The alignment of printed and defined sections, and the facts in which they differ."""

import itertools
from collections import Counter
from dataclasses import dataclass

from .defined_sections import list_defined_sections
from .facts import Facts, Section
from .printed_sections import list_printed_sections

_COUNTED_FACTS = (
    "change",
    "power",
    "level",
    "ener",
    "draw ",
    "charge",
    "count",
    "up to",
    "limit",
    "color",
    "optional",
)
"""The facts that a definition must have as often as the text. A branch may repeat them."""
_PAYMENT_FACTS = {"discard", "down", "to trash", "keyword charm"}


@dataclass(frozen=True)
class Mismatch:
    difference: str
    """The section and the fact, such as "auto 2 lacks power <= 7000"."""
    printed_text: str
    defined_text: str


def _list_differences(printed, defined):
    available = defined.stated + defined.implied
    lacking = [
        f"lacks {fact}"
        for fact, count in printed.stated.items()
        if available[fact] < (count if fact.startswith(_COUNTED_FACTS) else 1)
    ]
    known = printed.stated + printed.implied
    return lacking + [f"adds {fact}" for fact in defined.stated if fact not in known]


def _merge_sections(sections):
    return Section(
        "",
        " / ".join(section.text for section in sections),
        sum((section.facts for section in sections), Facts()),
        sum((section.cost_facts for section in sections), Facts()),
    )


def _compare_groups(label, printed_group, defined_group):
    printed, defined = _merge_sections(printed_group), _merge_sections(defined_group)
    # The text may refer back to how the cost was paid, and a definition may test that it can be.
    printed_cost = printed.cost_facts.stated + printed.cost_facts.implied
    payable = Counter(fact.replace("count ", "count >= ") for fact in printed_cost)
    payments = Counter(_PAYMENT_FACTS & defined.cost_facts.stated.keys())
    differences = _list_differences(
        printed.facts + Facts(implied=payable), defined.facts + Facts(implied=payments)
    )
    differences += [
        f"cost {item}" for item in _list_differences(printed.cost_facts, defined.cost_facts)
    ]
    return [Mismatch(f"{label} {item}", printed.text, defined.text) for item in differences]


def _is_valid_split(sections):
    """Return whether one printed ability may be defined as all of `sections`."""
    if len({section.text for section in sections}) < len(sections):
        return False
    is_limited = any(fact.startswith("limit") for item in sections for fact in item.facts.stated)
    return (
        len(sections) == 1
        or sections[0].kind == "const"
        or (sections[0].kind == "auto" and not is_limited)
    )


def _iterate_alignments(defined, group_count):
    """Yield each division of `defined` into `group_count` runs of consecutive sections."""
    for cuts in itertools.combinations(range(1, len(defined)), group_count - 1):
        groups = [defined[start:end] for start, end in itertools.pairwise((0, *cuts, len(defined)))]
        if all(map(_is_valid_split, groups)):
            yield from itertools.permutations(groups)


def _compare_kind(kind, printed, defined):
    candidates = []
    for groups in _iterate_alignments(defined, len(printed)) if printed and defined else ():
        mismatches = [
            mismatch
            for index, (section, group) in enumerate(zip(printed, groups, strict=True), 1)
            for mismatch in _compare_groups(
                f"{kind} {index}" if printed[1:] else kind, [section], group
            )
        ]
        if not mismatches:
            return []
        candidates.append(mismatches)
    if candidates:
        return min(candidates, key=len)
    texts = (" / ".join(section.text for section in group) for group in (printed, defined))
    count_mismatch = Mismatch(f"{kind} printed {len(printed)}, defined {len(defined)}", *texts)
    return [count_mismatch, *_compare_groups(kind, printed, defined)]


def find_mismatches(card, data):
    """Return the differences between the definition `card` and its reference `data`."""
    sides = list_printed_sections(data), list_defined_sections(card)
    return [
        mismatch
        for kind in dict.fromkeys(section.kind for side in sides for section in side)
        for mismatch in _compare_kind(
            kind, *([section for section in side if section.kind == kind] for side in sides)
        )
    ]
