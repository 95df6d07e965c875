"""Run Mishina and Matsuda's comparison of five tree methods, on the novels and on blogs.

python -m scripts.reproduce_study NOVELS BLOGS OUT [--repeats N] [--rest-repeats N] [--jobs N]

Prints the tables of docs/study.md, and leaves the figures and every point in the folder OUT.
Curves that OUT already holds are not run again, so a broken run resumes; empty it to start afresh.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from authorship import Corpus, learning_curve, plot, read_corpus
from authorship.classifiers.names import TREE_METHODS
from authorship.evaluation.curves import MULTI_CLASS, ONE_VS_REST, Curves, Point
from authorship.files import atomic_write
from authorship.report.figures import StyledFigure, colour, house_style, marker, save_figure
from authorship.report.formats import render
from authorship.report.legends import add_legend
from scripts.tables import print_head, print_row


class Protocol(NamedTuple):
    name: str
    sizes: list[int]
    columns: dict[str, int]  # as published, with the one that pools the rare items
    published: dict[str, dict[int, float]]  # multi-class random forest: its F at a size


# The paper's best F for a feature set is set at the largest size.
NOVELS = Protocol(
    "novels",
    [3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 19],
    {"word-1": 587, "pos-2": 151, "comma": 24, "particle": 38, "word-length": 8},
    {
        "pos-2": {3: 0.845, 19: 0.941},
        "comma": {3: 0.853, 19: 0.944},
        "particle": {19: 0.8},
        "word-length": {19: 0.65},
    },
)
BLOGS = Protocol(
    "blogs",
    [3, 4, 5, 6, 7, 8, 9],
    {"word-1": 56, "pos-2": 116, "comma": 22, "particle": 28, "word-length": 6},
    {"pos-2": {4: 0.8, 9: 0.916}, "comma": {3: 0.844, 9: 0.892}, "particle": {9: 0.591}},
)


def run(
    corpus: Corpus, protocol: Protocol, form: str, repeats: int, options: argparse.Namespace
) -> Curves:
    points = []
    for features, columns in protocol.columns.items():
        file = options.out / f"{protocol.name}.{form}.{features}.{repeats}.json"
        if not file.exists():
            curves = learning_curve(
                corpus,
                features,
                TREE_METHODS,
                sizes=protocol.sizes,
                repeats=repeats,
                one_vs_rest=form == ONE_VS_REST,
                max_columns=columns - 1,
                n_jobs=options.jobs,
                scheduler=options.scheduler,
            )
            with atomic_write(file) as written:
                written.write(render(curves, "json").encode())
        points += [Point(**point) for point in json.loads(file.read_bytes())]
    return Curves(tuple(points))


def print_beside_published(curves: Curves, protocol: Protocol) -> None:
    columns = "features", "works", "published F", "our `paper_f`", "our `macro_f1` (95% interval)"
    print_head(f"{protocol.name}, multi-class, random forest", *columns)
    for point in curves:
        published = protocol.published.get(point.features, {}).get(point.size)
        is_end = point.size in (protocol.sizes[0], protocol.sizes[-1])
        if point.classifier == "random-forest" and (published or is_end):
            ours = (
                f"{point.paper_f:.3f}",
                f"{point.macro_f1:.3f} ({point.low:.2f}–{point.high:.2f})",
            )
            print_row(f"`{point.features}`", point.size, published or "–", *ours)


def print_classifiers(curves: Curves, protocol: Protocol) -> None:
    title = f"{protocol.name}, {curves[0].form}: `macro_f1` / `paper_f`, mean over the sizes"
    print_head(title, "features", *(f"`{name}`" for name in TREE_METHODS))
    shape = len(protocol.columns), len(TREE_METHODS), len(protocol.sizes), 2
    means = np.reshape([(point.macro_f1, point.paper_f) for point in curves], shape).mean(axis=2)
    names = [*(f"`{name}`" for name in protocol.columns), "all five"]
    for name, row in zip(names, [*means, means.mean(axis=0)], strict=True):
        marked = np.where(row == row.max(axis=0), "**{:.3f}**", "{:.3f}")
        print_row(name, *(" / ".join(m).format(*r) for m, r in zip(marked, row, strict=True)))


def draw_beside_published(results: dict[str, Curves], path: Path) -> None:
    """Our forest's `paper_f` as lines, and the published F as stars."""
    with house_style():
        figure = StyledFigure(figsize=(7.5, 3.2))
        for axes, protocol in zip(figure.subplots(1, 2, sharey=True), (NOVELS, BLOGS), strict=True):
            forest = [p for p in results[protocol.name] if p.classifier == "random-forest"]
            for index, features in enumerate(protocol.columns):
                ours = [point.paper_f for point in forest if point.features == features]
                axes.plot(protocol.sizes, ours, color=colour(index), marker=marker(index), ms=3.5)
                theirs = protocol.published.get(features, {})
                star = {"marker": "*", "s": 110, "edgecolor": "black", "lw": 0.5, "zorder": 3}
                axes.scatter(list(theirs), list(theirs.values()), color=colour(index), **star)
            axes.set(title=protocol.name, xlabel="known works per author", xticks=protocol.sizes)
            axes.grid(axis="y")
        figure.axes[0].set_ylabel("the study's F, random forest")
        handles = [*axes.lines, axes.scatter([], [], color="white", **star)]
        add_legend(figure, handles, [*protocol.columns, "published"])
    save_figure(figure, path)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "novels", "blogs", "out":
        parser.add_argument(name, type=Path, metavar=name.upper())
    parser.add_argument("--repeats", type=int, default=100, help="draws of each size")
    parser.add_argument("--rest-repeats", type=int, default=100, help="the same, one-vs-rest")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scheduler", metavar="ADDRESS")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    corpora = [(NOVELS, read_corpus(options.novels)), (BLOGS, read_corpus(options.blogs))]
    for form, repeats in (MULTI_CLASS, options.repeats), (ONE_VS_REST, options.rest_repeats):
        results = {}
        for protocol, corpus in corpora:
            results[protocol.name] = curves = run(corpus, protocol, form, repeats, options)
            plot(curves, options.out / f"{protocol.name}-{form}.png")
            if form == MULTI_CLASS:
                print_beside_published(curves, protocol)
            print_classifiers(curves, protocol)
        if form == MULTI_CLASS:
            draw_beside_published(results, options.out / "published.png")


if __name__ == "__main__":
    main()
