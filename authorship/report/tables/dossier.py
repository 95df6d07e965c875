"""A dossier's tables are those of its verdicts. Its evidence is on its page."""

from authorship.evidence.dossier import Dossier
from authorship.results import Table


def tables(result: Dossier) -> list[Table]:
    return result.summary.tables()


def data(result: Dossier) -> Table:
    return result.summary.data()
