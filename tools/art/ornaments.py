"""What dresses the table and the menu: the felt's weave, the bunting and the corner sprig."""

import math

from tools.art.motifs import flower, leaf, pip
from tools.art.palette import AMBER, BERRY, CORAL, CREAM, FELT, INK, LEAF, PINE, SKY, TEAL, WHITE, darker, mix
from tools.art.svg import Point, circle, document, dots, line, number, place, shape, soft


def felt() -> str:
    """Suit pips in a stitched trellis. Nothing touches the tile's edge, so it has no seam at any size."""
    stitches = "".join(
        f"M{x + across * step} {y + down * step}l{across * 4} {down * 4}"
        for x in (40, 120)
        for y in (40, 120)
        for across in (-1, 1)
        for down in (-1, 1)
        for step in (17, 26, 34)
    )
    pips = "".join(
        pip(suit, x, y, 17, WHITE) for suit, x, y in (("C", 40, 40), ("H", 120, 40), ("D", 40, 120), ("S", 120, 120))
    )
    return document(160, 160, line(stitches, "#000000", 1.3, 0.07), f'<g opacity="0.03">\n{pips}</g>\n')


def garland() -> str:
    """Two swags, each a parabola, so the cord leaves the right edge as it enters at the left."""
    span, top, sag = 240, 6, 26
    looks = [
        (CREAM, "H", BERRY),
        (AMBER, "C", INK),
        (CORAL, "D", CREAM),
        (SKY, "S", INK),
        (BERRY, "H", CREAM),
        (CREAM, "C", INK),
        (LEAF, "D", CREAM),
        (AMBER, "S", INK),
        (CORAL, "H", CREAM),
        (SKY, "C", INK),
    ]
    flags = []
    for index, (cloth, suit, ink) in enumerate(looks):
        x = 28 + 46 * (index % 5)
        share = x / span
        flag = (
            soft("M-18 1H18L0 48Z", cloth, 3)
            + shape("M-19.5 0H19.5L18 5.5H-18Z", darker(cloth, 0.12))
            + pip(suit, 0, 17, 16, ink)
        )
        slope = math.degrees(math.atan(4 * sag * (1 - 2 * share) / span))
        flags.append(place(x + span * (index // 5), top + 4 * sag * share * (1 - share), flag, turn=slope))
    cord = f"M0 {top}" + f"q{span // 2} {2 * sag} {span} 0" * 2
    knots = dots([(x, top) for x in (0, span, 2 * span)], 5)
    return document(480, 90, *flags, line(cord, CREAM, 2.4), shape(knots, AMBER))


def _branch(bend: Point, tip: Point, colour: str, pairs: int, length: float) -> str:
    """A stem that curves up from the origin, its leaves shrinking towards the tip."""
    parts = [line(f"M0 0Q{' '.join(number(value) for value in (*bend, *tip))}", colour, 2.6)]
    for step in range(pairs + 1):
        share = 0.3 + 0.7 * step / pairs
        x, y = (2 * share * (1 - share) * mid + share**2 * end for mid, end in zip(bend, tip, strict=True))
        across, down = ((1 - 2 * share) * mid + share * end for mid, end in zip(bend, tip, strict=True))
        bearing = math.degrees(math.atan2(across, -down))
        for side in (0,) if step == pairs else (-44, 44):
            parts.append(leaf(x, y, length * (1.15 - 0.4 * share), bearing + side, colour, darker(colour, 0.25)))
    return "".join(parts)


def sprig() -> str:
    distant = mix(FELT, TEAL, 0.65)
    berries = [(104, -112), (118, -104), (116, -121)]
    growth = (
        _branch((50, -110), (122, -158), distant, 5, 40),
        _branch((90, -70), (172, -72), distant, 5, 38),
        _branch((38, -90), (30, -188), LEAF, 5, 34),
        _branch((96, -40), (196, -26), LEAF, 5, 30),
        line("M0 0Q56 -50 104 -112M92 -97L118 -104M104 -112L116 -121", mix(LEAF, AMBER, 0.5), 2),
        shape(dots(berries, 6), AMBER),
        *(circle(x - 2, y - 2, 1.6, CREAM) for x, y in berries),
        *(leaf(40, -40, 39, turn, PINE, LEAF) for turn in (225, 180, 270)),
        flower(44, -44, 27, CORAL),
        flower(88, -46, 15, CREAM),
        flower(46, -90, 13, CREAM),
    )
    return document(240, 240, place(2, 238, *growth))


def files() -> dict[str, str]:
    return {"art/felt.svg": felt(), "art/garland.svg": garland(), "art/sprig.svg": sprig()}
