"""The end of a round, and of the match."""

from functools import partial

from pygame import FRect

from game.controller.seating import rematch
from game.engine.events import Closed
from game.engine.options import Until
from game.text import results as wording
from game.text.badges import badge_name
from game.ui import routes, theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.confetti import Confetti
from game.ui.scenes.dialogs import Question
from game.ui.table import standings
from game.ui.table.scene import TableScene
from game.ui.table.table import Table


class Results(TableScene):
    name = "results"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        board, app = table.view.board, table.app
        self._counted = 0.0 if app.motion and not self._closing else 1.0
        won = table.sitting.seat in board.winners
        if board.winners:
            # An Enter from before the end must not carry the player past the name of the winner.
            table.forget_keys()
        self._confetti = Confetti(theme.CELEBRATION if won and app.motion else 0)
        counts = board.winners and not table.sitting.is_watching and table.guide.is_match
        self._badges = app.store.new_badges(table.sitting.history) if counts else ()

    @property
    def _closing(self) -> Closed | None:
        event = self.table.sitting.step.event
        return event if isinstance(event, Closed) else None

    @property
    def is_counted(self) -> bool:
        return self._counted >= 1

    def update(self, seconds: float) -> bool:
        changed = self._confetti.update(seconds) if self.is_counted else True
        self._counted = min(1.0, self._counted + seconds / (theme.COUNT_UP * (self.app.motion or 1)))
        return super().update(seconds) or changed

    def hurry(self) -> bool:
        was_counting, self._counted = not self.is_counted, 1.0
        # Enter leaves the results at once, unless the winner has not been named yet.
        return was_counting and bool(self.table.view.board.winners)

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        board = table.view.board
        widgets.festive_backdrop(canvas)
        notes = self._notes()
        row_height = min(76, (304 if notes or self._badges else 340) / board.players)
        foot = 46 if self._badges else 22 * len(notes) + 6 * bool(notes)
        box = centred(canvas.area.center, 840, 164 + foot + row_height * board.players)
        canvas.panel(box, theme.CREAM, 26, shadow=12)
        self._draw_heading(canvas, FRect(box.x + 24, box.y + 12, box.w - 48, 72))
        rows = FRect(box.x + 20, box.y + 88, box.w - 40, row_height * board.players)
        standings.draw_standings(table, canvas, rows, self._counted, self._closing is None)
        below = FRect(rows.x, rows.bottom + 2, rows.w, foot)
        if self._badges and self.is_counted:
            self._draw_badges(canvas, below)
        else:
            canvas.text("\n".join(notes), below, align="center")
        if not table.sitting.is_watching:
            self._draw_buttons(canvas, FRect(rows.x, box.bottom - 66, rows.w, 50))
        self._confetti.draw(canvas)

    def _notes(self) -> list[str]:
        return [] if self._closing else wording.outlook(self.table.view.board, self.table.names, self.words)

    def _draw_heading(self, canvas: Canvas, room: FRect) -> None:
        table = self.table
        title, line = wording.headline(table.view.board, self._closing, table.names, self.words)
        if not self.is_counted and not table.view.board.targets:
            title, line = self.words.say("Counting the points …"), ""
        used = canvas.text(title, room.inflate(-150, 0).move_to(h=44), theme.TITLE, theme.TEAL, "center")
        below = FRect(room.x + 70, room.y + 44, room.w - 140, 24)
        canvas.text(line, below, theme.BODY, theme.SLATE, "center")
        if table.sitting.seat in table.view.board.winners and self.is_counted:
            for x in (used.left - 36, used.right + 36):
                canvas.art("pictures/trophy", centred((x, used.centery), 50))

    def _draw_badges(self, canvas: Canvas, room: FRect) -> None:
        shown = self._badges[:4]
        row = centred(room.center, 200 * len(shown), room.h)
        for badge, cell in zip(shown, widgets.columns(row, len(shown)), strict=True):
            canvas.art(f"badges/{badge}", FRect(cell.x, cell.y, cell.h, cell.h))
            label = FRect(cell.x + cell.h + 6, cell.y + 3, cell.w - cell.h - 6, 20)
            canvas.text(self.words.say("New badge"), label, theme.SMALL, theme.SLATE)
            canvas.text(badge_name(badge, self.words), label.move(0, 18), theme.CAPTION)

    def _draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        table, words, app = self.table, self.words, self.app
        board, history = table.view.board, table.sitting.history
        cells = widgets.columns(room, 4)
        widgets.button(canvas, "menu", cells[0], words.say("Menu"), partial(table.guide.leave, table), icon="home")
        if board.results:
            review = partial(routes.review, app, history, table.sitting.seat, len(board.results))
            widgets.button(canvas, "review", cells[1], words.say("Review"), review, icon="review")
        if board.winners:
            again = words.say("Play again")
            widgets.button(
                canvas, "again", cells[3], again, self._again, icon="play", look=widgets.PRIMARY, default=True
            )
            return
        if board.options.ending.until != Until.ROUNDS:
            widgets.button(canvas, "stop", cells[2], words.say("Stop here"), self._ask_stop, icon="flag")
        label, press = words.say("Next round"), table.playback.go_on
        widgets.button(canvas, "go-on", cells[3], label, press, icon="next", look=widgets.PRIMARY, default=True)

    def _again(self) -> None:
        app = self.app
        routes.play(app, rematch(self.table.sitting.history, app.store.profile.name, app.settings.level))

    def _ask_stop(self) -> None:
        def stop() -> None:
            self.table.close(give_up=False)
            self.app.scenes.replace(routes.table_scene(self.table))

        words = self.words
        text = words.say("The highest score wins.")
        self.app.scenes.push(Question(self.app, words.say("End the match here?"), text, words.say("End it"), stop))

    def back(self) -> None:
        if self.table.view.board.winners:
            self.table.guide.leave(self.table)
        else:
            super().back()
