"""A match in progress: applies actions, runs the bots, saves, and queues the events for display."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from game.engine.actions import Action, Decision
from game.engine.events import Event
from game.engine.history import Aid, History
from game.engine.state import State, opening
from game.session.agents import Agent
from game.thinking import Job


class Saver(Protocol):
    @property
    def busy(self) -> bool: ...

    def save_match(self, history: History) -> None: ...


class Point(NamedTuple):
    """A place in the match, which sorts by time."""

    round: int
    events: int  # so far in that round; 0 is before the deal


def point_of(state: State) -> Point:
    return Point(state.board.round, len(state.events))


class MatchRunner:
    """`history` changes at once with each action, while `view` follows event by event as `advance` is called."""

    history: History
    _states: list[State]  # one for each event
    _chosen: tuple[Action, ...]  # decided, and not yet applied
    _move: Job[Action] | None

    def __init__(self, history: History, seat: int, agents: Mapping[int, Agent], saver: Saver | None = None) -> None:
        """With an agent for `seat` too, the player only watches."""
        self.seat = seat
        self.agents = agents
        self.is_fresh = not history.actions and not history.is_over
        self._saver = saver
        self._undone: list[History] = []
        self.jump(history, opening(history.setup) if self.is_fresh else ())

    @property
    def state(self) -> State:
        """The true state behind `view`."""
        return self._states[self._shown]

    @property
    def upcoming(self) -> Event | None:
        """The next event to be shown, as the seat will see it."""
        return self._event_after(self._shown)

    @property
    def pending(self) -> list[Event]:
        """The events that are still to be shown, with every card in them."""
        return [state.events[-1] for state in self._states[self._shown + 1 :]]

    @property
    def is_watching(self) -> bool:
        return self.seat in self.agents

    @property
    def decision(self) -> Decision | None:
        """What a person has to decide, once every event has been shown."""
        decision = self.state.decision
        is_waiting = decision and decision.seat not in self.agents and not self.upcoming and not self._chosen
        return decision if is_waiting else None

    def advance(self) -> None:
        """Moves `view` on by one event."""
        self._show(self._shown + 1)

    def change_seat(self, seat: int) -> None:
        self.seat = seat
        self._show(self._shown)

    def replay(self, seat: int, since: Point) -> None:
        """Shows the match to that seat, from an earlier point on."""
        history, states = self.history, list[State]()
        for before, action in reversed(list(zip(history.states, history.actions, strict=False))):
            states[:0] = before.apply(action)
            if point_of(before) < since:
                break
        else:
            states[:0] = opening(history.setup)
        self._states = [state for state in states if point_of(state) >= since] or [history.state]
        self._undone.clear()
        self.seat = seat
        self._show(0)

    def act(self, actions: Sequence[Action]) -> None:
        """Takes a person's whole decision. Raises IllegalAction, and changes nothing, if any part is refused."""
        state = self.history.state
        for action in actions:
            state = state.apply(action)[-1]
        self._chosen = tuple(actions)
        self._undone.clear()
        self.work()

    def work(self) -> bool:
        """Runs one slice of an agent's thinking or applies what was chosen, and says whether there was either."""
        decision = self.history.state.decision
        if decision and not self._chosen and decision.seat in self.agents:
            self._move = self._move or Job(self.agents[decision.seat].think(self.history.state.view(decision.seat)))
            if self._move.run():
                return True
            # A bot thinks while the table moves, but acts only when the player has seen everything before.
            if self._move.result and not self.upcoming:
                self._chosen = (self._move.result,)
        # Waiting for the previous write means that a kill loses one action at most.
        if not self._chosen or (self._saver and self._saver.busy):
            return False
        for action in self._chosen:
            states = self.history.state.apply(action)
            self.history = self.history.extended(action, states[-1])
            self._states += states
        self._chosen, self._move = (), None
        self._save()
        return True

    def note(self, aid: Aid) -> None:
        """Writes into the record that the player had this help."""
        if aid not in self.history.metadata.aids_of(self.seat) and not self.history.is_over:
            self.history = self.history.with_aid(aid, self.seat)
            self._save()

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Goes back to the player's previous decision in this round, taking back the bots' replies too."""
        if (point := self._undo_point()) is not None:
            self._undone.append(self.history)
            self.jump(self.history.rewound(point).with_aid(Aid.UNDO, self.history.seat_of(point)))

    def redo(self) -> None:
        if self._undone:
            self.jump(replace(self._undone.pop(), metadata=self.history.metadata))

    def close(self, give_up: bool) -> None:
        """Ends the match now: the player gives up, or stops it as it stands."""
        if not self.history.is_over:
            self._undone.clear()
            self.jump(self.history.closed(self.seat if give_up else None))

    def jump(self, history: History, states: Sequence[State] = ()) -> None:
        """Goes to another point of the match, by way of `states`. Whatever was being thought is dropped."""
        self.history = history
        self._states = list(states) or [history.state]
        self._chosen, self._move = (), None
        self._show(0)
        self._save()

    def _show(self, index: int) -> None:
        # Events that the seat never learns of are passed over, so that the view has the decision that follows.
        while index + 1 < len(self._states) and not self._event_after(index):
            index += 1
        self._shown: int = index
        self.view = self._states[index].view(self.seat)

    def _event_after(self, index: int) -> Event | None:
        return self._states[index + 1].events[-1].seen_by(self.seat) if index + 1 < len(self._states) else None

    def _undo_point(self) -> int | None:
        # A scored round stays scored, also while its last trick is still on the table.
        state = self.history.state
        if self.is_watching or state.decision is None or state.board.round != self.view.board.round:
            return None
        return next(reversed(self.history.decisions_of(self.seat, state.board.round)), None)

    def _save(self) -> None:
        if self._saver:
            self._saver.save_match(self.history)
