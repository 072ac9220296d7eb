"""Rules of thumb for any trick-taking game, with no memory of earlier tricks. This is how Casual plays."""

from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.board import added
from game.engine.cards import Card, Suit
from game.engine.view import View

HIGH_POINTS = 10  # card points that are worth a trump, and too many to give away


def choose(view: View) -> Action:
    decision = view.decision
    assert decision is not None
    match decision.kind:
        case Kind.GIVE:
            return Give(min(view.hand, key=lambda card: cost(view, card)), decision.debts[0].receiver)
        case Kind.TRUMP:
            return NameTrump(max(Suit, key=lambda suit: sum(10 + c.rank for c in view.hand if c.suit == suit)))
        case Kind.DISCARD:
            return Discard(min(view.hand, key=lambda card: _worth_keeping(view, card)))
        case Kind.PLAY:
            return Play(_follow(view) if view.board.trick else _lead(view))


def wants_tricks(view: View) -> bool:
    """Whether taking more is better for the seat, as these rules and the coach's reasons assume."""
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


def higher_elsewhere(view: View, card: Card) -> int:
    """The number of higher cards of its suit that are not in the hand, played or not."""
    order = view.board.order
    higher = (
        other for other in view.board.pack if order.group(other) == order.group(card) and order.beats(other, card)
    )
    return sum(other not in view.hand for other in higher)


def _length(view: View, card: Card) -> int:
    order = view.board.order
    return sum(order.group(other) == order.group(card) for other in view.hand)


def _worth_keeping(view: View, card: Card) -> tuple[bool, bool, int, int]:
    """Short suits go first, so that they can be trumped, unless a high card there needs its guard."""
    order = view.board.order
    best = min(higher_elsewhere(view, other) for other in view.hand if other.suit == card.suit)
    guards = best == 1 and _length(view, card) <= 2
    return order.is_trump(card), higher_elsewhere(view, card) <= 1 or guards, _length(view, card), order.strength(card)


def _lead(view: View) -> Card:
    order, worth, cards = view.board.order, view.board.rules.worth, playable(view)
    plain = [card for card in cards if not order.is_trump(card)]
    trumps = cards[len(plain) :]
    if trumps and 3 * len(trumps) > len(cards) and not view.stock_size and not higher_elsewhere(view, trumps[-1]):
        return trumps[-1]
    if sure := [card for card in plain if not higher_elsewhere(view, card)]:
        return min(sure, key=lambda card: (_length(view, card), -order.strength(card)))
    if view.board.objective.counts_points:
        return min(cards, key=lambda card: (worth(card) >= HIGH_POINTS, cost(view, card)))
    if len(cards) <= 4:
        return (plain or cards)[-1]
    return max(plain or cards, key=lambda card: _length(view, card))


def _follow(view: View) -> Card:
    board, cards = view.board, playable(view)
    order, worth = board.order, board.rules.worth
    last = len(board.trick) == board.players - 1
    cheapest = min(cards, key=lambda card: (worth(card) >= HIGH_POINTS, cost(view, card)))
    winners = winning(view, cards)
    if not winners:
        return cheapest
    trumping = order.group(winners[0]) != order.group(board.trick[0].card)
    sure = winners if last or trumping else [card for card in winners if not higher_elsewhere(view, card)]
    if not board.objective.counts_points:
        return (sure or winners)[0]
    pot = sum(worth(played.card) for played in board.trick)
    if trumping and pot < 3 and view.stock_size and not order.is_trump(cheapest) and worth(cheapest) < HIGH_POINTS:
        return cheapest
    if last:
        return max(winners, key=worth)
    return sure[0] if sure else min(winners[0], cheapest, key=lambda card: worth(card) >= HIGH_POINTS)
