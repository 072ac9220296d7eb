"""How long a new child takes to the first game, and for each little game, by the driver's made-up clock.

The child hears every sentence to its end, thinks before each press, plays any allowed card and follows every warning.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from game.coach.journey import games
from game.engine.actions import NameTrump
from game.session.lesson import LessonSession
from game.session.seating import SEEDS
from game.ui.scenes.results import Results
from game.ui.table.scene import TableScene
from tools.driver import Driver

WORDS_A_SECOND = 2.2
TO_PRESS, TO_CHOOSE = 2.0, 4.0  # seconds for a button, and for a card or a suit
_STEP, _GIVE_UP = 0.2, 1200


class TimedVoice:
    """Says nothing, for as long as the words would take."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._end = clock, 0.0

    @property
    def is_speaking(self) -> bool:
        return self._clock() < self._end

    def say(self, text: str, _language: str) -> None:
        self._end = self._clock() + len(text.split()) / WORDS_A_SECOND

    def stop(self) -> None:
        self._end = 0

    def has_voice(self, _language: str) -> bool:
        return True


class Child:
    def __init__(self, folder: Path, language: str, seed: int) -> None:
        SEEDS.seed(seed)
        self.game, self._dice = Driver(folder, language=language, speed="normal", opens_on=""), random.Random(seed)
        self._voice = vars(self.game.app.narrator)["speech"] = TimedVoice(lambda: self.game.app.inputs.now)

    def seconds_until(self, done: Callable[[], object]) -> float:
        game = self.game
        began = game.app.inputs.now
        game.tick()
        while not done():
            if game.app.inputs.now - began > _GIVE_UP:
                raise TimeoutError(f"still in {game.scene.name}, offering {game.offered}")
            if self._voice.is_speaking or self._is_moving():
                game.tick(seconds=_STEP)
            else:
                self._press()
        return game.app.inputs.now - began

    def _is_moving(self) -> bool:
        scene = self.game.scene
        if isinstance(scene, Results):
            return not scene.is_counted
        return isinstance(scene, TableScene) and scene.session.is_busy

    def has_a_turn_in_a_game(self) -> bool:
        return isinstance(self.game.scene, TableScene) and not self.game.model.title and bool(self.game.model.turn)

    def has_heard_who_won(self) -> bool:
        scene = self.game.scene
        return (
            bool(scene.name == "results" and self.game.model.board.winners and scene.spoken)
            and not self._voice.is_speaking
        )

    def _press(self) -> None:
        game, choice = self.game, self._choice()
        game.app.inputs.now += TO_CHOOSE if choice else TO_PRESS
        control = game.app.controls.offered[choice] if choice else game.app.controls.focused
        if control:
            control.press()
        game.tick()
        game.tick()  # the owl has checked the move by now
        game.draw()

    def _choice(self) -> str:
        """The control for a card or a suit, or nothing if the yellow button is due."""
        if not isinstance(self.game.scene, TableScene):
            return ""
        model, session = self.game.model, self.game.table.session
        if not (turn := model.turn) or not turn.left or (model.bubble and model.bubble.offers):
            return ""
        wanted = session.run.solution() if isinstance(session, LessonSession) else turn.advice and turn.advice.actions
        unpicked = [action for action in wanted or () if action not in turn.selected]
        free = [each for each in model.view.legal if isinstance(each, NameTrump) or not turn.selection_of(each.card)]
        action = self._dice.choice(unpicked or free)
        return f"trump:{action.suit}" if isinstance(action, NameTrump) else f"card:{action.card}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=1, help="for each language")
    children = parser.parse_args().children
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    little = [stop for stop in games() if stop.setup(0).rules.variant and stop.is_first_of_its_size]
    for language in ("en", "de"):
        for seed in range(children):
            with tempfile.TemporaryDirectory() as folder:
                child = Child(Path(folder), language, seed)
                times = {"first game": child.seconds_until(child.has_a_turn_in_a_game)}
                for stop in little:
                    child.game.app.scenes.show("journey")
                    child.game.app.scenes.push("stop", stop=stop)
                    times[stop.setup(0).rules.title] = child.seconds_until(child.has_heard_who_won)
                child.game.close()
            print(
                language, *(f"{name}: {seconds / 60:.1f} min" for name, seconds in times.items()), sep="   ", flush=True
            )


if __name__ == "__main__":
    main()
