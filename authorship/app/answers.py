"""The answers that a case keeps: each a folder with the report, its data and how it was asked."""

import secrets
import shutil
import warnings
from contextlib import chdir, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

import authorship
from authorship.app.case import Case, read_record, write_record
from authorship.app.questions import Inquiry
from authorship.app.shelves import fingerprint
from authorship.errors import InputError
from authorship.messages import current_language, say
from authorship.progress import notify
from authorship.report.command_line import command_line

REPORT = "report.html"
FILES = (REPORT, "result.csv", "result.json")
_FOLDER, _RECORD = "answers", "answer.json"


@dataclass(frozen=True)
class Answer:
    folder: Path
    inquiry: Inquiry
    asked: datetime
    language: str
    fingerprint: str  # of the texts as they were then
    warnings: list[str]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def command(self) -> str:
        return full_command(self.inquiry, self.language)

    def is_current(self, case: Case) -> bool:
        """Whether the texts are still those that it was given."""
        return self.fingerprint == fingerprint(case, self.inquiry.inputs)

    def delete(self) -> None:
        shutil.rmtree(self.folder)


def full_command(inquiry: Inquiry, language: str) -> str:
    return command_line([*inquiry.arguments(), "--report", REPORT, "--lang", language])


def list_answers(case: Case) -> list[Answer]:
    """The latest first. One whose record cannot be read is left alone on disk."""
    answers = []
    for record in case.folder.glob(f"{_FOLDER}/*/{_RECORD}"):
        with suppress(InputError, LookupError, TypeError, ValueError):
            answers.append(_read_answer(record))
    return sorted(answers, key=lambda answer: answer.asked, reverse=True)


def answer_folder(case: Case, question: str) -> Path:
    """Where a new answer will lie: answers/20270102-0930-attribute-5f3a"""
    return case.folder / _FOLDER / f"{datetime.now():%Y%m%d-%H%M}-{question}-{secrets.token_hex(2)}"


def write_answer(case: Case, inquiry: Inquiry, draft: Path) -> None:
    """Ask the library, and fill the draft of an answer's folder. This runs in a worker."""
    from authorship.report.formats import render

    language, texts = current_language(), fingerprint(case, inquiry.inputs)
    with chdir(case.folder), warnings.catch_warnings(record=True) as caught:
        result = inquiry.answer()
        notify(say("app.job.reporting"))
        command = full_command(inquiry, language)
        authorship.write_report(
            result, draft / REPORT, language, inputs=inquiry.inputs, command=command
        )
    for form in ("csv", "json"):
        (draft / f"result.{form}").write_bytes(render(result, form).encode())
    record = {
        "release": authorship.__version__,
        "asked": datetime.now().astimezone().isoformat(),
        "inquiry": asdict(inquiry),
        "language": language,
        "fingerprint": texts,
        "warnings": [str(each.message) for each in caught],
    }
    write_record(draft / _RECORD, record)


def keep_answer(case: Case, draft: Path, folder: Path) -> None:
    """A finished draft becomes an answer in one step. Only the latest check is kept."""
    folder.parent.mkdir(exist_ok=True)
    draft.rename(folder)
    for check in [each for each in list_answers(case) if each.inquiry.question == "check"][1:]:
        check.delete()


def _read_answer(path: Path) -> Answer:
    record = read_record(path)
    inquiry = Inquiry(**record["inquiry"])
    if not inquiry.is_ours():
        raise ValueError(inquiry)
    asked = datetime.fromisoformat(record["asked"]).astimezone()
    return Answer(
        path.parent, inquiry, asked, record["language"], record["fingerprint"], record["warnings"]
    )
