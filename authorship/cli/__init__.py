"""The command line: each command parses, calls the library once, and renders."""

import sys
from collections.abc import Sequence

from authorship.memory import tune_memory

INTERRUPTED = 130  # as shells report Ctrl-C


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, and exit."""
    tune_memory()
    try:
        from authorship.cli.app import run  # here, so that Ctrl-C while it loads is quiet too

        sys.exit(run(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
