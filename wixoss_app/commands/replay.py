"""`wixoss replay`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .play import BrowserOption, PortOption

if TYPE_CHECKING:
    from wixoss_agents.saved_games.schema import ChoiceJson, SavedGame


def _format_choice_values(choice: "ChoiceJson") -> str:
    lethal, crushed = choice.get("lethal", 0), choice.get("crushed", 0)
    return f"{choice['text']}: {lethal:.1%} lethal, {crushed:.2f} crushed"


def _format_transcript(saved: "SavedGame") -> Iterator[str]:
    """Yield the lines of a transcript, using the log of the first seat in `saved`."""
    players = saved["players"]
    for seat, player in enumerate(players):
        yield f"Player {seat}: {player['name']}, with {player['deck'] or 'an unnamed deck'}"
    for moment in saved["moments"]:
        yield from (f"    {line['text']}" for line in moment["views"][0]["log"])
        question = moment.get("question")
        if question and "chosen" in question:
            chosen = question["choices"][question["chosen"]]
            yield f"{players[question['seat']]['name']}> {chosen['text']}"
            if "better" in question:
                better = question["choices"][question["better"]]
                yield f"  ! Played  {_format_choice_values(chosen)}"
                yield f"  ! Better  {_format_choice_values(better)}"
    yield saved["result"]["text"] if saved["result"] else "The game was not finished"


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.", exists=True, dir_okay=False)],
    *,
    text: Annotated[bool, typer.Option("--text", help="Print the game instead.")] = False,
    port: PortOption = 0,
    browser: BrowserOption = True,
) -> None:
    """Step through a saved game in your browser, with the solver's better attacks marked."""
    from wixoss_agents.saved_games import load_game

    saved = load_game(file)
    if text:
        # The file is untrusted, so terminal control characters are replaced.
        lines = (
            "".join(char if char.isprintable() else " " for char in line)
            for line in _format_transcript(saved)
        )
        typer.echo("\n".join(lines))
        return

    from ..table.routes import create_replay_app
    from ..table.server import open_listener, run_server

    with open_listener(port) as listener:
        run_server(create_replay_app(saved), listener, browser=browser)


def register(app: typer.Typer) -> None:
    app.command()(replay)
