"""Naming trump, picking up the talon, showing and discarding."""

from functools import partial

from pygame import FRect

from game.engine.actions import Kind, NameTrump
from game.session.intents import ChooseTrump
from game.session.moments import WasShown
from game.session.turn import Turn
from game.text.cards import suit_name
from game.text.words import capitalised
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.table import tray
from game.ui.table.asking import draw_grade
from game.ui.table.scene import TableScene


class Talon(TableScene):
    name = "talon"

    def draw_middle(self, canvas: Canvas) -> None:
        model, layout, words = self.model, self.view.layout, canvas.words
        turn, moment = model.turn, model.moment
        if turn and turn.decision.kind == Kind.TRUMP:
            self._draw_suits(canvas, turn)
        elif turn:
            room = tray.draw_tray(canvas, layout, words.say("Your discards"))
            room = tray.draw_confirm(canvas, room, words.say("Discard"), turn, self.send)
            tray.draw_picked(canvas, room, [each.card for each in turn.selected], turn.decision.remaining, self.send)
        elif isinstance(moment, WasShown):
            title = words.say("{name} shows you", name=model.names[moment.event.seat])
            tray.draw_cards(canvas, tray.draw_tray(canvas, layout, title), moment.event.cards)

    def _draw_suits(self, canvas: Canvas, turn: Turn) -> None:
        model, layout, words = self.model, self.view.layout, canvas.words
        room = tray.draw_tray(canvas, layout, words.say("Which suit is trump?"))
        lengths = {suit: sum(card.suit == suit for card in model.hand) for suit in model.board.rules.suits}
        # Pointed at in the hand, a suit is still chosen here.
        pointed = {card.suit for card in model.marks.lit} if not turn.advice else set()
        if self.is_nudged and len(pointed) != 1 and not (turn.advice or turn.warning):
            canvas.outline(layout.tray, theme.AMBER, 5, 20)
        for suit, cell in zip(lengths, widgets.columns(room, len(lengths)), strict=True):
            choose, longest = ChooseTrump(suit), suit == max(lengths, key=lengths.__getitem__)
            default, advised = longest and not turn.warning, turn.is_advised((NameTrump(suit),))
            control = Control(str(choose), cell, partial(self.send, choose), default, blind_enter=advised)
            face = widgets.pressable(canvas, control, widgets.PAPER)
            canvas.art(f"suits/{suit}", centred((face.centerx, face.y + 37), 52))
            label = FRect(face.x + 3, face.y + 68, face.w - 6, 24)
            canvas.text(capitalised(suit_name(suit, words)), label, theme.LABEL, align="center")
            held = words.count("{n} card", "{n} cards", lengths[suit])
            canvas.text(held, label.move(0, 20), theme.SMALL, theme.SLATE, "center")
            if turn.asked_about == suit:
                canvas.outline(cell, theme.CORAL, 4)
            if mark := model.marks.grades.get(suit):
                draw_grade(canvas, mark, (cell.x + 14, cell.y + 10))
            if advised or pointed == {suit}:
                canvas.outline(cell, theme.CORAL, 4)
                widgets.badge(canvas, "hint", (cell.right - 19, cell.y + 19), 24, theme.CORAL)
