import pytest

from game.engine.cards import parse_card
from game.text.cards import card_object, card_subject
from game.text.words import LANGUAGES, language
from tools import catalogues

TRANSLATED = [code for code in LANGUAGES if code != "en"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_is_missing_unused_or_has_other_fields(code):
    assert list(catalogues.problems(code)) == []


def test_a_missing_translation_is_found(monkeypatch):
    monkeypatch.setattr(catalogues, "source_messages", lambda: {(None, ("Never translated",)): "somewhere.py"})
    assert any("Never translated" in problem for problem in catalogues.problems("de"))


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogues_are_up_to_date(code):
    paths = catalogues.catalogue_paths(code)
    assert paths
    assert [path.name for path in paths if path.with_suffix(".mo").read_bytes() != catalogues.compiled(path)] == []


def test_german_declines_the_jack():
    jack, words = parse_card("JC"), language("de")
    assert (card_subject(jack, words), card_object(jack, words)) == ("der Kreuz-Bube", "den Kreuz-Buben")


def test_a_value_is_never_read_as_a_format():
    assert language("de").say("{name} discards", name="{0} %s {name}") == "{0} %s {name} legt ab"


def test_a_text_inside_an_f_string_is_found():
    source = """f"{words.say('One')} {words.count('a', 'b', n)} {cards.count(card)}" + words.say_as("c", "Two")"""
    assert set(catalogues.in_code(source)) == {(None, ("One",)), (None, ("a", "b")), ("c", ("Two",))}
