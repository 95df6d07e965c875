"""`--help` in the user's language. Click's own layout neither translates nor wraps Japanese."""

import re
import shutil
from collections.abc import Iterator, Mapping
from typing import Any

import click
from rich.cells import cell_len

from authorship.cli.commands import QUESTIONS, UNLISTED
from authorship.cli.console import write
from authorship.cli.translation import translate
from authorship.messages import LANGUAGES, say

Rows = list[tuple[str, str]]  # what to type, and what it does

_WIDEST_PAGE, _WIDEST_TERM = 98, 28
# What no line break may divide: a Latin word or one Japanese character, with its punctuation.
_UNBROKEN = re.compile(r"[（「]*(?:[!-~]+|.)[、。）」：ー]* *")


class _OwnHelp:
    """Prints help as a result is printed, so that a closed pipe ends it quietly on Windows too."""

    def get_help_option(self, ctx: Any) -> Any:
        option = super().get_help_option(ctx)  # type: ignore[misc]
        option.callback = _print_help
        return option


class Command(_OwnHelp, click.Command):
    def get_help(self, ctx: Any) -> str:
        arguments = [(each.metavar, _described(each)) for each in _of_kind(ctx, "argument")]
        return _page(ctx, {say("usage.arguments"): arguments})


class Group(_OwnHelp, click.Group):
    def get_help(self, ctx: Any) -> str:
        sections = {
            say(f"usage.question.{question}"): [
                (name, _paragraphs(self.commands[name].help)[0]) for name in names
            ]
            for question, names in QUESTIONS.items()
        }
        return _page(ctx, sections)


def usage(context: Any) -> str:
    """The line that shows how the command is typed."""
    arguments = [each.metavar for each in _of_kind(context, "argument")]
    rest = ["COMMAND [ARGS]..."] if isinstance(context.command, Group) else arguments
    return say("usage.usage", line=" ".join([context.command_path, "[OPTIONS]", *rest]))


def _print_help(context: Any, _: Any, is_asked: bool) -> None:
    if is_asked:
        write(f"{context.get_help()}\n".encode())
        context.exit()


def _page(context: Any, sections: Mapping[str, Rows]) -> str:
    sections = {**sections, say("usage.options"): _options(context)}
    terms = [len(term) for rows in sections.values() for term, _ in rows]
    column = 4 + max(width for width in terms if width <= _WIDEST_TERM)
    about = [_hanging("", text, 2) for text in _paragraphs(context.command.help)]
    lists = [
        "\n".join([heading, *(_hanging(f"  {term}", text, column) for term, text in rows)])
        for heading, rows in sections.items()
        if rows
    ]
    return "\n\n".join([usage(context), *about, *lists])


def _options(context: Any) -> Rows:
    unlisted = UNLISTED.get(context.command.name, ())
    listed = (each for each in _of_kind(context, "option") if each.name not in unlisted)
    own = [(_term(each), _described(each)) for each in listed]
    language = f"--lang {'|'.join(LANGUAGES)}", say("usage.lang")
    return [*own, language, ("-h, --help", say("usage.help"))]


def _of_kind(context: Any, kind: str) -> list[Any]:
    return [each for each in context.command.params if each.param_type_name == kind]


def _term(option: Any) -> str:
    names = ", ".join(sorted(option.opts, key=lambda name: name.startswith("--")))
    return names if option.is_flag else f"{names} {option.metavar}"


def _described(parameter: Any) -> str:
    text = "".join(_paragraphs(parameter.help))
    if parameter.required and parameter.param_type_name == "option":
        return say("usage.required", text=text)
    if type(parameter.default) in (int, str):
        return say("usage.default", text=text, value=parameter.default)
    return text


def _paragraphs(english: str | None) -> list[str]:
    return [translate(" ".join(each.split())) for each in (english or "").split("\n\n")]


def _hanging(term: str, text: str, column: int) -> str:
    """The term, and the text wrapped from `column` on: beside the term if that leaves room."""
    page = min(shutil.get_terminal_size().columns - 2, _WIDEST_PAGE)
    newline = "\n" + " " * column
    start = term.ljust(column) if len(term) <= column - 2 else term + newline
    return start + newline.join(_wrapped(text, max(page - column, 20)))


def _wrapped(text: str, width: int) -> Iterator[str]:
    line = ""
    for piece in _UNBROKEN.findall(text):
        if line and cell_len((line + piece).rstrip()) > width:
            yield line.rstrip()
            line = ""
        line += piece
    yield line.rstrip()
