"""The scene that a profile opens on."""

from game.session.user import User
from game.ui.kit.scene import Scene, SceneManager


def home(scenes: SceneManager, user: User) -> Scene:
    if user.settings.opens_on in ("journey", "menu"):
        return scenes.create(user.settings.opens_on)
    if user.store.is_newcomer:
        return scenes.create("welcome")
    # A profile from before the first screen: "Teach me" switched reading aloud on.
    is_learner = user.settings.read_aloud and any(key.startswith("lesson:") for key in user.profile.stars)
    return scenes.create("journey" if is_learner else "menu")
