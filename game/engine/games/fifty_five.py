"""55: five cards, a stock to draw from, jacks on top, and 120 card points to win."""

from collections.abc import Mapping
from typing import ClassVar

from game.engine.board import Board
from game.engine.cards import SKAT_PACK, Card, Rank, Suit
from game.engine.events import Drew, TrickWon
from game.engine.objective import MostCardPoints
from game.engine.options import Ending, Options, Until
from game.engine.order import CardOrder
from game.engine.piles import STOCK, TURN_UP
from game.engine.round import Round
from game.engine.rules import Rules

RANKS = (Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.QUEEN, Rank.KING, Rank.TEN, Rank.ACE)
JACKS = tuple(Card(Rank.JACK, suit) for suit in (Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES, Suit.CLUBS))


class FiftyFive(Rules):
    key = "55"
    title = "55"
    objective = MostCardPoints(total=120)
    pack = SKAT_PACK
    table_sizes = range(2, 7)
    hand_size = 5
    turns_up = True
    card_points: ClassVar = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}

    def presets(self, players: int) -> Mapping[str, Options]:
        return {"standard": Options(), "series": Options(Ending(Until.ROUNDS, players))}

    def open_round(self, board: Board) -> Board:
        turn_up = board.turn_up
        trump = turn_up.suit if turn_up and turn_up not in JACKS else None
        return board._replace(order=CardOrder(RANKS, trump, JACKS), dealer=(board.first - 1) % board.players)

    def between_tricks(self, state: Round) -> Drew | None:
        drawn = next(count for count, event in enumerate(reversed(state.events)) if not isinstance(event, Drew))
        won = state.events[-1 - drawn]
        left = state.piles.cards(STOCK) or state.piles.cards(TURN_UP)
        if not isinstance(won, TrickWon) or drawn == state.board.players or not left:
            return None
        return Drew(state.board.clockwise(won.trick.winner)[drawn], left[0], was_turn_up=not state.piles[STOCK])
