"""The answers of `verify` as tables."""

from collections import Counter, defaultdict

from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.evidence.verify.results import ErrorRates, Verification, Verifications
from authorship.messages import has_phrase, say
from authorship.report import reasons
from authorship.report.ratios import plain_ratio
from authorship.report.reasons import MOST_REASONS
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

MOST_LENGTHS = 4  # for which Cllr and a Tippett plot are given
_ERRORS = {"yes": "false_accept", "no": "false_reject"}  # the one way each answer can be wrong
_IMPOSTORS = {  # by whether the corpus gave any, and whether the background did
    (True, True): "both",
    (True, False): "corpus",
    (False, True): "background",
    (False, False): "nobody",
}
_FIELDS = ("text", "author", "answer", "likelihood_ratio", "length", "copy_of", "reason")


def tables(result: Verifications) -> list[Table]:
    is_long = len(result) > MOST_REASONS
    rows = [
        (name, word(a), reasons.ratio_of(a), *[reasons.brief_reason(a)] * is_long, error_cell(a))
        for name, a in zip(reasons.text_names(result), result, strict=True)
    ]
    columns = headings("verdict", f"text answer ratio {'cause' * is_long} error")
    notes = [*reasons.reason_notes(result), *reading_notes(result)]
    answers = Table(title(result), columns, rows, notes)
    return [*([_summary(result)] if is_long else []), answers, *_validation(result)]


def data(result: Verifications) -> Table:
    rows: list[list[Cell]] = [
        [
            *(getattr(each, name) for name in _FIELDS),
            *(each.bounds or (None, None)),
            *(_error_share(each) if each.answer == answer else None for answer in _ERRORS),
            each.cause,
        ]
        for each in result
    ]
    columns = [*_FIELDS, "lowest_ratio", "highest_ratio", *_ERRORS.values(), "cause"]
    return Table(title(result), columns, rows)


def reason(answer: Verification) -> str:
    own = f"verify.reason.{answer.cause}"
    key = own if has_phrase(own) else f"verdict.reason.{answer.cause}"
    return reasons.full_reason(key, answer, person(answer.author), decisive=DECISIVE)


def person(author: str) -> str:
    return say("verify.unnamed") if author == "" else str(author)


def title(result: Verifications) -> str:
    return say("verify.title", author=person(result.author))


def word(answer: Verification) -> str:
    return say(f"verify.word.{answer.answer}")


def conclusions(result: Verifications) -> list[str]:
    return [say(f"verify.headline.{each.answer}") for each in result]


def error_cell(answer: Verification) -> str | None:
    """False accepts beside a yes, and false rejects beside a no."""
    if (error := _ERRORS.get(answer.answer)) is None:
        return None
    if answer.rates is None:
        return say("verdict.not-measured")
    return say(f"verify.rate.{error}", **vars(getattr(answer.rates, error)))


def error_sentence(answer: Verification) -> str | None:
    """How often held-out passages got this answer, where that bears on it."""
    rates, error = answer.rates, _ERRORS.get(answer.answer)
    if rates is None:
        return error and say("verdict.no-record")
    if error:
        return say(f"verify.errors.{error}", length=rates.length, **vars(getattr(rates, error)))
    shares = {"own": rates.own_undecided.share, "others": rates.impostor_undecided.share}
    is_weak = answer.cause == "weak"
    return say("verify.errors.undecided", length=rates.length, **shares) if is_weak else None


def reading_notes(result: Verifications) -> list[str]:
    """What the ratio means, and whom the person was compared with."""
    bounds = next((each.bounds for each in result if each.bounds), None)
    if bounds is None:
        return []
    return [
        say("verify.ratio-note", author=person(result.author)),
        say("verify.bounds", low=plain_ratio(bounds[0]), high=plain_ratio(bounds[1])),
        reasons.sentences(
            impostors(result), reasons.background_note(result.settings["background"])
        ),
    ]


def impostors(result: Verifications) -> str:
    corpus, background = result.corpus_impostors, result.impostors - result.corpus_impostors
    whose = _IMPOSTORS[corpus > 0, background > 0]
    return say(f"verify.impostors.{whose}", corpus=corpus, background=background)


def by_trials(result: Verifications) -> dict[ErrorRates, list[Verification]]:
    """The answers, grouped by their error rates: the few largest groups, by length."""
    groups = defaultdict(list)
    for each in result:
        if each.rates:
            groups[each.rates].append(each)
    largest = sorted(groups, key=lambda rates: -len(groups[rates]))[:MOST_LENGTHS]
    return {rates: groups[rates] for rates in sorted(largest, key=lambda rates: rates.length)}


def pooling(rates: ErrorRates) -> str:
    return say(f"verify.pooled.{rates.measured_on}")


def validation_notes(result: Verifications) -> list[str]:
    measured = {each.rates for each in result if each.rates}
    notes = [say(f"verify.measured.{whose}") for whose in {rates.measured_on for rates in measured}]
    notes.append(say("verify.cllr-note"))
    return notes + [say("verify.some-lengths", count=MOST_LENGTHS)] * (len(measured) > MOST_LENGTHS)


def _error_share(answer: Verification) -> float | None:
    return getattr(answer.rates, _ERRORS[answer.answer]).share if answer.rates else None


def _summary(result: Verifications) -> Table:
    counts = Counter((word(each), reasons.brief_cause(each)) for each in result)
    rows = [(*conclusion, count) for conclusion, count in counts.most_common()]
    return Table(
        say("verdict.summary", count=len(result)), headings("verdict", "answer cause texts"), rows
    )


def _validation(result: Verifications) -> list[Table]:
    rows = [(rates.length, rates.false_reject.works, rates.cllr) for rates in by_trials(result)]
    columns, notes = headings("verdict", "length works cllr"), validation_notes(result)
    return [Table(say("verify.validation"), columns, rows, notes)] if rows else []
