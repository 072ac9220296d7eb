"""Two players and no stock: each knows the other's cards, so the owl can say how the points will be won."""

from functools import cache
from typing import NamedTuple

from game.ai.skills import Reason, Situation
from game.engine.cards import Card, Cards
from game.engine.order import Played
from game.messages import mark

WORTH_NAMING = 3  # points of a card that is caught


class _Trick(NamedTuple):
    own: Card
    foe: Card
    is_won: bool


_Line = tuple[_Trick, ...]


def plan_behind(s: Situation, card: Card) -> Reason | None:
    """What is won later if both play their best, where some other first card wins fewer points."""
    is_open = s.board.players == 2 and not s.stock_size and len(s.out) + len(s.board.trick) == len(s.hand)
    if not (is_open and s.board.objective.counts_points):
        return None
    ending = _Ending(s)
    lines = {each: ending.after(s.hand, s.out, each, s.best) for each in s.legal}
    now, *later = line = lines[card]
    worse = [other for other in lines.values() if ending.points(other) < ending.points(line)]
    if worse and len(later) > 1 and all(trick.is_won for trick in later):
        if s.is_sure(card):
            return Reason(mark("It takes this trick, and after it you can take all the others."))
        if not s.led and not now.is_won and s.is_trump(now.foe) and s.still_out(s.group(card)) == (now.foe,):
            text = mark("It forces out {foe_object}, and after that you can take all the other tricks.")
            return Reason(text, foe=now.foe)

    def depends_on_card(trick: _Trick) -> bool:
        is_caught_at_once = trick.foe in _caught(lines.get(trick.own, ()))
        return not is_caught_at_once and any(trick.foe not in _caught(each) for each in worse)

    caught = [
        trick for trick in later if trick.is_won and s.worth(trick.foe) >= WORTH_NAMING and depends_on_card(trick)
    ]
    if not caught:
        return None
    trick = max(caught, key=lambda trick: s.worth(trick.foe))
    if s.is_sure(card):
        return Reason(mark("It takes this trick, and later {own} can catch {foe_object}."), trick.own, trick.foe)
    text = mark("Give up this trick. Then {own} can later catch {foe_object}.")
    return None if now.is_won else Reason(text, trick.own, trick.foe)


def _caught(line: _Line) -> list[Card]:
    return [trick.foe for trick in line if trick.is_won]


class _Ending:
    """The tricks that follow when both play for the most points."""

    def __init__(self, situation: Situation) -> None:
        self._order, self._worth = situation.order, situation.worth
        self._best = cache(self._best_line)

    def points(self, line: _Line) -> int:
        return sum(self._worth(trick.own) + self._worth(trick.foe) for trick in line if trick.is_won)

    def after(self, mine: Cards, theirs: Cards, own: Card, led: Card | None) -> _Line:
        """`own` is played to the card that was led, or is led itself."""
        if led:
            return self._from(mine, theirs, _Trick(own, led, self._order.beats(own, led)))
        answers = self._order.playable(theirs, (Played(0, own),))
        lines = (self._from(mine, theirs, _Trick(own, foe, not self._order.beats(foe, own))) for foe in answers)
        return min(lines, key=self.points)

    def _from(self, mine: Cards, theirs: Cards, trick: _Trick) -> _Line:
        mine = tuple(card for card in mine if card != trick.own)
        theirs = tuple(card for card in theirs if card != trick.foe)
        return (trick, *self._best(mine, theirs, trick.is_won))

    def _best_line(self, mine: Cards, theirs: Cards, is_on_lead: bool) -> _Line:
        def best(led: Card | None) -> _Line:
            cards = self._order.playable(mine, (Played(1, led),) if led else ())
            return max((self.after(mine, theirs, own, led) for own in cards), key=self.points)

        if not mine:
            return ()
        return best(None) if is_on_lead else min(map(best, theirs), key=self.points)
