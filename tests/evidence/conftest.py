import pytest

from authorship import Attributor, read_corpus
from authorship.reading.documents import read_disputed


@pytest.fixture(scope="session")
def known(sample):
    return read_corpus(sample / "known")


@pytest.fixture(scope="session")
def disputed(sample):
    """In the gentle voice, in the formal voice, and in a fourth."""
    return read_disputed(sample / "disputed")


@pytest.fixture(scope="session")
def model(known):
    return Attributor().fit(known.texts, known.authors).fitted_model()
