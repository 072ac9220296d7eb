"""When a player may say "the rest are mine"."""

from game.coach.hand_analysis import HandAnalysis
from game.engine.actions import Kind, Play
from game.engine.order import TRUMPS
from game.engine.view import View


def rest_are_mine(view: View) -> tuple[Play, ...] | None:
    """An order of play that takes every remaining trick against any defence, if the seat's own view proves one."""
    on_lead = view.legal and view.legal[0].kind == Kind.PLAY and not view.board.trick
    if not on_lead or view.stock_size or not 2 <= len(view.hand) == max(view.hand_sizes):
        return None
    sight = HandAnalysis(view)
    # The hand is arranged with trumps first and each suit from the top, which is the order to play it in.
    return tuple(map(Play, view.hand)) if all(_cannot_win(sight, seat) for seat in sight.others) else None


def _cannot_win(sight: HandAnalysis, seat: int) -> bool:
    if sight.most_held(seat, TRUMPS) > len(sight.mine(TRUMPS)):
        return False
    for group in {sight.order.group(card) for card in sight.hand}:
        # At worst the seat keeps its highest card back for as many rounds as it can follow.
        rounds = sight.mine(group)[: sight.most_held(seat, group)]
        if rounds and sight.order.beats(sight.may_hold(seat, group)[0], rounds[-1]):
            return False
    return True
