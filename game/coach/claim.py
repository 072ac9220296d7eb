"""When a player may say "the rest are mine"."""

from game.ai.heuristics import wants_tricks
from game.ai.skills import Situation
from game.engine.actions import Kind, Play
from game.engine.order import TRUMPS
from game.engine.view import View


def rest_are_mine(view: View) -> tuple[Play, ...] | None:
    """An order of play that takes every remaining trick against any defence, if the seat's own view proves one."""
    on_lead = view.legal and view.legal[0].kind == Kind.PLAY and not view.board.trick
    if not on_lead or not wants_tricks(view) or view.stock_size or not 2 <= len(view.hand) == max(view.hand_sizes):
        return None
    situation = Situation.of(view)
    # The hand is arranged with trumps first and each suit from the top, which is the order to play it in.
    return tuple(map(Play, view.hand)) if all(_cannot_win(situation, seat) for seat in situation.others) else None


def _cannot_win(situation: Situation, seat: int) -> bool:
    if situation.most_held(seat, TRUMPS) > len(situation.mine(TRUMPS)):
        return False
    for group in {situation.order.group(card) for card in situation.hand}:
        # At worst the seat keeps its highest card back for as many rounds as it can follow.
        rounds = situation.mine(group)[: situation.most_held(seat, group)]
        if rounds and situation.order.beats(situation.may_hold(seat, group)[0], rounds[-1]):
            return False
    return True
