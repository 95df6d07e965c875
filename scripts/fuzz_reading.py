"""Fuzz the readers of text formats, and time them on repetitive input.

    python -m scripts.fuzz_reading --cases 200000

Random mixtures of a format's notation must raise nothing but AuthorshipError, and give clean
characters. Aozora and web notation must also keep the sentences around them. Every reader must take
linear time on any repeated pair of its fragments.
"""

import argparse
import random
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, product
from typing import NamedTuple

from authorship.errors import AuthorshipError
from authorship.reading.characters import clean_characters
from authorship.reading.contents import parse_file
from authorship.reading.document import Skipped
from authorship.reading.file import Extract, File, ReadingOptions


class Format(NamedTuple):
    suffix: str
    opening: str
    fragments: list[str]
    keeps_sentences: Callable[[str], bool] = lambda noise: False


def fragments(characters: str, *longer: str) -> list[str]:
    """Single characters, and longer fragments with ¦ between them."""
    return [*characters, *"¦".join(longer).split("¦")]


BEFORE, AFTER = "　初めの文がある。\n", "\n　終わりの文がある。"
FORMATS = {
    "aozora": Format(
        ".txt",
        BEFORE + "［＃改丁］",
        fragments(
            "［］＃※《》｜「」〔〕【】[]#|\n\r 　。あ漢一-=\0\u3099ﾞ",
            "［＃¦※［＃¦「［」¦「］」¦「※」は¦」は中見出し］¦［＃「¦\n\n¦\n※¦［＃大見出し］",
            "［＃大見出し終わり］¦［＃割り注］¦に傍点¦1-1-52¦2-94-99¦U+D800¦U+3099¦U+000A¦e'",
            "-----\n¦\n底本「¦\n底本：¦\n入力：¦【テキスト中に現れる記号について】\n¦●目次\n",
            "あたったのは、ボランティアの皆さんです。",
        ),
        lambda noise: "底本" not in noise and "皆さん" not in noise,
    ),
    "web": Format(
        ".txt",
        BEFORE,
        fragments(
            "｜|《》≪≫（）()[]> あ漢\n@&;.a1",
            "[[rb:¦]]¦[chapter:¦[b:¦<i1|¦<H1>¦</H1>¦http://¦&#¦@a",
        ),
        lambda noise: True,
    ),
    "pasted": Format(
        ".txt",
        BEFORE,
        fragments(
            "\n >-:@あ。1　━",
            "From: a\n¦To: a@b.c\n¦ a@b\n¦\n>あ¦\n-- \n¦wrote:¦9:00¦\n- 1 -\n¦\n2\n¦\n3\n¦RT @a",
        ),
    ),
    "mail": Format(
        ".mbox",
        "From a 2026\nFrom: a@example.org\n",
        fragments(
            '\n ;<>"(あ\x1b',
            "Subject: ¦=?utf-8?B?¦?=¦From: ¦\nFrom a\n¦\x1b$B¦--a\n¦charset=",
            "Content-Type: multipart/mixed; boundary=a\n¦Content-Type: text/html",
            "Content-Transfer-Encoding: base64\n¦Content-Transfer-Encoding: quoted-printable\n",
        ),
    ),
    "line": Format(
        ".txt",
        "[LINE] トーク履歴\n",
        fragments('\n\t "あ', "\n09:00¦\n09:00\t甲\t¦\n2026/05/01(金)¦[写真]"),
    ),
    "blog": Format(
        ".txt",
        "AUTHOR: a\nTITLE: b\n-----\n",
        fragments("\nA :あ", "BODY:\n¦-----\n¦--------\n¦COMMENT:\n¦<p>"),
    ),
    "table": Format(".tsv", "author\ttext\n", fragments('\n\r\t" あ', '""')),
    "markdown": Format(
        ".md",
        BEFORE,
        fragments(
            "[]()<>*_`$!|#\n あ",
            "---\n¦+++\n¦a:¦{{<¦>}}¦{{< quote¦{%¦{% highlight¦$$¦[^¦- ¦@[a](¦http://¦<div>¦<!--",
        ),
    ),
    "html": Format(
        ".html",
        BEFORE,
        fragments(
            "<> aあ※",
            "&#¦<p>¦<div>¦<b>¦</b>¦<h1>¦<nav>¦<pre>¦<td>¦<a ¦/>¦<![CDATA[¦<h3>コメント</h3>",
            '<p class="comment">¦<div class="main_text">¦<i class="notes">',
            '<i class="warichu">¦</i>',
        ),
    ),
}


def read(form: Format, content: str) -> list[str]:
    """The texts in a file, or none if it is refused."""
    name = f"a{form.suffix}"
    with suppress(AuthorshipError):
        parsed = parse_file(File(content.encode(), name, name, ReadingOptions("utf-8")))
        entries = [parsed] if isinstance(parsed, Extract) else parsed
        return [entry.text for entry in entries if not isinstance(entry, Skipped)]
    return []


def misreadings(form: Format, cases: int) -> Iterator[str]:
    generator = random.Random(0)
    for _ in range(cases):
        noise = "".join(generator.choices(form.fragments, k=generator.randint(1, 25)))
        text = "\n".join(read(form, form.opening + noise + AFTER))
        if text != clean_characters(text):
            yield f"odd characters: {noise!r}"
        if form.keeps_sentences(noise) and not (BEFORE.strip() in text and AFTER.strip() in text):
            yield f"lost prose: {noise!r}"


def seconds(form: Format, content: str) -> float:
    start = time.process_time()
    read(form, form.opening + content)
    return time.process_time() - start


def slow_patterns(form: Format, repeats: int) -> Iterator[str]:
    """Those for which four times the length costs over ten times the time."""
    for first, second in product(form.fragments, repeat=2):
        for start, unit in [("", first + second), (first, second)]:
            short = seconds(form, start + unit * repeats)
            if short > 0.01 and (long := seconds(form, start + unit * 4 * repeats)) > 10 * short:
                yield f"slow: {start!r} + {unit!r} * n: {short:.2f} s, then {long:.2f} s"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("formats", nargs="*", default=FORMATS, help=", ".join(FORMATS))
    parser.add_argument("--cases", type=int, default=100_000, help="for each format")
    parser.add_argument("--repeats", type=int, default=4_000, help="of a pattern that is timed")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    total = 0
    for name in options.formats:
        form = FORMATS[name]
        for fault in chain(misreadings(form, options.cases), slow_patterns(form, options.repeats)):
            total += 1
            print(name, fault, flush=True)
    print(f"{total} faults")
    return int(total > 0)


if __name__ == "__main__":
    raise SystemExit(main())
