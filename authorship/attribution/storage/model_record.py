"""A model's parts as a record, and back. docs/model-format.md describes the fields."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from authorship.attribution.calibration import Calibration
from authorship.attribution.default.scorer import LinearScorer
from authorship.attribution.frequency import FrequencyScorer
from authorship.attribution.known import KnownTexts
from authorship.attribution.storage.archive import Refusal
from authorship.errors import ModelError, OptionError
from authorship.features.recipe import RECIPE_VERSION, Recipe
from authorship.files import StrPath
from authorship.records import Record, array, field, require, strings
from authorship.tokens.mecab import Dictionary, open_dictionary


def model_record(parts: Mapping[str, Any]) -> Record:
    dictionary = open_dictionary(parts["recipe"].dictionary)
    return {
        "authors": list(parts["authors"]),
        "settings": dict(parts["settings"]),
        "recipe_version": RECIPE_VERSION,
        "dictionary": {"name": dictionary.name, "signature": dictionary.signature},
        "well_known": parts["well_known"],
        **{
            name: parts[name] and parts[name].to_record()
            for name in ("linear", "classifier", "calibration", "known")
        },
    }


def restore_parts(record: Record, dictionary: StrPath | None) -> dict[str, Any]:
    """The fields of a `Model`, each checked against the others."""
    if field(record, "recipe_version", int) != RECIPE_VERSION:
        raise Refusal("it counts features as another release does. Upgrade authorship")
    _check_dictionary(field(record, "dictionary", dict), dictionary)
    authors, settings = _authors(record), field(record, "settings", dict)
    recipe, n_authors = _recipe(settings, dictionary), len(authors)
    classifier = None
    if field(settings, "classifier", str) != "default":
        classifier = FrequencyScorer.from_record(
            field(record, "classifier", dict), recipe, n_authors
        )
    return {
        "authors": authors,
        "recipe": recipe,
        "settings": settings,
        "linear": LinearScorer.from_record(field(record, "linear", dict), n_authors),
        "classifier": classifier,
        "calibration": Calibration.from_record(field(record, "calibration", dict)),
        "well_known": array(record, "well_known", np.bool_, n_authors),
        "known": KnownTexts.from_record(field(record, "known", dict), n_authors),
    }


def _authors(record: Record) -> tuple[str, ...]:
    authors = field(record, "authors", list)
    require({type(author) for author in authors} in ({str}, {int}, {bool}), "an author has no name")
    require(len(set(authors)) == len(authors) >= 2, "its authors repeat, or are too few")
    return tuple(authors)


def _recipe(settings: Record, dictionary: StrPath | None) -> Recipe:
    try:
        return Recipe(
            tuple(strings(settings, "features")),
            field(settings, "spelling", str),
            field(settings, "narration_only", bool),
            field(settings, "pos_depth", int),
            settings.get("min_count"),
            field(settings, "max_columns", int),
            dictionary,
        )
    except OptionError as error:
        raise ModelError("its settings are not valid") from error


def _check_dictionary(used: Record, folder: StrPath | None) -> None:
    try:
        given: Dictionary = open_dictionary(folder)
    except OptionError as error:
        raise Refusal(str(error).rstrip(".")) from error
    if field(used, "signature", str) != given.signature:
        raise Refusal(
            f"it was made with the dictionary {field(used, 'name', str)}, and {given.name} is "
            "another. Give the same one with --dictionary, or train again"
        )
