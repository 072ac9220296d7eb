"""A seeded monkey: random clicks, triple clicks, drags, taps, keys, text, dropped files and resizes, in every scene.

python -m tools.soak.monkey [--events 1000000] [--seed 1]

Every 10,000 events it starts on an empty folder with the next seed, so a failure can be repeated with `--seed` alone.
"""

import argparse
import os
import pkgutil
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame import Vector2

from game.ai import learned
from game.engine.history import LEVELS
from game.session.seating import SEEDS
from game.storage import sharing
from game.storage.files import read_record_file
from game.storage.settings import SPEEDS
from game.storage.writer import Task, Writer
from game.ui.kit import shapes
from game.ui.kit.scene import Scene
from game.ui.kit.speech import Speech
from game.ui.scenes import SCENES
from game.ui.table.scene import TableScene
from tools.driver import Driver
from tools.soak.entrances import ENTRANCES, NotOffered, StagedError
from tools.soak.fuzz import ODD_WORDS, SAMPLES

EVENTS_PER_SEED = 10_000
_LITTLE_WORK = 200
_KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_h) * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_u, pygame.K_r, pygame.K_l, pygame.K_s, pygame.K_x, pygame.K_BACKSPACE),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END),
)
_SIZES = ((960, 540), (961, 777), (1280, 720), (1700, 540), (640, 400), (1920, 1080))
_DETOURS = ("close", "fullscreen", "language", "settings", "rules", "pause")
_WAYS_OUT = ("notice", "menu", "leave", "back")
# Each change of size or language would draw every picture afresh.
_rasterised = lru_cache(maxsize=4000)(shapes.rasterise)
_submit = Writer.submit


class DeadEnd(AssertionError):
    pass


@dataclass
class Seen:
    """Events, by the scene that got them and by their kind."""

    scenes: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)

    def total(self) -> int:
        return self.scenes.total()


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.dice = random.Random(seed)
        self.seen = Seen()
        self._folder = folder
        self._tried = Counter[tuple[str, str]]()
        self.game = self._launch()

    def _launch(self) -> Driver:
        choose = self.dice.choice
        return Driver(self._folder, language=choose(("en", "de")), speed=choose(SPEEDS), level=choose(LEVELS))

    def run(self, events: int, entrance: str) -> None:
        self._enter(entrance)
        gestures: dict[Callable[[], object], float] = {
            self._click: 30,
            self._triple_click: 7,
            self._drag: 8,
            self._tap: 8,
            self._key: 32,
            self._hover: 6,
            self._oddity: 3,
            self._wait: 4,
            self._play_on: 1.5,
            self._move_on: 1,
            self._resize: 0.15,
            self._drop_file: 0.15,
        }
        while self.seen.total() < events:
            self.dice.choices(list(gestures), list(gestures.values()))[0]()
            # Pages with many buttons and one way out would keep it for too long.
            if self.game.scene.name in ("settings", "rules") and self.dice.random() < 0.06:
                self._send(_keystroke(pygame.K_ESCAPE))
            if not self.game.app.running:
                self.game.close()
                self.game = self._launch()
        self._find_the_menu()
        self.game.app.store.close()
        for path in self._folder.rglob("*.stichfest"):
            read_record_file(path)
        assert not list(self._folder.rglob("*.damaged"))
        assert all(StagedError.__name__ in path.read_text("utf-8") for path in self._folder.rglob("*.log"))

    def _move_on(self) -> None:
        self._find_the_menu()
        # What it has done so far can close an entrance, as when it has switched the hints off.
        with suppress(NotOffered):
            self._enter(self.dice.choice(list(ENTRANCES)))

    def _enter(self, entrance: str) -> None:
        ENTRANCES[entrance](self.game, self.dice)
        self.game.app.display.invalidate()
        self._send()

    def _send(self, *events: pygame.Event, seconds: float | None = None, slices: int | None = None) -> None:
        """All in one frame or spread over several, with little time and work between: mostly in mid-animation."""
        app, dice = self.game.app, self.dice
        self.seen.kinds.update(pygame.event.event_name(event.type) for event in events)
        batches = [[event] for event in events] if dice.random() < 0.7 else [[*events], *[[]] * (len(events) - 1)]
        if events and events[0].type == pygame.MOUSEMOTION:
            batches = [[*events]]  # a mouse reports several times a frame
        for batch in batches or [[]]:
            self.seen.scenes[self.game.scene.name] += len(batch)
            # All the drawing code runs, but copying pixels that nobody sees would take most of the time.
            app.window.surface.set_clip((0, 0, 1, 1))
            app.frame(batch, dice.choice((0.016, 0.016, 0.05, 0.1)) if seconds is None else seconds)
            for _ in range(dice.choice((0, 1, 5, 30)) if slices is None else slices):
                if not app.work():
                    break

    def _somewhere(self) -> Vector2:
        """Mostly on a control, and then rather on one that has had little attention."""
        app, dice, name = self.game.app, self.dice, self.game.scene.name
        controls = list(app.controls.offered.values())
        if not controls or dice.random() < 0.15:
            return Vector2(
                dice.uniform(-5, app.display.canvas.area.w + 5), dice.uniform(-5, app.display.canvas.area.h + 5)
            )
        control = dice.choices(controls, [1 / (1 + self._tried[name, each.id]) for each in controls])[0]
        # Leaving at every chance would get the monkey nowhere.
        self._tried[name, control.id] += 20 if control.id in (*_WAYS_OUT, *_DETOURS) else 1
        return Vector2(
            dice.uniform(control.rect.left, control.rect.right), dice.uniform(control.rect.top, control.rect.bottom)
        )

    def _click(self, times: int = 1) -> None:
        there = self._somewhere()
        if self.dice.random() < 0.5:
            self._glide(there)
        self._send(*[self.game.mouse(kind, there) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)] * times)

    def _triple_click(self) -> None:
        self._click(3)

    def _hover(self) -> None:
        self._glide(self._somewhere())

    def _glide(self, end: Vector2) -> None:
        start = self.game.app.controls.pointer or end
        self._send(*(self.game.mouse(pygame.MOUSEMOTION, start.lerp(end, step / 6)) for step in range(1, 7)))

    def _drag(self) -> None:
        start, end = self._somewhere(), self._somewhere()
        self._send(self.game.mouse(pygame.MOUSEBUTTONDOWN, start))
        self._glide(end)
        if self.dice.random() < 0.2:
            self._key()
        self._send(self.game.mouse(pygame.MOUSEBUTTONUP, end))

    def _tap(self) -> None:
        x, y = self.game.pixel(self._somewhere()).elementwise() / Vector2(self.game.app.window.surface.size)
        kinds = self.dice.choice(
            ((pygame.FINGERDOWN, pygame.FINGERUP),) * 8 + ((pygame.FINGERDOWN,), (pygame.FINGERUP,))
        )
        self._send(*(pygame.Event(kind, touch_id=1, finger_id=self.dice.randrange(9) // 8, x=x, y=y) for kind in kinds))

    def _key(self) -> None:
        self._send(_keystroke(self.dice.choice(_KEYS), self.dice.choice((0, 0, 0, pygame.KMOD_SHIFT))))

    def _oddity(self) -> None:
        oddities = (
            pygame.Event(pygame.TEXTINPUT, text=self.dice.choice(ODD_WORDS)),
            pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.dice.randint(-3, 3)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 300), button=3),
            pygame.Event(pygame.WINDOWLEAVE),
        )
        self._send(self.dice.choice(oddities))

    def _wait(self) -> None:
        for _ in range(self.dice.randrange(6)):
            self._send(seconds=0.4, slices=200)

    def _resize(self) -> None:
        self.game.app.window.system.size = self.dice.choices(_SIZES, (8, 2, 2, 1, 1, 0.5))[0]
        self._send(pygame.Event(pygame.WINDOWSIZECHANGED))

    def _drop_file(self) -> None:
        files = [*sorted((SAMPLES / "records-1").iterdir()), SAMPLES, SAMPLES / "data-1" / "family.json"]
        self._send(pygame.Event(pygame.DROPFILE, file=str(self.dice.choice(files))))

    def _play_on(self) -> None:
        """H and Enter must move any table on, whatever was done to it before."""
        for _ in range(self.dice.choice((1, 3, 12))):
            before = self._table_shows()
            for _ in range(40):
                if before is None or self._table_shows() is not before:
                    break
                self._send(_keystroke(pygame.K_h), _keystroke(pygame.K_RETURN), seconds=0.1, slices=5000)
                for _ in range(2):
                    self._send(seconds=0.2, slices=5000)
            else:
                raise DeadEnd(f"H and Enter do nothing in {self.game.scene.name}, which offers {self.game.offered}")

    def _table_shows(self) -> object:
        scene = self.game.scene
        # In a match of several people, hints can be switched off for a person.
        is_hinted = isinstance(scene, TableScene) and (scene.model.offers_hints or not scene.model.turn)
        return self.game.model.view if is_hinted else None

    def _find_the_menu(self) -> None:
        """From anywhere, a few presses must lead home."""
        for _ in range(40):
            self._send(seconds=0.5)
            if self.game.scene.name == "menu":
                return
            if not self.game.offered:
                raise DeadEnd(f"{self.game.scene.name} offers nothing to press")
            if way := next((way for way in _WAYS_OUT if way in self.game.offered), None):
                self._send(*(self.game.mouse(kind, way) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
            else:
                self._send(_keystroke(pygame.K_ESCAPE))
        raise DeadEnd(f"no way leads from {self.game.scene.name} to the menu; it offers {self.game.offered}")


def _keystroke(key: int, mod: int = 0) -> pygame.Event:
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")


def _write_at_once(writer: Writer, key: Hashable, task: Task, *, minor: bool = False) -> None:
    """The next action waits for a write, so a seed would not be repeatable if one could end in any frame."""
    _submit(writer, key, task, minor=minor)
    writer.flush()


def let_loose(folder: Path, seed: int, events: int, seen: Seen, entrance: str = "menu") -> None:
    """Adds to `seen`, and raises whatever the game raises. Nothing outside the folder is touched."""
    with ExitStack() as stack:
        stack.enter_context(patch.object(sharing, "sharing_folder", lambda: folder / "documents"))
        stack.enter_context(patch.object(sharing, "show", lambda _: None))
        stack.enter_context(patch.object(Speech, "say", lambda *_: None))
        stack.enter_context(patch.object(Speech, "has_voice", lambda *_: seed % 3 > 0))
        stack.enter_context(patch.object(shapes, "rasterise", lambda svg, size: _rasterised(svg, size).copy()))
        # The bots' search is no part of the window, and at full length it would take half of the time.
        stack.enter_context(patch.object(learned, "EVALUATION_WORK", _LITTLE_WORK))
        hasty = {level: replace(style, work=_LITTLE_WORK) for level, style in learned.STYLES.items()}
        stack.enter_context(patch.dict(learned.STYLES, hasty))
        stack.enter_context(patch.object(Writer, "submit", _write_at_once))
        stack.enter_context(patch.object(os, "fsync", lambda _: None))
        stack.enter_context(patch.object(os, "urandom", random.Random(seed).randbytes))
        SEEDS.seed(seed)
        monkey = Monkey(folder / "data", seed)
        try:
            monkey.run(events, entrance)
        except Exception as error:
            stacked = [scene.name for scene in monkey.game.app.scenes.stack]
            error.add_note(f"seed {seed}, after {monkey.seen.total()} events, in {stacked}")
            raise
        finally:
            seen.scenes.update(monkey.seen.scenes)
            seen.kinds.update(monkey.seen.kinds)
            monkey.game.close()


def scene_names() -> set[str]:
    made = {name: pkgutil.resolve_name(path) for name, path in SCENES.items()}
    return {make.name for make in made.values() if isinstance(make, type) and issubclass(make, Scene)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL turns a request to end into an event that nobody reads
    names, seen, seed, failures = scene_names(), Seen(), arguments.seed, 0
    while (left := arguments.events - seen.total()) > 0:
        with tempfile.TemporaryDirectory() as folder:
            try:
                let_loose(Path(folder), seed, min(left, EVENTS_PER_SEED), seen)
            except Exception:
                failures += 1
                traceback.print_exc()
        print(f"seed {seed}: {seen.total()} events, {failures} failures, {time.process_time():.0f} s", flush=True)
        seed += 1
    print(f"By kind: {dict(seen.kinds.most_common())}\nBy scene: {dict(seen.scenes.most_common())}")
    print(f"Never reached: {sorted(names - (+seen.scenes).keys())}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
