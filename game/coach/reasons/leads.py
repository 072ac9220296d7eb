"""Picks the lead to hint: of those that are not clearly behind, the one that is best for its loss and its reason."""

from collections.abc import Mapping

from game.ai.skills import Reason, Situation
from game.coach.reasons import cheap_leads, driving_out, losing_leads, points_leads, trump_leads, winning_leads
from game.coach.reasons.deciding import DECIDING, changes_nothing, only_sure_tricks
from game.coach.reasons.move import SMALL_HAND, Finder, Move, first_reason, heads_a_run, played_out
from game.engine.cards import Card, Cards
from game.engine.view import View
from game.thinking import Thinking

MOST_LEADS = 4  # that are played out, in a hand that is not small

# The reasons, from the clearest to the least clear. Each row has a handicap: the tricks that count against its leads.
FOR_TRICKS: dict[float, tuple[Finder, ...]] = {
    0: (*DECIDING, trump_leads.draws_trumps, winning_leads.takes_a_winner, only_sure_tricks),
    0.1: (changes_nothing,),
    0.15: (
        winning_leads.probably_wins,
        winning_leads.weakens_their_trumps,
        driving_out.drives_out_the_highest,
        winning_leads.may_win,
    ),
    0.22: (driving_out.drives_out_high_cards, driving_out.leads_from_a_run, losing_leads.gives_up_the_lead),
    0.3: (
        trump_leads.leads_from_long_trumps,
        driving_out.sets_up_a_long_suit,
        driving_out.drives_out_while_safe,
        losing_leads.empties_a_suit,
        losing_leads.keeps_the_best_chance,
    ),
    0.4: (
        winning_leads.costs_a_trump,
        losing_leads.may_cost_a_trump,
        driving_out.leads_low_from_length,
        trump_leads.makes_them_throw,
    ),
    0.5: (trump_leads.leads_the_highest_trump, losing_leads.leads_the_lower_card, losing_leads.gives_up_a_loser),
    0.7: (trump_leads.gives_up_a_trump, winning_leads.wins_or_is_trumped, losing_leads.keeps_better_cards),
}
FOR_POINTS: dict[float, tuple[Finder, ...]] = {
    0: (
        *DECIDING,
        points_leads.catches_now,
        points_leads.pulls_trumps,
        points_leads.brings_points_home,
        cheap_leads.risks_nothing,
        only_sure_tricks,
    ),
    0.1: (changes_nothing,),
    0.2: (
        points_leads.prepares_a_catch,
        points_leads.frees_a_high_card,
        points_leads.clears_the_way,
        points_leads.wins_with_a_small_card,
        cheap_leads.risks_little,
    ),
    0.3: (cheap_leads.leads_a_small_trump, losing_leads.gives_up_the_lead, losing_leads.keeps_the_best_chance),
    0.4: (cheap_leads.loses_least, points_leads.leads_the_highest_trump),
    0.6: (points_leads.tries_a_big_card, cheap_leads.gives_up_a_trump),
}
NO_REASON = 0.8


def clearest_lead(
    view: View, s: Situation, obvious: Cards, losses: Mapping[Card, float]
) -> Thinking[tuple[Card, Reason | None]]:
    """`losses` has the leads to choose from, each with the tricks that it is behind. The first wins a tie."""
    promising = sorted(losses, key=lambda card: (not s.is_top(card), not heads_a_run(s, card), losses[card]))
    leads = [card for card in losses if card in promising[:MOST_LEADS] or len(s.hand) <= SMALL_HAND]
    moves = yield from played_out(view, s, obvious, leads)
    ranks, reasons = {}, {}
    for card in leads:
        yield
        handicap, reasons[card] = _clearest_reason(s, moves[card])
        # Where nothing can be won any more, the cheapest card is the natural one.
        ranks[card] = losses[card] + handicap, 0 if moves[card].amount else s.worth(card)
    card = min(leads, key=ranks.__getitem__)
    return card, reasons[card]


def _clearest_reason(s: Situation, move: Move) -> tuple[float, Reason | None]:
    for handicap, finders in (FOR_POINTS if s.board.objective.counts_points else FOR_TRICKS).items():
        if reason := first_reason(finders, s, move):
            return handicap, reason
    return NO_REASON, None
