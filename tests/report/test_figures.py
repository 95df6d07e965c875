import subprocess
import sys

import pytest

from authorship import AuthorshipError, plot, tokenize
from authorship.report.figures import StyledFigure, colour, hatch, house_style, marker, save_figure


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


def test_the_users_settings_stay():
    script = (
        "import sys, matplotlib; before = matplotlib.rcParams['font.family']\n"
        "import authorship.report.plots\n"
        "assert before == matplotlib.rcParams['font.family']\n"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_many_authors_look_different():
    assert len({(colour(index), marker(index)) for index in range(77)}) == 77
    assert len({(colour(index), hatch(index)) for index in range(56)}) == 56


def test_what_cannot_be_drawn_is_refused(tmp_path):
    with pytest.raises(AuthorshipError, match=r"\.png, \.svg or \.pdf"):
        save_figure(figure_of("a"), tmp_path / "figure.jpg")
    with pytest.raises(AuthorshipError, match="no figure"):
        plot(tokenize("猫"))
