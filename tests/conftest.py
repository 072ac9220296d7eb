import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_deals():
    """New matches and practice get the same cards in every run."""
    from game.session.seating import SEEDS

    SEEDS.seed(0)


@pytest.fixture
def documents(tmp_path, monkeypatch):
    """Stands in for the user's documents folder."""
    monkeypatch.setattr("game.storage.sharing.sharing_folder", lambda: tmp_path / "documents")
    return tmp_path / "documents"


@pytest.fixture
def open_game(tmp_path, documents):
    """Opens the game without a screen: `open_game(language="de", size=(1920, 1080))` returns a Driver."""
    from tools.driver import Driver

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
