"""Compiles search.c, and tells it what a seat knows."""

import ctypes
import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.engine.cards import Card
from game.engine.events import CardPlayed, Drew, Returned, TrickWon
from game.engine.order import TRUMPS, Group
from game.engine.view import View

SOURCE = Path(__file__).with_name("search.c")
ITERATIONS = 10_000
WIDTH = 13  # bits for each class of cards
Masks, Counts, Values = ctypes.c_uint64 * 6, ctypes.c_int32 * 6, ctypes.c_int32 * 64


class Knowledge(ctypes.Structure):
    """Mirrors the struct in search.c."""

    _fields_ = (
        *((name, Masks) for name in ("held", "barred")),
        ("unseen", ctypes.c_uint64),
        *((name, Counts) for name in ("size", "won", "target")),
        ("value", Values),
        ("trick", Counts),
        *(
            (name, ctypes.c_int32)
            for name in ("seats", "me", "leader", "in_trick", "stock", "turn_up", "counts_tricks")
        ),
    )


@cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, "search.so")
        subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", SOURCE, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(str(built))


def best_card(view: View, seed: int) -> Card:
    bits = numbering(view)
    found = library().search(ctypes.byref(knowledge(view, bits)), ITERATIONS, ctypes.c_uint64(seed))
    return next(card for card, bit in bits.items() if bit == found)


def numbering(view: View) -> dict[Card, int]:
    order = view.board.order
    classes: list[Group] = [TRUMPS, *(suit for suit in view.board.rules.suits if suit != order.trump)]
    return {card: WIDTH * classes.index(order.group(card)) + order.strength(card) for card in view.board.pack}


def knowledge(view: View, bits: dict[Card, int]) -> Knowledge:
    def mask(cards: Iterable[Card]) -> int:
        return sum(1 << bits[card] for card in cards)

    board = view.board
    held, barred = _from_play(view)
    _add_exchange(view, held, barred)
    gone = {card for _, pile in view.piles for card in pile if card} - set(view.hand)
    values = Values()
    for card, bit in bits.items():
        values[bit] = board.rules.worth(card)
    return Knowledge(
        held=Masks(*(mask(cards - gone) for cards in held)),
        barred=Masks(*map(mask, barred)),
        unseen=mask(set(bits).difference(gone, *held)),
        size=Counts(*view.hand_sizes),
        won=Counts(*board.objective.amounts(board)),
        target=Counts(*board.targets),
        value=values,
        trick=Counts(*(bits[played.card] for played in board.trick)),
        seats=board.players,
        me=view.seat,
        leader=board.trick[0].seat if board.trick else view.seat,
        in_trick=len(board.trick),
        stock=view.stock_size,
        turn_up=bits[board.turn_up] if board.turn_up else 0,
        counts_tricks=not board.objective.counts_points,
    )


def _from_play(view: View) -> tuple[list[set[Card]], list[set[Card]]]:
    """By seat, the cards that it is known to have had, and those that it cannot have. A draw forgets its voids."""
    order, led = view.board.order, None
    held = [set(view.hand) if seat == view.seat else set() for seat in range(view.board.players)]
    barred: list[set[Card]] = [set() for _ in held]
    for event in view.events:
        match event:
            case CardPlayed(seat, card):
                led = led or order.group(card)
                if order.group(card) != led:
                    barred[seat] |= {each for each in view.board.pack if order.group(each) == led}
            case TrickWon():
                led = None
            case Drew(seat, Card() as card, True):
                held[seat].add(card)
            case Drew(seat, _, _):
                barred[seat].clear()
    return held, barred


def _add_exchange(view: View, held: list[set[Card]], barred: list[set[Card]]) -> None:
    """It draws no conclusions about the declarer, who may have discarded, or where there were two givers."""
    returns, board = list(view.seen(Returned)), view.board
    only_giver = len({each.giver for each in returns}) == 1
    for each in returns:
        if not each.card or not each.given:
            continue
        if view.seat == each.receiver and each.giver != board.declarer:
            held[each.giver].add(each.card)
        if view.seat == each.giver and each.receiver != board.declarer and only_giver:
            held[each.receiver] |= {each.given}.difference(other.card for other in returns)
            barred[each.receiver] |= {card for card in board.pack if card.suit == each.card.suit and card > each.card}
