"""The animals' heads, about 100 wide and 85 high, centred between the eyes. Courts and portraits share them."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import woodland
from tools.art.faces import (
    FEATURE,
    THROAT,
    TONGUE,
    Mood,
    brows,
    cheeks,
    ears,
    eyes,
    muzzle_mouth,
    nose,
    plain_mouth,
    whiskers,
)
from tools.art.palette import AMBER, CHARCOAL, GOLD, MILK, PINK, darker, lighter
from tools.art.svg import circle, dots, ellipse, line, pair, place, scallops, shape, soft, symmetric

ROUND_HEAD = symmetric("M0 -40 C27 -40 45 -24 48 3 C51 30 28 43 0 43")
FOX, BEAR, HARE, BADGER, FROG = "#ec7f35", "#a86f45", "#d3a77c", "#8b8f9b", "#7fbf4f"
CAT, DOG, MOUSE, LION, PIG, KOALA = "#8f9cb8", "#e9be85", "#b9a8a2", "#f7c466", "#f7b3ac", "#a3abb3"
PENGUIN, SOCKS = "#34425e", "#55332e"


def fox(mood: Mood) -> str:
    ear = (
        shape(symmetric("M0 -42 C6 -42 21 -18 18 6 L0 10"), FOX),
        shape(symmetric("M0 -42.5 C3.8 -42.5 10.6 -34.5 14.4 -23 L0 -28"), SOCKS),
        shape(symmetric("M0 -24 C4 -22 11 -10 10 4 L0 6"), "#ffe3c4"),
    )
    jaw = "L52 12 L55 18 C42 33 18 44 0 44"
    return (
        ears(mood, 28, -24, 22, *ear)
        + shape(symmetric("M0 -38 C20 -38 36 -30 43 -13 C46 -5 51 2 58 7" + jaw), FOX)
        + shape(symmetric("M0 19 C9 19 9 7 23 7 C35 7 44 11 58 7" + jaw), MILK)
        + cheeks(33, 17)
        + eyes(mood, 20, -3)
        + brows(mood, 20, -16, darker(FOX, 0.5))
        + muzzle_mouth(mood, 22, 0.95)
        + nose(17)
    )


def bear(mood: Mood) -> str:
    muzzle = "#f1d5ab"
    return (
        ears(mood, 28, -24, 36, circle(0, -13, 16, BEAR), circle(0, -14, 9, "#e0ad82"))
        + shape(ROUND_HEAD, BEAR)
        + shape("M-10 -38Q-7 -46 1 -47Q-1 -43 1 -41Q5 -46 11 -44Q8 -42 8 -38Z", BEAR)
        + shape(symmetric("M0 1 C13 1 22 12 22 23 C22 34 12 39 0 39"), muzzle)
        + cheeks(34, 14)
        + eyes(mood, 21, -4)
        + brows(mood, 21, -17, darker(BEAR, 0.6))
        + muzzle_mouth(mood, 18)
        + nose(12, 1.25)
    )


def hare(mood: Mood) -> str:
    ear = (
        shape(symmetric("M0 -50 C14 -49 19 -20 8 6 L0 8"), HARE),
        shape(symmetric("M0 -42 C7 -40 10 -18 3 -2 L0 0"), "#f6bdb2"),
    )
    teeth = soft("M-3.6 22L0 20L3.6 22V29H-3.6Z", MILK, 1.6) + line(
        "M-4.4 23V28Q-4.4 30 0 30Q4.4 30 4.4 28V23", FEATURE, 1.2
    )
    return (
        ears(mood, 18, -27, 11, *ear, droop=1.7)
        + shape(symmetric("M0 -37 C22 -37 36 -24 40 -4 C53 20 34 43 0 43"), HARE)
        + shape(symmetric("M0 -12 C5 -12 4 4 13 9 C30 16 26 41 0 41"), "#fdf0dc")
        + cheeks(31, 15)
        + eyes(mood, 20, -2)
        + brows(mood, 20, -15, darker(HARE, 0.55))
        + (teeth if mood == "calm" else "")
        + muzzle_mouth(mood, 16)
        + (soft("M-3 22L0 21L3 22V25H-3Z", MILK, 1.6) if mood == "winning" else "")
        + nose(12, 0.8, "#d9707a")
        + whiskers(36, 22, darker(HARE, 0.45))
    )


def badger(mood: Mood) -> str:
    stripe = "M10 -38C18 -37 26 -34 31 -30C38 -14 38 4 30 14C24 20 15 20 12 12C8 0 8 -20 10 -38Z"
    return (
        ears(mood, 30, -21, 42, circle(0, -12, 13, MILK), circle(0, -11, 9, CHARCOAL))
        + shape(symmetric("M0 -38 C26 -38 42 -26 47 -6 L55 6 L50 9 L54 17 C42 34 20 43 0 43"), BADGER)
        + shape(symmetric("M0 -39 C24 -39 41 -26 45 -4 C48 20 22 44 0 44"), MILK)
        + pair(shape(stripe, CHARCOAL))
        + pair(ellipse(29, 22, 6, 4, PINK, 0.8))
        + eyes(mood, 21, -1, 1.02, on_dark=True)
        + brows(mood, 21, -15, "#c9c9d2")
        + muzzle_mouth(mood, 24, 0.9)
        + nose(19, 1.15)
    )


def frog(mood: Mood) -> str:
    return (
        pair(circle(27, -20, 20, FROG))
        + shape(symmetric("M0 -25 C30 -25 55 -12 55 12 C55 33 28 42 0 42"), FROG)
        + shape(symmetric("M0 27 C20 27 38 20 51 25 C42 37 22 42 0 42"), "#d6e89a")
        + ("" if mood == "winning" else pair(circle(27, -20, 13.5, MILK)))
        + eyes(mood, 25.5, -19.5, 1.55)
        + (brows(mood, 27, -35, darker(FROG, 0.55)) if mood in ("thinking", "losing") else "")
        + shape(dots([(-5, 0), (5, 0)], 1.6), darker(FROG, 0.55))
        + shape(dots([(-3, -17), (3, -13), (4, -20)], 2), darker(FROG, 0.12))
        + pair(ellipse(40, 8, 7.5, 5, "#f3a590"))
        + (
            plain_mouth(mood, 11, 1.9)
            if mood == "winning"
            else plain_mouth(mood, 9, 1.8 if mood == "thinking" else 2.6)
        )
    )


def cat(mood: Mood) -> str:
    ear = (
        shape(symmetric("M0 -33 C5 -33 18 -12 18 6 L0 10"), CAT),
        shape(symmetric("M0 -23 C3 -22 10 -9 10 2 L0 4"), "#f6bdb8"),
    )
    stripe = darker(CAT, 0.25)
    return (
        ears(mood, 29, -23, 28, *ear)
        + shape(symmetric("M0 -37 C26 -37 45 -24 49 4 C53 30 26 42 0 42"), CAT)
        + line("M0 -34V-22M-9 -33L-7.5 -25M9 -33L7.5 -25", stripe, 4)
        + pair(line("M45 -4L38 -2M47 4L41 4.5", stripe, 3.6))
        + shape(symmetric("M0 -8 C4 -8 6 7 17 11 C34 18 28 42 0 42"), MILK)
        + cheeks(32, 15)
        + eyes(mood, 21, -1, 1.08)
        + brows(mood, 22, -15, darker(CAT, 0.55))
        + muzzle_mouth(mood, 17)
        + nose(13, 0.75, "#e2777f")
        + whiskers(37, 21, darker(CAT, 0.6))
    )


def dog(mood: Mood) -> str:
    brown = "#8f5635"
    ear = shape("M-8 -3C4 -10 20 0 25 20C30 38 24 50 14 49C2 48 -2 22 -8 -3Z", brown)
    tongue = shape("M-5 26L0 23L5 26V31A5 5 0 0 1 -5 31Z", TONGUE)
    return (
        shape(symmetric("M0 -40 C25 -40 41 -26 43 0 C46 28 27 43 0 43"), DOG)
        + ellipse(20, -5, 14, 16, "#cf9257")
        + shape(symmetric("M0 -40 L5 -39.8 C3 -20 4 -2 14 6 C32 18 26 43 0 43"), MILK)
        + cheeks(31, 17)
        + eyes(mood, 19, -4)
        + brows(mood, 19, -17, darker(brown, 0.3))
        + (tongue if mood == "calm" else "")
        + muzzle_mouth(mood, 19, 1.1)
        + nose(13, 1.25)
        + ears(mood, 32, -31, -2, ear, droop=4 if mood == "winning" else 0.4)
    )


def panda(mood: Mood) -> str:
    return (
        ears(mood, 28, -24, 38, circle(0, -13, 16, CHARCOAL))
        + shape(ROUND_HEAD, MILK)
        + pair(place(21, 0, ellipse(0, 1, 13.2, 16.5, CHARCOAL), turn=-28))
        + cheeks(35, 22)
        + eyes(mood, 19, -1, 0.98, on_dark=True)
        + brows(mood, 19, -21, CHARCOAL)
        + muzzle_mouth(mood, 20)
        + nose(15)
    )


def mouse(mood: Mood) -> str:
    return (
        ears(mood, 23, -15, 42, circle(0, -23, 25, MOUSE), circle(0, -24, 17, "#f7c0ba"), droop=0.8)
        + shape(symmetric("M0 -33 C24 -33 39 -18 42 4 C45 26 18 43 0 43"), MOUSE)
        + shape(symmetric("M0 8 C12 8 23 17 23 27 C23 36 10 43 0 43"), lighter(MOUSE, 0.7))
        + line("M-1 -32Q-3 -39 -8 -40M1 -32Q2 -39 6 -42", MOUSE, 3)
        + cheeks(29, 16)
        + eyes(mood, 17, 1)
        + brows(mood, 17, -12, darker(MOUSE, 0.55))
        + muzzle_mouth(mood, 22, 0.9)
        + nose(18, 0.85, "#e2777f")
        + whiskers(31, 24, darker(MOUSE, 0.55))
    )


def lion(mood: Mood) -> str:
    return (
        shape(scallops(53, 13), "#b9582b")
        + place(0, 0, shape(scallops(46, 13), "#d67533"), turn=180)
        + ears(mood, 25, -20, 42, circle(0, -12, 11, LION), circle(0, -13, 6, "#d98b45"))
        + shape(symmetric("M0 -33 C23 -33 37 -20 39 3 C42 28 22 41 0 41"), LION)
        + shape("M-15 -36Q0 -42 15 -36Q14 -27 7 -23Q7 -27 5 -29Q2 -22 -4 -20Q-3 -25 -5 -29Q-12 -28 -15 -36Z", "#d67533")
        + shape(symmetric("M0 9 C10 7 20 12 20 22 C20 32 10 39 0 39"), "#fff1d2")
        + cheeks(28, 13)
        + eyes(mood, 17, -2)
        + brows(mood, 18, -15, "#a04e28")
        + muzzle_mouth(mood, 18)
        + nose(12, 1.1, "#7a4030")
    )


def penguin(mood: Mood) -> str:
    gape = 7 if mood == "winning" else 0
    beak = (
        place(0, gape, shape(symmetric("M0 0 L9 1 Q6 11 0 12"), GOLD))
        + (ellipse(0, 6, 8, 7, THROAT) + ellipse(0, 10.5, 4, 2.4, TONGUE) if gape else "")
        + soft(symmetric("M0 -6 Q7 -6 12 0 Q6 5 0 6"), AMBER, 1.5)
    )
    return (
        line("M0 -39Q-2 -47 -8 -48M1 -39Q3 -47 9 -49", PENGUIN, 4)
        + shape(symmetric("M0 -42 C28 -42 45 -22 47 4 C49 30 28 43 0 43"), PENGUIN)
        + shape(symmetric("M0 -8 C4 -32 36 -32 39 3 C42 28 24 41 0 41"), MILK)
        + cheeks(28, 16)
        + eyes(mood, 19, 0)
        + brows(mood, 20, -13, PENGUIN)
        + place(0, 14, beak, turn={"thinking": -8, "losing": 6}.get(mood, 0))
    )


def pig(mood: Mood) -> str:
    deep = "#ec8c8e"
    ear = (
        shape(symmetric("M0 -30 C8 -27 20 -12 14 6 L0 8"), "#f2a09e"),
        shape(symmetric("M0 -21 C4 -19 11 -9 7 3 L0 4"), "#e07c84"),
    )
    return (
        ears(mood, 29, -25, 40, *ear, droop=1.4)
        + shape(ROUND_HEAD, PIG)
        + cheeks(33, 14)
        + eyes(mood, 22, -6)
        + brows(mood, 22, -19, darker(deep, 0.35))
        + plain_mouth(mood, 27, 0.95)
        + ellipse(0, 10, 17, 12.5, deep)
        + pair(ellipse(6, 10, 2.7, 4.3, "#9c4653"))
    )


def koala(mood: Mood) -> str:
    ear = place(0, -17, shape(scallops(20, 9, 0.7), KOALA), place(0, 2, shape(scallops(11.5, 7), "#f6e3dd")))
    return (
        ears(mood, 27, -13, 58, ear)
        + shape(symmetric("M0 -37 C25 -37 42 -22 45 4 C48 30 27 43 0 43"), KOALA)
        + shape(symmetric("M0 18 C12 18 21 24 21 32 C21 39 10 43 0 43"), lighter(KOALA, 0.7))
        + cheeks(31, 16)
        + eyes(mood, 23, -1)
        + brows(mood, 23, -14, darker(KOALA, 0.55))
        + plain_mouth(mood, 28, 0.9)
        + shape(symmetric("M0 -7 C8 -7 11 6 11 13 C11 20 6 22 0 22"), CHARCOAL)
        + ellipse(-3.5, 2, 2, 4.5, MILK, 0.35)
    )


@dataclass(frozen=True)
class Animal:
    head: Callable[[Mood], str]
    paw: str


ANIMALS = {
    "fox": Animal(fox, SOCKS),
    "bear": Animal(bear, BEAR),
    "hare": Animal(hare, HARE),
    "badger": Animal(badger, CHARCOAL),
    "frog": Animal(frog, FROG),
    "cat": Animal(cat, CAT),
    "dog": Animal(dog, DOG),
    "panda": Animal(panda, CHARCOAL),
    "mouse": Animal(mouse, MOUSE),
    "lion": Animal(lion, LION),
    "penguin": Animal(penguin, PENGUIN),
    "pig": Animal(pig, PIG),
    "koala": Animal(koala, KOALA),
    "hedgehog": Animal(woodland.hedgehog, woodland.HEDGEHOG),
    "squirrel": Animal(woodland.squirrel, woodland.SQUIRREL),
    "raccoon": Animal(woodland.raccoon, CHARCOAL),
    "wolf": Animal(woodland.wolf, woodland.WOLF),
    "lynx": Animal(woodland.lynx, woodland.LYNX),
}


def chin_shadow(y: float) -> str:
    """Parts a pale chin from a pale collar or card."""
    return ellipse(0, y - 9, 29, 13.5, darker(SOCKS), 0.2)


def paw(x: float, y: float, colour: str, turn: float = 0, size: float = 1) -> str:
    """A round paw with its toes up. The darker rim keeps it apart from a face of the same fur."""
    rim = lighter(colour, 0.22) if colour in (CHARCOAL, PENGUIN, SOCKS) else darker(colour, 0.28)
    toes = line("M-3.2 -9V-4.5M3.2 -9V-4.5", rim, 1.5)
    return place(x, y, ellipse(0, 0, 11, 10.5, rim), ellipse(0, -0.2, 9.9, 9.3, colour), toes, scale=size, turn=turn)
