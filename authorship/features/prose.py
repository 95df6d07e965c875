"""Prose: a text made ready for counting, which is all the work that a text needs only once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from authorship.errors import InputError
from authorship.features.names import parse_feature_set
from authorship.features.recipe import Recipe
from authorship.parallel import spread
from authorship.reading.characters import clean_characters
from authorship.reading.dialogue import blank_dialogue
from authorship.tokens.mecab import Dictionary, open_dictionary
from authorship.tokens.spelling import modernise

_SECONDS_PER_CHARACTER = 0.6e-6
_BATCH = 150_000  # characters sent to a worker at a time
_WITHOUT_WORDS = {"char", "kana", "outline", "run", "comma"}
_BLANKS = re.compile(r"\s+")
_SPACE_IN_JAPANESE = re.compile(r" (?<![!-~] )(?![!-~])")


@dataclass(frozen=True)
class Prose:
    """Normalised text. Word `i` is `text[starts[i]:ends[i]]`, with the tag `tags[i]`."""

    text: str
    starts: np.ndarray
    ends: np.ndarray
    tags: np.ndarray
    dictionary: Dictionary

    def __len__(self) -> int:
        return len(self.text)

    def excerpt(self, start: int, end: int) -> "Prose":
        """Characters `start` to `end`, with the words that lie wholly within them."""
        words = slice(np.searchsorted(self.starts, start), np.searchsorted(self.ends, end, "right"))
        starts, ends = self.starts[words] - start, self.ends[words] - start
        return Prose(self.text[start:end], starts, ends, self.tags[words], self.dictionary)

    def without(self, spans: Sequence[tuple[int, int]]) -> "Prose":
        """What is left when these spans, which are in order and apart, are cut out."""
        if not spans:
            return self
        edges = [0, *(edge for span in spans for edge in span), len(self)]
        return joined([self.excerpt(*kept) for kept in zip(edges[::2], edges[1::2], strict=True)])


def joined(proses: Sequence[Prose]) -> Prose:
    """The texts end to end."""
    offsets = np.cumsum([0, *map(len, proses)]).tolist()
    return Prose(
        "".join(prose.text for prose in proses),
        np.concatenate([prose.starts + at for prose, at in zip(proses, offsets, strict=False)]),
        np.concatenate([prose.ends + at for prose, at in zip(proses, offsets, strict=False)]),
        np.concatenate([prose.tags for prose in proses]),
        proses[0].dictionary,
    )


def lengths_of(proses: Iterable[Prose]) -> np.ndarray:
    return np.array([len(prose) for prose in proses], np.int64)


def normalise(text: str, recipe: Recipe) -> str:
    """The characters that are counted.

    Line breaks and indents belong to the page, so they go: hard-wrapped text counts the same.
    A space stays only beside a Latin letter, digit or sign.
    """
    text = clean_characters(text)
    if recipe.narration_only:
        text = blank_dialogue(text)
    text = "".join(map(str.strip, text.split("\n")))
    text = _SPACE_IN_JAPANESE.sub("", _BLANKS.sub(" ", text))
    return modernise(text, recipe.foldings) if recipe.spelling == "modern" else text


def prepare(texts: Iterable[str], recipe: Recipe, n_jobs: int | None = None) -> list[Prose]:
    """Every text normalised and, if the recipe counts words, tokenised; on `n_jobs` cores."""
    texts = text_list(texts)
    open_dictionary(recipe.dictionary)  # a bad folder is refused before any worker starts
    effort = _SECONDS_PER_CHARACTER * (1 if _needs_words(recipe) else 0.1)
    batches = spread(
        partial(_prepare_batch, recipe=recipe),
        _batches(texts),
        n_jobs=n_jobs,
        seconds=sum(map(len, texts)) * effort,
        description="Tokenising",
    )
    return [prose for batch in batches for prose in batch]


def text_list(texts: Iterable[str]) -> list[str]:
    """The texts as a list, refusing what would silently be read as something else."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f"Expected a list of texts, not one {type(texts).__name__}. Use [text].")
    if getattr(texts, "ndim", 1) != 1:
        raise InputError("Expected a list of texts, not a table. Give its text column alone.")
    listed = list(texts)
    for number, text in enumerate(listed, 1):
        if not isinstance(text, str):
            raise InputError(
                f"Text {number} is a {type(text).__name__}, not a str. "
                "Give strings, such as read_text(path) or corpus.texts."
            )
    return listed


def _needs_words(recipe: Recipe) -> bool:
    return any(parse_feature_set(name)[0] not in _WITHOUT_WORDS for name in recipe.sets)


def _prepare_batch(texts: Sequence[str], recipe: Recipe) -> list[Prose]:
    dictionary, words = open_dictionary(recipe.dictionary), _needs_words(recipe)
    normalised = (normalise(text, recipe) for text in texts)
    return [
        Prose(text, *dictionary.parse(text if words else ""), dictionary) for text in normalised
    ]


def _batches(texts: list[str]) -> list[list[str]]:
    batches: list[list[str]] = []
    size = _BATCH
    for text in texts:
        if size >= _BATCH:
            batches.append([])
            size = 0
        batches[-1].append(text)
        size += len(text)
    return batches
