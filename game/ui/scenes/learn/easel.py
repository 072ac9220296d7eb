"""What the owl adds to the table: cards held up to look at, answers to choose from, and a pointing finger."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.coach.lessons.lines import Line
from game.coach.lessons.model import Answer
from game.engine.cards import Card, Cards
from game.text.lessons import card_captions
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.controls import Control
from game.ui.table import hand
from game.ui.table.layout import Layout
from game.ui.table.table import Table

_WIDEST = 476  # between the plates
_HEIGHT = 204
_NUMBER = theme.Style("display", 44, 44)


def choice_id(choice: Answer) -> str:
    return f"answer:{choice}"


def board_rect(layout: Layout, width: float) -> FRect:
    """Above the owl's words, and below a plate at the top."""
    box = centred((layout.centre.x, layout.centre.y + 8), width, _HEIGHT)
    box.bottom = min(box.bottom, layout.speech.y - 4)
    top = max([box.top, *(at.plate.bottom + 8 for at in layout.seats if at.is_at_top)])
    return box.move_to(top=top, h=box.bottom - top)


def _draw_board(table: Table, canvas: Canvas, width: float) -> FRect:
    box = board_rect(table.layout, width)
    canvas.panel(box, theme.CREAM, 22, shadow=10)
    canvas.outline(box, theme.CORAL, 3, 22)
    return box.inflate(-32, -28)


def draw_welcome(table: Table, canvas: Canvas) -> None:
    canvas.art("pictures/teach", _draw_board(table, canvas, 300))


def draw_shown(table: Table, canvas: Canvas, cards: Cards) -> None:
    is_wide = table.view.board.players == 2 or "plates" in table.guide.hidden
    room = _draw_board(table, canvas, min(108 * len(cards) + 24, 600 if is_wide else _WIDEST))
    cells = widgets.columns(room, len(cards), 6)
    zoom = min(1, cells[0].w / theme.CARD[0])
    captions = card_captions(cards, table.view.board.rules, table.app.words)
    for card, caption, cell in zip(cards, captions, cells, strict=True):
        place = canvas.card(card, (cell.centerx, cell.centery - 16), zoom)
        style = theme.TITLE if all(map(str.isdecimal, captions)) else theme.LABEL
        canvas.text(caption, FRect(cell.x - 2, place.bottom + 4, cell.w + 4, 36), style, theme.TEAL, "center")


def draw_quiz(
    table: Table, canvas: Canvas, line: Line, revealed: Answer | None, choose: Callable[[Answer], object]
) -> None:
    room = _draw_board(table, canvas, min(116 * len(line.choices) + 24, _WIDEST))
    _offer_hand(table, canvas, line, choose)
    above = room.h - 77  # the answers take the rest
    for index, card in enumerate(line.show):
        centre = (room.centerx + 80 * (index - (len(line.show) - 1) / 2), room.y + above / 2 - 1)
        canvas.card(card, centre, above / theme.CARD[1])
    for index, (choice, cell) in enumerate(zip(line.choices, widgets.columns(room, len(line.choices)), strict=True)):
        if isinstance(choice, Card):
            rect = centred(cell.center, *theme.CARD)
        else:
            rect = cell.move_to(h=68, bottom=cell.bottom) if line.show else centred(cell.center, 96)
        press = partial(choose, choice)
        control = Control(choice_id(choice), rect, press, not index, blind_enter=False, sound="", radius=10)
        is_out = choice in line.ruled_out or revealed not in (None, choice)
        if choice == revealed:
            canvas.panel(rect.inflate(12, 12), theme.CORAL)
        if isinstance(choice, Card):
            canvas.offer(control)
            is_hovered = canvas.controls.attends(control.id) and canvas.controls.device == "mouse"
            canvas.card(choice, (rect.centerx, rect.centery - 6 * is_hovered), dim=is_out)
        else:
            face = widgets.pressable(canvas, control, widgets.PLAIN if is_out else widgets.PRIMARY)
            canvas.text(str(choice), face, _NUMBER, align="center")
        if choice in (*line.ruled_out, revealed):
            widgets.badge(
                canvas, "hint" if choice == revealed else "close", (rect.right - 4, rect.y + 2), 28, theme.CORAL
            )


def point_at_hand(table: Table, canvas: Canvas, line: Line) -> None:
    """In a tight fan a glow alone does not tell which card is meant."""
    lifted = hand.offsets(table)
    for card, rect in _in_hand(table):
        if card in line.pointers and card not in lifted:
            widgets.badge(canvas, "point", (rect.centerx, rect.y - 9), 26, theme.CORAL)


def _in_hand(table: Table) -> Iterator[tuple[Card, FRect]]:
    """Each card with the part of it that the next one leaves in sight."""
    cards, layout = table.hand, table.layout
    for index, card in enumerate(cards):
        slot = centred(layout.hand_slot(index, len(cards)), *theme.CARD)
        yield card, slot.move_to(w=min(slot.w, layout.hand_step(len(cards))))


def _offer_hand(table: Table, canvas: Canvas, line: Line, choose: Callable[[Answer], object]) -> None:
    """Asked for one of their own cards, a child reaches for the hand."""
    for card, rect in _in_hand(table):
        if card in line.choices:
            canvas.offer(Control(f"card:{card}", rect, partial(choose, card), blind_enter=False, sound=""))
