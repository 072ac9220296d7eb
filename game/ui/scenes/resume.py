"""Which of several unfinished matches to continue."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from pygame import FRect

from game.engine.games import GAMES
from game.storage.store import SavedMatch
from game.text.menu import level_names
from game.text.together import name_in_company
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog

_MOST = 6


class WhichMatch(Dialog):
    name = "which-match"
    saved: Sequence[SavedMatch]
    resume: Callable[[SavedMatch], object]

    def draw(self, canvas: Canvas) -> None:
        words, listed = canvas.words, self.saved[:_MOST]
        room = self.frame(canvas, words.say("Which match? The newest is first."), 620, 142 + 54 * len(listed))
        for index, saved in enumerate(listed):
            names = [name_in_company(person.name, person.portrait, words) for person in saved.people]
            who = shorten(words.listing(names), 40, placeholder=" …") or level_names(words).get(saved.level)
            label = " · ".join(filter(None, (saved.variant or GAMES[saved.game].title, who)))
            rect, look = FRect(room.x, room.y + 54 * index, room.w, 48), widgets.PLAIN if index else widgets.PRIMARY
            press = partial(self._choose, saved)
            widgets.button(canvas, f"match:{index}", rect, label, press, icon="play", look=look, default=not index)
        widgets.button(
            canvas, "back", FRect(room.centerx - 90, room.bottom - 46, 180, 46), words.say("Back"), self.back
        )

    def _choose(self, saved: SavedMatch) -> None:
        self.back()
        self.resume(saved)
