"""`wixoss play`."""

import os
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_PORT = 8730
PortOption = Annotated[
    int, typer.Option(help="On 127.0.0.1; 0 selects a free port.", min=0, max=65535)
]
BrowserOption = Annotated[bool, typer.Option(help="Open the page in your browser.")]


def play(
    *,
    opponents: Annotated[
        list[str] | None,
        typer.Option(
            "--opponent",
            metavar="AGENT",
            help="Also offer this model directory, or ismcts:PLAYOUTS.",
        ),
    ] = None,
    decks: Annotated[
        list[str] | None, typer.Option("--deck", metavar="FILE", help="Also offer this deck file.")
    ] = None,
    coach: Annotated[
        Path | None, typer.Option(help="The coach's model directory. [default: policy]")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Deal every game from this seed.")] = None,
    port: PortOption = DEFAULT_PORT,
    browser: BrowserOption = True,
) -> None:
    """Play against an agent in your browser."""
    # Set before torch is imported. At batch size 1, more threads only add synchronization.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from wixoss_env import load_agent

    from ..table.lobby import Lobby
    from ..table.routes import create_table_app
    from ..table.server import open_listener, run_server

    with open_listener(port) as listener:
        agents = {name: load_agent(name) for name in opponents or ()}
        lobby = Lobby(agents, decks or (), coach, seed)
        run_server(create_table_app(lobby), listener, browser=browser)


def register(app: typer.Typer) -> None:
    app.command()(play)
