"""Getting a model from whatever the user has: a model, a saved model or a corpus."""

import os
from typing import Any

from authorship.attribution.archive import is_archive
from authorship.attribution.model import Model, load_model
from authorship.errors import OptionError
from authorship.reading.corpus import Corpus
from authorship.reading.layouts import as_corpus, read_corpus

_MODEL_ENDINGS = (".model", ".authorship")


def as_model(known: Any, n_jobs: int | None = None, **options: Any) -> tuple[Model, Corpus | None]:
    """The model, and its corpus if that is what was given. `options` are those of `Setup.of`."""
    encoding = options.pop("encoding", None)
    is_path = isinstance(known, str | os.PathLike)
    if is_path and is_saved_model(known):
        known = load_model(known, options.pop("dictionary", None))
    elif hasattr(known, "fitted_model"):
        known = known.fitted_model()
    if isinstance(known, Model):
        _refuse_other_settings(known, options)
        return known, None

    from authorship.attribution.setup import Setup
    from authorship.attribution.training import train

    setup = Setup.of(**options)
    corpus = read_corpus(known, encoding=encoding) if is_path else as_corpus(known)
    return train(corpus, corpus.authors, corpus.works, setup, n_jobs), corpus


def is_saved_model(path: str | os.PathLike[str]) -> bool:
    named_so = os.fspath(path).lower().endswith(_MODEL_ENDINGS) and not os.path.isdir(path)  # noqa: PTH112
    return named_so or is_archive(path)


def _refuse_other_settings(model: Model, options: dict[str, Any]) -> None:
    settled = {**model.settings, "random_state": model.settings.get("seed")}
    for name, value in options.items():
        if value is not None and value != settled.get(name):
            raise OptionError(
                f"The option {name} is settled when a model is trained. "
                "Leave it out, or give the corpus in place of the model."
            )
