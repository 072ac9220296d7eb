"""What face-up cards wear: trump stars, "new" tags, selection ticks, the winner's crown and the owl's light."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.actions import Give
from game.engine.cards import Card
from game.engine.events import Dealt, Drew
from game.engine.piles import Zone, hand_of
from game.engine.view import View
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.table import hand
from game.ui.table.moments import FinishedTrick
from game.ui.table.sprites import Sprite, draw_sprite

if TYPE_CHECKING:
    from game.ui.table.table import Table


def new_cards(view: View) -> set[Card]:
    """What has joined the hand since the deal, until the first trick is over; after that, the card just drawn."""
    if view.board.tricks:
        drawn = [event.card for event in view.seen(Drew) if event.seat == view.seat and event.card]
        just_now = len(drawn) == len(view.board.tricks)
        return set(drawn[-1:]) if just_now and all(seat != view.seat for seat, _ in view.board.trick) else set()
    dealt = {move.card for event in view.seen(Dealt) for move in event.moves}
    return {card for card in view.hand if card not in dealt}


class Marks:
    def __init__(self, table: Table, canvas: Canvas, lit: tuple[Card, ...]) -> None:
        self._table, self._canvas, self._lit = table, canvas, lit
        self._new = new_cards(table.view)
        self._due = hand.to_hand_over(table)
        board = table.view.board
        crowned = board.trick and not table.guide.hidden & {"answers", "plates"}
        self._winning = board.order.winning(board.trick).card if crowned else None

    def paint(self, card: Card, sprite: Sprite) -> None:
        table, canvas = self._table, self._canvas
        in_hand = sprite.pose.place == hand_of(table.sitting.seat)
        arrived = not sprite.is_moving or (sprite.origin.place == sprite.pose.place and sprite.origin.face is not None)
        wins = card == self._winning and sprite.pose.place.zone == Zone.TRICK
        finished = wins and isinstance(table.playback.moment, FinishedTrick)
        if arrived and (card in self._lit or card in self._due or finished):
            self._glow(sprite, theme.AMBER if finished or card in self._due else theme.CORAL)
        draw_sprite(canvas, sprite, dim=in_hand and hand.is_dimmed(table, card))
        if not arrived:
            return
        if in_hand:
            self._hand_marks(card, sprite)
        elif wins:
            widgets.badge(
                canvas, "crown", (sprite.rect.centerx, sprite.rect.y + 2), 32 if finished else 24, theme.AMBER
            )

    def _glow(self, sprite: Sprite, colour: theme.Colour) -> None:
        self._canvas.glow(sprite.rect.inflate(9, 9), colour, theme.CARD_RADIUS + 4, sprite.now.angle)

    def _hand_marks(self, card: Card, sprite: Sprite) -> None:
        table, canvas, rect = self._table, self._canvas, sprite.rect
        if table.view.board.order.is_trump(card) and "trump" not in table.guide.hidden:
            widgets.badge(canvas, "star", (rect.x + 14, rect.y + 59), 19, theme.AMBER)
        selection = table.turn.selection_of(card) if table.turn else None
        tag = (rect.x + 22, rect.bottom - 22)
        if isinstance(selection, Give):
            canvas.disc(tag, 36, theme.AMBER, shadow=2)
            widgets.portrait(canvas, table.cast[selection.receiver].portrait, tag, 32)
        elif selection:
            widgets.tick(canvas, tag, 30)
        if card in self._new:
            box = centred((rect.x + 22, rect.y + 82), 38, 19)
            canvas.panel(box, theme.FOREST, 9)
            canvas.text(table.app.words.say("new"), box, theme.CAPTION, theme.WHITE, "center")
