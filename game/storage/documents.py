"""Versioned JSON files with a spare copy, merged key by key when two running copies change them."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.record import decode
from game.storage import notices
from game.storage.files import is_missing, read_if_there, set_aside, write_atomically
from game.storage.notices import OutOfReach
from game.storage.writer import Writer

VERSION = 1

T = TypeVar("T")
Json = dict[str, Any]


class DamagedDocument(ValueError):
    """The file is not JSON, or a value in it has the wrong type."""


class NewerDocument(DamagedDocument):
    """The file was written by a later release."""


def parse_document(data: bytes) -> Json:
    """The JSON object in a file of a known version."""
    try:
        # Not msgspec's parser, which refuses a name that ends in half of an emoji.
        content = validated(json.loads(decode(data).lstrip("\ufeff")), dict)
    except (ValueError, RecursionError) as error:
        raise DamagedDocument(str(error)) from None
    if (version := validated(content.get("version"), int)) != VERSION:
        raise (NewerDocument if version > VERSION else DamagedDocument)(f"version {version}")
    return content


def validated(content: object, kind: type[T]) -> T:
    """The content as that type. Missing keys take their defaults, and unknown ones are ignored."""
    try:
        return msgspec.convert(content, kind)
    except ValueError as error:
        raise DamagedDocument(str(error)) from None


def merged(stored: Json, before: Json, after: Json) -> Json:
    """What is stored, with the changes that led from `before` to `after`."""
    result = {key: value for key, value in stored.items() if key in after or key not in before}
    for key, value in after.items():
        if isinstance(value, dict) and isinstance(result.get(key), dict):
            result[key] = merged(result[key], before.get(key, {}), value)
        elif key not in before and type(value) is int and type(result.get(key)) is int:
            result[key] = max(value, result[key])  # both sides earned stars for the same thing
        elif key not in before or value != before[key]:
            result[key] = value
    return result


class Document(Generic[T]):
    """One JSON file and its value in memory. While the file is out of reach, its spare copy stands in."""

    def __init__(
        self, path: Path, writer: Writer, read: Callable[[Json], T], write: Callable[[T], Json], *, minor: bool = False
    ) -> None:
        """`read` raises DamagedDocument, and gives the defaults for an empty object."""
        self._path, self._spare = path, path.with_name(path.name + ".bak")
        self._writer, self._read, self._write, self._minor = writer, read, write, minor
        self._is_out_of_reach = False
        try:
            stored, is_damaged = self._stored()
        except OutOfReach:
            stored, is_damaged, self._is_out_of_reach = self._spare_content(), False, True
        self.is_newer = stored is None  # written by a later release, and so left alone
        self.is_stored = bool(stored)  # or about to be
        self.value = read(stored or {})
        self._written = write(self.value)
        if is_damaged or self._is_out_of_reach:
            writer.submit(path, self._save, minor=True)

    @property
    def is_known(self) -> bool:
        """Whether the value is the file's, and not a default that stands in for it."""
        return not self.is_newer and (self.is_stored or not self._is_out_of_reach)

    def set(self, value: T) -> None:
        """Changes the value now, and queues the write."""
        self.value, self.is_stored = value, True
        if not self.is_newer:
            self._writer.submit(self._path, self._save, minor=self._minor)

    def recover(self) -> None:
        """Takes in a file that is within reach again, and writes one again that was deleted."""
        if self._is_out_of_reach:
            with suppress(OutOfReach):
                stored = self._stored(patience=0)[0]
                self.value = self._read(merged(stored or {}, self._written, self._write(self.value)))
                self._written = self._write(self._read(stored or {}))
                self._is_out_of_reach, self.is_newer = False, stored is None
        elif self.is_stored and is_missing(self._path):
            self.set(self.value)

    def _save(self) -> None:
        if self._is_out_of_reach:
            raise OutOfReach(self._path)
        wanted = self._write(self.value)
        stored, _ = self._stored()
        if stored is None:
            return
        for path in (self._path, self._spare):
            try:
                self._content(path)
            except DamagedDocument:
                set_aside(path, keep=True)
            except PermissionError:
                continue  # the spare's trouble is no reason not to save
        content = {"version": VERSION} | (merged(stored, self._written, wanted) if stored else wanted)
        # Half of an emoji cannot be UTF-8, and this spells it just as JSON does.
        data = json.dumps(content, ensure_ascii=False, indent=2).encode(errors="backslashreplace") + b"\n"
        write_atomically(self._path, data)
        self._written = wanted
        write_atomically(self._spare, data, sync=False)

    def _content(self, path: Path, patience: float | None = None) -> Json:
        data = read_if_there(path, patience)
        content = {} if data is None else parse_document(data)
        self._read(content)
        return content

    def _spare_content(self) -> Json:
        with suppress(DamagedDocument, OSError):
            return self._content(self._spare)
        return {}

    def _stored(self, patience: float | None = None) -> tuple[Json | None, bool]:
        """The last good content, or None if the file must be left alone; and whether the file is damaged."""
        try:
            return self._content(self._path, patience) or self._spare_content(), False
        except NewerDocument:
            self._writer.notify_once(notices.newer(self._path))
            return None, False
        except OSError:
            raise OutOfReach(self._path) from None
        except DamagedDocument:
            spare = self._spare_content()
            self._writer.notify_once((notices.restored if spare else notices.beyond_repair)(self._path))
            return spare, True
