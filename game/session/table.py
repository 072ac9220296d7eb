"""The owner of a table. Matches, lessons, puzzles and second tries are its subclasses."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.coach.grades import Graded, grade_actions
from game.coach.hints import Advice, advise
from game.coach.journey import Stop
from game.engine.actions import Action, Kind, NameTrump, Play
from game.engine.cards import Card
from game.engine.history import Aid, History
from game.engine.order import Group
from game.engine.view import View
from game.session import presenter, question
from game.session.characters import Character, characters_at
from game.session.intents import ChooseReceiver, ChooseTrump, Command, Intent, Pick, Viewer
from game.session.model import Bubble, Effect, Focus, Outcome, Sound, TableModel
from game.session.playback import Playback
from game.session.runner import MatchRunner
from game.session.turn import Turn
from game.session.user import User
from game.text import table as wording
from game.text.table import Names
from game.thinking import Job, Thinking

_KEY_GRACE = 0.15  # seconds; a key that was meant to hurry the last animation must not play a card


class TableSession:
    """Changes only in `handle`, `update`, `work` and `follow_settings`. Reading `model` changes nothing."""

    can_undo = False
    hidden: frozenset[str] = frozenset()  # see TableModel.hidden
    outcome: Outcome | None = None  # once it is set, the phase is "done"
    stop: Stop | None = None  # of the journey, if the session was started from the map
    viewer: Viewer
    _own_seat: int  # whose place is at the bottom
    _runner: MatchRunner
    _playback: Playback
    _turn: Turn | None
    _wants_hint: bool
    _hint: Job[Advice] | None
    _grading: tuple[View, Job[tuple[Graded, ...]]] | None = None

    def __init__(self, user: User) -> None:
        """A subclass then calls `_start`."""
        self._user = user
        self._effects: list[Effect] = []
        self._now = 0.0
        self._model: TableModel | None = None

    # What the window calls

    def handle(self, intent: Intent) -> None:
        """Does what the person asks for. An intent that does not fit the situation is ignored."""
        if self._turn and self._may_ask and (asked := question.after(self._turn, intent, self._runner.view)):
            self._ask(asked)
        else:
            self._handle(intent)
        self._model = None

    def update(self, seconds: float) -> None:
        """Lets time pass."""
        self._now += seconds
        self._observe()
        if self._wants_hint and self.is_busy:
            self._playback.hurry()
        elif not self._turn:
            self._wants_hint = False  # something else wants confirming first
        self._playback.update(seconds, self._stops_here)
        decision = self._runner.decision
        if self._stops_here() or not (self._playback.is_settled and decision and decision.seat == self._runner.seat):
            self._turn = None
        else:
            self._turn = self._turn or Turn(decision, self._now)
            self._continue_turn(self._turn)
        self.follow_settings()

    def work(self) -> bool:
        """Runs one slice of the coach's or a bot's thinking, and says whether there was any."""
        if worked := self._grade_for_question() or self._work() or self._grade_ahead():
            self._model = None
        return worked

    def follow_settings(self) -> None:
        """Takes up changed settings while no time passes, as under a dialog."""
        self._model = None

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    @property
    def model(self) -> TableModel:
        self._model = self._model or self._describe()
        return self._model

    @property
    def history(self) -> History:
        return self._runner.history

    @property
    def is_busy(self) -> bool:
        """Whether something is going on that `Command.HURRY` would skip."""
        is_waiting = self._turn or self._playback.awaits_player
        return not is_waiting and (self._playback.is_animating or not self._is_held)

    @property
    def is_over(self) -> bool:
        """Whether the last results have been shown for their time."""
        return self._playback.is_over

    # What a subclass may override

    def _observe(self) -> None:
        """Looks at what the table shows. Called in every update, and before each event."""

    @property
    def _is_held(self) -> bool:
        """Whether the table stands still and the player may not act."""
        return False

    @property
    def _open_seats(self) -> Iterable[int]:
        """Whose hands lie face up besides the viewer's."""
        return range(self.history.setup.players) if self.viewer == "everybody" else ()

    def _bubble(self) -> Bubble | None:
        """The session's own words for the owl."""
        return None

    def _advise(self, view: View) -> Thinking[Advice]:
        return advise(view)

    def _grade(self, view: View) -> Thinking[tuple[Graded, ...]]:
        return grade_actions(view)

    def _submit(self, actions: tuple[Action, ...]) -> None:
        """Plays the player's whole decision."""
        self._turn, self._wants_hint, self._hint = None, False, None
        self._runner.act(actions)

    def _refuse(self, turn: Turn, card: Card) -> None:
        """Turns down a card that the rules forbid. The model then has the reason."""
        self._turn = replace(turn, refused=card, lifted=None, warning=None)
        self._play_sound("refusal")

    def _select(self, turn: Turn, card: Card) -> None:
        """Selects a gift or a discard, or takes it back."""
        fits = turn.left or turn.selection_of(card)
        self._turn = turn.toggled(card) if fits else turn
        self._play_sound("click" if fits else "refusal")
        if not self._turn.left:
            self._effects.append(Focus(Command.CONFIRM))

    def _continue_turn(self, turn: Turn) -> None:
        """Moves the open turn on where that needs no input."""
        if not self._wants_hint:
            return
        if self._hint is None:
            self._hint = Job(self._advise(self._runner.view))
            self._note_help()
        if advice := self._hint.result:
            self._turn, self._wants_hint = turn.with_advice(advice), False
            self._effects.append(Focus(_confirming(advice.actions[0])))

    def _note_help(self) -> None:
        """Called when the player takes a hint or asks about a card."""
        self._runner.note(Aid.HINT)

    @property
    def _may_ask(self) -> bool:
        """Whether the owl answers "why not my card?" here."""
        return False

    def _work(self) -> bool:
        return bool(self._hint and self._hint.run()) or self._runner.work()

    def _voids(self, view: View) -> Sequence[frozenset[Group]]:
        """By seat, the suits to show as used up; empty for none."""
        return ()

    def _handle(self, intent: Intent) -> None:
        turn, runner = self._turn, self._runner
        match intent:
            case Pick() if turn and intent.card in runner.view.hand:
                self._pick(turn, intent)
            case Pick(card) if card in self.model.pressable:
                self._playback.go_on()
            case ChooseTrump(suit) if turn and NameTrump(suit) in runner.view.legal:
                self._submit((NameTrump(suit),))
            case Command.TAKE if turn and turn.asked_about:
                self._handle(question.taking(turn.asked_about))
            case ChooseReceiver(seat) if turn:
                self._turn = replace(turn, wanted_receiver=seat)
            case Command.CONFIRM if turn and not turn.left:
                self._submit(turn.selected)
            case Command.GO_ON:
                self._playback.go_on()
            case Command.HURRY if self.is_busy:
                self._playback.hurry()
            case Command.HINT | Command.CANCEL_HINT:
                self._wants_hint = intent == Command.HINT and not runner.is_watching
            case Command.UNDO if self.can_undo and runner.can_undo:
                runner.undo()
                self._reset()
            case Command.REDO if runner.can_redo:
                runner.redo()
                self._reset()

    def _describe(self) -> TableModel:
        runner, playback, turn = self._runner, self._playback, self._turn
        view, moment, bubble = runner.view, playback.moment, self._owl()
        marks = presenter.marks(view, moment, turn, bubble.cards if bubble else (), self.hidden)
        pressable = view.hand if turn and turn.decision.kind != Kind.TRUMP else ()
        offered = {Command.UNDO: self.can_undo and runner.can_undo, Command.REDO: runner.can_redo}
        offered[Command.ASK] = self._may_ask and turn is not None
        return TableModel(
            view=view,
            piles=presenter.with_open_hands(view, runner.state, self._open_seats),
            seat=self._own_seat,
            hand=view.hand if self._user.settings.high_cards_left else view.hand[::-1],
            plates=presenter.plates(view, self._characters, moment, self._voids(view)),
            marks=question.with_grades(marks, view, turn, self._user),
            animation=playback.animation,
            phase="done" if self.outcome else "play" if playback.phase == "results" else playback.phase,
            moment=moment,
            upcoming=runner.upcoming,
            turn=turn,
            pressable=marks.due if playback.awaits_player else pressable,
            commands=frozenset(command for command, is_offered in offered.items() if is_offered),
            can_ever_undo=self.can_undo,
            is_watching=runner.is_watching,
            is_hint_pending=self._wants_hint,
            prompt=self._prompt(),
            bubble=bubble,
            hidden=self.hidden,
        )

    # What a subclass calls, and the private parts

    def _start(self, runner: MatchRunner, is_open: bool = False) -> None:
        """Puts a match on the table. A fresh one is dealt out."""
        self._runner, self._own_seat = runner, runner.seat
        self.viewer = "everybody" if is_open else runner.seat
        self._reset(animated=runner.is_fresh)

    def _reset(self, animated: bool = False) -> None:
        """Starts showing the runner's present view, as after an undo."""
        self._turn, self._wants_hint, self._hint = None, False, None
        self._playback = Playback(self._runner, self._user, self._play_sound, animated)
        self._effects.append(Focus())

    def _stops_here(self) -> bool:
        self._observe()
        return self._is_held

    def _ask(self, asked: Turn) -> None:
        """Takes the turn in which a question has been opened, changed or closed."""
        if asked.question and not (self._turn and self._turn.question):
            self._note_help()
            self._user.tell_once(question.TOPIC)
        self._turn, self._wants_hint = asked, False

    def _grade_for_question(self) -> bool:
        turn = self._turn
        if not (turn and turn.question) or turn.question.grades:
            return False
        (job := self._grading_job()).run()
        self._turn = replace(turn, question=turn.question._replace(grades=job.result or ()))
        return True

    def _grade_ahead(self) -> bool:
        """For somebody who has asked before, the answer is worked out while they think."""
        return bool(self._turn) and self._may_ask and question.TOPIC in self._user.told and self._grading_job().run()

    def _grading_job(self) -> Job[tuple[Graded, ...]]:
        if self._grading is None or self._grading[0] is not self._runner.view:
            self._grading = self._runner.view, Job(self._grade(self._runner.view))
        return self._grading[1]

    def _pick(self, turn: Turn, pick: Pick) -> None:
        card, user = pick.card, self._user
        if turn.picks_cards:
            self._select(turn, card)
        elif turn.decision.kind != Kind.PLAY:
            return
        elif Play(card) not in self._runner.view.legal:
            self._refuse(turn, card)
        elif card != turn.lifted and (pick.by == "touch" or (pick.by == "mouse" and user.settings.lift_first)):
            self._turn = replace(turn, lifted=card)
        elif card == turn.lifted or pick.by != "key" or self._now - turn.began >= _KEY_GRACE * user.pace.motion:
            self._turn = replace(turn, refused=None)
            self._submit((Play(card),))

    def _play_sound(self, name: str) -> None:
        self._effects.append(Sound(name))

    @property
    def _characters(self) -> tuple[Character, ...]:
        return characters_at(self.history, self._own_seat, self._user.profile, self._user.words)

    @property
    def _names(self) -> Names:
        return Names(tuple(character.name for character in self._characters), self._runner.seat)

    def _owl(self) -> Bubble | None:
        playback, words, own = self._playback, self._user.words, self._bubble()
        if self._turn and (bubble := presenter.turn_bubble(self._runner.view, self._turn, words)):
            return bubble
        if self._turn and (bubble := question.bubble(self._runner.view, self._turn, self._user)):
            return bubble._replace(offers=own.offers) if own and own.offers else bubble
        if own and (self._is_held or not playback.awaits_player):
            return own
        return presenter.moment_bubble(playback.moment, playback.awaits_player, self._names, words)

    def _prompt(self) -> str:
        turn, view, words = self._turn, self._runner.view, self._user.words
        if turn and turn.lifted:
            return words.say("Once more to play it")
        if turn:
            request = wording.request(
                view, turn.decision.kind, turn.left_for_receiver, turn.receiver, self._names, words
            )
            # Somebody who only listens has not heard the trump being named.
            is_news = self._user.settings.read_aloud and turn.decision.kind == Kind.PLAY and not view.board.tricks
            return wording.with_trump(request, view.board, words) if is_news else request
        following = self._runner.upcoming if self._playback.moment else None
        return wording.news(view, following, self._playback.is_animating, self._names, words)


def _confirming(action: Action) -> Intent:
    """The intent that takes a hint which begins with this action."""
    if isinstance(action, Play):
        return Pick(action.card)
    return ChooseTrump(action.suit) if isinstance(action, NameTrump) else Command.CONFIRM
