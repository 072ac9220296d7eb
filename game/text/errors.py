"""Errors in words."""

from pathlib import Path

from game.engine.record import RecordError
from game.messages import UserError
from game.text.words import Words


def word_error(error: UserError, words: Words) -> str:
    cause = words.error_text(error)
    return words.say("line {line}: {cause}", line=error.line, cause=cause) if isinstance(error, RecordError) else cause


def word_failure(cause: str, log: Path | None, words: Words) -> str:
    """When there is no window left to apologise in."""
    parts = [words.say("Sorry, Stichfest had to stop. Your saved matches are kept."), cause]
    if log:
        parts.append(f"{words.say('The details are in this file:')}\n{log}")
    return "\n\n".join(parts)
