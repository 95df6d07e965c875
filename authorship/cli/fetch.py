"""`fetch`: downloading a corpus, or an author's works from Aozora Bunko."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from authorship.cli.console import tell, write
from authorship.cli.parameters import Argument, Option
from authorship.errors import InputError, OptionError
from authorship.messages import say
from authorship.report.terminal import lay_out
from authorship.results import Table

if TYPE_CHECKING:
    from authorship.reading.aozora_catalogue import Work


@dataclass(frozen=True)
class _Filters:
    title: Annotated[
        str | None, Option(metavar="WORDS", help="Only works with this in their title.")
    ] = None
    spelling: Annotated[
        str | None, Option(metavar="modern|old", help="Only works in this spelling.")
    ] = None
    min_length: Annotated[
        int | None, Option(metavar="N", min=0, help="Only works of N characters or more.")
    ] = None
    max_length: Annotated[
        int | None, Option(metavar="N", min=1, help="Only works of N characters or fewer.")
    ] = None
    translations: Annotated[bool, Option("--translations", help="Take translations too.")] = False


def fetch(
    name: Annotated[
        str,
        Argument(metavar="NAME", help="aozora, a corpus such as novels, or a manifest's path."),
    ],
    folder: Annotated[str, Argument(metavar="DIR", help="The folder to download into.")],
    *,
    author: Annotated[
        list[str] | None, Option(metavar="NAME", help="With aozora: whose works. May be repeated.")
    ] = None,
    filters: _Filters,
    only_list: Annotated[bool, Option("--list", help="List the works; download nothing.")] = False,
    mirror: Annotated[str | None, Option(metavar="URL", help="Another server to ask.")] = None,
) -> None:
    """Download an author's works from Aozora Bunko, or a whole corpus.

    Each file is verified, and a broken run resumes.
    """
    from authorship.reading import aozora_catalogue, downloads

    if name != "aozora":
        if author or only_list or filters != _Filters():
            raise OptionError("downloads.only-aozora")
        files = downloads.fetch(name, folder, mirror=mirror)
    elif not author:
        raise OptionError("downloads.needs-author")
    else:
        works = [work for each in author for work in _chosen(each, filters)]
        if only_list:
            return write(lay_out(_listing(works)).encode())
        files = aozora_catalogue.download_works(works, folder, mirror=mirror)
    tell(say("downloads.done", count=len(files), folder=folder))


def _chosen(author: str, filters: _Filters) -> list["Work"]:
    from authorship.reading.aozora_catalogue import list_works

    if works := list_works(author, **vars(filters)):
        return works
    if list_works(author, **vars(replace(filters, translations=True))):
        raise InputError("downloads.only-translations", author=author)
    raise InputError("downloads.no-works", author=author)


def _listing(works: list["Work"]) -> Table:
    keys = ("heading.author", "heading.title", "heading.characters", "spelling")
    headings = [say(f"downloads.{key}") for key in (*keys, "heading.translator")]
    rows = [
        (w.author, w.title, w.characters, say(f"downloads.{w.spelling}"), w.translator or None)
        for w in works
    ]
    return Table(say("downloads.listed", count=len(works)), headings, rows)
