"""Says where a file has been saved."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.session.user import User
from game.storage import sharing
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.notices import Notices
from game.ui.kit.scene import Dialog


class Saved(Dialog):
    user: User
    notices: Notices
    path: Path

    def _draw_file(self, canvas: Canvas, title: str, text: str, icon: str) -> FRect:
        """Returns the row for the buttons."""
        room = self.frame(canvas, title, 620, 300)
        canvas.text(text, centred((room.centerx, room.y + 120), room.w - 40, 64), theme.LARGE, align="center")
        box = FRect(room.x, room.y, room.w, 76)
        canvas.panel(box, theme.WHITE)
        canvas.disc((box.x + 38, box.centery), 48, theme.AMBER)
        canvas.icon(icon, (box.x + 38, box.centery), 28, theme.INK)
        line = FRect(box.x + 74, box.y + 12, box.w - 86, 26)
        canvas.text(self.path.name, line, theme.LABEL, typed=True)
        canvas.text(str(self.path.parent), line.move(0, 26), theme.BODY, theme.SLATE, typed=True)
        return FRect(room.x, room.bottom - 48, room.w, 48)

    def _show(self, path: Path) -> None:
        try:
            sharing.show(path)
        except OSError:
            self.notices.add(self.user.words.say("There is no program here to open it with."))


class SavedForSharing(Saved):
    name = "saved-for-sharing"

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        text = words.say("Send this file to a friend, who can drop it on their Stichfest window. Your name is in it.")
        show, done = widgets.columns(self._draw_file(canvas, words.say("Saved for sharing"), text, "sheet"), 2, 12)
        widgets.button(canvas, "show", show, words.say("Open the folder"), partial(self._show, self.path.parent))
        widgets.button(canvas, "done", done, words.say("Done"), self.back, look=widgets.PRIMARY, default=True)


class SavedToPrint(Saved):
    name = "saved-to-print"

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        text = words.say("The page opens in your web browser, and you print it from there. It needs no internet.")
        done, show, page = widgets.columns(self._draw_file(canvas, words.say("Ready to print"), text, "print"), 3, 12)
        widgets.button(canvas, "done", done, words.say("Done"), self.back)
        widgets.button(canvas, "show", show, words.say("Open the folder"), partial(self._show, self.path.parent))
        label, press = words.say("Open the page"), partial(self._show, self.path)
        widgets.button(canvas, "open", page, label, press, look=widgets.PRIMARY, default=True)
