import pytest

from game.session.match import MatchSession
from game.ui.scenes.settings import SettingsPage
from tools.soak.entrances import ENTRANCES
from tools.soak.monkey import DeadEnd, Monkey, Seen, let_loose, scene_names


def test_the_monkey_has_a_way_into_every_scene():
    assert scene_names() <= ENTRANCES.keys()


@pytest.mark.parametrize("entrance", ENTRANCES)
def test_the_monkey_meets_no_crash_and_no_dead_end(tmp_path, entrance):
    seen = Seen()
    let_loose(tmp_path, seed=len(entrance), events=120, seen=seen, entrance=entrance)
    assert entrance in seen.scenes or entrance not in scene_names()


def test_the_monkey_notices_a_page_without_a_way_out(tmp_path, monkeypatch):
    monkeypatch.setattr(SettingsPage, "back", lambda _: None)
    with pytest.raises(DeadEnd, match="from settings"):
        let_loose(tmp_path, seed=1, events=0, seen=Seen(), entrance="settings")


def test_the_monkey_notices_a_table_that_does_not_move(tmp_path, monkeypatch):
    monkeypatch.setattr(MatchSession, "_submit", lambda *_: None)
    monkeypatch.setattr(Monkey, "_find_the_menu", Monkey._play_on)
    with pytest.raises(DeadEnd, match="do nothing"):
        let_loose(tmp_path, seed=1, events=0, seen=Seen(), entrance="play")
