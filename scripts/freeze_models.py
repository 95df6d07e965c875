"""Save a tiny model of each kind with its answers, for every later release to open.

    python -m scripts.freeze_models

Run it once for each new format version. It never replaces the models of a released one.
"""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from authorship import Attributor, StyleVectorizer, learn_background, make_classifier, read_corpus
from authorship.attribution import archive, background_learning, ridge
from authorship.classifiers.names import CLASSIFIERS
from authorship.reading.documents import read_disputed

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "attribution" / "released"
EVERY_KIND = "char-2,word-1,pos-2,skeleton-2,kana-2,outline-2,run-1,particle,comma,word-length,function-word,phrase"  # noqa: E501
OLD_SPELLING = "學校の歸りに、彼はさう云つて笑ひながら、いろ／＼考へてゐるやうだつた。" * 4


def tiny_background(corpus):
    regrouped = [replace(text, author=str(number // 3)) for number, text in enumerate(corpus)]
    with patch.object(background_learning, "MOST_COLUMNS", 200):
        return learn_background(replace(corpus, documents=regrouped))


def tiny_classifier(name):
    classifier = make_classifier(name)
    small = {"n_estimators": 5, "hidden_layer_sizes": (4,)}
    return classifier.set_params(**{k: v for k, v in small.items() if k in classifier.get_params()})


def main():
    folder = RELEASED / f"format-{archive.FORMAT_VERSION}"
    folder.mkdir(parents=True)
    corpus = read_corpus(ROOT / "corpora" / "sample" / "known")
    texts = [each.text for each in read_disputed([ROOT / "corpora" / "sample" / "disputed"])]
    texts += [corpus.texts[0], OLD_SPELLING, "はい。"]
    background, answers = tiny_background(corpus), {}
    background.save(folder / "tiny.background")
    for name in ("default", *(name for name in CLASSIFIERS if name != "xgboost")):
        model = Attributor(background=background)
        if name != "default":
            sets = EVERY_KIND if name == "logistic" else "comma,particle"
            model.set_params(features=StyleVectorizer(sets, max_columns=6))
            model.set_params(classifier=tiny_classifier(name))
        with patch.object(ridge, "MOST_OWN_COLUMNS", 200):
            model.fit(corpus, corpus.authors).save(folder / f"{name}.model")
        answers[name] = [
            [each.verdict, each.best, each.copy_of, list(each.probabilities.values())]
            for each in model.attribute(texts)
        ]
    expected = json.dumps({"texts": texts, "answers": answers}, ensure_ascii=False)
    (folder / "expected.json").write_text(expected + "\n", "utf-8")


if __name__ == "__main__":
    main()
