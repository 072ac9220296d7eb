"""Explains the exchange in a real match, the first time that a profile meets each side of it."""

from functools import partial

from game.coach.lessons.library import match_cues
from game.coach.lessons.lines import Remarks
from game.controller import lesson_progress
from game.controller.lesson import coming_event
from game.controller.sitting import Step
from game.storage.profiles import Profile
from game.ui.scenes.learn.voice import bubble_for
from game.ui.table.guide import Bubble, Guide
from game.ui.table.table import Table


class ExchangeGuide(Guide):
    def __init__(self, profile: Profile) -> None:
        self._is_learner = lesson_progress.has_begun(profile)
        # Only somebody who comes from the lessons is welcomed to the real table.
        cues = [cue for cue in match_cues() if self._is_learner or cue.when != "first-deal"]
        self._remarks = Remarks(cues, lesson_progress.told(profile))
        self._step: Step | None = None

    def holds(self, table: Table) -> bool:
        sitting, remarks = table.sitting, self._remarks
        if sitting.step is not self._step:
            remarks.drop()
        # Whoever plays at a fast speed and never took a lesson does not want to be stopped.
        is_wanted = (self._is_learner or table.app.pace.waits) and not sitting.is_watching
        if is_wanted and not remarks.line and not table.playback.is_animating and sitting.view.board.leader is None:
            self._step = sitting.step
            remarks.notice(sitting.view, coming_event(sitting))
            if remarks.line:
                table.app.redraw()
        return remarks.line is not None

    def bubble(self, table: Table) -> Bubble | None:
        line = self._remarks.line if self.holds(table) else None
        return bubble_for(line, table, partial(self._go_on, table)) if line else None

    def _go_on(self, table: Table) -> None:
        self._remarks.go_on()
        store = table.app.store
        store.update(lesson_progress.with_told(store.profile, self._remarks.told))
