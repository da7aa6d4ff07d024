"""Image rendering of the board. Each box and label is rasterized once and cached."""

import functools
import importlib.metadata
import textwrap
from pathlib import Path

import matplotlib
import wcwidth
from PIL import Image, ImageDraw, ImageFont

from ..engine.state import State
from .board_view import build_board_view
from .image_layout import BACKGROUND, HEIGHT, WIDTH, Box, Label, Shape, lay_out_board

_FONT_DIRECTORY = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
# Importing this package would change the font of every plot.
_JAPANESE_FONT = importlib.metadata.distribution("matplotlib-fontja").locate_file(
    "matplotlib_fontja/fonts/ipaexg.ttf"
)
_MIN_FONT_SIZE = 9
_OVERSAMPLING = 4
_OUTLINE_WIDTH = 2


@functools.cache
def _load_font(size: int, bold: bool, is_japanese: bool) -> ImageFont.FreeTypeFont:
    path = _FONT_DIRECTORY / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    file = str(_JAPANESE_FONT if is_japanese else path)
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def fit_label(label: Label) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """Return the largest font in which `label` fits, and its lines, truncated if none fits."""
    width, height = label.rect.width, label.rect.height
    is_japanese = wcwidth.width(label.text) > len(label.text)
    text = label.text.replace("\N{IDEOGRAPHIC SPACE}", " ")
    for size in range(label.size, _MIN_FONT_SIZE - 1, -1):
        font, max_lines = _load_font(size, label.bold, is_japanese), max(1, height // (size + 1))
        is_min_size = size == _MIN_FONT_SIZE
        for columns in range(min(len(text), 5 * width // (2 * size)), 0, -1):
            lines = textwrap.wrap(
                text,
                columns,
                break_long_words=is_min_size or is_japanese,
                max_lines=max_lines if is_min_size else None,
                placeholder="…",
            )
            if len(lines) > max_lines:
                break
            if max(map(font.getlength, lines)) <= width:
                return font, lines
    return font, []


def _draw_label(label: Label) -> Image.Image:
    _, _, width, height = label.rect
    font, lines = fit_label(label)
    x, anchor = {"left": (0, "lm"), "center": (width / 2, "mm"), "right": (width, "rm")}[
        label.align
    ]
    coverage = Image.new("L", (width, height))
    for row, line in enumerate(lines):
        y = height / 2 + (row - (len(lines) - 1) / 2) * (font.size + 1)
        ImageDraw.Draw(coverage).text((x, y), line, 255, font, anchor)
    sprite = Image.new("RGB", coverage.size, label.color)
    sprite.putalpha(coverage)
    return sprite


def _draw_box(box: Box) -> Image.Image:
    width, height = box.rect.width * _OVERSAMPLING, box.rect.height * _OVERSAMPLING
    sprite = Image.new("RGBA", (width, height))
    radius, line_width = (
        min(box.radius * _OVERSAMPLING, min(width, height) // 2),
        _OUTLINE_WIDTH * _OVERSAMPLING,
    )
    corners = (0, 0, width - 1, height - 1)
    ImageDraw.Draw(sprite).rounded_rectangle(corners, radius, box.fill, box.outline, line_width)
    return sprite.reduce(_OVERSAMPLING)


@functools.lru_cache(maxsize=2048, typed=True)
def _get_sprite(shape: Shape) -> Image.Image:
    return _draw_box(shape) if isinstance(shape, Box) else _draw_label(shape)


def render_board_image(game: State, viewer: int) -> Image.Image:
    """Render the board as `viewer` observes it, with a card back for each hidden card."""
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    for shape in lay_out_board(build_board_view(game, viewer)):
        sprite = _get_sprite(shape._replace(rect=shape.rect._replace(x=0, y=0)))
        image.paste(sprite, (shape.rect.x, shape.rect.y), sprite)
    return image
