"""The public Python interface: thin, so that everything behind it may change."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, SupportsIndex

from game.engine.actions import Action, parse_action
from game.engine.cards import parse_card
from game.engine.games import rules_of
from game.engine.history import History
from game.engine.position import check_seat
from game.engine.record import decode, read_record, write_record
from game.engine.setup import Setup, check_pack, check_players, check_seed, preset
from game.engine.view import View
from game.text.words import language
from game.thinking import finish

# Every launch imports this module, so the bots and the coach are imported where they are used.
if TYPE_CHECKING:
    from game.ai import Bot


def _plain(number: int) -> int:
    """A bool or one of numpy's integers as an int. Anything else is left for the checks to name."""
    return int(number) if isinstance(number, SupportsIndex) else number


class Match:
    """A match in progress. Make one with `new_match` or `loads`."""

    def __init__(self, history: History) -> None:
        self._history = history

    @property
    def to_move(self) -> int | None:
        """The seat to act, or None when the match is over."""
        decision = self._history.state.decision
        return decision.seat if decision else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self._history.state.board.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self._history.state.board.winners

    def legal_actions(self) -> tuple[Action, ...]:
        return self._history.state.legal_actions()

    def apply(self, action: Action | str) -> None:
        """Raises IllegalAction, and changes nothing, if the rules do not allow it."""
        self._history = self._history.after(parse_action(str(action)))

    def view(self, seat: int) -> View:
        seat = _plain(seat)
        check_seat(seat, self._history.setup.players)
        return self._history.state.view(seat)


@dataclass(frozen=True)
class Hint:
    action: Action
    text: str
    skill: str | None


@dataclass(frozen=True)
class Analysed:
    """One legal action, with what it is worth and why."""

    action: Action
    chance: float
    expected: float
    text: str
    skill: str | None


def new_match(
    game: str,
    *,
    players: int | None = None,
    rules: str = "standard",
    seed: int | None = None,
    packs: Sequence[Sequence[str]] | None = None,
    first: int | None = None,
) -> Match:
    """Starts a match of "358" or "55". A bad argument raises a ValueError that names it."""
    chosen = rules_of(str(game))
    players = chosen.default_players if players is None else _plain(players)
    seed = random.SystemRandom().getrandbits(48) if seed is None else _plain(seed)
    check_players(chosen, players)
    check_seed(seed)
    stacked = [tuple(parse_card(str(card)) for card in pack) for pack in packs or ()]
    setup = Setup.by_lot(chosen, preset(chosen, players, rules), players, seed)
    for pack in stacked:
        check_pack(setup.rules, pack)
    deals = tuple(setup.rules.deal(pack, players) for pack in stacked)
    return Match(History.begin(replace(setup, first=setup.first if first is None else _plain(first), stacked=deals)))


def new_bot(level: str, seed: int = 0) -> "Bot":
    """A computer player: beginner, casual, textbook, strong or master."""
    from game import ai

    return ai.new_bot(level, _plain(seed))


def hint(view: View, lang: str = "en") -> Hint:
    """A good action for the seat to move, with its reason in "en" or "de"."""
    from game.coach.hints import advise
    from game.text.reasons import word_advice

    words = language(lang)
    advice = finish(advise(view))
    return Hint(advice.actions[0], word_advice(advice, words), advice.skill.key if advice.skill else None)


def analyse(view: View, lang: str = "en") -> tuple[Analysed, ...]:
    """Every legal action of the seat to move, the hint's first."""
    from game.coach.grades import grade_actions
    from game.text.reasons import word_reason

    words = language(lang)
    return tuple(
        Analysed(
            each.action,
            each.chance,
            each.expected,
            word_reason(each.reason, words),
            each.skill.key if each.skill else None,
        )
        for each in finish(grade_actions(view))
    )


def dumps(match: Match) -> str:
    return write_record(match._history)


def loads(record: str | bytes) -> Match:
    """Raises RecordError, which names the line and the cause."""
    return Match(read_record(decode(record) if isinstance(record, bytes) else record))
