"""A lesson at the table. `LessonRun` follows the lesson's script; this joins it to the turn and the profile."""

from dataclasses import replace

from game.coach.hints import Advice
from game.coach.lessons.lines import Line
from game.coach.lessons.model import Answer, Lesson, LineKind, Spot
from game.engine.actions import Action, Play
from game.engine.cards import Card
from game.engine.view import View
from game.session import lesson_progress
from game.session.intents import AnswerQuiz, Command, Intent
from game.session.lesson_run import LessonRun
from game.session.model import Bubble, Focus, Offer, Outcome, Panel, Quiz, SayAgain, ShownCards, TableModel, Welcome
from game.session.moments import MustReturn, MustShow
from game.session.table import TableSession
from game.session.turn import Turn
from game.session.user import User
from game.text.lessons import verdict, word_line
from game.text.table import Names
from game.text.words import Words
from game.thinking import Thinking


def line_bubble(line: Line, names: Names, words: Words, is_glad: bool = False) -> Bubble:
    """A line of a lesson as the owl says it."""
    cards = tuple(pointer for pointer in line.pointers if isinstance(pointer, Card))
    spots = tuple(pointer for pointer in line.pointers if isinstance(pointer, Spot))
    if line.fault is not None or line.kind == LineKind.QUIZ:
        mood = "thinking"
    else:
        mood = "winning" if is_glad else "pointing" if line.pointers or line.show else "calm"
    offers = (Offer(Command.GO_ON, words.say("Go on"), "next"),) if line.kind == LineKind.SAY else ()
    return Bubble(word_line(line, names.by_seat, words), mood, cards, spots, offers)


class LessonSession(TableSession):
    """Begins where the lesson was left, and stores the place in it and, at its end, the stars."""

    def __init__(self, user: User, lesson: Lesson) -> None:
        super().__init__(user)
        self.run = LessonRun(lesson, lesson_progress.bookmark_of(user.profile, lesson))
        self._stored_at: object = None
        self._revealed: Answer | None = None
        self._start(self.run.runner, self.run.exercise.is_open)
        self._observe()

    def update(self, seconds: float) -> None:
        run = self.run
        if run.runner is not self._runner:
            self._start(run.runner, run.exercise.is_open)
        super().update(seconds)
        if self._stored_at != (place := (run.line, run.is_over)):
            self._stored_at = place
            if (profile := lesson_progress.with_run(self._user.profile, run)) != self._user.profile:
                self._user.store.update(profile)
        if run.is_over:
            words = self._user.words
            self.outcome = Outcome(
                words.say(run.lesson.title), run.stars, verdict(run.stars, bool(run.exercise.cues), words)
            )

    @property
    def _is_quiz(self) -> bool:
        return self.run.line is not None and self.run.line.kind == LineKind.QUIZ

    def _observe(self) -> None:
        if self.run.runner is self._runner:
            if not self._playback.is_animating:
                self.run.update()
            self.hidden = self.run.exercise.hidden | ({"answers"} if self._is_quiz else set())

    @property
    def _is_held(self) -> bool:
        return self.run.holds or self.run.runner is not self._runner

    def _handle(self, intent: Intent) -> None:
        match intent:
            case Command.GO_ON if self.run.holds:
                # The owl has spoken for the moment on the table, unless a card still has to be handed over.
                if not isinstance(self._playback.moment, MustReturn | MustShow):
                    self._playback.go_on()
                self.run.go_on()
                self._effects.append(Focus())
            case Command.HINT if self._is_quiz:
                self._revealed = self.run.reveal()
                self._effects.append(Focus(AnswerQuiz(self._revealed)))
            case AnswerQuiz(choice) if self._is_quiz:
                self._answer(choice)
            case _:
                super()._handle(intent)

    def _answer(self, choice: Answer) -> None:
        if self.run.answer(choice):
            self._revealed = None
            self._play_sound("star")
            return
        self._object()
        if self.run.line and len(self.run.line.ruled_out) > 1:
            self._revealed = self.run.reveal()

    def _submit(self, actions: tuple[Action, ...]) -> None:
        """Submits the actions, unless the lesson rejects them."""
        if self.run.allows(actions):
            super()._submit(actions)
        elif self._turn:
            # All is put back: if a card was left out, there has to be room to pick it.
            self._turn = Turn(self._turn.decision, self._turn.began)
            self._object()

    def _refuse(self, turn: Turn, card: Card) -> None:
        # A step has its own words for a forbidden card. In free play the table's explanation stands.
        if self.run.step:
            self._submit((Play(card),))
        else:
            super()._refuse(turn, card)

    def _select(self, turn: Turn, card: Card) -> None:
        if turn.left and not turn.selection_of(card) and not self.run.allows_picking(card):
            self._turn = replace(turn, advice=None)
            self._object()
        else:
            super()._select(turn, card)

    def _object(self) -> None:
        self._play_sound("refusal")
        self._effects.append(SayAgain())

    def _advise(self, view: View) -> Thinking[Advice]:
        actions = self.run.hint()
        yield
        return Advice(actions)

    def _bubble(self) -> Bubble | None:
        line = self.run.line
        return line_bubble(line, self._names, self._user.words, self.run.is_praising) if line else None

    def _panel(self) -> Panel | None:
        line = self.run.line
        if line and self._is_quiz:
            return Quiz(line.choices, line.show, line.ruled_out, self._revealed)
        if line and line.show:
            return ShownCards(line.show)
        return Welcome() if self.run.holds and "plates" in self.hidden else None

    def _describe(self) -> TableModel:
        model, run = super()._describe(), self.run
        pointers = run.line.pointers if run.line and not (self._turn and self._turn.refused) else ()
        return replace(
            model,
            marks=model.marks._replace(pointed=tuple(card for card in model.hand if card in pointers)),
            title=self._user.words.say(run.lesson.title),
            progress=run.progress,
            panel=self._panel(),
        )
