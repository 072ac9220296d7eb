"""A small JSON file with a version, a spare copy, and room for two running copies to change it."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.engine.record import decode
from game.storage import notices
from game.storage.files import read_if_there, set_aside, write_whole
from game.storage.writer import Writer

VERSION = 1

T = TypeVar("T")
Json = dict[str, Any]


class DamagedDocument(ValueError):
    pass


class NewerDocument(DamagedDocument):
    pass


def parse_document(data: bytes) -> Json:
    try:
        content = json.loads(decode(data).lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise DamagedDocument(str(error)) from None
    if not isinstance(content, dict) or member(content, "version", 0) < 1:
        raise DamagedDocument("there is no version")
    if content["version"] > VERSION:
        raise NewerDocument(f"version {content['version']}")
    return content


def member(content: Json, key: str, default: T) -> T:
    """A value of the default's type, or the default if the key is absent."""
    value: T = content.get(key, default)
    if type(value) is not type(default):
        raise DamagedDocument(f"{key!a} is not of type {type(default).__name__}")
    return value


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
    def __init__(self, path: Path, writer: Writer, read: Callable[[Json], T], write: Callable[[T], Json]) -> None:
        """`read` raises DamagedDocument, and gives the defaults for an empty object."""
        self._path, self._spare = path, path.with_name(path.name + ".bak")
        self._writer, self._read, self._write = writer, read, write
        stored, needs_mending = self._stored()
        self.is_refused = stored is None
        self.value = read(stored or {})
        self._written = write(self.value)
        if needs_mending:
            writer.submit(path, self._save)

    def set(self, value: T) -> None:
        self.value = value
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
        write_whole(self._path, data)
        self._written = wanted
        write_whole(self._spare, data, sync=False)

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
            self._writer.tell_once(notices.newer(self._path))
            return None, False
        except OSError:
            self._writer.tell_once(notices.unreadable(self._path))
            return None, False
        except DamagedDocument:
            spare = self._spare_content()
            self._writer.tell_once((notices.restored if spare else notices.beyond_repair)(self._path))
            return spare, True
