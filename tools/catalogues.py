"""Checks the translations against the source, and compiles them.

    python -m tools.catalogues            all catalogues
    python -m tools.catalogues table      compile only table.po

A message may stand in any one .po file of its language. Missing ones are printed, ready to paste.
"""

import ast
import io
import json
import string
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.ai.opponents import opponents
from game.assets import ASSETS
from game.coach.journey import chapters
from game.coach.lessons.library import texts as lesson_texts

SOURCE = Path(__file__).resolve().parent.parent / "game"
_TEXTS_BY_CALL = {"say": 1, "mark": 1, "count": 2, "say_as": 2}  # how many of the first arguments are texts
# The context, and the message in its singular and plural or its only form.
Key = tuple[str | None, tuple[str, ...]]


def forms(text: object) -> tuple[str, ...]:
    return tuple(map(str, text)) if isinstance(text, tuple | list) else (str(text or ""),)


def in_code(source: str) -> Iterator[Key]:
    """Babel's own extraction would pass over the calls inside f-strings."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
            count = _TEXTS_BY_CALL.get(name, 0)
            texts = tuple(
                arg.value for arg in node.args[:count] if isinstance(arg, ast.Constant) and isinstance(arg.value, str)
            )
            if texts and len(texts) == count:
                yield (texts[0], texts[1:]) if name == "say_as" else (None, texts)


def source_messages() -> dict[Key, str]:
    in_lessons: dict[Key, str] = {(None, (text,)): "assets/lessons" for text in lesson_texts()}
    in_data = [text for chapter in chapters() for text in (chapter.title, chapter.souvenir)]
    in_data += [text for opponent in opponents().values() for text in (opponent.habit, opponent.answer)]
    in_lessons |= {(None, (text,)): "assets" for text in in_data}
    return in_lessons | {
        key: str(path.relative_to(SOURCE)) for path in SOURCE.rglob("*.py") for key in in_code(path.read_text("utf-8"))
    }


def catalogue_paths(code: str) -> list[Path]:
    return sorted((ASSETS / "locale" / code).glob("*.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


def compiled(path: Path) -> bytes:
    catalogue = read(path)
    # Babel would stamp the time into the header, and the bytes would differ on every run.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def fields(text: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def stub(key: Key) -> str:
    context, texts = key
    quoted = [json.dumps(text, ensure_ascii=False) for text in texts]
    lines = [f'msgctxt "{context}"'] * bool(context) + [f"msgid {quoted[0]}"]
    lines += [f"msgid_plural {quoted[1]}", 'msgstr[0] ""', 'msgstr[1] ""'] if quoted[1:] else ['msgstr ""']
    return "\n".join(lines)


def problems(code: str) -> Iterator[str]:
    wanted, translated = source_messages(), dict[Key, tuple[str, ...]]()
    for path in catalogue_paths(code):
        for message in read(path):
            key, texts = (message.context, forms(message.id)), forms(message.string)
            if not message.id:
                continue
            if key not in wanted:
                yield f"# {path.name}: unused: {key[1][0]}"
            elif translated.setdefault(key, texts) != texts:
                yield f"# {path.name}: translated differently elsewhere: {key[1][0]}"
            elif not all(texts) or message.fuzzy:
                yield f"# {path.name}: empty: {key[1][0]}"
            elif any(fields(text) - {"n"} != fields(key[1][-1]) - {"n"} for text in texts):
                yield f"# {path.name}: other fields than the English: {key[1][0]}"
    for key, source in wanted.items():
        if key not in translated:
            yield f"#: {source}\n{stub(key)}\n"


def main() -> int:
    found = []
    for folder in sorted((ASSETS / "locale").iterdir()):
        for path in catalogue_paths(folder.name):
            if path.stem in sys.argv[1:] or not sys.argv[1:]:
                path.with_suffix(".mo").write_bytes(compiled(path))
        found += list(problems(folder.name))
    print("\n".join(found) or "The catalogues are complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
