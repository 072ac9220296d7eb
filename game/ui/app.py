"""What all scenes share, and one frame of the game: input, time, drawing, then work."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.engine.cards import FULL_PACK
from game.engine.history import History
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.words import LANGUAGES, Words, language
from game.ui import memory, routes, theme, widgets
from game.ui.canvas import Canvas, scale_for
from game.ui.controls import Controls
from game.ui.images import Images
from game.ui.inputs import Inputs
from game.ui.notices import Notices
from game.ui.scene import SceneManager
from game.ui.sound import Sounds
from game.ui.window import Window

if TYPE_CHECKING:
    from game.ui.speech import Speech

_RESIZE_SETTLES = 0.15  # seconds; until then the old picture is stretched


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")


class App:
    def __init__(self, window: Window, store: Store, overrides: Mapping[str, Any] | None = None) -> None:
        """`overrides` are settings from flags: they hold for this run and are not stored."""
        self.window = window
        self.store = store
        self.controls = Controls()
        self.scenes = SceneManager(self.controls, self.redraw)
        self.inputs = Inputs(self)
        self.notices = Notices()
        self.sounds = Sounds()
        self.running = True
        self.now = 0.0
        self.match: History | None = None  # the one on the table, for the error log
        self.has_failed = False
        self.spoken = ""
        self._overrides = dict(overrides or {})
        self._settings = (store.profile.settings, replace(store.profile.settings, **self._overrides))
        self._system_language = system_language()
        self._events: deque[pygame.Event] = deque()
        self._stale = True
        self._resized = (window.surface.size, 0.0)
        self._warming: Iterator[None] = iter(())
        self.canvas = self._new_canvas(window.surface)

    @cached_property
    def speech(self) -> "Speech":
        """Made on first use, as its imports are slow."""
        from game.ui.speech import Speech

        return Speech()

    @property
    def settings(self) -> Settings:
        stored = self.store.profile.settings
        if stored is not self._settings[0]:
            self._settings = (stored, replace(stored, **self._overrides))
        return self._settings[1]

    @property
    def words(self) -> Words:
        return language(self.settings.language or self._system_language)

    @property
    def pace(self) -> theme.Pace:
        return theme.PACES[self.settings.speed]

    @property
    def motion(self) -> float:
        """The factor on every movement; 0 means that things snap."""
        return 0.0 if self.settings.reduced_motion else self.pace.motion

    def change(self, **settings: Any) -> None:
        self._overrides = {name: value for name, value in self._overrides.items() if name not in settings}
        profile = self.store.profile
        self.store.update(replace(profile, settings=replace(profile.settings, **settings)))

    def sound(self, name: str) -> None:
        self.sounds.play(name, 0 if self.settings.muted else self.settings.volume / 10)

    def read_out(self, text: str) -> None:
        if self.settings.read_aloud:
            self.speech.say(text, self.words.code)

    def read_out_once(self, text: str) -> None:
        """For what a scene says in every drawing: reads it when it changes, and stops when it is empty."""
        if text != self.spoken:
            self.spoken = text
            self.speech.stop()
            if text:
                self.read_out(text)

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Says whether it drew."""
        self.now += seconds
        self._events.extend(events)
        # Controls stem from the last drawing, so after one press the next event waits for a fresh one.
        while self._events:
            if self._handle(self._events.popleft()):
                self._stale = True
                break
        for notice in self.store.take_notices():
            self.notices.add(self.words.error_text(notice))
            self._stale = True
        self._refit()
        if self.scenes.top.update(seconds) | self.notices.update(seconds) | self._stale | self._is_resized():
            self.draw()
            return True
        return False

    def work(self) -> bool:
        """One slice of thinking, and whether there was any."""
        return self.scenes.top.work()

    def prepare(self) -> bool:
        """One slice of getting pictures ready. It takes most of a frame, so it is for frames that drew nothing."""
        self.scenes.top.prepare()
        return next(self._warming, True) is None

    def draw(self) -> None:
        self._refit()
        self._stale = False
        canvas, surface, resizing = self.canvas, self.window.surface, self._is_resized()
        canvas.surface = pygame.Surface(canvas.images.identity[0]) if resizing else surface
        canvas.larger_text = self.settings.larger_text
        for scene in self.scenes.visible:
            canvas.begin_layer()
            if scene.is_overlay:
                canvas.veil()
            scene.draw(canvas)
        written, canvas.written = canvas.written, None
        self.notices.draw(canvas)
        widgets.draw_attention(canvas)
        canvas.written = written
        if resizing:
            surface.blit(pygame.transform.scale(canvas.surface, surface.size))
        self.window.system.flip()

    def _refit(self) -> None:
        """Makes the pictures anew when the language, the colours or the settled size have changed."""
        surface = self.window.surface
        if surface.size != self._resized[0]:
            self._resized = (surface.size, self.now)
        resizing = self._is_resized() and self.now - self._resized[1] < _RESIZE_SETTLES
        if not resizing and self.canvas.images.identity != (surface.size, self.words.code, self.settings.four_colours):
            written, self.canvas = self.canvas.written, self._new_canvas(surface)
            self.canvas.written, self._stale = written, True
            memory.give_back()

    def _is_resized(self) -> bool:
        return self.window.surface.size != self.canvas.images.identity[0]

    def _new_canvas(self, surface: pygame.Surface) -> Canvas:
        images = Images(surface.size, scale_for(surface.size), self.words.code, self.settings.four_colours)
        self._warming = images.warm_up(sorted(FULL_PACK, reverse=True))
        return Canvas(surface, images, self.controls)

    def _handle(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            routes.open_file(self, Path(event.file))
            return True
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.redraw()
        return self.inputs.handle(event)
