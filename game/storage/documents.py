"""Versioned JSON files with a spare copy, merged key by key when two running copies change them."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.record import decode
from game.storage import notices
from game.storage.files import read_if_there, set_aside, write_atomically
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
        elif key not in before or value != before[key]:
            result[key] = value
    return result


class Document(Generic[T]):
    """One JSON file and its value in memory. `is_refused` says that the file is unreadable or newer, and left alone."""

    def __init__(self, path: Path, writer: Writer, read: Callable[[Json], T], write: Callable[[T], Json]) -> None:
        """`read` raises DamagedDocument, and gives the defaults for an empty object."""
        self._path, self._spare = path, path.with_name(path.name + ".bak")
        self._writer, self._read, self._write = writer, read, write
        stored, is_damaged = self._stored()
        self.is_refused = stored is None
        self.is_stored = bool(stored)  # or about to be
        self.value = read(stored or {})
        self._written = write(self.value)
        if is_damaged:
            writer.submit(path, self._save)

    def set(self, value: T) -> None:
        """Changes the value now, and queues the write."""
        self.value, self.is_stored = value, True
        if not self.is_refused:
            self._writer.submit(self._path, self._save)

    def _save(self) -> None:
        wanted = self._write(self.value)
        stored, _ = self._stored()
        if stored is None:
            return
        for path in (self._path, self._spare):
            try:
                self._content(path)
            except DamagedDocument:
                set_aside(path, keep=True)
        content = {"version": VERSION} | (merged(stored, self._written, wanted) if stored else wanted)
        # Half of an emoji cannot be UTF-8, and this spells it just as JSON does.
        data = json.dumps(content, ensure_ascii=False, indent=2).encode(errors="backslashreplace") + b"\n"
        write_atomically(self._path, data)
        self._written = wanted
        write_atomically(self._spare, data, sync=False)

    def _content(self, path: Path) -> Json:
        data = read_if_there(path)
        content = {} if data is None else parse_document(data)
        self._read(content)
        return content

    def _spare_content(self) -> Json:
        with suppress(DamagedDocument, OSError):
            return self._content(self._spare)
        return {}

    def _stored(self) -> tuple[Json | None, bool]:
        """The last good content, or None if the file must be left alone; and whether the file is damaged."""
        try:
            return self._content(self._path) or self._spare_content(), False
        except NewerDocument:
            self._writer.notify_once(notices.newer(self._path))
            return None, False
        except OSError:
            self._writer.notify_once(notices.unreadable(self._path))
            return None, False
        except DamagedDocument:
            spare = self._spare_content()
            self._writer.notify_once((notices.restored if spare else notices.beyond_repair)(self._path))
            return spare, True
