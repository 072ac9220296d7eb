"""The picture on a new player's first button: the owl shows a young hare the way to the castle."""

from tools.art.animals import ANIMALS, paw
from tools.art.brand import little_card
from tools.art.maps import buildings, plants
from tools.art.maps.land import cloud, sun
from tools.art.motifs import PLAIN_SUIT_COLOURS, pip, sparkle
from tools.art.owl import owl
from tools.art.palette import AMBER, BLUE, CORAL, CREAM, LEAF, PINK, TEAL, WHITE, darker
from tools.art.svg import box, document, ellipse, line, place, shape


def _walker() -> str:
    """A young hare with a rucksack, about 120 high, standing on its origin."""
    hare = ANIMALS["hare"]
    return (
        line("M-6 -22L-13 -4M7 -22L14 -8", BLUE, 11)
        + line("M-15 -2h8M13 -4l9 -3", darker(hare.paw), 8)
        + box(-31, -54, 22, 30, 8, AMBER)
        + box(-15, -56, 31, 38, 12, TEAL)
        + line("M10 -46L27 -54", TEAL, 10)
        + line("M-7 -54V-32", AMBER, 4)
        + paw(31, -57, hare.paw, 60, 0.55)
        + place(2, -74, hare.head("winning"), scale=0.56, turn=6)
    )


def _card(suit: str, x: float, y: float, height: float, turn: float) -> str:
    return little_card(x, y, height, turn, pip(suit, 0, 0, 62, PLAIN_SUIT_COLOURS[suit]), paper=WHITE)


def start() -> str:
    path = (
        "M150 291C190 250 350 250 340 216C334 196 268 196 290 168C302 154 352 150 362 128H376"
        "C376 158 326 160 322 174C318 188 396 186 396 220C396 256 320 266 300 291Q226 296 150 291Z"
    )
    return document(
        480,
        300,
        shape("M10 180C6 60 100 8 240 8C380 8 474 60 470 180Z", "#c4e6f2"),
        sun(216, 62, 0.85),
        cloud(112, 76, 0.7),
        cloud(280, 106, 0.55),
        buildings.palace(369, 132, 0.68),
        shape("M10 170Q90 126 190 152C270 150 290 126 370 126Q440 126 470 160V200H10Z", "#b4dca0"),
        shape("M10 180Q120 164 240 178T470 176C474 262 400 293 240 293C80 293 6 262 10 180Z", "#98cd72"),
        shape(path, CREAM),
        plants.tree(436, 196, 0.6),
        plants.suit_tree("C", 236, 164, 0.55),
        plants.bush(420, 250, 0.6, LEAF, PINK),
        plants.daisies([(204, 204), (300, 208), (354, 272), (44, 232), (446, 218)]),
        _card("D", 336, 152, 26, -10),
        _card("S", 384, 190, 38, 12),
        _card("H", 352, 236, 54, 10),
        ellipse(104, 268, 52, 8, darker(LEAF), 0.25),
        place(104, 184, owl("pointing"), scale=0.92),
        place(252, 280, _walker()),
        sparkle(30, 40, 12, AMBER),
        sparkle(54, 18, 6, CORAL),
        sparkle(456, 278, 9, AMBER),
    )


def files() -> dict[str, str]:
    return {"art/pictures/start.svg": start()}
