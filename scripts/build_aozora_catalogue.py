"""Write corpora/aozora.tsv.gz, the catalogue behind `authorship fetch aozora`.

    python scripts/build_aozora_catalogue.py ../shared/corpora/aozora-catalogue.tsv

The input lists each file of the archive with what its own header says.
"""

import csv
import gzip
import sys
from pathlib import Path, PurePosixPath

from authorship.reading.aozora_catalogue import CATALOGUE, COLUMNS


def compact(work: dict[str, str]) -> str:
    """The line for one work, without what the other fields imply."""
    fields = work | {
        "signed": "" if work["signed"] == work["author"] else work["signed"],
        "file": PurePosixPath(work["path in archive"]).stem,
    }
    return "\t".join(fields[column] for column in COLUMNS)


def main(listing: str) -> None:
    with Path(listing).open(encoding="utf-8", newline="") as file:
        works = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        lines = ["\t".join(COLUMNS), *map(compact, works)]
    CATALOGUE.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"{len(lines) - 1:,} works in {CATALOGUE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
