"""`fetch`: downloading a corpus."""

from typing import Annotated

from typer import Argument, Option

from authorship.cli.console import tell


def fetch(
    name: Annotated[
        str, Argument(metavar="NAME", help="novels, background, or a manifest's path.")
    ],
    folder: Annotated[str, Argument(metavar="DIR", help="The folder to download into.")],
    mirror: Annotated[str | None, Option(metavar="URL", help="Another server to ask.")] = None,
) -> None:
    """Download a corpus, verifying each file. A broken run resumes."""
    from authorship.reading import downloads

    files = downloads.fetch(name, folder, mirror=mirror)
    tell(f"{len(files):,} files are in {folder}, each with the right checksum.")
