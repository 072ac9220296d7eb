"""How the cards lie when a round starts: a whole deal, or a position with hands of any size."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest

from game.engine.actions import Debt
from game.engine.board import Board
from game.engine.cards import Card, Cards, Suit
from game.engine.objective import BySeat
from game.engine.piles import PACK, STOCK, TALON, TURN_UP, Move, Place, Zone, hand_of
from game.messages import UserError, mark


@dataclass(frozen=True)
class Position:
    """The cards of each place. Unlisted cards are publicly out of play, and empty fields follow the game's rules."""

    hands: tuple[Cards, ...]
    talon: Cards = ()
    turn_up: Card | None = None
    stock: Cards = ()  # in drawing order
    discards: Cards = ()  # the first seat's
    trump: Suit | None = None
    leader: int | None = None  # if given, the round starts with this seat's lead
    targets: BySeat = ()
    taken: BySeat = ()
    points: BySeat = ()
    debts: tuple[Debt, ...] = ()

    @property
    def cards(self) -> Cards:
        """All its cards, in the order of a stacked pack."""
        return (*chain(*self.hands), *self.talon, *filter(None, [self.turn_up]), *self.stock, *self.discards)

    def moves(self, board: Board) -> tuple[Move, ...]:
        """The deal, card by card round the table. Hands are sorted, so their order tells nothing."""
        seats = board.clockwise(board.first)
        rounds = zip_longest(*(sorted(self.hands[seat]) for seat in seats))
        targets = [(card, hand_of(seat)) for cards in rounds for seat, card in zip(seats, cards, strict=True)]
        targets += [(card, TALON) for card in sorted(self.talon)]
        targets += [(self.turn_up, TURN_UP), *((card, STOCK) for card in self.stock)]
        targets += [(card, Place(Zone.DISCARDS, board.first)) for card in sorted(self.discards)]
        return tuple(Move(card, PACK, target) for card, target in targets if card)

    def check(self, pack: Cards, players: int, most_tricks: int) -> None:
        check_cards(self.cards, pack)
        if len(self.hands) != players or not any(self.hands):
            raise UserError(mark("a position needs {players} hands, and a card in one of them"), players=players)
        if any(len(values) not in (0, players) for values in (self.targets, self.taken, self.points)):
            raise UserError(mark("targets, tricks and points need one number for each seat"))
        if max((*self.targets, sum(self.taken) + max(map(len, self.hands)))) > most_tricks:
            raise UserError(mark("a round does not have that many tricks"))
        if self.leader is None and len(self.talon) > min(map(len, self.hands)):
            raise UserError(mark("the talon is larger than a hand"))
        givers, receivers = {debt.giver for debt in self.debts}, {debt.receiver for debt in self.debts}
        for seat in (*givers, *receivers, self.leader or 0):
            check_seat(seat, players)
        repeated = len({debt[:2] for debt in self.debts}) < len(self.debts)
        if repeated or givers & receivers or not all(map(self._can_pay, self.debts)):
            raise UserError(mark("this exchange cannot be carried out"))

    def _can_pay(self, debt: Debt) -> bool:
        owed = sum(other.cards for other in self.debts if other.giver == debt.giver)
        return debt.cards > 0 and owed <= len(self.hands[debt.giver])


def check_seat(seat: object, players: int) -> None:
    if not isinstance(seat, int) or not 0 <= seat < players:
        raise UserError(mark("there is no seat {seat}; the seats are 0 to {last}"), seat=seat, last=players - 1)


def check_cards(cards: Iterable[Card], pack: Cards) -> None:
    for card, times in Counter(cards).items():
        if card not in pack:
            raise UserError(mark("{card} is not in this game's pack"), card=card)
        if times > 1:
            raise UserError(mark("{card} is dealt twice"), card=card)
