"""The things to collect: a souvenir for each chapter, each opponent beaten, and a medal for each skill mastered."""

from typing import NamedTuple

from game.ai.opponents import Opponent, opponents
from game.ai.skills import SKILLS, Skill
from game.coach.journey import Chapter, chapters, games
from game.session import journey, mastery
from game.session.user import User
from game.storage.profiles import Profile


class Prize(NamedTuple):
    of: Chapter | Opponent | Skill
    is_earned: bool

    @property
    def key(self) -> str:
        return f"{type(self.of).__name__.lower()}:{self.of.key}"


def prizes(profile: Profile) -> list[Prize]:
    won = (stop for stop in games() if journey.stars_of(profile, stop) >= journey.HELPED_WIN)
    beaten = {opponent for stop in won for opponent in stop.opponents}
    return [
        *(Prize(chapter, journey.is_finished(profile, chapter)) for chapter in chapters()),
        *(Prize(opponent, opponent in beaten) for opponent in opponents().values()),
        *(Prize(skill, mastery.level_of(profile, key) == mastery.Level.MASTERED) for key, skill in SKILLS.items()),
    ]


def hand_out(user: User) -> list[Prize]:
    """The prizes that have been earned and not yet shown. They count as shown from now on."""
    return [prize for prize in prizes(user.profile) if prize.is_earned and user.tell_once(prize.key)]
