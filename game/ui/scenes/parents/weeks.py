"""The weeks: how often a skill was used when it could be, and the time played."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.session.report import Trend, WeekReport
from game.text.dates import duration, full_date
from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred

_FEW_CHANCES = 10  # such a week says little, and gets a hollow dot off the line
_FULL_BAR = 3600  # seconds, or those of the busiest week if that has more


def draw_weeks(canvas: Canvas, box: FRect, weeks: Sequence[WeekReport], trend: Trend | None, seconds: int) -> None:
    words, room = canvas.words, box.inflate(-32, -20)
    canvas.panel(box, theme.CREAM, 18)
    canvas.text(words.say("Good choices, whatever the cards"), room.move_to(h=24), theme.LABEL, theme.TEAL)
    canvas.text(_verdict(trend, words), room.move(0, 24).move_to(h=40), theme.SMALL, top=True)
    plot = FRect(room.x + 44, room.y + 74, room.w - 44, 76)
    _draw_shares(canvas, plot, weeks)
    bars = FRect(plot.x, plot.bottom + 8, plot.w, 34)
    canvas.icon("history", (room.x + 24, bars.centery + 4), 20, theme.CORAL_EDGE)
    busiest = max(_FULL_BAR, *(week.seconds for week in weeks))
    for week, cell in zip(weeks, widgets.columns(bars, len(weeks), 0), strict=True):
        height = 2 + (bars.h - 2) * week.seconds / busiest
        bar = centred(cell.center, min(cell.w - 3, 22), height).move_to(bottom=bars.bottom)
        canvas.panel(bar, theme.CORAL if week.seconds else theme.SAND, 2.5)
    dates = FRect(bars.x, bars.bottom + 2, bars.w, 18)
    canvas.text(full_date(weeks[0].monday, words), dates, theme.TINY, theme.SLATE)
    canvas.text(words.say("this week"), dates, theme.TINY, theme.SLATE, "right")
    week_time, all_time = duration(weeks[-1].seconds, words), duration(seconds, words)
    played = words.say("Played this week: {week}. In all: {all}.", week=week_time, all=all_time)
    canvas.text(played, FRect(room.x, room.bottom - 23, room.w, 22), theme.SMALL)


def _verdict(trend: Trend | None, words: Words) -> str:
    if trend is None:
        return words.say("How often a skill is used, unaided, when the chance comes. A trend shows after some weeks.")
    percent = {"first": round(100 * trend.first), "latest": round(100 * trend.latest)}
    if not trend.is_clear:
        return words.say("Steady: {latest}% of the chances to use a skill are taken, and {first}% at first.", **percent)
    if trend.latest > trend.first:
        return words.say("Improving: {latest}% of the chances to use a skill are taken, up from {first}%.", **percent)
    return words.say(
        "{latest}% of the chances are taken, down from {first}%. Bigger games ask for harder skills.", **percent
    )


def _draw_shares(canvas: Canvas, plot: FRect, weeks: Sequence[WeekReport]) -> None:
    for percent in (0, 50, 100):
        y = plot.bottom - plot.h * percent / 100
        canvas.panel(centred((plot.centerx, y), plot.w, 1.5), theme.SAND, 0)
        label = canvas.words.say("{percent}%", percent=percent)
        canvas.text(label, FRect(plot.x - 48, y - 9, 42, 18), theme.TINY, theme.SLATE, "right")
    points = {
        (cell.centerx, plot.bottom - plot.h * week.taken / week.chances): week.chances >= _FEW_CHANCES
        for week, cell in zip(weeks, widgets.columns(plot, len(weeks), 0), strict=True)
        if week.chances
    }
    for start, end in pairwise(point for point, is_solid in points.items() if is_solid):
        canvas.line(start, end, theme.TEAL, 2.5)
    for point, is_solid in points.items():
        canvas.disc(point, 8, theme.TEAL)
        if not is_solid:
            canvas.disc(point, 4.5, theme.CREAM)
