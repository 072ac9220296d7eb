"""The landscapes of the countryside, as layers from back to front."""

from tools.art.animals import PIG
from tools.art.maps import buildings, creatures, plants
from tools.art.maps.land import (
    BIRD,
    DOT,
    FOREGROUND,
    HEIGHT,
    TUFT,
    WIDTH,
    cloud,
    hills,
    lawn,
    rainbow,
    repeated,
    rock,
    scattered,
    sky,
    skyline,
    sun,
)
from tools.art.motifs import pip
from tools.art.palette import (
    AMBER,
    BERRY,
    BLUE,
    BUTTER,
    CORAL,
    LEAF,
    MILK,
    NAVY,
    PINE,
    PINK,
    PLUM,
    SKY,
    TEAL,
    WOOD,
    darker,
)
from tools.art.souvenirs import RED, ladybird
from tools.art.svg import box, circle, edged, ellipse, line, place, shape, soft
from tools.art.woodland import SQUIRREL


def meadow() -> list[str]:
    kite = pip("D", 0, 0, 40, CORAL) + line("M0 -18V18M-14 0H14M0 20q-10 12 0 20t-2 20", MILK, 1.6)
    return [
        sky("#9fd6ef", "#b4dff2", "#c9e9f4", "#def2f2"),
        sun(194, 62),
        rainbow(742, 160, 104),
        cloud(140, 100, 0.5),
        cloud(650, 126, 0.75),
        pip("H", 430, 96, 34, MILK, -12),
        line(repeated(BIRD, [(510, 92), (542, 104)]), "#6f9fbf", 2),
        hills("#a8d8a8", 170, 118, 136, 112, 138, 122, 140, 116),
        plants.copse([(300, 118), (324, 118), (580, 134), (604, 130)], "#7fbf8c"),
        place(330, 86, kite, scale=0.8, turn=24),
        lawn("#a5d474", 1),
        plants.tree(52, 190, 1.3),
        plants.suit_tree("C", 150, 160, 0.9),
        plants.suit_tree("S", 838, 166, 0.9),
        plants.tree(912, 186, 1.15, "#6db56a"),
        creatures.sheep(244, 164),
        creatures.sheep(372, 162, 0.8),
        creatures.sheep(410, 160, 0.55),
        creatures.peeping("hare", 742, 127, 0.34, 8),
        plants.bush(742, 166, 0.8, LEAF, PINK),
        plants.daisies(scattered(3, 7, 3)),
        plants.daisies([(x, 456 + x % 9) for x in range(130, 720, 83)], BUTTER, CORAL),
        plants.tulips([(22, 246), (44, 254), (900, 290)], CORAL),
        plants.tulips([(66, 242), (938, 232), (918, 242)], "#fff09a"),
        creatures.mole(392, 306, 0.9),
        creatures.butterfly(566, 294, CORAL, 16),
        creatures.butterfly(48, 300, PLUM, -20),
        plants.bloom(24, 436, 1.1, MILK, turn=-3),
        plants.suit_flower("H", 64, 438, 0.85, BERRY),
        plants.bloom(930, 438, 1.4, PINK, turn=3),
        plants.bloom(880, 442, 0.85, MILK, turn=-10),
        plants.suit_flower("D", 836, 446, 0.6, CORAL),
        creatures.bee(896, 330),
        place(214, 300, ladybird(), scale=0.16, turn=40),
    ]


def orchard() -> list[str]:
    grass = "#c0d26c"
    ladder = line("M0 0L14 -74M16 0L28 -74M3 -13H18M5 -27H20M8 -41H22M10 -55H25M13 -68H27", "#e9c088", 3)
    hive = shape("M-19 0C-22 -44 22 -44 19 0Z", AMBER) + line("M-17 -9H17M-15 -18H15M-10 -26H10", darker(AMBER), 2)
    swing = line("M0 0V52M22 0V52", MILK, 1.8) + line("M-3 53H25", BERRY, 5)
    return [
        sky("#fbc9a4", "#fcd6b0", "#fde2be", "#fdeccb"),
        cloud(180, 52, 0.9),
        cloud(770, 48, 0.8),
        hills("#d5dc9c", 170, 108, 124, 104, 122, 106),
        plants.copse([(x, 138 - x % 7) for x in range(20, WIDTH, 44)], "#b0c784"),
        lawn(grass, 5),
        plants.tree(164, 164, 1.08, LEAF, RED),
        plants.tree(276, 166, 0.95, "#f7b9c0", MILK),
        place(176, 170, ladder),
        buildings.fence(338, 162, 5),
        buildings.cottage(480, 158, 1.05, MILK, CORAL),
        plants.suit_tree("H", 568, 162, 0.95, "#ee8f9c"),
        place(626, 164, hive, line("M0 -3v-2", WOOD, 8)),
        creatures.bee(608, 118),
        creatures.bee(640, 104),
        plants.tree(700, 166, 1, "#79b35a", BUTTER),
        plants.tree(806, 164, 1.08, LEAF, RED),
        pip("H", 808, 128, 14, RED),
        buildings.barrel(752, 170, 0.7, RED),
        place(54, 176, swing),
        plants.tree(26, 240, 1.6, "#4c9a60", RED),
        plants.tree(936, 240, 1.55, "#4c9a60", "#f59a3c"),
        plants.daisies(scattered(7, 6, 2), "#fbd9d4"),
        line(repeated(DOT, [(58, 246), (20, 254), (906, 246), (836, 440), (420, 460), (436, 463)]), RED, 11),
        creatures.hedgehog(388, 308, 0.9),
        creatures.snail(566, 306, 0.8),
        pip("C", 228, 296, 18, LEAF, 14),
        plants.tulips([(x, 466) for x in (230, 252, 610, 632)], "#ee8f9c"),
        buildings.barrel(28, 432, 1.2, RED),
        buildings.crate(68, 438, 0.7, "D"),
        ellipse(904, 400, 17, 16, SQUIRREL),
        creatures.peeping("squirrel", 904, 374, 0.46, -8),
        plants.bush(908, 446, 1.4, "#4c9a60", PLUM),
    ]


def _fountain() -> str:
    stone = "#a9b4c4"
    return (
        line("M0 -50Q-14 -72 -26 -22M0 -50Q14 -72 26 -22", "#bfe6f7", 4)
        + line("M0 -14V-46M-12 -36H12", stone, 8)
        + box(-40, -20, 80, 20, 5, stone)
        + line("M-40 -20H40", "#cdd5df", 7)
    )


def _market_stall() -> str:
    return (
        line("M-36 0V-58M36 0V-58", WOOD, 4)
        + line(repeated(DOT, [(-26, -27), (-16, -28), (-6, -27)]), RED, 10)
        + line(repeated(DOT, [(7, -27), (17, -28), (27, -27)]), AMBER, 10)
        + box(-40, -25, 80, 25, 3, "#b57c48")
        + shape("M-36 -76H36L45 -56" + "a9 8 0 0 1 -18 0" * 5 + "Z", MILK)
        + shape(
            "M-36 -76h14l-5 20a9 8 0 0 1 -18 0ZM-7 -76H7l2 20a9 8 0 0 1 -18 0ZM22 -76h14l9 20a9 8 0 0 1 -18 0Z", BERRY
        )
        + pip("D", 0, -12, 16, BUTTER)
    )


def village() -> list[str]:
    cobbles = "#dcb494"
    clock = circle(0, 0, 12, MILK) + line("M0 -8V0L5 3", NAVY, 2)
    balloons = (
        line("M0 0L-12 -52M0 0L12 -66", MILK, 1.4) + pip("H", -13, -62, 28, RED, -10) + ellipse(14, -80, 12, 15, SKY)
    )
    return [
        sky("#a9d8ee", "#c0e2f0", "#d8eef0", "#eef6e8"),
        cloud(190, 42, 0.7),
        cloud(806, 80, 0.7),
        hills("#b4d9a6", 170, 110, 96, 124, 104, 120, 100),
        plants.copse([(x, 150) for x in range(330, 660, 21)], "#84bd88"),
        box(0, 158, WIDTH, 330, 0, cobbles),
        line(repeated("h12m10 0h12m-22 11h12", scattered(9, 9, 5, 176, 440)), "#e4c2a4", 8),
        line("M0 161H960", "#bf9c88", 7),
        buildings.house(44, 172, 1.15, "#fbd9a0", BERRY),
        buildings.house(126, 162, 1, "#f7bdb0", NAVY, "C"),
        buildings.house(200, 162, 1.12, MILK, CORAL, "H"),
        buildings.cottage(288, 162, 1.05, "#c4e0d0", BERRY),
        creatures.cat(286, 94, 0.65, NAVY),
        place(400, 164, _market_stall(), scale=0.85),
        place(530, 166, _fountain()),
        buildings.bunting(328, 84, 320, 10),
        buildings.tower(746, 162, 94, TEAL, BERRY),
        place(746, 92, circle(0, 0, 14, AMBER), clock),
        shape(buildings.arch(745, 162, 18, 30), WOOD),
        buildings.house(686, 162, 0.95, "#fbe3a0", BLUE, "S"),
        buildings.cottage(818, 162, 1.05, "#f7c9c0", PLUM),
        buildings.house(908, 172, 1.15, "#cfe3f2", CORAL, "D"),
        plants.tree(30, 244, 0.8, "#6db56a"),
        plants.tree(934, 244, 0.8, "#f7b9c0", MILK),
        creatures.hen(388, 306, 0.62, "#8f9cb8"),
        creatures.cat(572, 308, 0.8, "#d9783c"),
        hills("#8fc478", HEIGHT, *FOREGROUND),
        line(skyline(*FOREGROUND), "#bf9c88", 7),
        plants.tulips([(x, 470) for x in (170, 194, 218, 420, 444, 468, 640, 664, 688)], RED),
        buildings.lamp_post(36, 424, 1.2),
        place(914, 398, balloons),
        buildings.fence(860, 420, 6),
        plants.bush(916, 446, 1.1, LEAF, BUTTER),
    ]


def _trunk(x: float, y: float, size: float, colour: str) -> str:
    """A trunk that leaves the top of the picture."""
    outline = shape(f"M-34 0Q-18 -10 -17 -50V{-y / size:.0f}H17V-50Q18 -10 34 0Q0 6 -34 0Z", colour)
    return place(x, y, outline, line("M-8 -60v-26M7 -96v-30M-5 -124v-16", darker(colour, 0.2), 2.4), scale=size)


def forest() -> list[str]:
    moss = "#6aa572"
    canopy = "M0 0H960V70" + "".join(
        f"a50 40 0 0 1 -80 {rise}" for rise in (-14, -10, -12, -8, -6, 0, 0, 6, 8, 12, 10, 14)
    )
    door = edged(buildings.arch(0, 0, 22, 34), AMBER, darker(WOOD, 0.4), 3) + pip("H", 0, -20, 10, BERRY)
    tail = shape("M0 0C-10 -30 14 -46 34 -42C42 -20 26 0 0 0Z", "#ec7f35") + shape(
        "M16 -40Q24 -44 34 -42Q37 -34 35 -26Z", MILK
    )
    return [
        box(0, 0, WIDTH, 170, 0, "#c6e4b4"),
        line(repeated("V0", [(x + x % 23, 150) for x in range(20, WIDTH, 62)]), "#a9d2a4", 13),
        plants.firs([(x, 158 - x % 11) for x in range(8, WIDTH, 29)], "#80b996"),
        lawn(moss, 11),
        shape(
            "M380 20h50L364 170q-40 12 -84 0ZM560 10h26L530 172q-22 8 -46 0ZM690 20h40L670 172q-32 10 -66 0Z",
            "#fff8c4",
            0.2,
        ),
        plants.fir(310, 166, 1.05),
        plants.fir(364, 162, 0.7, "#3f8d64"),
        plants.suit_tree("S", 590, 164, 1.1),
        plants.fir(660, 166, 1.1, "#3f8d64"),
        plants.fir(836, 166, 1),
        plants.suit_tree("C", 124, 164, 1, "#3f8d64"),
        _trunk(216, 168, 1.2, WOOD),
        place(216, 169, door),
        edged(buildings.arch(216, 108, 14, 18), BUTTER, darker(WOOD, 0.4), 2.4),
        creatures.peeping("raccoon", 772, 108, 0.36, 28),
        _trunk(744, 168, 1.05, "#9c6a46"),
        _trunk(22, 240, 1.5, darker(WOOD, 0.12)),
        _trunk(940, 240, 1.5, darker(WOOD, 0.12)),
        shape(canopy + "Z", "#2c7254"),
        line(repeated("q8 8 16 0", scattered(12, 14, 1, 6, 32)), "#438a64", 3),
        place(500, 156, tail, scale=0.8),
        creatures.peeping("fox", 462, 114, 0.38, -8),
        plants.bush(476, 166, 1, "#3f8d64", BERRY),
        plants.mushroom(264, 170, 0.8),
        plants.mushroom(706, 170, 0.7, CORAL),
        plants.mushroom(392, 308, 0.7),
        creatures.snail(566, 306, 0.8),
        pip("D", 226, 296, 16, AMBER, 60),
        line(repeated(DOT, scattered(14, 11, 1, 70, 140)), "#fff3b0", 5),
        plants.fern(26, 252, 0.6, "#3f8d64"),
        plants.fern(930, 252, 0.6, "#3f8d64"),
        plants.daisies(scattered(13, 6, 2), "#b4c8f2", MILK),
        plants.fern(24, 424, 0.9, PINE),
        plants.mushroom(40, 436, 1.4, RED),
        plants.fern(930, 420, 1.3, PINE),
        plants.mushroom(910, 440, 2, RED),
        plants.mushroom(858, 444, 1, AMBER),
        rock(470, 468, 0.7, "#93a0a4"),
        plants.mushroom(504, 468, 0.6, CORAL),
        creatures.hedgehog(240, 466, 0.8),
    ]


def _scarecrow() -> str:
    return (
        line("M0 0V-60M-30 -48H30", WOOD, 4)
        + soft("M-22 -53H22V-44H11L13 -22H-13L-11 -44H-22Z", BLUE)
        + pip("C", 0, -37, 13, BUTTER)
        + circle(0, -65, 11, "#ffe2b0")
        + line("M-4 -66v.1M4 -66v.1M-4 -61q4 3 8 0", NAVY, 2)
        + soft("M-17 -72H17L8 -75L5 -85H-5L-8 -75Z", CORAL)
    )


def farm() -> list[str]:
    stubble = "#e6c068"
    furrows = "".join(skyline(y, y + 10, y + 2, y + 12, y) for y in range(190, 430, 46))
    return [
        sky("#92cdea", "#aad9ee", "#c4e5f0", "#dcf0ee"),
        cloud(150, 84, 0.6),
        cloud(650, 98, 0.6),
        pip("C", 846, 84, 30, MILK, 10),
        hills("#a6d086", 170, 120, 104, 126, 108, 124),
        shape("M330 116Q400 122 470 126L430 165H250ZM560 120Q640 108 700 108L740 165H540Z", "#c9dc82"),
        plants.copse([(500, 130), (524, 128), (476, 132)], "#6fae70"),
        hills(stubble, 456, 150, 160, 152, 162, 150),
        line(furrows, "#ebca7c", 14),
        line(repeated(TUFT, scattered(15, 9, 4)), "#d1a44e", 2),
        plants.tree(50, 184, 1.2),
        buildings.fence(110, 164, 4),
        buildings.barn(222, 166, 1.05),
        buildings.tractor(388, 164),
        buildings.haystack(470, 162, 0.9),
        buildings.haystack(512, 164, 0.6),
        ellipse(606, 151, 22, 14, PIG),
        creatures.peeping("pig", 600, 130, 0.36, -6),
        buildings.fence(564, 166, 5),
        buildings.windmill(756, 166, 1.1),
        creatures.sheep(826, 164, 0.85),
        place(910, 200, _scarecrow(), scale=1.2),
        buildings.haystack(34, 244, 0.95),
        creatures.hen(400, 308, 0.75),
        creatures.bird(372, 308, 0.4, "#fff09a"),
        creatures.bird(566, 304, 0.4, "#fff09a"),
        hills("#9cc468", HEIGHT, *FOREGROUND),
        plants.bloom(24, 436, 1.25, "#ffd24f", WOOD, -2),
        plants.suit_flower("S", 66, 438, 0.8, PINE),
        plants.bloom(930, 430, 1.6, "#ffd24f", WOOD, 2),
        plants.bloom(886, 434, 1, "#ffd24f", WOOD, -8),
        plants.pumpkin(846, 446, 0.95),
        plants.pumpkin(250, 467, 0.7),
        plants.pumpkin(284, 468, 0.5),
        buildings.fence(560, 466, 6),
    ]
