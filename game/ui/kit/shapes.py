"""Smooth shapes as surfaces. pygame's own rounded rectangles are jagged, so these come from SVG."""

import io
import math
import re

import pygame

from game.assets import ASSETS
from game.ui.kit import theme
from game.ui.kit.theme import Colour

Size = tuple[int, int]


def rasterise(svg: str, size: Size) -> pygame.Surface:
    """The largest picture that fits the size."""
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(size[0], 1), max(size[1], 1))).convert_alpha()


def _drawing(body: str, size: Size) -> pygame.Surface:
    return rasterise(f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>', size)


def turned(svg: str, size: Size, angle: float) -> pygame.Surface:
    """The picture stretched to exactly that size, and turned anticlockwise about its middle."""
    found = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', svg, re.DOTALL)
    assert found
    width, height = size
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    box = (math.ceil(width * cosine + height * sine), math.ceil(width * sine + height * cosine))
    transform = (
        f"translate({box[0] / 2} {box[1] / 2}) rotate({-angle}) translate({-width / 2} {-height / 2}) "
        f"scale({width / float(found[1])} {height / float(found[2])})"
    )
    return _drawing(f'<g transform="{transform}">{found[3]}</g>', box)


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _stretched(tile: pygame.Surface, size: Size) -> pygame.Surface:
    """Grows a tile by repeating its middle column and row, which is far cheaper than drawing it large."""
    for axis in (0, 1):
        have, want = tile.size[axis], size[axis]
        if want <= have:
            continue
        middle = have // 2
        grown = pygame.Surface((want, tile.height) if axis == 0 else (tile.width, want), pygame.SRCALPHA)
        for start, length, at, span in (
            (0, middle, 0, middle),
            (middle, 1, middle, want - have + 1),
            (middle + 1, have - middle - 1, want - have + middle + 1, have - middle - 1),
        ):
            source = (start, 0, length, tile.height) if axis == 0 else (0, start, tile.width, length)
            target = pygame.Rect((at, 0, span, tile.height) if axis == 0 else (0, at, tile.width, span))
            if length:
                pygame.transform.scale(tile.subsurface(source), target.size, grown.subsurface(target))
        tile = grown
    return tile


def rounded(size: Size, radius: float, colour: Colour, stroke: float = 0) -> pygame.Surface:
    """A filled rounded rectangle, or with `stroke` only its rim."""
    corner = 2 * int(max(radius, stroke)) + 5
    width, height = max(min(size[0], corner), 1), max(min(size[1], corner), 1)
    opacity = colour[3] / 255 if len(colour) == 4 else 1
    paint = f'fill="none" stroke-width="{stroke}" stroke' if stroke else "fill"
    body = (
        f'<rect x="{stroke / 2}" y="{stroke / 2}" width="{width - stroke}" height="{height - stroke}" '
        f'rx="{max(radius - stroke / 2, 0)}" {paint}="{_hex(colour)}" opacity="{opacity}"/>'
    )
    return _stretched(_drawing(body, (width, height)), size)


def shadow(size: Size, radius: float, blur: int, strength: int = 95) -> pygame.Surface:
    """A soft shadow for a rounded rectangle, `blur` pixels larger on every side."""
    corner = 2 * (int(radius) + blur) + 5
    core = (min(size[0], corner), min(size[1], corner))
    tile = pygame.Surface((core[0] + 2 * blur, core[1] + 2 * blur), pygame.SRCALPHA)
    pygame.draw.rect(tile, (0, 0, 0, strength), ((blur, blur), core), border_radius=int(radius))
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(blur // 2, 1))
    return _stretched(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


def panel(size: Size, radius: float, colour: Colour, blur: int) -> pygame.Surface:
    """A rounded rectangle on its shadow, which makes it `blur` pixels larger on every side."""
    if not blur:
        return rounded(size, radius, colour)
    corner = 2 * (int(radius) + blur) + 5
    core = (min(size[0], corner), min(size[1], corner))
    tile = shadow(core, radius, blur)
    tile.blit(rounded(core, radius, colour), (blur, blur - blur // 3))
    return _stretched(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


def polygon(points: tuple[tuple[float, float], ...], size: Size, colour: Colour) -> pygame.Surface:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return _drawing(f'<polygon points="{corners}" fill="{_hex(colour)}"/>', size)


def felt(size: Size, scale: float) -> pygame.Surface:
    glow = _drawing(
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="48" cy="45" r="72">'
        f'<stop offset="0.2" stop-color="{_hex(theme.FELT)}"/><stop offset="1" stop-color="{_hex(theme.FELT_EDGE)}"/>'
        '</radialGradient><rect width="96" height="96" fill="url(#g)"/>',
        (96, 96),
    )
    surface = pygame.transform.smoothscale(glow.convert(), size)
    weave = rasterise((ASSETS / "art" / "felt.svg").read_text("utf-8"), (round(160 * scale),) * 2)
    surface.fblits([(weave, (x, y)) for x in range(0, size[0], weave.width) for y in range(0, size[1], weave.height)])
    return surface
