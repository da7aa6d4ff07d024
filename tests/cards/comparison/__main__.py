"""Print the mismatches of the given cards, or of all. The exit status is 1 if there are any."""

import argparse
import sys

from support.reference_data import SHARED, load_reference_cards

from wixoss_env.cards.registry import get_card_registry

from .exceptions import load_exceptions
from .report import format_report

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("numbers", nargs="*", help="card numbers; all playable cards by default")
numbers = parser.parse_args().numbers
if not SHARED.is_dir():
    parser.error(f"needs the reference directory {SHARED}")
registry, reference, exceptions = get_card_registry(), load_reference_cards(), load_exceptions()
cards = [registry.find_card(number) for number in numbers] or list(registry)
reports = [format_report(card, reference[card.number], exceptions[card.number]) for card in cards]
reports = list(filter(None, reports))
print(*reports, f"{len(reports)} of {len(cards)} cards have mismatches", sep="\n")
sys.exit(bool(reports))
