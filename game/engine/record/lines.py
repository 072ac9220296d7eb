"""Turns a record's bytes into numbered lines of key and value."""

import re
from typing import NamedTuple

from game.engine.record import cleaning
from game.messages import UserError, excerpt, mark

VERSION = 2  # the highest that can be read
LARGEST_RECORD = 1_000_000  # bytes
MOST_LINES = 50_000
LONGEST_LINE = 10_000  # characters
MOST_ROUNDS = 300
MOST_MOVES = 20_000
ID = re.compile(r"[a-z0-9-]{1,64}")
OVER = "# The match is over."

_ENCODINGS = ["utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_LINE_BREAK = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
# A chat puts the time and the sender before the first line.
_HEADER = re.compile(r"(?:.*[:`] ?)?stichfest ([0-9]{1,9})")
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
    if cause := cleaning.document_kind(data):
        raise RecordError(cause)
    import bytesense  # it takes a tenth of a launch, and most launches read no record

    encoding = bytesense.from_bytes(data, cp_isolation=_ENCODINGS, use_hints=False).encoding
    if encoding is None:
        raise RecordError(mark("the file is not text"))
    return data.decode(encoding)


def record_lines(text: str) -> tuple[int, list[Line]]:
    """The header's line number, and the lines after it that say something."""
    contents, comments = _contents(text)
    index, version = _header([content for _, content in contents])
    header, contents = contents[index][0], contents[index + 1 :]
    _check_version(version, header)
    del contents[cleaning.signature_start([content for _, content in contents]) :]
    last = contents[-1][0] if contents else header
    for number, comment in comments:
        if number >= header and cleaning.swallows_moves(comment, is_at_the_end=number >= last):
            raise RecordError.at(number, UserError(cleaning.JOINED))
    lines = []
    for number, content in contents:
        key, _, value = content.partition(":")
        if _HEADER.fullmatch(normalised(content)):
            raise RecordError.at(number, UserError(mark("a second record begins here; a file holds only one")))
        if cleaning.holds_another_line(value):
            raise RecordError.at(number, UserError(cleaning.JOINED))
        lines.append(Line(number, normalised(key), value.strip()))
    return header, lines


def _contents(text: str) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    """The lines without their comments, and the comments, each after its line number."""
    if len(text) > LARGEST_RECORD:
        raise too_large()
    if cause := cleaning.other_format(text := text.lstrip("\ufeff")):
        raise RecordError(cause)
    if len(raw_lines := _LINE_BREAK.split(text, MOST_LINES)) > MOST_LINES:
        raise RecordError(mark("a record has at most {most} lines"), most=MOST_LINES)
    contents: list[tuple[int, str]] = []
    comments = []
    for number, raw in enumerate(raw_lines, 1):
        if len(raw) > LONGEST_LINE:
            raise RecordError.at(number, UserError(mark("a line has at most {most} characters"), most=LONGEST_LINE))
        content, comment = cleaning.split_comment(raw)
        if content.startswith(OVER.lstrip("# ")):
            continue
        if (plays := cleaning.plays_in_trick_heading(content or comment)) is not None:
            contents += [(number, play) for play in plays]
            continue
        if contents and len(contents[-1][1]) < LONGEST_LINE and cleaning.continues_pile(content, contents[-1][1]):
            contents[-1] = contents[-1][0], f"{contents[-1][1]} {content}"
        elif content:
            contents.append((number, content))
        if comment:
            comments.append((number, comment))
    return contents, comments


def _header(contents: list[str]) -> tuple[int, int]:
    """The header's index and the version in it."""
    # A title such as "Stichfest 55" looks like a header itself, so the last one above the game counts.
    found = None
    for index, content in enumerate(map(normalised, contents)):
        if found and content.partition(":")[0].strip() == "game":
            break
        if header := _HEADER.fullmatch(content.rstrip(": ")):
            found = index, int(header[1])
    if found is None:
        raise RecordError(mark('this is not a Stichfest record: the line "stichfest 1" is missing'))
    return found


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
