"""The picture on a new player's first button: the owl shows a young hare the way to the castle."""

from tools.art.animals import ANIMALS, paw
from tools.art.brand import little_card
from tools.art.maps import buildings, plants
from tools.art.maps.land import cloud, sun
from tools.art.motifs import PLAIN_SUIT_COLOURS, pip, sparkle
from tools.art.owl import owl
from tools.art.palette import AMBER, BLUE, CORAL, LEAF, PINK, TEAL, WHITE, darker
from tools.art.svg import box, document, ellipse, line, place, shape


def _walker() -> str:
    """A young hare with a rucksack, about 120 high, standing on its origin."""
    hare = ANIMALS["hare"]
    return (
        line("M-6 -22L-13 -4M7 -22L14 -8", BLUE, 11)
        + line("M-15 -2h8M13 -4l9 -3", darker(hare.paw), 8)
        + box(-31, -54, 22, 30, 8, AMBER)
        + box(-15, -56, 31, 38, 12, TEAL)
        + line("M10 -44L32 -45", TEAL, 10)
        + line("M-7 -54V-32", AMBER, 4)
        + paw(37, -48, hare.paw, 70, 0.55)
        + place(2, -74, hare.head("calm"), scale=0.56, turn=6)
    )


def _card(suit: str, x: float, y: float, height: float, turn: float) -> str:
    return little_card(x, y, height, turn, pip(suit, 0, 0, 62, PLAIN_SUIT_COLOURS[suit]), paper=WHITE)


def start() -> str:
    path = (
        "M176 290C200 246 346 250 338 218C332 196 266 196 286 168C297 153 340 150 346 128H362"
        "C364 158 322 160 318 174C314 188 394 186 394 220C394 254 326 262 312 290Q244 296 176 290Z"
    )
    return document(
        480,
        300,
        shape("M10 180C6 50 100 6 240 6C400 6 474 40 470 180Z", "#c4e6f2"),
        sun(206, 60, 0.85),
        cloud(104, 72, 0.7),
        cloud(250, 122, 0.45),
        buildings.palace(354, 134, 0.66),
        shape("M10 170Q90 126 190 152C250 156 250 130 300 130H400Q450 132 470 160V180L440 200H40L10 180Z", "#b4dca0"),
        shape("M10 180Q120 164 240 178T470 176C474 262 400 293 240 293C80 293 6 262 10 180Z", "#98cd72"),
        shape(path, "#f7e0ac"),
        plants.tree(436, 196, 0.6),
        plants.suit_tree("C", 214, 166, 0.6),
        plants.bush(424, 244, 0.55, LEAF, PINK),
        plants.daisies([(200, 226), (366, 266), (32, 216), (452, 214)]),
        _card("D", 338, 150, 22, 10),
        _card("S", 312, 184, 33, -10),
        _card("H", 366, 218, 48, 10),
        ellipse(108, 262, 44, 7, darker(LEAF), 0.25),
        place(108, 178, owl("pointing"), scale=0.92),
        ellipse(258, 279, 28, 5, darker(AMBER), 0.25),
        place(256, 280, _walker()),
        sparkle(26, 36, 12, AMBER),
        sparkle(50, 14, 6, CORAL),
        sparkle(456, 278, 9, AMBER),
    )


def files() -> dict[str, str]:
    return {"art/pictures/start.svg": start()}
