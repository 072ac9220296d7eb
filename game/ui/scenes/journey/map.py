"""The map: one chapter's stops on a path, the owl, and the one large button that gives the next step."""

import math
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.coach.journey import Chapter, GameStop, Stop, chapter_of, chapters
from game.session import album, journey
from game.session.model import Bubble, Outcome
from game.session.user import User
from game.text import journey as wording
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.confetti import Confetti
from game.ui.kit.controls import Control
from game.ui.kit.narrator import Narrator
from game.ui.kit.scene import Scene
from game.ui.kit.sound import Sounds
from game.ui.scenes.journey.pictures import draw_prize, draw_stop
from game.ui.table import owl

# The path, in units of the stage: along the upper row, round the bend, and back along the lower one.
_LEFT, _RIGHT, _UPPER, _LOWER = 130, 770, 204, 354
_RADIUS = (_LOWER - _UPPER) / 2
_LENGTH = 2 * (_RIGHT - _LEFT) + math.pi * _RADIUS
_PATH_STROKES = (
    'stroke="#c4ad7e" stroke-width="40"',
    'stroke="#fbf3e0" stroke-width="34"',
    'stroke="#d0bd94" stroke-width="5" stroke-dasharray="1 14"',
)
_STAR_EVERY, _WALK, _POINT_AFTER = 0.35, 0.9, 6.0  # seconds


class JourneyMap(Scene):
    name = "journey"
    user: User
    narrator: Narrator
    sounds: Sounds
    finished: Stop | None = None  # the stop that the player comes from, and how it went
    outcome: Outcome | None = None
    _seconds: float = 0.0

    def __post_init__(self) -> None:
        journey.begin(self.user)
        self.step = journey.next_step(self.user.profile, self.user.today())
        self._prizes = album.hand_out(self.user)
        self._place = journey.place(self.user.profile)
        # After a chapter's last stop, its map stays until the prizes have been handed over.
        self.chapter = chapter_of(self.finished if self.finished and self._prizes else self._place)
        self._stars = self.outcome.stars if self.outcome else 0
        self._confetti = Confetti(theme.CELEBRATION if self.user.motion and self._stars == 3 else 0)

    @property
    def spoken(self) -> str:
        return "" if self._prizes else self._owl_says

    @property
    def _owl_says(self) -> str:
        words, profile = self.user.words, self.user.profile
        if journey.is_finished(profile, chapters()[-1]) and self.step == self._place:
            onward = words.say("You have walked the whole journey. The Masters are always glad to play.")
        else:
            onward = wording.invitation(self.step, words)
        return f"{self.outcome.text} {onward}" if self.outcome else onward

    def update(self, seconds: float) -> bool:
        before, self._seconds = self._seconds, self._seconds + seconds
        if self._prizes:
            prizes, self._prizes, self._seconds = self._prizes, [], 0
            self.scenes.push("prizes", prizes=prizes, praise=self.outcome.text if self.outcome else "")
            return True
        if not before:
            self.chapter = chapter_of(self._place)
        if int(before / _STAR_EVERY) < int(self._seconds / _STAR_EVERY) <= self._stars:
            self.sounds.play("star")
        is_moving = before < 3 * _STAR_EVERY + _WALK or before < _POINT_AFTER <= self._seconds
        return self._confetti.update(seconds) or is_moving

    def key(self, event: pygame.Event) -> bool:
        return self.wheel({pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}.get(event.key, 0))

    def wheel(self, notches: int) -> bool:
        before, index = self.chapter, chapters().index(self.chapter) - notches
        self.chapter = chapters()[min(max(index, 0), len(chapters()) - 1)]
        return self.chapter != before

    def back(self) -> None:
        self.scenes.show("menu")

    @property
    def situation(self) -> object:
        return self, self.chapter.key

    def draw(self, canvas: Canvas) -> None:
        stage, area, words = canvas.stage, canvas.area, canvas.words
        _draw_landscape(canvas, self.chapter)
        spots = [Vector2(stage.topleft) + _on_path(share) for share in self._shares]
        go = FRect(stage.right - 240, area.bottom - 88, 224, 72)
        start = partial(self.scenes.push, "stop", stop=self.step)
        widgets.button(
            canvas,
            "go",
            go,
            words.say("Let's go!"),
            start,
            icon="play",
            look=widgets.PRIMARY,
            default=True,
            style=theme.TITLE,
        )
        for stop, spot in zip(self.chapter.stops, spots, strict=False):
            self._draw_stop(canvas, stop, spot)
        open_album, label = partial(self.scenes.push, "album"), words.say(self.chapter.souvenir)
        canvas.offer(Control("souvenir", centred(spots[-1], 92), open_album, tip=label, radius=46))
        canvas.disc(spots[-1], 92, theme.CREAM, shadow=5)
        draw_prize(
            canvas, album.Prize(self.chapter, journey.is_finished(self.user.profile, self.chapter)), spots[-1], 84
        )
        self._draw_player(canvas)
        self._draw_top(canvas)
        mood = "winning" if self._stars else "calm" if self.outcome else "pointing"
        owl.draw_bubble(
            canvas,
            FRect(stage.x + 24, go.bottom - 90, go.x - stage.x - 38, 90),
            Bubble(self._owl_says, mood),
            self.narrator,
        )
        if self._seconds >= _POINT_AFTER:
            widgets.badge(canvas, "point", (go.right - 44, go.y - 16), 44, theme.CORAL)
        self._confetti.draw(canvas)

    @property
    def _shares(self) -> list[float]:
        """How far along the path each stop lies, and then the souvenir."""
        count = len(self.chapter.stops)
        return [index / count for index in range(count + 1)]

    def _draw_stop(self, canvas: Canvas, stop: Stop, centre: Vector2) -> None:
        size, label = (
            80 if isinstance(stop, GameStop) else 44 if journey.is_optional(stop) else 62,
            wording.stop_name(stop, canvas.words),
        )
        start = partial(self.scenes.push, "stop", stop=stop)
        control = Control(f"stop:{stop.key}", centred(centre, size + 8), start, tip=label, radius=size, label=label)
        canvas.offer(control)
        if stop == self.step:
            canvas.disc(centre, size + 26, theme.AMBER_EDGE)
            canvas.disc(centre, size + 21, theme.AMBER)
        draw_stop(canvas, stop, centre, size + 4 * canvas.controls.attends(control.id))
        stars, row = journey.stars_of(self.user.profile, stop), centred(centre + Vector2(0, size / 2 + 6), 66, 22)
        if stop == self.finished and self.user.motion:
            stars = min(stars, int(self._seconds / _STAR_EVERY))
        if stars or stop == self.finished:
            canvas.panel(row, theme.WHITE, 11, shadow=2)
            for index in range(3):
                widgets.star(canvas, (row.centerx + 19 * (index - 1), row.centery), 19, index < stars)

    def _draw_player(self, canvas: Canvas) -> None:
        """At the present stop, after a walk from the one just finished."""
        shares = dict(zip(self.chapter.stops, self._shares, strict=False))
        if self._place not in shares:
            return
        walked = min(max((self._seconds - self._stars * _STAR_EVERY) / _WALK, 0), 1) if self.user.motion else 1
        origin = shares.get(self.finished or self._place, shares[self._place])
        spot = Vector2(canvas.stage.topleft) + _on_path(origin + (shares[self._place] - origin) * walked)
        spot.y -= 66 + 16 * abs(math.sin(3 * math.pi * walked))
        canvas.polygon([spot + Vector2(-13, 20), spot + Vector2(13, 20), spot + Vector2(0, 38)], theme.WHITE)
        canvas.disc(spot, 56, theme.WHITE, shadow=4)
        widgets.portrait(canvas, self.user.profile.portrait, (spot.x, spot.y), 49, "winning" if self._stars else "calm")

    def _draw_top(self, canvas: Canvas) -> None:
        stage, words, user, index = canvas.stage, canvas.words, self.user, chapters().index(self.chapter)
        plate = centred((stage.centerx, 36), 340, 46)
        canvas.panel(plate, theme.CREAM, 23, shadow=6)
        canvas.text(words.say(self.chapter.title), plate.inflate(-24, 0), theme.HEADING, theme.TEAL, "center")

        def tool(key: str, icon: str, label: str, x: float, y: float, press: widgets.Press) -> None:
            widgets.button(canvas, key, centred((x, y), 48), label, press, icon=icon, look=widgets.TILE)

        is_aloud = user.settings.read_aloud
        aloud = words.say("Stop reading aloud") if is_aloud else words.say("Read this to me")
        tool("menu", "menu", words.say("Menu"), stage.x + 40, 36, self.back)
        tool(
            "profiles", "profile", words.say("Who is playing?"), stage.x + 96, 36, partial(self.scenes.push, "profiles")
        )
        tool("album", "album", words.say("Your album"), stage.right - 96, 36, partial(self.scenes.push, "album"))
        tool(
            "aloud",
            "speak" if is_aloud else "mute",
            aloud,
            stage.right - 40,
            36,
            partial(user.change, read_aloud=not is_aloud),
        )
        if index:
            tool("earlier", "back", words.say(chapters()[index - 1].title), plate.x - 32, 36, partial(self.wheel, 1))
        if index + 1 < len(chapters()):
            tool("later", "next", words.say(chapters()[index + 1].title), plate.right + 32, 36, partial(self.wheel, -1))


def _on_path(share: float) -> Vector2:
    along, straight = share * _LENGTH, _RIGHT - _LEFT
    if straight < along < _LENGTH - straight:
        return Vector2(_RIGHT, _UPPER + _RADIUS) + Vector2(0, -_RADIUS).rotate_rad((along - straight) / _RADIUS)
    x = min(along, _LENGTH - along)
    return Vector2(
        _LEFT + x, (_UPPER if along <= straight else _LOWER) + 13 * math.cos(5 * math.pi * x / straight) + 13
    )


def _draw_landscape(canvas: Canvas, chapter: Chapter) -> None:
    """The chapter's picture, scaled to cover the window, with the path on it."""

    def make() -> pygame.Surface:
        (width, height), stage = canvas.area.size, canvas.stage
        zoom = max(width / stage.w, height / stage.h)
        cover = f"translate({(width - zoom * stage.w) / 2} {(height - zoom * stage.h) / 2}) scale({zoom})"
        picture = canvas.images.svg(f"art/maps/{chapter.key}.svg").partition(">")[2].rpartition("</svg>")[0]
        points = " ".join("{:.1f},{:.1f}".format(*_on_path(step / 150) + stage.topleft) for step in range(151))
        path = "".join(
            f'<polyline points="{points}" fill="none" stroke-linecap="round" stroke-linejoin="round" {stroke}/>'
            for stroke in _PATH_STROKES
        )
        svg = f'<svg width="{width}" height="{height}"><g transform="{cover}">{picture}</g>{path}</svg>'
        return shapes.rasterise(svg, (canvas.images.size[0] + 2, canvas.images.size[1] + 2)).convert()

    canvas.drawn.add(canvas.images.kept(("map", chapter.key), make))
