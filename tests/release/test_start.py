import sys

import pytest

from game.__main__ import main
from game.version import VERSION
from tools.release.start import restore_library_path, run_unheard


def unheard(monkeypatch, program):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    boxes = []
    return run_unheard(program, lambda *box: boxes.append(box)), boxes


def test_without_streams_the_version_is_shown_in_a_box(monkeypatch):
    assert unheard(monkeypatch, lambda: main(["--version"])) == (0, [(f"stichfest {VERSION}", False)])


@pytest.mark.parametrize(("flags", "cause"), [(["--size", "tiny"], "1280x720"), (["--seed", "1"], "--game")])
def test_without_streams_a_bad_flag_keeps_its_status_and_shows_its_cause(monkeypatch, flags, cause):
    status, [(text, failed)] = unheard(monkeypatch, lambda: main(flags))
    assert status == 2 and failed and cause in text


@pytest.mark.parametrize(("flags", "system"), [(["--lang", "de"], "en"), ([], "de")])
def test_a_window_that_cannot_open_is_explained_in_the_players_language(monkeypatch, tmp_path, flags, system):
    monkeypatch.setenv("STICHFEST_WINDOWED", "1")
    monkeypatch.setattr("game.ui.kit.system_language.system_language", lambda: system)
    monkeypatch.setitem(sys.modules, "game.ui.app", None)  # it may be what failed
    monkeypatch.setattr("game.command._open_window", lambda *_: 1 / 0)
    status, [(text, failed)] = unheard(monkeypatch, lambda: main(["--data-dir", str(tmp_path), *flags]))
    assert status == 1 and failed
    assert text.startswith("Stichfest musste") and "ZeroDivisionError" in text and str(tmp_path) in text


def test_a_good_run_ends_without_a_box_even_if_a_library_warned(monkeypatch):
    def grumbling():
        print("a warning", file=sys.stderr)
        return 0

    assert unheard(monkeypatch, grumbling) == (0, [])


@pytest.mark.parametrize(("before", "after"), [({}, None), ({"LD_LIBRARY_PATH_ORIG": "own"}, "own")])
def test_other_programs_get_the_library_path_that_the_game_was_started_with(before, after):
    environment = {"LD_LIBRARY_PATH": "bundled", **before}
    restore_library_path(environment)
    assert environment.get("LD_LIBRARY_PATH") == after
