"""The options that say how files are read. Each group does the reading itself."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated

from authorship.cli.parameters import Option
from authorship.errors import OptionError

if TYPE_CHECKING:
    from authorship.cases.corpus import Corpus
    from authorship.reading.document import Document


@dataclass(frozen=True)
class Reading:
    """For a command that reads a corpus."""

    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The files' encoding, if it is not detected.")
    ] = None
    text_column: Annotated[
        str | None, Option(metavar="HEADER", help="A table's column of texts, if it is not found.")
    ] = None
    author_column: Annotated[
        str | None,
        Option(metavar="HEADER", help="A table's column of authors, if it is not found."),
    ] = None
    name_column: Annotated[
        str | None, Option(metavar="HEADER", help="The column that names a table's texts.")
    ] = None

    def corpus(self, path: str, *, anonymous: bool = False, skip_damaged: bool = False) -> "Corpus":
        """With `anonymous`, its texts may lack authors."""
        from authorship.cases.corpus import Corpus
        from authorship.reading.layouts import read_documents

        options = {name: getattr(self, name) for name in asdict(Reading())}
        return Corpus(
            *read_documents(path, anonymous=anonymous, skip_damaged=skip_damaged, **options)
        )

    def known(self, path: str, *, anonymous: bool = False) -> "Corpus | str":
        """The corpus at `path`, or the path itself if it is a saved model's."""
        from authorship.attribution.opening import is_model

        return path if is_model(path) else self.corpus(path, anonymous=anonymous)


@dataclass(frozen=True)
class TextReading(Reading):
    """For a command that also reads texts to ask about."""

    sender: Annotated[
        str | None,
        Option(metavar="NAME", help="Only this person's texts from a chat, mailbox or table."),
    ] = None

    def texts(self, paths: list[str] | None, *, skip_damaged: bool = False) -> list["Document"]:
        from authorship.reading.documents import read_disputed

        if self.sender is not None and not paths:
            raise OptionError("usage.sender-without-text")
        return read_disputed(paths or [], skip_damaged=skip_damaged, **asdict(self))

    def text(self, path: str) -> "Document":
        from authorship.reading.documents import only_document

        return only_document(self.texts([path]), path)
