"""Turning the record of an earlier format into today's, which today's code then checks and runs."""

from collections.abc import Callable
from dataclasses import asdict

import numpy as np

from authorship.attribution.calibration.guards import Guards
from authorship.attribution.default.blending import Blending
from authorship.attribution.default.ngrams import as_items
from authorship.attribution.rules import clearing_ratio, naming_ratio
from authorship.cases.known_texts import distinct_pairs
from authorship.cases.prepared import MOST_AUTHORS
from authorship.features.keys import find_keys, scramble
from authorship.records import Record, array, field, indices, require
from authorship.tokens.foldings import OLD_KANJI

# What format 1 did not save, because its code had it built in.
_VIEWS_1 = [["char", [1, 2]], ["kana", [1, 2, 3]], ["outline", [1, 2]], ["run", [1]]]
_CEILINGS_1 = {"ceiling": 2.0, "ceiling_per_expected": 3.0}
_COUNTING_1 = {"views": _VIEWS_1, "minor_views": [], "signs": None, **_CEILINGS_1}
# Format 1 knew neither impostors nor kinds of text, so its verdicts are made more careful.
_MARGIN = 0.25  # in deviations of strangers' scores, beyond each old threshold
_OWN_DEVIATIONS = 1.6  # below an author's usual score, for `none`; format 1 took 1.2
_BOUND = 4  # times the ratio that names someone
_GUARDS_1 = Guards(
    leak=0.0, cost_of_symbols=0.0, doubt_if_short=0.0, most_by_typing=1e6, long_text=1e6
)
_STEPS = 16  # hidden units


def migrate(kind: str, version: int, record: Record) -> Record:
    steps: dict[tuple[str, int], Callable[[Record], Record]] = {
        ("model", 1): _model_from_1,
        ("background", 1): _background_from_1,
    }
    while (kind, version) in steps:
        record, version = steps[kind, version](record), version + 1
    return record


def _model_from_1(old: Record) -> Record:
    settings, n_authors = field(old, "settings", dict), len(field(old, "authors", list))
    calibration = field(old, "calibration", dict)
    lengths, inverses, accuracies, works = array(calibration, "choice", np.float64, None, 4).T
    require(field(old, "recipe_version", int) == 1 and (inverses > 1e-9).all(), "calibration")
    require(2 <= n_authors <= MOST_AUTHORS, "authors")
    background = "literature" if settings.get("background") == "shipped" else "own"
    foldings = {"variants": OLD_KANJI.variants, "forms": OLD_KANJI.forms}
    lists: Record = {"count_words": [], "ignore_words": []}
    return old | {
        "settings": settings | {"background": background},
        "recipe": settings | lists | {"dictionary": old.get("dictionary"), "foldings": foldings},
        "method": {"background": {"name": background}, "migrated_from": 1},
        "default": _scorer_from_1(field(old, "linear", dict), n_authors),
        "choice": {
            "lengths": lengths,
            "temperatures": 1 / inverses,
            "accuracies": accuracies,
            "works": works,
        },
        "ratios": _ratios_from_1(array(calibration, "fit", np.float64, None, 6), n_authors),
        "known": _known_from_1(field(old, "known", dict)),
    }


def _background_from_1(old: Record) -> Record:
    """Its one space serves as both. It has no impostors, so its models are more careful."""
    lexicon = _lexicon_from_1(old)
    directions = {"steps": old.get("directions"), "scales": old.get("scales")}
    width, characters = len(lexicon["items"]), _character_rates(lexicon)
    counting = _COUNTING_1 | {"signs": "、。「」！？…―"}
    return old | {
        "name": "own",
        "lexicon": lexicon | characters | {"counting": counting},
        "wording_directions": directions,
        "typed_directions": directions,
        "impostors": {
            "steps": np.zeros((width, 0), np.int8),
            "scales": np.zeros(width, np.float32),
        },
        "item_characters": np.zeros((width, 3), np.uint16),
        "fingerprints": np.zeros(0, np.uint32),
        "recipe": {},
    }


def _lexicon_from_1(old: Record) -> Record:
    """A lexicon for each view becomes one for all. Unlisted items weighed the same in each."""
    views = field(old, "lexicons", list)
    require(len(views) == len(_VIEWS_1), "lexicons")
    keys = [array(view, "items", np.uint64, None) for view in views]

    def joined(name: str) -> np.ndarray:
        parts = [array(v, name, np.float32, len(k) + 1) for v, k in zip(views, keys, strict=True)]
        return np.concatenate([*(part[:-1] for part in parts), parts[0][-1:]])

    return {
        "counting": _COUNTING_1,
        "characters": np.zeros(0, np.uint16),
        "character_rates": np.zeros(0, np.float32),
        "items": np.concatenate([as_items(own, view) for view, own in enumerate(keys)]),
        "weights": joined("weights"),
        "rates": joined("rates"),
        "own_items": np.zeros(0, np.uint64),
    }


def _character_rates(lexicon: Record) -> Record:
    """The rates of single characters are among those of the first view."""
    codes = np.arange(0x10000, dtype=np.uint16)
    places = find_keys(lexicon["items"], as_items(scramble(codes), 0))
    return {
        "characters": codes[places >= 0],
        "character_rates": lexicon["rates"][places[places >= 0]],
    }


def _scorer_from_1(old: Record, n_authors: int) -> Record:
    lexicon = _lexicon_from_1(old)
    width = len(lexicon["items"])
    scales = np.full(width, min(abs(field(old, "unit", float)), 1e6), np.float32)
    weights = {"blocks": [{"steps": old.get("coefficients"), "scales": scales}]}
    rates = array(old, "rates", np.uint16, width, n_authors)
    columns, holders = np.nonzero(rates)
    bounds = columns.searchsorted(np.arange(width + 1)).astype(np.int32)
    return {
        "lexicon": lexicon,
        "wording": weights,
        "typed": weights,
        "rates": {
            "bounds": bounds,
            "rows": holders.astype(np.uint16),
            "values": rates[rates > 0],
        },
        "longest": old.get("longest"),
        "blending": asdict(Blending(share=0.0)),
        "factors": np.ones(n_authors),
    }


def _ratios_from_1(fit: np.ndarray, n_authors: int) -> Record:
    """Only a text's length bears on how its score is read."""
    limits = {"typing_limit": 0.0, "bound": _BOUND * naming_ratio(n_authors), "caution": 1.0}
    return {
        "calibrator": {"inputs": ["letters"], **_network_from_1(fit, n_authors), **limits},
        "guards": asdict(_GUARDS_1),
        "profiles": {
            "traits": {},
            "scales": np.ones(n_authors),
            "lowest": np.zeros((n_authors, 3)),
            "highest": np.ones((n_authors, 3)),
            "genres": np.zeros((n_authors, 0)),
            "oddities": np.zeros(n_authors),
            "works": np.zeros(n_authors),
            "letters": np.zeros(n_authors),
            "marked": np.zeros(n_authors, bool),
        },
    }


def _network_from_1(fit: np.ndarray, n_authors: int) -> Record:
    """Each hidden unit is a smooth step at some length; together they follow the old table."""
    require((np.abs(fit) < 1e9).all() and (fit[:, 0] > 0).all(), "calibration")
    if not len(fit):  # nothing was tried, so every ratio is 1
        output = np.array([[0.0, 0, 0], [-20, -20, 0]])
        return {"ranges": np.array([[0.0, 1]]), "hidden": np.zeros((2, 0)), "output": output}
    lengths = np.log(fit[:, 0] / 1000)
    span = np.linspace(lengths.min() - 0.01, lengths.max() + 0.01, 8 * _STEPS)
    table = np.array([np.interp(span, lengths, column) for column in fit.T[1:]])
    hidden = _STEPS / 2 * np.array([np.ones(_STEPS), np.linspace(-1, 1, _STEPS)])
    scaled = np.column_stack([np.linspace(-1, 1, len(span)), np.ones(len(span))])
    units = np.hstack([np.tanh(scaled @ hidden), scaled])
    output = np.linalg.lstsq(units, _lines_from_1(table, n_authors), rcond=1e-6)[0]
    return {"ranges": span[None, [0, -1]], "hidden": hidden, "output": output}


def _lines_from_1(table: np.ndarray, n_authors: int) -> np.ndarray:
    """At each length, the line that names and clears just beyond the scores where format 1 did."""
    threshold, _, deviation, own, own_deviation = table
    margin = _MARGIN * np.maximum(deviation, 1e-3)
    high = threshold + margin
    low = np.minimum(threshold, own - _OWN_DEVIATIONS * own_deviation) - margin
    naming, clearing = np.log([naming_ratio(n_authors), clearing_ratio(n_authors)])
    slopes = (naming - clearing) / (high - low)
    return np.column_stack([np.log(slopes), np.zeros(len(slopes)), naming - slopes * high])


def _known_from_1(old: Record) -> Record:
    """Each text's sorted fingerprint, which had a hash of the whole text in it, joins one index."""
    sizes = indices(old, "sizes", 1, 2**31, None)
    hashes = array(old, "fingerprints", np.uint32, int(sizes.sum()))
    shingles, holders = distinct_pairs(hashes, np.repeat(np.arange(len(sizes)), sizes))
    return old | {"shingles": shingles, "holders": holders, "sizes": sizes - 1, "one_in": 16}
