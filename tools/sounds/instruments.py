"""Paper, felt and wooden bars, as arrays of samples."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]


def _clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _rise(time: Samples, seconds: float) -> Samples:
    """A smooth step from 0 to 1. A sudden one would click."""
    return np.asarray(np.sin(np.minimum(time / seconds, 1) * np.pi / 2) ** 2)


def faded(samples: Samples, attack: float, release: float) -> Samples:
    time = _clock(len(samples) / RATE)
    return samples * _rise(time, attack) * _rise(time, release)[::-1]


def _noise(random: np.random.Generator, seconds: float, low: float, high: float) -> Samples:
    """Noise of unit power, rolling off gently outside a band in hertz."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 3)
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count)
    return np.asarray(noise / noise.std())


def flick(random: np.random.Generator, brightness: float, decay: float) -> Samples:
    """The edge of a card let go."""
    time = _clock(7 * decay)
    return faded(_noise(random, 7 * decay, brightness / 4, brightness) * np.exp(-time / decay), 0.0012, decay)


def slide(random: np.random.Generator, seconds: float, start: float, end: float, crest: float = 0.4) -> Samples:
    """Card on felt: a swell, loudest at the crest, whose brightness glides from start to end hertz."""
    share = _clock(seconds) / seconds
    hiss = (1 - share) * _noise(random, seconds, start / 4, start) + share * _noise(random, seconds, end / 4, end)
    grain = 1 + 0.15 * _noise(random, seconds, 30, 120)
    return faded(hiss * grain, seconds * crest, seconds * (1 - crest))


def thump(random: np.random.Generator, hertz: float, decay: float) -> Samples:
    """The table under the felt."""
    time = _clock(7 * decay)
    body = np.sin(2 * np.pi * hertz * time) + 0.4 * np.sin(2 * np.pi * 2.3 * hertz * time)
    return faded((body + 0.5 * _noise(random, 7 * decay, hertz, 4 * hertz)) * np.exp(-time / decay), 0.002, decay)


def bar(note: float, decay: float, hardness: float = 1) -> Samples:
    """A marimba bar at a MIDI note. Its overtones, near 4 and 10 times the pitch, die first."""
    time = _clock(6 * decay)
    hertz = 440 * 2 ** ((note - 69) / 12)
    partials = ((1, 1, 1), (2, 0.06, 0.6), (3.98, 0.24 * hardness, 0.25), (9.9, 0.04 * hardness, 0.07))
    tone = np.zeros_like(time)
    for ratio, level, life in partials:
        if ratio * hertz < 9000:
            tone += level * np.sin(2 * np.pi * ratio * hertz * time) * np.exp(-time / (decay * life))
    return faded(tone, 0.003, decay)


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """The parts together, each from its start in seconds."""
    starts = [round(start * RATE) for start, _ in parts]
    total = np.zeros(max(start + len(samples) for start, (_, samples) in zip(starts, parts, strict=True)))
    for start, (_, samples) in zip(starts, parts, strict=True):
        total[start : start + len(samples)] += samples
    return total


def in_a_room(samples: Samples) -> Samples:
    """A few quiet reflections, which take the dryness off a synthetic note."""
    echoes = ((0, 1), (0.023, 0.14), (0.041, 0.1), (0.067, 0.07), (0.097, 0.04))
    return mixed(*((delay, level * samples) for delay, level in echoes))
