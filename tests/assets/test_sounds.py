from pathlib import Path

import numpy as np
import pytest
import soundfile

from tools.sounds.__main__ import main
from tools.sounds.effects import takes

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
TAKES = takes()


def test_the_committed_sounds_are_the_generators_and_small():
    committed = list(FOLDER.glob("*.ogg"))
    assert {path.name for path in committed} == TAKES.keys()
    assert sum(path.stat().st_size for path in committed) < 300_000


def test_the_command_writes_every_take(tmp_path):
    main(["--root", str(tmp_path)])
    assert {path.name for path in (tmp_path / "assets" / "sounds").iterdir()} == TAKES.keys()


def test_no_two_takes_are_alike():
    assert len({samples.tobytes() for samples in TAKES.values()}) == len(TAKES)


@pytest.mark.parametrize("name", TAKES)
def test_a_sound_is_short_soft_and_free_of_clicks(name):
    samples, rate = soundfile.read(FOLDER / name)
    assert (samples.ndim, rate) == (1, 44_100)
    assert len(samples) / rate < (2.5 if name.startswith(("win", "loss")) else 1.2)
    assert -20 < 20 * np.log10(np.abs(samples).max()) <= -6
    assert np.abs([*samples[:16], *samples[-16:]]).max() < 0.002


@pytest.mark.parametrize("name", TAKES)
def test_a_committed_sound_is_what_the_generator_makes(name):
    """Vorbis is lossy and stamps each file with a random serial number, so the waves are compared."""
    samples, _ = soundfile.read(FOLDER / name)
    assert len(samples) == len(TAKES[name]), "run python -m tools.sounds"
    assert np.corrcoef(samples, TAKES[name])[0, 1] > 0.95, "run python -m tools.sounds"
