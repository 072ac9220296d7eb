"""The pack: faces, German courts, the back and the bare pips."""

import json
import math

from tools.art.aces import ace
from tools.art.courts import TINTS, figure
from tools.art.lettering import glyph
from tools.art.motifs import SUITS, beads, flower, leaf, pip
from tools.art.palette import AMBER, CARD_EDGE, CORAL, CREAM, FELT, FOUR_COLOUR_INKS, SUIT_INKS, darker, mix
from tools.art.svg import (
    Point,
    around,
    box,
    circle,
    document,
    dots,
    frame,
    line,
    pair,
    place,
    polygon,
    scallops,
    shape,
    soft,
    symmetric,
)

WIDTH, HEIGHT = 250, 350
RANKS = "23456789TJQKA"
GERMAN_LETTERS = {"J": "B", "Q": "D", "K": "K"}
BACK_RED = "#b93a45"


def _columns(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-30, 30)]


# Where the pips lie, from the middle of the card.
LAYOUTS: dict[str, list[Point]] = {
    "2": [(0, -100), (0, 100)],
    "3": [(0, -108), (0, 0), (0, 108)],
    "4": _columns(-108, 108),
    "5": [*_columns(-108, 108), (0, 0)],
    "6": _columns(-108, 0, 108),
    "7": [*_columns(-108, 0, 108), (0, -54)],
    "8": [*_columns(-108, 0, 108), (0, -54), (0, 54)],
    "9": [*_columns(-126, -47, 47, 126), (0, 0)],
    "T": [*_columns(-127, -37, 37, 127), (0, -82), (0, 82)],
}
PIP_SIZES = {"2": 74, "3": 74, "9": 45, "T": 45}


def blank() -> str:
    """An empty card about its middle."""
    return box(-124.5, -174.5, 249, 349, 19.5, CREAM) + frame(-123.75, -173.75, 247.5, 347.5, 18.75, CARD_EDGE, 2.5)


def _pips(rank: str, suit: str) -> str:
    """The pips lie on a pale panel, so that nobody counts the index's pip among them."""
    size, tint = PIP_SIZES.get(rank, 48), TINTS[suit]
    pips = "".join(pip(suit, x, y, size, SUIT_INKS[suit], 180 if y > 0 else 0) for x, y in LAYOUTS[rank])
    return box(-61, -163, 122, 326, 14, mix(CREAM, tint, 0.55)) + around(2, _vine(darker(tint, 0.1))) + pips


def _vine(colour: str) -> str:
    """Fills the margin that has no index."""
    leaves = "".join(leaf(91, y, 19, side, colour) for y in (-44, -68, -92, -116) for side in (-48, 48))
    return (
        line("M91 -26V-136", colour, 2.2) + leaves + flower(91, -142, 10, colour, CREAM) + circle(91, -17, 2.6, colour)
    )


def face(rank: str, suit: str, letter: str | None = None) -> str:
    ink = SUIT_INKS[suit]
    pen = 9.5 if rank == "T" else 10.5
    index = glyph(letter or rank, -90, -130, 48, ink, pen) + pip(suit, -90, -69, 46, ink)
    picture = _pips(rank, suit) if rank in LAYOUTS else ace(suit) if rank == "A" else figure(rank + suit)
    return blank() + picture + around(2, index)


def _trellis() -> str:
    cells = [(column * 16, row * 24) for column in range(-5, 6) for row in range(-5, 6) if (column + row) % 2 == 0]
    lozenges = "".join(polygon([(x, y - 20), (x + 13, y), (x, y + 20), (x - 13, y)]) for x, y in cells)
    clear_of_the_flowers = [(x, y) for x, y in cells if abs(x) > 40 and math.hypot(x, y) > 68 and abs(y) < 110]
    return shape(lozenges, darker(BACK_RED, 0.14)) + shape(dots(clear_of_the_flowers, 3), CORAL)


def back() -> str:
    """A trellis under a folk-art rosette, the same either way up."""
    tulip = (
        line("M0 -50V-108", CREAM, 3)
        + pair(leaf(0, -64, 40, 54, CREAM, BACK_RED), leaf(0, -88, 24, 56, CREAM))
        + leaf(0, -110, 32, 0, CORAL)
        + soft(symmetric("M0 -120 L15 -134 C19 -114 11 -105 0 -105"), AMBER, 2)
    )
    corner = flower(84, -134, 11, CREAM, AMBER) + leaf(71, -136, 20, -92, AMBER) + leaf(86, -121, 20, 182, AMBER)
    return (
        blank()
        + box(-113, -163, 226, 326, 11, BACK_RED)
        + _trellis()
        + frame(-104, -154, 208, 308, 7, AMBER, 2.2)
        + around(2, tulip, pair(corner))
        + shape(scallops(54, 16), CREAM)
        + circle(0, 0, 48, FELT)
        + beads(42, 24, 1.6, AMBER)
        + around(4, leaf(0, -8, 29, 0, CREAM))
        + around(4, leaf(0, -10, 24, 0, CORAL), start=45)
        + circle(0, 0, 7, AMBER)
    )


def _card_file(picture: str) -> str:
    return document(WIDTH, HEIGHT, place(WIDTH / 2, HEIGHT / 2, picture))


def files() -> dict[str, str]:
    four_colour = {SUIT_INKS[suit]: FOUR_COLOUR_INKS[suit] for suit in SUITS}
    made = {"cards/back.svg": _card_file(back()), "cards/four-colour.json": json.dumps(four_colour, indent=2) + "\n"}
    for suit in SUITS:
        made[f"art/suits/{suit}.svg"] = document(104, 104, pip(suit, 52, 52, 100, SUIT_INKS[suit]))
        for rank in RANKS:
            made[f"cards/{rank}{suit}.svg"] = _card_file(face(rank, suit))
        for rank, letter in GERMAN_LETTERS.items():
            made[f"cards/de/{rank}{suit}.svg"] = _card_file(face(rank, suit, letter))
    return made
