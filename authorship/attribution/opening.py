"""Getting a model from whatever the user has: a model, a saved model or a corpus."""

import os
from typing import TYPE_CHECKING, TypeAlias, Union

from authorship.attribution.model import Model, load_model
from authorship.attribution.settings import Settings
from authorship.attribution.storage.archive import is_archive
from authorship.cases.corpus import CorpusLike, as_corpus
from authorship.errors import OptionError

if TYPE_CHECKING:
    from authorship.attribution.attributor import Attributor
    from authorship.attribution.training import Training

Known: TypeAlias = Union[CorpusLike, Model, "Attributor"]

_MODEL_ENDINGS = (".model", ".authorship")


def open_model(
    known: Known, settings: Settings, n_jobs: int | None = None, encoding: str | None = None
) -> tuple[Model, "Training | None"]:
    """The model, and its training if it had to be fitted on a corpus."""
    if not is_model(known):
        from authorship.attribution.training import train

        training = train(as_corpus(known, encoding), settings, n_jobs)
        return training.model, training
    if isinstance(known, str | os.PathLike):
        model = load_model(known, settings.recipe.dictionary)
    else:
        model = known if isinstance(known, Model) else known.fitted_model()  # type: ignore[union-attr]
    _refuse_other_settings(model, settings)
    return model, None


def is_model(known: object) -> bool:
    """Whether this is a model, an Attributor or a model's path, rather than a corpus."""
    if not isinstance(known, str | os.PathLike):
        return isinstance(known, Model) or hasattr(type(known), "fitted_model")
    named_so = os.fspath(known).lower().endswith(_MODEL_ENDINGS) and not os.path.isdir(known)  # noqa: PTH112
    return named_so or is_archive(known)


def _refuse_other_settings(model: Model, settings: Settings) -> None:
    wanted = settings.describe()
    lists = {"count_words", "ignore_words"} & wanted.keys()
    for name in settings.given.keys() - {"dictionary"} | lists:
        key = "seed" if name == "random_state" else name
        if wanted[key] != model.settings.get(key) or wanted[key] == "own":
            raise OptionError("attribution.settled", name=name)
