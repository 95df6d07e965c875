"""What a study must report of the background that the default method used."""

from authorship.attribution.default.method import choose_method
from authorship.attribution.settings import Settings
from authorship.attribution.training import seen_by_background
from authorship.cases.prepared import PreparedCorpus
from authorship.messages import Message


def background_name(corpus: PreparedCorpus, settings: Settings) -> str:
    """The one that the user gave, or else the one that these texts choose."""
    return choose_method(corpus.proses, settings).background.name


def seen_notes(corpus: PreparedCorpus, settings: Settings) -> list[Message]:
    """A note if the background was learnt from some of these works, which makes them too easy."""
    count = len(set(corpus.work_of[seen_by_background(corpus, settings)]))
    total = len(set(corpus.work_of))
    return [Message("study.note.seen", count=count, total=total)] if count else []
