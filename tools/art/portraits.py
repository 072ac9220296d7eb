"""Round portraits of the opponents and the players, in four moods."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.animals import ANIMALS, paw
from tools.art.faces import MOODS, Mood
from tools.art.motifs import plump_star, sparkle
from tools.art.palette import AMBER, BERRY, BLUE, CORAL, MILK, NAVY, PINE, PLUM, TEAL, darker, lighter
from tools.art.svg import Point, circle, document, dots, edged, ellipse, line, pair, place, ring, shape, soft, symmetric

# The origin is the middle of the disc, whose radius is 100. Nothing can be clipped, so the bust ends on its rim.
BUST = "M-60 79C-57 52 -34 36 0 36C34 36 57 52 60 79A99.2 99.2 0 0 1 -60 79Z"
TILTS: dict[Mood, float] = {"calm": 0, "thinking": -7, "winning": 4, "losing": 7}


def scarf(colour: str) -> str:
    return (
        soft("M14 60L32 56L38 85L20 89Z", darker(colour, 0.12))
        + line("M19 75L34 71.5M20.5 82L35.5 78.5", lighter(colour, 0.6), 2.6)
        + line("M-33 48Q0 70 33 48", colour, 17)
    )


def bow_tie(colour: str) -> str:
    return (
        shape(symmetric("M0 44 L26 44 L12 88 L0 96"), MILK)
        + pair(soft("M2 66L19 57Q23 66 19 75Z", colour, 4))
        + circle(0, 66, 5.5, darker(colour))
    )


def neckerchief(colour: str) -> str:
    spots = dots([(-18, 61), (0, 67), (18, 61), (-8, 75), (8, 75), (0, 83)], 2)
    return soft(symmetric("M0 42 L36 46 Q24 72 0 89"), colour, 4) + shape(spots, MILK)


def collar(colour: str) -> str:
    flap = shape("M0 56C2 76 34 76 37 46L20 42Z", MILK)
    return pair(flap) + shape(dots([(0, 76), (0, 88)], 3.4), colour)


def dungarees(colour: str) -> str:
    bib = shape("M-27 76H27L29 95A99.2 99.2 0 0 1 -29 95Z", colour)
    return pair(line("M29 47L22 78", colour, 9)) + bib + shape(dots([(-21, 80), (21, 80)], 3.2), AMBER)


def chain(jewel: str) -> str:
    """A Master's chain of office."""
    links = dots([(side * x, y) for side in (-1, 1) for x, y in ((39, 52), (34, 61), (26, 68), (17, 73))], 4.4)
    return shape(links, AMBER) + circle(0, 79, 14, AMBER) + circle(0, 79, 11, jewel) + plump_star(0, 79.5, 8.5, MILK)


def bushy_tail() -> str:
    outline = "M-40 80C-84 62 -80 34 -74 14C-96 12 -98 -30 -74 -40C-44 -50 -30 -10 -34 40Z"
    return shape(outline, "#dd8446") + line("M-58 56C-70 34 -52 6 -62 -14Q-70 -24 -78 -14", "#f0b27e", 6)


@dataclass(frozen=True)
class Sitter:
    disc: str
    coat: str
    trim: Callable[[str], str]
    trim_colour: str
    head_y: float = -2
    head_scale: float = 1.3
    temple: Point = (50, -28)
    behind: str = ""


SITTERS = {
    "fox": Sitter("#a9dcc8", PINE, scarf, AMBER, 2, 1.24),
    "bear": Sitter("#ffd882", BERRY, dungarees, BLUE),
    "hare": Sitter("#b4d9f2", CORAL, collar, MILK, 7, 1.2),
    "badger": Sitter("#f6b393", PLUM, bow_tie, AMBER, -5, 1.36),
    "frog": Sitter("#d9c5ee", NAVY, bow_tie, BERRY, -5, 1.34, (76, -30)),
    "cat": Sitter("#fbd0c4", BERRY, collar, AMBER),
    "dog": Sitter("#9fd3e6", NAVY, neckerchief, BERRY),
    "panda": Sitter("#a8d68f", BERRY, scarf, AMBER),
    "mouse": Sitter("#ffe49c", TEAL, collar, AMBER, 4, 1.2),
    "lion": Sitter("#8fd0c8", BLUE, neckerchief, NAVY, -8, 1.24),
    "penguin": Sitter("#c2e6f2", BLUE, scarf, CORAL),
    "pig": Sitter("#c6e3a6", AMBER, dungarees, TEAL),
    "koala": Sitter("#f7c48d", PINE, neckerchief, CORAL, -1, 1.22),
    "hedgehog": Sitter("#cfe6a0", CORAL, dungarees, PINE, -7, 1.28),
    "squirrel": Sitter("#bfe3dc", TEAL, neckerchief, AMBER, 5, 1.2, behind=bushy_tail()),
    "raccoon": Sitter("#ffd9a0", BLUE, scarf, BERRY, -1, 1.26),
    "wolf": Sitter("#f3d27e", NAVY, chain, BERRY, -2, 1.22),
    "lynx": Sitter("#c9c0ec", PLUM, chain, TEAL, 2, 1.2),
}


def sweat_drop(x: float, y: float) -> str:
    drop = edged(symmetric("M0 -11 C3 -5 7 -1 7 3 C7 7 4 10 0 10"), "#6fbdea", MILK, 2)
    return place(x, y, drop, line("M-3.4 3Q-3.4 6 -1 6.6", MILK, 1.5), turn=-14)


def _arm(sitter: Sitter, outline: str) -> str:
    return line(outline, sitter.coat, 20)


def _gesture(sitter: Sitter, fur: str, mood: Mood) -> str:
    """What the paws do and what floats by the head, which tell the mood when the face is too small to."""
    match mood:
        case "calm":
            return ""
        case "thinking":
            bubbles = circle(73, -8, 3.5, MILK) + circle(79, -22, 5.5, MILK) + circle(73, -41, 8.5, MILK)
            return bubbles + line("M40 78L29 58", darker(sitter.coat, 0.3), 20) + paw(25, 50, fur, -32, 1.25)
        case "winning":
            cheer = _arm(sitter, "M46 74Q63 60 69 42") + paw(72, 33, fur, 18, 1.2)
            return pair(cheer, sparkle(80, -16, 10), sparkle(85, 6, 5))
        case "losing":
            return sweat_drop(*sitter.temple) + pair(_arm(sitter, "M44 74L60 62"), paw(65, 54, fur, 62, 1.1))


def portrait(name: str, mood: Mood) -> str:
    sitter, animal = SITTERS[name], ANIMALS[name]
    figure = (
        circle(0, 0, 99.5, sitter.disc),
        circle(0, 0, 80, lighter(sitter.disc, 0.22)),
        sitter.behind,
        shape(BUST, sitter.coat),
        sitter.trim(sitter.trim_colour),
        ellipse(0, 46, 36, 13, darker(sitter.coat, 0.7), 0.2),
        place(0, sitter.head_y, animal.head(mood), scale=sitter.head_scale, turn=TILTS[mood]),
        _gesture(sitter, animal.paw, mood),
        ring(0, 0, 98, darker(sitter.disc, 0.14), 4),
    )
    return document(200, 200, place(100, 100, *figure))


def files() -> dict[str, str]:
    return {f"art/portraits/{name}-{mood}.svg": portrait(name, mood) for name in SITTERS for mood in MOODS}
