"""A match of several people at one screen, with a hand-over between them or with their cards on the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.coach.lessons.model import Cue
from game.engine.events import Drew, Received, Returned, RoundScored, Shown, TalonTaken
from game.engine.history import Aid, History
from game.engine.state import State
from game.session import pace
from game.session.animation import Animation
from game.session.intents import Command, Intent
from game.session.match import MatchSession
from game.session.model import Bubble, HandOver, Offer, TableModel
from game.session.runner import MatchRunner, Point, point_of
from game.session.seating import people_at
from game.session.user import User
from game.text import table as table_wording
from game.text import together as wording
from game.text.table import NO_SEAT, Names

# Once one of these has happened, taking a decision back would leave somebody knowing a card that is not theirs.
_REVEALING = (Received, TalonTaken, Drew)


class SharedRunner(MatchRunner):
    """Undo takes back the latest decision of any person. With hidden hands, only that person may ask for it."""

    holder = NO_SEAT  # who had the screen last

    def _undo_point(self) -> int | None:
        history, state = self.history, self.history.state
        if state.decision is None or state.board.round != self.view.board.round:
            return None
        points = (point for seat in history.metadata.people for point in history.decisions_of(seat, state.board.round))
        point = max(points, default=None)
        if point is None or not is_secret(history):
            return point
        since = state.events[len(history.states[point].events) :]
        is_revealed = any(isinstance(event, _REVEALING) for event in since)
        return point if history.seat_of(point) == self.holder and not is_revealed else None


def is_secret(history: History) -> bool:
    """Whether there are people who must not see each other's cards."""
    return len(history.metadata.people) > 1 and Aid.CARDS_ON_TABLE not in history.metadata.aids


class TogetherSession(MatchSession):
    """Shows the table to one person at a time, and the end of each round to all of them."""

    _runner_class = SharedRunner
    _runner: SharedRunner

    def __init__(self, user: User, history: History) -> None:
        self._people = people_at(history, user.profile)
        self._is_secret = is_secret(history)
        self._hand_over: HandOver | None = None
        self._seen = {seat: _after_last_action(history, seat) for seat in self._people}
        self._announces = bool(history.setup.head_start) and not history.actions and not self._is_secret
        super().__init__(user, history)
        user.company = tuple(self._people.values())
        last_round = max(self._seen.values()).round
        if self._is_secret and history.actions and last_round < history.state.board.round:
            # The record does not say whether they saw the results before the match was left.
            self._runner.replay(NO_SEAT, max(min(self._seen.values()), Point(history.state.board.round - 1, 0)))
            self._pass_to(NO_SEAT)
        else:
            self._pass_to(self._next_person())

    def follow_settings(self) -> None:
        self._model = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._hand_over and (seat := self._due_seat()) != self._runner.seat:
            self._pass_to(seat)

    def _handle(self, intent: Intent) -> None:
        if intent == Command.UNDO and self._runner.can_undo:
            super()._handle(intent)
            now = point_of(self.history.state)
            self._seen = {seat: min(seen, now) for seat, seen in self._seen.items()}
            if self._next_person() != self._runner.seat:
                self._pass_to(self._next_person())
            self._is_undone = True
        elif self._hand_over:
            if intent == Command.GO_ON:
                self._take_over(self._hand_over.seat)
        elif intent == Command.GO_ON and self._announces:
            self._announces = False
        elif intent in (Command.GIVE_UP, Command.STOP):
            if intent == Command.STOP or self._runner.seat != NO_SEAT:
                super()._handle(intent)
                self._announces = False
                self._turn_table(NO_SEAT)
        elif intent != Command.CLAIM and (intent != Command.HINT or self._user.settings.hints_together):
            super()._handle(intent)

    # Who looks

    def _due_seat(self) -> int:
        """Who should be looking when the next event is shown; NO_SEAT for the whole table."""
        runner = self._runner
        if not self._playback.is_due or self._announces:
            return runner.seat
        if isinstance(runner.upcoming, RoundScored) or runner.view.board.winners:
            return NO_SEAT
        if runner.seat == NO_SEAT:
            return self._next_person() if isinstance(runner.view.events[-1], RoundScored) else NO_SEAT
        if runner.decision:
            return runner.decision.seat
        return runner.seat if self._is_secret else self._concerned()

    def _concerned(self) -> int:
        """The person whom the coming return or showing of cards concerns, or else the one who is looking."""
        for event in self._runner.pending:
            if isinstance(event, Returned | Shown):
                pair = (event.giver, event.receiver) if isinstance(event, Returned) else (event.seat, event.witness)
                if self._runner.seat in pair:
                    break
                if people := [seat for seat in pair if seat in self._people]:
                    return people[0]
        return self._runner.seat

    def _next_person(self) -> int:
        """Who decides next, if the bots before them act in any way at all. A wrong guess costs one more hand-over."""
        state: State = self.history.state
        while state.decision and state.decision.seat not in self._people:
            state = state.apply(state.legal_actions()[0])[-1]
        return state.decision.seat if state.decision else self._own_seat

    def _pass_to(self, seat: int) -> None:
        runner = self._runner
        if not self._is_secret:
            self._turn_table(seat)
            return
        if runner.holder == runner.seat != NO_SEAT:
            self._seen[runner.seat] = point_of(runner.state)
        self._hand_over = HandOver(seat, tuple(self._people))
        self._look(NO_SEAT)
        runner.change_seat(NO_SEAT)
        self._reset()
        self._user.look_as(self._people.get(seat))  # the call is read aloud as that person likes it

    def _take_over(self, seat: int) -> None:
        """Shows the seat what has happened since it last looked. The whole table sees what any of them has missed."""
        runner, self._hand_over = self._runner, None
        since = min(self._seen.values()) if seat == NO_SEAT else self._seen[seat]
        # Everybody has seen the end of the previous round.
        since = max(since, Point(runner.view.board.round + self._is_between_rounds, 0))
        self._look(seat)
        runner.holder = seat
        runner.replay(seat, since)
        self._reset(animated=not since.events)
        if since.events and runner.state.decision:
            self._playback.rest(pace.FIND_YOUR_CARDS * self._user.motion)

    @property
    def _is_between_rounds(self) -> bool:
        return isinstance(self._runner.view.events[-1], RoundScored)

    def _turn_table(self, seat: int) -> None:
        """Brings the seat's place to the bottom, while the match goes on where it is."""
        self._look(seat)
        self._turn, self._wants_hint, self._hint, self._check = None, False, None, None
        if seat != self._runner.seat:
            self._runner.change_seat(seat)
            if seat != NO_SEAT and not self._playback.is_animating:
                self._playback.animation = Animation(flight=pace.TURN_TABLE * self._user.motion)

    def _look(self, seat: int) -> None:
        self.viewer = "nobody" if seat == NO_SEAT else seat
        self._own_seat = self._own_seat if seat == NO_SEAT else seat
        self._user.look_as(self._people.get(seat))

    # What the table shows

    @property
    def _may_ask(self) -> bool:
        return self._user.settings.hints_together

    @property
    def _is_held(self) -> bool:
        if self._hand_over or (self._announces and not self._playback.is_animating):
            return True
        return self._due_seat() != self._runner.seat

    @property
    def _open_seats(self) -> Iterable[int]:
        return () if self._is_secret else self._people

    def _cues(self) -> Sequence[Cue]:
        return ()  # the family explains, and the owl's remarks would be meant for one of them

    def _profiles(self) -> dict[int, str]:
        return {seat: person.profile for seat, person in self._people.items() if self._user.store.find(person.profile)}

    def _bubble(self) -> Bubble | None:
        if not self._announces or self._playback.is_animating:
            return None
        words = self._user.words
        text = wording.head_starts(self.history.setup.head_start, self._names, words)
        return Bubble(text, offers=(Offer(Command.GO_ON, words.say("Go on"), "next"),))

    def _owl(self) -> Bubble | None:
        bubble = None if self._hand_over else super()._owl()
        if bubble and self._is_secret:
            is_refusal = bool(self._turn and self._turn.refused)
            return bubble._replace(aloud=wording.instead_of_secret(is_refusal, self._user.words))
        return bubble

    def _prompt(self) -> str:
        runner, words = self._runner, self._user.words
        if self._hand_over:
            return ""
        if self._is_secret or len(self._people) == 1:
            return super()._prompt()
        if self._turn:
            return words.say("{name}! {request}", name=self._names[runner.seat], request=super()._prompt())
        # All of them are reading, so nobody is "you".
        names, following = Names(self._names.by_seat, NO_SEAT), runner.upcoming if self._playback.moment else None
        return table_wording.news(runner.view, following, self._playback.is_animating, names, words)

    def _describe(self) -> TableModel:
        model = super()._describe()
        withheld = {Command.CLAIM}  # the others have to play their cards themselves
        if self._runner.seat == NO_SEAT:
            withheld |= {Command.GIVE_UP, Command.REDO}
        return replace(
            model,
            phase="hand-over" if self._hand_over else model.phase,
            hand_over=self._hand_over,
            commands=model.commands - withheld,
            people=tuple(self._people),
            is_secret=self._is_secret,
            offers_hints=self._user.settings.hints_together and self._runner.seat != NO_SEAT,
        )


def _after_last_action(history: History, seat: int) -> Point:
    """How far a person has surely watched a match that is resumed."""
    last = next((index for index in reversed(range(len(history.actions))) if history.seat_of(index) == seat), None)
    if last is None:
        return Point(1, 0)
    before = point_of(history.states[last])
    return before._replace(events=before.events + 1)
