"""Makes the services that scenes use, and runs one frame: input, time, drawing."""

import json
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pygame

from game.assets import ASSETS
from game.engine.history import History
from game.messages import UserError, excerpt
from game.session.seating import adopted
from game.session.user import User
from game.storage.files import read_record_file
from game.storage.store import Store
from game.text.errors import word_error
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.display import Appearance, Display
from game.ui.kit.inputs import Inputs
from game.ui.kit.narrator import Narrator
from game.ui.kit.notices import Notices
from game.ui.kit.scene import SceneManager
from game.ui.kit.sound import Sounds
from game.ui.kit.system_language import system_language
from game.ui.kit.window import Window
from game.ui.scenes import SCENES
from game.ui.table import cards

_SOON_NEEDED = ("match", "deal", "talon", "exchange", "play", "results", "journey")


@cache
def _inks(four_colours: bool) -> Mapping[str, str]:
    return json.loads((ASSETS / "cards" / "four-colour.json").read_text("utf-8")) if four_colours else {}


class App:
    def __init__(self, window: Window, store: Store, overrides: Mapping[str, Any] | None = None) -> None:
        self.window, self.store = window, store
        self.user = user = User(store, overrides, system_language())
        self.controls, self.notices, self.narrator = Controls(), Notices(), Narrator()
        self.sounds = Sounds(lambda: 0 if user.settings.muted else user.settings.volume / 10)
        self.display = Display(window, self.controls, self._appearance)
        self.scenes = SceneManager(SCENES, self.controls, self.display.invalidate)
        self.inputs = Inputs(self.scenes, self.controls, self.display, self.sounds)
        for service in ("user", "store", "window", "display", "inputs", "sounds", "narrator", "notices"):
            self.scenes.services[service] = getattr(self, service)
        self._events: deque[pygame.Event] = deque()

    @property
    def running(self) -> bool:
        return not self.window.is_closing

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Says whether it drew."""
        self.inputs.now += seconds
        self._events.extend(events)
        self._events.extend(() if self._events else self.inputs.repeats())
        # Controls stem from the last drawing, so after one press the next event waits for a fresh one.
        while self._events:
            if self._handle(self._events.popleft()):
                self.display.invalidate()
                break
        if self.window.is_closing and not self.window.must_close and not self.store.save_everything():
            self._ask_before_quitting()
        self.store.look_after_files()
        for notice in self.store.take_notices():
            self.notices.add(self.user.words.error_text(notice))
        if self.scenes.top.update(seconds) | self.notices.update(seconds):
            self.display.invalidate()
        self.refresh()
        if drawing := self.display.is_stale:
            self.draw()
        return drawing

    def refresh(self) -> None:
        """Brings the canvas, the visible scenes and the speech up to date."""
        if not hasattr(self.scenes.stack[0], "session"):
            self.user.leave_company()
        self.display.refit(self._appearance, self.inputs.now)
        for scene in self.scenes.visible:
            if scene.refresh():
                self.display.invalidate()
        self._narrate()

    def _narrate(self) -> None:
        top, user = self.scenes.top, self.user
        # Not before a first drawing, which must not wait for the speech to load.
        is_on = (user.settings.read_aloud or (top.always_speaks and not user.settings.muted)) and self.display.has_drawn
        label = self.controls.attended_words if is_on and top.may_name(self.controls.attended) else ""
        self.narrator.point_at(label, self.inputs.is_exploring, self.inputs.now)
        if self.narrator.follow(top.spoken, user.words.code, is_on):
            self.display.invalidate()
        lacks_voice = self.narrator.has_voice is False and user.settings.read_aloud
        if lacks_voice and user.tell_once(f"no-voice-{user.words.code}"):
            from game.text.lessons import missing_voice

            self.notices.add(missing_voice(user.words))

    def draw(self) -> None:
        self.display.show(self._paint)

    def work(self) -> bool:
        """Runs one slice of thinking, and says whether there was any."""
        return self.scenes.top.work()

    def prepare(self) -> bool:
        """Makes a picture ahead, and says whether more are left. It takes most of a frame that drew nothing."""
        self.scenes.top.prepare()
        widgets.backdrop_pictures(self.display.canvas)  # for the results, as a round's cards would push them out
        return cards.warm_up(self.display.canvas)

    def started(self) -> None:
        """Called once the first frame is drawn."""
        self.window.show_icon()
        self.sounds.start()

    def load_slow_parts(self) -> None:
        """Runs on a thread: importing the table or numpy would stall a frame."""
        # Whatever fails here fails again when a bot needs it, and is reported then.
        with suppress(Exception):
            from game import ai

            for name in _SOON_NEEDED:
                resolve_name(SCENES[name])
            ai.warm_up()

    def recover(self, error: Exception) -> None:
        """Logs an unexpected error with the match on the table, and apologises over the menu."""
        sessions = [session for scene in self.scenes.stack if (session := getattr(scene, "session", None))]
        log = self.store.log_error(error, sessions[-1].history if sessions else None)
        self.user.has_met_error = True
        self.scenes.show("journey" if getattr(sessions and sessions[-1], "stop", None) else "menu")
        self.scenes.push("apology", log=log)

    def open_record(self, history: History) -> None:
        """A finished match opens in the review; an unfinished one is played on, as a match of its own."""
        if history.is_over:
            self.scenes.show("menu")
            self.scenes.push("review", history=history, seat=history.metadata.own_seat)
        else:
            user = self.user
            profiles = [user.profile, *(each for each in self.store.profiles() if not each.deleted)]
            self.scenes.show("match", history=adopted(history, user.profile.name, user.settings.level, profiles))

    def open_file(self, path: Path) -> None:
        try:
            history = read_record_file(path)
        except UserError as error:
            self.notices.add(f"{excerpt(path.name)}: {word_error(error, self.user.words)}")
        else:
            self.open_record(history)

    @property
    def _appearance(self) -> Appearance:
        return Appearance(self.user.words, _inks(self.user.settings.four_colours), self.user.settings.larger_text)

    def _paint(self, canvas: Canvas) -> None:
        for scene in self.scenes.visible:
            canvas.begin_layer()
            if scene.is_overlay:
                canvas.veil()
            scene.draw(canvas)
        written, canvas.written = canvas.written, None
        self.notices.draw(canvas)
        texts = list(self.controls.texts)  # a tip is no text of the scene
        widgets.draw_attention(canvas)
        self.controls.texts = texts
        canvas.written = written

    def _ask_before_quitting(self) -> None:
        self.window.is_closing = False
        if is_repeated := self.scenes.top.name == "unsaved":
            self.scenes.pop()
        self.scenes.push("unsaved", is_repeated=is_repeated)

    def _handle(self, event: pygame.Event) -> bool:
        self.window.follow(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.window.close()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.sounds.device_removed()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
            return True
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.display.forget_picture()
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.store.count_press([person.profile for person in self.user.company])
        return self.inputs.handle(event)
