"""The report of the mismatches that have no exception, and of the stale exceptions."""

import itertools

from .mismatches import find_mismatches


def format_report(card, data, accepted):
    """Return the report for `card`; empty if its differences are exactly those in `accepted`."""
    mismatches = find_mismatches(card, data)
    unexplained = [item for item in mismatches if item.difference not in accepted]
    lines = []
    for texts, group in itertools.groupby(
        unexplained, lambda item: (item.printed_text, item.defined_text)
    ):
        lines.append(f"{card.number}: {'; '.join(item.difference for item in group)}")
        lines += [f"    {text}" for text in texts]
    stale = accepted - {item.difference for item in mismatches}
    return "\n".join(lines + [f"{card.number}: stale exception: {item}" for item in sorted(stale)])
