"""Memory settings for the processes that are ours alone: the command, and its workers."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_LARGEST_REUSED = 31 << 20  # bytes; glibc ignores blocks above 32 MiB


def tune_memory() -> None:
    """Spend less time on freeing memory that will soon be needed again, or that exiting frees."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # Having freed a block of this size, glibc reuses smaller ones, and no longer returns each of
    # NumPy's arrays to the system. See M_MMAP_THRESHOLD in mallopt(3).
    bytes(_LARGEST_REUSED)
