"""The pause menu."""

from functools import partial

from pygame import FRect

from game.ui import routes, widgets
from game.ui.canvas import Canvas
from game.ui.scene import Dialog
from game.ui.scenes.dialogs import Question
from game.ui.table.table import Table


class Pause(Dialog):
    name = "pause"

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table
        self.app.read_out_once("")

    def draw(self, canvas: Canvas) -> None:
        table, words, app = self._table, self.words, self.app
        board = table.view.board
        entries: list[tuple[str, str, str, widgets.Press]] = [
            ("resume", "play", words.say("Resume"), self.back),
            ("rules", "rules", words.say("Rules"), partial(routes.rules, app, board.rules, board.options)),
            ("settings", "settings", words.say("Settings"), partial(routes.settings, app)),
        ]
        if table.guide.is_match and not table.sitting.is_watching and not table.sitting.history.is_over:
            entries.append(("give-up", "flag", words.say("Give up"), self._ask_give_up))
        entries.append(("menu", "home", words.say("Menu") if table.guide.is_match else words.say("Leave"), self._leave))
        room = self.frame(canvas, words.say("Pause"), 340, 80 + 60 * len(entries))
        for index, (key, icon, label, press) in enumerate(entries):
            rect, look = FRect(room.x, room.y + 60 * index, room.w, 52), widgets.PLAIN if index else widgets.PRIMARY
            widgets.button(canvas, key, rect, label, press, icon=icon, look=look, default=not index)

    def _leave(self) -> None:
        self.back()
        self._table.guide.leave(self._table)

    def _ask_give_up(self) -> None:
        def give_up() -> None:
            self.back()
            self._table.close(give_up=True)
            self.app.scenes.replace(routes.table_scene(self._table))

        words = self.words
        text = words.say("The match ends now and counts as lost.")
        self.app.scenes.push(Question(self.app, words.say("Give up this match?"), text, words.say("Give up"), give_up))
