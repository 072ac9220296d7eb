"""The person at the computer: their profile, and the settings and language in force."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from game.session.pace import PACES, Pace
from game.storage.profiles import Profile
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.words import Words, language

_TOLD = "told:"


class User:
    def __init__(self, store: Store, overrides: Mapping[str, Any] | None = None, system_language: str = "en") -> None:
        """`overrides` are settings from flags: they hold for this run and are not stored."""
        self.store = store
        self.today = date.today
        self.has_met_error = False  # in this run
        self._overrides = dict(overrides or {})
        self._system_language = system_language
        self._stored: Settings | None = None
        self._in_force = Settings()

    @property
    def profile(self) -> Profile:
        return self.store.profile

    @property
    def settings(self) -> Settings:
        if self.profile.settings is not self._stored:
            self._stored = self.profile.settings
            self._in_force = replace(self._stored, **self._overrides)
        return self._in_force

    @property
    def words(self) -> Words:
        return language(self.settings.language or self._system_language)

    @property
    def pace(self) -> Pace:
        return PACES[self.settings.speed]

    @property
    def motion(self) -> float:
        """The factor on the time of every movement; 0 means that things snap."""
        return 0.0 if self.settings.reduced_motion else self.pace.motion

    @property
    def told(self) -> set[str]:
        """The topics that have been explained to this profile."""
        return {name.removeprefix(_TOLD) for name in self.profile.bookmarks if name.startswith(_TOLD)}

    def tell_once(self, topic: str) -> bool:
        """Remembers that the topic has been explained, and says whether that is new."""
        if is_new := topic not in self.told:
            self.store.update(replace(self.profile, bookmarks={**self.profile.bookmarks, _TOLD + topic: 1}))
        return is_new

    def change(self, **settings: Any) -> None:
        """Stores the settings, which then win over the flags."""
        self._overrides = {name: value for name, value in self._overrides.items() if name not in settings}
        self.store.update(replace(self.profile, settings=replace(self.profile.settings, **settings)))
