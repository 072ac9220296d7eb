"""The viewer's own cards: how they are offered, lifted and dragged."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.engine.cards import Card
from game.session.intents import Intent, Pick
from game.session.model import TableModel
from game.text.cards import card_subject
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Controls
from game.ui.table.cards import CARD_RADIUS
from game.ui.table.layout import Layout
from game.ui.table.sprites import Sprites

Send = Callable[[Intent], object]
_HOVER_LIFT, _RAISED_LIFT, _DIMMED_LIFT = 9, 19, -7
_DROP_HEIGHT = 50


def dragged(model: TableModel, controls: Controls) -> Card | None:
    if controls.drag is None:
        return None
    return next((card for card in model.hand if controls.held == str(Pick(card))), None)


def offsets(model: TableModel, controls: Controls) -> dict[Card, tuple[float, float]]:
    """How far cards are from their places in the hand."""
    attended = controls.attended.id if controls.attended and model.turn else ""
    lifts = {card: _HOVER_LIFT for card in model.hand if attended in (f"card:{card}", f"trump:{card.suit}")}
    lifts |= dict.fromkeys(model.marks.dimmed, _DIMMED_LIFT) | dict.fromkeys(model.marks.raised, _RAISED_LIFT)
    moved = {card: (0.0, -float(lift)) for card, lift in lifts.items()}
    if (held := dragged(model, controls)) and controls.drag is not None:
        moved[held] = (controls.drag.x, controls.drag.y - _HOVER_LIFT)
    return moved


def offer_cards(canvas: Canvas, model: TableModel, layout: Layout, sprites: Sprites, send: Send) -> None:
    def press(card: Card) -> None:
        send(Pick(card, canvas.controls.device))

    def drop(card: Card, distance: Vector2) -> None:
        if distance.y < -_DROP_HEIGHT:
            send(Pick(card))

    turn = model.turn
    for card, slot in zip(model.hand, layout.hand_rects(len(model.hand)), strict=True):
        if card not in model.pressable:
            continue
        # A lifted card can still be pressed where it lay, or it would flutter under the pointer.
        top, is_dimmed = sprites[card].rect.y, card in model.marks.dimmed
        lift = min(max(slot.y - top, 0), _RAISED_LIFT)
        canvas.offer(
            Control(
                str(Pick(card)),
                slot.move_to(y=slot.y - lift, h=slot.h + lift),
                partial(press, card),
                default=turn is not None and not is_dimmed and not turn.warning,
                radius=CARD_RADIUS,
                drop=partial(drop, card),
                blind_enter=turn is not None and card == turn.lifted,
                by_arrows=not is_dimmed,
                sound="",
                ring=slot.move_to(y=top),
                label=card_subject(card, canvas.words),
            )
        )
