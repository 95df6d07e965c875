import subprocess
import sys

import pytest

from authorship import AuthorshipError, plot, tokenize
from authorship.report.figures import StyledFigure, colour, hatch, house_style, marker, save_figure
from authorship.report.legends import file_labels, labels


def figure_of(name):
    with house_style():
        figure = StyledFigure(figsize=(3, 2))
        figure.subplots().barh([name, "b"], [1, 2])
    return figure


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_japanese_and_dollars_draw_the_same_every_time(tmp_path, ending):
    files = [tmp_path / f"{number}.{ending}" for number in range(2)]
    for file in files:
        save_figure(figure_of(r"森鷗外 $\nonsense$"), file)
    assert files[0].read_bytes() == files[1].read_bytes()


@pytest.mark.slow
def test_the_users_settings_stay():
    script = (
        "import sys, matplotlib; before = matplotlib.rcParams['font.family']\n"
        "import authorship.report.plot\n"
        "assert before == matplotlib.rcParams['font.family']\n"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_many_authors_look_different():
    assert len({(colour(index), marker(index)) for index in range(77)}) == 77
    assert len({(colour(index), hatch(index)) for index in range(56)}) == 56


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["芥川龍之介", "とても長い名前の作家である"], ["芥川龍之介", "とても…である"]),
        (["東京大学文学部の山田さんの日記", "東京大学文学部の山本さんの日記"], None),
        (["a" * 20 + middle + "z" * 20 for middle in ("1", "2", "3")], None),
        (["a" * 20 + f"{x}{'-' * 20}{y}" + "z" * 20 for x in "12" for y in "12"], None),
    ],
)
def test_shortened_names_stay_distinct(names, expected):
    shortened = labels(names, 16)
    assert len(set(shortened)) == len(names)
    assert expected in (None, shortened)


def test_a_file_keeps_its_folder_only_where_titles_are_the_same():
    names = ["甲/序.txt", "乙/序.txt", "乙/春.txt", "乙/春.txt"]
    assert file_labels(names, 30) == ["甲/序.txt", "乙/序.txt", "春", "春"]


def test_what_cannot_be_drawn_is_refused(tmp_path):
    with pytest.raises(AuthorshipError, match=r"\.png, \.svg or \.pdf"):
        save_figure(figure_of("a"), tmp_path / "figure.jpg")
    with pytest.raises(AuthorshipError, match="no figure"):
        plot(tokenize("猫"))
