"""What a lesson or a puzzle adds to the table: its title, cards to look at, answers to choose from, and stars."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.skills import Skill
from game.engine.cards import Card, Cards
from game.session.intents import AnswerQuiz
from game.session.model import CardsGone, CardsOut, Quiz, ShownCards, ShownSkills, Solved, TableModel, Welcome
from game.text.cards import card_subject
from game.text.lessons import card_captions
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.table.cards import CARD, draw_card
from game.ui.table.hand import Send
from game.ui.table.layout import Layout
from game.ui.table.skill_picture import draw_skill

_WIDEST = 476  # between the plates
_HEIGHT = 204
_NUMBER = theme.Style("display", 44, 44)
_OUT_ZOOM, _OUT_STEP, _OUT_LABEL = 0.5, 34, 104


def draw_title(canvas: Canvas, model: TableModel, tools: FRect) -> None:
    if model.progress is None:
        canvas.text(model.title, tools.move_to(right=tools.right - theme.TOUCH - 10), theme.LABEL, theme.MIST, "right")
        return
    title = FRect(tools.right - 250, tools.y - 7, 196, 42)  # some skills' names take two lines
    if model.skill:
        tile = FRect(title.x - 104, tools.y - 2, 100, 56)
        canvas.panel(tile, theme.CREAM, 12, shadow=4)
        draw_skill(canvas, model.skill, tile.inflate(-4, -2))
    written = canvas.text(model.title, title, theme.LABEL, theme.CREAM, "center")
    widgets.progress_bar(canvas, FRect(title.x + 8, written.bottom + 2, title.w - 16, 12), model.progress)


def draw_panel(canvas: Canvas, model: TableModel, layout: Layout, send: Send) -> None:
    match model.panel:
        case Welcome():
            canvas.art("pictures/teach", _draw_frame(canvas, layout, 300))
        case ShownCards(cards):
            _draw_shown(canvas, model, layout, cards)
        case Quiz() as quiz:
            _draw_quiz(canvas, model, layout, quiz, send)
        case CardsOut(cards):
            _draw_strip(canvas, layout, canvas.words.say("The others hold these:"), cards)
        case CardsGone(cards):
            _draw_strip(canvas, layout, canvas.words.say("Already played:"), cards, shift=-50)  # clear of the skill
        case ShownSkills(skills):
            _draw_skills(canvas, layout, skills[:3])
        case Solved(stars):
            box = centred(layout.centre, 300, 150)
            canvas.panel(box, theme.CREAM, 26, shadow=12)
            canvas.text(canvas.words.say("Solved!"), box.move(0, 12).move_to(h=44), theme.TITLE, theme.TEAL, "center")
            for index, (y, size) in enumerate(((102, 62), (96, 76), (102, 62))):
                widgets.star(canvas, (box.centerx + (index - 1) * 78, box.y + y), size, index < stars)


def frame_rect(layout: Layout, width: float) -> FRect:
    """Above the owl's words, and below a plate at the top."""
    box = centred((layout.centre.x, layout.centre.y + 8), width, _HEIGHT)
    box.bottom = min(box.bottom, layout.speech.y - 4)
    top = max([box.top, *(at.plate.bottom + 8 for at in layout.seats if at.is_at_top)])
    return box.move_to(top=top, h=box.bottom - top)


def _draw_frame(canvas: Canvas, layout: Layout, width: float) -> FRect:
    """Returns the room inside."""
    box = frame_rect(layout, width)
    canvas.panel(box, theme.CREAM, 22, shadow=10)
    canvas.outline(box, theme.CORAL, 3, 22)
    return box.inflate(-32, -28)


def _draw_shown(canvas: Canvas, model: TableModel, layout: Layout, cards: Cards) -> None:
    is_wide = model.board.players == 2 or "plates" in model.hidden
    room = _draw_frame(canvas, layout, min(108 * len(cards) + 24, 600 if is_wide else _WIDEST))
    cells = widgets.columns(room, len(cards), 6)
    captions = card_captions(cards, model.board.rules, canvas.words)
    for card, caption, cell in zip(cards, captions, cells, strict=True):
        place = draw_card(canvas, card, (cell.centerx, cell.centery - 16), min(1, cell.w / CARD[0]))
        style = theme.TITLE if all(map(str.isdecimal, captions)) else theme.LABEL
        canvas.text(caption, FRect(cell.x - 2, place.bottom + 4, cell.w + 4, 36), style, theme.TEAL, "center")


def _draw_quiz(canvas: Canvas, model: TableModel, layout: Layout, quiz: Quiz, send: Send) -> None:
    room = _draw_frame(canvas, layout, min(116 * len(quiz.choices) + 24, _WIDEST))
    # Asked for one of their own cards, a child reaches for the hand.
    for card, rect in zip(model.hand, layout.hand_rects(len(model.hand)), strict=True):
        if card in quiz.choices:
            press, label = partial(send, AnswerQuiz(card)), card_subject(card, canvas.words)
            canvas.offer(Control(f"card:{card}", rect, press, blind_enter=False, sound="", label=label))
    above = room.h - 77  # the answers take the rest
    for index, card in enumerate(quiz.shown):
        centre = (room.centerx + 80 * (index - (len(quiz.shown) - 1) / 2), room.y + above / 2 - 1)
        draw_card(canvas, card, centre, above / CARD[1])
    for index, (choice, cell) in enumerate(zip(quiz.choices, widgets.columns(room, len(quiz.choices)), strict=True)):
        if isinstance(choice, Card):
            rect = centred(cell.center, *CARD)
        else:
            rect = cell.move_to(h=68, bottom=cell.bottom) if quiz.shown else centred(cell.center, 96)
        answer = AnswerQuiz(choice)
        control = Control(str(answer), rect, partial(send, answer), not index, blind_enter=False, sound="", radius=10)
        is_out = choice in quiz.ruled_out or quiz.revealed not in (None, choice)
        if choice == quiz.revealed:
            canvas.panel(rect.inflate(12, 12), theme.CORAL)
        if isinstance(choice, Card):
            canvas.offer(replace(control, label=card_subject(choice, canvas.words)))
            is_hovered = canvas.controls.attends(control.id) and canvas.controls.device == "mouse"
            draw_card(canvas, choice, (rect.centerx, rect.centery - 6 * is_hovered), dim=is_out)
        else:
            face = widgets.pressable(canvas, control, widgets.PLAIN if is_out else widgets.PRIMARY)
            canvas.text(str(choice), face, _NUMBER, align="center")
        if choice in (*quiz.ruled_out, quiz.revealed):
            icon = "hint" if choice == quiz.revealed else "close"
            widgets.badge(canvas, icon, (rect.right - 4, rect.y + 2), 28, theme.CORAL)


def _draw_skills(canvas: Canvas, layout: Layout, skills: tuple[Skill, ...]) -> None:
    room = _draw_frame(canvas, layout, 200 + 200 * len(skills))
    for skill, cell in zip(skills, widgets.columns(room, len(skills), 16), strict=True):
        draw_skill(canvas, skill, cell.move_to(h=cell.h - 30))
        name = cell.move_to(y=cell.bottom - 32, h=40)
        canvas.text(canvas.words.say(skill.name), name, theme.HEADING, theme.TEAL, "center")


def _draw_strip(canvas: Canvas, layout: Layout, title: str, cards: Cards, shift: float = 0) -> None:
    width = _OUT_LABEL + _OUT_STEP * (len(cards) - 1) + CARD[0] * _OUT_ZOOM + 22
    box = FRect(0, layout.trump.y - 2, width, 80).move_to(centerx=layout.centre.x + shift)
    canvas.panel(box, theme.DEEP, 16)
    label = FRect(box.x + 10, box.y + 4, _OUT_LABEL - 6, box.h - 8)
    canvas.text(title, label, theme.SMALL, theme.CREAM, "center")
    left = box.x + _OUT_LABEL + 12 + CARD[0] * _OUT_ZOOM / 2
    for index, card in enumerate(cards):
        draw_card(canvas, card, (left + index * _OUT_STEP, box.centery), _OUT_ZOOM)
