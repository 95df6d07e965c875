"""Translating what is written in English outside the catalogue: help texts and Click's errors.

As with gettext, the English text itself finds its entry. So a help text that has been changed is
shown in English, and fails a test, until its Japanese has been changed too.
"""

import re
from string import Formatter

from authorship.messages import current_language, phrases, say

_AREA = "help"


def translate(english: str) -> str:
    """The sentence or paragraph in the current language, or as it is if it has no entry."""
    if current_language() == "en":
        return english
    for name, phrase in phrases(_AREA).items():
        if phrase["en"] == english:
            return say(f"{_AREA}.{name}")
    for name, phrase in phrases(_AREA).items():
        if "{" in phrase["en"] and (found := re.fullmatch(_pattern(phrase["en"]), english)):
            fields = {field: translate(text) for field, text in found.groupdict().items()}
            return say(f"{_AREA}.{name}", **fields)
    return english


def _pattern(phrase: str) -> str:
    """What matches the phrase with anything in its {fields}."""
    parts = Formatter().parse(phrase)
    return "".join(
        re.escape(text) + (f"(?P<{name}>.*?)" if name else "") for text, name, *_ in parts
    )
