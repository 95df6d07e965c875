import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

import authorship
from authorship.errors import InputError
from authorship.messages import Message, areas, has_phrase, phrases, speaking

PACKAGE = Path(authorship.__file__).parent


def fields(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


@pytest.mark.parametrize("area", sorted(areas()))
def test_both_languages_give_the_same_figures(area):
    differing = [
        key for key, each in phrases(area).items() if fields(each["en"]) != fields(each["ja"])
    ]
    assert phrases(area) and differing == []


def test_every_key_in_the_source_is_worded():
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html")]
    call = r'(?:say|Message|Error|unknown_name|check_count)\(\s*"([a-z_-]+\.[\w.-]*\w)"(?! ?~)'
    keys = {key for path in sources for key in re.findall(call, path.read_text("utf-8"))}
    assert len(keys) > 100
    assert sorted(key for key in keys if not has_phrase(key)) == []


def test_an_error_is_worded_when_it_is_read_even_after_a_worker_sent_it():
    error = pickle.loads(pickle.dumps(InputError("cases.group-count", texts=3, given=2)))
    assert str(error) == "There are 3 texts but 2 groups. Give one per text."
    with speaking("ja"):
        assert str(error).startswith("文章は 3 件ですが")


def test_a_list_is_joined_as_its_language_does():
    message = Message("cases.author-types", kinds=["int", "str"])
    assert "int, str" in str(message)
    with speaking("ja"):
        assert "int、str" in str(message)
