"""The command `stichfest`: reads the flags and wires the parts together."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from game import flags
from game.engine.games import GAMES
from game.engine.history import History
from game.engine.setup import Setup, check_players, check_seed, preset
from game.messages import UserError, excerpt
from game.session.seating import fresh_seed, seated
from game.storage.files import read_record_file
from game.storage.store import Store
from game.text.errors import word_failure
from game.text.words import language


def run(arguments: list[str] | None = None) -> int:
    parser = flags.parser()
    chosen = flags.parse(parser, arguments)
    try:
        setup = _setup(chosen) if chosen.game or chosen.demo else None
        # A double-clicked record has no terminal for its error; the window then explains it.
        record = read_record_file(chosen.file) if chosen.file and not _is_windowed() else None
        if chosen.screenshots:
            chosen.screenshots.mkdir(parents=True, exist_ok=True)
    except UserError as error:
        parser.error(f"{chosen.file}: {error}" if chosen.file else str(error))
    except OSError as error:
        parser.error(f"--screenshots: cannot use {chosen.screenshots}: {error.strerror}")
    store = Store(chosen.data_dir, read_only=chosen.demo)
    try:
        _open_window(chosen, store, setup, record)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log = store.log_error(error, None)
        print(_failure(error, log, chosen.lang or store.profile.settings.language), file=sys.stderr)
        return 1
    finally:
        store.close()
    return 0


def _failure(error: Exception, log: Path | None, code: str) -> str:
    """One line for a terminal. After a double-click it goes into a box, and is for the family to read."""
    cause = f"{type(error).__name__}: {excerpt(error, 200)}"
    if not _is_windowed():
        return f"stichfest: stopped: {cause}" + (f" (details in {log})" if log else "")
    # Asking for the system's language takes pygame, which may be what failed.
    with suppress(Exception):
        from game.ui.kit.system_language import system_language

        code = code or system_language()
    return word_failure(cause, log, language(code or "en"))


def _is_windowed() -> bool:
    # On Linux the desktop entry says so.
    return "STICHFEST_WINDOWED" in os.environ or (hasattr(sys, "frozen") and sys.platform in ("win32", "darwin"))


def _setup(chosen: Namespace) -> Setup:
    rules = GAMES[chosen.game or next(iter(GAMES))]
    players = rules.default_players if chosen.players is None else chosen.players
    seed = fresh_seed() if chosen.seed is None else chosen.seed
    check_players(rules, players)
    check_seed(seed)
    return Setup.by_lot(
        rules, preset(rules, players, "standard" if chosen.rules is None else chosen.rules), players, seed
    )


def _open_window(chosen: Namespace, store: Store, setup: Setup | None, record: History | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "stichfest")
    from game.ui import launch

    overrides = {"language": chosen.lang, "speed": chosen.speed or ("fast" if chosen.demo else None)}
    app = launch.open_app(store, {name: value for name, value in overrides.items() if value}, chosen.size)
    level = chosen.level or app.user.settings.level
    if setup and chosen.demo:
        launch.demonstrate(app, seated(setup, level, None), chosen.screenshots)
        return
    if setup:
        app.scenes.show("match", history=seated(setup, level, store.profile.name))
    elif record:
        app.open_record(record)
    elif chosen.file:
        app.open_file(chosen.file)
    launch.play(app, remember_window=chosen.size is None)
