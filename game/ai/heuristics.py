"""Plain questions about a view that any trick-taking game can answer."""

from game.engine.board import added
from game.engine.cards import Card
from game.engine.view import View

HIGH_POINTS = 10  # card points that are worth a trump, and too many to give away


def wants_tricks(view: View) -> bool:
    """Whether taking more is better for the seat, as the skills assume."""
    board, seat = view.board, view.seat
    more = board._replace(taken=added(board.taken, seat, 1), points=added(board.points, seat, 1))
    return board.objective.value(more, seat) > board.objective.value(board, seat)


def cost(view: View, card: Card) -> tuple[bool, int]:
    """A sort key: plain cards from low to high, then trumps."""
    return view.board.order.is_trump(card), view.board.order.strength(card)


def playable(view: View) -> list[Card]:
    """The legal cards, sorted by `cost`."""
    return sorted(view.board.order.playable(view.hand, view.board.trick), key=lambda card: cost(view, card))


def winning(view: View, cards: list[Card]) -> list[Card]:
    """The cards that beat the trick so far."""
    order = view.board.order
    return [card for card in cards if order.beats(card, order.winning(view.board.trick).card)]
