"""Commands as a user would type them."""

import re


def _word(word: object) -> str:
    """Double quotes are the only ones that every shell reads."""
    text = str(word)
    return text if re.fullmatch(r"[\w@+=:,./\\-]+", text) else f'"{text}"'


def command(*words: object) -> str:
    return " ".join(["pitchlab", *map(_word, words)])
