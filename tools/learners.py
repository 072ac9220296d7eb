"""Simulated learners who walk the journey by its one button, through the real sessions.

    python -m tools.learners [hinter guesser pupil] [--seed 1]

The hinter only presses Hint, the guesser picks at random, and the pupil plays by the skills whose lessons are done.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from game.ai import skills
from game.ai.levels import supposing
from game.coach.journey import Stop, chapters
from game.engine.actions import Action, Give, NameTrump
from game.session import journey, mastery
from game.session.intents import AnswerQuiz, ChooseReceiver, ChooseTrump, Command, Intent, Pick
from game.session.journey_sessions import session_for
from game.session.lesson import LessonSession
from game.session.model import Quiz, TableModel
from game.session.table import TableSession
from game.session.user import User
from game.storage.store import Store

STEPS_A_DAY = 8
_MOST_UPDATES = 20_000  # in one step


class DeadEnd(AssertionError):
    pass


class Guesser:
    def __init__(self, user: User, seed: int) -> None:
        self.user, self.dice = user, random.Random(seed)
        self.steps = Counter[str]()  # by the kind of stop
        self.day = date(2030, 1, 1)
        user.today = lambda: self.day
        journey.begin(user)

    @property
    def mastered(self) -> list[str]:
        return [key for key in skills.SKILLS if mastery.level_of(self.user.profile, key) == mastery.Level.MASTERED]

    @property
    def has_finished(self) -> bool:
        return journey.is_finished(self.user.profile, chapters()[-1])

    def take_step(self) -> Stop:
        """Presses the large button, and plays whatever comes until the map is back."""
        stop = journey.next_step(self.user.profile, self.day)
        session = session_for(self.user, stop)
        for _ in range(_MOST_UPDATES):
            session.update(10)
            while session.work():
                pass
            self.user.store.close()  # waits for the writer
            if session.outcome:
                self.steps[type(stop).__name__] += 1
                self.day += timedelta(self.steps.total() % STEPS_A_DAY == 0)
                return stop
            for intent in self._intents(session, session.model):
                session.handle(intent)
        raise DeadEnd(f"{stop.key} does not end: {session.model.spoken}")

    def _intents(self, session: TableSession, model: TableModel) -> Iterator[Intent]:
        if model.bubble and model.bubble.offers:
            yield model.bubble.offers[-1].command
        elif model.phase == "results":
            yield Command.GO_ON
        elif isinstance(model.panel, Quiz):
            yield self.answer(session, model.panel)
        elif model.turn and not model.is_hint_pending:
            yield from self.decide(session, model)

    def answer(self, session: TableSession, quiz: Quiz) -> Intent:
        return AnswerQuiz(self.dice.choice(quiz.choices))

    def decide(self, session: TableSession, model: TableModel) -> Iterator[Intent]:
        assert model.turn
        if not model.turn.left:
            yield Command.CONFIRM
        else:
            yield _intent_for(self.dice.choice(model.view.legal))


class Hinter(Guesser):
    def answer(self, session: TableSession, quiz: Quiz) -> Intent:
        return Command.HINT if quiz.revealed is None else AnswerQuiz(quiz.revealed)

    def decide(self, session: TableSession, model: TableModel) -> Iterator[Intent]:
        assert model.turn
        if model.turn.advice is None:
            yield Command.HINT
        else:
            yield Command.CONFIRM if model.turn.picks_cards else _intent_for(model.turn.advice.actions[0])


class Pupil(Guesser):
    """Follows the owl in a lesson. Anywhere else, a choice that is turned down is followed by guesses."""

    _tried: object = None

    def answer(self, session: TableSession, quiz: Quiz) -> Intent:
        assert isinstance(session, LessonSession) and session.run.step
        return AnswerQuiz(session.run.step.right[0])

    def decide(self, session: TableSession, model: TableModel) -> Iterator[Intent]:
        assert model.turn
        if self._tried is model.view:
            yield from super().decide(session, model)
            return
        self._tried = model.view
        for action in session.run.solution() if isinstance(session, LessonSession) else self._by_skills(model):
            if isinstance(action, Give):
                yield ChooseReceiver(action.receiver)
            yield _intent_for(action)
        if model.turn.picks_cards:
            yield Command.CONFIRM

    def _by_skills(self, model: TableModel) -> Iterator[Action]:
        untaught = (
            key for key, skill in skills.SKILLS.items() if f"lesson:{skill.lesson}" not in self.user.profile.stars
        )
        playbook, view = skills.textbook(model.board).without(*untaught), model.view
        while view.decision:
            yield (action := playbook.choose(skills.Situation.of(view), self.dice))
            if view.decision.remaining == 1:
                return
            view = supposing(view, action)


def _intent_for(action: Action) -> Intent:
    return ChooseTrump(action.suit) if isinstance(action, NameTrump) else Pick(action.card)


LEARNERS = {"hinter": Hinter, "guesser": Guesser, "pupil": Pupil}


def walk(learner: Guesser, most_tries: int) -> None:
    """To the end of the journey, or until its last game has been played so many times."""
    while most_tries and not learner.has_finished:
        most_tries -= journey.is_last(learner.take_step())
        if learner.steps.total() > 600:
            raise DeadEnd(f"the journey does not get past {journey.place(learner.user.profile).key}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("learners", nargs="*", default=list(LEARNERS))
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    for name in chosen.learners:
        with tempfile.TemporaryDirectory() as folder:
            learner = LEARNERS[name](User(Store(Path(folder))), chosen.seed)
            walk(learner, 40 if name == "pupil" else 2)
            print(f"{name}: finished {learner.has_finished}, mastered {len(learner.mastered)}, {dict(learner.steps)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
