"""Two players and no stock: each knows the other's cards, so the owl can see how the round goes with best play."""

from functools import cache

from game.ai.skills import Situation
from game.engine.cards import Card, Cards
from game.engine.order import Played, Trick
from game.thinking import Thinking

Line = tuple[Trick, ...]

MOST_LINES = 40


def is_open(s: Situation) -> bool:
    return s.board.players == 2 and s.are_all_held and s.board.objective.counts_points


class Ending:
    """Both players play for the most points."""

    def __init__(self, situation: Situation) -> None:
        self._s, (self._foe,) = situation, situation.others
        self._best = cache(self._best_lines)

    def all_lines(self, cards: Cards) -> Thinking[dict[Card, list[Line]]]:
        """For each card, the tricks from this one on: one line for each way in which the opponent can play best."""
        s, lines = self._s, {}
        for card in cards:
            yield
            lines[card] = self._after(s.hand, s.out, s.board.trick, Played(s.seat, card))
        return lines

    def _after(self, mine: Cards, theirs: Cards, plays: tuple[Played, ...], played: Played) -> list[Line]:
        s, plays = self._s, (*plays, played)
        mine, theirs = (tuple(card for card in hand if card != played.card) for hand in (mine, theirs))
        if len(plays) == 1:
            return self._best(mine, theirs, plays, self._foe if played.seat == s.seat else s.seat)
        trick = Trick(plays, s.order.winning(plays).seat, sum(s.worth(each.card) for each in plays))
        return [(trick, *line) for line in self._best(mine, theirs, (), trick.winner)]

    def _best_lines(self, mine: Cards, theirs: Cards, plays: tuple[Played, ...], seat: int) -> list[Line]:
        cards = self._s.order.playable(mine if seat == self._s.seat else theirs, plays)
        choices = [self._after(mine, theirs, plays, Played(seat, card)) for card in cards]
        if not choices:
            return [()]
        if seat == self._s.seat:
            return max(choices, key=self._points)
        fewest = min(map(self._points, choices))
        return [line for lines in choices if self._points(lines) == fewest for line in lines][:MOST_LINES]

    def _points(self, lines: list[Line]) -> int:
        return sum(trick.points for trick in lines[0] if trick.winner == self._s.seat)
