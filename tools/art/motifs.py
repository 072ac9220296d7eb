"""Small things that recur: suit pips, leaves, flowers, stars and crowns, each about its own origin."""

from tools.art.palette import AMBER, BERRY, BUTTER, GOLD, INK, LEAF, MILK, darker
from tools.art.svg import box, circle, dots, edged, ellipse, line, place, polar, scallops, shape, soft, star, symmetric

SUITS = "CSHD"

# Each fits a square of 100. The club has deep notches and the spade a sharp tip, to tell them apart when tiny.
PIP_OUTLINES = {
    "C": symmetric(
        "M0 -49 C13 -49 23 -39 23 -27 C23 -20 20 -14 14 -9 C32 -19 50 -7 50 11 C50 24 40 34 28 34"
        "C18 34 10 29 5 20 C6 32 10 39 17 44 Q21 49 14 49 L0 49"
    ),
    "S": symmetric(
        "M0 -50 Q2 -50 4 -47 C16 -29 45 -14 45 11 C45 25 35 33 24 33 C16 33 9 29 5 23"
        "C6 33 10 39 17 44 Q21 49 14 49 L0 49"
    ),
    "H": symmetric("M0 -25 C4 -37 13 -45 25 -45 C39 -45 48 -34 48 -19 C48 7 20 25 4 45 Q2 47 0 47"),
    "D": symmetric("M0 -51 Q2 -51 4 -48 Q20 -23 40 -3 Q43 0 40 3 Q20 23 4 48 Q2 51 0 51"),
}
PLAIN_SUIT_COLOURS = {"C": INK, "S": INK, "H": BERRY, "D": BERRY}


def pip(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    return place(x, y, shape(PIP_OUTLINES[suit], colour), scale=size / 100, turn=turn)


def leaf(x: float, y: float, length: float, turn: float, colour: str = LEAF, vein: str | None = None) -> str:
    """A leaf that grows from x, y."""
    blade = shape(symmetric("M0 -20 C7 -14 8 -5 0 0"), colour)
    return place(x, y, blade, line("M0 -2V-13", vein, 0.8) if vein else "", scale=length / 20, turn=turn)


def flower(x: float, y: float, radius: float, petals: str, heart: str = AMBER) -> str:
    return place(x, y, shape(scallops(6.4, 5, 0.5), petals), circle(0, 0, 3.2, heart), scale=radius / 9)


def sparkle(x: float, y: float, radius: float, colour: str = MILK) -> str:
    return place(x, y, shape(symmetric("M0 -10 Q1.6 -1.6 10 0 Q1.6 1.6 0 10"), colour), scale=radius / 10)


def plump_star(x: float, y: float, radius: float, colour: str = AMBER, turn: float = 0) -> str:
    return place(x, y, soft(star(8.6, 4.4), colour, 2.8), scale=radius / 10, turn=turn)


def beads(radius: float, count: int, size: float, colour: str) -> str:
    return shape(dots((polar(radius, 360 * step / count) for step in range(count)), size), colour)


def crown(jewel: str = BERRY) -> str:
    """About 64 wide and 40 high, standing on its origin."""
    return (
        soft(symmetric("M0 -30 L9 -16 L18 -27 L28 -12 L22 -4 L0 -4"), darker(GOLD, 0.12), 2)
        + edged(symmetric("M0 -36 L13 -15 L31 -30 L25 -3 L0 -3"), AMBER, GOLD, 1.6)
        + edged(dots([(-31, -30), (0, -36), (31, -30)], 3.8), BUTTER, GOLD, 1.4)
        + box(-28, -7, 56, 10, 5, GOLD)
        + shape(dots([(-18, -2), (-6, -2), (6, -2), (18, -2)], 2), BUTTER)
        + ellipse(0, -16, 4, 5.4, jewel)
    )
