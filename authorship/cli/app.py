"""The `authorship` command: how a run starts and ends."""

import signal
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from authorship import __version__
from authorship.cli.commands import COMMANDS
from authorship.cli.console import tell, terminal, write
from authorship.cli.help import Command, Group, usage
from authorship.cli.language import split_language, users_language
from authorship.cli.signatures import as_command
from authorship.cli.translation import translate
from authorship.errors import AuthorshipError, check_language
from authorship.messages import LANGUAGES, say, speaking

_USER_ERROR = 2


def run(typed: Sequence[str]) -> int:
    """Run the command that was typed, and return its exit status."""
    asked, arguments = split_language(typed)
    # `kill` and `timeout` end the workers too, and leave no half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with speaking(asked if asked in LANGUAGES else users_language()), terminal():
        try:
            if asked is not None:
                check_language(asked)
            return _invoke(arguments or ["--help"], typed)
        except typer.TyperException as error:
            return _fail_with_usage(error)
        except AuthorshipError as error:
            return _fail(error)
        except MemoryError:
            return _fail(say("usage.out-of-memory"))


def application(names: Iterable[str]) -> typer.Typer:
    """Only the commands named, since each one adds to the time of starting."""
    made = typer.Typer(
        cls=Group,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    made.callback()(_root)
    for name in names:
        function = getattr(import_module(f"{__package__}.{COMMANDS[name]}"), name)
        made.command(name, cls=Command)(as_command(function))
    return made


def _invoke(arguments: list[str], typed: Sequence[str]) -> int:
    commands = application(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    return commands(arguments, prog_name="authorship", obj=typed, standalone_mode=False) or 0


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

    `authorship COMMAND --help` lists a command's options.
    """


def _fail_with_usage(error: typer.TyperException) -> int:
    if context := getattr(error, "ctx", None):
        tell(f"{usage(context)}\n{say('usage.try-help', command=context.command_path)}\n")
    return _fail(translate(error.format_message()))


def _fail(message: object) -> int:
    tell(say("usage.error", message=message))
    return _USER_ERROR
