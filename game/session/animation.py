"""How each kind of event moves and sounds, at normal speed."""

from dataclasses import dataclass

from game.engine.actions import Kind
from game.engine.events import (
    CardPlayed,
    Dealt,
    Discarded,
    Drew,
    Event,
    Gave,
    Received,
    RoundScored,
    TrickWon,
    TrumpNamed,
)
from game.engine.piles import Move
from game.engine.view import View
from game.session import pace
from game.text.table import NO_SEAT


@dataclass(frozen=True, eq=False)
class Animation:
    """How the cards get to where the model has them. Each new object is played once."""

    moves: tuple[Move, ...] = ()
    flight: float = 0  # seconds that a card is in the air; with 0, everything snaps into place
    gap: float = 0  # seconds between one card's start and the next


def animation_of(event: Event, motion: float = 1) -> Animation:
    flight, gap = pace.FLIGHT, pace.STAGGER
    match event:
        case Dealt():
            gap = pace.DEAL_STAGGER
        case TrickWon():
            flight, gap = 1.2 * flight, gap / 2
        case Received():
            flight *= 1.6
    return Animation(event.moves, motion * flight, motion * gap)


def duration_of(view: View, player_is_next: bool) -> float:
    """The seconds until the event after the view's latest may begin."""
    event = view.events[-1]
    animation = animation_of(event)
    moving = animation.flight + animation.gap * (len(event.moves) - 1) if event.moves else 0
    match event:
        case TrumpNamed() if event.seat != view.seat:
            return pace.READ_TRUMP
        case Gave() | Discarded() | Drew() if view.decision is None or view.decision.kind != Kind.PLAY:
            # These come in runs, and overlap.
            return 0.5 * moving
        case CardPlayed() if view.decision and not player_is_next:
            return moving + pace.BETWEEN_CARDS
    return moving


def sound_of(view: View) -> str:
    """The name of the sound for the view's latest event; empty for none."""
    event, board, seat = view.events[-1], view.board, view.seat
    match event:
        case Dealt():
            return "shuffle"
        case TrumpNamed():
            return "trump"
        case CardPlayed():
            return "play"
        case TrickWon():
            is_own = event.trick.winner == seat and board.objective.has_targets
            return "target" if is_own and board.taken[seat] == board.targets[seat] else "sweep"
        case RoundScored() if event.winners:
            return "win" if seat in (*event.winners, NO_SEAT) else "loss"
    return "deal" if event.moves else ""
