"""The skills that the owl teaches. Hints, lessons and practice name them, and Casual and Textbook play by them."""

from game.ai.skills import following, leading, opening, points_following, points_leading
from game.ai.skills.playbook import Playbook
from game.ai.skills.situation import Situation
from game.ai.skills.skill import SIZES, Picture, Reason, Skill, Tip
from game.engine.board import Board

__all__ = ["SKILLS", "Picture", "Playbook", "Reason", "Situation", "Skill", "Tip", "casual", "skills_of", "textbook"]

_FOR_TRICKS = Playbook(
    (
        opening.give_low,
        opening.long_trumps,
        opening.empty_a_suit,
        opening.discard_low,
        following.win_cheaply,
        following.guard_high_cards,
        following.play_low,
        following.trump_in,
        following.throw_weak,
        leading.draw_trumps,
        leading.force_trumps,
        leading.count_cards,
        leading.take_winners,
        leading.lead_long,
    )
)
_FOR_POINTS = Playbook(
    (
        points_following.bring_points_home,
        points_following.trump_points,
        points_following.win_small,
        points_following.save_trumps,
        points_following.give_nothing,
        points_leading.pull_trumps,
        points_leading.lead_aces,
        points_leading.count_points,
        points_leading.lead_kings,
        points_leading.lead_nothing,
    )
)
# What Casual has not learned yet.
_ADVANCED = ("count-cards", "force-trumps", "empty-a-suit", "count-points", "pull-trumps", "lead-kings", "save-trumps")
# Roughly the most valuable first. `python -m tools.skills worth` measures that.
_BY_WORTH = """
    trump-in count-cards long-trumps play-low lead-long win-cheaply take-winners draw-trumps throw-weak empty-a-suit
    discard-low give-low force-trumps guard-high-cards
    bring-points-home give-nothing trump-points save-trumps lead-nothing count-points lead-aces lead-kings win-small
    pull-trumps
""".split()  # noqa: SIM905
_ALL = (*_FOR_TRICKS.skills, *_FOR_POINTS.skills)
SKILLS = {skill.key: skill for skill in sorted(_ALL, key=lambda skill: _BY_WORTH.index(skill.key))}


def skills_of(game: str) -> tuple[Skill, ...]:
    """The skills of "55", of "358" or of one of its little games, the most valuable first."""
    sizes = SIZES[: SIZES.index(game) + 1] if game in SIZES else (game,)
    return tuple(skill for skill in SKILLS.values() if skill.since in sizes)


def textbook(board: Board) -> Playbook:
    """All skills for what the round is played for."""
    return _FOR_POINTS if board.objective.counts_points else _FOR_TRICKS


def casual(board: Board) -> Playbook:
    """The plain skills, with no memory of earlier tricks."""
    return textbook(board).without(*_ADVANCED)
