"""The two small cards of the overview: the place on the journey, and the skills counted."""

from collections import Counter

from pygame import FRect

from game.ai.skills import SKILLS
from game.coach.journey import chapter_of, chapters
from game.session import journey
from game.session.mastery import Level, level_of
from game.storage.profiles import Profile
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.scenes.parents.skills import draw_level, level_name


def draw_journey(canvas: Canvas, box: FRect, profile: Profile) -> None:
    words, stop = canvas.words, journey.place(profile)
    chapter, room = chapter_of(stop), box.inflate(-32, -20)
    canvas.panel(box, theme.CREAM, 18)
    canvas.text(words.say("The journey"), room.move_to(h=24), theme.LABEL, theme.TEAL)
    if journey.is_finished(profile, chapters()[-1]):
        where, line = words.say("Master is beaten!"), words.say("The whole journey is done.")
    else:
        where = words.say(chapter.title)
        line = words.say(
            "Chapter {chapter} of {chapters}, stop {stop} of {stops}",
            chapter=chapters().index(chapter) + 1,
            chapters=len(chapters()),
            stop=chapter.stops.index(stop) + 1,
            stops=len(chapter.stops),
        )
    canvas.text(line, room.move_to(h=24), theme.SMALL, theme.SLATE, "right")
    canvas.text(where, room.move(0, 26).move_to(h=32), theme.HEADING)
    stars = sum(journey.stars_of(profile, each) for every in chapters() for each in every.stops)
    used = canvas.text(str(stars), room.move(0, 26).move_to(h=32), theme.HEADING, theme.INK, "right")
    widgets.star(canvas, (used.x - 16, used.centery), 24, won=stars > 0)
    cells = widgets.columns(FRect(room.x - 4, room.bottom - 46, room.w + 8, 44), len(chapters()), 0)
    for each, cell in zip(chapters(), cells, strict=True):
        picture = centred(cell.center, cell.w)
        if each is chapter:
            canvas.disc(cell.center, cell.w + 8, theme.AMBER)
        if journey.is_finished(profile, each):
            canvas.art(f"souvenirs/{each.key}", picture)
        elif each is chapter:
            widgets.portrait(canvas, profile.portrait, cell.center, cell.w + 2)
        else:
            widgets.faded_art(canvas, f"souvenirs/{each.key}", picture)


def draw_skills(canvas: Canvas, box: FRect, profile: Profile, show_all: widgets.Press) -> None:
    words = canvas.words
    room = widgets.pressable(canvas, Control("skills", box, show_all, radius=18), widgets.TILE).inflate(-32, -18)
    canvas.text(words.say("Skills"), room.move_to(h=24), theme.LABEL, theme.TEAL)
    canvas.icon("next", (room.right - 8, room.y + 12), 20, theme.SLATE)
    counts, levels = Counter(level_of(profile, key) for key in SKILLS), list(Level)[::-1]
    for level, cell in zip(levels, widgets.columns(FRect(room.x, room.y + 30, room.w, 76), len(levels)), strict=True):
        canvas.panel(cell, theme.WHITE)
        draw_level(canvas, (cell.centerx - 22, cell.y + 27), 32, level)
        canvas.text(str(counts[level]), FRect(cell.centerx + 2, cell.y + 8, 50, 38), theme.TITLE)
        label = FRect(cell.x + 4, cell.bottom - 28, cell.w - 8, 22)
        canvas.text(level_name(level, words), label, theme.SMALL, theme.SLATE, "center")
