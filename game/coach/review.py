"""The analysis of a finished round: the player's chance after each decision, and the key moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game import ai
from game.coach.hand_analysis import HandAnalysis
from game.coach.hints import Advice
from game.coach.reasons import GENERAL, explain
from game.coach.verdict import SECOND_LOOK, Gap, Verdict, gap_between, judge
from game.engine.actions import Action, Kind
from game.engine.history import History
from game.engine.options import Until
from game.engine.view import View
from game.thinking import Thinking

MOST_KEY_MOVES = 3
SETTLED = 0.99


@dataclass(frozen=True)
class KeyMove:
    index: int  # in the history, of the decision's first action
    played: tuple[Action, ...]
    advice: Advice  # the better move; for a good move, that move with its reason
    gap: Gap  # what was lost; for a good move, what it gained over the plain alternative

    @property
    def is_good(self) -> bool:
        return self.advice.actions == self.played


@dataclass
class Analysis:
    """Fills up while `analyse` runs."""

    chances: dict[int, float] = field(default_factory=dict)  # by the index of a decision, once it is made
    key_moves: tuple[KeyMove, ...] = ()
    progress: float = 0
    done: bool = False


def decision_at(history: History, index: int) -> tuple[Action, ...]:
    """All actions of the decision that begins there; fewer if the match was closed in the middle of it."""
    decision = history.states[index].decision
    assert decision is not None
    return history.actions[index : index + decision.remaining]


def analyse(history: History, seat: int, round_number: int, analysis: Analysis) -> Thinking[None]:
    indices = history.decisions_of(seat, round_number)
    key_moves = []
    for done, index in enumerate(indices, 1):
        yield
        view, played = history.states[index].view(seat), decision_at(history, index)
        verdict = yield from judge(view, played)
        analysis.chances[index] = verdict.chance
        if not _is_decided(view, verdict) and (key_move := (yield from _key_move(view, index, played, verdict))):
            key_moves.append(key_move)
        analysis.progress = done / len(indices)
    analysis.key_moves, analysis.done = chosen(key_moves), True


def _is_decided(view: View, verdict: Verdict) -> bool:
    """Once the only deal of a match is won or lost whatever is played, further points change nothing."""
    chances = [evaluation.chance for evaluation in verdict.evaluations]
    return view.board.options.ending == (Until.ROUNDS, 1) and (min(chances) > SETTLED or max(chances) < 1 - SETTLED)


def _key_move(view: View, index: int, played: tuple[Action, ...], verdict: Verdict) -> Thinking[KeyMove | None]:
    if verdict.better:
        return KeyMove(index, played, verdict.better, verdict.loss)
    if gain := (yield from _gain(view, played, verdict)):
        reason = explain(HandAnalysis(view), played)
        return KeyMove(index, played, Advice(played, None if reason.why in GENERAL else reason), gain)
    return None


def _gain(view: View, played: Sequence[Action], verdict: Verdict) -> Thinking[Gap | None]:
    """What a best move gained over a plausible other one. Merely not throwing an ace away earns no praise."""
    action = played[0]
    if action.kind != Kind.PLAY or len(view.legal) < 2 or verdict.loss.tricks > verdict.loss.error:
        return None
    gaps = {other: gap_between(view, verdict.evaluations, action, other) for other in view.legal if other != action}
    plain = yield from ai.new_bot("casual").think(view)
    if plain == action:
        # Then the move must stand out from even the next best.
        plain = min(gaps, key=lambda other: gaps[other].weight)
    if not gaps[plain].is_clear:
        return None
    gain = gap_between(view, (yield from ai.evaluate(view, SECOND_LOOK)), action, plain)
    return gain if gain.is_clear else None


def chosen(key_moves: Sequence[KeyMove]) -> tuple[KeyMove, ...]:
    """The key moves with the largest gaps, in the order of play, with a good move among them whenever there was one."""
    ranked = sorted(key_moves, key=lambda key_move: (key_move.is_good, -key_move.gap.weight))
    praise = [key_move for key_move in ranked if key_move.is_good][:1]
    rest = [key_move for key_move in ranked if key_move not in praise]
    return tuple(sorted((praise + rest)[:MOST_KEY_MOVES], key=lambda key_move: key_move.index))
