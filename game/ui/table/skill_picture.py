"""A skill's picture: a few cards that show it, at any size."""

from pygame import FRect

from game.ai.skills import Picture, Skill
from game.engine.cards import Card, Rank
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.cards import CARD, CARD_RADIUS, draw_card

# In units, for cards at their full size.
_STEP, _GAP, _LIFT, _BORDER = 36, 34, 26, 12


def draw_skill(canvas: Canvas, skill: Skill, room: FRect) -> None:
    """On the left the trick or the cards that have gone; on the right the hand, with the skill's cards lifted."""
    picture = skill.picture
    before = picture.trick or picture.gone
    left = CARD[0] + _STEP * (len(before) - 1) + _GAP if before else 0
    width = left + CARD[0] + _STEP * (len(picture.hand) - 1)
    zoom = min(room.w / (width + 2 * _BORDER), room.h / (CARD[1] + _LIFT + 2 * _BORDER), 1)
    x, y = room.centerx - (width - CARD[0]) * zoom / 2, room.centery + _LIFT * zoom / 2
    if picture.trick:
        mat = FRect(x - CARD[0] * zoom / 2, 0, (left - _GAP) * zoom, CARD[1] * zoom).move_to(centery=room.centery)
        canvas.panel(mat.inflate(2 * _BORDER * zoom, 2 * _BORDER * zoom), theme.FELT, 20 * zoom)
    for index, card in enumerate(before):
        rect = draw_card(canvas, card, (x + index * _STEP * zoom, room.centery), zoom, dim=not picture.trick)
        if not picture.trick and index == len(before) - 1:
            widgets.badge(canvas, "close", (rect.centerx, rect.centery), 46 * zoom, theme.SAND)
    for index, card in enumerate(picture.hand):
        centre = (x + (left + index * _STEP) * zoom, y - _LIFT * zoom * (card in picture.right))
        if card in picture.right:
            glow = centred(centre, (CARD[0] + 12) * zoom, (CARD[1] + 12) * zoom)
            canvas.glow(glow, theme.AMBER, (CARD_RADIUS + 6) * zoom, 0)
        rect = draw_card(canvas, card, centre, zoom)
        if _is_trump(card, picture, skill):
            widgets.badge(canvas, "star", (rect.x + 15 * zoom, rect.y + 62 * zoom), 24 * zoom, theme.AMBER)


def _is_trump(card: Card, picture: Picture, skill: Skill) -> bool:
    return card.suit == picture.trump or (skill.game == "55" and card.rank == Rank.JACK)
