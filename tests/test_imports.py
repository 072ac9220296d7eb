"""What the layers of pyproject.toml do not hold. Imports inside functions and for typing count too."""

from graphlib import TopologicalSorter

import grimp
import pytest

from game.ui.scenes import SCENES


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("game", cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_module_lies_on_a_circle(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_no_scene_imports_another(imports):
    scenes = {path.partition(":")[0] for path in SCENES.values()}
    assert {(scene, other) for scene in scenes for other in imports[scene] & scenes} == set()
