"""Fuzz the text cleaners, and time them on hostile input.

    python -m scripts.fuzz_reading --cases 200000

Random mixtures of notation must raise nothing but AuthorshipError, give clean characters, and keep
the sentences around them. The Aozora cleaner must take linear time on any repeated pair of them.
"""

import argparse
import random
import time
from itertools import product

from authorship.errors import AuthorshipError
from authorship.reading.characters import clean_characters
from authorship.reading.prose import clean_prose, extract_prose

FRAGMENTS = {
    ".txt": [
        *"［］＃※《》｜「」〔〕【】[]#|\n\r 　。あ漢一-=\0\u3099ﾞ",
        *[
            "［＃",
            "※［＃",
            "「［」",
            "「］」",
            "「※」は",
            "」は中見出し］",
            "［＃「",
            "\n\n",
            "\n※",
        ],
        *["［＃大見出し］", "［＃大見出し終わり］", "［＃割り注］", "に傍点", "1-1-52", "2-94-99"],
        *["U+D800", "U+3099", "U+000A", "e'", "-----\n", "\n底本「", "\n底本：", "\n入力："],
        *[
            "【テキスト中に現れる記号について】\n",
            "●目次\n",
            "あたったのは、ボランティアの皆さんです。",
        ],
    ],
    ".md": [
        *"[]()<>*_`$!|#\n あ",
        *[
            "---\n",
            "+++\n",
            "a:",
            "{{<",
            ">}}",
            "{{< quote",
            "{%",
            "{% highlight",
            "$$",
            "[^",
            "- ",
        ],
        *["@[a](", "http://", "<div>", "<!--"],
    ],
    ".html": [
        "<",
        ">",
        "あ",
        "&#",
        "<p>",
        "<div>",
        "<b>",
        "</b>",
        "<h1>",
        "<nav>",
        "<pre>",
        "<td>",
    ],
}
BEFORE, AFTER = "　初めの文がある。\n", "\n　終わりの文がある。"


def fuzz(suffix: str, cases: int, generator: random.Random) -> int:
    """The number of faults found, each of which is printed."""
    faults = 0
    for _ in range(cases):
        noise = "".join(generator.choices(FRAGMENTS[suffix], k=generator.randint(1, 25)))
        try:
            text, _ = extract_prose((BEFORE + noise + AFTER).encode(), f"a{suffix}", "utf-8")
        except AuthorshipError:
            continue
        ends_early = suffix != ".txt" or "底本" in noise or "皆さん" in noise
        lost = not ends_early and not (BEFORE.strip() in text and AFTER.strip() in text)
        if lost or text != clean_characters(text):
            faults += 1
            print(f"{suffix} {'lost prose' if lost else 'odd characters'}: {noise!r}")
    return faults


def seconds(text: str) -> float:
    start = time.process_time()
    clean_prose(f"［＃改丁］{text}")
    return time.process_time() - start


def time_repeats(repeats: int) -> int:
    """The number of patterns for which four times the length costs over ten times the time."""
    faults = 0
    for first, second in product(FRAGMENTS[".txt"], repeat=2):
        for start, unit in [("", first + second), (first, second)]:
            short = seconds(start + unit * repeats)
            if short > 0.01 and (long := seconds(start + unit * 4 * repeats)) > 10 * short:
                faults += 1
                print(f"slow: {start!r} + {unit!r} * n: {short:.2f} s, then {long:.2f} s")
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100_000, help="for each kind of file")
    parser.add_argument("--repeats", type=int, default=4_000, help="of a pattern that is timed")
    options = parser.parse_args()
    total = sum(fuzz(suffix, options.cases, random.Random(0)) for suffix in FRAGMENTS)
    total += time_repeats(options.repeats)
    print(f"{total} faults")
    raise SystemExit(bool(total))
