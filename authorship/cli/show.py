"""`show`: a file as the other commands read it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from authorship.cli.options import DictionaryPath, TextPath, UserDictionaryPath
from authorship.cli.output import Output
from authorship.cli.parameters import Option
from authorship.cli.reading_options import TextReading
from authorship.results import Result, printable

if TYPE_CHECKING:
    from authorship.reading.document import Document


@dataclass(frozen=True, repr=False)
class _Shown(Result):
    topic: ClassVar[str] = "show"

    documents: list["Document"]

    def to_json(self) -> Any:
        table = self.data()
        records = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        return records[0] if len(records) == 1 else {"texts": records}


def show(
    file: TextPath,
    output: Output,
    tokens: Annotated[bool, Option("--tokens", help="List the words, with their tags.")] = False,
    dictionary: DictionaryPath = None,
    user_dictionary: UserDictionaryPath = None,
    *,
    reading: TextReading,
) -> None:
    """Print a file's clean prose, or its tokens."""
    from authorship.reading.documents import check_one_sender, only_document

    documents = reading.texts([file])
    check_one_sender(documents, file)
    if tokens:
        from authorship import tokenize

        text = only_document(documents, file).text
        output.show(tokenize(text, dictionary=dictionary, user_dictionary=user_dictionary))
    elif output.form == "table":
        output.send("\t".join(map(printable, _prose(documents).split("\t"))) + "\n")
    else:
        output.show(_Shown(documents))


def _prose(documents: list["Document"]) -> str:
    """Several texts are each shown under their name."""
    if len(documents) == 1:
        return documents[0].text
    return "\n\n".join(f"== {each.name}\n{each.text}" for each in documents)
