"""Strong, Master and the values for the coach: the policy network picks candidates, and a search compares them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.ai import heuristics
from game.ai.batch.bits import BIG, SKAT_PACK, Array
from game.ai.batch.network import Networks
from game.ai.endgame import SAME_VALUE
from game.ai.evaluation import TIE_BREAK, Evaluation
from game.ai.match_value import TAKEN
from game.ai.search import CARDS_TO_THE_END, Results, simulate, solve
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, TABLES, name_for, networks_for
from game.engine.actions import Action, NameTrump, Play
from game.engine.cards import Rank
from game.engine.view import View
from game.thinking import Thinking

MOST_TRIED = 4
EVALUATION_WORK = 11_000
CRITIC_ERROR = 0.04  # in the pack's units: the part of a difference that more sampled deals would not remove
POLICY_WEIGHT = 0.004  # the gain in tricks that it takes to overrule the policy, for each point of its score


@dataclass(frozen=True)
class Style:
    work: int  # sampled moves for a decision
    max_gap: float  # actions whose score is this near to the favourite's are tried out
    noise: float = 0  # added to the policy's scores
    tolerance: float = 0  # what a noisy choice may cost, in the pack's units
    weights: Path = FOLDER


@dataclass(frozen=True)
class Scale:
    """Factors on a style. Luck counts for more in 55, so it takes more work and noise to make a difference."""

    work: int = 1
    max_gap: float = 1
    noise: float = 1


SCALES = {"358": Scale(), "55-two": Scale(work=4, noise=3), "55-many": Scale(work=2, max_gap=2, noise=3)}
STYLES = {"strong": Style(work=1000, max_gap=0, noise=6, tolerance=0.25), "master": Style(work=4000, max_gap=12)}


def decide(view: View, style: Style, seed: int) -> Thinking[Action]:
    root, networks, gaps = yield from _prepare(view, style.weights)
    rng = np.random.default_rng(seed)
    scale = SCALES[name_for(view.board.rules.key, view.board.players)]
    with_noise = {action: gap - scale.noise * style.noise * rng.gumbel() for action, gap in gaps.items()}
    noisy = min((a for a in with_noise if not gaps[a] or not _looks_careless(view, a)), key=with_noise.__getitem__)
    try_all = root.plays_left <= CARDS_TO_THE_END or not root.is_whole_deal
    close = [action for action, gap in gaps.items() if gap <= scale.max_gap * style.max_gap][:MOST_TRIED]
    actions = [action for action in gaps if action in close or action == noisy or try_all]
    if len(actions) == 1 or not style.work:
        return actions[0]
    results = yield from _compare(root, networks, actions, scale.work * style.work, rng)
    best = _best(view, results, actions, gaps)
    cost = (results.values[best] - results.values[actions.index(noisy)]).mean() / results.trick_value
    return noisy if style.noise and results.estimated and cost < scale.noise * style.tolerance else actions[best]


def evaluate(view: View, seed: int) -> Thinking[tuple[Evaluation, ...]]:
    root, networks, gaps = yield from _prepare(view, FOLDER)
    equivalents = {action: root.equivalent(action) for action in view.legal}
    yield
    actions = list(dict.fromkeys([*gaps, *equivalents.values()]))
    results = yield from _compare(root, networks, actions, EVALUATION_WORK, np.random.default_rng(seed))
    best = _best(view, results, actions, gaps)
    yield
    found = _evaluations(root, results, actions, best)
    rows = {action: actions.index(equivalent) for action, equivalent in equivalents.items()}
    ranked = sorted(
        rows, key=lambda action: (action != actions[best], rows[action] != best, -found[rows[action]].value)
    )
    return tuple(replace(found[rows[action]], action=action) for action in ranked)


def _evaluations(root: SearchRoot, results: Results, actions: Sequence[Action], best: int) -> list[Evaluation]:
    # With the luck taken off, a mean can lie a little outside what is possible.
    *chances, expected = results.outcomes @ results.weights
    win_chance, chance = np.clip(chances, 0, 1)
    expected = np.maximum(expected, root.table.taken[root.seat, 0])
    doubt = CRITIC_ERROR * results.estimated * (np.arange(len(actions)) != best)
    error = np.hypot(results.paired_error(results.outcomes[TAKEN], best), doubt * results.unit)
    value_error = np.hypot(results.paired_error(results.values, best), doubt * results.trick_value)
    value = win_chance + TIE_BREAK / results.unit * expected
    columns = np.round([win_chance, chance, expected, error, value, value_error], 9).tolist()
    columns += [[results.trick_value] * len(actions), [results.exact] * len(actions), results.dominated.tolist()]
    return list(map(Evaluation, actions, *columns))


def warm_up() -> None:
    np.random.default_rng(0)  # numpy imports this part only on first use
    SKAT_PACK.points_in(np.zeros(1, np.int64))
    for name, sizes in TABLES.items():
        networks_for(name.partition("-")[0], sizes[0], FOLDER)


def _prepare(view: View, weights: Path) -> Thinking[tuple[SearchRoot, Networks, dict[Action, float]]]:
    networks = networks_for(view.board.rules.key, view.board.players, weights)
    _ = view.piles  # worked out on first use, which takes a slice of its own
    yield
    root = SearchRoot(view)
    yield
    gaps = root.candidates(networks)
    yield
    return root, networks, gaps


def _compare(
    root: SearchRoot, networks: Networks, actions: Sequence[Action], work: int, rng: np.random.Generator
) -> Thinking[Results]:
    return (yield from solve(root, networks, actions)) or (yield from simulate(root, networks, actions, work, rng))


def _looks_careless(view: View, action: Action) -> bool:
    """Whether the action gives up an ace, a ten or a trump for nothing. Noise never causes that."""
    if isinstance(action, NameTrump):
        return False
    card, board = action.card, view.board
    if isinstance(action, Play) and (not board.trick or heuristics.winning(view, [card])):
        return False
    return card.rank == Rank.ACE or board.rules.worth(card) >= BIG or board.order.is_trump(card)


def _best(view: View, results: Results, actions: Sequence[Action], gaps: Mapping[Action, float]) -> int:
    """The index of the best action. The first is the policy's choice, and another must beat it beyond the error."""
    gains: Array = (results.values - results.values[0]) @ results.weights
    if results.exact:
        gains[results.dominated] = -np.inf
        equals = np.flatnonzero(gains >= gains.max() - SAME_VALUE).tolist()
        return int(min(equals, key=lambda at: _dearness(view, actions[at])))
    # A higher card than the policy considers can be the better gift or discard only in a lesson's odd position.
    doubts = np.array([gaps.get(action, np.inf if results.estimated else 0) for action in actions])
    trust = results.trick_value * (POLICY_WEIGHT if results.estimated else POLICY_WEIGHT / 10)
    return int((gains - 0.5 * results.paired_error(results.values, 0) - trust * doubts).argmax())


def _dearness(view: View, action: Action) -> tuple[bool, int]:
    """A sort key: of cards that give the same result, a person parts with the smallest."""
    assert isinstance(action, Play)
    return view.board.order.is_trump(action.card), view.board.order.strength(action.card)
