"""Letters and figures of our own: centre lines 48 high about the origin, drawn with a round pen."""

from tools.art.svg import line, place

GLYPHS = {
    "2": "M-14 -14C-12 -28 14 -28 14 -11C14 1 -4 10 -14 24H15",
    "3": "M-13 -18C-6 -28 13 -26 13 -13C13 -5 6 -2 -2 -2C8 -2 15 2 15 11C15 26 -7 28 -15 18",
    "4": "M8 24V-24L-17 11H17",
    "5": "M12 -24H-10L-12 -2C0 -9 15 -4 15 9C15 26 -6 28 -14 19",
    "6": "M10 -22C-6 -29 -15 -14 -15 5C-15 18 -9 24 0 24C9 24 15 18 15 9C15 -8 -11 -9 -15 7",
    "7": "M-15 -24H15C6 -10 -2 6 -5 24",
    "8": "M0 -3C-17 -4 -17 -24 0 -24C17 -24 17 -4 0 -3C-20 -2 -20 24 0 24C20 24 20 -2 0 -3Z",
    "9": "M-10 22C6 29 15 14 15 -5C15 -18 9 -24 0 -24C-9 -24 -15 -18 -15 -9C-15 8 11 9 15 -7",
    "T": "M-23 -18L-16 -24V24M11 -24C20 -24 22 -13 22 0C22 13 20 24 11 24C2 24 0 13 0 0C0 -13 2 -24 11 -24Z",
    "J": "M-2 -24H12V9C12 28 -12 28 -14 13",
    "Q": "M0 -24C12 -24 18 -14 18 -1C18 12 12 23 0 23C-12 23 -18 12 -18 -1C-18 -14 -12 -24 0 -24ZM3 9L19 27",
    "K": "M-14 -24V24M15 -24L-14 6M-3 -4L17 24",
    "A": "M-18 24L-1 -24H1L18 24M-12 11H12",
    "B": "M-14 -2H1C17 -2 17 -24 1 -24H-14V24H2C21 24 21 -2 1 -2",
    "D": "M-15 -24H-5C24 -24 24 24 -5 24H-15Z",
}


def glyph(name: str, x: float, y: float, height: float, colour: str, pen: float = 10.5, turn: float = 0) -> str:
    return place(x, y, line(GLYPHS[name], colour, pen), scale=height / 48, turn=turn)
