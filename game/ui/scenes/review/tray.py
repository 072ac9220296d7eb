"""Beside the open cards of the review: the step or the round's play and luck, and the labels of the piles."""

from pygame import FRect, Vector2

from game.coach.review import Account
from game.engine.actions import Kind
from game.engine.cards import Cards
from game.engine.events import Returned
from game.engine.objective import Objective
from game.engine.piles import TALON, Place, Zone
from game.session.model import Mark
from game.session.review import ReviewModel
from game.text.review import shares, step_name, taken
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table import tray
from game.ui.table.asking import draw_grade
from game.ui.table.cards import draw_card
from game.ui.table.layout import Layout
from game.ui.table.poses import ROW_ZOOM, in_a_row
from game.ui.table.rows import ASIDE_WIDTH, LABEL_WIDTH

_SHARES = (("icons/cards", theme.TEAL), ("icons/thumb", theme.FOREST), ("icons/clover", theme.LEAF))


def draw_labels(canvas: Canvas, review: ReviewModel, layout: Layout) -> None:
    def label(text: str, left_of: Vector2) -> None:
        room = FRect(left_of.x - LABEL_WIDTH, left_of.y - 30, LABEL_WIDTH - 8, 60)
        canvas.text(text, room, theme.CAPTION, theme.CREAM, "right")

    state, words = review.step.state, canvas.words
    if talon := [move.card for move in state.events[0].moves if move.target == TALON and move.card]:
        label(words.say("Talon"), layout.talon)
        if not state.piles[TALON]:
            # Its cards have moved on, but what it held stays in sight.
            _draw_row(canvas, state.board.order.arrange(talon), FRect(layout.talon, (ASIDE_WIDTH, 0)), ROW_ZOOM)
    if state.piles[Place(Zone.DISCARDS, state.board.first)]:
        label(words.say("Discards"), layout.discards)
    if review.table.view.stock_size:
        label(words.say("Stock"), layout.stock)


def draw_step(canvas: Canvas, review: ReviewModel, box: FRect, with_numbers: bool) -> None:
    step, words, board = review.step, canvas.words, review.table.board
    canvas.panel(box, theme.DEEP, 20)
    if step.kind is None and review.account:
        _draw_account(canvas, review.account, board.objective, box, with_numbers)
        return
    if review.own and review.own.grade and step.kind != Kind.PLAY:
        draw_grade(canvas, Mark(review.own.grade), (box.right - 26, box.y + 24), 32)
    title = step_name(step.kind, step.trick_number, words)
    canvas.text(title, FRect(box.x, box.y + 6, box.w, 32), theme.HEADING, theme.CREAM, "center")
    foot = FRect(box.x + 8, box.bottom - 36, box.w - 16, 28)
    if step.kind is None:
        canvas.icon("cards", (box.centerx, box.centery + 12), 110, theme.TEAL)
    elif step.kind == Kind.GIVE:
        _draw_exchange(canvas, review, FRect(box.x + 12, box.y + 42, box.w - 24, box.h - 50))
    elif step.kind in (Kind.TRUMP, Kind.DISCARD) and board.declarer is not None:
        if step.kind == Kind.TRUMP:
            canvas.disc((box.centerx, box.y + 116), 116, theme.CREAM, shadow=6)
            canvas.art(f"suits/{board.order.trump}", centred((box.centerx, box.y + 116), 72))
        else:
            discards = board.order.arrange(step.state.piles.cards(Place(Zone.DISCARDS, board.declarer)))
            tray.draw_cards(canvas, FRect(box.x + 18, box.y + 70, box.w - 36, 94), discards)
        character = review.table.plates[board.declarer].character
        canvas.disc((box.centerx, box.y + 196), 44, theme.CREAM, shadow=2)
        widgets.portrait(canvas, character.portrait, (box.centerx, box.y + 196), 40)
        canvas.text(character.name, foot.move(0, 3), theme.SMALL, theme.MIST, "center", typed=True)
    elif step.trick and board.objective.counts_points and board.players <= 3:
        canvas.text(words.count("{n} point", "{n} points", step.trick.points), foot, theme.LABEL, theme.AMBER, "center")


def _draw_account(canvas: Canvas, account: Account, objective: Objective, box: FRect, with_numbers: bool) -> None:
    """Cards, play and luck, each as one to three little pictures."""
    words = canvas.words
    for index, (share, (art, colour)) in enumerate(zip(shares(account, words), _SHARES, strict=True)):
        row = FRect(box.x + 8, box.y + 8 + 70 * index, box.w - 16, 64)
        canvas.panel(row, theme.CREAM, 14)
        name = FRect(row.x + 10, row.y + 7, row.w - 122, 26)
        canvas.text(share.name, name, theme.LABEL)
        canvas.text(share.number if with_numbers else share.word, name.move(0, 24), theme.SMALL, theme.SLATE)
        for place in range(3):
            spot = centred((row.right - 92 + 34 * place, row.centery), 31)
            canvas.art(art, spot, colour if place < share.level else theme.SAND)
    foot = FRect(box.x + 8, box.bottom - 35, box.w - 16, 30)
    canvas.text(taken(account, objective, words), foot, theme.LABEL, theme.CREAM, "center")


def _draw_exchange(canvas: Canvas, review: ReviewModel, room: FRect) -> None:
    """For each pair, what the giver handed over and what the receiver returned."""
    debts, plates = review.step.state.board.debts, review.table.plates
    zoom, gap = (0.36, 25) if len(debts) > 1 else (0.58, 46)
    for index, (giver, receiver, _) in enumerate(debts):
        pair = [
            each for each in review.step.after.happened(Returned) if (each.giver, each.receiver) == (giver, receiver)
        ]
        lines = ((giver, receiver, [e.given for e in pair], -gap), (receiver, giver, [e.card for e in pair], gap))
        for source, target, cards, offset in lines:
            y = room.y + (index + 0.5) * room.h / len(debts) + offset
            widgets.portrait(canvas, plates[source].character.portrait, (room.x + 17, y), 34)
            canvas.icon("next", (room.x + 44, y), 16, theme.MIST)
            widgets.portrait(canvas, plates[target].character.portrait, (room.x + 71, y), 34)
            _draw_row(canvas, tuple(filter(None, cards)), FRect(room.x + 96, y, room.w - 96, 0), zoom)


def _draw_row(canvas: Canvas, cards: Cards, room: FRect, zoom: float) -> None:
    for card, pose in in_a_row(cards, TALON, room, zoom):
        draw_card(canvas, card, (pose.x, pose.y), zoom)
