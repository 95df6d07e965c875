"""The command line: each command parses, calls the library once, and renders."""

from authorship.cli.app import main

__all__ = ["main"]
