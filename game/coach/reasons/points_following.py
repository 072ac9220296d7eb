"""55: why to play a card to another's lead, where playing the round out shows more than the skill says."""

from game.ai.skills import Reason, Situation
from game.ai.skills.points_following import FAIR_CHANCE, RISK_LITTLE, WORTH_A_TRUMP, why_not_lower
from game.ai.skills.situation import BIG
from game.coach.reasons.move import EVEN, HARDLY, LIKELY, MAYBE, Finder, Move
from game.coach.reasons.points_leads import prepares_a_catch
from game.engine.order import TRUMPS
from game.messages import mark

MUCH_TO_COME = 7  # points that the later players add to a trick


def _passes_up_a_trump(s: Situation, m: Move) -> bool:
    return not s.can_follow and bool(s.beating) and not s.beats_trick(m.card) and m.points < BIG


def throws_a_useless_card(s: Situation, m: Move) -> Reason | None:
    """The trumps that are kept will take no rich trick."""
    if s.stock_size or not _passes_up_a_trump(s, m) or len(s.trumps) < 2:
        return None
    is_poor = all(m.brings(card) < MUCH_TO_COME for card in s.trumps)
    text = mark("This card will hardly win a trick, so get rid of it now, and keep your trumps.")
    return Reason(text) if is_poor and all(other.wins(m.card) < HARDLY for other in m.others) else None


def leaves_the_lead(s: Situation, m: Move) -> Reason | None:
    """Against one opponent, it pays to play second."""
    if s.board.players > 2 or s.stock_size <= 2 or not s.beating or s.beats_trick(m.card) or s.pot > WORTH_A_TRUMP:
        return None
    text = mark("There is little in this trick. Let it go, and the other player has to lead again.")
    return Reason(text) if m.points < BIG and s.can_follow else None


def catches_points_to_come(s: Situation, m: Move) -> Reason | None:
    """The trick is poor so far, but the later players have to add to it."""
    if s.pot >= BIG or m.points >= BIG or m.odds < FAIR_CHANCE or not s.later:
        return None
    catch = m.best_catch([m.card])
    if catch and catch.share >= FAIR_CHANCE and s.group(catch.foe) == s.led:
        text = mark("Somebody after you may have to follow with {foe_object}. This card can catch it.")
        return Reason(text, foe=catch.foe)
    gain = m.brings(m.card) / m.wins_now - s.pot - m.points
    is_big_card_out = any(s.worth(card) >= BIG for card in s.still_out(s.led or TRUMPS))
    can_come = len(s.later) > (1 if is_big_card_out else 2)
    text = mark("More points will probably come into this trick after you, so it is worth a trump.")
    is_worth_it = can_come and m.wins_now >= EVEN and gain >= max(WORTH_A_TRUMP, MUCH_TO_COME - s.pot)
    return Reason(text) if is_worth_it and s.suits and not s.can_follow else None


def keeps_no_hope(s: Situation, m: Move) -> Reason | None:
    """The trumps that are kept will hardly win, so they are not named as the reason."""
    if not _passes_up_a_trump(s, m) or not s.later or not m.is_cheapest or m.wins(*s.trumps) >= MAYBE:
        return None
    return RISK_LITTLE if m.points else Reason(mark("A later player could well take this trick, so give it no points."))


def keeps_a_trump_for_no_more(s: Situation, m: Move) -> Reason | None:
    """The only trump would win now, and no richer trick comes for it."""
    if s.stock_size or not _passes_up_a_trump(s, m) or len(s.trumps) > 1 or not s.is_sure(trump := s.trumps[0]):
        return None
    text = mark("Get rid of this card now, and keep {own_object} for a later trick.")
    return None if m.gains_by_waiting(trump) else Reason(text, trump)


def follows_without_hope(s: Situation, m: Move) -> Reason | None:
    is_vain = s.can_follow and m.group != TRUMPS and s.beats_trick(m.card) and m.wins_now < HARDLY
    text = mark("It will probably be beaten, but it risks few points.")
    return Reason(text) if is_vain and 0 < m.points < BIG else None


def lets_points_to_come_go(s: Situation, m: Move) -> Reason | None:
    if not _passes_up_a_trump(s, m) or m.points_added < MUCH_TO_COME:
        return None
    trumping = [other for other in m.others if s.beats_trick(other.card)]
    if all(other.wins_now >= LIKELY for other in trumping):
        best = max(trumping, key=lambda other: m.brings(other.card))
        text = mark("Let this trick go with a weak card. {own} can take a richer one later.")
        return Reason(text, best.card) if m.gains_by_waiting(best.card) else None
    if s.is_sure(s.trumps[0]):
        text = mark("A lower trump could be overtrumped, and {own} can take a richer trick later.")
        return Reason(text, s.trumps[0]) if m.gains_by_waiting(s.trumps[0]) else None
    text = mark("Somebody after you could trump higher. Throw a weak card, and keep your trumps for a safer trick.")
    if len(s.trumps) == 1:
        text = mark("Somebody after you could trump higher. Throw a weak card, and keep {own_object}.")
    return Reason(text, s.trumps[0]) if len(s.trumps) <= 2 else None


def trumps_higher(s: Situation, m: Move) -> Reason | None:
    """A lower trump would beat the trick too, but would not take it as often."""
    lower = m.instead(s.beating[0]) if m.group == TRUMPS and s.beats_trick(m.card) and m.points < BIG else None
    if not lower or lower.odds + MAYBE > m.odds or m.odds < EVEN:
        return None
    return why_not_lower(s, m.card, lower.card)


def waits_for_a_catch(s: Situation, m: Move) -> Reason | None:
    is_plain_gain = s.is_sure(m.card) and s.pot + m.points > WORTH_A_TRUMP
    return prepares_a_catch(s, m) if s.beating and not is_plain_gain else None


def gives_nothing_away(s: Situation, m: Move) -> Reason | None:
    """A poor trick is trumped because every other card would add to it."""
    losers = [card for card in s.legal if not s.beats_trick(card)]
    if s.can_follow or s.beating[:1] != (m.card,) or s.pot >= BIG or m.points >= BIG or m.wins_now < MAYBE:
        return None
    text = mark("It beats {foe_object}, and any card that lets the trick go would give away points.")
    if s.is_sure(m.card):
        text = mark("It beats {foe_object} and takes the trick. Any card that lets it go would give away points.")
    return Reason(text, foe=s.best) if losers and min(map(s.worth, losers)) >= 3 else None


def risks_the_cheaper_twin(s: Situation, m: Move) -> Reason | None:
    is_cheaper = m.twin is not None and s.worth(m.twin) > m.points >= BIG and len(s.legal) == 2
    text = mark("It is just as high as {own}. The trick may be lost, so risk the cheaper.")
    return Reason(text, m.twin) if is_cheaper and s.beats_trick(m.card) and m.wins_now < EVEN else None


def tries_against_the_odds(s: Situation, m: Move) -> Reason | None:
    is_a_try = not s.can_follow and s.beats_trick(m.card) and m.points < BIG and 0 < m.wins_now < MAYBE
    text = mark("It will probably be beaten, but with {points} in the trick it is worth a try.")
    return Reason(text, number=s.pot) if is_a_try and s.pot >= WORTH_A_TRUMP and s.suits else None


def has_to_play_a_trump(s: Situation, m: Move) -> Reason | None:
    """Only trumps may be played, so the question is which one, and not whether the trick is worth it."""
    if not all(map(s.is_trump, s.legal)) or not s.beats_trick(m.card) or m.points >= BIG or s.is_sure(m.card):
        return None
    if m.card != s.trumps[-1] or not s.dearer(m.card):
        return None
    top = s.trumps[0]
    if s.is_sure(top):
        text = mark("You must play a trump. Use your lowest, as {own} can take a richer trick later.")
        return Reason(text, top) if m.gains_by_waiting(top) else None
    text = mark("You must play a trump, and a higher one may come. Risk your lowest, and keep {own_object}.")
    return Reason(text, top)


FOR_POINTS: tuple[Finder, ...] = (
    throws_a_useless_card,
    catches_points_to_come,
    waits_for_a_catch,
    trumps_higher,
    has_to_play_a_trump,
    risks_the_cheaper_twin,
    tries_against_the_odds,
    follows_without_hope,
    keeps_no_hope,
    keeps_a_trump_for_no_more,
    lets_points_to_come_go,
    leaves_the_lead,
    gives_nothing_away,
)
