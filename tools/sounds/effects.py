"""The game's sounds. All tunes are in C major, so that any two may overlap."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import Samples, bar, faded, flick, in_a_room, mixed, slide, thump

G3, C4, E4, F4, G4, A4, C5, D5, E5, G5, C6, E6, G6 = 55, 60, 64, 65, 67, 69, 72, 74, 76, 79, 84, 88, 91


def _about(random: Generator, value: float) -> float:
    return value * random.uniform(0.88, 1.12)


def _tune(random: Generator, *notes: tuple[float, int, float, float], hardness: float = 1) -> Samples:
    """Notes of start, pitch, loudness and decay, played a little unevenly, as a hand would."""
    struck = (
        (
            start and start + random.uniform(-0.006, 0.006),
            _about(random, level) * bar(note, decay, _about(random, hardness)),
        )
        for start, note, level, decay in notes
    )
    return in_a_room(mixed(*struck))


def shuffle(random: Generator) -> Samples:
    """A riffle that quickens, the halves pushed together, and two taps to square the pack."""
    starts = np.cumsum(np.linspace(0.026, 0.012, 26) * random.uniform(0.8, 1.2, 26)) - 0.02
    swell = 0.35 + 0.65 * np.sin(np.linspace(0.2, 2.8, 26))
    riffle = (
        (float(start), _about(random, level) * flick(random, _about(random, 2800), 0.006))
        for start, level in zip(starts, swell, strict=True)
    )
    return mixed(
        *riffle,
        (0.48, 0.3 * slide(random, 0.24, 2600, 1400)),
        (0.74, 0.9 * thump(random, 210, 0.014)),
        (0.84, 0.7 * thump(random, 230, 0.012)),
    )


def deal(random: Generator) -> Samples:
    return mixed(
        (0, 0.6 * slide(random, _about(random, 0.09), 2000, _about(random, 3400))),
        (0.045, flick(random, _about(random, 2600), 0.009)),
    )


def play(random: Generator) -> Samples:
    return mixed(
        (0, 0.2 * slide(random, 0.05, 2400, 1800)),
        (0.018, 0.8 * flick(random, _about(random, 2100), 0.012)),
        (0.02, thump(random, _about(random, 190), 0.019)),
    )


def sweep(random: Generator) -> Samples:
    seconds = _about(random, 0.34)
    return mixed(
        (0, slide(random, seconds, _about(random, 2400), 900)),
        (0.8 * seconds, 0.9 * thump(random, _about(random, 220), 0.014)),
    )


def trump(random: Generator) -> Samples:
    return _tune(random, (0, G4, 0.8, 0.08), (0.09, D5, 1, 0.12), (0.09, G3, 0.4, 0.12))


def refusal(random: Generator) -> Samples:
    """Two muted knocks: a shake of the head, never a buzzer."""
    return _tune(random, (0, E4, 1, 0.035), (0.11, C4, 0.9, 0.045), hardness=1.3)


def target(random: Generator) -> Samples:
    return _tune(random, (0, C5, 0.7, 0.09), (0.085, E5, 0.8, 0.09), (0.17, G5, 1, 0.14), (0.17, C4, 0.4, 0.14))


def win(random: Generator) -> Samples:
    run = [(0.11 * step, note, 0.7, 0.1) for step, note in enumerate((G4, C5, E5, G5))]
    chord = [(0.74 + 0.018 * step, note, 0.55, 0.22) for step, note in enumerate((C4, G4, E5, C6))]
    return _tune(random, *run, (0.33, C4, 0.4, 0.12), (0.52, E5, 0.6, 0.07), (0.63, G5, 0.75, 0.08), *chord)


def loss(random: Generator) -> Samples:
    """Steps down, but comes to rest on a major chord."""
    steps = (0, A4, 0.8, 0.12), (0.19, G4, 0.75, 0.12), (0.38, F4, 0.7, 0.12)
    return _tune(random, *steps, (0.6, E4, 0.7, 0.17), (0.62, C4, 0.55, 0.17), hardness=0.6)


def click(random: Generator) -> Samples:
    return mixed((0, bar(G5 + random.uniform(-0.7, 0.7), 0.01)), (0, 0.15 * flick(random, 2200, 0.003)))


def star(random: Generator) -> Samples:
    return _tune(random, (0, C6, 0.8, 0.06), (0.055, E6, 0.7, 0.06), (0.11, G6, 0.7, 0.1), hardness=0.4)


@dataclass(frozen=True)
class Effect:
    make: Callable[[Generator], Samples]
    peak_dbfs: float
    takes: int = 2


# The more often a sound is heard, the quieter it is. Vorbis may overshoot, so the loudest leaves room below -6 dBFS.
EFFECTS = {
    "shuffle": Effect(shuffle, -11),
    "deal": Effect(deal, -15, takes=3),
    "play": Effect(play, -10, takes=3),
    "sweep": Effect(sweep, -15, takes=3),
    "trump": Effect(trump, -12),
    "refusal": Effect(refusal, -12),
    "target": Effect(target, -11),
    "win": Effect(win, -8),
    "loss": Effect(loss, -12),
    "click": Effect(click, -17),
    "star": Effect(star, -15),
}


def takes() -> dict[str, Samples]:
    """Every take, by its file name."""
    made = {}
    for name, effect in EFFECTS.items():
        for take in range(1, effect.takes + 1):
            file_name = f"{name}-{take}.ogg"
            samples = effect.make(np.random.default_rng(zlib.crc32(file_name.encode())))
            # A breath of silence at each end takes up the codec's ringing.
            samples = np.pad(faded(samples, 0.001, 0.01), 176)
            made[file_name] = samples * 10 ** (effect.peak_dbfs / 20) / np.abs(samples).max()
    return made
