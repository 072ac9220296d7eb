"""The lessons on a path that is read like a page, each with its stars. None is locked."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.coach.lessons.library import chapters, lessons
from game.coach.lessons.model import Lesson
from game.session import lesson_progress
from game.session.user import User
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Page
from game.ui.table.cards import draw_card

_MOST_ACROSS = 9
_MEDALLION = 74
_MEDALLION_Y = 65  # from the top of its cell


class LessonPath(Page):
    name = "lessons"
    user: User

    def draw(self, canvas: Canvas) -> None:
        words, profile = canvas.words, self.user.profile
        body = self.frame(canvas, words.say("Lessons with the owl"), panel=False)
        cells = dict(_cells(body))
        self._draw_chapters(canvas, cells)
        suggested = lesson_progress.first_open(profile, lessons())
        for number, lesson in enumerate(lessons(), 1):
            self._draw_stop(canvas, lesson, number, cells[lesson.key], lesson is suggested)
        self._draw_corner(canvas)

    def _draw_chapters(self, canvas: Canvas, cells: dict[str, FRect]) -> None:
        for index, chapter in enumerate(chapters()):
            box = cells[chapter.lessons[0].key].union(cells[chapter.lessons[-1].key]).inflate(-4, 0)
            canvas.panel(box, theme.CHAPTERS[index % len(theme.CHAPTERS)], 20, shadow=5)
            label = FRect(box.x + 12, box.y + 2, box.w - 24, 20)
            canvas.text(canvas.words.say(chapter.title), label, theme.CAPTION, theme.TEAL, "center")
            for here, there in pairwise(_centre(cells[lesson.key]) for lesson in chapter.lessons):
                canvas.icon("next", here.lerp(there, 0.5), 18, theme.CORAL_EDGE)

    def _draw_stop(self, canvas: Canvas, lesson: Lesson, number: int, cell: FRect, is_suggested: bool) -> None:
        profile, centre = self.user.profile, _centre(cell)
        stars = lesson_progress.stars_of(profile, lesson)
        rect = FRect(cell.x + 6, cell.y + 22, cell.w - 12, cell.h - 26)
        control = Control(
            f"lesson:{lesson.key}", rect, partial(self.scenes.push, "lesson", lesson=lesson), is_suggested
        )
        canvas.offer(control)
        is_attended = canvas.controls.attends(control.id)
        if is_suggested:
            canvas.disc(centre, _MEDALLION + 10, theme.AMBER, shadow=4)
        canvas.disc(centre, _MEDALLION + 4 * is_attended, theme.LEAF if stars else theme.TEAL)
        spread = 30 / len(lesson.emblem) + 4
        for index, card in enumerate(lesson.emblem):
            offset = index - (len(lesson.emblem) - 1) / 2
            draw_card(
                canvas,
                card,
                centre + Vector2(spread * offset, 2 * abs(offset) - 3 - 3 * is_attended),
                0.33,
                -10 * offset,
            )
        tag = centre + Vector2(-35, -30)
        canvas.disc(tag, 28 if canvas.larger_text else 23, theme.WHITE, shadow=2)
        canvas.text(str(number), centred(tag, 22), theme.CAPTION, theme.TEAL, "center")
        canvas.panel(centred((centre.x, centre.y + 33), 66, 22), theme.WHITE, 11, shadow=2)
        for index in range(3):
            widgets.star(canvas, (centre.x + 19 * (index - 1), centre.y + 33), 19, index < stars)
        title = FRect(rect.x - 1, centre.y + 44, rect.w + 2, cell.bottom - centre.y - 44)
        canvas.text(canvas.words.say(lesson.title), title, theme.SMALL, align="center")
        if is_suggested:
            canvas.art("owl/pointing", centred(centre + Vector2(42, -14), 50), mirrored=True)
        elif lesson_progress.bookmark_of(profile, lesson):
            widgets.badge(canvas, "pause", (centre.x + 35, centre.y - 30), 24, theme.CORAL)

    def _draw_corner(self, canvas: Canvas) -> None:
        words, stage = canvas.words, canvas.stage
        aloud = self.user.settings.read_aloud
        switch = FRect(stage.right - 20 - theme.TOUCH, stage.y + 14, theme.TOUCH, theme.TOUCH)
        label = words.say("Stop reading aloud") if aloud else words.say("Read this to me")
        press = partial(self.user.change, read_aloud=not aloud)
        look = widgets.COACH if aloud else widgets.DARK
        widgets.button(canvas, "aloud", switch, label, press, icon="speak" if aloud else "mute", look=look)
        total = FRect(switch.x - 112, switch.y + 3, 104, 38)
        canvas.panel(total, theme.DEEP, 19)
        canvas.icon("star", (total.x + 21, total.centery - 1), 24, theme.AMBER)
        won = sum(lesson_progress.stars_of(self.user.profile, lesson) for lesson in lessons())
        count = FRect(total.x + 34, total.y, total.w - 42, total.h)
        canvas.text(f"{won}/{3 * len(lessons())}", count, theme.LABEL, theme.CREAM, "center")


def _cells(body: FRect) -> Iterator[tuple[str, FRect]]:
    """By lesson. Rows break only between chapters."""
    rows: list[list[Lesson]] = [[]]
    for chapter in chapters():
        if len(rows[-1]) + len(chapter.lessons) > _MOST_ACROSS:
            rows.append([])
        rows[-1] += chapter.lessons
    height = (body.h + 16) / len(rows)
    for index, row in enumerate(rows):
        cells = widgets.columns(FRect(body.x, body.y - 4 + index * height, body.w, height - 6), len(row), 0)
        yield from zip((lesson.key for lesson in row), cells, strict=True)


def _centre(cell: FRect) -> Vector2:
    return Vector2(cell.centerx, cell.y + _MEDALLION_Y)
