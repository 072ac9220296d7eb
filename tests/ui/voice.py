class Voice:
    """Stands in for the system's speech."""

    is_speaking = False

    def __init__(self, installed):
        self.said, self.installed = [], installed

    def say(self, text, code):
        self.said.append(text)

    def stop(self):
        pass

    def has_voice(self, code):
        return self.installed


def with_voice(game, installed=True):
    game.app.narrator.speech = Voice(installed)
    return game.app.narrator.speech
