"""The levels, and the bot that plays at one of them. The learned levels load numpy, so they are imported on use."""

import random
from dataclasses import dataclass

from game.ai import beginner, skills
from game.ai.evaluation import Evaluation
from game.ai.manners import MANNERS
from game.engine.actions import Action, Decision, Discard, Give
from game.engine.cards import Card, Cards
from game.engine.events import Discarded, Event, Gave
from game.engine.history import LEVELS
from game.engine.order import Trick
from game.engine.setup import stable_hash
from game.engine.view import View
from game.messages import UserError, excerpt, mark
from game.thinking import Thinking, finish

LEARNED_GAMES = ("358", "55")


@dataclass(frozen=True)
class Bot:
    level: str
    seed: int
    manner: str = ""  # a key of MANNERS

    def choose(self, view: View) -> Action:
        return finish(self.think(view))

    def think(self, view: View) -> Thinking[Action]:
        _decision_of(view)
        yield
        if len(view.legal) == 1:
            return view.legal[0]
        action = yield from self._at_its_level(view)
        return MANNERS[self.manner].applied(view, action) if self.manner else action

    def _at_its_level(self, view: View) -> Thinking[Action]:
        rng = random.Random(_seed_for(view, self.seed))
        if self.level == "beginner":
            return beginner.choose(view, rng)
        if self.level in ("casual", "textbook"):
            playbook = skills.casual(view.board) if self.level == "casual" else skills.textbook(view.board)
            return playbook.choose(skills.Situation.of(view), rng)
        if view.board.rules.key not in LEARNED_GAMES:
            return (yield from evaluate(view, self.seed))[0].action
        from game.ai import learned

        return (yield from learned.decide(view, learned.STYLES[self.level], _seed_for(view, self.seed)))

    def plan(self, view: View) -> Thinking[tuple[Action, ...]]:
        """All remaining actions of the decision, the same as if asked for them one by one."""
        actions = [(yield from self.think(view))]
        while _decision_of(view).remaining > 1:
            view = supposing(view, actions[-1])
            actions.append((yield from self.think(view)))
        return tuple(actions)


def new_bot(level: str, seed: int = 0, manner: str = "") -> Bot:
    if level not in LEVELS:
        raise UserError(
            mark('there is no level "{level}"; there are {levels}'), level=excerpt(level), levels=", ".join(LEVELS)
        )
    return Bot(level, seed, manner)


def evaluate(view: View, seed: int = 0) -> Thinking[tuple[Evaluation, ...]]:
    """A value for every legal action, the recommended one first and then from better to worse."""
    _decision_of(view)
    yield
    from game.ai import learned, playouts

    search = learned if view.board.rules.key in LEARNED_GAMES else playouts
    evaluations: tuple[Evaluation, ...] = yield from search.evaluate(view, _seed_for(view, seed))
    return evaluations


def play_out(view: View, cards: Cards) -> Thinking[dict[Card, list[tuple[Trick, ...]]]]:
    """For each of these legal cards, the remaining tricks of some deals that fit the view. Only for LEARNED_GAMES."""
    from game.ai import playing_out

    return playing_out.play_out(view, cards, _seed_for(view, 0))


def supposing(view: View, action: Action) -> View:
    """The view after a gift or discard that is not the last of its decision."""
    decision = _decision_of(view)
    assert isinstance(action, Give | Discard) and decision.remaining > 1
    event: Event = Discarded(view.seat, action.card)
    debts = decision.debts
    if isinstance(action, Give):
        event = Gave(view.seat, action.receiver, action.card)
        left = (debt._replace(cards=debt.cards - (debt.receiver == action.receiver)) for debt in debts)
        debts = tuple(debt for debt in left if debt.cards)
    following = Decision(decision.kind, decision.seat, decision.remaining - 1, debts)
    return View(view.seat, view.board, (*view.events, event), following)


def warm_up() -> None:
    """Loads what the first decision would otherwise wait for: numpy, the search and the weights."""
    from game.ai import learned

    learned.warm_up()


def _decision_of(view: View) -> Decision:
    if view.decision is None or view.decision.seat != view.seat:
        raise UserError(mark("seat {seat} is not to move"), seat=view.seat)
    return view.decision


def _seed_for(view: View, seed: int) -> int:
    """A random seed made from the bot's seed and the view alone, so nothing asked earlier can change an answer."""
    return stable_hash(seed, view.board.round, len(view.events), *view.hand)
