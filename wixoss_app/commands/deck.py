"""`wixoss deck check` and `wixoss deck generate`."""

import json
import random
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wixoss_env.decks import Deck, DeckReport, Format

_SEED_COUNT = 10**6


def _format_report_json(report: "DeckReport", format: "Format") -> str:
    return json.dumps(
        {
            "legal": report.legal,
            "format": format,
            "main": [card.number for card in report.deck.main],
            "lrig": [card.number for card in report.deck.lrig],
            "starting_lrigs": [card.number for card in report.deck.starting_lrigs],
            "problems": [problem._asdict() for problem in report.problems],
            "notes": [note._asdict() for note in report.notes],
        }
    )


def _format_deck_list(deck: "Deck", format: "Format") -> str:
    """Format the parsed `deck` as a deck list that can be loaded again."""
    burst_count = sum(card.burst is not None for card in deck.main)
    center, *assists = (f"{card.number} {card.name}" for card in deck.starting_lrigs)
    lines = [f"# {deck.name!r} is legal in {format.label}, with {burst_count} Life Bursts."]
    lines += [f"# Center: {center}", *(f"# Assist: {assist}" for assist in assists)]
    for heading, cards in (("LRIG deck", deck.lrig), ("Main deck", deck.main)):
        lines += ["", f"# {heading} ({len(cards)})"]
        lines += [f"{copies} {card.number} {card.name}" for card, copies in Counter(cards).items()]
    return "\n".join(lines)


def check(
    file: Annotated[str, typer.Argument(help="A deck file, or the name of a bundled deck.")],
    format_name: Annotated[
        str, typer.Option("--format", help="all-star, key-selection or diva-selection.")
    ] = "all-star",
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON on stdout.")] = False,
) -> None:
    """Read a deck list and report all of its problems. Exits with 1 if it has any."""
    from wixoss_env.decks import Format, check_deck

    format = Format.from_name(format_name)
    report = check_deck(file, format=format)
    if as_json:
        typer.echo(_format_report_json(report, format))
    elif report.legal:
        typer.echo(_format_deck_list(report.deck, format))
    for note in report.notes:
        typer.echo(f"note: {note}", err=True)
    if not report.legal:
        typer.echo(f"wixoss: {report.error_message}", err=True)
        raise typer.Exit(1)


def generate(
    format_name: Annotated[
        str, typer.Option("--format", help="all-star, key-selection or diva-selection.")
    ] = "diva-selection",
    lrig: Annotated[
        str | None, typer.Option(help="A LRIG type, or a LRIG's name or number. By default, any.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="By default, a random one.")] = None,
) -> None:
    """Print a coherent legal deck list around a LRIG."""
    from wixoss_env.decks import Format, generate_deck

    deck = generate_deck(random.randrange(_SEED_COUNT) if seed is None else seed, format_name, lrig)
    typer.echo(_format_deck_list(deck, Format.from_name(format_name)))


def register(app: typer.Typer) -> None:
    deck = typer.Typer(help="Work with deck lists.", no_args_is_help=True)
    deck.command()(check)
    deck.command()(generate)
    app.add_typer(deck, name="deck")
