"""Prose: a text made ready for counting, which is all the work that a text needs only once."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import TypeVar

import numpy as np

from authorship.features.batches import batches
from authorship.features.names import OTHER
from authorship.features.recipe import Recipe
from authorship.features.screening import may_need_cleaning, may_need_respelling
from authorship.features.word_lists import WordLists
from authorship.messages import say
from authorship.parallel import spread
from authorship.reading.characters import clean_characters
from authorship.reading.dialogue import blank_dialogue
from authorship.tokens.mecab import Dictionary, Form, open_dictionary
from authorship.tokens.spelling import modernise

Outcome = TypeVar("Outcome")

_TOKENISING, _NORMALISING = 0.7e-6, 0.04e-6  # seconds for a character
_BATCH = 200_000  # characters sent to a worker at a time
_WORTH_SCREENING = 50  # texts in a batch; with fewer they are long, and few would be spared
_SPACE_IN_JAPANESE = re.compile(r" (?<![!-~] )(?![!-~])")
_NO_WORDS = np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0, np.uint16)
_NO_LISTS = WordLists()


@dataclass(frozen=True)
class Prose:
    """Normalised text. Word `i` is `text[starts[i]:ends[i]]`, with the tag `tags[i]`.

    `forms` has a `Form` for each word if the recipe counts lemmas or has `lists`, and else none.
    """

    text: str
    starts: np.ndarray
    ends: np.ndarray
    tags: np.ndarray
    dictionary: Dictionary
    forms: Sequence[Form] = ()
    lists: WordLists = _NO_LISTS

    def __len__(self) -> int:
        return len(self.text)

    def excerpt(self, start: int, end: int) -> "Prose":
        """Characters `start` to `end`, with the words that lie wholly within them."""
        words: slice = slice(self.starts.searchsorted(start), self.ends.searchsorted(end, "right"))
        spans = self.starts[words] - start, self.ends[words] - start
        text, forms = self.text[start:end], self.forms[words]
        return Prose(text, *spans, self.tags[words], self.dictionary, forms, self.lists)

    def without(self, spans: Sequence[tuple[int, int]]) -> "Prose":
        """What is left when these spans, which are in order and apart, are cut out."""
        if not len(spans):
            return self
        edges = [0, *(edge for span in spans for edge in span), len(self)]
        return joined([self.excerpt(*kept) for kept in zip(edges[::2], edges[1::2], strict=True)])

    @cached_property
    def word_forms(self) -> list[Form]:
        """The `forms`, where a word that has since been masked in `text` is only its mask."""
        if "".join(form.surface for form in self.forms) == self.text.replace(" ", ""):
            return list(self.forms)
        spans = zip(self.starts.tolist(), self.ends.tolist(), strict=True)
        surfaces = (self.text[start:end] for start, end in spans)
        return [
            form if form.surface == surface else Form(surface, surface, surface)
            for form, surface in zip(self.forms, surfaces, strict=True)
        ]

    @cached_property
    def ignored(self) -> np.ndarray:
        """Shape (matches, 2): where each of the user's words to ignore starts and ends."""
        if not self.lists.ignored:
            return np.empty((0, 2), np.int32)
        found = self.lists.find_ignored(self.word_forms)
        return np.column_stack([self.starts[found.first], self.ends[found.last]])


def joined(proses: Sequence[Prose], gap: str = "") -> Prose:
    """The texts end to end, with `gap` between them."""
    if len(proses) == 1:
        return proses[0]
    lengths = lengths_of(proses) + len(gap)
    offsets = np.repeat(lengths.cumsum() - lengths, [len(prose.starts) for prose in proses])
    return Prose(
        gap.join(prose.text for prose in proses),
        np.concatenate([prose.starts for prose in proses]) + offsets.astype(np.int32),
        np.concatenate([prose.ends for prose in proses]) + offsets.astype(np.int32),
        np.concatenate([prose.tags for prose in proses]),
        proses[0].dictionary,
        [form for prose in proses for form in prose.forms],
        proses[0].lists,
    )


def lengths_of(proses: Iterable[Prose]) -> np.ndarray:
    return np.array([len(prose.text) for prose in proses], np.int64)


def normalise(text: str, recipe: Recipe) -> str:
    """The characters that are counted.

    Line breaks and indents belong to the page, so they go: hard-wrapped text counts the same.
    A space stays only beside a Latin letter, digit or sign.
    """
    text = _without_layout(clean_characters(text), recipe)
    return _respelt(text, recipe) if recipe.spelling == "modern" else text


def normalise_all(texts: Sequence[str], recipe: Recipe) -> list[str]:
    """The same for many texts, each of which is spared the steps that would not change it."""
    if len(texts) < _WORTH_SCREENING:
        return [normalise(text, recipe) for text in texts]
    screened = zip(texts, may_need_cleaning(texts), strict=True)
    texts = [clean_characters(text) if needs else text for text, needs in screened]
    texts = [_without_layout(text, recipe) for text in texts]
    if recipe.spelling != "modern":
        return texts
    screened = zip(texts, may_need_respelling(texts, recipe.foldings), strict=True)
    return [_respelt(text, recipe) if needs else text for text, needs in screened]


def _without_layout(text: str, recipe: Recipe) -> str:
    if recipe.narration_only:
        text = blank_dialogue(text)
    if "\n" in text:
        text = "".join(map(str.strip, text.split("\n")))
    return _SPACE_IN_JAPANESE.sub("", " ".join(text.split()))


def _respelt(text: str, recipe: Recipe) -> str:
    return _SPACE_IN_JAPANESE.sub("", modernise(text, recipe.foldings))  # です. 次 → です。次


def prepare(texts: Iterable[str], recipe: Recipe, n_jobs: int | None = None) -> list[Prose]:
    """Every text normalised and, if the recipe counts words, tokenised; on `n_jobs` cores."""
    prepared = in_batches(prepare_batch, texts, recipe, n_jobs)
    return [prose for batch in prepared for prose in batch]


def in_batches(
    work: Callable[..., Outcome], texts: Iterable[str], recipe: Recipe, n_jobs: int | None
) -> list[Outcome]:
    """`work(batch, recipe)` for consecutive batches of the texts; `work` has to prepare them."""
    texts = list(texts)
    if recipe.dictionary:
        open_dictionary(recipe.dictionary).parse("")  # a bad one is refused before workers start
    return spread(
        partial(work, recipe=recipe),
        [texts[rows] for rows in batches(texts, _BATCH)],
        n_jobs=n_jobs,
        seconds=sum(map(len, texts)) * (_TOKENISING if recipe.needs_words else _NORMALISING),
        description=say("features.tokenising" if recipe.needs_words else "features.preparing"),
    )


def prepare_batch(texts: Sequence[str], recipe: Recipe) -> list[Prose]:
    """The same as `prepare`, in this process."""
    dictionary = open_dictionary(recipe.dictionary)
    normalised = normalise_all(texts, recipe)
    if not recipe.needs_words:
        return [Prose(text, *_NO_WORDS, dictionary) for text in normalised]
    lists = lists_of(recipe)
    if lists == _NO_LISTS and not recipe.kinds & {"lemma", "richness"}:
        pairs = zip(normalised, dictionary.parse_each(normalised), strict=True)
        return [Prose(text, *spans, dictionary) for text, spans in pairs]
    parsed = ((text, *dictionary.parse_forms(text)) for text in normalised)
    return [Prose(*each[:4], dictionary, each[4], lists) for each in parsed]


@lru_cache(8)
def lists_of(recipe: Recipe) -> WordLists:
    """The user's words, spelt as the texts are."""
    spelling = replace(recipe, narration_only=False)
    counted, ignored = (
        tuple(dict.fromkeys(filter(None, normalise_all(words, spelling))))
        for words in (recipe.count_words, recipe.ignore_words)
    )
    return WordLists(tuple(word for word in counted if word != OTHER), ignored)
