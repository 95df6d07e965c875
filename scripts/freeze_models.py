"""Save a tiny model of each kind with its answers, for every later release to open.

    python -m scripts.freeze_models [--again]

Run it once for each new format. `--again` replaces the files of the current format, which is right
only as long as no release has written that format.
"""

import argparse
import json
import shutil
from dataclasses import replace
from pathlib import Path

from authorship import Attributor, StyleVectorizer, make_classifier, read_corpus, read_texts
from authorship.attribution.default.constants import Counting, Fitting, Learning
from authorship.attribution.default.learn_background import learn_validated
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.passages import Passages
from authorship.attribution.storage.archive import FORMAT_VERSION
from authorship.cases.corpus import Corpus
from authorship.cases.prepared import prepare_corpus
from authorship.classifiers.names import CLASSIFIERS
from authorship.features.recipe import Recipe

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "corpora" / "sample"
RELEASED = ROOT / "tests" / "attribution" / "released"
EVERY_KIND = (
    *("char-2", "word-1", "pos-2", "skeleton-2", "kana-2", "outline-2", "run-1", "particle"),
    *("comma", "word-length", "function-word", "phrase", "lemma-1", "sentence-length", "richness"),
    "clause-length-2",
)
OLD_SPELLING = "學校の歸りに、彼はさう云つて笑ひながら、いろ／＼考へてゐるやうだつた。" * 4
SHORTENED = 350  # characters
MANY_AUTHORS = 65  # enough for the weights to be saved as factors


def tiny_method(corpus):
    """The default method with a few hundred columns, and a background of five made-up authors."""
    regrouped = [replace(text, author=str(number // 3)) for number, text in enumerate(corpus)]
    recipe = Recipe(Counting().feature_sets)
    texts = Passages.of_corpus(prepare_corpus(Corpus(regrouped), recipe))
    learning = Learning(columns=200, directions=8, absences=2)
    return DefaultMethod(learn_validated(texts, recipe, learning), Fitting(own_columns=100))


def tiny_classifier(name):
    classifier = make_classifier(name)
    small = {"n_estimators": 5, "hidden_layer_sizes": (4,)}
    return classifier.set_params(**{k: v for k, v in small.items() if k in classifier.get_params()})


def shortened(corpus):
    """Three works of each author, just long enough to name them."""
    return [replace(text, text=text.text[:SHORTENED]) for n, text in enumerate(corpus) if n % 5 < 3]


def with_many_authors(corpus):
    """The shortened works, and scraps of the rest under further names."""
    kept, rest = shortened(corpus), "".join(text.text[SHORTENED:] for text in corpus)
    scraps = range(MANY_AUTHORS - len(set(corpus.authors)))
    return kept + [
        replace(kept[0], text=rest[100 * n :][:20], author=f"{n}", name=f"{n}", work=f"{n}")
        for n in scraps
    ]


def tiny_models(corpus, method):
    yield "default", Attributor(background=method).fit(shortened(corpus))
    yield "many-authors", Attributor(background=method).fit(with_many_authors(corpus))
    for name in (name for name in CLASSIFIERS if name != "xgboost"):
        sets = EVERY_KIND if name == "logistic" else "comma,particle"
        model = Attributor(StyleVectorizer(sets, max_columns=6), tiny_classifier(name))
        yield name, model.set_params(background=method).fit(shortened(corpus))


def freeze(folder):
    corpus = read_corpus(SAMPLE / "known")
    texts = [each.text for each in read_texts(SAMPLE / "disputed")]
    texts += [corpus[0].text[:SHORTENED], OLD_SPELLING, "はい。"]
    method, answers = tiny_method(corpus), {}
    method.background.save(folder / "tiny.background")
    for name, model in tiny_models(corpus, method):
        model.save(folder / f"{name}.model")
        answers[name] = [
            [
                each.verdict,
                each.best,
                each.copy_of,
                [round(p, 6) for p in each.probabilities.values()],
            ]
            for each in model.attribute(texts)
        ]
    expected = json.dumps({"texts": texts, "answers": answers}, ensure_ascii=False)
    (folder / "expected.json").write_text(expected + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true")
    folder = RELEASED / f"format-{FORMAT_VERSION}"
    if parser.parse_args().again:
        shutil.rmtree(folder)
    elif folder.exists():
        parser.error(f"Format {FORMAT_VERSION} is frozen. If it is unreleased, give --again.")
    folder.mkdir()
    freeze(folder)


if __name__ == "__main__":
    main()
