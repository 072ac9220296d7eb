"""Twelve medals: one rosette, each with its own colour and emblem."""

from tools.art.brand import little_card
from tools.art.lettering import glyph
from tools.art.motifs import PLAIN_SUIT_COLOURS, SUITS, beads, crown, leaf, pip, plump_star, sparkle
from tools.art.palette import (
    AMBER,
    BERRY,
    BLUE,
    BUTTER,
    CORAL,
    CREAM,
    GOLD,
    INK,
    LEAF,
    NAVY,
    PINE,
    PLUM,
    SKY,
    TEAL,
    WOOD,
    darker,
)
from tools.art.pictures import cup
from tools.art.svg import box, circle, document, line, pair, place, polar, scallops, shape, soft, symmetric


def _medal(colour: str, emblem: str) -> str:
    ribbon = place(
        20,
        30,
        soft("M-17 0H17V72L0 60L-17 72Z", darker(colour, 0.1)),
        shape("M-3 0H3V63.6L0 61.6L-3 63.6Z", AMBER),
        turn=-20,
    )
    rosette = shape(scallops(73, 20, 0.7), GOLD) + circle(0, 0, 69, AMBER) + circle(0, 0, 63, BUTTER)
    return document(200, 200, place(100, 85, pair(ribbon), rosette, circle(0, 0, 59, colour), emblem))


def _target() -> str:
    rings = "".join(
        circle(0, 0, radius, colour) for radius, colour in ((44, CREAM), (33, BERRY), (22, CREAM), (11, BERRY))
    )
    return rings + place(0, 0, line("M0 0V-50", WOOD, 5), pair(soft("M2 -36L10 -44V-57L2 -49Z", AMBER, 2)), turn=45)


def _clean_sheet() -> str:
    tick = line("M-24 2L-7 21L25 -22", LEAF, 15)
    return little_card(0, 0, 84, -8, tick) + sparkle(40, -18, 11) + sparkle(-41, 16, 8)


def _comeback() -> str:
    return (
        line("M-36 -6C-30 44 14 44 22 -14", CREAM, 13)
        + place(24, -22, soft("M0 -18L18 8H-18Z", CREAM, 5), turn=8)
        + plump_star(-10, -24, 13)
    )


def _twelve() -> str:
    one = line("M-30 -12L-19 -21V21", CREAM, 11)
    return beads(49, 12, 4.6, AMBER) + one + glyph("2", 13, 0, 42, CREAM, 12.5)


def _treasure() -> str:
    coins = "".join(
        circle(x, y, 10, GOLD) + circle(x, y - 1, 8, BUTTER)
        for x, y in ((0, -17), (-13, -10), (13, -10), (-25, -3), (25, -3), (0, -3))
    )
    chest = box(-37, -2, 74, 38, 6, WOOD) + pair(box(19, 0, 8, 36, 0, AMBER)) + box(-40, -3, 80, 9, 4, AMBER)
    lock = box(-7, 1, 14, 18, 4, BUTTER) + line("M0 8V13", INK, 3.4)
    return (
        box(-34, -34, 68, 38, 15, darker(WOOD, 0.3))
        + coins
        + chest
        + lock
        + sparkle(30, -33, 11)
        + sparkle(-43, -17, 6)
    )


def _four_jacks() -> str:
    def jack(suit: str) -> str:
        return glyph("J", 0, -28, 40, PLAIN_SUIT_COLOURS[suit], 13) + pip(suit, 0, 32, 52, PLAIN_SUIT_COLOURS[suit])

    spots = ((-19, -22, -6), (19, -22, 6), (-19, 23, -6), (19, 23, 6))
    return "".join(little_card(x, y, 44, turn, jack(suit)) for suit, (x, y, turn) in zip("CHDS", spots, strict=True))


def _full_table() -> str:
    seats = "".join(
        place(*polar(42, 60 * seat), circle(0, 0, 11, colour))
        for seat, colour in enumerate((AMBER, CREAM, CORAL, CREAM, SKY, CREAM))
    )
    return seats + circle(0, 0, 27, WOOD) + circle(0, 0, 23, LEAF) + plump_star(0, 0, 14, CREAM)


def _shield() -> str:
    outline = symmetric("M0 -42 Q16 -31 34 -31 C36 8 24 32 0 44")
    return soft(outline, CREAM) + place(0, 0, shape(outline, BERRY), scale=0.8) + plump_star(0, -2, 19)


def _laurelled_crown() -> str:
    laurel = "".join(
        leaf(*polar(45, bearing), 17, bearing - 90 + side) for bearing in (166, 144, 122, 100) for side in (-40, 24)
    )
    return pair(laurel) + place(0, 15, crown(), scale=1.12)


def _hat_trick() -> str:
    hat = soft("M-22 -12H22L18 30H-18Z", INK, 5) + box(-21, 16, 42, 10, 0, BERRY) + line("M-34 32H34", INK, 9)
    return hat + "".join(plump_star(x, y, 12, CREAM, x / 2) for x, y in ((-30, -30), (0, -37), (30, -30)))


def files() -> dict[str, str]:
    suits = "".join(pip(suit, *polar(45, 45 + 90 * index), 15, CREAM) for index, suit in enumerate(SUITS))
    medals = {
        "first-win": (TEAL, pair(sparkle(36, 18, 8)) + place(0, 2, cup(), scale=0.54)),
        "on-target": (BLUE, _target()),
        "big-declarer": (BERRY, suits + glyph("8", 0, 13, 48, CREAM, 11) + place(0, -22, crown(TEAL), scale=0.68)),
        "clean-sheet": (PINE, _clean_sheet()),
        "comeback": (CORAL, _comeback()),
        "twelve-tricks": (PLUM, _twelve()),
        "high-count": (BLUE, _treasure()),
        "four-jacks": (PINE, _four_jacks()),
        "full-table": (NAVY, _full_table()),
        "beat-strong": (TEAL, _shield()),
        "beat-master": (darker(PLUM, 0.4), _laurelled_crown()),
        "hat-trick": (CORAL, _hat_trick()),
    }
    return {f"art/badges/{name}.svg": _medal(*medal) for name, medal in medals.items()}
