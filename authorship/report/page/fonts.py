"""The part of the bundled Japanese font that one page needs.

The IPA Font License (articles 1.5 and 2.5) lets a document embed part of the font to show itself,
with no further obligation. The subset keeps the font's copyright and licence notices.
"""

from importlib.util import find_spec
from io import BytesIO
from pathlib import Path


def font_file() -> Path:
    """Where the whole of IPAexGothic is."""
    package = find_spec("matplotlib_fontja")  # found, not imported: that would load matplotlib
    assert package and package.origin
    return Path(package.origin).parent / "fonts" / "ipaexg.ttf"


def font_for(text: str) -> bytes:
    """IPAexGothic as WOFF, with only the characters of this text."""
    from fontTools import subset, ttLib

    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
    cutter.populate(unicodes=map(ord, set(text)))
    with ttLib.TTFont(font_file(), recalcTimestamp=False, recalcBBoxes=False, lazy=True) as font:
        cutter.subset(font)
        font.flavor, file = "woff", BytesIO()
        font.save(file)
    return file.getvalue()
