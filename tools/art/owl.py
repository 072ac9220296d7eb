"""The coach: an owl with spectacles and a coral scarf, about 190 high and centred on its origin."""

from typing import Literal

from tools.art.faces import BLUSH, MOODS, THROAT, TONGUE, Mood, brows, ears, eyes
from tools.art.motifs import sparkle
from tools.art.palette import AMBER, CORAL, GOLD, MILK, SKY, darker, lighter
from tools.art.portraits import sweat_drop
from tools.art.svg import circle, document, ellipse, flipped, line, pair, place, ring, shape, soft, symmetric

Pose = Mood | Literal["pointing"]
POSES: tuple[Pose, ...] = (*MOODS, "pointing")

FEATHERS = "#a9754f"
WING = "#83553c"
BREAST = "#f6dfb8"

# How far each wing is raised, left and right, in degrees from hanging.
_WINGS: dict[Pose, tuple[float, float]] = {
    "calm": (6, 6),
    "thinking": (6, -78),
    "winning": (128, 128),
    "losing": (42, 42),
    "pointing": (6, 96),
}
_TILTS: dict[Pose, float] = {"calm": 0, "thinking": -8, "winning": 3, "losing": 7, "pointing": 4}


def wing(raised: float) -> str:
    outline = "M0 -8C14 -6 17 18 13 36Q11 46 6 44Q4 58 -2 54Q-7 48 -8 42Q-14 42 -14 30C-16 12 -12 -8 0 -8Z"
    return place(44, 15, shape(outline, WING), line("M6 42Q8 32 7 24M-7 40Q-6 32 -6 24", FEATHERS, 1.8), turn=-raised)


def head(mood: Mood) -> str:
    tuft = shape("M-16 6C-14 -10 -4 -22 6 -27Q8 -20 6 -15L13 -18C16 -8 14 2 10 10Z", WING)
    gape = ellipse(0, 23, 7, 8, THROAT) + ellipse(0, 27.5, 4, 2.6, TONGUE) if mood == "winning" else ""
    return (
        ears(mood, 38, -30, 22, tuft)
        + shape(symmetric("M0 -44 C36 -44 59 -30 59 4 C59 32 34 43 0 43"), FEATHERS)
        + shape(symmetric("M0 -16 C10 -38 52 -36 52 2 C52 28 26 38 0 36"), BREAST)
        + line("M-6 -35L0 -30L6 -35M-3.5 -28L0 -25L3.5 -28", WING, 2)
        + pair(ellipse(38, 22, 7, 4.4, BLUSH, 0.5), circle(24, 1, 19, MILK))
        + eyes(mood, 23, 1, 1.85)
        + pair(ring(24, 1, 19.5, "#3d4a5c", 3), line("M44 -2L55 -6", "#3d4a5c", 3))
        + line("M-5 -2Q0 -6 5 -2", "#3d4a5c", 3)
        + brows(mood, 25, -24, WING)
        + gape
        + soft(symmetric("M0 9 Q6 9 7 13 Q4 21 0 24"), GOLD, 2)
    )


def _body() -> str:
    rows = ((46, (-18, 0, 18)), (58, (-27, -9, 9, 27)), (70, (-18, 0, 18)))
    down = "".join(f"M{x - 4.5} {y}q4.5 6 9 0" for y, columns in rows for x in columns)
    return (
        shape(symmetric("M0 -10 C34 -10 54 10 54 40 C54 72 30 87 0 87"), FEATHERS)
        + ellipse(0, 50, 38, 34, BREAST)
        + line(down, "#d3a671", 2.4)
        + pair(line("M20 84L12 91M20 84V92M20 84L28 91", AMBER, 6))
    )


def _scarf() -> str:
    return (
        soft("M-32 22L-16 26L-21 52L-37 47Z", darker(CORAL, 0.12))
        + line("M-35 39L-20 43", lighter(CORAL, 0.6), 2.6)
        + line("M-39 12Q0 36 39 12", CORAL, 15)
    )


def owl(pose: Pose) -> str:
    mood: Mood = "calm" if pose == "pointing" else pose
    left, right = _WINGS[pose]
    extras = {
        "thinking": circle(68, -42, 3.5, SKY) + circle(76, -56, 5.5, SKY) + circle(80, -77, 9, SKY),
        "winning": pair(sparkle(78, -56, 10, AMBER), sparkle(88, -38, 5, AMBER)),
        "losing": sweat_drop(58, -44),
    }
    return (
        _body()
        + flipped(wing(left))
        + (wing(right) if right > 0 else "")
        + _scarf()
        + place(0, -26, head(mood), turn=_TILTS[pose])
        + (place(6, 22, wing(right - 48), scale=0.95) if right < 0 else "")
        + extras.get(pose, "")
    )


def files() -> dict[str, str]:
    return {
        f"art/owl/{pose}.svg": document(200, 200, place(98 if pose == "pointing" else 100, 100, owl(pose)))
        for pose in POSES
    }
