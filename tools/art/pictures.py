"""The pictures on the menu's cream tiles, and the trophy."""

from tools.art.animals import ANIMALS, chin_shadow, paw
from tools.art.brand import little_card
from tools.art.courts import TINTS, court_head
from tools.art.lettering import glyph
from tools.art.motifs import PLAIN_SUIT_COLOURS, leaf, pip, plump_star, sparkle
from tools.art.owl import owl
from tools.art.palette import (
    AMBER,
    BERRY,
    BUTTER,
    CORAL,
    CREAM,
    GOLD,
    LEAF,
    MILK,
    NAVY,
    PINE,
    PLUM,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from tools.art.svg import box, circle, document, ellipse, line, pair, place, shape, soft, symmetric

PUZZLE_PIECE = (
    "M-30 -30H-8C-20 -56 20 -56 8 -30H30V-8C56 -20 56 20 30 8V30H9C20 4 -20 4 -9 30H-30V9C-4 20 -4 -20 -30 -9Z"
)


def _tile(tint: str, *parts: str) -> str:
    cloud = "M34 118C22 60 84 14 160 16C240 18 298 52 290 116C284 172 222 190 158 188C96 186 44 170 34 118Z"
    stars = sparkle(18, 32, 10, AMBER) + sparkle(36, 13, 5, CORAL) + sparkle(306, 186, 8, AMBER)
    return document(320, 200, shape(cloud, lighter(tint, 0.1)), stars, *parts)


def three_five_eight() -> str:
    """Three players, each peering over the number of tricks to be won."""

    def player(name: str, figure: str, colour: str, x: float, y: float, turn: float) -> str:
        animal = ANIMALS[name]
        card = little_card(0, 0, 108, 0, glyph(figure, 0, 4, 66, colour, 12), paper=WHITE)
        head = place(0, -72, chin_shadow(45), animal.head("calm"), scale=0.68)
        return place(x, y, card, head, pair(paw(37, -30, animal.paw, -80, 0.8)), turn=turn)

    return _tile(
        TINTS["C"],
        player("frog", "3", PINE, 74, 134, -9),
        player("bear", "8", NAVY, 246, 134, 9),
        player("fox", "5", BERRY, 160, 128, 0),
    )


def fifty_five() -> str:
    def jack(suit: str, x: float, y: float, turn: float) -> str:
        panel = box(-44, -64, 88, 128, 7, TINTS[suit])
        head = place(0, -12, court_head("J" + suit), scale=0.7)
        return little_card(x, y, 112, turn, panel, head, pip(suit, 0, 42, 26, PLAIN_SUIT_COLOURS[suit]), paper=WHITE)

    return _tile(
        TINTS["H"],
        jack("S", 121, 68, -7),
        jack("H", 199, 68, 7),
        jack("C", 60, 120, -17),
        jack("D", 260, 120, 17),
        box(104, 116, 112, 78, 39, WHITE),
        box(109, 121, 102, 68, 34, BERRY),
        glyph("5", 141, 155, 40, CREAM, 12),
        glyph("5", 179, 155, 40, CREAM, 12),
    )


def teach() -> str:
    return _tile(
        TINTS["D"],
        little_card(214, 66, 88, -8, pip("S", 0, 0, 58, PLAIN_SUIT_COLOURS["S"]), paper=WHITE),
        little_card(256, 122, 96, 12, pip("H", 0, 0, 58, BERRY), paper=WHITE),
        place(104, 100, owl("pointing"), scale=0.96),
    )


def puzzles() -> str:
    question = line("M-19 -20C-19 -46 21 -46 20 -20C19 -4 0 -6 0 12", WHITE, 13) + circle(0, 35, 8, WHITE)
    hare = ANIMALS["hare"]
    return _tile(
        TINTS["S"],
        soft("M58 178C56 130 136 130 136 184Q96 188 58 178Z", CORAL, 4),
        place(88, 110, hare.head("thinking"), scale=0.98, turn=-10),
        little_card(178, 106, 140, 5, box(-43, -63, 86, 126, 7, PLUM), question, paper=WHITE),
        paw(126, 152, hare.paw, 70),
        place(254, 142, soft(PUZZLE_PIECE, GOLD, 5), scale=0.8, turn=14),
        place(254, 138, soft(PUZZLE_PIECE, AMBER, 5), scale=0.8, turn=14),
        place(264, 62, soft(PUZZLE_PIECE, TEAL, 5), scale=0.5, turn=-18),
    )


def cup() -> str:
    """About 150 wide and 160 high, centred on its origin."""
    return (
        pair(line("M44 -56H62Q72 -56 70 -42C68 -20 52 -8 34 -6", GOLD, 10))
        + shape(symmetric("M0 10 L10 10 Q6 40 26 50 L0 50"), GOLD)
        + shape(symmetric("M0 -68 L50 -68 C52 -14 34 20 0 20"), AMBER)
        + shape("M34 -68H50C52 -14 34 20 0 20C24 10 36 -22 34 -68Z", GOLD, 0.55)
        + box(-56, -76, 112, 14, 7, BUTTER)
        + line("M-37 -52Q-37 -28 -29 -12", BUTTER, 6)
        + plump_star(0, -25, 23, MILK)
        + box(-15, 20, 30, 8, 4, BUTTER)
        + box(-36, 48, 72, 26, 6, WOOD)
        + box(-44, 69, 88, 11, 5.5, darker(WOOD))
        + box(-18, 54, 36, 10, 3, BUTTER)
    )


def trophy() -> str:
    laurel = line("M46 80Q84 66 88 16", LEAF, 3) + "".join(
        leaf(x, y, 20, turn + side, LEAF)
        for x, y, turn in ((58, 74, 58), (73, 61, 36), (84, 41, 16))
        for side in (-42, 42)
    )
    confetti = (
        sparkle(-78, -74, 11, BUTTER)
        + sparkle(80, -78, 8, BUTTER)
        + pip("H", -86, -18, 14, CORAL, -16)
        + pip("D", 87, -20, 15, SKY, 16)
    )
    figure = (
        ellipse(0, 88, 56, 6, darker(WOOD, 0.8), 0.2),
        pair(laurel, leaf(88, 19, 20, 4)),
        confetti,
        place(0, 6, cup()),
    )
    return document(220, 220, place(110, 108, *figure, scale=1.06))


def files() -> dict[str, str]:
    pictures = {"358": three_five_eight, "55": fifty_five, "teach": teach, "puzzles": puzzles, "trophy": trophy}
    return {f"art/pictures/{name}.svg": draw() for name, draw in pictures.items()}
