"""A lesson at the real table."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.coach.lessons.lines import Line
from game.coach.lessons.model import Answer, LineKind
from game.controller import lesson_progress
from game.controller.lesson import LessonRun
from game.engine.actions import Action, Play
from game.engine.cards import Card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.learn import easel
from game.ui.scenes.learn.voice import VoiceCheck, bubble_for
from game.ui.table.guide import Bubble, Guide
from game.ui.table.moments import MustReturn, MustShow
from game.ui.table.scene import TableScene
from game.ui.table.table import Table


class Scored(TableScene):
    """The table stays in sight while the owl talks about the score."""

    name = "results"


class LessonGuide(Guide):
    is_match = False
    can_undo = False

    def __init__(self, run: LessonRun, voice: VoiceCheck, finished: Callable[[LessonRun], object]) -> None:
        self.run = run
        self._voice = voice
        self._finished = finished
        self._line: Line | None = None
        self._revealed: Answer | None = None
        self._dress()

    def update(self, table: Table) -> None:
        self._voice.update()
        self._follow(table)
        if self.run.is_over:
            table.app.store.update(lesson_progress.with_run(table.app.store.profile, self.run))
            self._finished(self.run)
        elif table.player.wants_hint and self._is_quiz:
            self._revealed, table.player.wants_hint = self.run.reveal(), False
            table.app.controls.focus(easel.choice_id(self._revealed))
            table.app.redraw()

    def holds(self, table: Table) -> bool:
        self._follow(table)
        return self.run.holds

    def bubble(self, table: Table) -> Bubble | None:
        self._follow(table)
        line = self.run.line
        return bubble_for(line, table, partial(self._go_on, table), self.run.is_praising) if line else None

    def allows(self, table: Table, actions: Sequence[Action]) -> bool:
        if self.run.allows(actions):
            return True
        table.app.sound("refusal")
        self._try_again(table)
        return False

    def allows_picking(self, table: Table, card: Card) -> bool:
        if not (allowed := self.run.allows_picking(card)):
            table.app.spoken = ""
            if table.turn:
                table.turn.advice = None
        return allowed

    def refused(self, table: Table, card: Card) -> None:
        # In free play the table's own explanation stands.
        if self.run.step:
            self.run.allows((Play(card),))
            self._try_again(table)

    def results(self, table: Table) -> Scene:
        return Scored(table)

    def draw(self, table: Table, canvas: Canvas) -> None:
        tools, run = table.layout.tools, self.run
        title = FRect(tools.right - 250, tools.y, 196, 24)
        canvas.text(table.app.words.say(run.lesson.title), title, theme.LABEL, theme.CREAM, "center")
        track = FRect(title.x + 8, title.bottom + 4, title.w - 16, 12)
        canvas.panel(track, theme.DEEP)
        canvas.panel(track.move_to(w=track.h + (track.w - track.h) * run.progress), theme.CORAL)
        if run.line and not (table.turn and table.turn.refused):
            easel.point_at_hand(table, canvas, run.line)
        if run.line and self._is_quiz:
            easel.draw_quiz(table, canvas, run.line, self._revealed, partial(self._answer, table))
        elif run.line and run.line.show:
            easel.draw_shown(table, canvas, run.line.show)
        elif run.holds and "plates" in self.hidden:
            easel.draw_welcome(table, canvas)

    @property
    def _is_quiz(self) -> bool:
        return self.run.line is not None and self.run.line.kind == LineKind.QUIZ

    def _dress(self) -> None:
        self.open_cards = self.run.exercise.is_open
        self.hidden = self.run.exercise.hidden | ({"answers"} if self._is_quiz else set())

    def _follow(self, table: Table) -> None:
        """Keeps the table, the runner and the stored bookmark in step."""
        app, run = table.app, self.run
        if table.sitting is not run.sitting:
            self._dress()
            table.restart(run.sitting)
        if not table.playback.is_animating:
            run.update()
        if run.line is not self._line:
            self._line = run.line
            self._dress()
            app.redraw()
            if (profile := lesson_progress.with_run(app.store.profile, run)) != app.store.profile:
                app.store.update(profile)

    def _go_on(self, table: Table) -> None:
        # The owl has spoken for the moment on the table, unless a card still has to be handed over.
        if not isinstance(table.playback.moment, MustReturn | MustShow):
            table.playback.go_on()
        self.run.go_on()
        table.app.controls.focus(None)

    def _answer(self, table: Table, choice: Answer) -> None:
        is_right = self.run.answer(choice)
        table.app.sound("star" if is_right else "refusal")
        table.app.spoken = ""
        if is_right:
            self._revealed = None
        elif self.run.line and len(self.run.line.ruled_out) > 1:
            self._revealed = self.run.reveal()

    def _try_again(self, table: Table) -> None:
        turn, line = table.turn, self.run.line
        table.app.spoken = ""  # the same mistake is explained aloud again
        if turn and line:
            turn.refused = turn.lifted = turn.advice = None
            # A card was left out, and there has to be room to pick it.
            turn.selected = []
