"""Write corpora/present-background.tsv, which credits the sources of the present-day background.

    python scripts/credit_present_background.py LISTING.tsv

The input lists every present-day text with its source and licence. The output keeps what a credit
needs and no figure about anyone's writing. Its lines are in the order of their sources, which has
nothing to do with any order within the background.
"""

import csv
import sys
from pathlib import Path

from authorship.reading.bundled import corpora_folder

CORPUS = "present-background"
COLUMNS = ("author", "repository", "commit", "path", "licence", "licence scope")


def credit(text: dict[str, str]) -> dict[str, str]:
    """The folder of a story's author is the user name on the wiki, after "scp-"."""
    return text | {"author": text["file"].split("/")[1].removeprefix("scp-")}


def main(listing: str) -> None:
    with Path(listing).open(encoding="utf-8", newline="") as file:
        texts = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    used = [credit(text) for text in texts if text["file"].startswith(f"{CORPUS}/")]
    used.sort(key=lambda text: (text["repository"], text["path"]))
    rows = [COLUMNS, *([text[column] for column in COLUMNS] for text in used)]
    manifest = corpora_folder() / f"{CORPUS}.tsv"
    manifest.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())
    print(f"{len(used):,} texts by {len({text['author'] for text in used})} authors")


if __name__ == "__main__":
    main(*sys.argv[1:])
