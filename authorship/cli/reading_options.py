"""The options that choose what is read from a table, a mailbox or a chat."""

from typing import Annotated

from typer import Option

TextColumn = Annotated[
    str | None, Option(metavar="HEADER", help="A table's column of texts, if it is not found.")
]
AuthorColumn = Annotated[
    str | None, Option(metavar="HEADER", help="A table's column of authors, if it is not found.")
]
NameColumn = Annotated[
    str | None, Option(metavar="HEADER", help="The column that names a table's texts.")
]
Sender = Annotated[
    str | None,
    Option(metavar="NAME", help="Only this person's texts from a chat, mailbox or table."),
]
