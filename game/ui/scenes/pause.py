"""The pause menu."""

from functools import partial

from pygame import FRect

from game.session.intents import Command
from game.session.model import TableModel
from game.session.user import User
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog
from game.ui.table.hand import Send


class Pause(Dialog):
    name = "pause"
    user: User
    model: TableModel
    send: Send
    is_on_journey: bool

    def draw(self, canvas: Canvas) -> None:
        words, board, push = canvas.words, self.model.board, self.scenes.push
        entries: list[tuple[str, str, str, widgets.Press]] = [
            ("resume", "play", words.say("Resume"), self.back),
            ("rules", "rules", words.say("Rules"), partial(push, "rules", rules=board.rules, options=board.options)),
            ("settings", "settings", words.say("Settings"), partial(push, "settings")),
        ]
        if Command.GIVE_UP in self.model.commands:
            entries.append(("give-up", "flag", words.say("Give up"), self._ask_give_up))
        leave = words.say("Leave") if self.model.title else words.say("Menu")
        icon, leave = ("map", words.say("Map")) if self.is_on_journey else ("home", leave)
        entries.append(("menu", icon, leave, partial(self._close_with, Command.LEAVE)))
        room = self.frame(canvas, words.say("Pause"), 340, 80 + 60 * len(entries))
        for index, (key, icon, label, press) in enumerate(entries):
            rect, look = FRect(room.x, room.y + 60 * index, room.w, 52), widgets.PLAIN if index else widgets.PRIMARY
            widgets.button(canvas, key, rect, label, press, icon=icon, look=look, default=not index)

    def _close_with(self, command: Command) -> None:
        self.back()
        self.send(command)

    def _ask_give_up(self) -> None:
        words, give_up = self.user.words, partial(self._close_with, Command.GIVE_UP)
        title, text = words.say("Give up this match?"), words.say("The match ends now and counts as lost.")
        self.scenes.push("question", title=title, text=text, yes=words.say("Give up"), agreed=give_up)
