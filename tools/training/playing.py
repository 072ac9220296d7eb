"""Plays the simulator's deals forward."""

from game.ai.batch.bits import Array
from game.ai.batch.decisions import Chooser, open_choices, play_candidates
from game.ai.batch.table import Table


def choose_cards(table: Table, chooser: Chooser) -> Array:
    """The card to play in each deal. The chooser is asked only where there is a choice."""
    chosen, deals, cards = open_choices(table)
    if len(deals):
        columns = chooser(play_candidates(table, deals, cards))
        chosen[deals[columns]] = cards[columns]
    return chosen


def play_trick(table: Table, chooser: Chooser) -> None:
    table.play(choose_cards(table, chooser))
    while not table.between_tricks:
        table.play(choose_cards(table, chooser))
