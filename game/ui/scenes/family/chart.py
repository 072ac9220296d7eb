"""The share of wins over time: one line for matches without help, a dashed one for those with."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.storage.results import Result
from game.storage.statistics import trend
from game.text.words import Words
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas, centred
from game.ui.scenes.family.wording import day

ALONE, HELPED = theme.TEAL, theme.CORAL_EDGE
_MOST_POINTS, _PADDING = 30, 8
Line = tuple[tuple[float, float], ...]  # both coordinates from 0 to 1


class Chart(NamedTuple):
    alone: Line
    helped: Line
    first_date: str
    last_date: str


def chart_of(results: Sequence[Result]) -> Chart:
    """Matches are spaced evenly, so that a long break leaves no hole."""
    last = len(results) - 1
    places = {result.id: index / last if last else 0.5 for index, result in enumerate(results)}
    alone, helped = (
        tuple(
            (places[result.id], share)
            for result, share in trend([each for each in results if bool(each.aids) == with_help], _MOST_POINTS)
        )
        for with_help in (False, True)
    )
    return Chart(alone, helped, results[0].date, results[-1].date)


def draw_chart(canvas: Canvas, rect: FRect, chart: Chart, words: Words) -> None:
    canvas.panel(rect, theme.WHITE)
    heading = FRect(rect.x + 16, rect.y + 10, rect.w - 32, 26)
    canvas.text(words.say("How often you win"), heading, theme.LABEL, theme.TEAL)
    canvas.text(words.say("running average"), heading, theme.SMALL, theme.SLATE, "right")
    plot = FRect(rect.x + 62, rect.y + 54, rect.w - 84, rect.h - 120)
    for quarter in range(5):
        y = plot.bottom - plot.h * quarter / 4
        canvas.panel(centred((plot.centerx, y), plot.w + 8, 1.5), theme.SAND if quarter else theme.SAND_EDGE, 0)
        if quarter % 2 == 0:
            label = words.say("{percent}%", percent=25 * quarter)
            canvas.text(label, FRect(rect.x + 6, y - 10, 44, 20), theme.SMALL, theme.SLATE, "right")
    _paint(canvas, plot, chart.alone, chart.helped, filled=True)
    dates, first, last = (
        FRect(plot.x, plot.bottom + 8, plot.w, 20),
        day(chart.first_date, words),
        day(chart.last_date, words),
    )
    if first != last:
        canvas.text(first, dates, theme.SMALL, theme.SLATE)
    canvas.text(last, dates, theme.SMALL, theme.SLATE, "right" if first != last else "center")
    sample = ((0.0, 0.5), (1.0, 0.5))
    for x, label, lines in (
        (plot.centerx - 170, words.say("On your own"), (sample, ())),
        (plot.centerx + 10, words.say("With help"), ((), sample)),
    ):
        _paint(canvas, FRect(x, rect.bottom - 22, 34, 4), lines[0], lines[1], filled=False)
        canvas.text(label, FRect(x + 46, rect.bottom - 30, 120, 20), theme.SMALL)


def _paint(canvas: Canvas, plot: FRect, alone: Line, helped: Line, filled: bool) -> None:
    """As one SVG, which gives smooth joins at any size."""
    frame = plot.inflate(2 * _PADDING, 2 * _PADDING)
    size = canvas.pixels(frame).size

    def make() -> pygame.Surface:
        body = _line(helped, plot, HELPED, dashed=True, filled=False) + _line(alone, plot, ALONE, False, filled)
        box = f"{-_PADDING} {-_PADDING} {frame.w} {frame.h}"
        return shapes.rasterise(f'<svg width="{frame.w}" height="{frame.h}" viewBox="{box}">{body}</svg>', size)

    canvas.place(canvas.images.kept(("chart", alone, helped, size), make), frame.center)


def _line(line: Line, plot: FRect, colour: theme.Colour, dashed: bool, filled: bool) -> str:
    ink = "#{:02x}{:02x}{:02x}".format(*colour)
    points = [(round(x * plot.w, 2), round((1 - y) * plot.h, 2)) for x, y in line]
    path, svg = " ".join(f"{x},{y}" for x, y in points), ""
    if points[1:] and filled:
        floor = f"{points[-1][0]},{plot.h} {points[0][0]},{plot.h}"
        svg += f'<polygon points="{path} {floor}" fill="{ink}" fill-opacity="0.12"/>'
    if points[1:]:
        style = 'stroke-width="2.5" stroke-dasharray="5 4"' if dashed else 'stroke-width="3.5"'
        svg += f'<polyline points="{path}" fill="none" stroke="{ink}" stroke-linejoin="round" {style}/>'
    fill = "#ffffff" if dashed else ink
    return svg + "".join(
        f'<circle cx="{x}" cy="{y}" r="3.2" fill="{fill}" stroke="{ink}" stroke-width="2"/>' for x, y in points
    )
