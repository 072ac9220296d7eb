"""Sits down at a session, with no window."""

from game.engine.cards import Suit, parse_card, parse_cards
from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.setup import Setup
from game.session.intents import Pick
from game.session.match import MatchSession
from game.session.seating import seated


def sit(user, *hands, key="358", **fields):
    position = Position(tuple(map(parse_cards, hands)), (), trump=Suit.CLUBS, **fields)
    setup = Setup(GAMES[key], GAMES[key].presets(len(hands))["standard"], len(hands), 1, 0, (position,))
    return MatchSession(user, seated(setup, "beginner", "Ada"))


def step(session):
    session.update(1)
    while session.work():
        pass
    session._user.store.close()  # waits for the writer


def run(session):
    """Until nothing more happens by itself. Returns the cards that seat 0 has played."""
    for _ in range(60):
        step(session)
    history = session.history
    return [str(action.card) for index, action in enumerate(history.actions) if history.seat_of(index) == 0]


def pick(session, card):
    session.handle(Pick(parse_card(card)))
