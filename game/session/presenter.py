"""Works out the parts of a table model from a view, a moment and a turn."""

from collections.abc import Iterable, Sequence

from game.coach.hints import Advice
from game.engine.actions import Kind, Play
from game.engine.cards import Cards
from game.engine.events import Dealt, Drew
from game.engine.order import Group
from game.engine.piles import Piles, hand_of
from game.engine.state import State
from game.engine.view import View
from game.session.characters import Character
from game.session.intents import Command
from game.session.model import Bubble, Marks, Offer, Plate
from game.session.moments import FinishedTrick, GotBack, Moment, MustReturn, MustShow, WasShown
from game.session.turn import Turn
from game.text import exchange
from game.text.explanations import why_refused
from game.text.reasons import word_advice, word_warning
from game.text.table import Names
from game.text.words import Words


def with_open_hands(view: View, state: State, seats: Iterable[int]) -> Piles:
    """The piles as the view has them, but with these seats' hands face up."""
    opened = {hand_of(seat): state.piles[hand_of(seat)] for seat in seats}
    return Piles({**dict(iter(view.piles)), **opened}) if opened else view.piles


def plates(
    view: View, characters: Sequence[Character], moment: Moment | None, voids: Sequence[frozenset[Group]]
) -> tuple[Plate, ...]:
    to_move = view.decision.seat if view.decision and not moment else None

    def mood(seat: int) -> str:
        if not isinstance(moment, FinishedTrick):
            return "thinking" if seat == to_move else "calm"
        plays, winner, points = moment.trick
        lost_much = points >= 10 or any(view.board.order.is_trump(card) for player, card in plays if player == seat)
        return "winning" if seat == winner else "losing" if lost_much else "calm"

    return tuple(
        Plate(character, mood(seat), seat == to_move, voids[seat] if voids else frozenset())
        for seat, character in enumerate(characters)
    )


def marks(view: View, moment: Moment | None, turn: Turn | None, lit: Cards, hidden: frozenset[str]) -> Marks:
    board, due = view.board, () if "answers" in hidden else _due(moment)
    chosen = tuple(card for card in view.hand if turn and (card == turn.lifted or turn.selection_of(card)))
    is_playing = turn is not None and turn.decision.kind == Kind.PLAY
    is_crowned = board.trick and not hidden & {"answers", "plates"}
    return Marks(
        lit=lit,
        raised=due + chosen,
        dimmed=tuple(card for card in view.hand if is_playing and Play(card) not in view.legal),
        due=due,
        new=new_cards(view),
        winning=board.order.winning(board.trick).card if is_crowned else None,
    )


def _due(moment: Moment | None) -> Cards:
    match moment:
        case MustReturn(event) if event.card:
            return (event.card,)
        case MustShow(event):
            return event.cards
    return ()


def new_cards(view: View) -> Cards:
    """What has joined the hand since the deal, until the first trick is over; after that, the card just drawn."""
    if view.board.tricks:
        drawn = tuple(event.card for event in view.seen(Drew) if event.seat == view.seat and event.card)
        just_now = len(drawn) == len(view.board.tricks)
        return drawn[-1:] if just_now and all(seat != view.seat for seat, _ in view.board.trick) else ()
    dealt = {move.card for event in view.seen(Dealt) for move in event.moves}
    return tuple(card for card in view.hand if card not in dealt)


def turn_bubble(view: View, turn: Turn, words: Words) -> Bubble | None:
    """A refusal, a warning or a hint."""
    if turn.refused:
        playable = tuple(action.card for action in view.legal if isinstance(action, Play))
        return Bubble(why_refused(view, turn.refused, words), "pointing", playable)
    if turn.warning:
        offers = (
            Offer(Command.INSIST, words.say("Do it anyway"), "play"),
            Offer(Command.THINK_AGAIN, words.say("Think again"), "undo"),
        )
        text, way_on = word_warning(turn.warning.better, words), words.say("The yellow button lets you choose again.")
        return Bubble(text, "thinking", turn.warning.better.cards, offers=offers, aloud=f"{text} {way_on}")
    if turn.advice:
        aloud = word_advice(Advice(turn.advice.actions), words) if turn.has_heard_why else ""
        return Bubble(word_advice(turn.advice, words), "pointing", turn.advice.cards, aloud=aloud)
    return None


def moment_bubble(moment: Moment | None, waits: bool, names: Names, words: Words) -> Bubble | None:
    """The explanation of a card that is returned or shown, with a button if the table waits."""

    def go_on(label: str, icon: str = "next") -> tuple[Offer, ...]:
        return (Offer(Command.GO_ON, label, icon),) if waits else ()

    match moment:
        case MustReturn(event):
            offers = go_on(words.say("Hand it over"), "exchange")
            return Bubble(exchange.must_return(event, names, words), "pointing", offers=offers)
        case GotBack(events):
            cards = tuple(event.card for event in events if event.card)
            return Bubble(exchange.got_back(events, names, words), "winning", cards, offers=go_on(words.say("Go on")))
        case MustShow(event):
            return Bubble(exchange.must_show(event, names, words), "pointing", offers=go_on(words.say("Show"), "eye"))
        case WasShown(event):
            return Bubble(exchange.was_shown(event, names, words), offers=go_on(words.say("Go on")))
    return None
