"""What `attribute`, `verify` and `rolling` all say about an answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from authorship.attribution.rules import LEAST_KNOWN, SHORTEST_TEXT
from authorship.attribution.verdicts import Attribution, Passage
from authorship.messages import Message, listed, say
from authorship.report.ratios import times_as_likely, worded_ratio

if TYPE_CHECKING:
    from authorship.evidence.verify.results import Verification

Answer: TypeAlias = Union[Attribution, "Verification"]

MOST_REASONS = 20  # with more answers, a table opens with a summary and gives only brief reasons
_MOST_SOURCES = 3


def full_reason(key: str, answer: Answer, author: str, **fields: Any) -> str:
    """The phrase `key` for the answer's cause, and then whatever else bears on the answer."""
    fields |= {"author": author, "length": answer.length, "copy_of": answer.copy_of}
    fields["ways"] = [Message(f"verdict.way.{way}") for way in answer.differences]
    if (ratio := answer.likelihood_ratio) is not None:
        fields |= {"ratio": ratio_of(answer), "times": times_as_likely(ratio, answer.bounds)}
    keys = [key]
    if answer.differences and answer.cause != "other-kind":
        keys.append("verdict.differs")
    if answer.copy_of is not None and answer.cause not in ("copy", "known-elsewhere"):
        keys.append("verdict.also-known")
    said = [say(each, shortest=SHORTEST_TEXT, least=LEAST_KNOWN, **fields) for each in keys]
    return sentences(*said, *set_aside_notes(answer.set_aside))


def ratio_of(answer: Answer) -> str | None:
    ratio = answer.likelihood_ratio
    return None if ratio is None else worded_ratio(ratio, answer.bounds)


def brief_cause(answer: Answer) -> str:
    return say(f"verdict.cause.{answer.cause}")


def brief_reason(answer: Answer) -> str:
    """`full_reason` in a few words."""
    said = [brief_cause(answer)]
    if answer.differences and answer.cause != "other-kind":
        said.append(say("verdict.brief.differs"))
    if answer.set_aside and answer.likelihood_ratio is not None:
        said.append(say("verdict.brief.aside"))
    return listed(said)


def set_aside_notes(passages: Sequence[Passage]) -> list[str]:
    """How many characters were set aside, and which known texts have most of them."""
    notes = []
    for cause in dict.fromkeys(each.cause for each in passages):
        sizes = Counter[str]()
        for each in passages:
            if each.cause == cause:
                sizes[each.source or ""] += each.end - each.start
        sources = listed([name for name, _ in sizes.most_common()], _MOST_SOURCES)
        notes.append(say(f"verdict.aside.{cause}", count=sizes.total(), sources=sources))
    return notes


def reason_notes(answers: Sequence[Answer]) -> list[str]:
    """Each text's reason or, where the texts are many, how many have something to note."""
    notes = _each_reason(answers) if len(answers) <= MOST_REASONS else _counted_reasons(answers)
    short = [each.length for each in answers if each.cause == "short"]
    if sum(short) >= SHORTEST_TEXT:
        notes.append(say("verdict.try-together", count=len(short)))
    return notes


def _each_reason(answers: Sequence[Answer]) -> list[str]:
    pairs = zip(text_names(answers), answers, strict=True)
    return [say("verdict.about", subject=name, sentence=each.reason) for name, each in pairs]


def _counted_reasons(answers: Sequence[Answer]) -> list[str]:
    counts = {
        "some-set-aside": sum(bool(each.set_aside) for each in answers),
        "some-differ": sum(bool(each.differences) for each in answers),
    }
    notes = [say(f"verdict.{key}", count=count) for key, count in counts.items() if count]
    return [*notes, say("verdict.reasons-elsewhere")]


def text_names(answers: Iterable[Answer]) -> list[str]:
    numbered = enumerate(answers, 1)
    return [each.text or say("verdict.unnamed-text", number=n) for n, each in numbered]


def tally(conclusions: Iterable[str], most: int = 8) -> str:
    """A (12), B (3): the commonest first."""
    counts = Counter(conclusions).most_common()
    return listed([say("verdict.tally", what=what, count=count) for what, count in counts], most)


def background_note(name: str) -> str:
    return say("verdict.background", name=say(f"background.{name}"))


def sentences(*said: str) -> str:
    return say("verdict.between-sentences").join(said)
