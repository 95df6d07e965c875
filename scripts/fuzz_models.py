"""Fuzz the model loader: a damaged file must give an AuthorshipError, or sound answers.

python -m scripts.fuzz_models [--cases 20000] [--seed 0]
"""

import argparse
import copy
import json
import random
import tempfile
import warnings
from pathlib import Path

import numpy as np

from authorship import AuthorshipError, load_model
from authorship.attribution.storage.archive import read_archive, write_archive

MODELS = sorted((Path(__file__).parents[1] / "tests/attribution/released").glob("*/*.model"))
TEXT = "わたしは、きのう駅まで歩きました。雨がふっていたので、かさをさしました。" * 4
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2**70,
    1e300,
    0.5,
    "",
    "\ud800",
    "{x}",
    [],
    {},
    [[]],
    ["a"],
    {"a": 1},
]


def flipped(data, rng):
    """Bytes as a bad disk or a cut download leaves them."""
    if rng.random() < 0.2:
        return data[: rng.randrange(len(data))]
    damaged = bytearray(data)
    for _ in range(rng.choice([1, 1, 4])):
        near_directory = len(data) - 1 - rng.randrange(min(len(data), 3000))
        damaged[rng.choice([rng.randrange(len(data)), near_directory])] = rng.randrange(256)
    return bytes(damaged)


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(4, len(value))):
            yield value, key
            yield from places(value[key])


def altered(array, rng):
    extreme = np.array(array)
    if array.size:
        limits = np.finfo(array.dtype) if array.dtype.kind == "f" else np.iinfo(np.int32)
        value = rng.choice([limits.max, limits.min, 0, -1, 1, 1e-30, 1e8, array.max()])
        with np.errstate(all="ignore"):
            extreme.flat[rng.choice([rng.randrange(array.size), slice(None)])] = np.array(
                value
            ).astype(array.dtype)
    others = [array[:0], array[1:], array[::-1], array.T, array[None], array.astype(np.int8)]
    return rng.choice([extreme] * 6 + others)


def forged(record, rng):
    """A record with one field changed, as someone could who also mends the checksums."""
    record = copy.deepcopy(record)
    holder, key = rng.choice(list(places(record)))
    if isinstance(holder[key], np.ndarray) and rng.random() < 0.9:
        with warnings.catch_warnings(action="ignore"):
            holder[key] = altered(holder[key], rng)
    elif rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return record


def answer(path):
    try:
        model = load_model(path)
    except AuthorshipError:
        return None
    with warnings.catch_warnings(action="error"):
        [found] = model.attribute([TEXT])
    assert abs(sum(found.probabilities.values()) - 1) < 1e-6
    return json.dumps(found.to_json(), allow_nan=False)


def try_case(seed, folder):
    rng, path = random.Random(seed), folder / "fuzzed.model"
    source = rng.choice(MODELS)
    if seed % 2:
        path.write_bytes(flipped(source.read_bytes(), rng))
        assert answer(path) in (None, answer(source))
    else:
        write_archive(path, "model", forged(read_archive(source, "model", dict), rng))
        answer(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options, failures = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.seed, options.seed + options.cases):
            try:
                try_case(seed, Path(folder))
            except Exception as error:
                failures += 1
                print(seed, ascii(error))
    raise SystemExit(f"{failures} failures" if failures else 0)


if __name__ == "__main__":
    main()
