"""A seat's name plate: portrait, tricks against the target, and score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.tracker import known_voids
from game.engine.board import Board
from game.engine.cards import Suit
from game.engine.order import Group
from game.ui import theme, widgets
from game.ui.canvas import Canvas, centred
from game.ui.table.layout import TALL_PLATE, SeatLayout
from game.ui.table.moments import FinishedTrick

if TYPE_CHECKING:
    from game.ui.table.table import Table

_MOST_STARS = 6


def rows(at: SeatLayout, shown: int = 3) -> tuple[FRect, FRect, FRect]:
    """The name, the tricks and the score. The first `shown` of them fill the plate."""
    left = at.portrait.right + 8
    height = (at.plate.h - 10) / shown
    name, tricks, score = (
        FRect(left, at.plate.y + 5 + row * height, at.plate.right - 9 - left, height) for row in range(3)
    )
    return name, tricks, score


def draw_plates(table: Table, canvas: Canvas) -> None:
    view, moment = table.view, table.playback.moment
    tracking = table.app.settings.tracker and table.guide.is_match and not table.open_cards
    voids = known_voids(view) if tracking else [frozenset[Group]()] * view.board.players
    to_move = view.decision.seat if view.decision and not moment else None
    for seat, (character, at) in enumerate(zip(table.cast, table.layout.seats, strict=True)):
        mood = "thinking" if seat == to_move else "calm"
        if isinstance(moment, FinishedTrick):
            lost_much = moment.trick.points >= 10 or any(
                view.board.order.is_trump(card) for player, card in moment.trick.plays if player == seat
            )
            mood = "winning" if seat == moment.trick.winner else "losing" if lost_much else "calm"
        if seat == to_move:
            canvas.panel(at.plate.inflate(9, 9), theme.AMBER, at.plate.h / 3 + 4)
        canvas.panel(at.plate, theme.CREAM, at.plate.h / 3, shadow=6)
        widgets.portrait(canvas, character.portrait, at.portrait.center, at.portrait.w, mood)
        if seat == to_move:
            widgets.badge(canvas, "play", (at.portrait.right - 7, at.portrait.bottom - 8), 22, theme.AMBER)
        _draw_rows(table, canvas, seat, character.name)
        for index, group in enumerate(sorted(voids[seat])):
            _draw_void(canvas, group, (at.plate.right - 18 - index * 27, at.plate.bottom + 7))


def _draw_rows(table: Table, canvas: Canvas, seat: int, name: str) -> None:
    board, words, hidden = table.view.board, table.app.words, table.guide.hidden
    at, counts_points = table.layout.seats[seat], bool(board.rules.card_points) and "score" not in hidden
    # Where only card points count, a small plate gives up the number of tricks to make room for larger text.
    is_brief = counts_points and canvas.larger_text and at.plate.h < TALL_PLATE and board.round == 1
    name_row, tricks_row, score_row = rows(at, 2 if is_brief else 3)
    role = words.say("Declarer") if seat == board.declarer else words.say("Dealer") if seat == board.dealer else ""
    if role and "roles" not in hidden:
        width = canvas.measure(role, theme.TINY).x + 10
        tag = FRect(name_row.right - width, name_row.centery - 8, width, 16)
        canvas.panel(tag, theme.SAND, 8)
        canvas.text(role, tag, theme.TINY, align="center")
        name_row.w -= width + 3
    canvas.text(name, name_row, theme.LABEL, typed=True)
    tricks = words.count("{n} trick", "{n} tricks", board.taken[seat])
    if board.targets and "targets" not in hidden:
        draw_slots(canvas, tricks_row, board.taken[seat], board.targets[seat])
    elif counts_points:
        canvas.text(words.count("{n} point", "{n} points", board.points[seat]), tricks_row, theme.LABEL, theme.TEAL)
        if not is_brief:
            total = words.say("Series: {n}", n=board.scores[seat])
            canvas.text(total if board.round > 1 else tricks, score_row, theme.SMALL, theme.SLATE)
        return
    else:
        canvas.text(tricks, tricks_row, theme.LABEL, theme.TEAL)
    if "score" in hidden:
        return
    if shows_stars(board):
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
        widgets.star(canvas, (row.x + (index + 0.5) * size, row.centery), size, index < score)


def _draw_void(canvas: Canvas, group: Group, centre: tuple[float, float]) -> None:
    canvas.disc(centre, 25, theme.WHITE, shadow=2)
    if isinstance(group, Suit):
        canvas.art(f"suits/{group}", centred(centre, 16))
    else:
        canvas.icon("star", centre, 18, theme.AMBER_EDGE)
    canvas.line((centre[0] - 9, centre[1] + 9), (centre[0] + 9, centre[1] - 9), theme.WHITE, 4.5)
    canvas.line((centre[0] - 9, centre[1] + 9), (centre[0] + 9, centre[1] - 9), theme.BERRY, 2.2)
