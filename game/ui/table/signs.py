"""What always stays in sight besides the plates: trump, round and stock, and the tracker if it is on."""

from pygame import FRect, Vector2

from game.engine.board import Board
from game.engine.cards import Card, Cards, Suit
from game.engine.options import Until
from game.engine.order import TRUMPS, Group
from game.engine.piles import STOCK, TALON
from game.session.model import TableModel
from game.session.moments import OpenTalon
from game.text import table as wording
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.layout import Layout


def draw_signs(canvas: Canvas, model: TableModel, layout: Layout) -> None:
    if "trump" not in model.hidden and (
        model.board.awaits_trump or any(map(model.board.order.is_trump, model.board.rules.pack))
    ):
        _draw_trump(canvas, model.board, layout.trump)
    if layout.is_in_rows:
        return
    _draw_emblem(canvas, layout.centre + Vector2(0, 8), None if "trump" in model.hidden else model.board.order.trump)
    if not model.title and model.board.options.ending != (Until.ROUNDS, 1):
        _draw_round(canvas, model.board, layout.round_label)
    if model.piles[TALON] and not isinstance(model.moment, OpenTalon) and model.phase != "deal":
        label = FRect(layout.talon.x + 76, layout.talon.y - 10, 70, 20)
        canvas.text(canvas.words.say("Talon"), label, theme.CAPTION, theme.MIST)
    if model.tracker is not None:
        _draw_tracker(canvas, model.board, layout.tracker, model.tracker)


def draw_stock_size(canvas: Canvas, model: TableModel, layout: Layout) -> None:
    if not layout.is_in_rows and (size := model.view.stock_size):
        spot = layout.stock + ((-2, -2) if model.piles[STOCK] else (-14, 0))
        canvas.disc(spot, 34, theme.CREAM, shadow=3)
        canvas.text(str(size), centred(spot, 30), theme.LABEL, align="center")


def _draw_round(canvas: Canvas, board: Board, room: FRect) -> None:
    words, line = canvas.words, centred(room.center, room.w, 18)
    until, limit = board.options.ending
    # Here the score on the plates does not say what wins.
    if until == Until.TRICKS:
        line.y -= 8
        canvas.text(words.say("{n} tricks win", n=limit), line.move(0, 17), theme.TINY, theme.MIST, "right")
    canvas.text(wording.round_name(board, words), line, theme.CAPTION, theme.MIST, "right")


def _draw_trump(canvas: Canvas, board: Board, box: FRect) -> None:
    words, centre = canvas.words, (box.x + box.h / 2, box.centery)
    canvas.panel(box, theme.DEEP, box.h / 2)
    canvas.disc(centre, box.h - 8, theme.CREAM)
    if board.order.trump:
        canvas.art(f"suits/{board.order.trump}", centred(centre, 28))
    elif board.order.top_trumps:
        canvas.icon("star", centre, 26, theme.AMBER_EDGE)
    else:
        canvas.icon("question", centre, 26, theme.SLATE)
    room = FRect(box.x + box.h + 3, box.y + 6, box.w - box.h - 13, 18)
    canvas.icon("star", (room.x + 7, room.centery), 14, theme.AMBER)
    canvas.text(words.say("Trump"), FRect(room.x + 17, room.y, room.w - 17, room.h), theme.SMALL, theme.MIST)
    style = theme.CAPTION if board.order.top_trumps else theme.LABEL
    canvas.text(wording.trump_name(board, words), room.move(0, 17).move_to(h=23), style, theme.CREAM)


def _draw_emblem(canvas: Canvas, centre: Vector2, trump: Suit | None) -> None:
    """Pressed into the felt where the tricks are played: a ring, and the trump suit in it."""
    canvas.outline(centred(centre, 188), theme.WATERMARK, 5, 94)
    canvas.outline(centred(centre, 170), theme.WATERMARK, 1.5, 85)
    if trump:
        canvas.art(f"suits/{trump}", centred(centre, 96), theme.WATERMARK)
    else:
        canvas.icon("cards", centre, 96, theme.WATERMARK)


def _draw_tracker(canvas: Canvas, board: Board, box: FRect, out: Cards) -> None:
    words, order, out = canvas.words, board.order, board.order.arrange(out)
    groups: list[Group] = [TRUMPS] if order.top_trumps else []
    groups += sorted(board.rules.suits, key=lambda suit: suit != order.trump)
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
        _draw_ranks(canvas, order.top_trumps, FRect(cell.x + 23, cell.y, cell.w - 25, cell.h), cards)


def _draw_ranks(canvas: Canvas, tops: Cards, room: FRect, cards: list[Card]) -> None:
    """Top trumps differ only in their printed suit, so they get a small pip."""
    labels = [wording.index_of(card.rank, canvas.words) for card in cards]
    widths = [canvas.measure(label, theme.SMALL).x for label in labels]
    pips = 10 * sum(card in tops for card in cards)
    gap, x = min(8, (room.w - sum(widths) - pips) / max(len(cards), 1)), room.x
    for card, label, width in zip(cards, labels, widths, strict=True):
        canvas.text(label, FRect(x, room.y, width, room.h), theme.SMALL)
        if card in tops:
            canvas.art(f"suits/{card.suit}", centred((x + width + 4, room.centery), 10))
        x += width + gap + 10 * (card in tops)
