"""What the table says while a round goes on."""

from dataclasses import dataclass

from game.engine.actions import Kind
from game.engine.board import Board
from game.engine.cards import Rank
from game.engine.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    Gave,
    Received,
    Returned,
    TalonTaken,
    TrickWon,
    TrumpNamed,
)
from game.engine.options import Until
from game.engine.order import TRUMPS
from game.engine.view import View
from game.text.cards import card_object, suit_name
from game.text.words import Words, capitalised

NO_SEAT = 99  # its view has only what the whole table saw


@dataclass(frozen=True)
class Names:
    """Who sits where. Sentences about the player say "you", which German declines. With NO_SEAT, all are named."""

    by_seat: tuple[str, ...]
    you: int

    def __getitem__(self, seat: int) -> str:
        return self.by_seat[seat]


def round_name(board: Board, words: Words) -> str:
    until, limit = board.options.ending
    if until == Until.ROUNDS:
        return words.say("Round {number} of {rounds}", number=board.round, rounds=limit)
    return words.say("Round {number}", number=board.round)


def trump_name(board: Board, words: Words) -> str:
    order = board.order
    suit = capitalised(suit_name(order.trump, words)) if order.trump else ""
    if {card.rank for card in order.top_trumps} == {Rank.JACK}:
        return words.say("{suit} + jacks", suit=suit) if suit else words.say("Jacks only")
    return suit or words.say("Not named")


def index_of(rank: Rank, words: Words) -> str:
    """As printed in a card's corner."""
    if rank == Rank.JACK:
        return words.say_as("index", "J")
    if rank == Rank.QUEEN:
        return words.say_as("index", "Q")
    return "10" if rank == Rank.TEN else rank.letter


def request(view: View, kind: Kind, left: int, receiver: int | None, names: Names, words: Words) -> str:
    """What the player is asked to do, with `left` cards still to choose."""
    board = view.board
    if kind == Kind.TRUMP:
        return words.say("Your turn: choose the trump suit")
    if not left:
        return words.say("Happy with these? Press the yellow button")
    if receiver is not None:
        name = names[receiver]
        return words.count("Choose {n} card to give to {name}", "Choose {n} cards to give to {name}", left, name=name)
    if kind == Kind.DISCARD:
        return words.count("Choose {n} card to discard", "Choose {n} cards to discard", left)
    if len(view.hand) == 1:
        return words.say("Your turn: play your last card")
    if not board.trick:
        return words.say("Your turn: start with any card")
    led = board.order.group(board.trick[0].card)
    if not any(board.order.group(card) == led for card in view.hand):
        return words.say("Your turn: play any card")
    if led == TRUMPS:
        return words.say("Your turn: play a trump")
    return words.say("Your turn: play {suit}", suit=suit_name(board.trick[0].card.suit, words))


def with_trump(request: str, board: Board, words: Words) -> str:
    if board.declarer is None or board.order.trump is None:
        return request
    return capitalised(
        words.say("{suit} are trumps. {request}", suit=suit_name(board.order.trump, words), request=request)
    )


def news(view: View, following: Event | None, fresh: bool, names: Names, words: Words) -> str:
    """What is going on: the event being waited on, or the one that is `fresh`, or else whose turn it is."""
    event = following or (view.events[-1] if fresh else None)
    if event and (text := _happening(event, view, names, words)):
        return text
    decision = view.decision
    if decision is None or decision.seat == names.you:
        return ""
    name = names[decision.seat]
    return {
        Kind.GIVE: words.say("{name} chooses cards to give", name=name),
        Kind.TRUMP: words.say("{name} chooses the trump suit", name=name),
        Kind.DISCARD: words.say("{name} discards", name=name),
        Kind.PLAY: words.say("It is {name}'s turn", name=name),
    }[decision.kind]


def _happening(event: Event, view: View, names: Names, words: Words) -> str:
    match event:
        case Dealt():
            return words.say("Dealing the cards")
        case TrumpNamed() if event.seat != names.you:
            return words.say("{name} names {suit} as trump", name=names[event.seat], suit=suit_name(event.suit, words))
        case TalonTaken() if event.seat == names.you:
            return words.say("The talon is yours")
        case TalonTaken():
            return words.say("{name} picks up the talon", name=names[event.seat])
        case Discarded() if event.seat != names.you:
            return words.say("{name} discards", name=names[event.seat])
        case Gave() | Received() | Returned():
            cards = next(debt.cards for debt in view.board.debts if debt[:2] == (event.giver, event.receiver))
            return _exchanging(event.giver, event.receiver, cards, names, words)
        case TrickWon():
            return _taking(event, names, words)
        case Drew(seat, card, True) if card and seat != names.you:
            return words.say("{name} draws {card}", name=names[seat], card=card_object(card, words))
        case Drew():
            return words.say("Drawing from the stock")
    return ""


def _exchanging(giver: int, receiver: int, cards: int, names: Names, words: Words) -> str:
    if names.you in (giver, receiver):
        other = names[receiver if giver == names.you else giver]
        return words.count("You swap {n} card with {name}", "You swap {n} cards with {name}", cards, name=other)
    return words.count(
        "{giver} swaps {n} card with {receiver}",
        "{giver} swaps {n} cards with {receiver}",
        cards,
        giver=names[giver],
        receiver=names[receiver],
    )


def _taking(event: TrickWon, names: Names, words: Words) -> str:
    _, winner, points = event.trick
    text = words.say("Your trick!") if winner == names.you else words.say("{name} takes the trick", name=names[winner])
    return f"{text}  ·  {words.count('{n} point', '{n} points', points)}" if points else text
