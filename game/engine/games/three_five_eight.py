"""3-5-8: three players with three targets, a talon, and an exchange that rewards extra tricks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from game.engine.actions import Debt, Decision, Kind
from game.engine.board import Board, RoundResult
from game.engine.cards import FULL_PACK, SKAT_PACK, Rank, Suit
from game.engine.events import Discarded, Event, Gave, Received, Returned, Shown, TalonTaken
from game.engine.objective import BySeat, ReachTarget
from game.engine.options import ANY_ROUNDS, Ending, Options, Until, endings
from game.engine.piles import TALON, Place, Zone
from game.engine.round import Round
from game.engine.rules import Rules

ENDINGS = endings(Until.POINTS, range(1, 21)) | ANY_ROUNDS | endings(Until.TRICKS, range(12, 13))
_LITTLE_TARGETS = {"2-1-1": (2, 1, 1), "3-2-1": (3, 2, 1), "5-3-2": (5, 3, 2)}


@dataclass(frozen=True)
class HouseRules(Options):
    ending: Ending = ENDINGS["5 points"]
    targets: BySeat = (8, 5, 3)  # clockwise from the declarer
    scoring: str = "target"
    talon: str = "pick-up-first"
    exchange: bool = True

    CHOICES: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "targets": {"8-5-3": (8, 5, 3), "9-5-2": (9, 5, 2)},
        "scoring": {"target": "target", "tricks": "tricks"},
        "ending": ENDINGS,
        "talon": {"pick-up-first": "pick-up-first", "discard-first": "discard-first"},
        "exchange": {"on": True, "off": False},
    }

    @property
    def stars(self) -> int | None:
        return self.ending.limit if self.scoring == "target" and self.ending.until != Until.TRICKS else None

    def choosing(self, name: str, text: str) -> Options:
        if name == "targets" and text in _LITTLE_TARGETS:
            game = _LITTLE_BY_TARGETS[_LITTLE_TARGETS[text]]
            if isinstance(self, LittleRules):
                return replace(game.options, ending=self.ending, scoring=self.scoring)
            return game.options
        return super().choosing(name, text)


@dataclass(frozen=True)
class LittleRules(HouseRules):
    """The options of a little game. Its targets say which one it is, and that fixes the talon and the exchange."""

    ending: Ending = ENDINGS["3 rounds"]

    CHOICES: ClassVar = {
        "targets": _LITTLE_TARGETS,
        "scoring": HouseRules.CHOICES["scoring"],
        "ending": {text: ending for text, ending in ENDINGS.items() if ending.until != Until.TRICKS},
    }


def house_rules(board: Board) -> HouseRules:
    assert isinstance(board.options, HouseRules)
    return board.options


class ThreeFiveEight(Rules):
    key = "358"
    title = "3-5-8"
    objective = ReachTarget()
    pack = FULL_PACK
    table_sizes = range(3, 4)
    hand_size = 16
    talon_size = 4
    names_trump: ClassVar[bool] = True

    def presets(self, players: int) -> Mapping[str, Options]:
        return {
            "standard": HouseRules(),
            "quick": HouseRules(ENDINGS["3 rounds"]),
            "sergeant-major": HouseRules(ENDINGS["12 tricks"], talon="discard-first"),
            "9-5-2": HouseRules(ENDINGS["10 points"], targets=(9, 5, 2), scoring="tricks"),
            **{name: game.options for name, game in LITTLE_GAMES.items()},
        }

    def head_starts(self, options: Options) -> range:
        until, limit = options.ending
        if until == Until.TRICKS:
            return range(1)  # the score does not decide such a match
        return range(limit if until == Until.POINTS or options.stars else 2 * limit + 1)

    def for_options(self, options: Options) -> Rules:
        return _LITTLE_BY_TARGETS[options.targets] if isinstance(options, LittleRules) else ThreeFiveEight()

    def open_round(self, board: Board) -> Board:
        return board._replace(declarer=board.first, awaits_trump=self.names_trump, targets=_targets(board, board.first))

    def before_play(self, state: Round) -> Event | Decision | None:
        if step := _exchange(state):
            return step
        if state.board.awaits_trump:
            return Decision(Kind.TRUMP, state.board.first)
        return _talon(state)

    def first_leader(self, board: Board) -> int:
        return (board.first + 1) % board.players

    def score(self, board: Board) -> RoundResult:
        house = house_rules(board)
        margins = tuple(taken - target for taken, target in zip(board.taken, board.targets, strict=True))
        gains = margins if house.scoring == "tricks" else tuple(int(margin >= 0) for margin in margins)
        scores = tuple(map(sum, zip(board.scores, gains, strict=True)))
        # Only a round that began from a position can leave surplus and shortfall unequal.
        exchange = house.exchange and sum(margins) == 0
        debts = _debts(margins, _targets(board, board.first + 1)) if exchange else ()
        return RoundResult(board.taken, board.points, board.targets, gains, scores, debts)

    def standing(self, board: Board, seat: int) -> tuple[int, ...]:
        if board.options.ending.until == Until.ROUNDS:
            return board.scores[seat], sum(result.taken[seat] for result in board.results)
        return (board.scores[seat],)


class LittleGame(ThreeFiveEight):
    """A smaller form of 3-5-8, for learning it."""

    options: ClassVar[LittleRules]  # its preset


class OneOneTwo(LittleGame):
    title = variant = "1-1-2"
    pack = tuple(card for card in FULL_PACK if card.suit in (Suit.SPADES, Suit.HEARTS) and card.rank <= Rank.SEVEN)
    hand_size = 4
    talon_size = 0
    names_trump = False
    options = LittleRules(targets=(2, 1, 1), exchange=False)


class OneTwoThree(LittleGame):
    title = variant = "1-2-3"
    pack = tuple(card for card in FULL_PACK if card.suit != Suit.DIAMONDS and card.rank >= Rank.NINE)
    hand_size = 6
    talon_size = 0
    options = LittleRules(targets=(3, 2, 1), exchange=False)


class TwoThreeFive(LittleGame):
    title = variant = "2-3-5"
    pack = SKAT_PACK
    hand_size = 10
    talon_size = 2
    options = LittleRules(targets=(5, 3, 2))


LITTLE_GAMES = {game.variant: game for game in (OneOneTwo(), OneTwoThree(), TwoThreeFive())}
_LITTLE_BY_TARGETS = {game.options.targets: game for game in LITTLE_GAMES.values()}


def _targets(board: Board, declarer: int) -> BySeat:
    return tuple(house_rules(board).targets[(seat - declarer) % board.players] for seat in range(board.players))


def _debts(margins: BySeat, new_targets: BySeat) -> tuple[Debt, ...]:
    # Among three players one side is always a single seat, so the smaller number is what a pair exchanges.
    seats = sorted(range(len(margins)), key=lambda seat: -new_targets[seat])
    return tuple(
        Debt(giver, receiver, min(margins[giver], -margins[receiver]))
        for giver in seats
        for receiver in seats
        if margins[giver] > 0 > margins[receiver]
    )


def _exchange(state: Round) -> Event | Decision | None:
    for giver in dict.fromkeys(debt.giver for debt in state.board.debts):
        debts = [debt for debt in state.board.debts if debt.giver == giver]
        given = [gave.receiver for gave in state.happened(Gave) if gave.giver == giver]
        left = [debt._replace(cards=debt.cards - given.count(debt.receiver)) for debt in debts]
        if owed := tuple(debt for debt in left if debt.cards):
            return Decision(Kind.GIVE, giver, sum(debt.cards for debt in owed), owed)
        for debt in debts:
            if step := _hand_over(state, giver, debt.receiver):
                return step
    return None


def _hand_over(state: Round, giver: int, receiver: int) -> Event | None:
    pair = (giver, receiver)
    received = next((event for event in state.happened(Received) if (event.giver, event.receiver) == pair), None)
    if received is None:
        return Received(giver, receiver, state.piles[Place(Zone.GIFTS, receiver)])
    answered = sum((event.giver, event.receiver) == pair for event in state.happened(Returned))
    for given in filter(None, received.cards[answered:]):
        return Returned(giver, receiver, given, max(card for card in state.hand(receiver) if card.suit == given.suit))
    return None


def _talon(state: Round) -> Event | Decision | None:
    declarer, talon = state.board.first, state.piles.cards(TALON)
    to_discard = state.board.talon_size - len(list(state.happened(Discarded)))
    if talon and (house_rules(state.board).talon == "pick-up-first" or not to_discard):
        return TalonTaken(declarer, talon)
    if shown := _showing(state):
        return shown
    return Decision(Kind.DISCARD, declarer, to_discard) if to_discard else None


def _showing(state: Round) -> Shown | None:
    declarer = state.board.first
    found = [card for taken in state.happened(TalonTaken) for card in taken.cards if card]
    told = [shown.witness for shown in state.happened(Shown)]
    for giver, receiver, _ in state.board.debts:
        if receiver != declarer or giver in told:
            continue
        returned = [
            event.card
            for event in state.happened(Returned)
            if event.card and (event.giver, event.receiver) == (giver, declarer)
        ]
        higher = [card for card in found if any(card.suit == low.suit and card > low for low in returned)]
        if higher:
            return Shown(declarer, giver, state.board.order.arrange(higher))
    return None
