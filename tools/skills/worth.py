"""Each skill's worth: what a seat loses when it plays without it, against others who play by the whole book."""

import random
from collections.abc import Iterator, Mapping

from game.ai.skills import Playbook, Situation, textbook
from game.engine.actions import Kind, Play
from game.engine.board import Board
from game.engine.state import State
from tools.skills.playout import Playout


def losses(start: State, rivals: Mapping[str, Playbook], seed: int) -> dict[str, float]:
    """By rival playbook, what it takes less than the whole book in this deal, on average over the seats.

    A rival's round is the book's up to its first other choice, so only the rest is played again.
    """
    book, players = textbook(start.board), start.board.players
    ends: dict[tuple[str, int], Board] = {}

    def differing(situation: Situation, choice: object) -> Iterator[tuple[str, list[Playbook], random.Random]]:
        for name, rival in rivals.items():
            dice = f"{seed} {situation.hand}"
            if (name, situation.seat) not in ends and rival.choose(situation, random.Random(dice)) != choice:
                yield name, [rival if seat == situation.seat else book for seat in range(players)], random.Random(dice)

    state, rng = start, random.Random(seed)
    while state.decision and state.decision.kind != Kind.PLAY:
        situation = Situation.of(state.view(state.decision.seat))
        action = book.choose(situation, rng)
        for name, books, dice in differing(situation, action):
            ends[name, situation.seat] = Playout.of(_opened(state, books, dice)).finish(books, dice)
        state = state.apply(action)[-1]
    playout = Playout.of(state)
    while (seat := playout.to_move) is not None:
        card = playout.choose(seat, book, rng)
        if len(playout.board.order.playable(playout.hands[seat], playout.board.trick)) > 1:
            for name, books, dice in differing(playout.situation(seat), Play(card)):
                ends[name, seat] = playout.copy().finish(books, dice)
        playout.play(seat, card)
    amounts = start.board.objective.amounts
    lost = dict.fromkeys(rivals, 0.0)
    for (name, seat), board in ends.items():
        lost[name] += (amounts(playout.board)[seat] - amounts(board)[seat]) / players
    return lost


def _opened(state: State, playbooks: list[Playbook], rng: random.Random) -> State:
    """The state at the first lead."""
    while state.decision and state.decision.kind != Kind.PLAY:
        seat = state.decision.seat
        state = state.apply(playbooks[seat].choose(Situation.of(state.view(seat)), rng))[-1]
    return state
