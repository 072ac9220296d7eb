"""Which of several unfinished matches to continue."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.games import GAMES
from game.text.menu import level_names
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.scene import Dialog

if TYPE_CHECKING:
    from game.storage.store import SavedMatch
    from game.ui.app import App

_MOST = 6


class WhichMatch(Dialog):
    name = "which-match"

    def __init__(self, app: App, saved: Sequence[SavedMatch], resume: Callable[[SavedMatch], object]) -> None:
        super().__init__(app)
        self._saved, self._resume = saved[:_MOST], resume

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        room = self.frame(canvas, words.say("Which match? The newest is first."), 460, 142 + 54 * len(self._saved))
        for index, saved in enumerate(self._saved):
            label = " · ".join(filter(None, (GAMES[saved.game].title, level_names(words).get(saved.level))))
            rect, look = FRect(room.x, room.y + 54 * index, room.w, 48), widgets.PLAIN if index else widgets.PRIMARY
            press = partial(self._choose, saved)
            widgets.button(canvas, f"match:{index}", rect, label, press, icon="play", look=look, default=not index)
        widgets.button(
            canvas, "back", FRect(room.centerx - 90, room.bottom - 46, 180, 46), words.say("Back"), self.back
        )

    def _choose(self, saved: SavedMatch) -> None:
        self.back()
        self._resume(saved)
