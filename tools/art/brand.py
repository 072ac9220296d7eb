"""The logo and the app icon, and the simplified card that small pictures use."""

from tools.art.animals import fox
from tools.art.motifs import PLAIN_SUIT_COLOURS, crown, leaf, pip, sparkle
from tools.art.palette import AMBER, BERRY, CARD_EDGE, CORAL, CREAM, DEEP_FELT, FELT, LEAF, TEAL, darker, mix
from tools.art.svg import box, circle, document, frame, line, place

# Centre lines on a baseline of y = 0, each with its advance and the tilt that makes the word dance.
WORDMARK = (
    ("M62 -108C44 -128 2 -122 2 -92C2 -58 66 -68 66 -30C66 4 16 8 -2 -14", 100, -4),
    ("M14 -106V-24Q14 4 42 -2M-4 -76H40", 76, 2),
    ("M0 -76V0", 37, -2),
    ("M56 -68C36 -88 0 -76 0 -38C0 0 36 10 57 -9", 92, 2),
    ("M0 -122V0M0 -44C6 -86 60 -88 60 -46V0", 96, -2),
    ("M14 0V-94Q14 -128 46 -120M-4 -76H40", 70, 2),
    ("M2 -38H62C64 -90 0 -90 0 -38C0 0 36 8 58 -8", 95, -3),
    ("M48 -70C34 -83 2 -80 2 -59C2 -36 52 -44 52 -19C52 4 14 5 -1 -9", 83, 2),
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


def logo() -> str:
    shadow = mix(DEEP_FELT, "#000000", 0.3)
    fan = (
        little_card(62, 140, 122, -20, pip("S", -20, -38, 36, PLAIN_SUIT_COLOURS["S"]))
        + suit_card("H", 106, 136, 126, 7)
        + place(114, 68, crown(), scale=0.95, turn=9)
    )
    return document(
        900,
        260,
        fan,
        place(193, 187, _word(shadow, shadow), scale=0.985),
        place(193, 180, _word(CREAM, AMBER), scale=0.985),
        pip("H", 362, 72, 40, shadow, -6),
        pip("H", 362, 66, 40, CORAL, -6),
        *(
            pip(suit, x, 230, 24, colour)
            for suit, x, colour in zip("CHSD", (482, 520, 558, 594), (CREAM, CORAL, CREAM, CORAL), strict=True)
        ),
        line("M280 226Q370 236 450 230M626 230Q706 236 796 226", LEAF, 3.5),
        *(leaf(x, 230, 20, turn, LEAF) for x in (310, 346, 382, 418) for turn in (-58, -122)),
        *(leaf(x, 230, 20, turn, LEAF) for x in (658, 694, 730, 766) for turn in (58, 122)),
        sparkle(760, 62, 14, AMBER),
        sparkle(786, 42, 7, CREAM),
    )


def app_icon() -> str:
    """A crowned fox before two cards: at 16 pixels it is still an orange face on cream and teal."""
    return document(
        256,
        256,
        box(8, 8, 240, 240, 54, darker(FELT, 0.1)),
        box(8, 8, 240, 233, 54, mix(FELT, TEAL, 0.45)),
        circle(128, 126, 104, TEAL, 0.45),
        little_card(88, 122, 150, -17, pip("S", -27, -46, 28, PLAIN_SUIT_COLOURS["S"])),
        little_card(168, 122, 150, 17, pip("H", 27, -46, 28, BERRY)),
        place(128, 160, fox("calm"), place(0, -34, crown(), scale=0.85), scale=1.42),
    )


def files() -> dict[str, str]:
    return {"art/logo.svg": logo(), "art/app-icon.svg": app_icon()}
