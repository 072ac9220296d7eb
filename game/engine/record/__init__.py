"""The text record of a match. docs/formats.md describes it."""

from game.engine.record.lines import (
    ID,
    LARGEST_RECORD,
    LONGEST_LINE,
    VERSION,
    NewerRecord,
    RecordError,
    decode,
    too_large,
)
from game.engine.record.reader import peek, read_record
from game.engine.record.writer import RecordWriter, write_record

__all__ = [
    "ID",
    "LARGEST_RECORD",
    "LONGEST_LINE",
    "VERSION",
    "NewerRecord",
    "RecordError",
    "RecordWriter",
    "decode",
    "peek",
    "read_record",
    "too_large",
    "write_record",
]
