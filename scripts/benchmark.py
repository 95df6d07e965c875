"""Time the toolkit beside plain scripts, and see how time and memory grow with the input.

    python -m scripts.benchmark CORPORA SECTION [NAME ...]

peers       whole commands beside the scripts of scripts/peers.py; NAMEs are commands
batch       many short texts, beside a fitted TF-IDF and LinearSVC pipeline
crowd       a model of hundreds of candidates, beside one of ten
robustness  `attribute --robustness` beside `train`
commands    every command at one and ten times the size; NAMEs are commands
functions   every public function, likewise; NAMEs are functions
formats     reading every file format, likewise; NAMEs are formats
extremes    awkward inputs, likewise, with 8 GB of address space; NAMEs are inputs

CORPORA is as for `scripts.measure_accuracy`. Times are wall times, so use a quiet Unix machine.
"""

import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import authorship
from scripts import workloads
from scripts.sections import chosen, run_section, section_parser
from scripts.tables import print_head, print_row
from scripts.timing import AUTHORSHIP, apart, best_of, run, seconds_of

ROOT = Path(__file__).parents[1]
PEERS = [sys.executable, str(ROOT / "scripts" / "peers.py")]
FEATURES = "char-2,pos-2,comma,particle"
BATCH, BATCH_LENGTH = 10_000, 140

# Both tables use the fields of a `Workload`. {out}.model is there before any of them is timed.
COMMANDS = {
    "check": "check {known} {disputed}",
    "show": "show {text} --tokens",
    "features": f"features {{known}} --features {FEATURES} -o {{out}}.csv",
    "background": "background {known} -o {out}.background",
    "train": "train {known} -o {out}-again.model",
    "attribute": "attribute {out}.model {disputed}",
    "attribute-together": "attribute {out}.model {disputed} --together",
    "attribute-report": "attribute {out}.model {disputed} --report {out}.html",
    "attribute-robustness": "attribute {known} {text} --robustness",
    "explain": "explain {out}.model {text}",
    "explain-habits": "explain {known}",
    "rolling": "rolling {out}.model {text}",
    "verify": "verify {known} {disputed} --author {author}",
    "cluster": "cluster {known}",
    "map": "map {known} {disputed} --plot {out}.png",
    "evaluate": "evaluate {known}",
    "compare": "compare {known} --features comma --classifiers naive-bayes,logistic",
    "curve": "curve {known} --features comma --classifiers logistic --sizes 2,4 --repeats 5",
}
FUNCTIONS = {
    "read_corpus": "read_corpus(known)",
    "read_texts": "read_texts(disputed)",
    "read_text": "read_text(text)",
    "tokenize": "list(tokenize(read_text(text)))",
    "check_corpus": "check_corpus(known)",
    "StyleVectorizer": f"StyleVectorizer({FEATURES!r}).fit_transform(read_corpus(known).texts)",
    "make_classifier": "Attributor('comma', make_classifier('svm')).fit(read_corpus(known))",
    "learn_background": "learn_background(known)",
    "Attributor": "Attributor().fit(read_corpus(known))",
    "load_model": "load_model(out + '.model').attribute(read_texts(disputed))",
    "explain": "explain(out + '.model', text)",
    "gather_dossier": "gather_dossier(out + '.model', read_texts(disputed))",
    "robustness": "robustness(known, [text])",
    "rolling": "rolling(out + '.model', text)",
    "verify": "verify(known, read_texts(disputed), author)",
    "cluster": "cluster(read_texts(known))",
    "style_map": "style_map(known, read_texts(disputed))",
    "evaluate": "evaluate(known, ['pos-2'], 'logistic', folds=2)",
    "compare": "compare(known, ['comma'], ['naive-bayes', 'logistic'])",
    "learning_curve": "learning_curve(known, ['comma'], ['logistic'], sizes=[2, 4], repeats=5)",
    "plot": "plot(rolling(out + '.model', text), out + '.png')",
    "write_report": "write_report(explain(out + '.model', text), out + '.html')",
}


def times(larger, smaller):
    return f"×{larger / smaller:.1f}"


def peers(options):
    novels, writers = options.root / "novels", options.root / "writers"
    model, pickled, table = (options.scratch / name for name in ("a.model", "a.pickle", "a.npz"))
    text = min(writers.glob("*/*.txt"))
    jobs = {  # the repeats, our arguments, and the plain script's
        "features": (1, [writers, "--features", FEATURES, "-o", table], [writers, table]),
        "train": (1, [novels, "-o", model], [novels, pickled]),
        "attribute": (3, [model, text], [pickled, text]),
    }
    names = [*(["train"] * ("attribute" in options.names)), *options.names]
    print_head("Beside plain scripts", "command", "ours", "the script", "as fast", "by CPU time")
    for name, (repeats, *arguments) in chosen(jobs, names).items():
        both = [*AUTHORSHIP, name, *arguments[0]], [*PEERS, name, *arguments[1]]
        ours, theirs = best_of(repeats, *both)
        ratios = times(theirs.seconds, ours.seconds), times(theirs.cpu_seconds, ours.cpu_seconds)
        print_row(f"`{name}`", ours, theirs, *ratios)


def batch(options):
    from scripts.peers import pipeline

    known, authors, texts = [], [], []
    for author, prose in workloads.prose_by_author(options.root / "novels").items():
        known += workloads.pieces(prose, 10, 3000)
        authors += [author] * 10
        rest = prose[30_000:]
        texts += workloads.pieces(rest, len(rest) // BATCH_LENGTH, BATCH_LENGTH)
    texts = texts[:: len(texts) // BATCH][:BATCH]
    ours, theirs = (each.fit(known, authors) for each in (authorship.Attributor(), pipeline()))
    calls = {
        "the pipeline": theirs.predict,
        "`predict`": ours.predict,
        "`attribute`": ours.attribute,
    }
    seconds = {name: min(seconds_of(call, texts) for _ in range(2)) for name, call in calls.items()}
    print_head(f"{BATCH:,} texts of {BATCH_LENGTH} characters", "", "time", "as fast")
    for name, taken in seconds.items():
        print_row(name, f"{taken:.2f} s", times(seconds["the pipeline"], taken))


def seconds_for_one_text(path, text):
    model = authorship.load_model(path)
    return min(seconds_of(model.attribute, [text]) for _ in range(10))


def crowd(options):
    folders = [options.root / name for name in ("writers", "background", "present-background")]
    corpora, text = apart(workloads.write_crowds, [*filter(Path.is_dir, folders)], options.scratch)
    columns = "candidates", "`train`", "the file", "`attribute`", "one text, once it is loaded"
    print_head("Three works of 2,000 characters for each candidate", *columns)
    for count, corpus in corpora.items():
        model = corpus.with_suffix(".model")
        training = run([*AUTHORSHIP, "train", corpus, "-o", model])
        [asking] = best_of(3, [*AUTHORSHIP, "attribute", model, text])
        loaded = f"{1000 * apart(seconds_for_one_text, model, text):.1f} ms"
        print_row(count, training, f"{model.stat().st_size / 1e6:.1f} MB", asking, loaded)


def robustness(options):
    novels, text = options.root / "novels", min((options.root / "writers").glob("*/*.txt"))
    training = run([*AUTHORSHIP, "train", novels, "-o", options.scratch / "a.model"])
    checking = run([*AUTHORSHIP, "attribute", novels, text, "--robustness"])
    print_head("On the novels", "`train`", "`attribute --robustness`", "as long")
    print_row(training, checking, times(checking.seconds, training.seconds))


def command_on(workload, template):
    return run(AUTHORSHIP + [word.format(**vars(workload)) for word in template.split()])


def trained_workloads(options):
    shapes = apart(workloads.write_workloads, options.root / "novels", options.scratch)
    for workload in (workload for pair in shapes.values() for workload in pair):
        command_on(workload, "train {known} -o {out}.model")
    return shapes


def commands(options):
    wanted, shapes = chosen(COMMANDS, options.names), trained_workloads(options)
    print_head("Commands", "command", "texts", "small", "ten times", "time", "memory")
    for name, template in wanted.items():
        for shape, pair in shapes.items():
            small, large = (command_on(workload, template) for workload in pair)
            growth = times(large.seconds, small.seconds), times(large.megabytes, small.megabytes)
            print_row(name, shape, small, large, *growth)
    for light in () if options.names else ("--help", "demo"):
        print_row(light, None, run([*AUTHORSHIP, light]), None, None, None)


def print_growth(name, shape, function, small, large):
    """The first call only loads what the function needs."""
    _, *seconds = (seconds_of(function, argument) for argument in (small, small, large))
    print_row(name, shape, *(f"{each:.3f} s" for each in seconds), times(*seconds[::-1]))


def functions(options):
    wanted, shapes = chosen(FUNCTIONS, options.names), trained_workloads(options)
    public = {name: getattr(authorship, name) for name in FUNCTIONS}
    print_head("Functions", "function", "texts", "small", "ten times", "time")
    for name, call in wanted.items():
        for shape, pair in shapes.items():
            fields = (public | vars(workload) for workload in pair)
            print_growth(f"`{name}`", shape, lambda names, call=call: eval(call, names), *fields)


def formats(options):
    sentences = workloads.sentences_in(options.root / "novels")
    shapes = {
        "few long": [workloads.pieces("".join(sentences), 10, 3000 * n) for n in (1, 10)],
        "many short": [sentences[: 300 * n] for n in (1, 10)],
    }
    print_head("Reading", "format", "paragraphs or rows", "small", "ten times", "time")
    for name, (suffix, make) in chosen(workloads.file_formats(), options.names).items():
        for shape, pair in shapes.items():
            paths = [options.scratch / f"{size}.{suffix}" for size in ("small", "large")]
            for path, content in zip(paths, map(make, pair), strict=True):
                path.write_bytes(content.encode() if isinstance(content, str) else content)
            print_growth(name, shape, authorship.read_texts, *paths)


def extremes(options):
    corpora = apart(workloads.write_extremes, options.root / "novels", options.scratch)
    uses = {
        "features": lambda folder: [folder, "-o", options.scratch / "a.npz"],
        "train": lambda folder: [folder, "-o", options.scratch / "a.model"],
        "attribute": lambda folder: [ROOT / "corpora" / "sample" / "known", folder],
    }
    print_head("Extremes", "input", "command", "a tenth", "in full")
    for name, pair in chosen(corpora, options.names).items():
        for command, use in uses.items():
            usages = (run([*AUTHORSHIP, command, *use(each)], capped=True) for each in pair)
            print_row(name, f"`{command}`", *usages)


def main():
    every = (peers, batch, crowd, robustness, commands, functions, formats, extremes)
    sections = {section.__name__: section for section in every}
    options = section_parser(__doc__, sections).parse_args()
    compileall.compile_dir(ROOT / "authorship", quiet=1)  # as installing a package does
    with TemporaryDirectory() as scratch:
        options.scratch = Path(scratch)
        run_section(sections, options)


if __name__ == "__main__":
    main()
