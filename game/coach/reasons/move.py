"""A card that could be hinted, and what became of it and of the other cards when the round was played out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game import ai
from game.ai.skills import Reason, Situation
from game.ai.skills.situation import BIG
from game.coach.open_ending import Ending, is_open
from game.engine.cards import Card, Cards
from game.engine.order import TRUMPS, Group, Trick
from game.engine.view import View
from game.thinking import Thinking

# Shares of the rounds that were played out.
HARDLY, MAYBE, EVEN, PROBABLY, LIKELY, NEARLY_ALWAYS = 0.12, 0.3, 0.5, 0.6, 0.7, 0.85
LONG, VERY_LONG = 4, 5  # cards of a suit
SMALL_HAND, ENDING = 5, 6  # cards in the hand


class Catch(NamedTuple):
    own: Card
    foe: Card
    share: float


class Move:
    """Every figure is a mean over the rounds. An "amount" is tricks, or card points where those count."""

    def __init__(self, s: Situation, card: Card, rounds: Sequence[Sequence[Trick]]) -> None:
        self.card, self.group, self.points = card, s.group(card), s.worth(card)
        self.kept = tuple(other for other in s.hand if other != card)
        self.rest = tuple(other for other in s.mine(self.group) if other != card)  # of its suit
        self.twin = next((other for other in self.rest if s.are_as_strong(other, card)), None)
        self.is_lowest = s.are_as_strong(card, s.mine(self.group)[-1])  # of its suit
        self.is_cheapest = self.points == min(map(s.worth, s.legal))
        self.heads_a_run = heads_a_run(s, card)
        self.others: list[Move] = []  # the other cards that were played out, the most obvious first
        self._s, self._rounds = s, rounds
        self._now = [(tricks[0], _taker(tricks[0])) for tricks in rounds]
        self._won = [(trick, _taker(trick)) for tricks in rounds for trick in tricks if trick.winner == s.seat]
        self.amounts = [sum(self._amount(each) for each in tricks if each.winner == s.seat) for tricks in rounds]
        self.amount = self._mean(self.amounts)  # what the player still takes
        self._wins = Counter(taker for _, taker in self._won)

    @property
    def rival(self) -> "Move":
        """The move that a player would most likely think of instead."""
        return self.others[0]

    def instead(self, card: Card) -> "Move | None":
        """That card's move, if it was played out."""
        return next((other for other in self.others if self._s.are_equal(other.card, card)), None)

    # This trick

    @property
    def wins_now(self) -> float:
        return self.wins(self.card)

    @property
    def odds(self) -> float:
        """That it wins, even if everybody who is able to beat it does so."""
        return min(self.wins_now, self._s.chance(self.card))

    @property
    def is_trumped(self) -> float:
        """That a later player takes a trick of a plain suit with a trump."""
        s = self._s
        is_plain = (s.led or self.group) != TRUMPS
        return self._mean(is_plain and trick.winner in s.later and s.is_trump(taker) for trick, taker in self._now)

    @property
    def points_added(self) -> float:
        """By the later players."""
        return self._mean(trick.points for trick, _ in self._now) - self._s.pot - self.points

    def drives_out(self, cards: Cards) -> float:
        """That it wins, or that one of these cards is played to it."""
        return self._mean(
            taker == self.card or any(each.card in cards for each in trick.plays) for trick, taker in self._now
        )

    # The rest of the round

    def wins(self, *cards: Card) -> float:
        """The tricks that these cards of the hand take, this one among them."""
        return sum(self._wins[card] for card in cards) / len(self._rounds)

    @property
    def grows(self) -> float:
        """The tricks taken by the other cards of its suit that are not yet the highest."""
        return self.wins(*filter(self._s.higher_out, self.rest))

    def others_win(self, foe: Card) -> float:
        """That this card of the others takes a trick."""
        return self._mean(_taker(trick) == foe for tricks in self._rounds for trick in tricks)

    def brings(self, card: Card) -> float:
        """The amount that this card of the hand takes."""
        return self._mean(self._amount(trick) for trick, taker in self._won if taker == card)

    @property
    def takes_the_rest(self) -> float:
        return self._mean(all(trick.winner == self._s.seat for trick in tricks[1:]) for tricks in self._rounds)

    @property
    def loses_to_trumps(self) -> float:
        """That trumps take all the later tricks which the player does not."""
        s = self._s
        return self._mean(
            all(trick.winner == s.seat or s.is_trump(_taker(trick)) for trick in tricks[1:]) for tricks in self._rounds
        )

    def ruffs(self, group: Group) -> float:
        """The tricks of this suit that the player takes with a trump that is not the highest now."""
        s = self._s
        small = {card for card in s.trumps if not s.is_top(card)}
        return self._mean(taker in small and s.group(trick.plays[0].card) == group for trick, taker in self._won)

    def draws(self, card: Card) -> float:
        """That the player draws this card."""
        played = (each for tricks in self._rounds for trick in tricks for each in trick.plays)
        return self._mean(each == (self._s.seat, card) for each in played)

    def catches(self, foe: Card, *cards: Card) -> float:
        """That one of these cards takes the trick which the foe is played to."""
        return self._mean(
            taker in cards and any(each.card == foe for each in trick.plays) for trick, taker in self._won
        )

    def best_catch(self, cards: Iterable[Card]) -> Catch | None:
        """The ten or ace of the others that one of these cards is the likeliest to catch."""
        big = [foe for foe in self._s.out if self._s.worth(foe) >= BIG]
        catches = (Catch(own, foe, self.catches(foe, own)) for own in cards for foe in big)
        return max(catches, key=lambda catch: catch.share, default=None)

    def gains_by_waiting(self, card: Card) -> bool:
        """Whether this kept card takes more in a later trick than it would in this one."""
        now = self.instead(card)
        return now is not None and self.brings(card) > now.brings(card) + HARDLY * self._s.board.objective.trick_size

    def _amount(self, trick: Trick) -> int:
        return trick.points if self._s.board.objective.counts_points else 1

    def _mean(self, numbers: Iterable[float]) -> float:
        return sum(numbers) / len(self._rounds)


Finder = Callable[[Situation, Move], Reason | None]  # the reason that it is named for, if that holds


def played_out(view: View, s: Situation, obvious: Cards, wanted: Sequence[Card]) -> Thinking[dict[Card, Move]]:
    """The moves of the wanted cards and of the two most obvious ones. In a small hand, of all cards."""
    cards = tuple(card for card in obvious if card in (*wanted, *obvious[:2]) or len(s.hand) <= SMALL_HAND)
    rounds: Mapping[Card, Sequence[Sequence[Trick]]]
    if is_open(s):
        rounds = yield from Ending(s).all_lines(cards)
    else:
        rounds = yield from ai.play_out(view, cards)
    moves = {}
    for card in cards:
        yield
        moves[card] = Move(s, card, rounds[card])
    for move in moves.values():
        move.others = [other for other in moves.values() if other is not move]
    return moves


def heads_a_run(s: Situation, card: Card) -> bool:
    """Whether the hand has another card just as strong, and at most three higher ones are out."""
    return 0 < len(s.higher_out(card)) <= 3 and sum(s.are_as_strong(card, other) for other in s.hand) > 1


def first_reason(finders: Iterable[Finder], s: Situation, move: Move) -> Reason | None:
    return next(filter(None, (finder(s, move) for finder in finders)), None)


def _taker(trick: Trick) -> Card:
    for seat, card in trick.plays:
        if seat == trick.winner:
            return card
    raise ValueError(trick)
