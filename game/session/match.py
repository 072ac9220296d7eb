"""A real match, with the player's aids: warnings, claims, lone cards, open cards and the tracker."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from game.coach.chances import skill_chance
from game.coach.claim import rest_are_mine
from game.coach.hints import Advice
from game.coach.lessons.library import match_cues
from game.coach.lessons.lines import Remarks
from game.coach.lessons.model import Cue
from game.coach.tracker import cards_out, known_voids
from game.coach.warnings import costly
from game.engine.actions import Action, Kind, Play
from game.engine.cards import Card
from game.engine.history import Aid, History
from game.engine.order import Group
from game.engine.view import View
from game.session import lesson_progress, mastery
from game.session.agents import FailSafe, bots_of
from game.session.intents import Command, Intent
from game.session.lesson import line_bubble
from game.session.model import Bubble, Focus, NewBadge, TableModel
from game.session.runner import MatchRunner
from game.session.table import TableSession
from game.session.turn import CostlyMove, Turn
from game.session.user import User
from game.thinking import Job, Thinking


class MatchSession(TableSession):
    """Starts or resumes a match, and saves it after every action."""

    can_undo = True
    _runner_class = MatchRunner

    def __init__(self, user: User, history: History) -> None:
        super().__init__(user)
        user.leave_company()
        self._is_learner = lesson_progress.has_begun(user.profile)
        self._remarks = Remarks(self._cues(), user.told)
        self._badges: Job[tuple[NewBadge, ...]] | None = None
        self._open_cards = False
        self._counted = -1  # how many actions came before the latest decision that was looked at for mastery
        bots = {seat: FailSafe(bot) if user.has_met_error else bot for seat, bot in bots_of(history).items()}
        self._start(self._runner_class(history, history.metadata.own_seat, bots, user.store))
        if user.settings.game != history.setup.rules.key:
            user.change(game=history.setup.rules.key)  # the menu then leads with this match
        self.follow_settings()

    def follow_settings(self) -> None:
        if self._open_cards != self._user.settings.open_cards:
            self._open_cards = not self._open_cards
            self.viewer = "everybody" if self._open_cards else self._runner.seat
        if self.viewer == "everybody":
            self._runner.note(Aid.OPEN_CARDS)
        super().follow_settings()

    def _cues(self) -> Sequence[Cue]:
        """The exchange is explained the first time. Only somebody who comes from the lessons is also welcomed."""
        return [cue for cue in match_cues() if self._is_learner or cue.when != "first-deal"]

    def _profiles(self) -> dict[int, str]:
        """The ids of the profiles that the match counts for, by seat."""
        return {self._own_seat: self._user.profile.id}

    def _new_badges(self) -> Thinking[tuple[NewBadge, ...]]:
        found: list[NewBadge] = []
        for seat, profile_id in self._profiles().items():
            found += [NewBadge(key, seat) for key in (yield from self._user.store.new_badges(self.history, profile_id))]
        return tuple(found)

    def _reset(self, animated: bool = False) -> None:
        super()._reset(animated)
        self._remarks.drop()
        self._check: tuple[tuple[Action, ...], Job[Advice | None]] | None = None
        self._claim: tuple[Play, ...] = ()  # how the rest can be won from the open turn
        self._claim_for: View | None = None
        self._claimed: deque[Play] = deque()
        self._is_undone = False  # a lone card then waits, or it would be played again at once

    def _handle(self, intent: Intent) -> None:
        turn = self._turn
        match intent:
            case Command.GO_ON if self._remarks.line:
                self._remarks.go_on()
                for topic in self._remarks.told:
                    self._user.tell_once(topic)
            case Command.INSIST if turn and turn.warning:
                self._play(turn.warning.actions)
            case Command.THINK_AGAIN if turn and turn.warning:
                self._turn = turn.thinking_again(turn.warning.better)
            case Command.CLAIM if turn:
                self._claimed = deque(self._claim)
            case Command.GIVE_UP | Command.STOP if not self.history.is_over:
                self._runner.close(give_up=intent == Command.GIVE_UP)
                self._reset()
            case Command.UNDO if self._runner.can_undo:
                super()._handle(intent)
                self._is_undone = True
            case _:
                super()._handle(intent)

    def _observe(self) -> None:
        runner, is_still = self._runner, not self._playback.is_animating
        # Whoever plays at a fast speed and never took a lesson does not want to be stopped.
        wants_remarks = (self._is_learner or self._user.pace.waits) and not runner.is_watching
        if wants_remarks and is_still and runner.view.board.leader is None:
            self._remarks.notice(runner.view, runner.upcoming)
        if runner.view.board.winners and not runner.is_watching and not self._badges:
            self._badges = Job(self._new_badges())

    @property
    def _may_ask(self) -> bool:
        return True

    @property
    def _is_held(self) -> bool:
        return self._remarks.line is not None or super()._is_held

    def _bubble(self) -> Bubble | None:
        line = self._remarks.line
        return line_bubble(line, self._names, self._user.words) if line else None

    def _select(self, turn: Turn, card: Card) -> None:
        self._check = None
        super()._select(turn, card)

    def _submit(self, actions: tuple[Action, ...]) -> None:
        """Has the coach check the decision first, unless it was advised or already warned of."""
        turn, view = self._turn, self._runner.view
        if turn is None or self._check:
            return
        before = self.history
        is_vouched_for = turn.is_advised(actions) or (turn.warning and turn.warning.actions == actions)
        if self._warns and len(view.legal) > 1 and not is_vouched_for:
            self._check = actions, Job(costly(view, actions))
        else:
            self._play(actions)
        self._count_chance(before, view, actions)  # last, or the card would wait for the profile to be written

    @property
    def _warns(self) -> bool:
        return self._user.settings.warn_costly

    def _note_help(self) -> None:
        self._counted = max(len(self.history.actions), self._counted)
        super()._note_help()

    def _count_chance(self, history: History, view: View, actions: tuple[Action, ...]) -> None:
        """Only a first choice counts towards mastery: not one after a hint, a question, a warning or an undo."""
        store = self._user.store
        is_first, self._counted = len(history.actions) > self._counted, max(len(history.actions), self._counted)
        knows_more = history.metadata.aids_of(view.seat) - {Aid.HINT, Aid.UNDO}
        profile = store.find(self._profiles().get(view.seat, ""))
        if profile and is_first and not knows_more and (chance := skill_chance(view, actions)):
            store.update(mastery.with_chance(profile, chance.skill.key, chance.is_followed, self._user.today()))

    def _play(self, actions: tuple[Action, ...]) -> None:
        self._check, self._is_undone = None, False
        super()._submit(actions)

    def _continue_turn(self, turn: Turn) -> None:
        view, is_playing = self._runner.view, turn.decision.kind == Kind.PLAY
        if self._claim_for is not view:
            self._claim_for, self._claim = view, (is_playing and rest_are_mine(view)) or ()
        if self._claimed:
            self._play((self._claimed.popleft(),))
            self._playback.is_brisk = bool(self._claimed)
        elif self._check:
            self._finish_check(turn, *self._check)
        elif self._wants_hint:
            super()._continue_turn(turn)
        elif self._user.settings.play_lone_card and is_playing and len(view.legal) == 1 and not self._is_undone:
            self._play(view.legal)

    def _finish_check(self, turn: Turn, actions: tuple[Action, ...], check: Job[Advice | None]) -> None:
        if check.result:
            self._turn, self._check = replace(turn, warning=CostlyMove(actions, check.result), refused=None), None
            self._runner.note(Aid.HINT)  # the warning names a better move
            self._effects.append(Focus())
        elif check.done:
            self._play(actions)

    def _work(self) -> bool:
        return bool((self._check and self._check[1].run()) or (self._badges and self._badges.run())) or super()._work()

    def _voids(self, view: View) -> Sequence[frozenset[Group]]:
        return known_voids(view) if self._user.settings.tracker and isinstance(self.viewer, int) else ()

    def _describe(self) -> TableModel:
        model = super()._describe()
        is_tracking = self._user.settings.tracker and model.board.leader is not None and self.viewer != "nobody"
        offered = {
            Command.CLAIM: self._turn and self._claim and not model.board.rules.variant,
            Command.GIVE_UP: not model.is_watching and not self.history.is_over,
        }
        return replace(
            model,
            phase=self._playback.phase,
            commands=model.commands | {command for command, is_offered in offered.items() if is_offered},
            tracker=cards_out(model.view) if is_tracking else None,
            badges=self._badges.result if self._badges else (),
            head_start=self.history.setup.head_start,
        )
