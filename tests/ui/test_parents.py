"""The page for parents, its figures, and the pages to print."""

import math
from dataclasses import replace
from datetime import date, timedelta
from html.parser import HTMLParser

import pygame
import pytest

from game.coach.chances import skill_chance
from game.coach.journey import chapters
from game.coach.talking_point import talking_point
from game.session import journey, report
from game.storage.profiles import Profile
from game.storage.progress import Progress, Week
from game.storage.settings import Settings
from game.text.games import rules_pages
from game.text.words import language
from game.thinking import finish
from game.ui.printed.certificate import certificate
from game.ui.printed.rules import rules_sheet
from game.ui.printed.scores import score_sheet
from game.ui.scenes.parents.printing import printable_games
from tests.today import TODAY
from tools.soak.matches import new_match, played
from tools.soak.months import with_months_of_play

MONDAY = date(2030, 1, 7)


class Parsed(HTMLParser):
    def __init__(self, printed):
        super().__init__()
        self.tags, self.texts, self.sources = [], [], []
        self.feed(printed.content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for key, value in attributes if key in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


def with_weeks(*weeks):
    by_monday = {str(MONDAY + timedelta(weeks=index)): Week(*week) for index, week in enumerate(weeks)}
    return Profile("0", progress=Progress(weeks=by_monday))


def test_a_trend_needs_enough_chances_at_both_ends_and_more_than_noise():
    assert report.trend_of(with_weeks((500, 300))) is None
    assert report.trend_of(with_weeks((50, 20), (39, 39))) is None
    assert report.trend_of(with_weeks((50, 30), (50, 34))) == (0.6, 0.68, False)
    assert report.trend_of(with_weeks((50, 20), (20, 0), (25, 20), (25, 20))) == (0.4, 0.8, True)


def test_the_weeks_begin_with_the_first_play_and_survive_an_edited_file():
    today = MONDAY + timedelta(weeks=10, days=2)
    weeks = report.weeks_of(with_weeks((0, 0), (4, 9), (-3, 1)), {today: 60, today - timedelta(1): 30}, today)
    assert [week[1:] for week in weeks] == [(4, 4, 0), *[(0, 0, 0)] * 8, (0, 0, 90)]


def test_the_position_is_one_in_which_that_seat_missed_the_skill():
    matches = [(played(new_match(seed, "358", rules="1-2-3")), 1) for seed in range(4)]
    point = finish(talking_point(matches))
    own = {(history.states[i].view(1), action) for history, _ in matches for i, action in enumerate(history.actions)}
    assert (point.view, point.played) in own and not point.is_praise and 0 < point.missed <= point.chances
    assert skill_chance(point.view, [point.played]) == (point.skill, False)
    assert point.advice.skill is point.skill and point.advice.actions[0] in point.view.legal
    assert finish(talking_point([])) is None


@pytest.mark.parametrize(("code", "larger_text"), [("en", False), ("de", True)])
def test_every_part_fits_for_a_new_profile_and_after_months(open_game, documents, code, larger_text):
    game = open_game(language=code, larger_text=larger_text)
    child = with_months_of_play(game.app.store, game.app.store.create("W" * 24, "pig"), TODAY)
    tour = (
        f"parents tab:skills skill:win-cheaply close tab:print tab:overview child:{child.id} talk answer close "
        "skills skill:win-cheaply close game:55 tab:print certificate:meadow done delete"
    )
    for control in tour.split():
        game.click(control)
        game.tick()
        assert game.flaws() == []
    assert len(list(documents.iterdir())) == 1


def test_deleting_progress_takes_the_sum_and_keeps_the_matches(open_game):
    game = open_game()
    store = game.app.store
    child = with_months_of_play(store, store.create("Ida", "pig"), TODAY)
    for control in ("parents", f"child:{child.id}", "delete"):
        game.click(control)
    assert "delete" not in game.offered
    game.tick(pygame.Event(pygame.TEXTINPUT, text=str(math.prod(game.scene.factors))))
    game.click("delete")
    after = store.find(child.id)
    assert (after.stars, after.progress.skills, after.name) == ({}, {}, "Ida")
    assert len(store.matches_of(child.id).results()[0]) == 3
    assert journey.place(after) == chapters()[0].stops[0] != journey.place(child)


def test_a_documents_folder_that_cannot_be_written_gets_a_notice(open_game, documents):
    documents.write_text("a file in its place")
    game = open_game()
    told = []
    game.app.notices.add = told.append
    for control in ("parents", "tab:print", "rules:55"):
        game.click(control)
    assert game.scene.name == "parents" and told == ["The page could not be saved in your documents folder."]


def test_a_name_stays_text_on_a_certificate():
    words, name = language("de"), '</bdi><script>"&amp;{x}李'
    plain, odd = (certificate(Profile("0", each), chapters()[0], MONDAY, words) for each in ("Ida", name))
    assert name in Parsed(odd).texts and Parsed(odd).tags == Parsed(plain).tags and odd.file_stem == plain.file_stem
    assert "Ida?" in Parsed(certificate(Profile("0", "Ida\ud83d"), chapters()[0], MONDAY, words)).texts


def test_each_games_sheet_has_all_its_rules_and_needs_no_other_file():
    words = language("en")
    games = list(printable_games(replace(Settings(), presets={"358": "9-5-2"})))
    assert [rules.title for rules, _ in games] == ["1-1-2", "1-2-3", "2-3-5", "3-5-8", "55"]
    for rules, options in games:
        sheet = Parsed(rules_sheet(rules, options, words))
        text = " ".join(sheet.texts)
        assert all(line in text for topic in rules_pages(rules, options, words) for line in topic.paragraphs)
        assert all(source.startswith("data:") for source in sheet.sources)
    cells = Parsed(score_sheet(*games[3], words)).texts
    assert " 1 9 5 2 2 2 9 5 3 5 2 9 " in " ".join(cells)  # each round, then its targets


def test_every_child_of_a_large_family_can_be_chosen(open_game):
    game = open_game()
    youngest = [game.app.store.create(f"Child {number}", "dog") for number in range(7)][-1]
    for control in ("parents", "more", f"child:{youngest.id}"):
        game.click(control)
    assert "Child 6" in game.texts() and game.flaws() == []
