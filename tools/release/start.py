"""Where the frozen program starts. A double-click gives it no terminal, so what it would print goes into a box."""

import io
import os
import sys
from collections.abc import Callable, MutableMapping
from contextlib import redirect_stderr, redirect_stdout, suppress


def _borrow_console() -> None:
    """Windows gives a windowed program no streams, even when it was typed into a terminal."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            with suppress(OSError):
                console = open("CONOUT$", "w", encoding="utf-8", errors="replace", buffering=1)  # noqa: PTH123, SIM115
                sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """PyInstaller points it at the bundled libraries, which the system's speech and file manager must not load.

    This process has read it already.
    """
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.get("LD_LIBRARY_PATH_ORIG"):
        environment["LD_LIBRARY_PATH"] = original


def _is_unheard() -> bool:
    started_by_finder = sys.platform == "darwin" and os.getppid() == 1
    return (sys.stdout is None and sys.stderr is None) or started_by_finder or "STICHFEST_WINDOWED" in os.environ


def _show(text: str, failed: bool) -> None:
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box("Stichfest", text, message_type="error" if failed else "info")


def run_unheard(main: Callable[[], int], show: Callable[[str, bool], None]) -> int:
    """Shows an answer such as the version, or the cause of a failure. Warnings of a good run are dropped."""
    with redirect_stdout(io.StringIO()) as answer, redirect_stderr(io.StringIO()) as error_text:
        try:
            status = main()
        except SystemExit as stop:
            status = int(stop.code or 0)
    if text := (error_text if status else answer).getvalue().strip():
        show(text, status != 0)
    return status


def start() -> int:
    if sys.platform == "win32" and "STICHFEST_SPEAKER" in os.environ:
        from game.ui.kit import windows_speech

        windows_speech.main()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Desktops find the icon and the name in stichfest.desktop by these.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "stichfest")
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "stichfest")
    restore_library_path(os.environ)
    from game.__main__ import main

    _borrow_console()
    return run_unheard(main, _show) if _is_unheard() else main()


if __name__ == "__main__":
    sys.exit(start())
