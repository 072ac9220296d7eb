"""Strong, Master and the values for the coach: the policy network picks candidates, and a search compares them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.ai import heuristics
from game.ai.batch.bits import BIG, SKAT_PACK
from game.ai.batch.network import Networks
from game.ai.evaluation import TIE_BREAK, Evaluation
from game.ai.match_value import TAKEN
from game.ai.results import Results
from game.ai.search import ENDING, Gaps, simulate, solve
from game.ai.search_root import SearchRoot
from game.ai.weights import FOLDER, TABLES, name_for, networks_for
from game.engine.actions import Action, NameTrump, Play
from game.engine.cards import Rank
from game.engine.view import View
from game.thinking import Thinking

MOST_TRIED = 6
EVALUATION_WORK = 20_000  # at most; half of it is shared evenly by all actions
UNCONSIDERED = 1000  # the gap of a gift or discard that is not the lowest of its suit
CRITIC_ERROR = 0.04  # in the pack's units: the part of a difference that more sampled deals would not remove


@dataclass(frozen=True)
class Style:
    work: int  # sampled moves for a decision, at most
    max_gap: float  # actions whose score is this near to the favourite's are tried out
    noise: float = 0  # added to the policy's scores
    tolerance: float = 0  # what a noisy choice may cost, in the pack's units
    weights: Path = FOLDER


# Luck counts for more in 55, so it takes more noise to make a difference.
NOISE_SCALES = {"358": 1, "55-two": 1.8, "55-many": 3}
STYLES = {"strong": Style(work=1000, max_gap=0, noise=6, tolerance=0.25), "master": Style(work=18_000, max_gap=24)}


def decide(view: View, style: Style, seed: int) -> Thinking[Action]:
    root, networks, gaps = yield from _prepare(view, style.weights)
    rng = np.random.default_rng(seed)
    scale = NOISE_SCALES[name_for(view.board.rules.key, view.board.players)]
    with_noise = {action: gap - scale * style.noise * rng.gumbel() for action, gap in gaps.items()}
    noisy = min((a for a in with_noise if not gaps[a] or not _looks_careless(view, a)), key=with_noise.__getitem__)
    try_all = root.plays_left <= ENDING or not root.is_whole_deal
    close = [action for action, gap in gaps.items() if gap <= style.max_gap][:MOST_TRIED]
    tried = {action: gap for action, gap in gaps.items() if action in close or action == noisy or try_all}
    if len(tried) == 1 or not style.work:
        return next(iter(tried))
    results = yield from _compare(root, networks, tried, style.work, rng)
    values, best = dict(zip(tried, results.means(results.values), strict=True)), _best(view, results, list(tried))
    cost = (values[best] - values[noisy]) / results.trick_value
    return noisy if style.noise and not try_all and cost < scale * style.tolerance else best


def evaluate(view: View, seed: int) -> Thinking[tuple[Evaluation, ...]]:
    root, networks, gaps = yield from _prepare(view, FOLDER)
    equivalents = {action: root.equivalent(action) for action in view.legal}
    yield
    # Another card than the policy considers can be the better gift or discard only in a lesson's odd position.
    gaps |= {action: UNCONSIDERED * root.is_whole_deal for action in equivalents.values() if action not in gaps}
    rng = np.random.default_rng(seed)
    results = yield from _compare(root, networks, gaps, EVALUATION_WORK, rng, for_all=EVALUATION_WORK // 2)
    best = _best(view, results, list(gaps))
    yield
    found = dict(zip(gaps, _evaluations(root, results, list(gaps), list(gaps).index(best)), strict=True))
    ranked = sorted(view.legal, key=lambda a: (a != best, equivalents[a] != best, -found[equivalents[a]].value))
    return tuple(replace(found[equivalents[action]], action=action) for action in ranked)


def _evaluations(root: SearchRoot, results: Results, actions: Sequence[Action], best: int) -> list[Evaluation]:
    # With the luck taken off, a mean can lie a little outside what is possible.
    *chances, expected = map(results.means, results.outcomes)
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
    np.unique(np.random.default_rng(0).random(1))  # numpy imports these parts only on first use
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
    root: SearchRoot, networks: Networks, gaps: Gaps, work: int, rng: np.random.Generator, for_all: int = 0
) -> Thinking[Results]:
    return (yield from solve(root, networks, gaps)) or (yield from simulate(root, networks, gaps, work, rng, for_all))


def _looks_careless(view: View, action: Action) -> bool:
    """Whether the action gives up an ace, a ten or a trump for nothing. Noise never causes that."""
    if isinstance(action, NameTrump):
        return False
    card, board = action.card, view.board
    if isinstance(action, Play) and (not board.trick or heuristics.winning(view, [card])):
        return False
    return card.rank == Rank.ACE or board.rules.worth(card) >= BIG or board.order.is_trump(card)


def _best(view: View, results: Results, actions: Sequence[Action]) -> Action:
    equals = [actions[at] for at in results.best]
    return min(equals, key=lambda action: _dearness(view, action)) if results.exact else equals[0]


def _dearness(view: View, action: Action) -> tuple[bool, int]:
    """A sort key: of cards that give the same result, a person parts with the smallest."""
    assert isinstance(action, Play)
    return view.board.order.is_trump(action.card), view.board.order.strength(action.card)
