import math
import re
import shutil
from dataclasses import replace
from datetime import datetime, timedelta

import pygame
import pytest

from game.engine.history import LEVELS, Aid
from game.storage import files
from game.storage.files import read_record_file
from game.storage.results import CACHE_NAME
from game.storage.store import Store
from tests.today import TODAY
from tools.soak.matches import new_match, played


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("family"))
    store.update(replace(store.profile, name="Jürgen"))
    for seed in range(14):
        history = (
            new_match(seed, "358", rules="quick") if seed == 12 else new_match(seed, "55", 6, level=LEVELS[seed % 4])
        )
        date = datetime(2026, 9, 1) + timedelta(seed)
        aids = frozenset({12: Aid, 13: [Aid.HINT]}.get(seed, ()))
        store.save_match(played(replace(history, metadata=replace(history.metadata, date=date, aids=aids))))
    store.update(replace(store.create("W" * 24, "pig"), deleted=TODAY))
    store.close()
    return store.folder


@pytest.fixture
def folder(prepared, tmp_path):
    return shutil.copytree(prepared, tmp_path / "data")


def write(game, text):
    for char in text:
        game.key(ord(char.lower()))
        game.tick(pygame.Event(pygame.TEXTINPUT, text=char))


def tab_to(game, control_id):
    for _ in range(len(game.offered) + 2):
        game.key(pygame.K_TAB)
        if game.app.controls.attends(control_id):
            return
    raise AssertionError(f"Tab never reaches {control_id}")


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_page_fits(open_game, folder, language, size):
    game = open_game(folder, language=language, size=size)
    tour = (
        "profiles edit:0 key:others delete keep back new back back "
        "chart tab:55 level:master tab:badges badge:clean-sheet badge:comeback back "
        "history page:last page:first match:0 share done close match:1 close back "
        "profiles new key:a done menu chart back history"
    )
    for control_id in tour.split():
        game.click(control_id)
        if game.scene.name != "menu":
            assert game.flaws() == []


def test_a_large_family_is_shown_in_pages(open_game):
    game = open_game(language="de")
    newest = [game.app.store.create(str(number), "dog") for number in range(11)][-1]
    game.click("profiles")
    assert game.flaws() == []
    game.tick(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    game.click(f"profile:{newest.id}")
    assert game.app.store.profile == newest


@pytest.mark.parametrize("press", ["click", "tap"])
def test_a_profile_is_made_by_mouse_or_finger_alone(open_game, press):
    game = open_game()
    keys = [f"key:{key}" for key in ("z", "o", "others", "ë", "space", "others", "ß", "rub-out", "m")]
    for control_id in ("profiles", "new", *keys, "portrait:koala", "done", "menu"):
        getattr(game, press)(control_id)
    assert (game.scene.name, game.app.store.profile.name, game.app.store.profile.portrait) == ("menu", "Zoë M", "koala")


def test_a_profile_is_made_by_keyboard_alone(open_game):
    game = open_game()
    tab_to(game, "profiles")
    game.key(pygame.K_RETURN)
    tab_to(game, "new")
    write(game, " Ida {0}x")
    game.key(pygame.K_BACKSPACE)
    tab_to(game, "portrait:panda")
    write(game, " %s")
    game.key(pygame.K_RETURN)
    assert (game.app.store.profile.name, game.app.store.profile.portrait) == ("Ida {0}%s", "panda")


def test_a_name_stops_at_its_stated_length(open_game):
    game = open_game()
    game.click("profiles")
    game.click("edit:0")
    game.tick(pygame.Event(pygame.TEXTINPUT, text="🦊\0" * 30))
    assert "24 of 24 characters" in game.texts()
    game.key(pygame.K_ESCAPE)
    assert game.app.store.profile.name == "🦊" * 24


def test_deleting_asks_first_survives_a_triple_click_and_can_be_taken_back(open_game, folder):
    game = open_game(folder)
    for control_id in ("profiles", "edit:0"):
        game.click(control_id)
    game.click("delete", times=3)
    game.key(pygame.K_RETURN)
    assert game.scene.name == "profile" and not game.app.store.profile.deleted
    game.click("delete")
    answer = str(math.prod(game.scene.factors))
    for digit in "100":
        game.click(f"digit:{digit}")
    assert "delete" not in game.offered
    game.key(*[pygame.K_BACKSPACE] * 3)
    game.tick(pygame.Event(pygame.TEXTINPUT, text=answer))
    game.click("delete", times=3)
    assert game.scene.name == "profiles" and game.app.store.is_newcomer
    game.click("bring-back:0", times=3)
    assert game.scene.name == "profiles"
    game.click("profile:0")
    assert game.app.store.profile.name == "Jürgen" and len(game.app.store.matches.results()[0]) == 14


def test_statistics_tell_matches_with_help_apart(open_game, folder):
    game = open_game(folder)
    game.click("chart")
    game.click("tab:55")
    assert [text.split()[2] for text in game.texts() if re.fullmatch(r"\d+ of \d+", text)][:2] == ["12", "1"]


def test_the_same_deal_is_played_again_from_another_seat_as_a_match_of_its_own(open_game, folder):
    game = open_game(folder)
    old = game.app.store.matches.load("358-12")
    for control_id in ("history", "game:358", "match:0", "again:2"):
        game.click(control_id)
    session = game.table.session
    assert game.model.seat == 2 and session.history.setup == old.setup
    assert session.history.metadata.aids == {Aid.KNOWN_DEAL} and session.history.metadata.id != old.metadata.id


def test_sharing_twice_gives_one_file_that_opens(open_game, folder, tmp_path):
    game = open_game(folder)
    for control_id in ("history", "match:0", "share", "done", "share"):
        game.click(control_id)
    (path,) = (tmp_path / "documents").iterdir()
    assert path.name in game.texts()
    assert read_record_file(path).actions == game.app.store.matches.load("55-13").actions


def test_sharing_into_a_folder_that_cannot_be_made_says_so(open_game, folder, tmp_path):
    (tmp_path / "documents").touch()
    game = open_game(folder)
    for control_id in ("history", "match:0", "share"):
        game.click(control_id)
    assert "could not be saved" in game.app.notices.waiting[0]


def test_the_history_comes_back_without_its_cache(open_game, folder):
    (folder / "profiles" / "0" / CACHE_NAME).unlink()
    game = open_game(folder)
    game.click("history")
    game.until(lambda: "1 / 3" in game.texts(), frames=5)


def test_every_page_opens_although_the_data_folder_cannot_be_read(open_game, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(files, "read_limited", refuse)
    game = open_game()
    for control_id, page in {"profiles": "profiles", "chart": "statistics", "history": "history"}.items():
        game.app.notices.waiting.clear()
        game.click(control_id)
        assert game.scene.name == page
        game.key(pygame.K_ESCAPE)


def test_a_second_player_needs_a_name(open_game):
    game = open_game()
    game.click("profiles")
    game.click("new")
    game.key(pygame.K_RETURN)
    assert game.scene.name == "profile" and "done" not in game.offered
