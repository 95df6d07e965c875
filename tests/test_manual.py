"""The manual's examples run and print what they show, and its links lead somewhere.

A fenced block is run: `python`, `sh`, or `console` with its output. An indented block is not.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import authorship
from authorship.cli.commands import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "corpora" / "README.md"])
TUTORIAL = ROOT / "docs" / "tutorial.md"
FIGURE = re.compile(r"\d\.\d{3}|(?<![\d,.])\d{3}(?![\d,.])")  # 0.989, or a ratio such as 286
SMALL_RATIO = re.compile(r"\b1/(\d\.\d|\d\d)\b")  # two digits, of which the last may differ


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def examples(page):
    kinds = ("python", "sh", "console")
    return [(token.info, token.content) for token in tokens(page) if token.info in kinds]


def shell(script):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-ec", script],
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{script}\n{done.stderr}"
    return done.stdout


def reading(line):
    """A line's words, and its figures, which other versions of the libraries may move a little."""
    return (
        FIGURE.sub("#", SMALL_RATIO.sub("#", line)).split(),
        pytest.approx(list(map(float, FIGURE.findall(line))), abs=0.015, rel=0.005),
        pytest.approx(list(map(float, SMALL_RATIO.findall(line))), rel=0.02),
    )


def follow(page):
    names = {}
    for kind, block in examples(page):
        if kind == "python":
            exec(compile(block, str(page), "exec"), names)
        elif kind == "sh":
            shell(block)
        else:
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                printed = [reading(line) for line in shell(command).splitlines()]
                printed = [(words, a.expected, b.expected) for words, a, b in printed]
                for line in filter(None, shown.splitlines()):
                    assert reading(line) in printed, f"{command} does not print {line}"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page) and page != TUTORIAL], ids=lambda p: p.name
)
def test_the_examples_run(page, sample, tmp_path, monkeypatch):
    shutil.copytree(sample, tmp_path / "corpora" / "sample")
    monkeypatch.chdir(tmp_path)
    follow(page)


def test_the_tutorial_runs(shared, tmp_path, monkeypatch):
    shutil.copytree(shared / "corpora" / "novels", tmp_path / "novels")  # `fetch` keeps these
    monkeypatch.chdir(tmp_path)
    follow(TUTORIAL)


def anchors(page):
    found = tokens(page)
    titles = [found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_links_lead_somewhere(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    links = filter(None, (each.attrs.get("href") or each.attrs.get("src") for each in inline))
    for link in (link for link in links if "://" not in link):
        path, _, anchor = link.partition("#")
        target = page.parent / (path or page.name)
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("docs/api.md", [f"`{name}" for name in authorship.__all__]),
        ("docs/commands.md", [f"| `{name}" for name in COMMANDS]),
        ("README.md", [f"(docs/{page.name})" for page in ROOT.glob("docs/*.md")]),
    ],
)
def test_nothing_is_left_out(page, names):
    text = (ROOT / page).read_text("utf-8")
    assert [name for name in names if name not in text] == []
