"""Sets text into a box: wraps it, shrinks it a little if it must, and says whether it fitted."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from game.ui.kit.theme import SHRINKING, Colour

Align = Literal["left", "center", "right"]

FONTS = {
    "display": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "body": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
}
LINE_HEIGHT = 1.2
_SHRINK_STEP = 0.955
_STAND_IN = "◆"
_NO_CHARACTER = "\uffff"


class Block(NamedTuple):
    lines: tuple[str, ...]
    font: str
    size: int
    width: int
    fits: bool

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * LINE_HEIGHT)


def font_path(name: str) -> Path:
    package, file = FONTS[name]
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0], "files", file)


@lru_cache(maxsize=40)
def _font(name: str, size: int) -> pygame.Font:
    return pygame.Font(font_path(name), max(size, 1))


@lru_cache(maxsize=400)
def _has_glyph(name: str, char: str) -> bool:
    # SDL measures a missing character as the font's box, so compare with one that no font has.
    glyph, box = _font(name, 200).metrics(char + _NO_CHARACTER)
    return glyph != box


def _shown_as(char: str) -> str:
    # SDL refuses NUL and lone surrogates.
    if char in "\n\xa0" or (char.isprintable() and (char <= "ÿ" or _has_glyph("body", char))):
        return char
    if char.isspace():
        return " "
    is_modifier = unicodedata.category(char) in ("Mn", "Sk")  # such as an emoji's skin tone
    return _STAND_IN if char.isprintable() and not is_modifier else ""


def _drawable(text: str, name: str) -> tuple[str, str]:
    """Names may hold anything. The body font knows more alphabets, and what no font has becomes a diamond."""
    kept = "".join(map(_shown_as, text))
    if kept != text:
        kept = kept.strip() or _STAND_IN
    return kept, name if all(char <= "ÿ" or _has_glyph(name, char) for char in kept) else "body"


def _sizes(largest: float, least: float) -> Iterator[int]:
    while round(largest) > round(least):
        yield round(largest)
        largest = min(largest * _SHRINK_STEP, largest - 1)
    yield max(round(least), 1)


def _wrapped(text: str, font: pygame.Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *others = paragraph.split(" ")
        lines.append(first)
        for word in others:
            if font.size(f"{lines[-1]} {word}")[0] <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _shortened(line: str, font: pygame.Font, width: int) -> str:
    while line and font.size(line + "…")[0] > width:
        line = line[:-1]
    return line.rstrip() + "…"


@lru_cache(maxsize=600)
def fit(text: str, name: str, usual: float, largest: float, width: int, height: int) -> Block:
    """Sizes are in pixels. A single line may be higher than its box at the usual size, and a little above it."""
    text, name = _drawable(text, name)
    for pixels in _sizes(min(largest, max(usual, 0.92 * height)), usual * SHRINKING):
        font = _font(name, pixels)
        lines = _wrapped(text, font, width)
        room = max(1, int((height + 1) / (pixels * LINE_HEIGHT)))
        widest = max(font.size(line)[0] for line in lines)
        if len(lines) <= room and widest <= width:
            return Block(tuple(lines), name, pixels, widest, True)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
    kept = [line if font.size(line)[0] <= width else _shortened(line, font, width) for line in kept]
    return Block(tuple(kept), name, pixels, max(font.size(line)[0] for line in kept), False)


def render(block: Block, colour: Colour, align: Align) -> pygame.Surface:
    """The block, with half a line of spare room above and below for accents and descenders."""
    font, spare = _font(block.font, block.size), block.size // 2
    surface = pygame.Surface((block.width + 1, block.height + 2 * spare), pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    for row, line in enumerate(block.lines):
        if not font.size(line)[0]:
            continue
        image = font.render(line, True, colour)
        x = {"left": 0, "center": (block.width - image.width) // 2, "right": block.width - image.width}[align]
        baseline = (row + 0.5) * block.size * LINE_HEIGHT + 0.34 * block.size
        surface.blit(image, (x, spare + round(baseline) - font.get_ascent()))
    return surface
