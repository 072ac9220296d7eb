"""The player's own cards: how they are offered, lifted, dragged and chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.actions import Kind, Play
from game.engine.cards import Card
from game.ui import theme
from game.ui.canvas import Canvas, centred
from game.ui.controls import Control
from game.ui.table.moments import MustReturn, MustShow

if TYPE_CHECKING:
    from game.ui.table.table import Table

HOVER_LIFT, CHOSEN_LIFT, DIMMED_LIFT = 9, 19, -7
_DROP_HEIGHT = 50
# A key that was meant to hurry the last animation must not play a card.
_KEY_GRACE = 0.15


def to_hand_over(table: Table) -> tuple[Card, ...]:
    match None if "answers" in table.guide.hidden else table.playback.moment:
        case MustReturn(event) if event.card:
            return (event.card,)
        case MustShow(event):
            return event.cards
    return ()


def is_dimmed(table: Table, card: Card) -> bool:
    turn = table.turn
    return turn is not None and turn.decision.kind == Kind.PLAY and Play(card) not in table.view.legal


def dragged(table: Table) -> Card | None:
    controls = table.app.controls
    if controls.drag is None:
        return None
    return next((card for card in table.hand if controls.held == f"card:{card}"), None)


def offsets(table: Table) -> dict[Card, tuple[float, float]]:
    turn, controls = table.turn, table.app.controls
    attended = controls.attended.id if controls.attended else ""
    lifts = dict.fromkeys(to_hand_over(table), CHOSEN_LIFT)
    for card in table.hand if turn else ():
        if turn and (card == turn.lifted or turn.selection_of(card)):
            lifts[card] = CHOSEN_LIFT
        elif is_dimmed(table, card):
            lifts[card] = DIMMED_LIFT
        elif attended in (f"card:{card}", f"trump:{card.suit}"):
            lifts[card] = HOVER_LIFT
    moved = {card: (0.0, -float(lift)) for card, lift in lifts.items()}
    if (card_in_hand := dragged(table)) and controls.drag is not None:
        moved[card_in_hand] = (controls.drag.x, controls.drag.y - HOVER_LIFT)
    return moved


def offer_cards(table: Table, canvas: Canvas) -> None:
    turn, layout, cards = table.turn, table.layout, table.hand
    due = to_hand_over(table) if table.playback.awaits_player else ()
    choosing = turn is not None and turn.decision.kind != Kind.TRUMP
    for index, card in enumerate(cards):
        if not choosing and card not in due:
            continue
        slot = centred(layout.hand_slot(index, len(cards)), *theme.CARD)
        width = slot.w if index == len(cards) - 1 else min(slot.w, layout.hand_step(len(cards)))
        # A lifted card can still be pressed where it lay, or it would flutter under the pointer.
        lift = min(max(slot.y - table.sprites[card].rect.y, 0), CHOSEN_LIFT)
        rect = FRect(slot.x, slot.y - lift, width, slot.h + lift)
        canvas.offer(
            Control(
                f"card:{card}",
                rect,
                partial(_press, table, card),
                default=choosing and not is_dimmed(table, card) and not (turn and turn.warning),
                radius=theme.CARD_RADIUS,
                drop=partial(_drop, table, card),
                blind_enter=turn is not None and card == turn.lifted,
                by_arrows=not is_dimmed(table, card),
                sound="",
                ring=rect.move_to(y=table.sprites[card].rect.y, h=slot.h),
            )
        )


def _press(table: Table, card: Card) -> None:
    turn, app = table.turn, table.app
    device = app.controls.device
    if turn and turn.decision.kind == Kind.PLAY and turn.lifted != card and not is_dimmed(table, card):
        if device == "key" and app.now - turn.began < _KEY_GRACE * app.pace.motion:
            return
        if device == "touch" or (device == "mouse" and app.settings.lift_first):
            turn.lifted = card
            return
    _choose(table, card)


def _drop(table: Table, card: Card, distance: Vector2) -> None:
    if distance.y < -_DROP_HEIGHT:
        _choose(table, card)
    elif distance.length() < 24:
        # A child's click often slips a little.
        _press(table, card)


def _choose(table: Table, card: Card) -> None:
    turn, app = table.turn, table.app
    if turn is None:
        table.playback.go_on()
    elif turn.picks_cards:
        is_picked = turn.left and not turn.selection_of(card)
        if is_picked and not table.guide.allows_picking(table, card):
            app.sound("refusal")
            return
        app.sound("click" if turn.toggle(card) else "refusal")
        if not turn.left:
            app.controls.focus("confirm")
    elif is_dimmed(table, card):
        turn.refused, turn.lifted, turn.warning = card, None, None
        app.sound("refusal")
        table.guide.refused(table, card)
    else:
        turn.refused = None
        table.submit(Play(card))
