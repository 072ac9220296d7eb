"""What the tracker at the table shows: the cards still out, and who lacks which suit."""

from game.ai.tracker import cards_out, holdings
from game.engine.order import Group
from game.engine.view import View

__all__ = ["cards_out", "known_voids"]


def known_voids(view: View) -> tuple[frozenset[Group], ...]:
    """By seat, what another player has failed to follow and cannot have drawn since. The seat's own entry is empty."""
    hands = holdings(view)
    return tuple(
        hands[seat].voids(view.board.order) if seat in hands else frozenset() for seat in range(view.board.players)
    )
