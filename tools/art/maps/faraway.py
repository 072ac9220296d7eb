"""The landscapes of the journey's end, as layers from back to front."""

from tools.art.maps import buildings, creatures, plants
from tools.art.maps.land import (
    DOT,
    FOREGROUND,
    HEIGHT,
    RIPPLE,
    TWINKLE,
    WIDTH,
    cloud,
    ground,
    hills,
    moon,
    mountain,
    repeated,
    rock,
    scattered,
    sky,
    skyline,
)
from tools.art.motifs import crown, pip
from tools.art.palette import AMBER, BERRY, BLUE, BUTTER, CORAL, GOLD, INK, MILK, PINE, PINK, WOOD, darker, lighter
from tools.art.souvenirs import snowman
from tools.art.svg import around, box, circle, edged, ellipse, line, pair, place, shape, soft


def desert() -> list[str]:
    sand = "#e8a868"
    lizard = line("M-24 4q8 -10 16 -4H14M-4 -7l3 7l-3 7M10 -7l-3 7l3 7", "#4f9a88", 3) + line("M-2 0H17", "#4f9a88", 7)
    return [
        sky("#ee9a8c", "#f5b094", "#fac698", "#fddc9c"),
        circle(560, 126, 52, "#fde9b4"),
        circle(560, 126, 38, "#fff6d8"),
        cloud(110, 96, 0.6, "#fbd0b4"),
        cloud(400, 92, 0.5, "#fde0bc"),
        hills("#d9875f", 170, 120, 138, 118, 142, 134, 116, 134),
        buildings.pyramid(318, 156, 0.72),
        buildings.pyramid(204, 162, 1.2),
        pip("D", 192, 140, 22, darker(CORAL, 0.2)),
        ground(sand, "#f2bc78"),
        line(repeated("q10 -6 20 0t20 0", scattered(51, 7, 4)), "#d99558", 2.4),
        creatures.camel(530, 160, 0.95),
        creatures.camel(456, 158, 0.65),
        buildings.tent(678, 164, 1.05),
        plants.palm(752, 160, 0.9, -6),
        plants.palm(842, 160, 0.75, 6),
        ellipse(800, 164, 62, 11, "#8fbf74"),
        ellipse(800, 164, 50, 7, "#5cc0d0"),
        plants.saguaro(44, 226, 1.3),
        plants.saguaro(924, 220, 1),
        place(390, 298, lizard, turn=-12),
        rock(568, 304, 0.4, "#c98060"),
        hills("#dc9458", HEIGHT, *FOREGROUND),
        pip("H", 36, 404, 48, "#4f9a68", -6),
        line(repeated("l2 -4", [(24, 398), (44, 396), (35, 412)]), BUTTER, 2),
        rock(44, 436, 0.7, "#b46a54"),
        pip("C", 912, 386, 84, "#4f9a68"),
        plants.daisies([(912, 346), (876, 382), (946, 380)], "#f582a0"),
        line(repeated("l2 -4", [(904, 364), (920, 368), (886, 400), (896, 394), (930, 402), (941, 394)]), BUTTER, 2),
        rock(908, 442, 1, "#b46a54"),
        pip("S", 852, 430, 28, "#4f9a68"),
        rock(300, 466, 0.6, "#b46a54"),
        plants.saguaro(600, 466, 0.45),
    ]


def _crystals(x: float, y: float, size: float, colour: str) -> str:
    return place(
        x,
        y,
        circle(0, -26, 44, colour, 0.14),
        soft("M-10 0L-32 -24L-32 -42L-15 -35L0 0L17 -40L33 -47L35 -29L12 0Z", darker(colour, 0.16), 2),
        soft("M-8 0L-13 -50L0 -68L13 -50L8 0Z", colour, 2),
        shape("M-8 0L-13 -50L0 -68L-2 0Z", lighter(colour, 0.5)),
        scale=size,
    )


def _mine_cart() -> str:
    return (
        pip("D", -14, -44, 24, "#5cc8d4", -14)
        + pip("H", 12, -44, 24, "#f58fb4", 14)
        + soft("M-30 -36H30L24 -11H-24Z", "#b57c48", 4)
        + line("M-32 -36H32", "#d9a66c", 6)
        + edged("M-21 -7a6 6 0 1 0 0 -1ZM9 -7a6 6 0 1 0 0 -1Z", AMBER, INK, 4)
    )


def cave() -> list[str]:
    floor, roof, ice, rose, violet = "#796ba6", "#2f2a55", "#5cc8d4", "#f58fb4", "#b48ae6"
    drips = (70, 34, 52, 24, 44, 20, 30, 16, 26, 18, 34, 22, 50, 26, 40, 72)
    ceiling = "M0 0H960V24" + "".join(f"q-16 0 -25 {drip}q-5 10 -10 0q-9 {-drip} -25 {-drip}" for drip in drips)
    return [
        box(0, 0, WIDTH, 170, 0, "#463d76"),
        shape(
            repeated("q22 -8 28 -64q6 -14 12 0q6 56 28 64Z", [(x, 160 + x % 37) for x in range(0, WIDTH, 88)]),
            "#554a88",
        ),
        shape(ceiling + "Z", roof),
        line(repeated(DOT, scattered(60, 16, 2, 56, 130)), "#a9e8e0", 3),
        ground(floor, "#655896"),
        line(repeated("h7m8 5h2", scattered(62, 8, 4)), darker(floor, 0.16), 5),
        place(
            WIDTH / 2, 0, pair(shape("M480 0H420Q412 50 432 80Q422 130 444 160Q436 210 460 228Q462 252 480 258Z", roof))
        ),
        _crystals(118, 170, 1.2, ice),
        shape(buildings.arch(250, 160, 76, 86), roof),
        line("M210 160V80M290 160V80M200 78H300M210 100l20 -20M290 100l-20 -20", "#a87850", 9),
        buildings.lantern(250, 116, 0.9),
        line("M236 163H450" + repeated("l-3 5", [(x, 162) for x in range(246, 450, 20)]), "#b4a8c8", 3),
        place(372, 162, _mine_cart()),
        _crystals(500, 162, 0.8, rose),
        creatures.bat(440, 92, -10),
        creatures.bat(580, 98, 12),
        shape("M620 168Q650 138 720 140Q800 138 826 168Z", AMBER),
        line(repeated("h5", [(646, 161), (676, 157), (712, 162), (750, 158), (790, 161)]), BUTTER, 4),
        creatures.dragon(722, 150, 1.1),
        _crystals(864, 174, 0.95, violet),
        shape(repeated(TWINKLE, [(84, 84), (160, 100), (530, 100), (836, 104), (226, 290), (896, 320)]), MILK),
        plants.mushroom(392, 308, 0.7, ice),
        pip("D", 568, 296, 18, rose, 20),
        hills("#554a8c", HEIGHT, *FOREGROUND),
        shape(repeated("q12 -6 19 -30q6 -12 12 0q7 24 19 30v9h-50Z", [(170, 446), (690, 446)]), "#554a8c"),
        ellipse(450, 466, 130, 11, "#4f9cbc"),
        line(repeated(RIPPLE, [(380, 461), (490, 462)]), "#a9e8e0", 2),
        _crystals(914, 436, 1.5, violet),
        _crystals(850, 446, 0.6, ice),
        plants.mushroom(32, 430, 1.5, ice),
        plants.mushroom(68, 438, 0.8, rose),
        pip("C", 630, 454, 24, "#7fdcb0"),
    ]


def snow() -> list[str]:
    drift = "#b4d0ec"
    sledge = line("M-26 0H20q12 0 10 -12M-14 0v-11M12 0v-11", WOOD, 3.4) + line("M-24 -13H20", BERRY, 6)
    return [
        sky("#2c4480", "#34528e", "#3d629c", "#4a74aa"),
        shape("M20 96C140 0 300 70 440 46S760 50 940 20C800 120 600 64 460 100S200 44 20 96Z", "#4fc4b4", 0.55),
        shape("M20 96C200 32 320 124 460 86S800 104 940 20C800 120 600 64 460 100S200 44 20 96Z", "#a4f2cc", 0.8),
        moon(190, 30, 0.85),
        mountain(112, 160, 1.1, "#9ab4de"),
        mountain(430, 160, 0.75, "#9db6de"),
        mountain(316, 160, 0.9, "#8aa5d4"),
        mountain(590, 160, 0.75, "#9ab4de"),
        mountain(810, 160, 1.15, "#8aa5d4"),
        plants.firs([(x, 162 - x % 5) for x in (90, 118, 340, 366, 392, 620, 648, 850, 876)], "#527ea0"),
        ground(drift, "#cfe2f4"),
        shape(repeated("q14 -14 30 -7q16 -5 26 7Z", scattered(70, 5, 3, 200, 430)), "#d3e5f5"),
        buildings.house(204, 168, 0.92, "#c98a5c", BERRY, "H", wintry=True),
        plants.fir(272, 168, 0.7, snow=True),
        buildings.igloo(490, 164),
        creatures.penguin(560, 166, 0.85),
        creatures.penguin(590, 167, 0.55),
        place(730, 126, snowman(), scale=0.52),
        plants.fir(40, 226, 1.45, snow=True),
        plants.fir(924, 226, 1.35, snow=True),
        line(repeated("h3m8 7h3", [(x, 294 + x % 7) for x in range(330, 460, 24)]), "#9fbfe0", 4),
        pip("D", 568, 298, 18, MILK),
        hills("#eaf3fb", HEIGHT, *FOREGROUND),
        plants.suit_tree("S", 36, 428, 1, "#3f8078"),
        plants.fir(922, 436, 1.25, snow=True),
        place(846, 440, sledge, turn=-8),
        creatures.penguin(300, 466, 0.7),
        pip("C", 620, 458, 20, drift),
        line(repeated(DOT, scattered(71, 14, 6, 0, 420)), MILK, 4, 0.8),
    ]


def _firework(suit: str, x: float, y: float, colour: str) -> str:
    sparks = around(3, line("M0 -19v-9M0 19v9M19 0h9M-19 0h-9", colour, 2.6))
    return place(x, y, sparks, pip(suit, 0, 0, 20, colour))


def castle() -> list[str]:
    grass = "#78b87c"
    squares = [(x + 80 * (row % 2), 168 + 52 * row) for row in range(6) for x in range(0, WIDTH, 160)]
    banners = [("C", 362, PINE), ("H", 400, BERRY), ("S", 560, BLUE), ("D", 598, CORAL)]
    return [
        sky("#6a5cb0", "#9470bc", "#d68cb4", "#fbb8a0"),
        shape(repeated(TWINKLE, [(60, 70), (270, 74), (380, 68), (580, 72), (690, 70), (910, 76)]), BUTTER),
        _firework("H", 164, 30, "#ffc4cc"),
        _firework("D", 796, 30, BUTTER),
        hills("#8a74b0", 170, 124, 138, 120, 136, 122),
        buildings.battlements(150, 168, 30, 44, "#d9bfb8"),
        buildings.battlements(227, 168, 23, 62),
        buildings.tower(152, 168, 54, BLUE),
        buildings.tower(318, 168, 60, BLUE, size=0.85),
        buildings.tower(642, 168, 60, BLUE, size=0.85),
        buildings.tower(808, 168, 54, BLUE),
        buildings.tower(220, 168, 84, BERRY, size=1.15),
        buildings.tower(740, 168, 84, BERRY, size=1.15),
        buildings.battlements(425, 168, 5, 88, buildings.STONE),
        edged(buildings.arch(480, 168, 48, 54), AMBER, WOOD, 5),
        line("M480 116V166", GOLD, 2),
        place(480, 109, crown(), scale=0.45),
        *(
            place(x, 119, soft("M-11 0H11V32L0 40L-11 32Z", colour, 2), pip(suit, 0, 17, 16, MILK))
            for suit, x, colour in banners
        ),
        box(0, 166, WIDTH, 290, 0, grass),
        shape(repeated("h80v52h-80Z", squares), lighter(grass, 0.08)),
        line("M0 168H444M516 168H960", "#4f9a68", 9),
        buildings.card_guard(96, 174, 0.85, "H"),
        buildings.card_guard(856, 174, 0.85, "S"),
        plants.suit_tree("C", 36, 226, 1.3),
        plants.suit_tree("D", 926, 226, 1.3),
        place(392, 298, crown(), scale=0.3, turn=-14),
        creatures.butterfly(568, 294, BUTTER, 14),
        hills("#4f9a68", HEIGHT, *FOREGROUND),
        line(skyline(*FOREGROUND), "#5faa72", 10),
        plants.daisies([(x, 458 + x % 5) for x in range(150, 720, 46)], PINK, BERRY),
        plants.suit_tree("S", 38, 426, 1.15),
        plants.suit_tree("H", 918, 426, 1.3, "#d9586a"),
        plants.bush(862, 446, 0.7, PINE, MILK),
    ]
