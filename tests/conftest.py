import math
import os
import random
from datetime import date, datetime, time, timedelta
from itertools import count
from types import SimpleNamespace

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from hypothesis import settings

from tests.today import TODAY
from tests.ui.voice import Voice

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_deals():
    """New matches and practice get the same cards in every run."""
    from game.session.seating import SEEDS

    SEEDS.seed(0)
    random.seed(0)


@pytest.fixture(autouse=True)
def same_day():
    """It is always TODAY, matches begin a second apart, and nothing happens just because the machine is slow."""

    class Day(date):
        @staticmethod
        def today():
            return TODAY

    starts = (datetime.combine(TODAY, time(12)) + timedelta(seconds=passed) for passed in count())
    # Not the test's own `monkeypatch`, which some tests undo.
    with pytest.MonkeyPatch.context() as patch:
        for module in ("session.user", "storage.store", "ui.scenes.family.wording"):
            patch.setattr(f"game.{module}.date", Day)
        patch.setattr("game.session.seating.datetime", SimpleNamespace(now=starts.__next__))
        patch.setattr("game.storage.store._LOOK_AFTER_EVERY", math.inf)
        patch.setattr("game.storage.writer.LOCK_TIMEOUT", 60)
        yield


@pytest.fixture
def documents(tmp_path, monkeypatch):
    """Stands in for the user's documents folder."""
    monkeypatch.setattr("game.storage.sharing.sharing_folder", lambda: tmp_path / "documents")
    return tmp_path / "documents"


@pytest.fixture
def open_game(tmp_path, documents, monkeypatch):
    """Opens the game without a screen: `open_game(language="de", size=(1920, 1080))` returns a Driver."""
    from tools.driver import Driver

    # The system's speech answers on a thread, sooner or later.
    monkeypatch.setattr("game.ui.kit.speech.Speech", lambda _: Voice(installed=True))
    drivers = []

    def opened(folder=tmp_path / "data", **options):
        drivers.append(Driver(folder, **options))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.close()


@pytest.fixture
def user(tmp_path):
    from game.session.user import User
    from game.storage.store import Store

    store = Store(tmp_path / "data")
    yield User(store)
    store.close()
