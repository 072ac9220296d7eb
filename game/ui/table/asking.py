"""Asking "why not my card?": the owl as a button, and the grades on cards and suits."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.verdict import Grade
from game.session.intents import AskAbout, ChooseTrump, Command, Intent, Pick
from game.session.model import Mark, TableModel
from game.session.turn import Choice
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control, Controls
from game.ui.table.hand import Send

_SIDE = 62
_NUMBERS = theme.Style("display", 13, 13)


def intent_of_key(key: int, model: TableModel, controls: Controls) -> Intent:
    """W asks about the card or suit that has the focus or the pointer. Else it is a press on the owl, as Esc is."""
    if key == pygame.K_ESCAPE and model.bubble and any(offer.command == Command.LEAVE for offer in model.bubble.offers):
        return Command.LEAVE  # back to the review
    asked = model.turn.asked_about if model.turn else None
    choices: dict[str, Choice] = {str(Pick(card)): card for card in model.hand}
    choices |= {str(ChooseTrump(suit)): suit for suit in model.board.rules.suits}
    choice = choices.get(controls.attended.id) if controls.attended and key == pygame.K_w else None
    return AskAbout(choice) if choice and choice != asked else Command.ASK


def draw_owl_button(canvas: Canvas, speech: FRect, mood: str, press: widgets.Press, is_open: bool = False) -> None:
    """In the owl's place beside its bubble."""
    words, rect = canvas.words, FRect(speech.x, speech.bottom - _SIDE, _SIDE, _SIDE)
    label = words.say("Stop asking") if is_open else words.say("Why not my card?")
    control = Control("ask", rect, press, tip="" if is_open else f"{label} (W)", radius=_SIDE / 2, label=label)
    face = widgets.pressable(canvas, control, widgets.TILE if is_open else widgets.COACH)
    canvas.art(f"owl/{mood}", centred((face.centerx, face.centery - 3), 68))
    corner = (face.right - 9, face.y + 4)
    canvas.disc(corner, 32, theme.INK if is_open else theme.CORAL_EDGE)
    canvas.disc(corner, 28, theme.WHITE)
    canvas.icon("close" if is_open else "question", corner, 16 if is_open else 21, theme.INK)


def draw_table_owl(canvas: Canvas, model: TableModel, speech: FRect, send: Send) -> None:
    mood = model.bubble.mood if model.bubble else "calm"
    draw_owl_button(canvas, speech, mood, partial(send, Command.ASK), bool(model.turn and model.turn.question))


def draw_grade(canvas: Canvas, mark: Mark, centre: tuple[float, float], size: float = 36) -> None:
    """A thumb, a tick or a warning triangle: each has its own outline as well as its colour."""
    if mark.grade == Grade.BEST:
        canvas.disc(centre, size + 4, theme.WHITE, shadow=2)
        canvas.disc(centre, size, theme.FOREST)
        canvas.icon("thumb", centre, 0.72 * size, theme.WHITE)
    elif mark.grade == Grade.FINE:
        canvas.panel(centred(centre, 0.88 * size + 4), theme.WHITE, 0.2 * size + 2, shadow=2)
        canvas.panel(centred(centre, 0.88 * size), theme.SKY, 0.2 * size)
        canvas.icon("check", centre, 0.58 * size, theme.INK)
    else:
        x, y = centre
        canvas.icon("warning", (x, y - 0.02 * size), 1.2 * size, theme.WHITE)
        canvas.disc((x, y + 0.06 * size), 0.62 * size, theme.WHITE)
        canvas.icon("warning", centre, size, theme.BERRY)
    if mark.numbers:
        tag = FRect(centre[0] - 21, centre[1] + size / 2 - 1, 42, 30)
        canvas.panel(tag, theme.INK, 7)
        for row, number in enumerate(mark.numbers):
            canvas.text(number, FRect(tag.x, tag.y - 1 + 14 * row, tag.w, 18), _NUMBERS, theme.WHITE, "center")
