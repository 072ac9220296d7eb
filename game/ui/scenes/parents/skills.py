"""Each skill's state, and the tries that it rests on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.ai.skills import skills_of
from game.engine.games import GAMES
from game.session import mastery
from game.session.mastery import Level
from game.storage.profiles import Profile
from game.text.skills import skill_name
from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control

_ACROSS, _ROW = 3, 65


def level_name(level: Level, words: Words) -> str:
    names = {
        Level.NOT_MET: words.say("not met yet"),
        Level.PRACTISING: words.say("practising"),
        Level.MASTERED: words.say("mastered"),
    }
    return names[level]


def draw_level(canvas: Canvas, centre: Point, size: float, level: Level) -> None:
    """Each has a shape of its own, so that colour is not the only sign."""
    if level == Level.NOT_MET:
        canvas.outline(centred(centre, size), theme.TAUPE, 2, size / 2)
        return
    is_mastered = level == Level.MASTERED
    canvas.disc(centre, size, theme.FOREST if is_mastered else theme.AMBER)
    canvas.icon("check" if is_mastered else "repeat", centre, 0.66 * size, theme.WHITE if is_mastered else theme.INK)


def right_of(tries: str, words: Words) -> str:
    return words.say("{right} of {tries}", right=tries.count("+"), tries=len(tries)) if tries else "–"


def draw_skills(
    canvas: Canvas,
    box: FRect,
    profile: Profile,
    game: str,
    choose_game: Callable[[str], object],
    explain: Callable[..., object],
) -> None:
    words, room = canvas.words, box.inflate(-28, -20)
    canvas.panel(box, theme.CREAM, 18)
    games = {key: rules.title for key, rules in GAMES.items() if skills_of(key)}
    widgets.choice(canvas, "game", FRect(room.x, room.y + 2, 240, theme.TOUCH), games, game, choose_game)
    for level, cell in zip(
        list(Level)[::-1], widgets.columns(FRect(room.right - 560, room.y, 560, 46), 3), strict=True
    ):
        draw_level(canvas, (cell.x + 14, cell.centery), 22, level)
        canvas.text(level_name(level, words), FRect(cell.x + 32, cell.y, cell.w - 32, cell.h), theme.SMALL, theme.SLATE)
    for index, skill in enumerate(skills_of(game)):
        row = FRect(room.x, room.y + 56 + index // _ACROSS * _ROW, room.w, _ROW - 5)
        level, record = mastery.level_of(profile, skill.key), mastery.record_of(profile, skill.key)
        label = f"{skill_name(skill, words)}: {level_name(level, words)}"
        cell, press = widgets.columns(row, _ACROSS, 6)[index % _ACROSS], partial(explain, skill=skill)
        face = widgets.pressable(canvas, Control(f"skill:{skill.key}", cell, press, label=label), widgets.PAPER)
        draw_level(canvas, (face.x + 24, face.centery), 30, level)
        line = FRect(face.x + 47, face.y + 6, face.w - 52, 24)
        canvas.text(skill_name(skill, words), line, theme.CAPTION)
        practice, matches = right_of(record.practice, words), right_of(record.matches, words)
        evidence = words.say("Practice {practice} · Matches {matches}", practice=practice, matches=matches)
        evidence = evidence if record.practice or record.matches else level_name(level, words)
        canvas.text(evidence, line.move(0, 23).move_to(h=20), theme.TINY, theme.SLATE)
