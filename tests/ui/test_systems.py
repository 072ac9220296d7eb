"""The audio device, the window's frame, and quitting while something is not saved."""

import errno
import os
import threading
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.storage import store as store_module
from game.storage import writer
from game.storage.store import Store, WindowState
from game.ui import launch
from game.ui.kit import sound, window
from tools.soak.matches import new_match


def until(condition):
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.002)


@pytest.fixture
def device(monkeypatch):
    """Notes each opening and closing of the audio device, with its thread."""
    calls = []

    def noting(name, real):
        return lambda *how, **options: (real(*how, **options), calls.append((name, threading.get_ident())))

    for name in ("init", "quit"):
        monkeypatch.setattr(pygame.mixer, name, noting(name, getattr(pygame.mixer, name)))
    return calls


def test_silence_closes_the_device_and_a_sound_opens_it_on_the_same_thread(open_game, device, monkeypatch):
    monkeypatch.setattr(sound, "CLOSE_AFTER", 0.01)
    monkeypatch.setattr(pygame.mixer, "Sound", made := Mock(wraps=pygame.mixer.Sound))
    (sounds := open_game().app.sounds).start()
    until(lambda: len(device) == 2)
    sounds.play("click")
    until(lambda: len(device) == 4)
    assert [name for name, _ in device] == ["init", "quit"] * 2 and made.call_args.kwargs["buffer"]
    assert len({thread for _, thread in device} - {threading.get_ident()}) == 1


def test_sound_comes_back_after_the_headphones_were_pulled_out(open_game, device, monkeypatch):
    monkeypatch.setattr(sound, "TRY_AGAIN_AFTER", 0)
    monkeypatch.setattr(sound, "SLOW_FAILURE", 60)
    driver = open_game()
    (sounds := driver.app.sounds).start()
    until(lambda: sounds.works)
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none-such")
        driver.tick(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
        sounds.play("click")
        until(lambda: sounds.works is False)
    sounds.play("click")
    until(lambda: sounds.works)


def test_a_device_that_fails_slowly_is_not_tried_again(open_game, monkeypatch):
    monkeypatch.setattr(sound, "TRY_AGAIN_AFTER", 0)
    monkeypatch.setattr(sound, "SLOW_FAILURE", 0)
    monkeypatch.setattr(pygame.mixer, "init", opening := Mock(side_effect=pygame.error))
    (sounds := open_game().app.sounds).start()
    sounds.play("click")
    sounds.stop()
    assert opening.call_count == 1


def test_a_scaled_windows_desktop_is_measured_in_points(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr("ctypes.windll", Mock(**{"user32.GetDpiForSystem.return_value": 144}), raising=False)
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="win32"))
    assert window.desktop_size() == (1280, 720)


def test_a_mac_keeps_its_dock_icon(open_game, monkeypatch):
    opened = open_game().app.window
    monkeypatch.setattr(opened, "system", system := Mock())
    for platform, calls in (("darwin", 0), ("win32", 1)):
        monkeypatch.setattr(window, "sys", SimpleNamespace(platform=platform))
        opened.show_icon()
        assert system.set_icon.call_count == calls


@pytest.mark.parametrize("order", [1, -1])
def test_a_maximised_window_is_remembered_with_the_size_it_had(tmp_path, monkeypatch, order):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr(pygame, "quit", lambda: None)
    app = launch.open_app(store := Store(tmp_path), {}, None)
    app.window.system.size = (1900, 1000)
    pygame.event.clear()
    maximising = [pygame.Event(pygame.WINDOWSIZECHANGED), pygame.Event(pygame.WINDOWMAXIMIZED)]
    app.frame([*maximising[::order], pygame.Event(pygame.QUIT)], 0)
    launch.play(app, remember_window=True)
    store.close()
    assert Store(tmp_path).window == WindowState((1280, 720), maximised=True)
    again = launch.open_app(Store(tmp_path), {}, None).window
    assert (again.is_maximised, again.windowed_size) == (True, (1280, 720))
    for each in (app.window, again):
        each.system.destroy()


@pytest.fixture
def full_disk(open_game, monkeypatch):
    """A game whose match could not be saved."""
    driver = open_game(language="de")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    monkeypatch.setattr("game.storage.files.sys", SimpleNamespace(platform="linux"))
    driver.app.scenes.show("match", history=new_match(1))
    driver.tick()
    return driver


def test_quitting_on_a_full_disk_asks_and_can_try_again(full_disk, monkeypatch):
    full_disk.tick(pygame.Event(pygame.QUIT))
    assert full_disk.app.running and "Noch nicht gespeichert" in full_disk.texts()
    full_disk.key(pygame.K_RETURN)
    assert full_disk.app.running and "Immer noch nicht gespeichert" in full_disk.texts() and not full_disk.flaws()
    monkeypatch.undo()
    full_disk.click("retry")
    assert not full_disk.app.running and len(Store(full_disk.app.store.folder).unfinished()) == 1


@pytest.mark.parametrize(("answer", "is_running"), [("stay", True), ("quit-anyway", False)])
def test_the_player_may_stay_or_quit_anyway(full_disk, answer, is_running):
    full_disk.key(pygame.K_q, mod=pygame.KMOD_LCTRL)
    full_disk.click(answer)
    assert full_disk.app.running == is_running and (full_disk.scene.name != "unsaved") == is_running


def test_the_notice_comes_back_while_nothing_is_saved(full_disk, monkeypatch):
    full_disk.tick()
    (notice,) = full_disk.app.notices.waiting
    full_disk.app.notices.dismiss()
    monkeypatch.setattr(store_module, "_LOOK_AFTER_EVERY", 0)
    full_disk.tick()
    assert not full_disk.app.notices.waiting
    monkeypatch.setattr(writer, "REMIND_EVERY", 0)
    full_disk.tick()
    assert list(full_disk.app.notices.waiting) == [notice]
