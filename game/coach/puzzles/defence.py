"""The opponents in a puzzle. They defeat every wrong card, changing to another possible deal where needed."""

from dataclasses import replace

from game.coach.puzzles.book import SEAT
from game.coach.puzzles.prover import Node, Prover, can_be_dealt, members
from game.engine.actions import Play
from game.engine.cards import Card
from game.engine.history import History
from game.thinking import Thinking


def defend(prover: Prover, history: History) -> Thinking[tuple[History, Play]]:
    """The defence's card, and the match with the hidden cards lying so that it can be played."""
    state = history.state
    node = prover.node(state)
    rated = []
    for number, following in prover.moves(node):
        card = prover.cards[number]
        # Against a correct plan, keep the most for later and make the player find the rest of it.
        resistance = 2 if not (yield from prover.wins(following)) else (yield from _is_tight(prover, following))
        rated.append((resistance, Play(card) in state.legal_actions(), number, following))
    _, is_held, number, following = max(rated)
    card = prover.cards[number]
    yield
    return (history if is_held else _dealt_anew(prover, history, card, following)), Play(card)


def _is_tight(prover: Prover, node: Node) -> Thinking[bool]:
    """Whether the player can get no more than the goal from here."""
    return not (yield from prover.wins(node._replace(need=node.need + 1)))


def _dealt_anew(prover: Prover, history: History, card: Card, following: Node) -> History:
    """The same match as the player saw it, from a deal in which the seat to move may play the card."""
    state = history.state
    assert state.decision is not None
    hands: list[list[Card]] = [[] for _ in following.sizes]
    hands[state.decision.seat].append(card)
    for index, action in enumerate(history.actions):
        assert isinstance(action, Play)
        hands[history.seat_of(index)].append(action.card)
    may_hold, sizes = following.may_hold, list(following.sizes)
    for seat in range(len(sizes)):
        for number in members(may_hold[seat]):
            if not sizes[seat]:
                break
            without = tuple(cards & ~(1 << number) for cards in may_hold)
            sizes[seat] -= 1
            if seat == SEAT or can_be_dealt(without, tuple(sizes)):
                may_hold = without
                hands[seat].append(prover.cards[number])
            else:
                sizes[seat] += 1
    position = replace(history.setup.stacked[0], hands=tuple(map(tuple, hands)))
    anew = History.begin(replace(history.setup, stacked=(position,)), history.metadata)
    for action in history.actions:
        anew = anew.after(action)
    return anew
