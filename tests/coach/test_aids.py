import pytest

from game.ai.skills import Situation
from game.coach.claim import rest_are_mine
from game.coach.tracker import cards_out, known_voids
from game.engine.actions import Debt, Kind
from game.engine.cards import Suit, parse_card, parse_cards
from game.engine.events import Returned
from game.engine.order import TRUMPS
from game.engine.piles import Zone
from game.text.explanations import why_refused, why_won
from game.text.words import language
from tests.coach.matches import TABLES, decisions, position


def test_what_a_seat_works_out_is_true():
    voids = 0
    for state in decisions(range(2)):
        view, group = state.view(state.decision.seat), state.board.order.group
        situation = Situation.of(view)
        for seat, lacking in enumerate(known_voids(view)):
            voids += len(lacking)
            assert not lacking & set(map(group, state.hand(seat)))
        for seat in situation.others:
            for card in state.hand(seat):
                assert card in situation.may_hold(seat, group(card))
                assert sum(group(held) == group(card) for held in state.hand(seat)) <= situation.most_held(
                    seat, group(card)
                )
        elsewhere = [
            card
            for place, pile in state.piles
            if place.zone not in (Zone.TRICK, Zone.WON) and (place.seat != view.seat or place.zone == Zone.GIFTS)
            for card in pile
        ]
        assert sorted(cards_out(view)) == sorted(elsewhere)
    assert voids > 500


def test_the_giver_knows_that_the_receiver_kept_no_higher_card_than_it_returned():
    ruled_out = 0
    for state in decisions(range(2), TABLES[:4]):
        view = state.view(state.decision.seat)
        situation = Situation.of(view)
        returns = list(view.seen(Returned)) if state.decision.kind == Kind.PLAY else []
        unchanged = set(situation.others) - {state.board.declarer}
        unchanged -= {event.receiver for event in returns if event.giver != view.seat}
        for event in returns:
            if event.receiver in unchanged:
                higher = set(situation.higher_out(event.card)) - set(state.hand(event.receiver))
                assert not higher & set(situation.may_hold(event.receiver, situation.group(event.card)))
                ruled_out += len(higher)
    assert ruled_out > 10


def test_a_void_ends_with_an_unseen_draw_but_holds_for_the_older_cards():
    history = position("55", "AH KH / 7C 8C", "AH", "7C", stock="9H 7H 8H", turn_up="7S")
    view = history.state.view(0)
    assert known_voids(view)[1] == frozenset()
    assert Situation.of(view).most_held(1, Suit.HEARTS) == 1


def test_a_void_outlasts_drawing_the_turn_up():
    view = position("55", "AH KH / 7C 8C", "AH", "7C", stock="9H", turn_up="7S").state.view(0)
    assert known_voids(view)[1] == {Suit.HEARTS}
    assert parse_card("7S") in Situation.of(view).may_hold(1, TRUMPS)


def test_a_card_returned_in_the_exchange_is_known_to_be_with_the_giver():
    gift = "give 2H 0"
    history = position("358", "KH 3C / 2H 4C / 5S 6C", gift, "trump S", leader=None, debts=(Debt(1, 0, 1),))
    situation = Situation.of(history.state.view(0))
    assert situation.may_hold(1, Suit.HEARTS) == parse_cards("KH")
    assert situation.may_hold(2, Suit.HEARTS) == ()


def takes_all(state, plan, seat):
    if not plan and state.board.trick == ():
        return True
    if state.decision.seat == seat:
        return takes_all(state.apply(plan[0])[-1], plan[1:], seat)
    for action in state.legal_actions():
        states = state.apply(action)
        won = [after.board.tricks[-1] for after in states[:2] if len(after.board.tricks) > len(state.board.tricks)]
        if won and won[0].winner != seat:
            return False
        if (plan or not won) and not takes_all(states[-1], plan, seat):
            return False
    return True


def test_a_claim_takes_every_trick_against_every_defence():
    claims = 0
    for state in decisions(range(6)):
        seat = state.decision.seat
        if len(state.hand(seat)) <= 3 and not state.board.trick and (plan := rest_are_mine(state.view(seat))):
            claims += 1
            assert takes_all(state, plan, seat)
    assert claims > 10


@pytest.mark.parametrize(
    ("hands", "can_claim"),
    [
        ("AS AH KH / 2S 2H 3H / 4H 5H 6H", True),
        ("AS AH KH / 2S 2H 3H / 3S 5H 6H", False),  # for all the player knows, one hand has both trumps
        ("AH KH 2H / QH 3C 4C / JH 5C 6C", True),
        ("AH QH 2H / KH 3C 4C / JH 5C 6C", False),
        ("AS / 2H / 3H", False),
    ],
)
def test_a_claim_needs_proof_from_the_view(hands, can_claim):
    assert bool(rest_are_mine(position("358", hands, trump="S").state.view(0))) == can_claim


def test_there_is_no_claim_while_cards_are_drawn():
    assert rest_are_mine(position("55", "JC JS / 7H 8H", stock="7C", turn_up="7S").state.view(0)) is None


@pytest.mark.parametrize(
    ("hands", "lead", "card", "words"),
    [
        ("7H 8C / 9H 7D", "9H", "8C", "Hearts were led and you have a heart."),
        ("7H JH / 9H 7D", "9H", "JH", "A jack is a trump, not a heart."),
        ("7H 7S / 9H 7D", "9H", "7S", "You may only trump when you have none."),
        ("7H 7S / JH 7D", "JH", "7H", "A jack was led, and jacks are trumps."),
        ("7H JD / 9S 7D", "9S", "7H", "A jack is a trump too"),
    ],
)
def test_a_refusal_names_its_rule(hands, lead, card, words):
    view = position("55", hands, lead, trump="S", leader=1).state.view(0)
    assert words in why_refused(view, parse_card(card), language("en"))


@pytest.mark.parametrize("code", ["en", "de"])
def test_exactly_the_refused_cards_are_explained(code):
    for state in decisions(range(1)):
        view = state.view(state.decision.seat)
        if state.decision.kind == Kind.PLAY:
            allowed = [action.card for action in view.legal]
            assert [card for card in view.hand if not why_refused(view, card, language(code))] == allowed


@pytest.mark.parametrize(
    ("game", "cards", "words"),
    [
        ("358", "9H / KH / AC", "the king of hearts is the highest of them here. Other suits cannot win"),
        ("358", "2H / KC / AD", "The two of hearts wins because nobody else played hearts or a trump."),
        ("358", "AH / 2S / KH", "The two of spades is the only trump here"),
        ("358", "AH / 2S / 3S", "The three of spades is the highest trump"),
        ("55", "KH / TH", "the ten beats the king"),
        ("55", "AS / JD", "Jacks are the highest trumps."),
        ("55", "JH / JC", "The jacks rank clubs, spades, hearts, diamonds."),
    ],
)
def test_why_a_trick_was_won(game, cards, words):
    board = position(game, cards, *cards.split(" / "), trump="S").state.board
    assert words in why_won(board.tricks[0], board.order, language("en"))
