"""A background's sizes."""

from authorship.attribution.default.background import Background
from authorship.messages import say
from authorship.results import Table


def tables(background: Background) -> list[Table]:
    sizes = background.to_json()
    return [Table(say("setting.background"), list(sizes), [list(sizes.values())])]
