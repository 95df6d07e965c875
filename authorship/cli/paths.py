"""Wildcards in paths. Windows' shells leave them for the program to expand."""

import glob
import os
from pathlib import Path

from authorship.errors import InputError
from authorship.files import expand_home
from authorship.reading.names import is_clutter, natural_order


def expand_paths(pattern: str) -> list[str]:
    """The paths that * and ? match, in natural order; the path itself if it exists or none do."""
    path = expand_home(pattern)
    if not {"*", "?"} & set(path) or os.path.lexists(path):
        return [path]
    # Only * and ? are wildcards: brackets are common in names.
    matches = glob.glob(path.replace("[", "[[]"))  # noqa: PTH207
    wanted = [each for each in matches if not is_clutter(Path(each).name)]
    return sorted(wanted, key=natural_order) or [path]


def expand_path(pattern: str) -> str:
    """The same, where only one path is taken."""
    paths = expand_paths(pattern)
    if len(paths) > 1:
        raise InputError("files.many-matches", pattern=pattern, count=len(paths))
    return paths[0]
