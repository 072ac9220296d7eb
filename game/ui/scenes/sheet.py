"""The score sheet: every round so far, and the running totals."""

from functools import partial

from pygame import FRect

from game.engine.board import RoundResult
from game.session.model import TableModel
from game.text import results as wording
from game.text.words import number
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Dialog
from game.ui.table.plates import draw_point

_ROWS, _ROW = 9, 27


class ScoreSheet(Dialog):
    name = "sheet"
    model: TableModel

    def __post_init__(self) -> None:
        self._page = self._last_page = max(len(self.model.board.results) - 1, 0) // _ROWS

    def draw(self, canvas: Canvas) -> None:
        model, board, words = self.model, self.model.board, canvas.words
        rows = min(len(board.results) or 2, _ROWS)
        height = 262 + (rows + bool(model.head_start)) * _ROW
        room = self.frame(canvas, words.say("Score sheet"), max(640, 150 + 120 * board.players), height)
        canvas.text(
            wording.goal(board.options, words), room.move(0, -12).move_to(h=20), theme.SMALL, theme.SLATE, "center"
        )
        seats = board.clockwise(model.seat)
        cells = widgets.columns(FRect(room.x + 80, room.y + 18, room.w - 80, 52), board.players, 0)
        for seat, cell in zip(seats, cells, strict=True):
            widgets.portrait(canvas, model.plates[seat].character.portrait, (cell.centerx, cell.y + 15), 36)
            canvas.text(model.names[seat], cell.move(0, 34).move_to(h=18), theme.CAPTION, align="center", typed=True)
        first = self._page * _ROWS
        line = FRect(room.x, room.y + 74, room.w, _ROW)
        if model.head_start:
            canvas.text(words.say("Head start"), FRect(line.x + 10, line.y, 90, line.h), theme.SMALL, theme.SLATE)
            for seat, cell in zip(seats, cells, strict=True):
                start = number(model.head_start[seat], signed=True)
                canvas.text(start, cell.move_to(y=line.y, h=line.h), theme.CAPTION, theme.FOREST, "center")
            line.y += _ROW
        for index, result in enumerate(board.results[first : first + _ROWS]):
            row = line.move(0, index * _ROW)
            if index % 2 == 0:
                canvas.panel(row, theme.WHITE, 8)
            label = words.say("Round {number}", number=first + index + 1)
            canvas.text(label, FRect(row.x + 10, row.y, 80, row.h), theme.SMALL, theme.SLATE)
            for seat, cell in zip(seats, cells, strict=True):
                self._draw_cell(canvas, cell.move_to(y=row.y, h=row.h), result, seat)
        if not board.results:
            empty = line.move_to(h=2 * _ROW)
            canvas.text(words.say("The first round is still being played."), empty, colour=theme.SLATE, align="center")
        total = line.move(0, rows * _ROW + 4).move_to(h=34)
        canvas.panel(total, theme.TEAL, 10)
        canvas.text(words.say("Points"), FRect(total.x + 10, total.y, 80, total.h), theme.LABEL, theme.CREAM)
        for seat, cell in zip(seats, cells, strict=True):
            canvas.text(
                number(board.scores[seat]), cell.move_to(y=total.y, h=total.h), theme.HEADING, theme.CREAM, "center"
            )
        self._draw_buttons(canvas, FRect(room.centerx - 100, room.bottom - 48, 200, 48))

    def _draw_cell(self, canvas: Canvas, cell: FRect, result: RoundResult, seat: int) -> None:
        gain = result.gains[seat]
        if not self.model.board.objective.has_targets:
            canvas.text(str(gain), cell, align="center")
            return
        canvas.text(f"{result.taken[seat]}/{result.targets[seat]}", cell.move_to(w=cell.w / 2 + 6), align="right")
        if self.model.board.options.stars is None:
            canvas.text(
                number(gain, signed=True), FRect(cell.centerx + 18, cell.y, 40, cell.h), theme.CAPTION, theme.TEAL
            )
        elif gain:
            draw_point(canvas, (cell.centerx + 24, cell.centery), 19, is_won=True)

    def _draw_buttons(self, canvas: Canvas, middle: FRect) -> None:
        words = canvas.words
        widgets.button(canvas, "close", middle, words.say("Close"), self.back, look=widgets.PRIMARY, default=True)
        if self._last_page:
            earlier = partial(setattr, self, "_page", self._page - 1) if self._page else None
            later = partial(setattr, self, "_page", self._page + 1) if self._page < self._last_page else None
            side = middle.move_to(w=middle.h)
            widgets.button(canvas, "earlier", side.move(-60, 0), words.say("Earlier rounds"), earlier, icon="back")
            widgets.button(canvas, "later", side.move(212, 0), words.say("Later rounds"), later, icon="next")
