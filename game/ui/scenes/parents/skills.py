"""Each skill's state, and the tries that it rests on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.ai.skills import Skill, skills_of
from game.engine.games import GAMES
from game.session import mastery
from game.session.mastery import Level
from game.storage.profiles import Profile
from game.text.dates import full_date
from game.text.skills import skill_name, skill_rule
from game.text.words import Words
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.scene import Dialog

_ACROSS, _ROW = 3, 65
_TRIES_SHOWN = 20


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


def _right_of(tries: str, words: Words) -> str:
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
        practice, matches = _right_of(record.practice, words), _right_of(record.matches, words)
        evidence = words.say("Practice {practice} · Matches {matches}", practice=practice, matches=matches)
        evidence = evidence if record.practice or record.matches else level_name(level, words)
        canvas.text(evidence, line.move(0, 23).move_to(h=20), theme.TINY, theme.SLATE)


class SkillEvidence(Dialog):
    name = "skill-evidence"
    profile: Profile
    skill: Skill

    def draw(self, canvas: Canvas) -> None:
        words, key = canvas.words, self.skill.key
        level, record = mastery.level_of(self.profile, key), mastery.record_of(self.profile, key)
        room = self.frame(canvas, skill_name(self.skill, words), 720, 460)
        canvas.text(skill_rule(self.skill, words), room.move(0, -8).move_to(h=54), theme.LARGE, align="center")
        rows = ((words.say("In practice"), record.practice), (words.say("In real matches"), record.matches))
        for index, (title, tries) in enumerate(rows):
            self._draw_tries(canvas, FRect(room.x, room.y + 54 + 82 * index, room.w, 76), title, tries)
        text = words.say(
            "Only first tries without help count, and a miss takes away two right ones. A skill is mastered at "
            "a score of {practice} in practice and {matches} in real matches.",
            practice=mastery.PRACTICE_NEEDED,
            matches=mastery.MATCHES_NEEDED,
        )
        canvas.text(text, FRect(room.x + 8, room.y + 222, room.w - 16, 84), theme.BODY, theme.SLATE, "center")
        state = level_name(level, words)
        if record.mastered:
            state = words.say("mastered on {date}", date=full_date(record.mastered, words))
        draw_level(canvas, (room.x + 22, room.bottom - 24), 34, level)
        canvas.text(state, FRect(room.x + 48, room.bottom - 48, 380, 48), theme.LABEL)
        close = FRect(room.right - 200, room.bottom - 48, 200, 48)
        widgets.button(canvas, "close", close, words.say("Close"), self.back, look=widgets.PRIMARY, default=True)

    def _draw_tries(self, canvas: Canvas, box: FRect, title: str, tries: str) -> None:
        words, line = canvas.words, FRect(box.x + 14, box.y + 6, box.w - 28, 26)
        canvas.panel(box, theme.WHITE)
        canvas.text(title, line, theme.LABEL, theme.TEAL)
        count = words.say("{count} right, the newest last", count=_right_of(tries, words))
        canvas.text(count if tries else words.say("No tries yet"), line, theme.SMALL, theme.SLATE, "right")
        shown = tries[-_TRIES_SHOWN:]
        for index, cell in enumerate(widgets.columns(line.move(0, 33), _TRIES_SHOWN, 0)):
            if index >= len(shown):
                canvas.outline(centred(cell.center, 26), theme.SAND, 2, 13)
            elif shown[index] == "+":
                canvas.disc(cell.center, 26, theme.FOREST)
                canvas.icon("check", cell.center, 17, theme.WHITE)
            else:
                canvas.disc(cell.center, 26, theme.SAND)
                canvas.icon("close", cell.center, 15, theme.BERRY)
