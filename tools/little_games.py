"""How often a simple novice reaches the target against two Beginners: python -m tools.little_games [MATCHES]"""

import sys

import game
from game.engine.actions import Action, NameTrump, Play
from game.engine.games.three_five_eight import LITTLE_GAMES
from game.engine.order import Played
from game.engine.view import View


def simple_novice(view: View) -> Action:
    """Plays the highest card if it wins, else the lowest. Names the longest suit, and parts with the lowest cards."""
    order, trick = view.board.order, view.board.trick

    def height(action: Action) -> tuple[int, int]:
        if isinstance(action, NameTrump):
            return sum(card.suit == action.suit for card in view.hand), 0
        return order.is_trump(action.card), action.card.rank

    highest = max(view.legal, key=height)
    wins = isinstance(highest, Play) and order.winning((*trick, Played(view.seat, highest.card))).seat == view.seat
    return highest if wins or isinstance(highest, NameTrump) else min(view.legal, key=height)


def main(matches: int) -> None:
    for name in LITTLE_GAMES:
        reached: list[bool] = []
        for seed in range(matches):
            match, beginner = game.new_match("358", rules=name, seed=seed), game.new_bot("beginner", seed=seed)
            while (seat := match.to_move) is not None:
                match.apply((beginner.choose if seat else simple_novice)(match.view(seat)))
            reached += [result.margins[0] >= 0 for result in match.view(0).board.results]
        print(f"{name}: {sum(reached) / len(reached):.0%} of {len(reached)} rounds")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
