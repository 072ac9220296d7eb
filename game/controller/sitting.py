"""One match as one seat lives through it. The state changes at once; the table is handed the steps one by one."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from game.coach.hints import Advice, advise
from game.controller.jobs import Job
from game.controller.movers import Mover, bots_of
from game.engine.actions import Action, Decision
from game.engine.events import Event
from game.engine.history import Aid, History
from game.engine.state import State, opening
from game.engine.view import OpenView, View
from game.thinking import Thinking


class Saver(Protocol):
    @property
    def busy(self) -> bool: ...

    def save_match(self, history: History) -> None: ...


@dataclass(frozen=True, eq=False)
class Step:
    """An event and the view after it."""

    _state: State
    seat: int

    @cached_property
    def view(self) -> View:
        return self._state.view(self.seat)

    @property
    def event(self) -> Event:
        return self.view.events[-1]

    @property
    def open_view(self) -> OpenView:
        return self._state.open_view()


class Sitting:
    def __init__(
        self,
        history: History,
        seat: int,
        movers: Mapping[int, Mover] | None = None,
        saver: Saver | None = None,
        adviser: Callable[[View], Thinking[Advice]] = advise,
    ) -> None:
        """With a mover for `seat` too, the player only watches."""
        self.history = history
        self.seat = seat
        self.movers = bots_of(history) if movers is None else movers
        self._saver = saver
        self._adviser = adviser
        self._steps: deque[Step] = deque()
        self._chosen: tuple[Action, ...] = ()  # waits for the previous write
        self._undone: list[History] = []
        self._move: Job[Action] | None = None
        self._advice: Job[Advice] | None = None
        self.step = Step(history.state, seat)
        self.is_fresh = not history.actions and not history.is_over
        if self.is_fresh:
            self._queue(opening(history.setup))
            self.advance()
        self._save()

    @property
    def view(self) -> View:
        return self.step.view

    @property
    def upcoming(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def is_watching(self) -> bool:
        return self.seat in self.movers

    @property
    def decision(self) -> Decision | None:
        """What the player has to decide, once every step has been shown."""
        decision = self.history.state.decision
        waiting = decision and decision.seat not in self.movers and not self._steps and not self._chosen
        return decision if waiting else None

    @property
    def advice(self) -> Advice | None:
        return self._advice.result if self._advice else None

    def advance(self) -> None:
        self.step = self._steps.popleft()

    def act(self, actions: Sequence[Action]) -> None:
        """Takes the player's whole decision. Raises IllegalAction, and changes nothing, if any part is refused."""
        state = self.history.state
        for action in actions:
            state = state.apply(action)[-1]
        self._chosen = tuple(actions)
        self._undone.clear()
        self._advice = None
        self.work()

    def work(self) -> bool:
        """Does one slice of what is pending, and says whether there was any."""
        decision = self.history.state.decision
        if decision is None:
            return False
        if self._advice and self._advice.run():
            return True
        if not self._chosen and decision.seat in self.movers:
            self._move = self._move or Job(self.movers[decision.seat].think(self.history.state.view(decision.seat)))
            if self._move.run():
                return True
            # A bot thinks while the table moves, but acts only when the player has seen everything before.
            if self._move.result and not self._steps:
                self._chosen = (self._move.result,)
        if not self._chosen or (self._saver and self._saver.busy):
            return False
        for action in self._chosen:
            states = self.history.state.apply(action)
            self.history = self.history.extended(action, states[-1])
            self._queue(states)
        self._chosen, self._move = (), None
        self._save()
        return True

    def ask_advice(self) -> None:
        if self.decision and not self._advice:
            self._advice = Job(self._adviser(self.view))
            self.note(Aid.HINT)

    def note(self, aid: Aid) -> None:
        if aid not in self.history.metadata.aids and not self.history.is_over:
            self.history = self.history.with_aid(aid)
            self._save()

    def _undo_point(self) -> int | None:
        # A scored round stays scored, also while its last trick is still on the table.
        state = self.history.state
        if self.is_watching or state.decision is None or state.board.round != self.view.board.round:
            return None
        return next(reversed(self.history.decisions_of(self.seat, state.board.round)), None)

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Back to the player's previous decision in this round, with the bots' replies."""
        if (point := self._undo_point()) is not None:
            self._undone.append(self.history)
            self.jump(self.history.rewound(point).with_aid(Aid.UNDO))

    def redo(self) -> None:
        if self._undone:
            self.jump(replace(self._undone.pop(), metadata=self.history.metadata))

    def close(self, give_up: bool) -> None:
        """Ends the match now: the player gives up, or stops it as it stands."""
        if not self.history.is_over:
            self._undone.clear()
            self.jump(self.history.closed(self.seat if give_up else None))

    def jump(self, history: History) -> None:
        """Snaps to another point of the match. Whatever was being thought is dropped."""
        self.history = history
        self._steps.clear()
        self._chosen = ()
        self._move = self._advice = None
        self.step = Step(history.state, self.seat)
        self._save()

    def _queue(self, states: Iterable[State]) -> None:
        for state in states:
            if state.events[-1].seen_by(self.seat):
                self._steps.append(Step(state, self.seat))
            elif self._steps:
                # Nothing to see, but the step before must now carry the decision that follows.
                self._steps[-1] = Step(state, self.seat)

    def _save(self) -> None:
        if self._saver:
            self._saver.save_match(self.history)
