"""Write the pictures to assets/ and the contact sheet to docs/images/."""

import argparse
from pathlib import Path

from tools.art.catalogue import files
from tools.art.sheet import write_contact_sheet


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="write under this folder instead")
    root: Path = parser.parse_args(arguments).root
    pictures = files()
    for name, text in pictures.items():
        path = root / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    write_contact_sheet(root / "assets" / "cards", root / "docs" / "images" / "pack.png")
    print(f"Wrote {len(pictures)} files to {root / 'assets'}")


if __name__ == "__main__":
    main()
