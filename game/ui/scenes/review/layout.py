"""Where things lie in the review, and where each card belongs at a stop."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.controller.review import Stop
from game.engine.actions import Kind
from game.engine.cards import Card, Cards
from game.engine.piles import STOCK, TALON, TURN_UP, Place, Zone, hand_of
from game.ui import theme, widgets
from game.ui.table.sprites import Key, Pose

STRIP_ZOOM = 0.44
STRIP_LABEL = 74
_ROW, _LIFT = 86, 7


@dataclass(frozen=True)
class Layout:
    plates: tuple[FRect, ...]  # by seat
    hands: tuple[FRect, ...]
    middle: FRect  # the trick, or whatever else the stop is about
    trump: FRect
    strip: FRect  # talon and discards, or the stock
    chart: FRect
    owl: FRect
    buttons: FRect

    @property
    def hand_zoom(self) -> float:
        return 0.82 if len(self.plates) == 2 else 0.56

    @property
    def trick_zoom(self) -> float:
        return 0.76 if len(self.plates) <= 3 else 0.58

    def middle_slot(self, index: int, count: int) -> Vector2:
        """Up to three cards in a row, or four in a square."""
        across = count if count <= 3 else math.ceil(count / 2)
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        y = self.middle.y + (122 if count <= 3 else 82 + 102 * row)
        return Vector2(self.middle.centerx + (column - (in_row - 1) / 2) * 82, y)


def lay_out(stage: FRect, players: int, own_seat: int) -> Layout:
    body = FRect(stage.x + 20, stage.y + 66, stage.w - 40, 3 * _ROW)
    middle = FRect(body.right - 256, body.y + 2, 256, body.h - 6)
    columns = widgets.columns(body.move_to(w=body.w - middle.w - 10), 1 if players <= 3 else 2, 10)
    down = math.ceil(players / len(columns))
    plates, hands = [], []
    for seat in range(players):
        column, row = divmod((seat - own_seat) % players, down)
        box = FRect(columns[column].x, body.y + (row + 0.5) * body.h / down - 34, columns[column].w, 68)
        plates.append(box.move_to(w=160 if players <= 3 else 140))
        hands.append(FRect(plates[-1].right + 8, box.y, box.w - plates[-1].w - 14, box.h))
    trump = FRect(body.x, body.bottom + 8, 184, 52)
    chart = FRect(body.x, body.bottom + 74, 404, stage.bottom - body.bottom - 86)
    owl = FRect(chart.right + 8, chart.y - 2, body.right - chart.right - 8, chart.h - theme.TOUCH - 4)
    strip = FRect(trump.right + 8, trump.y - 4, body.right - trump.right - 8, 60)
    buttons = FRect(owl.x + 4, chart.bottom - theme.TOUCH, owl.w - 4, theme.TOUCH)
    return Layout(tuple(plates), tuple(hands), middle, trump, strip, chart, owl, buttons)


def fanned(cards: Cards, room: FRect, zoom: float) -> Iterator[tuple[Card, Vector2]]:
    """From the room's left edge."""
    width = theme.CARD[0] * zoom
    step = min(width + 3, (room.w - width) / max(len(cards) - 1, 1))
    for index, card in enumerate(cards):
        yield card, Vector2(room.x + width / 2 + index * step, room.centery)


def strip_parts(layout: Layout) -> tuple[FRect, FRect]:
    """For the talon and for the discards, each with its label at the left."""
    talon = layout.strip.move_to(w=STRIP_LABEL + 180)
    return talon, talon.move(talon.w + 24, 0)


def beside_label(room: FRect) -> FRect:
    return FRect(room.x + STRIP_LABEL, room.y, room.w - STRIP_LABEL, room.h)


def poses_for(stop: Stop, layout: Layout, lifted: Cards) -> dict[Key, Pose]:
    """In drawing order."""
    piles, board = stop.state.open_view().piles, stop.state.board
    poses: dict[Key, Pose] = {}

    def lay(cards: Cards, place: Place, room: FRect, zoom: float) -> None:
        poses.update((card, Pose(place, spot.x, spot.y, zoom, face=card)) for card, spot in fanned(cards, room, zoom))

    lay(piles.cards(STOCK) + piles.cards(TURN_UP), STOCK, beside_label(layout.strip), STRIP_ZOOM)
    lay(board.order.arrange(piles.cards(TALON)), TALON, beside_label(strip_parts(layout)[0]), STRIP_ZOOM)
    for seat, (plate, room) in enumerate(zip(layout.plates, layout.hands, strict=True)):
        lay(stop.outcome.order.arrange(piles.cards(hand_of(seat))), hand_of(seat), room, layout.hand_zoom)
        won, aside = Place(Zone.WON, seat), Place(Zone.DISCARDS, seat)
        for card in piles.cards(won):
            poses[card] = Pose(won, plate.x + 30, plate.centery, 0.12, face=card, vanishes=True)
        discards = board.order.arrange(piles.cards(aside))
        if stop.kind == Kind.DISCARD:
            lay(discards, aside, FRect(layout.middle.x + 18, layout.middle.y + 72, layout.middle.w - 36, 100), 0.7)
        else:
            lay(discards, aside, beside_label(strip_parts(layout)[1]), STRIP_ZOOM)
    for index, (seat, card) in enumerate(board.trick):
        x, y = layout.middle_slot(index, board.players)
        poses[card] = Pose(Place(Zone.TRICK, seat), x, y, layout.trick_zoom, face=card)
    for card in lifted:
        if poses[card].place.zone == Zone.HAND:
            poses[card] = poses[card]._replace(y=poses[card].y - _LIFT)
    return poses
