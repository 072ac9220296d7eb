"""What the courts wear and hold. Hats stand on their origin; held things are gripped at theirs."""

from tools.art.motifs import flower, leaf, plump_star
from tools.art.palette import AMBER, BERRY, BUTTER, CORAL, GOLD, INK, MILK, PINE, PINK, SKY, TEAL, WOOD, darker
from tools.art.svg import box, circle, dots, edged, ellipse, line, pair, place, ring, scallops, shape, soft, symmetric

STEEL = "#f2f5f7"
STEEL_SHADE = "#93a5b8"


def tiara(jewel: str) -> str:
    arch = symmetric("M0 -23 Q5 -19 8 -11 Q11 -15 16 -14 Q18 -10 18 -6 Q22 -7 26 -4 L24 4 Q12 -2 0 -2")
    return (
        edged(arch, AMBER, GOLD, 1.6)
        + edged(dots([(0, -26), (-17, -17), (17, -17), (-28, -6), (28, -6)], 2.9), MILK, GOLD, 1)
        + ellipse(0, -10.5, 3.6, 4.8, jewel)
    )


def cap(colour: str, plume: str) -> str:
    feather = shape("M0 0C-6 -14 2 -32 22 -36C20 -30 24 -28 20 -22L15 -20L18 -17C14 -8 8 -2 0 0Z", plume)
    return place(
        0,
        0,
        place(14, -4, feather, line("M0 0Q4 -18 15 -28", darker(plume), 1.3), turn=8),
        shape("M-26 2C-44 -4 -38 -24 -8 -25C18 -26 34 -14 26 2Z", colour),
        line("M-25 2Q0 -5 25 2", darker(colour, 0.3), 8),
        circle(16, -1, 4.6, AMBER),
        turn=-8,
    )


def sceptre() -> str:
    return (
        line("M0 14V-58", GOLD, 5)
        + circle(0, -64, 11, AMBER)
        + line("M-10 -63Q0 -58 10 -63M-6 -50H6", GOLD, 3)
        + circle(0, -78, 4, BERRY)
        + circle(-4, -68, 2.4, BUTTER)
    )


def sword() -> str:
    return (
        edged("M-6 -16V-72L0 -84L6 -72V-16Z", STEEL, STEEL_SHADE, 1.6)
        + line("M0 -18V-70", STEEL_SHADE, 1.4)
        + line("M0 -12V12", WOOD, 6)
        + line("M-13 -17Q0 -11 13 -17", GOLD, 5.5)
        + circle(0, 15, 4.5, GOLD)
    )


def golden_ball() -> str:
    """The Frog King's, from the Grimms' tale."""
    return (
        circle(0, -22, 18, GOLD)
        + circle(-1.2, -23.4, 16, AMBER)
        + line("M-11 -26Q-9 -33 -2 -34", MILK, 3)
        + plump_star(6, -56, 6, MILK)
        + plump_star(-4, -72, 4, MILK)
    )


def honey_dipper() -> str:
    return (
        line("M0 14V-52", WOOD, 5)
        + shape("M4 -54H12V-38A3.2 3.2 0 0 1 5.6 -38Z", GOLD)
        + box(-11, -78, 22, 28, 10, darker(GOLD, 0.25))
        + line("M-7 -75H7M-11 -67H11M-11 -59H11M-7 -51H7", GOLD, 5.6)
    )


def _stem() -> str:
    return line("M0 14Q-3 -20 0 -54", PINE, 3.4) + leaf(-1, -16, 22, 42, PINE) + leaf(-1, -28, 18, -40, PINE)


def rose() -> str:
    bloom = shape(scallops(13, 6), BERRY) + line("M0 0C4 -2 4 5 -1 5C-8 4 -6 -7 1 -7C9 -6 10 2 7 7", PINK, 1.8)
    return _stem() + place(0, -62, bloom)


def tulip() -> str:
    petals = soft(symmetric("M0 -70 L11 -78 C16 -60 10 -51 0 -51"), CORAL, 2)
    return _stem() + shape(symmetric("M0 -82 Q10 -74 7 -62 L0 -56"), BERRY) + petals


def daisy() -> str:
    return _stem() + place(0, -62, shape(scallops(13, 10, 0.5), MILK), circle(0, 0, 7, GOLD))


def fan() -> str:
    cloth = "M0 -6L-21 -52Q-18 -63 -10 -61Q-6 -69 0 -64Q6 -69 10 -61Q18 -63 21 -52Z"
    return (
        soft(cloth, CORAL, 2)
        + line("M0 12V-38M2 12L-13 -35M-2 12L13 -35", darker(CORAL, 0.4), 2)
        + flower(0, -50, 8, MILK)
    )


def arrow() -> str:
    flights = pair(soft("M1 -26L8 -20V-9L1 -15Z", BERRY, 1.5))
    head = edged("M0 -84L9 -63L0 -67L-9 -63Z", STEEL, STEEL_SHADE, 1.8)
    return flights + line("M0 10V-68", WOOD, 3.6) + head


def pennant() -> str:
    flag = soft("M2 -76H25L17 -64L25 -52H2Z", CORAL, 2)
    return place(-5, 0, flag, line("M0 16V-78", WOOD, 4), circle(0, -81, 4.4, GOLD), plump_star(10, -64, 5, MILK))


def trumpet() -> str:
    return (
        line("M0 -16H6Q11 -16 11 -22V-36Q11 -42 5 -42H0", GOLD, 3.2)
        + soft(symmetric("M0 -74 L15 -74 C5 -64 2 -54 1.6 16 L0 16"), GOLD, 2)
        + ellipse(0, -75, 16.5, 5, AMBER)
        + ellipse(0, -75, 10, 2.4, darker(GOLD))
    )


def lollipop() -> str:
    swirl = line("M0 0A2.5 2.5 0 0 1 5 0A5 5 0 0 1 -5 0A7.5 7.5 0 0 1 10 0A10.5 10.5 0 0 1 -11 0", MILK, 2.4)
    bow = pair(soft("M0 -38L8 -42V-34Z", BERRY, 2.4))
    return line("M0 14V-50", WOOD, 3.6) + place(0, -63, circle(0, 0, 16, TEAL), place(0, -1, swirl)) + bow


def ermine() -> str:
    """The collars hang from the chin."""
    fur = shape(symmetric("M0 -14 L36 -18 C54 -12 58 6 44 12 C30 19 10 18 0 10"), MILK)
    spots = pair(line("M44 -3V1M32 6V10M18 6V10", INK, 2.6))
    return fur + spots + circle(0, 12, 7, GOLD) + circle(0, 12, 3.6, BERRY)


def lace() -> str:
    frill = "M-38 -14A9 9 0 0 0 -38 3A9 9 0 0 0 -24 12A9 9 0 0 0 -8 16A9 9 0 0 0 8 16"
    frill += "A9 9 0 0 0 24 12A9 9 0 0 0 38 3A9 9 0 0 0 38 -14Z"
    pearls = dots([(-29, -1), (-22, 3), (-15, 6), (-8, 8), (8, 8), (15, 6), (22, 3), (29, -1)], 2.8)
    return shape(frill, MILK) + shape(pearls, GOLD) + circle(0, 10, 4.4, SKY) + ring(0, 10, 4.6, GOLD, 2)


def points() -> str:
    collar = soft(symmetric("M0 -14 L34 -16 L46 4 L28 2 L24 17 L10 8 L0 20"), AMBER)
    return collar + shape(dots([(-47, 6), (-24, 19), (0, 23), (24, 19), (47, 6)], 3.2), MILK)
