"""`wixoss cards`."""

import json
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wixoss_env import Card


def _format_card(card: "Card") -> str:
    body = textwrap.indent(f"{card.summary}\n{card.text}".rstrip(), "    ")
    return f"{card.number}  {card.name}  {card.name_ja}".rstrip() + f"\n{body}"


def cards(
    query: Annotated[
        list[str] | None,
        typer.Argument(help="A number, part of a name, or words of a card's values and text."),
    ] = None,
    format_name: Annotated[
        str, typer.Option("--format", help="all-star, key-selection or diva-selection.")
    ] = "all-star",
    type_names: Annotated[
        list[str] | None, typer.Option("--type", help="signi, spell, lrig, assist, arts, ...")
    ] = None,
    color_names: Annotated[
        list[str] | None, typer.Option("--color", help="white, red, ...")
    ] = None,
    levels: Annotated[list[int] | None, typer.Option("--level", min=0)] = None,
    class_names: Annotated[
        list[str] | None, typer.Option("--class", help="A SIGNI class or a LRIG type.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON on stdout.")] = False,
) -> None:
    """Search the playable cards and print their text. With no query, list them all.

    A filter that is repeated accepts any of its values.
    """
    from wixoss_app.card_search import filter_cards, search_cards
    from wixoss_env.cards.index.entry import IndexEntry
    from wixoss_env.cards.index.unsupported import explain_refusal
    from wixoss_env.cards.registry import format_choices, get_card_registry

    registry, query_text = get_card_registry(), " ".join(query or ()).strip()
    candidates = registry.find_candidates(query_text)
    unplayable = [candidate for candidate in candidates if isinstance(candidate, IndexEntry)]
    filters = (type_names or (), color_names or (), levels or (), class_names or ())
    unfiltered = search_cards(query_text)
    matches = filter_cards(unfiltered, format_name, *filters)
    if as_json:
        keys = ("number", "name", "name_ja", "reprints", "summary", "text")
        typer.echo(json.dumps([{key: getattr(card, key) for key in keys} for card in matches]))
    elif matches:
        typer.echo("\n\n".join(map(_format_card, matches)))
    if unfiltered and not matches:
        typer.echo("No playable card matches the filters", err=True)
    elif not matches:
        suggestions = format_choices(registry.find_near_matches(query_text))
        hint = f"; did you mean {suggestions}?" if suggestions and not unplayable else ""
        typer.echo(f"No playable card matches {query_text!r}{hint}", err=True)
    for entry in unplayable:
        typer.echo(explain_refusal(entry), err=True)


def register(app: typer.Typer) -> None:
    app.command()(cards)
