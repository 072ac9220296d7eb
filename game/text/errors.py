"""Errors in words."""

from game.engine.record import RecordError
from game.messages import Complaint
from game.text.words import Words


def word_error(error: Complaint, words: Words) -> str:
    cause = words.complaint(error)
    return words.say("line {line}: {cause}", line=error.line, cause=cause) if isinstance(error, RecordError) else cause
