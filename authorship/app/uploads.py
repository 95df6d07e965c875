"""Receiving a batch of files from the browser, one request each, within the stated limits."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from authorship.app.names import numbered, upload_name
from authorship.errors import InputError
from authorship.reading.limits import FILE_BYTES, MEGABYTE

BATCH_BYTES = 1_000 * MEGABYTE
MOST_TEXTS = 10_000  # files in a batch, and texts in a case
LIMITS = {"file": FILE_BYTES // MEGABYTE, "batch": BATCH_BYTES // MEGABYTE, "texts": MOST_TEXTS}
RECEIVED = "received"  # the folder of a draft into which files arrive
_DEEPEST = 8  # folders


@dataclass
class Upload:
    draft: Path
    files: int = 0
    size: int = 0

    def receive(self, path: str, size: int, stream: IO[bytes]) -> None:
        """Store one file under its own path, made harmless, and never over another."""
        self.files, self.size = self.files + 1, self.size + size
        if size > FILE_BYTES or self.size > BATCH_BYTES or self.files > MOST_TEXTS:
            raise InputError("app.error.too-much", **LIMITS)
        *folders, name = map(upload_name, path.split("/"))
        if len(folders) > _DEEPEST:
            raise InputError("app.error.too-deep", name=path, limit=_DEEPEST)
        folder = self.draft.joinpath(RECEIVED, *folders)
        folder.mkdir(parents=True, exist_ok=True)
        choices = numbered(folder, Path(name).stem, Path(name).suffix)
        with next(each for each in choices if not each.exists()).open("xb") as file:
            shutil.copyfileobj(stream, file)
