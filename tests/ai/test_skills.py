"""Each skill on positions, and the bots that play by the skills."""

import random
from itertools import pairwise

import pytest

from game import ai
from game.ai.manners import MANNERS
from game.ai.skills import SKILLS, Situation, casual, skills_of, textbook
from game.ai.tracker import Holding
from game.engine.actions import Debt, Decision, Kind, Play
from game.engine.cards import Rank, parse_card
from game.engine.order import Played
from tests.ai.tables import mover, position, random_states, start
from tests.coach.matches import position as ending


def pictured(skill):
    """The picture as a decision, with every other card still out."""
    hand, _, trick, trump, gone, players = skill.picture
    board = start(skill.game, players).board
    plays = tuple(Played(players - len(trick) + place, card) for place, card in enumerate(trick))
    order = type(board.order)(board.order.ranks, trump, board.order.top_trumps)
    board = board._replace(order=order, trick=plays)
    barred = frozenset(order.group(gone[0]) for card in gone if order.group(card) != order.group(gone[0]))
    others = {
        seat: Holding(unknown=[barred if seat == 2 else frozenset()] * max(5, len(hand))) for seat in range(1, players)
    }
    out = order.arrange(card for card in board.pack if card not in (*hand, *trick, *gone))
    return Situation(board, Decision(skill.kind, 0, debts=(Debt(0, 1, 1),)), order.arrange(hand), out, others)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_a_picture_shows_its_skill(skill):
    situation = pictured(skill)
    first, tip = next(textbook(situation.board).tips(situation))
    assert first is skill and tip.cards[0] in skill.picture.right


POSITIONS = [
    ("win-cheaply", "QH", "358", "AH QH 2H / 3H 4C 5C / JH KH 7C", "3H JH", "S", 1),
    ("win-cheaply", "AH", "358", "AH 9H 2C / KH 4H 5C / 5H 6H 7C", "5H", "S", 2),
    ("play-low", "2H", "358", "AH 2H / 3H 4H / 5S 6C", "3H 5S", "S", 1),
    ("trump-in", "9S", "358", "KS 9S 2S / 3H 4H 5H / 5S 6C 7C", "3H 5S", "S", 1),
    ("throw-weak", "4D", "358", "AC 4D 2S / 3H 4H 5D / 5S 6C 7C", "3H 5S", "S", 1),
    ("guard-high-cards", "JH", "358", "KH JH 2H / AH QH 5C / 5H 6H 7C", "5H", "S", 2),
    ("draw-trumps", "AS", "358", "AS AH KH / 5S 7D 8D / 4H 6H 9D", "", "S", 0),
    ("take-winners", "AH", "358", "AH KH 2C / 3H 4C 5C / 5H 6C 7C", "", "S", 0),
    ("count-cards", "QH", "358", "QH 4H 2C / 3H 4C 5C / 5H 6C 7C", "", "S", 0),
    ("lead-long", "2H", "358", "KH 3H 2H / AH 4C 5C / 5H 6C 7C", "", "S", 0),
    ("bring-points-home", "TS", "55", "JD TS / KD JC", "KD", "S", 1),
    ("win-small", "KH", "55", "AH KH / QH TH", "QH", "S", 1),
    ("trump-points", "7S", "55", "JC 7S / AH AS", "AH", "S", 1),
    ("save-trumps", "7D", "55", "7D 7S / 8H AH", "8H", "S", 1),
    ("give-nothing", "7C", "55", "TC 7C / JH AC", "JH", "S", 1),
    ("pull-trumps", "JC", "55", "JC AH / TS 7D", "", "S", 0),
]


@pytest.mark.parametrize(("key", "card", "game", "hands", "trick", "trump", "leader"), POSITIONS)
def test_the_first_skill_to_apply_picks_the_card(key, card, game, hands, trick, trump, leader):
    view = ending(game, hands, *trick.split(), trump=trump, leader=leader).state.view(0)
    skill, _ = next(textbook(view.board).tips(Situation.of(view)))
    assert (skill.key, ai.new_bot("textbook").choose(view)) == (key, Play(parse_card(card)))


def test_casual_remembers_nothing_and_textbook_does():
    situation = Situation.of(position("358", *["QH 4H 2C", "3H 4C 5C", "5H 6C 7C"], leader=0).view(0))
    leads = [str(book(situation.board).choose(situation, random.Random(0))) for book in (casual, textbook)]
    assert leads == ["play 4H", "play QH"]


def test_a_smaller_game_has_some_of_the_skills_in_the_same_order():
    lists = [skills_of(game) for game in ("1-1-2", "1-2-3", "2-3-5", "358")]
    for smaller, larger in pairwise(lists):
        assert smaller and smaller == tuple(skill for skill in larger if skill in smaller) != larger
    assert {*lists[-1], *skills_of("55")} == set(SKILLS.values())


def plays(manner, game="358"):
    """What a Casual bot with the manner plays, with what it could have played."""
    for state, action in random_states(game, 3, seed=2):
        if action.kind == Kind.PLAY:
            view = mover(state)
            yield view, ai.new_bot("casual", 0, manner).choose(view), [each.card for each in view.legal]


@pytest.mark.parametrize("manner", MANNERS)
def test_a_manner_is_legal_and_shows(manner):
    found = [*plays(manner), *plays(manner, "55")]
    assert all(action in view.legal for view, action, _ in found)
    assert any(action != ai.new_bot("casual").choose(view) for view, action, _ in found)


def test_a_manner_is_kept_whenever_it_can_be():
    for _, action, cards in plays("hoards-aces"):
        assert action.card.rank != Rank.ACE or all(card.rank == Rank.ACE for card in cards)
    for view, action, cards in plays("leads-trumps"):
        is_trump = view.board.order.is_trump
        assert view.board.trick or is_trump(action.card) == any(map(is_trump, cards))
