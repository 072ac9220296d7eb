import pygame
import pytest

from game.engine.games import GAMES
from game.engine.games.fifty_five import FiftyFive
from game.text.games import rules_pages
from game.text.words import language

PRESETS = [(rules, name) for rules in GAMES.values() for name in rules.presets(3)]


def said(rules, options):
    topics = rules_pages(rules, options, language("en"))
    return " ".join(text for topic in topics for text in (topic.title, *topic.paragraphs))


@pytest.mark.parametrize("code", ["en", "de"])
def test_every_page_of_every_preset_fits(open_game, code):
    game = open_game(language=code)
    for rules, name in PRESETS:
        game.app.scenes.push("rules", rules=rules, options=rules.presets(3)[name])
        game.draw()
        for topic in (control for control in game.offered if control.startswith("topic:")):
            game.click(topic)
            assert game.flaws() == [] and set(game.scene.topic.paragraphs) <= set(game.texts())
        game.key(pygame.K_ESCAPE)
    assert game.scene.name == "menu"


@pytest.mark.parametrize(
    ("option", "choice", "appears", "goes"),
    [
        ("targets", "9-5-2", "needs 9 tricks", "needs 8 tricks"),
        ("scoring", "tricks", "below zero", "gets one point"),
        ("ending", "1 point", "reaches 1 point.", "reaches 5 points"),
        ("ending", "6 rounds", "lasts 6 rounds", "reaches 5 points"),
        ("ending", "12 tricks", "12 or more tricks", "share the win"),
        ("talon", "discard-first", "only then picks up", "picks them up"),
        ("exchange", "off", "The talon", "exchange"),
    ],
)
def test_the_pages_follow_the_house_rules(option, choice, appears, goes):
    rules = GAMES["358"]
    standard = rules.presets(3)["standard"]
    text = said(rules, standard.choosing(option, choice))
    assert appears in text and goes not in text and goes in said(rules, standard)


def test_a_series_is_explained_only_when_it_is_played():
    rules = GAMES["55"]
    presets = rules.presets(4)
    assert "you play 4 deals" in said(rules, presets["series"]) and "series" not in said(rules, presets["standard"])


def test_a_game_without_pages_gets_the_common_rules(open_game):
    class Toy(FiftyFive):
        key, title, hand_size = "toy", "Toy", 3

    game = open_game()
    game.app.scenes.push("rules", rules=Toy(), options=Toy().presets(2)["standard"])
    assert "Everybody gets 3 cards." in game.texts() and game.flaws() == []
