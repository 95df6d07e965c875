"""The command line: each command parses, calls the library once, and renders."""

import atexit
import gc
import sys
from collections.abc import Sequence

INTERRUPTED = 130  # as shells report Ctrl-C
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, and exit."""
    # A run makes many objects and few cycles, and the system frees them faster than Python does.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        from authorship.cli.app import run  # here, so that Ctrl-C while it loads is quiet too

        sys.exit(run(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
