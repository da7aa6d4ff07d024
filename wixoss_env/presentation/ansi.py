"""Text rendering of the board, 79 columns wide."""

import itertools
from collections import Counter
from collections.abc import Sequence

import wcwidth

from ..cards.formatting import capitalize_first, format_enum_name
from ..engine.state import State
from ..engine.vocabulary import LANES, Spot
from ..serialization.visible_cards import VisibleCard
from .board_view import PlayerView, UnitView, build_board_view, get_display_name
from .labels import get_spot_name

_WIDTH = 79
_LANE_WIDTH = (_WIDTH - 1) // LANES - len("|  ")


def _format_counts(labels: Sequence[str]) -> str:
    counts = Counter(labels).items()
    return "; ".join(label + f" x{copies}" * (copies > 1) for label, copies in counts) or "-"


def _format_names(cards: Sequence[VisibleCard]) -> str:
    return _format_counts([get_display_name(card) for card in cards])


def _format_tags(unit: UnitView) -> list[str]:
    states = {"attacking": unit.attacking, "down": unit.down, "frozen": unit.frozen}
    return [f"[{tag}]" for tag in (*filter(states.get, states), *unit.notes)]


def _render_cell(side: PlayerView, lane: int) -> list[str]:
    unit = side.spots.get(Spot(lane))
    parts = (
        [get_display_name(unit.card), f"Lv{unit.level}  {unit.power}", *_format_tags(unit)]
        if unit
        else ["-"]
    )
    parts += [f"<{note}>" for note in side.lanes[lane].notes]
    return [line for part in parts for line in wcwidth.wrap(part, _LANE_WIDTH)]


def _render_lanes(side: PlayerView) -> list[str]:
    rows = itertools.zip_longest(*(_render_cell(side, lane) for lane in range(LANES)), fillvalue="")
    return [
        "| " + " | ".join(wcwidth.ljust(text, _LANE_WIDTH) for text in row) + " |" for row in rows
    ]


def _render_separator(titles: Sequence[str]) -> str:
    return "+" + "+".join(text.center(_LANE_WIDTH + 2, "-") for text in titles) + "+"


def _format_non_lane_spot(side: PlayerView, spot: Spot) -> str:
    unit = side.spots[spot]
    if unit.card is None:
        return "?"
    values = {
        Spot.LRIG: f", Lv{unit.level}, limit {side.limit}",
        Spot.KEY: "",
        Spot.CHEER: f", Lv{unit.level}, {unit.power}",
    }.get(spot, f", Lv{unit.level}")
    return " ".join([unit.card.name + values, *_format_tags(unit)])


def _render_zones(side: PlayerView) -> list[str]:
    ener = [f"{card.name} ({'/'.join(map(format_enum_name, card.colors))})" for card in side.ener]
    spots = (spot for spot in side.spots if spot >= LANES)
    sections = {
        capitalize_first(get_spot_name(spot)): _format_non_lane_spot(side, spot) for spot in spots
    }
    sections |= {
        f"Hand ({len(side.hand)})": _format_names(side.hand),
        f"{side.ener_heading} ({len(ener)})": _format_counts(ener),
        f"LRIG deck ({len(side.lrig_deck)})": _format_names(side.lrig_deck),
    }
    for heading, pile in (("Life Cloth", side.life), ("Deck", side.deck)):
        if any(pile):
            max_depth = max(depth for depth, card in enumerate(pile) if card)
            sections[f"{heading}, from the top"] = "; ".join(
                map(get_display_name, pile[: max_depth + 1])
            )
    optional_zones = {"Check zone": side.check, "Beat": side.beat, "Excluded": side.excluded}
    sections |= {
        heading: _format_names(cards) for heading, cards in optional_zones.items() if cards
    }
    if side.notes:
        sections["In effect"] = _format_counts([note.text for note in side.notes])
    counts = f"Life Cloth {len(side.life)}, deck {len(side.deck)}, trash {len(side.trash)}"
    lines = (
        line
        for heading, text in sections.items()
        for line in wcwidth.wrap(f"  {heading}: {text}", _WIDTH, subsequent_indent="    ")
    )
    return [f"{side.name} (player {side.seat}): {counts}", *lines]


def render_board_text(game: State, viewer: int) -> str:
    """Render the board as `viewer` observes it, with `?` for each hidden card."""
    board = build_board_view(game, viewer)
    border = _render_separator([""] * LANES)
    return "\n".join(
        [
            board.heading,
            *_render_zones(board.far),
            border,
            *_render_lanes(board.far),
            _render_separator([f" lane {lane} " for lane in range(LANES)]),
            *_render_lanes(board.near),
            border,
            *_render_zones(board.near),
            *wcwidth.wrap(f"{board.status}.", _WIDTH),
        ]
    )
