"""A model's parts as a record, and back. docs/model-format.md describes the fields."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from authorship.attribution.calibration.choice import ChoiceCalibration
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.background import SHIPPED
from authorship.attribution.default.scorer import DefaultScorer
from authorship.attribution.frequency import FrequencyScorer
from authorship.cases.known_texts import KnownTexts
from authorship.features.recipe import Recipe
from authorship.records import Record, array, field, optional, require
from authorship.tokens.mecab import DictionaryLike

_RECORDED = ("recipe", "default", "classifier", "choice", "ratios", "known")


def model_record(parts: Mapping[str, Any]) -> Record:
    return {
        "authors": list(parts["authors"]),
        "settings": dict(parts["settings"]),
        "method": parts["method"],
        "well_known": parts["well_known"],
        **{name: parts[name] and parts[name].to_record() for name in _RECORDED},
    }


def restore_parts(record: Record, dictionary: DictionaryLike) -> dict[str, Any]:
    """The fields of a `Model`, each checked against the others."""
    authors, settings = _authors(record), field(record, "settings", dict)
    recipe, n_authors = Recipe.from_record(field(record, "recipe", dict), dictionary), len(authors)
    default = DefaultScorer.from_record(field(record, "default", dict), n_authors)
    require(field(settings, "background", str) in (*SHIPPED, "own"), "background")
    return {
        "authors": authors,
        "recipe": recipe,
        "settings": settings,
        "method": field(record, "method", dict),
        "default": default,
        "classifier": optional(
            record, "classifier", lambda part: FrequencyScorer.from_record(part, recipe, n_authors)
        ),
        "choice": ChoiceCalibration.from_record(field(record, "choice", dict)),
        "ratios": RatioCalibration.from_record(
            field(record, "ratios", dict), n_authors, default.n_genres
        ),
        "well_known": array(record, "well_known", np.bool_, n_authors),
        "known": KnownTexts.from_record(field(record, "known", dict), n_authors),
    }


def _authors(record: Record) -> tuple[str, ...]:
    authors = field(record, "authors", list)
    require({type(author) for author in authors} in ({str}, {int}, {bool}), "authors")
    require(len(set(authors)) == len(authors) >= 2, "authors")
    return tuple(authors)
