"""The heads of the woodland opponents, sized and centred like those in `animals`."""

from tools.art.faces import (
    FEATURE,
    Mood,
    brows,
    cheeks,
    ears,
    eyes,
    muzzle_mouth,
    nose,
)
from tools.art.palette import CHARCOAL, MILK, PINK, darker, lighter
from tools.art.svg import circle, dots, edged, ellipse, line, pair, place, polar, polygon, shape, soft, symmetric

HEDGEHOG, SQUIRREL, RACCOON, WOLF, LYNX = "#f3d6ac", "#c9622f", "#a59c98", "#78869c", "#dba869"


def _spines(outer: float, inner: float, count: int) -> str:
    """A fan of points that leaves the chin free."""
    corners = (polar(outer if step % 2 else inner, 11 * (step - count)) for step in range(2 * count + 1))
    return polygon((x, y - 4) for x, y in corners)


def hedgehog(mood: Mood) -> str:
    spines = "#7a5240"
    return (
        soft(_spines(55, 44, 12), darker(spines, 0.25), 4)
        + soft(_spines(47, 37, 11), lighter(spines, 0.14), 3)
        + ears(mood, 27, -12, 50, circle(0, -11, 10, HEDGEHOG), circle(0, -12, 5.5, "#eaa595"), droop=0.6)
        + shape(symmetric("M0 -15 C6 -32 36 -32 40 4 C46 30 22 45 0 45"), HEDGEHOG)
        + shape(symmetric("M0 5 C8 5 20 19 20 29 C20 39 10 45 0 45"), "#fff1da")
        + cheeks(29, 18)
        + eyes(mood, 18, 2)
        + brows(mood, 18, -11, spines)
        + muzzle_mouth(mood, 24, 0.9)
        + circle(0, 18, 6.6, FEATURE)
        + ellipse(-2, 15.6, 2.4, 1.5, MILK, 0.5)
    )


def squirrel(mood: Mood) -> str:
    ear = (
        shape("M-7 -22Q-12 -34 -7 -43L-3 -37Q-1 -45 5 -48Q4 -41 6 -37L11 -40Q12 -30 7 -22Z", darker(SQUIRREL, 0.4)),
        shape(symmetric("M0 -30 C9 -28 16 -10 11 6 L0 8"), SQUIRREL),
        shape(symmetric("M0 -21 C4 -19 8 -8 5 2 L0 3"), "#f6bfa0"),
    )
    teeth = edged("M-4.4 22L0 19.5L4.4 22V29.5H-4.4Z", MILK, FEATURE, 1.2) + line("M0 20V29", FEATURE, 0.8)
    jaw = "C50 34 24 43 0 43"
    return (
        ears(mood, 24, -25, 14, *ear)
        + shape(symmetric("M0 -37 C22 -37 36 -24 39 -4 Q49 5 48 17" + jaw), SQUIRREL)
        + shape(symmetric("M0 9 C10 9 14 14 24 12 Q38 8 48 17" + jaw), "#ffe9c9")
        + pair(ellipse(20, -3, 10.5, 12, "#f0b27e"))
        + line("M0 -32V-21M-7 -31L-6 -25M7 -31L6 -25", darker(SQUIRREL, 0.22), 3)
        + cheeks(32, 22)
        + eyes(mood, 20, -2, 1.1)
        + brows(mood, 20, -18, darker(SQUIRREL, 0.6))
        + (teeth if mood == "calm" else "")
        + muzzle_mouth(mood, 16)
        + nose(12, 0.8, "#6b3530")
    )


def raccoon(mood: Mood) -> str:
    ear = (
        shape(symmetric("M0 -30 C11 -29 19 -12 16 6 L0 10"), MILK),
        shape(symmetric("M0 -23 C7 -22 13 -10 11 6 L0 8"), CHARCOAL),
    )
    jaw = "L52 14 L54 20 C40 35 18 43 0 43"
    return (
        ears(mood, 27, -23, 30, *ear)
        + shape(symmetric("M0 -38 C24 -38 39 -27 45 -10 Q49 2 58 10" + jaw), RACCOON)
        + shape(symmetric("M0 -6 C8 -30 34 -28 43 -7 Q49 4 58 10" + jaw), MILK)
        + pair(shape("M4 -3C12 -17 32 -15 39 -3Q43 6 49 12C38 24 24 20 16 12Q10 6 4 5Z", CHARCOAL))
        + shape(symmetric("M0 -34 Q5 -30 5 -14 L5 12 L0 14"), darker(RACCOON, 0.35))
        + pair(ellipse(28, 26, 6, 3.8, PINK, 0.8))
        + eyes(mood, 21, 0, on_dark=True)
        + brows(mood, 22, -17, darker(RACCOON, 0.5))
        + muzzle_mouth(mood, 22, 0.95)
        + nose(16, 1.1)
    )


def _bright_eyes(mood: Mood, x: float, y: float, iris: str) -> str:
    """The Masters' eyes: a coloured iris under a level lid."""
    if mood == "winning":
        return eyes(mood, x, y)
    almond = shape("M-8.5 3C-8 -9 6 -10 10 -3C10 9 -4 11 -8.5 3Z", MILK if mood == "thinking" else iris)
    lid = line("M-8.5 2C-7 -9 5 -9.5 11 -3.5", FEATURE, 2.2)
    return pair(place(x, y, almond)) + eyes(mood, x, y, 0.9 if mood == "thinking" else 1) + pair(place(x, y, lid))


def wolf(mood: Mood) -> str:
    pale = "#eef0f2"
    ear = (
        shape(symmetric("M0 -38 C6 -37 19 -15 17 6 L0 10"), darker(WOLF, 0.18)),
        shape(symmetric("M0 -26 C3 -24 10 -10 9 4 L0 6"), "#e8d3d0"),
    )
    ruff = "L49 12 L55 22 L44 24 L45 33 L32 33 Q18 47 0 47"
    return (
        ears(mood, 26, -24, 17, *ear)
        + soft(symmetric("M0 -38 C22 -38 37 -29 43 -13 Q47 -1 56 8" + ruff), WOLF, 2)
        + shape(symmetric("M0 6 L8 6 C12 -22 36 -20 38 0 Q42 10 52 21 L42 22 L43 31 L31 31 Q18 47 0 47"), pale)
        + shape(symmetric("M0 -38 L13 -36 Q5 -24 0 -14"), darker(WOLF, 0.18))
        + shape(symmetric("M0 10 C12 10 19 21 19 31 C19 42 9 47 0 47"), MILK)
        + shape(symmetric("M0 -8 L12.6 -5 Q7 6 8 19 L0 21"), WOLF)
        + cheeks(31, 16)
        + _bright_eyes(mood, 22, -1, "#e3b565")
        + brows(mood, 22, -17, darker(WOLF, 0.55))
        + muzzle_mouth(mood, 26, 1.05)
        + nose(20, 1.35)
    )


def lynx(mood: Mood) -> str:
    spot = darker(LYNX, 0.45)
    ear = (
        shape("M-3 -28Q-4 -39 3 -46Q2 -37 4 -28Z", CHARCOAL),
        shape(symmetric("M0 -33 C5 -32 18 -12 17 6 L0 10"), CHARCOAL),
        shape(symmetric("M0 -28 C5 -26 17 -10 17 6 L0 10"), LYNX),
        shape(symmetric("M0 -19 C3 -18 9 -8 9 2 L0 4"), "#fbe6d2"),
    )
    beard = soft("M38 -10Q52 2 56 19L50 18Q53 30 47 40L43 35Q41 44 34 49Q30 40 18 36Z", MILK, 2)
    return (
        ears(mood, 27, -23, 19, *ear)
        + pair(beard, line("M46 12Q49 20 47 27M40 26Q40 33 37 39", spot, 2.6))
        + shape(symmetric("M0 -37 C25 -37 42 -25 44 0 C45 24 24 41 0 41"), LYNX)
        + pair(ellipse(21, 0, 12.5, 11, "#fbe6c4"))
        + shape(symmetric("M0 10 C10 8 21 14 21 24 C21 35 10 42 0 42"), MILK)
        + line("M-4.5 -31V-22M4.5 -31V-22", spot, 2.6)
        + pair(shape(dots([(14, -29), (23, -27), (37, -8), (38, 5)], 1.9), spot))
        + cheeks(30, 17)
        + _bright_eyes(mood, 20, -1, "#9ccb6a")
        + brows(mood, 21, -16, spot)
        + muzzle_mouth(mood, 19)
        + nose(14, 0.9, "#b9605c")
    )
