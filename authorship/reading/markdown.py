"""The prose of a Markdown file, with the additions that blog engines make."""

import re

from markdown_it import MarkdownIt

from authorship.reading.html import html_prose

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])

# It opens with a key, unlike prose that stands between two rules.
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?=\n*(?:#|\1|[\w\"-]{1,40}[ \t]*[:=]))(.*?)^(?:\1|\.\.\.)[ \t]*$",
    re.S | re.M,
)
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


def markdown_prose(source: str, name: str) -> tuple[str, dict[str, str]]:
    """The text without front matter, headings, code, link targets and quotations; and its title."""
    metadata = {}
    if front := _FRONT_MATTER.match(source):
        source = source[front.end() :]
        if title := _TITLE.search(front[2]):
            metadata["title"] = title[1].strip(" \t\"'")
    prose, _ = html_prose(_PARSER.render(_ENGINE_MARKUP.sub("", source)), name)
    return _LEFT_OVER.sub("", prose), metadata
