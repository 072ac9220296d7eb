"""The interface between the data folder and the rest of the game."""

import os
import re
import time
from bisect import insort
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from game.engine.history import GUEST, LONGEST_NAME, History
from game.messages import UserError
from game.storage.badges import BADGES
from game.storage.documents import Document
from game.storage.error_log import write_error_log
from game.storage.files import names_in, remove
from game.storage.matches import MatchRepository, SavedMatch
from game.storage.profile_matches import ProfileMatches
from game.storage.profiles import (
    Profile,
    Table,
    TableSeat,
    WindowState,
    read_app_state,
    read_profile,
    write_app_state,
    write_profile,
)
from game.storage.results import Result, result_of
from game.storage.statistics import earned_badges, suggest_level
from game.storage.time_played import PlayClock, SecondsByDay, read_time, write_time
from game.storage.writer import Writer
from game.thinking import Thinking

__all__ = ["DAYS_TO_TAKE_BACK", "Profile", "SavedMatch", "Store", "Table", "TableSeat", "WindowState"]

DAYS_TO_TAKE_BACK = 30
_LOOK_AFTER_EVERY = 3.0  # seconds
# Fixed, so that two copies which start on an empty folder mean the same person.
_FIRST_PROFILE = "0"
_INHERITED = ("language", "speed", "reduced_motion", "four_colours", "larger_text", "volume", "muted")
_PROFILE_ID = re.compile(r"[0-9][0-9a-f-]{0,40}")


def default_folder() -> Path:
    import platformdirs  # a launch with --data-dir has no use for it

    return platformdirs.user_data_path("Stichfest", appauthor=False)


class Store:
    """Profiles, window state and matches. No method raises over a file, or waits for a write unless it says so."""

    def __init__(self, folder: Path | None, *, read_only: bool = False) -> None:
        self.folder = (folder or default_folder()).absolute()
        self._writer = Writer(self.folder, read_only)
        self._app_state = Document(
            self.folder / "family.json", self._writer, read_app_state, write_app_state, minor=True
        )
        self._documents: dict[str, Document[Profile]] = {}
        self._together = MatchRepository(self.folder / "together", self._writer)
        self._matches: dict[str, ProfileMatches] = {}
        self._clock = PlayClock()
        self._times: dict[str, Document[SecondsByDay]] = {}
        self._playing = self._usable_profile().id
        self._looked_after = time.monotonic()

    # Profiles

    @property
    def profile(self) -> Profile:
        return self._document(self._playing).value

    @property
    def is_newcomer(self) -> bool:
        return not self.profile.stars and not self.profile.bookmarks and self.matches.is_empty

    def update(self, profile: Profile) -> None:
        self._document(profile.id).set(replace(profile, name=profile.name[:LONGEST_NAME]))

    def profiles(self) -> tuple[Profile, ...]:
        """All profiles, oldest first, with the deleted ones that can still be brought back."""
        documents = map(self._document, self._profile_ids())
        usable = (each.value for each in documents if each.is_known or each.value.id == self._playing)
        return tuple(profile for profile in usable if not _has_expired(profile))

    def find(self, profile_id: str) -> Profile | None:
        """The profile with that id, unless it is deleted."""
        return next((each for each in self.profiles() if each.id == profile_id and not each.deleted), None)

    def create(self, name: str, portrait: str) -> Profile:
        """A new profile, with the language, look and sound settings of the current one."""
        self.update(self.profile)  # the first profile may have no file yet
        fresh = self._document(_fresh_id()).value
        settings = replace(fresh.settings, **{name: getattr(self.profile.settings, name) for name in _INHERITED})
        self.update(replace(fresh, name=name, portrait=portrait, settings=settings))
        return self._document(fresh.id).value

    def switch(self, profile: Profile) -> None:
        self._playing = profile.id
        self._app_state.set(self._app_state.value._replace(playing=profile.id))

    def delete(self, profile: Profile) -> None:
        """Marks the profile as deleted. If no other is left, a blank one becomes current."""
        language = self.profile.settings.language
        self.update(replace(self._document(profile.id).value, deleted=date.today()))
        if profile.id == self._playing:
            self.switch(self._usable_profile())
            if not self.profile.settings.language:
                self.update(replace(self.profile, settings=replace(self.profile.settings, language=language)))

    def bring_back(self, profile: Profile) -> None:
        self.update(replace(self._document(profile.id).value, deleted=None))

    def erase_expired(self) -> None:
        """Removes the profiles that were deleted too long ago to be brought back."""
        for profile_id in self._profile_ids():
            if _has_expired(self._document(profile_id).value):
                self._writer.submit(("erase", profile_id), partial(self._erase, profile_id), minor=True)

    def _erase(self, profile_id: str) -> None:
        remaining = {path.name for path in (self.folder / "profiles").iterdir()} - {profile_id}
        self._together.erase_without(remaining)
        _erase(self._profile_folder(profile_id))

    def _usable_profile(self) -> Profile:
        ids = self._profile_ids()
        for profile_id in sorted(ids, key=lambda each: each != self._app_state.value.playing):
            document = self._document(profile_id)
            if not document.is_newer and not document.value.deleted:
                return document.value
        return self._document(_fresh_id() if ids else _FIRST_PROFILE).value

    def _profile_ids(self) -> list[str]:
        return sorted({*filter(_PROFILE_ID.fullmatch, names_in(self.folder / "profiles")), *self._documents})

    def _profile_folder(self, profile_id: str) -> Path:
        return self.folder / "profiles" / profile_id

    def _document(self, profile_id: str) -> Document[Profile]:
        if profile_id not in self._documents:
            path = self._profile_folder(profile_id) / "profile.json"
            self._documents[profile_id] = Document(path, self._writer, partial(read_profile, profile_id), write_profile)
        return self._documents[profile_id]

    # The window

    @property
    def window(self) -> WindowState:
        return self._app_state.value.window

    def remember_window(self, state: WindowState) -> None:
        if state != self.window:
            self._app_state.set(self._app_state.value._replace(window=state))

    # The last table

    @property
    def last_table(self) -> Table:
        """A bot takes the seat of a profile that has been deleted since."""
        table = self._app_state.value.table
        seats = (
            seat if seat.profile in ("", GUEST) or self.find(seat.profile) else TableSeat() for seat in table.seats
        )
        return replace(table, seats=tuple(seats))

    def remember_table(self, table: Table) -> None:
        self._app_state.set(self._app_state.value._replace(table=table))

    # Time played

    def count_press(self, profile_ids: Iterable[str] = ()) -> None:
        """Counts the time since the last press for these profiles, by default for the one that is playing."""
        self._clock.press(time.monotonic(), profile_ids or (self._playing,))
        if self._clock.is_due:
            self._save_time()

    def time_played(self, profile_id: str) -> SecondsByDay:
        self._save_time()
        return self._time(profile_id).value

    def _save_time(self) -> None:
        for profile_id, seconds in self._clock.take().items():
            if self.find(profile_id):
                days, today = self._time(profile_id), date.today()
                days.set(days.value | {today: days.value.get(today, 0) + seconds})

    def _time(self, profile_id: str) -> Document[SecondsByDay]:
        if profile_id not in self._times:
            path = self._profile_folder(profile_id) / "time.json"
            self._times[profile_id] = Document(path, self._writer, read_time, write_time, minor=True)
        return self._times[profile_id]

    # Matches, by default of the profile that is playing

    @property
    def matches(self) -> ProfileMatches:
        return self.matches_of(self._playing)

    def matches_of(self, profile_id: str) -> ProfileMatches:
        if profile_id not in self._matches:
            own = MatchRepository(self._profile_folder(profile_id), self._writer)
            self._matches[profile_id] = ProfileMatches(profile_id, own, self._together)
        return self._matches[profile_id]

    @property
    def busy(self) -> bool:
        return self._writer.busy

    def save_match(self, history: History) -> None:
        """Queues the match for writing. Once it is over it joins the history, and later calls change nothing."""
        if history.metadata.names_profiles and not self._document(self._playing).is_stored:
            self.update(self.profile)  # its id is in the record now, so the first profile has to last
        self.matches.save(history)
        self.look_after_files()

    def unfinished(self) -> tuple[SavedMatch, ...]:
        return self.matches.unfinished()

    def load(self, saved: SavedMatch) -> History | None:
        return self.matches.load(saved.id)

    def abandon(self, saved: SavedMatch) -> None:
        """Ends a saved match, or removes it if no person has acted. It is given up, unless others play in it."""
        history = self.load(saved)
        if history is None or history.is_over:
            return
        seats = list(history.metadata.people) or [history.metadata.own_seat]
        if any(map(history.has_acted, seats)):
            self.save_match(history.closed(seats[0] if len(seats) == 1 else None))
        else:
            self.matches.drop(history)

    def suggested_level(self, game_key: str, level: str) -> str | None:
        return suggest_level(self.matches.recent_results(), game_key, level)

    def new_badges(self, history: History, profile_id: str | None = None) -> Thinking[tuple[str, ...]]:
        """The badges that this finished match is the first to earn for the profile."""
        matches = self.matches_of(profile_id := profile_id or self._playing)
        if not history.is_over or (seat := history.metadata.seat_of_profile(profile_id)) is None:
            return ()
        result = result_of(matches.current(history), seat)
        # The whole history is read only for a badge that no recent match has.
        if not result.badges or not (yield from _added_by(result, matches.recent_results())):
            return ()
        return (yield from _added_by(result, (yield from matches.cached_results())))

    # Failures

    @property
    def failure(self) -> UserError | None:
        """Why nothing is being saved at present, if that is so."""
        return self._writer.failure

    def look_after_files(self) -> None:
        """Call this often. Every few seconds it retries failed writes, and mends what was deleted or out of reach."""
        if time.monotonic() - self._looked_after >= _LOOK_AFTER_EVERY:
            self._looked_after = time.monotonic()
            self.profiles()  # what is in memory outlives a deleted folder
            self._recover()
            self._writer.retry()
            self._writer.remind()

    def save_everything(self) -> bool:
        """Waits for every write and retries the failed ones. False if quitting now would lose play or progress."""
        self.close()
        return not self._writer.has_lost_work

    def _recover(self) -> None:
        self._app_state.recover()
        self._together.recover()
        for profile_id, document in self._documents.items():
            if not _has_expired(document.value):
                document.recover()
                self.matches_of(profile_id).recover()
                if profile_id in self._times:
                    self._times[profile_id].recover()

    def take_notices(self) -> list[UserError]:
        return self._writer.take_notices()

    def log_error(self, error: BaseException, history: History | None) -> Path | None:
        return None if self._writer.read_only else write_error_log(self.folder, error, history)

    def close(self) -> None:
        """Waits for every write. The store stays usable."""
        self._recover()
        self._save_time()
        self._writer.flush()


def _added_by(result: Result, results: list[Result]) -> Thinking[tuple[str, ...]]:
    others = [other for other in results if other.id != result.id]
    yield
    before = earned_badges(others)
    yield
    insort(others, result)
    after = earned_badges(others)
    return tuple(badge for badge in BADGES if badge in after and badge not in before)


def _fresh_id() -> str:
    return f"{time.time_ns() // 1000}-{os.urandom(2).hex()}"


def _has_expired(profile: Profile) -> bool:
    return profile.deleted is not None and date.today() - profile.deleted > timedelta(DAYS_TO_TAKE_BACK)


def _erase(folder: Path) -> None:
    import shutil

    # The profile's own file goes last: without it, what a kill left behind would come back as a new profile.
    for name in sorted(names_in(folder), key=lambda name: name == "profile.json"):
        if (folder / name).is_dir():
            shutil.rmtree(folder / name)
        else:
            remove(folder / name)
    shutil.rmtree(folder, ignore_errors=True)
