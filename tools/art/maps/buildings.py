"""Houses, boats and other things that were built. Each stands on x, y."""

from tools.art.maps.land import DOT, repeated
from tools.art.motifs import PLAIN_SUIT_COLOURS, pip
from tools.art.palette import AMBER, BERRY, BLUE, BUTTER, CORAL, GOLD, INK, MILK, NAVY, TEAL, WOOD, darker, lighter
from tools.art.svg import box, circle, edged, ellipse, line, pair, place, ring, shape, soft

STONE = "#f6e6d4"


def arch(x: float, y: float, width: int, height: int) -> str:
    """The outline of a door or window whose sill is centred on x, y."""
    return f"M{x - width / 2:g} {y}v{width / 2 - height:g}a1 1 0 0 1 {width} 0v{height - width / 2:g}Z"


def house(x: float, y: float, size: float, wall: str, roof: str, suit: str | None = None, wintry: bool = False) -> str:
    """A half-timbered gable, 70 wide and 100 high."""
    windows = repeated("h11v13h-11Z", [(-23, -55), (12, -55), (-23, -27)])
    return place(
        x,
        y,
        shape("M14 -70V-96H24V-64Z", darker(roof)),
        shape("M-32 0V-60L0 -94L32 -60V0Z", wall),
        line("M-31 -35H31M-31 -61H31M-6 -60V-36M6 -60V-36", darker(wall, 0.3), 2.4),
        edged(windows, BUTTER if wintry else "#6fa3c4", MILK, 2),
        shape(arch(13, 0, 16, 27), darker(roof)),
        line("M-36 -58L0 -96L36 -58", roof, 9),
        line("M-37 -63L0 -101L37 -63", MILK, 6) if wintry else "",
        pip(suit, 0, -73, 14, darker(roof)) if suit else "",
        scale=size,
    )


def cottage(x: float, y: float, size: float, wall: str, roof: str) -> str:
    """Seen from its long side, 90 wide and 70 high."""
    return place(
        x,
        y,
        box(-40, -38, 80, 38, 0, wall),
        soft("M-45 -36L-32 -64H14V-73H22V-64H32L45 -36Z", roof, 4),
        edged(repeated("h13v13h-13Z", [(-31, -26), (18, -26)]) + arch(-10, -44, 11, 13), "#6fa3c4", MILK, 2),
        shape(arch(0, 0, 16, 27), darker(roof)),
        scale=size,
    )


def tower(x: float, y: float, height: int, roof: str, flag: str = AMBER, size: float = 1) -> str:
    """36 wide; the roof and its flag add 58 to the height."""
    return place(
        x,
        y - height * size,
        box(-18, 0, 36, height, 0, STONE),
        shape(f"M9 0h9v{height}h-9Z", darker(STONE, 0.1)),
        edged("M0 -38V-57l17 5l-17 5Z", flag, flag, 2),
        soft("M-23 2Q-8 -16 0 -40Q8 -16 23 2Q0 7 -23 2Z", roof),
        shape(arch(-1, 32, 11, 18), GOLD),
        scale=size,
    )


def palace(x: float, y: float, size: float = 1) -> str:
    """About 210 wide and 150 high."""
    return place(
        x,
        y,
        tower(-38, 0, 76, BLUE),
        tower(38, 0, 76, BLUE),
        tower(0, 0, 98, BERRY),
        battlements(-77, 0, 7, 44),
        tower(-84, 0, 54, BERRY),
        tower(84, 0, 54, BERRY),
        shape(arch(0, 0, 28, 36), WOOD),
        scale=size,
    )


def battlements(x: float, y: float, count: int, height: int, colour: str = "#ead3c2") -> str:
    """A wall that runs to the right from x, 22 for each tooth."""
    return shape(f"M{x} {y}v{8 - height}" + "h4v-8h14v8h4" * count + f"V{y}Z", colour)


def windmill(x: float, y: float, size: float = 1) -> str:
    sails = edged("M0 46V-46H13V-12H0V12H-13V46Z", MILK, WOOD, 2.4)
    return place(
        x,
        y,
        shape("M-24 0L-15 -66H15L24 0Z", STONE),
        soft("M-18 -64Q0 -94 18 -64Z", BERRY),
        shape(arch(0, 0, 14, 22), WOOD),
        place(0, -66, sails, turn=30),
        place(0, -66, sails, circle(0, 0, 5, WOOD), turn=120),
        scale=size,
    )


def barn(x: float, y: float, size: float = 1) -> str:
    red = "#cf4a42"
    return place(
        x,
        y,
        box(48, -78, 34, 78, 0, "#c3ccd4"),
        shape("M46 -78a19 19 0 0 1 38 0Z", TEAL),
        line("M50 -58H81M50 -38H81M50 -18H81", "#a3afbb", 2),
        shape("M-52 0V-48L-34 -80L0 -96L34 -80L52 -48V0Z", red),
        line("M-56 -44L-35 -81L0 -97L35 -81L56 -44", darker(red, 0.5), 7),
        edged("M-24 -1V-44H24V-1ZM0 -44V-1L-24 -44M0 -1L24 -44M-24 -1L0 -44L24 -1", darker(red, 0.15), MILK, 3),
        pip("H", 0, -67, 22, MILK),
        scale=size,
    )


def tractor(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        line("M22 -30V-44", INK, 3),
        soft("M-24 -14V-50H0L4 -31H30V-14Z", TEAL, 5),
        shape("M-20 -46H-4L-1 -31H-20Z", "#d5eef5"),
        edged("M-28 -15a12 12 0 1 0 0 -1ZM16 -9a7 7 0 1 0 0 -1Z", AMBER, INK, 7),
        scale=size,
    )


def haystack(x: float, y: float, size: float = 1) -> str:
    straw = line("M-16 -8l3 -10M0 -24v-10M4 -6v-9M17 -10l-3 -11", GOLD, 2)
    return place(x, y, shape("M-28 0C-28 -58 28 -58 28 0Z", "#fbd765"), straw, scale=size)


def fence(x: float, y: float, posts: int, colour: str = MILK) -> str:
    length = 18 * (posts - 1) + 12
    rails = f"M{x - 6} {y - 8}h{length}m0 -9h{-length}"
    return line(rails + repeated("v-23", [(x + 18 * post, y) for post in range(posts)]), colour, 4)


def bunting(x: float, y: float, width: int, sag: int = 16) -> str:
    count = width // 20
    shares = [(flag + 0.5) / count for flag in range(count)]
    knots = [(x + width * share - 6, y + 4 * sag * share * (1 - share)) for share in shares]
    flags = (shape(repeated("h13l-6 14Z", knots[at::3]), colour) for at, colour in enumerate((BERRY, AMBER, TEAL)))
    return "".join(flags) + line(f"M{x} {y}q{width / 2:g} {2 * sag} {width} 0", WOOD, 1.5)


def lantern(x: float, y: float, size: float = 1) -> str:
    glass = edged("M-6 0L-9 -18H9L6 0Z", BUTTER, NAVY, 2.4) + soft("M-11 -19L0 -27L11 -19Z", NAVY, 2)
    return place(x, y, circle(0, -10, 24, BUTTER, 0.25), glass, scale=size)


def lamp_post(x: float, y: float, size: float = 1) -> str:
    return place(x, y, line("M0 0V-70M-7 0H7M-6 -60H6", NAVY, 4.5), lantern(0, -70), scale=size)


def barrel(x: float, y: float, size: float = 1, fruit: str | None = None) -> str:
    heap = line(repeated(DOT, [(-10, -38), (0, -39), (10, -38), (-5, -46), (5, -46)]), fruit, 11) if fruit else ""
    staves = shape("M-15 0Q-22 -18 -15 -36H15Q22 -18 15 0Z", "#b57c48")
    return place(x, y, heap, staves, line("M-17 -9H17M-17 -27H17", darker(WOOD), 3), scale=size)


def crate(x: float, y: float, size: float, suit: str) -> str:
    boards = edged("M-18 0V-36H18V0Z", "#e6b878", WOOD, 4)
    return place(x, y, boards, pip(suit, 0, -18, 20, PLAIN_SUIT_COLOURS[suit]), scale=size)


def sailing_boat(x: float, y: float, size: float, hull: str, suit: str | None = None) -> str:
    return place(
        x,
        y,
        line("M0 -12V-86", WOOD, 3),
        soft("M5 -78Q36 -56 38 -22H5ZM-5 -68L-32 -22H-5Z", MILK, 2),
        pip(suit, 18, -40, 18, PLAIN_SUIT_COLOURS[suit]) if suit else "",
        soft("M-42 -15H46Q40 0 28 0H-28Q-38 -2 -42 -15ZM1 -88l14 4l-14 3Z", hull),
        scale=size,
    )


def steamer(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        shape("M-16 -42L-19 -66H-3L0 -42Z", AMBER),
        shape("M-44 -20V-34H-30V-46H22V-34H36V-20Z", MILK),
        soft("M-58 -21H64L50 0H-50Z", NAVY),
        line("M-50 -1H50M-17 -62H-4", BERRY, 5),
        line(repeated(DOT, [(across, -31) for across in range(-22, 22, 12)]), BLUE, 6),
        line("M-18 -76h.1M-30 -83h-6M-52 -86h-12", MILK, 11),
        scale=size,
    )


def lighthouse(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        pair(shape("M8 -92L70 -108V-76Z", BUTTER, 0.7)),
        shape("M-19 0L-12 -82H12L19 0Z", MILK),
        shape("M-18 -14L-16 -32H16L18 -14ZM-15 -48L-13 -66H13L15 -48ZM-14 -101Q0 -124 14 -101Z", BERRY),
        box(-9, -101, 18, 18, 0, AMBER),
        line("M-16 -82H16M0 -42v4M0 -9v6", NAVY, 5),
        scale=size,
    )


def life_ring(x: float, y: float) -> str:
    return place(x, y, ring(0, 0, 13, MILK, 9), line("M0 -11v-4M0 11v4M11 0h4M-11 0h-4", CORAL, 7), turn=45)


def chest(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        edged("M-24 -26L-27 -44Q0 -56 27 -44L24 -26Z", darker(WOOD, 0.35), GOLD, 3),
        ellipse(0, -26, 22, 11, "#ffd45e"),
        edged("M-25 -25H25L23 0H-23Z", WOOD, GOLD, 3),
        pip("S", 0, -13, 14, BUTTER),
        scale=size,
    )


def pyramid(x: float, y: float, size: float = 1) -> str:
    sand = "#f7cf8a"
    return place(
        x,
        y,
        shape("M-84 0L0 -92L84 0Z", sand),
        shape("M30 0L0 -92L84 0Z", "#d9925c"),
        line("M-60 -18h30m16 0h28M-42 -38h16m14 0h22M-22 -58h22", "#e6b070", 2.4),
        scale=size,
    )


def tent(x: float, y: float, size: float = 1) -> str:
    return place(
        x,
        y,
        soft("M-46 0L-40 -30Q-12 -38 0 -58Q12 -38 40 -30L46 0Z", MILK, 2),
        shape("M-34 0L-28 -34L0 -58L-16 -34L-20 0ZM34 0L28 -34L0 -58L16 -34L20 0ZM-1 -56V-74l16 5l-13 5v8Z", BERRY),
        shape("M-13 0Q-3 -14 0 -32Q3 -14 13 0Z", darker(BERRY, 0.6)),
        scale=size,
    )


def igloo(x: float, y: float, size: float = 1) -> str:
    joints = "M-42 -17H42M-32 -33H32M-26 -17V-1M26 -17V-1M-16 -33v15M16 -33v15M0 -46v12"
    return place(
        x,
        y,
        shape("M-47 0A47 47 0 0 1 47 0Z", MILK),
        line(joints, "#b5d3ec", 2),
        edged(arch(0, -2, 24, 26), AMBER, lighter(BLUE, 0.65), 5),
        scale=size,
    )


def card_guard(x: float, y: float, size: float, suit: str) -> str:
    ink = PLAIN_SUIT_COLOURS[suit]
    return place(
        x,
        y,
        line("M-9 0h3V-14M9 0H6V-14M14 -38l10 6M-14 -38l-6 12M25 0V-70", NAVY, 3),
        soft("M25 -82l4 10h-8Z", AMBER),
        box(-16, -56, 32, 44, 5, MILK),
        pip(suit, 0, -33, 20, ink),
        circle(0, -63, 10, "#ffd9b0"),
        shape("M-11 -66a11 12 0 0 1 22 0Z", ink),
        line("M-4 -62v.1M4 -62v.1M-2 -58q2 2 4 0", INK, 1.8),
        scale=size,
    )
