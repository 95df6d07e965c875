"""Measures rolling attribution, verification, and how faithful explanations are.

python -m scripts.measure_evidence NOVELS WRITERS [--only rolling,verify,explain] [--seed N]

Each corpus is a folder per author. Every disputed text comes from a work that was held out.
"""

import argparse
import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import brier_score_loss, roc_auc_score

import authorship
from authorship import Attributor, Corpus

SPLICED = (4_000, 6_000)  # characters from each work
DISPUTED = 2_000
DRAWS, TEXTS = 3, 40  # splits of a corpus, and texts of each kind in one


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
        return Attributor(**options).fit(self.known.texts, self.known.authors, self.known.works)


def some(texts, count, random):
    return [texts[index] for index in random.permutation(len(texts))[:count]]


def excerpt(text, length, random):
    start = random.integers(len(text) - length + 1)
    return text[start : start + length]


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


def measure_rolling(corpus, n_authors, n_works, random):
    found = defaultdict(list)
    for _ in range(DRAWS):
        case = Case.draw(corpus, n_authors, n_works, SPLICED[1], random)
        model = case.fit()
        for text in some(case.own, TEXTS, random):
            found["false change"].append(len(authorship.rolling(model, text).segments) > 1)
            for other in some([t for t in case.own if t.author != text.author], 1, random):
                given, truth = splice(model, text, other, random)
                found["right"].append(np.mean(given == truth))
                found["wrong author"].append(np.mean((given != truth) & given.astype(bool)))
            for other in some(case.strangers, 1, random):
                given, truth = splice(model, text, other, random)
                found["stranger's part named"].append(
                    given[truth == other.author].astype(bool).mean()
                )
    return {name: np.mean(values) for name, values in found.items()} | {
        "texts": len(found["right"])
    }


def verification_trials(case, random):
    """Up to ten of each author's own texts, and as many by others, strangers if there are any."""
    for author in sorted(set(case.known.authors)):
        own = some([text for text in case.own if text.author == author], 10, random)
        others = case.strangers or [text for text in case.own if text.author != author]
        texts = own + some(others, len(own), random)
        excerpts = [excerpt(text.text, DISPUTED, random) for text in texts]
        answers = authorship.verify(case.known, excerpts, author)
        yield from zip((text.author == author for text in texts), answers, strict=True)


def measure_verify(corpus, n_authors, draws, random):
    cases = (Case.draw(corpus, n_authors, 5, DISPUTED, random) for _ in range(draws))
    same, results = zip(
        *(t for case in cases for t in verification_trials(case, random)), strict=True
    )
    same, answers = np.array(same), np.array([result.answer for result in results])
    ratios = np.array([result.likelihood_ratio or 1 for result in results])
    right = np.mean(answers == np.where(same, "yes", "no"))
    stated = [result.rates.false_accept.share for result in results if result.rates]
    return {
        "AUC": roc_auc_score(same, ratios),
        "c@1": right * (1 + np.mean(answers == "cannot tell")),
        "Brier": brier_score_loss(same, ratios / (1 + ratios)),
        "cannot tell": np.mean(answers == "cannot tell"),
        "false accepts": np.mean(answers[~same] == "yes"),
        "as stated": np.mean(stated),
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


def score(model, text, author):
    from authorship.features.prose import prepare

    fitted = model.fitted_model()
    return fitted.scorer.scores(prepare([text], fitted.recipe))[0, fitted.authors.index(author)]


def measure_explain(corpus, options, random):
    case = Case.draw(corpus, 10, 10, DISPUTED, random)
    model, drops = case.fit(**options), []
    for source in some(case.own, TEXTS, random):
        text = excerpt(source.text, DISPUTED, random)
        best = authorship.explain(model, text).best
        listed = [span for marker in best.supporting for span in marker.spans]
        removals = listed, random_features(text, best.supporting, random)
        drops.append([best.score - score(model, without(text, r), best.author) for r in removals])
    listed, by_chance = np.array(drops).T
    return {
        "listed": listed.mean(),
        "random": by_chance.mean(),
        "wins": np.mean(listed > by_chance),
    }


def report(title, figures):
    cells = (f"{k} {v:.3f}" if isinstance(v, float) else f"{k} {v}" for k, v in figures.items())
    print(f"{title}: {', '.join(cells)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("novels")
    parser.add_argument("writers")
    parser.add_argument("--only", default="rolling,verify,explain")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    corpora = {name: authorship.read_corpus(getattr(given, name)) for name in ("novels", "writers")}

    def random():
        return np.random.default_rng(given.seed)

    if "rolling" in given.only:
        for name, *sizes in (
            ("novels", 10, 10),
            ("novels", 10, 5),
            ("novels", 3, 10),
            ("writers", 10, 5),
        ):
            title = "rolling, {}, {} candidates, {} works each".format(name, *sizes)
            report(title, measure_rolling(corpora[name], *sizes, random()))
    if "verify" in given.only:
        for n_authors, draws in (39, 1), (10, 3), (3, 10), (2, 15), (1, 40):
            figures = measure_verify(corpora["writers"], n_authors, draws, random())
            report(f"verify, {n_authors} authors", figures)
    if "explain" in given.only:
        for options in {}, {"classifier": "logistic"}, {"classifier": "random-forest"}:
            figures = measure_explain(corpora["novels"], options, random())
            report(f"explain, {options.get('classifier', 'default')}", figures)


if __name__ == "__main__":
    main()
