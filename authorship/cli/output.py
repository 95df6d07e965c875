"""Where a command's result goes, and in what form."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from authorship.cli.console import write
from authorship.cli.parameters import Option
from authorship.cli.reporting import Reporting
from authorship.errors import unknown_name
from authorship.files import atomic_write
from authorship.report.formats import FORMATS, picture_format, render
from authorship.results import Result


@dataclass(frozen=True)
class Output:
    """The options of every command that has a result."""

    format: Annotated[
        str | None,
        Option(metavar="|".join(FORMATS), help="Default: table, or as the name after -o ends."),
    ] = None
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write the result to this file.")
    ] = None

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise unknown_name("usage.format", self.format, FORMATS)
        suffix = Path(self.output or "").suffix.lower()
        if not self.format and suffix not in ("", ".txt", ".json", ".csv"):
            raise unknown_name("usage.ending", suffix, (".txt", ".json", ".csv"))

    @property
    def form(self) -> str:
        """table, json or csv."""
        suffix = Path(self.output or "").suffix.lower().lstrip(".")
        return self.format or (suffix if suffix in FORMATS else "table")

    def show(self, result: Result) -> None:
        on_screen = not self.output and sys.stdout.isatty()
        width = shutil.get_terminal_size().columns if on_screen else None
        self.send(render(result, self.form, width))

    def send(self, text: str) -> None:
        if self.output:
            with atomic_write(self.output) as file:
                file.write(text.encode())
        else:
            write(text.encode())


@dataclass(frozen=True)
class ReportedOutput(Reporting, Output):
    """The same, for a result that has a report."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_report()

    def show(self, result: Result) -> None:
        self.write_report(result)
        super().show(result)


@dataclass(frozen=True)
class PlottedOutput(ReportedOutput):
    """The same, for a result that has a figure."""

    plot: Annotated[
        str | None, Option(metavar="FILE", help="Draw the result in a .png, .svg or .pdf file.")
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.plot:
            picture_format(self.plot)

    def show(self, result: Result) -> None:
        """The files come first, so that a reader who closes the pipe early does not lose them."""
        if self.plot:
            from authorship.report.plot import plot

            plot(result, self.plot)
        super().show(result)
