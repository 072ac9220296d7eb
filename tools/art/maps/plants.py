"""Trees and flowers. Each grows from x, y."""

from collections.abc import Iterable

from tools.art.maps.land import DOT, repeated, shadow
from tools.art.motifs import leaf, pip
from tools.art.palette import AMBER, BERRY, CORAL, LEAF, MILK, PINE, WOOD, darker, lighter
from tools.art.svg import Point, circle, ellipse, line, place, scallops, shape

_CROWN = (
    "M-30 -30a20 20 0 0 1 -8 -37a22 22 0 0 1 24 -25a22 22 0 0 1 38 7"
    "a20 20 0 0 1 16 30a18 18 0 0 1 -16 26Q0 -22 -30 -30Z"
)


def tree(x: float, y: float, size: float = 1, colour: str = LEAF, fruit: str | None = None) -> str:
    """About 100 high."""
    fruits = repeated(DOT, [(-30, -48), (-20, -72), (-6, -52), (6, -82), (14, -42), (26, -62)])
    return place(
        x,
        y,
        shadow(30),
        shape("M-9 0Q-4 -14 -5 -34H5Q4 -14 9 0Z", WOOD),
        shape(_CROWN, colour),
        line(fruits, fruit, 10) if fruit else line("M-26 -62q2 -16 16 -18M8 -44q12 2 18 -8", lighter(colour, 0.25), 4),
        scale=size,
    )


def suit_tree(suit: str, x: float, y: float, size: float = 1, colour: str = PINE) -> str:
    """A tree whose crown is a pip, about 70 high."""
    trunk = shape("M-15 1Q-13 -8 -9 -12Q-4 -17 -4 -24H4Q4 -17 9 -12Q13 -8 15 1Z", WOOD)
    crown = pip(suit, 0, -36, 62, colour) + trunk if suit in "CS" else trunk + pip(suit, 0, -42, 58, colour)
    return place(x, y, shadow(22), crown, scale=size)


def copse(points: Iterable[Point], colour: str) -> str:
    """Distant round trees in one colour."""
    return shape(repeated("v-6a11 13 0 1 1 3 0v6Z", points), colour)


def firs(points: Iterable[Point], colour: str) -> str:
    """Distant firs in one colour."""
    return shape(repeated("h-17l10 -16h-6l13 -26l13 26h-6l10 16Z", points), colour)


def fir(x: float, y: float, size: float = 1, colour: str = PINE, snow: bool = False) -> str:
    """About 100 high."""
    boughs = "M0 -100Q8 -82 21 -68L13 -66Q20 -52 30 -42L20 -39Q28 -25 39 -15Q0 -4 -39 -15Q-28 -25 -20 -39L-30 -42"
    caps = "M0 -101Q6 -87 14 -77Q6 -70 0 -77Q-6 -70 -14 -77Q-6 -87 0 -101ZM-15 -64Q0 -58 15 -64L21 -53Q0 -44 -21 -53Z"
    return place(
        x,
        y,
        shadow(30),
        line("M0 -2V-14", WOOD, 9),
        shape(boughs + "Q-20 -52 -13 -66L-21 -68Q-8 -82 0 -100Z", colour),
        shape(caps + "M-22 -37Q0 -29 22 -37L29 -26Q0 -15 -29 -26Z", MILK) if snow else "",
        scale=size,
    )


def bush(x: float, y: float, size: float = 1, colour: str = LEAF, berries: str | None = None) -> str:
    leaves = shape("M-36 0a15 15 0 0 1 8 -25a20 20 0 0 1 37 -6a16 16 0 0 1 22 13a11 11 0 0 1 5 18Z", colour)
    fruit = line(repeated(DOT, [(-24, -12), (-10, -28), (0, -12), (18, -18)]), berries, 6) if berries else ""
    return place(x, y, leaves, fruit, scale=size)


def daisies(points: Iterable[Point], petals: str = MILK, heart: str = AMBER) -> str:
    centres = list(points)
    five_petals = "m0 -4h.1m4 3h.1m-2 4h.1m-5 0h.1m-1 -4h.1"
    return line(repeated(five_petals, centres), petals, 4.4) + line(repeated(DOT, centres), heart, 4)


def bloom(x: float, y: float, size: float, petals: str, heart: str = AMBER, turn: float = 0) -> str:
    """A tall flower, about 90 high."""
    return place(
        x,
        y,
        line("M0 0Q-4 -36 0 -66", PINE, 3.5),
        shape("M-1 -14q2 -22 24 -22q-2 20 -24 22q-22 -4 -24 -26q22 2 24 26Z", PINE),
        place(0, -70, shape(scallops(15, 7, 0.5), petals), circle(0, 0, 9, heart)),
        scale=size,
        turn=turn,
    )


def suit_flower(suit: str, x: float, y: float, size: float, colour: str) -> str:
    return place(
        x, y, line("M0 0Q-3 -20 0 -40", PINE, 3), leaf(-1, -8, 22, 44, PINE), pip(suit, 0, -48, 26, colour), scale=size
    )


def tulips(points: Iterable[Point], colour: str) -> str:
    feet = list(points)
    stems = line(repeated("v-16m0 16l-6 -9m6 9l6 -9", feet), PINE, 2.2)
    return stems + shape(repeated("m0 -14q-9 0 -7 -15l4 4l3 -5l3 5l4 -4q2 15 -7 15Z", feet), colour)


def willow(x: float, y: float, size: float = 1) -> str:
    """About 100 high."""
    strands = (
        "M-48 -28C-54 -120 54 -120 48 -28a8 8 0 0 1 -16 0v-8a8 8 0 0 1 -16 0v-10a8 8 0 0 1 -16 0v4a8 8 0 0 1 -16 0"
    )
    return place(
        x,
        y,
        shadow(30),
        shape("M-10 0Q-4 -14 -5 -50H5Q4 -14 10 0Z", WOOD),
        shape(strands + "v10a8 8 0 0 1 -16 0v4a8 8 0 0 1 -16 0Z", "#5aa878"),
        line("M-38 -34Q-40 -64 -26 -78M-22 -40Q-22 -68 -10 -84M8 -52Q10 -72 4 -86M26 -44Q28 -66 18 -80", "#8cc994", 3),
        scale=size,
    )


def fern(x: float, y: float, size: float, colour: str) -> str:
    blades = (
        "M0 0Q-44 -6 -52 -40Q-16 -34 0 0Q-34 -34 -24 -70Q2 -42 0 0Q-4 -50 20 -72Q32 -36 0 0Q18 -36 52 -38Q42 -4 0 0Z"
    )
    return place(x, y, shape(blades, colour), scale=size)


def reeds(x: float, y: float, size: float = 1) -> str:
    stems = line("M-8 0Q-8 -30 -16 -66M0 0V-84M8 0Q10 -30 18 -58M-12 0Q-16 -22 -30 -36M12 0Q18 -20 32 -28", PINE, 3)
    return place(x, y, stems, line("M-12 -46l-3 -14M0 -60v-17M13 -40l3 -12", WOOD, 8), scale=size)


def mushroom(x: float, y: float, size: float = 1, colour: str = BERRY) -> str:
    return place(
        x,
        y,
        line("M0 -4V-16", "#fbe5c0", 10),
        shape("M-19 -15C-18 -39 18 -39 19 -15Q0 -10 -19 -15Z", colour),
        line("M-9 -21h.1M1 -27h.1M10 -19h.1", MILK, 5),
        scale=size,
    )


def palm(x: float, y: float, size: float = 1, turn: float = 0) -> str:
    """About 120 high."""
    fronds = (
        "M10 -92Q-26 -110 -44 -70Q-18 -88 10 -92Q-6 -130 -36 -112Q-10 -108 10 -92Q18 -132 50 -120Q26 -110 10 -92"
        "Q52 -112 66 -74Q38 -90 10 -92Q42 -84 40 -54Q28 -78 10 -92Q-20 -82 -18 -54Q-6 -78 10 -92Z"
    )
    return place(
        x,
        y,
        shadow(22),
        shape("M-8 0Q-8 -54 7 -92H14Q4 -50 8 0Z", "#b07a4a"),
        line("M-5 -16h10M-4 -34h9M-2 -52h8M2 -70h6", WOOD, 2),
        shape(fronds, "#3c9a62"),
        line("M5 -86h.1M16 -86h.1", darker(WOOD), 10),
        scale=size,
        turn=turn,
    )


def saguaro(x: float, y: float, size: float = 1) -> str:
    green = "#4f9a68"
    return place(
        x,
        y,
        shadow(24),
        line("M0 -32H-16Q-24 -32 -24 -42V-56M0 -44H16Q24 -44 24 -54V-68", green, 13),
        shape("M-10 0V-82a10 10 0 0 1 20 0V0Z", green),
        line("M-3 -8V-80M-24 -44V-55M24 -56V-67", lighter(green), 2),
        daisies([(5, -91)], "#f582a0"),
        scale=size,
    )


def pumpkin(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        line("M0 -30q0 -8 6 -10", PINE, 5),
        ellipse(0, -16, 24, 17, darker(CORAL, 0.05)),
        ellipse(0, -16, 15, 17, "#f29442"),
        line("M0 -31V-1", CORAL, 2),
        scale=size,
    )
