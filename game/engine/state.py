"""The whole truth of a match at one instant, and how an action leads on from it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.actions import Action, Decision, Discard, Give, IllegalAction, NameTrump, Play, Rule
from game.engine.board import Board
from game.engine.cards import Cards
from game.engine.events import CardPlayed, Closed, Dealt, Discarded, Event, Gave, RoundScored, TrumpNamed
from game.engine.piles import Piles, hand_of
from game.engine.setup import Setup
from game.engine.view import E, OpenView, View, legal_actions


class State(NamedTuple):
    setup: Setup
    board: Board
    piles: Piles
    events: tuple[Event, ...]  # this round's; the last one led here
    decision: Decision | None = None  # None in mid-action and when the match is over

    def hand(self, seat: int) -> Cards:
        return self.piles.cards(hand_of(seat))

    def happened(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    def view(self, seat: int) -> View:
        seen = (event.seen_by(seat) for event in self.events)
        return View(seat, self.board, tuple(filter(None, seen)), self.decision)

    def open_view(self) -> OpenView:
        return OpenView(self.piles)

    def legal_actions(self) -> tuple[Action, ...]:
        if self.decision is None:
            return ()
        return legal_actions(self.decision, self.board.order.arrange(self.hand(self.decision.seat)), self.board)

    def check(self, action: Action) -> Decision:
        """Returns the decision that the action answers, or raises IllegalAction."""
        decision = self.decision
        if decision is None:
            raise IllegalAction(Rule.MATCH_OVER.value, action=action)
        seat, trick = decision.seat, self.board.trick
        if action.kind != decision.kind:
            raise IllegalAction(Rule.WRONG_KIND.value, action=action, seat=seat, kind=decision.kind)
        hand = self.hand(seat)
        if not isinstance(action, NameTrump) and action.card not in hand:
            raise IllegalAction(Rule.NOT_HELD.value, action=action, seat=seat)
        if isinstance(action, Give) and all(debt.receiver != action.receiver for debt in decision.debts):
            raise IllegalAction(Rule.NOT_OWED.value, action=action)
        if isinstance(action, Play) and action.card not in self.board.order.playable(hand, trick):
            raise IllegalAction(Rule.FOLLOW_SUIT.value, action=action, seat=seat, led=trick[0].card)
        return decision

    def apply(self, action: Action) -> tuple["State", ...]:
        """One state for each event that the action sets off. The last one waits for the next action."""
        seat = self.check(action).seat
        event: Event
        match action:
            case Give(card, receiver):
                event = Gave(seat, receiver, card)
            case NameTrump(suit):
                event = TrumpNamed(seat, suit)
            case Discard(card):
                event = Discarded(seat, card)
            case Play(card):
                event = CardPlayed(seat, card)
        return self._after(event)._run_on()

    def closed(self, quitter: int | None) -> "State":
        """Ends the match as it stands. Whoever gives up cannot win."""
        if self.decision is None:
            raise IllegalAction(Rule.MATCH_OVER.value, action="stop" if quitter is None else "give up")
        seats = (seat for seat in range(self.board.players) if seat != quitter)
        return self._after(Closed(quitter, self.board.rules.best_seats(self.board, seats)))

    def _after(self, event: Event) -> "State":
        if isinstance(event, Dealt):
            return _dealt(self.setup, event)
        return State(self.setup, event.onto(self.board), self.piles.after(event.moves), (*self.events, event))

    def _run_on(self) -> tuple["State", ...]:
        states = [self]
        while not (state := states[-1]).board.winners:
            if isinstance(state.events[-1], RoundScored):
                following: Event | Decision = state.setup.deal(state.board)
            else:
                following = state.board.rules.next_in_round(state)
            if isinstance(following, Decision):
                states[-1] = state._replace(decision=following)
                break
            states.append(state._after(following))
        return tuple(states)


def _dealt(setup: Setup, event: Dealt) -> State:
    return State(setup, event.board, Piles().after(event.moves), (event,))


def opening(setup: Setup) -> tuple[State, ...]:
    """The states from the first deal to the first decision."""
    return _dealt(setup, setup.deal(None))._run_on()
