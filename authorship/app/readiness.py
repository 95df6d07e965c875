"""Whether a case has the texts that a question needs."""

from authorship.app.case import Case
from authorship.app.questions import QUESTIONS
from authorship.app.shelves import DISPUTED, KNOWN, list_texts
from authorship.messages import Message


def known_authors(case: Case) -> list[str]:
    return list(dict.fromkeys(text.author for text in list_texts(case, KNOWN) if text.author))


def what_is_missing(case: Case, question: str) -> list[Message]:
    needs, missing = QUESTIONS[question], []
    fewest = 2 if question == "cluster" else 0 if needs.texts == "none" else 1
    if len(list_texts(case, DISPUTED)) < fewest:
        missing.append(Message("app.missing.texts", count=fewest))
    if len(known_authors(case)) < needs.authors:
        missing.append(Message("app.missing.authors", count=needs.authors))
    return missing
