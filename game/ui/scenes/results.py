"""The end of a round, and of the match."""

from functools import partial

from pygame import FRect

from game.controller.jobs import Job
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

_SEEN_FROM = 0.5  # of the count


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
        self._awarding = Job(app.store.new_badges(table.sitting.history)) if counts else None
        self._badges: tuple[str, ...] = ()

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

    def work(self) -> bool:
        if not (self._awarding and self._awarding.run()):
            return super().work()
        if self._awarding.result:
            self._badges = self._awarding.result
            self.app.redraw()
        return True

    def hurry(self) -> bool:
        counted, self._counted = self._counted, 1.0
        self.app.redraw()
        # Enter leaves the results at once, unless it was meant for the last trick or no winner has been named yet.
        is_stray = counted < _SEEN_FROM and not self.table.keys.follows_h
        return is_stray or (counted < 1 and bool(self.table.view.board.winners))

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        board = table.view.board
        widgets.festive_backdrop(canvas)
        notes = self._notes()
        has_buttons = not table.sitting.is_watching
        # A badge takes the place of the notes when it comes in, and should not move the rows.
        for_badges = self._badges or (self._awarding and notes)
        foot = 48 if for_badges else (26 if canvas.larger_text else 22) * len(notes) + 6 * bool(notes)
        row_height = min(76, (352 - foot) / board.players)
        box = centred(canvas.area.center, 840, (164 if has_buttons else 106) + foot + row_height * board.players)
        canvas.panel(box, theme.CREAM, 26, shadow=12)
        self._draw_heading(canvas, FRect(box.x + 24, box.y + 12, box.w - 48, 72))
        rows = FRect(box.x + 20, box.y + 88, box.w - 40, row_height * board.players)
        standings.draw_standings(table, canvas, rows, self._counted, self._closing is None)
        below = FRect(rows.x, rows.bottom + 2, rows.w, foot)
        if self._badges and self.is_counted:
            self._draw_badges(canvas, below)
        else:
            canvas.text("\n".join(notes), below, align="center")
        if has_buttons:
            self._draw_buttons(canvas, FRect(rows.x, box.bottom - 66, rows.w, 50))
        self._confetti.draw(canvas)
        if self.app.scenes.top is self:
            self.app.read_out_once(
                wording.spoken(board, self._closing, table.names, self.words) if self.is_counted else ""
            )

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
        can_stop = not board.winners and board.options.ending.until != Until.ROUNDS
        has_sheet = can_stop or len(board.results) > 1
        cells = widgets.columns(room, 4)
        if can_stop:  # five labels would not fit, so the sheet is a square with its icon
            first, *rest = widgets.columns(room.move_to(w=room.w - room.h - 8), 4)
            cells = [first, rest[0].move_to(w=room.h), *(cell.move(room.h + 8, 0) for cell in rest)]

        def button(control_id: str, cell: int, label: str, press: widgets.Press, icon: str) -> None:
            look = widgets.PRIMARY if cell == -1 else widgets.PLAIN
            # The hand lay here a moment ago, so a click during the count only ends the count.
            press = press if self.is_counted or control_id == "go-on" else self.hurry
            widgets.button(canvas, control_id, cells[cell], label, press, icon=icon, look=look, default=cell == -1)

        button("menu", 0, words.say("Menu"), partial(table.guide.leave, table), "home")
        if has_sheet:
            button("sheet", 1, words.say("Score sheet"), partial(routes.score_sheet, table), "sheet")
        if board.results:
            review = partial(routes.review, app, history, table.sitting.seat, len(board.results))
            button("review", 1 + has_sheet, words.say("Review"), review, "review")
        if can_stop:
            button("stop", 3, words.say("Stop here"), self._ask_stop, "flag")
        if board.winners:
            button("again", -1, words.say("Play again"), self._again, "play")
        else:
            button("go-on", -1, words.say("Next round"), table.playback.go_on, "next")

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
