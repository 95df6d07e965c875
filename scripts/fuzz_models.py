"""Fuzz the loader with files of every format: damage must give a ModelError, or sound answers.

python -m scripts.fuzz_models [--cases 20000] [--seed 0]
"""

import argparse
import hashlib
import io
import json
import random
import tempfile
import warnings
import zipfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from authorship import Attributor, explain, load_model, rolling
from authorship.attribution.default.background import load_background
from authorship.attribution.storage.archive import MANIFEST, SEAL
from authorship.errors import ModelError, OptionError

RELEASED = Path(__file__).parents[1] / "tests" / "attribution" / "released"
MODELS, BACKGROUNDS = (sorted(RELEASED.glob(f"*/*.{kind}")) for kind in ("model", "background"))
# Every model has the default method in it, so these get as many cases as all the others.
DEFAULTS = [path for path in MODELS if path.stem in ("default", "many-authors")] + BACKGROUNDS
KNOWN = ["猫が走るので、犬もついて走ります。", "雨がふっていました。", "駅は遠い。", "傘である。"]
TEXT = (
    "わたしは、きのう駅まで歩きました。雨がふっていたので、かさをさしました。"
    "とちゅうの橋のうえで、むかしの友だちに会い、しばらく立ち話をしたのです。"
    "「また、いつか」と手をふると、電車の音が、とおくから聞こえてきました。"
)
ODD_VALUES = [None, True, -1, 0, 2**70, 1e300, 0.5, "", "\ud800", "{x}", [], {}, [[]], ["a"]]
ODD_VALUES += [{"a": 1}, float("nan")]


def flipped(data, rng):
    """Bytes as a bad disk or a cut download leaves them."""
    if rng.random() < 0.2:
        return data[: rng.randrange(len(data))]
    damaged = bytearray(data)
    for _ in range(rng.choice([1, 1, 4])):
        near_directory = len(data) - 1 - rng.randrange(min(len(data), 3000))
        damaged[rng.choice([rng.randrange(len(data)), near_directory])] = rng.randrange(256)
    return bytes(damaged)


def is_array(value):
    return isinstance(value, dict) and "$array" in value


def places(value):
    if isinstance(value, dict | list) and not is_array(value):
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


def with_altered_array(entry, members, rng):
    name, buffer = entry["$array"], io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        np.save(buffer, np.ascontiguousarray(altered(np.load(io.BytesIO(members[name])), rng)))
    members[name] = buffer.getvalue()
    return entry | {"crc32": zlib.crc32(members[name])}


def forged(source, rng):
    """The file with one field changed, as someone could who also mends the checksums."""
    with zipfile.ZipFile(source) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members[MANIFEST])
    holder, key = rng.choice(list(places(manifest)))
    if is_array(holder[key]) and rng.random() < 0.9:
        holder[key] = with_altered_array(holder[key], members, rng)
    elif rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    members[MANIFEST] = json.dumps(manifest).encode()
    return zipped(members | {SEAL: hashlib.sha256(members[MANIFEST]).hexdigest()})


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def opened(path):
    """The model in the file, or one that is fitted with the background in it."""
    if path.suffix == ".model":
        return load_model(path)
    return Attributor(background=load_background(path)).fit(KNOWN, list("AABB")).fitted_model()


def answer(path):
    """None if the file is refused. What opens must answer, and be fit to print."""
    with warnings.catch_warnings(action="error"):
        try:
            model = opened(path)
        except (ModelError, OptionError):  # the latter for a background that counted otherwise
            return None
        [found] = model.attribute([TEXT])
        assert abs(sum(found.probabilities.values()) - 1) < 1e-5
        assert repr(found) and repr(rolling(model, TEXT)) and repr(explain(model, TEXT))
        return json.dumps(found.to_json(), allow_nan=False)


whole_answer = cache(answer)


def try_case(seed, folder):
    rng = random.Random(seed)
    source = rng.choice(rng.choice([MODELS, DEFAULTS]))
    path = folder / f"fuzzed{source.suffix}"
    if seed % 4 == 0:
        path.write_bytes(flipped(source.read_bytes(), rng))
        assert answer(path) in (None, whole_answer(source))
    else:
        path.write_bytes(forged(source, rng))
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
