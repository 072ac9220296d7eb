"""The question on quitting while play could not be saved."""

from pygame import FRect

from game.session.user import User
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog
from game.ui.kit.window import Window


class Unsaved(Dialog):
    name = "unsaved"
    user: User
    window: Window
    is_repeated: bool = False

    @property
    def spoken(self) -> str:
        return f"{self._title}. {self._text}"

    @property
    def _title(self) -> str:
        words = self.user.words
        return words.say("Still not saved") if self.is_repeated else words.say("Not saved yet")

    @property
    def _text(self) -> str:
        words, failure = self.user.words, self.user.store.failure
        warning = words.say("If you quit now, your latest play is lost. Ask a grown-up for help.")
        return f"{words.error_text(failure)} {warning}" if failure else warning

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        room = self.frame(canvas, self._title, 720, 290)
        canvas.art("owl/thinking", FRect(room.x, room.y, 130, 130))
        canvas.text(self._text, FRect(room.x + 146, room.y, room.w - 146, 136), theme.BODY)
        lose, stay, retry = widgets.columns(FRect(room.x, room.bottom - 50, room.w, 50), 3, 12)
        widgets.button(
            canvas, "quit-anyway", lose, words.say("Quit anyway"), self.window.close_regardless, icon="trash"
        )
        widgets.button(canvas, "stay", stay, words.say("Keep playing"), self.back, icon="play")
        label = words.say("Save again")
        widgets.button(
            canvas, "retry", retry, label, self.window.close, icon="repeat", look=widgets.PRIMARY, default=True
        )
