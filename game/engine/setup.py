"""Everything that fixes a match before its first action."""

import hashlib
import math
from dataclasses import dataclass

from msgspec import structs

from game.engine.board import Board
from game.engine.cards import Cards
from game.engine.events import Dealt
from game.engine.objective import BySeat
from game.engine.options import Options
from game.engine.position import Position, check_cards, check_seat
from game.engine.rules import Rules
from game.messages import UserError, excerpt, mark


def stable_hash(*parts: object) -> int:
    """A 64-bit hash of the parts. Unlike `random`, it is the same in every Python version."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:8], "big")


def check_players(rules: Rules, players: object) -> None:
    if isinstance(players, int) and players in rules.table_sizes:
        return
    sizes = ", ".join(map(str, rules.table_sizes))
    raise UserError(
        mark("{game} is for {sizes} players, not {players}"), game=rules.title, sizes=sizes, players=excerpt(players)
    )


def check_seed(seed: object) -> None:
    if not isinstance(seed, int) or abs(seed) >= 10**40:
        raise UserError(mark("a seed is a whole number of at most 40 digits"))


def check_pack(rules: Rules, pack: Cards) -> None:
    check_cards(pack, rules.pack)
    if missing := [str(card) for card in rules.pack if card not in pack]:
        raise UserError(mark("the deal lacks {cards}"), cards=excerpt(" ".join(missing)))


def preset(rules: Rules, players: int, name: str) -> Options:
    presets = rules.presets(players)
    if name not in presets:
        raise UserError(
            mark('{game} has no rules called "{name}"; it has {names}'),
            game=rules.title,
            name=excerpt(name),
            names=", ".join(presets),
        )
    return presets[name]


@dataclass(frozen=True)
class Setup:
    rules: Rules  # replaced by the variant that the options call for
    options: Options
    players: int
    seed: int
    first: int
    stacked: tuple[Position, ...] = ()  # the first rounds; further ones come from the seed
    head_start: BySeat = ()  # a handicap: the score that each seat begins with; empty if all begin at 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.rules.for_options(self.options))
        check_players(self.rules, self.players)
        check_seat(self.first, self.players)
        for position in self.stacked:
            self.check_position(position)
        object.__setattr__(self, "head_start", self.head_start if any(self.head_start) else ())
        most = self.rules.head_starts(self.options)[-1]
        if len(self.head_start) not in (0, self.players) or not all(0 <= score <= most for score in self.head_start):
            raise UserError(mark("a head start is a number from 0 to {most} for each seat"), most=most)

    def check_position(self, position: Position) -> None:
        most_tricks = math.ceil((len(self.rules.pack) - self.rules.talon_size) / self.players)
        position.check(self.rules.pack, self.players, most_tricks)

    @classmethod
    def by_lot(cls, rules: Rules, options: Options, players: int, seed: int) -> "Setup":
        """A setup whose first seat is drawn from the seed."""
        check_players(rules, players)
        return cls(rules, options, players, seed, stable_hash(seed, "first") % players)

    def is_whole_deal(self, position: Position) -> bool:
        cards = position.cards
        return len(cards) == len(self.rules.pack) and position == self.rules.deal(cards, self.players)

    def position(self, round_number: int) -> Position:
        """How the cards lie at the start of that round."""
        if round_number <= len(self.stacked):
            return self.stacked[round_number - 1]
        pack = sorted(self.rules.pack, key=lambda card: stable_hash(self.seed, round_number, card))
        return self.rules.deal(tuple(pack), self.players)

    def deal(self, previous: Board | None) -> Dealt:
        """Starts the round that follows the given one."""
        results = previous.results if previous else ()
        position = self.position(len(results) + 1)
        nothing = (0,) * self.players
        points = position.points or nothing
        scores = previous.scores if previous else self.head_start or nothing
        in_play = set(position.cards)
        board = self.rules.open_round(
            Board(
                self.rules,
                self.options,
                self.players,
                round=len(results) + 1,
                first=(self.first + len(results)) % self.players,
                pack=tuple(card for card in self.rules.pack if card in in_play),
                taken=position.taken or nothing,
                points=points,
                scores=tuple(map(sum, zip(scores, points, strict=True))),
                results=results,
                debts=results[-1].debts if results else position.debts,
                talon_size=len(position.talon),
                turn_up=position.turn_up,
                leader=position.leader,
            )
        )
        order = structs.replace(board.order, trump=position.trump or board.order.trump)
        awaits_trump = board.awaits_trump and position.trump is None and position.leader is None
        board = board._replace(order=order, awaits_trump=awaits_trump, targets=position.targets or board.targets)
        return Dealt(board, position.moves(board))
