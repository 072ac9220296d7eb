"""Where each card belongs, for a model and a layout."""

import math
from collections.abc import Iterator, Mapping

from pygame import FRect, Vector2

from game.engine.cards import Card, Cards
from game.engine.piles import PACK, STOCK, TALON, TURN_UP, Pile, Place, Zone, hand_of
from game.session.model import TableModel
from game.session.moments import OpenTalon
from game.ui.table.cards import CARD, PACK_ZOOM
from game.ui.table.layout import Layout
from game.ui.table.rows import ASIDE_WIDTH
from game.ui.table.sprites import Key, Pose

Poses = Iterator[tuple[Key, Pose]]
STOCK_ZOOM = 0.62
ROW_ZOOM = 0.44


def pack_pose(layout: Layout) -> Pose:
    return Pose(PACK, layout.centre.x, layout.centre.y, PACK_ZOOM)


def poses_for(model: TableModel, layout: Layout, offsets: Mapping[Card, tuple[float, float]]) -> dict[Key, Pose]:
    """In drawing order. `offsets` are of lifted and dragged cards."""
    poses = dict(_in_rows(model, layout) if layout.is_in_rows else _around_the_table(model, layout))
    for seat, card in model.board.trick:
        at = layout.seats[seat]
        poses[card] = Pose(Place(Zone.TRICK, seat), at.trick.x, at.trick.y, layout.trick_zoom, at.angle, card)
    if not layout.is_in_rows:
        place = hand_of(model.seat)
        for index, face in enumerate(faces := model.hand or (None,) * len(model.piles[place])):
            spot = layout.hand_slot(index, len(faces)) + (offsets.get(face, (0, 0)) if face else (0, 0))
            poses[face or (place, index)] = Pose(place, spot.x, spot.y, layout.hand_zoom, face=face)
    return poses


def in_a_row(cards: Cards, place: Place, room: FRect, zoom: float) -> Iterator[tuple[Card, Pose]]:
    """From the room's left edge."""
    width = CARD[0] * zoom
    step = min(width + 3, (room.w - width) / max(len(cards) - 1, 1))
    for index, card in enumerate(cards):
        yield card, Pose(place, room.x + width / 2 + index * step, room.centery, zoom, face=card)


def _in_rows(model: TableModel, layout: Layout) -> Poses:
    piles, arrange = model.piles, model.board.order.arrange
    stock = FRect(layout.stock, (layout.tray.x - 10 - layout.stock.x, 0))
    yield from in_a_row(piles.cards(STOCK) + piles.cards(TURN_UP), STOCK, stock, ROW_ZOOM)
    yield from in_a_row(arrange(piles.cards(TALON)), TALON, FRect(layout.talon, (ASIDE_WIDTH, 0)), ROW_ZOOM)
    for seat, at in enumerate(layout.seats):
        hand, won, aside = hand_of(seat), Place(Zone.WON, seat), Place(Zone.DISCARDS, seat)
        for card, pose in in_a_row(arrange(piles.cards(hand)), hand, at.hand, 0.82 if len(layout.seats) == 2 else 0.56):
            yield card, pose._replace(y=pose.y - 7 * (card in model.marks.lit))
        yield from _aside(won, piles[won], layout)
        yield from in_a_row(arrange(piles.cards(aside)), aside, FRect(layout.discards, (ASIDE_WIDTH, 0)), ROW_ZOOM)


def _around_the_table(model: TableModel, layout: Layout) -> Poses:
    piles = model.piles
    yield from _stock(piles[STOCK], piles[TURN_UP], layout)
    yield from _talon(piles[TALON], model.moment.cards if isinstance(model.moment, OpenTalon) else (), layout)
    for seat in model.board.clockwise(model.seat)[1:]:
        if all(pile := piles[hand_of(seat)]):
            yield from _open_hand(model.board.order.arrange(filter(None, pile)), seat, layout)
        else:
            yield from _fan(len(pile), seat, layout)
    for place, pile in piles:
        if place.zone in (Zone.DISCARDS, Zone.GIFTS, Zone.WON):
            yield from _aside(place, pile, layout)


def _stock(stock: Pile, turn_up: Pile, layout: Layout) -> Poses:
    x, y = layout.stock
    for card in filter(None, turn_up):
        # Under the stock, turned so that its index sticks out.
        yield card, Pose(TURN_UP, x + 52, y, STOCK_ZOOM, -90, card)
    for index in range(len(stock)):
        layer = index // 5
        yield (STOCK, index), Pose(STOCK, x - layer, y - layer, STOCK_ZOOM, vanishes=index % 5 > 0)


def _talon(talon: Pile, turned: Pile, layout: Layout) -> Poses:
    for index in range(len(talon)):
        offset = index - (len(talon) - 1) / 2
        if turned:
            pose = Pose(TALON, layout.centre.x + offset * 104, layout.centre.y, face=turned[index])
        else:
            pose = Pose(TALON, layout.talon.x + offset * 26, layout.talon.y + abs(offset) * 2, 0.5, -offset * 6)
        yield (TALON, index), pose


def _fan(cards: int, seat: int, layout: Layout) -> Poses:
    room, place = layout.seats[seat].hand, hand_of(seat)
    zoom = 0.5 if room.h > 60 else 0.36
    step = min(20.0, (room.w - 76) / max(cards - 1, 1))
    for index in range(cards):
        offset = (index - (cards - 1) / 2) * step
        y = room.y + CARD[1] * zoom * (0.34 if room.h > 60 else 0.02) - offset**2 / 480
        yield (place, index), Pose(place, room.centerx + offset, y, zoom, 2 * round(offset / 8), tucked=True)


def _open_room(cards: int, seat: int, layout: Layout) -> tuple[FRect, float]:
    """Where an opponent's open cards lie, and their zoom."""
    plate, room = layout.seats[seat].plate, layout.seats[seat].hand
    at_top = [index for index, at in enumerate(layout.seats) if at.is_at_top]
    if at_top == [seat]:
        # A lone plate at the top has room beside it, clear of the trick. A lesson's title is on the right.
        return FRect(layout.trump.right + 8, plate.y - 3, plate.x - layout.trump.right - 18, 0), 0.62
    if seat not in at_top and room.h < 54:
        # Under a tall plate at the side they would reach the player's own.
        beside = plate.right + 8 if plate.x < layout.centre.x else plate.x - 124
        return FRect(beside, plate.y + 7, 116, 0), 0.44
    largest = 0.7 if cards <= 6 and room.h > 100 else 0.56
    return room, min(max(room.h / CARD[1], 0.44), largest)


def _open_hand(cards: Cards, seat: int, layout: Layout) -> Poses:
    room, zoom = _open_room(len(cards), seat, layout)
    width, height = CARD[0] * zoom, CARD[1] * zoom
    per_row = math.ceil(len(cards) / 2) if len(cards) > 10 else max(len(cards), 1)
    step = min(width * 0.7, (room.w - width) / max(per_row - 1, 1))
    for index, card in enumerate(cards):
        row, column = divmod(index, per_row)
        x = room.centerx + (column - (per_row - 1) / 2) * step
        yield card, Pose(hand_of(seat), x, room.y + 3 + height / 2 + row * height * 0.6, zoom, face=card)


def _aside(place: Place, pile: Pile, layout: Layout) -> Poses:
    seat = layout.seats[place.seat]
    for index, card in enumerate(pile):
        offset = index - (len(pile) - 1) / 2
        if place.zone == Zone.DISCARDS:
            pose = Pose(place, layout.discards.x + index * 4, layout.discards.y, 0.36, 4 - index * 4)
        elif place.zone == Zone.GIFTS:
            spot = seat.trick + Vector2(offset * min(26, 110 / len(pile)), 0)
            pose = Pose(place, spot.x, spot.y, 0.75, face=card)
        else:
            pose = Pose(place, *seat.portrait.center, 0.12, face=card, vanishes=True)
        yield card or (place, index), pose
