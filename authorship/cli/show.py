"""`show`: a file as the other commands read it."""

from dataclasses import dataclass
from typing import Annotated

from typer import Option

from authorship.cli.options import DictionaryPath, Encoding, TextPath
from authorship.cli.output import Output
from authorship.results import Result, Table, printable


@dataclass(frozen=True, repr=False)
class _Text(Result):
    text: str

    def tables(self) -> list[Table]:
        return [Table("Text", ["text"], [[self.text]])]


def show(
    file: TextPath,
    output: Output,
    tokens: Annotated[bool, Option("--tokens", help="List the words, with their tags.")] = False,
    dictionary: DictionaryPath = None,
    encoding: Encoding = None,
) -> None:
    """Print a file's clean prose, or its tokens."""
    from authorship import read_text

    text = read_text(file, encoding=encoding)
    if tokens:
        from authorship import tokenize

        output.show(tokenize(text, dictionary=dictionary))
    elif output.form == "table":
        output.send("\t".join(map(printable, text.split("\t"))) + "\n")
    else:
        output.show(_Text(text))
