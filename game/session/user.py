"""The person at the computer: their profile, and the settings and language in force."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from game.engine.history import Person
from game.session.pace import PACES, Pace
from game.storage.profiles import Profile
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.words import Words, language

_TOLD = "told:"
# In a match of several people, these settings are those of whoever is looking. The others hold for the whole table.
PERSONAL = (
    *("four_colours", "larger_text", "high_cards_left", "lift_first", "play_lone_card"),
    *("warn_costly", "tracker", "read_aloud", "show_numbers", "hints_together"),
)


class User:
    def __init__(self, store: Store, overrides: Mapping[str, Any] | None = None, system_language: str = "en") -> None:
        """`overrides` are settings from flags: they hold for this run and are not stored."""
        self.store = store
        self.today = date.today
        self.has_met_error = False  # in this run
        self.company: tuple[Person, ...] = ()  # the people at the table, while they play together
        self._looking: Person | None = None
        self._personal: dict[str, Any] = {}
        self._guests: dict[tuple[str, str], Settings] = {}  # for this run, by name and portrait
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
            self._in_force = replace(self._stored, **self._overrides | self._personal)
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
        if self.company:
            settings.pop("open_cards", None)  # "cards on the table" is chosen with the seats
            personal = {name: settings.pop(name) for name in PERSONAL if name in settings}
            for person in [self._looking] if self._looking else self.company:
                self.change_for(person, **personal)
        self._overrides = {name: value for name, value in self._overrides.items() if name not in settings}
        self.store.update(replace(self.profile, settings=replace(self.profile.settings, **settings)))

    # Several people at one screen

    def settings_of(self, person: Person) -> Settings:
        profile = self.store.find(person.profile)
        return profile.settings if profile else self._guests.get((person.name, person.portrait), Settings())

    def change_for(self, person: Person, **settings: Any) -> None:
        changed = replace(self.settings_of(person), **settings)
        if profile := self.store.find(person.profile):
            self.store.update(replace(profile, settings=changed))
        else:
            self._guests[person.name, person.portrait] = changed
        if self.company:
            self.look_as(self._looking)

    def look_as(self, person: Person | None) -> None:
        """Puts that person's settings in force. With None they all look, and whatever one of them needs holds."""
        self._looking, self._stored = person, None
        everybody = [self.settings_of(each) for each in ([person] if person else self.company)]
        self._personal = {name: any(getattr(each, name) for each in everybody) for name in PERSONAL}
        self._personal["open_cards"] = False

    def leave_company(self) -> None:
        if self.company:
            self.company, self._looking, self._personal, self._stored = (), None, {}, None
