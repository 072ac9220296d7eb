"""A profile as it might stand after months of play. The tries are made up, and the matches are of random cards."""

import random
from dataclasses import replace
from datetime import date, timedelta

from game.ai.skills import SKILLS
from game.coach.journey import stops
from game.session import mastery
from game.storage.profiles import Profile
from game.storage.progress import SkillRecord
from game.storage.store import Store
from tools.soak.matches import new_match, played, together

_DAYS = 140


def with_months_of_play(store: Store, profile: Profile, today: date) -> Profile:
    """Stores it. The child gets better, and meets a new skill every week."""
    dice, keys = random.Random(1), list(SKILLS)
    for day in sorted(dice.sample(range(_DAYS), _DAYS // 3)):
        met, skill = keys[: 2 + day // 9], 0.55 + 0.4 * day / _DAYS
        for key in dice.choices(met, k=dice.randint(8, 24)):
            record = profile.progress.skills.get(key, SkillRecord())
            record = replace(record, practice=(record.practice + "-+"[dice.random() < skill + 0.08])[-20:])
            progress = replace(profile.progress, skills={**profile.progress.skills, key: record})
            profile = replace(profile, progress=progress)
            profile = mastery.with_chance(profile, key, dice.random() < skill, today - timedelta(_DAYS - 1 - day))
    profile = replace(profile, stars={key: dice.randint(1, 3) for key in list(stops())[: len(stops()) // 2]})
    store.update(profile)
    for seed in range(3):
        store.save_match(played(together(new_match(seed, "358", rules="1-2-3"), profile.id)))
    return profile
