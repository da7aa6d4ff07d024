"""`wixoss solve`, the example positions and whole-game win rates."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.command_line import run_command

from wixoss_agents.solver import solve, win_rates

EXAMPLES = Path(__file__).parents[2] / "examples" / "positions"
BEST_MOVES = {
    "assist-first": {"do": "grow", "card": "WXDi-D07-010"},
    "battle-first": {"do": "attack", "zone": 1},
    "strongest-first": {"do": "attack", "zone": 1},
    "through-the-arts": {"do": "pass"},
    "weakest-first": {"do": "attack", "zone": 1},
}
WEAKEST_FIRST = EXAMPLES / "weakest-first.toml"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(EXAMPLES.iterdir()), ids=lambda path: path.stem)
def test_example_has_expected_best_move(path, capsys):
    code, out, _ = run_command(capsys, "solve", path, "--json")
    result = json.loads(out)
    best, *others = result["lines"]
    assert (code, result["exact"], best["move"]) == (0, True, BEST_MOVES[path.stem])
    assert all(line["lethal"] < best["lethal"] for line in others)


@pytest.mark.slow
def test_text_output_has_lines_plan_and_explanation(capsys):
    _, out, _ = run_command(capsys, "solve", EXAMPLES / "battle-first.toml")
    assert "Ener given" in out
    assert "└─ 42.1% they use a Guard" in out
    assert "plays around Seiryu's Life Burst: 57.9% lethal against 51.8%" in out


def test_fixed_order_is_compared_with_best_plan(capsys):
    _, out, _ = run_command(capsys, "solve", WEAKEST_FIRST, "--order", "0,1", "--no-lrig")
    assert "This order: 90% lethal, 1.00 crushed. The best plan: 100% lethal" in out


def test_sampled_result_is_marked_inexact(capsys):
    result = json.loads(
        run_command(capsys, "solve", WEAKEST_FIRST, "--budget", 5, "--samples", 50, "--json")[1]
    )
    assert result["exact"] is False
    assert result["lines"][0]["intervals"]["lethal"] == [pytest.approx(0.929, abs=1e-3), 1]
    assert (
        "Not exact"
        in run_command(capsys, "solve", WEAKEST_FIRST, "--budget", 5, "--samples", 50)[1]
    )


def test_win_rates_are_paired_and_at_least_lethal(capsys):
    lines = solve(WEAKEST_FIRST).lines
    best, second, passing, repeated = win_rates(WEAKEST_FIRST, [*lines, lines[2]], rollouts=200)
    assert best.rate == 1
    assert second.interval[1] > lines[1].lethal
    assert passing.lead_interval[1] < 0
    assert repeated == passing
    _, out, _ = run_command(
        capsys, "solve", WEAKEST_FIRST, "--win-rate", "--agent", "random", "--rollouts", 20
    )
    assert "Whole game won" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.toml"], "missing.toml"),
        ([WEAKEST_FIRST, "--order", "left"], "--order must list lanes"),
        ([WEAKEST_FIRST, "--order", "1,2"], "no SIGNI in lane 2"),
        ([WEAKEST_FIRST, "--win-rate", "--agent", "nobody"], "nobody"),
        ([WEAKEST_FIRST, "--win-rate", "--rollouts", "0"], "rollouts must be"),
    ],
)
def test_invalid_input_prints_one_error(arguments, message, capsys):
    code, out, err = run_command(capsys, "solve", *arguments)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.slow
def test_exact_solve_does_not_import_scipy_special_functions():
    program = (
        "import sys; from wixoss_agents.solver import solve; "
        "print(solve(sys.argv[1]).exact, 'scipy.special' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", program, WEAKEST_FIRST], text=True)
    assert output == "True False\n"
