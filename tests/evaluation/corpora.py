"""Made-up corpora whose right scores are known."""

import numpy as np

from authorship import Corpus, Document
from authorship.cases.prepared import prepare_corpus
from authorship.features.recipe import Recipe

KANA = list("あいうえおかきくけこさしすせそたちつてとなにぬねの")


def corpus_of(works, *, habit=1.0, topic=0.0, chapters=1, length=400, seed=0):
    """`works[i]` works by author `i`. `habit` sets authors apart, and `topic` works."""
    random, documents = np.random.default_rng(seed), []
    for author, count in enumerate(works):
        style = habit * random.normal(size=len(KANA))
        for work in range(count):
            rates = np.exp(style + topic * random.normal(size=len(KANA)))
            for chapter in range(chapters):
                text = "".join(random.choice(KANA, length, p=rates / rates.sum())) + "。"
                name = f"作者{author}/{work}"
                documents.append(Document(text, f"作者{author}", f"{name}/{chapter}", name))
    return Corpus(documents)


def prepared(corpus):
    return prepare_corpus(corpus, Recipe(("char-1",)), n_jobs=1)
