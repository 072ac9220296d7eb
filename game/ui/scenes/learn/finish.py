"""The end of a lesson: its stars, and where to go next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.lessons.library import first_steps
from game.coach.lessons.model import Lesson
from game.controller import lesson_progress
from game.controller.lesson import LessonRun
from game.text.lessons import verdict
from game.ui import routes, theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, centred
from game.ui.confetti import Confetti
from game.ui.scene import Scene

_STAR_EVERY = 0.35  # seconds


class LessonDone(Scene):
    """Takes the table's place, above the path."""

    name = "lesson-done"
    is_overlay = True

    def __init__(self, app: App, run: LessonRun, start: Callable[[Lesson], object]) -> None:
        super().__init__(app)
        self._run, self._start = run, start
        self._is_ready = run.lesson is first_steps()[-1] and app.store.matches.is_empty
        self._grown = 0.0 if app.motion else float(run.stars)  # in stars
        self._confetti = Confetti(theme.CELEBRATION if app.motion and run.stars == 3 else 0)
        app.sound("target")
        app.read_out(self._text)

    @property
    def _text(self) -> str:
        if self._is_ready:
            return self.words.say("You are ready for a real match! If you get stuck, press Hint.")
        return verdict(self._run.stars, bool(self._run.exercise.cues), self.words)

    def update(self, seconds: float) -> bool:
        before, self._grown = self._grown, min(self._grown + seconds / _STAR_EVERY, self._run.stars)
        if int(self._grown) > int(before):
            self.app.sound("star")
        return self._confetti.update(seconds) or self._grown != before

    def draw(self, canvas: Canvas) -> None:
        words, lesson = self.words, self._run.lesson
        box = centred(canvas.area.center, 700, 400)
        canvas.panel(box, theme.CREAM, 26, shadow=14)
        canvas.art("owl/winning", FRect(box.x + 24, box.y + 40, 230, 230))
        column = FRect(box.x + 266, box.y + 26, box.w - 296, 44)
        canvas.text(words.say(lesson.title), column, theme.TITLE, theme.TEAL, "center")
        for index in range(3):
            centre, size = (column.centerx + 104 * (index - 1), box.y + (132 if index == 1 else 146)), 96
            widgets.star(canvas, centre, size, self._grown >= index + 1)
            if 0 < (part := self._grown - index) < 1:
                canvas.icon("star", centre, 8 * round(size * part * (2.2 - 1.2 * part) / 8) + 8, theme.AMBER)
        canvas.text(self._text, column.move_to(y=box.y + 204, h=92), theme.LARGE, align="center")
        row = FRect(box.x + 24, box.bottom - 92, box.w - 48, 68)
        path, again = widgets.columns(row.move_to(w=310, h=52, centery=row.centery), 2)
        widgets.button(canvas, "path", path, words.say("All lessons"), self.back, icon="teach")
        widgets.button(canvas, "again", again, words.say("Once more"), partial(self._open, lesson), icon="repeat")
        self._draw_onward(canvas, row.move_to(w=row.w - 324, right=row.right))
        self._confetti.draw(canvas)

    def back(self) -> None:
        self.app.speech.stop()
        super().back()

    def _draw_onward(self, canvas: Canvas, rect: FRect) -> None:
        words, following = self.words, lesson_progress.lesson_after(self._run.lesson)
        press: widgets.Press
        if self._is_ready:
            label, press = words.say("Play a real match"), self._play
        elif following:
            label, press = words.say("Next lesson"), partial(self._open, following)
        else:
            label, press = words.say("Menu"), partial(routes.menu, self.app)
        widgets.button(
            canvas, "next", rect, label, press, icon="play", look=widgets.PRIMARY, default=True, style=theme.HEADING
        )

    def _open(self, lesson: Lesson) -> None:
        self.back()
        self._start(lesson)

    def _play(self) -> None:
        self.app.speech.stop()
        routes.play(self.app, lesson_progress.first_match(self.app.store.profile))
