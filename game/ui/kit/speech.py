"""Reads aloud on macOS and Linux. Programs run on a thread, and text reaches them only on stdin."""

import atexit
import re
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

LISTING_SECONDS = 20


@dataclass(frozen=True)
class Synthesiser:
    """A speech program, which takes the voice after -v and the text on stdin."""

    list_command: Sequence[str]
    read_voices: Callable[[str], Iterator[tuple[str, str]]]  # the listing as (locale, voice)
    speak_command: Sequence[str]


def _espeak_voices(listing: str) -> Iterator[tuple[str, str]]:
    for locale in re.findall(r"^\s*\d+\s+(\S+)", listing, re.MULTILINE):
        yield locale, locale


def _say_voices(listing: str) -> Iterator[tuple[str, str]]:
    found = re.findall(r"^(.+?)\s+([a-z]{2,3}[_-]\w+)\s+#", listing, re.MULTILINE)
    # The list is alphabetical and starts with joke voices, so the usual ones go first.
    for name, locale in sorted(found, key=lambda voice: voice[0].split()[0] not in ("Anna", "Daniel", "Samantha")):
        yield locale, name


ESPEAK = Synthesiser(("espeak-ng", "--voices"), _espeak_voices, ("espeak-ng", "-s", "150", "-b", "1", "--stdin"))
SAY = Synthesiser(("/usr/bin/say", "-v", "?"), _say_voices, ("/usr/bin/say", "-r", "160", "-f", "-"))


def spoken(text: str) -> str:
    """Without the brackets that speech programs take for commands, and with 3-5-8 as three numbers."""
    plain = "".join(char if char.isprintable() and char not in "[]<>" else " " for char in text)
    return re.sub(r"(?<=\d)-(?=\d)", " ", plain).strip()


class Speech:
    """Starts a speech program for each text."""

    def __init__(self, synthesiser: Synthesiser) -> None:
        self._synthesiser = synthesiser
        self._voices: dict[str, str] | None = None
        self._check: threading.Thread | None = None
        self._speaker: threading.Thread | None = None
        self._lock = threading.Lock()
        self._utterance = 0  # counts up, so that a thread can tell that its text is no longer wanted
        self._process: subprocess.Popen[bytes] | None = None

    def has_voice(self, language_code: str) -> bool | None:
        """None while the system is still being asked."""
        self._checking()
        return None if self._voices is None else language_code in self._voices

    @property
    def is_speaking(self) -> bool:
        return self._speaker is not None and self._speaker.is_alive()

    def say(self, text: str, language_code: str) -> None:
        """Interrupts what was being said. Without a voice of that language, nothing is said."""
        self.stop()
        if text := spoken(text):
            task = (text, language_code, self._utterance, self._checking())
            self._speaker = threading.Thread(target=self._speak, args=task, name="speech", daemon=True)
            self._speaker.start()

    def stop(self) -> None:
        with self._lock:
            self._utterance += 1
            process, self._process = self._process, None
        if process:
            with suppress(OSError):
                process.kill()

    def _checking(self) -> threading.Thread:
        if self._check is None:
            self._check = threading.Thread(target=self._find_voices, name="voices", daemon=True)
            self._check.start()
            atexit.register(self.stop)
        return self._check

    def _find_voices(self) -> None:
        voices: dict[str, str] = {}
        with suppress(OSError, subprocess.SubprocessError):
            listing = subprocess.check_output(
                self._synthesiser.list_command,
                stdin=subprocess.DEVNULL,
                timeout=LISTING_SECONDS,
                stderr=subprocess.DEVNULL,
            )
            found = self._synthesiser.read_voices(listing.decode("utf-8", "replace"))
            # Regional voices such as en-029 come last.
            for locale, voice in sorted(found, key=lambda entry: not entry[0][3:].isalpha() and len(entry[0]) > 3):
                voices.setdefault(re.split("[-_]", locale)[0], voice)
        self._voices = voices

    def _speak(self, text: str, language_code: str, utterance: int, check: threading.Thread) -> None:
        check.join()
        voice = (self._voices or {}).get(language_code)
        if voice is None or utterance != self._utterance:
            return
        command = [*self._synthesiser.speak_command, "-v", voice]
        with suppress(OSError):
            # Launched outside the lock, which `stop` takes within a frame.
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            with self._lock:
                if utterance == self._utterance:
                    self._process = process
                else:
                    process.kill()
            process.communicate(text.encode("utf-8"))
