"""The table laid out for the review: each seat's open cards in a row, the trick beside them, the rest below."""

import math

from pygame import FRect, Vector2

from game.session.model import TableModel
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout, SeatLayout

LABEL_WIDTH = 74  # of the words left of the talon, the discards and the stock
ASIDE_WIDTH = 138  # of the talon and of the discards


def in_rows(canvas: Canvas, model: TableModel) -> Layout:
    board, stage = model.board, canvas.stage
    players, leader = board.players, board.trick[0].seat if board.trick else 0
    body = FRect(stage.x + 20, stage.y + 66, stage.w - 40, 258)
    middle = FRect(body.right - 256, body.y + 2, 256, body.h - 6)
    columns = widgets.columns(body.move_to(w=body.w - middle.w - 10), 1 if players <= 3 else 2, 10)
    down = math.ceil(players / len(columns))
    across = players if players <= 3 else math.ceil(players / 2)  # cards of the trick

    def seat_layout(seat: int) -> SeatLayout:
        column, row = divmod((seat - model.seat) % players, down)
        box = FRect(columns[column].x, body.y + (row + 0.5) * body.h / down - 32, columns[column].w, 64)
        plate = box.move_to(w=196 if players <= 3 else 160)
        row, column = divmod((seat - leader) % players, across)
        x = middle.centerx + (column - (min(across, players - row * across) - 1) / 2) * 82
        trick = Vector2(x, middle.y + (122 if players <= 3 else 82 + 102 * row))
        return SeatLayout(plate, FRect(plate.right + 8, box.y, box.w - plate.w - 14, box.h), trick, 0, False)

    trump = FRect(body.x, body.bottom + 8, 184, 52)
    left = Vector2(trump.right + 8 + LABEL_WIDTH, trump.centery)
    return Layout(
        is_in_rows=True,
        seats=tuple(map(seat_layout, range(players))),
        trick_zoom=0.76 if players <= 3 else 0.58,
        centre=Vector2(middle.center),
        tray=middle,
        speech=FRect(body.x + 412, body.bottom + 72, body.w - 412, stage.bottom - body.bottom - 134),
        actions=FRect(body.x + 416, stage.bottom - 56, body.w - 416, 44),
        trump=trump,
        stock=left,
        talon=left,
        discards=left + Vector2(LABEL_WIDTH + ASIDE_WIDTH + 18, 0),
    )
