"""The summary of a finished match, and a cache of those summaries that can be rebuilt from the records."""

import os
import zlib
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.engine.games import GAMES
from game.engine.history import Aid, History, Person
from game.storage.badges import badges_in
from game.thinking import Thinking, finish

# Columns may be added at the end. A release that changes one takes another name, and rebuilds from the records.
CACHE_NAME = "results-1.tsv"
_RECENT_BYTES = 16_000
_LINES_A_SLICE = 200


class Outcome(StrEnum):
    """How a match counts in the statistics."""

    WON = "won"
    SHARED = "shared"
    LOST = "lost"
    GAVE_UP = "gave-up"
    UNRATED = "unrated"  # stopped early, played on from a record or a position, or without a player and a bot


_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Result(NamedTuple):
    """A finished match, summarised for one seat."""

    date: str  # "2030-12-31 18:30:00", which sorts; empty if the record has none
    id: str
    game: str
    level: str
    outcome: Outcome
    seat: int
    scores: tuple[int, ...]
    aids: tuple[str, ...]
    badges: tuple[str, ...]
    variant: str = ""  # a little game's name

    @property
    def title(self) -> str:
        return self.variant or GAMES[self.game].title

    @property
    def is_win(self) -> bool:
        return self.outcome in (Outcome.WON, Outcome.SHARED)


def result_of(history: History) -> Result:
    metadata, seat, level = history.metadata, history.metadata.own_seat, history.metadata.level
    is_own = level and isinstance(metadata.seats[seat], Person) and Aid.OPENED not in metadata.aids
    outcome = _outcome(history, seat) if is_own else Outcome.UNRATED
    return Result(
        metadata.date.isoformat(" ", "seconds") if metadata.date else "",
        metadata.id,
        history.setup.rules.key,
        level,
        outcome,
        seat,
        history.state.board.scores,
        tuple(sorted(map(str, metadata.aids))),
        () if outcome == Outcome.UNRATED else badges_in(history, seat, level),
        history.setup.rules.variant,
    )


def _outcome(history: History, seat: int) -> Outcome:
    board, closing = history.state.board, history.closing
    if not all(map(history.setup.is_whole_deal, history.setup.stacked)):
        return Outcome.UNRATED
    if closing and closing.quitter == seat:
        return Outcome.GAVE_UP
    # Before everybody has had their turn to open a round, the standing says little.
    if closing and len(board.results) < board.players:
        return Outcome.UNRATED
    if seat not in board.winners:
        return Outcome.LOST
    return Outcome.WON if len(board.winners) == 1 else Outcome.SHARED


def append_results(path: Path, results: Iterable[Result]) -> None:
    # Each line opens with its own line break, so that one torn by a kill never spoils the next.
    with path.open("ab") as file:
        file.write(b"".join(b"\n" + _line(result) for result in results))


def read_results(path: Path, *, recent_only: bool = False) -> dict[str, Result]:
    """The cached results by id, without the lines that fail their checksum."""
    return finish(reading_results(path, recent_only=recent_only))


def reading_results(path: Path, *, recent_only: bool = False) -> Thinking[dict[str, Result]]:
    try:
        with path.open("rb") as file:
            if recent_only:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _RECENT_BYTES))
            lines = file.read().splitlines()
    except OSError:
        return {}
    results: dict[str, Result] = {}
    for count, line in enumerate(lines, 1):
        if result := _parse(line):
            results[result.id] = result
        if count % _LINES_A_SLICE == 0:
            yield
    return results


def _line(result: Result) -> bytes:
    body = "\t".join(" ".join(map(str, part)) if isinstance(part, tuple) else str(part) for part in result).encode()
    return b"%08x\t%b" % (zlib.crc32(body), body)


def _parse(line: bytes) -> Result | None:
    body = line[9:]
    try:
        if int(line[:8], 16) != zlib.crc32(body):
            return None
        date, match_id, game, level, outcome, seat, scores, aids, badges, *later = body.decode().split("\t")
        return Result(
            date,
            match_id,
            GAMES[game].key,
            level,
            _OUTCOMES[outcome],
            int(seat),
            tuple(map(int, scores.split())),
            tuple(aids.split()),
            tuple(badges.split()),
            *later[:1],
        )
    except (ValueError, KeyError):
        return None
