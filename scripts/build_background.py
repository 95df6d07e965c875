"""Learn a shipped background again. Fit the calibrator first, since a background validates it.

python -m scripts.build_background literature|present DIR
"""

import argparse
from dataclasses import replace

import numpy as np

from authorship import read_corpus
from authorship.attribution.calibration.kinds import MEASURES, measure_styles
from authorship.attribution.default.background import SHIPPED
from authorship.attribution.default.constants import Counting, Learning
from authorship.attribution.default.learn_background import learn_validated, one_passage_a_work
from authorship.attribution.passages import Passages
from authorship.cases.prepared import prepare_corpus
from authorship.features.recipe import Recipe

RECIPE = Recipe(Counting().feature_sets)


def background_works(folder):
    """Every work is a vector of length 1, so long stories weigh no more than short posts."""
    texts = Passages.of_corpus(prepare_corpus(read_corpus(folder), RECIPE))
    return one_passage_a_work(texts, Learning())


def is_fiction(works):
    """For each work, whether its author's works are much in dialogue and have few Latin letters."""
    dialogue = measure_styles(works.texts)[:, MEASURES.index("dialogue")]
    latin = np.array([sum(map(str.isascii, text)) / len(text) for text in works.texts])
    return (np.bincount(works.authors, dialogue - latin) > 0)[works.authors]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=SHIPPED)
    parser.add_argument("corpus", metavar="DIR")
    name, folder = vars(parser.parse_args()).values()
    background = learn_validated(background_works(folder), RECIPE, Learning())
    replace(background, name=name).save(SHIPPED[name])
    print(background, f"{SHIPPED[name].stat().st_size / 1e6:.1f} MB", sep="\n")


if __name__ == "__main__":
    main()
