"""Tells who wrote a Japanese text, or that none of the candidates did.

The public names are imported on first use, so that `authorship --help` loads no NumPy.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "AuthorshipError": "errors",
    "Corpus": "reading.corpus",
    "Document": "reading.corpus",
    "read_corpus": "reading.layouts",
    "read_text": "reading.documents",
    "tokenize": "tokens.sequence",
    "StyleVectorizer": "features.vectorizer",
    "make_classifier": "classifiers.catalogue",
    "Attribution": "attribution.verdicts",
    "Attributor": "attribution.attributor",
    "load_model": "attribution.model",
    "learn_background": "attribution.background_learning",
    "evaluate": "evaluation.cross_validation",
    "compare": "evaluation.comparison",
    "learning_curve": "evaluation.curves",
    "check_corpus": "evidence.checks",
    "explain": "evidence.explanation",
    "robustness": "evidence.stability",
    "rolling": "evidence.segmentation",
    "verify": "evidence.verification",
    "style_map": "evidence.maps",
    "gather_dossier": "evidence.dossier",
    "plot": "report.plots",
    "write_report": "report.page.writing",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'authorship' has no attribute {name!r}")
    return getattr(import_module(f"authorship.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
