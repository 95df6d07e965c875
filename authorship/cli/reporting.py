"""`--report`: the result as a page, with what was typed and read to get it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from click import get_current_context

from authorship.cli.parameters import Option
from authorship.errors import OptionError
from authorship.messages import current_language
from authorship.report.command_line import command_line
from authorship.results import Result

# The options that a study must report, and the value of each where the user gives none.
_SETTINGS = {"seed": 0, "spelling": "modern", "background": None, "length": None}


@dataclass(frozen=True, kw_only=True)
class Reporting:
    """The options of every command that has a report."""

    report: Annotated[
        str | None, Option(metavar="FILE.html", help="Also write the result as a web page.")
    ] = None

    def check_report(self) -> None:
        if self.report and Path(self.report).suffix.lower() not in (".html", ".htm"):
            raise OptionError("usage.report-name", path=self.report)

    def write_report(self, result: Result) -> None:
        if self.report:
            from authorship import write_report

            context = get_current_context()
            write_report(
                result,
                self.report,
                current_language(),
                inputs=context.meta["inputs"],
                command=command_line(context.obj),
                settings=_settings(context.params),
            )


def _settings(given: dict[str, Any]) -> dict[str, Any]:
    usual = {name: given[name] or value for name, value in _SETTINGS.items() if name in given}
    return usual | ({"narration_only": True} if given.get("narration_only") else {})
