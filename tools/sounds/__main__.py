"""Write the sounds to assets/sounds/."""

import argparse
from pathlib import Path

import soundfile

from tools.sounds.effects import takes
from tools.sounds.instruments import RATE


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="write under this folder instead")
    folder: Path = parser.parse_args(arguments).root / "assets" / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    made = takes()
    for name, samples in made.items():
        soundfile.write(folder / name, samples, RATE, format="OGG", subtype="VORBIS")
    print(f"Wrote {len(made)} files to {folder}")


if __name__ == "__main__":
    main()
