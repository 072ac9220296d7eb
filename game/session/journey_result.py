"""What a finished game of the journey earns, and what is offered after a loss."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from game import ai
from game.ai.skills import Skill
from game.coach.chances import SkillChance, skill_chance
from game.coach.gap import gap_between
from game.coach.journey import GameStop, games
from game.engine.actions import Kind
from game.engine.history import History
from game.session import journey
from game.session.model import Outcome
from game.session.user import User
from game.storage.profiles import Profile
from game.text import journey as wording
from game.thinking import Thinking

SEAT = 0
_LOSSES_TO_MOVE_ON = 3
_MISSES_WEIGHED = 8  # the latest, as each takes a search; the review's analysis searches every decision


def settle(user: User, stop: GameStop, history: History) -> Thinking[Outcome]:
    """Stores the result in its first slice. After a loss, the rest finds the skill whose misses cost most."""
    board, words, chances = history.state.board, user.words, list(_chances(history))
    title = wording.stop_name(stop, words)
    if SEAT in board.winners:
        stars = journey.HELPED_WIN if history.metadata.aids_of(SEAT) else journey.UNAIDED_WIN
        profile = journey.with_stars(user.profile, stop, stars)
        user.store.update(profile.with_progress(losses=0))
        return Outcome(title, stars, wording.won(stars == journey.UNAIDED_WIN, journey.is_last(stop), words))
    misses = [(index, chance.skill) for index, chance in chances if not chance.is_followed]
    before = user.profile
    user.store.update(_after_loss(before, stop, misses[-1][1] if misses else None))
    costs: dict[Skill, float] = {}
    for index, skill in misses[-_MISSES_WEIGHED:]:
        evaluations = yield from ai.evaluate(history.states[index].view(SEAT))
        loss = gap_between(evaluations, evaluations[0].action, history.actions[index])
        costs[skill] = costs.get(skill, 0) + loss.tricks
    if costs:
        extra = _after_loss(before, stop, max(costs, key=costs.__getitem__)).progress.extra
        user.store.update(user.profile.with_progress(extra=extra))
    used = Counter(chance.skill for _, chance in chances if chance.is_followed)
    return Outcome(title, 0, wording.lost(board, SEAT, next(iter(used.most_common(1)), None), words))


def _after_loss(profile: Profile, stop: GameStop, missed: Skill | None) -> Profile:
    """First the missed skill, then a smaller game, and after a third loss the journey goes on."""
    if stop != journey.place(profile):
        return profile
    losses, size = profile.progress.losses + 1, stop.setup(0).rules.hand_size
    if losses >= _LOSSES_TO_MOVE_ON and not journey.is_last(stop):
        return journey.with_stars(profile.with_progress(losses=0), stop, journey.PLAYED)
    earlier = games()[: games().index(stop)]
    smaller = [each.key for each in earlier if each.game == stop.game and each.setup(0).rules.hand_size < size]
    extra = smaller[-1] if smaller and (losses == 2 or not missed) else ""
    if missed and not extra:
        extra = f"practice:{missed.key}" if f"lesson:{missed.lesson}" in profile.stars else f"lesson:{missed.lesson}"
    return profile.with_progress(losses=losses, extra=extra)


def _chances(history: History) -> Iterator[tuple[int, SkillChance]]:
    """With the index of each decision's first action."""

    def decision_of(index: int) -> tuple[int, int, Kind, int]:
        kind = history.actions[index].kind
        return history.seat_of(index), history.states[index].board.round, kind, index * (kind == Kind.PLAY)

    for (seat, *_), group in groupby(range(len(history.actions)), decision_of):
        first, *others = group
        view = history.states[first].view(seat) if seat == SEAT else None
        is_whole = view and view.decision and view.decision.remaining == 1 + len(others)
        if view and is_whole and (chance := skill_chance(view, history.actions[first : first + 1 + len(others)])):
            yield first, chance
