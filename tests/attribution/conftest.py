import pytest

from authorship import Attributor, read_corpus
from authorship.reading.documents import read_disputed


@pytest.fixture(scope="session")
def known(sample):
    return read_corpus(sample / "known")


@pytest.fixture(scope="session")
def disputed(sample):
    """By やさしい敬体, by 硬い論説調, and in a fourth voice."""
    return [document.text for document in read_disputed([sample / "disputed"])]


@pytest.fixture(scope="session")
def fitted(known):
    return Attributor().fit(known, known.authors)
