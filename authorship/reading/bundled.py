"""Where the sample corpus and the manifests are."""

from pathlib import Path


def corpora_folder() -> Path:
    """The corpora folder: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "corpora"
    return installed if installed.is_dir() else package.parent / "corpora"
