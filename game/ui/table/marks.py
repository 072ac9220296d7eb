"""Draws a face-up card with its marks: trump star, "new" tag, selection tick, winner's crown and the owl's light."""

from game.engine.actions import Give
from game.engine.cards import Card
from game.engine.piles import Zone
from game.session.model import TableModel
from game.session.moments import FinishedTrick
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.asking import draw_grade
from game.ui.table.cards import CARD_RADIUS
from game.ui.table.layout import Layout
from game.ui.table.sprites import Sprite, draw_sprite


def draw_marked(canvas: Canvas, model: TableModel, layout: Layout, card: Card, sprite: Sprite) -> None:
    marks, rect, place = model.marks, sprite.rect, sprite.pose.place
    arrived = not sprite.is_moving or (sprite.origin.place == place and sprite.origin.face is not None)
    wins = card == marks.winning and place.zone == Zone.TRICK
    has_won = wins and isinstance(model.moment, FinishedTrick)
    if arrived and (card in marks.lit or card in marks.due or has_won):
        colour = theme.AMBER if has_won or card in marks.due else theme.CORAL
        canvas.glow(rect.inflate(9, 9), colour, CARD_RADIUS + 4, sprite.now.angle)
    draw_sprite(canvas, sprite, dim=card in marks.dimmed)
    if not arrived:
        return
    if wins:
        widgets.badge(canvas, "crown", (rect.centerx, rect.y + 2), 32 if has_won else 24, theme.AMBER)
    if place.zone == Zone.TRICK and layout.is_in_rows:
        # In rows, a card's place in the trick does not say who played it.
        spot = (rect.centerx, rect.bottom + (18 if model.board.players <= 3 else 2))
        canvas.disc(spot, 34, theme.CREAM, shadow=2)
        widgets.portrait(canvas, model.plates[place.seat].character.portrait, spot, 31, "winning" if wins else "calm")
    if place.zone == Zone.TRICK and (mark := marks.grades.get(card)):
        draw_grade(canvas, mark, (rect.centerx, rect.centery), 0.52 * rect.w)
    if card in model.hand or (place.zone == Zone.HAND and layout.is_in_rows):
        _draw_hand_marks(canvas, model, card, sprite)


def _draw_hand_marks(canvas: Canvas, model: TableModel, card: Card, sprite: Sprite) -> None:
    rect, zoom = sprite.rect, sprite.now.zoom
    if model.board.order.is_trump(card) and "trump" not in model.hidden:
        widgets.badge(canvas, "star", (rect.x + 14 * zoom, rect.y + 59 * zoom), 19 if zoom > 0.8 else 14, theme.AMBER)
    selection = model.turn.selection_of(card) if model.turn else None
    tag = (rect.x + 22, rect.y + 112 + 24 * (zoom - 1))
    if mark := model.marks.grades.get(card):
        size, lift = (32, 25) if mark.numbers else (36 * zoom, 8)
        draw_grade(canvas, mark, (rect.x + 5 + max(size, 36) / 2, tag[1] - lift), size)
    elif isinstance(selection, Give):
        canvas.disc(tag, 36, theme.AMBER, shadow=2)
        widgets.portrait(canvas, model.plates[selection.receiver].character.portrait, tag, 32)
    elif selection:
        widgets.tick(canvas, tag, 30)
    if card in model.marks.new:
        box = centred((rect.x + 22, rect.y + 23 + 59 * zoom), 38, 19)
        canvas.panel(box, theme.FOREST, 9)
        canvas.text(canvas.words.say("new"), box, theme.CAPTION, theme.WHITE, "center")
