"""Every generated picture, by its path under assets/."""

from tools.art import badges, brand, cards, icons, maps, ornaments, owl, pictures, portraits, souvenirs, start


def files() -> dict[str, str]:
    modules = (cards, portraits, owl, icons, brand, pictures, ornaments, badges, maps, souvenirs, start)
    return {path: text for module in modules for path, text in module.files().items()}
