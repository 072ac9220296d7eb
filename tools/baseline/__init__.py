"""The benchmark's baseline: tree search in C for the card play, and rules of thumb for everything else.

It shares no code with the bots. It is there to measure them, so it is never improved, shipped or trained against.
"""

from game.engine.actions import Action, Discard, Give, Kind, NameTrump, Play
from game.engine.cards import Card, Cards, Rank, Suit
from game.engine.setup import stable_hash
from game.engine.view import View
from tools.baseline.tree_search import best_card

HONOURS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN)
WORTH_KEEPING = {Rank.ACE: 60, Rank.KING: 30, Rank.QUEEN: 8}


def baseline(view: View, seed: int) -> Action:
    decision = view.decision
    assert decision is not None
    match decision.kind:
        case Kind.GIVE:
            return Give(_gift(view), min(debt.receiver for debt in decision.debts))
        case Kind.TRUMP:
            return NameTrump(_best_suit(view))
        case Kind.DISCARD:
            return Discard(_discard(view))
        case Kind.PLAY:
            return Play(best_card(view, stable_hash(seed, view.board.round, len(view.events), *view.hand)))


def _height(card: Card) -> int:
    return card.rank - Rank.TWO


def _of_suit(view: View, suit: Suit) -> Cards:
    return tuple(card for card in view.hand if card.suit == suit)


def _best_suit(view: View) -> Suit:
    def strength(suit: Suit) -> int:
        return sum(10 + max(0, card.rank - Rank.TEN) for card in _of_suit(view, suit))

    return max(view.board.rules.suits, key=strength)


def _discard(view: View) -> Card:
    """Empties short side suits, and keeps aces, guarded kings and trumps."""

    def worth(card: Card) -> float:
        suit = _of_suit(view, card.suit)
        keep = 100 * view.board.order.is_trump(card) + WORTH_KEEPING.get(card.rank, 0)
        return keep + 8 * any(each.rank >= Rank.KING for each in suit) + 5 * len(suit) + _height(card) / 4

    return min(view.hand, key=worth)


def _gift(view: View) -> Card:
    """A low card, preferably of a suit whose ace is missing, or of the suit that will be trump."""

    def promise(card: Card) -> int:
        ranks = [each.rank for each in _of_suit(view, card.suit)]
        tops = next((held for held, rank in enumerate(HONOURS) if rank not in ranks), len(HONOURS))
        return 6 * (view.seat == view.board.declarer and card.suit == _best_suit(view)) - 4 * tops - _height(card)

    return max(view.hand, key=promise)
