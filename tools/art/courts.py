"""The twelve double-headed court figures."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art import regalia
from tools.art.animals import ANIMALS, chin_shadow, paw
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
from tools.art.svg import around, circle, dots, edged, ellipse, line, place, rounded, shape

# The origin is the middle of the card. The panel steps round the two corner indices.
PANEL = rounded([(-56, -163), (113, -163), (113, 36), (56, 36), (56, 163), (-113, 163), (-113, -36), (-56, -36)], 14)
# Each figure ends under the ribbon that slants across the card.
BUST = "M-66 -6C-66 -36 -40 -50 9 -54C52 -52 72 -40 74 9Z"
TUNIC = "M-11 -40H29L35 5L-17 0Z"
RIBBON = "M-112 -19L112 4.6V19L-112 -4.6Z"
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
    "QC": Court("panda", TEAL, CORAL, regalia.fan),
    "JC": Court("fox", PINE, BERRY, regalia.arrow, head_scale=0.98),
    "KS": Court("badger", NAVY, BLUE, regalia.sword),
    "QS": Court("hare", PLUM, CORAL, regalia.tulip, hat_y=-28, head_scale=0.94, eye=(20, -2)),
    "JS": Court("penguin", BLUE, MILK, regalia.pennant),
    "KH": Court("lion", BERRY, TEAL, regalia.sceptre, hat_y=-34, head_scale=0.98),
    "QH": Court("cat", BERRY, BERRY, regalia.rose, hat_y=-31, eye=(21.5, -1)),
    "JH": Court("dog", BERRY, MILK, regalia.trumpet),
    "KD": Court("bear", "#d9612e", TEAL, regalia.honey_dipper),
    "QD": Court("mouse", CORAL, TEAL, regalia.daisy, hat_y=-28, head_scale=0.96, eye=(17, 1)),
    "JD": Court("pig", "#d9612e", TEAL, regalia.lollipop),
}


def court_head(card: str) -> str:
    court = COURTS[card]
    hat = {"K": crown(court.accent), "Q": regalia.tiara(court.accent), "J": regalia.cap(court.robe, court.accent)}
    return (
        ANIMALS[court.animal].head("calm")
        + (lashes(*court.eye) if court.eye else "")
        + place(0, court.hat_y, hat[card[0]])
    )


def _sleeve(rank: str, robe: str) -> str:
    """A puffed sleeve: starred for kings, spotted for queens, slashed for jacks."""
    trim = {
        "K": sparkle(0, -2, 9, AMBER) + shape(dots([(-11, -7), (11, -7), (-10, 7), (10, 7)], 1.7), AMBER),
        "Q": shape(dots([(0, -12), (-11, -6), (11, -6), (0, 0), (-11, 6), (11, 6), (0, 12)], 2.3), MILK),
        "J": line("M0 -14V14M-8 -11Q-14 0 -9 12M8 -11Q14 0 9 12", AMBER, 3),
    }
    return circle(0, 0, 21, darker(robe, 0.22)) + circle(0, -0.6, 19.4, lighter(robe, 0.1)) + trim[rank]


def _dress(card: str) -> str:
    robe = COURTS[card].robe
    return (
        shape(BUST, robe)
        + edged(TUNIC, darker(robe, 0.35), AMBER, 2)
        + place(-57, -18, _sleeve(card[0], robe), turn=24)
        + place(70, -9, _sleeve(card[0], robe), turn=-18)
    )


def _upper_half(card: str) -> str:
    court, suit = COURTS[card], card[1]
    collar = {"K": regalia.ermine, "Q": regalia.lace, "J": regalia.points}[card[0]]()
    chin_y = -41
    return (
        place(NECK_X, chin_y, collar, chin_shadow(0))
        + place(NECK_X, chin_y - 42 * court.head_scale, court_head(card), scale=court.head_scale, turn=-3)
        + pip(suit, 89, -139, 32, SUIT_INKS[suit])
        + line("M88 2Q95 -8 90 -22", darker(court.robe, 0.12), 18)
        + place(88, -31, court.holds(), turn=1)
        + ellipse(89.5, -22, 12, 6.5, MILK)
        + paw(88, -31, ANIMALS[court.animal].paw, -80)
        + sparkle(-42, -148, 6)
    )


def _ribbon(robe: str) -> str:
    studs = dots([(side * x, 0) for x in range(22, 107, 14) for side in (-1, 1)], 2.6)
    clasp = circle(0, 0, 12, GOLD) + flower(0, 0, 9, CREAM, robe)
    return edged(RIBBON, AMBER, GOLD, 1.6) + place(0, 0, shape(studs, robe), clasp, turn=6)


def figure(card: str) -> str:
    court, tint = COURTS[card], TINTS[card[1]]
    return (
        edged(PANEL, tint, darker(tint, 0.14), 2)
        + around(2, circle(NECK_X + 4, -88, 64, lighter(tint, 0.3)))
        + around(2, _dress(card))
        + around(2, _upper_half(card))
        + _ribbon(court.robe)
    )
