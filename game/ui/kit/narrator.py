"""Reads aloud what the top scene says, and names whatever the pointer or the focus rests on."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.kit.speech import Speech
    from game.ui.kit.windows_speech import WindowsSpeech

_REST = 0.4  # seconds


class Narrator:
    def __init__(self) -> None:
        self.text = ""
        self.has_voice: bool | None = None  # None while reading aloud is off or the system has not answered
        self._language = "en"
        self._is_on = False
        self._has_spoken = False
        self._label = ""
        self._label_due: float | None = None
        self._is_naming = False  # whether what was said last was only a label

    @cached_property
    def speech(self) -> "Speech | WindowsSpeech":
        """Made on first use, as its imports are slow."""
        if sys.platform == "win32":
            from game.ui.kit.windows_speech import WindowsSpeech

            return WindowsSpeech()
        from game.ui.kit.speech import ESPEAK, SAY, Speech

        return Speech(SAY if sys.platform == "darwin" else ESPEAK)

    def follow(self, text: str, language: str, is_on: bool) -> bool:
        """For every frame. Says whether `has_voice` has changed."""
        had_voice, self.has_voice = self.has_voice, self.speech.has_voice(language) if is_on else None
        is_new = (text, language, is_on) != (self.text, self._language, self._is_on)
        was_said, self.text, self._language, self._is_on = self.text, text, language, is_on
        if is_new and was_said and self._has_spoken:
            self.speech.stop()
        if is_new and is_on and text:
            self.say(text)
        return had_voice != self.has_voice

    def point_at(self, label: str, is_exploring: bool, now: float) -> None:
        """For every frame. A label waits until the scene's own words have been said."""
        if label != self._label or not is_exploring:
            self._label, self._label_due = label, now + _REST if is_exploring and label else None
        is_due = self._is_on and self._label_due is not None and now >= self._label_due
        if is_due and (self._is_naming or not self.speech.is_speaking):
            self.say(label)
            self._label_due, self._is_naming = None, True

    def say(self, text: str) -> None:
        """Reads the text now, whether reading aloud is on or not."""
        self._is_naming, self._has_spoken = False, True
        self.speech.say(text, self._language)

    def say_again(self) -> None:
        """Has the next `follow` read its text even if it is the same."""
        self.text = ""
