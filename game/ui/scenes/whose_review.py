"""Whose play to review, after a round with several people."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.session.model import TableModel
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.scene import Dialog


class WhoseReview(Dialog):
    name = "whose-review"
    model: TableModel
    chosen: Callable[[int], object]

    def draw(self, canvas: Canvas) -> None:
        words, people = canvas.words, self.model.people
        room = self.frame(canvas, words.say("Whose play shall we look at?"), max(440, 48 + 140 * len(people)), 300)
        for seat, cell in zip(people, widgets.columns(room.move_to(h=150), len(people)), strict=True):
            character, choose = self.model.plates[seat].character, partial(self._choose, seat)
            control = Control(f"seat:{seat}", cell, choose, default=seat == people[0], label=character.name)
            face = widgets.pressable(canvas, control, widgets.PAPER)
            widgets.portrait(canvas, character.portrait, (face.centerx, face.y + 58), 96)
            name = FRect(face.x + 6, face.y + 112, face.w - 12, 26)
            canvas.text(character.name, name, theme.LABEL, align="center", typed=True)
        back = FRect(room.centerx - 90, room.bottom - 46, 180, 46)
        widgets.button(canvas, "back", back, words.say("Back"), self.back)

    def _choose(self, seat: int) -> None:
        self.back()
        self.chosen(seat)
