"""Writes a match as text that a person can read."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.engine.actions import Kind
from game.engine.history import BotSeat, History, Notes
from game.engine.position import Position
from game.engine.record.lines import VERSION


def write_record(history: History) -> str:
    return "\n".join(_lines(history)) + "\n"


def _lines(history: History) -> Iterator[str]:
    setup = history.setup
    yield f"stichfest {VERSION}"
    yield f"game: {setup.rules.key}"
    yield f"players: {setup.players}"
    yield from (f"{name}: {text}" for name, text in setup.options.spelled().items())
    yield f"first: {setup.first}"
    yield f"seed: {setup.seed}"
    yield from _notes(history.notes)
    indices = range(len(history.actions))
    rounds = {number: list(group) for number, group in groupby(indices, lambda at: history.states[at].board.round)}
    reached = history.state.board.round
    for number in range(1, max(reached, len(setup.stacked)) + 1):
        position = setup.position(number)
        yield from ("", f"round {number}" if setup.is_whole_deal(position) else f"round {number}: position")
        yield from _position(position)
        yield from _actions(history, rounds.get(number, []))
        if number == reached and (closing := history.closing):
            yield from ("", "stop" if closing.quitter is None else f"{closing.quitter}: give up")


def _notes(notes: Notes) -> Iterator[str]:
    if notes.id:
        yield f"id: {notes.id}"
    if notes.date:
        yield f"date: {notes.date.isoformat(' ', 'seconds')}"
    for seat, who in enumerate(notes.seats):
        if isinstance(who, BotSeat):
            yield f"seat {seat}: bot {who.level} {who.seed}"
        else:
            yield f"seat {seat}: person {json.dumps(who.name, ensure_ascii=not who.name.isprintable())}"
    if notes.aids:
        yield f"aids: {_spaced(sorted(notes.aids))}"


def _position(position: Position) -> Iterator[str]:
    yield from (f"hand {seat}: {_spaced(hand)}".rstrip() for seat, hand in enumerate(position.hands))
    fields = {
        "talon": _spaced(position.talon),
        "turn-up": position.turn_up,
        "stock": _spaced(position.stock),
        "discards": _spaced(position.discards),
        "trump": position.trump,
        "leader": position.leader,
        "needs": _spaced(position.targets),
        "tricks": _spaced(position.taken),
        "points": _spaced(position.points),
    }
    yield from (f"{name}: {value}" for name, value in fields.items() if value not in ("", None))
    yield from (f"gifts {giver} {receiver}: {cards}" for giver, receiver, cards in position.debts)


def _actions(history: History, indices: list[int]) -> Iterator[str]:
    for index in indices:
        action, board = history.actions[index], history.states[index].board
        if action.kind == Kind.PLAY and not board.trick:
            yield from ("", f"# trick {sum(board.taken) + 1}")
        elif index == indices[0]:
            yield ""
        yield f"{history.seat_of(index)}: {action}"


def _spaced(things: Iterable[object]) -> str:
    return " ".join(map(str, things))
