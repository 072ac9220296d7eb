"""Follows a lesson's script: which line is due, whether an answer is right, and the stars."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.coach.lessons.lines import Line, Remarks
from game.coach.lessons.model import PLAYER, Answer, Exercise, Lesson, LessonStep, LineKind, answer_of, is_among
from game.coach.lessons.script import Script
from game.coach.lessons.situations import TURNS, has_won
from game.coach.lessons.triggers import TRIGGERS
from game.engine.actions import Action, Decision, Kind
from game.engine.cards import Card
from game.engine.events import Event, RoundScored
from game.engine.history import History
from game.engine.state import State
from game.engine.view import View
from game.session.runner import MatchRunner

_HINT_SLIPS = 2  # so one hint leaves two stars, and a second one leaves one


class Bookmark(NamedTuple):
    exercise: int = 0
    slips: int = 0
    moves: tuple[int, ...] = ()  # of a round played freely, each as its place among the legal actions


class LessonRun:
    def __init__(self, lesson: Lesson, bookmark: Bookmark | None = None) -> None:
        self.lesson = lesson
        if bookmark is None or bookmark.exercise >= len(lesson.exercises):
            bookmark = Bookmark()
        self.slips = bookmark.slips
        self.is_over = False
        self.line: Line | None = None
        self._begin(bookmark.exercise, bookmark.moves)

    def _begin(self, index: int, moves: Sequence[int] = ()) -> None:
        self.index = index
        exercise = self.exercise
        history = _replayed(exercise, moves)
        agents = dict.fromkeys(range(PLAYER + 1, exercise.setup.players), Script(exercise.script))
        self.runner = MatchRunner(history, PLAYER, agents)
        self._steps = [] if history.actions else list(exercise.steps)
        self._remarks = Remarks(exercise.cues)
        self._explained: set[str] = set()
        self._last_stop: View | None = None
        self._tries = 0

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.index]

    @property
    def step(self) -> LessonStep | None:
        """The step that the line belongs to; None between steps and in free play."""
        return self._steps[0] if self._steps and self.line else None

    @property
    def holds(self) -> bool:
        """Whether the table has to stand still."""
        return self.is_over or (self.line is not None and self.line.kind != LineKind.ASK)

    @property
    def is_praising(self) -> bool:
        """The last step of a scripted exercise is said once everything has been done right."""
        return len(self._steps) == 1 and not self.exercise.cues

    @property
    def stars(self) -> int:
        return 3 if not self.slips else 2 if self.slips <= 2 else 1

    @property
    def progress(self) -> float:
        """How much of the lesson lies behind, from 0 to 1."""
        if self.exercise.cues:
            view = self.runner.view
            played = sum(len(trick.plays) for trick in view.board.tricks)
            done = played / (played + len(view.board.trick) + sum(view.hand_sizes) + view.stock_size)
        else:
            done = 1 - len(self._steps) / len(self.exercise.steps)
        return (self.index + done) / len(self.lesson.exercises)

    @property
    def bookmark(self) -> Bookmark:
        history = self.runner.history
        if not self.exercise.cues:
            return Bookmark(self.index, self.slips)
        # Up to the player's latest turn, so that a resumed round always has something left to play.
        turns = [at for at, state in enumerate(history.states) if _is_players_turn(state)]
        played = history.actions[: turns[-1] if turns else 0]
        moves = (state.legal_actions().index(action) for state, action in zip(history.states, played, strict=False))
        return Bookmark(self.index, self.slips, tuple(moves))

    def update(self) -> None:
        """Takes up the next line if it is due. Call it whenever the table is at rest."""
        if self.line or self.is_over:
            return
        view, coming = self.runner.view, self.runner.upcoming
        if self._steps:
            if self._is_due(self._steps[0], view, coming):
                step = self._steps[0]
                self.line = Line(step.kind, step.text, step.pointers, step.show, step.choices)
        elif self.exercise.cues:
            self._remarks.notice(view, coming)
            self.line = self._remarks.line or self._prompt(view)
            if not self.line and isinstance(coming, RoundScored):
                self.slips += not has_won(view)
                self._finish_exercise()

    def go_on(self) -> None:
        """The player has read a line that waits."""
        if self.line and self.line.kind == LineKind.SAY:
            self._remarks.go_on()
            self._close_line()

    def answer(self, choice: Answer) -> bool:
        """Takes an answer to a quiz, and says whether it is right."""
        return self.line is not None and self.line.kind == LineKind.QUIZ and self._judge((choice,))

    def reveal(self) -> Answer:
        """The answer to a quiz, at the price of a star."""
        assert self.step
        self._slip(_HINT_SLIPS)
        return self.step.right[0]

    def allows(self, actions: Sequence[Action]) -> bool:
        """Judges the player's whole decision before it is made. The caller then has to make an allowed one."""
        if self.line is None or self.line.kind != LineKind.ASK:
            return False
        if self.step is None and any(action not in self.runner.view.legal for action in actions):
            return False
        return self._judge(tuple(map(answer_of, actions)))

    def allows_picking(self, card: Card) -> bool:
        """Judges one card of several as it is picked. Only one that is left out has to wait for the whole decision."""
        if self.step and not is_among(card, self.step.right):
            return self._judge((card,))
        if self.step and self.line and self.line.fault and self.line.fault not in self.step.needs:
            # The objection has been met, so the owl asks again.
            self.line = replace(self.line, text=self.step.text, fault=None)
        return True

    def solution(self) -> tuple[Action, ...]:
        """A right decision for the line that asks for one."""
        view, step = self.runner.view, self.step
        assert view.decision and self.line
        if step:
            right, first = step.right, step.needs
        else:
            first = tuple(card for card in self.line.pointers if isinstance(card, Card))
            right = (first[0].suit,) if view.decision.kind == Kind.TRUMP else first
        fitting = (action for action in view.legal if is_among(answer_of(action), right))
        return tuple(sorted(fitting, key=lambda action: answer_of(action) not in first))[: view.decision.remaining]

    def hint(self) -> tuple[Action, ...]:
        """The solution, at the price of a star unless there is no other choice."""
        actions = self.solution()
        if len(self.runner.view.legal) > len(actions):
            self._slip(_HINT_SLIPS)
        return actions

    def _is_due(self, step: LessonStep, view: View, coming: Event | None) -> bool:
        if not step.when:
            return True
        if step.when == "turn":
            return self.runner.decision is not None
        return self.runner.view is not self._last_stop and TRIGGERS[step.when](view, coming)

    def _prompt(self, view: View) -> Line | None:
        if self.runner.decision:
            for when, text, again in self.exercise.cues:
                if when in TURNS and (cards := TURNS[when](view)):
                    is_known = when in self._explained
                    self._explained.add(when)
                    return Line(LineKind.ASK, again if again and is_known else text, cards)
        return None

    def _judge(self, picked: Sequence[Answer]) -> bool:
        step = self.step
        fault = step.fault(picked) if step else None
        if step is None or fault is None:
            self._close_line()
            return True
        assert self.line
        self._slip()
        pointers = self.line.pointers
        if (self._tries > 1 or len(self.runner.view.hand) <= 2) and step.kind == LineKind.ASK:
            # Words have not helped, or only one card is left to try, so the owl points.
            solution = [answer_of(action) for action in self.solution()]
            pointers = tuple(card for card in self.runner.view.hand if is_among(card, solution))
        text, ruled_out = step.explanation(fault) or step.text, (*self.line.ruled_out, fault)
        self.line = replace(self.line, text=text, pointers=pointers, fault=fault, ruled_out=ruled_out)
        return False

    def _slip(self, weight: int = 1) -> None:
        self.slips += 0 if self._tries else weight
        self._tries += 1

    def _close_line(self) -> None:
        del self._steps[:1]
        self.line, self._tries, self._last_stop = None, 0, self.runner.view
        if not self._steps and not self.exercise.cues:
            self._finish_exercise()

    def _finish_exercise(self) -> None:
        if self.index + 1 < len(self.lesson.exercises):
            self._begin(self.index + 1)
        else:
            self.is_over = True


def _is_players_turn(state: State) -> bool:
    return state.board.round == 1 and state.decision == Decision(Kind.PLAY, PLAYER)


def _replayed(exercise: Exercise, moves: Sequence[int]) -> History:
    """Moves that do not fit, as after a lesson has been rewritten, give a fresh start."""
    start = history = History.begin(exercise.setup)
    for move in moves if exercise.cues else ():
        legal = history.state.legal_actions()
        if move >= len(legal):
            return start
        history = history.after(legal[move])
    return history if _is_players_turn(history.state) else start
