"""The summary of a finished match, and a cache of those summaries that can be rebuilt from the records."""

import os
import zlib
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.engine.games import GAMES
from game.engine.history import GUEST, Aid, History
from game.storage.badges import badges_in
from game.thinking import Thinking, finish

# Columns may be added at the end. A release that changes one takes another name, and rebuilds from the records.
CACHE_NAME = "results-1.tsv"
_RECENT_BYTES = 16_000
_LINES_A_SLICE = 200
BOT = "-"  # among a result's profiles
HEAD_START = "head-start"  # among a result's aids


class Outcome(StrEnum):
    """How a match counts in the statistics."""

    WON = "won"
    SHARED = "shared"
    LOST = "lost"
    GAVE_UP = "gave-up"
    UNRATED = "unrated"  # stopped early while not behind, played on from a record or a position, or without a person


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
    profiles: tuple[str, ...] = ()  # by seat, "-" for a bot; empty for a match in the profile's own folder
    is_stopped: bool = False  # by agreement and after the seat had played, which ends a run of wins

    @property
    def profile(self) -> str:
        return self.profiles[self.seat] if self.profiles else ""

    @property
    def title(self) -> str:
        return self.variant or GAMES[self.game].title

    @property
    def is_win(self) -> bool:
        return self.outcome in (Outcome.WON, Outcome.SHARED)


def results_of(history: History) -> list[Result]:
    """One result for each seat that the match may count for."""
    metadata = history.metadata
    return [result_of(history, seat) for seat in (metadata.people if metadata.names_profiles else [metadata.own_seat])]


def result_of(history: History, seat: int | None = None) -> Result:
    """The result for that seat, by default the first person's."""
    metadata, setup, people = history.metadata, history.setup, history.metadata.people
    seat = metadata.own_seat if seat is None else seat
    counts = seat in people and Aid.OPENED not in metadata.aids and all(map(setup.is_whole_deal, setup.stacked))
    outcome = _outcome(history, seat) if counts else Outcome.UNRATED
    aids = [str(aid) for aid in metadata.aids_of(seat)]
    if setup.head_start and setup.head_start[seat] > min(setup.head_start):
        aids.append(HEAD_START)
    profiles = (people[each].profile or GUEST if each in people else BOT for each in range(setup.players))
    return Result(
        metadata.date.isoformat(" ", "seconds") if metadata.date else "",
        metadata.id,
        setup.rules.key,
        metadata.level,
        outcome,
        seat,
        history.state.board.scores,
        tuple(sorted(aids)),
        () if outcome == Outcome.UNRATED else badges_in(history, seat, helped=bool(aids)),
        setup.rules.variant,
        tuple(profiles) if metadata.names_profiles else (),
        counts and history.closing is not None and history.closing.quitter is None and history.has_acted(seat),
    )


def _outcome(history: History, seat: int) -> Outcome:
    board, closing = history.state.board, history.closing
    if closing and closing.quitter == seat:
        return Outcome.GAVE_UP
    # Until everybody has opened a round, a lead says little. But stopping must be no way out of a loss.
    if closing and len(board.results) < board.players:
        is_escape = closing.quitter is None and seat not in board.winners and history.has_acted(seat)
        return Outcome.LOST if is_escape else Outcome.UNRATED
    if seat not in board.winners:
        return Outcome.LOST
    return Outcome.WON if len(board.winners) == 1 else Outcome.SHARED


def append_results(path: Path, results: Iterable[Result]) -> None:
    # Each line opens with its own line break, so that one torn by a kill never spoils the next.
    with path.open("ab") as file:
        file.write(b"".join(b"\n" + _line(result) for result in results))


def read_results(path: Path, *, recent_only: bool = False) -> dict[str, list[Result]]:
    """The cached results by the match's id, without any match of which a line is missing or fails its checksum."""
    return finish(reading_results(path, recent_only=recent_only))


def reading_results(path: Path, *, recent_only: bool = False) -> Thinking[dict[str, list[Result]]]:
    try:
        with path.open("rb") as file:
            if recent_only:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _RECENT_BYTES))
            lines = file.read().splitlines()
    except OSError:
        return {}
    results: dict[str, list[Result]] = {}
    found: dict[str, dict[int, Result]] = {}
    for count, line in enumerate(lines, 1):
        if result := _parse(line):
            (seats := found.setdefault(result.id, {}))[result.seat] = result
            if len(seats) >= len(result.profiles) - result.profiles.count(BOT):
                results[result.id] = list(seats.values())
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
        variant, profiles, is_stopped = (*later, "", "", "")[:3]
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
            variant,
            tuple(profiles.split()),
            is_stopped == "True",
        )
    except (ValueError, KeyError):
        return None
