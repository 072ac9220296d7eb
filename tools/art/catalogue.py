"""Every generated picture, by its path under assets/."""

from tools.art import badges, brand, cards, icons, ornaments, owl, pictures, portraits


def files() -> dict[str, str]:
    modules = (cards, portraits, owl, icons, brand, pictures, ornaments, badges)
    return {path: text for module in modules for path, text in module.files().items()}
