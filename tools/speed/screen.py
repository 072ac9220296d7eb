"""A virtual X screen whose pixels can be watched."""

import mmap
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_SAMPLE_EVERY = 1009  # pixels; a prime, so that the samples do not line up


@dataclass(frozen=True)
class Screen:
    environment: dict[str, str]
    folder: Path
    pixels: mmap.mmap

    def colours(self) -> int:
        with memoryview(self.pixels) as raw, raw[: len(raw) // 4 * 4].cast("I") as words:
            return len(set(words[::_SAMPLE_EVERY]))


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-fbdir", folder, "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                environment = os.environ | {
                    "DISPLAY": f":{server.stdout.readline().strip()}",
                    "SDL_VIDEODRIVER": "x11",
                    # Mixes in real time like a device would, and needs none.
                    "SDL_AUDIODRIVER": "dummy",
                    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
                }
                # An installed program has its bytecode.
                environment.pop("PYTHONDONTWRITEBYTECODE", None)
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(environment, Path(folder), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
