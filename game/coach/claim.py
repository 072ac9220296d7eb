"""When a player may say "the rest are mine"."""

from game.ai.heuristics import wants_tricks
from game.coach.hand_analysis import HandAnalysis
from game.engine.actions import Kind, Play
from game.engine.order import TRUMPS
from game.engine.view import View


def rest_are_mine(view: View) -> tuple[Play, ...] | None:
    """An order of play that takes every remaining trick against any defence, if the seat's own view proves one."""
    on_lead = view.legal and view.legal[0].kind == Kind.PLAY and not view.board.trick
    if not on_lead or not wants_tricks(view) or view.stock_size or not 2 <= len(view.hand) == max(view.hand_sizes):
        return None
    analysis = HandAnalysis(view)
    # The hand is arranged with trumps first and each suit from the top, which is the order to play it in.
    return tuple(map(Play, view.hand)) if all(_cannot_win(analysis, seat) for seat in analysis.others) else None


def _cannot_win(analysis: HandAnalysis, seat: int) -> bool:
    if analysis.most_held(seat, TRUMPS) > len(analysis.mine(TRUMPS)):
        return False
    for group in {analysis.order.group(card) for card in analysis.hand}:
        # At worst the seat keeps its highest card back for as many rounds as it can follow.
        rounds = analysis.mine(group)[: analysis.most_held(seat, group)]
        if rounds and analysis.order.beats(analysis.may_hold(seat, group)[0], rounds[-1]):
            return False
    return True
