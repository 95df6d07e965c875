"""The arguments and options that mean the same in every command.

A command takes a dataclass as one parameter; `signatures.as_command` makes its fields options.
"""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any

from authorship.classifiers.names import CLASSIFIERS
from authorship.cli.parameters import Argument, Option
from authorship.errors import OptionError, unknown_name
from authorship.features.names import FEATURE_SETS, WORD_LIST

_METHODS = ("default", *CLASSIFIERS)
_WORD_LISTS = ("count_words", "ignore_words")


CorpusPath = Annotated[
    str, Argument(metavar="CORPUS", help="A folder with one folder per author, a zip or a table.")
]
KnownPath = Annotated[str, Argument(metavar="KNOWN", help="A corpus, or a saved model.")]
TextPath = Annotated[str, Argument(metavar="TEXT", help="A file, or - for standard input.")]
TextPaths = Annotated[
    list[str], Argument(metavar="TEXT...", help="Files, folders, zips, or - for standard input.")
]
Together = Annotated[
    bool, Option("--together", help="The texts are one person's: give one answer for them all.")
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", metavar="N", help="Processes to use. Default: all cores.")
]
Seed = Annotated[
    int | None,
    Option(metavar="N", min=0, max=2**32 - 1, help="The same seed gives the same answer."),
]
Features = Annotated[
    str | None, Option(metavar="A,B", help=f"Feature sets, from: {', '.join(FEATURE_SETS)}.")
]
Spelling = Annotated[
    str | None,
    Option(metavar="modern|as-written", help="modern, the default, rewrites old spelling."),
]
NarrationOnly = Annotated[bool, Option("--narration-only", help="Leave out dialogue in 「」.")]
BackgroundName = Annotated[
    str | None,
    Option(
        metavar="literature|present|FILE",
        help="A shipped background, or one from `authorship background`. "
        "Default: chosen from the known texts.",
    ),
]
DictionaryPath = Annotated[
    str | None, Option(metavar="DIR", help="Another UniDic than unidic-lite.")
]
UserDictionaryPath = Annotated[
    str | None, Option(metavar="FILE", help="More words for MeCab: a list, a CSV or a .dic.")
]


@dataclass(frozen=True)
class Counting:
    """What is counted. `keywords()` are options of the library's functions."""

    features: Features = None
    spelling: Spelling = None
    narration_only: NarrationOnly = False
    pos_depth: Annotated[
        int | None, Option(metavar="N", help="Levels of a part-of-speech tag, 1 to 4. Default: 2.")
    ] = None
    min_count: Annotated[
        int | None, Option(metavar="N", help="Pool rarer items. Default: by the corpus's size.")
    ] = None
    max_columns: Annotated[
        int | None, Option(metavar="N", help="The most items per feature set. Default: 2000.")
    ] = None
    count_words: Annotated[
        str | None, Option(metavar="FILE", help="Count each word of this list, as word-list.")
    ] = None
    ignore_words: Annotated[
        str | None, Option(metavar="FILE", help="Leave out the words of this list.")
    ] = None
    dictionary: DictionaryPath = None
    user_dictionary: UserDictionaryPath = None

    def given(self) -> dict[str, Any]:
        """The options that the user gave."""
        options = vars(self).items()
        return {name: value for name, value in options if value is not None and value is not False}

    def keywords(self, each: bool = False) -> dict[str, Any]:
        """The same under the library's names, where word lists are part of `features`.

        `each` is for the commands that try the feature sets in turn.
        """
        keywords = self.given()
        if user := keywords.pop("user_dictionary", None):
            keywords["dictionary"] = (self.dictionary, user) if self.dictionary else user
        if lists := {name: keywords.pop(name) for name in _WORD_LISTS if name in keywords}:
            keywords["features"] = _with_lists(self.features, lists, each)
        return keywords


@dataclass(frozen=True)
class Fitting(Counting):
    """A method but for its classifier, for the commands that try several."""

    param: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A classifier's parameter, such as n_estimators=500."),
    ] = None
    background: BackgroundName = None
    seed: Seed = None

    def keywords(self, each: bool = False) -> dict[str, Any]:
        keywords = super().keywords(each)
        if "param" in keywords:
            keywords["params"] = dict(map(_parameter, keywords.pop("param")))
        if "seed" in keywords:
            keywords["random_state"] = keywords.pop("seed")
        return keywords


@dataclass(frozen=True)
class Method(Fitting):
    """How a model is made. `keywords()` are those of `Settings.of`."""

    classifier: Annotated[
        str | None,
        Option(metavar="NAME", help=f"The method, from: {', '.join(_METHODS)}."),
    ] = None

    def __post_init__(self) -> None:
        if self.classifier not in (None, *_METHODS):
            raise unknown_name("classifier.kind.classifier", self.classifier, _METHODS)


def _with_lists(features: str | None, lists: dict[str, str], each: bool) -> Any:
    """One recipe or, for `each`, one for every entry of --features and for the list to count."""
    from authorship.features.recipe import Recipe, feature_names

    whole = Recipe.of(features=features, **lists)
    if not each or not features:
        return [whole] if each else whole
    entries = features.split(",")
    if whole.count_words and WORD_LIST not in feature_names(features):
        entries.append(WORD_LIST)
    return [replace(whole, features=feature_names(entry)) for entry in entries]


def _parameter(setting: str) -> tuple[str, Any]:
    """n_estimators=500 → ("n_estimators", 500). A value that is not JSON is a string."""
    name, _, value = (part.strip() for part in setting.partition("="))
    if not name or not value:
        raise OptionError("features.bad-param", setting=setting)
    try:
        return name, json.loads(
            {"None": "null", "True": "true", "False": "false"}.get(value, value)
        )
    except ValueError:
        return name, value
