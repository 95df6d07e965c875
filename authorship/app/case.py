"""A case: the folder that holds one inquiry's texts and answers. docs/app.md gives its layout."""

import json
import secrets
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from authorship.app.names import folder_name, numbered
from authorship.app.questions import OPENING_QUESTIONS
from authorship.errors import InputError
from authorship.files import atomic_write

FORMAT = 1
_RECORD = "case.json"
_DRAFT = ".draft-"
_ABANDONED = 24 * 3600  # seconds; a younger draft may belong to another running app


@dataclass(frozen=True)
class Case:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def changed(self) -> float:
        """When a text or answer last came or went."""
        return (self.folder / _RECORD).stat().st_mtime

    def touch(self) -> None:
        (self.folder / _RECORD).touch()

    def question(self) -> str:
        """The question that the user has in mind now."""
        asked = read_record(self.folder / _RECORD).get("question")
        if asked not in OPENING_QUESTIONS:
            raise InputError("app.error.damaged", path=str(self.folder / _RECORD))
        return asked

    def choose(self, question: str) -> None:
        write_record(self.folder / _RECORD, {"question": question})

    def draft(self) -> Path:
        """A new place for unfinished work, which no command reads and a crash may leave behind."""
        folder = self.folder / f"{_DRAFT}{secrets.token_hex(4)}"
        folder.mkdir()
        return folder

    def sweep(self) -> None:
        """Remove the drafts that a crash left."""
        for draft in self.folder.glob(f"{_DRAFT}*"):
            if time.time() - draft.stat().st_mtime > _ABANDONED:
                shutil.rmtree(draft, ignore_errors=True)

    def renamed(self, name: str) -> "Case":
        if folder_name(name) == self.name:
            return self
        return Case(self.folder.rename(_unused_folder(self.folder.parent, name)))

    def delete(self) -> None:
        """The record goes last, so that a case which cannot be emptied is still listed."""
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.name != _RECORD:
                path.unlink()
        (self.folder / _RECORD).unlink()
        self.folder.rmdir()


def list_cases(home: Path) -> list[Case]:
    """The cases in the user's folder, the one last changed first."""
    cases = (Case(record.parent) for record in home.glob(f"*/{_RECORD}"))
    return sorted(cases, key=lambda case: case.changed, reverse=True)


def create_case(home: Path, name: str, question: str) -> Case:
    case = Case(_unused_folder(home, name))
    case.folder.mkdir(parents=True)
    case.choose(question)
    return case


def read_record(path: Path) -> dict[str, Any]:
    """One of a case's JSON files, unless it is damaged or from a later release."""
    try:
        record = json.loads(path.read_bytes())
        is_later = record["format"] > FORMAT
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise InputError("app.error.damaged", path=str(path)) from error
    if is_later:
        raise InputError("app.error.later-format", path=str(path))
    return record


def write_record(path: Path, record: dict[str, Any]) -> None:
    text = json.dumps({"format": FORMAT, **record}, ensure_ascii=False, indent=2)
    with atomic_write(path) as file:
        file.write(f"{text}\n".encode())


def _unused_folder(home: Path, name: str) -> Path:
    return next(path for path in numbered(home, folder_name(name)) if not path.exists())
