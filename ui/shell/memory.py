"""Keeps the window small, and the garbage collector's pauses within a frame."""

import functools
import gc
import linecache


@functools.cache
def spare_the_modules() -> None:
    """What has been imported stays for good, and would be half of each collection's work."""
    gc.freeze()


def free_memory() -> None:
    gc.collect()  # a closed page's Python objects refer to one another, and hold its roster
    linecache.clearcache()  # PySide reads the source of each module that is imported, and Python keeps it
