"""A question before something that cannot be taken back, and the message after an unexpected error."""

from pathlib import Path

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog


class Question(Dialog):
    name = "question"
    title: str
    text: str
    yes: str
    agreed: widgets.Press

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self.title, 520, 226)
        canvas.text(self.text, room.move_to(h=room.h - 66), theme.BODY, align="center")
        yes, no = widgets.columns(FRect(room.x, room.bottom - 50, room.w, 50), 2, 12)
        widgets.button(canvas, "yes", yes, self.yes, self._agree)
        widgets.button(canvas, "no", no, canvas.words.say("Cancel"), self.back, look=widgets.PRIMARY, default=True)

    def _agree(self) -> None:
        self.back()
        self.agreed()


class Apology(Dialog):
    name = "apology"
    log: Path | None

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        room = self.frame(canvas, words.say("Oops, something went wrong"), 640, 300)
        canvas.art("owl/losing", FRect(room.x, room.y, 130, 130))
        text = FRect(room.x + 146, room.y, room.w - 146, 64)
        canvas.text(words.say("That was not your fault. If you were playing a match, Continue takes you back."), text)
        if self.log:
            # A path has no spaces to wrap at.
            path = str(self.log)
            lines = "\n".join(path[start : start + 62] for start in range(0, len(path), 62))
            details = words.say("The details are in this file:") + "\n" + lines
            canvas.text(details, text.move(0, 68).move_to(h=86), theme.SMALL, theme.SLATE, top=True, typed=True)
        done = FRect(room.centerx - 110, room.bottom - 50, 220, 50)
        widgets.button(canvas, "close", done, words.say("Go on"), self.back, look=widgets.PRIMARY, default=True)
