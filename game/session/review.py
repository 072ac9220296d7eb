"""Stepping through the finished rounds of a match with every card open, while the coach works out the key moves."""

from dataclasses import dataclass, replace

from game.coach.review import Analysis, KeyMove, analyse
from game.engine.history import History
from game.session import pace
from game.session.animation import Animation
from game.session.characters import characters_at
from game.session.model import Bubble, Marks, Plate, TableModel
from game.session.moments import FinishedTrick
from game.session.stops import Stop, open_rounds, stops_of
from game.session.user import User
from game.text import review as wording
from game.text.explanations import why_won
from game.thinking import Job


@dataclass(frozen=True)
class ReviewModel:
    table: TableModel
    bubble: Bubble
    rounds: range
    stops: tuple[Stop, ...]
    place: int  # of the stop that is shown
    chances: tuple[tuple[int, float], ...]  # by place, as far as they are worked out
    key_moves: tuple[tuple[int, KeyMove], ...]  # with their places
    key_move: KeyMove | None  # the one that the owl speaks of
    progress: float | None  # of the analysis; None once it is done

    @property
    def stop(self) -> Stop:
        return self.stops[self.place]


class ReviewSession:
    def __init__(self, user: User, history: History, seat: int, round_number: int = 1) -> None:
        self.history, self.seat = history, seat
        self._user = user
        self._rounds = open_rounds(history)
        self._analyses: dict[int, tuple[Analysis, Job[None]]] = {}
        self.open_round(round_number)

    def open_round(self, round_number: int) -> None:
        self._round = min(max(round_number, 1), self._rounds[-1])
        self._stops = tuple(stops_of(self.history, self._round))
        self._place, self._animation = 0, Animation()
        self._is_summary = True  # until the player steps
        if self._round not in self._analyses:
            analysis = Analysis()
            self._analyses[self._round] = (analysis, Job(analyse(self.history, self.seat, self._round, analysis)))

    def go_to(self, place: int) -> None:
        place, self._is_summary = min(max(place, 0), len(self._stops) - 1), False
        if place != self._place:
            self._place, self._animation = place, Animation(flight=pace.FLIGHT * self._user.motion)

    def work(self) -> bool:
        """Runs one slice of the analysis, and says whether there was any."""
        return self._analyses[self._round][1].run()

    @property
    def model(self) -> ReviewModel:
        analysis, stop = self._analyses[self._round][0], self._stops[self._place]
        places = {index: place for place, each in enumerate(self._stops) for index in each.indices}
        key_moves = tuple((places[key_move.index], key_move) for key_move in analysis.key_moves)
        key_move = None if self._is_summary else dict(key_moves).get(self._place)
        bubble = self._bubble(analysis, stop, key_move)
        return ReviewModel(
            table=self._table(stop, bubble),
            bubble=bubble,
            rounds=self._rounds,
            stops=self._stops,
            place=self._place,
            chances=tuple(sorted((places[index], chance) for index, chance in analysis.chances.items())),
            key_moves=key_moves,
            key_move=key_move,
            progress=None if analysis.done else analysis.progress,
        )

    def _table(self, stop: Stop, bubble: Bubble) -> TableModel:
        characters = characters_at(self.history, self.seat, self._user.profile, self._user.words)
        winning = dict(stop.trick.plays)[stop.trick.winner] if stop.trick else None
        return TableModel(
            view=replace(stop.state.view(self.seat), board=stop.outcome._replace(trick=stop.state.board.trick)),
            piles=stop.state.piles,
            seat=self.seat,
            hand=(),
            plates=tuple(map(Plate, characters)),
            marks=Marks(lit=bubble.cards, winning=winning),
            moment=FinishedTrick(stop.trick) if stop.trick else None,
            hidden=frozenset({"roles"}),
            animation=self._animation,
        )

    def _bubble(self, analysis: Analysis, stop: Stop, key_move: KeyMove | None) -> Bubble:
        words = self._user.words
        if self._is_summary and stop.kind:
            return Bubble(wording.summary(analysis, words), "calm" if analysis.done else "thinking")
        if key_move:
            mood = "winning" if key_move.is_good else "pointing"
            return Bubble(wording.word_key_move(key_move, words), mood, key_move.advice.cards)
        if stop.trick:
            return Bubble(why_won(stop.trick, stop.outcome.order, words))
        return Bubble(wording.stop_note(stop.kind, words))
