"""The plot of the player's chances through a round."""

from itertools import pairwise

from pygame import FRect

from game.coach.review import KeyMove
from game.coach.verdict import Grade
from game.session.model import Mark
from game.session.review import ReviewModel
from game.text.review import chance_name
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table.asking import draw_grade

_TITLE = 26


def plot_in(room: FRect) -> FRect:
    """From no chance at the bottom to certainty at the top."""
    return FRect(room.x + 12, room.y + _TITLE + 10, room.w - 24, room.h - _TITLE - 20)


def place_at(x: float, room: FRect, steps: int) -> int:
    plot = plot_in(room)
    return round((x - plot.x) / plot.w * (steps - 1))


def mark_of(key_move: KeyMove) -> Mark:
    return Mark(Grade.BEST if key_move.is_good else Grade.COSTLY)


def _percent(chance: float) -> str:
    """In steps of five, as it is an estimate. It reads 0 or 100 only if every imagined deal agreed."""
    rounded = round(chance * 20) * 5
    return {0: "< 5 %", 100: "> 95 %"}[rounded] if 0 < chance < 1 and rounded in (0, 100) else f"{rounded} %"


def draw_chart(canvas: Canvas, room: FRect, review: ReviewModel) -> None:
    plot, chances = plot_in(room), dict(review.chances)

    def x_of(place: int) -> float:
        return plot.x + plot.w * place / max(len(review.steps) - 1, 1)

    points = {place: (x_of(place), plot.bottom - chance * plot.h) for place, chance in review.chances}
    canvas.panel(plot.inflate(22, 18), theme.WHITE, 12)
    line = list(points.values())
    if line:
        # Before the player's first decision and after the last, the line runs level.
        line = [(plot.left, line[0][1]), *line, *[(plot.right, line[-1][1])] * (review.progress is None)]
    for before, after in pairwise(line):
        canvas.polygon([before, after, (after[0] + 0.6, plot.bottom), (before[0] - 0.6, plot.bottom)], theme.MIST)
    for y in (plot.top, plot.centery, plot.bottom):
        canvas.line((plot.left, y), (plot.right, y), theme.SAND, 1.2)
    here = x_of(review.place)
    canvas.panel(FRect(here - 2.5, plot.y - 6, 5, plot.h + 12), theme.AMBER, 2.5)
    for before, after in pairwise(line):
        canvas.line(before, after, theme.TEAL, 2.6)
    for place, point in points.items():
        canvas.disc(point, 11 if place == review.place else 6, theme.TEAL)
    for place, key_move in review.key_moves:
        draw_grade(canvas, mark_of(key_move), points[place], 20)
    title = FRect(room.x + 2, room.y, room.w - 64, _TITLE)
    canvas.text(chance_name(review.step.outcome, canvas.words), title, theme.SMALL, theme.SLATE)
    if review.place in chances:
        canvas.text(
            _percent(chances[review.place]), FRect(title.right, room.y, 62, _TITLE), theme.LABEL, theme.TEAL, "right"
        )
