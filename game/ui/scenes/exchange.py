"""Giving cards, and returning the highest of their suit."""

from functools import partial

from pygame import FRect

from game.engine.events import Returned
from game.session.intents import ChooseReceiver
from game.session.moments import GotBack, MustReturn
from game.session.turn import Turn
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table import tray
from game.ui.table.scene import TableScene


class Exchange(TableScene):
    name = "exchange"

    def draw_middle(self, canvas: Canvas) -> None:
        words, moment = canvas.words, self.model.moment
        if self.model.turn:
            self._draw_gifts(canvas, self.model.turn)
        elif isinstance(moment, MustReturn):
            self._draw_swap(canvas, (moment.event,), moment.event.giver, words.say("You got"), words.say("Goes back"))
        elif isinstance(moment, GotBack):
            partner = moment.events[0].receiver
            self._draw_swap(canvas, moment.events, partner, words.say("You gave"), words.say("Came back"))

    def _draw_gifts(self, canvas: Canvas, turn: Turn) -> None:
        layout, words = self.view.layout, canvas.words
        room = tray.draw_tray(canvas, layout, words.say("Your gifts"))
        room = tray.draw_confirm(canvas, room, words.say("Give"), turn, self.send)
        debts = sorted(turn.decision.debts, key=lambda debt: layout.seats[debt.receiver].plate.x)
        for debt, cell in zip(debts, widgets.columns(room, len(debts)), strict=True):
            character = self.model.plates[debt.receiver].character
            if len(debts) > 1:
                choose = ChooseReceiver(debt.receiver)
                widgets.pressable(canvas, Control(str(choose), cell, partial(self.send, choose)), widgets.PAPER)
                if turn.receiver == debt.receiver:
                    canvas.outline(cell, theme.AMBER)
                    widgets.badge(canvas, "point", (cell.x + 8, cell.y), 22, theme.AMBER)
            else:
                cell = cell.inflate(min(0, 100 + 52 * debt.cards - cell.w), 0)
            widgets.portrait(canvas, character.portrait, (cell.x + 32, cell.y + 25), 40)
            canvas.text(
                character.name, FRect(cell.x + 4, cell.y + 45, 56, 18), theme.CAPTION, align="center", typed=True
            )
            slots = FRect(cell.x + 62, cell.y + 4, cell.w - 68, cell.h - 11)
            tray.draw_picked(canvas, slots, turn.selected_for(debt.receiver), debt.cards, self.send)

    def _draw_swap(self, canvas: Canvas, events: tuple[Returned, ...], partner: int, first: str, second: str) -> None:
        title = canvas.words.say("Exchange with {name}", name=self.model.names[partner])
        room = tray.draw_tray(canvas, self.view.layout, title)
        piles = ([event.given for event in events], [event.card for event in events])
        for label, cards, cell in zip((first, second), piles, widgets.columns(room, 2, 48), strict=True):
            canvas.text(label, FRect(cell.x, cell.bottom - 16, cell.w, 22), theme.CAPTION, theme.SLATE, "center")
            tray.draw_cards(canvas, FRect(cell.x, cell.y, cell.w, cell.h - 20), cards)
        canvas.icon("exchange", (room.centerx, room.centery - 10), 34, theme.TEAL)
