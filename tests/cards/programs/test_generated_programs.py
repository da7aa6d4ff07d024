"""A generated program is either refused when it is defined, or runs as the reference does."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import settings

from .planted_faults import PLANTED_FAULTS

pytestmark = pytest.mark.slow

PROGRAMS_PER_PROCESS = 500  # This leaves room in the card pool for shrinking a failure.
CONSTRUCTS = {
    *("when", "otherwise", "then", "depending", "repeat", "if_you_do", "may", "may_pay", "unless"),
    *("either", "one_of", "some_of", "note", "NOTED", "THIS_WAY", "target", "choose", "among"),
    *("power", "through_opponents_turn", "const", "action", "enter"),
}


def run_search(*arguments, **variables):
    """Run `search.py` with `arguments` and the environment `variables`, and return its output."""
    process = subprocess.run(
        [sys.executable, "-m", f"{__package__}.search", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_generated_programs_match_the_reference():
    program_count, outcomes, words = settings().max_examples, Counter(), Counter()
    for seed, start in enumerate(range(0, program_count, PROGRAMS_PER_PROCESS)):
        result = run_search(min(PROGRAMS_PER_PROCESS, program_count - start), seed)
        outcomes.update(result["outcomes"])
        words.update(result["words"])
    print(outcomes)
    assert outcomes["refused"] <= 0.05 * outcomes.total(), outcomes
    assert outcomes["compared"] >= 0.85 * outcomes.total(), outcomes
    assert CONSTRUCTS - words.keys() == set()


def test_planted_faults_are_detected():
    detected = run_search(PROGRAMS_PER_PROCESS, 0, "--plant-faults", NUMBA_DISABLE_JIT="1")
    assert detected == dict.fromkeys(PLANTED_FAULTS, True)
