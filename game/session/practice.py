"""A short set of fresh positions in which one skill, or one of several, finds the best move."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from game import ai
from game.ai.skills import SKILLS, Skill
from game.coach.grades import Graded, missing
from game.coach.hints import Advice
from game.coach.practice import SEAT, SMALLEST_HAND, Practice, Task, mixed_set, practice
from game.coach.verdict import Grade
from game.engine.actions import Action, Kind
from game.engine.events import Discarded, Gave, Received, Returned, TrumpNamed
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.piles import Piles
from game.engine.setup import Setup, stable_hash
from game.engine.view import View
from game.session.intents import Command, Intent
from game.session.mastery import note_practice
from game.session.model import Bubble, CardsGone, Focus, Mark, Offer, Outcome, SayAgain, ShownSkills, TableModel
from game.session.runner import MatchRunner, Point
from game.session.seating import fresh_seed
from game.session.table import TableSession
from game.session.turn import Turn, chosen_in
from game.session.user import User
from game.text import practice as wording
from game.thinking import Job, Thinking

POSITIONS = 5
_MOST_MIXED = 6


def tasks_for(skills: Sequence[Skill], seed: int) -> list[Task]:
    """Small hands first. A mixed set has one task that the highest card fails, and one that the lowest fails."""
    foils = [task for task in mixed_set(skills[0], seed) if task.foil and len(skills) > 1]
    count = max(POSITIONS - len(foils), min(len(skills), _MOST_MIXED))
    tasks = [Task(skills[place % len(skills)], stable_hash(seed, "own", place), 0) for place in range(count)] + foils
    random.Random(seed).shuffle(tasks)
    return [task._replace(size=SMALLEST_HAND + 3 * place // len(tasks)) for place, task in enumerate(tasks)]


class PracticeSession(TableSession):
    """A wrong move is not played: the owl says what it misses, and the player tries again."""

    def __init__(
        self,
        user: User,
        skills: Sequence[str],
        done: Callable[[Outcome], object] | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(user)
        self.skills, self.done = tuple(SKILLS[key] for key in skills), done
        self._tasks = tasks_for(self.skills, fresh_seed() if seed is None else seed)
        self._ready: list[Practice] = []
        self._search = Job(self._find_positions())
        self.position: Practice | None = None  # None during the introduction
        self._first_tries: list[bool] = []  # whether each was right and unaided
        self._opened = self._solved = 0
        self._tried: list[Action] = []  # in this position
        self._wants_next = False
        # The introduction covers a table that is never shown.
        rules = GAMES[self.skills[0].game]
        self._start(MatchRunner(History.begin(Setup.by_lot(rules, rules.presets(3)["standard"], 3, 0)), SEAT, {}))
        self._runner.jump(self.history)
        self._reset()
        self.hidden = frozenset({"plates", "trump", "answers"})

    def _find_positions(self) -> Thinking[None]:
        for task in self._tasks:
            self._ready.append((yield from practice(*task)))

    def _open(self, position: Practice) -> None:
        history = position.history
        self.position, self._tried, self._wants_next = position, [], False
        self._opened += 1
        counts_points = history.state.board.objective.counts_points
        self.hidden = frozenset({"roles"} if counts_points else {"roles", "score", "targets"})
        others = {seat: ai.new_bot("casual") for seat in range(history.setup.players) if seat != SEAT}
        self._runner = MatchRunner(history, SEAT, others)
        # What led up to the decision is shown too, as the skill may rest on it.
        self._runner.replay(SEAT, Point(1, 0))
        self._reset(animated=True)

    def update(self, seconds: float) -> None:
        if self._wants_next and self._opened < len(self._ready):
            self._open(self._ready[self._opened])
        super().update(seconds)

    def _handle(self, intent: Intent) -> None:
        if intent != Command.NEXT:
            super()._handle(intent)
        elif self._solved == len(self._tasks):
            self._finish()
        elif self._is_between:
            self._wants_next = True

    def _finish(self) -> None:
        right, words = sum(self._first_tries), self._user.words
        stars = 3 if right == len(self._tasks) else 2 if right > len(self._tasks) / 2 else 1
        if self.outcome is None:
            self.outcome = Outcome(self._title(), stars, wording.verdict(right, len(self._tasks), words))
            if self.done:
                self.done(self.outcome)

    def _note_try(self, was_right_unaided: bool) -> None:
        if self.position and len(self._first_tries) < self._opened:
            self._first_tries.append(was_right_unaided)
            note_practice(self._user, self.position.skill.key, was_right_unaided)

    def _note_help(self) -> None:
        self._note_try(False)

    def _advise(self, view: View) -> Thinking[Advice]:
        assert self.position
        yield
        return self.position.advice

    def _grade(self, view: View) -> Thinking[tuple[Graded, ...]]:
        """No move is just fine here: it either solves the position or is turned down."""
        assert self.position
        position, grades = self.position, (yield from super()._grade(view))
        missed = missing(view, position.advice)
        return tuple(
            replace(graded, grade=Grade.BEST)
            if graded.action in position.right
            else replace(graded, grade=Grade.COSTLY, reason=graded.reason if graded.grade == Grade.COSTLY else missed)
            for graded in grades
        )

    def _submit(self, actions: tuple[Action, ...]) -> None:
        assert self.position and self._turn
        self._tried.append(actions[0])
        self._note_try(is_right := actions[0] in self.position.right)
        if is_right:
            self._solved += 1
            self._play_sound("star")
            super()._submit(actions)
            self._effects.append(Focus())
        else:
            self._turn = Turn(self._turn.decision, self._turn.began)
            self._play_sound("refusal")
            self._effects += [SayAgain(), Focus()]

    def _work(self) -> bool:
        return super()._work() or self._search.run()

    @property
    def _is_between(self) -> bool:
        """Whether no position is waiting to be solved."""
        return self._solved == self._opened

    @property
    def _may_ask(self) -> bool:
        return True

    @property
    def _is_held(self) -> bool:
        """After the right move its trick is played out, and stays on the table."""
        if not (self.position and self._is_between):
            return self.position is None
        upcoming, board = self._runner.upcoming, self._runner.view.board
        if self.position.advice.actions[0].kind == Kind.PLAY:
            return len(board.trick) == board.players
        return not isinstance(upcoming, Discarded | Gave | Received | Returned | TrumpNamed)

    def _bubble(self) -> Bubble | None:
        words, position = self._user.words, self.position
        if self._wants_next and self._opened == len(self._ready):
            return Bubble(
                words.say("Let me find a good one for you …"), "thinking", offers=(Offer(Command.NEXT, "…", ""),)
            )
        onward = (Offer(Command.NEXT, words.say("Go on"), "next"),)
        if position is None:
            return Bubble(wording.introduction(self.skills, words), "pointing", offers=onward)
        if self._is_between:
            return Bubble(wording.praise(position, self._tried[-1], self._solved, words), "winning", offers=onward)
        if self._tried:
            return Bubble(wording.miss(position, len(self._tried), words), "thinking")
        if self._turn:
            return Bubble(wording.task(position, words)) if self._turn.decision.kind == Kind.PLAY else None
        is_earlier = position.view.board.tricks
        return Bubble(words.say("Watch closely which cards are played."), "pointing") if is_earlier else None

    def _title(self) -> str:
        return wording.title(self.skills, self._user.words)

    def _describe(self) -> TableModel:
        model, position = super()._describe(), self.position
        model = replace(model, title=self._title(), progress=self._solved / len(self._tasks))
        if position is None:
            phase = "done" if self.outcome else "play"
            return replace(model, phase=phase, piles=Piles(), hand=(), panel=ShownSkills(self.skills))
        shown = self._tried[-1:] if self._is_between else self._tried
        grades = {chosen_in(action): Mark(Grade.BEST if self._is_between else Grade.COSTLY) for action in shown}
        gone = tuple(card for trick in position.view.board.tricks for _, card in trick.plays)
        if len(self.skills) == 1 or self._tried:
            # In a mixed set, the skill's name would give the answer away.
            model = replace(model, skill=position.skill, title=self._user.words.say(position.skill.name))
        panel = CardsGone(gone) if gone and self._turn else None
        return replace(model, marks=model.marks._replace(grades=model.marks.grades or grades, new=()), panel=panel)
