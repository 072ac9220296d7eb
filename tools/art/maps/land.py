"""Sky, hills, ground and water. Layers overlap little and small marks share one outline, to rasterise quickly."""

import itertools
import random
from collections.abc import Iterable

from tools.art.faces import BLUSH
from tools.art.palette import AMBER, BUTTER, MILK, darker, lighter, mix
from tools.art.svg import Point, around, box, circle, line, number, place, shape, soft

WIDTH, HEIGHT = 960, 540

# Marks for `repeated`: relative outlines.
TUFT = "l-4 -6m7 6v-9m3 9l4 -6"
RIPPLE = "q6 5 12 0q6 5 12 0"
BIRD = "q6 -7 11 0q5 -7 11 0"
DOT = "h.1"
TWINKLE = "q1 5 6 6q-5 1 -6 6q-1 -5 -6 -6q5 -1 6 -6"


def repeated(mark: str, points: Iterable[Point]) -> str:
    """One outline with the relative mark at every point."""
    return "".join(f"M{x:.0f} {y:.0f}{mark}" for x, y in points)


def scattered(seed: int, columns: int, rows: int, top: float = 185, bottom: float = 440) -> list[Point]:
    """A point in every cell of a grid across the picture, so that they look random but never crowd."""
    chance = random.Random(seed)
    return [
        (
            (column + 0.1 + 0.8 * chance.random()) * WIDTH / columns,
            top + (row + 0.1 + 0.8 * chance.random()) * (bottom - top) / rows,
        )
        for row in range(rows)
        for column in range(columns)
    ]


def skyline(*heights: float) -> str:
    """A wave across the picture whose crests and dips are at the evenly spaced heights."""
    step = WIDTH / (len(heights) - 1)
    half, whole = number(step / 2), number(step)
    rises = (number(after - before) for before, after in itertools.pairwise(heights))
    return f"M0 {heights[0]}" + "".join(f"c{half} 0 {half} {rise} {whole} {rise}" for rise in rises)


def hills(colour: str, bottom: float, *heights: float) -> str:
    return shape(f"{skyline(*heights)}V{bottom}H0Z", colour)


def sky(high: str, low: str, horizon: float = 170) -> str:
    return (
        box(0, 0, WIDTH, 66, 0, high)
        + hills(mix(high, low, 0.5), 108, 52, 64, 48, 62, 50)
        + hills(low, horizon, 104, 90, 106, 92, 102)
    )


def patches(colour: str, seed: int) -> str:
    """Broad, faint spots that keep plain ground from looking empty."""
    return shape(repeated("a46 10 0 1 0 -1 0Z", scattered(seed, 4, 3, 215, 440)), colour)


def lawn(colour: str, seed: int) -> str:
    """Grass from the horizon to the bottom, with a darker bank in front."""
    return (
        hills(colour, 490, 150, 160, 152, 162, 150)
        + patches(lighter(colour, 0.13), seed)
        + line(repeated(TUFT, scattered(seed + 1, 9, 4)), mix(colour, "#2f7a55", 0.25), 2)
        + hills(mix(colour, "#2f7a55", 0.28), HEIGHT, 432, 470, 486, 468, 430)
    )


def cloud(x: float, y: float, size: float = 1, colour: str = MILK) -> str:
    outline = "M-38 0a13 13 0 0 1 2 -26a21 21 0 0 1 39 -9a16 16 0 0 1 27 11a12 12 0 0 1 6 24Z"
    return place(x, y, shape(outline, colour), scale=size)


def sun(x: float, y: float, size: float = 1) -> str:
    face = line("M-12 -2q3 -5 7 0M5 -2q4 -5 7 0M-6 7q6 6 12 0", darker(AMBER, 0.55), 2)
    rays = around(3, line("M0 -31v-7M0 31v7M31 0h7M-31 0h-7", BUTTER, 5))
    return place(x, y, rays, circle(0, 0, 24, "#ffd45e"), line("M-15 5h1M14 5h1", lighter(BLUSH), 6), face, scale=size)


def moon(x: float, y: float, size: float = 1) -> str:
    return place(x, y, soft("M-2 -20A20 20 0 1 0 19 7A17 17 0 0 1 -2 -20Z", BUTTER), scale=size)


def mountain(x: float, y: float, size: float, colour: str, cap: str = MILK) -> str:
    return place(
        x,
        y,
        shape("M-110 0L-10 -96Q0 -105 10 -96L110 0Z", colour),
        shape("M10 -96L110 0H34L8 -44L18 -62Z", darker(colour, 0.1)),
        shape(
            "M-42 -65L-10 -96Q0 -105 10 -96L42 -65Q32 -56 22 -66Q10 -50 -2 -64Q-12 -54 -22 -66Q-32 -56 -42 -65Z", cap
        ),
        scale=size,
    )


def rock(x: float, y: float, size: float, colour: str) -> str:
    stone = shape("M-30 0Q-32 -20 -14 -27Q8 -34 20 -18Q34 -16 34 0Z", colour)
    return place(x, y, stone, line("M-20 -13Q-16 -20 -7 -22", lighter(colour), 3), scale=size)


def rainbow(x: float, y: float, radius: int) -> str:
    colours = ("#f29a8a", "#fbc878", "#fdeb9c", "#a9dba0", "#b6b4ea")
    arcs = zip(range(radius, 0, -8), colours, strict=False)
    return "".join(line(f"M{x - arc} {y}a{arc} {arc} 0 0 1 {2 * arc} 0", colour, 8.5) for arc, colour in arcs)
