"""Measure rolling attribution, verification, and how faithful explanations are.

    python -m scripts.measure_evidence CORPORA SECTION [NAME ...]

rolling  spliced texts; NAMEs are tasks
verify   one suspect, with more or fewer other authors in the corpus; NAMEs are tasks
explain  what deleting the listed markers costs; NAMEs are classifiers

CORPORA is as for `scripts.measure_accuracy`. Every disputed text is from a work that was held out.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from sklearn.metrics import brier_score_loss, roc_auc_score

import authorship
from authorship import Attributor, Corpus, Document
from scripts.sections import add_drawing_options, chosen, run_section, section_parser
from scripts.tables import print_table
from scripts.tasks import excerpt, shuffled

SPLICED = (4_000, 6_000)  # characters from each work
DISPUTED = 2_000
TEXTS = 40  # of each kind in one draw
SUSPECTS = 3  # in one draw, at most

# The corpus, its authors who are known, the known works of each, and the number of draws.
ROLLING = {
    "novels-10x10": ("novels", 10, 10, 2),
    "novels-10x5": ("novels", 10, 5, 2),
    "novels-3x10": ("novels", 3, 10, 2),
    "writers-10x5": ("writers", 10, 5, 2),
}
VERIFY = {
    "writers-10": ("writers", 10, 5, 5),
    "writers-3": ("writers", 3, 5, 6),
    "writers-1": ("writers", 1, 5, 24),
    "posts-1": ("posts", 1, 5, 16),
    "web-fiction-1": ("web-fiction", 1, 5, 16),
}
EXPLAIN = dict.fromkeys(["default", "logistic", "random-forest"], ("novels", 10, 10, 1))

read_corpus = cache(authorship.read_corpus)


@dataclass
class Case:
    """Some authors' known works; and the held-out texts of these, and of the strangers."""

    known: Corpus
    own: list
    strangers: list

    @classmethod
    def draw(cls, corpus, n_authors, n_works, shortest, random):
        candidates = set(random.permutation(sorted(set(corpus.authors)))[:n_authors])
        works = set()
        for author in sorted(candidates):
            own = sorted({text.work for text in corpus if text.author == author})
            works.update(random.permutation(own)[:n_works])
        held = [text for text in corpus if text.work not in works and len(text.text) >= shortest]
        return cls(
            Corpus([text for text in corpus if text.work in works]),
            [text for text in held if text.author in candidates],
            [text for text in held if text.author not in candidates],
        )

    def fit(self, **options):
        return Attributor(**options).fit(self.known)


def some(texts, count, random):
    return shuffled(texts, random)[:count]


def whole_sentences(text, random):
    piece = excerpt(text, random.integers(*SPLICED), random)
    return piece[piece.find("。") + 1 : piece.rfind("。") + 1] or piece


def named(model, text):
    """The author given to each character, or None."""
    segments = authorship.rolling(model, text).segments
    return np.repeat([s.author for s in segments], [s.end - s.start for s in segments])


def splice(model, first, second, random):
    """For each character: who was named, and who wrote it."""
    texts = some([first, second], 2, random)
    parts = [whole_sentences(text.text, random) for text in texts]
    truth = np.repeat([text.author for text in texts], list(map(len, parts)))
    return named(model, "".join(parts)), truth


def rolling_trials(case, random):
    """Pairs of a figure's name and one text's value of it."""
    model = case.fit()
    for text in some(case.own, TEXTS, random):
        yield "false change", len(authorship.rolling(model, text).segments) > 1
        for other in some([t for t in case.own if t.author != text.author], 1, random):
            given, truth = splice(model, text, other, random)
            yield "right", np.mean(given == truth)
            yield "wrong author", np.mean((given != truth) & given.astype(bool))
        for other in some(case.strangers, 1, random):
            given, truth = splice(model, text, other, random)
            yield "stranger's part named", given[truth == other.author].astype(bool).mean()


def measure_rolling(name, cases, random):
    found = defaultdict(list)
    for figure, value in (trial for case in cases for trial in rolling_trials(case, random)):
        found[figure].append(value)
    figures = ("right", "wrong author", "stranger's part named", "false change")
    means = {figure: np.mean(found[figure]) if found[figure] else None for figure in figures}
    return means | {"texts": len(found["right"])}


def verification_trials(case, random):
    """Up to ten of each suspect's own texts, and as many by strangers."""
    for author in some(sorted(set(case.known.authors)), SUSPECTS, random):
        own = some([text for text in case.own if text.author == author], 10, random)
        texts = own + some(case.strangers, len(own), random)
        excerpts = [excerpt(text.text, DISPUTED, random) for text in texts]
        answers = authorship.verify(case.known, excerpts, author) if own else ()
        yield from zip((text.author == author for text in texts), answers, strict=True)


def cllr(same, ratios):
    """The cost of likelihood ratios (Brümmer and du Preez 2006): 0 is perfect, 1 is no help."""
    return (np.log2(1 + 1 / ratios[same]).mean() + np.log2(1 + ratios[~same]).mean()) / 2


def measure_verify(name, cases, random):
    trials = [trial for case in cases for trial in verification_trials(case, random)]
    same, results = zip(*trials, strict=True)
    same, answers = np.array(same), np.array([result.answer for result in results])
    ratios = np.array([result.likelihood_ratio or 1 for result in results])
    right = np.mean(answers == np.where(same, "yes", "no"))
    stated = [result.rates.false_accept.share for result in results if result.rates]
    return {
        "AUC": roc_auc_score(same, ratios),
        "Cllr": cllr(same, ratios),
        "c@1": right * (1 + np.mean(answers == "cannot tell")),
        "Brier": brier_score_loss(same, ratios / (1 + ratios)),
        "cannot tell": np.mean(answers == "cannot tell"),
        "false accepts": np.mean(answers[~same] == "yes"),
        "as stated": np.mean(stated) if stated else None,
        "false rejects": np.mean(answers[same] == "no"),
        "trials": len(same),
    }


def without(text, spans):
    kept = np.ones(len(text), bool)
    for start, end in spans:
        kept[start:end] = False
    return "".join(np.array(list(text))[kept])


def random_features(text, markers, random):
    """Every occurrence of random n-grams, as long as the markers, until as much text is gone."""
    wanted = len(without(text, [span for marker in markers for span in marker.spans]))
    spans = []
    while len(without(text, spans)) > wanted:
        gram = excerpt(text, len(random.choice(markers).quotations[0].match), random)
        spans += [found.span() for found in re.finditer(re.escape(gram), text)]
    return spans


def score(attributor, text, author):
    model = attributor.fitted_model()
    [prepared] = model.prepare([Document(text)])
    return model.scorer.scores([prepared.prose])[0, model.authors.index(author)]


def falls_in_score(case, classifier, random):
    """For each text, the fall without its markers, and the fall without random n-grams."""
    model = case.fit(classifier=classifier)
    for source in some(case.own, TEXTS, random):
        text = excerpt(source.text, DISPUTED, random)
        best = authorship.explain(model, text).best
        listed = [span for marker in best.supporting for span in marker.spans]
        removals = listed, random_features(text, best.supporting, random)
        yield [best.score - score(model, without(text, spans), best.author) for spans in removals]


def measure_explain(name, cases, random):
    falls = [fall for case in cases for fall in falls_in_score(case, name, random)]
    listed, by_chance = np.array(falls).T
    return {
        "the score falls by, for the markers": listed.mean(),
        "for random n-grams": by_chance.mean(),
        "excerpts where the markers cost more": f"{np.sum(listed > by_chance)} of {len(falls)}",
    }


def section(title, table, measure, shortest):
    """Prints `measure` of each task in the `table`, on held-out works of `shortest` characters."""

    def rows(options):
        for name, (folder, *sizes, draws) in chosen(table, options.names).items():
            if (options.root / folder).is_dir():
                corpus = read_corpus(options.root / folder)
                random, draws = np.random.default_rng(options.seed), options.draws or draws
                cases = [Case.draw(corpus, *sizes, shortest, random) for _ in range(draws)]
                yield name, measure(name, cases, random)

    return lambda options: print_table(title, "task", rows(options))


def main():
    sections = {
        "rolling": section("Rolling, by candidates × works", ROLLING, measure_rolling, SPLICED[1]),
        "verify": section("Verification, by authors known", VERIFY, measure_verify, DISPUTED),
        "explain": section("Deleting the markers", EXPLAIN, measure_explain, DISPUTED),
    }
    parser = section_parser(__doc__, sections)
    add_drawing_options(parser)
    run_section(sections, parser.parse_args())


if __name__ == "__main__":
    main()
