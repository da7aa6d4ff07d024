"""Export of round-robin results as a dictionary, a CSV file or a heat map."""

import os
from typing import Any

import numpy as np

from wixoss_env.utils.atomic_write import write_atomically, write_csv

from .results import Standings

INCHES_PER_CELL = 0.85
MAX_FIGURE_INCHES = 24
FONT_POINTS_PER_CELL_INCH = 12
WHITE_TEXT_THRESHOLD = 0.3
"""The distance of a win rate from 0.5 above which its cell needs white text."""


def summarize_standings(standings: Standings) -> dict[str, Any]:
    """Return the first entrant's results against all others, the ratings and the matchups."""
    names = standings.names
    return standings.merge_matches(0).to_dict() | {
        "ratings": [
            {"name": names[player], "elo": rating.elo, "interval": list(rating.interval)}
            for player, rating in standings.rank_players()
        ],
        "matchups": [
            {"player": names[player], "opponent": names[opponent]} | match.to_dict()
            for (player, opponent), match in standings.matches.items()
            if player < opponent
        ],
    }


def save_csv(standings: Standings, path: str | os.PathLike[str]) -> None:
    """Write one row per (player, opponent) pair to `path`, with the player's rating."""
    names, ratings = standings.names, standings.ratings()
    rows = [
        {
            "player": names[player],
            "opponent": names[opponent],
            "games": match.games,
            **match.count_outcomes(),
            "win_rate": round(match.win_rate, 4),
            "win_rate_low": round(match.interval.low, 4),
            "win_rate_high": round(match.interval.high, 4),
            "elo": round(ratings[player].elo, 1),
            "elo_low": round(ratings[player].interval.low, 1),
            "elo_high": round(ratings[player].interval.high, 1),
        }
        for (player, opponent), match in standings.matches.items()
    ]
    write_csv(path, rows)


def heat_map(standings: Standings) -> Any:
    """Return a Matplotlib figure of each row's win rate against each column, sorted by Elo."""
    from matplotlib.figure import Figure  # noqa: PLC0415 (slow to import)

    ranking = standings.rank_players()
    order, count = [player for player, _ in ranking], len(ranking)
    cell_inches = min(INCHES_PER_CELL, MAX_FIGURE_INCHES / count)
    figure = Figure((cell_inches * count, cell_inches * count), dpi=130)
    axes = figure.add_axes((0, 0, 1, 1))
    win_rates = np.full((count, count), np.nan)
    for (player, opponent), match in standings.matches.items():
        row, column = order.index(player), order.index(opponent)
        win_rates[row, column] = match.win_rate
        color = "white" if abs(match.win_rate - 0.5) > WHITE_TEXT_THRESHOLD else "black"
        style: dict[str, Any] = {"ha": "center", "va": "center", "color": color}
        font_size, (low, high) = FONT_POINTS_PER_CELL_INCH * cell_inches, match.interval
        axes.text(column, row - 0.1, f"{match.win_rate:.0%}", size=1.2 * font_size, **style)
        axes.text(
            column, row + 0.2, f"{100 * low:.0f} to {100 * high:.0f}", size=0.7 * font_size, **style
        )
    axes.imshow(win_rates, cmap="RdBu", vmin=0, vmax=1)
    names = [standings.names[player] for player in order]
    row_labels = [
        f"{name} ({rating.elo:+.0f})" for name, (_, rating) in zip(names, ranking, strict=True)
    ]
    axes.set_yticks(range(count), row_labels, parse_math=False)
    axes.set_xticks(range(count), names, parse_math=False, rotation=30, ha="right")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.set(xlabel="Opponent", ylabel="Player (Elo)")
    games = standings.matches[0, 1].games
    axes.set_title(f"Win rate and 95% interval, {games:,} games each", size=11)
    return figure


def save_heat_map(standings: Standings, path: str | os.PathLike[str]) -> None:
    """Write the heat map to `path`, whose suffix selects the format: .png, .svg or .pdf."""
    with write_atomically(path) as temporary_path:
        heat_map(standings).savefig(temporary_path, bbox_inches="tight", pad_inches=0.2)
