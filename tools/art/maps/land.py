"""Sky, hills, ground and water. Layers overlap little and small marks share one outline, to rasterise quickly."""

import itertools
import random
from collections.abc import Iterable

from tools.art.faces import BLUSH
from tools.art.palette import AMBER, BUTTER, MILK, darker, lighter, mix
from tools.art.svg import Point, around, box, circle, ellipse, line, number, place, shape, soft

WIDTH, HEIGHT = 960, 540
FOREGROUND = (418, 444, 452, 442, 412)  # the skyline of the bank in front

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


def sky(*colours: str, horizon: float = 170) -> str:
    """Wavy bands of colour, from the top down."""
    step = 0.78 * horizon / len(colours)
    layers = [box(0, 0, WIDTH, step + 16, 0, colours[0])]
    for band, colour in enumerate(colours[1:], 1):
        top, swell = round(band * step + 8), 5 if band % 2 else -5
        bottom = horizon if colour == colours[-1] else round(top + step + 7)
        layers.append(hills(colour, bottom, *(top + swell * side for side in (-1, 1, -1, 1, -1))))
    return "".join(layers)


def patches(colour: str, seed: int) -> str:
    """Broad, faint spots that keep plain ground from looking empty."""
    inland = [(100 + 0.72 * x, y) for x, y in scattered(seed, 4, 3, 205, 385)]
    return shape(
        repeated("h44a6 6 0 0 1 0 12h22a6 6 0 0 1 0 12h-52a6 6 0 0 1 0 -12h-14a6 6 0 0 1 0 -12Z", inland), colour
    )


def ground(colour: str, far: str) -> str:
    """Rolling land from the horizon down, which fades in three steps from the far colour to its own."""
    return (
        hills(far, 202, 150, 160, 152, 162, 150)
        + hills(mix(far, colour, 0.5), 312, 200, 180, 194, 178, 198)
        + hills(colour, 456, 262, 300, 274, 310, 268)
    )


def shadow(across: float) -> str:
    """Sets a thing that stands on its origin on the ground."""
    return ellipse(0, 0, across, across / 5, "#27323a", 0.13)


def lawn(colour: str, seed: int) -> str:
    """Grass from the horizon to the bottom, with a darker bank in front."""
    bank = mix(colour, "#2f7a55", 0.28)
    verge = [(150, 448), (330, 458), (560, 460), (690, 454), (800, 444)]
    return (
        ground(colour, mix(colour, "#f4f0a8", 0.24))
        + line(repeated(TUFT, scattered(seed, 10, 4)), mix(colour, "#2f7a55", 0.25), 2)
        + shape(repeated("q-2 -14 -10 -22q12 4 16 16q0 -18 8 -28q4 14 2 28q6 -10 16 -12q-8 10 -8 30Z", verge), bank)
        + hills(bank, HEIGHT, *FOREGROUND)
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
