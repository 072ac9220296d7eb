"""Giving cards, and returning the highest of their suit."""

from functools import partial

from pygame import FRect

from game.controller.turn import Turn
from game.engine.events import Returned
from game.text import exchange as wording
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.table import tray
from game.ui.table.guide import Bubble
from game.ui.table.moments import GotBack, MustReturn
from game.ui.table.scene import TableScene


class Exchange(TableScene):
    name = "exchange"

    def draw_middle(self, canvas: Canvas) -> None:
        words, moment = self.words, self.table.playback.moment
        if self.table.turn:
            self._draw_gifts(canvas, self.table.turn)
        elif isinstance(moment, MustReturn):
            self._draw_swap(canvas, (moment.event,), moment.event.giver, words.say("You got"), words.say("Goes back"))
        elif isinstance(moment, GotBack):
            partner = moment.events[0].receiver
            self._draw_swap(canvas, moment.events, partner, words.say("You gave"), words.say("Came back"))

    def _draw_gifts(self, canvas: Canvas, turn: Turn) -> None:
        table, words = self.table, self.words
        room = tray.draw_tray(table, canvas, words.say("Your gifts"))
        room = tray.draw_confirm(table, canvas, room, words.say("Give"))
        debts = sorted(turn.decision.debts, key=lambda debt: table.layout.seats[debt.receiver].plate.x)
        for debt, cell in zip(debts, widgets.columns(room, len(debts)), strict=True):
            character = table.cast[debt.receiver]
            if len(debts) > 1:
                choose = partial(setattr, turn, "wanted_receiver", debt.receiver)
                widgets.pressable(canvas, Control(f"receiver:{debt.receiver}", cell, choose), widgets.PAPER)
                if turn.receiver == debt.receiver:
                    canvas.outline(cell, theme.AMBER)
                    widgets.badge(canvas, "point", (cell.x + 8, cell.y), 22, theme.AMBER)
            else:
                cell = cell.inflate(min(0, 100 + 52 * debt.cards - cell.w), 0)
            widgets.portrait(canvas, character.portrait, (cell.x + 32, cell.y + 25), 40)
            canvas.text(character.name, FRect(cell.x + 4, cell.y + 45, 56, 18), theme.CAPTION, align="center")
            slots = FRect(cell.x + 62, cell.y + 4, cell.w - 68, cell.h - 11)
            tray.draw_picked(canvas, slots, turn, turn.selected_for(debt.receiver), debt.cards)

    def _draw_swap(self, canvas: Canvas, events: tuple[Returned, ...], partner: int, first: str, second: str) -> None:
        title = self.words.say("Exchange with {name}", name=self.table.names[partner])
        room = tray.draw_tray(self.table, canvas, title)
        piles = ([event.given for event in events], [event.card for event in events])
        for label, cards, cell in zip((first, second), piles, widgets.columns(room, 2, 48), strict=True):
            canvas.text(label, FRect(cell.x, cell.bottom - 16, cell.w, 22), theme.CAPTION, theme.SLATE, "center")
            tray.draw_cards(canvas, FRect(cell.x, cell.y, cell.w, cell.h - 20), cards)
        canvas.icon("exchange", (room.centerx, room.centery - 10), 34, theme.TEAL)

    def explanation(self) -> Bubble | None:
        table, words = self.table, self.words
        match table.playback.moment:
            case MustReturn(event):
                text = wording.must_return(event, table.names, words)
                return Bubble(text, "pointing", offers=self.going_on(words.say("Hand it over"), "exchange"))
            case GotBack(events):
                cards = tuple(event.card for event in events if event.card)
                text = wording.got_back(events, table.names, words)
                return Bubble(text, "winning", cards, offers=self.going_on(words.say("Go on")))
        return None
