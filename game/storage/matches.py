"""The matches in one folder. Each is exactly one record: under playing/ until it is over, then under finished/."""

import os
import re
import threading
import time
import zlib
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.engine.history import GUEST, History, MatchMetadata, Person
from game.engine.record import ID, NewerRecord, RecordError, RecordWriter, decode, peek, read_record
from game.engine.setup import Setup
from game.storage import notices
from game.storage.files import (
    RECORD_ENDING,
    is_missing,
    move,
    names_in,
    read_if_there,
    remove,
    set_aside,
    write_atomically,
)
from game.storage.recovery import is_cut_short, last_good_state
from game.storage.results import CACHE_NAME, Result, append_results, read_results, reading_results, results_of
from game.storage.writer import Writer
from game.thinking import Thinking

# The prefix keeps an id such as "con" from naming a device on Windows.
_PREFIX = "match-"
_FILE_NAME = re.compile(f"{_PREFIX}({ID.pattern}){re.escape(RECORD_ENDING)}")


class SavedMatch(Struct, frozen=True):
    """An unfinished match, as far as a list of them needs it."""

    id: str
    game: str
    level: str  # empty without bots
    variant: str = ""  # a little game's name
    people: tuple[Person, ...] = ()  # empty for a match in the profile's own folder
    journey: str = ""


class MatchRepository:
    """Saves, lists and loads the matches in one folder. Reads also see what is still waiting to be written."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self._folder, self._writer = folder, writer
        self._playing, self._finished, self._cache = folder / "playing", folder / "finished", folder / CACHE_NAME
        self._guard = threading.Lock()
        # What is not on the disk yet, or cannot get there. None: to be removed.
        self._unwritten: dict[str, History | None] = {}
        self._checksums: dict[str, int] = {}  # the checksum of each file as this copy last read or wrote it
        self._forks: dict[str, str] = {}  # the ids under which matches go on that another copy changed
        self._over: set[str] = set()
        self._rebuilt: dict[str, list[Result]] = {}
        self._copies: dict[str, tuple[bytes, list[Result]]] = {}  # of the records played in this run, for `recover`
        self._record_writer = RecordWriter()

    @property
    def is_empty(self) -> bool:
        return not any(self._unwritten.copy().values()) and not any(map(_holds_a_match, self._folders))

    @property
    def _folders(self) -> tuple[Path, Path]:
        return self._finished, self._playing

    def save(self, history: History) -> None:
        if not ID.fullmatch(history.metadata.id):
            raise ValueError("only a match with an id can be saved")
        match_id = self._current_id(history.metadata.id)
        if match_id not in self._over:
            self._put(match_id, _with_id(history, match_id))

    def drop(self, match_id: str) -> None:
        self._put(match_id, None)

    def unfinished(self) -> list[tuple[float, SavedMatch]]:
        """The matches in progress, each after the time of its last change. Reads only the head of each record."""
        unwritten = self._unwritten.copy()
        found = [(time.time() + order, _saved(history)) for order, history in enumerate(unwritten.values()) if history]
        for match_id in _ids_in(self._playing) - unwritten.keys():
            found.append((_written_at(_path(self._playing, match_id)), self._peek(match_id)))
        return [(changed, saved) for changed, saved in found if saved]

    def load(self, match_id: str) -> History | None:
        """The match, recovered if its file is damaged. None, with a notice, if that fails."""
        with suppress(KeyError):
            return self._unwritten[match_id]
        # In this order, as the writer may be moving the file from the one to the other.
        for path in (_path(self._playing, match_id), _path(self._finished, match_id)):
            try:
                if (data := read_if_there(path)) is not None:
                    self._forks.pop(match_id, None)
                    return self._read(match_id, path, data)
            except OSError:
                self._writer.notify_once(notices.unreadable(path))
                break
        return None

    def recent_results(self) -> list[Result]:
        """About the last hundred results, oldest first, at a cost that does not grow with the history."""
        return _in_order(read_results(self._cache, recent_only=True) | self._unwritten_results())

    def cached_results(self) -> Thinking[list[Result]]:
        """All cached results, oldest first, read a slice at a time."""
        unwritten = self._unwritten_results()
        return _in_order((yield from reading_results(self._cache)) | unwritten)

    def results(self) -> tuple[list[Result], list[str]]:
        """All results, oldest first; and the ids of the records that the cache lacks, for `count_in`."""
        unwritten = self._unwritten_results()
        stored, cached = _ids_in(self._finished), read_results(self._cache) | self._rebuilt
        results = {key: result for key, result in cached.items() if key in stored} | unwritten
        return _in_order(results), sorted(stored - cached.keys() - unwritten.keys())

    def count_in(self, match_ids: list[str]) -> Iterator[None]:
        """Adds these records to the cache of results, one for each step of the iterator."""
        # In the order of finishing, which is what makes the cache's last lines the recent ones.
        for match_id in sorted(match_ids, key=lambda match_id: _written_at(_path(self._finished, match_id))):
            history = self.load(match_id)
            results = self._rebuilt[match_id] = results_of(history) if history and history.is_over else []
            if results:
                self._writer.submit((self._cache, match_id), partial(append_results, self._cache, results), minor=True)
            yield

    def recover(self) -> None:
        """Writes the matches of this run again if their folder was deleted."""
        for match_id in self._copies.copy():
            if self._is_gone(match_id):
                self._writer.submit((self._folder, match_id, "again"), partial(self._write_again, match_id))

    def _is_gone(self, match_id: str) -> bool:
        paths = (self._spare(match_id), _path(self._playing, match_id), _path(self._finished, match_id))
        return all(map(is_missing, paths))

    def holds(self, match_id: str) -> bool:
        return bool(self._unwritten.get(match_id)) or any(_written_at(_path(each, match_id)) for each in self._folders)

    def current(self, history: History) -> History:
        """The match under the id that it is stored with."""
        return _with_id(history, self._current_id(history.metadata.id))

    def _current_id(self, match_id: str) -> str:
        while match_id in self._forks:
            match_id = self._forks[match_id]
        return match_id

    def _unwritten_results(self) -> dict[str, list[Result]]:
        unwritten = self._unwritten.copy().items()
        return {match_id: results_of(history) for match_id, history in unwritten if history and history.is_over}

    def _spare(self, match_id: str) -> Path:
        return self._folder / "spare" / f"{_PREFIX}{match_id}.bak"

    def _peek(self, match_id: str) -> SavedMatch | None:
        path = _path(self._playing, match_id)
        with suppress(OSError, RecordError):
            setup, metadata, is_over = peek(decode(read_if_there(path) or b""))
            if not is_over:
                return _summary(match_id, setup, metadata)
        history = self.load(match_id)
        return _saved(history) if history else None

    def _read(self, match_id: str, path: Path, data: bytes) -> History | None:
        try:
            history = read_record(decode(data))
        except NewerRecord:
            self._writer.notify_once(notices.newer(path))
            return None
        except RecordError:
            return self._recover(match_id, path, data)
        if is_cut_short(data, self._spare(match_id)):
            return self._recover(match_id, path, data)
        if path.parent == self._finished:
            if not history.is_over:
                return self._recover(match_id, path, data)
            self._over.add(match_id)
            # A copy that somebody made of a file is not a second match.
            return history if history.metadata.id == match_id else None
        history = _with_id(history, match_id)
        self._checksums[match_id] = zlib.crc32(data)
        self._over.discard(match_id)
        if not history.is_over:
            self._copies[match_id] = data, []
        else:
            self._put(match_id, history)  # a kill came between the last write and the move
        return history

    def _recover(self, match_id: str, path: Path, data: bytes) -> History | None:
        history = last_good_state(data, self._spare(match_id))
        history = history and _with_id(history, match_id)
        self._writer.notify_once((notices.restored if history else notices.beyond_repair)(path))
        self._keep_in_memory(match_id, history)
        self._writer.submit(path, partial(self._set_aside, match_id, path, data, history))
        return history

    def _put(self, match_id: str, history: History | None) -> None:
        self._keep_in_memory(match_id, history)
        self._writer.submit((self._folder, match_id), partial(self._write, match_id))

    def _keep_in_memory(self, match_id: str, history: History | None) -> None:
        with self._guard:
            self._unwritten.pop(match_id, None)
            self._unwritten[match_id] = history
        if history and history.is_over:
            self._over.add(match_id)
        else:
            self._over.discard(match_id)

    # The rest runs in the writer's thread.

    def erase_without(self, profiles: Container[str]) -> None:
        """Removes the matches in which a profile sat, if none of them is among these."""
        for folder in self._folders:
            for match_id in _ids_in(folder):
                with suppress(RecordError):
                    people = peek(decode(read_if_there(_path(folder, match_id)) or b""))[1].people.values()
                    seated = {person.profile for person in people} - {"", GUEST}
                    if seated and not any(profile in profiles for profile in seated):
                        self._remove(folder, match_id)

    def _remove(self, folder: Path, match_id: str) -> None:
        self._copies.pop(match_id, None)
        remove(self._spare(match_id))
        remove(_path(folder, match_id))

    def _write_again(self, match_id: str) -> None:
        if match_id in self._copies and self._is_gone(match_id):
            data, results = self._copies[match_id]
            write_atomically(_path(self._finished if results else self._playing, match_id), data)
            write_atomically(self._spare(match_id), data, sync=False)
            append_results(self._cache, results)

    def _set_aside(self, match_id: str, path: Path, damaged: bytes, history: History | None) -> None:
        if read_if_there(path) == damaged:
            if history and path.parent == self._playing:
                set_aside(path, keep=True)
                self._checksums[match_id] = zlib.crc32(damaged)
            else:
                set_aside(path)
        if history:
            self._write(match_id)

    def _write(self, match_id: str) -> None:
        with self._guard:
            if match_id not in self._unwritten:
                return
            history = self._unwritten[match_id]
        if history:
            self._write_record(self.current(history))
        elif self._is_unchanged(match_id):
            self._remove(self._playing, match_id)
        with self._guard:
            if self._unwritten[match_id] is history:
                del self._unwritten[match_id]

    def _is_unchanged(self, match_id: str) -> bool:
        data = read_if_there(_path(self._playing, match_id))
        return data is None or zlib.crc32(data) == self._checksums.get(match_id)

    def _write_record(self, history: History) -> None:
        match_id = history.metadata.id
        data = self._record_writer.write(history).encode()
        finished = read_if_there(_path(self._finished, match_id))
        if finished is not None and history.is_over and (finished == data or match_id not in self._checksums):
            return
        if finished is not None or not self._is_unchanged(match_id):
            self._forks[match_id] = os.urandom(8).hex()
            self._writer.notify_once(notices.played_twice())
            self._write_record(self.current(history))
            return
        path = _path(self._playing, match_id)
        if is_cut_short(data, self._spare(match_id)):
            # After an undo. A kill between the two writes below must not make it look like damage.
            remove(self._spare(match_id))
        write_atomically(path, data)
        self._checksums[match_id] = zlib.crc32(data)
        results = results_of(history) if history.is_over else []
        self._copies[match_id] = data, results
        write_atomically(self._spare(match_id), data, sync=False)
        if history.is_over:
            # One rename, so the match is never in both folders and never in neither.
            move(path, _path(self._finished, match_id))
            del self._checksums[match_id]
            append_results(self._cache, results)


def _path(folder: Path, match_id: str) -> Path:
    return folder / f"{_PREFIX}{match_id}{RECORD_ENDING}"


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _ids_in(folder: Path) -> set[str]:
    return {found[1] for found in map(_FILE_NAME.fullmatch, names_in(folder)) if found}


def _holds_a_match(folder: Path) -> bool:
    with suppress(OSError), os.scandir(folder) as entries:
        return any(_FILE_NAME.fullmatch(entry.name) for entry in entries)
    return False


def _with_id(history: History, match_id: str) -> History:
    return (
        history
        if history.metadata.id == match_id
        else replace(history, metadata=replace(history.metadata, id=match_id))
    )


def _saved(history: History) -> SavedMatch | None:
    return None if history.is_over else _summary(history.metadata.id, history.setup, history.metadata)


def _summary(match_id: str, setup: Setup, metadata: MatchMetadata) -> SavedMatch:
    people = tuple(metadata.people.values()) if metadata.names_profiles else ()
    return SavedMatch(match_id, setup.rules.key, metadata.level, setup.rules.variant, people, metadata.journey)


def _in_order(results: dict[str, list[Result]]) -> list[Result]:
    return sorted(result for of_match in results.values() for result in of_match)
