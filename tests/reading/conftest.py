import pytest

from authorship.reading.documents import read_text
from authorship.reading.layouts import read_documents
from tests.reading.inputs import write


@pytest.fixture
def read(tmp_path):
    """The prose of a file with this name and content."""
    return lambda name, content, **options: read_text(
        write(tmp_path, {name: content}) / name, **options
    )


@pytest.fixture
def said(tmp_path):
    """The author and text of each document in a file with this name and content."""

    def authors_and_texts(name, content, **options):
        documents, _ = read_documents(write(tmp_path, {name: content}) / name, **options)
        return [(each.author, each.text) for each in documents]

    return authors_and_texts
