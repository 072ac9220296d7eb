"""What can come up in free play. Each test looks only at the player's view, and answers None unless it holds."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.lessons.model import Feature, Pointer, Spot
from game.engine.actions import Kind
from game.engine.cards import Card, Cards, Suit
from game.engine.events import CardPlayed, Dealt, Discarded, Drew, Event, Gave, Received, RoundScored, TrickWon
from game.engine.view import View


class News(NamedTuple):
    """What a remark points at."""

    pointers: tuple[Pointer, ...] = ()
    other: int | None = None  # the seat that it is about


# At the player's turn: the cards to suggest.


def _asked(view: View, kind: Kind) -> bool:
    return bool(view.legal) and view.legal[0].kind == kind


def _cheapest_first(view: View, cards: Cards) -> Cards:
    order, worth = view.board.order, view.board.rules.worth
    return tuple(sorted(cards, key=lambda card: (worth(card) >= 10, order.is_trump(card), order.strength(card))))


def _playable(view: View) -> Cards:
    return (
        _cheapest_first(view, view.board.order.playable(view.hand, view.board.trick)) if _asked(view, Kind.PLAY) else ()
    )


def _leads(view: View) -> Cards:
    return () if view.board.trick else _playable(view)


def _follows(view: View) -> Cards:
    return _playable(view) if view.board.trick else ()


def _beating(view: View) -> Cards:
    order = view.board.order
    return tuple(card for card in _follows(view) if order.beats(card, order.winning(view.board.trick).card))


def _unseen_of_suit(view: View, card: Card) -> Cards:
    """The cards of its kind that the player neither holds nor has seen go."""
    order = view.board.order
    gone = {*view.hand, *(event.card for event in view.events if isinstance(event, CardPlayed | Discarded))}
    return tuple(other for other in view.board.pack if other not in gone and order.group(other) == order.group(card))


def _is_top(view: View, card: Card) -> bool:
    order = view.board.order
    same_suit = (*_unseen_of_suit(view, card), *(held for held in view.hand if order.group(held) == order.group(card)))
    return not any(order.beats(other, card) for other in same_suit)


def _would_trump(view: View) -> bool:
    order, beating = view.board.order, _beating(view)
    return bool(beating) and order.is_trump(beating[0]) and not order.is_trump(view.board.trick[0].card)


def _name_trump(view: View) -> Cards:
    suits = (tuple(card for card in view.hand if card.suit == suit) for suit in Suit)
    return max(suits, key=len) if _asked(view, Kind.TRUMP) else ()


def _discard(view: View) -> Cards:
    return _cheapest_first(view, view.hand)[: view.board.talon_size] if _asked(view, Kind.DISCARD) else ()


def _lead_top(view: View, trump: bool) -> Cards:
    tops = (card for card in _leads(view) if view.board.order.is_trump(card) == trump and _is_top(view, card))
    # Once the others have no trumps, one's own are worth more kept.
    return tuple(card for card in tops if not trump or _unseen_of_suit(view, card))[:1]


def _empty_trick(view: View) -> Cards:
    worth, cheapest = view.board.rules.worth, _follows(view)[:1]
    if not _would_trump(view) or any(worth(played.card) for played in view.board.trick):
        return ()
    return tuple(card for card in cheapest if not worth(card) and not view.board.order.is_trump(card))


def _win_last(view: View) -> Cards:
    done = {view.seat, *(played.seat for played in view.board.trick)}
    to_come = any(size and seat not in done for seat, size in enumerate(view.hand_sizes))
    return () if to_come else _beating(view)[:1]


def _can_beat(view: View) -> Cards:
    return tuple(sorted(_beating(view), key=lambda card: not _is_top(view, card)))[:1]


TURNS: dict[str, Callable[[View], Cards]] = {
    "name-trump": _name_trump,
    "discard": _discard,
    "last-card": lambda view: _playable(view) if len(view.hand) == 1 else (),
    "only-card": lambda view: _follows(view) if len(_follows(view)) == 1 < len(view.hand) else (),
    "lead-top-trump": lambda view: _lead_top(view, trump=True),
    "lead-top": lambda view: _lead_top(view, trump=False),
    "lead": lambda view: _leads(view)[:1],
    "empty-trick": _empty_trick,
    "can-trump": lambda view: _beating(view)[:1] if _would_trump(view) else (),
    "win-last": _win_last,
    "can-beat": _can_beat,
    "cannot-win": lambda view: () if _beating(view) else _follows(view)[:1],
}


# At any step, with the event to come: something worth a remark.


def has_won(view: View) -> bool:
    """Whether the player met the objective of the finished round."""
    return view.board.objective.is_met(view.board, view.seat)


def _progress(view: View) -> News:
    return News((Spot(Feature.TARGET if view.board.objective.has_targets else Feature.SCORE, view.seat),))


def _on_target(view: View, coming: Event | None) -> News | None:
    board = view.board
    holds = board.objective.has_targets and board.targets[view.seat] == board.taken[view.seat]
    return _progress(view) if holds and view.hand and isinstance(view.events[-1], TrickWon) else None


def _over_half(view: View, coming: Event | None) -> News | None:
    board = view.board
    holds = board.objective.counts_points and 2 * board.points[view.seat] > sum(map(board.rules.worth, board.pack))
    return _progress(view) if holds and view.hand and isinstance(view.events[-1], TrickWon) else None


def _stock_empty(view: View, coming: Event | None) -> News | None:
    return News() if isinstance(view.events[-1], Drew) and not view.stock_size else None


def _outcome(view: View, coming: Event | None, won: bool) -> News | None:
    return _progress(view) if isinstance(coming, RoundScored) and has_won(view) == won else None


def _first_deal(view: View, coming: Event | None) -> News | None:
    return _progress(view) if isinstance(view.events[-1], Dealt) and view.board.objective.has_targets else None


def _give(view: View, coming: Event | None) -> News | None:
    if coming or not view.decision or not _asked(view, Kind.GIVE):
        return None
    return News(tuple(Spot(Feature.SEAT, debt.receiver) for debt in view.decision.debts))


def _receive(view: View, coming: Event | None) -> News | None:
    event = view.events[-1]
    if isinstance(event, Received) and event.receiver == view.seat:
        return News(tuple(filter(None, event.cards)), event.giver)
    return None


def _watch_exchange(view: View, coming: Event | None) -> News | None:
    left_out = all(view.seat not in (debt.giver, debt.receiver) for debt in view.board.debts)
    return News() if left_out and isinstance(coming, Gave) else None


NEWS: dict[str, Callable[[View, Event | None], News | None]] = {
    "on-target": _on_target,
    "over-half": _over_half,
    "stock-empty": _stock_empty,
    "won": lambda view, coming: _outcome(view, coming, won=True),
    "lost": lambda view, coming: _outcome(view, coming, won=False),
    "first-deal": _first_deal,
    "give": _give,
    "receive": _receive,
    "watch-exchange": _watch_exchange,
}
