"""Another look at the last trick and why it was won, and at the player's own exchange and discards."""

from pygame import FRect

from game.engine.order import Trick
from game.session.model import TableModel
from game.text import exchange as wording
from game.text.explanations import why_won
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.scene import Dialog
from game.ui.table import tray
from game.ui.table.cards import CARD, draw_card

_ACROSS = 4


class LookBack(Dialog):
    name = "look-back"
    model: TableModel

    def may_name(self, control: Control | None) -> bool:
        return control is not None or not self.model.is_secret

    def draw(self, canvas: Canvas) -> None:
        view, words = self.model.view, canvas.words
        piles = wording.own_piles(view, self.model.names, words)
        rows = -(-len(piles) // _ACROSS)
        trick_height = 0 if not view.board.tricks else 176 if rows > 1 else 216
        body = max(trick_height + 100 * rows, 60)
        room = self.frame(canvas, words.say("Look back"), 720, 140 + body)
        if view.board.tricks:
            self._draw_trick(canvas, room.move(0, -4).move_to(h=trick_height), view.board.tricks[-1])
        elif not piles:
            canvas.text(words.say("No trick has been played yet."), room.move_to(h=50), align="center")
        for line in range(rows):
            row = piles[line * _ACROSS :][:_ACROSS]
            cells = widgets.columns(FRect(room.x, room.y + trick_height + 100 * line, room.w, 94), len(row))
            for (label, cards), cell in zip(row, cells, strict=True):
                canvas.panel(cell, theme.WHITE)
                canvas.text(label, cell.inflate(-8, 0).move_to(h=24), theme.SMALL, theme.SLATE, "center")
                tray.draw_cards(canvas, FRect(cell.x + 8, cell.y + 24, cell.w - 16, 64), cards)
        close = FRect(room.centerx - 100, room.bottom - 46, 200, 48)
        widgets.button(canvas, "close", close, words.say("Close"), self.back, look=widgets.PRIMARY, default=True)

    def _draw_trick(self, canvas: Canvas, room: FRect, trick: Trick) -> None:
        zoom = (room.h - 90) / CARD[1]
        for index, (seat, card) in enumerate(trick.plays):
            x = room.centerx + (index - (len(trick.plays) - 1) / 2) * 104
            rect = draw_card(canvas, card, (x, room.y + 8 + CARD[1] * zoom / 2), zoom)
            if seat == trick.winner:
                widgets.badge(canvas, "crown", rect.midtop, 28, theme.AMBER)
            label = FRect(x - 50, rect.bottom + 3, 100, 20)
            canvas.text(self.model.names[seat], label, theme.CAPTION, align="center", typed=True)
        canvas.art("owl/pointing", FRect(room.x, room.bottom - 58, 52, 52))
        reason = why_won(trick, self.model.board.order, canvas.words)
        canvas.text(reason, FRect(room.x + 60, room.bottom - 58, room.w - 120, 54), align="center")
