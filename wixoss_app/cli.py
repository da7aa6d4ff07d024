"""The `wixoss` command."""

import importlib
import pkgutil
import runpy
import sys
from pathlib import Path
from typing import Annotated

import typer

from . import commands

app = typer.Typer(
    help="Train, test and study WIXOSS agents.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _load_cards(
    cards: Annotated[
        list[Path] | None,
        typer.Option(
            exists=True, dir_okay=False, help="Run this Python file of your own cards first."
        ),
    ] = None,
) -> None:
    for path in cards or ():
        runpy.run_path(str(path))


for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    importlib.import_module(module.name).register(app)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Invalid input prints one message on stderr and exits with status 2."""
    try:
        app(arguments, prog_name="wixoss")
    except (ValueError, OSError) as error:
        print(f"wixoss: {error}", file=sys.stderr)
        sys.exit(2)
