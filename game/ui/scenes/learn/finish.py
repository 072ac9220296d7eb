"""The end of a lesson: its stars, and where to go next."""

from functools import partial

from pygame import FRect

from game.coach.lessons.library import first_steps
from game.coach.lessons.model import Lesson
from game.session import lesson_progress
from game.session.lesson import LessonSession
from game.session.user import User
from game.text.lessons import verdict
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.confetti import Confetti
from game.ui.kit.scene import Scene
from game.ui.kit.sound import Sounds

_STAR_EVERY = 0.35  # seconds


class LessonDone(Scene):
    """Takes the table's place, above the path."""

    name = "done"
    is_overlay = True
    user: User
    sounds: Sounds
    session: LessonSession
    shared: object  # of the table, which is done with

    def __post_init__(self) -> None:
        self._run = run = self.session.run
        self._is_ready = run.lesson is first_steps()[-1] and self.user.store.matches.is_empty
        self._grown = 0.0 if self.user.motion else float(run.stars)  # in stars
        self._confetti = Confetti(theme.CELEBRATION if self.user.motion and run.stars == 3 else 0)
        self.sounds.play("target")

    @property
    def spoken(self) -> str:
        if self._is_ready:
            return self.user.words.say("You are ready for a real match! If you get stuck, press Hint.")
        return verdict(self._run.stars, bool(self._run.exercise.cues), self.user.words)

    def update(self, seconds: float) -> bool:
        before, self._grown = self._grown, min(self._grown + seconds / _STAR_EVERY, self._run.stars)
        if int(self._grown) > int(before):
            self.sounds.play("star")
        return self._confetti.update(seconds) or self._grown != before

    def draw(self, canvas: Canvas) -> None:
        words, lesson = canvas.words, self._run.lesson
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
        canvas.text(self.spoken, column.move_to(y=box.y + 204, h=92), theme.LARGE, align="center")
        row = FRect(box.x + 24, box.bottom - 92, box.w - 48, 68)
        path, again = widgets.columns(row.move_to(w=310, h=52, centery=row.centery), 2)
        widgets.button(canvas, "path", path, words.say("All lessons"), self.back, icon="teach")
        widgets.button(canvas, "again", again, words.say("Once more"), partial(self._open, lesson), icon="repeat")
        self._draw_onward(canvas, row.move_to(w=row.w - 324, right=row.right))
        self._confetti.draw(canvas)

    def _draw_onward(self, canvas: Canvas, rect: FRect) -> None:
        words, following = canvas.words, lesson_progress.lesson_after(self._run.lesson)
        press: widgets.Press
        if self._is_ready:
            label, press = words.say("Play a real match"), self._play
        elif following:
            label, press = words.say("Next lesson"), partial(self._open, following)
        else:
            label, press = words.say("Menu"), partial(self.scenes.show, "menu")
        widgets.button(
            canvas, "next", rect, label, press, icon="play", look=widgets.PRIMARY, default=True, style=theme.HEADING
        )

    def _open(self, lesson: Lesson) -> None:
        self.scenes.replace("lesson", lesson=lesson)

    def _play(self) -> None:
        self.scenes.show("match", history=lesson_progress.first_match(self.user.profile))
