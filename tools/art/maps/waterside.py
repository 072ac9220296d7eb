"""The landscapes by the water, as layers from back to front."""

from tools.art.animals import FROG
from tools.art.maps import buildings, creatures, plants
from tools.art.maps.land import (
    BIRD,
    HEIGHT,
    RIPPLE,
    TUFT,
    WIDTH,
    cloud,
    hills,
    mountain,
    patches,
    repeated,
    rock,
    scattered,
    sky,
    skyline,
    sun,
)
from tools.art.motifs import flower, pip, plump_star
from tools.art.palette import (
    AMBER,
    BERRY,
    BLUE,
    BUTTER,
    CHARCOAL,
    CORAL,
    LEAF,
    MILK,
    NAVY,
    PINE,
    PINK,
    TEAL,
    WOOD,
    darker,
    lighter,
)
from tools.art.souvenirs import paper_boat
from tools.art.svg import around, box, circle, edged, ellipse, line, place, ring, shape, soft


def _bridge() -> str:
    deck = "M-110 -14Q0 -84 110 -14"
    arches = "V12H84a20 26 0 0 0 -40 0H32a32 44 0 0 0 -64 0H-44a20 26 0 0 0 -40 0H-110Z"
    return (
        shape(deck + arches, "#d9c0a8")
        + line(deck, "#b3957f", 7)
        + line("M-48 -26h9M38 -28h10M-98 -6h7M90 -5h8M-66 -22h6M58 -21h7", "#c2a68e", 4)
    )


def _waterfall(water: str) -> str:
    return (
        shape("M-78 0Q-76 -36 -56 -42Q-54 -80 -20 -84H20Q52 -80 56 -46Q76 -36 78 0Z", "#a3a4b8")
        + line("M-60 -22h16M-44 -52h10M36 -34h14M50 -14h14", "#bcbdcc", 5)
        + shape("M-20 -84Q0 -90 20 -84L26 2H-26Z", water)
        + line("M-11 -76v24M1 -62v28M11 -78v18M-15 -36v18M15 -44v24", MILK, 2.4)
        + plants.bush(-38, -74, 0.55, "#6db080")
        + plants.bush(40, -74, 0.5, "#6db080")
        + line("M-30 2h.1M-16 -2h.1M0 1h.1M16 -2h.1M30 2h.1", MILK, 17)
    )


def river() -> list[str]:
    water, grass = "#6cbde0", "#8ccb8c"
    wheel = ring(0, 0, 21, WOOD, 4) + around(3, line("M0 -27V27M-27 0H27", WOOD, 3.4)) + circle(0, 0, 5, AMBER)
    return [
        sky("#a8dbf0", "#c2e6f2", "#e0f2ec", horizon=125),
        mountain(100, 112, 0.75, "#9ab6d6"),
        mountain(290, 112, 0.65, "#a9c3dc"),
        cloud(660, 92, 0.55),
        hills("#9fd09a", 140, 100, 92, 104, 108, 96, 104),
        plants.copse([(x, 116) for x in (290, 312, 560, 590, 612, 900, 925)], "#6db080"),
        hills(water, 185, 122, 124, 128, 126, 130),
        shape("M380 130Q430 116 408 104H424Q460 114 450 130Z", water),
        line(repeated(RIPPLE, scattered(20, 11, 1, 136, 156)), lighter(water, 0.5), 2),
        place(196, 134, _waterfall(lighter(water, 0.25))),
        place(416, 124, _bridge(), scale=0.72),
        ellipse(304, 153, 24, 6, LEAF),
        ellipse(304, 147, 12, 7, FROG),
        creatures.peeping("frog", 304, 135, 0.26),
        shape("M690 124Q740 148 840 144Q920 144 960 136V120Z", "#9fd09a"),
        buildings.house(780, 138, 1, MILK, BERRY, "D"),
        place(730, 124, wheel, turn=10),
        plants.suit_tree("C", 856, 134, 0.9),
        creatures.bird(560, 156, 0.9),
        creatures.bird(526, 156, 0.5, BUTTER),
        creatures.bird(500, 155, 0.5, BUTTER),
        place(640, 134, paper_boat(), scale=0.3),
        hills(grass, 434, 162, 170, 164, 172, 162),
        line(skyline(162, 170, 164, 172, 162), "#e9dcae", 5),
        patches(lighter(grass, 0.09), 21),
        line(repeated(TUFT, scattered(22, 9, 4, bottom=410)), "#70b47c", 2),
        plants.daisies(scattered(23, 6, 2), "#cfe6fb", BUTTER),
        plants.willow(40, 236, 1.3),
        plants.reeds(926, 214, 1.1),
        plants.reeds(690, 178, 0.45),
        creatures.butterfly(566, 296, BLUE, 14),
        creatures.snail(390, 306, 0.8),
        hills(water, HEIGHT, 396, 424, 430, 420, 372),
        line(skyline(396, 424, 430, 420, 372), "#e9dcae", 7),
        line(repeated(RIPPLE, scattered(24, 9, 2, 440, 536)[1:]), lighter(water, 0.5), 2),
        edged("M-9 462Q110 440 150 549H-9Z", grass, "#e9dcae", 7),
        pip("H", 250, 450, 34, LEAF, 70),
        flower(250, 447, 11, PINK, BUTTER),
        pip("S", 856, 424, 34, LEAF, -60),
        creatures.fish(440, 452, CORAL, -10),
        creatures.fish(620, 448, AMBER, 8),
        plants.reeds(34, 404, 1.1),
        plants.reeds(924, 424, 1.3),
    ]


def _anchor() -> str:
    return ring(0, -52, 6, NAVY, 4) + line(
        "M0 -45V0M-12 -36H12M-24 -18Q-20 0 0 0Q20 0 24 -18M-28 -12l4 -8l8 5M28 -12l-4 -8l-8 5", NAVY, 5
    )


def harbour() -> list[str]:
    sea, deck = "#4c9fcf", "#cfa274"
    rows = range(166, 420, 37)
    joints = [(x + 120 * (row % 2), y) for row, y in enumerate(rows) for x in range(70, WIDTH, 240)]
    posts = [(x, 174) for x in (60, 200, 340, 440, 600, 740, 900)]
    return [
        sky("#a4d4f2", "#c0e2f4", "#e2f0ee", "#fdf0d4", horizon=110),
        cloud(190, 58, 0.7),
        cloud(892, 96, 0.6),
        line(repeated(BIRD, [(350, 84), (596, 82), (626, 72)]), "#6f8faf", 2),
        box(0, 104, WIDTH, 66, 0, sea),
        line(repeated(RIPPLE, scattered(30, 12, 2, 110, 158)), lighter(sea, 0.4), 2),
        shape("M0 96Q110 84 190 118Q214 128 216 140H0Z", "#94c488"),
        buildings.house(40, 136, 0.66, "#f7bdb0", NAVY),
        buildings.house(96, 136, 0.74, BUTTER, BERRY),
        buildings.house(152, 136, 0.6, MILK, TEAL),
        line("M0 139H214", "#b9aca4", 8),
        buildings.sailing_boat(278, 156, 1, BERRY, "H"),
        buildings.sailing_boat(392, 122, 0.45, AMBER),
        buildings.steamer(520, 152, 0.85),
        buildings.sailing_boat(660, 152, 0.85, TEAL, "S"),
        rock(782, 152, 1.5, "#8f93a4"),
        buildings.lighthouse(776, 128, 0.92),
        rock(822, 154, 0.8, "#a5a8b6"),
        box(0, 166, WIDTH, 262, 0, deck),
        shape(repeated("h960v37h-960Z", [(0, y) for y in rows[::2]]), lighter(deck, 0.09)),
        line(repeated("v37m-8 -27v.1m0 17v.1m16 0v.1m0 -17v.1", joints), darker(deck, 0.1), 2),
        line("M0 167H960", darker(deck, 0.25), 6),
        line("M60 160q70 16 140 0M340 160q50 14 100 0M600 160q70 16 140 0", "#f3dfb4", 3),
        line(repeated("v-16", posts), WOOD, 11),
        creatures.bird(440, 153, 0.65, MILK, "#aab3c8"),
        buildings.crate(28, 226, 1.1, "C"),
        creatures.cat(28, 185, 0.85, CHARCOAL),
        buildings.barrel(934, 226, 1.1, AMBER),
        creatures.crab(392, 308, 0.8),
        plump_star(568, 298, 11, CORAL, 20),
        box(0, 426, WIDTH, 114, 0, sea),
        line(repeated("v22", [(x, 434) for x in range(216, WIDTH, 176)]), darker(WOOD), 13),
        line("M0 430H960", darker(deck, 0.25), 12),
        box(0, 422, 112, 118, 0, lighter(deck, 0.09)),
        line("M112 430V540", darker(deck, 0.25), 8),
        line(repeated(RIPPLE, [(x, 450 + x % 11) for x in range(150, 720, 93)]), lighter(sea, 0.4), 2),
        creatures.fish(480, 454, AMBER),
        buildings.life_ring(660, 440),
        buildings.barrel(32, 404, 1.2),
        place(922, 350, _anchor(), turn=8),
        buildings.crate(924, 416, 1.1, "D"),
        buildings.barrel(878, 418, 0.85),
    ]


def _volcano() -> str:
    return (
        shape("M-110 0Q-50 -30 -22 -88H22Q50 -30 110 0Z", "#a47c78")
        + shape("M8 -88H22Q50 -30 110 0H44Q16 -40 8 -88Z", "#8f6a6e")
        + soft("M-22 -88H22L30 -72Q22 -62 14 -73Q6 -52 -4 -72Q-16 -60 -29 -73Z", CORAL)
        + pip("H", 8, -108, 22, MILK, 12)
    )


def island() -> list[str]:
    sea, sand = "#45bccb", "#efcb84"
    shore = (
        "M480 156C600 164 700 140 800 152S950 200 934 262S950 370 880 404S740 420 660 432S540 426 480 432"
        "S330 442 250 432S110 444 56 410S40 330 26 270S60 160 160 154S380 150 480 156Z"
    )
    sea_around = "M0 100H960V540H0ZM70 190V400H870V190Z"
    sandcastle = buildings.battlements(-22, 0, 2, 20, "#d9a55c") + buildings.battlements(-11, -12, 1, 22, "#d9a55c")
    return [
        sky("#8fd8ee", "#b4e6f0", "#dcf5ec", horizon=104),
        sun(752, 42, 0.8),
        cloud(178, 50, 0.6),
        shape(sea_around, sea),
        line(shore, lighter(sea, 0.35), 30),
        line(repeated(RIPPLE, scattered(40, 11, 1, 106, 128) + [(x, 460) for x in range(170, 720, 130)]), MILK, 2),
        creatures.whale(560, 128, 0.75),
        buildings.sailing_boat(420, 120, 0.5, NAVY, "S"),
        line(shore, MILK, 12),
        shape(shore, sand),
        patches(lighter(sand, 0.16), 42),
        line(
            repeated("h.1m9 4h.1m-3 -10h.1", [(80 + 0.82 * x, y) for x, y in scattered(43, 9, 4, 200, 410)]),
            "#dcb068",
            3,
        ),
        place(254, 162, _volcano()),
        plants.bush(170, 170, 0.9, LEAF, PINK),
        plants.bush(330, 168, 0.8, "#3c9a62"),
        plants.fern(250, 170, 0.5, PINE),
        plants.palm(116, 184, 1, -8),
        plants.palm(48, 236, 1.1, -10),
        buildings.chest(716, 172, 0.95),
        plants.palm(790, 176, 0.92),
        plants.palm(850, 184, 0.8, 14),
        plants.bush(818, 180, 0.6, LEAF, BUTTER),
        plants.fern(904, 226, 0.6, "#3c9a62"),
        creatures.crab(392, 308, 0.85),
        line("M560 290l14 14m0 -14l-14 14", CORAL, 4),
        pip("D", 226, 296, 16, "#f7e8e0", 30),
        place(896, 330, sandcastle, line("M0 -34v-14", WOOD, 2), soft("M1 -48l11 3l-11 4Z", BERRY, 2)),
        plump_star(62, 300, 13, CORAL, 16),
        edged("M-9 490Q100 470 140 549H-9Z", sand, MILK, 6),
        pip("C", 930, 428, 34, "#f58f8c", 10),
        creatures.fish(250, 458, AMBER, -8),
        creatures.fish(510, 458, CORAL, 6),
        creatures.fish(884, 438, BUTTER, -14),
    ]
