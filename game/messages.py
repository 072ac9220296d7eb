"""Errors whose wording the text layer can translate later."""


def mark(message: str) -> str:
    """Flags English text for the catalogues without translating it here."""
    return message


class UserError(ValueError):
    """Bad input. Keeps its template apart from the values, so that typed text is never a format string."""

    def __init__(self, template: str, **fields: object) -> None:
        super().__init__(template)
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


def excerpt(typed: object, limit: int = 40) -> str:
    """Typed text as a message may quote it: short, on one line and printable."""
    text = str(typed)
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return shown + "…" if len(text) > limit else shown
