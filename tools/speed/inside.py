"""What is measured inside the program's own process."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import psutil
import pygame

import game
from game import ai
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.options import Ending, Until
from game.engine.record import write_record
from game.engine.setup import Setup
from game.session.seating import seated
from game.session.turn import Turn
from game.storage.store import Store
from game.ui import launch
from game.ui.kit import loop
from game.ui.scenes.results import Results
from game.ui.table.scene import TableScene
from tools.driver import Driver


def _masters(key: str, players: int, preset: str, seed: int) -> History:
    return seated(Setup.by_lot(GAMES[key], GAMES[key].presets(players)[preset], players, seed), "master", None)


def frames() -> None:
    """The real loop at the normal speed, from the menu's first frame to the counted results of round one."""
    with tempfile.TemporaryDirectory() as folder:
        app = launch.open_app(Store(Path(folder)), {"speed": "normal", "opens_on": "menu"}, (1920, 1080))
        works: list[float] = []

        def after_frame(work: float | None) -> None:
            scene = app.scenes.top
            if work is not None:
                works.append(1000 * work)
            if scene.name == "menu" and app.inputs.now > 0.5:
                app.scenes.show("match", history=_masters("358", 3, "standard", seed=1))
            elif isinstance(scene, Results) and scene.is_counted:
                app.window.close()

        loop.run(app, after_frame, forgiving=False)
        app.store.close()
    cuts = statistics.quantiles(works, n=100)
    print(f"{len(works)} frames: median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, most {max(works):.0f} ms")
    print(f"the launch's own frame took {works[0]:.0f} ms, and the slowest after it {max(works[1:]):.0f} ms")


def hints() -> None:
    """From the key to the drawn bubble, for every decision of a quick match."""
    _report("hints", _waits(pygame.K_h, lambda turn: turn.advice, "358", 3, "quick"))


def questions() -> None:
    """From asking "why not my card?" to the drawn marks and answer, for every decision of a match of each kind."""
    for table in (("358", 3, "quick"), ("55", 2, "standard"), ("55", 5, "standard")):
        waits = _waits(pygame.K_w, lambda turn: turn.question and turn.question.grades, *table)
        _report(f"questions in {table[0]} for {table[1]}", waits)


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), time.thread_time()


def _report(name: str, waits: list[tuple[float, ...]]) -> None:
    clock, processor = (
        f"median {statistics.median(each):.2f} s, most {max(each):.2f} s" for each in zip(*waits, strict=True)
    )
    print(f"{len(waits)} {name}: {clock}; processor time: {processor}")


def _waits(
    key: int, answer: Callable[[Turn], object], game_key: str, players: int, preset: str
) -> list[tuple[float, ...]]:
    """From the key until the answer is drawn, by both clocks, in the real loop. Each move is then the hint's."""
    with tempfile.TemporaryDirectory() as folder:
        app = launch.open_app(Store(Path(folder)), {"speed": "fast"}, (1920, 1080))
        rules = GAMES[game_key]
        history = seated(Setup.by_lot(rules, rules.presets(players)[preset], players, seed=1), "casual", "")
        waits: list[tuple[float, ...]] = []
        asked: dict[float, tuple[float, float]] = {}  # when the key was pressed, by the beginning of the turn

        def press(*keys: int) -> None:
            for each in keys:
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=each))

        def after_frame(_: float | None) -> None:
            scene = app.scenes.top
            if not isinstance(scene, TableScene):
                if app.inputs.now > 0.5:
                    app.scenes.show("match", history=history)
            elif scene.model.board.winners:
                app.window.close()
            elif (turn := scene.view.model.turn) is None:
                press(pygame.K_RETURN)
            elif turn.began not in asked:
                asked[turn.began] = _clocks()
                press(key)
            elif len(waits) < len(asked) and answer(turn):
                waits.append(tuple(now - then for now, then in zip(_clocks(), asked[turn.began], strict=True)))
                press(pygame.K_h, pygame.K_RETURN)

        loop.run(app, after_frame, forgiving=False)
        app.store.close()
    return waits


def memory(matches: int = 50, resizes: int = 200) -> None:
    rng, sizes = random.Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), (1280, 720), speed="fast")
        app = driver.app
        app.sounds.start()
        ai.warm_up()
        for number in range(matches):
            history = (
                _masters("358", 3, "quick", number)
                if number % 5 == 0
                else _masters("55", 1 + number % 5, "standard", number)
            )
            app.scenes.show("match", history=history)
            for _ in range(resizes // matches - 1):
                driver.resize((rng.randrange(960, 1921), rng.randrange(540, 1081)))
            driver.resize((1280, 720))
            while not driver.table.session.is_over:
                pygame.event.pump()
                app.prepare()
                driver.tick(seconds=0.12)
            sizes.append(psutil.Process().memory_info().rss / 1e6)
        driver.close()
    tenths = ", ".join(f"{size:.0f}" for size in sizes[9::10])
    print(f"memory: {sizes[0]:.0f} MB after one match, {tenths} after each ten, {max(sizes):.0f} at most")


def record() -> None:
    rules, rng = GAMES["358"], random.Random(1)
    options = replace(rules.presets(3)["standard"], ending=Ending(Until.ROUNDS, 13))
    history = History.begin(Setup.by_lot(rules, options, 3, seed=1))
    while not history.is_over:
        history = history.after(rng.choice(history.state.legal_actions()))
    text, seconds = write_record(history), []
    for _ in range(21):
        began = time.perf_counter()
        game.loads(text)
        seconds.append(1000 * (time.perf_counter() - began))
    print(f"record: 13 rounds, {len(history.actions)} actions, load in {statistics.median(seconds):.0f} ms (median)")
