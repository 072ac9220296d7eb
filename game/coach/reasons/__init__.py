"""The reason for a hinted card. The round is played out, and a reason is given only if what it promises came true."""

from game.coach.reasons.discards import why_discard
from game.coach.reasons.following import why_follow
from game.coach.reasons.leads import clearest_lead

__all__ = ["clearest_lead", "why_discard", "why_follow"]
