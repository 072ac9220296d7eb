"""The four aces: one large pip, inlaid, in a wreath of its own."""

from tools.art.courts import TINTS
from tools.art.motifs import beads, flower, leaf, pip, plump_star, sparkle
from tools.art.palette import AMBER, BLUE, CORAL, CREAM, GOLD, LEAF, NAVY, PINE, SUIT_INKS, WOOD, lighter
from tools.art.svg import around, circle, dots, ellipse, line, pair, place, ring, scallops, shape, soft, symmetric


def _acorn() -> str:
    cup = shape(symmetric("M0 -3 L9 -3 Q9 7 0 7"), WOOD)
    return ellipse(0, -6, 7, 10, GOLD) + cup


def _finial(suit: str) -> str:
    """The ornament that grows out of the wreath, above and below."""
    stem, side, tip = {
        "C": (PINE, LEAF, _acorn()),
        "S": (NAVY, BLUE, plump_star(0, -3, 14)),
        "H": (PINE, LEAF, flower(0, -3, 14, CORAL, CREAM)),
        "D": (GOLD, AMBER, sparkle(0, -4, 18, CORAL)),
    }[suit]
    curl = line("M0 -80C4 -96 22 -104 34 -98C42 -93 38 -84 31 -86", stem, 2.4)
    return (
        line("M0 -78V-120", stem, 2.4)
        + pair(curl, leaf(0, -100, 26, 48, side), shape(dots([(46, -88)], 2.6), AMBER))
        + place(0, -128, tip)
    )


def _wreath(suit: str) -> str:
    match suit:
        case "C":
            return around(
                12,
                leaf(0, -65, 19, 0, PINE),
                place(0, 0, leaf(0, -65, 14, 0, LEAF), circle(0, -82, 2.2, GOLD), turn=15),
            )
        case "S":
            return shape(scallops(74, 24), BLUE) + beads(73, 24, 1.8, CREAM)
        case "H":
            return around(10, flower(0, -73, 8, CORAL, CREAM), leaf(13, -72, 18, 108, LEAF))
        case _:
            return around(16, soft("M-8 -66L0 -82L8 -66Z", AMBER, 2)) + place(
                0, 0, beads(77, 16, 2.4, CORAL), turn=11.25
            )


def ace(suit: str) -> str:
    inlay_y, inlay_scale = {"C": (-15, 0.8), "S": (10, 1), "H": (20, 1), "D": (15, 1)}[suit]
    sprout = line("M0 0V-22", CREAM, 1.8) + pair(leaf(0, -2, 18, 58, CREAM), leaf(0, -13, 13, 46, CREAM))
    return (
        around(2, _finial(suit))
        + place(0, 0, _wreath(suit), scale=0.97)
        + circle(0, 0, 65, lighter(TINTS[suit], 0.45))
        + ring(0, 0, 65, GOLD, 2)
        + pip(suit, 0, {"C": -4, "S": -4, "H": 4, "D": 0}[suit], 108 if suit == "D" else 96, SUIT_INKS[suit])
        + place(0, inlay_y, sprout, circle(0, -27, 3.6, AMBER), scale=inlay_scale)
    )
