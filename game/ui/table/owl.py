"""The owl: what it says about the player's turn, its bubble, and how it points."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.actions import Play
from game.text.explanations import why_refused
from game.text.reasons import word_advice, word_warning
from game.ui import theme, widgets
from game.ui.bubble import draw_speech
from game.ui.canvas import Canvas, centred
from game.ui.table import plates
from game.ui.table.guide import Bubble, Offer, Spot

if TYPE_CHECKING:
    from game.ui.table.table import Table


def coaching(table: Table) -> Bubble | None:
    """A refusal, a warning or a hint."""
    turn, words = table.turn, table.app.words
    if turn is None:
        return None
    if turn.refused:
        playable = tuple(action.card for action in table.view.legal if isinstance(action, Play))
        return Bubble(why_refused(table.view, turn.refused, words), "pointing", playable)
    if turn.warning:
        actions, better = turn.warning
        offers = (
            Offer("anyway", words.say("Do it anyway"), partial(table.submit, *actions)),
            Offer("rethink", words.say("Think again"), turn.think_again),
        )
        return Bubble(word_warning(better, words), "thinking", better.cards, offers=offers)
    if turn.advice:
        return Bubble(word_advice(turn.advice, words), "pointing", turn.advice.cards)
    return None


def draw_bubble(table: Table, canvas: Canvas, bubble: Bubble) -> None:
    draw_speech(canvas, table.app, table.layout.speech, bubble.text, bubble.mood)
    for spot in bubble.spots:
        is_row = isinstance(spot, tuple) and spot[0] != "plate"  # with text just above and below
        rect = spot_rect(table, spot).inflate(14, 2 if is_row else 10).clamp(canvas.area)
        canvas.outline(rect, theme.CORAL, 3.5, 16)
        # The finger keeps off the name plates and the signs above them, whose text it would cover.
        plate = table.layout.seats[spot[1]].plate if isinstance(spot, tuple) else rect
        if plate.y > table.layout.trump.bottom + 30:
            widgets.badge(canvas, "point", (rect.centerx, plate.y - 12), 28, theme.CORAL)


def draw_prompt(table: Table, canvas: Canvas, text: str) -> None:
    """A plain line on what is going on; warm when it is the player's turn."""
    room = table.layout.speech
    style = theme.LABEL if table.turn else theme.BODY
    size = canvas.measure(text, style, room.w - 40)
    box = centred((canvas.area.centerx, room.bottom - 24), size.x + 36, max(size.y + 10, 36)).clamp(room)
    canvas.panel(box, theme.AMBER if table.turn else theme.DEEP, 18)
    canvas.text(text, box.inflate(-30, -4), style, theme.INK if table.turn else theme.CREAM, "center")


def spot_rect(table: Table, spot: Spot) -> FRect:
    layout = table.layout
    if isinstance(spot, tuple):
        at = layout.seats[spot[1]]
        _, targets, score = plates.rows(at)
        return {"plate": at.plate, "targets": targets, "score": score}[spot[0]]
    trick = [centred(at.trick, *(side * layout.trick_zoom + 12 for side in theme.CARD)) for at in layout.seats]
    cards = max(len(table.hand), 1)
    return {
        "trump": layout.trump,
        "stock": centred(layout.stock + Vector2(30, -2), 134, 90),
        "talon": centred(layout.talon, 140, 78),
        "trick": trick[0].unionall(trick[1:]),
        "hand": centred(layout.hand.center, theme.CARD[0] + layout.hand_step(cards) * (cards - 1), layout.hand.h),
    }[spot]
