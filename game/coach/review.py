"""The analysis of a finished round: the player's chance after each decision, and the key moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from game import ai
from game.ai.skills import Skill
from game.coach.gap import Gap, gap_between
from game.coach.hints import Advice, explained
from game.coach.verdict import SECOND_LOOK, Grade, Verdict, judge
from game.engine.actions import Action, Kind
from game.engine.history import History
from game.engine.options import Until
from game.engine.view import View
from game.thinking import Thinking

MOST_KEY_MOVES = 3
SETTLED = 0.99
NOTABLE = 0.5  # tricks


@dataclass(frozen=True)
class KeyMove:
    index: int  # in the history, of the decision's first action
    played: tuple[Action, ...]
    advice: Advice  # the better move; for a good move, that move with its reason
    gap: Gap  # what was lost; for a good move, what it gained over the plain alternative

    @property
    def is_good(self) -> bool:
        return self.advice.actions == self.played

    @property
    def skill(self) -> Skill | None:
        """The skill that was used or missed."""
        return self.advice.skill


class HandQuality(StrEnum):
    """How good a hand was."""

    POOR = "poor"
    FAIR = "fair"
    GOOD = "good"


@dataclass(frozen=True)
class Account:
    """A round's result, split into cards, play and luck. Amounts are tricks or card points."""

    par: float  # the target, or an even share of the points
    promised: float  # by the cards at the first decision, with the best play
    lost: float  # by decisions that were worse than the best, beyond the noise
    gained: float  # by the decisions, over Casual's in the same positions; below zero if they were worse
    taken: int
    is_met: bool  # whether the target was reached or the deal won
    trick_size: int

    @property
    def cards(self) -> HandQuality:
        above = (self.promised - self.par) / self.trick_size
        return HandQuality.GOOD if above >= NOTABLE else HandQuality.POOR if above <= -NOTABLE else HandQuality.FAIR

    @property
    def luck(self) -> float:
        """What the hidden cards and the others' play added."""
        return self.taken - self.promised + self.lost

    @property
    def is_well_played(self) -> bool:
        return self.lost < NOTABLE * self.trick_size


@dataclass
class Analysis:
    """Fills up while `analyse` runs."""

    chances: dict[int, float] = field(default_factory=dict)  # by the index of a decision, once it is made
    grades: dict[int, Grade] = field(default_factory=dict)  # likewise, where there was a choice
    key_moves: tuple[KeyMove, ...] = ()
    account: Account | None = None  # None if the round was not finished
    costs: dict[str, float] = field(default_factory=dict)  # by a skill's key, the tricks lost by missing it
    progress: float = 0
    done: bool = False


def decision_at(history: History, index: int) -> tuple[Action, ...]:
    """All actions of the decision that begins there; fewer if the match was closed in the middle of it."""
    decision = history.states[index].decision
    assert decision is not None
    return history.actions[index : index + decision.remaining]


def analyse(history: History, seat: int, round_number: int, analysis: Analysis) -> Thinking[None]:
    indices = history.decisions_of(seat, round_number)
    key_moves, promised, lost, gained = [], [], 0.0, 0.0
    for done, index in enumerate(indices, 1):
        yield
        view, played = history.states[index].view(seat), decision_at(history, index)
        verdict = yield from judge(view, played)
        analysis.chances[index] = verdict.chance
        if len(view.legal) > 1:
            analysis.grades[index] = verdict.grade
        expected = {evaluation.action: evaluation.expected for evaluation in verdict.evaluations}
        plain = yield from ai.new_bot("casual").think(view)
        promised.append(verdict.evaluations[0].expected)
        gained += expected[played[0]] - expected[plain]
        if not _is_decided(view, verdict):
            lost += max(0, verdict.loss.amount) * verdict.loss.is_real
            if key_move := (yield from _key_move(view, index, played, verdict, plain)):
                key_moves.append(key_move)
        analysis.progress = done / len(indices)
    for key_move in key_moves:
        if key_move.skill and not key_move.is_good:
            analysis.costs[key_move.skill.key] = analysis.costs.get(key_move.skill.key, 0) + key_move.gap.tricks
    board = history.state.board
    for result in board.results[round_number - 1 : round_number] if promised else ():
        objective = board.objective
        amounts = objective.amounts(result)
        par = result.targets[seat] if objective.has_targets else sum(amounts) / len(amounts)
        is_met = objective.is_met(result, seat)
        analysis.account = Account(par, promised[0], lost, gained, amounts[seat], is_met, objective.trick_size)
    analysis.key_moves, analysis.done = chosen(key_moves), True


def _is_decided(view: View, verdict: Verdict) -> bool:
    """Once the only deal of a match is won or lost whatever is played, further points change nothing."""
    chances = [evaluation.chance for evaluation in verdict.evaluations]
    return view.board.options.ending == (Until.ROUNDS, 1) and (min(chances) > SETTLED or max(chances) < 1 - SETTLED)


def _key_move(
    view: View, index: int, played: tuple[Action, ...], verdict: Verdict, plain: Action
) -> Thinking[KeyMove | None]:
    if verdict.better:
        return KeyMove(index, played, verdict.better, verdict.loss)
    if gain := (yield from _gain(view, played, verdict, plain)):
        return KeyMove(index, played, explained(view, played) or Advice(played), gain)
    return None


def _gain(view: View, played: Sequence[Action], verdict: Verdict, plain: Action) -> Thinking[Gap | None]:
    """What a best move gained over a plausible other one. Merely not throwing an ace away earns no praise."""
    action = played[0]
    if action.kind != Kind.PLAY or len(view.legal) < 2 or verdict.loss.tricks > verdict.loss.error:
        return None
    gaps = {other: gap_between(verdict.evaluations, action, other) for other in view.legal if other != action}
    if plain == action:
        # Then the move must stand out from even the next best.
        plain = min(gaps, key=lambda other: gaps[other].weight)
    if not gaps[plain].is_clear:
        return None
    gain = gap_between((yield from ai.evaluate(view, SECOND_LOOK)), action, plain)
    return gain if gain.is_clear else None


def chosen(key_moves: Sequence[KeyMove]) -> tuple[KeyMove, ...]:
    """The key moves with the largest gaps, in the order of play, with a good move among them whenever there was one."""
    ranked = sorted(key_moves, key=lambda key_move: (key_move.is_good, -key_move.gap.weight))
    praise = [key_move for key_move in ranked if key_move.is_good][:1]
    rest = [key_move for key_move in ranked if key_move not in praise]
    return tuple(sorted((praise + rest)[:MOST_KEY_MOVES], key=lambda key_move: key_move.index))
