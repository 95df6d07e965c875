"""How kernels are compiled: once per installation, and with a word to whoever waits."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numba
from numba.core import event

from authorship.messages import say
from authorship.progress import notify

# Kernels allocate nothing, so they do without Numba's runtime and its counting of references.
# `_nrt` is private to Numba, which is why pyproject.toml gives Numba an upper bound.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_STEP_OPTIONS: Any = _OPTIONS | {"no_cpython_wrapper": True}
step: Any = numba.njit(**_STEP_OPTIONS)
inner_step: Any = numba.njit(**_STEP_OPTIONS, forceinline=True)


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function that Python calls, with the steps that it calls, and cache it on disk.

    Numba caches beside the source, or in the user's cache folder if that is read-only. It only
    notices changes to the kernel's own file, so the cached name carries a checksum of them all.
    """
    function.__qualname__ += f"_{_checksum():08x}"
    compiled = numba.njit(**_OPTIONS, nogil=True)(function)
    with suppress(RuntimeError):  # nowhere to write: each process compiles for itself
        compiled.enable_caching()

    @wraps(function)
    def call(*arguments: Any) -> Any:
        if compiled.overloads:
            return compiled(*arguments)
        with event.install_listener("numba:compile", _ANNOUNCER):
            return compiled(*arguments)

    return call


@cache
def _checksum() -> int:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return zlib.crc32(b"".join(source.read_bytes() for source in sources))


class _Announcer(event.Listener):
    """Speaks at a process's first compilation. Loading from the cache is not one."""

    has_spoken = False

    def on_start(self, _: event.Event) -> None:
        if not self.has_spoken:
            self.has_spoken = True
            notify(say("classifier.compiling"))

    def on_end(self, _: event.Event) -> None:
        pass


_ANNOUNCER = _Announcer()
