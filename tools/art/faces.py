"""Eyes, brows and mouths: all that changes with a character's mood."""

from typing import Literal

from tools.art.palette import INK, MILK, WHITE
from tools.art.svg import circle, ellipse, flipped, line, pair, place, shape, symmetric

Mood = Literal["calm", "thinking", "winning", "losing"]
MOODS: tuple[Mood, ...] = ("calm", "thinking", "winning", "losing")

FEATURE = "#33262b"
THROAT = "#6e2633"
TONGUE = "#f2848a"
BLUSH = "#f2766e"

_GAZE: dict[Mood, tuple[float, float]] = {"calm": (0, 0), "thinking": (2, -2.2), "losing": (0, 1)}
_EAR_DROOP: dict[Mood, tuple[float, float]] = {
    "calm": (0, 0),
    "thinking": (12, -4),
    "winning": (-4, -4),
    "losing": (20, 20),
}


def _eye(mood: Mood, on_dark: bool, inwards: int) -> str:
    if mood == "winning":
        return line("M-6 2.5Q0 -7 6 2.5", MILK if on_dark else FEATURE, 3.4)
    pupil = ellipse(0, 0, 5.6, 6.7, FEATURE) + circle(1.7, -2.4, 2.2, WHITE) + circle(-1.8, 2.8, 0.9, WHITE)
    if mood == "thinking":
        return ellipse(0, 0, 7.2, 8, MILK) + place(*_GAZE[mood], pupil, scale=0.88)
    # Dark fur needs a white of the eye. It is a crescent, since a full ring would stare.
    return place(*_GAZE[mood], ellipse(-1.5 * inwards, 0.7, 7.6, 8.2, MILK) if on_dark else "", pupil)


def eyes(mood: Mood, x: float, y: float, size: float = 1, on_dark: bool = False) -> str:
    return "".join(place(side * x, y, _eye(mood, on_dark, -side), scale=size) for side in (-1, 1))


def brows(mood: Mood, x: float, y: float, colour: str) -> str:
    arched, worried = "M-4.5 0Q0 -3 5 0.5", "M-5.5 -2.5Q-1 2.5 6.5 3"
    left, right = {
        "calm": (arched, arched),
        "thinking": ("M-5 0.5Q0 -0.5 5.5 2", "M-5 -2Q0 -7 6 -1.5"),
        "winning": ("M-4.5 0Q0 -4 5 0.5",) * 2,
        "losing": (worried, worried),
    }[mood]
    return flipped(place(x, y, line(left, colour, 2.6))) + place(x, y, line(right, colour, 2.6))


def lashes(x: float, y: float, colour: str = FEATURE) -> str:
    return pair(place(x, y, line("M3.5 -3.5L8.5 -6.5M4.5 -1L9.5 -2.2", colour, 1.7)))


def cheeks(x: float, y: float) -> str:
    return pair(ellipse(x, y, 7, 4.8, BLUSH, 0.5))


def nose(y: float, size: float = 1, colour: str = FEATURE) -> str:
    tip = shape(symmetric("M0 -4.5 C5 -4.5 7.5 -3.5 7.5 -1 C7.5 2 3 5.5 0 5.5"), colour)
    return place(0, y, tip, ellipse(-1.8, -2, 2.6, 1.1, WHITE, 0.45), scale=size)


def muzzle_mouth(mood: Mood, y: float, size: float = 1) -> str:
    """The split lip of most mammals, hanging from a nose that ends at y."""
    lips = {
        "calm": "M0 0V3.5M-10 3.5C-8 9 -2 9 0 3.5C2 9 8 9 10 3.5",
        "thinking": "M0 0V6.5M-4.5 6.5Q3 7.5 7.5 4.5",
        "winning": "M0 0V3M-12 2Q-6 7 0 3Q6 7 12 2",
        "losing": "M0 0V7M-7 6.5Q3 10 10 3",
    }[mood]
    laugh = shape(symmetric("M0 3 Q5 6 10 4 C10 13 5 17 0 17"), THROAT) + _tongue(17)
    return place(0, y, laugh if mood == "winning" else "", line(lips, FEATURE, 2.2), scale=size)


def plain_mouth(mood: Mood, y: float, size: float = 1) -> str:
    if mood == "winning":
        return place(0, y, shape(symmetric("M0 0 Q6 0 11 -2 C13 6 7 13 0 13"), THROAT), _tongue(13), scale=size)
    lips = {
        "calm": "M-10 0Q0 9 10 0",
        "thinking": "M-3 4Q3 4.5 7.5 2",
        "losing": "M-7 3.5Q3 7 9 0.5",
    }[mood]
    return place(0, y, line(lips, FEATURE, 2.4 / size**0.7), scale=size)


def _tongue(bottom: float) -> str:
    return place(0, bottom, shape(symmetric("M0 -6.5 Q5 -6.5 6.4 -2.6 Q3.6 0 0 0"), TONGUE))


def whiskers(x: float, y: float, colour: str = INK) -> str:
    return pair(place(x, y, line("M0 -2Q10 -6 20 -5M0 3Q10 2 19 6", colour, 1.3)))


def ears(mood: Mood, x: float, y: float, turn: float, *ear: str, droop: float = 1) -> str:
    """Two ears from one that grows upwards from its origin. They prick up and sink with the mood."""
    left, right = _EAR_DROOP[mood]
    return flipped(place(x, y, *ear, turn=turn + left * droop)) + place(x, y, *ear, turn=turn + right * droop)
