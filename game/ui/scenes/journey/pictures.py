"""The round pictures of stops and prizes."""

from pygame import Vector2

from game.ai.opponents import Opponent
from game.ai.skills import SKILLS
from game.coach.journey import Chapter, GameStop, LessonStop, PracticeStop, Stop
from game.coach.lessons.library import lesson
from game.engine.cards import Cards
from game.session.album import Prize
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.table.cards import draw_card


def draw_stop(canvas: Canvas, stop: Stop, centre: Vector2, size: float, rim: theme.Colour = theme.WHITE) -> None:
    canvas.disc(centre, size + 8, rim, shadow=5)
    match stop:
        case LessonStop():
            canvas.disc(centre, size, theme.TEAL)
            _draw_fan(canvas, lesson(stop.lesson).emblem, centre, size)
        case PracticeStop():
            canvas.disc(centre, size, theme.CORAL)
            canvas.icon("practice" if stop.skill else "repeat", centre, 0.62 * size, theme.WHITE)
        case GameStop():
            canvas.disc(centre, size, theme.AMBER)
            shown = stop.opponents[:2]
            for index, opponent in enumerate(shown):
                x = centre.x + 0.42 * size * (index - (len(shown) - 1) / 2)
                widgets.portrait(canvas, opponent.key, (x, centre.y), size * (0.62 if shown[1:] else 0.9))
        case _:
            canvas.disc(centre, size, theme.PLUM)
            canvas.icon("puzzle", centre, 0.58 * size, theme.WHITE)


def draw_prize(canvas: Canvas, prize: Prize, centre: Vector2, size: float) -> None:
    """One that is not yet earned is a pale shape."""
    if isinstance(prize.of, Chapter | Opponent):
        name = f"souvenirs/{prize.of.key}" if isinstance(prize.of, Chapter) else f"portraits/{prize.of.key}-winning"
        if prize.is_earned:
            canvas.art(name, centred(centre, size))
        else:
            widgets.faded_art(canvas, name, centred(centre, size))
        return
    picture = SKILLS[prize.of.key].picture
    canvas.disc(centre, size, theme.AMBER if prize.is_earned else theme.SAND)
    canvas.disc(centre, 0.84 * size, theme.TEAL if prize.is_earned else theme.SAND_EDGE)
    # Several skills lift the same card, so others of the hand fill up the fan.
    shown = dict.fromkeys((*(picture.trick or picture.gone)[-1:], *picture.right, *picture.hand))
    _draw_fan(canvas, tuple(shown)[:3], centre, 0.9 * size)
    if not prize.is_earned:
        canvas.disc(centre, size, (*theme.SAND, 125))


def _draw_fan(canvas: Canvas, cards: Cards, centre: Vector2, size: float) -> None:
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        spot = centre + Vector2((26 / len(cards) + 4) * offset, 2 * abs(offset) - 2) * size / 64
        draw_card(canvas, card, spot, 0.3 * size / 64, -10 * offset)
