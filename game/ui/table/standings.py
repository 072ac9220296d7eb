"""The rows of the results: tricks against targets, or card points being counted up."""

from pygame import FRect

from game.engine.board import Board
from game.engine.piles import Place, Zone
from game.session.model import TableModel
from game.text import results as wording
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.table import plates
from game.ui.table.cards import CARD, draw_card


def draw_standings(canvas: Canvas, model: TableModel, room: FRect, counted: float, with_round: bool) -> None:
    """`counted` runs from 0 to 1 as the round is added up."""
    board = model.board
    height, tie_break = room.h / board.players, wording.tie_break(board) if counted >= 1 else {}
    for index, seat in enumerate(board.clockwise(model.seat)):
        row = FRect(room.x, room.y + index * height, room.w, height - 6)
        wins = counted >= 1 and seat in board.winners
        canvas.panel(row, theme.WHITE, row.h / 2.6)
        canvas.outline(row, theme.AMBER if wins else theme.SAND, 3 if wins else 1.5, row.h / 2.6)
        character, side = model.plates[seat].character, row.h - 10
        mood = _mood(board, seat) if counted >= 1 else "thinking"
        widgets.portrait(canvas, character.portrait, (row.x + 7 + side / 2, row.centery), side, mood)
        if wins:
            widgets.badge(canvas, "crown", (row.x + 8, row.y + 8), 26, theme.AMBER)
        canvas.text(character.name, FRect(row.x + side + 16, row.y, 164 - side, row.h), theme.HEADING, typed=True)
        middle, end = FRect(row.x + 190, row.y, 440, row.h), FRect(row.right - 160, row.y, 144, row.h)
        if not with_round:
            _draw_total(canvas, model, end, board.scores[seat])
        elif board.objective.counts_points:
            _draw_card_points(canvas, model, seat, middle, end, counted)
        elif seat in tie_break:
            _draw_tricks_in_all(canvas, middle, tie_break, seat)
            _draw_total(canvas, model, end, board.scores[seat])
        else:
            _draw_tricks(canvas, model, seat, middle, counted)
            _draw_total(canvas, model, end, board.scores[seat] - (board.results[-1].gains[seat] if counted < 1 else 0))


def _mood(board: Board, seat: int) -> str:
    did_well = seat in board.winners if board.winners else board.objective.is_met(board.results[-1], seat)
    return "winning" if did_well else "losing"


def _draw_total(canvas: Canvas, model: TableModel, room: FRect, score: int) -> None:
    board = model.board
    if plates.shows_stars(board):
        plates.draw_stars(canvas, room.inflate(0, 30 - room.h), board, score)
    else:
        canvas.text(canvas.words.count("{n} point", "{n} points", score), room, theme.HEADING, theme.TEAL, "right")


def _draw_tricks(canvas: Canvas, model: TableModel, seat: int, room: FRect, counted: float) -> None:
    result, words = model.board.results[-1], canvas.words
    taken = min(result.taken[seat], round(counted * 1.3 * max(result.taken)))
    slots = FRect(room.x, room.centery - 15, 210, 30)
    if not model.board.objective.has_targets:
        canvas.text(words.count("{n} trick", "{n} tricks", taken), slots, theme.LABEL, theme.TEAL)
        return
    plates.draw_slots(canvas, slots, taken, result.targets[seat])
    if taken == result.taken[seat]:
        margin = result.margins[seat]
        colour = theme.FOREST if margin >= 0 else theme.BERRY
        canvas.icon("up" if margin > 0 else "down" if margin else "check", (room.x + 240, room.centery), 24, colour)
        label = FRect(room.x + 260, room.centery - 22, 180, 24)
        canvas.text(wording.verdict(margin, words), label, theme.LABEL, colour)
        canvas.text(wording.gain(result.gains[seat], words), label.move(0, 21), theme.SMALL, theme.SLATE)


def _draw_tricks_in_all(canvas: Canvas, room: FRect, tie_break: dict[int, int], seat: int) -> None:
    """A card for each trick, so that the longer row wins. Those that made the difference are lit."""
    taken, (most, beaten) = tie_break[seat], sorted(set(tie_break.values()), reverse=True)[:2]
    zoom, label = 0.3, room.move_to(x=room.right - 126, w=126)
    width, height = CARD[0] * zoom, CARD[1] * zoom
    step = min(width + 6, (label.x - room.x - width - 12) / max(most - 1, 1))
    if taken > beaten:
        lead = FRect(room.x + beaten * step, room.centery - height / 2, (taken - beaten - 1) * step + width, height)
        canvas.panel(lead.inflate(10, 14), theme.AMBER, 8)
    for index in range(taken):
        draw_card(canvas, None, (room.x + width / 2 + index * step, room.centery), zoom)
    colour = theme.FOREST if taken == most else theme.TEAL
    canvas.text(canvas.words.count("{n} trick", "{n} tricks", taken), label, theme.HEADING, colour)


def _draw_card_points(canvas: Canvas, model: TableModel, seat: int, room: FRect, end: FRect, counted: float) -> None:
    board, words = model.board, canvas.words
    worth = board.rules.worth
    cards = sorted(filter(worth, model.piles.cards(Place(Zone.WON, seat))), key=worth, reverse=True)
    shown = round(counted * len(cards))
    zoom = min(0.44, (room.h - 8) / CARD[1])
    step = min(CARD[0] * zoom + 2, (room.w - 44) / max(len(cards) - 1, 1))
    for index, card in enumerate(cards[:shown]):
        draw_card(canvas, card, (room.x + 22 + index * step, room.centery), zoom)
    to_come = sum(map(worth, cards[shown:]))
    total = words.count("{n} point", "{n} points", board.scores[seat] - to_come)
    if board.round == 1:
        canvas.text(total, end, theme.HEADING, theme.TEAL, "right")
        return
    line = FRect(end.x, end.centery - 22, end.w, 26)
    canvas.text(total, line, theme.HEADING, theme.TEAL, "right")
    added = words.say("+{n} this round", n=board.points[seat] - to_come)
    canvas.text(added, line.move(0, 25).move_to(h=18), theme.SMALL, theme.SLATE, "right")
