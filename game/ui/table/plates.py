"""A seat's name plate: portrait, tricks against the target, and score."""

from pygame import FRect

from game.engine.board import Board
from game.engine.cards import Suit
from game.engine.order import Group
from game.session.model import TableModel
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.layout import TALL_PLATE, Layout, SeatLayout

_MOST_STARS = 6


def rows(at: SeatLayout, shown: int = 3) -> tuple[FRect, FRect, FRect]:
    """The name, the tricks and the score. The first `shown` of them fill the plate."""
    left = at.portrait.right + 8
    height = (at.plate.h - 10) / shown
    name, tricks, score = (
        FRect(left, at.plate.y + 5 + row * height, at.plate.right - 9 - left, height) for row in range(3)
    )
    return name, tricks, score


def draw_plates(canvas: Canvas, model: TableModel, layout: Layout) -> None:
    for seat, (plate, at) in enumerate(zip(model.plates, layout.seats, strict=True)):
        if layout.is_in_rows:
            canvas.panel(at.plate.move_to(w=at.hand.right + 6 - at.plate.x), theme.LANE, at.plate.h / 3)
        if plate.is_to_move:
            canvas.panel(at.plate.inflate(9, 9), theme.AMBER, at.plate.h / 3 + 4)
        canvas.panel(at.plate, theme.CREAM, at.plate.h / 3, shadow=6)
        widgets.portrait(canvas, plate.character.portrait, at.portrait.center, at.portrait.w, plate.mood)
        if plate.is_to_move:
            widgets.badge(canvas, "cards", (at.portrait.right - 7, at.portrait.bottom - 8), 22, theme.AMBER)
        _draw_rows(canvas, model, layout, seat)
        for index, group in enumerate(sorted(plate.voids)):
            _draw_void(canvas, group, (at.plate.right - 18 - index * 27, at.plate.bottom + 7))


def _draw_rows(canvas: Canvas, model: TableModel, layout: Layout, seat: int) -> None:
    board, words, hidden, at = model.board, canvas.words, model.hidden, layout.seats[seat]
    counts_points = board.objective.counts_points and "score" not in hidden
    # Where only card points count, a small plate gives up the number of tricks to make room for larger text.
    is_small = counts_points and canvas.larger_text and at.plate.h < TALL_PLATE and board.round == 1
    is_brief = is_small or layout.is_in_rows
    name_row, tricks_row, score_row = rows(at, 2 if is_brief else 3)
    declares = seat == board.declarer and (board.awaits_trump or board.order.trump)
    role = words.say("Declarer") if declares else words.say("Dealer") if seat == board.dealer else ""
    if role and "roles" not in hidden:
        width = canvas.measure(role, theme.TINY).x + 10
        tag = FRect(name_row.right - width, name_row.centery - 8, width, 16)
        canvas.panel(tag, theme.SAND, 8)
        canvas.text(role, tag, theme.TINY, align="center")
        name_row.w -= width + 3
    canvas.text(model.names[seat], name_row, theme.LABEL, typed=True)
    tricks = words.count("{n} trick", "{n} tricks", board.taken[seat])
    if board.objective.has_targets and "targets" not in hidden:
        draw_slots(canvas, tricks_row, board.taken[seat], board.targets[seat])
    else:
        points = words.count("{n} point", "{n} points", board.points[seat])
        canvas.text(points if counts_points else tricks, tricks_row, theme.LABEL, theme.TEAL)
    if is_brief or "score" in hidden:
        return
    if counts_points:
        total = words.say("Series: {n}", n=board.scores[seat])
        canvas.text(total if board.round > 1 else tricks, score_row, theme.SMALL, theme.SLATE)
    elif shows_stars(board):
        draw_stars(canvas, score_row, board, board.scores[seat])
    else:
        canvas.text(words.count("{n} point", "{n} points", board.scores[seat]), score_row, theme.SMALL, theme.SLATE)


def draw_slots(canvas: Canvas, row: FRect, taken: int, target: int) -> None:
    """A slot for each trick of the target, and the count beside them."""
    label = FRect(row.right - 38, row.y, 38, row.h)
    step = min(row.h * 0.7, (row.w - label.w - 2) / max(target, taken, 1))
    colour = theme.FOREST if taken >= target else theme.TEAL
    for index in range(max(target, taken)):
        slot = FRect(row.x + index * step, row.y + row.h * 0.12, step - min(2.5, step / 5), row.h * 0.76)
        canvas.panel(slot, theme.SAND if index >= taken else colour if index < target else theme.AMBER, 3)
        if index >= taken:
            canvas.outline(slot, theme.TAUPE, 1.2, 3)
    canvas.text(f"{taken}/{target}", label, theme.LABEL if taken < 10 else theme.CAPTION, colour, "right")


def shows_stars(board: Board) -> bool:
    return 0 < (board.options.stars or 0) <= _MOST_STARS


def draw_stars(canvas: Canvas, row: FRect, board: Board, score: int) -> None:
    stars = board.options.stars or 1
    size = min(row.h - 2, row.w / stars)
    for index in range(stars):
        draw_point(canvas, (row.x + (index + 0.5) * size, row.centery), 0.92 * size, index < score)


def draw_point(canvas: Canvas, centre: tuple[float, float], size: float, is_won: bool) -> None:
    """A counter with a star on it. A bare golden star is the rating of a lesson, a puzzle or a stop."""
    canvas.disc(centre, size, theme.PLUM if is_won else theme.SAND_EDGE)
    canvas.icon("star", centre, 0.68 * size, theme.WHITE if is_won else theme.SAND)


def _draw_void(canvas: Canvas, group: Group, centre: tuple[float, float]) -> None:
    canvas.disc(centre, 25, theme.WHITE, shadow=2)
    if isinstance(group, Suit):
        canvas.art(f"suits/{group}", centred(centre, 16))
    else:
        canvas.icon("star", centre, 18, theme.AMBER_EDGE)
    canvas.line((centre[0] - 9, centre[1] + 9), (centre[0] + 9, centre[1] - 9), theme.WHITE, 4.5)
    canvas.line((centre[0] - 9, centre[1] + 9), (centre[0] + 9, centre[1] - 9), theme.BERRY, 2.2)
