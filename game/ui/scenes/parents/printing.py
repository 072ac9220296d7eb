"""Pages to print: rules and score sheets for every game, and a certificate for each finished chapter."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.coach.journey import chapters
from game.engine.games import GAMES
from game.engine.options import Options
from game.engine.rules import Rules
from game.session import journey
from game.session.seating import chosen_options
from game.session.user import User
from game.storage import sharing
from game.storage.profiles import Profile
from game.storage.settings import Settings
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.printed.certificate import certificate
from game.ui.printed.page import Printed
from game.ui.printed.rules import rules_sheet
from game.ui.printed.scores import score_sheet

Make = Callable[[], Printed]
_ACROSS = 4


def save(printed: Printed) -> Path:
    """Raises OSError."""
    return sharing.save_document(printed.file_stem, ".html", printed.content)


def printable_games(settings: Settings) -> Iterator[tuple[Rules, Options]]:
    """The little games, and each full game by the rules that the menu has for it."""
    for rules in GAMES.values():
        presets = rules.presets(rules.default_players)
        yield from ((game, options) for options in presets.values() if (game := rules.for_options(options)).variant)
        chosen = chosen_options(rules, rules.default_players, settings)
        yield rules, presets["standard"] if rules.for_options(chosen).variant else chosen


def draw_printing(canvas: Canvas, box: FRect, profile: Profile, user: User, save: Callable[[Make], object]) -> None:
    words, (left, right) = canvas.words, widgets.columns(box, 2, 10)
    room = _card(
        canvas, left, words.say("For playing with real cards"), words.say("Each is one sheet of A4 or Letter.")
    )
    for index, (rules, options) in enumerate(printable_games(user.settings)):
        row = FRect(room.x, room.y + 64 * index, room.w, 54)
        canvas.text(rules.title, FRect(row.x + 4, row.y, 80, row.h - 3), theme.HEADING)
        sheets = (("rules", words.say("Rules"), rules_sheet), ("sheet", words.say("Score sheet"), score_sheet))
        cells = widgets.columns(FRect(row.x + 84, row.y, row.w - 84, row.h), len(sheets))
        for (icon, label, make), cell in zip(sheets, cells, strict=True):
            press = partial(save, partial(make, rules, options, words))
            widgets.button(canvas, f"{icon}:{rules.title}", cell, label, press, icon=icon, look=widgets.PAPER)
    room = _card(canvas, right, words.say("Certificates"), words.say("One for each finished chapter of the journey."))
    for index, chapter in enumerate(chapters()):
        cell = widgets.columns(FRect(room.x, room.y + index // _ACROSS * 106, room.w, 100), _ACROSS, 6)[index % _ACROSS]
        picture, title = centred((cell.centerx, cell.y + 36), 62), words.say(chapter.title)
        if journey.is_finished(profile, chapter):
            press = partial(save, partial(certificate, profile, chapter, user.today(), words))
            widgets.pressable(canvas, Control(f"certificate:{chapter.key}", cell, press), widgets.PAPER)
            canvas.art(f"souvenirs/{chapter.key}", picture)
        else:
            widgets.faded_art(canvas, f"souvenirs/{chapter.key}", picture)
        canvas.text(title, FRect(cell.x + 3, cell.y + 65, cell.w - 6, 32), theme.TINY, theme.SLATE, "center")


def _card(canvas: Canvas, box: FRect, title: str, line: str) -> FRect:
    """Returns the room under the heading."""
    room = box.inflate(-32, -20)
    canvas.panel(box, theme.CREAM, 18)
    canvas.text(title, room.move_to(h=24), theme.LABEL, theme.TEAL)
    canvas.text(line, room.move(0, 24).move_to(h=22), theme.SMALL, theme.SLATE)
    return FRect(room.x, room.y + 60, room.w, room.h - 60)
