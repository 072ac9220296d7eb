"""The rules, said about the cards on the table: why a card is refused, and why a trick was won."""

from game.engine.actions import Kind
from game.engine.cards import Card, Suit
from game.engine.order import CardOrder, Trick
from game.engine.view import View
from game.messages import mark
from game.text.cards import card_subject, suit_name
from game.text.words import Words, capitalised

_ONE_OF = {
    Suit.CLUBS: mark("a club"),
    Suit.SPADES: mark("a spade"),
    Suit.HEARTS: mark("a heart"),
    Suit.DIAMONDS: mark("a diamond"),
}


def one_of(suit: Suit, words: Words) -> str:
    """As in "you have a heart": eine Herz-Karte."""
    return words.say(_ONE_OF[suit])


def why_refused(view: View, card: Card, words: Words) -> str:
    """The rule that keeps the seat from playing the card now. Empty if none does."""
    order, trick = view.board.order, view.board.trick
    if not view.legal:
        return words.say("It is not your turn yet.")
    if view.legal[0].kind == Kind.TRUMP:
        return words.say("First choose the trump suit.")
    if card not in view.hand:
        return words.say("That card is not in your hand.")
    if card in order.playable(view.hand, trick):
        return ""
    led = trick[0].card
    if order.is_trump(led):
        if led in order.top_trumps and led.suit != order.trump:
            return words.say("A jack was led, and jacks are trumps. You have a trump, so you must play one.")
        if all(held in order.top_trumps for held in order.playable(view.hand, trick)):
            return words.say("Trumps were led. A jack is a trump too, so you must play a jack.")
        return words.say("Trumps were led and you have a trump. You must play one.")
    suit, one = suit_name(led.suit, words), one_of(led.suit, words)
    if card in order.top_trumps and card.suit == led.suit:
        text = words.say("A jack is a trump, not {one}. You have {one}, so you must play one.", one=one)
    elif order.is_trump(card):
        text = words.say(
            "{suit} were led and you have {one}. You may only trump when you have none.", suit=suit, one=one
        )
    else:
        text = words.say("{suit} were led and you have {one}. You must play one.", suit=suit, one=one)
    return capitalised(text)


def why_won(trick: Trick, order: CardOrder, words: Words) -> str:
    return " ".join(map(capitalised, _sentences(trick, order, words)))


def _sentences(trick: Trick, order: CardOrder, words: Words) -> list[str]:
    cards = [played.card for played in trick.plays]
    best = order.winning(trick.plays).card
    beaten = [card for card in cards if card != best and order.group(card) == order.group(best)]
    name, suit = card_subject(best, words), suit_name(cards[0].suit, words)
    if not order.is_trump(best):
        if beaten:
            said = [words.say("{suit} were led, and {card} is the highest of them here.", suit=suit, card=name)]
        else:
            said = [words.say("{card} wins because nobody else played {suit} or a trump.", suit=suit, card=name)]
        if beaten and any(card.rank > best.rank and card.suit != best.suit for card in cards):
            return [*said, words.say("Other suits cannot win, however high.")]
    elif beaten:
        said = [words.say("{card} is the highest trump in this trick.", card=name)]
    else:
        said = [words.say("{card} is the only trump here, and a trump beats every other suit.", card=name)]
    if best in order.top_trumps:
        if any(card in order.top_trumps for card in beaten):
            said.append(words.say("The jacks rank clubs, spades, hearts, diamonds."))
        else:
            said.append(words.say("Jacks are the highest trumps."))
    elif any(card.rank > best.rank for card in beaten):
        said.append(words.say("In this game the ten beats the king and the queen."))
    return said
