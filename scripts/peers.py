"""The plain scripts that a user would write instead, for scripts/benchmark.py to time.

python scripts/peers.py features|train|attribute SOURCE TARGET
"""

import pickle
import re
import sys
from itertools import pairwise
from pathlib import Path


def prose(path):
    text = Path(path).read_text("cp932")
    text = re.split("-{20,}", text, maxsplit=2)[-1].partition("\n底本：")[0]
    return re.sub("［＃.*?］|《.*?》|｜", "", text)


def corpus(folder):
    paths = sorted(Path(folder).glob("*/*.txt"))
    return [prose(path) for path in paths], [path.parent.name for path in paths]


def features(folder, target):
    """char-2, pos-2, comma and particle, with fugashi and CountVectorizer."""
    import fugashi
    from scipy import sparse
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.preprocessing import normalize

    texts, tagger, tags, particles = corpus(folder)[0], fugashi.Tagger(), [], []
    for text in texts:
        # Keeping each word's whole `feature` would give the garbage collector much to do.
        words = [(w.surface, *w.feature[:2]) for line in text.split("\n") for w in tagger(line)]
        tags.append([f"{first}-{second}" for _, first, second in words])
        particles.append([surface for surface, first, _ in words if first == "助詞"])
    counts = [
        CountVectorizer(analyzer="char", ngram_range=(2, 2)).fit_transform(texts),
        CountVectorizer(analyzer=lambda each: map(" ".join, pairwise(each))).fit_transform(tags),
        CountVectorizer(analyzer=lambda text: re.findall("(.)、", text)).fit_transform(texts),
        CountVectorizer(analyzer=list).fit_transform(particles),
    ]
    sparse.save_npz(target, sparse.hstack([normalize(each, "l1") for each in counts]), False)


def pipeline():
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    counter = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=2, sublinear_tf=True)
    return make_pipeline(counter, LinearSVC())


def train(folder, target):
    Path(target).write_bytes(pickle.dumps(pipeline().fit(*corpus(folder))))


def attribute(model, path):
    print(pickle.loads(Path(model).read_bytes()).predict([prose(path)])[0])


if __name__ == "__main__":
    {job.__name__: job for job in (features, train, attribute)}[sys.argv[1]](*sys.argv[2:])
