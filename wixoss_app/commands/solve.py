"""`wixoss solve`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from wixoss_agents.solver import Solution, WinRate


def _parse_lanes(order: str) -> list[int]:
    try:
        return [int(lane) for lane in order.replace(",", " ").split()]
    except ValueError:
        raise ValueError(f"--order must list lanes, such as 2,0,1, got {order!r}") from None


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    numeric_columns = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("First move", overflow="fold"), *numeric_columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


def _format_cell(
    formatter: Callable[[float], str], value: float, interval: tuple[float, float] | None
) -> str:
    return formatter(value) + (
        f"\n({formatter(interval[0])} to {formatter(interval[1])})" if interval else ""
    )


def _print_lines(solution: "Solution") -> None:
    from wixoss_agents.solver import format_percent

    formatters = {"lethal": format_percent, "crushed": "{:.2f}".format, "ener": "{:.2f}".format}
    rows = []
    for line in solution.lines:
        intervals = line.intervals or {}
        cells = (
            _format_cell(formatters[name], getattr(line, name), intervals.get(name))
            for name in formatters
        )
        rows.append([line.text, *cells])
    _print_table(["Lethal", "Crushed", "Ener given"], rows)


def _print_win_rates(solution: "Solution", rates: list["WinRate"]) -> None:
    from wixoss_agents.solver import format_percent

    rows = []
    for line, (rate, interval, lead, lead_interval) in zip(solution.lines, rates, strict=True):
        lead_cell = (
            "" if line is solution.best else _format_cell("{:+.1%}".format, lead, lead_interval)
        )
        rows.append([line.text, _format_cell(format_percent, rate, interval), lead_cell])
    _print_table(["Whole game won", "Against the first"], rows)


def _format_comparison(ordered: "Solution", best: "Solution") -> str:
    from wixoss_agents.solver import format_percent

    ordered_text, best_text = (
        f"{format_percent(solution.lethal)} lethal, {solution.crushed:.2f} crushed"
        for solution in (ordered, best)
    )
    return f"This order: {ordered_text}. The best plan: {best_text}."


def solve(
    position: Annotated[
        Path, typer.Argument(help="A TOML or JSON position in the attack phase.", dir_okay=False)
    ],
    *,
    order: Annotated[
        str | None,
        typer.Option(
            help="Evaluate this lane order; omitted lanes do not attack.", metavar="2,0,1"
        ),
    ] = None,
    lrig: Annotated[bool, typer.Option(help="With --order: attack with the LRIG last.")] = True,
    win_rate: Annotated[
        bool, typer.Option("--win-rate", help="Also estimate each line's whole-game win rate.")
    ] = False,
    agent: Annotated[str, typer.Option(help="The rollout agent of --win-rate.")] = "heuristic",
    rollouts: Annotated[int, typer.Option(help="Rollouts per line of --win-rate.")] = 1000,
    budget: Annotated[int, typer.Option(help="Nodes to search before sampling.")] = 4_000_000,
    samples: Annotated[int, typer.Option(help="Determinizations per inexact line.")] = 2000,
    seed: Annotated[int, typer.Option(help="Seeds the determinizations and rollouts.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON on stdout.")] = False,
) -> None:
    """Find the best order of attack, as the attacker sees the position.

    For each first move it gives the probability of winning this turn, the expected Life Cloth
    crushed and the ener given to the defender, under optimal defense.
    """
    from rich.console import Console

    from wixoss_agents import solver
    from wixoss_env import Game

    lanes = None if order is None else _parse_lanes(order)
    game = Game.from_position(position, 0)
    limits: dict[str, Any] = {"budget": budget, "samples": samples, "seed": seed}
    with Console(stderr=True).status("Solving"):
        solution = solver.solve(game, lanes, lrig=lrig, **limits)
        plan = str(solution.plan)
        explanation = (
            solution.why
            if lanes is None
            else _format_comparison(solution, solver.solve(game, **limits))
        )
    rates = []
    if win_rate:
        rates = solver.win_rates(
            game,
            solution.lines,
            agent,
            rollouts,
            order=lanes,
            lrig=lrig,
            seed=seed,
            progress="Playing",
        )
    if as_json:
        summary: dict[str, Any] = solution.to_dict() | {"plan": plan, "why": explanation}
        for line, rate in zip(summary["lines"], rates, strict=False):
            line |= {"win_rate": rate.rate, "interval": rate.interval}
            line |= {"lead": rate.lead, "lead_interval": rate.lead_interval}
        typer.echo(json.dumps(summary))
        return
    _print_lines(solution)
    if not solution.exact:
        typer.echo(f"\nNot exact: lines with 95% intervals were played on {samples} sampled deals.")
    typer.echo(f"\n{plan}\n\n{explanation}")
    if rates:
        typer.echo(f"\nOver {rollouts} games a line, played on by {agent}, with 95% intervals:")
        _print_win_rates(solution, rates)


def register(app: typer.Typer) -> None:
    app.command()(solve)
