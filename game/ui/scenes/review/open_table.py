"""Draws one stop of the review with every card face up."""

from pygame import FRect

from game.controller.review import Review
from game.engine.actions import Kind, NameTrump
from game.engine.cards import Card, Cards
from game.engine.events import Returned
from game.engine.piles import TALON, Place, Zone
from game.text import review as wording
from game.text.table import trump_name
from game.text.words import Words
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.scenes.review.layout import STRIP_LABEL, STRIP_ZOOM, Layout, beside_label, fanned, strip_parts
from game.ui.table.cast import Character
from game.ui.table.sprites import Sprite, Sprites, draw_sprite

_LANE = (theme.DEEP[0], theme.DEEP[1], theme.DEEP[2], 90)


class OpenTable:
    def __init__(self, canvas: Canvas, layout: Layout, review: Review, cast: tuple[Character, ...], words: Words):
        self._canvas, self._layout, self._cast, self._words = canvas, layout, cast, words
        self._review, self._stop = review, review.stop
        self._lit: Cards = ()

    def draw(self, sprites: Sprites, lit: Cards) -> None:
        self._lit = lit
        for seat in range(len(self._cast)):
            self._draw_plate(seat)
        self._draw_trump()
        self._draw_strip()
        self._draw_middle()
        sprites.draw(self._canvas, False, self._paint)

    def _paint(self, card: Card, sprite: Sprite) -> None:
        canvas, rect, place, trick = self._canvas, sprite.rect, sprite.pose.place, self._stop.trick
        in_trick = place.zone == Zone.TRICK and not sprite.is_moving
        wins = in_trick and trick is not None and trick.winner == place.seat
        if wins or (card in self._lit and not sprite.is_moving):
            canvas.glow(rect.inflate(8, 8), theme.CORAL if card in self._lit else theme.AMBER, theme.CARD_RADIUS, 0)
        draw_sprite(canvas, sprite)
        if wins:
            widgets.badge(canvas, "crown", (rect.right - 6, rect.y + 4), 26, theme.AMBER)
        if in_trick:
            spot = (rect.centerx, rect.bottom + (18 if len(self._cast) <= 3 else 2))
            canvas.disc(spot, 34, theme.CREAM, shadow=2)
            widgets.portrait(canvas, self._cast[place.seat].portrait, spot, 31, "winning" if wins else "calm")
        elif place.zone == Zone.HAND and self._stop.outcome.order.is_trump(card) and not sprite.is_moving:
            widgets.badge(canvas, "star", (rect.x + 9, rect.bottom - 30), 14, theme.AMBER)

    def _draw_plate(self, seat: int) -> None:
        canvas, words, plate, board = self._canvas, self._words, self._layout.plates[seat], self._stop.outcome
        lane = plate.move_to(x=plate.centerx, w=self._layout.hands[seat].right - plate.centerx + 6)
        canvas.panel(lane, _LANE, 16)
        canvas.panel(plate, theme.CREAM, 22, shadow=5)
        widgets.portrait(canvas, self._cast[seat].portrait, (plate.x + 31, plate.centery), 50)
        line = FRect(plate.x + 61, plate.y + 10, plate.w - 66, 24)
        canvas.text(self._cast[seat].name, line, theme.LABEL, typed=True)
        if board.targets:
            taken, target = board.taken[seat], board.targets[seat]
            count = words.say("{taken} of {target} tricks", taken=taken, target=target)
            colour = theme.FOREST if taken >= target else theme.SLATE
        elif board.rules.card_points:
            count, colour = words.count("{n} point", "{n} points", board.points[seat]), theme.SLATE
        else:
            count, colour = words.count("{n} trick", "{n} tricks", board.taken[seat]), theme.SLATE
        canvas.text(count, line.move(0, 24), theme.SMALL, colour)

    def _draw_trump(self) -> None:
        canvas, box, board = self._canvas, self._layout.trump, self._stop.outcome
        icon = "star" if board.order.top_trumps else "question"
        widgets.trump_sign(canvas, box, board.order.trump, icon, theme.AMBER_EDGE)
        room = FRect(box.x + box.h + 2, box.y + 7, box.w - box.h - 10, 18)
        canvas.text(self._words.say("Trump"), room, theme.SMALL, theme.MIST)
        canvas.text(trump_name(board, self._words), room.move(0, 17).move_to(h=22), theme.CAPTION, theme.CREAM)

    def _draw_strip(self) -> None:
        state, words = self._stop.state, self._words
        for_talon, for_discards = strip_parts(self._layout)
        if talon := [move.card for move in state.events[0].moves if move.target == TALON and move.card]:
            self._label(words.say("Talon"), for_talon)
            if not state.piles[TALON]:
                # Its cards have moved on, but what it held stays in sight.
                for card, spot in fanned(state.board.order.arrange(talon), beside_label(for_talon), STRIP_ZOOM):
                    self._canvas.card(card, spot, STRIP_ZOOM)
        if state.piles[Place(Zone.DISCARDS, state.board.first)] and self._stop.kind != Kind.DISCARD:
            self._label(words.say("Discards"), for_discards)
        if state.view(0).stock_size:
            self._label(words.say("Stock"), self._layout.strip)

    def _label(self, text: str, room: FRect) -> None:
        self._canvas.text(text, room.move_to(w=STRIP_LABEL - 8), theme.CAPTION, theme.CREAM, "right")

    def _draw_middle(self) -> None:
        canvas, box, stop, words = self._canvas, self._layout.middle, self._stop, self._words
        canvas.panel(box, theme.DEEP, 20)
        title = wording.stop_name(stop.kind, stop.trick_number, words)
        canvas.text(title, FRect(box.x, box.y + 6, box.w, 32), theme.HEADING, theme.CREAM, "center")
        foot = FRect(box.x + 8, box.bottom - 36, box.w - 16, 28)
        if stop.kind == Kind.GIVE:
            self._draw_exchange(FRect(box.x + 12, box.y + 42, box.w - 24, box.h - 50))
        elif stop.kind in (Kind.TRUMP, Kind.DISCARD):
            action = self._review.history.actions[stop.indices[0]]
            seat = self._review.history.seat_of(stop.indices[0])
            if isinstance(action, NameTrump):
                canvas.disc((box.centerx, box.y + 116), 116, theme.CREAM, shadow=6)
                canvas.art(f"suits/{action.suit}", centred((box.centerx, box.y + 116), 72))
            canvas.disc((box.centerx, box.y + 196), 44, theme.CREAM, shadow=2)
            widgets.portrait(canvas, self._cast[seat].portrait, (box.centerx, box.y + 196), 40)
            canvas.text(self._cast[seat].name, foot.move(0, 3), theme.SMALL, theme.MIST, "center", typed=True)
        elif stop.trick and stop.state.board.rules.card_points and len(self._cast) <= 3:
            points = words.count("{n} point", "{n} points", stop.trick.points)
            canvas.text(points, foot, theme.LABEL, theme.AMBER, "center")

    def _draw_exchange(self, room: FRect) -> None:
        """For each pair, what the giver handed over and what the receiver returned."""
        canvas, stop = self._canvas, self._stop
        debts = stop.state.board.debts
        for index, (giver, receiver, _) in enumerate(debts):
            pair = [
                event for event in stop.after.happened(Returned) if (event.giver, event.receiver) == (giver, receiver)
            ]
            height = room.h / len(debts)
            zoom, gap = (0.36, 25) if len(debts) > 1 else (0.58, 46)
            lines = ((giver, receiver, [e.given for e in pair], -gap), (receiver, giver, [e.card for e in pair], gap))
            for source, target, cards, offset in lines:
                y = room.y + (index + 0.5) * height + offset
                widgets.portrait(canvas, self._cast[source].portrait, (room.x + 17, y), 34)
                canvas.icon("next", (room.x + 44, y), 16, theme.MIST)
                widgets.portrait(canvas, self._cast[target].portrait, (room.x + 71, y), 34)
                fan = FRect(room.x + 96, y, room.w - 96, 0)
                for card, spot in fanned(tuple(filter(None, cards)), fan, zoom):
                    canvas.card(card, spot, zoom)
