"""The one kind of error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Something that a person can put right. The message names the place, the cause and the cure."""


class SecretError(UserError):
    """Its message quotes something hidden, so it is only for whoever gave the file."""

    def __init__(self, message: str, public: str) -> None:
        super().__init__(message)
        self.public = public
        """What the whole table may see."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The cure for a mistyped name: the nearest valid one, or else all of them."""
    by_lower = {choice.lower(): choice for choice in choices}
    if nearest := get_close_matches(word.lower(), by_lower, n=1):
        return f'Did you mean "{by_lower[nearest[0]]}"?'
    return f"Use one of: {', '.join(by_lower.values())}." if by_lower else "Remove it."
