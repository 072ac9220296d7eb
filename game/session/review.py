"""Stepping through the finished rounds of a match with every card open, while the coach works out the key moves."""

from dataclasses import dataclass, replace

from game.ai.skills import SKILLS, Skill
from game.coach.review import Account, Analysis, KeyMove, analyse, decision_at
from game.coach.verdict import Grade
from game.engine.actions import Kind
from game.engine.history import History
from game.session import pace
from game.session.animation import Animation
from game.session.characters import characters_at
from game.session.model import Bubble, Mark, Marks, Plate, TableModel
from game.session.moments import FinishedTrick
from game.session.steps import Step, open_rounds, steps_of
from game.session.turn import Choice, chosen_in
from game.session.user import User
from game.text import review as wording
from game.text.explanations import why_won
from game.thinking import Job


@dataclass(frozen=True)
class OwnMove:
    index: int  # in the history, of the decision's first action
    choice: Choice
    grade: Grade | None  # None until it is worked out, and where there was no choice


@dataclass(frozen=True)
class ReviewModel:
    table: TableModel
    bubble: Bubble
    rounds: range
    steps: tuple[Step, ...]
    place: int  # of the step that is shown
    chances: tuple[tuple[int, float], ...]  # by place, as far as they are worked out
    key_moves: tuple[tuple[int, KeyMove], ...]  # with their places
    key_move: KeyMove | None  # the one that the owl speaks of
    own: OwnMove | None  # the player's part in the step
    account: Account | None  # play and luck, for a finished round
    skill: Skill | None  # to practise: the key move's, or at the deal the one whose misses cost most
    progress: float | None  # of the analysis; None once it is done

    @property
    def step(self) -> Step:
        return self.steps[self.place]


class ReviewSession:
    def __init__(self, user: User, history: History, seat: int, round_number: int = 1) -> None:
        self.history, self.seat = history, seat
        self._user = user
        self._rounds = open_rounds(history)
        self._analyses: dict[int, tuple[Analysis, Job[None]]] = {}
        self.open_round(round_number)

    def open_round(self, round_number: int) -> None:
        self._round = min(max(round_number, 1), self._rounds[-1])
        self._steps = tuple(steps_of(self.history, self._round))
        self._place, self._animation = 0, Animation()
        if self._round not in self._analyses:
            analysis = Analysis()
            self._analyses[self._round] = (analysis, Job(analyse(self.history, self.seat, self._round, analysis)))

    def go_to(self, place: int) -> None:
        place = min(max(place, 0), len(self._steps) - 1)
        if place != self._place:
            self._place, self._animation = place, Animation(flight=pace.FLIGHT * self._user.motion)

    def work(self) -> bool:
        """Runs one slice of the analysis, and says whether there was any."""
        return self._analyses[self._round][1].run()

    @property
    def model(self) -> ReviewModel:
        analysis, step = self._analyses[self._round][0], self._steps[self._place]
        places = {index: place for place, each in enumerate(self._steps) for index in each.indices}
        key_moves = tuple((places[key_move.index], key_move) for key_move in analysis.key_moves)
        key_move = dict(key_moves).get(self._place)
        bubble = self._bubble(analysis, step, key_move)
        own = self._own_move(step, analysis)
        costliest = SKILLS[max(analysis.costs, key=analysis.costs.__getitem__)] if analysis.costs else None
        return ReviewModel(
            table=self._table(step, bubble, own),
            bubble=bubble,
            rounds=self._rounds,
            steps=self._steps,
            place=self._place,
            chances=tuple(sorted((places[index], chance) for index, chance in analysis.chances.items())),
            key_moves=key_moves,
            key_move=key_move,
            own=own,
            account=analysis.account,
            skill=key_move.skill if key_move else None if step.kind else costliest,
            progress=None if analysis.done else analysis.progress,
        )

    def _own_move(self, step: Step, analysis: Analysis) -> OwnMove | None:
        index = next((index for index in step.indices if self.history.seat_of(index) == self.seat), None)
        if index is None:
            return None
        better = next((move.advice.actions for move in analysis.key_moves if move.index == index), ())
        played = decision_at(self.history, index)
        # Of several discards or gifts, the one that the owl would have kept.
        action = next((action for action in played if action not in better), played[0])
        return OwnMove(index, chosen_in(action), analysis.grades.get(index))

    def _table(self, step: Step, bubble: Bubble, own: OwnMove | None) -> TableModel:
        grades = {own.choice: Mark(own.grade)} if own and own.grade and step.kind == Kind.PLAY else {}
        characters = characters_at(self.history, self.seat, self._user.profile, self._user.words)
        winning = dict(step.trick.plays)[step.trick.winner] if step.trick else None
        return TableModel(
            view=replace(step.state.view(self.seat), board=step.outcome._replace(trick=step.state.board.trick)),
            piles=step.state.piles,
            seat=self.seat,
            hand=(),
            plates=tuple(map(Plate, characters)),
            marks=Marks(lit=bubble.cards, winning=winning, grades=grades),
            moment=FinishedTrick(step.trick) if step.trick else None,
            hidden=frozenset({"roles"}),
            animation=self._animation,
        )

    def _bubble(self, analysis: Analysis, step: Step, key_move: KeyMove | None) -> Bubble:
        words = self._user.words
        if step.kind is None and len(self._steps) > 1:
            is_praised = analysis.account and analysis.account.is_well_played
            mood = "winning" if is_praised else "calm" if analysis.done else "thinking"
            objective = step.outcome.objective
            amounts = objective.amounts(self._steps[-1].outcome)
            return Bubble(wording.summary(analysis, objective, sum(amounts) - amounts[self.seat], words), mood)
        if key_move:
            mood = "winning" if key_move.is_good else "pointing"
            return Bubble(wording.word_key_move(key_move, words), mood, key_move.advice.cards)
        if step.trick:
            return Bubble(why_won(step.trick, step.outcome.order, words))
        return Bubble(wording.step_note(step.kind, step.outcome, words))
