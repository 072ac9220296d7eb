"""The full state of a match at one instant, and how an action changes it."""

from msgspec.structs import replace

from game.engine.actions import Action, Decision, Discard, Give, IllegalAction, NameTrump, Play, Rule
from game.engine.events import CardPlayed, Closed, Dealt, Discarded, Event, Gave, RoundScored, TrumpNamed
from game.engine.piles import Piles
from game.engine.round import Round
from game.engine.setup import Setup
from game.engine.view import View, legal_actions


class State(Round, frozen=True):
    """A match at one instant: its round, how it was set up, and who has to decide what."""

    setup: Setup
    decision: Decision | None = None  # None in mid-action and when the match is over

    def view(self, seat: int) -> View:
        seen = (event.seen_by(seat) for event in self.events)
        return View(seat, self.board, tuple(filter(None, seen)), self.decision)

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
        if isinstance(action, NameTrump) and action.suit not in self.board.rules.suits:
            raise IllegalAction(Rule.NO_SUCH_SUIT.value, action=action)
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
        return self._after(event)._advance()

    def closed(self, quitter: int | None) -> "State":
        """Ends the match as it stands. Whoever gives up cannot win."""
        if self.decision is None:
            raise IllegalAction(Rule.MATCH_OVER.value, action="stop" if quitter is None else "give up")
        seats = (seat for seat in range(self.board.players) if seat != quitter)
        return self._after(Closed(quitter, self.setup.rules.best_seats(self.board, seats)))

    def _after(self, event: Event) -> "State":
        if isinstance(event, Dealt):
            return _dealt(self.setup, event)
        return State(event.onto(self.board), self.piles.after(event.moves), (*self.events, event), self.setup)

    def _advance(self) -> tuple["State", ...]:
        states = [self]
        while not (state := states[-1]).board.winners:
            if isinstance(state.events[-1], RoundScored):
                following: Event | Decision = state.setup.deal(state.board)
            else:
                following = state.setup.rules.next_in_round(state)
            if isinstance(following, Decision):
                states[-1] = replace(state, decision=following)
                break
            states.append(state._after(following))
        return tuple(states)


def _dealt(setup: Setup, event: Dealt) -> State:
    return State(event.board, Piles().after(event.moves), (event,), setup)


def opening(setup: Setup) -> tuple[State, ...]:
    """The states from the first deal to the first decision."""
    return _dealt(setup, setup.deal(None))._advance()
