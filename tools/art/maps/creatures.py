"""Small animals to discover. Each stands on x, y, and those in profile look to the right."""

from tools.art.animals import ANIMALS, PENGUIN
from tools.art.motifs import pip
from tools.art.palette import AMBER, BERRY, BUTTER, CHARCOAL, CORAL, INK, MILK, PINK, WOOD, darker, lighter
from tools.art.svg import Point, circle, ellipse, line, pair, place, shape, soft


def _eyes(*centres: Point, colour: str = INK, width: float = 3) -> str:
    return line("".join(f"M{x} {y}v.5" for x, y in centres), colour, width)


def peeping(name: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """An opponent's head, centred on x, y, to put behind a bush or in a window."""
    return place(x, y, ANIMALS[name].head("calm"), scale=size, turn=turn)


def sheep(x: float, y: float, size: float = 1) -> str:
    wool = "M-16 -9a8 8 0 0 1 -4 -15a9 9 0 0 1 14 -7a9 9 0 0 1 15 1a9 9 0 0 1 9 14a8 8 0 0 1 -12 8a14 14 0 0 1 -22 -1Z"
    return place(
        x,
        y,
        line("M-10 0V-9M8 0V-9", CHARCOAL, 4),
        shape(wool, MILK),
        line("M19 -25v5", CHARCOAL, 13),
        line("M9 -26l10 -2l10 2", CHARCOAL, 4),
        _eyes((16, -24), (22, -24), colour=MILK, width=2.4),
        scale=size,
    )


def butterfly(x: float, y: float, colour: str, turn: float = 0) -> str:
    wings = shape("M0 0C4 -16 20 -12 10 1C16 12 2 13 0 2C-2 13 -16 12 -10 1C-20 -12 -4 -16 0 0Z", colour)
    return place(x, y, wings, line("M0 -4V6", INK, 2.4), turn=turn)


def bee(x: float, y: float) -> str:
    wings = line("M-1 -5l-3 -5M2 -5l2 -5", MILK, 5)
    return place(x, y, wings, ellipse(0, 0, 8, 5.5, AMBER), line("M-4 -4v8M0 -4v9M5 -1v.1", INK, 2))


def snail(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        line("M-16 -3H10Q15 -3 15 -13", BUTTER, 7),
        line("M13 -15l-2 -8M17 -15l3 -7", BUTTER, 2),
        circle(-3, -14, 11, CORAL),
        line("M-3 -14a2 2 0 0 1 3 3a5 5 0 0 1 -8 -6a7 7 0 0 1 11 0M16 -13v.1", darker(CORAL, 0.5), 1.8),
        scale=size,
    )


def mole(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        line("M0 -10V-18", "#5c5560", 20),
        shape("M-25 0Q-16 -14 0 -9Q16 -14 25 0Z", "#a87850"),
        line("M0 -17h.1M-10 -10h2M8 -10h2", PINK, 5),
        _eyes((-4, -22), (4, -22), colour=MILK, width=2),
        scale=size,
    )


def hedgehog(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        soft("M6 -18L25 -6Q18 0 4 -1Z", "#f3d6ac"),
        soft("M-20 -1l-4 -7l5 -2l-2 -8l7 0l1 -8l6 4l5 -6l4 6l7 -2l0 7l5 2Q6 -8 10 -1Z", "#7a5240", 2),
        _eyes((16, -9), (26, -7)),
        circle(-4, -29, 7, BERRY),
        scale=size,
    )


def bird(x: float, y: float, size: float = 1, colour: str = MILK, wing: str | None = None) -> str:
    """A duck, a gull or a chick, without its legs."""
    return place(
        x,
        y,
        soft("M15 -25l9 3l-9 2Z", "#f08a2c", 2),
        shape("M-19 -19Q-8 -13 3 -17A9 9 0 1 1 15 -16Q20 0 0 0Q-17 0 -19 -19Z", colour),
        shape("M-11 -11H6Q4 -3 -3 -4Q-9 -5 -11 -11Z", wing or darker(colour, 0.12)),
        _eyes((11, -24), width=2.6),
        scale=size,
    )


def hen(x: float, y: float, size: float = 1, colour: str = MILK) -> str:
    legs, comb = line("M-3 0v-7M4 0v-7", CORAL, 2), line("M5 -37l-1 -3M9 -38v-4M13 -37l1 -3M17 -23v2", BERRY, 4)
    return place(x, y, legs, comb, bird(0, -6, 1, colour), scale=size)


def fish(x: float, y: float, colour: str, turn: float = 0) -> str:
    body = soft("M14 0Q2 -13 -10 -1L-17 -6V6L-10 1Q2 13 14 0Z", colour, 2)
    return place(x, y, body, _eyes((7, -2), width=2.4), turn=turn)


def crab(x: float, y: float, size: float = 1) -> str:
    red = "#e4604a"
    limbs = line("M10 -6l9 5M12 -10l10 2M10 -14q9 -2 9 -9M4 -16v-7", red, 2.6) + shape(
        "M19 -20a6 6 0 0 1 -3 -11l3 6l3 -6a6 6 0 0 1 -3 11Z", red
    )
    face = _eyes((-4, -24), (4, -24), colour=MILK, width=6.5) + line("M-4 -24v.1M4 -24v.1M-4 -11q4 4 8 0", INK, 2.2)
    return place(x, y, pair(limbs), ellipse(0, -10, 14, 9, red), face, scale=size)


def whale(x: float, y: float, size: float = 1) -> str:
    body = "M44 0C48 -44 -10 -44 -22 -12Q-32 -6 -36 -20Q-24 -24 -24 -36Q-36 -36 -40 -28"
    body += "Q-46 -36 -57 -32Q-54 -22 -45 -20Q-46 -6 -38 0Z"
    return place(
        x,
        y,
        shape(body, "#4a74b4"),
        line("M16 -38v-10q-2 -9 -11 -5M16 -48q2 -9 11 -5M-44 1H50", MILK, 3),
        line("M24 -18v1M28 -9q7 3 13 -2", INK, 2.6),
        scale=size,
    )


def camel(x: float, y: float, size: float = 1) -> str:
    fur = "#a8683e"
    return place(
        x,
        y,
        line("M-20 -30L-23 0M-13 -28L-11 0M8 -28L6 0M14 -30L19 0M-25 -38l-4 12", fur, 4.5),
        shape("M-26 -30Q-28 -44 -18 -48Q-4 -70 10 -48Q20 -44 19 -30Q-4 -20 -26 -30Z", fur),
        line("M14 -36Q30 -34 30 -58H39", fur, 10),
        shape("M-16 -51Q-4 -67 8 -51V-32H-16Z", "#2a8c8c"),
        pip("D", -4, -44, 15, BUTTER),
        _eyes((33, -60), width=2.4),
        scale=size,
    )


def bat(x: float, y: float, turn: float = 0) -> str:
    wings = "M0 -4l4 -6l2 6Q16 -14 27 -2q-7 -2 -9 5q-6 -4 -10 3Q0 12 -8 6q-4 -7 -10 -3q-2 -7 -9 -5Q-16 -14 -6 -4l2 -6Z"
    return place(x, y, shape(wings, "#a48fd0"), line("M-3 0v.1M3 0v.1", INK, 2.6), turn=turn)


def dragon(x: float, y: float, size: float = 1) -> str:
    """Asleep."""
    green = "#63b98a"
    return place(
        x,
        y,
        soft("M-46 -26l-4 -16l14 2l2 -16l13 7l9 -14l9 14l13 -6l1 16Z", AMBER),
        line("M-36 -7H-62Q-78 -8 -74 -26", green, 12),
        pip("S", -72, -38, 24, AMBER, 12),
        shape("M-52 0C-54 -66 30 -66 30 0Z", green),
        soft("M0 -32Q-10 -50 -36 -34Q-26 -30 -28 -20Q-18 -26 -14 -16Q-10 -28 0 -32Z", darker(green, 0.25)),
        line("M26 -38l-6 -11M40 -40l-1 -12", BUTTER, 6),
        shape("M12 -18C12 -48 52 -48 56 -26C80 -30 80 0 58 0H30Q12 0 12 -18Z", lighter(green, 0.15)),
        line("M32 -23q5 6 11 0M65 -18v1M48 -9q8 4 16 1", INK, 2.2),
        circle(28, -12, 5, PINK),
        line("M70 -44h7l-7 8h7M82 -62h10l-10 11h10", MILK, 2),
        scale=size,
    )


def penguin(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        line("M-11 -24l-8 11M11 -24l9 -8", PENGUIN, 6),
        ellipse(0, -21, 14, 20, PENGUIN),
        shape("M0 -31C4 -40 12 -32 9 -22C15 2 -15 2 -9 -22C-12 -32 -4 -40 0 -31Z", MILK),
        line("M-8 -1h4M4 -1h4M-1 -25h2", AMBER, 4),
        _eyes((-5, -30), (5, -30), width=2.6),
        scale=size,
    )


def cat(x: float, y: float, size: float = 1, colour: str = WOOD) -> str:
    return place(
        x,
        y,
        line("M8 -2Q22 -2 18 -18", colour, 4),
        soft("M-10 0Q-12 -14 -5 -20Q-12 -24 -9 -37L-3 -33H3L9 -37Q12 -24 5 -20Q12 -14 10 0Z", colour, 2),
        _eyes((-4, -27), (4, -27), colour=MILK, width=2.6),
        scale=size,
    )
