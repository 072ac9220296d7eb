"""Writes a match as text that a person can read."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.engine.actions import Kind
from game.engine.history import Aid, BotSeat, History, MatchMetadata
from game.engine.position import Position
from game.engine.record.lines import OVER
from game.engine.state import State

_LEVELS_OF_FORMAT_1 = {"beginner", "casual", "strong", "master"}


def write_record(history: History) -> str:
    return RecordWriter().write(history)


class RecordWriter:
    """Writes successive states of a match, caching the text of the rounds that have not changed."""

    def __init__(self) -> None:
        self._rounds: dict[int, tuple[State, str]] = {}  # by number: the state that followed the round, and its text

    def write(self, history: History) -> str:
        indices, board = range(len(history.actions)), history.state.board
        rounds = {number: list(group) for number, group in groupby(indices, lambda at: history.states[at].board.round)}
        parts = list(_head(history))
        for number in range(1, max(board.round, len(history.setup.stacked)) + 1):
            parts.append(self._round(history, number, rounds.get(number, [])))
            if number == board.round and (closing := history.closing):
                parts += ["", "stop" if closing.quitter is None else f"{closing.quitter}: give up"]
        if history.is_over:
            parts += ["", f"{OVER} Scores: {_spaced(board.scores)}. Winning seats: {_spaced(board.winners)}."]
        return "\n".join(parts) + "\n"

    def _round(self, history: History, number: int, indices: list[int]) -> str:
        following = history.states[indices[-1] + 1] if indices else None
        if number in self._rounds and self._rounds[number][0] is following:
            return self._rounds[number][1]
        position = history.setup.position(number)
        heading = f"round {number}" if history.setup.is_whole_deal(position) else f"round {number}: position"
        text = "\n".join(["", heading, *_position(position), *_actions(history, indices)])
        if following:
            self._rounds[number] = following, text
        return text


def _lowest_version(history: History) -> int:
    """The oldest format that can hold the match, so that earlier releases read all that they can."""
    metadata = history.metadata
    levels = {who.level for who in metadata.seats if isinstance(who, BotSeat)}
    is_newer = history.setup.rules.variant or Aid.CARDS_ON_TABLE in metadata.aids or levels - _LEVELS_OF_FORMAT_1
    return 2 if is_newer or list(_lines_of_format_2(history)) else 1


def _head(history: History) -> Iterator[str]:
    setup = history.setup
    yield f"stichfest {_lowest_version(history)}"
    yield f"game: {setup.rules.key}"
    yield f"players: {setup.players}"
    yield from (f"{name}: {text}" for name, text in setup.options.spelled().items())
    yield f"first: {setup.first}"
    yield f"seed: {setup.seed}"
    yield from _metadata(history.metadata)
    yield from _lines_of_format_2(history)


def _lines_of_format_2(history: History) -> Iterator[str]:
    fields = {"head start": _spaced(history.setup.head_start), "journey": history.metadata.journey}
    for seat, who in enumerate(history.metadata.seats):
        if isinstance(who, BotSeat):
            fields[f"character {seat}"] = who.character
        else:
            fields[f"profile {seat}"] = who.profile
            fields[f"portrait {seat}"] = who.portrait
            fields[f"aids {seat}"] = _spaced(sorted(who.aids))
    yield from (f"{name}: {value}" for name, value in fields.items() if value)


def _metadata(metadata: MatchMetadata) -> Iterator[str]:
    if metadata.id:
        yield f"id: {metadata.id}"
    if metadata.date:
        yield f"date: {metadata.date.isoformat(' ', 'seconds')}"
    for seat, who in enumerate(metadata.seats):
        if isinstance(who, BotSeat):
            yield f"seat {seat}: bot {who.level} {who.seed}"
        else:
            yield f"seat {seat}: person {json.dumps(who.name, ensure_ascii=not who.name.isprintable())}"
    if metadata.aids:
        yield f"aids: {_spaced(sorted(metadata.aids))}"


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
