"""Time every command and public function, with peak memory, at three sizes and beside peers.

    python -m scripts.benchmark NOVELS [peers] [commands] [functions] [extremes] [--only NAME,NAME]

NOVELS is the folder of `authorship fetch novels`. Each job runs in a fresh process. Memory is the
peak of the largest process. This needs a Unix.
"""

import argparse
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from scripts.tables import print_head, print_row

ROOT = Path(__file__).parents[1]
AUTHORSHIP = [sys.executable, "-m", "authorship"]
PEERS = [sys.executable, str(ROOT / "scripts" / "peers.py")]
FEATURES = "char-2,pos-2,comma,particle"
ADDRESS_SPACE = 8 << 30

# {corpus}, {text}, {author} and {out} change with the size. `train` comes before the model's use.
COMMANDS = {
    "check": "check {corpus}",
    "show": "show {text}",
    "show --tokens": "show {text} --tokens",
    "features": f"features {{corpus}} --features {FEATURES} -o {{out}}.csv",
    "background": "background {corpus} -o {out}.background",
    "train": "train {corpus} -o {out}.model",
    "attribute": "attribute {out}.model {text}",
    "attribute --report": "attribute {out}.model {text} --report {out}.html",
    "attribute --robustness": "attribute {corpus} {text} --robustness",
    "evaluate": "evaluate {corpus}",
    "compare": "compare {corpus} --features pos-2,comma --classifiers random-forest,logistic",
    "curve": "curve {corpus} --features pos-2 --classifiers random-forest --sizes 2,4 --repeats 20",
    "explain": "explain {out}.model {text}",
    "explain, habits": "explain {corpus}",
    "rolling": "rolling {out}.model {text}",
    "verify": "verify {corpus} {text} --author {author}",
    "map": "map {corpus} {text} --plot {out}.png",
}
# Each is timed after the imports and, but for the first two, after reading.
FUNCTIONS = {
    "read_corpus": "read_corpus(folder)",
    "read_text": "read_text(path)",
    "tokenize": "list(tokenize(text))",
    "check_corpus": "check_corpus(corpus)",
    "StyleVectorizer": f"StyleVectorizer({FEATURES!r}).fit_transform(corpus.texts)",
    "make_classifier": "make_classifier('random-forest')",
    "learn_background": "learn_background(corpus)",
    "Attributor": "Attributor().fit(corpus.texts, corpus.authors).save(out + '.model')",
    "load_model": "load_model(out + '.model').attribute([text])",
    "evaluate": "evaluate(corpus, ['pos-2'], 'random-forest', folds=2)",
    "compare": "compare(corpus, ['comma'], ['random-forest', 'logistic'])",
    "learning_curve": "learning_curve(corpus, ['comma'], ['random-forest'], sizes=[2, 4])",
    "explain": "explain(out + '.model', text)",
    "robustness": "robustness(corpus, [text])",
    "rolling": "rolling(out + '.model', text)",
    "verify": "verify(corpus, [text], author)",
    "style_map": "style_map(corpus, [text])",
    "plot": "plot(rolling(out + '.model', text), out + '.png')",
    "write_report": "write_report(explain(out + '.model', text), out + '.html')",
}
TIMED_CALL = """
import sys, time
from authorship import {name}, explain, read_corpus, read_text, rolling
folder, path, author, out = sys.argv[1:]
corpus, text = read_corpus(folder) if "corpus" in {call!r} else None, read_text(path)
started = time.perf_counter()
{call}
print(time.perf_counter() - started)
"""


def run(command, capped=False):
    """Seconds, peak megabytes, and the output."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))

    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=out, stderr=errors, preexec_fn=cap if capped else None
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        out.seek(0), errors.seek(0)
        if status:
            raise RuntimeError(f"{command} failed: {errors.read()[-2000:]}")
        return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), out.read(100)


def ten_times(novels, folder):
    """Ten of each work. Each copy has its kanji swapped about, or they would count as one work."""
    texts = {path: path.read_text("cp932") for path in sorted(novels.glob("*/*.txt"))}
    common = [
        k for k, _ in Counter(re.findall("[一-龠]", "".join(texts.values()))).most_common(1500)
    ]
    for copy in range(10):
        swap = str.maketrans(
            dict(zip(common, random.Random(copy).sample(common, len(common)), strict=True))
        )
        for path, text in texts.items():
            parts = re.split("(［＃.*］|底本)", text)
            parts[::2] = (part.translate(swap) for part in parts[::2])
            target = folder / path.parent.name / f"{copy}{path.name}"
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text("".join(parts), "cp932")


def sizes(novels, scratch):
    """The sample; the novels with 10,000 disputed characters; and ten times both."""
    from authorship import read_corpus

    if not (scratch / "ten").exists():
        ten_times(novels, scratch / "ten")
    sentences = max(read_corpus(novels).texts, key=len).split("。")
    prose = "。".join(reversed(sentences))
    sample = ROOT / "corpora" / "sample"
    found = [(sample / "known", min((sample / "disputed").iterdir()))]
    for corpus, length in [(novels, 10_000), (scratch / "ten", 100_000)]:
        (scratch / f"{length}.txt").write_text(prose[:length], "utf-8")
        found.append((corpus, scratch / f"{length}.txt"))
    return [
        {
            "corpus": corpus,
            "text": text,
            "author": min(corpus.iterdir()).name,
            "out": scratch / str(n),
        }
        for n, (corpus, text) in enumerate(found)
    ]


def at_each_size(jobs, measure, options, scratch):
    print_head(measure.__doc__, "", "sample", "novels", "ten times", "time", "memory")
    with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts from its parent's
        places = apart.submit(sizes, options.novels, scratch).result()
    for name in (name for name in jobs if not options.only or name in options.only.split(",")):
        too_small = "background" in name  # the sample has three authors
        usual, large = (measure(name, place) for place in places[1:])
        figures = [None if too_small else measure(name, places[0]), usual, large]
        cells = ("{:.2f} s, {:.0f} MB".format(*each[:2]) if each else "–" for each in figures)
        print_row(f"`{name}`", *cells, *(f"×{large[i] / usual[i]:.1f}" for i in (0, 1)))


def commands(options, scratch):
    def measure(name, place):
        """Commands, as whole processes"""
        return run(AUTHORSHIP + [word.format(**place) for word in COMMANDS[name].split()])

    for light in ("--help", "demo"):
        print(f"authorship {light}: {run([*AUTHORSHIP, light])[0]:.2f} s")
    at_each_size(COMMANDS, measure, options, scratch)


def functions(options, scratch):
    def measure(name, place):
        """Functions"""
        program = TIMED_CALL.format(name=name, call=FUNCTIONS[name])
        _, memory, seconds = run([sys.executable, "-c", program, *place.values()])
        return float(seconds), memory

    at_each_size(FUNCTIONS, measure, options, scratch)


def peers(options, scratch):
    """The best of three whole processes each, taking turns."""
    novels, text = options.novels, min(options.novels.glob("*/*.txt"))
    model, pickled, table = (scratch / name for name in ("a.model", "a.pickle", "a.npz"))
    jobs = {
        "features": ([novels, "--features", FEATURES, "-o", table], [novels, table]),
        "train": ([novels, "-o", model], [novels, pickled]),
        "attribute": ([model, text], [pickled, text]),
    }
    print_head("Beside peers", "command", "ours", "the plain script", "times as fast")
    for name, (ours, theirs) in jobs.items():
        turns = [(run([*AUTHORSHIP, name, *ours]), run([*PEERS, name, *theirs])) for _ in range(3)]
        best = [min(side) for side in zip(*turns, strict=True)]
        cells = ("{:.2f} s, {:.0f} MB".format(*each[:2]) for each in best)
        print_row(f"`{name}`", *cells, f"{best[1][0] / best[0][0]:.1f}")


def extremes(options, scratch):
    """Awkward inputs at a tenth of their size and in full, with 8 GB of address space."""
    from authorship import read_corpus

    prose = "".join("".join(read_corpus(options.novels).texts).split())
    sentences = list(dict.fromkeys(re.findall("[^。]{15,60}。", prose)))
    makers = {
        "a line of 2 million characters": lambda share: [prose[: 2_000_000 // share]],
        "400,000 digits": lambda share: ["1" * (400_000 // share)],
        "2,000 one-sentence files": lambda share: sentences[: 2000 // share],
    }
    print_head("Extremes", "input", "command", "a tenth", "in full")
    for number, (name, make) in enumerate(makers.items()):
        folders = [scratch / f"extreme-{number}-{share}" for share in (10, 1)]
        for folder, texts in zip(folders, [make(10), make(1)], strict=True):
            for index, text in enumerate([*texts, sentences[-1]]):
                (folder / str(index % 2)).mkdir(parents=True, exist_ok=True)
                (folder / str(index % 2) / f"{index}.txt").write_text(text, "utf-8")
        uses = {
            "features": lambda folder: [folder, "-o", scratch / "a.npz"],
            "train": lambda folder: [folder, "-o", scratch / "a.model"],
            "attribute": lambda folder: [ROOT / "corpora" / "sample" / "known", folder],
        }
        for command, use in uses.items():
            seconds = (run([*AUTHORSHIP, command, *use(each)], capped=True)[0] for each in folders)
            print_row(name, f"`{command}`", *(f"{each:.2f} s" for each in seconds))


def main():
    parts = {part.__name__: part for part in (peers, commands, functions, extremes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novels", type=Path, metavar="NOVELS")
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--only", metavar="NAME,NAME")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts:
            parts[name](options, Path(scratch))


if __name__ == "__main__":
    main()
