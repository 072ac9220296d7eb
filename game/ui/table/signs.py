"""What always stays in sight besides the plates: trump, round and stock, and the tracker if it is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.coach.tracker import cards_out
from game.engine.cards import Card, Suit
from game.engine.options import Until
from game.engine.order import TRUMPS, Group
from game.engine.piles import STOCK, TALON
from game.text import table as wording
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.table.moments import OpenTalon

if TYPE_CHECKING:
    from game.ui.table.table import Table


def draw_signs(table: Table, canvas: Canvas) -> None:
    view, layout, words = table.view, table.layout, table.app.words
    _draw_emblem(table, canvas)
    if "trump" not in table.guide.hidden:
        _draw_trump(table, canvas)
    if table.guide.is_match and view.board.options.ending != (Until.ROUNDS, 1):
        _draw_round(table, canvas)
    if view.piles[TALON] and not isinstance(table.playback.moment, OpenTalon) and table.playback.phase != "deal":
        label = FRect(layout.talon.x + 76, layout.talon.y - 10, 70, 20)
        canvas.text(words.say("Talon"), label, theme.CAPTION, theme.MIST)
    if table.app.settings.tracker and table.guide.is_match and view.board.leader is not None:
        _draw_tracker(table, canvas)


def draw_stock_size(table: Table, canvas: Canvas) -> None:
    if size := table.view.stock_size:
        spot = table.layout.stock + ((-2, -2) if table.view.piles[STOCK] else (-14, 0))
        canvas.disc(spot, 34, theme.CREAM, shadow=3)
        canvas.text(str(size), centred(spot, 30), theme.LABEL, align="center")


def _draw_round(table: Table, canvas: Canvas) -> None:
    board, words, room = table.view.board, table.app.words, table.layout.round_label
    line = centred(room.center, room.w, 18)
    until, limit = board.options.ending
    # Here the score on the plates does not say what wins.
    if until == Until.TRICKS:
        line.y -= 8
        canvas.text(words.say("{n} tricks win", n=limit), line.move(0, 17), theme.TINY, theme.MIST, "right")
    canvas.text(wording.round_name(board, words), line, theme.CAPTION, theme.MIST, "right")


def _draw_trump(table: Table, canvas: Canvas) -> None:
    box, board, words = table.layout.trump, table.view.board, table.app.words
    icon = "star" if board.order.top_trumps else "question" if board.leader is None else "minus"
    widgets.trump_sign(
        canvas, box, board.order.trump, icon, theme.AMBER_EDGE if board.order.top_trumps else theme.SLATE
    )
    room = FRect(box.x + box.h + 3, box.y + 6, box.w - box.h - 13, 18)
    canvas.icon("star", (room.x + 7, room.centery), 14, theme.AMBER)
    canvas.text(words.say("Trump"), FRect(room.x + 17, room.y, room.w - 17, room.h), theme.SMALL, theme.MIST)
    style = theme.CAPTION if board.order.top_trumps else theme.LABEL
    canvas.text(wording.trump_name(board, words), room.move(0, 17).move_to(h=23), style, theme.CREAM)


def _draw_emblem(table: Table, canvas: Canvas) -> None:
    """Pressed into the felt where the tricks are played: a ring, and the trump suit in it."""
    centre, trump = table.layout.centre + Vector2(0, 8), table.view.board.order.trump
    canvas.outline(centred(centre, 188), theme.WATERMARK, 5, 94)
    canvas.outline(centred(centre, 170), theme.WATERMARK, 1.5, 85)
    if trump and "trump" not in table.guide.hidden:
        canvas.art(f"suits/{trump}", centred(centre, 96), theme.WATERMARK)
    else:
        canvas.icon("cards", centre, 96, theme.WATERMARK)


def _draw_tracker(table: Table, canvas: Canvas) -> None:
    box, order, words = table.layout.tracker, table.view.board.order, table.app.words
    out = order.arrange(cards_out(table.view))
    groups: list[Group] = [TRUMPS] if order.top_trumps else []
    groups += sorted(Suit, key=lambda suit: suit != order.trump)
    across = 2 if box.w > 300 else 1
    down = -(-len(groups) // across)
    canvas.panel(box, theme.CREAM, 12, shadow=4)
    canvas.text(words.say("Still out"), FRect(box.x, box.y + 2, box.w, 18), theme.CAPTION, theme.TEAL, "center")
    for index, group in enumerate(groups):
        cell = FRect(0, 0, (box.w - 12) / across, (box.h - 24) / down)
        cell.topleft = (box.x + 6 + index // down * cell.w, box.y + 20 + index % down * cell.h)
        if group in (TRUMPS, order.trump):
            canvas.panel(cell.inflate(0, -1), theme.SAND, 6)
        if isinstance(group, Suit):
            canvas.art(f"suits/{group}", centred((cell.x + 10, cell.centery), 15))
            cards = [card for card in out if card.suit == group and card not in order.top_trumps]
        else:
            canvas.icon("star", (cell.x + 10, cell.centery), 17, theme.AMBER_EDGE)
            cards = [card for card in out if card in order.top_trumps]
        _draw_ranks(table, canvas, FRect(cell.x + 23, cell.y, cell.w - 25, cell.h), cards)


def _draw_ranks(table: Table, canvas: Canvas, room: FRect, cards: list[Card]) -> None:
    """Top trumps differ only in their printed suit, so they get a small pip."""
    tops = table.view.board.order.top_trumps
    labels = [wording.index_of(card.rank, table.app.words) for card in cards]
    widths = [canvas.measure(label, theme.SMALL).x for label in labels]
    pips = 10 * sum(card in tops for card in cards)
    gap, x = min(8, (room.w - sum(widths) - pips) / max(len(cards), 1)), room.x
    for card, label, width in zip(cards, labels, widths, strict=True):
        canvas.text(label, FRect(x, room.y, width, room.h), theme.SMALL)
        if card in tops:
            canvas.art(f"suits/{card.suit}", centred((x + width + 4, room.centery), 10))
        x += width + gap + 10 * (card in tops)
