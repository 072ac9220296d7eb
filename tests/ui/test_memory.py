import mmap
import platform
from pathlib import Path

import pytest

from game.ui.kit import memory


def resident_bytes():
    return int(Path("/proc/self/statm").read_text("ascii").split()[1]) * mmap.PAGESIZE


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc needs to be asked")
def test_the_holes_between_live_blocks_go_back_to_the_system():
    blocks = [bytearray(b"x") * 100_000 for _ in range(400)]
    blocks[:] = blocks[::10]
    before = resident_bytes()
    memory.give_back()
    assert resident_bytes() < before - 20_000_000


def test_memory_is_given_back_once_for_each_new_size(open_game, monkeypatch):
    calls = []
    monkeypatch.setattr(memory, "give_back", lambda: calls.append(None))
    driver = open_game()
    driver.resize((1280, 720))
    driver.settle(1)
    assert len(calls) == 1
