"""Fresh positions in which a skill's move is clearly best, and a tempting one clearly worse."""

import math
import random
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game import ai
from game.ai.skills import SKILLS, Situation, Skill, Tip, textbook
from game.ai.skills.playbook import COUNTING
from game.ai.skills.situation import BIG
from game.ai.skills.skill import SIZES
from game.coach.chances import skill_chance
from game.coach.hints import Advice, advise, clearest
from game.engine.actions import Action, Debt, Kind, NameTrump
from game.engine.cards import Card, Rank
from game.engine.games import GAMES
from game.engine.games.three_five_eight import LITTLE_GAMES
from game.engine.history import History
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.setup import Setup, stable_hash
from game.engine.view import View
from game.thinking import Job, Thinking

SEAT = 0
SMALLEST_HAND, LARGEST_HAND = 3, 6
# In tricks: the skill's move is this near to the best, every other one further behind, and the tempting one far.
AS_GOOD, CLEARLY_WORSE = 0.05, 0.25
# Work is counted in slices. Some skills hardly ever matter in the smallest hands, so after a while the hand grows by a
# card. At the limit, about 3 s, the clearest position so far is taken.
PATIENCE, LIMIT = 700, 2200
# These rest on something that happened, so their positions begin one trick earlier.
_NEED_A_PAST = frozenset({*COUNTING, "force-trumps"})


class Foil(Enum):
    """A habit that a position must defeat."""

    HIGHEST = auto()
    LOWEST = auto()


class Task(NamedTuple):
    """The arguments of `practice`."""

    skill: Skill
    seed: int
    size: int
    foil: Foil | None = None


@dataclass(frozen=True)
class Practice:
    skill: Skill
    history: History  # seat 0 is to move at its end. Show its actions first: the skill may rest on them.
    advice: Advice
    right: tuple[Action, ...]  # the advice's action and those that are as good
    tempting: Action

    @property
    def view(self) -> View:
        return self.history.state.view(SEAT)


def mixed_set(skill: Skill, seed: int, size: int = SMALLEST_HAND) -> tuple[Task, ...]:
    """Five tasks, three of them for the skill. Always the highest card fails one, and always the lowest another."""
    high, low = ("bring-points-home", "give-nothing") if skill.game == "55" else ("win-cheaply", "play-low")
    rest = [(skill, None), (skill, None), (SKILLS[high], Foil.LOWEST), (SKILLS[low], Foil.HIGHEST)]
    random.Random(stable_hash(seed, "order")).shuffle(rest)
    order = enumerate([(skill, None), *rest])
    return tuple(Task(each, stable_hash(seed, place), size, foil) for place, (each, foil) in order)


def practice(skill: Skill, seed: int, size: int = SMALLEST_HAND, foil: Foil | None = None) -> Thinking[Practice]:
    """A position with that many cards in hand, as far as the skill's game allows. The same arguments give the same."""
    size = min(max(size, SMALLEST_HAND), LARGEST_HAND)
    rng, work = random.Random(stable_hash(skill.key, seed, size)), 0
    clearest_yet: tuple[float, Practice] | None = None
    while clearest_yet is None or (clearest_yet[0] < CLEARLY_WORSE and work < LIMIT):
        setup = _deal(skill, min(size + (work >= PATIENCE), LARGEST_HAND), rng)
        attempt = Job(_attempt(skill, setup, foil, rng))
        while attempt.run():
            work += 1
            yield
        if attempt.result and (clearest_yet is None or attempt.result[0] > clearest_yet[0]):
            clearest_yet = attempt.result
    return clearest_yet[1]


def _attempt(
    skill: Skill, setup: Setup, foil: Foil | None, rng: random.Random
) -> Thinking[tuple[float, Practice] | None]:
    history = yield from _played_up_to_the_skill(skill, setup, rng)
    if history and (against := (yield from _going_against(history.state.view(SEAT), foil))):
        return (yield from _judged(skill, history, against, foil))
    return None


def _rules_for(skill: Skill, cards: int) -> Rules:
    """The smallest game that has the skill and hands of that size, so that no rule appears before it is taught."""
    if skill.game == "55":
        return GAMES["55"]
    games = (LITTLE_GAMES.get(name, GAMES["358"]) for name in SIZES[SIZES.index(skill.since) :])
    return next(rules for rules in games if rules.hand_size >= cards)


def _deal(skill: Skill, size: int, rng: random.Random) -> Setup:
    cards = size + (skill.key in _NEED_A_PAST)
    rules = _rules_for(skill, cards)
    cards = min(cards, rules.hand_size)
    players = skill.picture.players
    extra = 2 * players if rules.turns_up else int(skill.kind == Kind.DISCARD)
    built = _BUILT.get(skill.key)
    pack = built(rules, cards, rng) if built else _small_pack(rules, players * cards + extra, rng)
    hands = tuple(tuple(pack[seat * cards : (seat + 1) * cards]) for seat in range(players))
    rest = tuple(pack[players * cards :])
    options = rules.presets(players)[rules.variant or "standard"]
    is_lead = not skill.picture.trick and (built is not None or skill.key not in COUNTING)
    leader = SEAT if is_lead else rng.randrange(bool(skill.picture.trick), players)
    if rules.turns_up:
        return Setup(rules, options, players, 0, leader, (Position(hands, turn_up=rest[0], stock=rest[1:]),))
    has_trump = skill.kind in (Kind.PLAY, Kind.DISCARD) and skill.since != "1-1-2"
    position = Position(
        hands,
        talon=rest,
        trump=(pack[0] if built else rng.choice(pack)).suit if has_trump else None,
        leader=leader if skill.kind == Kind.PLAY else None,
        targets=((cards + 1) // 2,) * players,
        debts=(Debt(SEAT, 1, 1),) if skill.kind == Kind.GIVE else (),
    )
    # Every trick counts here, whatever the target.
    return Setup(rules, options.choosing("scoring", "tricks"), players, 0, SEAT, (position,))


def _small_pack(rules: Rules, size: int, rng: random.Random) -> list[Card]:
    """A shuffled part of the pack: few suits, each with its two highest cards, as a player would expect."""
    per_suit = len(rules.pack) // len(rules.suits)
    fewest = max(2, math.ceil(size / min(per_suit, 6)))
    suits = rng.sample(rules.suits, min(rng.choice((fewest, fewest + 1)), len(rules.suits)))
    cards = [card for card in rules.pack if card.suit in suits]
    tops = sorted(cards, key=lambda card: (rules.worth(card), card.rank))[-2 * len(suits) :]
    pack = tops + rng.sample([card for card in cards if card not in tops], size - len(tops))
    rng.shuffle(pack)
    return pack


def _with_a_void(rules: Rules, cards: int, rng: random.Random) -> list[Card]:
    """The player has a trump, the first card, and a long suit. One opponent lacks that suit and has a higher trump."""
    trumps, long, side, other = (
        [card for card in rules.pack if card.suit == suit] for suit in rng.sample(rules.suits, 4)
    )
    low, high = sorted(rng.sample(trumps, 2))
    ace, *rest = long.pop(), *rng.sample(long, min(2 * cards - 3, len(long)))
    spare = rng.sample(side + other, 2 * cards)
    opponents = [[high, *spare[: cards - 1]], (rest[cards - 2 :] + spare[cards:])[:cards]]
    rng.shuffle(opponents)
    return [low, ace, *rest[: cards - 2], *opponents[0], *opponents[1]]


def _with_two_tens(rules: Rules, cards: int, rng: random.Random) -> list[Card]:
    """The player has a ten with its ace and a ten without. The others can follow the ace twice, or nearly so."""
    safe, unsafe, trump, _ = rng.sample(rules.suits, 4)
    own = [Card(Rank.ACE, safe), Card(Rank.TEN, safe), Card(Rank.TEN, unsafe)]
    plain = [card for card in rules.pack if card not in own and card.rank != Rank.JACK]
    followers = rng.sample([card for card in plain if card.suit == safe], 4)
    turn_up = rng.choice([card for card in plain if card.suit == trump])
    free = (card for card in rules.pack if card not in (*own, turn_up, Card(Rank.ACE, unsafe)) and card.suit != safe)
    rest = rng.sample(list(free), 3 * cards - 6)
    hands = [own, followers[:2], followers[2:]]
    rng.choice(hands[1:]).append(Card(Rank.ACE, unsafe))
    for hand in hands:
        hand += [rest.pop() for _ in range(cards - len(hand))]
    return [*hands[0], *hands[1], *hands[2], turn_up, *rest]


def _with_a_king(rules: Rules, cards: int, rng: random.Random) -> list[Card]:
    """The player has a king or queen over small cards, and small cards of a suit whose ten and ace are still out."""
    weak, strong, trump = rng.sample(rules.suits, 3)
    small = rng.sample((Rank.SEVEN, Rank.EIGHT, Rank.NINE), 3)
    own = [Card(rng.choice((Rank.KING, Rank.QUEEN)), weak), *(Card(rank, strong) for rank in small[:2])]
    out = [Card(Rank.ACE, strong), Card(Rank.TEN, strong), *(Card(rank, weak) for rank in (Rank.ACE, *small))]
    return _for_two(rules, cards, own, out, Card(small[0], trump), rng)


def _with_a_blank(rules: Rules, cards: int, rng: random.Random) -> list[Card]:
    """The player has a trump, and a ten beside a card with no points. The ace of that suit is still out."""
    plain, other, trump = rng.sample(rules.suits, 3)
    small = rng.sample((Rank.SEVEN, Rank.EIGHT, Rank.NINE), 3)
    own = [Card(Rank.TEN, plain), Card(small[0], plain), Card(rng.choice((Rank.QUEEN, Rank.KING, Rank.TEN)), trump)]
    out = [Card(Rank.ACE, suit) for suit in (plain, other, trump)]
    return _for_two(rules, cards, own, out, Card(small[1], trump), rng)


def _for_two(
    rules: Rules, cards: int, own: list[Card], out: list[Card], turn_up: Card, rng: random.Random
) -> list[Card]:
    """Two hands and a stock of four with the turn-up. The player holds `own`, and `out` is among the hidden cards."""
    free = [card for card in rules.pack if card not in (*own, *out, turn_up) and rules.worth(card) < BIG]
    rng.shuffle(free)
    hand, hidden = (own + [free.pop() for _ in range(cards)])[:cards], (out + free)[: cards + 3]
    rng.shuffle(hidden)
    return [*hand, *hidden[:cards], turn_up, *hidden[cards:]]


# Chance would take too long to deal what these skills need. Each gives the hands in turn, then the turn-up and stock.
_BUILT = {
    "force-trumps": _with_a_void,
    "count-points": _with_two_tens,
    "lead-kings": _with_a_king,
    "lead-nothing": _with_a_blank,
}


def _played_up_to_the_skill(skill: Skill, setup: Setup, rng: random.Random) -> Thinking[History | None]:
    """The deal up to the player's decision, if the skill is the first to apply there. The others play carelessly."""
    history = History.begin(setup)
    while (decision := history.state.decision) is not None:
        yield
        board = history.state.board
        if decision.seat != SEAT:
            history = history.after(rng.choice(history.state.legal_actions()))
            continue
        is_due = len(board.tricks) == (skill.key in _NEED_A_PAST)
        if is_due and skill.kind == Kind.PLAY and bool(board.trick) != bool(skill.picture.trick):
            break
        situation, playbook = Situation.of(history.state.view(SEAT)), textbook(board)
        if is_due:
            first, tip = next(playbook.tips(situation), (None, None))
            return history if first is skill and tip and _is_plain(skill, tip, situation) else None
        history = history.after(playbook.choose(situation, rng))
    return None


def _is_plain(skill: Skill, tip: Tip, situation: Situation) -> bool:
    """Whether the position shows the skill, also to a player who takes the cards that were left out for hidden ones."""
    if skill.key in _BUILT:
        return True
    if skill.key == "win-cheaply" and (situation.later or len(situation.beating) < 2 or not tip.reason.own):
        return False  # there is no choice between a cheap and a dear way to win
    board = situation.board
    out = board.order.arrange((*situation.out, *(card for card in board.rules.pack if card not in board.pack)))
    naive = Situation(
        board, situation.decision, situation.hand, out, situation.others, situation.stock_size, situation.turn_up
    )
    return any(tip.cards[0] in other.cards for other in skill.tips(naive))


def _going_against(view: View, foil: Foil | None) -> Thinking[list[Action]]:
    """The actions that do not follow the skill. Empty unless a guess would mostly be wrong, and the habit too."""
    against = []
    for action in view.legal:
        yield
        if not (chance := skill_chance(view, [action])) or not chance.is_followed:
            against.append(action)
    is_a_test = len(view.legal) > len(against) >= len(view.legal) / 2
    return against if is_a_test and (foil is None or _habits(view)[foil] in against) else []


def _judged(
    skill: Skill, history: History, against: list[Action], foil: Foil | None
) -> Thinking[tuple[float, Practice] | None]:
    """The position with how clear it is, in tricks. None unless the skill's move is the best and another is worse."""
    view = history.state.view(SEAT)
    evaluations = yield from ai.evaluate(view)
    advice, most = clearest(view, evaluations), max(each.expected for each in evaluations)
    behind = {each.action: (most - each.expected) / view.board.objective.trick_size for each in evaluations}
    right = tuple(action for action in view.legal if action not in against or behind[action] <= AS_GOOD)
    habits = _habits(view)
    candidates = [habits[foil]] if foil else [*habits.values(), *against]
    tempting = max(candidates, key=lambda action: min(behind[action], CLEARLY_WORSE))
    if advice.skill is not skill or advice.actions[0] in against or behind[advice.actions[0]] > AS_GOOD:
        return None
    if tempting in right or 2 * len(right) > len(view.legal):
        return None
    is_lead = advice.actions[0].kind == Kind.PLAY and not view.board.trick
    if is_lead and (yield from advise(view, evaluations)).actions != advice.actions:
        return None  # the hint would find a clearer reason for another lead
    # A move that does as well without the skill is accepted, but it makes a poorer test.
    is_pure = not set(right) & set(against)
    clarity = behind[tempting] if is_pure else min(behind[tempting], CLEARLY_WORSE) / 2
    return clarity, Practice(skill, history, advice, right, tempting)


def _habits(view: View) -> dict[Foil, Action]:
    """What always the highest and always the lowest card would do."""

    def height(action: Action) -> int:
        cards = (
            [card for card in view.hand if card.suit == action.suit] if isinstance(action, NameTrump) else [action.card]
        )
        return max(map(view.board.order.strength, cards), default=-1)

    return {Foil.HIGHEST: max(view.legal, key=height), Foil.LOWEST: min(view.legal, key=height)}
