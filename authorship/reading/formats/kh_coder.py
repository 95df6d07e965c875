"""KH Coder's tags, which part a text file into sections: <H1>第一章</H1>."""

import re

_HEADING = re.compile(r"<([Hh][1-5])>[^<\n]*</[Hh][1-5]>\n?")


def strip_heading_tags(text: str) -> str:
    """The text without the tags, and without the titles between them."""
    return _HEADING.sub("", text) if "<" in text else text
