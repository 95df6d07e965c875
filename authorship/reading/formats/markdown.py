"""The prose of a Markdown file, with the additions that blog engines make."""

import json
import re
from contextlib import suppress

from markdown_it import MarkdownIt

from authorship.reading.characters import clean_characters
from authorship.reading.file import Extract, File
from authorship.reading.formats.html import html_text
from authorship.reading.limits import MARKUP_BYTES, check_size
from authorship.reading.prose import clean_prose

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])

# It opens with a key, unlike prose that stands between two rules.
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?=\n*(?:#|\1|[\w\"-]{1,40}[ \t]*[:=]))(.*?)^(?:\1|\.\.\.)[ \t]*$",
    re.S | re.M,
)
_JSON_FRONT_MATTER = re.compile(r'\s*(?=\{\s*")')  # Hugo's
_TITLE = re.compile(r"^title[ \t]*[:=](.+)", re.M)
_ENGINE_MARKUP = re.compile(
    r"""
      \{\{[<%]\ *([\w-]{0,20}(?:quote|highlight|code))\b(?:[^{]|\{(?!\{[<%]))*
      \{\{[<%]\ */\1\ *[>%]\}\}                                  # Hugo: quotations and code
    | \{%\ *(highlight|blockquote|codeblock)\b(?:[^{]|\{(?!%))*\{%\ *end\2\ *%\}  # Liquid: the same
    | \{\{[<%](?:[^{}]|\{(?!\{))*\}\} | \{%[^{}]*%\}             # their other tags
    | ^:::.* | @\[\w+\]\([^()\s]*\)                              # Zenn and Qiita: boxes and cards
    | ^\$\$[^$]*\$\$                                             # formulas
    | \[\^[^\[\]\s]+\]:?                                         # footnote marks
    """,
    re.M | re.X,
)
_LEFT_OVER = re.compile(
    r"""
      https?://[!-~]+
    | \*\*                                 # CommonMark does not see emphasis in は**「猫」**だ
    | \$(?=[A-Za-z\\])[ -#%-~]{1,200}\$    # a formula within a line
    """,
    re.X,
)


def parse(file: File) -> Extract:
    """The text without front matter, headings, code, link targets and quotations; and its title."""
    check_size(file.location, len(file.data), MARKUP_BYTES, "markup")
    title, source = _split_front_matter(clean_characters(file.text))
    text = html_text(_PARSER.render(_ENGINE_MARKUP.sub("", source)), file.location)
    return clean_prose(_LEFT_OVER.sub("", text), {"title": title} if title else {})


def _split_front_matter(source: str) -> tuple[str, str]:
    """The title that it gives, and what follows it."""
    if front := _FRONT_MATTER.match(source):
        title = _TITLE.search(front[2])
        return title[1].strip(" \t\"'") if title else "", source[front.end() :]
    if start := _JSON_FRONT_MATTER.match(source):
        with suppress(ValueError, RecursionError):
            fields, end = json.JSONDecoder().raw_decode(source, start.end())
            return clean_characters(str(fields.get("title", ""))), source[end:]
    return "", source
