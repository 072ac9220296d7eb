import re
from pathlib import Path

import pytest

import game
from game.engine.games import GAMES
from game.engine.games.three_five_eight import LITTLE_GAMES
from game.engine.history import LEVELS
from game.engine.record import read_record, write_record
from game.text.games import rules_pages
from game.text.words import language
from tools.soak.matches import new_match, played

SAMPLES = Path(__file__).parent.parent / "samples"
little_games = pytest.mark.parametrize("name", LITTLE_GAMES)


def cards(suits, ranks):
    return [rank + suit for suit in suits for rank in ranks]


@pytest.mark.parametrize(
    ("name", "pack", "size", "targets", "seat", "first_actions", "kinds"),
    [
        ("1-1-2", cards("SH", "234567"), 4, (2, 1, 1), 1, "play 6S,play 7S,play 2H,play 3H", "play"),
        ("1-2-3", cards("CSH", "9TJQKA"), 6, (3, 2, 1), 0, "trump C,trump S,trump H", "trump play"),
        (
            "2-3-5",
            cards("CSHD", "789TJQKA"),
            10,
            (5, 3, 2),
            0,
            "trump C,trump S,trump H,trump D",
            "trump play discard give",
        ),
    ],
)
def test_the_deal_and_the_decisions(name, pack, size, targets, seat, first_actions, kinds):
    match = game.new_match("358", rules=name, packs=[pack], first=0, seed=1)
    for each in range(3):
        assert set(map(str, match.view(each).hand)) == set(pack[each * size :][:size])
    assert (match.view(0).board.targets, match.to_move) == (targets, seat)
    assert set(map(str, match.legal_actions())) == set(first_actions.split(","))
    history = played(read_record(game.dumps(match)))
    assert {action.kind for action in history.actions} == set(kinds.split())
    assert [sum(result.taken) for result in history.state.board.results] == [size] * 3
    assert sum(action.kind == "discard" for action in history.actions) == 3 * (len(pack) - 3 * size)


def test_a_suit_that_the_pack_lacks_cannot_be_trumps():
    with pytest.raises(game.IllegalAction, match="no cards of that suit"):
        game.new_match("358", rules="1-2-3").apply("trump D")


def test_a_stacked_pack_must_be_the_little_one():
    with pytest.raises(ValueError, match="8S is not in this game's pack"):
        game.new_match("358", rules="1-1-2", packs=[cards("SH", "234568")])


@little_games
def test_a_record_is_of_format_2_and_round_trips(name):
    history = played(new_match(1, "358", rules=name))
    again = read_record(text := write_record(history))
    assert text.startswith("stichfest 2\n") and again.state.board == history.state.board


@pytest.mark.parametrize("name", ["358-finished", "55-finished", "55-given-up"])
def test_the_older_rules_are_written_as_they_always_were(name):
    text = (SAMPLES / "records-1" / f"{name}.stichfest").read_text(encoding="utf-8")
    assert write_record(read_record(text)) == text


@pytest.mark.parametrize("line", ["ending: 12 tricks", "ending: 3 rounds\nexchange: on"])
def test_an_option_that_a_little_game_lacks_is_refused(line):
    text = write_record(new_match(1, "358", rules="1-1-2"))
    with pytest.raises(game.RecordError, match=r"not a choice|does not belong"):
        read_record(text.replace("ending: 3 rounds", line))


@little_games
def test_house_rules_of_a_little_game_survive_their_spelling(name):
    options = LITTLE_GAMES[name].options.choosing("ending", "2 points").choosing("scoring", "tricks")
    again = GAMES["358"].presets(3)["standard"]
    for option, text in options.spelled().items():
        again = again.choosing(option, text)
    assert again == options


@little_games
@pytest.mark.parametrize("code", ["en", "de"])
def test_the_rules_pages_show_and_name_only_what_the_game_has(name, code):
    rules = LITTLE_GAMES[name]
    pages = rules_pages(GAMES["358"], rules.options, language(code))
    text = " ".join(paragraph for page in pages for paragraph in page.paragraphs)
    assert {card for page in pages for fan in page.fans for card in fan.cards} <= {None, *rules.pack}
    assert f" {rules.hand_size} " in text and f" {len(rules.pack)} " in text
    assert bool(re.search("(?i)trump", text)) == rules.names_trump
    assert ("talon" in text.lower()) == bool(rules.talon_size)


@little_games
def test_every_level_and_the_hint_make_legal_moves(name):
    match = game.new_match("358", rules=name, seed=2)
    for turn in range(12):
        view = match.view(match.to_move)
        if turn % 5 == 0:
            assert game.hint(view, "de").action in view.legal
        match.apply(game.new_bot(LEVELS[turn % len(LEVELS)]).choose(view))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_names_the_suit_that_the_pack_lacks(level):
    for seed in range(12):
        view = game.new_match("358", rules="1-2-3", seed=seed, first=0).view(0)
        assert game.new_bot(level, seed=seed).choose(view) in view.legal
