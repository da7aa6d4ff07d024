"""Searches for a program that runs wrongly, and prints statistics as JSON.

It runs in a process of its own, because every definition takes rows of the card pool until the
process ends.
"""

import argparse
import collections
import json
import re
import zlib

import hypothesis
from hypothesis import HealthCheck, Phase

from wixoss_env import CardError

from .board import OutOfScopeError
from .driver import check_program, define_program
from .planted_faults import PLANTED_FAULTS, plant_fault
from .strategies import programs

BOARDS_PER_PROGRAM = 2


def search_programs(program_count, seed, phases=(Phase.generate, Phase.shrink)):
    """Check `program_count` programs. Return the counts of outcomes and of the words compared."""
    outcomes, words = collections.Counter(), collections.Counter()

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=program_count,
        phases=phases,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @hypothesis.given(programs())
    def check_generated_program(source):
        try:
            define_program(source)
        except CardError:
            outcomes["refused"] += BOARDS_PER_PROGRAM
            return
        for index in range(BOARDS_PER_PROGRAM):
            try:
                check_program(source, zlib.crc32(source.encode()) + index)
            except OutOfScopeError:
                outcomes["out_of_scope"] += 1
            else:
                outcomes["compared"] += 1
                words.update(set(re.findall(r"\w+", source)))

    check_generated_program()
    return {"outcomes": outcomes, "words": words}


def is_fault_detected(name, program_count, seed):
    with plant_fault(name):
        try:
            search_programs(program_count, seed, [Phase.generate])
        except AssertionError:
            return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program_count", type=int)
    parser.add_argument("seed", type=int)
    parser.add_argument("--plant-faults", action="store_true")
    options = parser.parse_args()
    arguments = options.program_count, options.seed
    if options.plant_faults:
        result = {name: is_fault_detected(name, *arguments) for name in PLANTED_FAULTS}
    else:
        result = search_programs(*arguments)
    print(json.dumps(result))


if __name__ == "__main__":
    main()
