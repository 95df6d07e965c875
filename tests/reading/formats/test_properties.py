"""What holds for every format."""

import subprocess
import sys
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.errors import AuthorshipError
from authorship.messages import speaking
from authorship.reading.characters import clean_characters
from authorship.reading.document import Skipped
from authorship.reading.file import Extract
from tests.reading import builders
from tests.reading.inputs import as_bytes, extracted, write, zipped

FORMATS = {
    "plain.txt": str,
    "a.md": str,
    "a.xhtml": lambda text: builders.xhtml(f"<p>{escape(text)}</p>"),
    "a.epub": lambda text: builders.epub({"a.xhtml": builders.xhtml(f"<p>{escape(text)}</p>")}),
    "a.xml": lambda text: builders.tei(f"<p>{escape(text)}</p>"),
    "a.docx": lambda text: builders.word(f"<w:p>{builders.run(escape(text))}</w:p>"),
    "a.pdf": lambda text: builders.pdf(builders.column(text, 200, 500)),
    "a.eml": lambda text: builders.mail(text, packed=True),
    "a.mbox": lambda text: builders.mailbox([builders.mail(text)]),
    "line.txt": lambda text: builders.talk([f"09:00\t甲\t{text}"]),
    "blog.txt": lambda text: builders.blog_post("kou", escape(text)),
    "a.tsv": lambda text: f"author\ttext\n甲\t{text}\n",
}
SENTENCES = st.text("あいがんァヴー雨鬱々、「」！？①Ａ", min_size=3, max_size=30).map("{}。".format)
DAMAGE = st.tuples(st.integers(0, 10**6), st.integers(0, 20), st.binary(max_size=5))


def texts_of(content, name):
    parsed = extracted(content, name)
    entries = [parsed] if isinstance(parsed, Extract) else parsed
    return [each.text for each in entries if not isinstance(each, Skipped)]


def damaged(data, position, length, filling):
    """In a zip, the damage is to one of its parts: the zip's own checksums would catch the rest."""
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = list(parts)[position % len(parts)]
        return zipped(parts | {name: damaged(parts[name], position, length, filling)})
    start = position % len(data)
    return data[:start] + filling + data[start + length :]


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
@given(sentence=SENTENCES)
def test_the_same_prose_comes_out_of_every_format(name, sentence):
    assert texts_of(FORMATS[name](sentence), name) == [sentence]


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
@given(damage=DAMAGE)
def test_a_damaged_file_gives_clean_text_or_an_error_in_both_languages(name, damage):
    try:
        texts = texts_of(damaged(as_bytes(FORMATS[name]("雨が降った。")), *damage), name)
    except AuthorshipError as error:
        english = str(error)
        with speaking("ja"):
            assert name in english and name in str(error) != english
    else:
        assert texts == list(map(clean_characters, texts))


@pytest.mark.slow
def test_a_parser_is_imported_only_for_a_file_that_needs_it(tmp_path):
    code = (
        "import sys; from authorship.reading.documents import read_text; read_text(sys.argv[1]);"
        "heavy = {'numpy', 'lxml', 'markdown_it', 'selectolax', 'pypdfium2', 'email.parser'};"
        "assert not heavy & set(sys.modules)"
    )
    path = write(tmp_path, {"a.txt": "雨が降った。"}) / "a.txt"
    subprocess.run([sys.executable, "-c", code, path], check=True)
