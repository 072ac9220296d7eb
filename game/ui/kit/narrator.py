"""Reads what the top scene says aloud, once each time that it changes."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.kit.speech import Speech
    from game.ui.kit.windows_speech import WindowsSpeech


class Narrator:
    def __init__(self) -> None:
        self.text = ""
        self.has_voice: bool | None = None  # None while reading aloud is off or the system has not answered
        self._language = "en"
        self._is_on = False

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
        if is_new and was_said:
            self.speech.stop()
        if is_new and is_on and text:
            self.say(text)
        return had_voice != self.has_voice

    def say(self, text: str) -> None:
        """Reads the text now, whether reading aloud is on or not."""
        self.speech.say(text, self._language)

    def say_again(self) -> None:
        """Has the next `follow` read its text even if it is the same."""
        self.text = ""
