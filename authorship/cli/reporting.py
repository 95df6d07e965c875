"""`--report`: the result as a page, with what was typed and read to get it."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from authorship.errors import OptionError
from authorship.messages import LANGUAGES
from authorship.report.page.languages import check_language
from authorship.results import Result

# The options that a study must report, and the value of each where the user gives none.
_SETTINGS = {"seed": 0, "spelling": "modern", "background": None, "length": None}


@dataclass(frozen=True, kw_only=True)
class Reporting:
    """The options of every command that has a report."""

    report: Annotated[
        str | None, Option(metavar="FILE.html", help="Also write the result as a web page.")
    ] = None
    lang: Annotated[
        str | None, Option(metavar="|".join(LANGUAGES), help="The report's language. Default: en.")
    ] = None
    context: Context = field(repr=False)

    def check_report(self) -> None:
        check_language(self.lang or "en")
        if self.lang and not self.report:
            raise OptionError("--lang sets the language of the report. Add --report FILE.html.")
        if self.report and Path(self.report).suffix.lower() not in (".html", ".htm"):
            raise OptionError(f"Cannot write a report to {self.report}. End the name in .html.")

    def write_report(self, result: Result) -> None:
        if self.report:
            from authorship import write_report

            write_report(
                result,
                self.report,
                self.lang or "en",
                inputs=self.context.meta["inputs"],
                command=shlex.join(["authorship", *self.context.obj]),
                settings=self._settings(),
            )

    def _settings(self) -> dict[str, Any]:
        given = self.context.params
        usual = {name: given[name] or value for name, value in _SETTINGS.items() if name in given}
        return usual | ({"narration_only": True} if given.get("narration_only") else {})
