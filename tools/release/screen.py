"""A virtual X screen whose pixels can be read while another program draws on it."""

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from tools.release.programs import ReleaseError

_DISPLAYS = range(70, 100)  # clear of real screens


class Screen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.display = display
        self._dump = dump
        header = struct.unpack_from(">20I", dump)  # the format of xwd
        self.size: tuple[int, int] = (header[4], header[5])
        self._start = header[0] + 12 * header[19]

    def colour_at(self, x: int, y: int) -> tuple[int, int, int]:
        at = self._start + 4 * (y * self.size[0] + x)
        blue, green, red = self._dump[at : at + 3]
        return red, green, blue

    def picture(self) -> pygame.Surface:
        """What is not the black background."""
        pixels = bytearray(self._dump[self._start : self._start + 4 * self.size[0] * self.size[1]])
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        whole = pygame.Surface(self.size, depth=24)
        whole.blit(pygame.image.frombytes(bytes(pixels), self.size, "BGRA"))
        whole.set_colorkey("black")
        drawn = whole.get_bounding_rect()
        whole.set_colorkey(None)
        return whole.subsurface(drawn)


@contextmanager
def virtual_screen(size: tuple[int, int] = (1440, 900)) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        for number in _DISPLAYS:
            command = ["Xvfb", f":{number}", "-screen", "0", "{}x{}x24".format(*size), "-fbdir", folder, "-nocursor"]
            command += ["-nolisten", "tcp", "-noreset", "-displayfd", "1"]
            if os.path.lexists(f"/tmp/.X{number}-lock") or os.path.lexists(f"/tmp/.X11-unix/X{number}"):
                continue
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
                try:
                    if server.stdout and server.stdout.readline():  # it prints its number once it is ready
                        with Path(folder, "Xvfb_screen0").open("rb") as file:
                            dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                        yield Screen(f":{number}", dump)
                        return
                finally:
                    server.terminate()
    raise ReleaseError("Xvfb did not start")
