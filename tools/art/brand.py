"""The logo and the app icon, and the simplified card that small pictures use."""

from tools.art.animals import fox
from tools.art.motifs import PLAIN_SUIT_COLOURS, crown, leaf, pip, sparkle
from tools.art.palette import AMBER, BERRY, CARD_EDGE, CORAL, CREAM, DEEP_FELT, FELT, LEAF, TEAL, mix
from tools.art.svg import box, circle, document, ellipse, frame, line, pair, place

# Centre lines on a baseline of y = 0, each with its advance and the tilt that makes the word dance.
WORDMARK = (
    ("M62 -108C44 -128 2 -122 2 -92C2 -58 66 -68 66 -30C66 4 16 8 -2 -14", 100, -4),
    ("M14 -106V-24Q14 4 42 -2M-4 -76H40", 79, 2),
    ("M0 -76V0", 37, -2),
    ("M56 -68C36 -88 0 -76 0 -38C0 0 36 10 57 -9", 96, 2),
    ("M0 -122V0M0 -44C6 -86 60 -88 60 -46V0", 99, -2),
    ("M14 0V-94Q14 -128 46 -120M-4 -76H40", 72, 2),
    ("M2 -38H62C64 -90 0 -90 0 -38C0 0 36 8 58 -8", 95, -3),
    ("M48 -70C34 -83 2 -80 2 -59C2 -36 52 -44 52 -19C52 4 14 5 -1 -9", 91, 2),
    ("M14 -106V-24Q14 4 42 -2M-4 -76H40", 0, -2),
)
FIRST_SYLLABLE = 5


def little_card(x: float, y: float, height: float, turn: float, *picture: str, paper: str = CREAM) -> str:
    """A card of 100 by 140 with no indices, scaled to the height."""
    card = box(-50, -70, 100, 140, 11, paper) + frame(-50, -70, 100, 140, 11, CARD_EDGE, 3)
    return place(x, y, card, *picture, scale=height / 140, turn=turn)


def suit_card(suit: str, x: float, y: float, height: float, turn: float) -> str:
    return little_card(x, y, height, turn, pip(suit, 0, 0, 58, PLAIN_SUIT_COLOURS[suit]))


def _word(first: str, second: str) -> str:
    letters, x = [], 0
    for index, (outline, advance, tilt) in enumerate(WORDMARK):
        letters.append(place(x, tilt, line(outline, first if index < FIRST_SYLLABLE else second, 25), turn=tilt))
        x += advance
    return "".join(letters)


def _underline() -> str:
    leaves = "".join(leaf(x, 0, 23, turn, LEAF) for x in (100, 130, 160, 190) for turn in (52, 128))
    pips = (pip(suit, 40 * index - 60, 0, 26, CORAL if suit in "HD" else CREAM) for index, suit in enumerate("CHSD"))
    return pair(line("M88 0H216", LEAF, 3), leaves, leaf(212, 0, 25, 90, LEAF)) + "".join(pips)


def logo() -> str:
    shadow = mix(DEEP_FELT, "#000000", 0.3)
    fan = (
        little_card(66, 136, 116, -18, pip("S", -22, -40, 36, PLAIN_SUIT_COLOURS["S"]))
        + suit_card("H", 110, 132, 120, 7)
        + place(117, 70, crown(), scale=0.95, turn=8)
    )

    def lettering(first: str, second: str, dot: str) -> str:
        return _word(first, second) + pip("H", 179, -119, 42, dot, -6)

    return document(
        900,
        260,
        fan,
        place(202, 180, lettering(shadow, shadow, shadow), scale=0.925),
        place(202, 174, lettering(CREAM, AMBER, CORAL), scale=0.925),
        place(450, 230, _underline()),
        sparkle(750, 58, 14, AMBER),
        sparkle(776, 38, 7, CREAM),
    )


def app_icon() -> str:
    """A crowned fox over a hand of cards: at 16 pixels it is still an orange face on teal."""
    ground = mix(FELT, TEAL, 0.4)
    hand = suit_card("C", 76, 194, 84, -18) + suit_card("S", 180, 194, 84, 18)
    return document(
        256,
        256,
        box(4, 4, 248, 248, 56, ground),
        circle(128, 124, 108, mix(ground, TEAL, 0.7)),
        hand,
        little_card(128, 196, 88, 0, pip("H", 0, 16, 58, BERRY)),
        place(128, 114, ellipse(0, 24, 45, 27, BERRY), fox("calm"), place(0, -34, crown(), scale=0.8), scale=1.42),
    )


def files() -> dict[str, str]:
    return {"art/logo.svg": logo(), "art/app-icon.svg": app_icon()}
