"""The `authorship` command: which commands there are, and how a run ends."""

import signal
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from authorship import __version__
from authorship.cli.console import tell, terminal, write
from authorship.cli.signatures import as_command
from authorship.errors import AuthorshipError

# Each command is the function of its name in this module of cli/. `--help` keeps this order.
COMMANDS = {
    "app": "serving",
    "demo": "attribution",
    "fetch": "fetch",
    "check": "check",
    "show": "show",
    "features": "features",
    "background": "attribution",
    "train": "attribution",
    "attribute": "attribution",
    "evaluate": "evaluation",
    "compare": "evaluation",
    "curve": "evaluation",
    "explain": "explain",
    "rolling": "rolling",
    "verify": "verify",
    "map": "maps",
}
_USER_ERROR = 2
_INTERRUPTED = 130
_OUT_OF_MEMORY = (
    "There is not enough memory for this. Use fewer processes (--jobs 1), fewer columns "
    "(--max-columns) or a smaller corpus."
)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, and exit."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    named = [name for name in arguments[:1] if name in COMMANDS]
    # `kill` and `timeout` end the workers too, and leave no half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with terminal():
            application = _application(named or COMMANDS)
            application(arguments or ["--help"], prog_name="authorship", obj=arguments)
    except AuthorshipError as error:
        _fail(str(error))
    except MemoryError:
        _fail(_OUT_OF_MEMORY)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _application(names: Iterable[str]) -> typer.Typer:
    """Only the commands named, since each one adds to the time of starting."""
    application = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    application.callback()(_root)
    for name in names:
        function = getattr(import_module(f"{__package__}.{COMMANDS[name]}"), name)
        application.command(name)(as_command(function))
    return application


def _show_version(asked: bool) -> None:
    if asked:
        write(f"authorship {__version__}\n".encode())
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Tells who wrote a Japanese text, or that none of the candidates did.

    New here? Run `authorship demo`.
    """


def _fail(message: str) -> NoReturn:
    tell(f"Error: {message}")
    sys.exit(_USER_ERROR)
