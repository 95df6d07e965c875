import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]

os.environ["AUTHORSHIP_LANG"] = "en"  # whatever the locale, and in subprocesses too


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker("real_corpora")


@pytest.fixture(scope="session")
def shared():
    """The real corpora and reference data, where they lie beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("the real corpora are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def sample():
    """The sample corpus: known/AUTHOR/*.txt and disputed/*.txt."""
    return ROOT / "corpora" / "sample"


@pytest.fixture
def symlink():
    """Makes a symbolic link, or skips the test: Windows and Wine often cannot."""

    def symlink(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("this system makes no symbolic links")
        return link

    return symlink
