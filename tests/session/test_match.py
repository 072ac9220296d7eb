"""Hints, warnings, claims and lone cards, without a window."""

from game.engine.actions import Play
from game.engine.history import Aid
from game.session.intents import Command
from tests.session.tables import pick, run, sit

FOLLOWING = ("AH 2S 3S", "KH QH JH", "4H 5H 6H")


def test_a_lone_card_goes_by_itself_but_not_after_an_undo(user):
    user.change(play_lone_card=True)
    session = sit(user, *FOLLOWING, leader=1)
    assert run(session) == ["AH"]
    session.handle(Command.UNDO)
    assert run(session) == []


def test_a_refused_card_changes_only_the_bubble(user):
    session = sit(user, *FOLLOWING, leader=1)
    run(session)
    pick(session, "2S")
    assert run(session) == [] and "Hearts were led" in session.model.bubble.text


def test_a_claim_plays_the_whole_hand(user):
    session = sit(user, "AC KC AH", "2C 3H 4H", "5H 6H 7H", leader=0)
    assert run(session) == []
    session.handle(Command.CLAIM)
    assert run(session) == ["AC", "KC", "AH"]


def test_a_costly_card_is_questioned_once(user):
    user.change(warn_costly=True)
    session = sit(user, "TH 7H", "AH KH", key="55", leader=1, points=(50, 45))
    run(session)
    worse = "TH" if str(session.model.board.trick[0].card) == "AH" else "7H"
    pick(session, worse)
    assert run(session) == [] and session.model.turn.warning
    pick(session, worse)
    assert run(session) == [worse]


def test_a_hint_asked_for_early_waits_for_the_turn_and_lifts_its_card(user):
    session = sit(user, "AH 2H 3S", "KH QH JH", "4H 5H 6H", leader=1)
    session.handle(Command.HINT)
    assert run(session) == []
    assert session.model.turn.advice.actions == (Play(session.model.turn.lifted),)
    assert Aid.HINT in session.history.metadata.aids


def test_somebody_who_listens_hears_the_trump_at_the_first_turn_only(user):
    user.change(read_aloud=True)
    session = sit(user, "AH 2S 3S", "KH QH JH", "4H 5H 6H", leader=1)
    run(session)
    assert session.model.spoken == "Clubs are trumps. Your turn: play hearts"
    pick(session, "AH")
    run(session)
    assert session.model.spoken == "Your turn: start with any card"
