"""The text record of a match. docs/formats.md describes it."""

from game.engine.record.lines import LARGEST_RECORD, VERSION, NewerRecord, RecordError, decode
from game.engine.record.reader import read_record
from game.engine.record.writer import write_record

__all__ = ["LARGEST_RECORD", "VERSION", "NewerRecord", "RecordError", "decode", "read_record", "write_record"]
