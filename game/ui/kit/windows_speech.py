"""Speaks with the voices that Windows's Settings installs, through the library prism.

The library runs in a process of its own, so that no crash or hang in it reaches the game. That process reads lines of
`[number, language, text]`. It answers with its languages, and then with the number of each text that has ended.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, NoReturn

from game.ui.kit.speech import spoken

SPEAKER_VARIABLE = "STICHFEST_SPEAKER"  # tells the frozen program to run `main` and not the game
STARTING_SECONDS = 20
_COMMAND = (sys.executable,) if hasattr(sys, "frozen") else (sys.executable, "-m", "game.ui.kit.windows_speech")
_CREATE_NO_WINDOW = 0x08000000 if sys.platform == "win32" else 0
_RATE = 0.45  # 0.5 is the voice's usual pace


class WindowsSpeech:
    """Offers what `Speech` does. The speaking process starts on first use, and ends when the game does."""

    def __init__(self, command: Sequence[str] = _COMMAND) -> None:
        self._command = command
        self._languages: list[str] | None = None
        self._requests = SimpleQueue[bytes]()
        self._asked = self._ended = 0  # the numbers of the latest texts
        self._is_started = False

    @property
    def is_speaking(self) -> bool:
        return self._ended < self._asked and self._languages != []

    def has_voice(self, language_code: str) -> bool | None:
        self._start()
        return None if self._languages is None else language_code in self._languages

    def say(self, text: str, language_code: str) -> None:
        self._ask(spoken(text), language_code)

    def _ask(self, text: str, language_code: str) -> None:
        self._start()
        self._asked += 1
        if self._languages != []:
            self._requests.put(json.dumps([self._asked, language_code, text]).encode() + b"\n")

    def stop(self) -> None:
        if self.is_speaking:
            self._ask("", "")

    def _start(self) -> None:
        if not self._is_started:
            self._is_started = True
            threading.Thread(target=self._listen, name="speech", daemon=True).start()

    def _listen(self) -> None:
        with suppress(OSError, ValueError), self._launch() as process:
            assert process.stdin and process.stdout
            (impatience := threading.Timer(STARTING_SECONDS, process.kill)).daemon = True
            impatience.start()
            self._languages = json.loads(process.stdout.readline())
            impatience.cancel()
            threading.Thread(target=self._send, args=[process.stdin], daemon=True).start()
            for line in process.stdout:
                self._ended = int(line)
        self._languages = []

    def _launch(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {SPEAKER_VARIABLE: "1"},
            creationflags=_CREATE_NO_WINDOW,
        )

    def _send(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, ValueError):
            while True:
                pipe.write(self._requests.get())
                pipe.flush()


def _pass_on(lines: Iterable[str], requests: SimpleQueue[str]) -> None:
    for line in lines:
        requests.put(line)
    requests.put("")


def serve(backend: Any, lines: Iterable[str], answer: Callable[[object], object]) -> None:
    """Speaks each requested text with a prism backend, until the lines end."""
    voices: dict[str, int] = {}
    for voice in range(backend.voices_count):
        voices.setdefault(backend.get_voice_language(voice).partition("-")[0], voice)
    answer(list(voices))
    requests = SimpleQueue[str]()
    threading.Thread(target=_pass_on, args=[lines, requests], daemon=True).start()
    number, language_in_use = None, ""
    while True:
        with suppress(Empty):
            if not (line := requests.get(timeout=None if number is None else 0.05)):
                return
            number, language, text = json.loads(line)
            backend.stop()
            if text and language in voices and requests.empty():
                if language != language_in_use:
                    backend.voice, language_in_use = voices[language], language
                backend.speak(text)
        if not backend.speaking:
            answer(number)
            number = None


def main() -> NoReturn:
    try:
        import prism

        context = prism.Context()
        # By name, as prism would prefer a screen reader.
        backend = context.create(prism.BackendId.ONE_CORE)
        backend.rate = _RATE
        serve(backend, sys.stdin, lambda value: print(json.dumps(value), flush=True))
    except Exception as error:
        # The game sees this process end, and carries on without a voice.
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
    os._exit(0)  # an orderly exit would abort on the thread that still reads


if __name__ == "__main__":
    main()
