"""Turning the record of an earlier format into today's, which today's code then checks and runs."""

from collections.abc import Callable

import numpy as np

from authorship.attribution.default.ngrams import as_items
from authorship.cases.known_texts import distinct_pairs
from authorship.features.keys import find_keys, scramble
from authorship.records import Record, array, field, indices, require
from authorship.tokens.foldings import OLD_KANJI

# What format 1 did not save, because its code had it built in.
_VIEWS_1 = [["char", [1, 2]], ["kana", [1, 2, 3]], ["outline", [1, 2]], ["run", [1]]]
_COUNTING_1 = {"views": _VIEWS_1, "signs": None, "ceiling": 2.0, "ceiling_per_expected": 3.0}
# Format 1 knew neither impostors nor kinds of text, so its ratios are made cautious: a score at its
# old threshold gets the first of these, and one of half that the second.
_RATIOS_1 = np.log([40, 1 / 8])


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
    space, width = {"lexicon": lexicon, "directions": directions}, len(lexicon["items"])
    characters = _character_rates(lexicon)
    counting = _COUNTING_1 | {"signs": "、。「」！？…―"}
    return old | {
        "name": "own",
        "wording": space | {"lexicon": lexicon | characters | {"counting": counting}},
        "typed": space,
        "impostors": {
            "steps": np.zeros((width, 0), np.int8),
            "scales": np.zeros(width, np.float32),
        },
        "item_characters": np.zeros((width, 3), np.uint16),
        "fingerprints": np.zeros(0, np.uint32),
        "recipe": {},
    }


def _lexicon_from_1(old: Record) -> Record:
    """A lexicon for each view becomes one for all. Unlisted items weighed the same in every view."""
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
        **dict.fromkeys(["wording", "typed"], {"lexicon": lexicon, "weights": weights}),
        "rates": {
            "bounds": bounds,
            "holders": holders.astype(np.uint16),
            "values": rates[rates > 0],
        },
        "longest": old.get("longest"),
        "typed_share": 0.0,
        "typed_reach": 0.0,
    }


def _ratios_from_1(fit: np.ndarray, n_authors: int) -> Record:
    """A calibrator without hidden units, whose slope follows the old threshold across lengths."""
    lengths, thresholds = np.log(np.maximum(fit[:, 0], 1) / 1000), np.maximum(fit[:, 1], 0.01)
    span = [lengths.min(initial=0) - 0.01, lengths.max(initial=0) + 0.01]
    high, low = _RATIOS_1 + np.array([np.log(n_authors) / 2, 0])
    output = np.array([[0, 0, 0], [-20, -20, 0]], np.float64)  # with no table, every ratio is 1
    if len(fit):
        scaled = np.column_stack([np.interp(lengths, span, [-1, 1]), np.ones(len(fit))])
        slopes = np.log(2 * (high - low) / thresholds)
        output[:, 0], output[1, 2] = np.linalg.lstsq(scaled, slopes, rcond=0.05)[0], 2 * low - high
    network = {"ranges": np.array([span]), "hidden": np.zeros((2, 0)), "output": output}
    limits = {"typing_limit": 0.0, "bound": float(np.exp(high)), "caution": 1.0}
    return {
        "calibrator": {"inputs": ["letters"], **network, **limits},
        "profiles": {
            "traits": {},
            "scales": np.ones(n_authors),
            "lowest": np.zeros((n_authors, 3)),
            "highest": np.ones((n_authors, 3)),
            "genres": np.zeros((n_authors, 0)),
        },
    }


def _known_from_1(old: Record) -> Record:
    """Each text's sorted fingerprint, which had a hash of the whole text in it, joins one index."""
    sizes = indices(old, "sizes", 1, 2**31, None)
    hashes = array(old, "fingerprints", np.uint32, int(sizes.sum()))
    shingles, holders = distinct_pairs(hashes, np.repeat(np.arange(len(sizes)), sizes))
    return old | {"shingles": shingles, "holders": holders, "sizes": sizes - 1, "one_in": 16}
