"""The stickers that a child collects, one for each chapter. Each object is about 160 high and centred on its origin."""

from tools.art.faces import eyes, plain_mouth
from tools.art.motifs import crown, flower, leaf, pip, sparkle
from tools.art.palette import (
    AMBER,
    BERRY,
    BLUE,
    BUTTER,
    CARD_EDGE,
    CHARCOAL,
    CORAL,
    GOLD,
    INK,
    LEAF,
    MILK,
    NAVY,
    PINE,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from tools.art.svg import (
    box,
    circle,
    document,
    dots,
    edged,
    ellipse,
    line,
    pair,
    place,
    shape,
    silhouette,
    soft,
    symmetric,
)

RED = "#e04a44"


def _face(x: float, y: float, size: float = 1) -> str:
    cheeks = pair(ellipse(27, 11, 7, 4.8, "#f7a29a"))
    return place(x, y, cheeks, eyes("calm", 17, 0, 1.1), plain_mouth("calm", 11, 0.8), scale=size)


def ladybird() -> str:
    return place(
        0,
        2,
        pair(
            line("M50 -6L66 -14M54 24L70 26M42 52L56 64M12 -58Q16 -72 27 -74", CHARCOAL, 6),
            circle(29, -74, 7, CHARCOAL),
        ),
        ellipse(0, 20, 59, 58, RED),
        shape("M52 -8C76 44 30 90 -18 75C30 74 60 40 52 -8Z", darker(RED, 0.15)),
        line("M0 -10V76", CHARCOAL, 4),
        pair(pip("H", 33, 17, 27, CHARCOAL, -10), shape(dots([(19, 52)], 9) + dots([(41, 45)], 5), CHARCOAL)),
        ellipse(0, -30, 42, 34, CHARCOAL),
        ellipse(0, -26, 33, 24, "#ffe6c8"),
        _face(0, -30, 0.82),
        turn=14,
    )


def apple() -> str:
    return (
        line("M0 -38Q-2 -60 -12 -72", WOOD, 9)
        + leaf(-2, -50, 62, 66, LEAF, PINE)
        + shape(symmetric("M0 -38 C30 -60 72 -40 70 6 C68 50 40 86 12 75 Q6 73 0 73"), RED)
        + shape("M60 -27C86 14 54 90 12 75C46 66 70 20 60 -27Z", darker(RED, 0.15))
        + line("M-54 -4Q-52 -22 -38 -28", lighter(RED, 0.6), 8)
        + _face(0, 15, 1.3)
    )


def paper_boat() -> str:
    waves = (
        "M-76 48q12 -14 25 0q13 -14 26 0q12 -14 25 0q12 -14 25 0q13 -14 26 0q12 -14 25 0Q72 70 50 70H-50Q-72 70 -76 48Z"
    )
    return (
        line("M0 -40V-74", WOOD, 4)
        + soft("M3 -75L32 -66L3 -56Z", RED)
        + soft("M-78 -6L0 -14L78 -6L40 30H-40Z", GOLD)
        + soft("M0 -50L44 16H-44Z", BUTTER)
        + soft("M0 -50L44 16H1Z", "#fbcb62")
        + soft("M-78 -6L0 12L78 -6L48 54H-48Z", AMBER)
        + _face(0, 25, 0.85)
        + place(0, 6, soft(waves, "#56aede"), line("M-46 60H-26M-6 61H8M28 60H46", MILK, 3.5))
    )


def cottage() -> str:
    wall = "#ffe2b0"
    window = box(22, 16, 24, 24, 4, WOOD) + box(25, 19, 18, 18, 2, SKY) + line("M34 18V38M24 28H44", WOOD, 2)
    return (
        box(28, -66, 19, 44, 4, darker(CORAL, 0.25))
        + soft("M-54 70V-8L0 -60L54 -8V70Z", wall, 6)
        + line("M-54 4H54M-30 -30V4M30 -30V4", WOOD, 4)
        + line("M-68 0L0 -66L68 0", RED, 18)
        + pip("H", 0, -20, 27, RED)
        + pair(window, box(20, 42, 28, 8, 3, LEAF), shape(dots([(25, 42), (34, 41), (43, 42)], 3.6), RED))
        + shape("M-15 70V36A15 15 0 0 1 15 36V70Z", TEAL)
        + circle(8, 50, 2.8, BUTTER)
        + line("M-62 72H62", LEAF, 11)
    )


def lighthouse() -> str:
    return (
        pair(soft("M18 -48L62 -64Q68 -46 62 -28L18 -42Z", BUTTER))
        + shape("M-21 -26H21L33 70H-33Z", "#f8ead0")
        + shape("M-23 -10H23L26 12H-26ZM-29 34H29L33 68H-33Z", RED)
        + box(-17, -58, 34, 30, 3, AMBER)
        + circle(0, -44, 8, MILK)
        + soft("M-22 -58Q0 -84 22 -58Z", RED, 5)
        + circle(0, -76, 5, NAVY)
        + line("M-27 -27H27M-17 -55V-28M17 -55V-28", NAVY, 5)
        + circle(0, 1, 6, NAVY)
        + shape("M-9 68V48A9 9 0 0 1 9 48V68Z", NAVY)
        + soft("M-58 64q14 -14 29 0q15 -14 29 0q14 -14 29 0q15 -14 29 0Q54 80 36 80H-36Q-54 80 -58 64Z", "#56aede")
    )


def toadstool() -> str:
    return (
        leaf(-26, 74, 44, -56, LEAF)
        + leaf(26, 74, 38, 58, LEAF)
        + ellipse(0, 2, 62, 16, "#d9b48a")
        + shape(symmetric("M0 -4 L26 -4 C32 20 44 54 32 70 Q24 78 0 78"), "#fbe5c0")
        + shape(symmetric("M0 -74 C44 -74 76 -38 78 -10 C78 10 40 2 0 2"), RED)
        + shape(dots([(-34, -38), (22, -48)], 13) + dots([(-2, -18), (52, -20)], 9) + dots([(-58, -14)], 7), MILK)
        + shape(dots([(-10, -60), (27, -14)], 5.5), MILK)
        + _face(0, 39, 0.88)
    )


def shell() -> str:
    rose = "#f59c9c"
    fan = "M-22 36L-70 0A19 19 0 0 1 -60 -36A21 21 0 0 1 -23 -60A28 28 0 0 1 23 -60A21 21 0 0 1 60 -36"
    return (
        soft(fan + "A19 19 0 0 1 70 0L22 36Z", rose, 5)
        + pair(line("M8 20L22 -56M14 24L57 -34M20 30L66 0", darker(rose, 0.14), 4))
        + shape("M-74 34Q0 6 74 34C66 82 -66 82 -74 34Z", "#e57883")
        + ellipse(0, 36, 68, 16, "#ffd3c6")
        + circle(0, 13, 33, "#e6d9ea")
        + circle(-1.5, 11, 30.5, WHITE)
        + _face(0, 11, 0.76)
        + sparkle(42, -22, 11)
    )


def chick() -> str:
    down = "#ffd24f"
    return (
        line("M0 -56Q-4 -70 -14 -72M2 -56Q4 -72 14 -76", down, 8)
        + pair(leaf(40, 12, 48, 52, AMBER))
        + ellipse(0, -6, 51, 54, down)
        + pair(ellipse(32, -4, 8, 5.5, "#f7a172"))
        + eyes("calm", 20, -19, 1.2)
        + soft("M0 -14L10 -7L0 3L-10 -7Z", CORAL)
        + soft("M-58 14L-39 30L-20 14L0 30L20 14L39 30L58 14C62 96 -62 96 -58 14Z", "#a9dce4", 4)
        + shape(dots([(-32, 48), (-8, 60), (14, 46), (34, 54)], 4.5), "#7cbfd0")
    )


def cactus() -> str:
    return (
        line("M-20 8H-40Q-56 8 -56 -10V-24M20 -4H40Q56 -4 56 -22V-38", darker(LEAF, 0.08), 24)
        + box(-33, -66, 66, 110, 33, LEAF)
        + line("M-18 12v7M0 16v7M18 10v7M-16 -48v6M-56 -22v7M56 -34v7M48 -6h-6M-48 7h6", "#c4e6a4", 3)
        + _face(0, -20, 0.86)
        + flower(16, -64, 18, "#f582a0", BUTTER)
        + soft("M-36 44H36L28 78H-28Z", CORAL, 5)
        + box(-45, 31, 90, 19, 6, lighter(CORAL, 0.2))
        + line("M-24 66l8 -7l8 7l8 -7l8 7l8 -7l8 7", BUTTER, 3.5)
    )


def crystal() -> str:
    def prism(x: float, turn: float, size: float, colour: str) -> str:
        return place(
            x,
            62,
            soft("M-22 0L-34 -100L0 -138L34 -100L22 0Z", colour, 4),
            shape("M-22 0L-34 -100L0 -138L-18 -96L-12 0Z", lighter(colour, 0.45)),
            shape("M22 0L34 -100L0 -138L18 -96L12 0Z", darker(colour, 0.14)),
            scale=size,
            turn=turn,
        )

    return (
        prism(-24, -27, 0.68, "#5cc8d4")
        + prism(24, 27, 0.74, "#f58fb4")
        + prism(0, 0, 1, "#b48ae6")
        + _face(0, -10, 0.8)
        + soft("M-54 76Q-52 52 -26 56Q0 42 24 56Q52 50 54 76Z", "#6d6488", 5)
        + sparkle(-18, -42, 12)
    )


def snowman() -> str:
    snow, shade = "#eef7fd", "#b5d3ec"
    return (
        pair(line("M40 26L68 4M58 12L72 16M60 10L59 -3", WOOD, 5))
        + edged(dots([(0, 38)], 44), snow, shade, 4)
        + edged(dots([(0, -22)], 36), snow, shade, 4)
        + line("M-28 10Q0 23 28 10M20 16L26 42", RED, 13)
        + shape(dots([(-2, 40), (-2, 58)], 4.6), INK)
        + _face(0, -25, 0.85)
        + soft("M-2 -24L10 -19.5L-2 -19Z", "#f08a2c")
        + shape("M-32 -44C-30 -82 30 -82 32 -44Z", TEAL)
        + line("M-31 -43Q0 -52 31 -43", lighter(TEAL, 0.4), 11)
        + circle(0, -74, 9, AMBER)
    )


def royal_crown() -> str:
    cushion = soft("M-70 34Q0 20 70 34Q62 48 72 62Q0 76 -72 62Q-62 48 -70 34Z", BLUE, 8)
    jewels = pip("H", 0, -2, 32, BERRY) + pip("C", -38, 4, 19, PINE) + pip("S", 38, 4, 19, NAVY)
    return place(0, -8, cushion, pair(circle(74, 66, 7, AMBER)), place(0, 36, crown(AMBER), scale=2.25), jewels)


SOUVENIRS = {
    "meadow": ladybird,
    "orchard": apple,
    "river": paper_boat,
    "village": cottage,
    "harbour": lighthouse,
    "forest": toadstool,
    "island": shell,
    "farm": chick,
    "desert": cactus,
    "cave": crystal,
    "snow": snowman,
    "castle": royal_crown,
}


def sticker(drawing: str) -> str:
    """The drawing with a white edge, and a thin rim that parts the edge from a pale page."""
    rim = place(0, 1, silhouette(drawing, lighter(CARD_EDGE, 0.3), 11))
    return document(200, 200, place(100, 99, rim, silhouette(drawing, WHITE, 9.5), drawing))


def files() -> dict[str, str]:
    return {f"art/souvenirs/{key}.svg": sticker(draw()) for key, draw in SOUVENIRS.items()}
