"""Mines endings from played deals, proves them, and writes the puzzles from easy to hard.

    python -m tools.puzzles [--seed N] [--tries N] [--folder DIR]

Tricks and points taken before the ending are set so that the goal is exactly what can be forced.
"""

import argparse
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game import ai
from game.ai.skills import Situation
from game.coach.puzzles.book import FOLDER, SEAT, Puzzle, goal_of
from game.coach.puzzles.prover import Node, Prover
from game.engine.actions import Kind, Play
from game.engine.board import Board
from game.engine.games import GAMES
from game.engine.history import Aid, History, MatchMetadata
from game.engine.options import ANY_ROUNDS
from game.engine.position import Position
from game.engine.record import write_record
from game.engine.setup import Setup, stable_hash
from game.engine.state import State
from game.thinking import finish

MOST_NODES = 12_000  # so that the defence answers at once in the window
LEAST_POINTS, LEAST_POINTS_AT_STAKE = 14, 4


@dataclass(frozen=True)
class Group:
    game: str
    players: int
    cards: int
    is_open: bool
    count: int


GROUPS = (
    Group("358", 3, 2, True, 2),
    Group("55", 2, 2, True, 2),
    Group("358", 3, 3, True, 4),
    Group("55", 2, 3, True, 4),
    Group("358", 3, 3, False, 3),
    Group("55", 3, 3, False, 3),
    Group("358", 3, 4, True, 4),
    Group("55", 2, 4, True, 4),
    Group("358", 3, 4, False, 4),
    Group("55", 3, 4, False, 3),
    Group("55", 4, 3, True, 2),
    Group("358", 3, 5, False, 4),
    Group("55", 2, 5, True, 4),
    Group("55", 3, 5, True, 2),
    Group("358", 3, 6, True, 3),
)


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    difficulty: float


def endings(group: Group, seed: int) -> Iterator[State]:
    """The states of one deal in which somebody leads with the shelf's number of cards."""
    rules = GAMES[group.game]
    options = replace(rules.presets(group.players)["standard"], ending=ANY_ROUNDS["1 round"])
    state = History.begin(Setup.by_lot(rules, options, group.players, seed)).state
    bot, dice = ai.new_bot("casual", seed), random.Random(seed)
    while decision := state.decision:
        view = state.view(decision.seat)
        leads = decision.kind == Kind.PLAY and not state.board.trick
        if leads and not view.stock_size and len(view.hand) == group.cards:
            yield state
            return
        # Bots that always cash their winners would leave only small cards for the ending.
        action = dice.choice(view.legal) if decision.kind == Kind.PLAY and dice.random() < 0.5 else bot.choose(view)
        state = state.apply(action)[-1]


def staged(state: State, player: int, need: int, is_open: bool, leads: bool) -> Puzzle | None:
    """The ending with the player in the puzzle's seat, `need` short of the goal. Else the seat before leads."""
    board, seats = state.board, state.board.clockwise(player)
    position = Position(
        hands=tuple(board.order.arrange(state.hand(seat)) for seat in seats),
        trump=board.order.trump,
        leader=SEAT if leads else board.players - 1,
    )
    first = seats.index(board.first)
    setup = replace(state.setup, seed=0, first=first, stacked=(position,))
    scored = _with_score(position, History.begin(setup).state.board, need)
    if scored is None:
        return None
    name = f"puzzle-{stable_hash(position.hands, need, is_open) % 16**8:08x}"
    metadata = MatchMetadata(name, aids=frozenset([Aid.OPEN_CARDS] if is_open else []))
    history = History.begin(replace(setup, stacked=(scored,)), metadata)
    dice = random.Random(state.setup.seed)
    while history.state.decision and history.state.decision.seat != SEAT:
        history = history.after(dice.choice(history.state.legal_actions()))
    return Puzzle(history)


def _with_score(position: Position, board: Board, need: int) -> Position | None:
    rules, own = board.rules, goal_of(board) - need
    tricks = math.ceil((len(rules.pack) - rules.talon_size) / board.players) - max(map(len, position.hands))
    gone = tricks if not board.objective.counts_points else sum(map(rules.worth, set(rules.pack) - set(position.cards)))
    if not 0 <= own <= gone:
        return None
    if board.objective.has_targets:
        return replace(position, taken=(own, *_shared(gone - own, board.targets[1:])))
    own_tricks = min(math.ceil(tricks * own / gone), tricks - (own < gone))
    taken = (own_tricks, *_shared(tricks - own_tricks, (1,) * (board.players - 1)))
    points = (own, *_shared(gone - own, taken[1:]))
    is_plausible = all(part <= count * board.players * 9 for count, part in zip(taken, points, strict=True))
    return replace(position, points=points, taken=taken) if is_plausible else None


def _shared(amount: int, weights: tuple[int, ...]) -> tuple[int, ...]:
    """In proportion; what is left over goes to the first."""
    rest = [amount * weight // max(1, sum(weights)) for weight in weights[1:]]
    return amount - sum(rest), *rest


def most_forced(prover: Prover, node: Node, least: int) -> int | None:
    """None if that is less than `least`."""
    if not finish(prover.wins(node._replace(need=least))):
        return None
    low, high = least, 120
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if finish(prover.wins(node._replace(need=middle))) else (low, middle - 1)
    return low


def luck(prover: Prover, node: Node, known: dict[Node, float]) -> float:
    """The chance of reaching the goal by playing at random against the most testing defence."""
    if node.need <= 0 or not finish(prover.wins(node)):
        return float(node.need <= 0)
    if node not in known:
        chances = [luck(prover, following, known) for _, following in prover.moves(node)]
        known[node] = sum(chances) / len(chances) if node.seat == SEAT else min(chances)
    return known[node]


def mined(group: Group, state: State, player: int, leads: bool) -> Find | None:
    trial = next(filter(None, (staged(state, player, n, group.is_open, leads) for n in (1, 2, 3, 10, 25, 40))), None)
    if trial is None or trial.tricks != group.cards:
        return None
    prover = Prover(trial.start.state, group.is_open)
    node = prover.node(trial.start.state)
    need = most_forced(
        prover, node, math.ceil(group.cards / 2) if not trial.board.objective.counts_points else LEAST_POINTS
    )
    if need is None or (puzzle := staged(state, player, need, group.is_open, leads)) is None:
        return None
    node, view = node._replace(need=need), puzzle.start.state.view(SEAT)
    right, situation = finish(prover.winning_cards(node)), Situation.of(view)
    wrong = [following for card, following in prover.moves(node) if prover.cards[card] not in right]
    if len(wrong) < len(right) or not all(situation.are_equal(card, right[0]) for card in right):
        return None
    # A plan that is one point better than the others is arithmetic, not an idea.
    near = need - LEAST_POINTS_AT_STAKE + 1
    if puzzle.board.objective.counts_points and any(
        finish(prover.wins(n._replace(need=n.need - need + near))) for n in wrong
    ):
        return None
    if prover.visited > MOST_NODES:
        return None
    surprise = -math.log2(luck(prover, node, {}))
    plain = ai.new_bot("casual").choose(view)
    is_plain = isinstance(plain, Play) and plain.card in right
    return Find(puzzle, 2 * group.cards + (not group.is_open) + surprise / 2 + (not is_plain))


def fill(group: Group, seed: int, tries: int) -> list[Find]:
    """Looks at deals until there are `tries` finds for each place, and keeps every other one of the hardest."""
    finds: list[Find] = []
    deal = 0
    while len(finds) < group.count * tries:
        deal += 1
        for state in endings(group, stable_hash(seed, group, deal) % 10**9):
            # Any seat may be given the lead, and one deal in three starts with a card already led.
            found = (mined(group, state, seat, leads=deal % 3 > 0) for seat in range(group.players))
            finds += islice(filter(None, found), 1)
    finds.sort(key=lambda find: -find.difficulty)
    return finds[: 2 * group.count : min(tries, 2)][: group.count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=3, help="candidates for each puzzle")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    finds = [find for group in tqdm(GROUPS) for find in fill(group, arguments.seed, arguments.tries)]
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for old in arguments.folder.glob("[0-9][0-9].stichfest"):
        old.unlink()
    for number, find in enumerate(sorted(finds, key=lambda find: find.difficulty), 1):
        path = arguments.folder / f"{number:02}.stichfest"
        path.write_bytes(write_record(find.puzzle.start).encode())
        print(f"{path.name}  {find.puzzle.board.rules.title:6}{find.puzzle.tricks} cards  {find.difficulty:.1f}")


if __name__ == "__main__":
    main()
