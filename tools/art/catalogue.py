"""Every generated picture, by its path under assets/."""

from tools.art import cards, portraits


def files() -> dict[str, str]:
    modules = (cards, portraits)
    return {path: text for module in modules for path, text in module.files().items()}
