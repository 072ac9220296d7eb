"""Colours, text styles and common sizes. Sizes are in units: the window is at least 960 by 540 of them."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

FELT = (24, 96, 98)
FELT_EDGE = (10, 52, 58)
DEEP = (9, 46, 51)  # panels on the felt
TEAL = (20, 87, 90)
MIST = (190, 222, 216)  # quiet text on dark
CREAM = (251, 243, 224)
SAND = (236, 222, 190)
SAND_EDGE = (208, 189, 148)
TAUPE = (166, 144, 102)  # empty slots and stars
WHITE = (255, 252, 244)
INK = (39, 50, 58)
SLATE = (80, 88, 90)  # quiet text on light
AMBER = (246, 183, 60)  # your turn
AMBER_EDGE = (193, 131, 22)
CORAL = (244, 154, 126)  # the coach
CORAL_EDGE = (196, 98, 70)
PLUM = (125, 85, 159)
LEAF = (90, 168, 107)
FOREST = (30, 105, 58)
SKY = (110, 184, 222)
BERRY = (172, 38, 48)
DIMMING = (178, 186, 194)  # multiplies a card that may not be played
WATERMARK = (0, 0, 0, 34)
LANE = (9, 46, 51, 90)  # under a row of open cards
SHEEN = (255, 255, 255, 46)
VEIL = (5, 28, 32, 170)
CONFETTI = (AMBER, CORAL, LEAF, (214, 72, 88), SKY)
ALBUM = ((214, 235, 205), (253, 224, 205), (252, 240, 200))

SMALLEST = (960, 540)
TOUCH = 44  # the least width and height of anything that can be pressed
MARGIN = 10
RADIUS = 14


class Style(NamedTuple):
    font: str  # "display" or "body"
    size: float
    larger: float  # with the setting for larger text, as far as its box has room


TITLE = Style("display", 30, 32)
HEADING = Style("display", 22, 25)
LABEL = Style("display", 17, 21)
CAPTION = Style("display", 15, 18)
LARGE = Style("body", 20, 24)
BODY = Style("body", 17, 22)
SMALL = Style("body", 15, 19)
TINY = Style("body", 13, 16)
SHRINKING = 0.82  # a text that does not fit may get this much smaller than its style's usual size


# Seconds at normal speed. The timing of the play itself is in game/session/pace.py.
SHIFT = 0.13
COUNT_UP = 1.6
CELEBRATION = 2.8
NOTICE = 9.0
