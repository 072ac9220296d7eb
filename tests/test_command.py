"""The command line, run as a separate program."""

import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

import game
from game.__main__ import main
from game.version import VERSION

CHECKOUT = Path(__file__).parent.parent


def command(*arguments):
    return [sys.executable, "-m", "game", *map(str, arguments)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game skat", "--game"),
        ("--game 55 --players 9", "not 9"),
        ("--game 358 --players 2", "not 2"),
        ("--game 55 --rules quick", "standard, series"),
        ("--game 55 --seed x", "--seed"),
        ("--level master", "needs --game"),
        ("--size big", "1280x720"),
        ("--size 10x10", "960x540"),
        ("--lang fr", "--lang"),
        ("--screenshots here", "needs --demo"),
        ("--dem", "unrecognized"),
        ("missing.stichfest", "missing.stichfest"),
        ("some.stichfest --demo", "cannot be combined"),
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(arguments, cause, capsys, tmp_path):
    with pytest.raises(SystemExit) as stop:
        main([*arguments.split(), "--data-dir", str(tmp_path)])
    lines = capsys.readouterr().err.splitlines()
    assert (stop.value.code, len(lines)) == (2, 1)
    assert cause in lines[0]
    assert not list(tmp_path.iterdir())


def test_a_broken_record_is_refused_with_its_line(capsys, tmp_path):
    path = tmp_path / "match.stichfest"
    path.write_text(game.dumps(game.new_match("55", seed=1)).replace("players: 3", "players: 9"), "utf-8")
    with pytest.raises(SystemExit):
        main([str(path)])
    assert "line 3" in capsys.readouterr().err


def test_version(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"stichfest {VERSION}\n")


@pytest.mark.parametrize(
    ("arguments", "scenes"),
    [
        ("--rules quick", ["deal", "exchange", "menu", "play", "results", "talon"]),
        ("--game 55 --players 6 --lang de", ["deal", "menu", "play", "results"]),
    ],
)
def test_the_demo_pictures_each_scene_and_stores_nothing(arguments, scenes, tmp_path):
    shots, data = tmp_path / "schöne Bilder", tmp_path / "data"
    flags = [
        "--demo",
        "--seed",
        1,
        "--speed",
        "instant",
        "--size",
        "960x540",
        "--screenshots",
        shots,
        "--data-dir",
        data,
    ]
    assert subprocess.run(command(*flags, *arguments.split()), cwd=CHECKOUT, timeout=600).returncode == 0
    pictures = [pygame.image.load(path) for path in sorted(shots.iterdir())]
    assert [path.stem for path in sorted(shots.iterdir())] == scenes
    assert {picture.size for picture in pictures} == {(960, 540)}
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(scenes)
    assert not data.exists()


def test_a_new_match_is_saved_at_its_start_and_destroys_no_other(tmp_path):
    for count in (1, 2):
        with subprocess.Popen(
            command("--game", "55", "--seed", count, "--data-dir", tmp_path), cwd=CHECKOUT
        ) as running:
            while running.poll() is None and len(list(tmp_path.rglob("*.stichfest"))) < count:
                time.sleep(0.02)
            running.kill()
    saved = [game.loads(path.read_bytes()) for path in tmp_path.rglob("*.stichfest")]
    assert len(saved) == 2
    assert all(match.to_move is not None for match in saved)
