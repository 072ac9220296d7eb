"""The entry point of the command `stichfest`."""

import gc
import sys


def main(arguments: list[str] | None = None) -> int:
    # Nothing made before the first frame is garbage. The loop switches the collector on again after it.
    gc.disable()
    try:
        from game import command

        return command.run(arguments)
    finally:
        gc.enable()


if __name__ == "__main__":
    sys.exit(main())
