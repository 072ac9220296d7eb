"""Strong and Master, and the values for the coach: the policy proposes, and a search checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.ai import heuristics
from game.ai.batch.bits import SKAT_PACK, Array
from game.ai.batch.network import Networks
from game.ai.evaluation import Evaluation
from game.ai.search import CARDS_TO_THE_END, Trials, paired_error, try_out
from game.ai.situation import Situation
from game.ai.weights import FOLDER, TABLES, name_for, networks_for
from game.engine.actions import Action, NameTrump, Play
from game.engine.cards import Rank
from game.engine.view import View
from game.thinking import Thinking

MOST_TRIED = 4
APPRAISAL_WORK = 11_000
CRITIC_ERROR = 0.04  # in the pack's units: the part of a difference that more imagined deals would not remove
TRUST_IN_POLICY = 0.004  # the gain that it takes to overrule the policy, for each point of its score


@dataclass(frozen=True)
class Style:
    work: int  # imagined moves for a decision
    doubt: float  # actions whose score is this near to the favourite's are tried out
    whim: float = 0  # noise on the scores
    tolerance: float = 0  # what a whim may cost, in the pack's units
    weights: Path = FOLDER


@dataclass(frozen=True)
class Scale:
    """Factors on a style. Luck counts for more in 55, so it takes more work and bolder whims to make a difference."""

    work: int = 1
    doubt: float = 1
    whim: float = 1


SCALES = {"358": Scale(), "55-two": Scale(work=4, whim=3), "55-many": Scale(work=2, doubt=2, whim=3)}
STYLES = {"strong": Style(work=1000, doubt=0, whim=6, tolerance=0.25), "master": Style(work=4000, doubt=12)}


def decide(view: View, style: Style, seed: int) -> Thinking[Action]:
    situation, networks, shortfalls = yield from _study(view, style.weights)
    rng = np.random.default_rng(seed)
    scale = SCALES[name_for(view.board.rules.key, view.board.players)]
    fancies = {action: short - scale.whim * style.whim * rng.gumbel() for action, short in shortfalls.items()}
    whim = min((a for a in fancies if not shortfalls[a] or not _looks_careless(view, a)), key=fancies.__getitem__)
    try_all = situation.plays_left <= CARDS_TO_THE_END or not situation.is_whole_deal
    close = [action for action, short in shortfalls.items() if short <= scale.doubt * style.doubt][:MOST_TRIED]
    actions = [action for action in shortfalls if action in close or action == whim or try_all]
    if len(actions) == 1 or not style.work:
        return actions[0]
    trials = yield from try_out(situation, networks, actions, scale.work * style.work, rng)
    best = _best(trials, [shortfalls[action] for action in actions])
    cost = (trials.utility[best] - trials.utility[actions.index(whim)]).mean()
    return whim if style.whim and trials.estimated and cost < scale.whim * style.tolerance else actions[best]


def evaluate(view: View, seed: int) -> Thinking[tuple[Evaluation, ...]]:
    situation, networks, shortfalls = yield from _study(view, FOLDER)
    stand_ins = {action: situation.equivalent(action) for action in view.legal}
    yield
    actions = list(dict.fromkeys([*shortfalls, *stand_ins.values()]))
    trials = yield from try_out(situation, networks, actions, APPRAISAL_WORK, np.random.default_rng(seed))
    # A higher card than the policy considers can be the better gift or discard only in a lesson's odd position.
    best = _best(trials, [shortfalls.get(action, np.inf if trials.estimated else 0) for action in actions])
    chance, expected, worth = (values.mean(axis=1) for values in (trials.success, trials.taken, trials.utility))
    # With the luck taken off, a mean can lie a little outside what is possible.
    so_far = situation.table.taken[situation.seat, 0]
    chance, expected = chance.clip(0, 1), np.maximum(expected, so_far)
    error = np.hypot(paired_error(trials.taken, best), CRITIC_ERROR * situation.pack.unit * trials.estimated)
    error[best] = 0
    rows = {action: actions.index(stand_in) for action, stand_in in stand_ins.items()}
    ranked = sorted(rows, key=lambda action: (action != actions[best], rows[action] != best, -worth[rows[action]]))
    return tuple(
        Evaluation(a, float(chance[rows[a]]), float(expected[rows[a]].round(9)), float(error[rows[a]].round(9)))
        for a in ranked
    )


def warm_up() -> None:
    np.random.default_rng(0)  # numpy imports this part only on first use
    SKAT_PACK.points_in(np.zeros(1, np.int64))
    for name, sizes in TABLES.items():
        networks_for(name.partition("-")[0], sizes[0], FOLDER)


def _study(view: View, weights: Path) -> Thinking[tuple[Situation, Networks, dict[Action, float]]]:
    networks = networks_for(view.board.rules.key, view.board.players, weights)
    _ = view.piles  # worked out on first use, which takes a slice of its own
    yield
    situation = Situation(view)
    yield
    shortfalls = situation.candidates(networks)
    yield
    return situation, networks, shortfalls


def _looks_careless(view: View, action: Action) -> bool:
    """Parting with a precious card for nothing. A whim never does, even where it would cost little."""
    if isinstance(action, NameTrump):
        return False
    card, board = action.card, view.board
    if isinstance(action, Play) and (not board.trick or heuristics.winning(view, [card])):
        return False
    return card.rank == Rank.ACE or board.rules.worth(card) >= heuristics.HIGH_POINTS or board.order.is_trump(card)


def _best(trials: Trials, shortfalls: Sequence[float]) -> int:
    """The first action is the policy's favourite. Another must beat it by more than the noise."""
    gains: Array = (trials.utility - trials.utility[0]).mean(axis=1) - 0.5 * paired_error(trials.utility, 0)
    trust = TRUST_IN_POLICY if trials.estimated else TRUST_IN_POLICY / 10
    return int((gains - trust * np.array(shortfalls)).argmax())
