"""The reasons that a hint can give, and the facts that fill them in."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cards import Card
from game.engine.order import Group


class Why(Enum):
    # No real choice
    LAST_CARD = auto()
    ONLY_FOLLOWER = auto()
    ALL_EQUAL = auto()
    # Leading
    REST_ARE_MINE = auto()
    TOP_TRUMP = auto()
    LAST_TRUMPS = auto()
    SUIT_ALONE = auto()
    NO_TRUMPS_LEFT = auto()
    CASH_TOP = auto()
    CASH_POINTS = auto()
    TOP_UNLESS_TRUMPED = auto()
    FORCE_TRUMP = auto()
    DRIVE_OUT = auto()
    WEAR_DOWN = auto()
    DRAW_TRUMPS = auto()
    PROTECT_WINNER = auto()
    MAKE_VOID = auto()
    SHORTEN = auto()
    LONG_SUIT = auto()
    AVOID_TRUMPING = auto()
    LEAD_NO_POINTS = auto()
    LEAD_FEW_POINTS = auto()
    LEAD_LIKELY = auto()
    WAIT_WITH = auto()
    TOP_TRUMP_WAITS = auto()
    SAVE_TRUMPS = auto()
    LEAD_SMALL = auto()
    # Winning a trick, or trying to
    REACH_TARGET = auto()
    EXTRA_POINT = auto()
    EXTRA_EXCHANGE = auto()
    EXTRA_DENIES = auto()
    BANK_POINTS = auto()
    RICH_TRICK = auto()
    OVERTRUMP = auto()
    TRUMP_SURE = auto()
    TRUMP_HIGH = auto()
    TRUMP_LIKELY = auto()
    TRUMP_TRY = auto()
    LAST_CHEAPLY = auto()
    SURE_CHEAPLY = auto()
    LAST_WINS = auto()
    SURE_WIN = auto()
    TOP_LIKELY = auto()
    LIKELY_CHEAPLY = auto()
    LIKELY_WIN = auto()
    CHEAP_TRY = auto()
    SECOND_BEST = auto()
    PUSH = auto()
    # A trick that cannot be won
    NO_POINTS = auto()
    FEWEST_POINTS = auto()
    KEEP_STRONGER = auto()
    THROW_VOID = auto()
    THROW_KEEPS_GUARD = auto()
    THROW_KEEPS_WINNER = auto()
    THROW_WEAK = auto()
    NOW_HIGHEST = auto()
    SOON_HIGHEST = auto()
    TRUMPED = auto()
    TOO_HIGH = auto()
    # Letting a trick go
    DRAW_TURN_UP = auto()
    DUCK_TRUMPING = auto()
    DUCK_THREAT = auto()
    DUCK_RISK = auto()
    POOR_TRICK = auto()
    KEEP_TRUMP = auto()
    HOLD_BACK = auto()
    PLAY_LAST_NEXT = auto()
    # Naming trump
    LONGEST = auto()
    AS_LONG_BUT_HIGHER = auto()
    SHORTER_BUT_HIGHER = auto()
    ACE_WINS_ANYWAY = auto()
    # Discarding
    DISCARD_VOID = auto()
    DISCARD_TWO_VOIDS = auto()
    DISCARD_VOID_BLIND = auto()
    DISCARD_TO_WINNERS = auto()
    DISCARD_SHORT = auto()
    DISCARD_WEAK = auto()
    # Giving
    GIVE_FOR_TRUMPS = auto()
    GIVE_BESIDE_TOP = auto()
    GIVE_FOR_TOP = auto()
    GIVE_SMALL = auto()
    # In a puzzle
    PROVED = auto()
    # General phrases
    KEEP_FOR_LATER = auto()
    JUDGEMENT = auto()


FORCED = frozenset({Why.LAST_CARD, Why.ONLY_FOLLOWER, Why.ALL_EQUAL})
GENERAL = frozenset({Why.KEEP_FOR_LATER, Why.JUDGEMENT})
# These say "probably": by the estimate, no later player can beat the card in at least LIKELY of the deals.
PROBABLE = frozenset(
    {
        Why.CASH_TOP,
        Why.CASH_POINTS,
        Why.LEAD_LIKELY,
        Why.TRUMP_LIKELY,
        Why.TOP_LIKELY,
        Why.LIKELY_CHEAPLY,
        Why.LIKELY_WIN,
    }
)
LIKELY = 0.7


@dataclass(frozen=True)
class Reason:
    why: Why
    own: Card | None = None  # another card of the player's: mostly the obvious other choice
    foe: Card | None = None  # a card on the table or still out
    group: Group | None = None
    number: int = 0  # of cards or points
    against: int = 0  # the others' number
