"""The twelve double-headed court figures."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import regalia
from tools.art.animals import ANIMALS, paw
from tools.art.faces import lashes
from tools.art.motifs import crown, flower, pip, sparkle
from tools.art.palette import (
    AMBER,
    BERRY,
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    MILK,
    NAVY,
    PINE,
    PLUM,
    SUIT_INKS,
    TEAL,
    darker,
    lighter,
)
from tools.art.svg import around, circle, dots, edged, line, place, rounded, shape

# The origin is the middle of the card. The panel steps round the two corner indices.
PANEL = rounded([(-56, -163), (113, -163), (113, 36), (56, 36), (56, 163), (-113, 163), (-113, -36), (-56, -36)], 14)
ROBE = "M-88 -8C-80 -34 -44 -46 8 -48C52 -48 80 -30 88 8C80 34 44 46 -8 48C-52 48 -80 30 -88 -8Z"
TINTS = {"C": "#c3e0b4", "S": "#bcd8ee", "H": "#f9cbc2", "D": "#fbdf9f"}
NECK_X = 9


@dataclass(frozen=True)
class Court:
    animal: str
    robe: str
    accent: str
    holds: Callable[[], str]
    hat_y: float = -33
    head_scale: float = 1
    eye: tuple[float, float] | None = None


COURTS = {
    "KC": Court("frog", PINE, BERRY, regalia.golden_ball, hat_y=-34),
    "QC": Court("panda", TEAL, CORAL, regalia.fan, eye=(22, -2)),
    "JC": Court("fox", PINE, BERRY, regalia.arrow, head_scale=0.98),
    "KS": Court("badger", NAVY, BLUE, regalia.sword),
    "QS": Court("hare", PLUM, CORAL, regalia.tulip, hat_y=-28, head_scale=0.94, eye=(20, -2)),
    "JS": Court("penguin", BLUE, MILK, regalia.pennant),
    "KH": Court("lion", BERRY, TEAL, regalia.sceptre, hat_y=-34, head_scale=0.98),
    "QH": Court("cat", BERRY, BERRY, regalia.rose, hat_y=-31, eye=(21.5, -1)),
    "JH": Court("dog", BERRY, MILK, regalia.trumpet),
    "KD": Court("bear", "#d9612e", TEAL, regalia.honey_dipper),
    "QD": Court("mouse", CORAL, TEAL, regalia.daisy, hat_y=-28, head_scale=0.96, eye=(17, 1)),
    "JD": Court("pig", "#d9612e", TEAL, regalia.lucky_clover),
}


def court_head(card: str) -> str:
    court = COURTS[card]
    hat = {"K": crown(court.accent), "Q": regalia.tiara(court.accent), "J": regalia.cap(court.robe, court.accent)}
    return (
        ANIMALS[court.animal].head("calm")
        + (lashes(*court.eye) if court.eye else "")
        + place(0, court.hat_y, hat[card[0]])
    )


def _upper_half(card: str) -> str:
    court, suit = COURTS[card], card[1]
    collar = {"K": regalia.ermine, "Q": regalia.lace, "J": regalia.points}[card[0]]()
    chin_y = -38
    return (
        place(NECK_X, chin_y, collar)
        + place(NECK_X, chin_y - 42 * court.head_scale, court_head(card), scale=court.head_scale, turn=-3)
        + pip(suit, 88, -137, 34, SUIT_INKS[suit])
        + line("M62 -12Q78 -4 85 -20", darker(court.robe, 0.18), 19)
        + place(86, -27, court.holds(), turn=3)
        + paw(86, -27, ANIMALS[court.animal].paw, -80)
        + sparkle(-42, -148, 6)
    )


def _sash(court: Court) -> str:
    studs = dots([(side * x, 0) for x in (24, 38, 52, 66, 80) for side in (-1, 1)], 2)
    clasp = circle(0, 0, 11, GOLD) + flower(0, 0, 8, CREAM, court.robe)
    return place(0, 0, line("M-85 0H85", AMBER, 11), shape(studs, darker(court.robe, 0.1)), clasp, turn=6)


def figure(card: str) -> str:
    court, tint = COURTS[card], TINTS[card[1]]
    return (
        edged(PANEL, tint, darker(tint, 0.14), 2)
        + around(2, circle(NECK_X + 4, -88, 64, lighter(tint, 0.3)))
        + shape(ROBE, court.robe)
        + _sash(court)
        + around(2, _upper_half(card))
    )
