"""How each kind of event moves and sounds, at normal speed."""

from game.controller.sitting import Step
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
from game.ui import theme


def flight_of(event: Event) -> tuple[float, float]:
    """The seconds a card is in the air, and those between one card's start and the next."""
    match event:
        case Dealt():
            return theme.FLIGHT, theme.DEAL_STAGGER
        case TrickWon():
            return 1.2 * theme.FLIGHT, theme.STAGGER / 2
        case Received():
            return 1.6 * theme.FLIGHT, theme.STAGGER
    return theme.FLIGHT, theme.STAGGER


def time_for(step: Step, player_is_next: bool) -> float:
    """How long the step has the table to itself."""
    event = step.event
    flight, gap = flight_of(event)
    moving = flight + gap * (len(event.moves) - 1) if event.moves else 0
    match event:
        case TrumpNamed() if event.seat != step.seat:
            return theme.READ_TRUMP
        case Gave() | Discarded() | Drew() if step.view.decision is None or step.view.decision.kind != "play":
            # These come in runs, and overlap.
            return 0.5 * moving
        case CardPlayed() if step.view.decision and not player_is_next:
            return moving + theme.BEAT
    return moving


def sound_of(step: Step) -> str:
    event, board = step.event, step.view.board
    match event:
        case Dealt():
            return "shuffle"
        case TrumpNamed():
            return "trump"
        case CardPlayed():
            return "play"
        case TrickWon():
            mine = event.trick.winner == step.seat
            return (
                "target" if mine and board.targets and board.taken[step.seat] == board.targets[step.seat] else "sweep"
            )
        case RoundScored() if event.winners:
            return "win" if step.seat in event.winners else "loss"
    return "deal" if event.moves else ""
