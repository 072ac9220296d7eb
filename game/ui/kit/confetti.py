"""Falling paper, for a celebration."""

import math
import random

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, centred

_PIECES = 110


class Confetti:
    def __init__(self, seconds: float) -> None:
        self._duration = seconds
        self._elapsed = 0.0
        self._pieces = [(random.random(), random.random(), random.random()) for _ in range(_PIECES)]

    def update(self, seconds: float) -> bool:
        falling = self._elapsed < self._duration
        self._elapsed += seconds
        return falling

    def draw(self, canvas: Canvas) -> None:
        if self._elapsed >= self._duration:
            return
        time, area = self._elapsed / self._duration, canvas.area
        for index, (across, lateness, spin) in enumerate(self._pieces):
            fallen = (time - 0.4 * lateness) / (0.45 + 0.15 * spin)
            swing = math.sin(time * (12 + 10 * spin) + index)
            centre = (across * area.w + 22 * swing, fallen * (area.h + 30) - 15)
            piece = centred(centre, 3 + round(7 * abs(swing)), 12)
            canvas.panel(piece, theme.CONFETTI[index % len(theme.CONFETTI)], 2)
