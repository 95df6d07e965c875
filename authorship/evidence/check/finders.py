"""Everything that `check` looks for.

To add a kind of finding, write a function from an `Inspection` to its `Finding`s, list it here, and
word `KIND.title`, `KIND.message` and `KIND.remedy` in report/wording/check.toml.
"""

from collections.abc import Callable, Iterable

from authorship.evidence.check import authors, marks, passages, styles, unfit_texts, works
from authorship.evidence.check.findings import Finding
from authorship.evidence.check.inspection import Inspection

# From the gravest to the slightest, which is the order of the findings.
FINDERS: tuple[Callable[[Inspection], Iterable[Finding]], ...] = (
    unfit_texts.not_prose,
    unfit_texts.unreadable_files,
    authors.one_author,
    authors.no_author,
    works.under_two_authors,
    authors.credited_to_another,
    styles.same_person,
    unfit_texts.not_japanese,
    unfit_texts.damaged,
    unfit_texts.translations,
    unfit_texts.skipped_files,
    passages.copied_texts,
    passages.shared_passages,
    marks.source_marks,
    passages.boilerplate,
    styles.stray_texts,
    styles.other_kind,
    authors.few_works,
    authors.little_text,
    works.duplicates,
    works.parts_of_one_work,
    works.grouped_works,
    authors.name_in_text,
    authors.imbalance,
    unfit_texts.short_texts,
    unfit_texts.mixed_spelling,
)
