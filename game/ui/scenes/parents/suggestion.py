"""What to do together: a position from the child's own matches, or a game to play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.journey import games, stops
from game.coach.talking_point import TalkingPoint
from game.engine.actions import Play
from game.engine.cards import Card, Cards
from game.session import journey
from game.storage.profiles import Profile
from game.text.skills import skill_name
from game.text.table import trump_name
from game.text.words import Words
from game.thinking import Job
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.table import tray


def draw_suggestion(
    canvas: Canvas, box: FRect, profile: Profile, name: str, job: Job[TalkingPoint | None], push: Callable[..., object]
) -> None:
    words, room, point = canvas.words, box.inflate(-32, -20), job.result
    canvas.panel(box, theme.CREAM, 18)
    button = partial(widgets.button, canvas, rect=FRect(room.x, room.bottom - 46, room.w, 44), look=widgets.COACH)
    if point:
        title = words.say("Talk about: {skill}", skill=skill_name(point.skill, words))
        canvas.text(title, room.move_to(h=24), theme.LABEL, theme.TEAL)
        canvas.text(_evidence(point, name, words), room.move(0, 24).move_to(h=40), theme.SMALL, top=True, typed=True)
        draw_position(canvas, FRect(room.x, room.y + 68, room.w, 118), point, is_answered=False)
        talk = partial(push, "talking-point", point=point, child=name)
        button("talk", label=words.say("Look at it together"), press=talk, icon="people")
        return
    canvas.text(words.say("Something to do together"), room.move_to(h=24), theme.LABEL, theme.TEAL)
    canvas.art("owl/pointing" if job.done else "owl/thinking", FRect(room.x, room.y + 44, 120, 120))
    text = words.say("Let me look at the latest matches …")
    if job.done:
        text = words.say(
            "Play a game of {game} with the cards on the table, and say aloud why you choose each card. "
            "After a few matches, a position to talk about will be here.",
            game=_present_game(profile),
        )
        button("together", label=words.say("Play together"), press=partial(push, "together"), icon="people")
    canvas.text(text, FRect(room.x + 132, room.y + 28, room.w - 132, 156))


def _present_game(profile: Profile) -> str:
    """The title of the game that the journey comes to next."""
    ahead = list(stops().values())
    ahead = ahead[ahead.index(journey.place(profile)) :]
    return next(stop for stop in games() if stop in ahead).setup(0).rules.title


def _evidence(point: TalkingPoint, name: str, words: Words) -> str:
    if point.is_praise:
        used = point.chances - point.missed
        return words.say(
            "Lately {name} took {n} of {chances} such chances, like this one.", name=name, n=used, chances=point.chances
        )
    return words.say(
        "Lately {name} missed {n} of {chances} such chances, like this one.",
        name=name,
        n=point.missed,
        chances=point.chances,
    )


def draw_position(canvas: Canvas, box: FRect, point: TalkingPoint, is_answered: bool) -> None:
    """The trick so far and the hand. With the answer, the better card has a tick and the played one a cross."""
    words, view, is_large = canvas.words, point.view, box.h > 150
    canvas.panel(box, theme.TEAL)
    room, trick = box.inflate(-24, -12), tuple(card for _, card in view.board.trick)
    height = room.h - (44 if is_large else 26)
    width = min(room.w * 0.32, view.board.players * (height * 0.72 + 6))
    table, hand = room.move_to(w=width), FRect(room.x + width + 20, room.y, room.w - width - 20, room.h)
    style = theme.CAPTION if is_large else theme.TINY

    def row(cell: FRect, caption: str, cards: Cards, slots: int = 0) -> dict[Card, FRect]:
        canvas.text(caption, cell.move_to(h=20), style, theme.CREAM, "center")
        rects = tray.draw_cards(canvas, cell.move_to(y=cell.bottom - height - 4, h=height), cards, slots)
        return dict(zip(cards, rects, strict=True))

    row(table, words.say("In the trick") if trick else words.say("First to play"), trick, view.board.players)
    trump = words.say("The hand · Trump: {trump}", trump=trump_name(view.board, words))
    has_trump = view.board.order.trump or view.board.order.top_trumps
    rects = row(hand, trump if has_trump else words.say("The hand"), view.hand)
    for card in filter(view.board.order.is_trump, view.hand if is_large else ()):
        widgets.badge(canvas, "star", (rects[card].x + 13, rects[card].y + 58), 18, theme.AMBER)
    for action, icon, colour in ((point.played, "close", theme.CORAL), (point.advice.actions[0], "check", theme.LEAF)):
        if is_answered and isinstance(action, Play):
            rect = rects[action.card]
            widgets.badge(canvas, icon, (rect.x + 15, rect.y - 7), 26, colour)
