"""What the library reads from one file, for the user to look over."""

from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import authorship


class Preview(NamedTuple):
    text: str  # its beginning
    length: int  # of the whole, in characters other than white space, as reports count it
    is_whole: bool
    title: str  # if the file gives one


def preview(file: Path, most: int) -> Preview:
    """The first `most` characters of the clean text. This runs in a worker."""
    with chdir(file.parent):  # so that a message gives the file's name alone
        documents = authorship.read_texts(Path(file.name))
    text = "\n\n".join(document.text for document in documents)
    title = documents[0].metadata.get("title", "")
    return Preview(text[:most], len("".join(text.split())), len(text) <= most, title)
