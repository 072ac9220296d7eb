"""The language that the computer is set to. It imports little, since the box after a failed launch needs it too."""

import pygame

from game.text.words import LANGUAGES


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")
