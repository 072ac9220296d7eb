import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(folder):
    """Starts the game again on the same folder, once the earlier copies have written everything."""
    stores = []

    def launch(**options):
        # Closing an old copy again would write back the matches that a later one has removed.
        for store in stores[:-1]:
            store._writer.flush()
        for store in stores[-1:]:
            store.close()
        stores.append(Store(folder, **options))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()
