"""The command line that the measuring scripts share: CORPORA, a section, and names within it."""

import argparse
import sys
import time
from pathlib import Path


def section_parser(description, sections):
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("root", type=Path, metavar="CORPORA")
    parser.add_argument("section", choices=sections)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these; all by default")
    return parser


def add_drawing_options(parser):
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--draws", type=int, help="cases of each task, instead of its own number")


def run_section(sections, options):
    started = time.perf_counter()
    sections[options.section](options)
    print(f"\n{options.section} took {time.perf_counter() - started:.0f} s", file=sys.stderr)


def chosen(table, names):
    """The named entries of the table, or all of it if none is named."""
    if unknown := [name for name in names if name not in table]:
        sys.exit(f"There is no {unknown[0]!r}. Choose from: {', '.join(table)}")
    return {name: table[name] for name in names or table}
