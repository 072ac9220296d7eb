"""Turns a record's bytes into numbered lines of key and value."""

import re
from typing import NamedTuple

import bytesense

from game.messages import UserError, excerpt, mark

VERSION = 2  # the highest that can be read
LARGEST_RECORD = 1_000_000  # bytes
ID = re.compile(r"[a-z0-9-]{1,64}")
OVER = "# The match is over."

_ENCODINGS = ["utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_HEADER = re.compile(r"stichfest ([0-9]{1,9})")
# A # between quotes belongs to a name. Nothing here backtracks, so a megabyte of quotes takes no time.
_UP_TO_COMMENT = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|[“„][^“„”]*+[“”]|[^#])*+')
_NUMBER = re.compile(r"-?[0-9]{1,40}")


class RecordError(UserError):
    """The text is no record, or the match in it breaks the rules."""

    line = 1

    @classmethod
    def at(cls, line: int, cause: UserError) -> "RecordError":
        error = cls(cause.template, **cause.fields)
        error.line = line
        return error

    def __str__(self) -> str:
        return f"line {self.line}: {super().__str__()}"


class NewerRecord(RecordError):
    """Written by a later release."""


class Line(NamedTuple):
    number: int
    key: str  # before the colon: lower case, single spaces
    value: str  # after it, as typed


def too_large() -> RecordError:
    return RecordError(mark("the file is larger than 1 MB, and no record is"))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252. docs/formats.md says why this library decides."""
    if len(data) > LARGEST_RECORD:
        raise too_large()
    encoding = bytesense.from_bytes(data, cp_isolation=_ENCODINGS, use_hints=False).encoding
    if encoding is None:
        raise RecordError(mark("the file is not text"))
    return data.decode(encoding)


def record_lines(text: str) -> tuple[int, list[Line]]:
    """The header's line number, and the lines after it that say something."""
    if len(text) > LARGEST_RECORD:
        raise too_large()
    lines = []
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text.lstrip("\ufeff")), 1):
        if "#" in raw and (kept := _UP_TO_COMMENT.match(raw)):
            raw = kept.group()
        if raw.strip():
            key, _, value = raw.partition(":")
            lines.append(Line(number, normalised(key), value.strip()))
    # A title such as "Stichfest 55" looks like a header itself, so the last one above the game counts.
    found = None
    for index, line in enumerate(lines):
        if found and line.key == "game":
            break
        if not line.value and (header := _HEADER.fullmatch(line.key)):
            found = index, int(header[1])
    if found is None:
        raise RecordError(mark('this is not a Stichfest record: the line "stichfest 1" is missing'))
    index, version = found
    _check_version(version, lines[index].number)
    return lines[index].number, lines[index + 1 :]


def _check_version(version: int, line: int) -> None:
    if version > VERSION:
        cause = UserError(mark("a newer Stichfest wrote this record (format {version})"), version=version)
        raise NewerRecord.at(line, cause)
    if version < 1:
        raise RecordError.at(line, UserError(mark("there is no record format {version}"), version=version))


def normalised(text: str) -> str:
    return " ".join(text.lower().split())


def number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise UserError(mark('"{text}" is not a whole number'), text=excerpt(text))
    return int(text)
