"""How each file of networks is trained."""

from collections.abc import Mapping
from dataclasses import dataclass

Layers = Mapping[str, tuple[int, ...]]


@dataclass(frozen=True)
class Recipe:
    deals: int
    batch: int  # deals for one step
    layers: Layers  # the hidden ones, by job
    trace_decay: float  # the lambda of TD(lambda): the weight of the real result against the critic's estimate
    entropy_bonus: tuple[float, float]  # at the start and at the end


_OPENING: Layers = {"give": (64, 32), "trump": (48, 24), "discard": (64, 32)}
_FOR_TRICKS: Layers = {**_OPENING, "play": (192, 80), "critic": (256, 96), "belief": (160, 64)}
_FOR_POINTS: Layers = {"play": (192, 80), "critic": (128, 64), "luck": ()}
_FOR_TWO: Layers = {**_FOR_POINTS, "play": (160, 64), "critic": (96, 48)}

RECIPES = {
    "358": Recipe(2_650_000, 384, _FOR_TRICKS, 0.6, (0.03, 0.004)),
    "55-two": Recipe(4_400_000, 512, _FOR_TWO, 0.75, (0.05, 0.01)),
    "55-many": Recipe(6_075_000, 512, _FOR_POINTS, 0.75, (0.05, 0.01)),
}
BELIEF_DEALS = 100_000
MATCHES = 1_000_000  # simulated for the match network
RATES = {"play": 3.5e-3, "critic": 3e-3, "give": 3e-3, "trump": 2e-3, "discard": 3e-3, "luck": 3e-3}
