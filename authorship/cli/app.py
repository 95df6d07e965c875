"""The `authorship` command: how a run starts and ends."""

import signal
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module

import click
from click.exceptions import Exit

from authorship import __version__
from authorship.cli.commands import COMMANDS
from authorship.cli.console import tell, terminal, write
from authorship.cli.help import Group, usage
from authorship.cli.language import split_language, users_language
from authorship.cli.signatures import as_command
from authorship.cli.translation import translate
from authorship.errors import AuthorshipError, check_language
from authorship.messages import LANGUAGES, say, speaking

_USER_ERROR = 2
_ABOUT = """Tells who wrote a Japanese text, or that none of the candidates did.

`authorship COMMAND --help` lists a command's options."""


def run(typed: Sequence[str]) -> int:
    """Run the command that was typed, and return its exit status."""
    asked, arguments = split_language(typed)
    # `kill` and `timeout` end the workers too, and leave no half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with speaking(asked if asked in LANGUAGES else users_language()), terminal():
        try:
            if asked is not None:
                check_language(asked)
            _invoke(arguments or ["--help"], typed)
        except click.UsageError as error:
            return _fail_with_usage(error)
        except AuthorshipError as error:
            return _fail(error)
        except MemoryError:
            return _fail(say("usage.out-of-memory"))
    return 0


def application(names: Iterable[str]) -> Group:
    """Only the commands named, since each one adds to the time of starting."""
    modules = {name: import_module(f"{__package__}.{COMMANDS[name]}") for name in names}
    commands = [as_command(name, getattr(module, name)) for name, module in modules.items()]
    group = Group(
        commands=commands, help=_ABOUT, context_settings={"help_option_names": ["-h", "--help"]}
    )
    version = click.option(
        "--version",
        is_flag=True,
        expose_value=False,
        callback=_show_version,
        help="Show the version.",
    )
    return version(group)


def _invoke(arguments: list[str], typed: Sequence[str]) -> None:
    """Click's own `main` would print errors and Ctrl-C in its way, and in English."""
    commands = application(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    with suppress(Exit), commands.make_context("authorship", arguments, obj=typed) as context:
        commands.invoke(context)


def _show_version(context: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        write(f"authorship {__version__}\n".encode())
        context.exit()


def _fail_with_usage(error: click.UsageError) -> int:
    if context := error.ctx:
        tell(f"{usage(context)}\n{say('usage.try-help', command=context.command_path)}\n")
    return _fail(translate(error.format_message()))


def _fail(message: object) -> int:
    tell(say("usage.error", message=message))
    return _USER_ERROR
