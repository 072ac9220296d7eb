"""Naming trump, picking up the talon, showing and discarding."""

from functools import partial

from pygame import FRect

from game.controller.turn import Turn
from game.engine.actions import Kind, NameTrump
from game.engine.cards import Suit
from game.text import exchange as wording
from game.text.cards import suit_name
from game.text.words import capitalised
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.controls import Control
from game.ui.table import tray
from game.ui.table.guide import Bubble
from game.ui.table.moments import MustShow, WasShown
from game.ui.table.scene import TableScene


class Talon(TableScene):
    name = "talon"

    def draw_middle(self, canvas: Canvas) -> None:
        table, words = self.table, self.words
        turn, moment = table.turn, table.playback.moment
        if turn and turn.decision.kind == Kind.TRUMP:
            self._draw_suits(canvas, turn)
        elif turn:
            room = tray.draw_tray(table, canvas, words.say("Your discards"))
            room = tray.draw_confirm(table, canvas, room, words.say("Discard"))
            tray.draw_picked(canvas, room, turn, [action.card for action in turn.selected], turn.decision.remaining)
        elif isinstance(moment, WasShown):
            title = words.say("{name} shows you", name=table.names[moment.event.seat])
            tray.draw_cards(canvas, tray.draw_tray(table, canvas, title), moment.event.cards)

    def _draw_suits(self, canvas: Canvas, turn: Turn) -> None:
        table, words = self.table, self.words
        room = tray.draw_tray(table, canvas, words.say("Which suit is trump?"))
        lengths = {suit: sum(card.suit == suit for card in table.view.hand) for suit in Suit}
        bubble = self.bubble()
        # Pointed at in the hand, a suit is still chosen here.
        pointed = {card.suit for card in bubble.cards} if bubble and not turn.advice else set()
        if self.is_nudged and len(pointed) != 1 and not (turn.advice or turn.warning):
            widgets.badge(canvas, "point", (room.x + 16, room.y - 20), 36, theme.AMBER)
        for suit, cell in zip(Suit, widgets.columns(room, len(Suit)), strict=True):
            action, longest = NameTrump(suit), suit == max(Suit, key=lengths.__getitem__)
            default, advised = longest and not turn.warning, turn.is_advised((action,))
            control = Control(f"trump:{suit}", cell, partial(table.submit, action), default, blind_enter=advised)
            face = widgets.pressable(canvas, control, widgets.PAPER)
            canvas.art(f"suits/{suit}", centred((face.centerx, face.y + 37), 52))
            label = FRect(face.x + 3, face.y + 68, face.w - 6, 24)
            canvas.text(capitalised(suit_name(suit, words)), label, theme.LABEL, align="center")
            held = words.count("{n} card", "{n} cards", lengths[suit])
            canvas.text(held, label.move(0, 20), theme.SMALL, theme.SLATE, "center")
            if advised or pointed == {suit}:
                canvas.outline(cell, theme.CORAL, 4)
                widgets.badge(canvas, "hint", (cell.right - 19, cell.y + 19), 24, theme.CORAL)

    def explanation(self) -> Bubble | None:
        table, words = self.table, self.words
        match table.playback.moment:
            case MustShow(event):
                text = wording.must_show(event, table.names, words)
                return Bubble(text, "pointing", offers=self.going_on(words.say("Show"), "eye"))
            case WasShown(event):
                return Bubble(wording.was_shown(event, table.names, words), offers=self.going_on(words.say("Go on")))
        return None
