"""python -m tools.speed [NAME ...]     Linux, with Xvfb and xdotool."""

import argparse
import subprocess
import sys

from tools.speed import inside, outside
from tools.speed.screen import virtual_screen

MEASURES = {
    "frames": inside.frames,
    "hints": inside.hints,
    "questions": inside.questions,
    "memory": inside.memory,
    "record": inside.record,
}
OBSERVED = {"launch": outside.launch, "idle": outside.idle}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join([*MEASURES, *OBSERVED]))
    parser.add_argument("--here", choices=MEASURES, help=argparse.SUPPRESS)
    chosen = parser.parse_args()
    if chosen.here:
        MEASURES[chosen.here]()
        return
    for name in chosen.names or [*MEASURES, *OBSERVED]:
        with virtual_screen() as screen:
            if name in OBSERVED:
                OBSERVED[name](screen)
            else:
                # A process of its own for each, so that each starts cold.
                subprocess.run(
                    [sys.executable, "-m", "tools.speed", "--here", name], env=screen.environment, check=True
                )


if __name__ == "__main__":
    main()
