"""White icons on a grid of 24, drawn with one round pen. The game tints them."""

from tools.art.motifs import pip, sparkle
from tools.art.palette import WHITE
from tools.art.svg import (
    around,
    box,
    circle,
    document,
    dots,
    flipped,
    frame,
    line,
    pierced,
    place,
    ring,
    shape,
    soft,
    star,
)

PEN = 2.4


def _pen(outline: str, width: float = PEN) -> str:
    return line(outline, WHITE, width)


def _solid(outline: str, rounding: float = 2) -> str:
    return soft(outline, WHITE, rounding)


def _mirrored(icon: str) -> str:
    return place(24, 0, flipped(icon))


def _turned(icon: str, degrees: float) -> str:
    return place(12, 12, place(-12, -12, icon), turn=degrees)


def _arrows() -> dict[str, str]:
    undo = _pen("M7 9H14.5A5.5 5.5 0 0 1 14.5 20H9", 2.8) + _solid("M3 9L8.5 4V14Z")
    back = _pen("M15 4.5L7.5 12L15 19.5", 3.2)
    first = _pen("M18.5 5L11.5 12L18.5 19M5.5 5V19", 3.2)
    swap = _pen("M4 7H16", 2.8) + _solid("M21 7L16 3V11Z", 1.8)
    return {
        "undo": undo,
        "redo": _mirrored(undo),
        "back": back,
        "next": _mirrored(back),
        "up": _turned(back, 90),
        "down": _turned(back, -90),
        "first": first,
        "last": _mirrored(first),
        "exchange": swap + _turned(swap, 180),
        "repeat": _pen("M19.4 15.5A8 8 0 1 1 18 7.2", 2.8) + _solid("M20.8 3.6V10.2H14.2Z", 1.8),
        "history": _pen("M4.2 16A8.8 8.8 0 1 0 5 6.6M12.2 7.5V12.3L15.4 14.3") + _solid("M2.6 4V9.6H8.2Z", 1.6),
        "share": _pen("M4 13V18.5Q4 21 6.5 21H17.5Q20 21 20 18.5V13M12 15V6") + _solid("M12 2.6L16.4 7.6H7.6Z"),
        "fullscreen": place(12, 12, around(4, _pen("M-8.5 -3.5V-7Q-8.5 -8.5 -7 -8.5H-3.5", 2.8))),
    }


def _controls() -> dict[str, str]:
    speaker = _solid("M2.8 9.5H6.5L11.3 5V19L6.5 14.5H2.8Z")
    thumb = box(2, 10.4, 4.4, 11, 1.4, WHITE) + _solid(
        "M9 11.2Q12.4 7.6 12.6 3Q16.4 3.4 14.6 10H20Q21.6 10.6 21.2 12.4L19.4 19Q18.8 20.4 17.4 20.4H9Z"
    )
    knobs = dots([(8, 5), (16, 12), (10, 19)], 3)
    return {
        "pause": box(5, 4, 5, 16, 1.8, WHITE) + box(14, 4, 5, 16, 1.8, WHITE),
        "play": _solid("M7.5 5L19.5 12L7.5 19Z", 3),
        "close": _pen("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", 3.2),
        "check": _pen("M4 13L9.5 18.5L20 6.5", 3.4),
        "plus": _pen("M12 4.5V19.5M4.5 12H19.5", 3.4),
        "minus": _pen("M4.5 12H19.5", 3.4),
        "settings": place(12, 12, ring(0, 0, 5.7, WHITE, 4.4), around(8, box(-2.1, -10.6, 4.2, 5, 1.4, WHITE))),
        "sound": speaker + _pen("M15.4 9Q17.6 12 15.4 15M18.6 5.8Q23.6 12 18.6 18.2", 2.2),
        "mute": speaker + _pen("M16 9.2L21.6 14.8M21.6 9.2L16 14.8", 2.2),
        "speak": pierced(
            "M7 3H17Q22 3 22 8V13Q22 18 17 18H11.5L7 21.8Q5.6 22.6 5.6 21V17.8Q2 17 2 13V8Q2 3 7 3Z"
            + "".join(f"M{x} {10.5 - half}a1.1 1.1 0 0 1 2.2 0v{2 * half}a1.1 1.1 0 0 1 -2.2 0Z" for x, half in _WAVE),
            WHITE,
        ),
        "house-rules": _pen("M3 5H21M3 12H21M3 19H21", 2.2) + shape(knobs, WHITE),
        "edit": _solid("M4 20L5 15.6L13.4 7.2L16.8 10.6L8.4 19ZM16.2 4.4L17.6 3L21 6.4L19.6 7.8Z"),
        "trash": _pen("M4 6H20M9 5.5Q9 2.8 12 2.8Q15 2.8 15 5.5")
        + _pen("M6 7L6.8 19Q7 21 9 21H15Q17 21 17.2 19L18 7")
        + _pen("M10.2 10.5V16.8M13.8 10.5V16.8", 1.8),
        "lock": _pen("M7.8 10V7.2A4.2 4.2 0 0 1 16.2 7.2V10", 2.6)
        + pierced(
            "M7 10H17Q20 10 20 13V19Q20 22 17 22H7Q4 22 4 19V13Q4 10 7 10Z"
            "M11 16.4A2 2 0 1 1 13 16.4V18.2A1 1 0 0 1 11 18.2Z",
            WHITE,
        ),
        "warning": pierced(
            "M9.8 3.6Q12 0.6 14.2 3.6L22.4 17.8Q23.8 21.4 20 21.4H4Q0.2 21.4 1.6 17.8Z"
            "M10.6 8.6A1.4 1.4 0 0 1 13.4 8.6L13.1 13.4A1.1 1.1 0 0 1 10.9 13.4Z" + dots([(12, 17.4)], 1.5),
            WHITE,
        ),
        "clover": place(
            12, 11, around(4, _solid("M0 -1.4C-8 -6.4 -3.6 -12.4 0 -8.2C3.6 -12.4 8 -6.4 0 -1.4Z", 1)), turn=45
        )
        + _pen("M12 12Q11.4 19 13.6 22.6", 1.6),
        "thumb": thumb,
        "question": _pen("M7 8C7 1.6 17.4 1.8 17.2 8C17 11.6 12 11.4 12 15", 3.2) + circle(12, 20.4, 2, WHITE),
    }


_WAVE = ((5.4, 0.8), (9.1, 3.4), (12.7, 2.2), (16.4, 0.6))
_CARD = "M-4 -9H4Q6.5 -9 6.5 -6.5V6.5Q6.5 9 4 9H-4Q-6.5 9 -6.5 6.5V-6.5Q-6.5 -9 -4 -9Z"


def _table() -> dict[str, str]:
    heart = "M0 4C-7 -0.6 -2.6 -6 0 -2C2.6 -6 7 -0.6 0 4Z"
    return {
        "cards": place(15, 12, pierced(_CARD + heart, WHITE), turn=10)
        + _pen("M6.6 5.2L3.6 6Q1.8 6.6 2.3 8.4L4.6 17.6", 2.2),
        "last-trick": place(16.4, 12, pierced(_CARD + "M0 -4.4L3.2 0L0 4.4L-3.2 0Z", WHITE), scale=0.98)
        + _pen("M6.4 7.6L2.2 12L6.4 16.4", 2.6),
        "tracker": "".join(
            pip(suit, x, y, 10, WHITE)
            for suit, x, y in (("C", 6.4, 6.4), ("H", 17.6, 6.4), ("D", 6.4, 17.6), ("S", 17.6, 17.6))
        ),
        "sheet": frame(4.2, 2.8, 15.6, 18.4, 2.6, WHITE, 2.2)
        + _pen("M11.6 7.8H16M11.6 12H16M11.6 16.2H16", 1.9)
        + shape(dots([(8.3, 7.8), (8.3, 12), (8.3, 16.2)], 1.2), WHITE),
        "eye": _pen("M2 12C6.5 3.2 17.5 3.2 22 12C17.5 20.8 6.5 20.8 2 12Z", 2.2) + circle(12, 12, 3.6, WHITE),
        "flag": _pen("M5 3V21.4", 2.6) + _solid("M5.5 4.6C11 1.4 14 7.6 20 4.4V13.4C14 16.6 11 10.4 5.5 13.6Z", 1.6),
        "star": place(12, 12.8, _solid(star(10, 5), 2.2)),
        "star-empty": place(12, 12.8, _pen(star(10, 5), 2.1)),
        "crown": _solid("M3 7.5L8 11.5L12 4.5L16 11.5L21 7.5L19 16H5Z") + _pen("M5.2 20H18.8"),
        "trophy": _solid("M7.2 3.4H16.8V9A4.8 4.8 0 0 1 7.2 9Z")
        + _pen("M7 5.4H2.8Q2.6 11 8 11.6M17 5.4H21.2Q21.4 11 16 11.6", 1.9)
        + _pen("M12 14V20M7.8 20.4H16.2", 3),
        "point": _pen("M9.6 9V21", 3.8)
        + _pen("M13.2 11V14.8M16.3 11V14.2M19.2 10V13.2", 3.2)
        + _pen("M8.6 8.4L4.6 12.6", 3.4)
        + _solid("M8 8L10.6 5.8H17.6Q19.8 7.4 19.8 10V12.4H8.8Z")
        + box(9, 1, 10.2, 2.8, 1.2, WHITE),
    }


def _places() -> dict[str, str]:
    page = _solid("M2.6 5Q7 3.6 10.2 6V19.6Q7 17.4 2.6 18.6Z", 1.8)
    return {
        "hint": _solid("M9.4 15C9.4 12.6 6 12 6 8.4A6 6 0 0 1 18 8.4C18 12 14.6 12.6 14.6 15Z", 1.8)
        + _pen("M9.4 18.2H14.6M10.8 21.4H13.2", 2.1),
        "rules": page + _mirrored(page),
        "home": _solid("M12 3L21.4 11.6H18.6V20.4H15V13.6H9V20.4H5.4V11.6H2.6Z"),
        "teach": _solid("M12 4L22 8.6L12 13.2L2 8.6Z", 1.8)
        + _solid("M6.4 14L12 16.6L17.6 14V17.4Q12 22 6.4 17.4Z", 1.6)
        + _pen("M21.8 9V15.6", 1.8),
        "puzzle": _solid(
            "M3.6 7.6H8.8C5.8 1.4 14.8 1.4 11.8 7.6H16.6V12.6C22.8 9.6 22.8 18.6 16.6 15.6V20.6H13.2"
            "C15 13.4 5.4 13.4 7.2 20.6H3.6Z",
            1.6,
        ),
        "review": ring(10.2, 10.2, 6.6, WHITE, 2.6) + _pen("M15.6 15.6L20.4 20.4", 3.6),
        "chart": box(3, 13, 4.8, 8, 1.6, WHITE)
        + box(9.6, 8.4, 4.8, 12.6, 1.6, WHITE)
        + box(16.2, 3, 4.8, 18, 1.6, WHITE),
        "profile": circle(12, 7.2, 4.6, WHITE) + _solid("M4.6 20.4C4.6 12.6 19.4 12.6 19.4 20.4Z"),
        "language": ring(12, 12, 9.2, WHITE, 2.1)
        + _pen("M12 3C6.6 7 6.6 17 12 21C17.4 17 17.4 7 12 3M3.6 9H20.4M3.6 15H20.4", 1.7),
    }


def _journey() -> dict[str, str]:
    tiles = "".join(box(x, y, 8.2, 8.2, 2.4, WHITE) for x in (2.8, 13) for y in (2.8, 13))
    sticker = "M13.6 5.6L14.8 8.2L17.6 8.5L15.5 10.4L16.1 13.2L13.6 11.8L11.1 13.2L11.7 10.4L9.6 8.5L12.4 8.2Z"
    return {
        "map": _pen("M2.6 6L8.8 3.6L15.2 6L21.4 3.6V18L15.2 20.4L8.8 18L2.6 20.4Z", 2.2)
        + shape("M8.8 3.6L15.2 6V20.4L8.8 18Z", WHITE),
        "album": pierced("M7.6 2H19Q20.6 2 20.6 3.6V17H7.6ZM6.2 2V17H3.4V5Q3.4 2 6.2 2Z" + sticker, WHITE)
        + _pen("M4.4 16V19Q4.4 21.2 6.8 21.2H19.6", 2),
        "practice": ring(12, 12, 9.6, WHITE, 2.2) + ring(12, 12, 5.4, WHITE, 2.2) + circle(12, 12, 2.2, WHITE),
        "menu": tiles,
        "moon": _solid("M9.4 3.6A9 9 0 1 0 20.4 14.6A8.4 8.4 0 0 1 9.4 3.6Z", 1.6) + sparkle(17, 6.6, 4.2, WHITE),
        "people": circle(8.2, 7, 3.9, WHITE)
        + _solid("M2 20C2 11.8 14.4 11.8 14.4 20Z", 1.8)
        + circle(17.6, 9.6, 3.1, WHITE)
        + _solid("M16 15.3Q22 14.4 22.2 20H17.8Q17.6 17.4 16 15.3Z", 1.6),
        "print": box(6.4, 2.2, 11.2, 4.2, 1.2, WHITE)
        + pierced(
            "M5 7.8H19Q22 7.8 22 10.8V16Q22 17.6 20.4 17.6H17V14H7V17.6H3.6Q2 17.6 2 16V10.8Q2 7.8 5 7.8Z"
            + dots([(18.4, 10.8)], 1.1),
            WHITE,
        )
        + _pen("M7 14V21H17V14M10.2 17.2H13.8", 1.9),
    }


def files() -> dict[str, str]:
    icons = _arrows() | _controls() | _table() | _places() | _journey()
    return {f"art/icons/{name}.svg": document(24, 24, icon) for name, icon in icons.items()}
