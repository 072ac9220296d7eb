"""The panel in the middle of the table on which several cards are gathered, compared or shown."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.cards import Card
from game.session.intents import Command, Pick
from game.session.turn import Turn
from game.text.cards import card_subject
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.table.cards import CARD, CARD_RADIUS, draw_card
from game.ui.table.hand import Send
from game.ui.table.layout import Layout


def draw_tray(canvas: Canvas, layout: Layout, title: str) -> FRect:
    """Returns the room under the title."""
    box = layout.tray
    canvas.panel(box, theme.CREAM, 20, shadow=8)
    canvas.text(title, FRect(box.x + 14, box.y + 8, box.w - 28, 30), theme.LABEL, theme.TEAL, "center")
    return FRect(box.x + 14, box.y + 42, box.w - 28, box.h - 56)


def draw_cards(canvas: Canvas, room: FRect, cards: Sequence[Card | None], slots: int = 0) -> list[FRect]:
    """A row of cards as high as the room, then empty slots up to that number. Returns where the cards lie."""
    zoom = min(room.h / CARD[1], 1)
    width, places = CARD[0] * zoom, max(len(cards), slots)
    step = min(width + 6, (room.w - width) / max(places - 1, 1))
    centres = [(room.centerx + (index - (places - 1) / 2) * step, room.centery) for index in range(places)]
    for centre in centres[len(cards) :]:
        slot = centred(centre, width, room.h)
        canvas.panel(slot, theme.SAND, 6)
        canvas.outline(slot, theme.SAND_EDGE, 1.5, 6)
    return [draw_card(canvas, card, centre, zoom) for card, centre in zip(cards, centres, strict=False)]


def draw_picked(canvas: Canvas, room: FRect, cards: Sequence[Card], slots: int, send: Send) -> None:
    """The cards chosen so far. A click takes one back, unless they lie too close to tell apart."""
    rects = draw_cards(canvas, room, cards, slots)
    if slots * theme.TOUCH <= room.w:
        for card, rect in zip(cards, rects, strict=True):
            reach = rect.inflate(max(theme.TOUCH - rect.w, 0), 0)
            take_back, label = partial(send, Pick(card)), card_subject(card, canvas.words)
            canvas.offer(Control(f"picked:{card}", reach, take_back, radius=CARD_RADIUS, label=label))


def draw_confirm(canvas: Canvas, room: FRect, label: str, turn: Turn, send: Send) -> FRect:
    """The button that ends a choice of several cards. Returns the room above it."""
    rect = FRect(0, 0, 230, theme.TOUCH).move_to(midbottom=room.midbottom)
    if turn.left:
        label = canvas.words.count("Choose {n} more", "Choose {n} more", turn.left)
    press = None if turn.left else partial(send, Command.CONFIRM)
    widgets.button(canvas, "confirm", rect, label, press, icon="" if turn.left else "check", look=widgets.PRIMARY)
    return FRect(room.x, room.y, room.w, room.h - rect.h - 8)
