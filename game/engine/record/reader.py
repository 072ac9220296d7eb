"""Reads a record by replaying its actions."""

from dataclasses import dataclass, field, replace

from game.engine.actions import Action, parse_action
from game.engine.history import History, MatchMetadata
from game.engine.position import check_seat
from game.engine.record.cleaning import other_format
from game.engine.record.lines import (
    LARGEST_RECORD,
    MOST_MOVES,
    MOST_ROUNDS,
    OVER,
    Line,
    NewerRecord,
    RecordError,
    normalised,
    number,
    record_lines,
)
from game.engine.record.sections import Fields, at_line, read_head, read_position, unexpected
from game.engine.setup import Setup
from game.engine.state import State, opening
from game.messages import UserError, mark


@dataclass
class _Section:
    heading: int
    is_position: bool = False
    fields: list[Line] = field(default_factory=list)
    actions: list[Line] = field(default_factory=list)


def read_record(text: str) -> History:
    try:
        return _read(text)
    except NewerRecord:
        raise
    except RecordError as error:
        cause = other_format(text[:LARGEST_RECORD], has_failed=True)
        raise (RecordError.at(error.line, UserError(cause)) if cause else error) from None


def _read(text: str) -> History:
    head, *rounds = _sections(*record_lines(text))
    setup, metadata = read_head(Fields(head.heading, head.fields))
    if head.actions:
        raise unexpected(head.actions[0])
    if not rounds:
        raise RecordError.at(head.heading, UserError(mark('the line "round 1" is missing below')))
    stacked = (read_position(Fields(part.heading, part.fields), setup, not part.is_position) for part in rounds)
    states = [opening(replace(setup, stacked=tuple(stacked)))[-1]]
    actions: list[Action] = []
    for round_number, section in enumerate(rounds, 1):
        for line in section.actions:
            try:
                _replay(line, round_number, states, actions)
            except UserError as cause:
                raise RecordError.at(line.number, cause) from None
    return History(tuple(states), tuple(actions), metadata)


def peek(text: str) -> tuple[Setup, MatchMetadata, bool]:
    """The head of a record as `write_record` wrote it, and whether it says that the match is over. Replays nothing."""
    head = _sections(*record_lines(text.partition("\nround 1")[0]))[0]
    return *read_head(Fields(head.heading, head.fields)), f"\n{OVER}" in text


def _sections(header: int, lines: list[Line]) -> list[_Section]:
    sections, moves = [_Section(header)], 0
    for line in lines:
        if line.key.isdecimal() or (line.key, line.value) == ("stop", ""):
            sections[-1].actions.append(line)
            if (moves := moves + 1) > MOST_MOVES:
                raise RecordError.at(line.number, UserError(mark("a record has at most {most} moves"), most=MOST_MOVES))
        elif line.key.startswith("round "):
            is_position = len(sections) == 1 and normalised(line.value) == "position"
            with at_line(line.number):
                if len(sections) > MOST_ROUNDS:
                    raise UserError(mark("a record has at most {most} rounds"), most=MOST_ROUNDS)
                if number(line.key.removeprefix("round ")) != len(sections) or (line.value and not is_position):
                    raise UserError(mark('"round {number}" should come next'), number=len(sections))
            sections.append(_Section(line.number, is_position))
        elif sections[-1].actions:
            raise unexpected(line)
        else:
            sections[-1].fields.append(line)
    return sections


def _replay(line: Line, round_number: int, states: list[State], actions: list[Action]) -> None:
    state = states[-1]
    if state.decision and state.board.round != round_number:
        raise UserError(mark("round {number} is being played here"), number=state.board.round)
    if line.key == "stop":
        states[-1] = state.closed(None)
        return
    seat = number(line.key)
    if normalised(line.value) == "give up":
        check_seat(seat, state.board.players)
        states[-1] = state.closed(seat)
        return
    action = parse_action(line.value)
    if state.decision and state.decision.seat != seat:
        raise UserError(mark("seat {right} is to move, not seat {seat}"), right=state.decision.seat, seat=seat)
    states.append(state.apply(action)[-1])
    actions.append(action)
