"""Measure how often attribution is right, and how often a firm answer is wrong.

    python -m scripts.measure_accuracy CORPORA SECTION [NAME ...]

peers      the default method beside two SVMs; NAMEs are tasks
verdicts   wrong firm answers; NAMEs are situations
parts      the default method with each part taken out; NAMEs are parts
together   one person's messages, pooled and joined by hand; NAMEs are corpora
hands      texts by two hands; NAMEs are corpora
pastiches  model-written imitations; NAMEs are authors

CORPORA holds novels, novels-old-spelling, writers and background, as `authorship fetch` makes them.
It may hold classical, blogs, posts and web-fiction too. What needs a missing folder is left out.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from authorship import Attributor, read_corpus, verify
from scripts.ablations import ABLATIONS, ablated
from scripts.sections import add_drawing_options, chosen, run_section, section_parser
from scripts.situations import SITUATIONS, firm_shares, judge, outcome_of
from scripts.tables import print_head, print_row, print_table
from scripts.tasks import (
    STRANGER,
    TASKS,
    WHOLE,
    Task,
    answer,
    attributor,
    excerpt,
    fitted,
    score,
    shuffled,
    tasks,
    with_strangers,
)

PASTICHES = Path(__file__).parents[1] / "corpora" / "pastiches"
ABLATED_TASKS = ("200-characters", "uneven", "genres", "strangers", "markup", "scanner")
MESSAGES, MESSAGE_LENGTH = 8, 120
SIGNATURE = "\nいつもお読みいただきありがとうございます。ご感想は返信でお寄せください。"
HALF = 2000  # characters by each hand


def character_svm(passage):
    """TF-IDF of character 1–3-grams and a linear SVM, which names nobody below −0.3."""

    def system(case):
        pieces = [
            (text[start : start + passage], author)
            for text, author in zip(case.known, case.authors, strict=True)
            for start in range(0, max(1, len(text) - passage + 1), passage)
        ]
        counter = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=2, sublinear_tf=True)
        model = make_pipeline(counter, LinearSVC(C=10)).fit(*zip(*pieces, strict=True))
        margins = model.decision_function(case.disputed)
        best = model.classes_[margins.argmax(axis=1)]
        return best, np.where(margins.max(axis=1) > -0.3, best, STRANGER)

    return system


def calibration_error(truth, best, confidence):
    """The mean gap between confidence and accuracy, in ten bins of confidence."""
    gaps = np.array(confidence) - (np.array(truth) == np.array(best))
    bins = np.digitize(confidence, np.arange(1, 10) / 10)
    return np.abs(np.bincount(bins, gaps)).sum() / len(gaps)


def drawn(table, options):
    return tasks(options.root, options.seed, options.names, options.draws, table).items()


def method_options(options):
    return {"classifier": options.classifier, "background": options.background}


def beside_peers(cases, options):
    truth, best, named, confidence = answer(cases, attributor(**method_options(options)))
    error = None if STRANGER in truth else calibration_error(truth, best, confidence)
    return {
        options.classifier or "default": score(truth, best, named),
        "SVM": score(*answer(cases, character_svm(WHOLE))),
        "SVM on passages": score(*answer(cases, character_svm(1000))),
        "calibration error": error,
        "texts": len(truth),
    }


def peers(options):
    rows = ((name, beside_peers(cases, options)) for name, cases in drawn(TASKS, options))
    print_table("Beside peers", "task", rows)


def verdicts(options):
    system = judge(**method_options(options))
    rows = (
        (name, firm_shares(*answer(cases, system)))
        for name, cases in drawn(SITUATIONS, options)
        if not (options.classifier and name.startswith("suspect"))  # `verify` takes none
    )
    print_table(f"Firm answers of the {options.classifier or 'default'} method", "situation", rows)


def parts(options):
    every = tasks(options.root, options.seed, ABLATED_TASKS, options.draws or 2, SITUATIONS | TASKS)
    print_head("With a part taken out; the calibrator is not refitted", "without", *every)
    for name, constants in chosen(ABLATIONS, options.names).items():
        system = attributor(background=ablated(constants, options.root / "background"))
        print_row(name, *(score(*answer(cases, system)[:3]) for cases in every.values()))


def message_sets(random, works):
    """A case, and sets of one person's messages, each cut from the works that are not known."""
    case = with_strangers(random, works, n_candidates=5, length=WHOLE)
    sources = defaultdict(list)
    for text, author in zip(case.disputed, case.truth, strict=True):
        sources[author].append(text)
    people = [(author, texts) for author, texts in sources.items() if author != STRANGER] * 4
    people += [(STRANGER, texts) for author, texts in works.items() if author not in case.authors]
    return case, [(author, messages_from(texts, random)) for author, texts in people[:40]]


def messages_from(texts, random):
    picked = random.integers(len(texts), size=MESSAGES)
    return [excerpt(texts[index], MESSAGE_LENGTH, random) for index in picked]


def ways_to_pool(model, messages):
    signed = [message + SIGNATURE for message in messages]
    return {
        "one message": model.attribute(messages[:1]),
        "joined by hand": model.attribute(["\n".join(messages)]),
        "together": model.attribute(messages, together=True),
        "signed, joined by hand": model.attribute(["\n".join(signed)]),
        "signed, together": model.attribute(signed, together=True),
    }


def pooled_rows(options):
    table = {name: Task(name, 5, message_sets) for name in ("posts", "writers")}
    for name, cases in drawn(table, options):
        outcomes = defaultdict(list)
        for case, sets in cases:
            model = fitted(case, **method_options(options))
            for author, messages in sets:
                for way, [found] in ways_to_pool(model, messages).items():
                    outcomes[way].append((author, outcome_of(found)))
        for way, pairs in outcomes.items():
            yield f"{name}: {way}", firm_shares(*zip(*pairs, strict=True))


def together(options):
    title = f"{MESSAGES} messages of {MESSAGE_LENGTH} characters, among five candidates"
    print_table(title, "asked as", pooled_rows(options))


def two_handed(random, works):
    """A case, and texts of two parts, by who wrote the second part."""
    case = with_strangers(random, works, n_candidates=5, length=2 * HALF)
    long = [
        pair for pair in zip(case.disputed, case.truth, strict=True) if len(pair[0]) == 2 * HALF
    ]
    texts = defaultdict(list)
    for text, author in (pair for pair in long if pair[1] != STRANGER):
        others = shuffled(long, random)
        rival = next(other for other, by in others if by not in (author, STRANGER))
        stranger = next(other for other, by in others if by == STRANGER)
        seconds = {"one candidate": text, "two candidates": rival, "with a stranger": stranger}
        for kind, second in seconds.items():
            texts[kind].append(text[:HALF] + second[HALF:])
        for name, last in (("another candidate", rival), ("a stranger", stranger)):
            texts[f"a third by {name}"].append(text[: 4 * HALF // 3] + last[4 * HALF // 3 :])
    return case, texts


def hand_shares(answers):
    return {
        "attributed": np.mean([each.verdict == "attributed" for each in answers]),
        "said to be by two hands": np.mean([each.cause == "two-hands" for each in answers]),
        "none": np.mean([each.verdict == "none" for each in answers]),
        "texts": len(answers),
    }


def hand_rows(options):
    table = {name: Task(name, 3, two_handed) for name in ("writers", "web-fiction")}
    for name, cases in drawn(table, options):
        answers = defaultdict(list)
        for case, texts in cases:
            model = fitted(case, **method_options(options))
            for kind, each in texts.items():
                answers[kind] += model.attribute(each)
        yield from ((f"{name}: {kind}", hand_shares(each)) for kind, each in answers.items())


def hands(options):
    print_table(f"Texts of {2 * HALF:,} characters in two parts", "by", hand_rows(options))


def pastiche_rows(options):
    novels, imitations = read_corpus(options.root / "novels"), read_corpus(PASTICHES)
    model = Attributor(**method_options(options)).fit(novels)
    for author in chosen(dict.fromkeys(imitations.authors), options.names):
        known, texts = ([d for d in each if d.author == author] for each in (novels, imitations))
        for found, alone in zip(model.attribute(texts), verify(known, texts), strict=True):
            figures = {
                "`attribute`": found.author or found.verdict,
                "closest": found.best,
                "their ratio": found.likelihood_ratio,
                "`verify`": alone.answer,
                "its ratio": alone.likelihood_ratio,
            }
            yield found.text, figures


def pastiches(options):
    title = "Model-written pastiches: among the ten novelists, and against the imitated one alone"
    print_table(title, "pastiche", pastiche_rows(options))


def main():
    every = (peers, verdicts, parts, together, hands, pastiches)
    sections = {section.__name__: section for section in every}
    parser = section_parser(__doc__, sections)
    add_drawing_options(parser)
    parser.add_argument("--classifier", help="instead of the default method")
    parser.add_argument("--background", help="instead of the one that suits the known texts")
    run_section(sections, parser.parse_args())


if __name__ == "__main__":
    main()
