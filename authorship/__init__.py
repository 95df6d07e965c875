"""Tells who wrote a Japanese text, or that none of the candidates did.

`__init__.pyi` lists the public names, for type checkers and for the loader below. Each is imported
on first use, so that `authorship --help` loads no NumPy.
"""

import lazy_loader

__version__ = "0.2.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
