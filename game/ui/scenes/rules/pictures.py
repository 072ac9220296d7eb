"""Draws a topic's picture: fans of real cards, or rows of places and stars."""

from collections.abc import Sequence

from pygame import FRect

from game.text.rules_pages import Fan, Tally, Topic
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.cards import CARD, CARD_RADIUS, draw_card
from game.ui.table.plates import draw_point

_ZOOM = 0.82
_WIDTH, _HEIGHT = CARD[0] * _ZOOM, CARD[1] * _ZOOM
_WIDEST_STEP = _WIDTH + 5
_LIFT = 12


def draw_picture(canvas: Canvas, topic: Topic, box: FRect) -> None:
    canvas.panel(box, theme.TEAL, 18)
    room = box.inflate(-72, -16)
    if topic.fans:
        _fans(canvas, topic.fans, room, topic.is_sequence)
    for row, tally in enumerate(topic.tallies):
        _tally(
            canvas, tally, centred((room.centerx, room.centery + 54 * (row - (len(topic.tallies) - 1) / 2)), 600, 46)
        )


def _fans(canvas: Canvas, fans: Sequence[Fan], room: FRect, is_sequence: bool) -> None:
    gap = 24 if len(fans) > 3 else 90 if sum(len(fan.cards) for fan in fans) < 10 else 56
    overlaps = sum(len(fan.cards) - 1 for fan in fans)
    spare = room.w - len(fans) * _WIDTH - (len(fans) - 1) * gap
    step = min(_WIDEST_STEP, spare / max(overlaps, 1))
    left, middle = room.x + (spare - step * overlaps) / 2, room.centery - 7
    for index, fan in enumerate(fans):
        width = _WIDTH + step * (len(fan.cards) - 1)
        if index and is_sequence:
            canvas.icon("next", (left - gap / 2, middle), 30, theme.AMBER)
        centres = [(left + _WIDTH / 2 + step * at, middle) for at in range(len(fan.cards))]
        for card, (x, y) in zip(fan.cards, centres, strict=True):
            is_lifted = card is not None and card == fan.lifted
            place = draw_card(canvas, card, (x, y - _LIFT * is_lifted), _ZOOM)
            if is_lifted:
                canvas.outline(place.inflate(5, 5), theme.AMBER, 3.5, CARD_RADIUS + 1)
            if is_lifted and step > _WIDTH:
                # Only a trick lies side by side.
                widgets.badge(canvas, "crown", (x, place.y - 5), 22, theme.AMBER)
        caption = centred((left + width / 2, middle + _HEIGHT / 2 + 20), width + gap - 4, 26)
        canvas.text(
            fan.caption, caption, theme.HEADING if fan.caption.isdecimal() else theme.LABEL, theme.CREAM, "center"
        )
        left += width + gap


def _tally(canvas: Canvas, tally: Tally, row: FRect) -> None:
    canvas.text(tally.caption, FRect(row.x, row.y, 230, row.h), theme.LABEL, theme.CREAM, "right")
    for place in range(tally.places):
        centre, is_filled = (row.x + 266 + 38 * place, row.centery), place < tally.filled
        if tally.is_stars:
            canvas.disc(centre, 35, theme.CREAM)
            draw_point(canvas, centre, 31, is_filled)
        elif is_filled:
            canvas.panel(centred(centre, 31, 43), theme.AMBER, 6)
            canvas.icon("check", centre, 20, theme.INK)
        else:
            canvas.panel(centred(centre, 31, 43), theme.DEEP, 6)
            canvas.outline(centred(centre, 31, 43), theme.MIST, 1.5, 6)
            canvas.text(str(place + 1), centred(centre, 26), theme.LABEL, theme.MIST, "center")
