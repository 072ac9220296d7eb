"""The matches of one profile: those it played alone, and those it played together with others."""

from collections.abc import Iterator

from game.engine.history import GUEST, History
from game.storage.matches import MatchRepository, SavedMatch
from game.storage.results import Result
from game.thinking import Thinking


class ProfileMatches:
    """Offers what `MatchRepository` does, over the profile's own folder and its part of the family's."""

    def __init__(self, profile_id: str, own: MatchRepository, together: MatchRepository) -> None:
        self._id, self._own, self._together = profile_id, own, together

    @property
    def is_empty(self) -> bool:
        return self._own.is_empty and (self._together.is_empty or not (self.unfinished() or self.recent_results()))

    def save(self, history: History) -> None:
        self._home_of(history).save(history)

    def drop(self, history: History) -> None:
        self._home_of(history).drop(history.metadata.id)

    def recover(self) -> None:
        self._own.recover()

    def current(self, history: History) -> History:
        return self._home_of(history).current(history)

    def unfinished(self) -> tuple[SavedMatch, ...]:
        """Newest first. A match among guests alone is offered to every profile."""
        found = self._own.unfinished()
        for changed, saved in self._together.unfinished():
            if not (profiles := {person.profile for person in saved.people} - {"", GUEST}) or self._id in profiles:
                found.append((changed, saved))
        return tuple(saved for _, saved in sorted(found, key=lambda entry: -entry[0]))

    def load(self, match_id: str) -> History | None:
        return (self._together if self._together.holds(match_id) else self._own).load(match_id)

    def recent_results(self) -> list[Result]:
        return self._joined(self._own.recent_results(), self._together.recent_results())

    def cached_results(self) -> Thinking[list[Result]]:
        return self._joined((yield from self._own.cached_results()), (yield from self._together.cached_results()))

    def results(self) -> tuple[list[Result], list[str]]:
        (own, own_uncounted), (together, uncounted) = self._own.results(), self._together.results()
        return self._joined(own, together), own_uncounted + uncounted

    def count_in(self, match_ids: list[str]) -> Iterator[None]:
        together = set(filter(self._together.holds, match_ids))
        yield from self._own.count_in([match_id for match_id in match_ids if match_id not in together])
        yield from self._together.count_in(list(together))

    def _home_of(self, history: History) -> MatchRepository:
        return self._together if history.metadata.names_profiles else self._own

    def _joined(self, own: list[Result], together: list[Result]) -> list[Result]:
        return sorted(own + [result for result in together if result.profile == self._id])
