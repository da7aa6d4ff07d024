"""Layout of the board image, as shapes that are independent of the drawing backend.

Coordinates are those of the near side. The far side is mirrored, so lanes face each other.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..cards import Card
from ..cards.formatting import format_enum_name
from ..engine.vocabulary import LANES, CardType, Color, Keyword, Spot
from ..serialization.visible_cards import VisibleCard
from .board_view import BoardView, LaneView, PlayerView, UnitView, get_display_name

WIDTH, HEIGHT = 960, 944
BACKGROUND = "#161b27"

_BAR, _PANEL, _SLOT, _BACK, _BACK_EDGE = "#0c1019", "#212838", "#2b3448", "#3d4679", "#7b86c8"
_DARK, _LIGHT, _DIM = "#14161c", "#eef1f8", "#9aa5bf"
_GOLD, _CYAN, _POWER_UP, _POWER_DOWN = "#ffc94d", "#7fe0ff", "#8ff0a4", "#ff9d94"
_COLORS = {
    Color.WHITE: "#f7efcd",
    Color.RED: "#f49b90",
    Color.BLUE: "#93bff5",
    Color.GREEN: "#97d8a0",
    Color.BLACK: "#b49dd6",
    Color.COLORLESS: "#c9ccd4",
}
_HAND_CARD_WIDTH, _MAX_HAND_CARDS = 76, 10
_LRIG_DECK_ROWS = 10
_MAX_CHIP_WIDTH = 220


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def inset(self, dx: int, dy: int) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def center_rect(self, width: int, height: int) -> Rect:
        return self.inset((self.width - width) // 2, (self.height - height) // 2)

    def split_top(self, height: int) -> tuple[Rect, Rect]:
        """Return the top strip of `height` and the remainder."""
        rest = self._replace(y=self.y + height, height=self.height - height)
        return self._replace(height=height), rest

    def split_bottom(self, height: int) -> tuple[Rect, Rect]:
        rest, strip = self.split_top(self.height - height)
        return strip, rest

    def split_left(self, width: int) -> tuple[Rect, Rect]:
        rest = self._replace(x=self.x + width, width=self.width - width)
        return self._replace(width=width), rest

    def split_row(self, count: int, width: int, gap: int) -> list[Rect]:
        """Return `count` left-aligned rectangles, which overlap if they do not fit."""
        stride = min(width + gap, (self.width - width) / max(1, count - 1))
        return [
            self._replace(x=self.x + int(index * stride), width=width) for index in range(count)
        ]

    def flip_vertically(self) -> Rect:
        return self._replace(y=HEIGHT - self.y - self.height)


class Box(NamedTuple):
    rect: Rect
    fill: str
    radius: int = 8
    outline: str | None = None


class Label(NamedTuple):
    """Text that the renderer wraps, and shrinks from `size` if necessary, to fit `rect`."""

    rect: Rect
    text: str
    size: int = 13
    color: str = _LIGHT
    bold: bool = False
    align: Literal["left", "center", "right"] = "center"


type Shape = Box | Label
type Shapes = Iterator[Shape]

_HEADING, _STATUS = Rect(0, 0, WIDTH, 40), Rect(0, HEIGHT - 40, WIDTH, 40)
_LANES = [Rect(228 + 172 * lane, 484, 160, 148) for lane in range(LANES)]
_LEFT, _LRIG, _RIGHT = (lane._replace(y=640, height=128) for lane in _LANES)
_ENER, _LRIG_DECK = Rect(12, 484, 204, 148), Rect(744, 484, 204, 206)
_LIFE, _WIDE_LIFE = Rect(12, 640, 204, 128), Rect(12, 640, 376, 128)
_PILES, _NOTES, _HAND = Rect(744, 698, 204, 70), Rect(12, 774, 936, 28), Rect(12, 808, 936, 88)


def _get_card_color(card: Card) -> str:
    return _COLORS[card.colors[0]]


def _draw_card_base(rect: Rect, card: VisibleCard, outline: str | None = None) -> Shapes:
    """Yield the card back if `card` is None, otherwise its colored face without text."""
    if card is None:
        yield Box(rect, _BACK, 6, _BACK_EDGE)
        yield Box(rect.center_rect(rect.width // 2, rect.width // 2), _BACK, rect.width, _BACK_EDGE)
        return
    yield Box(rect, _get_card_color(card), 6, outline)
    for index, color in enumerate(card.colors[1:], 1):
        _, band = rect.split_left(rect.width * index // len(card.colors))
        yield Box(band, _COLORS[color], 6)


def _draw_chip(rect: Rect, text: str, fill: str, color: str = _DARK, size: int = 11) -> Shapes:
    yield Box(rect, fill, 5)
    yield Label(rect.inset(3, 0), text, size, color, bold=True)


def _draw_panel(rect: Rect, heading: str, count: int) -> Shapes:
    yield Box(rect, _PANEL)
    strip, _ = rect.inset(10, 4).split_top(22)
    yield Label(strip, heading, color=_DIM, bold=True, align="left")
    yield Label(strip, str(count), 16, bold=True, align="right")


def _get_content_rect(panel: Rect) -> Rect:
    return panel.inset(10, 6).split_top(22)[1]


def _draw_small_card(rect: Rect, card: VisibleCard, copies: int = 1) -> Shapes:
    """Yield a card outside the field, with its printed values."""
    yield from _draw_card_base(rect, card)
    footer, body = rect.inset(3, 3).split_bottom(16)
    if card is None:
        yield from _draw_chip(footer, f"×{copies}", _LIGHT) if copies > 1 else ()
        return
    badges = [f"×{copies}"] * (copies > 1) + ["Guard"] * (Keyword.GUARD in card.keywords)
    if badges:
        strip, body = body.split_bottom(15)
        yield from _draw_chip(strip.inset(0, 1), " ".join(badges), _GOLD, size=10)
    yield Label(body, card.name, 11, _DARK)
    is_signi = card.type in (CardType.SIGNI, CardType.RESONA)
    values = f"Lv{card.level}  {card.power}" if is_signi else card.type.name
    yield from _draw_chip(footer, values, _DARK, _LIGHT, 10)


def _draw_spot(bounds: Rect, unit: UnitView | None, limit: int | None = None) -> Shapes:
    """Yield a SIGNI, an assist or, with `limit`, the center LRIG. A downed card is rotated."""
    yield Box(bounds, _PANEL, outline=_SLOT)
    if unit is None:
        yield Label(bounds, "open lane" if limit is None else "no LRIG", 12, _DIM)
        return
    upright = bounds.center_rect(bounds.height - 36, bounds.height - 10)
    rect = bounds.center_rect(upright.height + 8, upright.width - 8) if unit.down else upright
    if unit.attacking or unit.frozen:
        yield Box(rect.inset(-4, -4), _PANEL, 9, _GOLD if unit.attacking else _CYAN)
    yield from _draw_card_base(rect, unit.card)
    if unit.card is None:
        return
    header, body = rect.inset(4, 3).split_top(15)
    level, state = header.split_left(28)
    yield Label(level, f"Lv{unit.level}", 12, _DARK, bold=True, align="left")
    if unit.attacking:
        yield from _draw_chip(state, "ATTACKING", _GOLD, size=10)
    elif unit.down or unit.frozen:
        text = " ".join(["DOWN"] * unit.down + ["FROZEN"] * unit.frozen)
        yield from _draw_chip(state, text, _CYAN if unit.frozen else _DIM, size=10)
    is_signi = unit.card.type in (CardType.SIGNI, CardType.RESONA)
    footer, body = body.split_bottom(24 if is_signi else 18)
    if is_signi:
        change = unit.power - unit.card.power
        color = _LIGHT if not change else _POWER_UP if change > 0 else _POWER_DOWN
        arrow = " ▲" * (change > 0) + " ▼" * (change < 0)
        yield from _draw_chip(footer, f"{unit.power}{arrow}", _DARK, color, 17)
    else:
        yield from _draw_chip(
            footer, "Assist" if limit is None else f"Limit {limit}", _DARK, _LIGHT, 12
        )
    if unit.notes:
        strip, body = body.split_bottom(min(16 * len(unit.notes) + 2, body.height * 3 // 5))
        yield from _draw_chip(strip.inset(0, 1), " · ".join(unit.notes), _SLOT, _GOLD, 10)
    yield Label(body, unit.card.name, 13, _DARK)


def _draw_lane(bounds: Rect, unit: UnitView | None, lane: LaneView) -> Shapes:
    if lane.notes:
        strip, bounds = bounds.split_bottom(20)
        yield from _draw_chip(strip.inset(0, 1), " · ".join(lane.notes), _GOLD)
    yield from _draw_spot(bounds, unit)


def _draw_notes(strip: Rect, side: PlayerView) -> Shapes:
    """Yield the player's name and a chip for each effect, counter and rarely used zone."""
    name, area = strip.split_left(170)
    yield Label(name.inset(10, 0), f"{side.name}, player {side.seat}", 14, bold=True, align="left")
    chips = [(note.text, _GOLD) for note in side.notes]
    for spot, heading in ((Spot.KEY, "Key"), (Spot.CHEER, "Cheer")):
        if (unit := side.spots.get(spot)) and unit.card:
            values = [str(unit.power)] * (spot == Spot.CHEER) + ["down"] * unit.down + unit.notes
            chips.append(
                (" · ".join([f"{heading}: {unit.card.name}", *values]), _get_card_color(unit.card))
            )
    if Spot.RIGHT_ASSIST in side.spots:
        chips += [
            (f"Check: {get_display_name(card)}", _get_card_color(card) if card else _DIM)
            for card in side.check
        ]
    piles = {"Beat": side.beat, "Excluded": side.excluded}
    chips += [(f"{heading} {len(cards)}", _DIM) for heading, cards in piles.items() if cards]
    widths = [min(_MAX_CHIP_WIDTH, 40 + 8 * len(text)) for text, _ in chips]
    scale = min(1, area.width / max(1, sum(widths)))
    for width, (text, fill) in zip(widths, chips, strict=True):
        rect, area = area.split_left(int(scale * width))
        yield from _draw_chip(rect.inset(2, 1), text, fill, size=12)


def _draw_ener(panel: Rect, heading: str, cards: Sequence[Card]) -> Shapes:
    """Yield a row of pips for each color, and one for Multi Ener."""
    yield from _draw_panel(panel, heading, len(cards))
    groups: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (Keyword.MULTI_ENER in card.keywords, card.colors)):
        colors = "/".join(map(format_enum_name, card.colors))
        groups.setdefault("Multi" if Keyword.MULTI_ENER in card.keywords else colors, []).append(
            card
        )
    rest = _get_content_rect(panel)
    height = min(22, rest.height // max(1, len(groups)))
    for name, group in groups.items():
        row, rest = rest.split_top(height)
        label_rect, pips = row.split_left(78)
        yield Label(label_rect, f"{len(group)} {name}", 12, align="left")
        for pip, card in zip(pips.split_row(len(group), height, -2), group, strict=True):
            fill, edge = (
                _get_card_color(card),
                _COLORS[card.colors[-1]] if card.colors[1:] else _PANEL,
            )
            yield Box(pip.inset(1, 1), _GOLD if name == "Multi" else fill, height, edge)


def _draw_life(panel: Rect, cards: Sequence[VisibleCard]) -> Shapes:
    """Yield the Life Cloth, with the top card on the right, nearest to the LRIG."""
    yield from _draw_panel(panel, "Life Cloth", len(cards))
    area = _get_content_rect(panel).inset(0, 6)
    for rect, card in zip(area.split_row(len(cards), 66, 4), reversed(cards), strict=True):
        yield from _draw_small_card(rect, card)


def _draw_check_zone(bounds: Rect, cards: Sequence[VisibleCard]) -> Shapes:
    yield from _draw_panel(bounds, "Check zone", len(cards))
    width = 68 if len(cards) > 1 else _get_content_rect(bounds).width
    for rect, card in zip(
        _get_content_rect(bounds).split_row(len(cards), width, 4), cards, strict=True
    ):
        yield from _draw_small_card(rect, card)


def _draw_lrig_deck(panel: Rect, cards: Sequence[VisibleCard]) -> Shapes:
    """Yield the LRIG deck with ARTS first, since they decide attacks."""
    yield from _draw_panel(panel, "LRIG deck", len(cards))
    visible = sorted(filter(None, cards), key=lambda card: (card.type == CardType.LRIG, card.level))
    rest = _get_content_rect(panel)
    height = rest.height // max(_LRIG_DECK_ROWS, len(cards))
    for card in (*visible, *[None] * (len(cards) - len(visible))):
        row, rest = rest.split_top(height)
        yield Box(row.inset(0, 1), _get_card_color(card) if card else _BACK, 4)
        if card:
            level = f"Lv{card.level} " * (card.type == CardType.LRIG)
            yield Label(row.inset(4, 0), level + card.name, 11, _DARK, align="left")


def _draw_pile_counts(panel: Rect, side: PlayerView) -> Shapes:
    yield Box(panel, _PANEL)
    piles = {"Deck": side.deck, "Trash": side.trash, "LRIG trash": side.lrig_trash}
    for rect, name in zip(panel.inset(3, 8).split_row(len(piles), 66, 0), piles, strict=True):
        label_rect, count = rect.split_top(22)
        yield Label(label_rect, name, 11, _DIM)
        yield Label(count, str(len(piles[name])), 20, bold=True)


def _draw_hand(panel: Rect, side: PlayerView) -> Shapes:
    """Yield the hand. Above `_MAX_HAND_CARDS`, copies are grouped and any excess is counted."""
    cards = side.hand
    yield Box(panel, _PANEL)
    heading, area = panel.inset(10, 5).split_left(100)
    yield Label(heading, f"Hand {len(cards)}", color=_DIM, bold=True, align="left")
    stacks = [(card, 1) for card in cards]
    if len(stacks) > _MAX_HAND_CARDS:
        stacks = list(Counter(cards).items())
    shown = stacks if len(stacks) <= _MAX_HAND_CARDS else stacks[: _MAX_HAND_CARDS - 1]
    omitted_count = len(cards) - sum(copies for _, copies in shown)
    rects = area.split_row(len(shown) + bool(omitted_count), _HAND_CARD_WIDTH, 6)
    for rect, stack in zip(rects, shown, strict=False):
        yield from _draw_small_card(rect, *stack)
    if omitted_count:
        yield Label(rects[-1], f"and {omitted_count} more", 12)


def _draw_side(side: PlayerView, *, far: bool) -> Shapes:
    def orient(rect: Rect) -> Rect:
        return rect.flip_vertically() if far else rect

    spots = side.spots
    for spot, bounds, lane in zip(Spot, _LANES, side.lanes, strict=False):
        yield from _draw_lane(orient(bounds), spots.get(spot), lane)
    yield from _draw_spot(orient(_LRIG), spots.get(Spot.LRIG), side.limit)
    for spot, bounds in ((Spot.LEFT_ASSIST, _LEFT), (Spot.RIGHT_ASSIST, _RIGHT)):
        yield from _draw_spot(orient(bounds), spots[spot]) if spot in spots else ()
    yield from _draw_life(orient(_LIFE if Spot.LEFT_ASSIST in spots else _WIDE_LIFE), side.life)
    yield from (
        _draw_check_zone(orient(_RIGHT), side.check) if Spot.RIGHT_ASSIST not in spots else ()
    )
    yield from _draw_ener(orient(_ENER), side.ener_heading, side.ener)
    yield from _draw_notes(orient(_NOTES), side)
    yield from _draw_lrig_deck(orient(_LRIG_DECK), side.lrig_deck)
    yield from _draw_pile_counts(orient(_PILES), side)
    yield from _draw_hand(orient(_HAND), side)


def lay_out_board(board: BoardView) -> Shapes:
    """Yield the shapes of a `WIDTH` by `HEIGHT` image over `BACKGROUND`, back to front."""
    for bar, text, color in ((_HEADING, board.heading, _LIGHT), (_STATUS, board.status, _GOLD)):
        yield Box(bar, _BAR, 0)
        yield Label(bar.inset(12, 2), text, 17, color, bold=True)
    for lane, bounds in enumerate(_LANES):
        yield Label(Rect(bounds.x, HEIGHT // 2 - 10, bounds.width, 20), f"lane {lane}", 12, _DIM)
    yield from _draw_side(board.far, far=True)
    yield from _draw_side(board.near, far=False)
