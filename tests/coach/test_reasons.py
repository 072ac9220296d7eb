"""Of several true sentences, a hint gives the one that is to the point."""

from dataclasses import replace

import pytest

import game
from game.ai.skills import Reason, Situation
from game.coach.hints import advise, clearest, tips_for
from game.coach.reasons import why_discard
from game.engine.actions import Give
from game.engine.cards import FULL_PACK, Suit, parse_cards
from game.text.reasons import word_actions, word_advice
from game.text.words import language
from game.thinking import finish
from tests.coach.matches import position
from tests.coach.test_hints import values


def hint(history, best="", lead=1.0, **behind):
    """The English hint when all cards are level, or when the best one leads by so many tricks."""
    view = history.state.view(0)
    actions = sorted(map(str, view.legal), key=lambda action: action != f"play {best}")
    first, *others = values(*((action, 5 + lead * (action == f"play {best}"), 0.05) for action in actions))
    advice = finish(advise(view, [first, *(replace(other, **behind) for other in others)]))
    assert len(word_advice(advice, language("de")).split()) <= 25
    return word_advice(advice, language("en"))


def test_a_king_that_will_lose_is_led_only_if_it_is_better_and_then_it_is_not_flattered():
    deal = position("55", "KS 8S 9H / TS 7D 8D / 7S 9D KD", trump="H")
    assert hint(deal).startswith("Play the eight of spades.")
    assert "I played it through" in hint(deal, "KS")


def test_a_queen_that_must_be_trumped_is_not_said_to_win():
    assert "trumps will very likely take the rest" in hint(position("55", "QS 7H / JS JD / JH 8H", trump="C"), "QS")


@pytest.mark.parametrize(("clubs", "is_highest"), [("KC QC", False), ("2C 3C", True)])
def test_a_trump_is_forced_only_if_no_higher_card_can_win(clubs, is_highest):
    deal = position("358", f"AC 9C 2S AH / 4D 9H KH 3S / 5C {clubs} 4S", "AC", "4D", "5C", trump="H")
    assert ("nothing else can beat it" in hint(deal, "9C")) == is_highest


@pytest.mark.parametrize(("side", "protects"), [("AS", True), ("2S", False)])
def test_drawing_trumps_protects_only_winners(side, protects):
    deal = position("358", f"AH 4H {side} / 5H KS 3C / 6H QS 4C", trump="H")
    assert ("your other cards" in hint(deal, "AH")) == protects


def test_a_card_of_a_suit_that_the_others_lack_is_not_thrown_as_a_loser():
    hands = "AD 7D 3C 2C / 2S AS KC 9H / 4H 3S 9C 7C"
    deal = position("358", hands, "AD", "2S", "4H", "AS", "3S", trump="S", talon=parse_cards("KD"))
    assert hint(deal).startswith("Play the two of clubs.")


def test_with_two_cards_no_trump_is_saved_for_later():
    view = position("358", "TH TC / 8D QD / QC KC", "8D", "QC", trump="H", leader=1).state.view(0)
    assert [skill.key for skill, _ in tips_for(view, Situation.of(view))] == ["trump-in"]


def test_a_trifle_puts_no_points_into_a_lost_trick():
    deal = position("55", "QH 9H / AH 7C", "AH", trump="S", leader=1)
    assert hint(deal, "QH", 0.05, dominated=True).startswith("Play the nine of hearts.")


def test_the_last_card_banks_a_ten_unless_that_is_clearly_worse():
    deal = position("55", "TC QC / 7C 8D", "7C", trump="S", leader=1)
    assert hint(deal, "QC", 0.2).startswith("Play the ten of clubs.")
    assert hint(deal, "QC", 5).startswith("Play the queen of clubs.")


@pytest.mark.parametrize(("points", "wins"), [(56, True), (55, False)])
def test_the_trick_that_passes_sixty_says_so(points, wins):
    deal = position("55", "JC 8C / QH 9S", "QH", trump="S", leader=1, points=(points, 17), taken=(5, 3))
    assert ("at least 61 points" in hint(deal, "JC")) == wins


def test_the_trick_that_fills_the_target_says_so():
    deal = position("358", "2H 3C / 4D 5H / 6D 7C", "4D", "6D", trump="H", leader=1, targets=(3, 8, 5), taken=(2, 7, 5))
    assert "reach your target" in hint(deal)


@pytest.mark.parametrize(("stock", "draws"), [("9S", True), ("9S 8S 7S", False)])
def test_the_loser_of_the_last_draw_gets_the_turn_up(stock, draws):
    deal = position("55", "JH 8H / KH TH", trump="C", stock=stock, turn_up="AC")
    assert ("draws the ace of clubs" in hint(deal, "8H")) == draws


def test_an_unusual_lead_in_an_ending_gets_a_fact():
    assert "drive out the jack of clubs" in hint(position("55", "JH JD 9H / JC KC TD / 7S 8S 9S", trump="C"), "JD")


@pytest.mark.parametrize(
    ("hands", "best", "said"),
    [
        ("AH JC 9H 9C / TH KC AC QH", "JC", "and later the ace of hearts can catch the ten of hearts."),
        ("JC 8S / AD TS", "JC", "catches the ace of diamonds, the last trump still out."),
    ],
)
def test_with_all_cards_known_the_hint_says_what_is_caught_later(hands, best, said):
    assert hint(position("55", hands, trump="D"), best).endswith(said)


@pytest.mark.parametrize(("theirs", "catches"), [("JD AD KD QD", False), ("AD KD AS KS", True)])
def test_a_trump_is_said_to_be_caught_only_if_its_holder_is_short(theirs, catches):
    assert ("catch the ace of diamonds" in hint(position("55", f"JC JS 8S AC / {theirs}", trump="D"), "JS")) == catches


def test_a_trump_given_to_a_lost_trick_is_not_said_to_keep_the_trumps():
    deal = position("55", "JD KC QH / JS TC 8D", "JS", trump="C", leader=1)
    assert hint(deal).endswith("Give it your weakest trump, and keep the jack of diamonds.")


@pytest.mark.parametrize(
    ("hands", "played", "best", "said"),
    [
        ("QS 8S 2H / TS JS 9S / 4S 5H 6H", "4S", "8S", "the queen of spades"),
        ("JS 4S 2H / 8S QS 4H / 4D 5H 6H", "4D", "JS", "the four of spades"),
        ("AS 2H 3C / 4D 3H 4H / 5D 5H 6H", "5D", "2H", "get rid of a loser"),
    ],
)
def test_a_card_that_goes_against_the_skills_is_told_apart_from_theirs(hands, played, best, said):
    assert said in hint(position("358", hands, played, trump="S", leader=2, talon=parse_cards("9D 8D 7D 3S")), best)


def test_a_ten_is_led_under_its_ace_only_if_that_is_clearly_better():
    deal = position("55", "TS 7C / AS 8H / 9S 9H", trump="H", stock="AH TH JD", turn_up="7H")
    assert hint(deal, "TS", 0.2).startswith("Play the seven of clubs.")
    assert hint(deal, "TS").startswith("Play the ten of spades.")


def test_a_worthless_card_is_not_named_as_one_to_keep():
    deal = position("358", "5S 3S 2H / AS KS 4S / QS JS 4H", "AS", "JS", trump="H", leader=1)
    assert hint(deal).endswith("so play your lowest spade.")


def test_the_claim_speaks_of_trumps_only_if_they_go_before_other_cards():
    def said(hand, theirs):
        return game.hint(position("358", f"{hand} / {theirs} / 4C 5C", trump="H").state.view(0)).text

    assert "Trumps first" in said("AH AS", "2H 3C")
    assert "rumps" not in said("AS KS", "2C 3C")
    assert "Nobody can beat any" in said("AH AS", "2C 3C")


def test_a_sure_trick_for_a_small_trump_is_passed_only_if_that_is_clearly_better():
    deal = position("358", "4C 3C 2C 6H / 8S AC KH 5H / TS 7H 8H 9H", "8S", "TS", trump="C", leader=1)
    assert hint(deal, "6H", 0.2).startswith("Play the two of clubs.")
    assert hint(deal, "6H").startswith("Play the six of hearts.")


def test_an_ending_that_nothing_changes_is_called_so():
    assert "hardly matters" in game.hint(position("55", "AC KC 9C / AS KS QS", trump="S").state.view(0)).text


def test_the_last_player_is_told_that_losing_draws_the_turn_up():
    deal = position("55", "JH 8C / 9D 7C / TD 9C", "9D", "TD", trump="S", leader=1, stock="KD", turn_up="AS")
    assert hint(deal, "8C").endswith("Then it is you who draws the ace of spades, a trump.")


@pytest.mark.parametrize(
    ("code", "said"), [("en", "one heart and three clubs"), ("de", "eine Herz-Karte und drei Kreuz-Karten")]
)
def test_several_cards_are_counted_in_words(code, said):
    assert word_actions([Give(card, 1) for card in parse_cards("2H 2C 3C 4C")], language(code)) == said
    whole_suit = [Give(card, 1) for card in FULL_PACK if card.suit == Suit.CLUBS]
    assert word_actions(whole_suit, language(code)).startswith(("thirteen ", "dreizehn "))


def test_a_last_trump_is_not_said_to_clear_three():
    deal = position("358", "KC 6H 4H / QC KD JS / 8C 5C 8S", trump="C")
    assert "your other cards" not in hint(deal, "KC")


def test_no_trick_is_given_up_for_a_card_that_can_be_caught_at_once():
    deal = position("55", "9D 7S AH QH 8H / TD 7D AS 9S KH", trump="D")
    assert "catch the king of hearts" not in hint(deal, "7S")


def test_a_hand_of_blanks_has_no_better_cards_to_keep():
    assert "better cards" not in hint(position("55", "8D 9H / AD KH", trump="S"), "9H")


def test_a_suit_that_the_opponent_must_hold_cannot_be_trumped():
    assert "for sure" in hint(position("55", "7H KC 8D / TH 9H 9C", trump="H"), "KC")


def test_a_card_that_one_player_lacks_is_the_more_likely_with_another():
    deal = position("55", "9H TH 7C / 8H JD 7S / AD 8S 9S", "9H", "8H", "8S", trump="H")
    assert Situation.of(deal.state.view(0)).chance(*parse_cards("TH")) == 0


def test_a_small_trump_names_the_only_one_that_it_forces_out():
    deal = position("55", "AC TC 9C / JH AH QH", trump="C")
    assert "out the jack of hearts" in hint(deal, "9C")


def test_a_ten_under_an_ace_that_somebody_holds_has_no_chance():
    assert "bring" not in hint(position("55", "QH TC / JC 9C / AC 7C", trump="H"), "TC")


def test_driving_out_a_card_of_a_short_suit_allows_for_a_trump():
    assert "It wins or" not in hint(position("358", "TD 9D 8D 2C / AC 9H 7H KS / JD 6D JC TH", trump="C"), "8D")


def test_one_trump_does_not_clear_two_in_one_hand():
    deal = position("358", "AC KC 9H / 3D KD QD / 2C JC 8C", "AC", "3D", "2C", trump="C")
    assert "your other cards" not in hint(deal, "KC")


def test_of_two_jacks_the_higher_is_kept_for_its_rank():
    deal = position("55", "JS JD AH / JC JH 7H", "JC", trump="C", leader=1)
    assert "keep the jack of spades" in hint(deal)


def test_a_hand_of_top_trumps_takes_the_rest_in_any_order():
    assert "in any order" in hint(position("55", "KD QD / KS TS", "KS", trump="D", leader=1))


def test_nobody_is_long_in_trumps_against_as_many_in_one_hand():
    deal = position("358", "AS KS TS 7S / 2S QS JS 9S / QC JH TH 8H", "KS", "2S", "8H", trump="S")
    assert "long in trumps" not in hint(deal, "7S")


def test_a_card_of_a_suit_that_nobody_else_holds_is_no_loser():
    hands = "AH TS 9S 9C / TD 8D JC 7D / KD QC TC 9D"
    deal = position("358", hands, "9S", "7D", "9D", trump="H", talon=parse_cards("JS"))
    assert "loser" not in hint(deal, "TS")


def test_a_lost_trick_does_not_get_the_only_guard_of_a_ten():
    deal = position("55", "AC 9C 7C TH 7H / 7D AH 8S 9S KS", "7D", trump="S", leader=1)
    assert hint(deal).startswith("Play the seven of clubs.")


def test_an_open_ending_says_when_the_rest_can_be_taken():
    deal = position("55", "JC 9D AS KS / QH JH 7C 8C", "QH", trump="D", leader=1)
    assert "take all the others" in hint(deal, "9D")


def test_of_two_equally_long_suits_the_higher_cards_are_trumps():
    deal = position("358", "9H 3H 2H 9S 8S 7S / AH KH QH JH TH 2C / AS KS QS JS TS 3C", leader=None)
    assert hint(deal).startswith("Choose spades")


def test_one_of_several_top_trumps_is_not_called_the_highest():
    deal = position("358", "AD KD 2S / 6D AS KS / 5C 4C 3S", trump="D")
    assert hint(deal, "KD").startswith("Play the king of diamonds. Take your sure tricks.")


def test_the_last_trump_is_caught_and_not_only_perhaps():
    assert "and catches the ace of clubs" in hint(position("55", "JH KH / AC TH / QH QD", trump="C"), "JH")


def test_an_ace_needs_no_guard():
    deal = position("55", "KC AH 7H TS QS / JD KD QD TH AC", "JD", trump="D", leader=1)
    assert "protect" not in hint(deal, "KC")


def test_the_last_player_is_not_told_that_a_sure_trick_may_be_won():
    deal = position("55", "JC 9C AS KS / 8D JH TD AC", "8D", trump="H", leader=1, stock="8S 7S 7C", turn_up="7H")
    assert hint(deal, "JC").endswith("for sure, and then you can lead the ace of spades.")


def test_a_card_that_the_only_opponent_must_beat_is_not_said_to_win():
    assert "may win" not in hint(position("55", "JH 9H AC / JS TC TH", trump="D"), "JH")


def test_a_card_that_only_one_player_has_room_for_is_known_to_be_there():
    deal = position("55", "9H AS QC / 7H 8H KH / 7D TS JD", "9H", "7H", "7D", trump="C")
    situation = Situation.of(deal.state.view(0))
    assert set(situation.others[2].known) == set(parse_cards("TS JD"))
    assert situation.is_sure(*parse_cards("AS"))


def test_of_two_trumps_that_are_equally_strong_the_cheaper_goes_to_a_lost_trick():
    assert hint(position("55", "JD QD / JS JC", "JS", trump="D", leader=1)).startswith("Play the jack of diamonds.")


def test_of_two_trumps_that_are_equally_strong_the_dearer_takes_the_trick():
    deal = position("55", "KH QH TS / KD AH AS", "KD", trump="H", leader=1)
    assert hint(deal).startswith("Play the king of hearts.")


def test_a_jack_that_is_needed_against_an_overtrump_says_so():
    deal = position("55", "JS 9S 7H / AS TS 8H / TC 9H KH", "TC", trump="S", leader=2)
    assert hint(deal, "JS").endswith("while the nine of spades could be beaten.")


def test_with_long_strong_trumps_they_are_drawn_before_a_side_ace():
    hands = "AS JS TS 9S 8S AD / KS QS 3S KD 2D 3D / 2S 4S 5D 4D 2C 3C"
    assert hint(position("358", hands, trump="S")).startswith("Play the ace of spades.")


def test_a_skill_is_not_dropped_for_a_move_that_gains_the_player_nothing():
    view = position("55", "TH 8H / AH 7C", "AH", trump="S", leader=1).state.view(0)
    ten, eight = values(("play TH", 5.45, 0), ("play 8H", 5, 0.05))
    assert clearest(view, [ten, replace(eight, expected=ten.expected)]).skill.key == "give-nothing"
    assert clearest(view, [ten, replace(eight, expected=ten.expected - 5)]).skill is None


def test_a_trump_that_cannot_be_played_is_not_named_as_the_one_to_keep():
    deal = position("55", "QC AS QS / JC JS 9H / TS 7C 8S", "TS", trump="C", leader=2)
    assert "queen of clubs" not in hint(deal, "AS")


def test_a_trump_that_the_opponent_can_duck_is_not_led_to_lose_the_trick():
    deal = position("55", "JC JH QS / JS 9S 8D", trump="S", stock="8S", turn_up="AS")
    assert "losing it is good" not in hint(deal, "QS")


@pytest.mark.parametrize(
    ("game_key", "hands", "trump", "lead", "wrong"),
    [
        ("55", "JH TC QC 7C 9D / JC JD 9C 8C 8S / AH 9H TS KD 7S", "C", "JH", "ten of clubs is highest"),
        ("55", "JH TS / JD TH / AC KH", "S", "JH", "drive out"),
        ("358", "QD 7D 2D AD / KD 8D 6D 3H / AH QH 9H 7S", "H", "QD", "a small one"),
        ("358", "AD 5D QC TC / KD TD 8D QH / QD JD 7D KC", "D", "AD", "highest trumps"),
        ("358", "5S 3S AH KH / KS 9S TH 9H / AS QS JS 8S", "S", "3S", "pulls out trumps"),
        ("358", "TH 9H TC 9C / 7C 3C 9D QS / AC QC TD 8D", "C", "9H", "drive out"),
        ("358", "TD 8H 7H / 7D 5D JH / QD 9D JS", "D", "7H", "any card will do"),
    ],
)
def test_a_lead_gets_no_reason_that_the_cards_rule_out(game_key, hands, trump, lead, wrong):
    assert wrong not in hint(position(game_key, hands, trump=trump), lead)


def test_of_two_equally_strong_leads_that_will_be_trumped_the_cheaper_is_hinted():
    assert hint(position("55", "JC 8C AS TS / JS AC AH TH", trump="C")).split(".")[0] != "Play the ace of spades"


def test_a_solved_ending_gives_a_lost_trick_the_jack_before_the_queen():
    view = position("55", "JH JD QS / JC KS AC", "JC", trump="S", leader=1).state.view(0)
    assert game.hint(view).text.startswith("Play the jack of diamonds.")


@pytest.mark.parametrize(("discards", "said"), [("3D 8H", "the emptied suits"), ("2C 3C", "Small cards go")])
def test_the_reason_for_discards_fits_all_of_them(discards, said):
    hands = "AS KS 2C 3C 4C 5C 6C / 2H 3H 4H 5H 6H 7H AC / 2D 4D 5D 6D 7D 8D 9D"
    view = position("358", hands, "trump S", leader=None, talon=parse_cards("3D 8H")).state.view(0)
    assert said in why_discard(Situation.of(view), parse_cards(discards), Reason("With fewer clubs.")).text


def test_a_card_that_beats_the_trick_for_free_goes_before_the_lower_one():
    deal = position("358", "8H 6H 9D / QH JH 9H / KH TH 7H", "7H", trump="H", leader=2)
    assert hint(deal).startswith("Play the eight of hearts.")


def test_a_trump_that_nobody_is_likely_to_beat_is_not_said_to_be_overtrumped():
    hands = "9C 7C AH 9D / TS KS 8H 7H / 8S QS 7D 8D"
    deal = position("55", hands, "8S", trump="C", leader=2, stock="AS 7S 9S JC", turn_up="8C")
    assert "overtrumped" not in hint(deal, "9C")


def test_cards_of_a_suit_that_nobody_can_lead_are_not_kept_for_their_lead():
    deal = position("55", "AC TC 7C / JH KD TS", trump="D", stock="AS 9H 8H 8D TD", turn_up="AD")
    assert "somebody must spend a trump" in hint(deal, "7C")


def test_losing_a_ten_is_not_called_good_for_the_sake_of_a_small_turn_up():
    deal = position("55", "JC JS JH TH 9H / AH KH QH TC 8C", trump="S", stock="TD", turn_up="9S")
    assert "draw" not in hint(deal, "TH")


def test_no_trumping_is_promised_to_a_trump_that_will_be_pulled():
    deal = position("358", "8H TS 8C 2C / AC QD 9C 7C / 2D TH KH QH", "AC", "2D", "2C", "QD", "TH", trump="H", leader=1)
    assert "you can trump" not in hint(deal, "8C")


def test_points_that_are_lost_either_way_are_not_said_to_be_saved():
    deal = position("55", "JH TD TC / 7H JD 9S", "7H", trump="S", leader=1)
    assert "the same points" in hint(deal, "JH")


def test_a_trump_is_not_kept_for_a_richer_trick_that_cannot_come():
    deal = position("55", "JS KS / 8H 7D", "8H", trump="C", leader=1)
    assert "richer" not in hint(deal, "KS")


def test_four_trumps_with_one_high_one_are_not_said_to_pull_six():
    deal = position("358", "AH 7H 5H 4H TS AD / KH 9H 8H 6H JS KC / QH JH TC 9C 8C 7C", trump="H")
    assert "your other cards" not in hint(deal, "AH")


def test_a_ten_that_could_be_saved_is_not_thrown_just_to_empty_its_suit():
    deal = position("55", "KH QH TC / 8D KS QC / JH QD 7C", "8D", "QD", trump="H", leader=1)
    assert "It is your last club" not in hint(deal, "TC")
