"""`wixoss arena`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wixoss_agents.arena import Standings

IMAGE_SUFFIXES = (".png", ".svg", ".pdf")


def _validate_output_path(path: Path | None) -> Path | None:
    """Check that the directory of `path` is writable, before any game is played."""
    if path and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise ValueError(f"cannot write {path}: {path.parent} is not a writable directory")
    return path


def _validate_image_path(path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in IMAGE_SUFFIXES:
        raise ValueError(f"--heat-map must end in {', '.join(IMAGE_SUFFIXES)}, got {path}")
    return _validate_output_path(path)


def _print_match(standings: "Standings") -> None:
    (player, opponent), match = standings.names, standings.matches[0, 1]
    typer.echo(f"{player} against {opponent}: won {match}")
    if truncated := match.count_outcomes()["truncated"]:
        typer.echo(f"{truncated} games were truncated, and count as half a win.")


def _print_ranking(standings: "Standings") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Elo", "95% interval", "Win rate", "Games", "Truncated")
    numeric_columns = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("Player", overflow="fold"), *numeric_columns, box=None, pad_edge=False)
    for player, (elo, (low, high)) in standings.rank_players():
        match = standings.merge_matches(player)
        rating = f"{elo:+.0f}", f"{low:+.0f} to {high:+.0f}"
        totals = f"{match.win_rate:.1%}", str(match.games), str(match.count_outcomes()["truncated"])
        table.add_row(standings.names[player], *rating, *totals)
    Console(markup=False, emoji=False).print(table)


def arena(
    agents: Annotated[
        list[str],
        typer.Argument(
            help="random, heuristic, ismcts, ismcts:PLAYOUTS, policy, champion "
            "or a model directory."
        ),
    ],
    *,
    games: Annotated[int, typer.Option(help="Games in each matchup.")] = 200,
    decks: Annotated[
        list[str] | None,
        typer.Option(
            "--deck", help="A bundled deck or a file; repeat for several. [default: the starters]"
        ),
    ] = None,
    by_deck: Annotated[
        bool, typer.Option("--by-deck", help="Rate every agent with every deck separately.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    csv: Annotated[
        Path | None,
        typer.Option(
            help="Write matchups and ratings to this file.",
            dir_okay=False,
            callback=_validate_output_path,
        ),
    ] = None,
    heat_map: Annotated[
        Path | None,
        typer.Option(
            help="Plot the matchups in this file.", dir_okay=False, callback=_validate_image_path
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(help="Save games in this directory, for `wixoss replay`.", file_okay=False),
    ] = None,
    save_games: Annotated[int, typer.Option(help="Games to save per matchup.", min=1)] = 10,
    workers: Annotated[
        int | None, typer.Option(help="Parallel workers. [default: one per core]", min=1)
    ] = None,
    ray: Annotated[
        str | None, typer.Option(help="Play on this Ray cluster.", metavar="ADDRESS")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON on stdout.")] = False,
) -> None:
    """Play agents against each other, with seats and decks swapped.

    Two agents give the first one's win rate. More play a round robin and are rated. One agent
    plays every deck against every other, and the decks are rated.
    """
    from wixoss_agents.arena import Entrant, reports, round_robin
    from wixoss_env import STARTER_DECKS

    decks = decks or list(STARTER_DECKS)
    if len(agents) == 1:
        entrants = [Entrant(agents[0], [deck], deck) for deck in decks]
    elif by_deck:
        entrants = [Entrant(name, [deck], f"{name}, {deck}") for name in agents for deck in decks]
    else:
        entrants = [Entrant(agent, decks) for agent in agents]
    standings = round_robin(
        entrants,
        games,
        seed=seed,
        workers=workers,
        ray=ray,
        progress="Playing",
        save=save,
        save_games=save_games,
    )
    if as_json:
        typer.echo(json.dumps(reports.summarize_standings(standings) | {"seed": seed}))
    elif len(entrants) == 2:
        _print_match(standings)
    else:
        _print_ranking(standings)
    if csv:
        reports.save_csv(standings, csv)
    if heat_map:
        reports.save_heat_map(standings, heat_map)


def register(app: typer.Typer) -> None:
    app.command()(arena)
