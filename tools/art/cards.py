"""The pack: faces, German courts, the back and the bare pips."""

import json

from tools.art.aces import ace
from tools.art.courts import figure
from tools.art.lettering import glyph
from tools.art.motifs import SUITS, beads, flower, leaf, pip
from tools.art.palette import AMBER, CARD_EDGE, CORAL, CREAM, FELT, FOUR_COLOUR_INKS, SUIT_INKS, darker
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
)

WIDTH, HEIGHT = 250, 350
RANKS = "23456789TJQKA"
GERMAN_LETTERS = {"J": "B", "Q": "D", "K": "K"}
BACK_RED = "#b93a45"


def _columns(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-35, 35)]


# Where the pips lie, from the middle of the card.
LAYOUTS: dict[str, list[Point]] = {
    "2": [(0, -100), (0, 100)],
    "3": [(0, -108), (0, 0), (0, 108)],
    "4": _columns(-108, 108),
    "5": [*_columns(-108, 108), (0, 0)],
    "6": _columns(-108, 0, 108),
    "7": [*_columns(-108, 0, 108), (0, -54)],
    "8": [*_columns(-108, 0, 108), (0, -54), (0, 54)],
    "9": [*_columns(-123, -41, 41, 123), (0, 0)],
    "T": [*_columns(-123, -41, 41, 123), (0, -82), (0, 82)],
}
PIP_SIZES = {"2": 72, "3": 72, "9": 50, "T": 50}


def blank() -> str:
    """An empty card about its middle."""
    return box(-124.5, -174.5, 249, 349, 19.5, CREAM) + frame(-123.75, -173.75, 247.5, 347.5, 18.75, CARD_EDGE, 2.5)


def _pips(rank: str, suit: str) -> str:
    size = PIP_SIZES.get(rank, 55)
    return "".join(pip(suit, x, y, size, SUIT_INKS[suit], 180 if y > 0 else 0) for x, y in LAYOUTS[rank])


def face(rank: str, suit: str, letter: str | None = None) -> str:
    ink = SUIT_INKS[suit]
    index = glyph(letter or rank, -89, -129, 48, ink) + pip(suit, -89, -68, 46, ink)
    picture = _pips(rank, suit) if rank in LAYOUTS else ace(suit) if rank == "A" else figure(rank + suit)
    return blank() + picture + around(2, index)


def back() -> str:
    """A trellis under a folk-art rosette, the same either way up."""
    cells = [(column * 17, row * 24) for column in range(-5, 6) for row in range(-5, 6)]
    lozenges = "".join(
        polygon([(x, y - 20), (x + 14, y), (x, y + 20), (x - 14, y)]) for x, y in cells if x % 34 and y % 48
    )
    seeds = dots([(x, y) for x, y in cells if not x % 34 and not y % 48], 3)
    tulip = (
        line("M0 -50V-104", CREAM, 3)
        + pair(leaf(0, -66, 40, 52, CREAM, BACK_RED), leaf(0, -90, 24, 50, AMBER))
        + pip("H", 0, -118, 30, CREAM)
    )
    corner = flower(84, -134, 10, CREAM, AMBER) + leaf(72, -136, 20, -92, AMBER) + leaf(86, -122, 20, 182, AMBER)
    return (
        blank()
        + box(-113, -163, 226, 326, 11, BACK_RED)
        + shape(lozenges, darker(BACK_RED, 0.13))
        + shape(seeds, CORAL)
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
