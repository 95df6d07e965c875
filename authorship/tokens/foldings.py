"""Foldings: characters that mark an edition or a typesetter, and what each is counted as."""

import re
from dataclasses import dataclass
from functools import cached_property

from authorship.reading.kanji import OLD_TO_NEW

# Each variant, and then its usual form.
_TYPOGRAPHIC = (
    "，、 ．。 ,、 .。 "  # a journal's punctuation
    "─― ━― ⋯… ‥… 〝“ 〟” 〞” ·・ ∙・"
)
_STOPS = "，．,."
_LATIN = "!-~０-９Ａ-Ｚａ-ｚ"


@dataclass(frozen=True)
class Foldings:
    """Each character of `variants` is counted as the one at its place in `forms`."""

    variants: str
    forms: str

    def __call__(self, text: str) -> str:
        """The folded text, which is as long as it was."""
        return self._pattern.sub(lambda found: self._table[found[0]], text)

    def __repr__(self) -> str:
        return f"Foldings({len(self.variants)} characters)"

    @cached_property
    def _table(self) -> dict[str, str]:
        return dict(zip(self.variants, self.forms, strict=True))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """A comma or a point is punctuation only after Japanese: not in 1,000 or Node.js or ...."""
        stops = re.escape("".join(each for each in self.variants if each in _STOPS))
        if not stops:
            return re.compile(f"[{re.escape(self.variants)}]")
        in_latin = f"(?<![{stops}])|(?<![{_LATIN}].)(?![.,])|(?<=[，．])(?![{_LATIN}])"
        return re.compile(f"[{re.escape(self.variants)}](?:{in_latin})")


OLD_KANJI = Foldings("".join(OLD_TO_NEW), "".join(OLD_TO_NEW.values()))
FOLDINGS = Foldings(
    OLD_KANJI.variants + "".join(pair[0] for pair in _TYPOGRAPHIC.split()),
    OLD_KANJI.forms + "".join(pair[1] for pair in _TYPOGRAPHIC.split()),
)
