"""The owl's bubble, how the owl points, and the plain prompt that stands there while it is silent."""

from functools import partial

from pygame import FRect, Vector2

from game.coach.lessons.model import Feature, Spot
from game.session.model import Bubble, TableModel
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.narrator import Narrator
from game.ui.table import plates
from game.ui.table.cards import CARD
from game.ui.table.layout import Layout

_OWL = 74
_LEAST_HEIGHT = 52
_ROWS = (Feature.TARGET, Feature.SCORE)


def draw_owl(canvas: Canvas, rect: FRect, bubble: Bubble, narrator: Narrator) -> None:
    """Pressed, it says its words again."""
    canvas.art(f"owl/{bubble.mood}", rect)
    if narrator.has_voice is not False:
        say, label = partial(narrator.say, bubble.spoken), canvas.words.say("Say it again")
        canvas.offer(Control("owl", rect, say, radius=rect.w / 2, by_arrows=False, label=label))


def draw_bubble(canvas: Canvas, room: FRect, bubble: Bubble, narrator: Narrator, with_owl: bool = True) -> None:
    """The bubble grows from the bottom of the room. Words that need more than all of it shrink a little."""
    inner = room.w - _OWL - 24 - (45 if narrator.has_voice else 0)
    height = min(max(canvas.measure(bubble.text, theme.BODY, inner, room.h - 8).y + 14, _LEAST_HEIGHT), room.h)
    box = FRect(room.x + _OWL, room.bottom - height, room.w - _OWL, height)
    if with_owl:
        draw_owl(canvas, FRect(room.x - 10, room.bottom - _OWL + 2, _OWL, _OWL), bubble, narrator)
    canvas.panel(box, theme.WHITE, 16, shadow=6)
    canvas.outline(box, theme.CORAL, 2.5, 16)
    tail = room.bottom - 26
    canvas.polygon([(box.x + 1, tail - 9), (box.x - 10, tail - 2), (box.x + 1, tail + 7)], theme.CORAL)
    canvas.polygon([(box.x + 3.5, tail - 7.5), (box.x - 5.5, tail - 1.7), (box.x + 3.5, tail + 5.5)], theme.WHITE)
    canvas.text(bubble.text, FRect(box.x + 13, box.y + 4, inner, box.h - 8))
    if narrator.has_voice:
        again, label = centred((box.right - 28, box.centery + 1), theme.TOUCH), canvas.words.say("Say it again")
        widgets.button(canvas, "repeat", again, label, partial(narrator.say, bubble.spoken), icon="speak")


def draw_prompt(canvas: Canvas, model: TableModel, room: FRect, beside_owl: bool) -> None:
    """Light, with a warm rim, when it is the player's turn. All amber, it would look like the button."""
    room = room.move_to(x=room.x + _OWL, w=room.w - _OWL) if beside_owl else room
    style = theme.LABEL if model.turn else theme.BODY
    size = canvas.measure(model.prompt, style, room.w - 40)
    box = centred((canvas.area.centerx, room.bottom - 24), size.x + 36, max(size.y + 10, 36)).clamp(room)
    canvas.panel(box, theme.CREAM if model.turn else theme.DEEP, 18)
    if model.turn:
        canvas.outline(box, theme.AMBER, 2.5, 18)
    canvas.text(model.prompt, box.inflate(-30, -4), style, theme.INK if model.turn else theme.CREAM, "center")


def draw_pointers(canvas: Canvas, model: TableModel, layout: Layout, at_playable: bool) -> None:
    """`at_playable` is for a child who has not found what to press."""
    for spot in model.bubble.spots if model.bubble else ():
        # A plate's row has text just above and below.
        rect = _spot_rect(model, layout, spot).inflate(14, 2 if spot.feature in _ROWS else 10).clamp(canvas.area)
        canvas.outline(rect, theme.CORAL, 3.5, 16)
        # The finger keeps off the name plates and the signs above them, whose text it would cover.
        plate = layout.seats[spot.seat].plate if spot.feature in (*_ROWS, Feature.SEAT) else rect
        if plate.y > layout.trump.bottom + 30:
            widgets.badge(canvas, "point", (rect.centerx, plate.y - 12), 28, theme.CORAL)
    pointed = model.marks.pointed
    if at_playable and not pointed and model.pressable:
        if model.title:  # here some cards are wrong answers, and a finger would recommend them
            canvas.outline(_spot_rect(model, layout, Spot(Feature.HAND)).inflate(16, 6), theme.AMBER, 4, 16)
        else:
            pointed = model.pressable
    # In a tight fan a glow alone does not tell which card is meant.
    for card, rect in zip(model.hand, layout.hand_rects(len(model.hand)), strict=True):
        is_lifted = card in model.marks.raised or canvas.controls.attends(f"card:{card}")
        if card in pointed and card not in model.marks.dimmed and not is_lifted:
            widgets.badge(canvas, "point", (rect.centerx, rect.y - 9), 26, theme.CORAL)


def _spot_rect(model: TableModel, layout: Layout, spot: Spot) -> FRect:
    at, stock = layout.seats[spot.seat], centred(layout.stock + Vector2(30, -2), 134, 90)
    _, second_row, third_row = plates.rows(at)
    trick = [centred(at.trick, *(side * layout.trick_zoom + 12 for side in CARD)) for at in layout.seats]
    hand = layout.hand_rects(max(len(model.hand), 1))
    return {
        Feature.SEAT: at.plate,
        Feature.TARGET: second_row,
        Feature.SCORE: second_row if model.board.objective.counts_points else third_row,
        Feature.TRUMP: layout.trump,
        Feature.STOCK: stock,
        Feature.TURN_UP: stock,
        Feature.TALON: centred(layout.talon, 140, 78),
        Feature.TRICK: trick[0].unionall(trick[1:]),
        Feature.HAND: hand[0].union(hand[-1]),
    }[spot.feature]
